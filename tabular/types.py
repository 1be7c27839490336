"""The one vocabulary of types: other people's words for them, in ours."""

import re
from functools import lru_cache

_SPELLINGS = {
    "identifier": "id uuid guid key",
    "string": "str text char character varchar nvarchar nchar varchar2 nvarchar2 clob 문자 문자열 문자형",
    "enum": "category categorical code 코드",
    "number": "numeric decimal float float32 float64 double real money currency 숫자 숫자형 실수",
    "integer": "int int16 int32 int64 bigint smallint tinyint long short year serial 정수",
    "boolean": "bool bit logical",
    "date": "날짜 일자",
    "datetime": "date-time datetime2 timestamp timestamptz 일시",
    "geometry": "geography geojson point linestring polygon",
    "object": "record struct",
    "array": "list",
}
_TYPES = {word: ours for ours, words in _SPELLINGS.items() for word in (ours, *words.split())}
# What a longer name, such as `xsd:double`, `float8` or `esriFieldTypeDate`, is recognised by, in this order.
_STEMS = {
    "array": r"\[\]|^(?:array|list|set)\b",
    "identifier": "identifier|uuid|guid",
    "enum": "enum|categor",
    "datetime": "date.?time|timestamp",
    "date": "date",
    "time": "time",
    "number": "float|double|decimal|numeric|number|real|money|continuous|quantit",
    "geometry": "geo|point|polygon",
    "integer": r"integer|int\d*\b|serial|long\b|year\b",
    "boolean": "bool",
    "string": "string|char|text|clob",
}


@lru_cache(1024)
def our_type(text: str) -> str:
    """A type as a standard keeps it: `string` for `VARCHAR(50)`. What is no plain synonym is kept."""
    return _TYPES.get(re.split(r"[\s(]", text.strip().lower(), maxsplit=1)[0], text)


@lru_cache(1024)
def type_meant(text: str) -> str:
    """Our type for any name of one: `number` for `xsd:double`. Empty where the name says nothing known."""
    if (ours := our_type(text)) in _SPELLINGS:
        return ours
    return next((ours for ours, stem in _STEMS.items() if re.search(stem, text.lower())), "")
