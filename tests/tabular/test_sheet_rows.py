"""A written workbook reads back cell for cell, by another program than the one that wrote it."""

from datetime import date, datetime

import polars as pl
from python_calamine import CalamineWorkbook

from tabular.target import Target
from tabular.write_excel import write_excel


def test_every_kind_of_cell_reads_back(tmp_path):
    texts = ["<r>a & b</r>", " padded\n", "bell\x07 _x0041_x0042_", "=1+1", "관경"]
    frame = pl.DataFrame(
        {
            "a <&> b": texts,
            "number": [0.1 + 0.2, -1e-9, None, 1e20, 3.0],
            "mixed": ["12", "n/a", None, "-0.5", "x"],
            "flag": [True, False, None, True, True],
            "when": ["2024-02-29", "2024-02-29T13:45:10", "2024-01-01T00:00:00Z", None, "1850-01-01"],
            "nothing": [None] * len(texts),
        }
    )
    path = tmp_path / "out.xlsx"
    write_excel(iter([frame[:2], frame.clear(), frame[2:]]), Target(path, dates={"when": "datetime"}))

    header, *rows = (
        CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
    )
    assert dict(zip(header, map(list, zip(*rows, strict=True)), strict=True)) == {
        "a <&> b": texts,
        "number": [0.1 + 0.2, -1e-9, "", 1e20, 3],
        "mixed": [12, "n/a", "", -0.5, "x"],
        "flag": [True, False, "", True, True],
        "when": [
            date(2024, 2, 29),
            datetime(2024, 2, 29, 13, 45, 10),
            "2024-01-01T00:00:00Z",
            "",
            "1850-01-01",
        ],
        "nothing": [""] * len(texts),
    }
