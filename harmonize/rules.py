"""Adds a column for each rule's result, which is then converted and checked as any other."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import polars as pl

from harmonize.choosing.choices import Choice, Rule, meant_column
from harmonize.reshaping.marks import flaw_column
from harmonize.sql.readers import Conventions
from harmonize.units.stated import heading_of
from harmonize.units.unit_columns import own_unit_column
from retrieval.standards.model import Attribute, Entity
from tabular.errors import InputError
from tabular.frames import as_text, column_of
from tabular.headings import parse_heading
from tabular.phrases import counted
from tabular.source import Source
from tabular.withheld import quoted_cell

if TYPE_CHECKING:
    from harmonize.sql.expression import Expression

MAX_RULES = 500
_ROW_ALLOWANCE, _GROWTH_ALLOWANCE = 10_000, 4  # for all results: bytes a row, and times the table
_BRACKETED = re.compile(r"\(([^()]*)\)|\[([^][]*)\]")


def with_rules(
    source: Source, rules: Mapping[str, str], entity: Entity, conventions: Conventions
) -> tuple[Source, list[Choice]]:
    """`rules` are by attribute. Gives the table with their results, and the choice of each for its own."""
    if not rules:
        return source, []
    if len(rules) > MAX_RULES:
        raise InputError(f"There are {len(rules):,} rules; the limit is {MAX_RULES}.")
    from harmonize.sql.expression import Expression  # sqlglot takes a while to import

    expressions: dict[str, Expression] = {}
    unit_columns: dict[str, str] = {}  # copies, under names that tie them to a result
    choices: list[Choice] = []
    for attribute, text in rules.items():
        expression = Expression(text, f"the rule for {attribute}", source, conventions)
        notes = _notes(expression, entity.by_path[attribute], source, conventions.request.units)
        if len(notes) > 1 and expression.mixes and not expression.rescales:
            _check_one_unit(expression, entity.by_path[attribute], source)
        has_own_unit = expression.rescales or len(notes) > 1
        column = f"rule for {attribute}"
        if expression.value_columns and _suggests_unit(column, entity.by_path[attribute]):
            column = f"rule {len(choices) + 1}"
        while meant_column(column, source.columns):
            column += "'"
        if notes and not has_own_unit:
            column += f" ({notes[0]})"
        beside = {own_unit_column(each, source.columns) for each in expression.value_columns}
        if len(beside) == 1 and (units := beside.pop()) and not has_own_unit:
            unit_columns[f"{column} unit"] = units
        expressions[column] = expression
        rule = Rule(text, tuple(expression.columns), has_own_unit, tuple(expression.value_columns))
        choices.append(Choice(column, attribute, "rule", rule=rule))

    def batches() -> Iterator[pl.DataFrame]:
        emptied: Counter[str] = Counter()
        examples: dict[str, str] = {}
        for batch in source.batches():
            added = [column_of(batch, old).alias(new) for new, old in unit_columns.items()]
            room = _ROW_ALLOWANCE * batch.height + _GROWTH_ALLOWANCE * batch.estimated_size()
            for column, expression in expressions.items():
                values, texts, flaws = expression.values(batch)
                room -= values.estimated_size()
                if room < 0:
                    raise InputError(
                        f"{source.name}: the rules make too much text together. The limit is "
                        f"{_ROW_ALLOWANCE:,} bytes a row, beyond {_GROWTH_ALLOWANCE} times the table."
                    )
                added += [values.alias(column), flaw_column(column, texts, flaws)]
                if len(read := expression.value_columns) == 1:
                    cells = _emptied(column_of(batch, read[0]), values, flaws)
                    emptied[column] += cells.len()
                    if cells.len():
                        examples.setdefault(column, quoted_cell(cells[0]))
            yield batch.hstack(added)
        for choice in choices:
            if count := emptied[choice.column]:
                (name,) = expressions[choice.column].value_columns
                source.note(
                    f"The rule for {choice.attribute} gave nothing for {counted(count, 'cell')} "
                    f"of {name!r}, such as {examples[choice.column]}."
                )

    columns = [*source.columns, *unit_columns, *expressions]
    origins = source.origins | {
        column: source.origins[expression.value_columns[0]]
        for column, expression in expressions.items()
        if len(expression.value_columns) == 1 and expression.value_columns[0] in source.origins
    }
    return replace(source, columns=columns, batches=batches, head=None, origins=origins), choices


def _emptied(cells: pl.Series, values: pl.Series, flaws: pl.Series) -> pl.Series:
    """The filled cells that gave no value and no flaw, as when a pattern does not fit them."""
    is_empty = values.fill_null("") == "" if values.dtype == pl.String else values.is_null()
    texts = as_text(cells.filter(is_empty & flaws.is_null()))
    return texts.filter(texts.str.strip_chars() != "")


def _check_one_unit(expression: "Expression", attribute: Attribute, source: Source) -> None:
    measures = (heading_of(column, attribute).measure for column in expression.value_columns)
    units = list(dict.fromkeys(measure.symbol for measure in measures if measure))
    if len(units) > 1:
        raise InputError(
            f"{source.name}: the rule for {attribute.name} mixes columns in {' and '.join(units)}. "
            "Multiply them into one unit, and give that in `units`."
        )


def _suggests_unit(column: str, attribute: Attribute) -> bool:
    """The `kwh` of an attribute's name says what is wanted. It must not pass for what a rule gives."""
    if not attribute.is_numeric:
        return False
    heading = heading_of(column, attribute)
    return bool(heading.has_scale or heading.hints or heading.leftover)


def _notes(
    expression: "Expression", attribute: Attribute, source: Source, units: Mapping[str, str]
) -> list[str]:
    """What the headers of the columns that it copies from say of their values. It holds for the result."""
    given = {meant_column(name, source.columns): unit for name, unit in units.items()}
    notes = []
    for column in expression.value_columns:
        if attribute.kind in ("date", "datetime"):
            heading = parse_heading(column)
            is_copy = len(expression.value_columns) == 1
            notes.append(", ".join(filter(None, [heading.format * is_copy, heading.zone])))
        elif attribute.is_numeric:
            notes.append(given.get(column) or _unit_note(column, attribute))
    return list(dict.fromkeys(filter(None, notes)))


def _unit_note(column: str, attribute: Attribute) -> str:
    heading = heading_of(column, attribute)
    if heading.measure and not (heading.leftover or heading.rival):
        return heading.measure.symbol
    bracketed = [round_ or square for round_, square in _BRACKETED.findall(column)]
    return ", ".join(bracketed or heading.leftover or heading.hints)
