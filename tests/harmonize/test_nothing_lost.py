"""A guess destroys nothing, and a run that would mislead stops."""

import csv
import json
import os
import random
from datetime import datetime, timedelta

import pytest

from harmonize.request import Request
from harmonize.run import harmonize
from tabular.errors import InputError, OpenQuestions
from tabular.roots import Roots

LOG = {
    "name": "log",
    "attributes": [
        {"name": "id", "type": "identifier"},
        {"name": "surname", "type": "string"},
        {"name": "at", "type": "datetime"},
        {"name": "energy", "type": "number", "unit": "kWh", "description": "Energy used in the interval."},
        {"name": "reading", "type": "number", "unit": "kWh", "description": "The meter's running total."},
        {"name": "passed", "type": "number", "unit": "kWh", "description": "Consumed, by the meter."},
        {"name": "level", "type": "number", "unit": "m", "description": "Mean level in the interval."},
    ],
}


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log.json").write_text(json.dumps(LOG))
    return str(tmp_path / "log.json")


def matches(**attributes):
    return {column: ("match", attribute, 0.99) for column, attribute in attributes.items()}


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("is_reversed", [False, True])
def test_a_column_that_mostly_fails_is_carried_whichever_rows_come_first(run, monkeypatch, is_reversed):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 20_000)
    cells = (["300"] * 3_000 + ["see plan 7"] * 3_001)[:: -1 if is_reversed else 1]
    text = "id,d (mm)\n" + "".join(f"p,{cell}\n" for cell in cells)
    result = run(text, {"id": "Name", "d (mm)": "Diameter"})
    assert result["d (mm)"] == cells and "Diameter" not in result.table.frame.columns
    assert "3,001 of its 6,001 values" in result.held["d (mm)"] and "see plan 7" in result.held["d (mm)"]
    assert result.report.problems_file is None


def test_every_emptied_cell_is_in_an_output(run, tmp_path):
    chance = random.Random(2)
    pools = {
        "n": ["a", "b", "NULL", "#N/A"],
        "d": ["300", "450", "600", "300", "-9999", "N/A", "big", "0"],
        "m": ["PVC", "PVC", "ZZZ", "n/a"],
    }
    rows = [{name: chance.choice(pool) for name, pool in pools.items()} for _ in range(60)]
    mapping = {"n": "Name", "d": "Diameter", "m": "Roughness"}
    result = run("n,d,m\n" + "".join(",".join(row.values()) + "\n" for row in rows), mapping)
    listed = rows_of(tmp_path / result.report.problems_file)
    found = {(int(each["row"]), each["column"]): each["text"] for each in listed}
    found |= {(row, "m"): text for row, text in enumerate(result["Roughness_original"], 1)}
    emptied = [
        (row, column)
        for column, name in mapping.items()
        for row, cell in enumerate(result[name], 1)
        if not cell
    ]
    assert len(emptied) > 60 and all(found[row, column] == rows[row - 1][column] for row, column in emptied)
    assert result.report.problem_count == sum(row["d"] == "big" for row in rows)


def test_null_and_nan_are_names(convert, log):
    names = ["Null", "Nan", "NULL", "nan"]
    assert convert("n", [*names, "#N/A", "\\N"], "surname", standard=log)["surname"] == [*names, None, None]
    assert convert("n", names, "id", standard=log)["id"] == ["Null", "Nan", None, None]


@pytest.mark.parametrize("dry_run", [False, True])
@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        ({}, "'d' was not applied as Diameter"),
        ({"note": "Length"}, "cannot be converted"),
        ({"e": "Name"}, "'e'"),
    ],
)
def test_a_run_that_applies_nothing_fails(run, tmp_path, mapping, cause, dry_run):
    options = {"verdicts": {"d": ("review", "Diameter", 0.5)}, "entity": "Conduit", "dry_run": dry_run}
    with pytest.raises(OpenQuestions, match=cause):
        run("d,note,e\n300,long,\n", mapping, unit_system="metric", **options)
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


@pytest.mark.parametrize(
    ("later", "way_out", "filled"),
    [
        ("id,size\nb,450\n", {"size": "Diameter"}, ["Name", "Diameter"]),
        ("id,size\nb,450\n", {"d": None}, ["Name"]),
        ("id,d\nb,large\n", {"d": None}, ["Name"]),
    ],
)
def test_a_replay_that_would_lose_an_attribute_stops(run, tmp_path, later, way_out, filled):
    saved = run("id,d\na,300\n", {"id": "Name", "d": "Diameter"}).report.mapping_file
    with pytest.raises(OpenQuestions, match="Diameter would be lost"):
        run(later, replay=saved, output="later.csv")
    with pytest.raises(OpenQuestions, match="Diameter would be lost"):
        run("id,d\nb,large\n", {"d": "Diameter"}, replay=saved, output="later.csv")
    assert not (tmp_path / "later.csv").exists()
    report = run(later, way_out, replay=saved, output="later.csv").report
    again = run(later, replay=report.mapping_file, output="again.csv").report
    assert [item.attribute for item in report.applied] == [item.attribute for item in again.applied] == filled


def test_apostrophes_are_counted_and_can_be_left_out(run, tmp_path):
    text = "id,phone\na,+1-312-555-0100\nb,+44 20 7946 0000\n=c,-5\n"
    report = run(text, {"id": "Name"}, entity="Conduit").report
    assert report.apostrophes == 2 == (tmp_path / "out.csv").read_text().count("'")
    assert any("database" in note and "`apostrophes`" in note for note in report.notes)
    for options in ({"apostrophes": False}, {"output": "out.parquet"}):
        report = run(text, {"id": "Name"}, entity="Conduit", **options).report
        assert (report.apostrophes, report.notes) == (0, [])
    assert "'" not in (tmp_path / "out.csv").read_text()


def readings(meters):
    """Rows in any order, of each meter's values half an hour apart."""
    rows = [
        f"{meter},{datetime(2024, 1, 15) + timedelta(minutes=30 * at)},{value}\n"
        for meter, values in meters.items()
        for at, value in enumerate(values)
    ]
    random.Random(0).shuffle(rows)
    return "meter,t,v\n" + "".join(rows)


TOTAL = [15230.42, 15230.8, 15231.31]
AMOUNTS = [0.4, 0.7, 0.3, 0.5, 0.2, 0.9, 0.6]


@pytest.mark.parametrize(
    ("meters", "attribute", "is_applied"),
    [
        ({"a": TOTAL}, "energy", False),
        ({"a": TOTAL, "b": [801.0, 801.5, 802.25]}, "energy", False),
        ({"a": [at % 48 * 1.5 for at in range(96)]}, "energy", False),  # it starts again each day
        ({"a": AMOUNTS}, "reading", False),
        ({"a": TOTAL}, "reading", True),
        ({"a": TOTAL}, "passed", True),
        ({"a": AMOUNTS}, "passed", True),
        ({"a": TOTAL, "b": [801.0, 801.5, 802.25]}, "reading", True),
        ({"a": AMOUNTS, "b": AMOUNTS[::-1]}, "energy", True),
        ({"a": [1.5, 2.5, 3.5]}, "energy", True),
        ({"a": [120.01, 120.02, 120.04]}, "level", True),
    ],
)
def test_a_running_total_is_no_intervals_amount(run, log, meters, attribute, is_applied):
    options = {"standard": log, "units": {"v": "m" if attribute == "level" else "kWh"}}
    guessed = run(readings(meters), verdicts=matches(t="at", v=attribute), **options)
    assert (attribute in guessed.table.frame.columns) == is_applied
    assert is_applied or "running total" in guessed.held["v"]
    assert attribute in run(readings(meters), {"t": "at", "v": attribute}, **options).table.frame.columns


def test_a_column_without_known_codes_is_not_that_attribute(run):
    text, verdicts = "id,shape\na,Polyline\nb,Polyline\n", matches(id="Name", shape="Shape")
    result = run(text, verdicts=verdicts)
    assert result["shape"] == ["Polyline"] * 2 and "'Polyline'" in result.held["shape"]
    assert (
        run(text, verdicts=verdicts, codes={"shape": {"Polyline": "CIRCULAR"}})["Shape"] == ["CIRCULAR"] * 2
    )


def test_a_rim_lies_above_its_invert(run):
    text = "id,a (m),b (ft)\nm1,10,39\nm2,11,43\nm3,14,44\n"

    def held(rim, invert, mapping=None):
        verdicts = matches(id="Name", **{rim: "RimElevation", invert: "InvertElevation"})
        return sorted(run(text, mapping, verdicts=verdicts, entity="Junction").held)

    assert held("b (ft)", "a (m)") == []
    assert held("a (m)", "b (ft)") == ["a (m)", "b (ft)"]
    assert held("a (m)", "b (ft)", {"a (m)": "RimElevation"}) == ["b (ft)"]


def truncate(path):
    os.truncate(path, 60_001)


def rewrite_with_the_same_size_and_date(path):
    before = path.stat()
    path.write_text(path.read_text().replace("300", "450"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("change", [truncate, rewrite_with_the_same_size_and_date, os.remove])
def test_an_input_that_changes_stops_the_run(tmp_path, standards, monkeypatch, change):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 20_000)
    (tmp_path / "in.csv").write_text("id,d\n" + "pipe,300\n" * 20_000)
    pending = [change]

    def progress(*_):
        if pending:
            pending.pop()(tmp_path / "in.csv")

    request = Request("in.csv", "swmm", "out.csv", mapping={"id": "Name", "d": "Diameter"})
    with pytest.raises(InputError, match=r"in\.csv changed while"):
        harmonize(request, Roots([tmp_path]), standards, pytest.fail, progress)
    assert {path.name for path in tmp_path.iterdir()} <= {"in.csv"}
