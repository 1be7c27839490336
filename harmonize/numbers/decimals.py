"""Whether a column's 1,234 is a thousand or about one. The whole file decides, in any order of its rows."""

import re
from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache

import polars as pl

from harmonize.survey import Survey, survey
from tabular.errors import Question
from tabular.frames import are_few, cells_matching
from tabular.numbers import Mark, Marks, marks_in, plain_spelling
from tabular.real_numbers import figures_of
from tabular.source import Source
from tabular.withheld import shown

_MOST_SHAPES = 2_000  # of one column; the shortest are kept
_COLUMNS_KEPT = 64  # a table has many of the same few shapes
_THREE_DECIMALS = re.compile(r"-?[1-9]\d{0,2}\.\d\d[1-9]")
_IN_DOLLARS = re.compile(r"[-(]?(?:US)?[$£₩¥]")  # $1,200 has no decimals
_IN_EUROS = re.compile(r"\d ?(?:€|EUR)")  # 1.200 € may have none
_ONLY_A_NUMBER = re.compile(r"\s*[-+]?[\d.,\s]*")
_AS_ONES = str.maketrans("23456789", "11111111")
_INNER_ZERO = re.compile(r"\B0")


@dataclass
class _Spellings:
    """How one column writes its numbers."""

    shapes: set[str]  # 1.111,1 for 5.280,7
    has_three_decimals: bool = False  # as 12.345 has, and 1.200 may not

    def add(self, outlines: Collection[str]) -> None:
        self.has_three_decimals |= any(map(_THREE_DECIMALS.fullmatch, outlines))
        shapes = (_INNER_ZERO.sub("1", text) for text in outlines)
        self.shapes = set(sorted({*self.shapes, *shapes}, key=lambda text: (len(text), text))[:_MOST_SHAPES])

    @property
    def marks(self) -> Marks:
        return _marks_of(tuple(sorted(self.shapes)))


@lru_cache(_COLUMNS_KEPT)
def _marks_of(shapes: tuple[str, ...]) -> Marks:
    return marks_in(map(plain_spelling, shapes))


@dataclass
class DecimalMarks:
    source: Source
    survey: Survey
    columns: Collection[str]  # those that will be asked about
    given: Mark | None
    questions: list[Question]

    def of(self, column: str, saved: Mark | None) -> Mark | None:
        """By the column's own numbers, then the table's others, then the separator. None where they mix.

        A survey of the first rows gives only what they prove. A cell that needs more has all rows surveyed.
        """
        if self.survey.head.get_column(column).dtype.is_numeric():
            return "."
        texts = map(plain_spelling, self.survey.distinct(column))
        separator = self.source.separator
        if not self.survey.is_whole:
            mark = self.given or marks_in(texts).decimal
            return None if mark == "," and separator is None and not self.given else mark
        own = self._spellings.get(column, _Spellings(set()))
        marks = own.marks
        # In a typed format, the text 12.345 among such as 12,5 may once have been a number. 1.200 cannot.
        has_true_numbers = separator is None and own.has_three_decimals
        if has_true_numbers and "," in marks.proven and not self.given:
            return None
        if self.given or marks.proven:
            return self.given or marks.decimal
        if saved or not marks.doubtful:
            return saved or _only(self._elsewhere or {"."})
        origin = self.source.origins.get(column)
        if mark := _mark_in(*origin) if origin else self._by_context(marks, has_true_numbers):
            return mark
        example = marks_in(texts).example or marks.example
        text = f"{column!r} has numbers such as {shown(repr(example))}; give the `decimal` mark"
        self.questions.append(Question(text, "decimal", column, (".", ",")))
        return None

    def _by_context(self, marks: Marks, has_true_numbers: bool) -> Mark | None:
        """For a column whose every separator stands before three digits."""
        has_semicolons = self.source.separator == ";"
        if marks.doubtful == {"."}:
            if _IN_EUROS.search(marks.example) and not self._elsewhere:
                return None
            if has_true_numbers or self._elsewhere == {"."}:
                return "."
            if self._elsewhere == {","} and marks.has_whole:
                return ","
            if self.source.separator == "," and "," not in self._elsewhere:
                return "."
            if not self._elsewhere and not (marks.has_whole and has_semicolons):
                return "."
        elif marks.doubtful == {","}:
            if len(self._elsewhere) == 1:
                return _only(self._elsewhere)
            if _IN_DOLLARS.match(marks.example):
                return "."
            if marks.has_whole != has_semicolons:
                return "," if has_semicolons else "."
        return None

    @cached_property
    def _spellings(self) -> dict[str, _Spellings]:
        """Of the columns that are asked about, and of the others that hold only numbers."""
        schema = self.survey.head.schema
        found = {name: _Spellings(set()) for name in self.source.columns if schema[name] == pl.String}
        for batch in self.survey.batches(self.source):
            asked = [name for name in found if name in self.columns]
            others = [name for name in found if name not in self.columns]
            own = _outlines([figures_of(batch, name) for name in asked], "")
            for name, outlines in zip(asked, own, strict=True):
                found[name].add(outlines)
            marked = _outlines([figures_of(batch, name) for name in others], "[.,]")
            for name, outlines in zip(others, marked, strict=True):
                if not all(map(_ONLY_A_NUMBER.fullmatch, outlines)):
                    del found[name]
                elif outlines:
                    found[name].add(outlines)
        return found

    @cached_property
    def _elsewhere(self) -> set[str]:
        """The decimal marks that the table's columns of numbers prove."""
        return {mark for spellings in self._spellings.values() for mark in spellings.marks.proven}


def _mark_in(table: Source, column: str) -> Mark | None:
    """The rows that `where` or `join` passes over still show how their column writes its numbers."""
    return DecimalMarks(table, survey(table, [column], True, [column]), [column], None, []).of(column, None)


def _outlines(columns: Sequence[pl.Series], pattern: str) -> list[Collection[str]]:
    """For each column, its distinct texts that have the pattern, with 1 for every digit but 0."""
    if are_few(sum(map(len, columns)), calls=6):
        has_pattern = re.compile(pattern).search
        texts = (filter(has_pattern, filter(None, column.to_list())) for column in columns)
        return [{text.translate(_AS_ONES) for text in own} for own in texts]
    cells = cells_matching(columns, pattern).with_columns(pl.col("text").str.replace_all("[2-9]", "1"))
    found = dict(cells.unique().group_by("column").agg("text").iter_rows())
    return [found.get(at, ()) for at in range(len(columns))]


def _only(marks: Set[str]) -> Mark | None:
    return None if len(marks) != 1 else "," if "," in marks else "."
