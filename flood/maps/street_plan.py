"""The roads as a map shows them: their kerbs, their names, and where a name can be written."""

import math
from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
import shapely

from flood.maps.style import STREET_WIDTH
from flood.network.elements import XY
from flood.surface.roads import Roads
from flood.surface.terrain import Grid

_SURROUNDINGS = 1000.0  # m around the ground
_SIGN_SPACING = 40.0  # m
_NEAR = 60.0  # m: a spot further from a street is not said to be near it


class Sign(NamedTuple):
    """A spot on a street where its name can be written."""

    xy: XY
    angle: float  # degrees anticlockwise from east, and never upside down


class StreetPlan:
    """`streets` has the lines of each name, longest street first. `kerbs` outlines all of `lines`."""

    def __init__(self, roads: Roads, ground: Grid) -> None:
        shown = shapely.dwithin(shapely.box(*ground.bounds), roads.lines, _SURROUNDINGS)
        self.lines = roads.lines[shown]
        self.kerbs = shapely.union_all(shapely.buffer(self.lines, STREET_WIDTH / 2, quad_segs=2))
        named = shown & (roads.names != "")
        self._names, self._tree = roads.names[named], shapely.STRtree(roads.lines[named])
        pieces = defaultdict(list)
        for name, line in zip(self._names, self._tree.geometries, strict=True):
            pieces[name].append(line)
        streets = {name: shapely.line_merge(shapely.multilinestrings(each)) for name, each in pieces.items()}
        self.streets = dict(sorted(streets.items(), key=lambda street: -street[1].length))

    def street_near(self, xy: XY) -> str | None:
        found = self._tree.query_nearest(shapely.Point(xy), max_distance=_NEAR, all_matches=False)
        return str(self._names[found[0]]) if len(found) else None


def signs_along(street: Any) -> list[Sign]:
    signs = []
    for line in shapely.get_parts(street):
        shares = np.linspace(0, 1, 2 * math.ceil(line.length / _SIGN_SPACING) + 1)
        points = shapely.get_coordinates(shapely.line_interpolate_point(line, shares, normalized=True))
        for (x, y), (east, north) in zip(points[1::2], points[2::2] - points[:-1:2], strict=True):
            angle = math.degrees(math.atan2(north, east))
            signs.append(Sign((x, y), (angle + 90) % 180 - 90))
    return signs
