"""Tables with a column for each hour, year, day or meter."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from harmonize.proposed.model import ProposedRule, View, quoted
from harmonize.proposed.times import attribute_for, date_target, day_columns, is_date
from harmonize.reshaping.like_headers import FIGURE, are_alike, is_period, stem_of
from harmonize.shaping import RUN, Unpivot
from harmonize.wording import says
from tabular.date_grammar import is_time_of_day, written_date
from tabular.headings import parse_heading
from tabular.names import find_name

_LISTED = 12  # columns; more are given as a run
_HOURS, _MINUTES = 24, 60
_FEWEST_TIMES, _FEWEST_OTHERS = 8, 3
_PERIODS_A_DAY = (24, 48, 96, 144, 288)
_NUMBERED = re.compile(rf"(\D*)({FIGURE})(\D*)")
_YEAR_FIGURES = r"(?:19|20)\d\d"
_YEAR = re.compile(rf"\D{{0,12}}{_YEAR_FIGURES}(?:\D.*)?")
_CELL = re.compile(r"\W{0,2}\d[\d.,' ]*(?:[eE][-+]?\d+)?\W{0,2}|\W{1,3}")  # a number, or `..` for none


class Timing(NamedTuple):
    rule: str
    reason: str
    is_sure: bool


def wide_table(view: View) -> Iterator[ProposedRule]:
    """An `unpivot` for the first kind of like columns that the table has."""
    filled = [name for name in view.samples if view.mostly(name, _CELL.fullmatch) or not view.samples[name]]
    unmapped = [name for name in filled if name not in view.sure]
    kinds: dict[str, Callable[[Sequence[str]], list[str]]] = {
        "slot": _times,
        "period": lambda names: _periods(names) if _periods(unmapped) else [],
        "year": lambda names: _most_alike([name for name in names if _YEAR.fullmatch(name)]),
        "meter": lambda names: _meters(view, names),
    }
    for kind, find in kinds.items():
        wide = find(filled)
        is_wanted_wide = 2 * sum(name in view.sure for name in wide) > len(wide)
        if len(wide) < _FEWEST_OTHERS or is_wanted_wide:
            continue
        wide = _with_siblings(wide, view)
        names, values = (_free(name, view) for name in (kind, "value"))
        unpivot = Unpivot(columns=_in_short(wide, list(view.samples)), names_to=names, values_to=values)
        reason, rules = f"a column for each {'time of day' if kind == 'slot' else kind}", {}
        days = day_columns(view)
        found = timing(days[0], names, wide) if kind == "slot" and len(days) == 1 else None
        if found and (target := date_target(view, days, needs_time=True)):
            reason, rules = f"{reason} ({found.reason})", {target.attribute: found.rule}
        elif found:
            reason += f" (a row's moment is then {found.rule})"
        if kind == "year" and (year := attribute_for(view, "year")):
            rules = {year: f"regexp_extract({quoted(names)}, '{_YEAR_FIGURES}')"}
        reason += f", whose {values!r} is then to be mapped"
        yield ProposedRule(reason=reason, unpivot=unpivot, rules=rules, columns=tuple(wide))
        return


def day_and_slot(view: View, slot: str, headers: Sequence[str]) -> Iterator[ProposedRule]:
    """For a table that has been unpivoted, where the column `slot` holds the `headers`."""
    days = [name for name in day_columns(view) if name != slot]
    found = timing(days[0], slot, headers) if len(days) == 1 else None
    if found and (target := date_target(view, days, needs_time=True)):
        yield ProposedRule(
            reason=f"a day and its time ({found.reason})",
            rules={target.attribute: found.rule},
            automatic=found.is_sure and target.is_sure,
            columns=(days[0], slot),
        )


def timing(day: str, slot: str, headers: Sequence[str]) -> Timing | None:
    """The rule that makes a moment of a day and a header, if the headers divide a day."""
    day, slot = quoted(day), quoted(slot)
    if all(map(is_time_of_day, headers)):
        rule = f"timestamp({day}, {slot})"
        clocks = [written.clock for each in headers if (written := written_date(f"2000-01-01 {each}"))]
        if len(clocks) > 1 and not clocks[-1]:
            rule = f"CASE WHEN {slot} = '{headers[-1]}' THEN {rule} + INTERVAL '1 day' ELSE {rule} END"
            clocks.pop()
        is_rising = all(a is not None and b is not None and a < b for a, b in pairwise(clocks))
        return Timing(rule, "as the headers give it", is_rising)
    parts = [found for each in headers if (found := _NUMBERED.fullmatch(each))]
    numbers = [float(found[2].replace(",", ".")) for found in parts]
    steps = {round(b - a, 6) for a, b in pairwise(numbers)}
    if len(parts) < len(headers) or len(steps) != 1:
        return None
    step, first = steps.pop(), numbers[0]
    number = f"regexp_extract({slot}, '{FIGURE}')" if parts[0][1] or parts[0][3] else slot
    number = f"({number} - {first:g})" if first else number
    if first not in (0, step):
        return None
    if step * len(numbers) == _HOURS:
        interval, reason = "1 hour", "in hours"
    elif step == 1 and len(numbers) in _PERIODS_A_DAY:
        interval, reason = f"{_HOURS * _MINUTES // len(numbers)} minutes", "in periods"
    else:
        return None
    rule = f"CAST({day} AS TIMESTAMP) + {number} * INTERVAL '{interval}'"
    return Timing(rule, f"{reason}, with {headers[0]!r} at midnight", not first and reason == "in hours")


def _times(names: Sequence[str]) -> list[str]:
    clocks = list(filter(is_time_of_day, names))
    if len(clocks) >= _FEWEST_TIMES:
        return clocks
    numbered = _most_alike([name for name in names if _NUMBERED.fullmatch(name)])
    is_named = bool(numbered) and (len("".join(stem_of(numbered[0]))) <= 1 or says("clock", numbered[0]))
    return numbered if is_named and len(numbered) >= _FEWEST_TIMES and timing("", "", numbered) else []


def _meters(view: View, names: Sequence[str]) -> list[str]:
    """Columns that are named as meters; or else all that follow the first, if they are of one kind."""
    named = _most_alike([name for name in names if says("meter", name) and name not in view.sure])
    if len(named) >= _FEWEST_OTHERS:
        return named
    first, *others = view.samples
    wide = [name for name in names if name != first]
    if wide != others or len({view.likely[name] for name in wide if name in view.likely}) > 1:
        return []
    units = [parse_heading(name).measure for name in wide]
    is_one_kind = len(set(map(stem_of, wide))) == 1 or (
        all(units) and len({u and u.quantity for u in units}) == 1
    )
    return wide if is_one_kind and view.mostly(first, is_date) else []


def _periods(names: Sequence[str]) -> list[str]:
    return list(filter(is_period, names))


def _with_siblings(wide: Sequence[str], view: View) -> list[str]:
    """With the like columns whose first cells are words, such as `closed`."""
    ends = (wide[0], wide[-1])
    return [
        name
        for name in view.samples
        if name in wide or (name not in view.sure and any(are_alike(name, end) for end in ends))
    ]


def _most_alike(names: Sequence[str]) -> list[str]:
    groups: dict[tuple[str, ...], list[str]] = {}
    for name in names:
        groups.setdefault(stem_of(name), []).append(name)
    return max(groups.values(), key=len, default=[])


def _free(name: str, view: View) -> str:
    while find_name(name, view.samples):
        name += "2"
    return name


def _in_short(wide: list[str], columns: list[str]) -> list[str]:
    start = columns.index(wide[0])
    is_run = columns[start : start + len(wide)] == wide and RUN not in wide[0] + "." + wide[-1]
    return [wide[0] + RUN + wide[-1]] if is_run and len(wide) > _LISTED else wide
