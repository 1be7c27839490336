"""Times of day that stand in a column of their own. A `datetime` takes its day with them, or not at all."""

import polars as pl

from harmonize.choosing.choices import Choice, Choices
from harmonize.converter import Objection
from harmonize.survey import Survey
from harmonize.times.times_of_day import MIDNIGHT, are_days, are_times, partner
from harmonize.wording import says, texts_of
from retrieval.standards.model import Entity
from tabular.date_grammar import DAY_ZERO
from tabular.frames import as_text
from tabular.names import find_name

_TEXTS_TRIED = 20


def clock_for(day: Choice, choices: Choices, entity: Entity, survey: Survey) -> str | None:
    """The column of times to join to a date's, if any. Objects to a guess that would leave one behind."""
    if day.attribute in choices.declined:
        return None
    head = survey.head
    if day.saved and day.saved.clock:
        if clock := find_name(day.saved.clock, head.columns):
            return clock
        raise Objection(f"{day.saved.clock!r} had its time of day, and is gone")
    attribute, days = entity.by_path[day.attribute], survey.distinct(day.column)
    if attribute.kind != "datetime" or day.rule or not are_days(days):
        return None
    placed = {day.column, *choices.decided, *choices.made, *_applied_as_times(choices, entity)}
    others = {name: _some(head.get_column(name)) for name in head.columns if name not in placed}
    times = {name: texts for name, texts in others.items() if are_times(name, texts)}
    # An end may lie past midnight, which only a rule that knows the start can tell.
    if found := partner(day.column, days, times, None if says("end", attribute.name) else "start"):
        choices.held = [held for held in choices.held if held.column != found]
        return found
    clocks = list(times)
    if not clocks or day.basis != "match":
        return None
    reason = (
        f"{day.column!r} has the day and {clocks[0]!r} a time of day, which may belong to it. "
        f"Join them in `rules`, or map {day.column!r} to take the day alone"
    )
    if all(choice.column != clocks[0] for choice in choices.chosen):
        choices.held = [held for held in choices.held if held.column != clocks[0]]
        choices.hold(Choice(clocks[0], day.attribute, "match"), reason)
    raise Objection(reason)


def joined(days: pl.Series, clocks: pl.Series) -> pl.Series:
    """Each day with its time. One without a time stays a day."""
    days = as_text(days).str.strip_chars().str.replace(MIDNIGHT, "")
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


def _some(cells: pl.Series) -> list[str]:
    return as_text(cells).drop_nulls().unique(maintain_order=True).head(_TEXTS_TRIED).to_list()
