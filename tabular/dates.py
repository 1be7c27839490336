"""Dates as people write them, into ISO 8601."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal

Order = Literal["dmy", "mdy", "ymd"]
ORDERS: tuple[Order, ...] = ("dmy", "mdy", "ymd")

_MONTH_NAMES = (
    "january januar janvier januari enero",
    "february februar février februari febrero",
    "march märz mrz mars maart mrt marzo",
    "april avril abril",
    "may mai mei mayo",
    "june juni juin junio",
    "july juli juillet julio",
    "august août augustus agosto",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember décembre diciembre",
)
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, len(name))
    if name[:length] != "jui"
}
_TIME = re.compile(
    r"(?i)[T ,]+(?P<before>오전|오후|午前|午後)? ?(?P<hour>\d\d?)[:시時] ?(?P<minute>\d\d?)[분分]?"
    r"(?:[: ](?P<second>\d\d?)(?:[.,](?P<fraction>\d{1,9}))?[초秒]?)? ?(?P<after>[ap]\.?m\.?)?"
    r" ?(?P<zone>Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?$"
)
_WEEKDAY = re.compile(r"(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? | ?\([월화수목금토일月火水木金土日]\)")
_THREE_PARTS = re.compile(r"(\d{1,4}) ?([-/.년年 ]) ?(\d\d?) ?[-/.월月 ] ?(\d{1,4}) ?[일日.]?")
_NAMED_MONTH = re.compile(
    r"(?:(\d\d?)(?:st|nd|rd|th)?[-. ]*([^\W\d]+)\.?|([^\W\d]+)\.? (\d\d?)(?:st|nd|rd|th)?)[-, ]+(\d{4}|\d\d)"
)
_YEAR_OR_MONTH = re.compile(
    r"(1[6-9]\d\d|2[01]\d\d)(?:[년年]|\.0|[-/.년年] ?(0[1-9]|1[0-2]|[1-9](?=[월月]))[월月]?)?"
)
_COMPACT = re.compile(r"((?:1[89]|20)\d\d)(\d\d)(\d\d)(?:T?(\d\d)(?:(\d\d)(\d\d)?)?(Z?))?")
_SERIAL = re.compile(r"[1-7]\d{4}(?:[.,]\d+)?")
_EPOCH = re.compile(r"-?[1-9]\d{8,12}(?:\.\d+)?")


class EitherOrder(ValueError):
    """01/02/2024 where nothing says which is the month."""


def iso_date(text: str, order: Order | None, compact: bool = True) -> str | None:
    """As precise as the text, but midnight without a zone is a date. `text` is in plain spelling.

    `compact` reads 202401021030 as a date and a time, and not as milliseconds since 1970.
    """
    try:
        return _parsed(_WEEKDAY.sub("", text), order, compact) if len(text) < 80 else None
    except EitherOrder:
        raise
    except (ValueError, OverflowError):
        return None


def possible_orders(texts: Iterable[str]) -> list[Order]:
    """Those that read the most of the dates."""
    open_to_doubt = [text for text in texts if re.match(r"\d\d?\D", text)]
    counts = {order: sum(bool(iso_date(text, order)) for text in open_to_doubt) for order in ORDERS}
    return [order for order in ORDERS if counts[order] == max(counts.values())]


def is_compact(texts: Iterable[str]) -> bool:
    """Whether a column's long numbers spell dates. Counts since 1970 only do so now and then."""
    long = [text for text in texts if text.isdecimal() and len(text) > 8]
    return 2 * sum(bool(_COMPACT.fullmatch(text) and iso_date(text, None)) for text in long) >= len(long)


def _parsed(text: str, order: Order | None, compact: bool) -> str | None:
    if found := _YEAR_OR_MONTH.fullmatch(text):
        return f"{found[1]}-{int(found[2]):02}" if found[2] else found[1]
    if (found := _COMPACT.fullmatch(text)) and (compact or len(text) == 8):
        year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
        return _iso(datetime(year, month, day) + _clock(hour, minute, second), found[7] or "")
    if _SERIAL.fullmatch(text):  # a spreadsheet's count of days
        return _iso(datetime(1899, 12, 30) + timedelta(seconds=round(float(text.replace(",", ".")) * 86400)))
    if _EPOCH.fullmatch(text):
        count = float(text)
        return _iso(
            datetime(1970, 1, 1) + timedelta(seconds=count / 1000 if abs(count) > 5e9 else count), "Z"
        )
    time = _TIME.search(text)
    day_only = _day(text[: time.start()] if time else text, order)
    if day_only is None or time is None:
        return _iso(day_only) if day_only else None
    hour, half = int(time["hour"]), (time["before"] or time["after"] or "").lower()
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half[0] == "p" or half in ("오후", "午後"))
    moment = day_only + _clock(
        hour, int(time["minute"]), float(f"{time['second'] or 0}.{time['fraction'] or 0}")
    )
    zone = (time["zone"] or "").replace(":", "")
    return _iso(moment, "Z" if zone.isalpha() else zone and f"{zone[:3]}:{zone[3:] or '00'}")


def _clock(hour: int, minute: int, second: float) -> timedelta:
    if minute > 59 or second >= 60 or (hour, minute, second) > (24, 0, 0):
        raise ValueError
    return timedelta(hours=hour, minutes=minute, seconds=second)


def _day(text: str, order: Order | None) -> datetime | None:
    if found := _NAMED_MONTH.fullmatch(text):
        month = _MONTHS.get((found[2] or found[3]).lower())
        return _date(found[5], str(month), found[1] or found[4]) if month else None
    if not (found := _THREE_PARTS.fullmatch(text)):
        return None
    first, mark, second, third = found.groups()
    if len(first) == 4 or mark in "년年":
        return _date(first, second, third)
    readings = {"dmy": (third, second, first), "mdy": (third, first, second), "ymd": (first, second, third)}
    if mark == "." and len(third) == 4 and order is None:
        order = "dmy"  # nobody writes the month first with dots
    if order:
        return _date(*readings[order])
    dates = {date for reading in readings.values() if (date := _date(*reading))}
    if len(dates) > 1:
        raise EitherOrder
    return next(iter(dates), None)


def _date(year: str, month: str, day: str) -> datetime | None:
    try:
        return datetime(int(year) if len(year) == 4 else _century(year), int(month), int(day))
    except ValueError:
        return None


def _century(year: str) -> int:
    """As Excel has it."""
    if len(year) != 2:
        raise ValueError
    return int(year) + (2000 if int(year) < 50 else 1900)


def _iso(moment: datetime, zone: str = "") -> str:
    text = moment.isoformat()
    text = text.rstrip("0") if moment.microsecond else text
    return text + zone if zone else text.removesuffix("T00:00:00")
