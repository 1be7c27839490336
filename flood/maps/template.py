"""The map's page around its content. This needs none of the flood extra's packages."""

import html
import json
import re
from collections.abc import Sequence
from pathlib import Path

from flood.maps.style import COLOURS
from tabular.errors import InputError
from tabular.html_page import inlined_page, joined

_ASSETS = Path(__file__).with_name("assets")
_SCRIPTS = ("content", "camera", "drawing", "labels", "picking", "panel", "gestures", "main")
_TITLE = re.compile("<title>([^<]*)</title>")
_CONTENT = re.compile('<script id="content" type="application/json">([^<]*)</script>')


def map_page(title: str, content: str, more_style: str = "", first_scripts: Sequence[Path] = ()) -> str:
    """Users' text travels as JSON and is set as text. The page's policy lets nothing else run or load."""
    palette = "".join(f"--{name}:{colour};" for name, colour in COLOURS.items())
    return inlined_page(
        _ASSETS / "map.html",
        [*first_scripts, *(_ASSETS / f"{name}.js" for name in _SCRIPTS)],
        title=html.escape(title),
        style=f":root{{{palette}}}{joined([_ASSETS / 'map.css'])}{more_style}",
        content=content.replace("<", "\\u003c"),
    )


def drawn_by(page: Path) -> str:
    """The `title` and `content` of a page that `map_page` made, as JSON."""
    text = page.read_text("utf-8", "replace") if page.suffix == ".html" else ""
    title, content = _TITLE.search(text), _CONTENT.search(text)
    if not (title and content and 'aria-label="Flood map"' in text):
        raise InputError(f"{page.name} is no map from simulate_flood.")
    return f'{{"title":{json.dumps(html.unescape(title[1]))},"content":{content[1]}}}'
