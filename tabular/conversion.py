"""From one unit to another. Pint takes half a second to load, so the table of units answers where it can."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from tabular.heading_words import currencies, currency_named, is_ambiguous
from tabular.numbers import plain_spelling
from tabular.units import COUNT, MONEY, RATIO, Unit, parse_unit

_BY_PINT = ("temperature", "concentration")  # offsets; and ppm is no mass per volume
_DEFINITIONS = (
    "var = volt * ampere",
    "ppb = 1e-9",
    "CCF = 100 * foot ** 3",
    "kcf = 1000 * foot ** 3",
    "MMcf = 1e6 * foot ** 3",
    "MMBtu = 1e6 * Btu",
    "pyeong = 400 / 121 * meter ** 2",
)
# Their prefix may bind before the power or after it, or mean something else: Mm3 is also a million m³.
_AMBIGUOUS = re.compile(r"\b(?:(?i:nm\d?)|Ms|(?:Mm|[kM]ft|km(?=\^?3))\^?\d)\b")
_LETTERS = re.compile(r"[^\W\d]+")
_ZERO_BEFORE = re.compile(r"(?i)(?P<zero>delta|gauge|absolute|δ)[_ ]?(?P<unit>.+)")
_ZERO_AFTER = re.compile(r"(?i)(?P<unit>psi|m?bar|[khM]pa) ?\(?(?P<zero>g|gauge|a|abs|absolute)\)?")
_ZERO_BY_INITIAL = {"d": "delta", "δ": "delta", "g": "gauge", "a": "absolute"}
_PER_YEAR = re.compile(r"(?<=/)\(?(m\^?2)[ ·*./]?(?:a|an|yr|year)\)?$")  # kWh/m²a, where a is no ampere
_PER_MANY = re.compile(r"(.+)/ ?(10+) ?([^\W\d].*)")  # L/100km
# Pint would evaluate 9**9**9 too.
_EXPRESSION = re.compile(
    r"(?:1/)?[^\W\d]+(?:(?:\^|\*\*)?-?\d)?(?: ?[ */·] ?[^\W\d]+(?:(?:\^|\*\*)?-?\d)?){0,4}"
)
_SYMBOL = re.compile(r"(?=.*[a-z])(?![a-z]/[a-z]$)\w+(?:/\w+)+|[a-zμ][A-Z][a-z]?|[mμunpk]?mol")
_OWN = "measured in "
_LONGEST_UNIT = 60
_PER = re.compile(r" ?/ ?| per ")
_SIGN_OF = dict.fromkeys(["USD", "CAD", "AUD", "NZD", "HKD", "SGD", "TWD"], "dollar")
_SIGN_OF |= dict.fromkeys(["JPY", "CNY"], "yen_or_yuan")
_CODE = re.compile(r"\b[A-Z]{3}\b")
_PINT_SLIPS = (ValueError, TypeError, AttributeError, ArithmeticError, KeyError, AssertionError)
_FAR = 1e6  # a second point on a conversion's line, beside zero


class Conversion(NamedTuple):
    factor: float
    offset: float = 0

    def __call__(self, value: Any) -> Any:
        return value * self.factor + self.offset


@cache
def _registry() -> Any:
    import pint

    registry: Any = pint.UnitRegistry()
    for definition in (*_DEFINITIONS, *(f"{code} = [{code}]" for code in currencies())):
        registry.define(definition)
    return registry


@lru_cache(maxsize=1024)
def unit_named(text: str) -> Unit | None:
    """A currency, a unit of the table, a quotient of those such as `€/MWh`, or any that pint knows."""
    text = plain_spelling(text)
    if text in ("1", "ratio", "0-1"):
        return RATIO
    if text == COUNT.symbol:
        return COUNT
    if unit := _simple_unit(text):
        return unit
    if len(text) > _LONGEST_UNIT or _AMBIGUOUS.search(text) or any(map(is_ambiguous, _LETTERS.findall(text))):
        return None
    if unit := unit_with_zero(text):
        return unit
    if (many := _PER_MANY.fullmatch(text)) and (unit := unit_named(f"{many[1]}/{many[3]}")):
        return unit.times(1 / int(many[2]))
    text = _PER_YEAR.sub(r"\1/year", text)
    parts = [unit for part in _PER.split(text) if (unit := _simple_unit(part))]
    if len(parts) == len(_PER.split(text)):
        over, *under = (part.symbol for part in parts)
        expression = "/".join([over, *(f"({each})" if re.search("[*/]", each) else each for each in under)])
        return parse_unit(expression) or _from_pint(expression, keeps_spelling=True)
    return _from_pint(re.sub(r"(?<=[^\W\d])(-?\d)", r"^\1", text)) if _EXPRESSION.fullmatch(text) else None


def symbol_named(text: str) -> Unit | None:
    """As `unit_named`, for a text that looks like no word or abbreviation: `mg/dL` or `kN`, but not `N/A`."""
    return unit_named(text) if _SYMBOL.fullmatch(text) else None


def unit_with_zero(text: str) -> Unit | None:
    """A unit that says what it is counted from: `delta_degF`, `Δ°C`, `psig`, `bar(a)`."""
    found = _ZERO_BEFORE.fullmatch(text) or _ZERO_AFTER.fullmatch(text)
    if not (found and (plain := parse_unit(found["unit"]))):
        return None
    unit = plain.counted_from(_ZERO_BY_INITIAL[found["zero"][0].lower()])
    return unit if unit.zero else None


def own_unit(text: str) -> Unit:
    """A unit that is not known, such as NTU. It converts to itself alone."""
    return Unit(text, _OWN + text, 1)


def _simple_unit(text: str) -> Unit | None:
    code = currency_named(text)
    return Unit(code, MONEY, 1) if code else parse_unit(text)


def _from_pint(expression: str, keeps_spelling: bool = False) -> Unit | None:
    import pint

    try:
        parsed = _registry().Unit(expression)
        factor = float(_registry().Quantity(1.0, parsed).to_base_units().magnitude)
    except (pint.PintError, *_PINT_SLIPS):
        return None
    return Unit(expression if keeps_spelling else f"{parsed:~C}", "", factor)


@lru_cache(maxsize=1024)
def conversion(source: Unit, target: Unit) -> Conversion | None:
    """None where the two measure different things, or no straight line leads from one to the other."""
    ours, theirs = _without_signs(source.base_symbol, target.base_symbol)
    if ours == theirs:
        return Conversion(source.multiplier / target.multiplier)
    if source.quantity.startswith(_OWN) or target.quantity.startswith(_OWN):
        return None
    if source.zero or target.zero:
        # A gauge pressure may be a whole atmosphere off, unless the target is known to be one too.
        suits = source.zero in ("", "delta", target.zero) and source.quantity == target.quantity
        return Conversion(source.si_factor / target.si_factor) if suits else None
    if source.quantity and target.quantity:
        if source.quantity != target.quantity or source.quantity == MONEY:
            return None
        if source.quantity not in _BY_PINT:
            return Conversion(source.si_factor / target.si_factor)
    line = _line_by_pint(ours, theirs)
    if line is None:
        return None
    return Conversion(line.factor * source.multiplier / target.multiplier, line.offset / target.multiplier)


def _without_signs(source: str, target: str) -> tuple[str, str]:
    """`$` names no country, so beside it any dollar is just a dollar."""
    if not any(sign in source + target for sign in _SIGN_OF.values()):
        return source, target

    def signed(symbol: str) -> str:
        return _CODE.sub(lambda code: _SIGN_OF.get(code[0], code[0]), symbol)

    return signed(source), signed(target)


def _line_by_pint(source: str, target: str) -> Conversion | None:
    import pint

    quantity = _registry().Quantity
    try:
        # Bytes, radians and per cent all have no dimension, but their roots differ.
        roots = {str(quantity(1.0, symbol).to_root_units().units) for symbol in (source, target)}
        one, two = (float(quantity(x, source).to(target).magnitude) for x in (1.0, 2.0))
        three = float(quantity(3.0, source).to(target).magnitude)
        is_straight = abs(one + three - 2 * two) < 1e-6 * abs(two - one)  # decibels are not
        if len(roots) > 1 or not is_straight:
            return None
        zero, far = (float(quantity(x, source).to(target).magnitude) for x in (0.0, _FAR))
    except (pint.PintError, *_PINT_SLIPS):
        return None
    return Conversion((far - zero) / _FAR, zero)
