"""A whole table in memory, every cell as text."""

from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from tabular.formats import open_table
from tabular.frames import as_text
from tabular.limits import check_size
from tabular.source import GEOMETRY, ReadOptions, Source


class Contents(NamedTuple):
    frame: pl.DataFrame
    geometry: Any  # an array of shapely geometries, or None
    crs: str | None  # as pyproj.CRS takes it
    notes: list[str]  # what was skipped, joined or guessed


def read_table(
    path: Path, *, sheet: str | None = None, encoding: str | None = None, crs: str | None = None
) -> Contents:
    """`crs` holds only for a file that states none."""
    return contents_of(open_table(path, ReadOptions(sheet, encoding, crs)))


def contents_of(source: Source) -> Contents:
    batches, rows = [], 0
    for batch in source.batches():
        rows += batch.height
        check_size(source.name, rows, len(source.columns))
        batches.append(batch)
    columns = pl.concat(batches).to_dict()
    frame = pl.DataFrame({name: as_text(columns[name]) for name in source.columns})
    if not source.geometry:
        return Contents(frame, None, source.crs, source.notes)
    from tabular.geometry import shapes_of

    return Contents(frame, shapes_of(columns[GEOMETRY]), source.crs, source.notes)
