"""Decides where water may leave the network."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np
import shapely
from scipy.spatial import KDTree

from flood.network.elements import XY, Directory, End, Meetings, Names, Network, Node, Pipe, some
from flood.network.layers import read_layer, read_overlay
from flood.network.levels import floor_of
from flood.network.nodes import read_nodes
from flood.network.plane import Plane
from flood.study import Lacking, Leftovers
from tabular.errors import InputError, Question, unknown_value
from tabular.withheld import quoted_cell

# A sink is at the data's edge when it looks out over a sector this wide with no pipe in sight.
_OPEN_SECTOR = math.radians(135)
_SIGHT = 300.0  # m
_OUTFALL_REACH = 15.0  # m from a point of the outfall layer to the sink that it means
_NAMESAKE_BEYOND = 100.0  # m: layers number their rows alike, so a node this far away only shares the id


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
    rows = read_nodes(layer, layer.header("Name"), Leftovers(), Network())
    missed, intakes = [], []
    for row, shape in zip(rows, layer.geometry, strict=True):
        node = directory.get(row.name)
        if (
            node
            and shape is not None
            and node.xy
            and shape.distance(shapely.Point(node.xy)) > _NAMESAKE_BEYOND
        ):
            node = None
        if node is None and shape is not None:
            near = [tips[i] for i in tree.query(shape, predicate="dwithin", distance=_OUTFALL_REACH)]
            gaps = {tip: shape.distance(shapely.Point(tip.xy)) for tip in near}
            node = min((n for n in near if n in sinks or gaps[n] < 1), key=gaps.__getitem__, default=None)
        if node is None:
            missed.append(row.name)
        elif _is_head(node, meetings) and (row.kind == "inlet" or _falls_away(node, meetings)):
            intakes.append(row.name)
        else:
            node.outfall, node.stage, node.flap_gate = "named", row.stage, row.flap_gate
            if node.invert is None and all(end.level is None for _, end in meetings[node]):
                node.invert = row.invert
    if len(missed) == len(layer):
        raise InputError(
            f"No row of {layer.name} has the Name of a node, or lies within {_OUTFALL_REACH:g} m of a pipe's "
            f"outlet. The pipes end at {some(node.name for node in network.sinks())}."
        )
    if missed:
        network.warnings.append(f"No pipe ends at these rows of {layer.name}: {some(missed)}.")
    if intakes:
        network.warnings.append(
            f"Pipes start at these rows of {layer.name}, so no water leaves: {some(intakes)}."
        )


def _is_head(node: Node, meetings: Meetings) -> bool:
    return all(end is pipe.inlet for pipe, end in meetings[node])


def _falls_away(node: Node, meetings: Meetings) -> bool:
    """Whether nothing shows that the pipes which start at `node` were recorded backwards."""

    def level_at(end: End) -> float | None:
        return end.node.invert if end.level is None else end.level

    levels = ((level_at(pipe.inlet), level_at(pipe.outlet)) for pipe, _ in meetings[node])
    return not any(top is not None and bottom is not None and top < bottom for top, bottom in levels)


def add_inflows(network: Network, inflows: Mapping[str, float]) -> None:
    directory = Directory(network.nodes)
    for name, flow in inflows.items():
        if not 0 <= flow <= 1000:
            raise InputError(f"The inflow at {name[:60]!r} is {flow:g}. Give it in m³/s, from 0 to 1000.")
        _find(network, directory, name, "inflow node").inflow += flow


def settle_outfalls(network: Network, at_edge: bool) -> None:
    """Opens the sinks that are typed as outfalls or lie at the data's edge, each with a single link."""
    _check_direction(network)
    _open_typed_outfalls(network)
    _turn_backward_pipes(network)
    _open_typed_outfalls(network)  # a turned pipe may end at one
    sinks = [node for node in network.sinks() if not node.outfall]
    if at_edge:
        # A tank holds its water, wherever it lies.
        for node in _at_edge(network, [node for node in sinks if not node.tank]):
            node.outfall = "edge"
            network.note("edge_outfall", node, "the data end here, so water is let out")
    ends_in_tank = any(node.tank and node.tank.is_sized for node in sinks)
    if not (ends_in_tank or any(node.outfall for node in network.nodes)):
        raise _no_way_out(sinks or network.nodes)
    _one_pipe_each(network)


def _no_way_out(candidates: list[Node]) -> Lacking:
    if tanks := [node.name for node in candidates if node.tank]:
        text = (
            f"the network has no outfall, and ends in the tank {some(tanks)}, whose size is not known. Give "
            "`storage`, a table with its Name and its Volume or SurfaceArea, or `outfalls` "
            "if water leaves there"
        )
        return Lacking([Question(text, "storage", source="junctions")])
    lowest = [node.name for node in sorted(candidates, key=floor_of)]
    text = (
        "the network has no outfall: none was named, and no sink lies at the edge of the data. "
        f"Name one in `outfalls`. The lowest candidates are {some(lowest)}"
    )
    return Lacking([Question(text, "outfalls", source="conduits")])


def _open_typed_outfalls(network: Network) -> None:
    """By the node's own type, by what its pipes call it, or since a culvert ends there in the open."""
    meetings = network.meetings()
    for node in network.sinks():
        kinds = {node.kind, *(end.kind for _, end in meetings[node])}
        is_open_culvert = node.origin == "end" and all(pipe.kind == "culvert" for pipe, _ in meetings[node])
        falls_to_it = any(pipe.fall >= 0 for pipe, _ in meetings[node])
        is_typed = "outfall" in kinds or (falls_to_it and ("mouth" in kinds or is_open_culvert))
        if is_typed and not (node.outfall or node.tank):
            node.outfall = "typed"
    for node in network.nodes:
        is_backward = _is_head(node, meetings) and not _falls_away(node, meetings)
        if node.kind == "outfall" and not node.outfall and is_backward:
            node.outfall = "typed"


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


def _check_direction(network: Network) -> None:
    pipes = [pipe for pipe in network.pipes if pipe.runs_by_gravity]
    rising = [pipe for pipe in pipes if pipe.fall < -0.01]
    if len(rising) > max(2, 0.7 * len(pipes)):
        raise InputError(
            f"{len(rising):,} of {len(pipes):,} pipes run uphill. Check whether FromNode and ToNode, "
            "or InletElevation and OutletElevation, were mapped the wrong way round."
        )


def _turn_backward_pipes(network: Network) -> None:
    """A line recorded against its fall ends in a sink that is really its head, and must not let water out."""
    meetings = network.meetings()
    for sink in network.sinks():
        for pipe in [] if sink.outfall or sink.tank else _way_back(sink, meetings):
            pipe.reverse()
            network.note(
                "reversed", pipe, f"it does not fall towards {sink.name}, which has no other way out"
            )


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
            if end is pipe.outlet and pipe.fall <= 0 and pipe.runs_by_gravity and not pipe.flap_gate:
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
    for pipe in network.pipes:
        if (
            pipe.inlet.node.outfall and pipe.outlet.node.outfall
        ):  # as where a layer has both of a culvert's ends
            upper = pipe.outlet.node if pipe.fall < 0 else pipe.inlet.node
            if len(meetings[upper]) == 1:
                upper.outfall = None
                network.note("value_ignored", upper, f"no outfall, since {pipe.name} leads on to a lower one")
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
