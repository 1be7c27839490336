"""Splits a main where another pipe ends on its side."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

import shapely
from shapely.ops import substring

from flood.network.elements import End, Names, Network, Node, Pipe, id_key
from flood.network.outliers import PLACEHOLDERS

# A main that a loose end names by id may be this many tolerances away.
_NAMED_REACH = 5


def climbs(arriving: float | None, leaving: float | None) -> bool:
    """Whether water would have to rise so far that the two pipes can hardly be joined."""
    return bool(arriving and leaving and arriving not in PLACEHOLDERS and 1 < leaving - arriving < 25)


def join_tees(network: Network, tolerance: float) -> None:
    meetings = network.meetings()
    mains = [pipe for pipe in network.pipes if pipe.line is not None and pipe.runs_by_gravity]
    tree = shapely.STRtree([pipe.line for pipe in mains])
    cuts: dict[Pipe, list[tuple[float, Node]]] = defaultdict(list)
    for node in network.nodes:
        ends = meetings.get(node)
        if not ends or not node.xy:
            continue
        is_sink = all(end is pipe.outlet for pipe, end in ends)
        if node.origin == "table" and not is_sink:
            continue
        point, labels = shapely.Point(node.xy), {id_key(end.label) for _, end in ends}
        own = {node, *(pipe.opposite(end).node for pipe, end in ends)}
        # Water has to leave a sink somehow. A pipe that merely starts near a main must touch it.
        reach = tolerance if is_sink and node.origin == "end" else tolerance / 4
        choices = []
        for i in tree.query(point, predicate="dwithin", distance=tolerance * _NAMED_REACH):
            main = mains[i]
            gap, named = main.line.distance(point), node.origin == "end" and id_key(main.name) in labels
            touches = {end.node for end in main.ends}
            passes_over = is_sink and climbs(ends[0][1].level, _level_at(main, main.line.project(point)))
            if node not in touches and (named or (gap <= reach and not touches & own and not passes_over)):
                choices.append((not named, gap, i))
        if not choices:
            continue
        main = mains[min(choices)[2]]
        along = main.line.project(point)
        nearer = main.inlet if along < main.line.length / 2 else main.outlet
        margin = min(along, main.line.length - along)
        earlier = next((tee for at, tee in cuts[main] if abs(at - along) < 0.1), None)
        target = earlier or (nearer.node if margin < min(tolerance, 1.0) else None)
        if target is None:
            cuts[main].append((along, node))
            if node.origin == "end":
                node.origin, node.is_sealed = "tee", True
        elif node.origin == "end" and target not in own:
            for pipe, end in ends:
                end.joined = target
                network.note("snapped", pipe, f"its {pipe.side(end)} joins {main.name} at {target.name}")
            meetings[target] += meetings.pop(node)
    names = Names(pipe.name for pipe in network.pipes)
    network.pipes = [piece for pipe in network.pipes for piece in _split(pipe, cuts[pipe], names, network)]


def _level_at(main: Pipe, along: float) -> float | None:
    top, bottom = main.inlet.level, main.outlet.level
    # Levels are judged later. Until then nothing is derived from one that may be a placeholder or a slip.
    if top is None or bottom is None or {top, bottom} & PLACEHOLDERS or abs(top - bottom) > main.line.length:
        return None
    return float(round(top + (bottom - top) * along / main.line.length, 4))


def _split(main: Pipe, cuts: list[tuple[float, Node]], names: Names, network: Network) -> list[Pipe]:
    if not cuts:
        return [main]
    cuts = sorted(cuts, key=lambda cut: cut[0])
    total = main.line.length
    pieces = []
    for (start, upper), (stop, lower) in pairwise([(0.0, None), *cuts, (total, None)]):
        piece = replace(
            main,
            name=names.fresh(main.name) if upper else main.name,
            inlet=End("", _level_at(main, start), upper) if upper else main.inlet,
            outlet=End("", _level_at(main, stop), lower) if lower else main.outlet,
            line=substring(main.line, start, stop),
            length=main.length * (stop - start) / total,
            flap_gate=main.flap_gate and not lower,
            entry_loss=0.0 if upper else main.entry_loss,
            exit_loss=0.0 if lower else main.exit_loss,
        )
        pieces.append(piece)
        if upper:
            detail = f"another pipe ends on {main.name}, {start:.1f} m along; the part below is {piece.name}"
            network.note("split", upper, detail)
    return pieces
