"""Other people's words for units and ranges, in ours."""

import math
from functools import lru_cache
from typing import Any

from tabular.headings import parse_heading
from tabular.units import parse_unit, rival_unit


@lru_cache(1024)
def our_unit(text: str) -> str:
    """`kWh` for `kilowatt hour (kWh)`. A unit that is not known stays as it is."""
    unit = parse_unit(text)
    if unit is None and text.endswith(")"):
        heading = parse_heading(text)
        unit = heading.unit if heading.is_plain else None
    if unit is None or rival_unit(text):
        return text
    has_own_capitals = text != text.lower() and unit.symbol.lower() == text.lower()  # as in kVAr
    return text if has_own_capitals else unit.symbol


def bounds(low: Any, high: Any) -> tuple[float, float] | None:
    """A range, if both ends are numbers. Schemas also bound dates, or give one end only."""
    lowest, highest = number_in(low), number_in(high)
    return None if lowest is None or highest is None else (lowest, highest)


def number_in(value: Any) -> float | None:
    """A schema's value, if it is a finite number."""
    try:
        number = float(value)
    except (TypeError, ValueError):
        return None
    return number if math.isfinite(number) and not isinstance(value, bool) else None


def whole_match(pattern: str) -> str:
    """A pattern that must match the whole value, as one that is searched for."""
    return f"^(?:{pattern})$" if pattern else ""


def stated(draft: dict[str, Any]) -> dict[str, Any]:
    """Without the keys that say nothing. A bound of 0 says something."""
    return {key: value for key, value in draft.items() if value or type(value) in (int, float)}
