"""The formats that a standard can demand of a text, and its patterns."""

import ipaddress
import json
from collections.abc import Callable
from typing import NamedTuple

import polars as pl

from tabular.errors import InputError
from tabular.frames import each_distinct

Test = Callable[[pl.Series], pl.Series]  # true for each text that passes

_PATTERN_SECONDS = 0.5  # for one value
_DAY = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_CLOCK = r"(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\.[0-9]+)?"
_OFFSET = r"(?:Z|[-+](?:[01][0-9]|2[0-3]):[0-5][0-9])"
_SCHEME = r"[A-Za-z][A-Za-z0-9+.-]*:"
_URI_PART = r"(?:[A-Za-z0-9._~!$&'()*+,;=:@/?-]|%[0-9A-Fa-f]{2})*"
_URI_REST = rf"(?://\[[0-9A-Fa-f:.]+\])?{_URI_PART}(?:#{_URI_PART})?"
_LABEL = r"[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?"
_ATOM = r"[\w!#$%&'*+/=?^`{|}~-]+"
_HEX = "[0-9A-Fa-f]"
_DAYS_LONG = r"(?:[0-9.,]+[YMWD])"
_HOURS_LONG = r"(?:T(?:[0-9.,]+[HMS])+)"
URI = rf"^{_SCHEME}{_URI_REST}$"


class Format(NamedTuple):
    passes: Test
    fault: str


def _whole(pattern: str) -> Test:
    return lambda texts: texts.str.contains(f"^(?:{pattern})$")


def _parsed_by(parse: Callable[[str], object]) -> Test:
    def parses(text: str) -> bool:
        try:
            parse(text)
        except (ValueError, RecursionError):
            return False
        return True

    return lambda texts: each_distinct(texts, parses, pl.Boolean())


WHOLE_DATE = Format(lambda texts: texts.str.contains(f"^{_DAY}"), "is no whole date")
WITH_TIME = Format(lambda texts: texts.str.contains(f"^{_DAY}T"), "has no time of day")
_WITH_OFFSET = Format(
    lambda texts: ~WITH_TIME.passes(texts) | texts.str.contains(f"{_OFFSET}$"),
    "has no offset from UTC: give `timezone`, unless the clocks changed at that time",
)
JSON_OBJECT = Format(
    lambda texts: texts.str.starts_with("{") & _parsed_by(json.loads)(texts), "is no JSON object"
)
_FORMATS = {
    "date-time": [WITH_TIME, _WITH_OFFSET],
    "iso-date-time": [WITH_TIME],
    "date": [Format(_whole(_DAY), WHOLE_DATE.fault)],
    "time": [Format(_whole(_CLOCK + _OFFSET), "is no time such as 12:15:00Z")],
    "iso-time": [Format(_whole(f"{_CLOCK}{_OFFSET}?"), "is no time such as 12:15:00")],
    "year-month": [Format(_whole("[0-9]{4}-(?:0?[1-9]|1[0-2])"), "is no month such as 2024-01")],
    "duration": [Format(_whole(f"-?P(?:{_DAYS_LONG}+{_HOURS_LONG}?|{_HOURS_LONG})"), "is no ISO duration")],
    # JSON Schema's validators ask no more of an address than this. Table Schema's do.
    "email": [Format(lambda texts: texts.str.contains("@", literal=True), "is no email address")],
    "internet-email": [
        Format(_whole(rf"{_ATOM}(?:\.{_ATOM})*@(?:\w(?:[\w-]*\w)?\.)+\w[\w-]*\p{{L}}"), "is no email address")
    ],
    "uri": [Format(_whole(_SCHEME + _URI_REST), "is no URI")],
    "iri": [Format(_whole(rf'{_SCHEME}[^\s<>"]*'), "is no IRI")],
    "with-scheme": [Format(lambda texts: texts.str.contains(f"^{_SCHEME}"), "is no URI")],
    "uri-reference": [Format(_whole(f"(?:{_SCHEME})?{_URI_REST}"), "is no URI")],
    "uuid": [Format(_whole(f"{_HEX}{{8}}(?:-{_HEX}{{4}}){{3}}-{_HEX}{{12}}"), "is no UUID")],
    "hostname": [Format(_whole(rf"{_LABEL}(?:\.{_LABEL})*\.?"), "is no host name")],
    "ipv4": [Format(_parsed_by(ipaddress.IPv4Address), "is no IPv4 address")],
    "ipv6": [Format(_parsed_by(ipaddress.IPv6Address), "is no IPv6 address")],
}
_FORMATS["idn-email"] = _FORMATS["email"]


def formats_named(name: str) -> list[Format]:
    """Empty for a format that only describes, such as `int32`."""
    return _FORMATS.get(name, [])


def pattern_test(pattern: str, attribute: str) -> Test:
    """Whether the pattern is found in each text."""
    try:
        pl.Series([""]).str.contains(pattern)
    except pl.exceptions.ComputeError:  # polars runs in linear time, and so has no lookaround
        return _backtracking_test(pattern, attribute)
    return lambda texts: texts.str.contains(pattern)


def _backtracking_test(pattern: str, attribute: str) -> Test:
    import regex

    try:
        compiled = regex.compile(pattern)
    except (regex.error, RecursionError) as error:
        raise InputError(f"The pattern of {attribute} is faulty: {error}. Correct the standard.") from None

    def is_found(text: str) -> bool:
        try:
            return bool(compiled.search(text, timeout=_PATTERN_SECONDS))
        except TimeoutError:
            raise InputError(
                f"The pattern of {attribute} takes over {_PATTERN_SECONDS} s on one value. Simplify it."
            ) from None

    return lambda texts: each_distinct(texts, is_found, pl.Boolean())
