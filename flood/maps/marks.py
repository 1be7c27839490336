"""What is marked on one storm's map, and what is said of it. The picture and the page both draw these."""

import math
from collections import defaultdict
from typing import Any, NamedTuple

from flood.maps.scene import Flooding, Scene, label_of
from flood.maps.style import SYMBOLS
from flood.network.elements import XY, Node
from flood.network.layers import Place

WORST_LABELLED = 5
MOST_LABELLED = 12  # of any other kind
_DEAD_ENDS_LABELLED = 3
_NAMED_IN_ALERT = 3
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
    subject: Node | Place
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
    outfalls: list[Mark]


def marks_of(scene: Scene, flooding: Flooding) -> Marks:
    overflows = _overflows(scene, flooding)
    return Marks(
        overflows,
        _deepest(scene, flooding),
        _shelters(scene, flooding),
        _starts(flooding),
        _dead_ends(scene, flooding, overflows),
        [_mark("cctv", place, label_of(place.name)) for place in scene.cctv],
        [_mark("outfall", node) for node in scene.network.nodes if node.outfall],
    )


def alert_of(flooding: Flooding) -> str:
    """The flooded shelters and the starts with no safe route, in a sentence each. Empty if there are none."""
    stranded = [walk.start for walk in flooding.walks if _VERDICTS[walk.route.status][0] == "stranded"]
    sentences = []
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


def _mark(symbol: str, subject: Node | Place, label: str = "", fact: str = "") -> Mark:
    assert subject.xy is not None
    return Mark(symbol, subject, subject.xy, SYMBOLS[symbol].radius, label, fact)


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


def _dead_ends(scene: Scene, flooding: Flooding, overflows: list[Mark]) -> list[Mark]:
    """Those with the most water behind them are where to look for a missing pipe or outfall."""
    volumes: dict[Node, float] = defaultdict(float)
    for overflow in flooding.run.overflows:
        if dead_end := scene.behind.get(overflow.node):
            volumes[dead_end] += overflow.volume
    dots = {mark.subject: mark.radius for mark in overflows}
    labelled = {mark.subject for mark in overflows[:WORST_LABELLED]}
    marks = []
    for rank, node in enumerate(sorted(scene.dead_ends, key=lambda node: -volumes[node])):
        mark = _mark("dead_end", node)
        if volumes[node]:
            mark = mark._replace(
                fact=f"{cubic_metres(volumes[node])} overflows behind it{_near(scene, node.xy)}."
            )
        if volumes[node] and rank < _DEAD_ENDS_LABELLED and node not in labelled:
            mark = mark._replace(label=f"Dead end {label_of(node.name)}")
        marks.append(mark._replace(radius=max(mark.radius, dots.get(node, 0) + _CROSS_ARMS)))
    return marks
