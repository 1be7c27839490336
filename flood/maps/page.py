"""All the storms on one HTML map that needs no network."""

import base64
import io
import json

from noto_cjk_sans_jp_regular import FONT_PATH

from flood.maps.content import content_of
from flood.maps.scene import Bounds, Flooding, Scene, label_of
from flood.maps.template import map_page

_FIRST_CJK = "\u1100"


def write_page(scene: Scene, floodings: list[Flooding], view: Bounds) -> str:
    content = json.dumps(content_of(scene, floodings, view), ensure_ascii=False, separators=(",", ":"))
    return map_page(label_of(scene.title, 80) or "Flood map", content, _font_face(content + scene.title))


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
