"""All the storms on one HTML map that needs no network."""

import base64
import hashlib
import html
import io
import json
from pathlib import Path
from string import Template

from noto_cjk_sans_jp_regular import FONT_PATH

from flood.maps.content import content_of
from flood.maps.scene import Bounds, Flooding, Scene, label_of
from flood.maps.style import COLOURS

_ASSETS = Path(__file__).with_name("assets")
# They are joined into one module, in which each uses what those before it define.
_SCRIPTS = ("content", "camera", "drawing", "labels", "picking", "panel", "gestures", "main")
_FIRST_CJK = "\u1100"


def write_page(scene: Scene, floodings: list[Flooding], view: Bounds) -> str:
    """Users' text travels as JSON and is set as text. The page's policy lets nothing else run or load."""
    content = json.dumps(content_of(scene, floodings, view), ensure_ascii=False, separators=(",", ":"))
    script = "\n".join((_ASSETS / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    style = (_ASSETS / "map.css").read_text("utf-8")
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
