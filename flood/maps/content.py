"""What the page's script draws and says, as JSON.

Positions are whole decimetres right of and below the view's top left corner. A shape is a list of lines,
and a line is its first point and then the steps to each next one: `[x, y, dx, dy, ...]`.
"""

import base64
import zlib
from typing import Any

import numpy as np
import shapely

from flood.maps.facts import described
from flood.maps.marks import MOST_LABELLED, WORST_LABELLED, Mark, alert_of, marks_of
from flood.maps.scene import Bounds, Flooding, Scene, label_of, lines_of, position_of
from flood.maps.street_plan import signs_along
from flood.maps.style import (
    CONTOUR,
    FAR,
    HATCH_LABEL,
    LABEL_COSTS,
    NOTABLE_DEPTH,
    OUTLINES,
    STREET_WIDTH,
    STROKES,
    SYMBOLS,
    UNKNOWN_LABEL,
)
from flood.network.elements import XY, Node, Pipe
from flood.network.layers import Place
from flood.report import CAVEAT
from flood.surface.coverage import left_out_pipes
from flood.surface.depths import CLASSES, grades_of
from flood.surface.terrain import Grid
from tabular.withheld import restored

Json = dict[str, Any]
Shape = list[list[int]]

_PER_METRE = 10
# A cell of a depth grid is one of these, or else its depth in centimetres above _WET.
_NOT_MODELLED, _DRY, _WET = range(3)


def content_of(scene: Scene, floodings: list[Flooding], view: Bounds) -> Json:
    return _Content(scene, view).of(floodings)


class _Content:
    def __init__(self, scene: Scene, view: Bounds) -> None:
        self._scene, self._view = scene, view
        self._things: list[Json] = []  # all that can be picked or searched for
        self._numbers: dict[Node | Pipe | tuple[str, Place], int] = {}

    def of(self, floodings: list[Flooding]) -> Json:
        scene, (west, south, east, north) = self._scene, self._view
        ground, (contours, interval) = scene.ground, scene.contours
        self._add_network()
        self._add_surroundings()
        return {
            "perMetre": _PER_METRE,
            "size": [east - west, north - south],
            "north": round(scene.north, 1),
            "caveat": CAVEAT,
            "notes": [scene.assumed, *restored(scene.network.warnings)],
            "style": _style(interval),
            "grid": {
                "left": ground.west - west,
                "top": north - ground.north,
                "cell": ground.cell,
                "columns": ground.values.shape[1],
                "rows": ground.values.shape[0],
            },
            "modelled": self._shape(scene.modelled_ground),
            "districts": [self._at(each.point_on_surface().coords[0]) for each in scene.districts],
            "contours": self._shape(contours),
            "kerbs": self._shape([scene.plan.kerbs]),
            "repairs": [
                {
                    "thing": self._number_of(part),
                    "kind": repair.kind.replace("_", " "),
                    "detail": repair.detail,
                }
                for repair, part in scene.network.repairs
            ],
            "storms": [self._storm(flooding) for flooding in floodings],
            "things": self._things,
        }

    def _add(self, layer: str, name: str, kind: str, shape: Shape, **more: Any) -> int:
        self._things.append({"layer": layer, "name": name, "kind": kind, "shape": shape, **more})
        return len(self._things) - 1

    def _add_network(self) -> None:
        network = self._scene.network
        parts: list[tuple[str, Node | Pipe]] = [("manhole", node) for node in network.nodes]
        parts += [("pipe", pipe) for pipe in network.pipes]
        parts += [("left_out", pipe) for pipe in left_out_pipes(network)]
        for layer, part in parts:
            kind, fact = described(part, is_modelled=layer != "left_out")
            self._numbers[part] = self._add(layer, part.name, kind, self._shape_of(part), fact=fact)

    def _add_surroundings(self) -> None:
        scene = self._scene
        for name, street in scene.plan.streets.items():
            signs = [[*self._at(sign.xy), round(-sign.angle)] for sign in signs_along(street)]
            self._add("road", name, "Street", self._shape([street]), label=label_of(name), signs=signs)
        for layer, outlines in (("building", scene.buildings), ("parcel", scene.parcels)):
            for name, shape in outlines:
                self._add(layer, name, STROKES[layer].label, self._shape([shape]))

    def _number_of(self, part: Node | Pipe) -> int:
        """What is in no layer was left out, and is still listed and found."""
        if part not in self._numbers:
            kind, fact = described(part, is_modelled=False)
            self._numbers[part] = self._add("", part.name, kind, self._shape_of(part), fact=fact)
        return self._numbers[part]

    def _storm(self, flooding: Flooding) -> Json:
        scenario, modelled = flooding.scenario, self._scene.modelled
        marks = marks_of(self._scene, flooding)._asdict()
        water = [[p.outline for p in flooding.patches if p.grade == grade] for grade in range(len(CLASSES))]
        has_dead_ends = flooding.without_dead_ends is not flooding.depths
        return {
            "label": flooding.run.storm.label,
            "figures": f"{scenario.headline()}.",
            "alert": alert_of(self._scene, flooding),
            "run": f"{scenario.duration} min of rain; continuity error {scenario.continuity_error:.2f}%.",
            "water": [self._shape(outlines) for outlines in water],
            "deadEndWater": self._shape(flooding.dead_end_water()),
            "depths": _packed(flooding.depths, modelled),
            "withoutDeadEnds": _packed(flooding.without_dead_ends, modelled) if has_dead_ends else None,
            "marks": {group: [self._mark(group, mark) for mark in marks[group]] for group in marks},
        }

    def _mark(self, group: str, mark: Mark) -> Json:
        if isinstance(mark.subject, Node | Pipe):
            thing = self._numbers[mark.subject]
        elif (thing := self._numbers.get((group, mark.subject), -1)) < 0:
            kind = {"shelters": "Shelter", "starts": "Starting point", "cctv": "CCTV"}.get(group, "")
            thing = self._add(group, mark.subject.name, kind, [self._at(mark.xy)])
            self._numbers[group, mark.subject] = thing
        words = {"label": mark.label, "fact": mark.fact, "stroke": mark.stroke}
        route = {"route": self._shape([mark.route])} if mark.route else {}
        return {"thing": thing, "symbol": mark.symbol, "radius": round(mark.radius, 1), **words, **route}

    def _shape_of(self, part: Node | Pipe) -> Shape:
        if isinstance(part, Pipe) and part.line is not None:
            return [self._line(shapely.get_coordinates(part.line))]
        return [self._at(xy)] if (xy := position_of(part)) else []

    def _at(self, xy: XY) -> list[int]:
        west, _, _, north = self._view
        return [round((xy[0] - west) * _PER_METRE), round((north - xy[1]) * _PER_METRE)]

    def _shape(self, shapes: Any) -> Shape:
        return [self._line(xy) for xy in lines_of(shapes)]

    def _line(self, xy: Any) -> list[int]:
        west, _, _, north = self._view
        points = ((xy - (west, north)) * (_PER_METRE, -_PER_METRE)).round().astype(int)
        points[1:] = np.diff(points, axis=0)
        return list(points.ravel().tolist())


def _style(contour_interval: float) -> Json:
    contour = CONTOUR._replace(label=f"{CONTOUR.label}, every {contour_interval:g} m")
    return {
        "classes": [each._asdict() for each in CLASSES],
        "strokes": {name: stroke._asdict() for name, stroke in ({"contour": contour} | STROKES).items()},
        "symbols": {
            name: symbol._asdict() | {"labelColour": symbol.label_colour} for name, symbol in SYMBOLS.items()
        },
        "streetWidth": STREET_WIDTH,
        "notableDepth": NOTABLE_DEPTH,
        "labelCosts": LABEL_COSTS,
        "hatchLabel": HATCH_LABEL,
        "unknownLabel": UNKNOWN_LABEL,
        "far": FAR,
        "outlines": OUTLINES,
        "mostLabelled": MOST_LABELLED,
        "worstLabelled": WORST_LABELLED,
    }


def _packed(depths: Grid, modelled: Grid) -> str:
    """Each cell in two bytes, deflated. A depth is never rounded up into a class that is not its colour."""
    limits = np.array([round(100 * each.least) - 1 for each in CLASSES[1:]] + [np.iinfo("uint16").max - _WET])
    centimetres = np.minimum((100 * depths.values).round(), limits[grades_of(depths)])
    cells = np.select([depths.values > 0, modelled.values], [_WET + centimetres, _DRY], _NOT_MODELLED)
    return base64.b64encode(zlib.compress(cells.astype("<u2").tobytes())).decode()
