"""In a folder, a file that differs from the others is named, and its cells are not lost."""

import polars as pl
import pytest

from harmonize.report import Applied
from server.tools.harmonize import _unusual_first

SURE = {"id": ("match", "Name", 0.99), "length (m)": ("match", "Length", 0.99)}


@pytest.fixture
def merged(run, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.csv").write_text("id,length (m),remark\nP1,52.5,new\nP2,40,old\n")
    (tmp_path / "in" / "b.csv").write_text("id,length (m),remark\nP3,long,new\nP4,,old\nP5,short,old\n")
    return lambda **options: run(path="in", verdicts=SURE, **options)


def test_exact_lists_the_cells_that_one_file_could_not_give(merged, tmp_path):
    merged(exact=True)
    assert pl.read_csv(tmp_path / "out.csv")["Length"].to_list() == [52.5, 40, None, None, None]
    listed = pl.read_csv(tmp_path / "out.csv.problems.csv").select("source", "row", "text")
    assert listed.rows() == [("b.csv", 1, "long"), ("b.csv", 3, "short")]


def test_otherwise_they_are_carried_along(merged, tmp_path):
    merged()
    assert pl.read_csv(tmp_path / "out.csv")["length (m)"].drop_nulls().to_list() == ["long", "short"]
    assert not (tmp_path / "out.csv.problems.csv").exists()


def test_a_reply_that_is_cut_keeps_the_files_that_differ():
    usual = {"column": "length", "attribute": "Length", "basis": "match", "unit": "m"}
    oddities = [{}, {}, {"unit": "ft"}, {}, {"failed": 1}]
    applied = [Applied(source=str(number), **usual | odd) for number, odd in enumerate(oddities)]
    assert [each.source for each in _unusual_first(applied)] == ["0", "2", "4", "1", "3"]
