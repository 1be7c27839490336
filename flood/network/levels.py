"""Completes the inverts of nodes and pipe ends, and the rims."""

from collections.abc import Callable
from statistics import median

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.linalg import spsolve
from scipy.spatial import KDTree

from flood.network.elements import XY, Meetings, Network, Node, some
from flood.study import MayBeRaw

MIN_LEVELLED_SHARE = 0.3
_MIN_COVER = 0.3  # m of ground over a pipe's crown, where a level is estimated
_USUAL_DEPTH = 2.0
_USUAL_SLOPE = 0.005
_ROUNDING = 0.011  # m: differences below this are not worth a line in the list of repairs


def complete_inverts(network: Network) -> None:
    meetings = network.meetings()
    for node in network.nodes:
        if node.invert is None and node.rim is not None and node.depth:
            node.invert = node.rim - node.depth
    _require_inverts(network)
    recorded = {node for node in network.nodes if node.invert is not None}
    for node in network.nodes:
        levels = [end.level for _, end in meetings[node] if end.level is not None]
        # A branch may enter a main at any height, so at a tee it says nothing of the main.
        if node.invert is None and levels and (node.origin != "tee" or len(levels) == len(meetings[node])):
            node.invert = min(levels)
            if recorded and node.origin == "table":
                network.note("level_estimated", node, f"invert {node.invert:g} m, from its lowest pipe")
    if not recorded:
        network.warnings.append("No manhole has an invert; each takes that of its lowest pipe.")
    _seed_bare_parts(network)
    _interpolate(network, meetings)
    _level_pipe_ends(network, recorded)


def complete_rims(network: Network, ground: Callable[[XY], float] | None) -> None:
    meetings = network.meetings()
    manholes = [node for node in network.nodes if not node.outfall]
    for node in manholes:
        if node.rim is None and node.depth:
            node.rim = floor_of(node) + node.depth
    surveyed = [node for node in network.nodes if node.rim is not None]
    lacking = [node.name for node in manholes if node.rim is None and node.origin == "table"]
    if not ground and (not surveyed or len(surveyed) < MIN_LEVELLED_SHARE * (len(surveyed) + len(lacking))):
        raise MayBeRaw(
            f"Too little data to simulate: only {len(surveyed):,} of {len(network.nodes):,} nodes have a "
            "RimElevation or MaxDepth, so nothing says when water overflows. Check the mapping, "
            "fill them in, or give `terrain`."
        )
    depth_near = _depths(surveyed)
    for node in manholes:
        crown = max((end.level or 0) + pipe.height for pipe, end in meetings[node])
        if node.rim is None:
            if ground and node.xy:
                level, source = ground(node.xy), "from the terrain"
            else:
                level, source = floor_of(node) + depth_near(node), "as deep as the manholes nearby"
            node.rim = max(level, crown + _MIN_COVER)
            if node.origin != "tee":
                network.note("level_estimated", node, f"rim {node.rim:.2f} m, {source}")
        elif node.rim < crown:
            if node.rim < crown - _ROUNDING:
                network.note("level_adjusted", node, f"rim {node.rim:g} m raised to its pipe's crown")
            node.rim = crown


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


def _require_inverts(network: Network) -> None:
    ends = [(pipe, end) for pipe in network.pipes for end in pipe.ends]
    lacking = [pipe.name for pipe, end in ends if end.level is None and end.node.invert is None]
    if len(lacking) > (1 - MIN_LEVELLED_SHARE) * len(ends):
        raise MayBeRaw(
            f"Too little data to simulate: {len(lacking):,} of {len(ends):,} pipe ends have no level, and "
            f"{MIN_LEVELLED_SHARE:.0%} need one. Map InletElevation and OutletElevation, or the manholes' "
            f"InvertElevation, or fill in {some(dict.fromkeys(lacking))}."
        )
    if len(lacking) > 0.2 * len(ends):
        network.warnings.append(f"{len(lacking) / len(ends):.0%} of the pipe ends have an estimated level.")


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
            other, weight = pipe.opposite(end), 1 / pipe.length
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
                end.level = floor
                if any_recorded:
                    network.note("level_estimated", pipe, f"{pipe.side(end)} {floor:.2f} m, as {node.name}")
        node.invert = min(floor, *(end.level for _, end in ends if end.level is not None))
        if node in recorded and node.invert < floor - _ROUNDING:
            network.note(
                "level_adjusted", node, f"invert {floor:g} m lowered to its pipe's {node.invert:g} m"
            )
