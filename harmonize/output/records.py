"""Rows as JSON records, with parts nested in their attributes."""

from collections.abc import Iterable, Mapping

import polars as pl

from harmonize.output.cells import json_cells
from retrieval.standards.model import Attribute, Entity
from tabular.frames import columns_of
from tabular.json_columns import json_members, json_objects
from tabular.source import GEOMETRY

Members = dict[str, pl.Series]  # of JSON texts


def attribute_members(
    columns: Mapping[str, pl.Series], attributes: Iterable[Attribute], prefix: str = ""
) -> Members:
    """By name, each attribute that has a column, or whose parts have."""
    members = {}
    for attribute in attributes:
        path = prefix + attribute.name
        if parts := attribute_members(columns, attribute.parts, f"{path}."):
            filled = json_objects(parts)
            nested = json_objects(_with_nulls(parts, attribute.parts)).set(filled.is_null(), None)
            members[attribute.name] = "[" + nested + "]" if attribute.is_list else nested
        elif path in columns:
            members[attribute.name] = json_cells(columns[path], attribute)
    return members


def _with_nulls(members: Members, attributes: Iterable[Attribute]) -> Members:
    """With a null for each attribute that must have its key, but may have no value."""
    kept = [attribute.name for attribute in attributes if attribute.keeps_null]
    nothing = next(iter(members.values())).clear(len(next(iter(members.values()))))
    return members | {name: members.get(name, nothing).fill_null("null") for name in kept}


def other_members(columns: Mapping[str, pl.Series], entity: Entity, crs: str | None) -> Members:
    """The columns that are no attribute, under their names in the batch."""
    others = {name: values for name, values in columns.items() if name not in entity.by_path}
    members = json_members({name: values for name, values in others.items() if name != GEOMETRY})
    if GEOMETRY in others:
        from tabular.geojson import feature_geometries
        from tabular.geometry import shapes_of

        members[GEOMETRY] = feature_geometries(shapes_of(others[GEOMETRY]), crs)
    return {name: members[name] for name in others}


def records(batch: pl.DataFrame, entity: Entity, crs: str | None, geometry: str) -> pl.DataFrame:
    """One column of JSON. `geometry` is the key for the table's own."""
    columns = columns_of(batch)
    members = attribute_members(columns, entity.attributes) | other_members(columns, entity, crs)
    if GEOMETRY in members:
        members[geometry] = members.pop(GEOMETRY)
    return json_objects(_with_nulls(members, entity.attributes)).fill_null("{}").to_frame()
