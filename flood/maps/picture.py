"""One storm's map as a PNG."""

import io
import math
import textwrap
import threading
import warnings
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, count
from typing import Any

import numpy as np
import shapely
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, PathPatch
from matplotlib.path import Path as Outline
from PIL import Image, ImageColor

from flood.maps.marks import MOST_LABELLED, WORST_LABELLED, Mark, alert_of, marks_of
from flood.maps.picture_labels import Labels, font, lettering
from flood.maps.scene import Bounds, Flooding, Scene, label_of, lines_of, round_number
from flood.maps.street_plan import signs_along
from flood.maps.style import (
    COLOURS,
    CONTOUR,
    FAR,
    HATCH_LABEL,
    OUTLINES,
    STROKES,
    SYMBOLS,
    UNKNOWN_LABEL,
    Stroke,
)
from flood.report import CAVEAT
from flood.surface.coverage import left_out_pipes
from flood.surface.depths import CLASSES

_DPI = 120
_POINTS = 0.7  # to a pixel of the page's, in which the style is given
_PIXELS = _POINTS * _DPI / 72  # the picture's own, likewise
_MAP_WIDTH, _LEGEND_WIDTH, _MARGIN = 9.0, 2.5, 0.2  # inches, as are the next three
_MAP_HEIGHTS = 6.6, 9.0
_TITLE_HEIGHT, _LINE_HEIGHT, _SMALL_LINE_HEIGHT = 0.58, 0.2, 0.16
_LINE_LENGTH, _SMALL_LINE_LENGTH = 160, 205  # characters
_STREETS_NAMED = 40
_HATCH: dict[str, Any] = {
    "hatch": "////",
    "facecolor": "none",
    "edgecolor": "#1f293380",
    "linewidth": 0,
    "hatch_linewidth": 0.5,
}
_drawing = threading.Lock()  # matplotlib's fonts are not safe across threads


def draw_picture(scene: Scene, flooding: Flooding, view: Bounds) -> bytes:
    with _drawing, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a script that the font lacks shows as boxes
        return _Picture(scene, flooding, view).png()


class _Picture:
    def __init__(self, scene: Scene, flooding: Flooding, view: Bounds) -> None:
        self.scene, self.flooding, self.marks = scene, flooding, marks_of(scene, flooding)
        scenario = flooding.scenario
        self.headline = textwrap.wrap(label_of(f"{scenario.headline()}.", 4 * _LINE_LENGTH), _LINE_LENGTH)
        self.alert = textwrap.wrap(
            alert_of(scene, flooding), _LINE_LENGTH * 2 // 3
        )  # names may be in wide letters
        small_print = f"{CAVEAT} {scene.assumed} Continuity error {scenario.continuity_error:.2f}%."
        self.small_print = textwrap.wrap(small_print, _SMALL_LINE_LENGTH)
        self._lay_out(view)
        # Marks shrink on a large network, so that they do not bury the water.
        self.fineness = float(np.clip(20 / np.sqrt(len(scene.network.nodes)), 0.6, 1))
        self.is_far = self.metres / _DPI * _PIXELS > FAR
        self.order = count(1)  # each thing is drawn over those before it
        self.water_keys: list[Any] = []
        self.keys: list[Any] = []

    def _lay_out(self, view: Bounds) -> None:
        west, south, east, north = view
        height = float(np.clip(_MAP_WIDTH * (north - south) / (east - west), *_MAP_HEIGHTS))
        head = _TITLE_HEIGHT + _LINE_HEIGHT * len(self.headline + self.alert)
        self.foot = _MARGIN + _SMALL_LINE_HEIGHT * len(self.small_print)
        self.size = wide, tall = _MARGIN + _MAP_WIDTH + _LEGEND_WIDTH, head + height + self.foot
        self.figure = Figure(self.size, dpi=_DPI, facecolor="white")
        self.canvas: Any = FigureCanvasAgg(self.figure)
        self.axes = self.figure.add_axes((_MARGIN / wide, self.foot / tall, _MAP_WIDTH / wide, height / tall))
        self.metres = max((east - west) / _MAP_WIDTH, (north - south) / height)  # to an inch
        across, up = np.array([-0.5, 0.5]) * self.metres * np.array([[_MAP_WIDTH], [height]])
        self.axes.set(xlim=(west + east) / 2 + across, ylim=(south + north) / 2 + up, xticks=[], yticks=[])
        self.axes.set_facecolor(COLOURS["unknown"])
        self.axes.spines[:].set_color(STROKES["road"].colour)

    def png(self) -> bytes:
        self._ground()
        under_water = OUTLINES if self.is_far else ()
        self._strokes(under_water)
        self._water()
        self._strokes([name for name in STROKES if name not in under_water])
        self._symbols()
        labels = Labels(self.axes, list(chain(*self.marks)), self.flooding.depths)
        self._scale_and_north(labels)
        self._labels(labels)
        self._margins()
        self.canvas.draw()
        return _with_palette(Image.fromarray(np.asarray(self.canvas.buffer_rgba())).convert("RGB"))

    def _fill(self, polygons: Any, **style: Any) -> None:
        if rings := [Outline(ring, closed=True) for ring in lines_of(polygons)]:
            outline = Outline.make_compound_path(*rings)
            self.axes.add_artist(PathPatch(outline, zorder=next(self.order), **{"linewidth": 0} | style))

    def _stroke(self, shapes: Any, stroke: Stroke) -> None:
        lines = lines_of(shapes)
        if not lines:
            return
        width = stroke.width * _POINTS * (1 if stroke.halo else self.fineness / (1 + self.is_far))
        dashes = (0, [length / stroke.width for length in stroke.dashes]) if stroke.dashes else "-"
        style: dict[str, Any] = {"color": stroke.colour, "linewidth": width, "linestyle": dashes}
        halo = {"color": "white", "linewidth": 2 * width}
        for each in [halo, style] if stroke.halo else [style]:
            drawn = LineCollection(
                lines, zorder=next(self.order), capstyle="round", joinstyle="round", **each
            )
            self.axes.add_collection(drawn, autolim=False)
        style["linewidth"] = stroke.width * _POINTS
        self.keys.append(Line2D([], [], label=stroke.label, dash_capstyle="round", **style))

    def _ground(self) -> None:
        scene, (contours, interval) = self.scene, self.scene.contours
        self._fill(scene.modelled_ground, facecolor=COLOURS["paper"])
        self._stroke(contours, CONTOUR._replace(label=f"{CONTOUR.label}, every {interval:g} m"))
        self._fill([scene.plan.kerbs], facecolor=COLOURS["road"])
        self._fill([each.shape for each in scene.buildings], facecolor=COLOURS["building"])

    def _water(self) -> None:
        for grade, each in enumerate(CLASSES):
            # Each class lies on the shallower ones, so that no seam shows between them.
            self._fill([p.outline for p in self.flooding.patches if p.grade >= grade], facecolor=each.colour)
            self.water_keys.append(Patch(facecolor=each.colour, label=each.label))
        if doubtful := self.flooding.dead_end_water():
            self._fill(doubtful, **_HATCH)
            self.water_keys.append(Patch(label=HATCH_LABEL, **_HATCH))
        self.water_keys.append(Patch(facecolor=COLOURS["unknown"], label=UNKNOWN_LABEL))

    def _strokes(self, names: Sequence[str]) -> None:
        scene = self.scene
        shapes = {
            "parcel": [each.shape for each in scene.parcels],
            "building": [each.shape for each in scene.buildings],
            "road": [scene.plan.kerbs],
            "left_out": [pipe.line for pipe in left_out_pipes(scene.network)],
            "pipe": [pipe.line for pipe in scene.network.pipes],
        }
        for mark in self.marks.starts:
            shapes.setdefault(mark.stroke, []).append(mark.route)
        for name in names:
            self._stroke(shapes.get(name, []), STROKES[name])

    def _radius(self, mark: Mark) -> float:
        return mark.radius * (self.fineness if SYMBOLS[mark.symbol].shrinks else 1)

    def _symbols(self) -> None:
        by_symbol = defaultdict(list)
        for mark in chain(*self.marks):
            by_symbol[mark.symbol].append(mark)
        for name, symbol in SYMBOLS.items():
            if not (marks := by_symbol[name][::-1]):  # the worst on top
                continue
            outline = Outline([*symbol.corners, symbol.corners[0]], closed=True)
            # matplotlib sizes a marker by its extent along an axis.
            size = 2 * _POINTS * np.abs(symbol.corners).max()
            x, y = np.transpose([mark.xy for mark in marks])
            areas = [(size * self._radius(mark)) ** 2 for mark in marks]
            style: dict[str, Any] = {"marker": outline, "fc": symbol.colour, "ec": symbol.edge, "lw": 0.6}
            self.axes.scatter(x, y, areas, zorder=next(self.order), **style)
            self.keys.append(
                self.axes.scatter([], [], (size * symbol.radius) ** 2, label=symbol.label, **style)
            )

    def _labels(self, labels: Labels) -> None:
        marks = self.marks._replace(overflows=self.marks.overflows[:WORST_LABELLED])
        groups = [[m for m in group if m.label and labels.shows(m.xy)][:MOST_LABELLED] for group in marks]
        for mark in chain(*groups):
            labels.keep_clear(mark.xy, self._radius(mark) * _PIXELS)
        for mark in chain(*groups):
            is_minor = mark.symbol == "cctv"
            colour = SYMBOLS[mark.symbol].label_colour
            style = lettering(7.5 if is_minor else 8.5, colour)
            labels.beside(mark.xy, self._radius(mark) * _PIXELS, mark.label, style, is_minor)
        for district in self.scene.districts[:WORST_LABELLED]:
            spot = district.point_on_surface().coords[0]
            labels.beside(spot, 0, UNKNOWN_LABEL, lettering(8.5, COLOURS["muted"]), is_minor=False)
        frame = shapely.box(*self.axes.viewLim.extents)
        streets = [(name, line) for name, line in self.scene.plan.streets.items() if frame.intersects(line)]
        for name, street in streets[: MOST_LABELLED if self.is_far else _STREETS_NAMED]:
            labels.along(signs_along(street), label_of(name), lettering(7, COLOURS["muted"]))

    def _scale_and_north(self, labels: Labels) -> None:
        inch, ink, order = self.metres, COLOURS["ink"], next(self.order)
        west, south, east, north = self.axes.viewLim.extents
        bar = round_number(1.5 * inch)
        x, y = west + 0.2 * inch, south + 0.18 * inch
        self.axes.plot([x, x + bar], [y, y], color=ink, lw=2, solid_capstyle="butt", zorder=order)
        self.axes.text(x, y + 0.07 * inch, f"{bar:,g} m", zorder=order, **lettering(8))
        for along in np.linspace(x, x + bar, 6):
            labels.keep_clear((along, y), 0.2 * _DPI)
        centre = np.array([east - 0.3 * inch, north - 0.45 * inch])
        bearing = math.radians(self.scene.north)
        up = np.array([math.sin(bearing), math.cos(bearing)]) * inch
        right = np.array([up[1], -up[0]])
        arrow = centre + np.array(
            [0.15 * up, 0.08 * right - 0.15 * up, -0.08 * up, -0.08 * right - 0.15 * up]
        )
        self._fill([shapely.Polygon(arrow)], facecolor=ink)
        x, y = centre + 0.26 * up
        self.axes.text(x, y, "N", ha="center", va="center", zorder=order, **lettering(10))
        labels.keep_clear(tuple(centre + 0.1 * up), 0.26 * _DPI)

    def _margins(self) -> None:
        wide, tall = self.size

        def write(top: float, lines: list[str], spacing: float, style: dict[str, Any]) -> None:
            for row, line in enumerate(lines):
                self.figure.text(_MARGIN / wide, (top - row * spacing) / tall, line, va="top", **style)

        storm = f"{self.flooding.run.storm.label} for {self.flooding.scenario.duration} min"
        title = "  ·  ".join(filter(None, [label_of(self.scene.title, 40), storm]))
        write(tall - 0.16, [title], 0, lettering(16))
        top = tall - _TITLE_HEIGHT + 0.07
        write(top, self.headline, _LINE_HEIGHT, lettering(10))
        top -= _LINE_HEIGHT * len(self.headline)
        write(top, self.alert, _LINE_HEIGHT, lettering(10, COLOURS["unsafe"]))
        write(self.foot - 0.1, self.small_print, _SMALL_LINE_HEIGHT, lettering(8, COLOURS["muted"]))
        self.axes.legend(
            handles=self.water_keys + self.keys[::-1],
            loc="upper left",
            bbox_to_anchor=(1.005, 1),
            borderaxespad=0,
            frameon=False,
            prop=font(8.5),
            title="Water depth",
            title_fontproperties=font(10),
            alignment="left",
            labelspacing=0.55,
            scatteryoffsets=[0.5],
        )


def _with_palette(image: Image.Image) -> bytes:
    """A palette makes the PNG a third of the size, which counts in a reply. Areas keep their colours."""
    exact = [ImageColor.getrgb(colour) for colour in [*COLOURS.values(), *(each.colour for each in CLASSES)]]
    first_exact = 256 - len(exact)
    rough = image.quantize(first_exact, Image.Quantize.FASTOCTREE)
    palette = np.zeros((256, 3), "uint8")
    found = np.reshape(rough.getpalette() or [], (-1, 3))
    palette[: len(found)] = found
    palette[first_exact:] = exact
    places = [1 << 16, 1 << 8, 1]
    pixels, indices = np.asarray(image) @ places, np.array(rough)
    for index, colour in enumerate(np.dot(exact, places), first_exact):
        indices[pixels == colour] = index
    indexed, buffer = Image.fromarray(indices), io.BytesIO()
    indexed.putpalette(palette.tobytes())
    indexed.save(buffer, "PNG")
    return buffer.getvalue()
