"""The shared cities with no flags, and the published models' round trip through tables.

python -m tests.flood.benchmark ../shared/networks
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from flood.raw.table import matching_by
from flood.raw.workflow import RawTables, harmonized, simulate_raw
from flood.repair import repair
from flood.study import Study
from retrieval.progress import no_progress
from server.services import Services
from tests.flood.published import Export, original_overflow

CITIES = ("barrie", "coquitlam", "delta", "kamloops", "kitchener", "langley", "strathcona", "sudbury")
RAINED_ON = ("epa-example-1", "bellinge_small", "astlingen", "model_state_plane")
WITHOUT_CATCHMENTS = ("Example6", "epa-example-3")
_NOTICEABLE = 0.005  # of all the overflow: a node with less does not count as flooded


class Workflow:
    """The tool's workflow without its server, on files under `roots`."""

    def __init__(self, roots, home):
        services = Services(roots, home)
        self._matching = matching_by(services.workspace, lambda: services.engine, no_progress, no_progress)

    def built(self, study, **said):
        """The repaired network, and the account of each table by its name."""
        with harmonized(study, RawTables(**said), self._matching) as (converted, tables):
            return repair(converted).network, {table.table: table for table in tables}

    def simulated(self, study, **said):
        return simulate_raw(study, RawTables(**said), self._matching, no_progress)


def city_study(folder, output):
    def layer(*names):
        return next((path for name in names if (path := folder / f"{name}.geojson").exists()), None)

    outfalls = layer("outfalls", "outlets") or ()
    return Study(layer("mains", "pipes"), layer("manholes", "devices"), output, [50], outfalls=outfalls)


def soundness(network):
    """The deepest node's depth, and the share of pipes that are steeper than 1:1."""
    deepest = max(node.rim - node.invert for node in network.nodes if node.rim is not None)
    return deepest, sum(abs(pipe.fall) > pipe.length for pipe in network.conduits) / len(network.conduits)


def exported_study(path, folder):
    export = Export(path)
    tables = export.write(folder)
    return export, Study(
        tables.pop("conduits"), tables.pop("junctions", None), folder / "out", [105], **tables
    )


def flooded(volumes):
    return {name for name, volume in volumes.items() if volume > _NOTICEABLE * sum(volumes.values())}


def main(networks):
    with TemporaryDirectory() as name:
        scratch = Path(name)
        workflow = Workflow([scratch, networks], scratch / "home")
        print("| city | links | id column | deepest node, m | steeper than 1:1 | dead ends |")
        for city in CITIES:
            network, tables = workflow.built(city_study(networks / city, scratch / city))
            deepest, steep = soundness(network)
            ids = next(each.column for each in tables["conduits"].applied if each.attribute == "Name")
            ends = sum(each.kind == "dead_end" for each, _ in network.repairs)
            print(f"| {city} | {len(network.pipes):,} | {ids} | {deepest:.1f} | {steep:.1%} | {ends} |")
        print("| model | original, m³ | rebuilt, m³ | difference | nodes that flood in only one |")
        for model in RAINED_ON:
            path, folder = networks / "inp" / f"{model}.inp", scratch / model
            folder.mkdir()
            (scenario,) = workflow.simulated(exported_study(path, folder)[1]).scenarios
            original = original_overflow(path, folder)
            rebuilt, total = {node.id: node.volume for node in scenario.flooded_nodes}, sum(original.values())
            odd = (flooded(original) - rebuilt.keys()) | (flooded(rebuilt) - original.keys())
            figures = (
                f"{total:,.0f} | {scenario.flood_volume:,.0f} | {scenario.flood_volume / total - 1:+.1%}"
            )
            print(f"| {model} | {figures} | {', '.join(sorted(odd)) or 'none'} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
