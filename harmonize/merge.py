"""Puts the converted tables into one: the same columns, and one coordinate system."""

from collections.abc import Sequence

import polars as pl

from harmonize.rows import ORIGINAL, Rows
from retrieval.standards.model import Entity
from tabular.errors import InputError
from tabular.frames import common_schema, conformed
from tabular.source import GEOMETRY, GEOMETRY_NAME


def source_column(entity: Entity) -> str:
    return "source_file" if "source" in entity.by_path else "source"


class Merger:
    def __init__(self, tables: Sequence[Rows], entity: Entity, is_folder: bool, wants_points: bool) -> None:
        self.notes: list[str] = []
        self._source = source_column(entity) if is_folder else None
        schema = common_schema(table.schema for table in tables)
        axes = {entity.by_path[name].from_geometry: name for name in entity.by_path if name in schema}
        self._axes = (axes["x"], axes["y"]) if "x" in axes and "y" in axes else None
        self._makes_points = bool(self._axes) and (wants_points or GEOMETRY in schema)
        placed = [
            table.plan.source for table in tables if GEOMETRY in table.schema or self._has_points(table)
        ]
        systems = {source.crs for source in placed or [table.plan.source for table in tables]}
        self.crs = next(iter(systems)) if len(systems) == 1 else None
        self._labels_crs = len(systems) > 1 and bool(self._axes and self._source)
        if placed and len(systems) > 1:
            if unknown := [source.name for source in placed if not source.crs]:
                raise InputError(
                    f"{unknown[0]} states no coordinate system, and other tables do. Give its `crs`."
                )
            self.crs = "EPSG:4326"
            self.notes.append(
                "The tables' coordinate systems differ, so their geometry was put into EPSG:4326."
            )
        if placed and not self.crs:
            self.notes.append("The coordinate system is not known, so the output states none. Give `crs`.")
        first = [name for path in entity.by_path for name in (path, path + ORIGINAL) if name in schema]
        labels = [self._source, f"{self._source}_crs"][: 1 + self._labels_crs] if self._source else []
        self._schema: dict[str, pl.DataType] = dict.fromkeys(labels, pl.String())
        self._schema |= {name: schema[name] for name in [*first, *schema] if name != GEOMETRY}
        self._is_alone = len(tables) == 1 and not is_folder
        if placed:
            self._schema[GEOMETRY] = schema.get(GEOMETRY, pl.Binary()) if self._is_alone else pl.Binary()
        self.geometry_name = next((source.geometry for source in placed if source.geometry), GEOMETRY_NAME)
        while self.geometry_name in self._schema:
            self.geometry_name += "_"

    def _has_points(self, table: Rows) -> bool:
        return self._makes_points and all(axis in table.schema for axis in self._axes or ())

    def merged(self, frame: pl.DataFrame, table: Rows) -> pl.DataFrame:
        source = table.plan.source
        if self._is_alone and (GEOMETRY in frame) == (GEOMETRY in self._schema):
            return frame
        added = {}
        if GEOMETRY in frame or self._has_points(table):
            from tabular.geometry import as_wkb, points_of, reprojected, shapes_of

            if GEOMETRY in frame:
                shapes = shapes_of(frame.get_column(GEOMETRY))
            else:
                shapes = points_of(*map(frame.get_column, self._axes or ()))
            moves = source.crs and self.crs and source.crs != self.crs
            added[GEOMETRY] = as_wkb(reprojected(shapes, str(source.crs), str(self.crs)) if moves else shapes)
        if self._source:
            for name, text in {self._source: source.name, f"{self._source}_crs": source.crs}.items():
                added[name] = pl.repeat(text, frame.height, dtype=pl.String, eager=True)
        return conformed(pl.DataFrame(frame.to_dict() | added), self._schema)
