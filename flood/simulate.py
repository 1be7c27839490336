"""A whole study: repair, model, run, spread, route and draw."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import fields, replace
from pathlib import Path

from flood.maps.geojson import flood_geojson, network_geojson
from flood.maps.page import write_page
from flood.maps.picture import draw_picture
from flood.maps.staging import flood_scene, set_scene
from flood.model.catchments import Catchment, mean_imperviousness, nearest_ground, read_catchments
from flood.model.existing import ExistingModel
from flood.model.inp import DRAIN_MINUTES, Model, Runnable
from flood.model.runs import RERUN_ABOVE, Run, run_storms
from flood.model.stakes import rank_repairs
from flood.model.storms import Storm, storms_of
from flood.network.dead_ends import where_to_look
from flood.network.elements import Node
from flood.repair import Repaired, repair, terrain_under, with_dead_ends
from flood.report import (
    DeadEnd,
    FloodedNode,
    HarmonizedTable,
    ModelId,
    NetworkSummary,
    Outfall,
    Report,
    Scenario,
)
from flood.study import Progress, Study
from tabular.atomic import atomic_write, check_replaceable
from tabular.errors import InputError
from tabular.protected import protect, protecting_inputs
from tabular.withheld import restored

PAGE, NETWORK, REPORT = "map.html", "network.geojson", "report.json"


@protecting_inputs()
def simulate(
    study: Study,
    progress: Progress = lambda message, done, total: None,
    harmonized: Sequence[HarmonizedTable] = (),
) -> Report:
    """Nothing is written until everything has succeeded. `harmonized` goes into the report."""
    storms = check_request(study)
    repaired, model, catchments = _prepare(study, progress)
    network, plane = repaired.network, repaired.plane
    study = _with_imperviousness(study, catchments)
    scene = set_scene(study, repaired, _assumed(study)) if network.is_drawn else None
    runs = run_storms(model, storms, progress)
    rank_repairs(network, max(runs, key=lambda run: run.inflow))
    places = where_to_look(network, repaired.behind, plane)
    scenarios = [_scenario(run, repaired, places, study.output) for run in runs]
    files: dict[str, str | bytes] = {_file(run.storm, "inp"): run.inp for run in runs}

    if scene:
        pairs = zip(runs, scenarios, strict=True)
        floodings = [flood_scene(scene, run, scenario, progress) for run, scenario in pairs]
        view = scene.view(floodings)
        for done, flooding in enumerate(floodings):
            progress("Drawing the maps", done, len(floodings) + 1)
            png, geojson = _file(flooding.run.storm, "png"), _file(flooding.run.storm, "geojson")
            files |= {
                png: draw_picture(scene, flooding, view),
                geojson: flood_geojson(scene, flooding, plane),
            }
            flooding.scenario.png, flooding.scenario.geojson = (
                str(study.output / png),
                str(study.output / geojson),
            )
        files |= {PAGE: write_page(scene, floodings, view), NETWORK: network_geojson(scene, model.ids, plane)}

    report = Report(
        scenarios=scenarios,
        assumptions=study.assumptions,
        harmonized=list(harmonized),
        warnings=network.warnings,
        network=NetworkSummary(
            conduits=len(network.conduits),
            junctions=sum(not node.outfall for node in network.nodes),
            structures=Counter(
                ["storage" for node in network.nodes if node.tank and not node.outfall]
                + [pipe.structure.kind for pipe in network.pipes if pipe.structure]
            ),
            length=round(sum(pipe.length for pipe in network.conduits), 1),
            catchment_area=round(sum(catchment.area for catchment in catchments) / 1e4, 2),
            outfalls=[Outfall(id=node.name, reason=node.outfall) for node in network.nodes if node.outfall],
            dead_ends=[node.name for node in repaired.dead_ends],
            crs=plane.crs.to_string() if plane.crs else None,
        ),
        repair_counts=Counter(entry.kind for entry, _ in network.repairs),
        repairs=[entry for entry, _ in network.repairs],
        model_ids=[
            ModelId(element=part.element, id=part.name, model_id=name)
            for part, name in model.ids.items()
            if name != part.name
        ],
        map=str(study.output / PAGE) if scene else None,
        report=str(study.output / REPORT),
    )
    files[REPORT] = restored(report).model_dump_json(indent=1)
    progress("Writing", 0, None)
    with ExitStack() as writes:
        for name, content in files.items():
            temporary = writes.enter_context(atomic_write(study.output / name, study.overwrite))
            temporary.write_bytes(content.encode() if isinstance(content, str) else content)
    return report


def _prepare(study: Study, progress: Progress) -> tuple[Repaired, Runnable, list[Catchment]]:
    if study.has_model:
        progress("Reading the model", 0, None)
        existing = ExistingModel(study)
        terrain = terrain_under(study, existing.network, existing.plane)
        return with_dead_ends(existing.network, existing.plane, terrain), existing, existing.catchments
    progress("Repairing the network", 0, None)
    repaired = repair(study)
    progress("Building the model", 0, None)
    if study.catchments:
        catchments = read_catchments(study.catchments, repaired.network, repaired.plane, study.assumptions)
    else:
        catchments = nearest_ground(repaired.network, study.assumptions)
    assumptions = _with_imperviousness(study, catchments).assumptions
    return repaired, Model(repaired.network, catchments, assumptions), catchments


def _with_imperviousness(study: Study, catchments: list[Catchment]) -> Study:
    """With what the catchments have on average, which is what a reader must be told."""
    stated = {"imperviousness": mean_imperviousness(catchments)}
    return replace(study, assumptions=study.assumptions.model_copy(update=stated))


def _file(storm: Storm, suffix: str) -> str:
    return f"rain_{storm.name}.{suffix}"


def check_request(study: Study) -> list[Storm]:
    """Refuses what can be refused before any table is read. Returns the storms to run."""
    storms = storms_of(study)
    if study.starts and not (study.roads and study.shelters):
        raise InputError("Routes from `starts` need `roads` and `shelters` too.")
    if study.output.exists() and not study.output.is_dir():
        raise InputError(f"{study.output} is a file. `output` names a folder.")
    protect(*(value for field in fields(study) if isinstance(value := getattr(study, field.name), Path)))
    names = [_file(storm, suffix) for storm in storms for suffix in ("inp", "png", "geojson")]
    for path in (study.output / name for name in [*names, PAGE, NETWORK, REPORT]):
        check_replaceable(path, study.overwrite)
    return storms


def _assumed(study: Study) -> str:
    """What the model assumes of the rain's way to the sewer, for the maps."""
    reach = f"ground within {study.assumptions.catchment_distance:g} m of a pipe drains to it"
    are_given = study.catchments or study.has_model
    return f"{study.assumptions.sentence()}; {'catchments as given' if are_given else reach}"


def _scenario(run: Run, repaired: Repaired, places: dict[Node, str], output: Path) -> Scenario:
    storm, warnings = run.storm, repaired.network.warnings
    if run.error > RERUN_ABOVE:
        warnings.append(f"At {storm.label} the continuity error is still {run.error:.1f}% with a finer step.")
    if run.still_overflowing:
        warnings.append(
            f"At {storm.label} water still overflows when the run ends, {DRAIN_MINUTES} min after the rain."
        )
    backed_up: dict[Node, float] = defaultdict(float)
    for each in run.overflows:
        if each.node in repaired.behind:
            backed_up[repaired.behind[each.node]] += each.volume
    return Scenario(
        name=storm.name,
        rainfall=max(storm.intensities),
        duration=storm.minutes,
        flood_volume=round(sum(each.volume for each in run.overflows), 2),
        dead_end_volume=round(sum(backed_up.values()), 2),
        dead_ends=[
            DeadEnd(id=node.name, volume=round(volume, 2), where=places[node])
            for node, volume in sorted(backed_up.items(), key=lambda pair: -pair[1])
        ],
        continuity_error=round(run.routing_error, 3),
        runoff_error=round(run.runoff_error, 3),
        routing_step=run.step,
        inflow_volume=round(run.inflow, 1),
        outflow_volume=round(run.outflow, 1),
        flooded_node_count=len(run.overflows),
        flooded_nodes=[
            FloodedNode(
                id=node.name, volume=round(volume, 2), duration=round(minutes, 1), peak_rate=round(peak, 3)
            )
            for node, volume, minutes, peak in run.overflows
        ],
        inp=str(output / _file(storm, "inp")),
    )
