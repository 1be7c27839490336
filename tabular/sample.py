"""A table's column names and a few values of each, without reading all of a large file."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

from tabular.text import read_text


class Sample(NamedTuple):
    name: str
    columns: list[str]
    samples: list[list[str]]


def sample_table(path: Path, *, sheet: str | None = None, encoding: str | None = None) -> Sample:
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        text = read_text(path, encoding)
        separator = max(",;\t", key=text[:4096].count)
        columns, *rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    else:
        from tabular.read import read_table

        frame = read_table(path, sheet=sheet, encoding=encoding).frame
        columns, rows = frame.columns, [list(row) for row in frame.head(1000).rows()]
    values = [dict.fromkeys(r[i] for r in rows[:1000] if i < len(r) and r[i]) for i in range(len(columns))]
    return Sample(path.stem, columns, [list(distinct)[:20] for distinct in values])
