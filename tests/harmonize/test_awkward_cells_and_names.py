"""Names that polars would take for patterns, and real numbers among texts."""

import csv
import json
import random

import polars as pl
import pytest
import xlsxwriter

from flood.network.layers import read_layer
from tabular.source import BATCH_ROWS

KINDS = {
    "identifier": (["a1", "b2"], ["a1", "b2"]),
    "number": ([1.5, "2,5"], ["1.5", "2.5"]),
    "integer": ([3, 4], ["3", "4"]),
    "boolean": (["yes", "no"], ["true", "false"]),
    "date": (["2024-07-01", "2024-07-02"], ["2024-07-01", "2024-07-02"]),
}
OUTPUTS = ["csv", "tsv", "xlsx", "parquet", "geojson", "gpkg"]


def save(path, columns):
    rows = list(zip(*columns.values(), strict=True))
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([list(columns), *rows])
    elif path.suffix == ".json":
        path.write_text(json.dumps([dict(zip(columns, row, strict=True)) for row in rows]))
    elif path.suffix == ".parquet":
        typed = {name: pl.Series(cells, strict=False) for name, cells in columns.items()}
        pl.DataFrame(typed).write_parquet(path)
    else:
        with xlsxwriter.Workbook(path) as book:
            sheet = book.add_worksheet()
            for at, row in enumerate([list(columns), *rows]):
                sheet.write_row(at, 0, row)
    return path.name


def standard_of(folder, types):
    attributes = [{"name": name, "type": kind} for name, kind in types.items()]
    standard = {"name": "own", "entities": [{"name": "Row", "attributes": attributes}]}
    (folder / "own.json").write_text(json.dumps(standard))
    return str(folder / "own.json")


def awkward_names(seed):
    rng = random.Random(seed)
    names = {"*", "^.*$", "^s.*$", "^[$", "literal"}
    while len(names) < 11:
        names.add("^" + "".join(rng.choices("sx.*+?|\\$^", k=rng.randint(0, 4))) + "$")
    return rng.sample(sorted(names), len(names))


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("given", ["csv", "xlsx", "json", "parquet"])
def test_any_name_is_only_a_name(run, tmp_path, given, output):
    names = awkward_names(given + output)
    mapping = dict(zip(names, KINDS, strict=False))
    columns = {name: KINDS[kind][0] for name, kind in mapping.items()}
    carried = {name: [f"c{at}", "d"] if at % 2 else [at + 0.5, 7.5] for at, name in enumerate(names[5:])}
    path = save(tmp_path / f"in.{given}", columns | carried)
    standard = standard_of(tmp_path, {kind: kind for kind in KINDS})
    result = run(None, mapping, path=path, standard=standard, output=f"out.{output}")
    assert {kind: result[kind] for kind in KINDS} == {kind: texts for kind, (_, texts) in KINDS.items()}
    expected = {name: list(map(str, cells)) for name, cells in carried.items()}
    assert {name: result[name] for name in carried} == expected
    layer = read_layer(tmp_path / path, None)
    assert {name: layer.texts(name) for name in carried} == expected


@pytest.mark.parametrize("output", OUTPUTS)
def test_attributes_and_merged_tables_may_have_such_names(run, tmp_path, output):
    (tmp_path / "in").mkdir()
    save(tmp_path / "in/a.csv", {"n": [1.5], "d": ["2024-07-01"], "^a$": ["x"], "*": ["y"]})
    save(tmp_path / "in/b.json", {"n": [2.5], "d": ["2024-07-02"], "^b$": [3], "*": [4]})
    standard = standard_of(tmp_path, {"^n+$": "number", "^d+$": "date"})
    verdicts = {"n": ("match", "^n+$", 1), "d": ("match", "^d+$", 1)}
    result = run(None, path="in", standard=standard, verdicts=verdicts, output=f"out.{output}")
    columns = [result[name] for name in ("^n+$", "^d+$", "^a$", "^b$", "*")]
    assert columns == [["1.5", "2.5"], ["2024-07-01", "2024-07-02"], ["x", None], [None, "3"], ["y", "4"]]


@pytest.mark.parametrize("given", ["xlsx", "json"])
@pytest.mark.parametrize(
    ("cells", "decimal", "numbers"),
    [
        ([1.234, "2,5"], ",", [1.234, 2.5]),
        ([1.234, "2,5"], None, [1.234, 2.5]),
        ([1.234, "1.234", "2,5", -12.345, 7], ",", [1.234, 1234, 2.5, -12.345, 7]),
        ([1.234, "1,500", 0.125], ",", [1.234, 1.5, 0.125]),
        ([1.234, "1,500"], ".", [1.234, 1500]),
        ([1.234, "n/a", 5.678], ",", [1.234, None, 5.678]),
    ],
)
def test_a_real_number_keeps_its_value_among_texts(run, tmp_path, given, cells, decimal, numbers):
    path = save(tmp_path / f"in.{given}", {"key": ["k"] * len(cells), " v ": cells, "other": cells})
    standard = standard_of(tmp_path, {"value": "number"})
    result = run(None, {"v": "value"}, path=path, standard=standard, decimal=decimal)
    assert result.numbers("value") == numbers
    assert result["other"] == list(map(str, cells))
    assert result.table.frame.columns == ["value", "key", "other"]


@pytest.mark.parametrize(
    ("code", "stored", "text", "unit", "numbers"),
    [
        ("0.0%", 0.12345, "2,5%", "percent", [12.345, 2.5]),
        ('0.0" m"', -1.234, "2,5 m", "m", [-1.234, 2.5]),
        ('0.0," kW"', 1234, "2,5 kW", "W", [1234, 2500]),
        ("[$€-407] 0.00", 1.234, "2,5 €", "EUR", [1.234, 2.5]),
        ('0\\.000" m"', 1234, "2,5 m", "m", [1234, 2.5]),
    ],
)
def test_so_it_does_with_a_unit_from_its_format(run, tmp_path, code, stored, text, unit, numbers):
    with xlsxwriter.Workbook(tmp_path / "in.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["v", stored, text], book.add_format({"num_format": code}))
    standard = tmp_path / "units.json"
    standard.write_text(json.dumps({"name": "u", "attributes": [{"name": "q", "unit": unit}]}))
    result = run(None, {"v": "q"}, path="in.xlsx", standard=str(standard), decimal=",")
    assert result.numbers("q") == pytest.approx(numbers)


def test_so_it_does_with_a_hemisphere_from_its_format(run, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "in.xlsx") as book:
        sides = book.add_format({"num_format": '0.0"° N";0.0"° S"'})
        book.add_worksheet().write_column(0, 0, ["lat", -33.861, 12.345], sides)
    result = run(None, {"lat": "Y"}, path="in.xlsx", entity="Junction", crs="EPSG:4326")
    assert result.numbers("Y") == [-33.861, 12.345]


def test_so_it_does_when_the_first_text_comes_late(run, tmp_path):
    path = save(tmp_path / "in.json", {"v": [1.234] * BATCH_ROWS + ["2,5", "1.234"]})
    standard = standard_of(tmp_path, {"value": "number"})
    result = run(None, {"v": "value"}, path=path, standard=standard, decimal=",")
    assert result.numbers("value") == [1.234] * BATCH_ROWS + [2.5, 1234]


@pytest.mark.parametrize(("fraction", "is_noted"), [("123456789", True), ("123456000", False)])
def test_lost_nanoseconds_are_noted(convert, tmp_path, fraction, is_noted):
    standard = standard_of(tmp_path, {"at": "datetime"})
    result = convert("at", [f"2024-07-01T12:30:00.{fraction}"], "at", standard=standard)
    assert any("nanoseconds" in note for note in result.report.notes) == is_noted
