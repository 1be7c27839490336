"""Short tables take shorter ways through reading and converting, which must lead to the same result."""

import pytest

from tabular import delimited, frames

MAPPING = {"id": "Name", "shape": "Shape", "dia (mm)": "Diameter", "len (m)": "Length", "note": None}
HEADER = ";".join(MAPPING)
TABLES = {
    "commas.csv": ["P1;CIRC;300;1.234;1,5", " P2 ;Round;-99;12,5;", "NULL;odd;600x400;n/a;2,25", ";;;;"],
    "points.csv": [
        "Q1;BOX;450;1.234;4.11101E+18",
        "Å2;;abc;7.5;=A1",
        HEADER,
        "Q3;CIRC;300",
        "Source: a register",
    ],
    "totals.csv": ["1.0;CIRC;300;10;a", "2.0;CIRC;300;20;b", "3.0;CIRC;300;30;c", "Total;;;60;"],
}


@pytest.fixture
def merge(run, tmp_path):
    (tmp_path / "in").mkdir()
    for name, rows in TABLES.items():
        (tmp_path / "in" / name).write_text("\n".join([HEADER, *rows]), "utf-8")
    return lambda: run(path="in", mapping=MAPPING, entity="Conduit")


def test_each_of_like_files_is_read_by_its_own_evidence(merge):
    result = merge()
    assert result.numbers("Length") == [1234, 12.5, None, 1.234, 7.5, None, 10, 20, 30]
    assert result["Name"][-3:] == ["1", "2", "3"]
    assert ("points.csv", 2, "abc") in [(each.source, each.row, each.text) for each in result.report.problems]


def test_the_ways_for_long_tables_give_the_same(merge, tmp_path, monkeypatch):
    def outcome():
        return merge().report, {path.name: path.read_bytes() for path in tmp_path.glob("out*")}

    short = outcome()
    monkeypatch.setattr(frames, "FEW_CELLS", -1)
    monkeypatch.setattr(delimited, "SAMPLE_ROWS", 4)
    assert outcome() == short
    assert len(short[1]) == 3
