"""From raw files, through the real harmonize and an MCP client."""

import asyncio
import base64
import json
import shutil
import sys
from pathlib import Path

import pytest
from mcp import Client
from swmm_api import SwmmInput

import anchormatch
from anchormatch.main import main
from server.app import Server
from server.services import Services
from tabular.errors import InputError

FOOT = 0.3048


def flood(capsys, *arguments):
    assert main(["flood", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def check_sound(report):
    volumes = [scenario["flood_volume"] for scenario in report["scenarios"]]
    assert [scenario["rainfall"] for scenario in report["scenarios"]] == [50, 105, 150]
    assert 0 < volumes[0] < volumes[1] < volumes[2]
    for scenario in report["scenarios"]:
        water = scenario["inundation"]
        assert abs(scenario["continuity_error"]) < 2
        assert water["volume_on_map"] + water["volume_off_map"] == pytest.approx(
            scenario["flood_volume"], abs=0.1
        )
        assert all(Path(scenario[kind]).stat().st_size > 1000 for kind in ("inp", "png", "geojson"))


def test_one_command_takes_the_example_town_from_raw_files_to_the_map(example, tmp_path, capsys):
    layers = {"terrain": "tif", "roads": "geojson", "shelters": "csv", "cctv": "csv", "starts": "csv"}
    options = [f"--{name}={example / name}.{suffix}" for name, suffix in layers.items()]
    tables = example / "pipes.csv", example / "manholes.csv"
    report = flood(capsys, *tables, "--crs", "EPSG:5187", *options, "-o", tmp_path)
    check_sound(report)
    storm = report["scenarios"][1]
    assert storm["flooded_shelters"] == ["시장 경로당"]
    assert [route["status"] for route in storm["routes"]] == ["starts_in_water", "safe", "safe", "safe"]
    assert report["repair_counts"]["levels_swapped"] == 1
    assert "물빛초등학교" in Path(report["map"]).read_text("utf-8")


def test_coquitlam_goes_from_raw_geojson_to_three_maps(shared, tmp_path, capsys):
    city = shared / "networks" / "coquitlam"
    tables = city / "mains.geojson", city / "manholes.geojson"
    report = flood(capsys, *tables, "--outfalls", city / "outfalls.geojson", "-o", tmp_path)
    check_sound(report)
    repairs = {(r["kind"], r["id"]) for r in json.loads(Path(report["report"]).read_text("utf-8"))["repairs"]}
    assert {
        ("levels_swapped", "STMH19479"),
        ("id_corrected", "STPI20322"),
        ("left_out", "STMH13186"),
    } <= repairs
    assert report["network"]["conduits"] == 137 + report["repair_counts"]["split"]
    assert report["network"]["dead_ends"] == []
    assert {"id": "STOU12105", "reason": "named"} in report["network"]["outfalls"]


def test_kitchener_runs_and_owns_up_to_its_gaps(shared, tmp_path, capsys):
    city = shared / "networks" / "kitchener"
    tables = city / "pipes.geojson", city / "manholes.geojson"
    report = flood(capsys, *tables, "--outfalls", city / "outlets.geojson", "-o", tmp_path)
    check_sound(report)
    assert report["scenarios"][0]["dead_end_volume"] > 0
    assert any("backs up" in warning for warning in report["warnings"])


def test_the_tool_returns_the_picture_and_progress_and_keeps_a_long_reply_short(town):
    for i in range(600):
        town.node(f"연결되지 않은 맨홀 {i}", i % 30 * 10, 20 + i // 30 * 5, 20)
    arguments = json.loads(json.dumps(town.arguments(rainfall=[20, 120]), default=str))
    stages = set()

    async def ask():
        async def note(done, total, message):
            stages.add(message)

        async with Client(Server(Services([town.folder]))) as client:
            while True:
                result = await client.call_tool("simulate_flood", arguments, progress_callback=note)
                if not result.structured_content.get("pending"):
                    return result

    result = asyncio.run(ask())
    text, image = result.content
    reply = result.structured_content
    assert base64.b64decode(image.data) == (town.folder / "out" / "rain_120.png").read_bytes()
    assert "70% impervious" in text.text and "for 60 min" in text.text and "screening estimate" in text.text
    assert "Running SWMM" in stages
    whole = json.loads(Path(reply["report"]).read_text("utf-8"))
    assert len(whole["repairs"]) == len(reply["repairs"]) + reply["omitted"]["repairs"] == 601


def test_nothing_is_replaced_without_overwrite_and_an_input_never(town, call):
    town.without("X", "Y", "line")
    arguments = town.arguments(rainfall=[50])
    model = town.folder / "out" / "rain_50.inp"
    model.parent.mkdir()
    model.write_text("mine")
    with pytest.raises(InputError, match="overwrite"):
        call("simulate_flood", **arguments)
    assert model.read_text() == "mine" and list(model.parent.iterdir()) == [model]
    call("simulate_flood", **arguments, overwrite=True)
    assert "[CONDUITS]" in model.read_text()
    source = shutil.copy(arguments["conduits"], model.with_name("network.geojson"))
    with pytest.raises(InputError, match="is an input"):
        call("simulate_flood", **arguments | {"conduits": source}, overwrite=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"output": "../elsewhere"}, "outside the roots"),
        ({"shelters": "../shelters.csv"}, "outside the roots"),
        ({"gates": "gates.csv"}, "Unknown argument 'gates'"),
        ({"mapping": {"pipes": {"a": "Name"}}}, "Unknown table in `mapping`"),
        ({"units": {"pumps": {"a": "m"}}}, "no such table was given"),
        ({"join": {"conduits": [{"path": "../sizes.csv", "on": {"Name": "Name"}}]}}, "outside the roots"),
        ({"imperviousness": 140}, "imperviousness"),
        ({"rainfall": [-5]}, "not possible"),
        ({"rainfall": []}, "from 1 to"),
        ({"tailwater": 60}, "above every rim"),
        ({"inflows": {"Z": 1}}, "Unknown inflow node"),
        ({"starts": [{"x": 1, "y": 2}]}, "need `roads`"),
        ({"cctv": [{"x": 1, "y": 2}]}, "km from the network"),
    ],
)
def test_bad_arguments_are_refused(town, call, arguments, message):
    with pytest.raises(InputError, match=message):
        call("simulate_flood", **town.arguments(**arguments))


def test_without_the_extra_the_install_command_is_named(town, call, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyswmm", None)
    with pytest.raises(InputError, match=r"pip install .*\[flood\]"):
        call("simulate_flood", **town.arguments())


def test_a_refused_command_leaves_nothing_in_the_way_of_the_next(example, tmp_path, capsys):
    tables = example / "pipes.csv", example / "manholes.csv"
    assert main(["flood", *map(str, tables), "--no-edge-outfalls", "-o", str(tmp_path)]) == 1
    assert "--outfalls" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


MANHOLES = "Name,Rim,Invert\nMH1,40,33\nMH2,37,30\n"
LEVELS = [
    "-m",
    "junctions:Rim=RimElevation",
    "-m",
    "junctions:Invert=InvertElevation",
    "-m",
    "junctions:Name=Name",
]


def test_harmonized_pipes_say_nothing_of_the_raw_manholes_units(tmp_path, capsys):
    (tmp_path / "pipes.csv").write_text("Name,FromNode,ToNode,Diameter,Length\nP1,MH1,MH2,0.3,100\n")
    (tmp_path / "pipes.csv.mapping.json").write_text("{}")
    (tmp_path / "manholes.csv").write_text(MANHOLES)
    arguments = [tmp_path / "pipes.csv", tmp_path / "manholes.csv", *LEVELS, "--rainfall=5", "-o", tmp_path]
    assert main(["flood", *map(str, arguments)]) == 1
    assert "--unit-system" in capsys.readouterr().err
    model = SwmmInput(flood(capsys, *arguments, "--unit-system=us")["scenarios"][0]["inp"])
    assert model.CONDUITS["P1"].length == 100
    assert model.JUNCTIONS["MH1"].elevation == pytest.approx(33 * FOOT)


def test_crs_is_for_the_table_that_states_none(tmp_path, capsys):
    line = "SRID=4326;LINESTRING (129 35, 129 35.001)"
    (tmp_path / "pipes.csv").write_text(f'Diameter (mm),geometry\n300,"{line}"\n')
    (tmp_path / "manholes.csv").write_text(
        "Name,Rim,Invert,X,Y\nMH1,12,10,500000,3873043\nMH2,11,9,500000,3873154\n"
    )
    columns = ["conduits:Diameter (mm)=Diameter", "junctions:X=X", "junctions:Y=Y"]
    options = [*LEVELS, *(f"--map={each}" for each in columns), "--crs=EPSG:32652", "--rainfall=5"]
    report = flood(
        capsys, tmp_path / "pipes.csv", tmp_path / "manholes.csv", *options, "-o", tmp_path / "out"
    )
    assert "node_created" not in report["repair_counts"]


def test_the_command_and_the_api_take_pipes_alone_with_a_cover_a_join_and_a_code(tmp_path, capsys):
    pipes, sizes = tmp_path / "pipes.csv", tmp_path / "sizes.csv"
    header = "PIPE_ID,FROM_MH,TO_MH,UP_INVERT_M,DN_INVERT_M,LENGTH_M,PROFILE"
    pipes.write_text(f"{header}\n=P1,A,B,12,11,100,a\nP2,B,C,11,10,100,a\n")
    sizes.write_text("CODE,DIAMETER_MM,MATERIAL\na,200,ZQ7\n")
    options = ["--join", sizes, "--on", "PROFILE=CODE", "--rainfall=105", "-o", tmp_path / "out"]
    assert main(["flood", *map(str, [pipes, *options])]) == 1
    assert "--cover" in capsys.readouterr().err
    report = flood(capsys, pipes, *options, "--cover=1.5", "--code=ZQ7=PVC")
    (scenario,) = json.loads((tmp_path / "out" / "report.json").read_text("utf-8"))["scenarios"]
    model = SwmmInput(scenario["inp"])
    assert (model.CONDUITS["P2"].roughness, model.JUNCTIONS["A"].depth_max) == (0.01, 1.7)
    assert [each["id"] for each in report["model_ids"]] == ["=P1"]

    join = {"conduits": [{"path": str(sizes), "on": {"PROFILE": "CODE"}}]}
    try:
        result = anchormatch.simulate_flood(
            str(pipes), output=tmp_path / "api", rainfall=[105], cover=1.5, join=join, codes={"ZQ7": "PVC"}
        )
    finally:
        anchormatch.close()
    assert result.scenarios[0].flood_volume == scenario["flood_volume"] > 0
