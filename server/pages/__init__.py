"""The pages that a host shows as MCP Apps. The review page is also served to a browser."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from mcp.server.apps import APP_MIME_TYPE, Apps
from mcp.server.mcpserver.resources import FunctionResource

from tabular.html_page import inlined_page, joined

REVIEW_URI = "ui://anchormatch/review.html"
MAP_URI = "ui://anchormatch/flood-map.html"
PAGE_TOOLS = ("page_read", "page_save")
# A tool's `_meta.ui`: the page that goes with its reply, or that only pages call it.
TOOL_UI: dict[str, dict[str, Any]] = {
    "suggest_matches": {"resourceUri": REVIEW_URI},
    "simulate_flood": {"resourceUri": MAP_URI},
    **{name: {"visibility": ["app"]} for name in PAGE_TOOLS},
}

_ASSETS = Path(__file__).with_name("assets")
_REVIEW_SCRIPTS = (
    *("tools", "elements", "wording", "state", "saving", "assistant"),
    *("list", "column", "settling", "search", "rules", "bars", "writing", "keys", "main"),
)


def review_page(within: Literal["host", "web"] = "host") -> str:
    """It holds no data: it asks its host, or the server that sent it."""
    return inlined_page(
        _ASSETS / "review.html",
        [_ASSETS / f"{name}.js" for name in (within, *_REVIEW_SCRIPTS)],
        style=joined([_ASSETS / "review.css"]),
        connect="'self'" if within == "web" else "'none'",
    )


def _map_page() -> str:
    from flood.maps.template import map_page

    scripts = [_ASSETS / f"{name}.js" for name in ("host", "tools", "map_loading")]
    return map_page("Flood map", "", joined([_ASSETS / "map_in_host.css"]), scripts)


def apps() -> Apps:
    """The extension with both pages, which are put together only when a host reads them."""
    extension = Apps()
    pages: dict[str, tuple[str, Callable[[], str]]] = {
        REVIEW_URI: ("Review page", lambda: review_page("host")),
        MAP_URI: ("Flood map", _map_page),
    }
    for uri, (name, make) in pages.items():
        meta = {"ui": {"prefersBorder": True}}
        extension.add_resource(
            FunctionResource(uri=uri, name=name, mime_type=APP_MIME_TYPE, meta=meta, fn=make)
        )
    return extension
