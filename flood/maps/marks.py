"""What is marked on one storm's map, and what is said of it. The picture and the page both draw these."""

import math
from typing import Any, NamedTuple

from flood.maps.scene import Flooding, Scene, label_of, position_of
from flood.maps.style import SYMBOLS
from flood.network.elements import XY, Node, Pipe
from flood.network.layers import Place

WORST_LABELLED = 5
MOST_LABELLED = 12  # of any other kind
_DEAD_ENDS_LABELLED = 3
_NAMED_IN_ALERT = 3
_NOT_TO_SCALE = "The drawing is not to scale, so distances, areas and depths cannot be trusted."
_SMALLEST_DOT, _LARGEST_DOT = 2.5, 9.0  # radii in pixels
_CROSS_ARMS = 5.0  # pixels by which a dead end's cross shows from under its overflow
# The start's symbol, the route's stroke, and the words after the start's name.
_VERDICTS = {
    "safe": ("start", "safe", "safe route"),
    "not_modelled": ("start", "not_modelled", "not modelled"),
    "starts_in_water": ("stranded", "unsafe", "unsafe"),
    "no_safe_route": ("stranded", "unsafe", "no safe route"),
}


class Mark(NamedTuple):
    symbol: str  # a key of SYMBOLS
    subject: Node | Pipe | Place
    xy: XY
    radius: float
    label: str = ""  # on the map
    fact: str = ""  # in lists, and when it is picked
    stroke: str = ""  # of its route
    route: Any = None


class Marks(NamedTuple):
    """Each list has the worst first. Labels are placed in the order of the fields."""

    overflows: list[Mark]
    deepest: list[Mark]  # one, or none on a dry map
    shelters: list[Mark]
    starts: list[Mark]
    dead_ends: list[Mark]
    cctv: list[Mark]
    works: list[Mark]  # outfalls, tanks, pumps, weirs and orifices


def marks_of(scene: Scene, flooding: Flooding) -> Marks:
    overflows = _overflows(scene, flooding)
    return Marks(
        overflows,
        _deepest(scene, flooding),
        _shelters(scene, flooding),
        _starts(flooding),
        _dead_ends(scene, flooding, overflows),
        [_mark("cctv", place, label_of(place.name)) for place in scene.cctv],
        _works(scene),
    )


def alert_of(scene: Scene, flooding: Flooding) -> str:
    """What must not be missed, such as flooded shelters and starts with no safe route. It may be empty."""
    stranded = [walk.start for walk in flooding.walks if _VERDICTS[walk.route.status][0] == "stranded"]
    sentences = [_NOT_TO_SCALE] if scene.network.is_schematic else []
    for opening, places in (
        ("Flooded shelters:", flooding.closed_shelters),
        ("No safe route from", stranded),
    ):
        if places:
            names = ", ".join(label_of(place.name) for place in places[:_NAMED_IN_ALERT])
            more = f" and {len(places) - _NAMED_IN_ALERT:,} more" if places[_NAMED_IN_ALERT:] else ""
            sentences.append(f"{opening} {names}{more}.")
    return " ".join(sentences)


def cubic_metres(volume: float) -> str:
    return f"{volume:,.0f} m³" if volume >= 1 else "under 1 m³"


def _mark(symbol: str, subject: Node | Pipe | Place, label: str = "", fact: str = "") -> Mark:
    xy = position_of(subject) if isinstance(subject, Pipe) else subject.xy
    assert xy is not None
    return Mark(symbol, subject, xy, SYMBOLS[symbol].radius, label, fact)


def _near(scene: Scene, xy: XY | None) -> str:
    street = scene.plan.street_near(xy) if xy else None
    return f" near {street}" if street else ""


def _overflows(scene: Scene, flooding: Flooding) -> list[Mark]:
    marks, overflows = [], flooding.run.overflows
    for rank, overflow in enumerate(overflows, 1):
        node, volume = overflow.node, cubic_metres(overflow.volume)
        label = f"#{rank} {label_of(node.name)}: {volume}"
        fact = f"Overflows {volume} in {max(overflow.minutes, 1):.0f} min{_near(scene, node.xy)}."
        if dead_end := scene.behind.get(node):
            label += ", dead end" if dead_end is node else ", behind a dead end"
            fact += (
                " It is a dead end." if dead_end is node else f" It drains to the dead end {dead_end.name}."
            )
            mark = _mark("dead_end_overflow", node, label, fact)
        else:
            mark = _mark("overflow", node, label, fact)
        share = math.sqrt(overflow.volume / overflows[0].volume)
        marks.append(mark._replace(radius=_SMALLEST_DOT + (_LARGEST_DOT - _SMALLEST_DOT) * share))
    return marks


def _deepest(scene: Scene, flooding: Flooding) -> list[Mark]:
    if not flooding.patches:
        return []
    spot = Place("Deepest water", flooding.deepest_spot())
    depth = f"{flooding.depths.values.max():.2f} m"
    return [_mark("deepest", spot, f"Deepest: {depth}", f"{depth} deep{_near(scene, spot.xy)}.")]


def _shelters(scene: Scene, flooding: Flooding) -> list[Mark]:
    flooded, unknown, dry = [], [], []
    for place in scene.shelters:
        name = label_of(place.name)
        if place in flooding.closed_shelters:
            flooded.append(_mark("flooded_shelter", place, f"{name}: flooded", "Flooded: do not go there."))
        elif scene.modelled.at(place.xy):
            dry.append(_mark("shelter", place, name, "Open."))
        else:
            fact = "Not modelled: it may be flooded."
            unknown.append(_mark("unknown_shelter", place, f"{name}: not modelled", fact))
    return flooded + unknown + dry


def _starts(flooding: Flooding) -> list[Mark]:
    marks = []
    for walk in sorted(flooding.walks, key=lambda walk: -list(_VERDICTS).index(walk.route.status)):
        symbol, stroke, verdict = _VERDICTS[walk.route.status]
        mark = _mark(symbol, walk.start, f"{label_of(walk.start.name)}: {verdict}", walk.route.advice)
        marks.append(mark._replace(stroke=stroke, route=walk.line))
    return marks


def _works(scene: Scene) -> list[Mark]:
    nodes = (node for node in scene.network.nodes if node.outfall or node.tank)
    marks = [_mark("outfall" if node.outfall else "tank", node) for node in nodes]
    for link in scene.network.pipes:
        if link.structure:
            marks.append(_mark("pump" if link.structure.kind == "pump" else "regulator", link))
    return marks


def _dead_ends(scene: Scene, flooding: Flooding, overflows: list[Mark]) -> list[Mark]:
    """Those with the most water behind them are where to look for a missing pipe or outfall."""
    backed_up = {each.id: each for each in flooding.scenario.dead_ends}
    ranks = {name: rank for rank, name in enumerate(backed_up)}
    dots = {mark.subject: mark.radius for mark in overflows}
    labelled = {mark.subject for mark in overflows[:WORST_LABELLED]}
    marks = []
    for node in sorted(scene.dead_ends, key=lambda node: ranks.get(node.name, math.inf)):
        label = fact = ""
        if found := backed_up.get(node.name):
            fact = f"{cubic_metres(found.volume)} overflows behind it{_near(scene, node.xy)}."
            fact += f" Look at {found.where}."
            if ranks[node.name] < _DEAD_ENDS_LABELLED and node not in labelled:
                label = f"Dead end {label_of(node.name)}"
        mark = _mark("dead_end", node, label, fact)
        marks.append(mark._replace(radius=max(mark.radius, dots.get(node, 0) + _CROSS_ARMS)))
    return marks
