"""Reads text as numbers and dates for an expression, just as a column of them would be read."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import polars as pl

from harmonize.codes.codebook import Codebook
from harmonize.converter import SENTINEL, only
from harmonize.numbers.decimals import DecimalMarks
from harmonize.replay.mapping_file import Habit, SavedColumn
from harmonize.request import Request
from harmonize.sql.calendar import is_iso, moments_of
from harmonize.survey import Survey, survey
from harmonize.times.moments import DateConverter, TellingTexts
from retrieval.standards.model import Attribute
from tabular.cells import NO_VALUE
from tabular.errors import OpenQuestions, Question
from tabular.frames import as_full_text
from tabular.numbers import EitherMark, Mark, bare_number
from tabular.source import IS_NUMBER, Source
from tabular.withheld import quoted_cell

EXACT_BELOW = 2**53  # whole numbers that a float holds
_MAY_BE_THOUSANDS = r"^[-+]?[1-9]\d{0,2}\.\d{3}$"
_ANY_MOMENT = Attribute(name="value", type="datetime")


@dataclass
class Conventions:
    """What the caller says of how the table writes numbers and dates, and what its columns have shown."""

    request: Request
    habits: dict[str, Habit] = field(default_factory=dict)  # by column; a replay starts from the last run's


class Read(NamedTuple):
    values: pl.Series
    has_failed: pl.Series  # as opposed to being empty, or a word for no value


class Reader:
    """Reads one operand. Only a text that is open to doubt makes it go through all of the table."""

    def __init__(
        self, source: Source, column: str, texts_in: Callable[[pl.DataFrame], pl.Series], given: Conventions
    ) -> None:
        """`column` is the first that the operand reads, and `texts_in` gives the operand in a batch."""
        self._column, self._given = column, given
        self._mark: Mark | None = given.request.decimal
        self._dates: DateConverter | None = None

        def batches() -> Iterator[pl.DataFrame]:
            for batch in source.batches():
                columns = batch.to_dict() | {column: texts_in(batch)}
                columns.pop(IS_NUMBER + column, None)
                yield pl.DataFrame(columns)

        self._source = replace(source, batches=batches)

    def numbers(self, texts: pl.Series) -> Read:
        if given := self._given.request.decimal:
            self._keep_for_replay(given)
        values = texts.cast(pl.Float64, strict=False)
        is_plain = values.is_finite()
        if self._mark != ".":
            is_plain &= ~texts.str.contains(_MAY_BE_THOUSANDS)
        values = only(values, is_plain)
        others = texts.filter(values.is_null()).drop_nulls().unique()
        if others.len():
            found = pl.Series(list(map(self._number, others)), dtype=pl.Float64)
            values = values.fill_null(texts.replace_strict(others, found, default=None))
        if (is_vast := values.abs() >= EXACT_BELOW).any():  # a long id would lose its last digits
            values = only(values, ~(is_vast & texts.str.contains(r"^-?\d+$")))
        empty = [text for text in others if text.casefold() in NO_VALUE]
        return Read(values, values.is_null() & ~texts.is_in(empty).fill_null(True))

    def _keep_for_replay(self, mark: Mark) -> None:
        habit = self._given.habits.get(self._column, Habit())
        self._given.habits[self._column] = habit.model_copy(update={"decimal": mark})

    def _number(self, text: str) -> float | None:
        try:
            return bare_number(text, self._mark)
        except EitherMark:
            self._mark = self._decimal_mark(text)
            return bare_number(text, self._mark)

    def _decimal_mark(self, example: str) -> Mark:
        column, questions = self._column, list[Question]()
        habit = self._given.habits.get(column, Habit())
        for whole in (False, True):
            seen = survey(self._source, [column], whole, ())
            if mark := DecimalMarks(self._source, seen, [column], None, questions).of(column, habit.decimal):
                self._keep_for_replay(mark)
                return mark
        text = f"{column!r} has numbers such as {quoted_cell(example)}; give the `decimal` mark"
        raise OpenQuestions([Question(text, "decimal", column, (".", ","), self._source.name)])

    def dates(self, texts: pl.Series) -> Read:
        """The values are ISO texts."""
        values = only(texts, is_iso(texts))
        if values.count():
            values = only(values, moments_of(values).at.is_not_null())
        has_failed = pl.repeat(False, texts.len(), eager=True)
        others = only(texts, values.is_null())
        if others.count():
            self._dates = self._dates or self._date_converter()
            converted = self._dates.convert(others.to_frame(self._column), 0, may_replan=False)
            values = values.fill_null(converted.values)
            if converted.problems is not None:
                failed = converted.problems.filter(~pl.col("kept"), pl.col("reason") != SENTINEL.reason)
                has_failed.scatter(failed["index"], True)
        return Read(values, has_failed)

    def _surveyed(self) -> tuple[Source, Survey]:
        """In one pass over the table: its telling dates as a table of their own, and the survey of all."""
        column, telling = self._column, TellingTexts()

        def batches() -> Iterator[pl.DataFrame]:
            for batch in self._source.batches():
                telling.add(as_full_text(batch.get_column(column)))
                yield batch.get_column(column).to_frame()

        seen = survey(replace(self._source, batches=batches), [column], True, ())
        dates = pl.DataFrame({column: telling.texts}, {column: pl.String})
        return replace(self._source, batches=lambda: iter([dates])), seen

    def _date_converter(self) -> DateConverter:
        column, request = self._column, self._given.request
        habit = self._given.habits.get(column, Habit())
        saved = SavedColumn(attribute="", date_order=habit.date_order, latest_year=habit.latest_year)
        source, seen = self._surveyed()
        # Times get their offset last, when the result is converted. Only `CST` and its like need it now.
        for told in (request._replace(timezone=None), request):
            converter = DateConverter(
                column, _ANY_MOMENT, Codebook(_ANY_MOMENT), source, seen, told, saved, None
            )
            if not converter.questions:
                shown = {"date_order": converter.order, "latest_year": converter.latest_year}
                if any(shown.values()):
                    self._given.habits[column] = habit.model_copy(update=shown)
                return converter
        raise OpenQuestions([each._replace(source=self._source.name) for each in converter.questions])
