"""Time zones as people name them, from the IANA database."""

import re
from collections.abc import Collection
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

_LARGEST_OFFSET = timedelta(hours=14)
_SEASONS = (datetime(2024, 1, 15), datetime(2024, 7, 15))
_UNIVERSAL = ("Z", "UT", "UTC", "GMT", "ZULU")
_OFFSET = re.compile(r"(?i)(?:UTC|GMT)? ?([-+]) ?(\d\d?)(?::?([03]0|45))?")
ABBREVIATION = re.compile(r"[A-Z]{1,4}T|MES?Z|MSK|WI(?:B|TA)")

# In hours: abbreviations that are in use though the database lacks them, or has only another meaning of them.
_UNLISTED: dict[str, list[float]] = {
    "MEZ": [1], "MESZ": [2], "SGT": [8], "MYT": [8], "PHT": [8], "ICT": [7], "NPT": [5.75], "BRT": [-3],
    "ART": [-3], "TRT": [3], "AST": [3], "BST": [6], "GST": [4, -2], "SST": [8],
}  # fmt: skip
# Their PST and CDT are not what anyone means who does not say so.
_NAMESAKES = ("Asia/Manila", "America/Havana", "Cuba")
# These follow daylight saving.
_REGIONS = {
    "America/New_York": "ET|EPT|EASTERN|EASTERN TIME|EST/EDT",
    "America/Chicago": "CT|CPT|CENTRAL TIME|CST/CDT",
    "America/Denver": "MT|MPT|MOUNTAIN TIME|MST/MDT",
    "America/Los_Angeles": "PT|PPT|PACIFIC|PACIFIC TIME|PST/PDT",
    "Europe/London": "GMT/BST",
    "Europe/Lisbon": "WET/WEST",
    "Europe/Berlin": "CET/CEST|MEZ/MESZ",
    "Europe/Athens": "EET/EEST",
    "Australia/Sydney": "AEST/AEDT",
    "Pacific/Auckland": "NZST/NZDT",
}
_REGION_NAMED = {name: key for key, names in _REGIONS.items() for name in names.split("|")}


@lru_cache(1024)
def zone_named(name: str, beside: frozenset[str] = frozenset()) -> tzinfo | None:
    """The zone of `UTC+9`, `-0500`, `Europe/Berlin` or `EDT`; None if it is unknown or has several meanings.

    `beside` are other abbreviations from the same clock: next to CDT, CST is Chicago's and not China's.
    """
    if name.upper() in _UNIVERSAL:
        return UTC
    if found := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return _fixed(-offset if found[1] == "-" else offset) if offset <= _LARGEST_OFFSET else None
    if name.upper() in _REGION_NAMED:
        return ZoneInfo(_REGION_NAMED[name.upper()])
    if "/" in name:
        return ZoneInfo(name) if name in _keys() else None
    offsets = (_offsets_of(name, beside) or _offsets_of(name)) if ABBREVIATION.fullmatch(name) else set()
    return _fixed(min(offsets)) if len(offsets) == 1 else None


def meaning_in(name: str, zone: tzinfo) -> tzinfo | None:
    """What a zone's name means to someone in `zone`; None if it is known, and only as some other zone."""
    if ABBREVIATION.fullmatch(name) and name not in _UNIVERSAL and name not in _REGION_NAMED:
        known = _offsets_of(name)
        for season in _SEASONS:
            offset = zone.utcoffset(season)
            if offset is not None and (zone.tzname(season) == name or offset in known):
                return _fixed(offset)
        if known:
            return zone_named(name)
    return zone_named(name) or zone


def is_abbreviation(word: str) -> bool:
    return bool(ABBREVIATION.fullmatch(word) and _offsets_of(word))


def is_city(words: str) -> bool:
    """Whether the database names a zone after it."""
    ending = "/" + words.title().replace(" ", "_")
    return any(key.endswith(ending) for key in _keys())


def _fixed(offset: timedelta) -> tzinfo:
    return timezone(offset, "")  # with a name, +00:00 is not the object UTC, which is written as Z


def _offsets_of(abbreviation: str, beside: Collection[str] = ()) -> set[timedelta]:
    """Its meanings: all, or those in the zones whose other abbreviation is one of `beside`."""
    clocks = [clock for clock in _clocks() if abbreviation in clock]
    if beside:
        return {clock[abbreviation] for clock in clocks if (clock.keys() - {abbreviation}) & set(beside)}
    unlisted = {timedelta(hours=hours) for hours in _UNLISTED.get(abbreviation, ())}
    return {clock[abbreviation] for clock in clocks} | unlisted


@cache
def _keys() -> set[str]:
    return available_timezones()


@cache
def _clocks() -> list[dict[str, timedelta]]:
    """For each zone, the offset of its abbreviation in winter and in summer."""
    zones = (ZoneInfo.no_cache(key) for key in _keys() if "/" in key and key not in _NAMESAKES)
    return [{str(zone.tzname(at)): zone.utcoffset(at) or timedelta() for at in _SEASONS} for zone in zones]
