"""The units that an attribute's columns come in without saying so, and their usual values."""

import math

from harmonize.per_attribute import per_attribute
from retrieval.standards.model import Attribute, System
from tabular.conversion import conversion, unit_named
from tabular.units import Unit, units_of

SYSTEMS: tuple[System, ...] = ("metric", "us")

_FURTHEST = 5  # powers of ten from the attribute's unit
_NOMINAL_WITHIN = 0.01
# The other system's unit for the same use, where that is not the nearest in size.
_COUNTERPARTS = {"km/h": "mph", "ft/s": "m/s", "m^3/s": "ft^3/s", "ft^3/s": "m^3/s"}
_FAR_APART = 100  # times as large as each other


@per_attribute
def source_units(attribute: Attribute, target: Unit) -> dict[System, list[Unit]]:
    """The units that a column may be in without saying so. The most usual of each system comes first."""
    if attribute.source_units:
        listed = {system: map(unit_named, attribute.source_units.get(system, ())) for system in SYSTEMS}
        return {system: [u for u in listed[system] if u and conversion(u, target)] for system in SYSTEMS}

    def distance(unit: Unit) -> float:
        return abs(math.log10(unit.si_factor / target.si_factor))

    def is_common(unit: Unit) -> bool:
        """Wind and rain are both speeds, but nobody gives the one in the other's unit."""
        return bool(unit.system) and unit.counted_from(target.zero) != target and distance(unit) < _FURTHEST

    def rarity(unit: Unit) -> tuple[bool, bool, float]:
        """Kelvins are as near to Fahrenheit as Celsius is, but seldom go unstated."""
        return unit.symbol != _COUNTERPARTS.get(target.symbol), unit.symbol == "K", distance(unit)

    common = sorted(filter(is_common, units_of(target.quantity)), key=rarity)
    return {
        system: [unit for unit in (target, *common) if unit.system in (system, "both", "", "rare")]
        for system in SYSTEMS
    }


@per_attribute
def usual_values(attribute: Attribute, unit: Unit) -> tuple[float, float] | None:
    listed = (item for units in attribute.source_units.values() for item in units.items())
    return next((window for text, window in listed if unit_named(text) == unit), None)


def is_nominal(attribute: Attribute, system: System, value: float, unit: Unit) -> bool:
    first = unit_named(next(iter(attribute.source_units.get(system, ())), ""))
    size = value * unit.si_factor / (first or unit).si_factor
    return any(abs(size - nominal) < nominal * _NOMINAL_WITHIN for nominal in attribute.sizes.get(system, ()))


def other_unit(attribute: Attribute, value: float, unit: Unit) -> Unit | None:
    """For a stray 0.6 among millimetres: the one other unit of that system in which it is a nominal size."""
    system: System = "us" if unit.system == "us" else "metric"
    for text, (low, high) in attribute.source_units.get(system, {}).items():
        other = unit_named(text)
        if other and low <= value <= high and is_nominal(attribute, system, value, other):
            # A near neighbour, such as centimetres, would explain any slip.
            return other if not 1 / _FAR_APART < other.si_factor / unit.si_factor < _FAR_APART else None
    return None
