"""Whether a column's 1,234 is a thousand or about one."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from tabular.errors import Question
from tabular.numbers import Mark, marks_in

_ROWS_COMPARED = 200
_THREE_DECIMALS = re.compile(r"-?[1-9]\d{0,2}\.\d\d[1-9]")


@dataclass
class DecimalMarks:
    head: pl.DataFrame
    separator: str | None
    given: Mark | None
    questions: list[Question]

    def of(self, column: str, texts: list[str], saved: Mark | None) -> Mark | None:
        """By the column's own numbers, then the table's others, then the separator. None where they mix."""
        if self.head.schema[column].is_numeric():
            return "."
        marks = marks_in(texts)
        # In a sheet or in JSON, 12.345 among texts such as 12,5 may be a true number. 1.200 cannot be.
        has_true_numbers = self.separator is None and any(map(_THREE_DECIMALS.fullmatch, texts))
        if has_true_numbers and "," in (self.given, *marks.proven):
            return None
        if self.given or marks.proven:
            return self.given or _only(marks.proven)
        if saved or not marks.doubtful:
            return saved or _only(self._elsewhere or {"."})
        has_semicolons = self.separator == ";"
        if marks.doubtful == {"."}:
            if has_true_numbers or self.separator == "," or "." in self._elsewhere:
                return "."
            if self._elsewhere and marks.has_whole:
                return ","
            if not self._elsewhere and not (marks.has_whole and has_semicolons):
                return "."
        elif marks.doubtful == {","}:
            if len(self._elsewhere) == 1:
                return _only(self._elsewhere)
            if marks.has_whole != has_semicolons:
                return "," if has_semicolons else "."
        text = f"{column!r} has numbers such as {marks.example!r}; give the `decimal` mark"
        self.questions.append(Question(text, "decimal", column, (".", ",")))
        return None

    @cached_property
    def _elsewhere(self) -> set[str]:
        """The decimal marks that the table's columns of numbers prove."""
        proven: set[str] = set()
        for series in self.head.head(_ROWS_COMPARED).iter_columns():
            if series.dtype == pl.String and (texts := series.filter(series.str.contains("[.,]"))).len():
                numbers = texts.filter(texts.str.contains(r"^\s*[-+]?[\d.,\s]*$"))
                proven |= marks_in(numbers.to_list()).proven if numbers.len() == texts.len() else set()
        return proven


def _only(marks: Set[str]) -> Mark | None:
    return None if len(marks) != 1 else "," if "," in marks else "."
