"""What a writer is given."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import polars as pl

from tabular.frames import columns_of
from tabular.source import CRS_SUFFIX, GEOMETRY, GEOMETRY_NAME
from tabular.typed_dates import DateKind

Batches = Iterator[pl.DataFrame]


class Target(NamedTuple):
    path: Path
    crs: str | None = None
    geometry: str = GEOMETRY_NAME  # the name for the batches' GEOMETRY column
    texts: frozenset[str] = frozenset()  # columns that stay text even where they look like numbers
    measures: frozenset[str] = frozenset()  # columns in which 1.0 is as good as 1, and quicker to write
    dates: Mapping[str, DateKind] = {}  # columns of ISO texts, to be dates where the format has such a type
    defuses: bool = True  # whether a CSV cell that a spreadsheet would evaluate gets an apostrophe
    note_apostrophes: Callable[[int], None] = lambda count: None
    note: Callable[[str], None] = lambda text: None

    def note_text_dates(self, column: str) -> None:
        self.note(
            f"{column} is written as text, as no date type of {self.path.suffix} holds all of its values. "
            "Look for bare years or months, and for times with and without an offset."
        )


def with_wkt(batch: pl.DataFrame, target: Target) -> dict[str, pl.Series]:
    """With geometry as WKT, and its CRS beside it."""
    columns = columns_of(batch)
    if GEOMETRY in columns:
        from tabular.geometry import as_wkt

        columns[target.geometry] = as_wkt(columns.pop(GEOMETRY))
        if target.crs:
            columns[target.geometry + CRS_SUFFIX] = pl.repeat(target.crs, batch.height, eager=True)
    return columns


def with_wkb(batch: pl.DataFrame, name: str) -> dict[str, pl.Series]:
    columns = columns_of(batch)
    if GEOMETRY in columns:
        from tabular.geometry import as_wkb, shapes_of

        geometry = columns.pop(GEOMETRY)
        columns[name] = geometry if geometry.dtype == pl.Binary else as_wkb(shapes_of(geometry))
    return columns
