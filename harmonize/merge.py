"""Puts the converted tables into one: the same columns, the same units, and one coordinate system."""

from collections.abc import Sequence

import polars as pl

from harmonize.numbers.measures import MeasureConverter
from harmonize.places import axis_of
from harmonize.plan import Plan, Step
from harmonize.rows import ORIGINAL, Rows
from retrieval.standards.model import Entity
from tabular.conversion import conversion, own_unit
from tabular.errors import InputError, Question
from tabular.frames import column_of, common_schema, conformed, repeated
from tabular.source import GEOMETRY, GEOMETRY_NAME
from tabular.units import COUNT, RATIO, Unit


def source_column(entity: Entity) -> str:
    return "source_file" if "source" in entity.by_path else "source"


def agree_on_units(plans: Sequence[Plan]) -> None:
    """Gives each attribute that has no unit in the standard the same one in every table, or else asks."""
    steps: dict[str, list[tuple[Plan, Step]]] = {}
    for plan in plans:
        for step in plan.steps:
            if not step.converter.attribute.unit and plan.survey.values[step.choice.column]:
                steps.setdefault(step.choice.attribute, []).append((plan, step))
    for attribute, ((first_plan, first), *others) in steps.items():
        common = _unit_of(first)
        for plan, step in others:
            if not conversion(_unit_of(step), common):
                text = (
                    f"{_described(step)}, but in {first_plan.source.name} {_described(first)}, and the "
                    f"standard gives {attribute} no unit; give both in `units`"
                )
                plan.questions.append(Question(text, "units", step.choice.column))
            elif isinstance(step.converter, MeasureConverter) and step.converter.target:
                step.converter.target = common
                for case in step.cases:
                    case.target = common
        if first.cases and common not in (COUNT, RATIO):
            first_plan.notes.append(f"The standard gives {attribute} no unit, so it is in {common.symbol}.")


def _unit_of(step: Step) -> Unit:
    """That a column would be written in."""
    converter = step.converter
    if not isinstance(converter, MeasureConverter):
        return COUNT
    return converter.target or (own_unit(converter.unread) if converter.unread else COUNT)


def _described(step: Step) -> str:
    unit, column = _unit_of(step), step.choice.column
    return f"{column!r} states no unit" if unit == COUNT else f"{column!r} is in {unit.symbol}"


class Merger:
    def __init__(self, tables: Sequence[Rows], entity: Entity, is_folder: bool, wants_points: bool) -> None:
        self.notes: list[str] = []
        self._source = source_column(entity) if is_folder else None
        schema = common_schema(table.schema for table in tables)
        axes = {name: axis for name in entity.by_path if (axis := axis_of(entity.by_path[name]))}
        xs, ys = ([name for name in axes if axes[name] == axis and name in schema] for axis in "xy")
        self._axes = (xs[0], ys[0]) if len(xs) == len(ys) == 1 else None
        if wants_points and (xs or ys) and not self._axes and GEOMETRY not in schema:
            self.notes.append(f"No points were made: {', '.join(xs + ys)} is not one pair of coordinates.")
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

    @property
    def columns(self) -> list[str]:
        """Of a folder's output, but for the geometry."""
        return [name for name in self._schema if name != GEOMETRY] if self._source else []

    def keep_columns(self, earlier: Sequence[str], entity: Entity) -> None:
        """Starts a folder's output with the columns of an earlier one. Those that no file has are empty."""
        if self._source:
            numbers = {path: each.kind for path, each in entity.by_path.items() if each.is_numeric}
            dtypes = {path: pl.Int64() if numbers[path] == "integer" else pl.Float64() for path in numbers}
            self._schema = {name: dtypes.get(name, pl.String()) for name in earlier} | self._schema

    @property
    def all_columns(self) -> list[str]:
        return list(self._schema)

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
                axes = [column_of(frame, name).cast(pl.Float64, strict=False) for name in self._axes or ()]
                shapes = points_of(*axes)
            moves = source.crs and self.crs and source.crs != self.crs
            added[GEOMETRY] = as_wkb(reprojected(shapes, str(source.crs), str(self.crs)) if moves else shapes)
        if self._source:
            for name, text in {self._source: source.name, f"{self._source}_crs": source.crs}.items():
                added[name] = repeated(text, pl.String(), frame.height)
        return conformed(pl.DataFrame(frame.to_dict() | added), self._schema)
