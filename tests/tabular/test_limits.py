"""Each limit of docs/files.md, just within it and just past it."""

import json
import zipfile

import polars as pl
import pytest

from tabular.errors import InputError
from tabular.limits import MB
from tabular.read import read_table
from tabular.target import Target
from tabular.write import writer_for


def wide(count):
    return ",".join(f"c{n}" for n in range(count)) + "\n" + ",".join("1" * count)


def nested(depth):
    return '{"a":' * depth + "1" + "}" * depth


@pytest.mark.parametrize(
    ("name", "text_of", "limit"),
    [
        ("wide.csv", wide, 5_000),
        ("wide.jsonl", lambda count: json.dumps({f"c{n}": "x" for n in range(count)}), 5_000),
        ("name.csv", lambda length: "a" * length + ",b\n1,2\n", 1_000),
        ("name.jsonl", lambda length: json.dumps({"a" * length: 1}), 1_000),
        ("nested.jsonl", nested, 32),
        ("nested.json", lambda depth: f"[{nested(depth)}]", 32),
    ],
)
def test_a_limit_is_where_it_is_stated(tmp_path, name, text_of, limit):
    path = tmp_path / name
    path.write_text(text_of(limit))
    assert read_table(path).frame.height
    path.write_text(text_of(limit + 1))
    with pytest.raises(InputError, match="limit"):
        read_table(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_long_row_is_refused_and_never_cut_in_two(tmp_path, encoding):
    path = tmp_path / "row.csv"
    path.write_text("a,b\n1,2\n3," + "x" * (16 * MB - 1) + "\n", encoding)
    with pytest.raises(InputError, match="16 MB, the limit"):
        read_table(path)


def test_the_parts_of_a_workbook(tmp_path):
    path = tmp_path / "parts.xlsx"
    writer_for(path)(iter([pl.DataFrame({"a": ["x"], "b": [1]})]), Target(path))
    with zipfile.ZipFile(path, "a") as archive:
        for number in range(len(archive.namelist()), 10_000):
            archive.writestr(f"{number}.bin", "")
    assert read_table(path).frame.height == 1
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("last.bin", "")
    with pytest.raises(InputError, match="10,000 parts"):
        read_table(path)


def test_rows_in_a_wrapper_are_no_single_record(tmp_path):
    path = tmp_path / "service.json"
    path.write_text(json.dumps({"count": 20, "data": [{"id": n, "text": "x" * MB} for n in range(20)]}))
    assert read_table(path).frame.shape == (20, 2)


def test_no_nesting_of_lists_exhausts_the_stack(tmp_path):
    path = tmp_path / "lists.jsonl"
    for depth in range(900, 1_000):
        path.write_text('{"a":' + "[" * depth + "]" * depth + "}")
        try:
            assert read_table(path).frame.height == 1
        except InputError as error:
            assert "nested too deeply" in str(error)


@pytest.mark.parametrize(
    "last",
    [pl.DataFrame({"a": ["x"] * 1_048_575}), pl.DataFrame({"a": ["x" * 32_768]})],
    ids=["rows", "cell"],
)
def test_what_a_sheet_cannot_hold_is_refused_before_any_is_written(tmp_path, last):
    path = tmp_path / "out.xlsx"
    with pytest.raises(InputError, match=r"Write \.csv or \.parquet"):
        writer_for(path)(iter([pl.DataFrame({"a": ["x"]}), last]), Target(path))
    assert not path.exists()
