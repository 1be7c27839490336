"""Joins each pipe end to a node, checking the ids against the drawing."""

import math
from collections import Counter, defaultdict

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial import KDTree

from flood.network.elements import XY, Directory, End, Names, Network, Node, Pipe, id_key
from flood.network.identities import NO_ID
from flood.network.tees import climbs, join_tees

# How far, in metres, a line may stop short of the node that it names.
_REACH = 30.0
_MOST_AT_A_NODE = 20  # pipes that are compared


class _Manholes:
    def __init__(self, nodes: list[Node], tolerance: float) -> None:
        self._nodes = [node for node in nodes if node.xy]
        self._tree = KDTree(np.array([node.xy for node in self._nodes]).reshape(-1, 2))
        self._tolerance = tolerance

    def near(self, xy: XY) -> list[Node]:
        """Those within the tolerance, nearest first."""
        found = (self._nodes[i] for i in sorted(self._tree.query_ball_point(xy, self._tolerance)))
        return sorted(found, key=lambda node: _gap(node, xy))


def connect(network: Network, tolerance: float) -> None:
    tolerance = max(tolerance, 0.01)
    directory = Directory(network.nodes)
    drawn = [pipe for pipe in network.pipes if pipe.line is not None]
    manholes = _Manholes(network.nodes, tolerance)
    _orient_by_shared_ids(drawn, directory, tolerance)
    for pipe in drawn:
        _orient(pipe, directory, manholes, network)
    _move_manholes(network, drawn, directory, manholes, tolerance)
    manholes = _Manholes(network.nodes, tolerance)
    for pipe in network.pipes:
        if pipe.line is None:
            for end in pipe.ends:
                end.joined = directory.get(end.label)
        else:
            _join_drawn(pipe, directory, manholes, tolerance, network)
    _create_nodes(network, directory, tolerance)
    loops = [pipe for pipe in network.pipes if pipe.inlet.node is pipe.outlet.node]
    network.drop_pipes(loops, "it starts and ends at the same node")
    join_tees(network, tolerance)
    _trust_ids_at_bare_ends(network, directory)
    network.drop_unconnected_nodes()
    for node, ends in network.meetings().items():
        if node.origin == "end" and network.has_node_table:
            network.note(
                "node_created", node, f"no manhole at the end of {', '.join(p.name for p, _ in ends)}"
            )
    draw_the_rest(network)


def _gap(node: Node | None, xy: XY) -> float:
    return math.dist(node.xy, xy) if node and node.xy else math.inf


def _orient_by_shared_ids(drawn: list[Pipe], directory: Directory, tolerance: float) -> None:
    """Where no manhole places an id, it lies where the lines that name it meet."""
    naming = defaultdict(list)
    for pipe in drawn:
        for end in pipe.ends:
            if id_key(end.label) not in NO_ID and not directory.get(end.label):
                naming[id_key(end.label)].append(pipe)

    def meets(pipe: Pipe, end: End, tip: XY) -> bool:
        others = (other for other in naming.get(id_key(end.label), [])[:_MOST_AT_A_NODE] if other is not pipe)
        return any(math.dist(tip, other.tip(each)) <= tolerance for other in others for each in other.ends)

    for pipe in drawn:
        along = any(meets(pipe, end, pipe.tip(end)) for end in pipe.ends)
        if not along and any(meets(pipe, end, pipe.tip(pipe.opposite(end))) for end in pipe.ends):
            pipe.line = pipe.line.reverse()


def _orient(pipe: Pipe, directory: Directory, manholes: _Manholes, network: Network) -> None:
    """Lines are often drawn against the flow. The ids say which way it goes, and else the levels."""
    tips = [pipe.tip(end) for end in pipe.ends]
    named = [directory.get(end.label) for end in pipe.ends]
    known = [(side, node) for side, node in enumerate(named) if node and node.xy]
    first, last = (next(iter(manholes.near(tip)), None) for tip in tips)
    at_tips = [node for tip in tips for node in manholes.near(tip)]
    contradicted = first and last and any(node not in at_tips for _, node in known)
    if known and (not contradicted or named[0] is first or named[1] is last):
        along = [_gap(node, tips[side]) for side, node in known]
        against = [_gap(node, tips[1 - side]) for side, node in known]
        if (round(min(against), 1), sum(against)) < (round(min(along), 1), sum(along)):
            pipe.line = pipe.line.reverse()
        return
    if not (first and last and pipe.runs_by_gravity):
        return
    if first.invert is not None and last.invert is not None:
        rise = last.invert - first.invert
    elif first.rim is not None and last.rim is not None and abs(last.rim - first.rim) > 1:
        rise = last.rim - first.rim
    else:
        return
    inlet, outlet = pipe.inlet.level, pipe.outlet.level
    if rise > 0.01 and (inlet is None or outlet is None or inlet > outlet):
        pipe.line = pipe.line.reverse()
        network.note("reversed", pipe, f"drawn uphill; it now runs from {last.name} to {first.name}")
    elif rise > 0.01:
        pipe.reverse()
        network.note("reversed", pipe, "drawn uphill, with its levels in the order of drawing")


def _move_manholes(
    network: Network, drawn: list[Pipe], directory: Directory, manholes: _Manholes, tolerance: float
) -> None:
    """A manhole with no position, or one that all its pipes contradict, goes where they meet."""
    tips = defaultdict(list)
    for pipe in drawn:
        for end in pipe.ends:
            if node := directory.get(end.label):
                tips[node].append(pipe.tip(end))
    for node, spots in tips.items():
        spot = min(
            spots, key=lambda candidate: sum(math.dist(candidate, other) for other in spots[:_MOST_AT_A_NODE])
        )
        agree = len(spots) > 1 and all(math.dist(spot, other) <= tolerance for other in spots)
        if node.xy is None:
            node.xy = spot
        elif agree and not manholes.near(spot):
            network.note("moved", node, f"by {_gap(node, spot):.1f} m, to where its pipes meet")
            node.xy = spot


def _join_drawn(
    pipe: Pipe, directory: Directory, manholes: _Manholes, tolerance: float, network: Network
) -> None:
    choices = []
    for end in pipe.ends:
        tip, named = pipe.tip(end), directory.get(end.label)
        choices += [(node is not named, _gap(node, tip), end, node) for node in manholes.near(tip)]
    # The named manhole first, then the nearest, and never one manhole for both ends.
    for by_position, gap, end, node in sorted(choices, key=lambda choice: choice[:2]):
        if end.joined or pipe.opposite(end).joined is node:
            continue
        end.joined = node
        named = directory.get(end.label)
        if by_position and named:
            detail = f"its {pipe.side(end)} names {named.name} but is drawn at {node.name}"
            network.note("id_corrected", pipe, detail)
        elif by_position and (end.label or gap > 0.05):
            network.note("snapped", pipe, f"its {pipe.side(end)} joins {node.name}, {gap:.1f} m away")


def _create_nodes(network: Network, directory: Directory, tolerance: float) -> None:
    """Loose ends that lie together, or share an id that no manhole has, get one new node."""
    loose = [(pipe, end) for pipe in network.pipes for end in pipe.ends if not end.joined]
    tips = {i: pipe.tip(end) for i, (pipe, end) in enumerate(loose) if pipe.line is not None}
    pipe_ids = {id_key(pipe.name) for pipe in network.pipes} if tips else set()

    def own_id(end: End) -> str:
        key = id_key(end.label)
        return "" if key in NO_ID or key in pipe_ids or directory.get(end.label) else key

    def run_side_by_side(a: int, b: int) -> bool:
        """Two ends that nearly meet stay apart if their ids differ, or if water would have to climb."""
        ids = {own_id(loose[i][1]) for i in (a, b)} - {""}
        levels = {loose[i][0].side(loose[i][1]): loose[i][1].level for i in (a, b)}
        return len(ids) > 1 or climbs(levels.get("outlet"), levels.get("inlet"))

    numbers = list(tips)
    close = KDTree(np.array(list(tips.values())).reshape(-1, 2)).query_pairs(tolerance)
    pairs = sorted((math.dist(tips[numbers[a]], tips[numbers[b]]), numbers[a], numbers[b]) for a, b in close)
    pairs = [(gap, a, b) for gap, a, b in pairs if gap < 0.05 or not run_side_by_side(a, b)]
    first_with_id: dict[str, int] = {}
    for i, (_, end) in enumerate(loose):
        if id_key(end.label) not in NO_ID:
            first = first_with_id.setdefault(id_key(end.label), i)
            if i not in tips or first not in tips or math.dist(tips[i], tips[first]) <= _REACH:
                pairs.append((0.0, first, i))
    groups = DisjointSet(range(len(loose)))
    for _, a, b in pairs:
        if not {loose[i][0] for i in groups.subset(a)} & {loose[i][0] for i in groups.subset(b)}:
            groups.merge(a, b)

    names = Names(node.name for node in network.nodes)
    for group in sorted(map(sorted, groups.subsets())):
        ends = [loose[i] for i in group]
        labels = Counter(end.label for _, end in ends if own_id(end))
        pipe, end = ends[0]
        name = labels.most_common(1)[0][0] if labels else f"{pipe.name}.{pipe.side(end)}"
        node = Node(names.fresh(name), next((tips[i] for i in group if i in tips), None), origin="end")
        network.nodes.append(node)
        for _, end in ends:
            end.joined = node


def _trust_ids_at_bare_ends(network: Network, directory: Directory) -> None:
    """Where the drawing offers nothing to join, the manhole that the table names is the best evidence."""
    for node, ends in network.meetings().items():
        for pipe, end in ends:
            named = directory.get(end.label)
            if node.origin == "table" or not named or not node.xy:
                continue
            gap, side = _gap(named, node.xy), pipe.side(end)
            bare = node.origin == "end" and _all_name(named, ends, directory)
            if bare and gap <= max(_REACH, pipe.line.length) and pipe.opposite(end).node is not named:
                end.joined = named
                network.note(
                    "snapped", pipe, f"its {side} stops {gap:.1f} m from {named.name}, which it names"
                )
            else:
                network.note("id_corrected", pipe, f"its {side} names {named.name}, {gap:.0f} m from its end")


def _all_name(node: Node, ends: list[tuple[Pipe, End]], directory: Directory) -> bool:
    return all(directory.get(end.label) is node for _, end in ends)


def draw_the_rest(network: Network) -> None:
    """Gives nodes without a position one beside their neighbours, and every pipe a line between its nodes."""
    placed = [node for node in network.nodes if node.xy]
    if len(placed) < len(network.nodes) / 2:
        for node in network.nodes:
            node.xy = None
        return
    meetings = network.meetings()
    for node in placed:  # grows as it goes
        for pipe, end in meetings[node]:
            if (other := pipe.opposite(end).node).xy is None:
                other.xy = _position_beside(other, pipe, node, meetings)
                network.note("position_estimated", other, f"drawn beside {node.name}")
                placed.append(other)
    nowhere = [pipe for pipe in network.pipes if pipe.inlet.node.xy is None]
    network.drop_pipes(nowhere, "neither it nor anything that it joins has a position")
    network.drop_unconnected_nodes()
    for pipe in network.pipes:
        bends = [] if pipe.line is None else pipe.line.coords[1:-1]
        pipe.line = shapely.LineString([pipe.inlet.node.xy, *bends, pipe.outlet.node.xy])
        if not pipe.line.length:  # two chambers at one position
            x, y = pipe.tip(pipe.inlet)
            pipe.line = shapely.LineString([(x, y), (x + 0.01, y)])


def _position_beside(
    node: Node, pipe: Pipe, anchor: Node, meetings: dict[Node, list[tuple[Pipe, End]]]
) -> XY:
    def around(centre: Node) -> list[XY]:
        return [xy for p, end in meetings[centre] if (xy := p.opposite(end).node.xy)]

    if len(neighbours := set(around(node))) > 1:
        x, y = np.mean(sorted(neighbours), axis=0)
    else:  # straight on from the anchor's other pipes
        here = np.array(anchor.xy)
        heading = here - np.mean(around(anchor) or [here - (1, 0)], axis=0)
        x, y = here + heading / (np.hypot(*heading) or 1) * (pipe.length or 10)
    return float(x), float(y)
