import csv
import io

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from tabular.csv_rows import CsvRows, defused
from tabular.read import read_table
from tabular.write import Target, writer_for

cells = st.none() | st.text("a1 =-+@", max_size=3) | st.text('a,"\t\r\n', max_size=1)
batches = st.lists(st.lists(st.tuples(cells, cells), min_size=1, max_size=3), min_size=1, max_size=3)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(batches, st.sampled_from(",\t"), st.sampled_from([1, 3, 1000]))
def test_every_cell_comes_back_whole_and_defused(batches, separator, window):
    frames = [pl.DataFrame(rows, {"a": pl.String, "b": pl.String}, orient="row") for rows in batches]
    file = io.BytesIO()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tabular.csv_rows.WINDOW_BYTES", window)
        rows = CsvRows(file, separator)
        for frame in frames:
            rows.write(frame)
    written = csv.reader(io.StringIO(file.getvalue().decode(), newline=""), delimiter=separator)
    safe, count = defused(pl.concat(frames))
    assert list(map(tuple, written)) == safe.fill_null("").rows()
    assert (
        rows.apostrophes == count == sum(cell[:1] == "'" for row in safe.fill_null("").rows() for cell in row)
    )


EVALUATED = [
    "=1+1", "@SUM(A1)", "+1-312-555-0100", " =1+1", "\n=cmd|x", "\r\n\t @a", " +A1", "-E1", "-1+e2", "-(5)",
    "--5", "+49/30/1234", "- item", "-2*3", "+1 - 2", "=\n1",
]  # fmt: skip
LEFT_ALONE = [
    "+44 20 7946 0000", "+1 (312) 555-0100", "+49 30 1234-567", "-5", " -5", "-1.5e-3", "-1,234.5", "-5%",
    "+7", "-", "--", "=", "\ttext", "\r\ntext", "a=b",
]  # fmt: skip


@pytest.mark.parametrize("text", EVALUATED + LEFT_ALONE)
def test_only_what_a_spreadsheet_would_evaluate_gets_an_apostrophe_and_reads_back(tmp_path, text):
    path = tmp_path / "a.csv"
    writer_for(path)(iter([pl.DataFrame({"id": ["1"], "note": [text]})]), Target(path))
    with path.open(newline="") as file:
        assert list(csv.reader(file))[1] == ["1", "'" * (text in EVALUATED) + text]
    assert read_table(path).frame["note"].to_list() == [text]


@pytest.mark.parametrize("text", ["1.10", "2.0", "007", "-0", "-1.50", "0.00001", "0.12345678901234567"])
def test_digits_that_excel_would_change_stay_text(tmp_path, text):
    path = tmp_path / "a.xlsx"
    frame = pl.DataFrame({"version": [text, "1.2"], "amount": ["-0.05", "12"]})
    writer_for(path)(iter([frame]), Target(path))
    rows = CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert rows[1:] == [[text, -0.05], ["1.2", 12]]
