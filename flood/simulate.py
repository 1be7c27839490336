"""A whole study: repair, model, run, spread, route and draw."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import fields
from pathlib import Path

from flood.maps.geojson import flood_geojson, network_geojson
from flood.maps.page import write_page
from flood.maps.picture import draw_picture
from flood.maps.staging import flood_scene, set_scene
from flood.model.catchments import nearest_ground, read_catchments
from flood.model.inp import DRAIN_MINUTES, Model
from flood.model.runs import RERUN_ABOVE, Run, run_storms
from flood.model.storms import Storm, storms_of
from flood.repair import Repaired, repair
from flood.report import (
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
    storms = storms_of(study)
    _check_request(study, storms)
    progress("Repairing the network", 0, None)
    repaired = repair(study)
    network, plane = repaired.network, repaired.plane
    progress("Building the model", 0, None)
    if study.catchments:
        catchments = read_catchments(study.catchments, network, plane, study.assumptions)
    else:
        catchments = nearest_ground(network, study.assumptions)
    scene = set_scene(study, repaired, _assumed(study)) if network.is_drawn else None
    model = Model(network, catchments, study.assumptions)
    runs = run_storms(model, storms, progress)
    scenarios = [_scenario(run, repaired, study.output) for run in runs]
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
            conduits=len(network.pipes),
            junctions=sum(not node.outfall for node in network.nodes),
            length=round(sum(pipe.length for pipe in network.pipes), 1),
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


def _file(storm: Storm, suffix: str) -> str:
    return f"rain_{storm.name}.{suffix}"


def _check_request(study: Study, storms: list[Storm]) -> None:
    if study.starts and not (study.roads and study.shelters):
        raise InputError("Routes from `starts` need `roads` and `shelters` too.")
    if study.output.exists() and not study.output.is_dir():
        raise InputError(f"{study.output} is a file. `output` names a folder.")
    protect(*(value for field in fields(study) if isinstance(value := getattr(study, field.name), Path)))
    names = [_file(storm, suffix) for storm in storms for suffix in ("inp", "png", "geojson")]
    for path in (study.output / name for name in [*names, PAGE, NETWORK, REPORT]):
        check_replaceable(path, study.overwrite)


def _assumed(study: Study) -> str:
    """What the model assumes of the rain's way to the sewer, for the maps."""
    reach = f"ground within {study.assumptions.catchment_distance:g} m of a pipe drains to it"
    return f"{study.assumptions.sentence()}; {'catchments as given' if study.catchments else reach}"


def _scenario(run: Run, repaired: Repaired, output: Path) -> Scenario:
    storm, warnings = run.storm, repaired.network.warnings
    if run.error > RERUN_ABOVE:
        warnings.append(f"At {storm.label} the continuity error is still {run.error:.1f}% with a finer step.")
    if run.still_overflowing:
        warnings.append(
            f"At {storm.label} water still overflows when the run ends, {DRAIN_MINUTES} min after the rain."
        )
    return Scenario(
        name=storm.name,
        rainfall=max(storm.intensities),
        duration=storm.minutes,
        flood_volume=round(sum(each.volume for each in run.overflows), 2),
        dead_end_volume=round(sum(each.volume for each in run.overflows if each.node in repaired.closed), 2),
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
