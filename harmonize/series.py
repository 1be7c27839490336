"""Tells a running total from the amounts of intervals, by how the values move in time."""

from collections.abc import Iterable
from itertools import chain, islice

import polars as pl

from harmonize.stated import target_unit
from harmonize.wording import says, texts_of
from retrieval.standards.model import Attribute
from tabular.units import MONEY

_SUMMABLE = ("energy", "volume", "mass", "length", MONEY)
_RESETS = 0.05  # the share of a total's moves that may be falls, as when it starts again each day
_LONG_CLIMB = 24  # rises that amounts hardly make in a row
_SHORT_CLIMB = 2  # rises that are enough, if each is a sliver of the value
_SLIVER = 0.02
_FEWEST_FALLS = 2
_USUAL_FALLS = 0.25  # of amounts' moves, at least
_LABELS_TRIED = 20  # columns that may tell one meter's rows from another's


def series_doubt(
    attribute: Attribute, values: pl.Series, times: pl.Series | None, labels: Iterable[pl.Series]
) -> str | None:
    """Why the values are not the kind of amount that the attribute's words describe, if they are not.

    `times` are the rows' ISO texts, without which their order stands in. `labels` are the other columns.
    """
    words, unit = texts_of(attribute), target_unit(attribute)
    if (unit and unit.quantity not in _SUMMABLE) or says("statistic", *words):
        return None
    series = pl.DataFrame({"value": values.cast(pl.Float64)})
    series = series.with_columns(time=pl.int_range(pl.len()) if times is None else times)
    if says("total", *words):
        if times is not None and _goes_up_and_down(series.drop_nulls()):
            return f"its values go up and down in time, but {attribute.name} is a running total"
    # Usage is that of an interval, but a meter's or a total usage may be either.
    elif says("interval", *words) or (says("usage", *words) and not says("either", *words)):
        meters = (label for label in islice(labels, _LABELS_TRIED) if 1 < label.n_unique() <= label.len() / 3)
        for meter in chain([pl.repeat("", values.len(), eager=True)], meters):
            moves = _moves(series.with_columns(meter=meter))
            is_newest_first = times is None and _climbs(moves.with_columns(-pl.col("step")), _LONG_CLIMB)
            if is_newest_first or _climbs(moves):
                return f"it rises like a running total, but {attribute.name} is an interval's amount"
    return None


def _moves(series: pl.DataFrame) -> pl.DataFrame:
    """Each meter's changes from one time to the next. There are none if it has several values at a time."""
    series = series.drop_nulls(["value", "time"]).unique(maintain_order=True)
    if series.select("meter", "time").is_duplicated().sum() > _RESETS * series.height:
        series = series.clear()
    moves = series.sort("time", "value").with_columns(step=pl.col("value").diff().over("meter"))
    return moves.filter(pl.col("step") != 0)


def _climbs(moves: pl.DataFrame, fewest: int = _SHORT_CLIMB) -> bool:
    rises = moves.filter(pl.col("step") > 0)
    if rises.height < fewest or moves.height - rises.height > _RESETS * moves.height:
        return False
    is_slight: bool = rises.select((pl.col("step") / pl.col("value").abs()).median() < _SLIVER).item()
    return is_slight or rises.height >= _LONG_CLIMB


def _goes_up_and_down(series: pl.DataFrame) -> bool:
    """Only readings at even intervals count: others may be of many meters, each read once."""
    minutes = (series["time"] + "T00:00").str.head(len("2024-01-02T03:04"))
    gaps = minutes.str.to_datetime("%Y-%m-%dT%H:%M", strict=False).drop_nulls().sort().diff().drop_nulls()
    if gaps.is_empty() or 2 * gaps.unique_counts().sort()[-1] <= gaps.len():
        return False
    steps = _moves(series.with_columns(meter=pl.lit("")))["step"]
    return min((steps < 0).sum(), (steps > 0).sum()) >= max(_FEWEST_FALLS, _USUAL_FALLS * steps.len())
