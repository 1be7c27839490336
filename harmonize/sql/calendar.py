"""Date arithmetic. Between the steps of an expression a date is ISO text, and keeps its offset."""

import re
from typing import NamedTuple

import polars as pl

from harmonize.converter import only

SECONDS = {"second": 1, "minute": 60, "hour": 3_600, "day": 86_400, "week": 604_800}
MONTHS = {"month": 1, "quarter": 3, "year": 12}
TRUNCATIONS = {
    "second": "1s", "minute": "1m", "hour": "1h", "day": "1d", "week": "1w", "month": "1mo", "quarter": "1q",
    "year": "1y",
}  # fmt: skip

_ISO = r"^[12]\d{3}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,6})?)?(?:Z|[-+]\d\d:\d\d)?)?$"
_ZONE = r"(Z|[-+]\d\d:\d\d)$"
_DAY, _MOMENT = "%Y-%m-%d", "%Y-%m-%dT%H:%M:%S%.f"
_FIRST_MOMENT = "0000-01-01T00:00:00"  # fills up a year, a month or a day
_SHORT_UNITS = {"sec": "second", "min": "minute", "h": "hour", "hr": "hour", "mon": "month"}
_AMOUNT = re.compile(r"\s*([-+]?\d+(?:\.\d+)?)\s*([A-Za-z]+)")
_LONGEST_SHIFT = 10_000  # years
_MICROSECONDS = 1_000_000


class Moments(NamedTuple):
    at: pl.Series  # as the local clock shows it; null for what is no date
    has_time: pl.Series
    zone: pl.Series  # `Z`, `+01:00` or empty

    def iso(self) -> pl.Series:
        at = only(self.at, self.at.dt.year().is_between(1, 9999))
        if not self.has_time.any():
            return at.dt.to_string(_DAY)
        moments = at.dt.to_string(_MOMENT) + self.zone
        return moments.zip_with(self.has_time, moments.str.head(len("2024-01-02")))

    def as_days(self) -> "Moments":
        return self._replace(at=self.at.dt.truncate("1d"), has_time=self.has_time & False)

    def with_time(self) -> "Moments":
        return self._replace(has_time=self.has_time | True)

    def shifted(self, amounts: pl.Series, unit: str) -> "Moments":
        """By the local clock. A month later than 31 January is the last of February."""
        if unit in MONTHS:
            months = amounts * MONTHS[unit]
            months = only(
                months, (months == months.round()) & (months.abs() < MONTHS["year"] * _LONGEST_SHIFT)
            )
            return self._replace(at=self.at.dt.offset_by(months.cast(pl.Int64).cast(pl.String) + "mo"))
        seconds = amounts * SECONDS[unit]
        seconds = only(seconds, seconds.abs() < _LONGEST_SHIFT * 366 * SECONDS["day"])
        at = self.at + (seconds * _MICROSECONDS).round().cast(pl.Int64).cast(pl.Duration("us"))
        gains_time = (seconds % SECONDS["day"] != 0).fill_null(False) | (SECONDS[unit] < SECONDS["day"])
        return self._replace(at=at, has_time=self.has_time | gains_time)

    def seconds_after(self, other: "Moments") -> pl.Series:
        """As instants where both have an offset, and otherwise by their clocks."""
        offsets = (_offset_seconds(self.zone) - _offset_seconds(other.zone)).fill_null(0)
        return (self.at - other.at).dt.total_microseconds() / _MICROSECONDS - offsets


def is_iso(texts: pl.Series) -> pl.Series:
    return texts.str.contains(_ISO)


def moments_of(texts: pl.Series) -> Moments:
    """Of ISO texts. A year or a month is its first day."""
    has_time = (texts.str.len_bytes() > len("2024-01-02")).fill_null(False)
    zone = only(texts, texts.str.contains(_ZONE)).str.extract(_ZONE).fill_null("")  # extracting is slow
    local = texts.str.strip_suffix(zone).str.replace(" ", "T", literal=True)
    rest = pl.select(pl.lit(_FIRST_MOMENT).str.slice(local.str.len_bytes())).to_series()
    at = (local + rest).str.to_datetime(_MOMENT, time_unit="us", strict=False)
    return Moments(at.alias(""), has_time, zone)


def _offset_seconds(zones: pl.Series) -> pl.Series:
    figures = zones.replace("Z", "+00:00").str.replace(":", "", literal=True).cast(pl.Int64, strict=False)
    hours, minutes = figures.abs() // 100, figures.abs() % 100
    return figures.sign() * (hours * SECONDS["hour"] + minutes * SECONDS["minute"])


def unit_meant(word: str) -> str | None:
    name = word.lower().removesuffix("s")
    name = _SHORT_UNITS.get(name, name)
    return name if name in TRUNCATIONS else None


def amounts_in(text: str) -> list[tuple[float, str]] | None:
    """The parts of `1 month -1 day`, or None if any is not understood."""
    parts = [(float(amount), unit_meant(word)) for amount, word in _AMOUNT.findall(text)]
    known = [(amount, unit) for amount, unit in parts if unit]
    return known if known and len(known) == len(parts) and not _AMOUNT.sub("", text).strip() else None
