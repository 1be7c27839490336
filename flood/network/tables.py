"""Harmonized tables into nodes and links on one plane."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import shapely
from pyproj import CRS

from flood.network.elements import Directory, Names, Network, Node, Pipe, id_key, some
from flood.network.identities import NO_ID, joining_column
from flood.network.layers import Layer, read_layer, within_reach
from flood.network.links import StructureKind, one_line, read_conduits, read_structures
from flood.network.nodes import merge, read_nodes, read_tanks
from flood.network.plane import Plane, choose_plane, known_crs
from flood.study import Study, TableKind
from tabular.errors import InputError

MAX_PIPES = 100_000
_STRUCTURE_TABLES: dict[TableKind, StructureKind] = {"pumps": "pump", "weirs": "weir", "orifices": "orifice"}

# Each part's geometry as its file has it, with that file's CRS.
Drawing = dict[Node | Pipe, tuple[Any, CRS | None]]


def read_network(study: Study) -> tuple[Network, Plane]:
    """Links are not yet joined to nodes."""
    reader = _Reader(study)
    reader.read_links()
    reader.read_nodes()
    network = reader.network
    plane = place(network, reader.drawing, study.crs)
    network.has_lines = any(pipe.line is not None for pipe in network.conduits)
    if study.junctions and not network.has_lines:
        _check_tables_meet(network, study.junctions.name)
    _drop_repeats(network)
    return network, plane


class _Reader:
    def __init__(self, study: Study) -> None:
        self.network, self._study = Network(has_node_table=study.junctions is not None), study
        self.drawing: Drawing = {}

    def read_links(self) -> None:
        study, network = self._study, self.network
        layer = self._layer(study.conduits)
        if len(layer) > MAX_PIPES:
            raise InputError(f"{layer.name} has over {MAX_PIPES:,} pipes. Simulate one district at a time.")
        network.pipes = read_conduits(layer, study.leftovers_of("conduits"), network)
        for pipe, geometry in zip(network.pipes, layer.geometry, strict=True):
            self.drawing[pipe] = one_line(geometry), layer.crs
        listed = {(pipe.kind, id_key(pipe.name)): pipe for pipe in network.pipes if pipe.structure}
        for table, kind in _STRUCTURE_TABLES.items():
            if path := getattr(study, table):
                layer = self._layer(path)
                links = read_structures(layer, kind, study.leftovers_of(table), network)
                for link, geometry in zip(links, layer.geometry, strict=True):
                    if twin := listed.get((kind, id_key(link.name))):
                        _add_details(link, twin)
                    else:
                        network.pipes.append(link)
                        self.drawing[link] = one_line(geometry) or shapely.centroid(geometry), layer.crs

    def read_nodes(self) -> None:
        study, network = self._study, self.network
        wanted = {id_key(end.label) for pipe in network.pipes for end in pipe.ends} - NO_ID
        if study.junctions:
            layer = self._layer(study.junctions)
            column = joining_column(layer, wanted, layer.header("Name"))
            if column != layer.header("Name"):
                network.warnings.append(f"The manholes go by {column!r}, since the pipes name its ids.")
            self._add(read_nodes(layer, column, study.leftovers_of("junctions"), network), layer)
        if study.storage:
            layer = self._layer(study.storage)
            self._add(read_tanks(layer, layer.header("Name"), study.leftovers_of("storage"), network), layer)
        if isinstance(study.outfalls, Path):
            # Links often name an outfall that only the outfall table places. Others are found by position.
            layer, known = read_layer(study.outfalls, known_crs(study.crs)), Directory(network.nodes)
            undrawn = [pipe for pipe in network.pipes if self.drawing[pipe][0] is None]
            named = {id_key(end.label) for pipe in undrawn for end in pipe.ends} - {""}
            for name, point in dict(
                zip(layer.texts("Name"), shapely.centroid(layer.geometry), strict=True)
            ).items():
                if id_key(name) in named and not known.get(name):
                    network.nodes.append(Node(name))
                    self.drawing[network.nodes[-1]] = point, layer.crs

    def _layer(self, path: Path) -> Layer:
        layer = read_layer(path, known_crs(self._study.crs))
        self.network.warnings += layer.notes
        return layer

    def _add(self, rows: list[Node], layer: Layer) -> None:
        """A row whose id an earlier table has is the same node."""
        known = Directory(self.network.nodes)
        for row, point in zip(rows, shapely.centroid(layer.geometry), strict=True):
            if node := known.get(row.name):
                merge(row, node)
            else:
                self.network.nodes.append(row)
                self.drawing[row] = point, layer.crs


def _add_details(row: Pipe, link: Pipe) -> None:
    """Gives a structure of the conduit table all that its own table says of it."""
    assert row.structure and link.structure
    stated = {name: value for name, value in asdict(row.structure).items() if value}
    link.structure = replace(link.structure, **stated)
    link.flap_gate |= row.flap_gate
    if row.inlet.offset is not None:
        link.inlet.offset = row.inlet.offset


def place(network: Network, drawing: Drawing, crs: str | None) -> Plane:
    """Chooses the plane, and puts each part on it. `crs` is for the files that state none."""
    drawing = {part: drawn for part, drawn in drawing.items() if drawn[0] is not None}
    lead: list[Node | Pipe] = [part for part in network.conduits if part in drawing]
    lead = lead or list(drawing)
    shapes = np.array([drawing[part][0] for part in lead], object)
    stated = next((drawing[part][1] for part in [*lead[:1], *drawing] if drawing[part][1]), None)
    plane = choose_plane(shapes, stated, _metres_per_unit(network, drawing), network.warnings)
    if drawing:
        _lay(network, drawing, plane, lead)
    return replace(plane, given=known_crs(crs))


def _check_tables_meet(network: Network, junctions: str) -> None:
    directory = Directory(network.nodes)
    labels = [end.label for pipe in network.pipes for end in pipe.ends if end.label]
    if labels and not any(map(directory.get, labels)):
        raise InputError(
            f"No pipe names a manhole of {junctions}: the pipes have {some(dict.fromkeys(labels), 3)}, "
            f"and the manholes {some((node.name for node in network.nodes), 3)}. Check which columns were "
            "mapped to FromNode, ToNode and the manholes' Name."
        )


def _metres_per_unit(network: Network, drawing: Drawing) -> float | None:
    directory, ratios = Directory(network.nodes), []
    for pipe in network.conduits:
        points = [drawing[node][0] for end in pipe.ends if (node := directory.get(end.label)) in drawing]
        span = drawing[pipe][0].length if pipe in drawing else len(points) == 2 and shapely.distance(*points)
        if pipe.length and span:
            ratios.append(pipe.length / span)
    return float(median(ratios)) if ratios else None


def _lay(network: Network, drawing: Drawing, plane: Plane, lead: Sequence[Node | Pipe]) -> None:
    by_crs = defaultdict(list)
    for part, (_, crs) in drawing.items():
        by_crs[id(crs)].append(part)  # by identity, since comparing two systems is slow
    laid: dict[Node | Pipe, Any] = {}
    for parts in by_crs.values():
        shapes = np.array([drawing[part][0] for part in parts], object)
        laid.update(zip(parts, plane.lay(shapes, drawing[parts[0]][1]), strict=True))
    x, y = np.quantile(shapely.get_coordinates([laid[part] for part in lead]), 0.5, axis=0, method="lower")
    near = dict(zip(laid, within_reach(np.array(list(laid.values()), object), (x, y)), strict=True))
    points = [shape for part, shape in near.items() if isinstance(part, Node)]
    if points and shapely.is_missing(points).all():
        raise InputError("The junctions lie far from the conduits. Check each file's CRS, or give `crs`.")
    for part, shape in near.items():
        if shape is None:
            network.note("value_ignored", part, "its coordinates lie far from the rest")
        elif isinstance(part, Node):
            part.xy = shape.x, shape.y
        elif shape.geom_type == "Point" and part.structure:
            part.structure.xy = shape.x, shape.y
        else:
            part.line = shape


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
