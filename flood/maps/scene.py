"""What the maps show: the things that stay put, and the flooding of each storm."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import shapely
from contourpy import contour_generator

from flood.model.runs import Run
from flood.network.elements import XY, Network, Node, Pipe
from flood.network.layers import Place
from flood.report import Scenario
from flood.surface.depths import Patch
from flood.surface.routes import Streets, Walk
from flood.surface.terrain import Grid

# One palette for the picture and the page. Shelters, CCTV and starts are coloured as in the flood paper.
COLOURS = {
    "paper": "#f4f3ee",
    "ink": "#1f2933",
    "contour": "#dcd8ca",
    "road": "#ffffff",
    "kerb": "#d5d3ca",
    "pipe": "#64809a",
    "repair": "#9c4dcc",
    "overflow": "#7a0f2b",
    "outfall": "#0e7490",
    "shelter": "#16924a",
    "closed": "#6b7280",
    "cctv": "#1d63d8",
    "start": "#ff8a00",
    "route": "#0b6b3a",
}
_LABEL_LENGTH = 28


class Flooding(NamedTuple):
    run: Run
    scenario: Scenario
    patches: list[Patch]
    walks: list[Walk]
    closed_shelters: list[Place]


@dataclass
class Scene:
    title: str
    network: Network
    ground: Grid
    roads: Any  # an array of lines
    shelters: list[Place]
    cctv: list[Place]
    starts: list[Place]
    assumed: str  # the assumptions, in words
    streets: Streets | None
    safe_depth: float

    @cached_property
    def repaired(self) -> dict[Node | Pipe, tuple[XY, list[str]]]:
        """Where each repaired or estimated thing is, and what was done to it."""
        notes = defaultdict(list)
        for repair, part in self.network.repairs:
            notes[part].append(f"{repair.kind.replace('_', ' ')}: {repair.detail}")
        return {part: (xy, texts) for part, texts in notes.items() if (xy := position_of(part))}

    def view(self, floodings: list[Flooding]) -> tuple[float, float, float, float]:
        """The same frame for every storm: the network, the water, the routes and the places nearby."""
        shapes = [pipe.line for pipe in self.network.pipes]
        for flooding in floodings:
            shapes += [patch.outline for patch in flooding.patches] + [walk.line for walk in flooding.walks]
        near = shapely.box(*shapely.total_bounds(shapes)).buffer(300)
        places = shapely.points(
            np.reshape([p.xy for p in (*self.shelters, *self.cctv, *self.starts)], (-1, 2))
        )
        west, south, east, north = shapely.total_bounds([*shapes, *places[shapely.contains(near, places)]])
        margin = 20 + 0.04 * max(east - west, north - south)
        return west - margin, south - margin, east + margin, north + margin

    @cached_property
    def contours(self) -> tuple[list[Any], float]:
        """Lines of equal ground level, and the metres between them."""
        ground = self.ground
        low, high = np.nanpercentile(ground.values, [1, 99])
        interval = round_number(max((high - low) / 10, 0.5))
        rows, columns = ground.values.shape
        xs = ground.west + (np.arange(columns) + 0.5) * ground.cell
        ys = ground.north - (np.arange(rows) + 0.5) * ground.cell
        generator = contour_generator(xs, ys, ground.values)
        levels = np.arange(np.ceil(low / interval) * interval, high, interval)
        lines = [shapely.LineString(line) for z in levels for line in generator.lines(z) if len(line) > 12]
        return list(shapely.simplify(lines, ground.cell / 6)), interval


def position_of(part: Node | Pipe) -> XY | None:
    if isinstance(part, Node):
        return part.xy
    return None if part.line is None else part.line.interpolate(0.5, normalized=True).coords[0]


def round_number(limit: float) -> float:
    """The largest of 1, 2 and 5 times a power of ten that is within `limit`."""
    power = 10.0 ** np.floor(np.log10(limit))
    return float(max(step * power for step in (1, 2, 5) if step * power <= limit))


def label_of(name: str, length: int = _LABEL_LENGTH) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in name)
    return text if len(text) <= length else f"{text[: length - 1]}…"
