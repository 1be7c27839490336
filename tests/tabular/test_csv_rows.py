import csv
import io

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabular.csv_rows import CsvRows, defused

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
    assert list(map(tuple, written)) == defused(pl.concat(frames)).fill_null("").rows()
