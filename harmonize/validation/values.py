"""What one attribute demands of each value that it has."""

import operator
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from decimal import Decimal
from functools import reduce
from typing import NamedTuple

import polars as pl

from harmonize.output.cells import ITEM_TYPES, items_of, spelt_text, takes_degrees, typed_items
from harmonize.validation.formats import JSON_OBJECT, WHOLE_DATE, WITH_TIME, Test, formats_named, pattern_test
from retrieval.standards.model import Alternative, Attribute
from tabular.frames import as_text, each_distinct, is_among
from tabular.phrases import counted

_PATTERN_SHOWN = 80  # characters
_VALUES_SHOWN = 10
_BOUNDS = {
    "minimum": (operator.ge, "is below"),
    "maximum": (operator.le, "is above"),
    "exclusive_minimum": (operator.gt, "is not above"),
    "exclusive_maximum": (operator.lt, "is not below"),
}


class Check(NamedTuple):
    passes: Test  # what it says of a null does not count
    fault: str  # follows the attribute's name


def checks_of(path: str, attribute: Attribute, is_json: bool) -> list[Check]:
    """For a column of converted values. `is_json` if they are written as JSON, whose geometry is GeoJSON."""
    if attribute.kind == "geometry":
        is_bound = is_json or takes_degrees(attribute)
        return [Check(_is_placed(attribute), "is no geometry in degrees")] if is_bound else []
    if attribute.kind == "object":
        return [_object_check(path, attribute)]
    checks = [*_type_checks(attribute), *_limit_checks(path, attribute, attribute)]
    if attribute.any_of:
        ways = [list(_limit_checks(path, attribute, each)) for each in attribute.any_of]
        if all(ways):
            checks.append(Check(_any_way(ways), ", and ".join(way[0].fault for way in ways)))
    if not attribute.is_list:
        return checks
    if attribute.items == "object":
        checks = [_object_check(path, attribute)]
    elif attribute.items in ITEM_TYPES:
        is_typed = lambda items: typed_items(items, attribute).is_not_null()  # noqa: E731
        checks.append(Check(is_typed, f"is no {attribute.items}"))
    return [Check(_every_item(check.passes), check.fault) for check in checks] + [*_list_checks(attribute)]


def _is_placed(attribute: Attribute) -> Test:
    import shapely

    from tabular.geojson import shapes_in

    def passes(cells: pl.Series) -> pl.Series:
        kinds = shapely.get_type_id(shapes_in(cells))
        is_point = attribute.type == "geopoint"
        return pl.Series(kinds == shapely.GeometryType.POINT if is_point else kinds >= 0)

    return passes


def _object_check(path: str, attribute: Attribute) -> Check:
    fault = JSON_OBJECT.fault
    if attribute.parts:
        fault = f"is one value, but has parts: map it to one, such as {path}.{attribute.parts[0].name}"
    return Check(lambda values: JSON_OBJECT.passes(as_text(values)), fault)


def _type_checks(attribute: Attribute) -> Iterator[Check]:
    if attribute.kind not in ("date", "datetime"):
        return
    if not formats_named(attribute.format):
        yield Check(*(WITH_TIME if "%H" in attribute.format or "%I" in attribute.format else WHOLE_DATE))
    if "%z" in attribute.format:
        yield Check(*formats_named("date-time")[-1])
    if attribute.earliest:
        yield Check(_compared(operator.ge, attribute.earliest), f"is before {attribute.earliest}")
    if attribute.latest:
        yield Check(_compared(operator.le, attribute.latest), f"is after {attribute.latest}")


def _compared(holds: Callable[[datetime, datetime], bool], bound: str) -> Test:
    """A time without an offset counts as UTC."""

    def instant(text: str) -> datetime:
        moment = datetime.fromisoformat(text)
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)

    def passes(text: str) -> bool:
        try:
            return holds(instant(text), limit)
        except ValueError:
            return True  # a bare year, which another check reports

    limit = instant(bound)
    return lambda texts: each_distinct(texts, passes, pl.Boolean())


def _limit_checks(path: str, attribute: Attribute, limits: Attribute | Alternative) -> Iterator[Check]:
    def of_text(passes: Test, fault: str) -> Check:
        return Check(lambda values: passes(spelt_text(values, attribute)), fault)

    if limits.pattern:
        yield of_text(pattern_test(limits.pattern, path), f"does not match {limits.pattern[:_PATTERN_SHOWN]}")
    for each in formats_named(limits.format):
        yield of_text(*each)
    if (shortest := limits.min_length) is not None:
        yield of_text(
            lambda texts: texts.str.len_chars() >= shortest, f"is under {counted(shortest, 'character')}"
        )
    if (longest := limits.max_length) is not None:
        yield of_text(
            lambda texts: texts.str.len_chars() <= longest, f"is over {counted(longest, 'character')}"
        )
    for name, (holds, words) in _BOUNDS.items():
        if (bound := getattr(limits, name)) is not None:
            yield Check(_bounded(holds, bound), f"{words} {bound:.15g}")
    if limits.multiple_of:
        yield Check(_multiple_of(limits.multiple_of), f"is no multiple of {limits.multiple_of:.15g}")
    if limits.values:
        yield Check(_among(limits.values), f"is none of {', '.join(limits.values[:_VALUES_SHOWN])}")


def _numbers(values: pl.Series) -> pl.Series:
    return values if values.dtype.is_numeric() else values.cast(pl.Float64, strict=False)


def _bounded(holds: Callable[[pl.Series, float], pl.Series], bound: float) -> Test:
    return lambda values: holds(_numbers(values), bound)


def _multiple_of(step: float) -> Test:
    """In decimals, as they are written: 0.3 is three times 0.1."""

    def is_multiple(number: float) -> bool:
        quotient = Decimal(str(number)) / Decimal(str(step))
        return quotient == quotient.to_integral_value()

    return lambda values: each_distinct(_numbers(values), is_multiple, pl.Boolean())


def _among(allowed: tuple[str, ...]) -> Test:
    numbers = pl.Series(allowed).cast(pl.Float64, strict=False).drop_nulls().to_list()
    return lambda values: (
        is_among(values.cast(pl.Float64), numbers)
        if values.dtype.is_numeric()
        else is_among(as_text(values), allowed)
    )


def _any_way(ways: list[list[Check]]) -> Test:
    def passes(values: pl.Series) -> pl.Series:
        passed = pl.repeat(False, values.len(), eager=True)
        for way in ways:
            passed |= reduce(operator.and_, (check.passes(values).fill_null(True) for check in way))
            if passed.all():
                break
        return passed

    return passes


def _every_item(passes: Test) -> Test:
    def all_pass(values: pl.Series) -> pl.Series:
        items = items_of(values).to_frame("item").with_row_index().explode("item").drop_nulls()
        failed = items.get_column("index").filter(~passes(items.get_column("item")))
        return pl.repeat(True, values.len(), eager=True).scatter(failed.unique().sort(), False)

    return all_pass


def _list_checks(attribute: Attribute) -> Iterator[Check]:
    if (fewest := attribute.min_items) is not None:
        yield Check(
            lambda values: items_of(values).list.len() >= fewest, f"has under {counted(fewest, 'item')}"
        )
    if (most := attribute.max_items) is not None:
        yield Check(lambda values: items_of(values).list.len() <= most, f"has over {counted(most, 'item')}")
    if attribute.unique_items:
        yield Check(_has_no_repeats, "repeats an item")


def _has_no_repeats(values: pl.Series) -> pl.Series:
    items = items_of(values)
    return items.list.n_unique() == items.list.len()
