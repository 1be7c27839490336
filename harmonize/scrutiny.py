"""Whether the converted values bear a column out. One that they do not is carried along untouched."""

from dataclasses import dataclass
from typing import NamedTuple

import polars as pl

from harmonize.converter import SENTINEL
from harmonize.numbers.series import EarliestRows, Metered, amount_of
from harmonize.plan import Plan, Step
from harmonize.times.moments import DateConverter
from tabular.frames import column_of
from tabular.phrases import counted
from tabular.withheld import CELL_SHOWN, quoted_cell, shown

_CODES_NAMED = 5
_LABELS_TRIED = 20  # columns that may tell one meter's rows from another's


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
        self._series = _SeriesWatch(plan)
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
                self._examples[column] = shown(f"{text[:CELL_SHOWN]!r}: {reason}")

    def see(self, read: pl.DataFrame, converted: pl.DataFrame) -> None:
        for upper, lower in self._leads:
            heights = [column_of(converted, name).cast(pl.Float64, strict=False) for name in (upper, lower)]
            self._leads[upper, lower] += int((heights[0] - heights[1]).sign().sum())
        self._series.see(read, converted)

    def verdicts(self) -> list[Verdict]:
        """After the last batch."""
        reasons = {name: reason for name, step in self._steps.items() if (reason := self._failure(step))}
        reasons = self._series.doubts() | reasons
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
        share = f"{bad:,} of its {counted(bad + converter.written, 'value')}"
        if unknown > converter.failed:
            common = converter.unknown.most_common(_CODES_NAMED)
            named = ", ".join(quoted_cell(text) for text, _ in common)
            verb = "is" if bad == 1 else "are"
            return f"{share} {verb} no known code ({named}). If it is {attribute}, map it and give `codes`"
        example = self._examples[converter.column]
        also = ", and check its unit and decimal mark" if converter.attribute.unit else ""
        return f"{share} cannot be converted ({example}). Check that it is {attribute}{also}"


class _SeriesWatch:
    """Gathers the readings of each guess that must be a running total, or an interval's amount."""

    def __init__(self, plan: Plan) -> None:
        self._amounts = [
            (step.choice, amount)
            for step in plan.steps
            if _is_guess(step) and step.converter.dtype.is_numeric()
            if (amount := amount_of(plan.entity, step.choice.attribute))
        ]
        dates = [step.choice for step in plan.steps if isinstance(step.converter, DateConverter)]
        no_labels = {choice.column for choice in dates} | {choice.column for choice, _ in self._amounts}
        self._labels = [column for column in plan.source.columns if column not in no_labels][:_LABELS_TRIED]
        held = (plan.entity.by_path[each.attribute] for each in plan.choices.held)
        self._is_dated = bool(dates) or any(attribute.kind in ("date", "datetime") for attribute in held)
        # By the attribute that gives the time. Under no name, the rows' order stands in.
        self._earliest = {name: EarliestRows() for name in [each.attribute for each in dates] or [""]}
        self._rows = 0

    def see(self, read: pl.DataFrame, converted: pl.DataFrame) -> None:
        if not self._amounts:
            return
        columns = {f"label {name}": read.get_column(name) for name in self._labels}
        columns |= {f"value {each.column}": converted.get_column(each.attribute) for each, _ in self._amounts}
        numbers = pl.int_range(self._rows, self._rows + read.height, eager=True)
        self._rows += read.height
        for name, earliest in self._earliest.items():
            earliest.add(pl.DataFrame(columns | {"time": converted.get_column(name) if name else numbers}))

    def doubts(self) -> dict[str, str]:
        """By attribute: why its column is the other kind of amount."""
        if not self._rows:
            return {}
        rows = max((each.rows for each in self._earliest.values()), key=lambda rows: rows["time"].n_unique())
        labels = [rows[f"label {name}"] for name in self._labels]
        doubts = {}
        for choice, amount in self._amounts:
            readings = Metered(rows[f"value {choice.column}"], rows["time"], labels, self._is_dated)
            if doubt := readings.doubt(choice.column, choice.attribute, amount):
                doubts[choice.attribute] = doubt
        return doubts


def _is_guess(step: Step) -> bool:
    return step.choice.basis == "match"
