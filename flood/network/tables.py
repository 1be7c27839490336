"""Harmonized tables into nodes and pipes, refusing what plainly was not harmonized."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import Any

import numpy as np
import shapely

from flood.network.elements import Directory, End, Names, Network, Node, Pipe, id_key, some
from flood.network.layers import Layer, read_layer, within_reach
from flood.network.plane import Plane, choose_plane, known_crs
from flood.network.sections import SHAPES
from flood.study import MayBeRaw, Study
from tabular.cells import BOOLEANS, FILLERS, NO_VALUE
from tabular.errors import InputError
from tabular.numbers import bare_number, plain_spelling
from tabular.withheld import quoted_cell

MAX_PIPES = 100_000
_LEVEL = (-450, 6000, "m")
# Wider than any real sewer, and narrow enough to catch another unit.
_PLAUSIBLE = {
    "Diameter": (0.02, 12, "m"),
    "Width": (0.02, 60, "m"),
    "Length": (0.001, 20_000, "m"),
    "Roughness": (0.005, 0.2, "as Manning's n"),
    "SedimentHeight": (0, 3, "m"),
    "InitialFlow": (0, 500, "m³/s"),
    "MaximumFlow": (0, 5000, "m³/s"),
    "SeepageLossRate": (0, 5000, "mm/h"),
    "Barrels": (1, 50, "barrels"),
    "InletElevation": _LEVEL,
    "OutletElevation": _LEVEL,
    "InvertElevation": _LEVEL,
    "RimElevation": _LEVEL,
    "MaxDepth": (0.01, 100, "m"),
    "InitialDepth": (0, 100, "m"),
    "SurchargeDepth": (0, 1000, "m"),
    "PondedArea": (0, 1e7, "m²"),
}
_STRUCTURE = re.compile(
    r"(pump(ing)?|lift)( station)?|((side|transverse) )?weir|orifice|force[ _]?main|"
    r"펌프장?|위어|웨어|오리피스|압송관",
    re.I,
)
_DISUSED = re.compile(r"abandoned|removed|decommissioned|retired|proposed|폐쇄|폐관|철거|계획", re.I)
_KIND_COLUMN = re.compile(r"shape|typ|kind|class|categ|status|구분|종류|유형|상태", re.I)
_END_COLUMN = re.compile(r"term|node|^(up|dn|down|us|ds|from|to)[_ ]|시점|종점", re.I)


def read_network(study: Study) -> tuple[Network, Plane]:
    given = known_crs(study.crs)
    conduits, junctions = read_layer(study.conduits, given), read_layer(study.junctions, given)
    _check_columns(conduits, junctions)
    network = Network()
    network.warnings += [*conduits.notes, *junctions.notes]
    network.nodes = _nodes(junctions, _id_column(junctions, conduits, network), network)
    network.pipes = _pipes(conduits, network)
    _check_kinds(conduits, junctions, network)

    points, lines = shapely.centroid(junctions.geometry), np.array([_one_line(g) for g in conduits.geometry])
    if shapely.is_missing(lines).all() or (shapely.is_missing(points).all() and not study.terrain):
        _check_tables_meet(network, junctions)
    lead, drawn = (junctions, points) if shapely.is_missing(lines).all() else (conduits, lines)
    crs = lead.crs or (junctions.crs if lead is conduits else None)
    plane = choose_plane(drawn, crs, _metres_per_unit(network, points, lines), network.warnings)
    if not shapely.is_missing(drawn).all():
        _place(network, plane.lay(points, junctions.crs), plane.lay(lines, conduits.crs))
    _drop_repeats(network)
    return network, replace(plane, given=given)


def _measures(
    layer: Layer, column: str, parts: Sequence[Node | Pipe], network: Network
) -> list[float | None]:
    """A column's numbers, with None for blanks and stray values. Many stray values mean another unit."""
    low, high, unit = _PLAUSIBLE[column]
    texts, values = layer.texts(column), layer.numbers(column)
    stray = []
    for row, (text, value) in enumerate(zip(texts, values, strict=True)):
        if value is not None and low <= value <= high:
            continue
        values[row] = None
        if value != 0 and _says_something(text):
            stray.append(row)
    good = [value for value in values if value is not None]
    if column == "Diameter" and good and median(good) > 5:  # inches stay under the upper limit
        stray += [row for row, value in enumerate(values) if value and value > 5]
    if len(stray) > 0.1 * (len(good) + len(stray)):
        raise MayBeRaw(
            f"{layer.name} is not harmonized: {column} should be a number from {low:g} to {high:g} {unit}, "
            f"but {len(stray):,} rows hold values such as {quoted_cell(texts[stray[0]])} "
            f"({quoted_cell(parts[stray[0]].name, 60)}). Run harmonize on it, and name the column's unit "
            "in `units`."
        )
    for row in stray:
        network.note("value_ignored", parts[row], f"{column} {texts[row][:40]!r} is not plausible")
        values[row] = None
    return values


def _says_something(text: str) -> bool:
    return bool(text) and text.casefold() not in NO_VALUE and bare_number(text) not in FILLERS


def _check_columns(conduits: Layer, junctions: Layer) -> None:
    def refuse(layer: Layer, lacks: str, entity: str) -> MayBeRaw:
        return MayBeRaw(
            f"{layer.name} has no {lacks}; its columns are {some(layer.frame.columns, 8)}. "
            f"Run harmonize on it with standard swmm and entity {entity}."
        )

    if len(conduits) > MAX_PIPES:
        raise InputError(f"{conduits.name} has over {MAX_PIPES:,} pipes. Simulate one district at a time.")
    if not (conduits.header("Diameter") or conduits.header("Width")):
        raise refuse(conduits, "column Diameter", "Conduit")
    has_lines = (shapely.get_dimensions(conduits.geometry) == 1).any()
    if not (has_lines or (conduits.header("FromNode") and conduits.header("ToNode"))):
        raise refuse(conduits, "lines and no columns FromNode and ToNode", "Conduit")
    if not any(map(junctions.header, ("Name", "InvertElevation", "RimElevation", "MaxDepth"))):
        raise refuse(junctions, "column Name, InvertElevation or RimElevation", "Junction")


def _id_column(junctions: Layer, conduits: Layer, network: Network) -> str:
    """Without a `Name`, the one column that holds most of the ids that the pipes give for their ends."""
    if junctions.header("Name"):
        return "Name"
    wanted = set(map(id_key, conduits.texts("FromNode") + conduits.texts("ToNode"))) - {""}
    columns = {tuple(map(id_key, junctions.texts(column))): column for column in junctions.frame.columns}
    found = [column for ids, column in columns.items() if 2 * len(wanted.intersection(ids)) > len(wanted)]
    if len(found) != 1 or found[0] in _PLAUSIBLE:
        return "Name"
    network.warnings.append(
        f"The manholes have no Name. {found[0]!r} was used, since the pipes name its ids."
    )
    return found[0]


def _check_tables_meet(network: Network, junctions: Layer) -> None:
    directory = Directory(network.nodes)
    labels = [end.label for pipe in network.pipes for end in pipe.ends if end.label]
    if labels and not any(map(directory.get, labels)):
        raise InputError(
            f"No pipe names a manhole of {junctions.name}: the pipes have {some(dict.fromkeys(labels), 3)}, "
            f"and the manholes {some((node.name for node in network.nodes), 3)}. Check which columns were "
            "mapped to FromNode, ToNode and the manholes' Name."
        )


def _nodes(layer: Layer, id_column: str, network: Network) -> list[Node]:
    nodes = [Node(name or f"junction-row-{row}") for row, name in enumerate(layer.texts(id_column), 1)]
    columns = ("InvertElevation", "RimElevation", "MaxDepth", "InitialDepth", "SurchargeDepth", "PondedArea")
    rows = zip(nodes, *(_measures(layer, column, nodes, network) for column in columns), strict=True)
    for node, invert, rim, depth, initial, surcharge, ponded in rows:
        node.invert, node.rim, node.depth = invert, rim, depth
        node.initial_depth, node.surcharge_depth, node.ponded_area = initial or 0, surcharge or 0, ponded or 0
    return nodes


def _pipes(layer: Layer, network: Network) -> list[Pipe]:
    rows = zip(layer.texts("Name"), layer.texts("FromNode"), layer.texts("ToNode"), strict=True)
    pipes = [
        Pipe(name or f"conduit-row-{row}", End(start, None), End(finish, None))
        for row, (name, start, finish) in enumerate(rows, 1)
    ]
    fields = {
        "Length": "length",
        "Diameter": "height",
        "Width": "width",
        "Roughness": "roughness",
        "SedimentHeight": "sediment",
        "InitialFlow": "initial_flow",
        "MaximumFlow": "maximum_flow",
        "SeepageLossRate": "seepage",
    }
    for column, attribute in fields.items():
        for pipe, value in zip(pipes, _measures(layer, column, pipes, network), strict=True):
            setattr(pipe, attribute, value or 0.0)
    rest = (_measures(layer, c, pipes, network) for c in ("InletElevation", "OutletElevation", "Barrels"))
    for pipe, shape, gate, inlet, outlet, barrels in zip(
        pipes, layer.texts("Shape"), layer.texts("FlapGate"), *rest, strict=True
    ):
        pipe.inlet.level, pipe.outlet.level, pipe.barrels = inlet, outlet, round(barrels or 1)
        pipe.shape = _swmm_shape(shape)
        pipe.flap_gate = BOOLEANS.get(gate.casefold(), False)
    return pipes


def _check_kinds(conduits: Layer, junctions: Layer, network: Network) -> None:
    """Reads the columns that were carried along for what the model cannot take as a plain pipe."""

    def rows(layer: Layer, parts: Sequence[Node | Pipe], words: re.Pattern[str]) -> list[str]:
        columns = [c for c in layer.frame.columns if _KIND_COLUMN.search(c) and not _END_COLUMN.search(c)]
        cells = (pair for column in columns for pair in zip(parts, layer.texts(column), strict=True))
        return list({part: f"{part.name}: {text}" for part, text in cells if words.fullmatch(text)}.values())

    if found := rows(conduits, network.pipes, _STRUCTURE):
        raise InputError(
            f"Pumps, weirs and orifices are out of scope, and {conduits.name} has {some(found, 10)}. "
            "Take them out, and name the node before each as an outfall or give the one after it an inflow."
        )
    if found := rows(conduits, network.pipes, _DISUSED):
        network.warnings.append(f"Simulated as working pipes; take them out if they are not: {some(found)}.")
    if found := rows(junctions, network.nodes, _STRUCTURE):
        network.warnings.append(f"Pumps and weirs are not modelled. Taken as plain manholes: {some(found)}.")
    shapes = [text for text in conduits.texts("Shape") if _says_something(text)]
    foreign = [text for text in shapes if not _swmm_shape(text)]
    if len(foreign) > len(shapes) / 2:
        raise MayBeRaw(
            f"{conduits.name} is not harmonized: Shape holds {some(dict.fromkeys(foreign))}, not SWMM's "
            "names such as CIRCULAR and RECT_CLOSED. Run harmonize on it, with `codes` for those values."
        )


def _swmm_shape(text: str) -> str:
    name = plain_spelling(text).rstrip(".").upper().replace(" ", "_")
    return name if name in SHAPES else ""


def _one_line(geometry: Any) -> Any:
    if geometry is None or shapely.get_dimensions(geometry) != 1 or geometry.length == 0:
        return None
    if geometry.geom_type == "LineString":
        return geometry
    merged = shapely.line_merge(geometry, directed=True)
    if merged.geom_type != "LineString":
        merged = shapely.line_merge(geometry)
    return shapely.linestrings(
        shapely.get_coordinates(merged if merged.geom_type == "LineString" else geometry)
    )


def _metres_per_unit(network: Network, points: Any, lines: Any) -> float | None:
    directory = Directory(network.nodes)
    point_of: dict[Node | None, Any] = dict(zip(network.nodes, points, strict=True))
    ends = [[point_of.get(directory.get(end.label)) for end in pipe.ends] for pipe in network.pipes]
    drawn = np.where(shapely.is_missing(lines), shapely.distance(*np.array(ends).T), shapely.length(lines))
    ratios = [p.length / span for p, span in zip(network.pipes, drawn, strict=True) if p.length and span > 0]
    return float(median(ratios)) if ratios else None


def _place(network: Network, points: Any, lines: Any) -> None:
    xy = shapely.get_coordinates(points if shapely.is_missing(lines).all() else lines)
    x, y = np.quantile(xy, 0.5, axis=0, method="lower")
    near_points, near_lines = within_reach(points, (x, y)), within_reach(lines, (x, y))
    if shapely.is_missing(near_points).all() and not shapely.is_missing(points).all():
        raise InputError("The junctions lie far from the conduits. Check each file's CRS, or give `crs`.")
    for node, point in zip(network.nodes, near_points, strict=True):
        node.xy = None if point is None else (point.x, point.y)
    for pipe, line in zip(network.pipes, near_lines, strict=True):
        pipe.line = line
    parts: list[Node | Pipe] = [*network.nodes, *network.pipes]
    for part, was, now in zip(parts, [*points, *lines], [*near_points, *near_lines], strict=True):
        if was is not None and now is None:
            network.note("value_ignored", part, "its coordinates lie far from the rest")


def _drop_repeats(network: Network) -> None:
    """A row given twice is dropped; different things under one id get ids of their own."""
    names, first_node, nodes = Names(node.name for node in network.nodes), dict[str, Node](), []
    for node in network.nodes:
        twin = first_node.setdefault(node.name, node)
        if twin is not node:
            if not (node.xy and twin.xy and math.dist(node.xy, twin.xy) > 0.5):
                network.note("left_out", node, "its id repeats that of an earlier row")
                continue
            node.name = names.fresh(node.name)
            network.note("renamed", node, f"another manhole is called {twin.name}")
        nodes.append(node)
    network.nodes = nodes

    names, seen, rows, copies = Names(pipe.name for pipe in network.pipes), set(), set(), []
    for pipe in network.pipes:
        row = (pipe.name, pipe.inlet.label, pipe.outlet.label, pipe.height, pipe.line)
        if row in rows:
            copies.append(pipe)
        elif pipe.name in seen:
            pipe.name = names.fresh(pipe.name)
            network.note("renamed", pipe, f"another pipe is called {row[0]}")
        seen.add(row[0])
        rows.add(row)
    network.drop_pipes(copies, "it repeats an earlier row")
