"""Whole studies on the real SWMM engine."""

import json
import math
import subprocess
from pathlib import Path

import numpy as np
import pytest
import shapely
from pyproj import Geod
from pyswmm import Links, Nodes, Simulation
from swmm_api import SwmmInput

from flood.model import runs
from flood.network.sections import SHAPES
from flood.simulate import simulate
from flood.study import Assumptions
from tabular.errors import InputError


def one_pipe(town, **pipe):
    town.clear()
    town.node("top", 0, 0, 15)
    town.node("foot", 1000, 0, 10)
    town.pipe("top", "foot", Diameter=0.6, **pipe)
    town.without("X", "Y", "line")


def manning(depth, diameter=0.6, slope=0.005, n=0.013):
    angle = 2 * math.acos(1 - 2 * depth / diameter)
    area = diameter**2 / 8 * (angle - math.sin(angle))
    return area * (area / (angle * diameter / 2)) ** (2 / 3) * math.sqrt(slope) / n


def test_a_single_pipe_flows_at_mannings_depth(town):
    one_pipe(town)
    (scenario,) = simulate(town.study(rainfall=[0], inflows={"top": manning(0.3)})).scenarios
    with Simulation(scenario.inp) as simulation:
        for _ in simulation:
            pass
        assert Nodes(simulation)["top"].depth == pytest.approx(0.3, rel=0.02)
        assert Links(simulation)["topfoot"].flow == pytest.approx(manning(0.3), rel=0.001)
    assert scenario.flood_volume == 0


def test_a_single_pipe_spills_what_mannings_equation_cannot_carry(town):
    one_pipe(town)
    report = simulate(town.study(rainfall=[0], inflows={"top": 1.0}))
    (scenario,) = report.scenarios
    capacity = manning(0.6, slope=(17 - 10.6) / 1000)  # from the rim to the outlet's crown
    stored = 1000 * math.pi * 0.3**2
    assert 1 - (scenario.flood_volume + stored) / (3 * 3600) == pytest.approx(capacity, rel=0.03)
    assert "still overflows" in " ".join(report.warnings)
    assert (report.map, scenario.png) == (None, None) and "no coordinates" in " ".join(report.warnings)


def test_rain_on_a_paved_catchment_all_arrives(town):
    paved = Assumptions(imperviousness=100, duration=30, catchment_distance=20)
    report = simulate(town.study(rainfall=[100], assumptions=paved))
    (scenario,) = report.scenarios
    area = 300 * 40 + math.pi * 20**2
    assert report.network.catchment_area == pytest.approx(area / 1e4, rel=0.01)
    assert scenario.inflow_volume == pytest.approx(area * 0.05, rel=0.04)
    assert scenario.flood_volume + scenario.outflow_volume == pytest.approx(scenario.inflow_volume, rel=0.01)

    features = json.loads(Path(scenario.geojson).read_text("utf-8"))["features"]
    water = [f for f in features if f["properties"]["layer"] == "flood"]
    areas = [
        Geod(ellps="WGS84").geometry_area_perimeter(shapely.geometry.shape(f["geometry"]))[0] for f in water
    ]
    on_map = np.dot(areas, [f["properties"]["mean_depth"] for f in water])
    assert on_map + scenario.inundation.volume_off_map == pytest.approx(scenario.flood_volume, rel=0.02)
    assert scenario.flood_volume > 100


def test_a_series_a_tailwater_and_polygons_reach_the_model(town):
    square = [[(0, -50), (100, -50), (100, 50), (0, 50), (0, -50)]]
    polygons = town.layer("areas.geojson", "Polygon", [square], [{"Outlet": "C", "Imperviousness": 100}])

    def run(**more):
        study = town.study(series=[0, 120, 30], catchments=polygons, overwrite=True, **more)
        return simulate(study).scenarios[0]

    free, drowned = run(), run(assumptions=Assumptions(tailwater=19.5))
    assert (free.rainfall, free.duration) == (120, 30)
    assert free.inflow_volume == pytest.approx(250, rel=0.06)
    assert [node.id for node in free.flooded_nodes] == ["C"]
    assert drowned.flood_volume > 1.3 * free.flood_volume


def test_overflow_gathers_in_the_geotiffs_hollow(town):
    terrain = town.terrain(lambda x, y: 22 - x / 100 - 3 * np.exp(-((x - 150) ** 2 + (y + 40) ** 2) / 60**2))
    shelters = town.layer(
        "shelters.geojson", "Point", [(150, -40), (0, 150)], [{"name": "low"}, {"name": "dry"}]
    )
    (scenario,) = simulate(town.study(rainfall=[150], terrain=terrain, shelters=shelters)).scenarios
    assert scenario.flooded_shelters == ["low"] and scenario.inundation.max_depth > 1


@pytest.mark.parametrize(
    ("level", "crs", "message"),
    [
        (lambda x, y: (22 - x / 100) / 0.3048, "EPSG:5186", "feet"),
        (lambda x, y: 22 - x / 100, "EPSG:5187", "covers under half"),
    ],
)
def test_a_terrain_that_does_not_fit_is_refused(town, level, crs, message):
    with pytest.raises(InputError, match=message):
        simulate(town.study(terrain=town.terrain(level, crs)))


def test_a_terrain_cannot_point_to_another_file(town):
    source = f"<SimpleSource><SourceFilename>{town.terrain(lambda x, y: x)}</SourceFilename></SimpleSource>"
    band = f'<VRTRasterBand dataType="Float32" band="1">{source}</VRTRasterBand>'
    (town.folder / "ground.tif").write_text(
        f'<VRTDataset rasterXSize="9" rasterYSize="9">{band}</VRTDataset>'
    )
    with pytest.raises(InputError, match="as a GeoTIFF"):
        simulate(town.study(terrain=town.folder / "ground.tif"))


def test_every_shape_and_any_id_make_a_model_that_runs(town):
    town.clear()
    odd = ["맨홀 1", "맨홀 2", "a;b", "A B", "a_b", "mh", "MH", "[JUNCTIONS]", '"q"', "x\ny", "*", "관" * 400]
    names = [*odd, *(f"n{i}" for i in range(len(SHAPES) + 1 - len(odd)))]
    for i, name in enumerate(names):
        town.node(name, 50 * i, 0, 30 - i / 2, RimElevation=31.2 - i / 2)
    for i, shape in enumerate(SHAPES):
        extras = {"Shape": shape, "Width": 0.4, "Barrels": 1 + i % 2, "SedimentHeight": 0.03 * (i % 3 == 0)}
        town.pipe(names[i], names[i + 1], FlapGate=i == 4, SeepageLossRate=i, **extras)
    report = simulate(town.study(rainfall=[150]))
    (scenario,) = report.scenarios
    model = SwmmInput(scenario.inp)
    assert Path(scenario.inp).read_bytes().isascii() and len(model.CONDUITS) == len(SHAPES)
    renamed = {each.model_id: each.id for each in report.model_ids if each.element == "junction"}
    assert [renamed.get(name, name) for name in model.JUNCTIONS] == names[:-1]
    assert {node.id for node in scenario.flooded_nodes} & set(odd)
    assert [loss.has_flap_gate for loss in model.LOSSES.values()].count(True) == 1


def test_a_run_that_loses_water_is_rerun_finer_and_at_last_refused(town, monkeypatch):
    town.node("E", 100, 60, 21)
    town.node("pit", 100, 30, 20)
    town.pipe("E", "pit")
    study = town.study(rainfall=[2], outfalls=["D"], edge_outfalls=False, overwrite=True)
    (scenario,) = simulate(study).scenarios
    assert scenario.routing_step < runs.ROUTING_STEPS[0] and abs(scenario.continuity_error) <= 5
    monkeypatch.setattr(runs, "ROUTING_STEPS", runs.ROUTING_STEPS[:1])
    with pytest.raises(InputError, match="continuity error stays"):
        simulate(study)


def test_cancelling_ends_the_engines_and_writes_nothing(town, monkeypatch):
    started, real = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(real(*a, **k)) or started[-1])

    def cancel(message, done, total):
        if message == "Running SWMM":
            assert [process.poll() for process in started] == [None] * 3
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(town.study(assumptions=Assumptions(duration=4000)), cancel)
    assert all(process.returncode for process in started)
    assert not (town.folder / "out").exists()
