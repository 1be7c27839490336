"""A pandas frame. It travels as plain columns (see tabular/plain_columns.py), so pyarrow is not needed.

Neither is polars, whose threads would make a later fork of the user's process hang.
"""

import json
import pickle
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd

from anchormatch.api.connection import Connection
from anchormatch.api.frames import Frame

PlainColumn = tuple[Any, Any, str | None]  # values, missing, zone
_PLAIN_CELLS = {str, bool, int, float, Decimal, type(None)}


class PandasFrame(Frame):
    form = "columns"

    def __init__(self, frame: Any) -> None:
        """A named level of the index is data, as after `set_index`, and so becomes a column."""
        moved, kept = [], []
        for level in _levels(frame.index):
            if level.name is None or _is_repeated(pd.Series(level), frame):
                kept.append(level)
            else:
                moved.append(pd.Series(level))
        super().__init__([*(level.name for level in moved), *frame.columns])
        self._columns = [*moved, *(series for _, series in frame.items())]
        self._index = pd.MultiIndex.from_arrays(kept) if len(kept) > 1 else next(iter(kept), None)

    def _write(self, server: Connection, path: Path) -> None:
        columns = dict(zip(self.names, map(_plain, self._columns), strict=True))
        plain = path.parent / "given.pickle"
        plain.write_bytes(pickle.dumps(columns, pickle.HIGHEST_PROTOCOL))
        server.call("store_columns", path=plain, output=path)

    def forget_index(self) -> None:
        self._index = None

    def converted(self, exported: Path, unchanged: Mapping[str, str]) -> Any:
        own = dict(zip(self.names, self._columns, strict=True))
        frame = pd.DataFrame(
            {
                name: own[unchanged[name]].reset_index(drop=True) if name in unchanged else _series(column)
                for name, column in pickle.loads(exported.read_bytes()).items()
            }
        )
        if self._index is not None and len(self._index) == len(frame):
            frame.index = self._index
        return frame


def _levels(index: Any) -> list[Any]:
    """By position. pandas would take the number 0 for the level that is named 0."""
    unnamed = index.set_names([None] * index.nlevels)
    return [unnamed.get_level_values(at).set_names([name]) for at, name in enumerate(index.names)]


def _is_repeated(level: Any, frame: Any) -> bool:
    """Whether a column holds this level of the index too, as after `set_index(drop=False)`."""
    same_name = (series for label, series in frame.items() if label is not pd.NA and label == level.name)
    return any(series.reset_index(drop=True).equals(level) for series in same_name)


def _plain(series: Any) -> PlainColumn:
    dtype = series.dtype
    if isinstance(dtype, pd.DatetimeTZDtype) and isinstance(dtype.tz, ZoneInfo):
        return _storable(series.dt.tz_convert(None).to_numpy()), None, dtype.tz.key
    if isinstance(dtype, np.dtype) and dtype.kind in "biufmM":
        return _storable(series.to_numpy()), None, None
    nullable = getattr(dtype, "numpy_dtype", None)
    if nullable is not None and nullable.kind in "biuf":
        return _storable(series.to_numpy(nullable, na_value=False)), series.isna().to_numpy(), None
    cells = series.astype(object).to_numpy(copy=True)
    cells[pd.isna(cells)] = None
    values = cells.tolist()
    return values if set(map(type, values)) <= _PLAIN_CELLS else list(map(_plain_cell, values)), None, None


def _storable(array: Any) -> Any:
    """In a type that polars has: the machine's byte order, and times no coarser than milliseconds."""
    if array.dtype == np.longdouble:
        return array.astype(np.float64)
    if array.dtype.kind in "mM" and np.datetime_data(array.dtype)[0] == "s":
        return array.astype(f"{array.dtype.kind}8[ms]")
    return array.astype(array.dtype.newbyteorder("="), copy=False)


def _plain_cell(cell: object) -> object:
    if type(cell) in _PLAIN_CELLS:
        return cell
    if isinstance(cell, np.bool_ | np.integer):
        return cell.item()
    if isinstance(cell, np.floating):
        return float(str(cell))  # a float32's 0.3, and not 0.30000001192092896
    if isinstance(cell, date | time):
        return cell.isoformat()
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str, skipkeys=True)
    return str(cell)


def _series(column: PlainColumn) -> Any:
    values, missing, zone = column
    if missing is not None:
        return pd.Series(pd.array(values)).mask(missing)
    series = pd.Series(values)
    return series.dt.tz_localize("UTC").dt.tz_convert(zone) if zone else series
