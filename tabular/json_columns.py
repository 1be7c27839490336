"""JSON a column at a time. Each series holds one JSON text a row, and null where the row has no value."""

import json
from collections.abc import Mapping

import polars as pl

from tabular.frames import plain_column

_OPENING = '{"v":'


def json_values(series: pl.Series) -> pl.Series:
    """Numbers and booleans as they are, and everything else as a string."""
    plain = plain_column(series)
    objects = plain.to_frame("v").select(pl.when(pl.first().is_not_null()).then(pl.struct(pl.first())))
    texts = objects.to_series().struct.json_encode().str.strip_prefix(_OPENING).str.strip_suffix("}")
    return texts.alias("").set(plain.is_null(), None)


def json_objects(members: Mapping[str, pl.Series]) -> pl.Series:
    """Objects without the members that are null. Null where all are. There is one member at least."""
    pairs = [json.dumps(key, ensure_ascii=False) + ":" + values for key, values in members.items()]
    frame = pl.DataFrame({str(at): pair for at, pair in enumerate(pairs)})
    joined = frame.select(pl.concat_str(pl.all(), separator=",", ignore_nulls=True)).to_series().alias("")
    return "{" + joined.set(joined == "", None) + "}"
