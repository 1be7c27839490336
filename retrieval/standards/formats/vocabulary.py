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
    try:
        ends = float(low), float(high)
    except (TypeError, ValueError):
        return None
    return ends if all(map(math.isfinite, ends)) and not isinstance(low, bool) else None
