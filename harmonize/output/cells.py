"""How an attribute's values are spelt in a CSV file and in JSON."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import polars as pl

from retrieval.standards.model import Attribute
from tabular.cells import BOOLEANS
from tabular.frames import as_text, each_distinct, json_text
from tabular.json_columns import json_values

ITEM_TYPES = {"integer": pl.Int64, "number": pl.Float64, "boolean": pl.Boolean}
_WHOLE_NUMBER = re.compile(r"%(?:0(\d))?d")  # the format of a number that is kept as text, such as %02d
_ISO_DAY = "%Y-%m-%d"
# What stands before, between and after the longitude and the latitude, by format.
_GEOPOINTS = {"array": ("[", ",", "]"), "object": ('{"lon":', ',"lat":', "}"), "lon,lat": ("", ",", "")}


def part_paths(path: str, attribute: Attribute) -> Iterator[str]:
    """At every depth."""
    for part in attribute.parts:
        yield f"{path}.{part.name}"
        yield from part_paths(f"{path}.{part.name}", part)


def takes_degrees(attribute: Attribute) -> bool:
    return attribute.type == "geopoint" or attribute.format == "geojson"


def spelt_text(values: pl.Series, attribute: Attribute) -> pl.Series:
    """The text that a pattern or a length is about."""
    form = _WHOLE_NUMBER.fullmatch(attribute.format) if values.dtype.is_integer() else None
    return as_text(values).str.zfill(int(form[1] or 0)) if form else as_text(values)


def _decoded(text: str, kind: type) -> Any:
    """The JSON value in a cell, if it is of that kind."""
    try:
        value = json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, kind) else None


def items_of(values: pl.Series) -> pl.Series:
    """The texts of each cell's items. A cell is a JSON array, or else one item: commas part nothing."""

    def items(text: str) -> list[str]:
        listed = _decoded(text, list) if text.startswith("[") else None
        found = [text] if listed is None else listed
        return [each if isinstance(each, str) else json_text(each) for each in found if each is not None]

    return each_distinct(as_text(values), items, pl.List(pl.String))


def typed_items(texts: pl.Series, attribute: Attribute) -> pl.Series:
    """Null for each that is not of the list's type, which is one of ITEM_TYPES."""
    if attribute.items == "boolean":
        return texts.str.to_lowercase().replace_strict(BOOLEANS, default=None, return_dtype=pl.Boolean)
    numbers = texts.cast(ITEM_TYPES[attribute.items], strict=False)
    return numbers.set(~numbers.is_finite().fill_null(True), None)


def json_cells(values: pl.Series, attribute: Attribute) -> pl.Series:
    """As JSON texts. A value that is not of its attribute's type stays a string, and its row is invalid."""
    if attribute.kind == "geometry":
        from tabular.geojson import as_geojson, shapes_in

        return _or_string(as_geojson(shapes_in(values)), values)
    if attribute.is_list:
        return _json_lists(values, attribute)
    if attribute.kind == "object" and values.dtype == pl.String:
        return _json_objects(values)
    is_text = attribute.kind == "string" or _WHOLE_NUMBER.fullmatch(attribute.format)
    return json_values(spelt_text(values, attribute) if is_text else values)


def _or_string(encoded: pl.Series, values: pl.Series) -> pl.Series:
    return encoded.zip_with(encoded.is_not_null(), json_values(values))


def _json_objects(texts: pl.Series) -> pl.Series:
    def encoded(text: str) -> str | None:
        value = _decoded(text, dict)
        return None if value is None else json.dumps(value)

    return _or_string(each_distinct(texts, encoded, pl.String()), texts)


def _json_lists(values: pl.Series, attribute: Attribute) -> pl.Series:
    if values.dtype != pl.String:
        return "[" + json_values(values) + "]"
    items = items_of(values).to_frame("item").with_row_index().explode("item").drop_nulls()
    texts = items.get_column("item")
    if attribute.items in ITEM_TYPES:
        encoded = _or_string(json_values(typed_items(texts, attribute)), texts)
    else:
        encoded = _json_objects(texts) if attribute.items == "object" else json_values(texts)
    joined = (
        items.with_columns(item=encoded)
        .group_by("index", maintain_order=True)
        .agg(pl.col("item").str.join(","))
    )
    inner = pl.repeat("", values.len(), eager=True).scatter(joined["index"], joined["item"])
    return ("[" + inner + "]").alias("").set(values.is_null(), None)


def csv_cells(values: pl.Series, attribute: Attribute) -> pl.Series:
    """In the spelling that the standard asks for, where it asks for one."""
    if values.dtype == pl.Boolean and (attribute.true_values or attribute.false_values):
        words = {True: (*attribute.true_values, "true")[0], False: (*attribute.false_values, "false")[0]}
        values = values.replace_strict(words, default=None, return_dtype=pl.String)
    elif attribute.kind in ("date", "datetime"):
        if "%" in attribute.format and attribute.format != _ISO_DAY:
            values = each_distinct(values, lambda text: _formatted(text, attribute.format), pl.String())
    elif _WHOLE_NUMBER.fullmatch(attribute.format):
        values = spelt_text(values, attribute)
    elif attribute.format == "json":
        values = _json_lists(values, attribute)
    elif takes_degrees(attribute):
        places = _places(values, attribute)
        values = places.zip_with(places.is_not_null(), values)
    return as_text(values).fill_null(attribute.empty_as) if attribute.empty_as else values


def _formatted(text: str, form: str) -> str:
    """The ISO text stays where the form would add a time of day to it."""
    if "T" not in text and re.search("%[HI]", form):
        return text
    try:
        return datetime.fromisoformat(text).strftime(form)
    except ValueError:
        return text


def _places(cells: pl.Series, attribute: Attribute) -> pl.Series:
    from tabular.geojson import as_geojson, shapes_in
    from tabular.geometry import coordinates_of

    shapes = shapes_in(cells)
    if attribute.type != "geopoint":
        return as_geojson(shapes)
    before, between, after = _GEOPOINTS.get(attribute.format, _GEOPOINTS["array"])
    x, y = (as_text(coordinates_of(shapes, axis)) for axis in "xy")
    return before + x + between + y + after
