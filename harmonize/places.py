"""Coordinates and geometries: degrees in any notation, and never a place that cannot be."""

import re

import polars as pl

from harmonize.converter import Objection, Outcome
from harmonize.numbers.bounds import Bounds
from harmonize.numbers.measures import MeasureConverter
from harmonize.numbers.readings import Reading, typical
from retrieval.standards.model import Attribute
from tabular.cells import FILLERS, NO_VALUE
from tabular.coordinates import (
    AXIS_NAMES,
    LIMITS,
    Axis,
    degree_axis,
    hemisphere_sign,
    map_axis,
    parse_angle,
)
from tabular.errors import Question
from tabular.headings import parse_heading
from tabular.numbers import EitherMark, Number, parse_number, plain_spelling
from tabular.real_numbers import as_written
from tabular.source import Source
from tabular.withheld import shown

_OTHER_ANGLES = re.compile(r"(?i)(?<![a-z])(?:rad(?:ians?)?|gons?|grads|arc ?sec\w*)(?![a-z])")
_PAIR = re.compile(r"\[ ?[-+]?[\d.]+ ?, ?[-+]?[\d.]+ ?\]")
_SHAPE = re.compile(
    r"(?i)(?:SRID=\d+;)?(?:multi)?(?:point|linestring|polygon|geometrycollection)\b|\{.*\"(?:coordinates|geometries)\""
    r"|0[01][0-9a-f]{40}"
)
_IN_DEGREES = {"x": "°E", "y": "°N", None: "°"}  # how a reading says that its cell is an angle


def axis_of(attribute: Attribute) -> Axis | None:
    """By the standard's word, or else by a name such as `latitude` or `X`."""
    if attribute.from_geometry:
        return None if attribute.from_geometry == "length" else attribute.from_geometry
    if attribute.kind not in ("", "number", "string") or attribute.values or attribute.parts:
        return None
    if degree_axis(attribute.name) and attribute.unit in ("", "degree", "decimal degrees"):
        return degree_axis(attribute.name)
    return map_axis(attribute.name)


def holds_coordinates(attribute: Attribute) -> bool:
    """An `x` in metres is converted as any length is, and one that is typed as text stays text."""
    is_named = degree_axis(attribute.name) and attribute.kind != "string"
    return bool(axis_of(attribute) and (is_named or (attribute.is_numeric and not attribute.unit)))


class CoordinateConverter(MeasureConverter):
    """One axis of a place. Its numbers keep their coordinate system."""

    _sign = 1
    _is_degrees = False

    def settle(self, source: Source, texts: list[str], is_automatic: bool) -> list[Question]:
        """Decides whether the column is in degrees. Returns the questions that must stop the run."""
        from tabular.geometry import is_geographic

        axis, self.target = self._axis, None
        heading = parse_heading(self.column)
        if heading.multiplier != 1 or _OTHER_ANGLES.search(self.column):
            raise Objection("its header gives the coordinates a scale of their own")
        if is_automatic and degree_axis(self.column) not in (None, axis):
            raise Objection(f"by its name it is no {AXIS_NAMES[axis]}")
        numbers = [reading.own for reading in self.readings(texts) if reading.own.value not in FILLERS]
        size = typical(abs(number.value) for number in numbers) or 0
        crs = None if source.geometry else source.crs  # a geometry's system says nothing of a column's
        has_angles = 2 * sum(number.unit in _IN_DEGREES.values() for number in numbers) > len(numbers)
        looks_so = has_angles or (degree_axis(self.column) is not None and 0 < size <= LIMITS["x"])
        is_wanted = degree_axis(self.attribute.name) is not None
        if crs and not is_geographic(crs) and (is_wanted or looks_so):
            text = f"{self.column!r} would be in degrees, but {crs[:40]} is not; check `crs` and `mapping`"
            return [Question(text, "crs", self.column)]
        self._is_degrees = is_wanted or looks_so or bool(crs and is_geographic(crs))
        if not self._is_degrees:
            return []
        self._sign = hemisphere_sign(self.column, axis)
        self.bounds = Bounds(self.attribute, None)
        self.bounds.narrow(-LIMITS[axis], LIMITS[axis])
        wrong = [number for number in numbers if self._fault(number)]
        if 2 * len(wrong) <= len(numbers):
            return []
        is_swapped = abs(wrong[0].value) <= LIMITS["x"]
        cure = (
            "the axes look swapped, so swap them in `mapping`" if is_swapped else "check `crs` and `mapping`"
        )
        example = shown(f"{wrong[0].value:g}")
        text = f"{self.column!r} holds {example}, which is no {AXIS_NAMES[axis]}: {cure}"
        return [Question(text, "mapping" if is_swapped else "crs", self.column)]

    @property
    def _axis(self) -> Axis:
        return axis_of(self.attribute) or "x"

    def _fault(self, number: Number) -> bool:
        is_other_axis = number.unit in _IN_DEGREES.values() and number.unit not in (
            "°",
            _IN_DEGREES[self._axis],
        )
        return is_other_axis or abs(number.value) > LIMITS[self._axis]

    def _read(self, text: str) -> Reading | None:
        try:
            number = parse_number(text, self.decimal)
        except EitherMark:
            if not (self._is_degrees or text[-1].isalpha()):
                raise
            number = None  # no angle has thousands
        if number and not number.unit and not (self._is_degrees and abs(number.value) > 360 and "," in text):
            return Reading(number, {})
        angle = parse_angle(as_written(text))
        if angle:
            return Reading(Number(angle.degrees, _IN_DEGREES[angle.axis]), {})
        return Reading(number, {}) if number else None

    def ordinary(self, series: pl.Series) -> pl.Series | None:
        values = super().ordinary(series)
        return -values.abs() if values is not None and self._sign < 0 else values

    def _measure(self, number: Number, companion: str, unit: object) -> Outcome:
        is_angle = number.unit in _IN_DEGREES.values()
        if number.unit and not (is_angle and self._is_degrees):
            return Outcome(None, "failed", "not a coordinate like the rest of its column")
        if self._is_degrees and self._fault(number) and number.value not in FILLERS:
            return Outcome(None, "failed", f"not a {AXIS_NAMES[self._axis]}")
        has_side = is_angle and number.unit != "°"
        value = -abs(number.value) if self._sign < 0 and not has_side else number.value
        return self._within_range(value, Number(number.value))


def check_geometries(attribute: Attribute, texts: list[str]) -> None:
    """Objects unless most cells are whole geometries, in a notation that fixes the order of the axes."""
    cells = [cell for text in texts if (cell := plain_spelling(text)) and cell.casefold() not in NO_VALUE]
    takes_shapes = attribute.type != "geopoint"
    whole = sum(bool(_PAIR.fullmatch(cell) or (takes_shapes and _SHAPE.match(cell))) for cell in cells)
    if 2 * whole < len(cells):
        notations = "[lon,lat], WKT or GeoJSON" if takes_shapes else "[lon,lat]"
        raise Objection(
            f"one coordinate is no point, and a bare pair may be in either order; it takes {notations}"
        )
