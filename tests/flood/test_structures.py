"""Tanks, pumps, weirs, orifices and catchments on the real engine, against their textbook equations."""

import math

import pytest
from pyswmm import Nodes, Simulation
from swmm_api import SwmmInput

from flood.model.catchments import read_catchments
from flood.repair import repair
from flood.simulate import simulate
from flood.study import Assumptions
from tabular.errors import InputError

SECONDS = 3 * 3600  # of a run


def undrawn(town):
    town.without("X", "Y", "line")


def fed_at_a(town, flow, **tables):
    """The line's first pipe is replaced by what `tables` hold, and A gets a steady inflow."""
    del town.pipes["AB"]
    for row in town.pipes.values():
        row["Diameter"] = 1
    undrawn(town)
    paths = {name: town.table(f"{name}.csv", [row]) for name, row in tables.items()}
    report = simulate(town.study(rainfall=[0], inflows={"A": flow}, **paths))
    return report, report.scenarios[0]


def final_depth(scenario, node):
    with Simulation(scenario.inp) as simulation:
        simulation.step_advance(600)
        return [Nodes(simulation)[node].depth for _ in simulation][-1]


LINK = {"Name": "S", "FromNode": "A", "ToNode": "B"}


def test_a_tank_fills_and_then_spills_what_its_pump_cannot_lift(town):
    report, scenario = fed_at_a(
        town, 0.1, storage={"Name": "A", "Volume": 300}, pumps=LINK | {"Capacity": 0.04}
    )
    assert scenario.flood_volume == pytest.approx(0.06 * SECONDS - 300, rel=0.03)
    assert report.network.structures == {"storage": 1, "pump": 1}
    assert "structure_estimated" not in report.repair_counts


def test_a_weir_holds_the_head_of_its_equation(town):
    _, scenario = fed_at_a(
        town, 0.2, weirs=LINK | {"CrestElevation": 21, "Width": 2, "DischargeCoefficient": 1.84}
    )
    assert final_depth(scenario, "A") == pytest.approx(1 + (0.2 / 1.84 / 2) ** (2 / 3), abs=0.01)


def test_an_orifice_holds_the_head_of_its_equation(town):
    _, scenario = fed_at_a(town, 0.08, orifices=LINK | {"Diameter": 0.2, "InletOffset": 0.3})
    head = (0.08 / 0.61 / (math.pi * 0.1**2)) ** 2 / (2 * 9.81)
    assert final_depth(scenario, "A") == pytest.approx(0.3 + 0.1 + head, abs=0.02)


@pytest.mark.parametrize(
    ("row", "guess"),
    [
        ({"LinkType": "Pump"}, "0.0707 m³/s"),
        ({"LinkType": "Force main"}, "0.0707 m³/s"),
        ({"Shape": "WEIR", "InletElevation": None}, "crest is at 19.30 m"),
        ({"TYPE": "orifice", "Diameter": None}, "0.15 m across"),
    ],
)
def test_a_structure_among_the_pipes_gets_a_stated_value_for_what_it_lacks(town, row, guess):
    town.pipes["BC"] |= row
    found = town.repaired()
    (detail,) = (each.detail for each, _ in found.network.repairs if each.kind == "structure_estimated")
    assert guess in detail and "Cautious values" in found.warnings and found.links["BC"] == ("B", "C")


def test_a_force_main_may_climb_and_is_sealed(town):
    town.node("E", 400, 0, 20)
    town.node("F", 500, 0, 25)
    for start, end in ("DE", "EF"):
        town.pipe(start, end, LinkType="Rising main")
    found = town.repaired()
    assert found.outfalls == {"F": "edge"} and found.nodes["E"].is_sealed
    assert [bool(found.pipes[name].structure) for name in ("DE", "EF")] == [True, False]


def test_a_pumping_station_given_as_a_point_empties_its_sink(town):
    found = town.repaired(
        pumps=town.layer("pumps.geojson", "Point", [(303, 2)], [{"Name": "PS", "Capacity": 0.5}])
    )
    assert found.links["PS"] == ("D", "D.pumped") and found.outfalls == {"D.pumped": "typed"}


def test_a_tank_at_the_end_is_no_outfall(town):
    town.nodes["D"]["NodeType"] = "Storage"
    undrawn(town)
    with pytest.raises(InputError, match=r"tank 'D', whose size is not known.*`storage`"):
        town.repaired()
    storage = town.table("storage.csv", [{"Name": "D", "Curve": "0 50; 2 150"}])
    (scenario,) = simulate(town.study(rainfall=[0], inflows={"A": 0.05}, storage=storage)).scenarios
    in_pipes = 200 * math.pi * 0.15**2
    assert scenario.flood_volume == pytest.approx(0.05 * SECONDS - 200 - in_pipes, rel=0.05)
    assert (scenario.outflow_volume, scenario.dead_end_volume) == (0, 0)


def test_tables_of_outfalls_and_catchments_reach_the_model_and_the_summary(town):
    undrawn(town)
    rows = [
        {"Name": "park", "Outlet": "yard", "Area": 30_000, "Imperviousness": 0, "MinInfiltration": 20},
        {"Name": "yard", "Outlet": "B", "Area": 10_000, "Imperviousness": 80, "Slope": 3},
    ]
    outfalls = town.table("outfalls.csv", [{"Name": "D", "Stage": 17.5, "FlapGate": "yes"}])
    study = town.study(rainfall=[10], catchments=town.table("areas.csv", rows), outfalls=outfalls)
    report = simulate(study)
    model = SwmmInput(report.scenarios[0].inp)
    assert [(area.outlet, area.area) for area in model.SUBCATCHMENTS.values()] == [("yard", 3), ("B", 1)]
    assert (model.SUBCATCHMENTS["yard"].slope, model.INFILTRATION["park"].rate_min) == (3, 20)
    assert (float(model.OUTFALLS["D"].data), model.OUTFALLS["D"].has_flap_gate) == (17.5, True)
    assert report.assumptions.imperviousness == 20


def test_catchments_that_drain_in_a_circle_are_refused(town):
    rows = [{"Name": name, "Outlet": outlet, "Area": 100} for name, outlet in ("pq", "qp")]
    network, plane, *_ = repair(town.study())
    with pytest.raises(InputError, match="Unknown Outlet"):
        read_catchments(town.table("areas.csv", rows), network, plane, Assumptions())


def test_water_behind_a_dead_end_is_counted_apart_and_ranked_first(town):
    town.node("high", 100, 80, 21)
    town.node("pit", 100, 12, 20)
    town.pipe("high", "pit")
    town.pipes["AB"]["Roughness"] = None
    report = simulate(town.study(rainfall=[30], outfalls=["D"], edge_outfalls=False))
    (scenario,) = report.scenarios
    (end,) = scenario.dead_ends
    assert 0 < end.volume == scenario.dead_end_volume <= scenario.flood_volume
    assert "behind dead ends" in scenario.headline()
    assert "end of pipe highpit, at latitude 36.6" in end.where and "12 m from pipe" in end.where
    assert [repair.kind for repair in report.repairs] == ["dead_end", "roughness_estimated"]
