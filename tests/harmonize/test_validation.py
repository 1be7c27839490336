"""Our counts of valid rows, against what `jsonschema` and `frictionless` say of the files that we write."""

import csv
import io
import json
import random

import frictionless
import jsonschema
import polars as pl
import pytest

from harmonize.validation.repeats import Repeats
from tabular.errors import InputError

ROWS = 400
# Each property with cells for it, the valid ones first.
PROPERTIES = {
    "code": ({"type": "string", "pattern": "^[A-Z]\\d", "maxLength": 3}, ["A1", "B22", "a1", "C333", ""]),
    "word": ({"type": "string", "pattern": "^(?!no)", "minLength": 2}, ["yes", "가나", "nope", "가"]),
    "mail": ({"type": "string", "format": "email"}, ["a@b.example", "", "nobody"]),
    "link": (
        {"type": "string", "format": "uri"},
        ["https://a.example/b?c#d", "urn:x:1", "a.example", "x:a b"],
    ),
    "host": ({"type": "string", "format": "ipv4"}, ["10.0.0.1", "", "10.0.0.256"]),
    "grade": ({"type": "integer", "enum": [1, 2, 5]}, ["1", "5.0", "3"]),
    "tier": ({"enum": [10, 20]}, ["10", "20", "30"]),
    "depth": ({"type": "number", "exclusiveMinimum": 0}, ["0.5", "7", "0", "-2"]),
    "share": ({"type": "number", "maximum": 5, "multipleOf": 0.5}, ["2.5", "-1", "5.5", "0.7"]),
    "seen": (
        {"type": "string", "format": "date-time"},
        ["2024-01-02T03:04:05Z", "", "2024-01-02 03:04", "2024-01-02"],
    ),
    "built": ({"type": "string", "format": "date"}, ["2024-01-02", "", "1998"]),
    "note": ({"type": ["string", "null"]}, ['a "b"\\', ""]),
    "key": ({"type": "string", "anyOf": [{"pattern": "^k"}, {"format": "uri"}]}, ["k1", "urn:a:b", "other"]),
    "sizes": (
        {"type": "array", "maxItems": 2, "uniqueItems": True, "items": {"type": "integer", "minimum": 0}},
        ["4", "[1, 2]", "[1,1]", "[1,2,3]", "[-1]", "four"],
    ),
}
SITE = {
    "type": "object",
    "required": ["city"],
    "properties": {"city": {"type": "string"}, "zip": {"type": "string"}},
}
FIELDS = {
    "id": ({"type": "integer"}, [*map(str, range(5000)), ""]),
    "code": ({"constraints": {"required": True, "pattern": "[A-Z]\\d"}}, ["A1", "B2", "A12", "NA"]),
    "mail": ({"format": "email"}, ["a@b.example", "NA", "a@b", "a b@c.example"]),
    "link": ({"format": "uri"}, ["https://a.example/é", "", "a.example"]),
    "open": (
        {"type": "boolean", "trueValues": ["ouvert"], "falseValues": ["fermé"]},
        ["ouvert", "no", "fermé"],
    ),
    "grade": ({"type": "integer", "constraints": {"enum": [1, 2]}}, ["1", "2", "3"]),
    "depth": ({"type": "number", "constraints": {"minimum": 0}}, ["0", "2.5", "-2"]),
    "built": (
        {"type": "date", "format": "%d/%m/%Y", "constraints": {"minimum": "02/01/2020"}},
        ["2020-01-02", "2024-12-31", "2020-01-01", "1998"],
    ),
    "seen": ({"type": "datetime"}, ["2024-01-02 03:04", "", "2024-01-02"]),
    "place": ({"type": "geopoint"}, ["[-87.6,41.8]", "[2,48]", "[2,98]"]),
}


def drawn(cells_by_column, seed):
    """A table in which a few cells of each column are from its whole list."""
    draw, text = random.Random(seed), io.StringIO()
    writer = csv.writer(text)
    writer.writerow(cells_by_column)
    for _ in range(ROWS):
        pools = (
            cells if len(cells) > ROWS or draw.random() < 0.12 else cells[:2]
            for cells in cells_by_column.values()
        )
        writer.writerow(map(draw.choice, pools))
    return text.getvalue()


def rows_set_aside(result):
    with open(result.report.invalid_file, encoding="utf-8", newline="") as file:  # noqa: PTH123
        return {int(row["invalid_row"]) for row in csv.DictReader(file)}


@pytest.mark.parametrize("seed", range(2))
def test_jsonschema_finds_the_same_rows(run, tmp_path, seed):
    properties = {name: schema for name, (schema, _) in PROPERTIES.items()} | {"site": SITE}
    schema = {"title": "Thing", "required": ["code", "note"], "properties": properties}
    (tmp_path / "s.json").write_text(json.dumps(schema))
    cells = {name: cells for name, (_, cells) in PROPERTIES.items()}
    cells |= {"site.city": ["Bern", "Oslo", ""], "site.zip": ["007", ""]}
    options = {"standard": str(tmp_path / "s.json"), "output": "out.jsonl"}
    report = run(drawn(cells, seed), {name: name for name in cells}, **options).report

    judge = jsonschema.Draft202012Validator(schema, format_checker=jsonschema.FormatChecker())
    records = map(json.loads, (tmp_path / "out.jsonl").read_text("utf-8").splitlines())
    invalid = {row for row, record in enumerate(records, 1) if not judge.is_valid(record)}
    assert (report.valid_rows, report.invalid_rows) == (ROWS - len(invalid), len(invalid))
    assert {each.attribute for each in report.violations} >= PROPERTIES.keys() - {"note"}
    split = run(None, {name: name for name in cells}, split_invalid=True, **options)
    assert rows_set_aside(split) == invalid and split.table.frame.height == report.valid_rows > 100


@pytest.mark.parametrize("seed", range(2))
def test_frictionless_finds_the_same_rows(run, tmp_path, seed):
    fields = [{"name": name, "type": "string"} | field for name, (field, _) in FIELDS.items()]
    schema = {"fields": [*fields, {"name": "spare"}], "primaryKey": "id", "missingValues": ["NA"]}
    (tmp_path / "s.json").write_text(json.dumps(schema))
    cells = {name: cells for name, (_, cells) in reversed(FIELDS.items())} | {"other": ["x", "y"]}
    options = {"standard": str(tmp_path / "s.json"), "exact": True}
    report = run(drawn(cells, seed), {name: name for name in FIELDS}, **options).report

    resource = frictionless.Resource("out.csv", basepath=str(tmp_path), schema=frictionless.Schema(schema))
    errors = resource.validate(limit_errors=10 * ROWS).tasks[0].errors
    invalid = {error.row_number - 1 for error in errors}
    assert (report.valid_rows, report.invalid_rows) == (ROWS - len(invalid), len(invalid)), report.violations
    assert {each.attribute for each in report.violations} >= FIELDS.keys() - {"open"}
    assert (
        rows_set_aside(run(None, {name: name for name in FIELDS}, split_invalid=True, **options)) == invalid
    )


def test_repeats_are_found_across_batches():
    draw, repeats, seen = random.Random(0), Repeats(), set()
    for size in [0, 1, 50, 3, 400, 0, 400, 7, 900]:
        keys = [(draw.randrange(40), str(draw.randrange(40))) for _ in range(size)]
        expected = [key in seen or bool(seen.add(key)) for key in keys]
        frame = pl.DataFrame(keys, {"a": pl.Int64, "b": pl.String}, orient="row")
        assert repeats.among(frame.get_columns()).to_list() == expected


PUMPS = """CREATE TABLE pump (
    tag varchar(4) PRIMARY KEY, duty text CHECK (duty IN ('main', 'spare')),
    head real CHECK (head > 0), site text
);"""
TABLE = "Tag,Duty,Head,Remark\nP1,main,4,a\nP2,zzz,0,b\nP1,spare,3,c\n"
MAPPING = {"Tag": "tag", "Duty": "duty", "Head": "head"}


@pytest.fixture
def pumps(tmp_path):
    (tmp_path / "pumps.sql").write_text(PUMPS)
    return {"standard": str(tmp_path / "pumps.sql")}


def test_invalid_rows_are_written_and_explained(run, pumps):
    result = run(TABLE, MAPPING, **pumps)
    assert result["tag"] == ["P1", "P2", "P1"] and result.report.invalid_file is None
    found = [(each.attribute, each.reason, each.row, each.text) for each in result.report.violations]
    assert found == [("head", "is not above 0", 2, "0"), ("tag", "repeats an earlier row's", 3, "P1")]


def test_a_required_attribute_that_nothing_fills_is_named(run, pumps):
    report = run(TABLE, {"Duty": "duty", "Head": "head"}, dry_run=True, exact=True, **pumps).report
    assert (report.missing_required, report.valid_rows, report.invalid_rows) == (["tag"], 0, 3)


def test_strict_writes_nothing(run, pumps, tmp_path):
    with pytest.raises(InputError, match=r"2 of 3 rows(.|\n)*head is not above 0"):
        run(TABLE, MAPPING, strict=True, split_invalid=True, **pumps)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "pumps.sql"]


def test_exact_keeps_the_text_of_what_it_empties(run, pumps):
    result = run(TABLE, MAPPING, exact=True, **pumps)
    assert result.table.frame.columns == ["tag", "duty", "head", "site"]
    assert (result.report.carried, result.report.left_out) == ([], ["Remark"])
    assert [(each.text, each.reason) for each in result.report.problems] == [("zzz", "an unknown code")]


def test_a_replay_keeps_the_shape_unless_told_otherwise(run, pumps, tmp_path):
    first = run(TABLE, MAPPING, exact=True, split_invalid=True, where="\"Remark\" <> 'b'", **pumps)
    assert rows_set_aside(first) == {3}
    replay = {"replay": first.report.mapping_file, "standard": None, "output": "next.csv"}
    again = run(None, **replay)
    assert again.table.frame.equals(first.table.frame) and not again.report.changes
    assert run(None, split_invalid=False, **replay)["tag"] == ["P1", "P1"]
    assert not (tmp_path / "next.csv.invalid.csv").exists()


def test_a_schema_that_allows_nothing_else_needs_exact(run, tmp_path):
    (tmp_path / "s.json").write_text('{"additionalProperties": false, "properties": {"tag": {}}}')
    options = {"standard": str(tmp_path / "s.json"), "output": "out.jsonl"}
    assert "`exact`" in run(TABLE, {"Tag": "tag"}, **options).report.violations[0].reason
    assert run(TABLE, {"Tag": "tag"}, exact=True, **options).report.valid_rows == 3


@pytest.mark.parametrize(("pattern", "cause"), [("(", "is faulty"), ("^(?=a)(a|aa)+$", "takes over")])
def test_a_pattern_that_cannot_be_run_is_named(run, tmp_path, pattern, cause):
    (tmp_path / "s.json").write_text(json.dumps({"properties": {"tag": {"pattern": pattern}}}))
    with pytest.raises(InputError, match=f"pattern of tag {cause}"):
        run(f"Tag,n\n{'a' * 60}b,1\n", {"Tag": "tag"}, standard=str(tmp_path / "s.json"))
