"""Whether the converted values bear a column out. One that they do not is carried along untouched."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import polars as pl

from harmonize.converter import SENTINEL
from harmonize.moments import DateConverter
from harmonize.plan import Plan, Step
from harmonize.series import series_doubt
from tabular.frames import as_text

_CODES_NAMED = 5
_TEXT_SHOWN = 40  # characters


class Verdict(NamedTuple):
    source: str
    column: str
    reason: str


@dataclass
class NotBorneOut(Exception):
    """The run must start again without these columns."""

    verdicts: list[Verdict]


class Scrutiny:
    """Watches one table's batches. Its counts are of all rows, so their order decides nothing."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._steps = {step.choice.attribute: step for step in plan.steps}
        self._examples: dict[str, str] = {}  # by column: a cell that failed, and why
        self._is_first = True
        # For each attribute and one that it lies above: the rows in which it does, less the others.
        self._leads = {
            (upper, lower): 0
            for upper, step in self._steps.items()
            for lower in step.converter.attribute.above
            if lower in self._steps and any(_is_guess(self._steps[name]) for name in (upper, lower))
        }

    def see_problems(self, column: str, problems: pl.DataFrame) -> None:
        if column not in self._examples:
            failed = problems.filter(~pl.col("kept"), pl.col("reason") != SENTINEL.reason)
            for text, reason in failed.select("text", "reason").head(1).rows():
                self._examples[column] = f"{text[:_TEXT_SHOWN]!r}: {reason}"

    def see(self, read: pl.DataFrame, converted: pl.DataFrame) -> None:
        """Raises `NotBorneOut` as soon as a batch is proof enough."""
        for upper, lower in self._leads:
            heights = [converted.get_column(name).cast(pl.Float64, strict=False) for name in (upper, lower)]
            self._leads[upper, lower] += int((heights[0] - heights[1]).sign().sum())
        if self._is_first and (verdicts := list(self._on_series(read, converted))):
            raise NotBorneOut(verdicts)
        self._is_first = False

    def verdicts(self) -> list[Verdict]:
        """After the last batch."""
        reasons = {name: reason for name, step in self._steps.items() if (reason := self._failure(step))}
        for (upper, lower), lead in self._leads.items():
            if lead < 0 and not reasons.keys() & {upper, lower}:
                high, low = (self._steps[name].choice.column for name in (upper, lower))
                reason = f"{upper} lies above {lower}, but {high!r} is mostly below {low!r}"
                reasons |= {name: reason for name in (upper, lower) if _is_guess(self._steps[name])}
        return [self._verdict(self._steps[name], reason) for name, reason in reasons.items()]

    def _verdict(self, step: Step, reason: str) -> Verdict:
        return Verdict(self._plan.source.name, step.choice.column, reason)

    def _failure(self, step: Step) -> str | None:
        """An unknown code counts only against a guess: its text is kept, for the caller to explain."""
        converter, attribute = step.converter, step.choice.attribute
        unknown = converter.unknown_count if _is_guess(step) and not step.codes else 0
        bad = converter.failed + unknown
        if bad <= converter.written:
            return None
        share = f"{bad:,} of its {bad + converter.written:,} values"
        if unknown > converter.failed:
            common = converter.unknown.most_common(_CODES_NAMED)
            named = ", ".join(repr(text[:_TEXT_SHOWN]) for text, _ in common)
            return f"{share} are no known code ({named}). If it is {attribute}, map it and give `codes`"
        example = self._examples[converter.column]
        return f"{share} cannot be converted ({example}). Check that it is {attribute}"

    def _on_series(self, read: pl.DataFrame, converted: pl.DataFrame) -> Iterator[Verdict]:
        dated = [name for name, step in self._steps.items() if isinstance(step.converter, DateConverter)]
        times = max(map(converted.get_column, dated), key=pl.Series.n_unique, default=None)
        for name, step in self._steps.items():
            if _is_guess(step) and converted.schema[name].is_numeric():
                others = (column for column in self._plan.source.columns if column != step.choice.column)
                labels = (as_text(read.get_column(column)) for column in others)
                if reason := series_doubt(
                    step.converter.attribute, converted.get_column(name), times, labels
                ):
                    yield self._verdict(step, reason)


def _is_guess(step: Step) -> bool:
    return step.choice.basis == "match"
