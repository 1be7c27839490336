"""JSON a column at a time. Each series holds one JSON text a row, and null where the row has no value."""

import json
from collections.abc import Mapping

import polars as pl

from tabular.frames import plain_column, repeated

_OPENING = '{"v":'


def json_values(series: pl.Series) -> pl.Series:
    """Numbers and booleans as they are, and everything else as a string."""
    plain = plain_column(series)
    objects = plain.to_frame("v").select(pl.when(pl.first().is_not_null()).then(pl.struct(pl.first())))
    texts = objects.to_series().struct.json_encode().str.strip_prefix(_OPENING).str.strip_suffix("}")
    return texts.alias("").set(plain.is_null(), None)


def json_members(columns: Mapping[str, pl.Series], null: str | None = None) -> dict[str, pl.Series]:
    """`json_values` of each, with `null` for no value. Columns of one type are encoded in one call."""
    by_type: dict[pl.DataType, list[str]] = {}
    for name, series in columns.items():
        by_type.setdefault(series.dtype, []).append(name)
    members: dict[str, pl.Series] = {}
    for names in by_type.values():
        texts = json_values(pl.concat([columns[name].alias("") for name in names], rechunk=True))
        texts, height = texts.fill_null(null) if null else texts, texts.len() // len(names)
        members |= {name: texts.slice(at * height, height) for at, name in enumerate(names)}
    return {name: members[name] for name in columns}


def enclosed(before: str, texts: pl.Series, after: str = "") -> pl.Series:
    """As `before + texts + after`, without the query that polars runs for each `+` of a plain string."""
    texts = repeated(before, pl.String(), texts.len()) + texts
    return texts + repeated(after, pl.String(), texts.len()) if after else texts


def json_objects(members: Mapping[str, pl.Series]) -> pl.Series:
    """Objects without the members that are null. Null where all are. There is one member at least."""
    pairs = [enclosed(json.dumps(key, ensure_ascii=False) + ":", values) for key, values in members.items()]
    frame = pl.DataFrame({str(at): pair for at, pair in enumerate(pairs)})
    joined = frame.select(pl.concat_str(pl.all(), separator=",", ignore_nulls=True)).to_series().alias("")
    return "{" + joined.set(joined == "", None) + "}"
