"""Judges each recorded level against the network around it."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from statistics import median

from scipy.spatial import KDTree

from flood.network.elements import End, Meetings, Network, Node, Pipe

# Systems write these for "unknown", but near the sea each is a level like any other.
PLACEHOLDERS = frozenset([0.0, -1.0, -9.0])
_DEEPEST_USUAL_MANHOLE = 8.0  # m
_DEEPEST_UNCONFIRMED = 15.0  # m: a deeper shaft needs a neighbour that is deep too
_WITNESSES = 12  # nodes that a level is compared with
_SLACK = 25.0  # m from their median, and more by _STEEPEST_GROUND with their distance
_STEEPEST_GROUND = 0.3
_RUN = 3  # nodes with the very same level, which may then be a filler
_SHARE_IF_REPEATED = 0.5  # of the slack


def discard_placeholders(network: Network, meetings: Meetings) -> None:
    """A placeholder stays only where a real level bears it out. Other placeholders bear nothing out."""
    bottoms = {node: _real(_bottoms(node, meetings)) for node in network.nodes}

    def fits_as_bottom(level: float, node: Node) -> bool:
        if bottoms[node]:
            return min(abs(level - other) for other in bottoms[node]) <= 1
        if node.rim is not None and node.rim not in PLACEHOLDERS:
            return 0 < node.rim - level <= _DEEPEST_USUAL_MANHOLE
        return any(
            abs(level - other) <= max(1, 0.05 * pipe.length)
            for pipe, end in meetings[node]
            for other in bottoms[pipe.opposite(end).node]
        )

    def kept(level: float | None, node: Node) -> float | None:
        return None if level in PLACEHOLDERS and not fits_as_bottom(level, node) else level

    for node in network.nodes:
        node.invert = kept(node.invert, node)
        for _, end in meetings[node]:
            end.level = kept(end.level, node)
        if node.rim in PLACEHOLDERS:
            depth = node.rim - min(bottoms[node], default=node.rim)
            node.rim = node.rim if 0 < depth <= _DEEPEST_USUAL_MANHOLE else None
    for node in network.left_out:
        node.rim = None if node.rim in PLACEHOLDERS else node.rim


def discard_outliers(network: Network, meetings: Meetings) -> None:
    """Each distinct level around a node counts once, so that a run of one filler cannot vouch for itself."""
    recorded = {node: levels for node in network.nodes if (levels := _levels(node, meetings))}
    counts = Counter(level for levels in recorded.values() for level in set(levels))
    repeated = {level for level, count in counts.items() if count >= _RUN}
    varied = sorted(counts.keys() - repeated)
    for node, witnesses, distance in _surroundings(network, list(recorded), meetings):
        around = {level for other in witnesses for level in recorded.get(other, ())}
        usual = median(around)
        for level in dict.fromkeys(recorded[node]):
            slack = (_SLACK + _STEEPEST_GROUND * distance) * (_SHARE_IF_REPEATED if level in repeated else 1)
            if len(around) >= 3 and abs(level - usual) > slack:
                _discard(node, level, "is far from the levels around it", network, meetings)
            elif level in repeated and len(varied) > len(repeated) and _gap_to(varied, level) > _SLACK:
                _discard(node, level, "is repeated, and far from every other level", network, meetings)


def _gap_to(ordered: list[float], level: float) -> float:
    place = bisect(ordered, level)
    return min(abs(other - level) for other in ordered[max(place - 1, 0) : place + 1])


def discard_chasms(network: Network, meetings: Meetings) -> None:
    """Levels that make a node or a pipe far deeper or steeper than any beside it hold a slip."""
    spans = {node: _span(_levels(node, meetings)) for node in network.nodes}
    for node in network.nodes:
        beside = [pipe.opposite(end).node for pipe, end in meetings[node]]
        if node.tank or any(_is_deep_too(node, other, spans, meetings) for other in beside):
            continue
        around = [level for other in beside for level in _levels(other, meetings)]
        while _span(levels := _levels(node, meetings)) > _DEEPEST_UNCONFIRMED:
            usual = median(levels + around)
            odd = max(min(levels), max(levels), key=lambda level: abs(level - usual))
            _discard(node, odd, f"would make {node.name} {_span(levels):.0f} m deep", network, meetings)
    for pipe in network.conduits:
        _discard_cliff(pipe, network, meetings)


def _is_deep_too(node: Node, other: Node, spans: dict[Node, float], meetings: Meetings) -> bool:
    """Two shafts on one tunnel are about as deep. One slip that two nodes share has the same digits."""
    here, there = _levels(node, meetings), _levels(other, meetings)
    if not (here and there and spans[node] / 2 < spans[other] < 2 * spans[node]):
        return False
    return min(here) != min(there) and max(here) != max(there) and abs(min(here) - min(there)) < 3


def _discard_cliff(pipe: Pipe, network: Network, meetings: Meetings) -> None:
    """Of a pipe that is steeper than 1:1, the end goes that no other level at its node bears out."""
    if None in (pipe.inlet.level, pipe.outlet.level) or abs(pipe.fall) <= max(pipe.length, 3):
        return

    def is_borne_out(end: End) -> bool:
        others = [other.level for _, other in meetings[end.node] if other is not end]
        levels = [level for level in (*others, end.node.invert, end.node.rim) if level is not None]
        return any(abs(level - (end.level or 0)) < _DEEPEST_USUAL_MANHOLE for level in levels)

    doubtful = [end for end in pipe.ends if not is_borne_out(end)]
    if len(doubtful) == 1:
        discard_end(pipe, doubtful[0], "would make it steeper than 1:1", network)


def discard_end(pipe: Pipe, end: End, why: str, network: Network) -> None:
    network.note("value_ignored", pipe, f"{pipe.side(end)} level {end.level:g} m {why}")
    end.level = None


def _discard(node: Node, level: float, why: str, network: Network, meetings: Meetings) -> None:
    """Wherever `node` or a pipe's end at it has `level`."""
    for what in ("invert", "rim"):
        if getattr(node, what) == level:
            network.note("value_ignored", node, f"{what} {level:g} m {why}")
            setattr(node, what, None)
    for pipe, end in meetings[node]:
        if end.level == level:
            discard_end(pipe, end, why, network)


def _surroundings(
    network: Network, nodes: list[Node], meetings: Meetings
) -> Iterator[tuple[Node, list[Node], float]]:
    """Each of `nodes`, with its witnesses and their usual distance: on the ground, or else along pipes."""
    if network.is_drawn and not network.is_schematic and len(nodes) > 1:
        positions = [node.xy for node in nodes]
        distances, nearest = KDTree(positions).query(positions, min(_WITNESSES, len(nodes)))
        for node, spans, places in zip(nodes, distances, nearest, strict=True):
            yield node, [nodes[place] for place in places], float(median(spans[1:]))
        return
    for node in nodes:
        reached = {node: 0.0}
        queue = [node]
        for here in queue:  # grows as it goes
            for pipe, end in meetings[here][:_WITNESSES]:
                if (other := pipe.opposite(end).node) not in reached and len(reached) < _WITNESSES:
                    reached[other] = reached[here] + pipe.length
                    queue.append(other)
        yield node, queue, median(list(reached.values())[1:])


def _bottoms(node: Node, meetings: Meetings) -> list[float]:
    return [level for level in (node.invert, *(end.level for _, end in meetings[node])) if level is not None]


def _levels(node: Node, meetings: Meetings) -> list[float]:
    return _bottoms(node, meetings) + ([] if node.rim is None else [node.rim])


def _real(levels: list[float]) -> list[float]:
    return [level for level in levels if level not in PLACEHOLDERS]


def _span(levels: list[float]) -> float:
    return max(levels) - min(levels) if levels else 0.0
