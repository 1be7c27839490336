"""Writes labels on a picture where they cover no other label and no mark."""

import math
from typing import Any

import numpy as np
import shapely
from matplotlib.font_manager import FontProperties
from matplotlib.patheffects import withStroke
from noto_cjk_sans_jp_regular import FONT_PATH  # the whole of Noto Sans CJK, Hangul included

from flood.maps.marks import Mark
from flood.maps.street_plan import Sign
from flood.maps.style import COLOURS, LABEL_COSTS, NOTABLE_DEPTH
from flood.network.elements import XY
from flood.surface.terrain import Grid

# Distances are in the picture's pixels.
_GAPS = (3, 22, 48, 80, 120)  # from a mark's edge to its label; all but the first need a leader
_BEARINGS = (45, 315, 135, 225, 90, 270, 0, 180)
_PADDING = 2
_SAMPLES = 8  # along each of a label's diagonals
_BESIDE_STREET = 12
_ORDER = 50
_PLATE = {"boxstyle": "round,pad=0.12", "facecolor": "white", "alpha": 0.88, "linewidth": 0}


def font(size: float) -> FontProperties:
    return FontProperties(fname=str(FONT_PATH), size=size)


def lettering(size: float, colour: str = COLOURS["ink"]) -> dict[str, Any]:
    return {"fontproperties": font(size), "color": colour, "parse_math": False, "usetex": False}


class Labels:
    def __init__(self, axes: Any, marks: list[Mark], depths: Grid) -> None:
        self._axes, self._to_pixels, self._depths = axes, axes.transData.transform, depths
        self._frame = shapely.box(*axes.get_window_extent().extents)
        self._marks = shapely.STRtree(
            shapely.points(self._to_pixels(np.reshape([mark.xy for mark in marks], (-1, 2))))
        )
        routes = shapely.MultiLineString([mark.route for mark in marks if mark.route])
        self._routes = shapely.transform(routes, self._to_pixels)
        self._written: list[Any] = []
        self._taken: list[Any] = []

    def shows(self, xy: XY) -> bool:
        return bool(self._frame.contains(shapely.Point(self._to_pixels(xy))))

    def keep_clear(self, xy: XY, radius: float) -> None:
        x, y = self._to_pixels(xy)
        self._taken.append(shapely.box(x - radius, y - radius, x + radius, y + radius))

    def beside(self, xy: XY, radius: float, text: str, style: dict[str, Any], is_minor: bool) -> None:
        """Near the mark, where it hides least. With no room, it is left out."""
        spot, half = self._to_pixels(xy), self._half_size(text, style)
        choices = [
            (remoteness + self._harm(box, spot), remoteness, box)
            for remoteness, gap in enumerate(_GAPS[:1] if is_minor else _GAPS)
            for bearing in _BEARINGS
            if self._is_free(box := _box_towards(spot, bearing, radius + gap, half))
        ]
        if not choices:
            return
        _, remoteness, box = min(choices, key=lambda choice: choice[0])
        self._write(box, text, style if is_minor else style | {"bbox": _PLATE})
        if remoteness:
            self._lead(shapely.shortest_line(shapely.Point(spot).buffer(max(radius, 1)), box))

    def along(self, signs: list[Sign], text: str, style: dict[str, Any]) -> None:
        """At the free sign nearest to the middle of those shown, if the street is as long as its name."""
        spots = self._to_pixels([sign.xy for sign in signs])
        shown = np.flatnonzero(shapely.contains_xy(self._frame, spots))
        half = self._half_size(text, style)
        if not len(shown) or math.hypot(*np.ptp(spots[shown], axis=0)) < half[0]:
            return
        for i in sorted(shown, key=lambda i: math.dist(spots[i], spots[shown].mean(axis=0))):
            centre = spots[i] + (0, _BESIDE_STREET)
            box = shapely.box(*centre - half, *centre + half)
            box = shapely.affinity.rotate(box, signs[i].angle, origin=tuple(spots[i]))
            if self._is_free(box):
                self._write(box, text, style | {"rotation": signs[i].angle})
                return

    def _half_size(self, text: str, style: dict[str, Any]) -> Any:
        trial = self._axes.text(0, 0, text, **style)
        size = trial.get_window_extent().size
        trial.remove()
        return size / 2 + _PADDING

    def _harm(self, box: Any, spot: Any) -> float:
        """What a label of `spot` would hide in `box`, in the measure of LABEL_COSTS."""
        left, bottom, right, top = box.bounds
        samples = np.linspace((left, bottom), (right, top), _SAMPLES)
        samples = np.vstack([samples, np.linspace((left, top), (right, bottom), _SAMPLES)])
        depths = self._depths.at(self._axes.transData.inverted().transform(samples))
        amounts = {
            "water": np.mean(depths >= NOTABLE_DEPTH),
            "mark": len(self._marks.query(box, predicate="dwithin", distance=_PADDING)),
            "route": self._routes.intersects(box),
            "crossing": shapely.intersects(
                shapely.shortest_line(shapely.Point(spot), box), self._written
            ).any(),
        }
        return float(sum(LABEL_COSTS[kind] * amount for kind, amount in amounts.items()))

    def _is_free(self, box: Any) -> bool:
        return self._frame.contains(box) and not shapely.intersects(box, self._taken).any()

    def _write(self, box: Any, text: str, style: dict[str, Any]) -> None:
        self._taken.append(box)
        self._written.append(box)
        x, y = self._axes.transData.inverted().transform(box.centroid.coords[0])
        halo = [withStroke(linewidth=2.6, foreground="white")]
        self._axes.text(x, y, text, ha="center", va="center", zorder=_ORDER, path_effects=halo, **style)

    def _lead(self, leader: Any) -> None:
        self._taken.append(leader)
        x, y = self._axes.transData.inverted().transform(leader.coords).T
        halo = [withStroke(linewidth=2, foreground="white")]
        self._axes.plot(x, y, color=COLOURS["ink"], lw=0.7, zorder=_ORDER - 1, path_effects=halo)


def _box_towards(spot: Any, bearing: float, distance: float, half: Any) -> Any:
    """A box of twice `half`, whose nearest side or corner lies `distance` from `spot`."""
    side = np.round([math.sin(math.radians(bearing)), math.cos(math.radians(bearing))])
    centre = spot + side * (distance / math.hypot(*side) + half)
    return shapely.box(*centre - half, *centre + half)
