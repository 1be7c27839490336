"""Raw tables as cities keep them, through the real matcher. Most are judged on the model that is built."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
import xlsxwriter

from flood.network.layers import read_layer
from flood.network.plane import FOOT
from flood.study import Study
from harmonize.shaping import Join
from tabular.errors import InputError
from tests.flood.benchmark import (
    RAINED_ON,
    WITHOUT_CATCHMENTS,
    Workflow,
    city_study,
    exported_study,
    flooded,
    soundness,
)
from tests.flood.published import original_overflow

MANHOLES = "MH_ID,RIM_ELEV_M,X,Y\n" + "\n".join(
    f"M{i},{53 - i / 2},{500_000 + 60 * i},5400000" for i in range(5)
)


@pytest.fixture(scope="module")
def workflow(tmp_path_factory, pytestconfig):
    roots = [tmp_path_factory.getbasetemp(), (pytestconfig.rootpath.parent / "shared").resolve()]
    return Workflow(roots, tmp_path_factory.mktemp("store"))


def study_of(folder, pipes, manholes=MANHOLES, crs="EPSG:32610"):
    (folder / "pipes.csv").write_text(pipes, "utf-8")
    (folder / "manholes.csv").write_text(manholes, "utf-8")
    return Study(folder / "pipes.csv", folder / "manholes.csv", folder / "out", crs=crs, overwrite=True)


def pipes_with(header, *cells):
    """Four pipes along MANHOLES, with further columns."""
    rows = (f"P{i},M{i},M{i + 1},{50 - i / 2},{49.5 - i / 2},{more}" for i, more in enumerate(cells))
    return "\n".join([f"PIPE_ID,FROM_MH,TO_MH,UP_INVERT_M,DN_INVERT_M,{header}", *rows])


def sections(network):
    return [(pipe.shape, pipe.height, pipe.width) for pipe in network.pipes]


@pytest.mark.parametrize(
    "pipes",
    [
        pipes_with(
            "PIPESHP,WIDTH,HEIGHT,DIANUMBER",
            *(
                "CIRCULAR,450,450,450",
                "CIRCULAR,600,600,",
                "CLOSED_RECT,2000,1000,",
                "CLOSED_RECT,3000,1500,3000",
            ),
        ),
        pipes_with(
            "FOR_CDE,STD_DIP,STD_HOL,STD_VEL",
            *("FOR001,0.45,0,0", "FOR001,0.6,0,0", "FOR003,0,2.0,1.0", "FOR003,0,3.0,1.5"),
        ),
        pipes_with(
            "SHAPE,DIAMETER_MM,WIDTH_M,HEIGHT_M",
            "Round,450,,",
            "Round,600,,",
            "Box,2000,2,1",
            "Box,3000,3,1.5",
        ),
        pipes_with(
            "Pipe_Shape,Dia_Width,Height", "Round,450,0", "Round,600,0", "Box,2000,1000", "Box,3000,1500"
        ),
    ],
    ids=["fullest column", "Korean GIS", "heights in another unit", "diameter or width"],
)
def test_boxes_keep_their_height_beside_a_column_of_diameters(workflow, tmp_path, pipes):
    network, _ = workflow.built(study_of(tmp_path, pipes))
    assert [section[:2] for section in sections(network)[:2]] == [("CIRCULAR", 0.45), ("CIRCULAR", 0.6)]
    assert sections(network)[2:] == [("RECT_CLOSED", 1, 2), ("RECT_CLOSED", 1.5, 3)]


def test_an_unknown_material_is_named_and_codes_explain_it(workflow, tmp_path):
    study = study_of(tmp_path, pipes_with("DIAMETER_MM,MATERIAL", "375,CO", "375,ZQ7", "375,CMP", "375,ZQ7"))
    network, tables = workflow.built(study)
    assert [pipe.roughness for pipe in network.pipes] == [0.013, 0.013, 0.024, 0.013]
    assert "'ZQ7'" in tables["conduits"].sentence()
    network, _ = workflow.built(study, codes={"MATERIAL": {"ZQ7": "PVC"}})
    assert network.pipes[1].roughness == 0.01


def test_sizes_come_from_a_second_table(workflow, tmp_path):
    study = study_of(tmp_path, pipes_with("PROFILE", "a", "a", "b", "b"))
    with pytest.raises(InputError, match="`join` a table of sizes"):
        workflow.built(study)
    (tmp_path / "sizes.csv").write_text("CODE,DIAMETER_MM\na,300\nb,450\n")
    join = {"conduits": [Join(path=str(tmp_path / "sizes.csv"), on={"PROFILE": "CODE"})]}
    assert [pipe.height for pipe in workflow.built(study, join=join)[0].pipes] == [0.3, 0.3, 0.45, 0.45]


@pytest.mark.parametrize("names", [("Manholes", "Storm pipes"), ("Sheet1", "Sheet2")])
def test_each_table_is_found_in_a_file_that_holds_both(workflow, tmp_path, names):
    path = tmp_path / "city.xlsx"
    with xlsxwriter.Workbook(path) as book:
        for name, text in zip(names, (MANHOLES, pipes_with("DIAMETER_MM", *["300"] * 4)), strict=True):
            sheet = book.add_worksheet(name)
            for row, line in enumerate(text.splitlines()):
                sheet.write_row(row, 0, line.split(","))
    study, sheets = Study(path, path, tmp_path / "out", crs="EPSG:32610"), {}
    if names[0] == "Sheet1":
        with pytest.raises(
            InputError, match=r"(?s)conduits=NAME.*junctions=NAME, with one of Sheet1, Sheet2"
        ):
            workflow.built(study)
        sheets = {"conduits": "Sheet2", "junctions": "Sheet1"}
    pipe = workflow.built(study, sheets=sheets)[0].pipes[0]
    assert (pipe.name, pipe.height, pipe.inlet.node.rim) == ("P0", 0.3, 53)


def test_manholes_given_before_the_pipes_are_told_so(workflow, town):
    study = town.study()
    with pytest.raises(InputError, match="Give the pipes first"):
        workflow.built(replace(study, conduits=study.junctions, junctions=study.conduits))


def test_no_note_advises_an_argument_that_a_flood_lacks_or_a_gradient_as_a_bank(workflow, tmp_path):
    study = study_of(tmp_path, "")
    study.conduits.write_text(pipes_with("DIAMETER_MM,SLOPE,Straße", *["300,0.8,Mühlweg"] * 4), "cp1252")
    said = workflow.built(study)[1]["conduits"].sentence()
    assert "Save the file as UTF-8" in said and "`encoding`" not in said and "SideSlope" not in said
    assert read_layer(study.conduits, None).notes[0].count("Save the file as UTF-8") == 1


def test_columns_with_meaningless_names_are_found_by_their_ids_and_levels(workflow, tmp_path):
    pipes = pipes_with("DIAMETER_MM", *["300"] * 4).replace("FROM_MH,TO_MH", "K7,K8")
    manholes = MANHOLES.replace("MH_ID,RIM_ELEV_M", "K1,K2_Z")
    network, _ = workflow.built(study_of(tmp_path, pipes, manholes))
    assert [(pipe.inlet.node.name, pipe.inlet.node.rim) for pipe in network.pipes[:2]] == [
        ("M0", 53),
        ("M1", 52.5),
    ]


def test_a_lone_column_of_nominal_sizes_is_the_diameter(workflow, tmp_path):
    rows = [
        f"P{i},M{i},M{i + 1},{50 - i},{49 - i},50,{size}" for i, size in enumerate((300, 375, 450, 525, 675))
    ]
    pipes = "\n".join(["PIPE_ID,FROM_MH,TO_MH,UP_INVERT_M,DN_INVERT_M,LENGTH_M,K9", *rows])
    assert workflow.built(study_of(tmp_path, pipes))[0].pipes[1].height == 0.375


def test_feet_under_the_standards_own_names_are_never_run_as_metres(workflow, tmp_path):
    pipes = "Name,FromNode,ToNode,Length,Diameter\n1,9,10,400,1.5\n2,10,18,400,2"
    study = study_of(tmp_path, pipes, "Name,InvertElevation,MaxDepth\n9,1000,3\n10,995,3\n18,990,3", None)
    with pytest.raises(InputError, match="`unit_system`"):
        workflow.built(study)
    assert workflow.built(study, unit_system="us")[0].pipes[0].length == pytest.approx(400 * FOOT)


def test_one_error_has_the_open_units_and_what_is_lacking_besides(workflow, tmp_path):
    study = study_of(tmp_path, "Name,FromNode,ToNode,Length,Diameter\n1,A,B,400,1.5", "Name\nA\nB", None)
    with pytest.raises(InputError, match=r"(?s)`units` conduits:Diameter=UNIT.*have no level.*`cover`"):
        workflow.built(study)


@pytest.mark.parametrize(("depth", "metres"), [(2, 1), (7, FOOT)])
def test_inches_stay_inches_and_the_manholes_depth_tells_the_levels_unit(workflow, tmp_path, depth, metres):
    pipes = ["PIPE_ID,FROM_MH,TO_MH,UP_INVERT,DN_INVERT,DIAMETER,LENGTH_M"]
    pipes += [f"P{i},M{i},M{i + 1},{90.1 - i},{89.1 - i},{(12, 15, 18, 24)[i // 8]},50" for i in range(30)]
    manholes = ["MH_ID,RIM_ELEV", *(f"M{i},{90.1 - i + depth}" for i in range(31))]
    pipe = workflow.built(study_of(tmp_path, "\n".join(pipes), "\n".join(manholes)))[0].pipes[0]
    assert (pipe.height, pipe.inlet.level) == pytest.approx((FOOT, 90.1 * metres))


def test_raw_polygons_give_their_imperviousness_whatever_the_unit_of_their_area(workflow, tmp_path):
    ring = "POLYGON ((500000 5400000, 500200 5400000, 500200 5400100, 500000 5400100, 500000 5400000))"
    (tmp_path / "areas.csv").write_text(f'CATCH_ID,AREA,PCT_IMP,geometry\nS1,100,20,"{ring}"\n')
    study = study_of(tmp_path, pipes_with("DIAMETER_MM", *["300"] * 4))
    report = workflow.simulated(replace(study, catchments=tmp_path / "areas.csv", rainfall=[20]))
    assert (report.assumptions.imperviousness, report.network.catchment_area) == (20, 2)
    assert "20% impervious" in Path(report.map).read_text("utf-8")


def test_structures_among_the_rows_take_the_columns_that_only_they_fill(workflow, tmp_path):
    pipes = pipes_with(
        "LINK_TYPE,DIAMETER_MM,Pump capacity (L/s)", "Pipe,300,", "Pump,,40", "Pipe,300,", "Pipe,300,"
    )
    rows = MANHOLES.splitlines()
    more = ["NODE_TYPE,Storage volume (m3)", "Manhole,", "Wet well,90", "Manhole,", "Manhole,", "Outfall,"]
    network, _ = workflow.built(
        study_of(tmp_path, pipes, "\n".join(map(",".join, zip(rows, more, strict=True))))
    )
    assert network.pipes[1].structure.capacity == pytest.approx(0.04)
    assert network.pipes[1].inlet.node.tank.area == pytest.approx(30)


@pytest.mark.parametrize(
    ("city", "id_column"), [("barrie", "ASSETID"), ("delta", "GID"), ("strathcona", "facilityid")]
)
def test_a_city_needs_no_flag_and_keeps_its_ids(workflow, shared, tmp_path, city, id_column):
    study = city_study(shared / "networks" / city, tmp_path)
    network, _ = workflow.built(study)
    own = {str(each["properties"][id_column]) for each in json.loads(study.conduits.read_text())["features"]}
    deepest, steep = soundness(network)
    assert sum(pipe.name in own for pipe in network.pipes) > 0.8 * len(network.pipes)
    assert deepest < 20 and steep < 0.01


@pytest.mark.parametrize("model", [*RAINED_ON, *WITHOUT_CATCHMENTS])
def test_every_node_and_link_of_a_published_model_comes_back(workflow, shared, tmp_path, model):
    export, study = exported_study(shared / "networks" / "inp" / f"{model}.inp", tmp_path)
    network, _ = workflow.built(study)
    metres = FOOT if export.units["L"][0] == "m" else 1
    inverts = {name: metres * node.elevation for name, node in export.nodes.items()}
    assert {node.name: node.invert for node in network.nodes} == pytest.approx(inverts, abs=0.001)
    links = {name: (link.from_node, link.to_node) for name, link in export.links.items()}
    assert {pipe.name: (pipe.inlet.node.name, pipe.outlet.node.name) for pipe in network.pipes} == links
    lengths = {name: metres * link.length for name, link in export.model.CONDUITS.items()}
    assert {pipe.name: pipe.length for pipe in network.conduits} == pytest.approx(lengths, abs=0.001)
    assert network.repairs == []


def test_a_rebuilt_model_overflows_as_its_original(workflow, shared, tmp_path):
    path = shared / "networks" / "inp" / "bellinge_small.inp"
    (scenario,) = workflow.simulated(exported_study(path, tmp_path)[1]).scenarios
    original = original_overflow(path, tmp_path)
    assert scenario.flood_volume == pytest.approx(sum(original.values()), rel=0.05)
    assert flooded({node.id: node.volume for node in scenario.flooded_nodes}) == flooded(original)
