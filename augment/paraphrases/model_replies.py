"""Reads what language models write, which is seldom only what was asked for."""

import json
import re
from typing import Any

_SEPARATOR = re.compile(r"[,;\n，、；]")
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[-*•])\s+")
_THINKING_STARTS = re.compile(r"<think(?:ing)?>|\[THINK\]", re.IGNORECASE)
_THINKING_ENDS = re.compile(r"</think(?:ing)?>|\[/THINK\]", re.IGNORECASE)
_OBJECT_STARTS = re.compile(r'\{\s*"')


def without_thinking(content: str) -> str:
    """The answer after a reasoning model's thoughts. A chat template may have opened those already."""
    after_thoughts = _THINKING_ENDS.split(content)[-1]
    return _THINKING_STARTS.split(after_thoughts)[0].strip()


def object_in(reply: str) -> dict[str, Any] | None:
    """The first JSON object amid other text: empty if it is broken, and None if there is none."""
    start = _OBJECT_STARTS.search(reply)
    if not start:
        return None
    try:
        found: dict[str, Any] = json.JSONDecoder(strict=False).raw_decode(reply, start.start())[0]
    except (ValueError, RecursionError):
        return {}
    return found


def names_in(reply: str) -> list[str]:
    """The items of a list, without the introduction, bullets and quotes that models add."""
    lines = (line.rpartition(":")[2] for line in reply.splitlines() if not line.startswith("```"))
    items = (_BULLET.sub("", item) for line in lines for item in _SEPARATOR.split(line))
    return [name for item in items if (name := item.strip(" \t.。\"'`*[]{}“”‘’"))]
