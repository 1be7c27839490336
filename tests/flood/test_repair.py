import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flood.network.tables import read_network
from flood.study import Assumptions
from tabular.errors import InputError

LINE = {"AB": ("A", "B"), "BC": ("B", "C"), "CD": ("C", "D")}


def test_a_sound_network_is_left_as_it_is(town):
    found = town.repaired()
    assert (found.links, found.repairs, found.warnings) == (LINE, set(), "")
    assert found.outfalls == {"D": "edge"}


def test_an_end_that_names_no_manhole_is_snapped(town):
    town.pipes["AB"] |= {"ToNode": "-1", "line": [(0, 0), (98.6, 0.5)]}
    found = town.repaired()
    assert (found.links, found.repairs) == (LINE, {("snapped", "AB")})


def test_the_drawing_overrules_an_id_that_contradicts_it(town):
    town.pipes["AB"]["ToNode"] = "D"
    found = town.repaired()
    assert (found.links, found.repairs) == (LINE, {("id_corrected", "AB")})


def test_an_id_holds_where_the_line_merely_stops_short(town):
    town.pipes["AB"]["line"] = [(0, 0), (88, 0)]
    assert town.repaired().links == LINE


def test_a_line_drawn_backwards_follows_its_ids(town):
    town.pipes["BC"]["line"].reverse()
    found = town.repaired()
    assert (found.links, found.repairs) == (LINE, set())


def test_with_no_ids_the_levels_give_the_direction(town):
    town.without("FromNode", "ToNode")
    town.pipes["BC"]["line"].reverse()
    assert town.repaired().links == LINE


def test_a_stub_shorter_than_the_tolerance_is_no_loop(town):
    town.drawn("stub", [(100, 1.2), (100, 0)], 19.5, 19.4)
    start, end = town.repaired().links["stub"]
    assert (start, end) == ("stub.inlet", "B")


def test_a_tee_splits_the_main_and_keeps_its_length_and_fall(town):
    town.node("E", 125, 60, 21)
    town.drawn("branch", [(125, 60), (125, 0.8)], 21, 19.6, FromNode="E", ToNode="BC")
    found = town.repaired()
    tee = found.links["branch"][1]
    assert (found.links["BC"], found.links["BC_2"]) == (("B", tee), (tee, "C"))
    assert (found.pipes["BC"].length, found.pipes["BC_2"].length) == pytest.approx((25, 75))
    assert found.nodes[tee].invert == pytest.approx(18.75)
    assert ("split", tee) in found.repairs


def test_pipes_that_cross_or_pass_at_another_level_stay_apart(town):
    town.drawn("over", [(50, 40), (50, -40)], 21, 20.5)
    town.drawn("under", [(150, 40), (150, 1)], 16.2, 16)
    found = town.repaired()
    assert {name: found.links[name] for name in LINE} == LINE


def test_loose_ends_that_meet_share_a_new_node(town):
    del town.nodes["B"]
    found = town.repaired()
    assert found.links == LINE
    assert (found.nodes["B"].invert, found.nodes["B"].rim) == (19, 21)
    assert ("node_created", "B") in found.repairs


def test_a_placeholder_id_does_not_join_distant_ends(town):
    town.without("line")
    for name in "EF":
        town.node(name, 50, 80 if name == "E" else -80, 21)
        town.pipes[name] = town.pipes["AB"] | {"Name": name, "FromNode": name, "ToNode": "-1"}
    found = town.repaired()
    assert found.links["E"][1] != found.links["F"][1]


def test_a_misplaced_manhole_goes_where_its_pipes_meet(town):
    town.nodes["B"]["Y"] += 60
    found = town.repaired()
    assert (found.links, found.repairs) == (LINE, {("moved", "B")})


def test_unconnected_and_repeated_rows_are_left_out(town):
    town.node("alone", 50, 70, 20)
    town.pipes["again"], town.nodes["again"] = town.pipes["AB"], town.nodes["A"]
    found = town.repaired()
    assert found.links == LINE
    assert found.repairs == {("left_out", "alone"), ("left_out", "AB"), ("left_out", "A")}


@pytest.mark.parametrize("blank", [None, 0, -9999])
def test_levels_are_interpolated_along_the_line(town, blank):
    town.node("B", 50, 0, 0, RimElevation=22)
    town.node("C", 200, 0, 0, RimElevation=21)
    for start, end in LINE.values():
        town.pipe(start, end)
    town.nodes["B"]["InvertElevation"] = town.nodes["C"]["InvertElevation"] = blank
    town.pipes["AB"]["OutletElevation"] = town.pipes["CD"]["InletElevation"] = blank
    town.pipes["BC"] |= {"InletElevation": blank, "OutletElevation": blank}
    found = town.repaired()
    assert [end.level for end in found.pipes["BC"].ends] == pytest.approx([19.5, 18])
    assert {("level_estimated", name) for name in ("B", "C", "AB", "BC", "CD")} == found.repairs


def test_zero_is_a_level_near_the_sea(town):
    for i, name in enumerate("ABCD"):
        town.node(name, 100 * i, 0, 0.5 - i / 2)
    for start, end in LINE.values():
        town.pipe(start, end)
    found = town.repaired()
    assert (found.nodes["B"].invert, found.repairs) == (0, set())


def test_rim_and_invert_are_swapped_back(town):
    town.nodes["B"] |= {"InvertElevation": 21, "RimElevation": 19}
    found = town.repaired()
    assert (found.nodes["B"].invert, found.nodes["B"].rim) == (19, 21)
    assert found.repairs == {("levels_swapped", "B")}


def test_a_slipped_decimal_point_is_not_believed(town):
    town.nodes["B"]["RimElevation"] = 210
    found = town.repaired()
    assert found.nodes["B"].rim == 21
    assert ("value_ignored", "B") in found.repairs


def test_depth_stands_in_for_an_invert_or_a_rim(town):
    town.without("InletElevation", "OutletElevation")
    town.nodes["A"] |= {"InvertElevation": None, "MaxDepth": 1.5}
    town.nodes["B"] |= {"RimElevation": None, "MaxDepth": 3}
    found = town.repaired()
    assert (found.pipes["AB"].inlet.level, found.nodes["B"].rim) == (20.5, 22)


def test_a_size_comes_from_the_neighbours_but_no_shape_or_material(town):
    for name in ("AB", "CD"):
        town.pipes[name] |= {"Shape": "RECT_CLOSED", "Diameter": 1.0, "Width": 1.5, "Roughness": 0.024}
    town.pipes["BC"] |= {"Shape": None, "Diameter": None, "Roughness": None}
    found = town.repaired()
    pipe = found.pipes["BC"]
    assert (pipe.shape, pipe.height, pipe.width, pipe.roughness) == ("CIRCULAR", 1.0, 0, 0.013)
    assert found.repairs == {(f"{what}_estimated", "BC") for what in ("size", "shape", "roughness")}


@pytest.mark.parametrize(
    ("shape", "height", "width", "modelled"),
    [
        ("HORIZ_ELLIPSE", 0.6, 0.4, ("VERT_ELLIPSE", 0.6)),
        ("VERT_ELLIPSE", 0.4, 0.6, ("HORIZ_ELLIPSE", 0.4)),
        (None, 0.9, 1.8, ("RECT_CLOSED", 0.9)),
        (None, 0.3, 0.2, ("CIRCULAR", 0.2)),
        (None, None, 0.45, ("CIRCULAR", 0.45)),
        ("EGG", None, 0.4, ("EGG", pytest.approx(0.6))),
    ],
)
def test_a_pipes_own_sizes_settle_its_section(town, shape, height, width, modelled):
    town.pipes["BC"] |= {"Shape": shape, "Diameter": height, "Width": width}
    pipe = town.repaired().pipes["BC"]
    assert (pipe.shape, pipe.height) == modelled


def long_line(town, count=12):
    town.clear()
    for i in range(count):
        town.node(f"N{i}", 50 * i, 0, 60 - i / 2)
    for i in range(count - 1):
        town.pipe(f"N{i}", f"N{i + 1}")


@pytest.mark.parametrize("filler", [-1, 0, 1, -9, 999.9, 200])
@pytest.mark.parametrize("undrawn", [(), ("line", "X", "Y")])
def test_no_run_of_one_filler_survives(town, filler, undrawn):
    long_line(town)
    for i in range(3, 8):
        town.nodes[f"N{i}"] |= {"InvertElevation": filler, "RimElevation": filler}
        town.pipes[f"N{i}N{i + 1}"]["InletElevation"] = filler
        town.pipes[f"N{i - 1}N{i}"]["OutletElevation"] = filler
    town.without(*undrawn)
    node = town.repaired().nodes["N5"]
    assert (node.invert, node.rim) == pytest.approx((57.5, 59.5))


def test_one_deep_shaft_is_a_slip_and_several_are_a_tunnel(town):
    long_line(town)
    town.nodes["N5"]["RimElevation"] += 20
    assert town.repaired().nodes["N5"].rim == 59.5
    town.nodes["N6"]["RimElevation"] += 22
    assert town.repaired().nodes["N5"].rim == 79.5


def test_a_drop_pipe_is_as_long_as_its_slope(town):
    town.node("E", 100, 3, 23)
    town.pipe("E", "B")
    assert town.repaired().pipes["EB"].length == 5


def test_a_stated_length_outranks_a_sketch_but_not_a_true_drawing(town):
    long_line(town)
    town.pipes["N4N5"]["Length"] = 400
    assert town.repaired().pipes["N4N5"].length == pytest.approx(50)
    for i, row in enumerate(town.pipes.values()):
        row["Length"] = 400 if i == 4 else 20 * 1.3**i
    found = town.repaired()
    assert found.pipes["N4N5"].length == 400 and "not to scale" in found.warnings


def test_lengths_of_whole_runs_do_not_make_a_true_drawing_a_sketch(town):
    long_line(town, 101)
    for i, row in enumerate(town.pipes.values()):
        row["Length"] = 50 if i % 4 == 0 else 70 + i
    found = town.repaired()
    assert found.pipes["N1N2"].length == pytest.approx(50) and not found.network.is_schematic


def test_offsets_lift_a_pipe_above_its_manholes(town):
    town.without("InletElevation", "OutletElevation")
    town.pipes["BC"] |= {"InletOffset": 0.5, "OutletOffset": 0.2}
    assert [end.level for end in town.repaired().pipes["BC"].ends] == [19.5, 18.2]


def test_pipes_alone_take_the_ground_from_their_rows_or_a_cover(town):
    town.nodes.clear()
    with pytest.raises(InputError, match="`cover`"):
        town.repaired()
    covered = town.repaired(assumptions=Assumptions(cover=1.2))
    assert (covered.links, covered.repairs) == (LINE, set())
    assert covered.nodes["B"].rim == pytest.approx(19 + 0.3 + 1.2)
    for row in town.pipes.values():
        row["InletGroundElevation"] = row["InletElevation"] + 2.5
    assert town.repaired().nodes["B"].rim == 21.5


@pytest.mark.parametrize("dropped", [(), ("FromNode", "ToNode")], ids=["by ids", "by levels"])
def test_among_pipes_alone_one_that_is_drawn_backwards_is_turned(town, dropped):
    town.nodes.clear()
    town.without(*dropped)
    town.pipes["BC"]["line"].reverse()
    found = town.repaired(assumptions=Assumptions(cover=1))
    assert found.links["AB"][1] == found.links["BC"][0] and found.links["BC"][1] == found.links["CD"][0]
    assert found.pipes["BC"].fall == 1


def test_one_error_lists_all_that_is_lacking(town):
    town.without("Diameter", "InvertElevation", "InletElevation", "OutletElevation", "RimElevation")
    with pytest.raises(InputError, match=r"(?s)no size.*have no level.*`cover`"):
        town.repaired()


def test_a_pipe_without_an_id_goes_by_the_next_best(town):
    for number, row in enumerate(town.pipes.values(), 71):
        row["OBJECTID"] = number
    town.pipes["BC"]["Name"] = None
    assert list(town.repaired().pipes) == ["AB", "OBJECTID-72", "CD"]


def add_inner_sink(town):
    for name, x, y in [
        ("N", 150, 150),
        ("S", 150, -150),
        ("NW", 30, 150),
        ("SE", 270, -150),
        ("NE", 270, 150),
    ]:
        town.node(name, x, y, 23)
    for start, end in [("N", "B"), ("S", "B"), ("NW", "A"), ("SE", "C"), ("NE", "C")]:
        town.pipe(start, end)
    town.node("high", 160, 70, 21)
    town.node("pit", 160, 30, 20)
    town.pipe("high", "pit")


def test_a_sink_inside_the_network_is_an_outfall_only_if_named(town):
    add_inner_sink(town)
    found = town.repaired()
    assert found.outfalls == {"D": "edge"}
    assert ("dead_end", "pit") in found.repairs and "'pit'" in found.warnings
    assert town.repaired(outfalls=["pit"]).outfalls == {"D": "edge", "pit": "named"}
    layer = town.layer("outfalls.geojson", "Point", [(163, 28)])
    assert town.repaired(outfalls=layer, edge_outfalls=False).outfalls == {"pit": "named"}


@pytest.mark.parametrize("word", ["OUTFALL", "Storm outlet", "Headwall", "토구"])
def test_a_sink_that_is_typed_as_an_outfall_is_one(town, word):
    add_inner_sink(town)
    town.nodes["pit"]["STRUCTURE_TYPE"] = town.nodes["high"]["STRUCTURE_TYPE"] = word
    assert town.repaired().outfalls == {"D": "edge", "pit": "typed"}


def test_a_layer_with_both_ends_of_a_culvert_opens_only_the_lower(town):
    add_inner_sink(town)
    found = town.repaired(outfalls=town.layer("ends.geojson", "Point", [(160, 70), (160, 30)]))
    assert found.outfalls == {"D": "edge", "pit": "named"} and found.links["highpit"] == ("high", "pit")


def test_an_outfall_table_supplies_a_node_that_the_junctions_lack(town):
    town.without("line", "Length")
    row = town.nodes.pop("D") | {"X": town.nodes["C"]["X"] + 250}
    found = town.repaired(outfalls=town.table("outfalls.csv", [row]))
    assert (found.outfalls, found.pipes["CD"].length) == ({"D": "named"}, pytest.approx(250))


def test_a_pump_station_without_its_pumps_is_pointed_out(town):
    town.nodes["C"]["TYPE"], town.pipes["BC"]["DN_TERM_TYPE"] = "Pump station", "Weir"
    assert "plain manhole: 'C'" in town.repaired().warnings


def test_a_disused_pipe_carries_no_water_unless_it_is_a_working_pipes_only_way_out(town):
    town.node("E", 200, 80, 18.2)
    town.pipe("E", "D")
    town.pipe("B", "E", TYPE="Culvert", STATUS="Abandoned in place", Diameter=0.9)
    town.pipes["CD"]["STATUS"] = "REM"
    found = town.repaired()
    assert found.pipes.keys() == {"AB", "BC", "CD", "ED"} and ("left_out", "BE") in found.repairs
    assert "no other way out: 'CD'" in found.warnings


def test_rain_stays_out_of_sanitary_sewers_unless_there_are_no_others(town):
    town.node("E", 0, 40, 19)
    town.node("F", 100, 40, 18)
    town.pipe("E", "F", SYSTEM="Foul")
    assert "sent into them all" in town.repaired().warnings
    town.pipes["AB"]["SYSTEM"], town.pipes["CD"]["SYSTEM"] = "Combined", "Foul"
    assert town.repaired().pipes.keys() == {"AB", "BC", "CD"}


def test_a_network_that_is_all_proposed_is_simulated(town):
    for row in town.pipes.values():
        row["STATUS"] = "Proposed"
    assert town.repaired().pipes.keys() == {"AB", "BC", "CD"}


def test_a_pipe_with_no_id_goes_by_its_nodes_and_its_twin_is_kept(town):
    town.pipes["twin"] = dict(town.pipes["AB"])
    for row in town.pipes.values():
        del row["Name"]
    assert list(town.repaired().pipes) == ["A-B", "B-C", "C-D", "conduit-row-4"]


def test_two_sizes_too_low_for_a_box_are_a_slip(town):
    town.pipes["AB"] |= {"Shape": None, "Diameter": 0.2, "Width": 0.675}
    assert town.repaired().pipes["AB"].shape == "CIRCULAR"


def test_the_head_of_a_line_recorded_backwards_is_no_outfall(town):
    del town.pipes["AB"]
    town.pipe("B", "A")
    found = town.repaired()
    assert (found.links["BA"], found.outfalls) == (("A", "B"), {"D": "edge"})


def test_each_outfall_gets_one_pipe(town):
    town.node("E", 250, 80, 19)
    town.pipe("E", "D")
    found = town.repaired()
    assert {found.links["CD"][1], found.links["ED"][1]} == set(found.outfalls) == {"D", "D_2"}


def change(table, **values):
    def apply(town):
        for row in getattr(town, table).values():
            row.update({key: value(row) if callable(value) else value for key, value in values.items()})

    return apply


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (change("pipes", Diameter=300), "not harmonized: Diameter"),
        (change("pipes", Diameter=8), "not harmonized: Diameter"),
        (change("pipes", Diameter=0.0003), "not harmonized: Diameter"),
        (change("pipes", Roughness="흄관"), "not harmonized: Roughness"),
        (change("pipes", Shape="원형"), "not harmonized: Shape"),
        (change("pipes", Length=328), "3.28 times"),
        (change("pipes", InletElevation=1.5, OutletElevation=1.8), "levels rather than depths"),
        (change("nodes", RimElevation=lambda row: row["RimElevation"] * 3.28), "RimElevation is typically"),
        (change("nodes", X=lambda row: row["X"] + 300_000), "far from the conduits"),
        (lambda town: town.without("Diameter"), "conduits:COLUMN=Diameter"),
        (lambda town: town.without("line", "FromNode"), "which nodes a pipe joins"),
        (lambda town: [town.pipes[n].update(Diameter=None) for n in ("AB", "BC")], "no size.*'AB', 'BC'"),
        (lambda town: town.without("InvertElevation", "InletElevation", "OutletElevation"), "have no level"),
        (lambda town: town.without("RimElevation"), "nothing says when water overflows"),
    ],
)
def test_what_cannot_be_simulated_is_refused_with_its_cause(town, damage, message):
    damage(town)
    with pytest.raises(InputError, match=message):
        town.repaired()


def test_a_network_with_no_outfall_is_refused_with_candidates(town):
    with pytest.raises(InputError, match=r"no outfall.*'D'"):
        town.repaired(edge_outfalls=False)
    with pytest.raises(InputError, match="Unknown outfall 'DD'"):
        town.repaired(outfalls=["DD"])


@pytest.mark.parametrize(
    ("crs", "x", "y", "metres"),
    [
        (None, 0, 0, (1, 1)),
        (None, 2_700_000, 1_100_000, (0.3048, 0.3048)),
        (None, 127, 37, (89_012, 110_978)),
        ("EPSG:4326", 127, 37, (89_012, 110_978)),
        ("EPSG:3857", 14_137_575, 4_439_107, (0.7996, 0.7996)),
        ("EPSG:2263", 990_000, 200_000, (0.3048, 0.3048)),
        ("EPSG:2817", 2_746_000, 1_118_000, (0.3048, 0.3048)),  # in metres, though the numbers are feet
    ],
)
def test_coordinates_become_true_metres(town, crs, x, y, metres):
    town.without("line")
    for i, row in enumerate(town.nodes.values()):
        row.update(X=x + 100 * i / metres[0], Y=y)
    found = town.repaired(crs=crs)
    assert math.dist(found.nodes["A"].xy, found.nodes["D"].xy) == pytest.approx(300, rel=0.005)
    assert ("No CRS" in found.warnings) == (crs is None)


@settings(max_examples=30)
@given(st.integers(0, 10_000))
def test_a_damaged_tree_still_drains_to_its_outfall(new_town, seed):
    town, dice = new_town(), random.Random(seed)
    town.clear()
    town.node("0,0", 0, 0, 10)
    for i in range(5):
        for j in range(i == 0, 5):
            town.node(f"{i},{j}", 60 * i, 60 * j, 10 + (i + j) / 2)
            west = j == 0 or (i > 0 and dice.random() < 0.5)
            town.pipe(f"{i},{j}", f"{i - 1},{j}" if west else f"{i},{j - 1}")
    truth = {name: (row["FromNode"], row["ToNode"]) for name, row in town.pipes.items()}
    for row in town.pipes.values():
        for column in ("FromNode", "ToNode", "InletElevation", "OutletElevation", "Roughness", "Length"):
            if dice.random() < 0.2:
                row[column] = None
        if dice.random() < 0.1:
            row["ToNode"] = dice.choice(list(town.nodes))
        row["line"] = [(x + dice.uniform(-0.6, 0.6), y + dice.uniform(-0.6, 0.6)) for x, y in row["line"]]
        if dice.random() < 0.2:
            row["line"].reverse()
    found = town.repaired()
    assert set(found.outfalls) <= {"0,0", "0,0_2"}
    assert {name: (start, end.removesuffix("_2")) for name, (start, end) in found.links.items()} == truth
    assert all(end.level == end.node.invert for pipe in found.pipes.values() for end in pipe.ends)


def test_manholes_without_a_name_go_by_the_column_that_the_pipes_name(town):
    town.without("line")
    for number, row in enumerate(town.nodes.values()):
        row |= {"OBJECTID": number, "GIS_ID": row.pop("Name")}
    found = town.repaired()
    assert (found.links, found.repairs) == (LINE, set())
    assert "go by 'GIS_ID'" in found.warnings


def test_tables_that_share_no_id_are_refused_with_ids_of_both(town):
    town.without("line")
    for row in town.nodes.values():
        row["Name"] = f"MH-{row['Name']}"
    with pytest.raises(InputError, match=r"No pipe names a manhole.*'A'.*'MH-A'"):
        town.repaired()


def test_an_id_that_a_spreadsheet_stripped_of_its_zeros_still_joins(town):
    town.without("line")
    town.nodes["B"]["Name"] = "007"
    town.pipes["AB"]["ToNode"] = town.pipes["BC"]["FromNode"] = "7"
    found = town.repaired()
    assert (found.links["AB"], found.links["BC"], found.repairs) == (("A", "007"), ("007", "C"), set())


def test_the_reader_s_notes_are_among_the_warnings(town):
    study = town.study()
    study.junctions.write_text("Manholes of the town\n" + study.junctions.read_text())
    warnings = read_network(study)[0].warnings
    assert "junctions.csv: The rows above the header (row 2) were skipped." in warnings
