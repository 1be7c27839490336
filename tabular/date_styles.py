"""Finds how a column writes its dates, from its header and its texts in any order."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from tabular.date_grammar import CUSTOMARY, DAY, ORDERS, Day, Order, Written
from tabular.dates import LONGEST, DateStyle, is_long_number, is_serial, parts_of, usual_readings
from tabular.heading_notes import ZONE
from tabular.headings import Heading, parse_heading
from tabular.numbers import plain_spelling
from tabular.zones import ABBREVIATION, is_abbreviation, is_city, zone_named

_SLIPS = 0.1  # the share of a column's days that may go against the order that the caller gives
_LONGEST_RANGE = timedelta(hours=12)  # 10:00-05:00 is hardly one
_FIELDS = {"jjjj": "yyyy", "aaaa": "yyyy", "tt.mm.jj": "dd.mm.yy", "ttmmjj": "ddmmyy", "tt": "dd", "jj": "dd"}
_NO_ZONE = re.compile(r"(?i)local|LST")
_ZONE_WORDS = re.compile(r"(?i)standard|daylight|summer|winter|sommer|central|mountain|atlantic")
_GOES_ON = re.compile(r"(?i)/[A-Z]+|[\s_.,+-]*(?:plus|minus|\d)[\w.:]*")  # CET/CEST, utc_plus_1
_PARTS_OF_A_SECOND = {
    10**3: r"(?i:(?<![a-z])(?:ms|msecs?)|millis(?:ec(?:ond)?s?)?)|(?<=[a-z])Ms",
    10**6: r"(?i:(?<![a-z])(?:[µμ]s|usecs?)|micros(?:ec(?:ond)?s?)?)",
    10**9: r"(?i:(?<![a-z])nsecs?|(?<=[(\[])ns|nanos(?:ec(?:ond)?s?)?)",
}
_TWO_YEARS = re.compile(r"\d\d(\d\d)[-/](\d\d)")


def style_of(
    header: str, texts: Sequence[str], told: DateStyle, given: Order | None, saved: Order | None
) -> DateStyle:
    """Adds to what was `told` all that a header and its distinct texts, in plain spelling, show.

    `given` is the caller's order of day and month, and `saved` a replayed one.
    """
    heading = parse_heading(header)
    fields = _fields_of(heading.format)
    texts = [text for text in texts if len(text) <= LONGEST]
    style = replace(told, zone=_zone_of(plain_spelling(header), heading))
    if heading.format.isalpha() and set(fields) == set("ymd") and len(fields) in (6, 8):
        style.digits = fields
    if heading.unit or {"ms", "since"} & set(heading.leftover):
        style.epoch = None  # 45000 under `Time (s)` is no day in 2023
    for per_second, words in _PARTS_OF_A_SECOND.items():
        if re.search(rf"(?:{words})(?![a-z])", header):
            style.per_second = per_second
    style.has_timed_serials = any(is_serial(text) and not text.isdecimal() for text in texts)
    style.has_compact = _has_compact(texts)
    style.has_months = not _has_pairs_of_years(texts)
    written = [parts for text in texts if (parts := parts_of(text, style))]
    style.abbreviations = frozenset(each.zone for each in written if ABBREVIATION.fullmatch(each.zone))
    style.has_ranges = _has_ranges(written)
    stated = next((order for order in ORDERS if order == "".join(dict.fromkeys(fields))[:3]), None)
    by_spelling: dict[str, dict[object, Day]] = {}
    for day in (day for each in written for day in (each.day, each.end_day) if day and day.spelling):
        by_spelling.setdefault(day.spelling, {})[tuple(day.readings.items())] = day
    style.orders, style.mixed = {}, set()
    for spelling, distinct in by_spelling.items():
        days = list(distinct.values())
        # What is said of a column with dots beside slashes is said of the slashes.
        is_meant = len(by_spelling) == 1 or spelling not in CUSTOMARY
        order = _order_of(days, *((stated, given, saved) if is_meant else (None, None, None)))
        if order:
            style.orders[spelling] = order
        if not any(all(each in day.readings for day in days) for each in ([order] if order else ORDERS)):
            style.mixed.add(spelling)
            style.orders |= {spelling: given} if given and not order else {}
    return style


def _order_of(
    days: list[Day], stated: Order | None, given: Order | None, saved: Order | None
) -> Order | None:
    """The order of the days of one spelling. Those of another, as with dots beside slashes, tell nothing."""
    misfits = {order: sum(order not in day.readings for day in days) for order in ORDERS}
    possible = [order for order in ORDERS if not misfits[order]]
    if stated in possible:
        return stated
    if given and (misfits[given] <= _SLIPS * len(days) or not possible):
        return given
    if saved in possible:
        return saved
    usual = [order for order in possible if all(order in usual_readings(day) for day in days)]
    choices = usual if len(possible) > 1 else possible
    return choices[0] if len(choices) == 1 else None


def _fields_of(form: str) -> str:
    """`ddmmyyyy` for `TT.MM.JJJJ`."""
    letters = form.lower()
    for foreign, english in _FIELDS.items():
        letters = letters.replace(foreign, english)
    return re.sub(r"[^a-z]", "", letters)


def _zone_of(header: str, heading: Heading) -> str:
    """The zone that a header names, in its own words, whether it is understood or not."""
    for note in heading.leftover:
        if zone_named(note) or is_abbreviation(note) or _ZONE_WORDS.search(note):
            return note
        if note[0].isupper() and is_city(re.sub(r"(?i) (?:local )?time$", "", note)):
            return note
    name = heading.zone
    last_word = re.split(r"[\W_]+", header.strip(")] "))[-1]
    if (
        not name
        and last_word not in ("est", "Est", "west", "West", "wet")
        and ZONE.fullmatch(last_word.upper())
    ):
        name = last_word.upper()
    if not name or _NO_ZONE.match(name) or re.match(r"EST[ _.]", header):  # there it is short for estimated
        return ""
    rest = _GOES_ON.match(header.partition(name)[2])
    return name + rest[0] if rest else name


def _has_compact(texts: Sequence[str]) -> bool | None:
    """Whether a column's long numbers spell dates. Counts since 1970 only do so now and then."""
    long = [text for text in texts if is_long_number(text)]
    if not long:
        return None
    return 2 * sum(parts_of(text, DateStyle()) is not None for text in long) >= len(long)


def _has_pairs_of_years(texts: Sequence[str]) -> bool:
    """As 2010-11, 2011-12 and 2012-13 are."""
    pairs = [found for text in texts if (found := _TWO_YEARS.fullmatch(text))]
    return len(pairs) > 1 and all((int(pair[1]) + 1) % 100 == int(pair[2]) for pair in pairs)


def _has_ranges(written: Sequence[Written]) -> bool | None:
    """One clock has two offsets at most, while the ends of ranges move with their starts."""
    if any(each.end_clock is not None and not each.is_range_or_offset for each in written):
        return True
    spans = {
        (each.clock, each.end_clock)
        for each in written
        if each.is_range_or_offset and each.clock is not None and each.end_clock is not None
    }
    ends = {end for _, end in spans}
    lengths = {(end - start) % DAY for start, end in spans}
    if any(length > _LONGEST_RANGE for length in lengths):
        return False
    return True if len(ends) > min(len(lengths), 2) else None
