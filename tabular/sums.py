"""Quantities that are written in several units: 5'11" and 7 lb 8 oz and 1h 30m and 1:30:00."""

import re

from tabular.numbers import Number
from tabular.units import parse_unit

_TERM = r"""([0-9]{1,6}(?:\.[0-9]{1,2})?) ?([^\W\d_]{1,8}|''|′′|['"′”])"""
_SUM = re.compile(rf"{_TERM}[-, ]{{0,2}}{_TERM}(?:[, ]{{0,2}}{_TERM})?")
# 1:30 may be in hours or minutes. Python's `-1 day, 23:00:00` is not read: its minus is of the day alone.
_CLOCK = re.compile(r"(?:(-)|([0-9]{1,6}) days?,? )?([0-9]{1,6}):([0-5][0-9]):([0-5][0-9](?:\.[0-9]+)?)")
_FIGURE = r"([0-9]{1,12}(?:\.[0-9]{1,9})?)"
# Without years and months, which have no one length.
_ISO_DURATION = re.compile(
    rf"(-)?P(?=.)(?:{_FIGURE}D)?(?:T(?=.)(?:{_FIGURE}H)?(?:{_FIGURE}M)?(?:{_FIGURE}S)?)?"
)
_DECIMALS = 9
_IN_A_DURATION = {"d": "day", "m": "min"}


def parse_sum(text: str, is_duration: bool) -> Number | None:
    """The total in the smallest of its units. `text` is in plain spelling."""
    if is_duration and (duration := _CLOCK.fullmatch(text) or _ISO_DURATION.fullmatch(text)):
        minus, *parts = duration.groups()
        days, hours, minutes, seconds = (float(part or 0) for part in parts)
        seconds += ((days * 24 + hours) * 60 + minutes) * 60
        return Number(-seconds if minus else seconds, "s")
    found = _SUM.fullmatch(text)
    if not found:
        return None
    groups = [group for group in found.groups() if group]
    total, larger = 0.0, None
    for figure, spelling in zip(groups[::2], groups[1::2], strict=True):
        unit = parse_unit(_IN_A_DURATION.get(spelling, spelling) if is_duration else spelling)
        if unit is None or unit.quantity not in ("length", "mass", "time"):
            return None
        if larger:
            # `2 ft 600 mm` says one length twice, and no part of a sum fills the unit before it.
            is_part = unit.quantity == larger.quantity and float(figure) * unit.si_factor < larger.si_factor
            if not is_part or {unit.system, larger.system} == {"metric", "us"}:
                return None
            total *= larger.si_factor / unit.si_factor
        total, larger = total + float(figure), unit
    return Number(round(total, _DECIMALS), larger.symbol) if larger else None
