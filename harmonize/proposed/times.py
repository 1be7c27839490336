"""Rules for moments that stand in several columns, and for periods that stand in one."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from harmonize.proposed.model import ProposedRule, View, quoted
from harmonize.times.times_of_day import are_days, are_times, partner
from harmonize.wording import Sense, says, words_without
from tabular.calendar_words import month_named
from tabular.date_grammar import written_date
from tabular.dates import LONGEST, DateDoubt, iso_date
from tabular.names import only_one
from tabular.numbers import plain_spelling

_DATED = ("date", "datetime")
_RANGES = {"year": range(1000, 3000), "month": range(1, 13), "day_of_month": range(1, 32)}
_RANGES |= {"clock": range(24), "minute": range(60)}
_BETWEEN = (" - ", " – ", " ~ ", "~", " to ", " bis ", " au ", "/")
_YEARS_DIGITS, _ISO_MONTH = re.compile(r"\d{4}"), re.compile(r"\d{4}-\d\d")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_FEWEST_STEPS = 3
_MOST_TRIED = 20  # columns of days or of years, since each is compared with all others


class Target(NamedTuple):
    attribute: str
    is_sure: bool


def day_columns(view: View) -> list[str]:
    return [name for name in view.columns_where(is_date) if are_days(view.samples[name])]


def date_target(
    view: View, columns: Sequence[str], needs_time: bool, stem: Sequence[str] = ()
) -> Target | None:
    """The attribute for a date made of `columns`, whose names have the words of `stem` in common."""
    kinds = ("datetime",) if needs_time else _DATED
    dated = [path for path, attribute in view.attributes.items() if attribute.kind in kinds]
    for matches in (view.sure, view.likely):
        if found := only_one([path for path in dated if path in map(matches.get, columns)]):
            return Target(found, matches is view.sure)
    free = [path for path in dated if path not in view.sure.values()]
    alike = [path for path in free if _stem(view.attributes[path].name, "moment") == list(stem)]
    found = only_one(alike) or only_one(free)
    return Target(found, found in alike) if found else None


def _has_dates(view: View) -> bool:
    return any(attribute.kind in _DATED for attribute in view.attributes.values())


def _stem(name: str, *senses: Sense) -> list[str]:
    return words_without("day", name, "clock", *senses)


def _start_and_end(view: View) -> tuple[str, str] | None:
    """The entity's one pair of attributes for a period."""
    names = {path: each.name for path, each in view.attributes.items() if each.kind in _DATED}
    pairs = [
        (start, end)
        for start in names
        if says("start", names[start])
        for end in names
        if says("end", names[end]) and _stem(names[start], "start") == _stem(names[end], "end")
    ]
    return pairs[0] if len(pairs) == 1 else None


def day_and_time(view: View) -> Iterator[ProposedRule]:
    has_target = any(each.kind == "datetime" for each in view.attributes.values()) or _start_and_end(view)
    days = day_columns(view) if has_target else []
    clocks = {name: texts for name, texts in view.samples.items() if days and are_times(name, texts)}
    for day in days[:_MOST_TRIED] if clocks else ():
        target = date_target(view, [day], needs_time=True, stem=_stem(day))
        start, end = (partner(day, view.samples[day], clocks, side) for side in ("start", "end"))
        is_sure = bool(target and view.sure.get(day) == target.attribute)
        period = _start_and_end(view) if start != end else None
        if start and end and period:
            first, last = (f"timestamp({quoted(day)}, {quoted(clock)})" for clock in (start, end))
            last = f"CASE WHEN {last} < {first} THEN {last} + INTERVAL '1 day' ELSE {last} END"
            stems = [
                _stem(view.attributes[path].name, "start", "end") for path in (period[0], *(target or ())[:1])
            ]
            yield ProposedRule(
                reason="a day with the times of its start and end",
                rules=dict(zip(period, (first, last), strict=True)),
                automatic=is_sure and stems[0] == stems[-1],
                columns=(day, start, end),
            )
        if not target or (start and end and period and target.attribute in period):
            continue
        is_end = says("end", view.attributes[target.attribute].name)
        if start and (start == end or not is_end):
            is_plain = len(days) == len(clocks) == 1 and _is_only_moment(view, day, target.attribute)
            yield ProposedRule(
                reason="a day and its time",
                rules={target.attribute: f"timestamp({quoted(day)}, {quoted(start)})"},
                automatic=is_sure or is_plain,
                columns=(day, start),
                is_clock=is_sure,
            )
        elif hour := _part(view, "clock", _stem(day), range(25)):
            yield ProposedRule(
                reason="a day and its hour, if hour 0 is midnight",
                rules={target.attribute: f"CAST({quoted(day)} AS TIMESTAMP) + {_hours(hour)}"},
                columns=(day, hour),
            )


def _is_only_moment(view: View, day: str, path: str) -> bool:
    """Whether the entity's one date is likely the day's, and their names agree, as `Date` and `time` do."""
    dated = [each for each in view.attributes.values() if each.kind in _DATED]
    is_named_alike = _stem(view.attributes[path].name, "moment") == _stem(day)
    return len(dated) == 1 and view.likely.get(day) == path and is_named_alike


def _hours(column: str) -> str:
    return f"{quoted(column)} * INTERVAL '1 hour'"


def _part(view: View, sense: Sense, stem: Sequence[str], allowed: range | None = None) -> str | None:
    """The one column that is named for this part of a date, and holds it."""

    def is_part(text: str) -> bool:
        number = text.removesuffix(".0")
        if number.isdecimal() and len(number) < LONGEST:
            return int(number) in (allowed or _RANGES[sense])
        return sense == "month" and bool(month_named(text))

    named = [
        name for name in view.samples if says(sense, name) and words_without(sense, name, "moment") == stem
    ]
    return only_one([name for name in named if view.mostly(name, is_part)])


def year_month_and_day(view: View) -> Iterator[ProposedRule]:
    if not _has_dates(view):
        return
    for name in [name for name in view.samples if says("year", name)][:_MOST_TRIED]:
        stem = words_without("year", name, "moment")
        year, month, day = (_part(view, sense, stem) for sense in ("year", "month", "day_of_month"))
        if not (year and month and day):
            continue
        columns = [year, month, day]
        if view.mostly(month, month_named):
            rule = "CAST(" + " || ' ' || ".join(map(quoted, reversed(columns))) + " AS DATE)"
        else:
            rule = f"make_date({', '.join(map(quoted, columns))})"
        target = date_target(view, columns, needs_time=False, stem=stem)
        if not target:
            continue
        is_sure = target.is_sure
        if view.attributes[target.attribute].kind == "datetime":
            if hour := _part(view, "clock", stem, range(25)):
                minute = _part(view, "minute", stem)
                rule += f" + {_hours(hour)}" + (
                    f" + {quoted(minute)} * INTERVAL '1 minute'" if minute else ""
                )
                columns += filter(None, (hour, minute))
                is_sure &= any(not text.strip("0.") for text in view.samples[hour])  # or it may count from 1
            others = (each for each in view.samples if each not in columns)
            if clock := next((each for each in others if are_times(each, view.samples[each])), None):
                rule, is_sure = rule if hour else f"timestamp({rule}, {quoted(clock)})", False
        yield ProposedRule(
            reason="a year, a month and a day",
            rules={target.attribute: rule},
            automatic=is_sure,
            columns=tuple(columns),
        )


def attribute_for(view: View, part: Sense) -> str | None:
    """The one number that is named just for this part of a date."""
    numbers = [path for path, each in view.attributes.items() if each.kind in ("integer", "number")]
    return only_one([path for path in numbers if says(part, path) and not words_without(part, path)])


def months(view: View) -> Iterator[ProposedRule]:
    year, month = attribute_for(view, "year"), attribute_for(view, "month")
    column = only_one(view.columns_where(_is_month)) if (year and month) or _has_dates(view) else None
    if column is None:
        return
    name = quoted(column)
    if year and month:
        rules = {year: f"year({name})", month: f"month({name})"}
        is_sure = view.likely.get(column) in (year, month)
        yield ProposedRule(reason="a month and its year", rules=rules, automatic=is_sure, columns=(column,))
    first = f"CAST({name} AS TIMESTAMP)"
    if period := _start_and_end(view):
        has_time = view.attributes[period[1]].kind == "datetime"
        ends = (
            (first, f"{first} + INTERVAL '1 month'") if has_time else (f"date({name})", f"last_day({name})")
        )
        rules = dict(zip(period, ends, strict=True))
        yield ProposedRule(reason="a month's start and end", rules=rules, columns=(column,))
    target = date_target(view, [column], needs_time=False)
    if target and target.attribute not in (period or ()):
        rule = first if view.attributes[target.attribute].kind == "datetime" else f"date({name})"
        yield ProposedRule(reason="a month's first day", rules={target.attribute: rule}, columns=(column,))


def intervals(view: View) -> Iterator[ProposedRule]:
    period = _start_and_end(view)
    for column in view.samples if period else ():
        if period and (ends := _ends(view, column, period[0])):
            rules = dict(zip(period, ends, strict=True))
            yield ProposedRule(reason="an interval's start and end", rules=rules, columns=(column,))


def _ends(view: View, column: str, start: str) -> tuple[str, str] | None:
    name = quoted(column)
    texts = view.samples[column]
    if view.mostly(column, _may_be_range_of_times) and any(map(_is_range_of_times, texts)):
        return name, name  # each attribute takes its own end
    for sign in _BETWEEN:
        if view.mostly(column, partial(_is_two_dates, sign=sign)):
            return f"split_part({name}, '{sign}', 1)", f"split_part({name}, '{sign}', 2)"
    if view.likely.get(column) == start and (step := _step(texts)):
        return name, f"CAST({name} AS TIMESTAMP) + INTERVAL '{step / timedelta(minutes=1):g} minutes'"
    return None


def is_date(text: str) -> bool:
    return written_date(plain_spelling(text[:LONGEST])) is not None


def _is_two_dates(text: str, sign: str) -> bool:
    return text.count(sign) == 1 and all(map(is_date, text.split(sign)))


def _may_be_range_of_times(text: str) -> bool:
    """01:00-02:00 could also be a time with its offset."""
    written = written_date(plain_spelling(text[:LONGEST]))
    return bool(written and written.end_clock is not None)


def _is_range_of_times(text: str) -> bool:
    written = written_date(plain_spelling(text[:LONGEST]))
    return bool(written and written.end_clock is not None and not written.is_range_or_offset)


def _iso(text: str, is_order_moot: bool = False) -> str:
    try:
        return iso_date(plain_spelling(text[:LONGEST]), "dmy" if is_order_moot else None) or ""
    except DateDoubt:
        return ""


def _is_month(text: str) -> bool:
    may_be = _YEARS_DIGITS.search(plain_spelling(text[:LONGEST])) and not _NUMBER.fullmatch(text)
    return bool(may_be and _ISO_MONTH.fullmatch(_iso(text)))


def _step(texts: Sequence[str]) -> timedelta | None:
    """The time between all of the first rows, if it is less than a day."""
    moments = [_iso(text, is_order_moot=True)[: len("2024-01-02T03:04")] for text in texts]
    if len(moments) <= _FEWEST_STEPS or not all("T" in each for each in moments):
        return None
    steps = {b - a for a, b in pairwise(map(datetime.fromisoformat, moments))}
    return steps.pop() if len(steps) == 1 and timedelta() < min(steps) < timedelta(days=1) else None
