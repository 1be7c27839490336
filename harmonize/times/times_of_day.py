"""Tells a column of days and one of times of day by a few of their texts, and whether they are a pair."""

import re
from collections.abc import Mapping, Sequence

from harmonize.wording import Sense, says, words_without
from tabular.date_grammar import DAY_ZERO, is_time_of_day, written_date
from tabular.dates import LONGEST, is_serial
from tabular.numbers import plain_spelling

MIDNIGHT = r"[T ](?:0?0:00(?::00(?:\.0+)?)?|12:00(?::00)? ?AM)$"  # which programs add to any day
_BARE_TIME = re.compile(
    r"[0-2]?\d(?:[0-5]\d){0,2}(?:\.0)?|\d\d?[.]\d\d|0[.,]\d+"
)  # 7, 1215, 12.15, a day's share


def plain(texts: Sequence[str]) -> list[str]:
    return [plain_spelling(text[:LONGEST]) for text in texts]


def are_days(texts: Sequence[str]) -> bool:
    """Whether there are dates, and none has a time other than midnight."""
    dates = list(filter(None, map(written_date, plain(texts))))
    serials = [text for text in texts if is_serial(text)]
    return (
        bool(dates or serials) and not any(each.clock for each in dates) and all(map(str.isdecimal, serials))
    )


def are_times(name: str, texts: Sequence[str]) -> bool:
    """Whether most are times of day. Bare numbers are, only under a name such as `Hour`."""
    if says("no_clock", name) or says("statistic", name):
        return False
    times = sum(map(is_time_of_day, plain(texts)))
    if says("clock", name):
        times += sum(bool(_BARE_TIME.fullmatch(text)) for text in plain(texts))
    return 2 * times > len(texts)


def partner(
    day: str, days: Sequence[str], clocks: Mapping[str, Sequence[str]], side: Sense | None
) -> str | None:
    """The one of `clocks` that is named as a pair with the day, and reads as one text with it.

    `Start date` and `Start time` are a pair. With `start` or `end` as `side`, so is a time of that side.
    """
    stem = words_without("day", day)
    named = (name for name in clocks if words_without("clock", name) == stem)
    found = [name for name in named if _read_as_one(days, clocks[name])]
    if side and not found:
        named = (name for name in clocks if says(side, name) and words_without(side, name, "clock") == stem)
        found = [name for name in named if _read_as_one(days, clocks[name])]
    return found[0] if len(found) == 1 else None


def _read_as_one(days: Sequence[str], times: Sequence[str]) -> bool:
    day = next((re.sub(MIDNIGHT, "", text) for text in plain(days) if written_date(text)), "")
    dates = [written_date(f"{day} {DAY_ZERO.sub('', time)}") for time in plain(times)]
    return 2 * sum(each is not None and each.clock is not None for each in dates) > len(dates)
