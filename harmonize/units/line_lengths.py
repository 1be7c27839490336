"""Compares a column of lengths with what its lines measure on the ground."""

from harmonize.converter import Objection
from harmonize.numbers.measures import MeasureConverter
from harmonize.numbers.readings import bare_values, typical
from harmonize.survey import Survey
from tabular.frames import as_text
from tabular.real_numbers import figures_of
from tabular.source import GEOMETRY

_LINES_COMPARED = 200
_METRES_A_DEGREE = 111_000
_DEGREES = (0.9, 3)  # of a length in degrees to that at the equator, up to 70° north or south
_LEAST_STRETCH = 1.02  # below it, Web Mercator is as good as the ground
_AS_MERCATOR = 0.006
_TO_SCALE = 0.15


def length_ratio(converter: MeasureConverter, survey: Survey, crs: str) -> float | None:
    """Of the column's values to the metres that their lines measure; None if those are not drawn to scale.

    Objects to lengths that are in the units of a map.
    """
    from tabular.geometry import ground_lengths, mercator_scale, shapes_of

    head = survey.head.head(_LINES_COMPARED)
    shapes = shapes_of(head.get_column(GEOMETRY))
    texts = as_text(figures_of(head, converter.column)).fill_null("")
    lines = zip(texts, ground_lengths(shapes, crs), strict=True)
    ratios = [
        value / metres
        for text, metres in lines
        if metres
        for value in bare_values(converter.readings([text]))
    ]
    ratio = typical(ratios)
    if not ratio:
        return None
    stretch = mercator_scale(shapes, crs)
    if stretch > _LEAST_STRETCH and _are_mostly_near(ratios, stretch, _AS_MERCATOR):
        reason = f"it is in Web Mercator units, {ratio:.2f} times the length on the ground"
        raise Objection(reason, geometry_is_better=True)
    if _DEGREES[0] < ratio * _METRES_A_DEGREE < _DEGREES[1]:
        raise Objection("it is in degrees", geometry_is_better=True)
    return ratio if _are_mostly_near(ratios, ratio, _TO_SCALE) else None


def _are_mostly_near(ratios: list[float], centre: float, tolerance: float) -> bool:
    return 2 * sum(abs(each / centre - 1) < tolerance for each in ratios) > len(ratios)
