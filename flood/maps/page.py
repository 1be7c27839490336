"""All the storms on one HTML map that needs no network."""

import base64
import hashlib
import html
import io
import json
from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import Any

import shapely
from noto_cjk_sans_jp_regular import FONT_PATH

from flood.maps.scene import COLOURS, Flooding, Scene, label_of, position_of
from flood.network.elements import XY
from flood.network.layers import Place
from flood.report import CAVEAT
from flood.surface.depths import CLASSES
from tabular.withheld import restored

_ASSETS = Path(__file__).with_name("assets")
_FIRST_CJK = "\u1100"


def write_page(scene: Scene, floodings: list[Flooding], view: tuple[float, float, float, float]) -> str:
    """Users' text travels as JSON and is set as text. The page's policy lets nothing else run or load."""
    content = json.dumps(_Content(scene, view).of(floodings), ensure_ascii=False, separators=(",", ":"))
    script, style = ((_ASSETS / name).read_text("utf-8") for name in ("map.js", "map.css"))
    palette = "".join(f"--{name}:{colour};" for name, colour in COLOURS.items())
    return Template((_ASSETS / "map.html").read_text("utf-8")).substitute(
        title=html.escape(label_of(scene.title, 80) or "Flood map"),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        style=f"{_font_face(content + scene.title)}:root{{{palette}}}{style}",
        content=content.replace("<", "\\u003c"),
        script=script,
    )


def _font_face(text: str) -> str:
    """The Hangul, kana and Han characters that the page uses, for a machine with no font for them."""
    wanted = {ord(letter) for letter in text if _FIRST_CJK <= letter < "\u1200" or letter >= "\u2e80"}
    if not wanted:
        return ""
    from fontTools import subset, ttLib

    font, buffer = ttLib.TTFont(str(FONT_PATH), recalcTimestamp=False), io.BytesIO()
    cutter = subset.Subsetter(subset.Options(hinting=False, drop_tables=["GSUB", "GPOS", "BASE", "DSIG"]))
    cutter.populate(unicodes=wanted)
    cutter.subset(font)
    font.flavor = "woff"
    font.save(buffer)
    encoded = base64.b64encode(buffer.getvalue()).decode()
    return f"@font-face{{font-family:Labels;src:url(data:font/woff;base64,{encoded})}}"


class _Content:
    """Positions are metres from the view's top left corner, as SVG has them."""

    def __init__(self, scene: Scene, view: tuple[float, float, float, float]) -> None:
        self._scene = scene
        self._west, self._south, self._east, self._north = view

    def of(self, floodings: list[Flooding]) -> dict[str, Any]:
        scene, network = self._scene, self._scene.network
        repairs = [
            {"id": repair.id, "kind": repair.kind.replace("_", " "), "detail": repair.detail}
            | {"at": self._at(xy) if (xy := position_of(part)) else None}
            for repair, part in network.repairs
        ]
        return {
            "size": [self._east - self._west, self._north - self._south],
            "notes": [CAVEAT, scene.assumed, *restored(network.warnings)],
            "classes": [{"label": each.label, "colour": each.colour} for each in CLASSES],
            "contours": self._path(scene.contours[0]),
            "interval": scene.contours[1],
            "roads": self._path(scene.roads),
            "pipes": self._path(pipe.line for pipe in network.pipes),
            "outfalls": [self._place(Place(n.name, n.xy)) for n in network.nodes if n.outfall and n.xy],
            "deadEnds": [self._place(Place(n.name, n.xy)) for n in network.sinks() if not n.outfall and n.xy],
            "shelters": [self._place(place) for place in scene.shelters],
            "cctv": [self._place(place) for place in scene.cctv],
            "starts": [self._place(place) for place in scene.starts],
            "repairs": repairs,
            "scenarios": [self._scenario(flooding) for flooding in floodings],
        }

    def _scenario(self, flooding: Flooding) -> dict[str, Any]:
        scenario = flooding.scenario
        figures = [f"{scenario.headline()}."]
        if scenario.dead_end_volume >= 1:
            figures.append(f"{scenario.dead_end_volume:,.0f} m³ is from pipes with no outfall.")
        figures.append(f"{scenario.duration} min of rain; continuity error {scenario.continuity_error:.2f}%.")
        water = [[p.outline for p in flooding.patches if p.grade == grade] for grade in range(len(CLASSES))]
        return {
            "label": flooding.run.storm.label,
            "figures": " ".join(figures),
            "water": [self._path(shapely.get_rings(outlines)) if outlines else "" for outlines in water],
            "overflows": [
                self._place(Place(node.name, node.xy))
                | {"volume": round(volume, 1), "minutes": round(minutes)}
                for node, volume, minutes, _ in flooding.run.overflows
                if node.xy
            ],
            "closed": [self._scene.shelters.index(place) for place in flooding.closed_shelters],
            "routes": [
                {"status": route.status, "advice": route.advice, "path": self._path([line] if line else [])}
                for route, _, line in flooding.walks
            ],
        }

    def _at(self, xy: XY) -> list[float]:
        return [round(xy[0] - self._west, 1), round(self._north - xy[1], 1)]

    def _place(self, place: Place) -> dict[str, Any]:
        return {"name": place.name, "label": label_of(place.name), "at": self._at(place.xy)}

    def _path(self, lines: Iterable[Any]) -> str:
        corner, flip = (self._west, self._north), (1, -1)
        return "".join(
            "M"
            + " ".join(map(str, ((shapely.get_coordinates(line) - corner) * flip).round(1).ravel().tolist()))
            for line in lines
        )
