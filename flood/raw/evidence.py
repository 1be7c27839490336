"""Settles the columns of which the matcher is unsure: by ids that join and levels that fit."""

import re
from collections.abc import Collection, Mapping

import numpy as np
import shapely

from flood.network.identities import id_columns, ids_in, joining_column
from flood.network.kinds import side_of
from flood.raw.levels import median_of, settle_node_levels, settle_pipe_levels
from flood.raw.table import ENDS, RawTable
from flood.study import TableKind
from harmonize.units.stated import is_map_length
from tabular.conversion import unit_named

_FEWEST_SIZES = 5  # distinct ones, for a series not to be chance
_JOINING_SHARE = 0.7  # of a column's ids, that name nodes


def weigh(tables: Mapping[TableKind, RawTable]) -> None:
    """Settles what it can of each table. What the user gave stands."""
    conduits, junctions = tables.get("conduits"), tables.get("junctions")
    node_ids = _node_ids(tables)
    for kind, table in tables.items():
        if kind in ("conduits", "pumps", "weirs", "orifices"):
            _settle_ends(table, node_ids)
    wanted = {key for table in tables.values() for end in ENDS for key in _ids(table, end)}
    for kind, table in tables.items():
        _settle_name(table, wanted if kind in ("junctions", "storage", "outfalls") else ())
        if kind == "catchments":
            _settle_outlet(table, node_ids | wanted)
        if kind not in ("conduits", "junctions"):
            _take_likeliest(table)
    if conduits:
        _settle_sections(conduits)
        settle_pipe_levels(conduits)
    if conduits and junctions:
        settle_node_levels(junctions, conduits)


def _ids(table: RawTable, attribute: str) -> list[str]:
    column = table.column_of(attribute)
    return ids_in(table.layer, column) if column else []


def _node_ids(tables: Mapping[TableKind, RawTable]) -> set[str]:
    """All that may be a node's id, before it is known which column holds them."""
    ids = {key for end in ENDS if "conduits" in tables for key in _ids(tables["conduits"], end)}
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
            guess and guess.is_sure and guess.attribute not in (*ENDS, "Outlet")
        )
        if not is_taken and 2 * len(ids) > len(table.layer) and len(set(ids)) > len(ids) / 4:
            shares[column] = sum(key in node_ids for key in set(ids)) / len(set(ids))
    return sorted((name for name in shares if shares[name] >= _JOINING_SHARE), key=lambda name: -shares[name])


def _settle_ends(table: RawTable, node_ids: Collection[str]) -> None:
    """A drawn line needs no ids, so only the matcher's word counts for one."""
    if (shapely.get_dimensions(table.layer.geometry) == 1).any():
        return
    known = {end: table.column_of(end) for end in ENDS}
    missing = [end for end in ENDS if not known[end]]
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
    # A type is free text, so an id that reads like one may pass for it. The header then tells.
    others = (
        name
        for name, each in table.guesses.items()
        if each.is_sure and not each.attribute.endswith(("Name", "Type"))
    )
    taken = {*table.mapping, *others}
    own = next(iter(id_columns(table.layer, table.likelihoods("Name"), taken)), None)
    column = joining_column(table.layer, wanted, own)
    if column and column not in table.mapping:
        table.settle(column, "Name", "it tells the rows apart" if column == own else "the links name its ids")


def _take_likeliest(table: RawTable) -> None:
    """The user has said what this table holds, and its few columns have few meanings to choose from."""
    for attribute in dict.fromkeys(guess.attribute for guess in table.guesses.values()):
        likely = table.likely(attribute, 0.5) or table.likely(attribute, 0.3)
        if len(likely) == 1 and not table.column_of(attribute) and attribute not in ("Name", *ENDS):
            table.settle(likely[0], attribute, f"it is the only likely one in a table of {table.kind}")


def _settle_sections(table: RawTable) -> None:
    for attribute in ("Diameter", "Width"):
        sizes = [column for column in table.likely(attribute) if _holds_sizes(table, column)]
        sizes = table.fullest_first(sizes)
        if sizes and attribute not in table.mapping.values():
            table.settle(sizes.pop(0), attribute, "it has the most sizes")
        if sizes and table.guesses[sizes[0]].confidence >= 0.5:
            table.spares[attribute] = sizes[0]
    if not (table.column_of("Diameter") or table.column_of("Width")):
        _settle_nominal_sizes(table)
    for attribute in ("Shape", "Roughness"):
        # Settled, a column stays although few of its codes are known, and the rest can be named.
        sure = [column for column in table.likely(attribute) if table.guesses[column].is_sure]
        sure = table.fullest_first(sure)
        sure.sort(key=lambda column: not 0 < median_of(table.numbers(column)) < 0.1)  # n outranks a material
        if sure and attribute not in table.mapping.values():
            table.settle(sure[0], attribute, "it says the most")
    if not shapely.is_missing(table.layer.geometry).all():
        # The map's unit says nothing of the levels', and the lines give the same lengths.
        table.settled |= dict.fromkeys(filter(is_map_length, table.layer.frame.columns))
    elif "Length" not in table.mapping.values():
        for column in table.fullest_first(table.likely("Length"))[:1]:
            table.settle(column, "Length", "it has the most lengths")


def _settle_nominal_sizes(table: RawTable) -> None:
    """Whatever its name, a lone column of 300, 375, 450 and 525 holds diameters."""
    units = list(filter(None, map(unit_named, ("mm", "inch"))))
    found = [
        column
        for column, guess in table.guesses.items()
        if column not in table.mapping and not guess.is_sure and (table.numbers(column) > 0).mean() > 0.5
        if len(set(table.layer.texts(column))) >= _FEWEST_SIZES
        if any(table.are_nominal(column, "Diameter", unit) for unit in units)
    ]
    if len(found) == 1:
        table.settle(found[0], "Diameter", "it holds the sizes that pipes are made in")


def _holds_sizes(table: RawTable, column: str) -> bool:
    """Pipes come in a short series of sizes."""
    texts = {text for text in table.layer.texts(column) if re.search(r"[1-9]", text)}
    return bool(texts) and (table.guesses[column].is_sure or len(texts) <= max(30, len(table.layer) / 10))
