"""Tells a running total from the amounts of intervals, by a column's name and by how it moves in time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from harmonize.units.stated import target_unit
from harmonize.wording import says, texts_of
from retrieval.standards.model import Amount, Entity
from tabular.frames import as_text
from tabular.units import MONEY

ROWS_JUDGED = 50_000

_SUMMABLE = ("energy", "volume", "mass", "length", MONEY)
_STRAYS = 0.05  # the share of a total's moves that may be dips, and of its rows that may repeat a time
_RESETS = 0.2  # the share of a total's moves in which it may start again, as it may each day
_LONG_CLIMB = 24  # rises that amounts hardly make in a row
_SHORT_CLIMB = 2  # rises that are enough, if they are slivers of the value
_SLIVER = 0.02
_ROUNDING = 0.001  # of a value: a smaller fall is no real one
_READINGS_A_METER = 3  # at least, for a column to tell meters apart
_NO_METER_NAME = r"\d[:.,]\d"


def amount_of(entity: Entity, path: str) -> Amount | None:
    """The kind of amount that an attribute is: as it or its parent states, or else as its words say."""
    attribute = entity.by_path[path]
    if stated := attribute.amount or entity.by_path.get(path.rpartition(".")[0], attribute).amount:
        return stated
    words, unit = texts_of(attribute), target_unit(attribute)
    if not attribute.is_numeric or (unit and unit.quantity not in _SUMMABLE) or says("statistic", *words):
        return None
    if says("total", *words):
        return "total"
    # Usage is that of an interval, but a meter's or a total usage may be either.
    is_usage = says("usage", *words) and not says("either", *words)
    return "interval" if is_usage or says("interval", *words) else None


class EarliestRows:
    """Keeps the rows of a table's earliest times, which are the same in whatever order they come."""

    def __init__(self) -> None:
        self.rows = pl.DataFrame()
        self._cutoff: str | int | None = None  # the first time whose rows are too many

    def add(self, batch: pl.DataFrame) -> None:
        """`batch` has a column `time`."""
        time = pl.col("time")
        batch = batch.filter(time.is_not_null() if self._cutoff is None else time < pl.lit(self._cutoff))
        self.rows = pl.concat([self.rows, batch], how="diagonal_relaxed")
        if self.rows.height > ROWS_JUDGED:
            self._cutoff = self.rows.select(time.bottom_k(ROWS_JUDGED + 1).max()).item()
            self.rows = self.rows.filter(time < pl.lit(self._cutoff)).rechunk()


@dataclass
class Metered:
    """One column's values, with what tells when and of which meter each was taken."""

    values: pl.Series
    times: pl.Series  # ISO texts, or else the rows' numbers
    labels: Sequence[pl.Series]  # the columns that may name the meter
    is_dated: bool  # the table has dates, even if they could not be `times`

    def doubt(self, column: str, attribute: str, amount: Amount) -> str | None:
        """Why the column is not the attribute's kind of amount, if it is not."""
        named_total, named_interval = says("total", column), says("interval", column)
        if amount == "interval":
            if named_total and not named_interval:
                return f"it is named as a running total, but {attribute} is an interval's amount"
            if self._rises_like_a_total():
                return f"it rises like a running total, but {attribute} is an interval's amount"
            return None
        if not named_total and (named_interval or self._is_plain_usage(column, attribute)):
            return f"it is named as an interval's amount, but {attribute} is a running total"
        if self._is_a_series(named_total) and self._falls():
            return f"its values fall in time, but {attribute} is a running total"
        return None

    @property
    def _has_times(self) -> bool:
        return self.times.dtype == pl.String

    def _is_plain_usage(self, column: str, attribute: str) -> bool:
        """Totals are called usage too, but then the standard or the values show it."""
        is_named_so = says("usage", column) and not says("either", column) and not says("usage", attribute)
        return is_named_so and not self._rises_like_a_total()

    def _rises_like_a_total(self) -> bool:
        return any(
            _climbs(moves) or (not self._has_times and _climbs(_backwards(moves), _LONG_CLIMB))
            for moves in self._moves_by_meter()
        )

    def _falls(self) -> bool:
        """Whether they do however the rows are parted into meters. Without times, the newest may be first."""
        verdicts = [
            _has_real_fall(moves) and (self._has_times or _has_real_fall(_backwards(moves)))
            for moves in self._moves_by_meter()
        ]
        return bool(verdicts) and all(verdicts)

    def _is_a_series(self, named_total: bool) -> bool:
        """Not if the rows may be of many meters, each read once. Such readings come at uneven times."""
        if self._has_times and _is_even(self.times):
            return True
        names = (as_text(label) for label in self.labels if label.n_unique() > 1 and not _is_repeated(label))
        return self.is_dated and not named_total and all(n.str.contains(_NO_METER_NAME).any() for n in names)

    def _moves_by_meter(self) -> Iterator[pl.DataFrame]:
        """The changes from one time to the next, for each parting that gives a meter one value at a time."""
        readings = pl.DataFrame({"value": self.values.cast(pl.Float64), "time": self.times})
        meters = [as_text(label) for label in self.labels if label.n_unique() > 1 and _is_repeated(label)]
        for meter in (pl.repeat("", readings.height, eager=True), *meters):
            series = readings.with_columns(meter=meter).drop_nulls("value").unique()
            if series.select("meter", "time").is_duplicated().sum() <= _STRAYS * series.height:
                moves = series.sort("time", "value").with_columns(last=pl.col("value").shift().over("meter"))
                yield moves.filter(pl.col("value") != pl.col("last"))


def _is_repeated(label: pl.Series) -> bool:
    return label.n_unique() * _READINGS_A_METER <= label.len()


def _is_even(times: pl.Series) -> bool:
    """Whether most gaps between them are alike."""
    minutes = (times.unique() + "T00:00").str.head(len("2024-01-02T03:04"))
    gaps = minutes.str.to_datetime("%Y-%m-%dT%H:%M", strict=False).drop_nulls().sort().diff().drop_nulls()
    return gaps.len() > 1 and 2 * gaps.unique_counts().sort()[-1] > gaps.len()


def _backwards(moves: pl.DataFrame) -> pl.DataFrame:
    return moves.rename({"value": "last", "last": "value"})


def _climbs(moves: pl.DataFrame, fewest: int = _SHORT_CLIMB) -> bool:
    """Whether they are a total's: rises, but for a rare dip or a new start."""
    value, last = moves["value"], moves["last"]
    rises, resets = int((value > last).sum()), int(((value < last) & (value < last / 2)).sum())
    dips = moves.height - rises - resets
    if rises < fewest or dips > _STRAYS * moves.height or resets > _RESETS * moves.height:
        return False
    slivers = ((value > last) & (value - last < _SLIVER * value.abs())).sum()
    return 2 * slivers >= rises or rises >= _LONG_CLIMB


def _has_real_fall(moves: pl.DataFrame) -> bool:
    value, last = moves["value"], moves["last"]
    return (last - value > _ROUNDING * last.abs()).any() and not _climbs(moves)
