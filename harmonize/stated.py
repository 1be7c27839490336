"""What names say of units: a column's own, a companion column's, and the table's title."""

import math
import re
from collections.abc import Sequence

from harmonize.mapping_file import SavedColumn
from retrieval.standards.model import Attribute, System
from tabular.cells import NO_VALUE
from tabular.conversion import conversion, own_unit, unit_named
from tabular.heading_notes import measure_named, parse_note
from tabular.headings import Heading, parse_heading
from tabular.numbers import plain_spelling
from tabular.units import COUNT, MONEY, RATIO, UNIT_WORD, Unit, units_of

SYSTEMS: tuple[System, ...] = ("metric", "us")

_CURRENCY_WORD = r"(?:currency(?:[\s_]?code)?|ccy|curr|währung|waehrung|devise|moneda|valuta|통화|通貨|币种)"
_TITLE_NOTE = re.compile(
    rf"(?i){UNIT_WORD}\s*[:=]\s*([^)\]]{{1,60}})"
    rf"|\b(in (?:thousand|million|billion|tenth)s?\b[^),;\]]{{0,30}})"
)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+")
_MAP_LENGTH = re.compile(r"(?i)(?:shape|geom\w*)[_.]+(?:st_?)?len\w*(?:\(\))?|st_?length.*")


def target_unit(attribute: Attribute) -> Unit | None:
    """An attribute that runs to 1 is a fraction, even where the standard gives it no unit."""
    if attribute.unit and attribute.unit.casefold() not in NO_VALUE:
        return measure_named(attribute.unit) or own_unit(attribute.unit)
    is_fraction = attribute.range in ((0, 1), (-1, 1)) and attribute.kind != "integer"
    return RATIO if is_fraction else None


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
        system: [unit for unit in (target, *common) if unit.system in (system, "both", "", "rare")]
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


def heading_of(column: str, attribute: Attribute) -> Heading:
    """A column's header, read in the light of its attribute's unit."""
    target = target_unit(attribute)
    if target is None:
        # Without a unit to expect, the header's own is the best guess at one.
        return parse_heading(column, parse_heading(column).unit or COUNT)
    usual = [unit for units in source_units(attribute, target).values() for unit in units]
    return parse_heading(column, target, usual)


def unit_in(heading: Heading, target: Unit) -> Unit | None:
    """The unit that a note states. `thousands` is enough where only one unit can be meant."""
    if heading.measure or heading.multiplier == 1:
        return heading.measure
    return target.base.times(heading.multiplier) if target.quantity in (MONEY, COUNT.quantity) else None


def doubt_in(heading: Heading, target: Unit) -> str:
    """What keeps a note's unit from being known, or nothing."""
    if heading.leftover:
        return f"{' '.join(heading.leftover)[:60]!r} is not understood"
    if heading.unit and heading.rival:
        return f"the unit could be {heading.unit.symbol} or {heading.rival.symbol}"
    if heading.has_scale and not unit_in(heading, target):
        return f"the multiplier {heading.multiplier:g} has no unit"
    return ""


def wrong_quantity(column: str, attribute: Attribute) -> str | None:
    """Why, by its name, a column measures something else than the attribute."""
    target = target_unit(attribute)
    if target and attribute.is_numeric:
        heading = heading_of(column, attribute)
        if heading.measure and not heading.leftover:
            return None if conversion(heading.measure, target) else mismatch(heading.measure, target)
    words = {word.casefold() for word in _WORD.findall(column)}
    for word in attribute.unlike:
        is_inside = len(word) > 4 or not word.isascii()
        if word.casefold() in (column.casefold() if is_inside else words):
            return f"{word!r} is another quantity, which cannot be converted to {attribute.unit}"
    return None


def mismatch(unit: Unit, target: Unit) -> str:
    why = "that needs an exchange rate" if unit.quantity == target.quantity == MONEY else None
    return f"{unit.symbol} cannot be converted to {target.symbol}: {why or 'they measure different things'}"


def unit_change(attribute: Attribute, target: Unit | None, saved: SavedColumn) -> str | None:
    """What to tell the user, if a replayed mapping file's run wrote the attribute in another unit."""
    before = attribute.former_unit if saved.is_format_1 else saved.to_unit
    unit = measure_named(before) if before else None
    if not (unit and target) or unit == target:
        return None
    now = "as a fraction (0.82 for 82%)" if target == RATIO else f"in {target.symbol}"
    return f"{attribute.name} is now written {now}. The mapping file's run wrote it in {unit.symbol}."


def is_map_length(column: str) -> bool:
    """GIS software keeps these in the units of whichever map projection the data was stored in."""
    return bool(_MAP_LENGTH.fullmatch(column))


def companion_of(column: str, columns: Sequence[str], is_alone: bool, is_money: bool = False) -> str | None:
    """The column that gives this one's unit row by row. A bare `Unit` goes with the column to its left."""
    word = _CURRENCY_WORD if is_money else UNIT_WORD
    pattern = re.compile(rf"(?i)(.*?)[\s_.(-]*{word}\)?|{word}[\s_.-]+(?:of[\s_])?(.+)")
    own = re.sub(r"[\W_]", "", column).casefold()
    bare = re.sub(r"[\W_]", "", parse_heading(column).name).casefold()
    general = None
    for before, other in zip(["", *columns], columns, strict=False):
        if other != column and (found := pattern.fullmatch(other)):
            stem = re.sub(r"[\W_]", "", found[1] or found[2] or "").casefold()
            if stem in {own, bare} - {""} or (len(stem) > (2 if stem.isascii() else 1) and stem in own):
                return other
            if is_money or (not stem and (before == column or is_alone)):
                general = other
    return general


def title_units(title: str, target: Unit) -> list[Unit]:
    """Those of the target's kind that a title names, as in `(단위: 천원, %)` or `in thousands of euros`."""
    found = _TITLE_NOTE.search(plain_spelling(title))
    notes = (
        [parse_note(text, target) for text in re.split(r",(?!\d)|;", found[1] or found[2])] if found else []
    )
    units = [unit for note in notes if not doubt_in(note, target) and (unit := unit_in(note, target))]
    return [unit for unit in units if conversion(unit, target) or unit.quantity == target.quantity]
