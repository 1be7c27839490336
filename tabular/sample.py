"""A table's column names and a few values of each, without reading all of a large file."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from tabular.formats import open_table
from tabular.long_ids import rounding_notes
from tabular.source import SAMPLE_ROWS, ReadOptions, Source

VALUES = 20


class Sample(NamedTuple):
    name: str
    columns: list[str]
    samples: list[list[str]]  # distinct values, in the order met
    sheet: str = ""  # or layer
    notes: Sequence[str] = ()  # on how the file was read


def sample_table(path: Path, **reading: Any) -> Sample:
    """`reading` are fields of ReadOptions."""
    return sample_of(open_table(path, ReadOptions(**reading)._replace(sample=True)))


def sample_of(source: Source) -> Sample:
    columns: Iterable[Iterable[str]]
    if source.head is not None:
        columns = zip(*source.head, strict=True) if source.head else [() for _ in source.columns]
    else:
        from tabular.frames import as_text

        head = next(source.batches()).head(SAMPLE_ROWS)
        columns = [as_text(head.get_column(name)).drop_nulls().to_list() for name in source.columns]
    stripped = (filter(None, map(str.strip, dict.fromkeys(cells))) for cells in columns)
    samples = [list(islice(dict.fromkeys(cells), VALUES)) for cells in stripped]
    notes = list(source.notes)
    for column, texts in zip(source.columns, samples, strict=True):
        notes += rounding_notes(source, column, texts)
    name = unicodedata.normalize("NFC", Path(source.name).stem)
    return Sample(name, source.columns, samples, source.sheet, notes)
