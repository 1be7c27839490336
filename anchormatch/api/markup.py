"""HTML for notebooks. Every text is escaped here, so users' text stays text."""

from collections.abc import Iterable, Sequence
from html import escape

ROWS_SHOWN = 100
_CHARACTERS_SHOWN = 300


def _text(value: object) -> str:
    text = "" if value is None else str(value)
    return escape(text if len(text) <= _CHARACTERS_SHOWN else f"{text[:_CHARACTERS_SHOWN]}…")


def paragraph(text: str) -> str:
    return f"<p>{_text(text)}</p>"


def grid(title: str, headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """A table of the first rows, or nothing if there are none."""
    if not rows:
        return ""

    def row(tag: str, cells: Iterable[object]) -> str:
        return "".join(f'<{tag} style="text-align: left">{_text(cell)}</{tag}>' for cell in cells)

    caption = f"<caption>{_text(title)}</caption>" if title else ""
    body = "".join(f"<tr>{row('td', cells)}</tr>" for cells in rows[:ROWS_SHOWN])
    more = paragraph(f"and {len(rows) - ROWS_SHOWN:,} more") if len(rows) > ROWS_SHOWN else ""
    return f"<table>{caption}<thead><tr>{row('th', headings)}</tr></thead><tbody>{body}</tbody></table>{more}"


def block(*parts: str) -> str:
    """The classes keep a notebook from reading `$a$` in a column's name as mathematics."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
