"""Columns that name each row's time zone. `timezone` must not go against them."""

from collections.abc import Callable, Iterator
from datetime import datetime, tzinfo

import polars as pl

from harmonize.wording import says
from tabular.cells import NO_VALUE
from tabular.frames import as_text
from tabular.numbers import plain_spelling
from tabular.zones import is_abbreviation, meaning_in, zone_named

_TO_THE_HOUR = len("2024-01-02T03")
_OFFSET = r"(Z|[-+]\d\d:\d\d)$"
_PLAIN_ZONE = r"^(?:(?:Africa|America|Asia|Australia|Europe|Pacific|Etc|US)/|(?:UTC|GMT)\b|[-+]\d\d:\d\d$)"


def zone_columns(head: pl.DataFrame) -> list[str]:
    """Those that are named so, or whose first rows hold nothing but zones."""
    return [cells.name for cells in head.iter_columns() if says("zone", cells.name) or _are_zones(cells)]


def _are_zones(cells: pl.Series) -> bool:
    if cells.dtype != pl.String:
        return False
    texts = cells.drop_nulls().str.strip_chars().unique()
    # CT and PT may be a state and a country.
    is_plain = "zone" in cells.name.casefold() or texts.str.contains(_PLAIN_ZONE).any()
    names = [text for text in texts if text.casefold() not in NO_VALUE | {""}] if is_plain else []
    return bool(names) and all(zone_named(name) or is_abbreviation(name) for name in names)


def contradictions(
    zones: pl.Series, texts: pl.Series, written: pl.Series, home: tzinfo, has_own_zone: Callable[[str], bool]
) -> Iterator[tuple[str, str]]:
    """Each zone, with its row's text, that is not known to agree with the offset `written` from `home`."""
    rows = pl.DataFrame({"zone": as_text(zones), "text": texts, "written": written}).drop_nulls()
    rows = rows.filter(pl.col("written").str.contains(_OFFSET))
    # One row speaks for those of the same hour and form.
    hour, form = pl.col("written").str.head(_TO_THE_HOUR), pl.col("text").str.replace_all(r"\d", "0")
    rows = rows.filter(pl.struct("zone", hour, form).is_first_distinct())
    for name, text, iso in rows.iter_rows():
        name, at = plain_spelling(name), datetime.fromisoformat(iso)
        if not name or name.casefold() in NO_VALUE:
            continue
        zone = _zone_in_cell(name, home)
        agrees = zone is not None and at.replace(tzinfo=zone).utcoffset() == at.utcoffset()
        if not agrees and not has_own_zone(text):
            yield name, text


def _zone_in_cell(name: str, home: tzinfo) -> tzinfo | None:
    name = f"+{name}" if name[0].isdecimal() else name
    return meaning_in(name, home) if is_abbreviation(name) else zone_named(name)
