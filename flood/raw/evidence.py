"""Settles the columns of which the matcher is unsure: by ids that join and levels that fit."""

import re
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
import shapely

from flood.network.elements import id_key
from flood.network.identities import id_columns, ids_in, joining_column
from flood.network.kinds import side_of
from flood.network.links import one_line
from flood.network.plane import FOOT, is_near
from flood.raw.table import RawTable
from flood.study import TableKind
from retrieval.standards.model import System

_ENDS = ("FromNode", "ToNode")
_INVERTS = ("InletElevation", "OutletElevation")
_OFFSETS = ("InletOffset", "OutletOffset")
_GROUNDS = ("InletGroundElevation", "OutletGroundElevation")
_LEVEL_HEADER = re.compile(
    r"el[ev]|level|lvl|rim|top|cover|gr[ou]*nd|inv|alt|niv|\bz\b|_z$|[gic]l$|고$|高", re.I
)
_POSSIBLE = 0.1  # the confidence from which a column is worth testing
_JOINING_SHARE = 0.7  # of a column's ids, that name nodes
_DEEPEST_USUAL = 25  # in metres or in feet, since units are not yet known
_FEWEST_PAIRS = 3


def weigh(tables: Mapping[TableKind, RawTable]) -> None:
    """Settles what it can of each table. What the user gave stands."""
    conduits, junctions = tables.get("conduits"), tables.get("junctions")
    node_ids = _node_ids(tables)
    for kind, table in tables.items():
        if kind in ("conduits", "pumps", "weirs", "orifices"):
            _settle_ends(table, node_ids)
    wanted = {key for table in tables.values() for end in _ENDS for key in _ids(table, end)}
    for kind, table in tables.items():
        _settle_name(table, wanted if kind in ("junctions", "storage", "outfalls") else ())
        if kind == "catchments":
            _settle_outlet(table, node_ids | wanted)
        if kind not in ("conduits", "junctions"):
            _take_likeliest(table)
    if conduits:
        _settle_sections(conduits)
        _settle_pipe_levels(conduits)
    if conduits and junctions:
        _settle_node_levels(junctions, conduits)


def _ids(table: RawTable, attribute: str) -> list[str]:
    column = table.column_of(attribute)
    return ids_in(table.layer, column) if column else []


def _node_ids(tables: Mapping[TableKind, RawTable]) -> set[str]:
    """All that may be a node's id, before it is known which column holds them."""
    ids = {key for end in _ENDS if "conduits" in tables for key in _ids(tables["conduits"], end)}
    for kind, table in tables.items():
        if kind in ("junctions", "storage", "outfalls"):
            columns = [table.column_of("Name"), *id_columns(table.layer, table.likelihoods("Name"))[:1]]
            columns += [column for column in table.layer.frame.columns if _holds_codes(table, column)]
            ids.update(key for column in filter(None, columns) for key in ids_in(table.layer, column))
    return ids


def _holds_codes(table: RawTable, column: str) -> bool:
    """Whether each row has a text of its own. Numbers are left out, since any table has 1, 2 and 3."""
    return (
        len(set(table.layer.texts(column))) == len(table.layer)
        and not np.isfinite(table.numbers(column)).any()
    )


def _joining(table: RawTable, node_ids: Collection[str]) -> list[str]:
    """The open columns that mostly name nodes, the best first."""
    shares = {}
    for column in table.layer.frame.columns:
        guess, ids = table.guesses.get(column), ids_in(table.layer, column)
        is_taken = column in table.mapping or (
            guess and guess.is_sure and guess.attribute not in (*_ENDS, "Outlet")
        )
        if not is_taken and 2 * len(ids) > len(table.layer) and len(set(ids)) > len(ids) / 4:
            shares[column] = sum(key in node_ids for key in set(ids)) / len(set(ids))
    return sorted((name for name in shares if shares[name] >= _JOINING_SHARE), key=lambda name: -shares[name])


def _settle_ends(table: RawTable, node_ids: Collection[str]) -> None:
    """A drawn line needs no ids, so only the matcher's word counts for one."""
    if (shapely.get_dimensions(table.layer.geometry) == 1).any():
        return
    known = {end: table.column_of(end) for end in _ENDS}
    missing = [end for end in _ENDS if not known[end]]
    joining = [column for column in _joining(table, node_ids) if column not in known.values()][: len(missing)]
    if missing and len(joining) == len(missing):

        def comes_second(column: str) -> tuple[float, bool, int]:
            leaning = table.likelihoods("ToNode").get(column, 0) - table.likelihoods("FromNode").get(
                column, 0
            )
            return round(leaning, 1), side_of(column) == "outlet", table.layer.frame.columns.index(column)

        for column, end in zip(sorted(joining, key=comes_second), missing, strict=True):
            table.settle(column, end, "it holds the nodes' ids")
    for end in missing:
        if not table.column_of(end) and (likely := table.likely(end)):
            table.settle(likely[0], end, "no other column says which nodes are joined")


def _settle_outlet(table: RawTable, node_ids: Collection[str]) -> None:
    joining = [] if table.column_of("Outlet") else _joining(table, node_ids)
    # Small whole numbers name some node by chance.
    joining = [
        column
        for column in joining
        if column in table.likelihoods("Outlet") or not all(map(str.isdigit, ids_in(table.layer, column)))
    ]
    if len(joining) == 1:
        table.settle(joining[0], "Outlet", "it holds the nodes' ids")


def _settle_name(table: RawTable, wanted: Collection[str]) -> None:
    """A node goes by the id that links give for it, and anything else by the city's own."""
    if "Name" in table.mapping.values():
        return
    taken = {
        *table.mapping,
        *(name for name, each in table.guesses.items() if each.is_sure and each.attribute != "Name"),
    }
    own = next(iter(id_columns(table.layer, table.likelihoods("Name"), taken)), None)
    column = joining_column(table.layer, wanted, own)
    if column and column not in table.mapping:
        table.settle(column, "Name", "it tells the rows apart" if column == own else "the links name its ids")


def _take_likeliest(table: RawTable) -> None:
    """The user has said what this table holds, and its few columns have few meanings to choose from."""
    for attribute in dict.fromkeys(guess.attribute for guess in table.guesses.values()):
        likely = table.likely(attribute, 0.5) or table.likely(attribute, 0.3)
        if len(likely) == 1 and not table.column_of(attribute) and attribute not in ("Name", *_ENDS):
            table.settle(likely[0], attribute, f"it is the only likely one in a table of {table.kind}")


def _fullest_first(table: RawTable, columns: list[str]) -> list[str]:
    return sorted(columns, key=lambda column: -round(table.filled(column), 1))


def _settle_sections(table: RawTable) -> None:
    for attribute in ("Diameter", "Width"):
        sizes = [column for column in table.likely(attribute) if _holds_sizes(table, column)]
        sizes = _fullest_first(table, sizes)
        if sizes and attribute not in table.mapping.values():
            table.settle(sizes.pop(0), attribute, "it has the most sizes")
        if sizes and table.guesses[sizes[0]].confidence >= 0.5:
            table.spares[attribute] = sizes[0]
    for attribute in ("Shape", "Roughness"):
        # Settled, a column stays although few of its codes are known, and the rest can be named.
        sure = [column for column in table.likely(attribute) if table.guesses[column].is_sure]
        sure = _fullest_first(table, sure)
        sure.sort(key=lambda column: not 0 < _median(table.numbers(column)) < 0.1)  # n outranks a material
        if sure and attribute not in table.mapping.values():
            table.settle(sure[0], attribute, "it says the most")
    if shapely.is_missing(table.layer.geometry).all() and "Length" not in table.mapping.values():
        for column in _fullest_first(table, table.likely("Length"))[:1]:
            table.settle(column, "Length", "it has the most lengths")


def _holds_sizes(table: RawTable, column: str) -> bool:
    """Pipes come in a short series of sizes."""
    texts = {text for text in table.layer.texts(column) if re.search(r"[1-9]", text)}
    return bool(texts) and (table.guesses[column].is_sure or len(texts) <= max(30, len(table.layer) / 10))


def _settle_pipe_levels(table: RawTable) -> None:
    """Two columns are a pipe's levels if they lie close together, and the first is mostly the higher."""
    if pair := _likeliest_pair(table, _INVERTS):
        fall = table.numbers(pair[0]) - table.numbers(pair[1])
        if 0 <= _median(fall) < _DEEPEST_USUAL / 5 and _go_together(*map(table.numbers, pair)):
            _settle_pair(table, pair, _INVERTS, "the two fall as pipes do")
    inverts = [table.numbers(table.column_of(attribute)) for attribute in _INVERTS]
    if pair := _likeliest_pair(table, _GROUNDS):
        covers = [
            _median(table.numbers(column) - invert) for column, invert in zip(pair, inverts, strict=True)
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
            if column != table.column_of(attribute) and _median(abs(table.numbers(column) - first)) < 0.1:
                table.spares.setdefault(attribute, column)


def _likeliest_pair(table: RawTable, attributes: tuple[str, str]) -> list[str]:
    pair = []
    for attribute in attributes:
        mapped = [column for column, each in table.mapping.items() if each == attribute]
        likely = _fullest_first(table, table.likely(attribute)) or table.likely(attribute, _POSSIBLE)
        pair += (mapped or likely)[:1]
    return pair if len(pair) == len(attributes) else []


def _settle_pair(table: RawTable, columns: list[str], attributes: tuple[str, str], reason: str) -> None:
    for column, attribute in zip(columns, attributes, strict=True):
        if column not in table.mapping:
            table.settle(column, attribute, reason)


def _settle_node_levels(junctions: RawTable, conduits: RawTable) -> None:
    """A rim lies a manhole's depth above the pipes that meet there, and an invert at their level."""
    pipe_levels = _lowest_pipe_levels(junctions, conduits)
    tests = {
        "RimElevation": (0.5, _DEEPEST_USUAL, "it lies above the pipes as a rim does"),
        "InvertElevation": (-0.7, 0.1, "it lies at the pipes' level"),
    }
    for attribute, (low, high, reason) in tests.items():
        sure = [column for column in junctions.likely(attribute) if junctions.guesses[column].is_sure]
        if attribute in junctions.mapping.values() or len(sure) == 1:
            continue
        fitting = []
        for column in junctions.layer.frame.columns:
            guess = junctions.guesses.get(column)
            is_possible = _LEVEL_HEADER.search(column) or (
                guess and guess.attribute in tests and guess.confidence >= _POSSIBLE
            )
            is_taken = column in junctions.mapping or (
                guess and guess.is_sure and guess.attribute != attribute
            )
            if is_possible and not is_taken:
                levels = junctions.numbers(column)
                if low <= _median(levels - pipe_levels) <= high and _go_together(levels, pipe_levels):
                    fitting.append(column)
        likely = [column for column in junctions.likely(attribute) if column in fitting]
        for column in _fullest_first(junctions, likely or fitting)[:1]:
            junctions.settle(column, attribute, reason)


def _lowest_pipe_levels(junctions: RawTable, conduits: RawTable) -> Any:
    """For each manhole, by its id or else by its position. NaN where no pipe with a level is found."""
    lowest = np.full(len(junctions.layer), np.nan)
    for end, attribute in enumerate(_INVERTS):
        rows, levels = _rows_at(end, junctions, conduits), conduits.numbers(conduits.column_of(attribute))
        np.fmin.at(lowest, rows[rows >= 0], levels[rows >= 0])
    return lowest


def _rows_at(end: int, junctions: RawTable, conduits: RawTable) -> Any:
    """The manhole's row at each pipe's start (0) or end (1), or -1."""
    name, label = junctions.column_of("Name"), conduits.column_of(_ENDS[end])
    rows = np.full(len(conduits.layer), -1)
    if name and label:
        by_id = {id_key(text): row for row, text in enumerate(junctions.layer.texts(name)) if text}
        rows = np.array([by_id.get(id_key(text), -1) for text in conduits.layer.texts(label)])
    if (rows < 0).all() and junctions.layer.crs == conduits.layer.crs:
        lines = np.array([one_line(each) for each in conduits.layer.geometry])
        if (reach := _median(shapely.length(lines)) / 50) > 0:
            tree = shapely.STRtree(junctions.layer.geometry)
            tips, found = tree.query_nearest(shapely.get_point(lines, -end), reach, all_matches=False)
            rows[tips] = found
    return rows


def system_by_lengths(tables: Mapping[TableKind, RawTable]) -> System | None:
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


def _median(values: Any) -> float:
    """Of the numbers among them. NaN if there is none, which fails every comparison."""
    numbers = values[np.isfinite(values)]
    return float(np.median(numbers)) if len(numbers) else np.nan
