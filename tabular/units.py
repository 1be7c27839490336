"""Units as headers spell them. A table rather than pint, whose registry loads too slowly for matching."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Unit(NamedTuple):
    symbol: str  # as pint spells it
    quantity: str  # finer than a dimension: reactive power is not power
    si_factor: float
    system: str = ""  # metric, us or both; empty for a unit that nobody leaves unstated


# The table ignores letter case, but kN is no knot and mW no megawatt.
_OTHER_UNITS = frozenset(["kN", "mW", "mWh", "mJ", "MV"])
_BRACKETED = re.compile(r"[(\[{<]([^()\[\]{}<>]{1,24})[)\]}>]|[:,]([^:,]{1,12})$")
_SEPARATOR = re.compile(r"[\s_.\-]+(?:in[\s_])?|(?<=[a-z])(?=[A-Z])|(?<=[^\x00-\xff])|(?=[%°])")


@cache
def _spellings() -> tuple[dict[str, Unit], dict[str, Unit]]:
    """Every spelling, and those that are units even without brackets (`_mm` is, `_in` is not)."""
    every: dict[str, Unit] = {}
    bare: dict[str, Unit] = {}
    for line in Path(__file__).with_name("units.tsv").read_text("utf-8").splitlines()[1:]:
        symbol, quantity, factor, system, spellings, safe = line.split("\t")
        unit = Unit(symbol, quantity, float(factor), system)
        every |= dict.fromkeys([symbol.lower(), *spellings.split(",")], unit)
        bare |= dict.fromkeys(filter(None, safe.split(",")), unit)
    return every, bare


def parse_unit(text: str) -> Unit | None:
    """The unit that `text` spells, such as `㎜`, `m³/s` or `단위: kWh`."""
    spelling = unicodedata.normalize("NFKC", text).rpartition(":")[2].strip().lower()
    if text in _OTHER_UNITS:
        return None
    every = _spellings()[0]
    return every.get(spelling) or every.get(spelling.removeprefix("in ").replace(" ", ""))


def split_unit(header: str) -> tuple[str, Unit | None]:
    """A header without its unit, and the unit: `관경(mm)` and `Diam_mm` both have one."""
    header = unicodedata.normalize("NFKC", header).strip()
    for found in reversed(list(_BRACKETED.finditer(header))):
        rest = f"{header[: found.start()]} {header[found.end() :]}".strip()
        if rest and (unit := parse_unit(found[1] or found[2])):
            return rest, unit
    for found in _SEPARATOR.finditer(header, max(1, len(header) - 16)):
        if unit := _spellings()[1].get(header[found.end() :].lower()):
            return header[: found.start()], None if header[found.end() :] in _OTHER_UNITS else unit
    return header, None


def units_of(quantity: str) -> list[Unit]:
    return sorted({unit for unit in _spellings()[0].values() if unit.quantity == quantity})
