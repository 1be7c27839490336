"""ISO 8601 texts as the dates of formats that have a type for them. Nothing is added to a text, or lost."""

from datetime import date, datetime
from typing import Literal

import polars as pl

DateKind = Literal["date", "datetime"]

_DAY = "%Y-%m-%d"
_MOMENT = f"{_DAY}T%H:%M:%S%.f"
_DAY_LENGTH = len("2024-01-02")
_LOCAL, ZONED = pl.Datetime("us"), pl.Datetime("us", "UTC")
_FIRST_SHEET_DAY = datetime(1900, 3, 1)  # Excel's earlier days are off by one
_MILLISECOND = 1_000  # microseconds


def as_dates(texts: pl.Expr, dtype: pl.DataType) -> pl.Expr:
    """Null where a text is not of that type. Among times without an offset, a day is its midnight."""
    if dtype == pl.Date:
        return texts.str.to_date(_DAY, strict=False)
    if dtype == ZONED:
        return texts.str.to_datetime(f"{_MOMENT}%#z", time_unit="us", time_zone="UTC", strict=False)
    moments = pl.when(texts.str.len_bytes() == _DAY_LENGTH).then(texts + "T00:00:00").otherwise(texts)
    return moments.str.to_datetime(_MOMENT, time_unit="us", strict=False)


class DateColumn:
    """Finds the one type that holds all of a column's texts, a batch at a time."""

    def __init__(self, kind: DateKind) -> None:
        self._candidates: list[pl.DataType] = [pl.Date()] if kind == "date" else [_LOCAL, ZONED]

    def see(self, texts: pl.Series) -> None:
        frame, count = texts.to_frame("text"), texts.count()
        self._candidates = [
            dtype
            for dtype in self._candidates
            if frame.select(as_dates(pl.first(), dtype).count()).item() == count
        ]

    @property
    def dtype(self) -> pl.DataType | None:
        """None for a column with bare years or months, or with an offset on only some of its times."""
        return next(iter(self._candidates), None)


def moment_in(text: str) -> datetime | None:
    """With its offset, if it has one. None for what is no whole date, or is finer than a millisecond."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return None if moment.microsecond % _MILLISECOND else moment


def sheet_date(text: str) -> date | str:
    """The text stays if a sheet cannot hold all of it, as with an offset."""
    moment = moment_in(text)
    if moment is None or moment.tzinfo or moment < _FIRST_SHEET_DAY:
        return text
    return moment.date() if len(text) == _DAY_LENGTH else moment
