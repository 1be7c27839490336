"""Writes labels on a picture where they cover no other label and no mark."""

import math
from typing import Any

import numpy as np
import shapely
from matplotlib.font_manager import FontProperties
from matplotlib.patheffects import withStroke
from noto_cjk_sans_jp_regular import FONT_PATH  # the whole of Noto Sans CJK, Hangul included

from flood.maps.street_plan import Sign
from flood.maps.style import COLOURS
from flood.network.elements import XY

# Distances are in the picture's pixels.
_GAPS = (3, 22, 48, 80)  # from a mark's edge to its label; all but the first need a leader
_BEARINGS = (45, 315, 135, 225, 90, 270, 0, 180)
_PADDING = 2
_BESIDE_STREET = 12
_ORDER = 50
_PLATE = {"boxstyle": "round,pad=0.12", "facecolor": "white", "alpha": 0.88, "linewidth": 0}


def font(size: float) -> FontProperties:
    return FontProperties(fname=str(FONT_PATH), size=size)


def lettering(size: float, colour: str = COLOURS["ink"]) -> dict[str, Any]:
    return {"fontproperties": font(size), "color": colour, "parse_math": False, "usetex": False}


class Labels:
    def __init__(self, axes: Any, routes: list[Any]) -> None:
        self._axes, self._to_pixels = axes, axes.transData.transform
        self._frame = shapely.box(*axes.get_window_extent().extents)
        self._routes = shapely.transform(shapely.MultiLineString(routes), self._to_pixels)
        self._taken: list[Any] = []

    def shows(self, xy: XY) -> bool:
        return bool(self._frame.contains(shapely.Point(self._to_pixels(xy))))

    def keep_clear(self, xy: XY, radius: float) -> None:
        x, y = self._to_pixels(xy)
        self._taken.append(shapely.box(x - radius, y - radius, x + radius, y + radius))

    def beside(self, xy: XY, radius: float, text: str, style: dict[str, Any], is_minor: bool) -> None:
        """As near to the mark as there is room, and off the routes if it can be. Else it is left out."""
        spot, half = self._to_pixels(xy), self._half_size(text, style)
        for gap in _GAPS[:1] if is_minor else _GAPS:
            boxes = [_box_towards(spot, bearing, radius + gap, half) for bearing in _BEARINGS]
            if free := [box for box in boxes if self._is_free(box)]:
                box = min(free, key=self._routes.intersects)
                self._write(box, text, style if is_minor else style | {"bbox": _PLATE})
                if gap != _GAPS[0]:
                    self._lead(shapely.shortest_line(shapely.Point(spot).buffer(radius), box))
                return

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

    def _is_free(self, box: Any) -> bool:
        return self._frame.contains(box) and not shapely.intersects(box, self._taken).any()

    def _write(self, box: Any, text: str, style: dict[str, Any]) -> None:
        self._taken.append(box)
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
