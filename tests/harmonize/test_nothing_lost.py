"""A guess destroys nothing, and a run that would mislead stops."""

import csv
import json
import os
import random
import re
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
        {"name": "imported", "type": "number", "unit": "kWh", "description": "Used.", "amount": "total"},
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
        ({"a": [at % 12 * 1.5 for at in range(96)]}, "energy", False),
        ({"a": [*TOTAL, 15232, 15233, 15234, 0.4, 1.2]}, "energy", False),  # a new meter
        ({"a": [*TOTAL, 15232, 15233, 15234, 0.4, 1.2]}, "reading", True),
        ({"a": AMOUNTS}, "reading", False),
        ({"a": [0, 1, 0]}, "reading", False),
        ({"a": [0, 1, 0]}, "imported", False),
        ({"a": TOTAL}, "imported", True),
        ({"a": AMOUNTS, "b": AMOUNTS[::-1]}, "reading", False),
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


@pytest.mark.parametrize(
    ("column", "values", "attribute", "is_applied"),
    [
        ("Usage", [1, 2, 4], "imported", False),
        ("Daily yield", TOTAL, "imported", False),
        ("Meter reading", [3], "energy", False),
        ("Energy YTD", [3], "energy", False),
        ("Usage", TOTAL, "imported", True),
        ("Hourly meter reading", TOTAL, "imported", True),
        ("Cumulative usage", [1, 2, 4], "imported", True),
    ],
)
def test_a_columns_name_tells_its_kind_of_amount(run, log, column, values, attribute, is_applied):
    text = readings({"a": values}).replace(",v", f",{column}")
    verdicts = matches(t="at", **{column: attribute})
    result = run(text, verdicts=verdicts, standard=log, units={column: "kWh"})
    assert (column not in result.held) == is_applied


def test_meters_that_are_read_once_make_no_series(run, log):
    text = "meter,t,v\nA,2024-01-02,900\nB,2024-01-03,20\nC,2024-01-09,400\nD,2024-01-20,7\n"
    options = {"verdicts": matches(t="at", v="imported"), "standard": log, "units": {"v": "kWh"}}
    assert not run(text, **options).held
    assert "fall in time" in run(re.sub("[A-D]", "A", text), **options).held["v"]


@pytest.mark.parametrize("order", [sorted, lambda rows: sorted(rows, reverse=True), list])
def test_the_order_of_a_large_files_rows_does_not_hide_a_total(run, log, monkeypatch, order):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 20_000)
    monkeypatch.setattr("harmonize.numbers.series.ROWS_JUDGED", 3_000)
    header, *rows = readings({"a": [min(max(at, 1_500), 2_500) for at in range(4_000)]}).splitlines(True)
    options = {"verdicts": matches(t="at", v="energy"), "standard": log, "units": {"v": "kWh"}}
    assert "running total" in run(header + "".join(order(rows)), **options).held["v"]


@pytest.mark.parametrize(
    ("day", "column", "cell", "is_applied"),
    [
        ("2024-01-15", "START TIME", "01:00", False),
        ("15/01/2024 00:00", "von", "1:00 PM", False),
        ("2024-01-15", "slot", "01:00-02:00", False),
        ("2024-01-15", "t", "1899-12-30 12:15:00", False),
        ("2024-01-15", "Hour", "7", False),
        ("2024-01-15", "Time", "1215", False),
        ("2024-01-15", "Hours", "7", True),
        ("2024-01-15", "Duration", "01:30", True),
        ("2024-01-15 01:00", "Time", "01:00", True),
    ],
)
def test_a_day_is_not_applied_without_its_time_of_day(run, log, day, column, cell, is_applied):
    text, options = f"id,d,{column}\na,{day},{cell}\n", {"standard": log}
    result = run(text, verdicts=matches(id="id", d="at"), **options)
    assert sorted(result.held) == ([] if is_applied else sorted(["d", column]))
    assert result[column] == [cell] and (is_applied or result["d"] == [day])
    assert run(text, {"d": "at"}, **options)["at"][0].startswith("2024-01-15")


def test_a_replay_stops_without_the_sizes_that_gave_an_attribute(run, monkeypatch):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 20_000)
    first = run("id,d (m)\na,2.0x1.5\n", {"id": "Name", "d (m)": "Diameter"})
    options = {"replay": first.report.mapping_file, "output": "later.csv"}
    plain = "id,d (m)\n" + "b,1.5\n" * 9_000
    with pytest.raises(OpenQuestions, match="Width would be lost"):
        run(plain, **options)
    assert run(plain, {"Width": None, "Barrels": None}, **options).report.rows == 9_000
    assert run(plain + "c,3.0x1.5\n", **options).numbers("Width")[-1] == 3


def test_a_replay_stops_without_the_geometry_that_gave_an_attribute(run):
    line = {"type": "LineString", "coordinates": [[127, 37], [127, 37.001]]}
    features = [{"type": "Feature", "properties": {"id": "a"}, "geometry": line}]
    layer = json.dumps({"type": "FeatureCollection", "features": features})
    first = run(layer, {"id": "Name"}, path="in.geojson", entity="Conduit")
    options = {"replay": first.report.mapping_file, "output": "later.csv"}
    with pytest.raises(OpenQuestions, match="Length would be lost, which the geometry gave"):
        run("id,l (m)\nb,40\n", **options)
    assert run("id,l (m)\nb,40\n", {"l (m)": "Length"}, **options).numbers("Length") == [40]
    assert run("id\nb\n", {"Length": None}, **options)["Name"] == ["b"]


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
