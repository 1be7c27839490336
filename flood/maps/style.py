"""How each thing is drawn and named, in the picture and on the page alike. Sizes are in a screen's pixels."""

import math
from typing import NamedTuple

from flood.network.elements import XY

COLOURS = {
    "paper": "#f7f6f1",
    "unknown": "#dfe1e4",
    "ink": "#1f2933",
    "muted": "#52606d",
    "road": "#ffffff",
    "building": "#e4e0d6",
    "safe": "#0b6b3a",
    "unsafe": "#c4008c",
    "picked": "#00b7eb",
}
_OVERFLOW, _CCTV, _WORKS = "#4b2fd6", "#1d63d8", "#0e7490"
STREET_WIDTH = 8.0  # m, as drawn
# Seen from further than this many metres to a pixel, OUTLINES would bury the water, and go under it.
FAR = 2.5
OUTLINES = ("parcel", "building", "road")
HATCH_LABEL = "Mostly from dead ends"
UNKNOWN_LABEL = "Not modelled"
# How many steps a label moves from its mark to avoid these: lying wholly on notable water, hiding a mark or a
# route, and a leader that crosses another label.
LABEL_COSTS = {"water": 8.0, "mark": 0.6, "route": 4.0, "crossing": 2.5}
NOTABLE_DEPTH = 0.15  # m


class Stroke(NamedTuple):
    label: str  # in the legend
    colour: str
    width: float
    dashes: tuple[float, ...] = ()
    halo: bool = False


class Symbol(NamedTuple):
    label: str
    colour: str
    radius: float
    corners: list[XY]  # at a radius of 1, with y upwards
    edge: str = "#ffffff"
    shrinks: bool = False  # where the map is crowded, so that it does not bury the water

    @property
    def label_colour(self) -> str:
        return self.colour if self.colour in (_OVERFLOW, _CCTV, COLOURS["unsafe"]) else COLOURS["ink"]


def _polygon(sides: int, first_bearing: float = 0) -> list[XY]:
    bearings = (math.radians(first_bearing + 360 * side / sides) for side in range(sides))
    return [(round(math.sin(bearing), 3), round(math.cos(bearing), 3)) for bearing in bearings]


def _cross(bearing: float, half_width: float) -> list[XY]:
    arm = [(-half_width, 1), (half_width, 1), (half_width, half_width)]
    corners = (complex(x, y) * 1j ** -(quarter + bearing / 90) for quarter in range(4) for x, y in arm)
    return [(round(corner.real, 3), round(corner.imag, 3)) for corner in corners]


_CIRCLE, _TRIANGLE = _polygon(20), _polygon(3)
_BOW_TIE: list[XY] = [(-1, 0.8), (0, 0.2), (1, 0.8), (1, -0.8), (0, -0.2), (-1, -0.8)]

# Both are drawn from the first to the last, over the water. No colour here is near one of the water's.
STROKES = {
    "parcel": Stroke("Parcel", "#b3a88f", 0.6),
    "building": Stroke("Building", "#857d6e", 0.7),
    "road": Stroke("Road", "#aaa79c", 0.6),
    "left_out": Stroke("Sewer left out", "#7b8591", 1.2, (3, 3)),
    "pipe": Stroke("Sewer", "#54748f", 1.2),
    "safe": Stroke("Safe route", COLOURS["safe"], 3.2, halo=True),
    "not_modelled": Stroke("Route, partly not modelled", COLOURS["muted"], 3.2, (1, 6), halo=True),
    "unsafe": Stroke("Unsafe route", COLOURS["unsafe"], 3.2, (6, 6), halo=True),
}
CONTOUR = Stroke("Ground", "#dfdbcd", 0.9)
# Open shelters, CCTV and starts are coloured as in the flood paper.
SYMBOLS = {
    "manhole": Symbol("Manhole", "#ffffff", 2.5, _CIRCLE, edge="#54748f"),
    "repair": Symbol("Repair or estimate", "none", 6, _polygon(4), edge="#8a5a00", shrinks=True),
    "tank": Symbol("Tank", "#cfe3ee", 9, _polygon(4, 45), edge=_WORKS, shrinks=True),
    "regulator": Symbol("Weir or orifice", _WORKS, 7, _BOW_TIE, shrinks=True),
    "pump": Symbol("Pump", _WORKS, 7, _polygon(6), shrinks=True),
    "outfall": Symbol("Outfall", _WORKS, 8, _polygon(3, 180), shrinks=True),
    "dead_end": Symbol("Dead end", COLOURS["ink"], 6, _cross(45, 0.15), shrinks=True),
    "cctv": Symbol("CCTV", _CCTV, 6, _polygon(4, 45), shrinks=True),
    "shelter": Symbol("Shelter", "#16924a", 11, _TRIANGLE, shrinks=True),
    "unknown_shelter": Symbol("Shelter, not modelled", "#ffffff", 11, _TRIANGLE, edge=COLOURS["muted"]),
    "flooded_shelter": Symbol("Flooded shelter", COLOURS["unsafe"], 11, _TRIANGLE),
    "start": Symbol("Starting point", "#ff8a00", 7, _CIRCLE, edge=COLOURS["ink"], shrinks=True),
    "stranded": Symbol("Start with no safe route", COLOURS["unsafe"], 9, _cross(0, 0.35)),
    "deepest": Symbol("Deepest water", "#ffffff", 6, _polygon(4), edge=COLOURS["ink"]),
    "dead_end_overflow": Symbol("Overflow behind a dead end", "#6b7480", 5, _CIRCLE, shrinks=True),
    "overflow": Symbol("Overflow, by volume", _OVERFLOW, 5, _CIRCLE, shrinks=True),
}
