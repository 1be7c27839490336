"""The report's items and the mapping file's, from a table that has been converted."""

from collections.abc import Sequence
from typing import Any

from harmonize.codes.codebook import code_key
from harmonize.converter import Converter
from harmonize.inputs import Input
from harmonize.numbers.measures import MeasureConverter
from harmonize.plan import Plan, Step
from harmonize.proposed.model import ProposedRule
from harmonize.replay.mapping_file import SavedColumn, SavedTable
from harmonize.report import Applied, MatchedCode, UnknownCode
from harmonize.request import Code
from harmonize.rows import Rows
from harmonize.times.moments import DateConverter
from retrieval.standards.model import Entity
from tabular.numbers import Mark

_SENTINELS_SHOWN = 12
_CODES_SHOWN = 50
_CODES_SAVED = 200
TEXT_SHOWN = 200  # characters


def applied(table: Rows) -> list[Applied]:
    plan = table.plan
    items = [_applied(step, plan.source.name) for step in plan.steps] + _derived(table)
    return _in_order(items, plan.entity)


def _in_order(items: list[Applied], entity: Entity) -> list[Applied]:
    order = {name: position for position, name in enumerate(entity.by_path)}
    return sorted(items, key=lambda item: order[item.attribute])


def _derived(table: Rows) -> list[Applied]:
    """What sizes and the geometry gave."""
    source, items = table.plan.source, []
    for step in table.plan.steps:
        column = step.choice.column
        for name, count in step.converter.parts_written.items():
            items.append(
                Applied(source=source.name, column=column, attribute=name, basis="size", written=count)
            )
    for name, count in table.derived_counts.items():
        column = str(source.geometry)
        items.append(
            Applied(source=source.name, column=column, attribute=name, basis="geometry", written=count)
        )
    return items


def _applied(step: Step, source: str) -> Applied:
    choice, converter = step.choice, step.converter
    settled = [case for case in step.cases if case.unit]
    reasons = [settled[0].reason] if settled else []
    sized = [case for case in settled[1:] if case.values]
    reasons += [f"sizes are in {case.unit.symbol}: {case.reason}" for case in sized if case.unit]
    if converter.companion:
        reasons = [f"{converter.companion!r} gives it row by row"]
    return Applied(
        source=source,
        column=choice.column,
        attribute=choice.attribute,
        basis=choice.basis,
        rule=choice.rule.text if choice.rule else None,
        confidence=choice.confidence,
        proposed_by=choice.proposed_by,
        unit=settled[0].unit.symbol if settled and settled[0].unit else None,
        to_unit=converter.attribute.unit or (settled[0].target.symbol if settled else None),
        unit_reason="; ".join(reasons),
        written=converter.written,
        sentinel_count=converter.sentinels.total(),
        sentinels={text[:TEXT_SHOWN]: n for text, n in converter.sentinels.most_common(_SENTINELS_SHOWN)},
        unknown=converter.unknown_count,
        failed=converter.failed,
    )


def written_units(plans: Sequence[Plan]) -> dict[str, str]:
    """By attribute: the symbol of the unit that its numbers are in."""
    return {
        step.choice.attribute: step.converter.target.symbol
        for plan in plans
        for step in plan.steps
        if isinstance(step.converter, MeasureConverter) and step.converter.target
    }


def matched_codes(table: Rows) -> list[MatchedCode]:
    return [
        MatchedCode(
            **_about_code(table, step, text, count),
            value=step.converter.outcome(text).value,
            reason=step.converter.codebook.matched[code_key(text)],
        )
        for step in table.plan.steps
        for text, count in step.converter.matched.most_common()
    ]


def unknown_codes(table: Rows) -> list[UnknownCode]:
    return [
        UnknownCode(
            **_about_code(table, step, text, count),
            row=step.converter.first_rows[text],
            decision=step.converter.codebook.decision(text),
            suggestions=step.converter.codebook.suggestions(text),
        )
        for step in table.plan.steps
        for text, count in step.converter.unknown.most_common(_CODES_SHOWN)
    ]


def _about_code(table: Rows, step: Step, text: str, count: int) -> dict[str, Any]:
    return {
        "source": table.plan.source.name,
        "column": step.choice.column,
        "attribute": step.choice.attribute,
        "text": text[:TEXT_SHOWN],
        "count": count,
    }


def proposed(plans: Sequence[Plan]) -> list[ProposedRule]:
    """What all the tables need is listed once. The rest would be a mistake in some, and names its file."""
    alike: dict[str, list[ProposedRule]] = {}
    for each in (rule for plan in plans for rule in _proposed(plan)):
        alike.setdefault(each.model_dump_json(exclude={"source"}), []).append(each)
    found = []
    for group in alike.values():
        if len(group) < len(plans):
            found += [each.model_copy(update={"for_one_file": True}) for each in group]
        else:
            found.append(group[0].model_copy(update={"source": ""}) if len(plans) > 1 else group[0])
    return found


def _proposed(plan: Plan) -> list[ProposedRule]:
    """Each is `automatic` only if it was in fact applied."""
    ruled = {
        step.choice.attribute
        for step in plan.steps
        if step.choice.rule or (isinstance(step.converter, DateConverter) and step.converter.clock)
    }
    return [
        each.model_copy(update={"automatic": ruled >= each.rules.keys() and each.automatic})
        for each in plan.choices.proposed
    ]


def saved_table(table: Rows, given: Input) -> SavedTable:
    source, reading = table.plan.source, given.request.reading
    saved = {
        step.choice.column: _saved_column(
            step, table.plan.survey.distinct(step.choice.column), given.request.decimal
        )
        for step in table.plan.steps
    }
    columns: dict[str, SavedColumn | None] = {name: item for name, item in saved.items() if not item.rule}
    columns |= dict.fromkeys(table.unmapped)
    if table.plan.choices.carried is None:
        columns = {name: columns[name] for name in source.columns if name in columns}
    derived: dict[str, str | None] = {
        item.attribute: item.column if item.basis == "size" else None
        for item in _in_order(_derived(table), table.plan.entity)
        if item.written and not table.plan.choices.holder(item.attribute)
    }
    return SavedTable(
        source=source.name,
        sheet=reading.sheet,
        encoding=reading.encoding,
        crs=reading.crs,
        header_rows=reading.header_rows,
        unit_system=given.request.unit_system,
        unpivot=given.shaping.unpivot,
        join=given.shaping.join,
        where=given.shaping.where or None,
        columns=columns,
        rules={item.attribute: item for item in saved.values() if item.rule},
        habits=given.conventions.habits,
        derived=derived,
    )


def _saved_column(step: Step, texts: list[str], given_mark: Mark | None) -> SavedColumn:
    converter = step.converter
    saved = SavedColumn(attribute=step.choice.attribute, codes=_codes(converter, texts))
    saved.proposed_by = step.choice.proposed_by
    saved.rule = step.choice.rule.text if step.choice.rule else None
    saved.keeps_original = converter.writes_original
    saved.codes |= {text: "" if code is None else code for text, code in step.codes.items()}
    if isinstance(converter, MeasureConverter):
        # Only what was shown or given is kept, so that a column that was empty is judged afresh.
        unit, size_unit = (case.unit for case in step.cases) if step.cases else (None, None)
        saved.unit = unit.symbol if unit else None
        saved.to_unit = converter.target.symbol if converter.target else None
        saved.typical = step.cases[0].median if unit else None
        saved.size_unit = size_unit.symbol if size_unit and size_unit != unit else None
        told = given_mark or (step.choice.saved and step.choice.saved.decimal)
        saved.decimal = converter.decimal if told or any("," in text for text in texts) else None
    if isinstance(converter, DateConverter):
        saved.date_order, saved.clock = converter.order, converter.clock
        saved.timezone, saved.latest_year = converter.timezone, converter.latest_year
    return saved


def _codes(converter: Converter, texts: list[str]) -> dict[str, Code]:
    codes: dict[str, Code] = {text: None for text, _ in converter.unknown.most_common(_CODES_SAVED)}
    for text in map(str.strip, texts[:_CODES_SAVED] if converter.keeps_original else ()):
        value = converter.outcome(text).value
        if value is not None and converter.codebook.known(text) is not None:
            codes[text] = value
    for text in converter.matched:
        value = converter.outcome(text).value
        codes[text] = "" if value is None else value
    return dict(sorted(codes.items()))
