"""What names and notes say of units: an attribute's, a column's and a cell's."""

import re

from harmonize.per_attribute import per_attribute
from harmonize.units.usual import source_units
from retrieval.standards.model import Attribute
from tabular.cells import NO_VALUE
from tabular.conversion import conversion, own_unit, symbol_named, unit_named
from tabular.heading_notes import measure_named, parse_note, read_multiplier
from tabular.heading_words import is_counted, names_difference, zero_named
from tabular.headings import Heading, parse_heading
from tabular.units import COUNT, MONEY, RATIO, Unit, parse_unit
from tabular.withheld import quoted_cell

SHORTHANDS = ("K", "M", "B")  # after a mere number: kelvins and metres, or thousands and millions

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+")
_MAP_LENGTH = re.compile(r"(?i)(?:shape|geom\w*)[_.]+(?:st_?)?len\w*(?:\(\))?|st_?length.*")
_BRACKETED = re.compile(r"\(.*?\)|\[.*?\]")
_DIVISOR = re.compile(r"(?i)(?<![a-z])(?:per|pro|par|por|je)[\s_]+(\d+(?:[,. ]000)*k?|[^\W_]+)")
_PERIODS = ("day", "week", "month", "quarter")  # that the table of units lacks


def words_of(name: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(name)]


@per_attribute
def target_unit(attribute: Attribute) -> Unit | None:
    """An attribute that runs to 1 is a fraction, even where the standard gives it no unit."""
    if attribute.unit and attribute.unit.casefold() not in NO_VALUE:
        return with_zero(measure_named(attribute.unit) or own_unit(attribute.unit), attribute.name)
    is_fraction = attribute.range in ((0, 1), (-1, 1)) and attribute.kind != "integer"
    return RATIO if is_fraction else None


def with_zero(unit: Unit, name: str) -> Unit:
    """Counted from where a name says, as `temp rise` and `gauge pressure` do."""
    if unit.quantity == "pressure":
        return unit.counted_from(zero_named(words_of(name)))
    if unit.quantity != "temperature":
        return unit
    words = [word for word in words_of(_BRACKETED.sub(" ", name)) if not parse_unit(word)]
    return unit.counted_from("delta") if names_difference(words) or names_difference(words_of(name)) else unit


def heading_of(column: str, attribute: Attribute) -> Heading:
    """A column's header, read in the light of its attribute's unit. It is shared: do not change it."""
    return _heading_for(attribute, column)


@per_attribute
def _heading_for(attribute: Attribute, column: str) -> Heading:
    target = target_unit(attribute)
    if target is None:
        # Without a unit to expect, the header's own is the best guess at one.
        return parse_heading(column, parse_heading(column).unit or COUNT)
    usual = [unit for units in source_units(attribute, target).values() for unit in units]
    heading = parse_heading(column, target, usual)
    if target.quantity not in (COUNT.quantity, MONEY):
        heading.hints += filter(is_counted, heading.qualifiers)  # `Length (pcs)`
    if heading.unit and target.zero:
        heading.unit = with_zero(heading.unit, column)
    measure, divisor = heading.measure, _divisor(column)
    if measure and isinstance(divisor, str) and not conversion(measure, target):
        quotient = unit_named(f"{measure.base_symbol}/{divisor}")  # `Cost per kWh ($)`
        if quotient and conversion(quotient, target):
            heading.unit = quotient
    return heading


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


def _other_quantity(heading: Heading, target: Unit) -> Unit | None:
    """The unit that a note was left with, because it is not of the kind that was expected."""
    unit = symbol_named(heading.leftover[0]) if len(heading.leftover) == 1 and not heading.has_scale else None
    if unit is None or target.base == COUNT or conversion(unit, target):
        return None
    return unit


def cell_unit(note: str, target: Unit | None, column_unit: Unit | None = None) -> Unit | str:
    """The unit that a cell or its unit column states, or else why that is not known."""
    target = target or COUNT
    if note in SHORTHANDS and target.quantity in (COUNT.quantity, MONEY):
        return f"{note!r} could be a unit or a multiplier"
    if target.base == COUNT and is_counted(note):
        return COUNT
    heading = parse_note(note, target)
    if heading.has_scale and not heading.measure and not heading.leftover and column_unit:
        return column_unit.base.times(heading.multiplier)  # `1.2 million`, under `(kWh)` or `($000)`
    if doubt := doubt_in(heading, target):
        return _other_quantity(heading, target) or doubt
    unit = unit_in(heading, target)
    if unit is None:
        return f"{note[:30]!r} is not a unit that this column can be in"
    # Under `(thousands)`, $12 is twelve thousand dollars.
    if unit.quantity == MONEY and unit.multiplier == 1 and column_unit:
        return unit.times(column_unit.multiplier)
    return unit


def cell_units(notes: set[str], target: Unit | None) -> list[Unit]:
    """Those that cells name, in an order that does not depend on the rows'."""
    read = (cell_unit(note, target) for note in notes if note)
    return sorted({unit for unit in read if isinstance(unit, Unit)})


def wrong_quantity(column: str, attribute: Attribute) -> str | None:
    """Why, by its name, a column measures something else than the attribute."""
    target = target_unit(attribute)
    if attribute.is_numeric:
        heading = heading_of(column, attribute)
        if reason := _other_divisor(column, heading.measure, attribute):
            return reason
        if target and heading.measure and not heading.leftover:
            return None if conversion(heading.measure, target) else mismatch(heading.measure, target)
        if target and (other := _other_quantity(heading, target)):
            return f"{mismatch(other, target)}. If it is in another unit, give that in `units`"
    words = words_of(column)
    for word in attribute.unlike:
        is_inside = len(word) > 4 or not word.isascii()
        if word.casefold() in (column.casefold() if is_inside else words):
            return f"{word!r} is another quantity, which cannot be converted to {attribute.unit}"
    return None


def _divisor(name: str) -> str | float | None:
    """The unit or the figure after `per`: `kg` in `Price per kg`, and 1000 in `Cases per 1,000`."""
    found = _DIVISOR.search(name)
    if not found:
        return None
    word = found[1].lower()
    if unit := parse_unit(word):
        return unit.symbol
    return word if word in _PERIODS else read_multiplier(re.sub(r"(?<=\d)k$", "000", word))


def _other_divisor(column: str, measure: Unit | None, attribute: Attribute) -> str | None:
    """Why a column that is per something by its name, and not by its unit, does not suit the attribute."""
    ours = _divisor(column)
    if ours is None or (measure and ("/" in measure.symbol or measure.quantity in ("ratio", "speed"))):
        return None
    theirs = _divisor(attribute.name) or _divisor(attribute.description)
    target = target_unit(attribute)
    if isinstance(ours, str):
        # The energy per day is a day's energy, but the energy per m² is no energy.
        is_period = ours in _PERIODS or bool((unit := parse_unit(ours)) and unit.quantity == "time")
        matters = bool(measure and target and not is_period)
    else:
        matters = bool(target and target.quantity == "ratio")
    if ours == theirs or not (theirs or matters):
        return None
    shown = ours if isinstance(ours, str) else f"{ours:,.0f}"
    return f"it is per {shown}, and {attribute.name} is not said to be; if it suits, give its unit in `units`"


def mismatch(unit: Unit, target: Unit) -> str:
    why = "they measure different things, so it takes a rule with a factor in `rules`"
    if unit.quantity == target.quantity == MONEY:
        why = "that needs an exchange rate, in `rules`"
    elif unit.zero and unit.quantity == target.quantity:
        why = (
            "gauge and absolute pressures lie an atmosphere apart. If the attribute is "
            f"{unit.zero} too, give {unit.symbol.replace(unit.zero + '_', '')} in `units`"
        )
    return f"{unit.symbol} cannot be converted to {target.symbol}: {why}"


def mixed_kinds(where: str, unit: Unit, other: str, attribute: Attribute) -> str:
    return (
        f"{where} has both {unit.symbol} and {quoted_cell(other, 30)}, and {attribute.name} has no unit to "
        "choose by. Keep the rows of one kind, or give `count` in `units` to copy bare numbers as they are"
    )


def is_map_length(column: str) -> bool:
    """GIS software keeps these in the units of whichever map projection the data was stored in."""
    return bool(_MAP_LENGTH.fullmatch(column))
