"""Whether a column's values are like those of a column that was decided. No cell of that one is kept."""

import math
from collections import Counter
from collections.abc import Sequence

from retrieval.ranking.values import SUITS, code_of, kind_of, listed_values, measured_part, usual_factors
from retrieval.standards.model import Attribute
from retrieval.store.records import Impression
from tabular.cells import FILLERS, NO_VALUE
from tabular.numbers import parse_number
from tabular.shapes import SHAPES, Glance, content_of, glance_at
from tabular.units import parse_unit

# The sorts of a cell. Decisions store these words, and those of `_OWN_SORTS`.
_LISTED, _NUMBER, _OUT_OF_RANGE, _TEXT = "listed", "number", "out of range", "text"
_OWN_SORTS = ("date", "guid", "geometry", "email address", "url")
_USUAL = 0.8  # the share of a column's cells that its usual sorts make up
_SUITED = 0.35  # of a shape to a type
_POWERS_APART = 1  # of ten, that may lie between the sizes of two columns of one quantity


def impression_of(samples: Sequence[str], attribute: Attribute | None) -> Impression | None:
    """What a decision for `attribute` keeps of its column's values. None if there are none."""
    cells = _cells(samples)
    if not cells:
        return None
    usual, covered = [], 0
    for sort, count in Counter(_sorts(cells, attribute)).most_common():
        if covered < _USUAL * len(cells):
            usual.append(sort)
            covered += count
    return Impression(sorts=usual, powers=_powers(cells, attribute))


def bear_out(samples: Sequence[str], attribute: Attribute | None, decided: Impression | None) -> bool | None:
    """Whether most values are as the `decided` ones were or, if those are unknown, suit the attribute.

    None if there are no values.
    """
    cells = _cells(samples)
    if not cells:
        return None
    sorts = _sorts(cells, attribute)
    if decided:
        if _are_far_apart(decided.powers, _powers(cells, attribute)):
            return False
        fitting = sum(sort == _LISTED or sort in decided.sorts for sort in sorts)
    elif attribute:
        suits = dict(zip(SHAPES, SUITS[kind_of(measured_part(attribute))], strict=True))
        fitting = sum(
            sort == _LISTED or (sort != _OUT_OF_RANGE and suits[cell.shape] >= _SUITED)
            for cell, sort in zip(cells, sorts, strict=True)
        )
    else:
        return True
    return 2 * fitting > len(cells)


def _cells(samples: Sequence[str]) -> list[Glance]:
    """Those that hold a value, with a decimal comma understood."""
    cells = []
    for cell in glance_at(samples):
        number = parse_number(cell.text, ",") if cell.shape == "code" else None
        cells.append(Glance(cell.text, "decimal", number.value) if number and not number.unit else cell)
    return [cell for cell in cells if cell.text not in NO_VALUE and cell.number not in FILLERS]


def _sorts(cells: Sequence[Glance], attribute: Attribute | None) -> list[str]:
    listed = set(map(code_of, listed_values(attribute))) - {""} if attribute else set()
    ranges = _ranges(measured_part(attribute)) if attribute else []

    def sort_of(cell: Glance) -> str:
        if code_of(cell.text) in listed:
            return _LISTED
        if cell.number is not None:
            is_outside = (
                cell.number and ranges and not any(low <= cell.number <= high for low, high in ranges)
            )
            return _OUT_OF_RANGE if is_outside else _NUMBER
        return next((sort for sort in (cell.shape, content_of([cell])) if sort in _OWN_SORTS), _TEXT)

    return list(map(sort_of, cells))


def _ranges(attribute: Attribute) -> list[tuple[float, float]]:
    """The attribute's range, in each everyday unit."""
    if not attribute.range:
        return []
    low, high = attribute.range
    return [(low / factor, high / factor) for factor in usual_factors(parse_unit(attribute.unit))]


def _powers(cells: Sequence[Glance], attribute: Attribute | None) -> tuple[float, float] | None:
    """A quantity's lowest and highest size, in halves of a power of ten. Ids may grow as they like."""
    measured = measured_part(attribute) if attribute else None
    if not measured or not (measured.unit or measured.kind == "number"):
        return None
    powers = [round(2 * math.log10(abs(cell.number))) / 2 for cell in cells if cell.number]
    return (min(powers), max(powers)) if powers else None


def _are_far_apart(one: tuple[float, float] | None, other: tuple[float, float] | None) -> bool:
    return bool(one and other and max(one[0] - other[1], other[0] - one[1]) > _POWERS_APART)
