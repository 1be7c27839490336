"""Dates as people write them, into ISO 8601. What one text leaves open, its column's style settles."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import NamedTuple

from tabular.calendar_words import month_named
from tabular.date_grammar import DAY, MONTH_AMID, ORDERS, Day, Numerals, Order, Written, written_date
from tabular.zones import meaning_in, zone_named

__all__ = ["ORDERS", "DateDoubt", "DateStyle", "Moment", "Order", "iso_date", "read_date"]

SHEET_EPOCH = datetime(1899, 12, 30)
LONGEST = 100  # characters

_UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_LAST_SECOND = 5e9  # in 2128; a greater count since 1970 is in a finer unit
_DOUBTFUL_YEARS = range(2, 31)  # from now: a year that far ahead may as well be of the last century
_YEAR = r"(?P<year>1[6-9]\d\d|2[01]\d\d)"
_PERIODS = (
    re.compile(rf"{_YEAR}(?:[년年]|\.0|[-/.년年M] ?(?P<month>0[1-9]|1[0-2]|[1-9](?=[월月]))[월月]?)?"),
    re.compile(rf"(?P<month>0?[1-9]|1[0-2]|[^\W\d]{{3,}})(?:\.? |[-/]){_YEAR}"),
)
_COMPACT = re.compile(r"((?:1[89]|20)\d{6})(?:[T _]?(\d\d)(?:(\d\d)(\d\d)?)?(Z|[-+]\d{4})?)?")
_SERIAL = re.compile(r"[1-7]\d{4}(?:[.,]\d+)?")
_JSON_COUNT = re.compile(r"\\?/Date\((-?\d+)(?:[-+]\d{4})?\)\\?/")  # .NET's, in milliseconds
_COUNT = re.compile(r"-?[1-9]\d{8,18}(?:\.\d+)?")


class DateDoubt(ValueError):
    """A date that can be read in several ways. `argument` names the option that would settle it."""

    def __init__(self, reason: str, argument: str) -> None:
        super().__init__(f"{reason}; give `{argument}`")
        self.argument = argument


@dataclass
class DateStyle:
    """How one column writes its dates."""

    orders: dict[str, Order] = field(default_factory=dict)  # by a day's spelling
    mixed: set[str] = field(default_factory=set)  # the spellings that are met in several orders
    latest_year: int | None = None  # of those written with two digits
    zone: str = ""  # of times that state none, as the header names it
    home: tzinfo | None = None  # the caller's zone: of the other times, and of doubtful abbreviations
    abbreviations: frozenset[str] = frozenset()  # of zones, all that the column has
    has_ranges: bool | None = None  # whether 01:00-02:00 is a range, or a time with an offset
    needs_zone: bool = True  # not if only the day is wanted
    takes_end: bool = False  # of a range
    has_compact: bool | None = None  # whether 202401021030 is a date and a time, or a count since 1970
    has_months: bool = True  # whether 2011-12 is a month, or two years
    digits: str = ""  # the header's format of dates without marks, such as `ddmmyy`
    epoch: datetime | None = (
        SHEET_EPOCH  # of a spreadsheet's count of days; None if numbers are no such count
    )
    per_second: int = 1  # of a count since 1970, as the header names its unit
    has_timed_serials: bool = False  # so that a whole number among them is midnight


class Moment(NamedTuple):
    at: datetime
    has_time: bool = False
    is_range: bool = False
    is_unsure: bool = False  # the clocks changed at that time, so its offset is left out

    def iso(self) -> str:
        if not self.has_time:
            return self.at.date().isoformat()
        local = self.at.replace(tzinfo=None).isoformat()
        return (local.rstrip("0") if self.at.microsecond else local) + self.offset()

    def offset(self) -> str:
        return (
            "Z"
            if self.at.tzinfo is UTC
            else self.at.isoformat(timespec="seconds")[len("2024-01-02T03:04:05") :]
        )


def iso_date(text: str, order: Order | None = None) -> str | None:
    """One text in plain spelling, without its column. It comes out as precise as it is written."""
    style = DateStyle()
    if order and (written := written_date(text[:LONGEST])):
        style.orders[written.day.spelling] = order
    found = read_date(text, style)
    return found.iso() if isinstance(found, Moment) else found


def read_date(text: str, style: DateStyle) -> Moment | str | None:
    """A moment, the ISO text of a year or a month, or None for what is no date. Raises `DateDoubt`."""
    if len(text) > LONGEST:
        return None
    try:
        if written := parts_of(text, style):
            return _moment(written, style)
        return _period(text, style) or _counted(text, style)
    except DateDoubt:
        raise
    except (ValueError, OverflowError):
        return None


def parts_of(text: str, style: DateStyle) -> Written | None:
    """As `written_date`, and also of dates without marks."""
    if style.digits and text.isdecimal() and len(style.digits) - len(text) in (0, 1):  # a 0 may be lost
        pairs = list(zip(style.digits, text.zfill(len(style.digits)), strict=True))
        year, month, day = ("".join(digit for letter, digit in pairs if letter == part) for part in "ymd")
        return Written(Day({"ymd": Numerals(year, int(month), int(day))}))
    found = _COMPACT.fullmatch(text)
    if found and found[2] and (style.has_compact is not False or not text.isdecimal()):
        text = f"{found[1]} {found[2]}:{found[3] or '00'}:{found[4] or '00'}{found[5] or ''}"
    return written_date(text)


def is_serial(text: str) -> bool:
    return bool(_SERIAL.fullmatch(text))


def is_long_number(text: str) -> bool:
    """A date with its time, or a count since 1970."""
    return text.isdecimal() and len(text) > len("20240102")


def count_scale(text: str, style: DateStyle) -> int | None:
    """How many to the second a count since 1970 has, by its header and size. None if it is no such count."""
    if not _COUNT.fullmatch(text) or (style.has_compact is not False and _is_compact(text, style)):
        return None
    scale = style.per_second
    while abs(float(text)) / scale > _LAST_SECOND:
        scale *= 1000
    return scale


def _is_compact(text: str, style: DateStyle) -> bool:
    return bool(_COMPACT.fullmatch(text) and (style.has_compact or parts_of(text, style)))


def _period(text: str, style: DateStyle) -> str | None:
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _PERIODS)), None)
    if found is None or not found["month"]:
        return found["year"] if found else None
    month = int(found["month"]) if found["month"].isdecimal() else month_named(found["month"])
    return f"{found['year']}-{month:02}" if month and style.has_months else None


def _counted(text: str, style: DateStyle) -> Moment | None:
    """A spreadsheet's count of days, or a count of seconds or their parts since 1970."""
    if style.epoch and is_serial(text):
        days = float(text.replace(",", "."))
        at = style.epoch + timedelta(seconds=round(days * DAY.total_seconds()))
        return _in_zone(at, "", style) if style.has_timed_serials or days % 1 else Moment(at)
    if found := _JSON_COUNT.fullmatch(text):
        seconds = int(found[1]) / 1000
    elif scale := count_scale(text, style):
        seconds = float(text) / scale
    else:
        return None
    return Moment((_UNIX_EPOCH + timedelta(seconds=seconds)).astimezone(style.home or UTC), has_time=True)


def _moment(written: Written, style: DateStyle) -> Moment:
    day = _midnight(written.day, style)
    if written.clock is None:
        return Moment(day)
    at, zone, end = day + written.clock, written.zone, written.end_clock
    if written.is_range_or_offset:
        zone, end = ("", end) if _is_range(at, zone, style) else (zone, None)
    if end is not None and style.takes_end:
        last_day = (
            _midnight(written.end_day, style) if written.end_day else day + DAY * (end <= written.clock)
        )
        at = last_day + end
    return _in_zone(at, zone, style)._replace(is_range=end is not None)


def _is_range(at: datetime, offset: str, style: DateStyle) -> bool:
    if style.has_ranges is not None:
        return style.has_ranges
    if not (style.needs_zone or style.takes_end):
        return True  # the day is the same either way
    zone = zone_named(style.zone) if style.zone else style.home
    if zone is None:
        raise DateDoubt("it could end in a second time or in an offset", "timezone")
    return zone.utcoffset(at) != at.replace(tzinfo=zone_named(offset)).utcoffset()


def zone_meant(name: str, style: DateStyle) -> tzinfo | None:
    """The zone of a time that names this one, or none."""
    if not style.needs_zone:
        return None
    name = name or style.zone
    if not name:
        return style.home
    zone = meaning_in(name, style.home) if style.home else None
    zone = zone or zone_named(name, style.abbreviations)
    if zone is None:
        raise DateDoubt(f"{name[:40]!r} does not tell which time zone is meant", "timezone")
    return zone


def _in_zone(at: datetime, name: str, style: DateStyle) -> Moment:
    zoned = at.replace(tzinfo=zone_meant(name, style))
    is_unsure = zoned.utcoffset() != zoned.replace(fold=1).utcoffset()
    return Moment(at if is_unsure else zoned, has_time=True, is_unsure=is_unsure)


def usual_readings(day: Day) -> Mapping[Order, Numerals]:
    """Hardly anyone writes the month first with dots, or the year first in 07-May-22."""
    rare = "mdy" if day.spelling.startswith(".") else "ymd" if day.spelling == MONTH_AMID else None
    if len(day.readings) > 1:
        return {order: each for order, each in day.readings.items() if order != rare}
    return day.readings


def _midnight(day: Day, style: DateStyle) -> datetime:
    order = style.orders.get(day.spelling) if day.spelling else None
    if order in day.readings:
        readings = {day.readings[order]}
    elif order and day.spelling not in style.mixed:
        raise DateDoubt("its day and month are in another order than the other dates'", "date_order")
    else:
        readings = set((day.readings if day.spelling in style.mixed else usual_readings(day)).values())
    if len(readings) > 1:
        raise DateDoubt("its parts could be in more than one order", "date_order")
    year, month, day_of_month = readings.pop()
    return datetime(int(year) if len(year) == 4 else _full_year(int(year), style), month, day_of_month)


def _full_year(digits: int, style: DateStyle) -> int:
    now = date.today().year
    latest = style.latest_year or now + _DOUBTFUL_YEARS[-1]
    year = latest - (latest - digits) % 100
    if not style.latest_year and year - now in _DOUBTFUL_YEARS:
        raise DateDoubt(f"its year could be {year - 100} or {year}", "latest_year")
    return year
