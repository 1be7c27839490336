"""Checks the output's rows a batch at a time, and counts what they break."""

import operator
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import reduce
from typing import NamedTuple

import polars as pl

from harmonize.output.cells import part_paths
from harmonize.report import Violation
from harmonize.validation.repeats import Repeats
from harmonize.validation.values import checks_of
from retrieval.standards.model import Attribute, Entity
from tabular.frames import as_text, column_of
from tabular.source import GEOMETRY, GEOMETRY_NAME

_TEXT_SHOWN = 200  # characters
_NAMES_SHOWN = 5

Columns = Mapping[str, pl.Series]


class Breach(NamedTuple):
    attribute: str  # or several
    fault: str
    rows: pl.Series  # true for each that has it


class Validator:
    """A row is valid if it meets the standard as it is written, so an emptied cell counts as no value."""

    def __init__(self, entity: Entity, columns: Collection[str], unfilled: Collection[str], is_json: bool):
        """`columns` are those of the output, and `unfilled` the attributes that nothing gives a value."""
        self._entity = entity
        self._checks = {
            path: checks_of(path, attribute, is_json)
            for path, attribute in entity.by_path.items()
            if path in columns and path not in unfilled
        }
        keys = [(path,) for path, attribute in entity.by_path.items() if attribute.unique]
        self._keys = {
            key: Repeats() for key in (*keys, *entity.unique_together) if self._checks.keys() >= set(key)
        }
        others = [name for name in columns if name not in entity.by_path and (is_json or name != GEOMETRY)]
        self._strangers = others if entity.closed else []
        # The columns that give each attribute a value: its own, and those of its parts.
        self._givers = {
            path: [name for name in (path, *part_paths(path, attribute)) if name in self._checks]
            for path, attribute in entity.by_path.items()
        }
        self._required = list(self._required_among(entity.attributes, ""))
        self._violations: dict[tuple[str, str], Violation] = {}
        self.valid = self.invalid = 0

    def _required_among(self, attributes: Iterable[Attribute], parent: str) -> Iterator[tuple[str, str]]:
        """Each path with its parent's. A part is required only where a column gives one of its siblings."""
        for attribute in attributes:
            path = f"{parent}.{attribute.name}" if parent else attribute.name
            if attribute.required:
                yield path, parent
            if set(self._givers[path]) - {path}:
                yield from self._required_among(attribute.parts, path)

    @property
    def unfilled_required(self) -> list[str]:
        return [path for path, _ in self._required if not self._givers[path]]

    @property
    def violations(self) -> list[Violation]:
        """The commonest first."""
        return sorted(self._violations.values(), key=lambda each: -each.rows)

    def check(self, batch: pl.DataFrame, source: str, numbers: pl.Series) -> list[Breach]:
        """What the batch's rows break. `numbers` has their places among the records of the file `source`."""
        columns = {name: column_of(batch, name) for name in (*self._checks, *self._strangers)}
        breaches = [each for each in self._breaches(columns, batch.height) if each.rows.any()]
        for attribute, fault, rows in breaches:
            if (attribute, fault) not in self._violations:
                first = rows.arg_true()[0]
                text = as_text(columns[attribute].slice(first, 1)).item() if attribute in columns else None
                self._violations[attribute, fault] = Violation(
                    attribute=attribute,
                    reason=fault,
                    rows=0,
                    source=source,
                    row=numbers[first],
                    text=text and text[:_TEXT_SHOWN],
                )
            self._violations[attribute, fault].rows += int(rows.sum())
        invalid = int(invalid_rows(breaches).sum()) if breaches else 0
        self.invalid += invalid
        self.valid += batch.height - invalid
        return breaches

    def _breaches(self, columns: Columns, height: int) -> Iterator[Breach]:
        def any_filled(names: Iterable[str]) -> pl.Series:
            filled = [columns[name].is_not_null() for name in names]
            return reduce(operator.or_, filled) if filled else pl.repeat(False, height, eager=True)

        for path, parent in self._required:
            if any(not columns[name].has_nulls() for name in self._givers[path]):
                continue
            lacks = ~any_filled(self._givers[path])
            if parent:
                lacks &= any_filled(name for name in self._givers[parent] if name != parent)
            yield Breach(
                path, f"is required, {'but empty' if self._givers[path] else 'but nothing fills it'}", lacks
            )
        for path, checks in self._checks.items():
            for check in checks:
                passes = check.passes(columns[path])
                if not passes.all():
                    yield Breach(path, check.fault, ~passes.fill_null(True) & columns[path].is_not_null())
        for key, repeats in self._keys.items():
            values = [columns[path] for path in key]
            is_whole = reduce(operator.and_, (each.is_not_null() for each in values))
            yield Breach(", ".join(key), "repeats an earlier row's", repeats.among(values) & is_whole)
        if choices := self._entity.required_any:
            met = [reduce(operator.and_, (any_filled(self._givers[p]) for p in paths)) for paths in choices]
            names = " or ".join(" and ".join(paths) for paths in choices)
            yield Breach(names, "is required, but empty", ~reduce(operator.or_, met))
        if self._strangers:
            names = ", ".join(self._strangers[:_NAMES_SHOWN]).replace(GEOMETRY, GEOMETRY_NAME)
            fault = "is no attribute, and the standard allows no others: set `exact`"
            yield Breach(names, fault, any_filled(self._strangers))


def invalid_rows(breaches: Iterable[Breach]) -> pl.Series:
    """There is one breach at least."""
    return reduce(operator.or_, (each.rows for each in breaches))


def reasons(breaches: Iterable[Breach], rows: pl.Series) -> pl.Series:
    """All that is wrong with each of the `rows`."""
    texts = [
        pl.when(each.rows.filter(rows)).then(pl.lit(f"{each.attribute} {each.fault}")) for each in breaches
    ]
    return pl.select(pl.concat_str(texts, separator="; ", ignore_nulls=True)).to_series()
