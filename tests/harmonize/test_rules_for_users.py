"""Rules through the tool, the command and the Python API, with the real matcher."""

import json
import shlex
import shutil

import pandas as pd
import polars as pl

import anchormatch
from anchormatch.main import main

STATIONS = {
    "name": "stations",
    "attributes": [{"name": "town", "type": "string"}, {"name": "location", "type": "geopoint"}],
}
PAIRS = 'town,lat_lon\nLille,"50.68644,3.085165"\n'


def test_a_rule_that_suggest_matches_proposes_can_be_given_to_harmonize(call, tmp_path):
    (tmp_path / "stations.json").write_text(json.dumps(STATIONS))
    (tmp_path / "in.csv").write_text(PAIRS)
    about = {"path": "in.csv", "standard": "stations.json"}
    (proposed,) = call("suggest_matches", **about)["proposed_rules"]
    reply = call("harmonize", **about, rules=proposed["rules"], dry_run=True)
    assert reply["preview"][0]["after"]["location"] == "[3.085165,50.68644]"


def test_the_command_prints_options_that_it_takes(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stations.json").write_text(json.dumps(STATIONS))
    (tmp_path / "in.csv").write_text(PAIRS)
    assert not main(["match", "in.csv", "-s", "stations.json"])
    (options,) = [line for line in capsys.readouterr().out.splitlines() if "--rule" in line]
    assert not main(["harmonize", "in.csv", "-s", "stations.json", "-o", "out.csv", *shlex.split(options)])
    assert pl.read_csv("out.csv")["location"].item() == "[3.085165,50.68644]"


def test_options_after_for_hold_for_that_file_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in").mkdir()
    for name in ("de.csv", "us.csv"):
        (tmp_path / "in" / name).write_text("id,len\np1,1.250\n")
    options = "in -e Conduit -m id=Name -m len=Length -u len=m --for de.csv --decimal , -u len=cm"
    assert not main(["harmonize", *options.split(), "-o", "out.csv"])
    assert pl.read_csv("out.csv")["Length"].to_list() == [12.5, 1.25]
    assert "0 columns carried along" in capsys.readouterr().out
    for option in ("--map id=", "--code a=b", "--encoding cp1252", "--header-rows 1", "--crs EPSG:5186"):
        assert main(["harmonize", *options.split(), *option.split(), "--dry-run"]) == 1
        assert f"{option.split()[0]} cannot hold for one file alone" in capsys.readouterr().err


def test_the_command_shapes_each_file_and_replays_in_another_folder(tmp_path, monkeypatch):
    for name in ("mine/in", "mine/lookups"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "mine")
    for name, text in {
        "in/a.csv": "id,profile\np1,7\np2,8\n",
        "in/b.csv": "p3,p4\n300,600\n",
        "lookups/sizes.csv": "key,size\n7,450\n8,900\n",
    }.items():
        (tmp_path / "mine" / name).write_text(text)
    options = """-e Conduit -m id=Name -m size=Diameter -m profile= -u size=mm --rule "Shape='CIRCULAR'"
        --for a.csv --join lookups/sizes.csv --on profile=key --where "size < 500"
        --for b.csv --unpivot p3..p4 --names-to id --values-to size"""
    assert not main(["harmonize", "in", "-o", "out.csv", *shlex.split(options)])
    rows = pl.read_csv("out.csv").select("Name", "Shape", "Diameter").rows()
    assert rows == [("p1", "CIRCULAR", 0.45), ("p3", "CIRCULAR", 0.3), ("p4", "CIRCULAR", 0.6)]
    monkeypatch.chdir(tmp_path)
    shutil.move("mine", "theirs")
    assert not main(["harmonize", "theirs/in", "-o", "again.csv", "--replay", "theirs/out.csv.mapping.json"])
    assert (tmp_path / "again.csv").read_bytes() == (tmp_path / "theirs/out.csv").read_bytes()


def test_a_frame_is_reshaped_and_its_result_replayed(tmp_path):
    (tmp_path / "shapes.csv").write_text("kind,shape\na,CIRC\n")
    wide = pd.DataFrame({"kind": ["a", "b"], 1: [300, 450], 2: [600, 900]}, index=[7, 8])
    first = anchormatch.harmonize(
        wide,
        entity="Conduit",
        unpivot={"columns": wide.columns[1:], "names_to": "id", "values_to": "size"},
        join=[{"path": tmp_path / "shapes.csv", "on": {"kind": "kind"}}],
        where="kind = 'a'",
        rules={"Name": "kind || id"},
        mapping={"size": "Diameter", "shape": "Shape", "kind": None, "id": None},
        units={"size": "mm"},
    )
    rows = list(first.frame[["Name", "Shape", "Diameter"]].itertuples(name=None))
    assert rows == [(0, "a1", "CIRCULAR", 0.3), (1, "a2", "CIRCULAR", 0.6)]
    assert anchormatch.harmonize(wide, replay=first).frame.equals(first.frame)


def test_a_real_table_of_half_hours_takes_two_calls(call, shared, tmp_path):
    path = shutil.copy(shared / "files/energy/ausgrid_wide.csv", tmp_path)
    about = {"path": path, "standard": "building-energy", "entity": "DeviceMeasurement"}
    (proposed,) = call("harmonize", **about, dry_run=True)["proposed_rules"]
    accepted = {name: proposed[name] for name in ("unpivot", "rules")}
    call("harmonize", **about, **accepted, mapping={"value": "numValue"}, timezone="+10:00", output="o.csv")
    written = pl.read_csv(tmp_path / "o.csv")
    assert written.height == 199 * 48
    assert written.select("dateObserved", "numValue").row(1) == ("2011-07-01T00:30:00+10:00", 0.578)
