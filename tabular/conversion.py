"""From one unit to another. Pint takes half a second to load, so the table of units answers where it can."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

from tabular.units import Unit, parse_unit

RATIO = Unit("dimensionless", "ratio", 1, "both")
_BY_PINT = ("temperature", "concentration")  # offsets; and ppm is no mass per volume
# Pint would evaluate 9**9**9 too.
_EXPRESSION = re.compile(
    r"(?:1/)?[^\W\d]+(?:(?:\^|\*\*)?-?\d)?(?: ?[ */·] ?[^\W\d]+(?:(?:\^|\*\*)?-?\d)?){0,4}"
)


class Conversion(NamedTuple):
    factor: float
    offset: float = 0

    def __call__(self, value: Any) -> Any:
        return value * self.factor + self.offset


@cache
def _registry() -> Any:
    import pint

    registry: Any = pint.UnitRegistry()
    registry.define("var = volt * ampere")
    registry.define("ppb = 1e-9")
    return registry


@lru_cache(maxsize=1024)
def unit_named(text: str) -> Unit | None:
    """Any unit that the table or pint knows."""
    text = unicodedata.normalize("NFKC", text).strip()
    if text in ("dimensionless", "1", "fraction"):
        return RATIO
    if unit := parse_unit(text):
        return unit
    if len(text) > 60 or not _EXPRESSION.fullmatch(text):
        return None
    import pint

    try:
        parsed = _registry().Unit(re.sub(r"(?<=[^\W\d])(-?\d)", r"^\1", text))
        return Unit(f"{parsed:~C}", "", float(_registry().Quantity(1.0, parsed).to_base_units().magnitude))
    except (pint.PintError, ValueError, TypeError, AttributeError):
        return None


@lru_cache(maxsize=1024)
def conversion(source: Unit, target: Unit) -> Conversion | None:
    """None where the two measure different things."""
    if source.symbol == target.symbol:
        return Conversion(1)
    if source.quantity and target.quantity:
        # Standards give reactive power in VA, as SI has no var.
        if target.quantity not in (source.quantity, source.quantity.replace("reactive", "apparent")):
            return None
        if source.quantity not in _BY_PINT:
            return Conversion(source.si_factor / target.si_factor)
    import pint

    try:
        zero, far = (_registry().Quantity(x, source.symbol).to(target.symbol).magnitude for x in (0.0, 1e6))
    except pint.PintError:
        return None
    return Conversion(float(far - zero) / 1e6, float(zero))
