"""Completes the inverts of nodes and pipe ends, and the rims."""

import math
from collections.abc import Callable
from statistics import median, median_low

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.linalg import spsolve
from scipy.spatial import KDTree

from flood.network.elements import XY, Meetings, Network, Node
from flood.network.outliers import PLACEHOLDERS

_MIN_COVER = 0.3  # m of ground over a pipe's crown, where a level is estimated
_USUAL_DEPTH = 2.0
_DEEPEST_ESTIMATE = 12.0  # m: no estimate makes a node deeper than this
_USUAL_SLOPE = 0.005
_STEEPEST_IN_PLAN = 0.9  # fall over length
_ROUNDING = 0.011  # m: differences below this are not worth a line in the list of repairs


def take_ground_levels(network: Network) -> None:
    """A node with no rim takes the ground level that its pipes give."""
    for node, ends in network.meetings().items():
        grounds = [end.ground for _, end in ends if end.ground is not None]
        grounds = [level for level in grounds if level not in PLACEHOLDERS] or grounds
        if node.rim is None and grounds:
            node.rim = median_low(grounds)


def complete_inverts(network: Network) -> None:
    meetings = network.meetings()
    for node in network.nodes:
        if node.invert is None and node.rim is not None and node.depth:
            node.invert = node.rim - node.depth
    _apply_offsets(network, meetings)
    ends = [end for pipe in network.conduits for end in pipe.ends]
    unlevelled = sum(end.level is None and end.node.invert is None for end in ends)
    if unlevelled > 0.2 * len(ends):
        network.warnings.append(f"{unlevelled / len(ends):.0%} of the pipe ends have an estimated level.")
    recorded = {node for node in network.nodes if node.invert is not None}
    for node in network.nodes:
        levels = [end.level for _, end in meetings[node] if end.level is not None]
        # A branch may enter a main at any height, so at a tee it says nothing of the main.
        if node.invert is None and levels and (node.origin != "tee" or len(levels) == len(meetings[node])):
            node.invert = min(levels)
            if recorded and node.origin == "table":
                network.note("level_estimated", node, f"invert {node.invert:g} m, from its lowest pipe")
    if not recorded and network.has_node_table:
        network.warnings.append("No manhole has an invert; each takes that of its lowest pipe.")
    _seed_bare_parts(network)
    _interpolate(network, meetings)
    _level_pipe_ends(network, recorded)


def complete_rims(network: Network, ground: Callable[[XY], float] | None, cover: float | None) -> None:
    """A missing rim comes from the node's depth, the terrain, `cover` or the depths nearby, in that order."""
    meetings = network.meetings()
    manholes = [node for node in network.nodes if not node.outfall]
    for node in manholes:
        if node.rim is None and node.depth:
            node.rim = floor_of(node) + node.depth
    surveyed = [node for node in network.nodes if node.rim is not None]
    depth_near = _depths(surveyed)
    for node in manholes:
        floor = floor_of(node)
        crown = max((end.level or 0) + pipe.height for pipe, end in meetings[node])
        if node.rim is None:
            if ground and node.xy:
                level, source = ground(node.xy), "from the terrain"
            elif cover:
                level, source = crown + cover, f"{cover:g} m over its pipes"
            else:
                level, source = floor + min(depth_near(node), _DEEPEST_ESTIMATE), "as deep as those nearby"
            node.rim = max(level, crown + min(cover or _MIN_COVER, _MIN_COVER))
            if surveyed and not node.is_sealed:
                network.note("level_estimated", node, f"rim {node.rim:.2f} m, {source}")
        elif node.rim < crown and not node.tank:
            if node.rim < crown - _ROUNDING:
                network.note("level_adjusted", node, f"rim {node.rim:g} m raised to its pipe's crown")
            node.rim = crown
    if not surveyed:
        source = "the terrain" if ground else "`cover`"
        network.warnings.append(f"No ground level was surveyed, so {source} says when each node overflows.")


def lengthen_steep_pipes(network: Network) -> None:
    """A length in plan is too short for a drop pipe, and SWMM reads a length as along the pipe."""
    for pipe in network.conduits:
        if abs(pipe.fall) >= pipe.length * _STEEPEST_IN_PLAN:
            plan, pipe.length = pipe.length, math.hypot(pipe.length, pipe.fall)
            detail = f"{pipe.length:.1f} m along it, since it falls {pipe.fall:.1f} m in {plan:.1f} m"
            network.note("length_estimated", pipe, detail)


def floor_of(node: Node) -> float:
    assert node.invert is not None
    return node.invert


def _depths(surveyed: list[Node]) -> Callable[[Node], float]:
    depths = np.array([(node.rim or 0) - floor_of(node) for node in surveyed])
    if not (surveyed and surveyed[0].xy):
        usual = float(np.median(depths)) if surveyed else _USUAL_DEPTH
        return lambda node: usual
    tree = KDTree([node.xy for node in surveyed])
    return lambda node: float(np.median(depths[tree.query(node.xy, min(3, len(surveyed)))[1]]))


def _apply_offsets(network: Network, meetings: Meetings) -> None:
    """An offset ties a pipe's end to its node's floor, so that either gives the other."""
    for node in network.nodes:
        ends = [end for pipe, end in meetings[node] if pipe.structure is None]
        floors = [end.level - end.offset for end in ends if end.level is not None and end.offset is not None]
        if node.invert is None and floors:
            node.invert = min(floors)
        for end in ends:
            if end.level is None and end.offset is not None and node.invert is not None:
                end.level = node.invert + end.offset


def _usual_depth(network: Network) -> float:
    depths = [n.rim - n.invert for n in network.nodes if n.rim is not None and n.invert is not None]
    return median(depths) if depths else _USUAL_DEPTH


def _seed_bare_parts(network: Network) -> None:
    """A piece of network with no invert at all hangs from its rims, or is left out."""
    depth, bare = _usual_depth(network), set()
    for part in network.parts():
        if all(node.invert is None for node in part):
            for node in part:
                if node.rim is not None:
                    node.invert = node.rim - depth
                    network.note("level_estimated", node, f"invert {node.invert:.2f} m, at the usual depth")
            if all(node.invert is None for node in part):
                bare.update(part)
    network.drop_pipes(
        [p for p in network.pipes if p.inlet.node in bare], "nothing that it joins has a level"
    )
    network.drop_unconnected_nodes()


def _interpolate(network: Network, meetings: Meetings) -> None:
    """Each unknown invert is the mean of its neighbours', weighted by nearness and allowing for the usual
    fall. Between two known levels that is a straight line; past the last one, the usual slope."""
    unknown = {node: i for i, node in enumerate(node for node in network.nodes if node.invert is None)}
    if not unknown:
        return
    slopes = [
        (top - bottom) / pipe.length
        for pipe in network.pipes
        if (top := pipe.inlet.node.invert) is not None and (bottom := pipe.outlet.node.invert) is not None
    ]
    slope, depth = max(median(slopes) if slopes else _USUAL_SLOPE, 0.001), _usual_depth(network)
    cells, right = [], np.zeros(len(unknown))
    for node, row in unknown.items():
        for pipe, end in meetings[node]:
            other = pipe.opposite(end)
            weight = 1 / pipe.length if pipe.runs_by_gravity else 1e-6  # a pump may lift by any height
            if end.level is not None:  # a branch at a tee counts only if nothing else does
                weight, level = 1e-9, end.level
            else:
                level = slope * pipe.length * (1 if end is pipe.inlet else -1)
                if other.level is None and other.node in unknown:
                    cells.append((-weight, row, unknown[other.node]))
                else:
                    level += floor_of(other.node) if other.level is None else other.level
            cells.append((weight, row, row))
            right[row] += weight * level
    weights, rows, columns = zip(*cells, strict=True)
    solved = spsolve(coo_array((weights, (rows, columns)), shape=(len(unknown),) * 2).tocsr(), right)
    for node, level in zip(unknown, np.atleast_1d(solved).tolist(), strict=True):
        ends = meetings[node]
        if node.rim is not None:
            if len(ends) == 1 and ends[0][1] is ends[0][0].inlet:  # the head of a line follows the ground up
                level = max(level, node.rim - depth)
            elif level < node.rim - _DEEPEST_ESTIMATE:
                level = node.rim - depth
            level = min(level, node.rim - _MIN_COVER - max(pipe.height for pipe, _ in ends))
        node.invert = round(level, 3)
        network.note("level_estimated", node, f"invert {level:.2f} m, along the line")


def _level_pipe_ends(network: Network, recorded: set[Node]) -> None:
    any_recorded = any(end.level is not None for pipe in network.pipes for end in pipe.ends)
    if not any_recorded:
        network.warnings.append("No pipe has its own levels; each end takes its manhole's invert.")
    for node, ends in network.meetings().items():
        floor = floor_of(node)
        for pipe, end in ends:
            if end.level is None:
                end.level = floor if pipe.structure else floor + (end.offset or 0)
                if any_recorded and pipe.structure is None:
                    network.note(
                        "level_estimated", pipe, f"{pipe.side(end)} {end.level:.2f} m, as {node.name}"
                    )
        node.invert = min(floor, *(end.level for _, end in ends if end.level is not None))
        if node in recorded and node.invert < floor - _ROUNDING:
            network.note(
                "level_adjusted", node, f"invert {floor:g} m lowered to its pipe's {node.invert:g} m"
            )
