"""The ground that drains to each manhole."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from flood.network.elements import Directory, Network, Node, some
from flood.network.layers import read_overlay
from flood.network.outfalls import centre_of
from flood.network.plane import Plane
from flood.study import Assumptions
from tabular.errors import InputError, unknown_value

_MAX_OUTLET_DISTANCE = 500  # m from a polygon to the nearest manhole


class Catchment(NamedTuple):
    outlet: Node
    area: float  # m²
    imperviousness: float
    outline: Any  # None where the network has no coordinates


def nearest_ground(network: Network, assumptions: Assumptions) -> list[Catchment]:
    """Each point within the catchment distance of a pipe drains to its nearest manhole."""
    reach, paved = assumptions.catchment_distance, assumptions.imperviousness
    if not network.is_drawn:
        areas = dict.fromkeys(_inlets(network), 0.0)
        for pipe in network.pipes:
            for end in pipe.ends:
                areas[(pipe.opposite(end) if end.node.outfall else end).node] += pipe.length * reach
        return [Catchment(node, area, paved, None) for node, area in areas.items()]
    strips = shapely.STRtree(shapely.buffer([pipe.line for pipe in network.pipes], reach, quad_segs=6))
    catchments = []
    for node, cell in _cells(_inlets(network), shapely.box(*shapely.total_bounds(strips.geometries))):
        ground = shapely.union_all(strips.geometries[strips.query(cell)]).intersection(cell)
        if ground.area >= 1:
            catchments.append(Catchment(node, ground.area, paved, ground))
    return catchments


def read_catchments(path: Path, network: Network, plane: Plane, assumptions: Assumptions) -> list[Catchment]:
    """A polygon drains to its `Outlet`; else to the manholes in it, or to the nearest one."""
    layer = read_overlay(path, plane, centre_of(network))
    network.warnings += layer.notes
    outlines = shapely.make_valid(layer.geometry)
    if not (shapely.area(outlines) > 0).any():
        raise InputError(f"{path.name} holds no polygons. Give the catchments' outlines.")
    shares = layer.numbers("Imperviousness")
    stated = [share for share in shares if share is not None]
    unread = any(
        text and share is None for text, share in zip(layer.texts("Imperviousness"), shares, strict=True)
    )
    if unread or (stated and (min(stated) < 0 or max(stated) > 100 or 0 < max(stated) <= 1)):
        raise InputError(f"Imperviousness in {path.name} must be a number in percent, from 0 to 100.")
    inlets, directory = _inlets(network), Directory(network.nodes)
    tree = shapely.STRtree(shapely.points([node.xy for node in inlets]))
    catchments, unused = [], []
    for row, (outline, name, share) in enumerate(
        zip(outlines, layer.texts("Outlet"), shares, strict=True), 1
    ):
        parts = []
        if outline is None or outline.area < 1:
            pass
        elif name:
            if (outlet := directory.get(name)) is None:
                raise unknown_value(f"Outlet in {path.name}:", name, (node.name for node in network.nodes))
            parts = [(outlet, outline)]
        else:
            found = tree.query(outline, predicate="intersects")
            if not len(found):
                found = tree.query_nearest(outline, _MAX_OUTLET_DISTANCE, all_matches=False)
            cells = _cells([inlets[i] for i in sorted(found)], outline.envelope) if len(found) else []
            parts = [(node, cell.intersection(outline)) for node, cell in cells]
        if not parts:
            unused.append(f"row {row}")
        paved = assumptions.imperviousness if share is None else share
        catchments += [Catchment(node, part.area, paved, part) for node, part in parts if part.area >= 1]
    if not catchments:
        raise InputError(f"No polygon of {path.name} lies within {_MAX_OUTLET_DISTANCE} m of a manhole.")
    if unused:
        network.warnings.append(f"Left out of {path.name}, being empty or far from any pipe: {some(unused)}.")
    return catchments


def _inlets(network: Network) -> list[Node]:
    return [node for node in network.nodes if not node.outfall and node.origin != "tee"]


def _cells(nodes: list[Node], extent: Any) -> list[tuple[Node, Any]]:
    """Each node with the part of `extent` that is nearest to it."""
    spots = {tuple(np.round(node.xy or (), 1)): node for node in nodes}  # the diagram allows no twins
    if len(spots) == 1:
        return [(nodes[0], extent)]
    diagram = shapely.voronoi_polygons(shapely.multipoints(list(spots)), extend_to=extent, ordered=True)
    return list(zip(spots.values(), shapely.make_valid(shapely.get_parts(diagram)), strict=True))
