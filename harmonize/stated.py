"""What names say of units: a column's own, a companion column's, and the table's title."""

import math
import re
import unicodedata
from collections.abc import Sequence

from retrieval.standards.model import Attribute, System
from tabular.conversion import conversion, unit_named
from tabular.headings import parse_heading
from tabular.units import RATIO, UNIT_WORD, Unit, parse_unit, units_of

SYSTEMS: tuple[System, ...] = ("metric", "us")

_COMPANION = re.compile(rf"(?i)(.*?)[\s_.(-]*{UNIT_WORD}\)?|{UNIT_WORD}[\s_.-]+(?:of[\s_])?(.+)")
_TITLE_UNIT = re.compile(rf"(?i){UNIT_WORD}\s*[:=]\s*([^\s),;\]]+)\s*(?:[)\]]|$)")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+")
_MAP_LENGTH = re.compile(r"(?i)(?:shape|geom\w*)[_.]+(?:st_?)?len\w*(?:\(\))?|st_?length.*")


def target_unit(attribute: Attribute) -> Unit | None:
    """An attribute that runs to 1 is a fraction, even where the standard gives it no unit."""
    if attribute.unit:
        return unit_named(attribute.unit)
    return RATIO if attribute.range in ((0, 1), (-1, 1)) else None


def source_units(attribute: Attribute, target: Unit) -> dict[System, list[Unit]]:
    """The units that a column may be in without saying so. The most usual of each system comes first."""
    if attribute.source_units:
        listed = {system: map(unit_named, attribute.source_units.get(system, ())) for system in SYSTEMS}
        return {system: [u for u in listed[system] if u and conversion(u, target)] for system in SYSTEMS}

    def distance(unit: Unit) -> float:
        return abs(math.log10(unit.si_factor / target.si_factor))

    # Wind and rain are both speeds, but nobody gives the one in the other's unit.
    common = [
        unit for unit in units_of(target.quantity) if unit.system and unit != target and distance(unit) < 5
    ]
    common.sort(key=distance)
    return {
        system: [unit for unit in (target, *common) if unit.system in (system, "both", "")]
        for system in SYSTEMS
    }


def usual_values(attribute: Attribute, unit: Unit) -> tuple[float, float] | None:
    listed = (item for units in attribute.source_units.values() for item in units.items())
    return next((window for text, window in listed if unit_named(text) == unit), None)


def is_nominal(attribute: Attribute, system: System, value: float, unit: Unit) -> bool:
    first = unit_named(next(iter(attribute.source_units.get(system, ())), ""))
    size = value * unit.si_factor / (first or unit).si_factor
    return any(abs(size - nominal) < nominal / 100 for nominal in attribute.sizes.get(system, ()))


def other_unit(attribute: Attribute, value: float, unit: Unit) -> Unit | None:
    """For a stray 0.6 among millimetres: the one other unit of that system in which it is a nominal size."""
    system: System = "us" if unit.system == "us" else "metric"
    for text, (low, high) in attribute.source_units.get(system, {}).items():
        other = unit_named(text)
        if other and low <= value <= high and is_nominal(attribute, system, value, other):
            # A near neighbour, such as centimetres, would explain any slip.
            return other if not 0.01 < other.si_factor / unit.si_factor < 100 else None
    return None


def header_unit(column: str, attribute: Attribute) -> Unit | None:
    target = target_unit(attribute)
    if target is None:
        return parse_heading(column).measure
    usual = [unit for units in source_units(attribute, target).values() for unit in units]
    return parse_heading(column, target, usual).measure


def wrong_quantity(column: str, attribute: Attribute) -> str | None:
    """Why, by its name, a column measures something else than the attribute."""
    unit, target = header_unit(column, attribute), target_unit(attribute)
    if unit and target:
        return None if conversion(unit, target) else mismatch(unit, target)
    words = {word.casefold() for word in _WORD.findall(column)}
    for word in attribute.unlike:
        is_inside = len(word) > 4 or not word.isascii()
        if word.casefold() in (column.casefold() if is_inside else words):
            return f"{word!r} is another quantity, which cannot be converted to {attribute.unit}"
    return None


def mismatch(unit: Unit, target: Unit) -> str:
    return f"{unit.symbol} cannot be converted to {target.symbol}: they measure different things"


def is_map_length(column: str) -> bool:
    """GIS software keeps these in the units of whichever map projection the data was stored in."""
    return bool(_MAP_LENGTH.fullmatch(column))


def companion_of(column: str, columns: Sequence[str], is_alone: bool) -> str | None:
    """The column that gives this one's unit row by row. A bare `Unit` goes with the column to its left."""
    own = re.sub(r"[\W_]", "", column).casefold()
    general = None
    for before, other in zip(["", *columns], columns, strict=False):
        if other != column and (found := _COMPANION.fullmatch(other)):
            stem = re.sub(r"[\W_]", "", found[1] or found[2] or "").casefold()
            if stem == own or (len(stem) > (2 if stem.isascii() else 1) and stem in own):
                return other
            if not stem and (before == column or is_alone):
                general = other
    return general


def title_unit(title: str) -> Unit | None:
    """As in `(단위: mm)` above the header."""
    found = _TITLE_UNIT.search(unicodedata.normalize("NFKC", title))
    return parse_unit(found[1]) if found else None
