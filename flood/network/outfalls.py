"""Decides where water may leave the network."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np
import shapely
from scipy.spatial import KDTree

from flood.network.elements import XY, Directory, Meetings, Names, Network, Node, Pipe, id_key, some
from flood.network.layers import read_layer, read_overlay
from flood.network.levels import floor_of
from flood.network.plane import Plane
from tabular.errors import InputError, unknown_value
from tabular.withheld import quoted_cell

# A sink is at the data's edge when it looks out over a sector this wide with no pipe in sight.
_OPEN_SECTOR = math.radians(135)
_SIGHT = 300.0  # m
_OUTFALL_REACH = 15.0  # m from a point of the outfall layer to the sink that it means


def add_outfall_nodes(network: Network, path: Path, plane: Plane) -> None:
    """Pipes often name an outfall that only the outfall table places."""
    layer, known = read_layer(path, None), Directory(network.nodes)
    if not any(node.xy for node in network.nodes) or shapely.is_missing(layer.geometry).all():
        return
    layer = read_overlay(path, plane, centre_of(network))
    wanted = {id_key(end.label) for pipe in network.pipes for end in pipe.ends if pipe.line is None} - {""}
    for name, point in dict(zip(layer.texts("Name"), shapely.centroid(layer.geometry), strict=True)).items():
        if point and id_key(name) in wanted and not known.get(name):
            network.nodes.append(Node(name, (point.x, point.y)))


def name_outfalls(network: Network, source: Path | Sequence[str], plane: Plane) -> None:
    directory = Directory(network.nodes)
    if not isinstance(source, Path):
        for name in source:
            _find(network, directory, name, "outfall").outfall = "named"
        return
    layer = read_layer(source, None)
    network.warnings += layer.notes
    if network.is_drawn and not shapely.is_missing(layer.geometry).all():
        layer = read_overlay(source, plane, centre_of(network))
    meetings, sinks = network.meetings(), set(network.sinks())
    tips = [node for node in network.nodes if node.xy and (node in sinks or len(meetings[node]) == 1)]
    tree = shapely.STRtree([shapely.Point(node.xy) for node in tips])
    missed = []
    rows = zip(layer.texts("Name"), layer.geometry, layer.numbers("InvertElevation"), strict=True)
    for row, (name, shape, invert) in enumerate(rows, 1):
        node = directory.get(name)
        if node is None and shape is not None:
            near = [tips[i] for i in tree.query(shape, predicate="dwithin", distance=_OUTFALL_REACH)]
            gaps = {tip: shape.distance(shapely.Point(tip.xy)) for tip in near}
            node = min((n for n in near if n in sinks or gaps[n] < 1), key=gaps.__getitem__, default=None)
        if node is None:
            missed.append(name or f"row {row}")
            continue
        node.outfall = "named"
        if node.invert is None and all(end.level is None for _, end in meetings[node]):
            node.invert = invert
    if len(missed) == len(layer):
        raise InputError(
            f"No row of {layer.name} has the Name of a node, or lies within {_OUTFALL_REACH:g} m of a pipe's "
            f"outlet. The pipes end at {some(node.name for node in network.sinks())}."
        )
    if missed:
        network.warnings.append(f"No pipe ends at these rows of {layer.name}: {some(missed)}.")


def add_inflows(network: Network, inflows: Mapping[str, float]) -> None:
    directory = Directory(network.nodes)
    for name, flow in inflows.items():
        if not 0 <= flow <= 1000:
            raise InputError(f"The inflow at {name[:60]!r} is {flow:g}. Give it in m³/s, from 0 to 1000.")
        _find(network, directory, name, "inflow node").inflow += flow


def settle_outfalls(network: Network, at_edge: bool) -> None:
    """Opens the sinks at the data's edge, and gives each outfall the single pipe that SWMM allows."""
    _turn_backward_pipes(network)
    sinks = [node for node in network.sinks() if not node.outfall]
    if at_edge:
        for node in _at_edge(network, sinks):
            node.outfall = "edge"
            network.note("edge_outfall", node, "the data end here, so water is let out")
    if not any(node.outfall for node in network.nodes):
        lowest = sorted(sinks or network.nodes, key=floor_of)
        raise InputError(
            "The network has no outfall: none was named, and no sink lies at the edge of the data. "
            f"Name one in `outfalls`. The lowest candidates are {some(node.name for node in lowest)}."
        )
    _one_pipe_each(network)


def mark_dead_ends(network: Network) -> tuple[list[Node], set[Node]]:
    """The sinks where water backs up, and the nodes of the pieces that have no outfall at all."""
    closed = {node for part in network.parts() if not any(n.outfall for n in part) for node in part}
    sinks = [node for node in network.sinks() if not node.outfall]
    for node in sinks:
        network.note("dead_end", node, "no pipe leaves it and it is no outfall, so water backs up")
    return sinks, closed


def centre_of(network: Network) -> XY:
    x, y = np.median([node.xy for node in network.nodes if node.xy], axis=0)
    return float(x), float(y)


def _find(network: Network, directory: Directory, name: str, kind: str) -> Node:
    if node := directory.get(name.strip()):
        return node
    if Directory(network.left_out).get(name.strip()):
        raise InputError(
            f"No pipe reaches the {kind} {quoted_cell(name, 60)}. Name a node that a pipe ends at."
        )
    raise unknown_value(kind, name, (node.name for node in network.nodes))


def _turn_backward_pipes(network: Network) -> None:
    """A line recorded against its fall ends in a sink that is really its head, and must not let water out."""
    rising = [pipe for pipe in network.pipes if _fall(pipe) < -0.01]
    if len(rising) > max(2, 0.7 * len(network.pipes)):
        raise InputError(
            f"{len(rising):,} of {len(network.pipes):,} pipes run uphill. Check whether FromNode and ToNode, "
            "or InletElevation and OutletElevation, were mapped the wrong way round."
        )
    meetings = network.meetings()
    for sink in network.sinks():
        for pipe in [] if sink.outfall else _way_back(sink, meetings):
            pipe.reverse()
            network.note(
                "reversed", pipe, f"it does not fall towards {sink.name}, which has no other way out"
            )


def _fall(pipe: Pipe) -> float:
    return (pipe.inlet.level or 0) - (pipe.outlet.level or 0)


def _way_back(sink: Node, meetings: Meetings) -> list[Pipe]:
    """Pipes that lead from a sink, backwards and never uphill, to a node that drains to a lower level."""
    ways: list[tuple[Node, list[Pipe]]] = [(sink, [])]
    seen = {sink}
    for node, way in ways:  # grows as it goes
        for pipe, end in meetings[node]:
            other = pipe.opposite(end).node
            if other in seen:
                continue
            if end is pipe.inlet and floor_of(other) < floor_of(sink):
                return way
            if end is pipe.outlet and _fall(pipe) <= 0 and not pipe.flap_gate:
                if other.outfall:
                    return [*way, pipe]
                seen.add(other)
                ways.append((other, [*way, pipe]))
    return []


def _at_edge(network: Network, sinks: list[Node]) -> list[Node]:
    if not network.is_drawn:
        # With no drawing, the data end where a pipe leads out of the junction table, or at the only sink.
        return [node for node in sinks if node.origin == "end" or len(network.sinks()) == 1]
    sight = max(_SIGHT, 3 * median(pipe.line.length for pipe in network.pipes))
    points = shapely.get_coordinates(shapely.segmentize([pipe.line for pipe in network.pipes], sight / 15))
    tree = KDTree(points)
    found = []
    for node in sinks:
        offsets = points[tree.query_ball_point(node.xy, sight)] - node.xy
        offsets = offsets[np.hypot(*offsets.T) > _OUTFALL_REACH]
        bearings = np.sort(np.arctan2(*offsets.T))
        if not len(bearings) or np.diff(bearings, append=bearings[0] + math.tau).max() >= _OPEN_SECTOR:
            found.append(node)
    return found


def _one_pipe_each(network: Network) -> None:
    names, meetings = Names(node.name for node in network.nodes), network.meetings()
    for node in [node for node in network.nodes if node.outfall]:
        ends = sorted(meetings[node], key=lambda pair: pair[1] is pair[0].inlet)
        if ends[0][1] is ends[0][0].inlet:
            for pipe, _ in ends:
                pipe.reverse()
                network.note("reversed", pipe, f"it now runs to the outfall {node.name}")
        for pipe, end in ends[1:]:
            outfall = node.outfall if end is pipe.outlet else None
            end.joined = replace(node, name=names.fresh(node.name), outfall=outfall, inflow=0.0)
            network.nodes.append(end.joined)
            network.note("node_created", end.joined, f"for {pipe.name}, since an outfall takes one pipe")
    between = [pipe for pipe in network.pipes if pipe.inlet.node.outfall]
    if between:
        raise InputError(
            f"Both ends of {some(p.name for p in between)} are outfalls. Name only the lower one."
        )
