"""Other people's words for types, units and ranges, in ours."""

import math
import re
from functools import lru_cache
from typing import Any

from tabular.units import parse_unit, split_unit

_SPELLINGS = {
    "identifier": "id uuid guid key",
    "string": "str text char character varchar nvarchar nchar varchar2 nvarchar2 clob 문자 문자열 문자형",
    "enum": "category categorical code 코드",
    "number": "numeric decimal float float32 float64 double real money currency 숫자 숫자형 실수",
    "integer": "int int16 int32 int64 bigint smallint tinyint long short year serial 정수",
    "boolean": "bool bit logical",
    "date": "날짜 일자",
    "datetime": "date-time datetime2 timestamp timestamptz 일시",
    "geometry": "geography geojson geopoint point linestring polygon",
    "object": "record struct",
    "array": "list",
}
_TYPES = {word: ours for ours, words in _SPELLINGS.items() for word in (ours, *words.split())}


@lru_cache(1024)
def our_type(text: str) -> str:
    """`VARCHAR(50)` is a string. A type that is not known stays as it is."""
    return _TYPES.get(re.split(r"[\s(]", text.strip().lower(), maxsplit=1)[0], text)


@lru_cache(1024)
def our_unit(text: str) -> str:
    """`kWh` for `kilowatt hour (kWh)`. A unit that is not known stays as it is."""
    unit = parse_unit(text) or (split_unit(text)[1] if text.endswith(")") else None)
    # The table of spellings ignores case, but mW is not MW.
    return (
        text
        if unit is None or (text != text.lower() and unit.symbol.lower() == text.lower())
        else unit.symbol
    )


def bounds(low: Any, high: Any) -> tuple[float, float] | None:
    """A range, if both ends are numbers. Schemas also bound dates, or give one end only."""
    try:
        ends = float(low), float(high)
    except (TypeError, ValueError):
        return None
    return ends if all(map(math.isfinite, ends)) and not isinstance(low, bool) else None
