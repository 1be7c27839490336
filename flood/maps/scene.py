"""What the maps show: the things that stay put, and the flooding of each storm."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import shapely
from contourpy import contour_generator
from scipy import ndimage

from flood.maps.overlays import Outline
from flood.maps.street_plan import StreetPlan
from flood.model.runs import Run
from flood.network.elements import XY, Network, Node, Pipe
from flood.network.layers import Place
from flood.report import Scenario
from flood.surface.coverage import outlines
from flood.surface.depths import Patch
from flood.surface.routes import Walk
from flood.surface.streets import Streets
from flood.surface.terrain import Grid

Bounds = tuple[float, float, float, float]  # west, south, east and north

_LABEL_LENGTH = 28
_NEARBY = 300.0  # m from the network: a place this near is in the frame


class Flooding(NamedTuple):
    run: Run
    scenario: Scenario
    depths: Grid
    without_dead_ends: Grid  # the depths if nothing overflowed behind a dead end
    patches: list[Patch]
    walks: list[Walk]
    closed_shelters: list[Place]

    def dead_end_water(self) -> list[Any]:
        """Outlines of the water that would be under half as deep without the dead ends, less slivers."""
        mostly = self.without_dead_ends.values < self.depths.values / 2
        return outlines(replace(self.depths, values=ndimage.binary_opening(mostly, np.ones((2, 2)))))

    def deepest_spot(self) -> XY:
        row, column = ndimage.maximum_position(self.depths.values)
        xs, ys = self.depths.centres()
        return float(xs[column]), float(ys[row])


@dataclass
class Scene:
    title: str
    assumed: str  # the assumptions, in words
    north: float  # degrees clockwise from the top of the map
    network: Network
    dead_ends: list[Node]
    behind: dict[Node, Node]  # the dead end of each node whose water has no other way out
    ground: Grid
    modelled: Grid  # true where dry on the map means dry
    districts: list[Any]  # the polygons that were left out, largest first
    plan: StreetPlan
    buildings: list[Outline]
    parcels: list[Outline]
    shelters: list[Place]
    cctv: list[Place]
    starts: list[Place]
    streets: Streets | None  # only where there are routes to find
    safe_depth: float

    @cached_property
    def repaired(self) -> dict[Node | Pipe, tuple[XY, list[str]]]:
        """Where each repaired or estimated thing is, and what was done to it."""
        notes = defaultdict(list)
        for repair, part in self.network.repairs:
            notes[part].append(f"{repair.kind.replace('_', ' ')}: {repair.detail}")
        return {part: (xy, texts) for part, texts in notes.items() if (xy := position_of(part))}

    def view(self, floodings: list[Flooding]) -> Bounds:
        """The same frame for every storm: the network, the water, the routes and what lies nearby."""
        shapes = [pipe.line for pipe in self.network.pipes]
        for flooding in floodings:
            shapes += [patch.outline for patch in flooding.patches] + [walk.line for walk in flooding.walks]
        core = shapely.box(*shapely.total_bounds(shapes))
        places = (shapely.Point(place.xy) for place in (*self.shelters, *self.cctv, *self.starts))
        shapes += [place for place in places if core.dwithin(place, _NEARBY)]
        shapes += [each for each in self.districts if core.dwithin(each, max(_NEARBY, core.length / 4))]
        west, south, east, north = shapely.total_bounds(shapes)
        margin = 20 + 0.04 * max(east - west, north - south)
        return west - margin, south - margin, east + margin, north + margin

    @cached_property
    def modelled_ground(self) -> list[Any]:
        """The polygons of `modelled`, without the steps of its cells."""
        return list(shapely.simplify(outlines(self.modelled), self.ground.cell))

    @cached_property
    def contours(self) -> tuple[list[Any], float]:
        """Lines of equal ground level, and the metres between them."""
        ground = self.ground
        low, high = np.nanpercentile(ground.values, [1, 99])
        interval = round_number(max((high - low) / 10, 0.5))
        generator = contour_generator(
            *ground.centres(), np.where(self.modelled.values, ground.values, np.nan)
        )
        levels = np.arange(np.ceil(low / interval) * interval, high, interval)
        lines = [shapely.LineString(line) for z in levels for line in generator.lines(z) if len(line) > 12]
        return list(shapely.simplify(lines, ground.cell / 6)), interval


def position_of(part: Node | Pipe) -> XY | None:
    if isinstance(part, Node):
        return part.xy
    return None if part.line is None else part.line.interpolate(0.5, normalized=True).coords[0]


def lines_of(shapes: Any) -> list[Any]:
    """The coordinates of each point, line and polygon's ring in `shapes`."""
    parts = shapely.get_parts(shapely.get_parts(np.array(shapes, object)))  # a collection may hold multiples
    is_polygon = shapely.get_dimensions(parts) == 2
    lines = [*parts[~is_polygon], *shapely.get_rings(shapely.orient_polygons(parts[is_polygon]))]
    return [xy for line in lines if len(xy := shapely.get_coordinates(line))]


def round_number(limit: float) -> float:
    """The largest of 1, 2 and 5 times a power of ten that is within `limit`."""
    power = 10.0 ** math.floor(math.log10(limit))
    return float(max(step * power for step in (1, 2, 5) if step * power <= limit))


def label_of(name: str, length: int = _LABEL_LENGTH) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in name)
    return text if len(text) <= length else f"{text[: length - 1]}…"
