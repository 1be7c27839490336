"""Takes a written date apart. Where it can be read in several ways, all are kept for its column to settle."""

import re
from datetime import timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

from tabular.calendar_words import is_weekday, month_named
from tabular.zones import ABBREVIATION, zone_named

Order = Literal["dmy", "mdy", "ymd"]
ORDERS: tuple[Order, ...] = ("dmy", "mdy", "ymd")
DAY = timedelta(days=1)
MONTH_AMID = "name"  # the spelling of 07-May-22
CUSTOMARY = (".4", MONTH_AMID)  # the spellings that begin with the day, unless something shows otherwise

_UNMARKED = "none"  # the spelling of 31012024
_HALF_DAY = DAY / 2
_LARGEST_WEST = timedelta(hours=12)
_AFTERNOON = ("오후", "午後", "下午", "p")
_CLOCK = re.compile(
    r"(?i)(?:(?P<before>오전|오후|午前|午後|上午|下午) ?)?(?<!\d)(?P<hour>\d\d?)"
    r"(?:(?::|h|[시時时] ?)(?P<minute>\d\d?)[분分]?"
    r"(?:(?::|(?<=[분分]) ?)(?P<second>\d\d?)(?:[.,](?P<fraction>\d{1,9}))?[초秒]?)?"
    r"|[시時时]|(?= ?[ap]\.?m\b))(?!\d)"
    r"(?: ?(?P<after>[ap])\.? ?m\b\.?| Uhr| ?h(?:rs)?\b)?"
)
_DOTTED_CLOCK = re.compile(r"(?<=[-/. ])((?:\d\d){1,2}[ T]\d\d?)\.(\d\d)(?:\.(\d\d))?(?=$| |\.\d{3})")
_DB2_STAMP = re.compile(r"^(\d{4}-\d\d-\d\d)-(\d\d)\.(\d\d)\.(\d\d)")
_EXIF_DAY = re.compile(r"^(\d{4}):(\d\d):(\d\d)(?= |$)")
DAY_ZERO = re.compile(r"^(?:1899-12-3[01]|12/3[01]/1899|3[01][/.]12[/.]1899)[T ]")
_UNTIL = re.compile(r"(?i) ?(?:[-~/à]|to|bis) ?")
_OFFSET_FIRST = re.compile(r"(?i)((?:UTC|GMT)? ?[-+]\d\d?(?::?\d\d)?)(?: ?[(\[].*| [A-Z]{2,5})?")
_YEAR_AFTER_CLOCK = re.compile(r"(.*?)((?: |^)\d{4})")  # as in Mon Jan 2 15:04:05 EST 2006
_JOINING = re.compile(r"(?i)(?:[ ,:_@-]|(?<=\d)T|\b(?:at|um|om|à|a las?|às|kl\.?))+$")
_WEEKDAY = re.compile(r"^([^\W\d]+(?:-feira)?)\.?,? | ?\(([^\W\d]+)\)| ([^\W\d]+)$")
_THREE_NUMBERS = re.compile(r"(\d{1,4}) ?([-/.년年 ]) ?(\d\d?) ?[-/.월月 ] ?(\d{1,4}) ?[일日.]?")
_FILLERS = re.compile(r"(?i)(?<=\d)(?:st|nd|rd|th|er|º)\b|\b(?:of|de|del|the|den|г)\b")
# Any day has two numbers, or one long one. This spares most texts all other patterns.
_DAYS_FIGURES = re.compile(r"\d{7}|\d\D+\d")
_FRACTION = re.compile(r"[-+]?\d+[.,]\d+")
_TOKEN = re.compile(r"\d+|[^\W\d_]+|[^-/., ]")


class Numerals(NamedTuple):
    year: str  # of two digits or four
    month: int
    day: int


class Day(NamedTuple):
    readings: dict[Order, Numerals]  # those with a month up to 12 and a day up to 31
    spelling: str = ""  # such as `/4`, its mark and its year's digits; empty if it is only ever read one way


class Written(NamedTuple):
    day: Day
    clock: timedelta | None = None
    zone: str = ""
    end_clock: timedelta | None = None  # of a range
    end_day: Day | None = None
    # In 01:00-02:00 the second time is kept both as `zone` and as `end_clock`.
    is_range_or_offset: bool = False


@lru_cache(1024)  # planning and converting each ask about a short column's texts
def written_date(text: str) -> Written | None:
    """The parts of a day with or without a time, or of a range of times. `text` is in plain spelling."""
    if not _DAYS_FIGURES.search(text) or _FRACTION.fullmatch(text):
        return None
    text = _EXIF_DAY.sub(r"\1-\2-\3", _DB2_STAMP.sub(r"\1 \2:\3:\4", text))
    if ":" not in text:
        text = _DOTTED_CLOCK.sub(lambda found: ":".join(filter(None, found.groups())), text)
    clock = _CLOCK.search(text)
    if clock is None:
        day = written_day(text)
        return Written(day) if day else None
    before, after, start = _JOINING.sub("", text[: clock.start()]), text[clock.end() :], _time_of(clock)
    if not before:
        before, after = after.lstrip(" ,"), ""
    elif not written_day(before) and (year := _YEAR_AFTER_CLOCK.fullmatch(after)):
        before, after = before + year[2], year[1]
    day = written_day(before)
    if day is None or start is None:
        return None
    if (until := _UNTIL.match(after)) and (ranged := _range(day, clock, until[0], after[until.end() :])):
        return ranged
    zone = _zone_in(after)
    return None if zone is None else Written(day, start, zone)


def is_time_of_day(text: str) -> bool:
    """Whether it is a time, or a range of times, with no day but the one that spreadsheets give to such."""
    text = DAY_ZERO.sub("", text)
    written = written_date(f"2000-01-01 {text}") if _CLOCK.match(text) else None
    return written is not None and written.clock is not None


def time_of_day(text: str) -> timedelta | None:
    """Since midnight, if the text is one time with no day and no zone."""
    clock = _CLOCK.fullmatch(DAY_ZERO.sub("", text))
    return _time_of(clock) if clock else None


def _range(day: Day, clock: re.Match[str], sign: str, rest: str) -> Written | None:
    start, last = _time_of(clock), _CLOCK.match(rest)
    if last is None:
        end = written_date(rest)
        is_whole = end and end.clock is not None and end.end_clock is None
        return Written(day, start, end.zone, end.clock, end.day) if end and is_whole else None
    end_clock, zone = _time_of(last), _zone_in(rest[last.end() :])
    if start is None or end_clock is None or zone is None:
        return None
    if sign in ("-", " -") and re.fullmatch(r"\d\d?:\d\d", rest) and end_clock <= _LARGEST_WEST:
        is_offset = zone_named(f"-{rest}") is not None
        if is_offset and (clock["second"] or clock["after"] or sign == " -"):
            return None
        if is_offset:
            return Written(day, start, f"-{rest}", end_clock, is_range_or_offset=True)
    if last["after"] and not clock["after"]:  # 1:00-2:00 PM, and 11:00-1:00 PM
        start = (end_clock - (end_clock - start) % _HALF_DAY) % DAY
    return Written(day, start, zone, end_clock)


def _time_of(clock: re.Match[str]) -> timedelta | None:
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    half = (clock["before"] or clock["after"] or "").lower()
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half in _AFTERNOON)
    elif half and half not in _AFTERNOON:
        return None
    microseconds = int((clock["fraction"] or "").ljust(6, "0")[:6])
    time = timedelta(hours=hour, minutes=minute, seconds=second, microseconds=microseconds)
    return time if minute < 60 and second < 60 and time <= DAY else None


@lru_cache(1024)
def _zone_in(text: str) -> str | None:
    """The zone's name in what follows a time: empty if nothing does, and None if something else does."""
    text = text.strip()
    if found := _OFFSET_FIRST.fullmatch(text):
        return found[1].strip() if zone_named(found[1].strip()) else None
    name = text.strip("()[]")
    name = name.upper() if name.isalpha() and len(name) == 3 else name
    return name if not name or ABBREVIATION.fullmatch(name) or zone_named(name) else None


@lru_cache(8192)
def written_day(text: str) -> Day | None:
    if day := _numbered_day(text) or _named_day(text):
        return day
    for found in _WEEKDAY.finditer(text):
        if is_weekday(found[found.lastindex or 0]):
            return written_day(text[: found.start()] + text[found.end() :])
    return None


def _numbered_day(text: str) -> Day | None:
    if compact := re.fullmatch(r"((?:1[89]|20)\d\d)(0\d|1[0-2])(\d\d)", text):
        return _day({"ymd": compact.groups()})
    if compact := re.fullmatch(r"(\d\d?)(\d\d)((?:19|20)\d\d)", text):  # a leading 0 may be lost
        first, second, year = compact.groups()
        return _day({"dmy": (year, second, first), "mdy": (year, first, second)}, _UNMARKED)
    if not (found := _THREE_NUMBERS.fullmatch(text)):
        return None
    first, mark, second, third = found.groups()
    if len(first) == 4 or mark in "년年":
        return _day({"ymd": (first, second, third)})
    readings: dict[Order, tuple[str, ...]] = {
        "dmy": (third, second, first),
        "mdy": (third, first, second),
        "ymd": (first, second, third),
    }
    return _day(readings, f"{mark}{max(2, len(third))}")


def _named_day(text: str) -> Day | None:
    tokens = _TOKEN.findall(_FILLERS.sub(" ", text))
    words = [token for token in tokens if not token.isdecimal()]
    if len(tokens) != 3 or len(words) != 1 or not (month := month_named(words[0])):
        return None
    first, last = (token for token in tokens if token.isdecimal())
    if len(first) == 4:
        return _day({"ymd": (first, str(month), last)})
    readings: dict[Order, tuple[str, ...]] = {"dmy": (last, str(month), first)}
    if tokens[1] == words[0] and len(last) < 4:
        return _day(readings | {"ymd": (first, str(month), last)}, MONTH_AMID)
    return _day(readings)


def _day(readings: dict[Order, tuple[str, ...]], spelling: str = "") -> Day | None:
    plausible = {
        order: Numerals(year, int(month), int(day))
        for order, (year, month, day) in readings.items()
        if len(year) in (2, 4)
        and max(len(month), len(day)) <= 2
        and 0 < int(month) <= 12
        and 0 < int(day) <= 31
    }
    return Day(plausible, spelling) if plausible else None
