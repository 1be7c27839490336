"""Polars frames from cells, and text from frames.

Polars reads a name such as `*` or `^a$` as a pattern, even in the methods of a Series that bears it. So a
user's name is only ever a key: work on a column as `column_of`, `columns_of` or `as_text` gives it, nameless.
"""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tabular.cells import FIRST_EXPONENT, FormattedFraction, cell_text
from tabular.source import CELLS, IS_NUMBER, LINE, NumberedRow

# A call that polars must plan takes as long as Python does over so many cells. A folder may make thousands.
FEW_CELLS = 256

_LARGEST_EXACT = 2**53
_TYPES_KEPT = 64
_ROWS_GATHERED = 2_000
_FRACTIONS = frozenset([float, Decimal, FormattedFraction])


def column_of(frame: pl.DataFrame, name: str) -> pl.Series:
    """The column of exactly this name, without the name."""
    return frame.get_column(name).alias("")


def columns_of(frame: pl.DataFrame) -> dict[str, pl.Series]:
    """`column_of` each name."""
    return {each.name: each.alias("") for each in frame.iter_columns()}


def repeated(value: object, dtype: pl.DataType | None, length: int) -> pl.Series:
    """As `pl.repeat`, which takes ten times as long for a few rows."""
    return pl.Series("", [value], dtype).new_from_index(0, length)


def nulls(dtype: pl.DataType, length: int) -> pl.Series:
    return _null(dtype).new_from_index(0, length)


@lru_cache(_TYPES_KEPT)
def _null(dtype: pl.DataType) -> pl.Series:
    return repeated(None, dtype, 1)


def are_few(cells: int, calls: int = 1) -> bool:
    """Whether Python is quicker over them than so many calls of polars."""
    return cells <= FEW_CELLS * calls


def is_among(series: pl.Series, values: Collection[Any]) -> pl.Series:
    """As `is_in`."""
    if are_few(series.len()):
        return pl.Series(
            "", [None if cell is None else cell in values for cell in series.to_list()], pl.Boolean
        )
    return series.is_in(values)


def text_columns(rows: Sequence[Sequence[str]], width: int) -> dict[str, pl.Series]:
    """Rows of one width as a column for each position. An empty cell is null."""
    cells = pl.Series("", [cell or None for cell in chain.from_iterable(zip(*rows, strict=True))], pl.String)
    return {str(at): cells.slice(at * len(rows), len(rows)) for at in range(width)}


def is_filled(series: pl.Series) -> NDArray[np.bool_]:
    """Where it is not null."""
    if series.null_count() in (0, series.len()):
        return np.full(series.len(), not series.null_count())
    if are_few(series.len()):
        return np.array([cell is not None for cell in series.to_list()])
    return series.is_not_null().to_numpy()


def cells_matching(columns: Sequence[pl.Series], pattern: str) -> pl.DataFrame:
    """The `text` of each cell that has the pattern, and its `column`, counted from 0.

    The columns are nameless, of text and of one length. All are searched in one call, however many.
    """
    cells = pl.concat(columns, rechunk=False) if columns else pl.Series(dtype=pl.String)
    places = cells.str.contains(pattern).arg_true()
    height = max(1, columns[0].len()) if columns else 1
    return pl.DataFrame({"column": places // height, "text": cells[places]})


def typed_columns(name: str, cells: Sequence[Any]) -> dict[str, pl.Series]:
    """`typed_series` by its name and, if that made text of real fractions, a column that says which."""
    series = typed_series(cells)
    if series.dtype != pl.String or _FRACTIONS.isdisjoint(map(type, cells)):
        return {name: series}
    return {name: series, IS_NUMBER + name: pl.Series([type(cell) in _FRACTIONS for cell in cells])}


def typed_series(cells: Sequence[Any]) -> pl.Series:
    """Typed where all cells agree, and text otherwise."""
    kinds = set(map(type, cells)) - {type(None)}
    if kinds == {int, float} or kinds == {float} or kinds == {int}:
        if all(type(cell) is not int or abs(cell) < _LARGEST_EXACT for cell in cells):
            numbers = pl.Series("", cells, pl.Float64, strict=False).fill_nan(None)
            whole = ((numbers == numbers.floor()) & (numbers.abs() < _LARGEST_EXACT)).all()
            return numbers.cast(pl.Int64) if whole else numbers
    elif kinds in ({bool}, {date}, {datetime}):
        return pl.Series("", cells)
    elif kinds == {date, datetime}:  # a sheet gives midnight as a date
        return pl.Series("", [datetime.combine(c, time()) if type(c) is date else c for c in cells])
    elif kinds <= {str}:
        return pl.Series("", cells, pl.String if kinds else pl.Null)
    return pl.Series("", [None if cell is None else cell_text(cell) for cell in cells], pl.String)


def as_text(series: pl.Series) -> pl.Series:
    """As `cell_text`, for a whole column, which loses its name. Midnight keeps its time among other hours."""
    series, dtype = series.alias(""), series.dtype
    if dtype == pl.String:
        return series
    if dtype == pl.Float64 and (abs(series.to_numpy()) >= FIRST_EXPONENT).any():
        return pl.Series("", [cell_text(cell) or None for cell in series], pl.String)
    if dtype.is_float():
        return series.fill_nan(None).cast(pl.String).str.strip_suffix(".0")
    if isinstance(dtype, pl.Datetime):
        text = series.dt.to_string("%Y-%m-%dT%H:%M:%S%.f" + ("%:z" if dtype.time_zone else ""))
        return text.str.strip_suffix("T00:00:00") if text.str.ends_with("T00:00:00").all() else text
    if dtype == pl.Binary:
        return series.bin.encode("hex")
    if dtype == pl.Duration:
        return series.dt.to_string("iso")
    if dtype.is_nested():
        texts = [None if cell is None else json_text(cell) for cell in series.to_list()]
        return pl.Series("", texts, pl.String)
    return series.cast(pl.String)


def as_full_text(series: pl.Series) -> pl.Series:
    """As `as_text`, but a date-time keeps its time even where all are midnight."""
    if isinstance(series.dtype, pl.Datetime) and not series.dtype.time_zone:
        return series.alias("").dt.to_string("%Y-%m-%dT%H:%M:%S%.f")
    return as_text(series)


def trimmed(texts: pl.Series) -> pl.Series:
    """Without the spaces around them, and with composed accents."""
    texts = texts.str.strip_chars()
    is_ascii = not are_few(texts.len()) and texts.str.len_bytes().sum() == texts.str.len_chars().sum()
    return texts if is_ascii else texts.str.normalize("NFC")


def plain_column(series: pl.Series) -> pl.Series:
    """Numbers and booleans as they are, and everything else as text."""
    dtype = series.dtype
    if dtype == pl.Float64:
        return series.set(~series.is_finite().fill_null(True), None)
    return series if dtype.is_signed_integer() or dtype == pl.Boolean else as_full_text(series)


def each_distinct(series: pl.Series, change: Callable[[Any], Any], dtype: pl.DataType) -> pl.Series:
    """What `change` makes of each value. It is called once for each that differs, and never for null."""
    distinct = series.drop_nulls().unique()
    if distinct.is_empty():
        return pl.Series(dtype=dtype).clear(series.len())
    changed = pl.Series(list(map(change, distinct)), dtype=dtype)
    return changed.gather(series.replace_strict(distinct, pl.int_range(distinct.len(), eager=True)))


def numbered_rows(frame: pl.DataFrame) -> list[NumberedRow]:
    """The rows of a sheet's or a CSV file's frame as text, each after its number."""
    if not frame.height:
        return []
    columns = (as_text(each).to_list() for each in frame.iter_columns() if each.name not in (LINE, CELLS))
    rows = (tuple(cell or "" for cell in row) for row in zip(*columns, strict=True))
    return list(zip(frame[LINE], rows, strict=True))


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=cell_text)


def common_schema(schemas: Iterable[pl.Schema]) -> dict[str, pl.DataType]:
    """Every column, in order of appearance, with a type that loses nothing of any."""
    found: dict[str, set[pl.DataType]] = {}
    for schema in schemas:
        for name, dtype in schema.items():
            found.setdefault(name, set()).update(() if dtype == pl.Null else (dtype,))
    return {name: _common_type(dtypes) for name, dtypes in found.items()}


def _common_type(dtypes: set[pl.DataType]) -> pl.DataType:
    if len(dtypes) == 1:
        return next(iter(dtypes))
    if dtypes and all(dtype.is_signed_integer() for dtype in dtypes):
        return pl.Int64()
    return pl.String()


def conformed(frame: pl.DataFrame, schema: dict[str, pl.DataType]) -> pl.DataFrame:
    if frame.columns == list(schema) and frame.dtypes == list(schema.values()):
        return frame
    present = columns_of(frame)
    columns = {}
    for name, dtype in schema.items():
        if name not in present:
            columns[name] = nulls(dtype, frame.height)
        else:
            columns[name] = as_text(present[name]) if dtype == pl.String else present[name].cast(dtype)
    return pl.DataFrame(columns)


def gathered(batches: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """Batches of one schema, with short ones joined, since each costs a writer about the same."""
    waiting: list[pl.DataFrame] = []
    rows = 0
    for batch in batches:
        waiting.append(batch)
        rows += batch.height
        if rows >= _ROWS_GATHERED:
            yield pl.concat(waiting, rechunk=len(waiting) > 1)
            waiting, rows = [], 0
    if waiting:
        yield pl.concat(waiting, rechunk=len(waiting) > 1)


def stacked(frames: Sequence[pl.DataFrame]) -> pl.DataFrame:
    """Chunks of one table. Whole numbers in one chunk and fractions in another make a column of floats."""
    schemas = [frame.schema for frame in frames]
    schema = common_schema(schemas)
    for name in schema:
        if {each.get(name, pl.Null()) for each in schemas} - {pl.Null()} == {pl.Int64(), pl.Float64()}:
            schema[name] = pl.Float64()
    marked = [_with_floats_marked(frame, schema) for frame in frames]
    schema |= {name: pl.Boolean() for frame in marked for name in frame.columns if name not in schema}
    return pl.concat([conformed(frame, schema) for frame in marked])


def _with_floats_marked(chunk: pl.DataFrame, schema: dict[str, pl.DataType]) -> pl.DataFrame:
    """As `typed_columns` marks them, for floats that other chunks turn into text."""
    turning = [name for name, own in chunk.schema.items() if own == pl.Float64 and schema[name] == pl.String]
    return chunk.hstack([column_of(chunk, name).is_not_null().alias(IS_NUMBER + name) for name in turning])
