"""Tells a raw network's columns of levels by how they lie to each other, and from that its unit system."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import shapely

from flood.network.elements import id_key
from flood.network.links import one_line
from flood.network.plane import FOOT, is_near
from flood.raw.table import ENDS, RawTable
from flood.study import TableKind
from retrieval.standards.model import System
from tabular.headings import parse_heading

_INVERTS = ("InletElevation", "OutletElevation")
_OFFSETS = ("InletOffset", "OutletOffset")
_GROUNDS = ("InletGroundElevation", "OutletGroundElevation")
_LEVEL_HEADER = re.compile(
    r"el[ev]|level|lvl|rim|top|cover|gr[ou]*nd|inv|alt|niv|\bz\b|_z$|[gic]l$|고$|高", re.I
)
_POSSIBLE = 0.1  # the confidence from which a column is worth testing
_DEEPEST_USUAL = 25  # in metres or in feet, since units are not yet known
_FEWEST_PAIRS = 3
_ENOUGH_NODES = 20  # for their usual depth to mean something
# A town's usual manhole is 1 to 4 m deep, so only a number between these may be metres or feet.
_DEEPEST_ONLY_METRES, _SHALLOWEST_ONLY_FEET = 3.0, 5.0


def settle_pipe_levels(table: RawTable) -> None:
    """Two columns are a pipe's levels if they lie close together, and the first is mostly the higher."""
    if pair := _likeliest_pair(table, _INVERTS):
        fall = table.numbers(pair[0]) - table.numbers(pair[1])
        if 0 <= median_of(fall) < _DEEPEST_USUAL / 5 and _go_together(*map(table.numbers, pair)):
            _settle_pair(table, pair, _INVERTS, "the two fall as pipes do")
    inverts = [table.numbers(table.column_of(attribute)) for attribute in _INVERTS]
    if pair := _likeliest_pair(table, _GROUNDS):
        covers = [
            median_of(table.numbers(column) - invert) for column, invert in zip(pair, inverts, strict=True)
        ]
        if all(0.3 < cover < _DEEPEST_USUAL for cover in covers):
            _settle_pair(table, pair, _GROUNDS, "it lies above the pipes as the ground does")
    pair = [column for attribute in _OFFSETS for column in table.likely(attribute, 0.5)]
    if [table.guesses[column].attribute for column in pair] == list(_OFFSETS) and not table.column_of(
        _INVERTS[0]
    ):
        _settle_pair(table, pair, _OFFSETS, "nothing else gives the pipes' levels")
    for attribute, first in zip(_INVERTS, inverts, strict=True):
        for column in table.likely(attribute, 0.5):
            if column != table.column_of(attribute) and median_of(abs(table.numbers(column) - first)) < 0.1:
                table.spares.setdefault(attribute, column)


def _likeliest_pair(table: RawTable, attributes: tuple[str, str]) -> list[str]:
    pair = []
    for attribute in attributes:
        mapped = [column for column, each in table.mapping.items() if each == attribute]
        likely = table.fullest_first(table.likely(attribute)) or table.likely(attribute, _POSSIBLE)
        pair += (mapped or likely)[:1]
    return pair if len(pair) == len(attributes) else []


def _settle_pair(table: RawTable, columns: list[str], attributes: tuple[str, str], reason: str) -> None:
    for column, attribute in zip(columns, attributes, strict=True):
        if column not in table.mapping:
            table.settle(column, attribute, reason)


def settle_node_levels(junctions: RawTable, conduits: RawTable) -> None:
    """A rim lies a manhole's depth above the pipes that meet there, and an invert at their level."""
    pipe_levels = _lowest_pipe_levels(junctions, conduits)
    tests = {
        "RimElevation": (0.5, _DEEPEST_USUAL, "it lies above the pipes as a rim does"),
        "InvertElevation": (-0.7, 0.1, "it lies at the pipes' level"),
    }
    for attribute, (low, high, reason) in tests.items():
        sure = [column for column in junctions.likely(attribute) if junctions.guesses[column].is_sure]
        for column in list(sure):
            heights = junctions.numbers(column) - pipe_levels
            is_comparable = np.isfinite(heights).sum() >= _ENOUGH_NODES and not parse_heading(column).unit
            if is_comparable and not low - _DEEPEST_USUAL / 5 < median_of(heights) < high + _DEEPEST_USUAL:
                junctions.settled[column] = (
                    None  # whatever its name, it holds depths or another datum's levels
                )
                sure.remove(column)
        if attribute in junctions.mapping.values() or len(sure) == 1:
            continue
        fitting = [
            column
            for column in junctions.layer.frame.columns
            if _may_be_level(junctions, column, attribute)
            if low <= median_of((levels := junctions.numbers(column)) - pipe_levels) <= high
            if _go_together(levels, pipe_levels)
        ]
        likely = [column for column in junctions.likely(attribute) if column in fitting]
        for column in junctions.fullest_first(likely or fitting)[:1]:
            junctions.settle(column, attribute, reason)


def _may_be_level(junctions: RawTable, column: str, attribute: str) -> bool:
    guess = junctions.guesses.get(column)
    if column in junctions.mapping or guess is None:
        return False
    if guess.attribute == "MaxDepth":  # cities do keep inverts under that name
        return median_of(junctions.numbers(column)) > 2 * _DEEPEST_USUAL
    if guess.is_sure:
        return guess.attribute == attribute
    is_guessed = guess.attribute.endswith("Elevation") and guess.confidence >= _POSSIBLE
    return is_guessed or bool(_LEVEL_HEADER.search(column))


def _lowest_pipe_levels(junctions: RawTable, conduits: RawTable) -> Any:
    """For each manhole, by its id or else by its position. NaN where no pipe with a level is found."""
    lowest = np.full(len(junctions.layer), np.nan)
    for end, attribute in enumerate(_INVERTS):
        rows, levels = _rows_at(end, junctions, conduits), conduits.numbers(conduits.column_of(attribute))
        np.fmin.at(lowest, rows[rows >= 0], levels[rows >= 0])
    return lowest


def _rows_at(end: int, junctions: RawTable, conduits: RawTable) -> Any:
    """The manhole's row at each pipe's start (0) or end (1), or -1."""
    name, label = junctions.column_of("Name"), conduits.column_of(ENDS[end])
    rows = np.full(len(conduits.layer), -1)
    if name and label:
        by_id = {id_key(text): row for row, text in enumerate(junctions.layer.texts(name)) if text}
        rows = np.array([by_id.get(id_key(text), -1) for text in conduits.layer.texts(label)])
    if (rows < 0).all() and junctions.layer.crs == conduits.layer.crs:
        lines = np.array([one_line(each) for each in conduits.layer.geometry])
        if (reach := median_of(shapely.length(lines)) / 50) > 0:
            tree = shapely.STRtree(junctions.layer.geometry)
            tips, found = tree.query_nearest(shapely.get_point(lines, -end), reach, all_matches=False)
            rows[tips] = found
    return rows


def measured_system(tables: Mapping[TableKind, RawTable]) -> System | None:
    """The unit system that the network's own dimensions show, for when no header or size does."""
    return _system_by_lengths(tables) or _system_by_depths(tables)


def _system_by_depths(tables: Mapping[TableKind, RawTable]) -> System | None:
    conduits, junctions = tables.get("conduits"), tables.get("junctions")
    if not conduits:
        return None
    ground, floor = (conduits.numbers(conduits.column_of(each[0])) for each in (_GROUNDS, _INVERTS))
    if junctions:
        ground, floor = (
            junctions.numbers(junctions.column_of(f"{each}Elevation")) for each in ("Rim", "Invert")
        )
        floor = np.fmin(floor, _lowest_pipe_levels(junctions, conduits))
    if np.isfinite(ground - floor).sum() < _ENOUGH_NODES:
        return None
    depth = median_of(ground - floor)
    return "metric" if 0 < depth < _DEEPEST_ONLY_METRES else "us" if depth > _SHALLOWEST_ONLY_FEET else None


def _system_by_lengths(tables: Mapping[TableKind, RawTable]) -> System | None:
    """That in which the pipes' lengths are the distances between their manholes, where a CRS gives those."""
    conduits, junctions = tables.get("conduits"), tables.get("junctions")
    if not (conduits and junctions and junctions.layer.crs and junctions.layer.crs.is_projected):
        return None
    points = np.array([*junctions.layer.geometry, None])  # the last is for the pipes that name no manhole
    spans = shapely.distance(*(points[_rows_at(end, junctions, conduits)] for end in (0, 1)))
    metres = spans * junctions.layer.crs.axis_info[0].unit_conversion_factor
    ratios = metres / conduits.numbers(conduits.column_of("Length"))
    lower, upper = (np.nanquantile(ratios, share) if np.isfinite(ratios).any() else 0 for share in (0.4, 0.9))
    systems: dict[System, float] = {"metric": 1, "us": FOOT}
    return next(
        (name for name, unit in systems.items() if is_near(lower, unit) and is_near(upper, unit)), None
    )


def _go_together(first: Any, second: Any) -> bool:
    """Whether two columns of levels follow the same ground: their difference varies less than they do."""
    both = np.isfinite(first - second)
    if both.sum() < _FEWEST_PAIRS:
        return False
    return _spread(first[both] - second[both]) <= max(_spread(second[both]), 0.5) and _spread(first[both]) > 0


def _spread(values: Any) -> float:
    return float(np.subtract(*np.quantile(values, [0.75, 0.25])))


def median_of(values: Any) -> float:
    """Of the numbers among them. NaN if there is none, which fails every comparison."""
    numbers = values[np.isfinite(values)]
    return float(np.median(numbers)) if len(numbers) else np.nan
