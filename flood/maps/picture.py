"""One storm's map as a PNG."""

import io
import textwrap
import threading
import warnings
from typing import Any

import numpy as np
import shapely
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, PathPatch
from matplotlib.path import Path as Outline
from matplotlib.patheffects import withStroke
from matplotlib.transforms import Bbox
from noto_cjk_sans_jp_regular import FONT_PATH  # the whole of Noto Sans CJK, Hangul included
from PIL import Image

from flood.maps.scene import COLOURS, Flooding, Scene, label_of, round_number
from flood.network.elements import XY
from flood.network.layers import Place
from flood.report import CAVEAT
from flood.surface.depths import CLASSES

_DPI = 120
_MAP_WIDTH, _LEGEND_WIDTH, _HEAD, _FOOT, _MARGIN = 9.0, 2.3, 0.85, 0.55, 0.2  # inches
_MAX_LABELS = 60
_LABEL_SIDES = [(9, 0, "left"), (-9, 0, "right"), (0, 13, "center"), (0, -13, "center"), (7, 10, "left")]
_drawing = threading.Lock()  # matplotlib's fonts are not safe across threads


def draw_picture(scene: Scene, flooding: Flooding, view: tuple[float, float, float, float]) -> bytes:
    with _drawing, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a script that the font lacks shows as boxes
        return _Picture(scene, flooding, view).png()


def _lettering(size: float, colour: str = COLOURS["ink"]) -> dict[str, Any]:
    return {"fontproperties": _font(size), "color": colour, "parse_math": False, "usetex": False}


def _font(size: float) -> FontProperties:
    return FontProperties(fname=str(FONT_PATH), size=size)


class _Picture:
    def __init__(self, scene: Scene, flooding: Flooding, view: tuple[float, float, float, float]) -> None:
        self.scene, self.flooding = scene, flooding
        west, south, east, north = view
        height = float(np.clip(_MAP_WIDTH * (north - south) / (east - west), 5.6, 9.0))
        self.size = wide, tall = _MARGIN + _MAP_WIDTH + _LEGEND_WIDTH, _HEAD + height + _FOOT
        self.figure = Figure(self.size, dpi=_DPI, facecolor="white")
        self.canvas: Any = FigureCanvasAgg(self.figure)
        self.axes = self.figure.add_axes((_MARGIN / wide, _FOOT / tall, _MAP_WIDTH / wide, height / tall))
        self.metres = max((east - west) / _MAP_WIDTH, (north - south) / height)  # to an inch
        across, up = np.array([-0.5, 0.5]) * self.metres * np.array([[_MAP_WIDTH], [height]])
        self.axes.set(xlim=(west + east) / 2 + across, ylim=(south + north) / 2 + up, xticks=[], yticks=[])
        self.axes.set_facecolor(COLOURS["paper"])
        self.axes.spines[:].set_color(COLOURS["kerb"])
        # Markers shrink on a large network, so that they do not bury the water.
        self.fineness = float(np.clip(20 / np.sqrt(len(scene.network.nodes)), 0.25, 1))
        self.legend: list[Any] = []

    def png(self) -> bytes:
        self._water()
        self._network()
        self._people()
        self._ground()
        self._margins()
        buffer = io.BytesIO()
        self.canvas.draw()
        # A palette makes it a third of the size, which counts in a reply.
        image = Image.fromarray(np.asarray(self.canvas.buffer_rgba())).convert("RGB")
        image.quantize(256, Image.Quantize.FASTOCTREE).save(buffer, "PNG")
        return buffer.getvalue()

    def _lines(self, shapes: Any, label: str, order: float, **style: Any) -> None:
        lines = [shapely.get_coordinates(shape) for shape in shapes]
        if lines:
            drawn = LineCollection(lines, zorder=order, capstyle="round", joinstyle="round", **style)
            self.axes.add_collection(drawn, autolim=False)
            if label:
                self.legend.append(Line2D([], [], label=label, **style))

    def _marks(self, points: list[XY], label: str, marker: str, colour: str, size: Any, order: float) -> None:
        if not points:
            return
        hollow = colour == "repair"
        face, edge = ("none", COLOURS[colour]) if hollow else (COLOURS[colour], "white")
        x, y = np.transpose(points)
        width = 0.7 * (self.fineness if hollow or colour == "overflow" else 1)
        self.axes.scatter(x, y, np.square(size), marker=marker, fc=face, ec=edge, lw=width, zorder=order)
        shown = max(float(np.median(size)), 5.5)
        self.legend.append(Line2D([], [], ls="", marker=marker, mfc=face, mec=edge, ms=shown, label=label))

    def _ground(self) -> None:
        contours, interval = self.scene.contours
        self._lines(contours, f"Ground, every {interval:g} m", 1, color=COLOURS["contour"], linewidth=0.7)
        width = float(np.clip(72 * 8 / self.metres, 0.8, 6))
        self._lines(self.scene.roads, "", 2, color=COLOURS["kerb"], linewidth=width + 1)
        self._lines(self.scene.roads, "", 2.1, color=COLOURS["road"], linewidth=width)
        self._lines(self.scene.roads, "", 3.5, color=COLOURS["road"], linewidth=width, alpha=0.3)

    def _water(self) -> None:
        for grade, each in enumerate(CLASSES):
            # Each class lies on the shallower ones, so that no seam shows between them.
            outlines = shapely.orient_polygons([p.outline for p in self.flooding.patches if p.grade >= grade])
            if len(outlines):
                rings = [
                    Outline(shapely.get_coordinates(r), closed=True) for r in shapely.get_rings(outlines)
                ]
                shape = PathPatch(Outline.make_compound_path(*rings), fc=each.colour, lw=0, zorder=3)
                self.axes.add_artist(shape)
            self.legend.append(Patch(facecolor=each.colour, label=each.label))

    def _network(self) -> None:
        network, overflows = self.scene.network, self.flooding.run.overflows
        pipes = [pipe.line for pipe in network.pipes]
        self._lines(pipes, "Sewer", 4, color=COLOURS["pipe"], linewidth=max(self.fineness, 0.4))
        largest = overflows[0].volume if overflows else 1
        sizes = [self.fineness * (3 + 5 * np.sqrt(each.volume / largest)) for each in overflows]
        self._marks(
            [o.node.xy for o in overflows if o.node.xy], "Overflowing node", "o", "overflow", sizes, 5
        )
        outfalls = [node.xy for node in network.nodes if node.outfall and node.xy]
        self._marks(outfalls, "Outfall", "v", "outfall", 9 * max(self.fineness, 0.6), 6)
        dead_ends = [node.xy for node in network.sinks() if not node.outfall and node.xy]
        self._marks(dead_ends, "Dead end", "X", "ink", 9 * max(self.fineness, 0.6), 6)
        repairs = [xy for xy, _ in self.scene.repaired.values()]
        self._marks(repairs, "Repaired or estimated", "D", "repair", 4.5 * self.fineness, 5.5)

    def _people(self) -> None:
        scene, walks, closed = self.scene, self.flooding.walks, self.flooding.closed_shelters
        for label, status, colour, dashes in (
            ("Evacuation route", "safe", "route", "-"),
            ("Route out of deep water", "starts_in_water", "route", (0, (2, 1.6))),
            ("Way out, to no shelter", "no_safe_route", "ink", (0, (0.5, 1.6))),
        ):
            lines = [walk.line for walk in walks if walk.line and walk.route.status == status]
            self._lines(lines, "", 6.9, color="white", linewidth=4.4)
            self._lines(lines, label, 7, color=COLOURS[colour], linewidth=2.2, linestyle=dashes)
        stranded = [walk.start for walk in walks if walk.route.status == "no_safe_route"]
        groups = (
            ([p for p in scene.shelters if p not in closed], "Shelter", "^", "shelter", 13),
            (closed, "Flooded shelter", "^", "closed", 13),
            ([p for p in scene.starts if p not in stranded], "Starting point", "o", "start", 10),
            (stranded, "No safe route", "P", "ink", 11),
            (scene.cctv, "CCTV", "s", "cctv", 7 if len(scene.cctv) < 100 else 4),
        )
        for places, label, marker, colour, size in groups:
            self._marks([place.xy for place in places], label, marker, colour, size, 8)
        self._labels([*scene.shelters, *scene.starts], scene.cctv)

    def _labels(self, first: list[Place], then: list[Place]) -> None:
        """Each label goes on a side where it covers no other label or marker, and if it can no route."""
        frame, to_pixels = self.axes.get_window_extent(), self.axes.transData.transform
        places = [place for place in [*first, *then] if frame.contains(*to_pixels(place.xy))]
        taken = [Bbox([spot - 7, spot + 7]) for spot in (to_pixels(place.xy) for place in places)]
        routes = shapely.segmentize([walk.line for walk in self.flooding.walks], self.metres / 20)
        route_pixels = to_pixels(shapely.get_coordinates(routes))
        halo = [withStroke(linewidth=3, foreground="white")]
        for place in places[:_MAX_LABELS]:
            lettering = _lettering(9) if place in first else _lettering(7.5, COLOURS["cctv"])
            free = []
            for x, y, side in _LABEL_SIDES:
                label = self.axes.annotate(
                    label_of(place.name), place.xy, (x, y), textcoords="offset points", ha=side, va="center",
                    zorder=9, path_effects=halo, **lettering,
                )  # fmt: skip
                box = label.get_window_extent()
                label.set_visible(False)
                if frame.containsx(box.x0) and frame.containsx(box.x1) and not box.count_overlaps(taken):
                    free.append((box.count_contains(route_pixels), box, label))
            if free:
                _, box, label = min(free, key=lambda each: each[0])
                label.set_visible(True)
                taken.append(box)

    def _margins(self) -> None:
        (wide, tall), scenario = self.size, self.flooding.scenario

        def write(y: float, text: str, lettering: dict[str, Any]) -> None:
            self.figure.text(_MARGIN / wide, y / tall, text, va="top", **lettering)

        storm = f"{self.flooding.run.storm.label} for {scenario.duration} min"
        write(
            tall - 0.16, "  ·  ".join(filter(None, [label_of(self.scene.title, 40), storm])), _lettering(16)
        )
        figures = f"{scenario.headline()}. Continuity error {scenario.continuity_error:.2f}%."
        if scenario.dead_end_volume > 0.1 * scenario.flood_volume:
            figures += (
                f" {scenario.dead_end_volume / scenario.flood_volume:.0%} is from pipes with no outfall."
            )
        write(tall - 0.52, figures, _lettering(10 if len(figures) < 150 else 9))
        write(_FOOT - 0.1, textwrap.fill(f"{CAVEAT} {self.scene.assumed}", 175), _lettering(8, "#52606d"))
        self.axes.legend(
            handles=self.legend, loc="upper left", bbox_to_anchor=(1.005, 1), frameon=False, prop=_font(9),
            title="Water depth", title_fontproperties=_font(10), alignment="left", labelspacing=0.6,
        )  # fmt: skip
        bar = round_number(1.5 * self.metres)
        x, y = self.axes.get_xlim()[0] + 0.2 * self.metres, self.axes.get_ylim()[0] + 0.18 * self.metres
        self._lines([shapely.LineString([(x, y), (x + bar, y)])], "", 10, color=COLOURS["ink"], linewidth=2)
        self.axes.text(x, y + 0.07 * self.metres, f"{bar:,g} m", zorder=10, **_lettering(8))
