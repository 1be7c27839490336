"""Times of day that stand in a column of their own. A `datetime` takes its day with them, or not at all."""

import polars as pl

from harmonize.choices import Choice, Choices
from harmonize.converter import Objection
from harmonize.survey import Survey
from harmonize.wording import says, texts_of, words_without
from retrieval.standards.model import Entity
from tabular.date_grammar import DAY_ZERO, is_time_of_day, written_date
from tabular.dates import LONGEST, is_serial
from tabular.frames import as_text
from tabular.names import find_name
from tabular.numbers import plain_spelling

_TEXTS_TRIED = 20
_BARE_TIME = r"^(?:[0-2]?\d(?:[0-5]\d){0,2}(?:\.0)?|\d\d?[.]\d\d|0[.,]\d+)$"  # 7, 1215, 12.15, a day's share
_MIDNIGHT = r"[T ](?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? ?AM)$"  # which programs add to any day


def clock_for(day: Choice, choices: Choices, entity: Entity, survey: Survey) -> str | None:
    """The column of times to join to a date's, if any. Objects to a guess that would leave one behind."""
    head = survey.head
    if day.saved and day.saved.clock:
        if clock := find_name(day.saved.clock, head.columns):
            return clock
        raise Objection(f"{day.saved.clock!r} had its time of day, and is gone")
    if entity.by_path[day.attribute].kind != "datetime" or not _are_days(survey.distinct(day.column)):
        return None
    placed = {day.column, *choices.decided, *_applied_as_times(choices, entity)}
    clocks = [name for name in head.columns if name not in placed and _are_times(head.get_column(name))]
    partners = [name for name in clocks if _is_partner(head.get_column(day.column), head.get_column(name))]
    if len(partners) == 1:
        choices.held = [held for held in choices.held if held.column != partners[0]]
        return partners[0]
    if not clocks or day.basis != "match":
        return None
    reason = (
        f"{day.column!r} has the day and {clocks[0]!r} a time of day, which may belong to it. "
        f"Join them in one column, or map {day.column!r} to take the day alone"
    )
    if all(choice.column != clocks[0] for choice in choices.chosen):
        choices.held = [held for held in choices.held if held.column != clocks[0]]
        choices.hold(Choice(clocks[0], day.attribute, "match"), reason)
    raise Objection(reason)


def joined(days: pl.Series, clocks: pl.Series) -> pl.Series:
    """Each day with its time. One without a time stays a day."""
    days = as_text(days).str.strip_chars().str.replace(_MIDNIGHT, "")
    clocks = as_text(clocks).str.strip_chars().str.replace(DAY_ZERO.pattern, "")
    return (days + " " + clocks).zip_with(clocks.str.contains(r"\d").fill_null(False), days)


def _applied_as_times(choices: Choices, entity: Entity) -> list[str]:
    """The columns that go to an attribute for a time of day."""
    attributes = {choice.column: entity.by_path[choice.attribute] for choice in choices.chosen}
    return [
        column
        for column, attribute in attributes.items()
        if attribute.kind not in ("date", "datetime") and says("clock", *texts_of(attribute))
    ]


def _are_days(texts: list[str]) -> bool:
    """Whether there are dates, and none has a time other than midnight."""
    dates = [found for text in texts if (found := written_date(plain_spelling(text[:LONGEST])))]
    serials = [text for text in texts if is_serial(text)]
    return (
        bool(dates or serials) and not any(each.clock for each in dates) and all(map(str.isdecimal, serials))
    )


def _are_times(cells: pl.Series) -> bool:
    """Whether most are times of day. Bare numbers are, only under a name such as `Hour`."""
    if says("no_clock", cells.name) or says("statistic", cells.name):
        return False
    texts = _some(as_text(cells))
    times = sum(map(is_time_of_day, texts))
    if says("clock", cells.name):
        times += int(pl.Series(texts, dtype=pl.String).str.contains(_BARE_TIME).sum())
    return 2 * times > len(texts)


def _is_partner(days: pl.Series, clocks: pl.Series) -> bool:
    """Whether they are named as a pair, as `Start date` and `Start time` are, and read as one."""
    if words_without("day", days.name) != words_without("clock", clocks.name):
        return False
    dates = [written_date(text) for text in _some(joined(days, clocks).filter(clocks.is_not_null()))]
    return 2 * sum(each is not None and each.clock is not None for each in dates) > len(dates)


def _some(texts: pl.Series) -> list[str]:
    distinct = texts.drop_nulls().unique(maintain_order=True).head(_TEXTS_TRIED)
    return [plain_spelling(text[:LONGEST]) for text in distinct]
