"""The units in a replayed mapping file, and whether they still hold."""

import math

from harmonize.replay.mapping_file import SavedColumn
from harmonize.units.cases import UnitCase
from retrieval.standards.model import Attribute
from tabular.conversion import conversion
from tabular.errors import InputError, Question
from tabular.heading_notes import measure_named
from tabular.units import COUNT, RATIO, Unit

_DRIFT = 2.5  # a median that has moved so many times may be in another unit


def known_unit(text: str, target: Unit | None) -> Unit:
    """The unit that a caller or a mapping file names."""
    if unit := measure_named(text, target or COUNT):
        return unit
    raise InputError(f"Unknown unit {text[:60]!r}. Write it like mm, m^3/s, degF, 1000 gal or EUR.")


def saved_unit(saved: SavedColumn, attribute: Attribute, target: Unit | None) -> Unit | None:
    if not saved.unit:
        return None
    unit = known_unit(saved.unit, target)
    former = measure_named(attribute.former_unit) if saved.is_format_1 else None
    # The standard has respelt its unit since, as var for VA.
    if former and target and not conversion(unit, target) and (scale := conversion(unit, former)):
        return target.times(scale.factor)
    return unit


def question_on_saved(case: UnitCase, unit: Unit, saved: SavedColumn, stated: Unit | None) -> Question | None:
    """Asks if the values have left their saved `unit`, or if the header has `stated` another all along."""
    has_moved = not (saved.typical and 1 / _DRIFT < (case.median or 0) / saved.typical < _DRIFT)
    if has_moved and not case.believes(unit) and case.fitting:
        doubt = f"was in {unit.symbol}, but is now typically {case.typical}"
    elif saved.is_format_1 and stated and not _is_same(stated, unit) and case.believes(stated):
        # Those files were written by a version that read less of a header.
        doubt = (
            f"is in {stated.symbol} by its header, but in {unit.symbol} by the mapping file, "
            "so earlier results may be wrong"
        )
    else:
        return None
    choices = tuple(dict.fromkeys(each.symbol for each in (stated, *case.fitting) if each))
    text = f"{case.column!r} {doubt}; give it in `units`"
    return Question(text, "units", case.column, choices)


def _is_same(one: Unit, other: Unit) -> bool:
    scale = conversion(one, other)
    return scale is not None and math.isclose(scale(1), 1)


def unit_change(attribute: Attribute, target: Unit | None, saved: SavedColumn) -> str | None:
    """What to tell the user, if a replayed mapping file's run wrote the attribute in another unit."""
    before = attribute.former_unit if saved.is_format_1 else saved.to_unit
    unit = measure_named(before) if before else None
    if not (unit and target) or unit == target:
        return None
    now = "as a fraction (0.82 for 82%)" if target == RATIO else f"in {target.symbol}"
    return f"{attribute.name} is now written {now}. The mapping file's run wrote it in {unit.symbol}."
