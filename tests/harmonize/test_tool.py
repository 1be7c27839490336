"""Through an MCP client and the command, with the real matcher."""

import json
import shutil
import subprocess
import sys

import pytest

from anchormatch.main import main
from tabular.errors import InputError
from tabular.read import read_table


@pytest.mark.parametrize(
    ("file", "to_node", "columns"),
    [
        (
            "coquitlam/mains.geojson",
            "DN_TERM_ID",
            {"Diameter": "INSIDE_DIAMETER", "Length": "LENGTH", "InletElevation": "UP_ELEVATION"},
        ),
        (
            "kitchener/pipes.geojson",
            "DN_STMMANHOLEID",
            {"Diameter": "HEIGHT", "Length": "LENGTH", "InletElevation": "UP_INVERT"},
        ),
    ],
)
def test_real_networks_come_out_in_metres(call, shared, tmp_path, file, to_node, columns):
    path = shutil.copy(shared / "networks" / file, tmp_path)
    mapping = {columns["Diameter"]: "Diameter", to_node: "ToNode"}
    reply = call("harmonize", path=path, standard="swmm", output="out.gpkg", mapping=mapping)
    before, after = read_table(tmp_path / path), read_table(tmp_path / "out.gpkg")
    for attribute, column in columns.items():
        expected = before.frame[column].cast(float) / (1000 if attribute == "Diameter" else 1)
        assert after.frame[attribute].cast(float).to_list() == pytest.approx(expected.to_list())
    assert (list(after.geometry), after.crs) == (list(before.geometry), "EPSG:4326")
    assert "-1" not in after.frame["ToNode"]
    assert {"UNK", "XXX"} & {code["text"] for code in reply["unknown_codes"]}


def test_levels_alone_are_asked_about(call, shared, tmp_path):
    path = shutil.copy(shared / "networks/kitchener/manholes.geojson", tmp_path)
    with pytest.raises(InputError, match="unit_system"):
        call("harmonize", path=path, standard="swmm", output="out.csv")
    call("harmonize", path=path, standard="swmm", output="out.csv", unit_system="metric")
    first = read_table(tmp_path / "out.csv").frame.row(0, named=True)
    assert (first["RimElevation"], first["X"]) == ("320.843", "-80.4813264238621")


def test_a_reply_stays_under_the_cap(call, tmp_path):
    names = [f"a rather long column name, number {n}".replace(",", "") for n in range(3000)]
    (tmp_path / "wide.csv").write_text(",".join(["d", *names]) + "\n300" + ",x" * 3000)
    mapping = {"d": "Diameter"} | dict.fromkeys(names)
    reply = call("harmonize", path="wide.csv", standard="swmm", output="out.csv", mapping=mapping)
    assert len(reply["carried"]) + reply["omitted"]["carried"] == 3000


def test_the_command_draws_and_its_replay_loads_no_model(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "관거.csv").write_text(
        "관거번호,관경(mm),관재질\n007,450,[red]x\x1b[2J\n008,600,흄관\n", "utf-8"
    )
    assert not main(["harmonize", "관거.csv", "-o", "a.csv", "-m", "관재질=Roughness"])
    drawn = capsys.readouterr().out
    assert "mm → m" in drawn and "[red]x\\x1b" in drawn
    code = "import sys, anchormatch.main; anchormatch.main.main(sys.argv[1:]); "
    code += "sys.exit(bool({'onnxruntime', 'torch', 'chromadb'} & set(sys.modules)))"
    arguments = ["harmonize", "관거.csv", "-o", "b.csv", "--replay", "a.csv.mapping.json", "--json"]
    done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, check=True)
    assert json.loads(done.stdout)["changes"] == []
    assert (tmp_path / "b.csv").read_bytes() == (tmp_path / "a.csv").read_bytes()
    assert read_table(tmp_path / "b.csv").frame["Diameter"].to_list() == ["0.45", "0.6"]
