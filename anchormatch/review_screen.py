"""One review question on screen, and the search among the attributes."""

from asyncio import Queue
from collections.abc import Sequence

from prompt_toolkit.keys import Keys
from rapidfuzz import fuzz, utils
from rich.console import Group
from rich.live import Live
from rich.panel import Panel
from rich.text import Text

from anchormatch.keyboard import ENTER, STOP
from anchormatch.match_display import notes
from anchormatch.session import Json
from anchormatch.terminal import grid, plain
from server.reply import in_hundredths

RESULTS_SHOWN = 8
HEAD_START = 15  # of 100 points


def _hints(*pairs: tuple[str, str]) -> Text:
    return Text("  ").join(Text.assemble((key, "bold cyan"), f" {action}") for key, action in pairs)


def question_panel(question: Json, remaining: int) -> Group:
    rows = [
        [
            plain(number, "bold cyan"),
            f"{candidate['entity']}.{candidate['attribute']}",
            in_hundredths(candidate["confidence"]),
            plain(candidate["evidence"] or f"nearest anchor: {candidate['anchor']}", "dim"),
        ]
        for number, candidate in enumerate(question["candidates"], 1)
    ]
    body = Group(
        plain(question["column"], "bold"),
        plain(" | ".join(question["samples"]) or "(no values)", "magenta"),
        "",
        grid(["", "Attribute", "Conf.", "Evidence"], rows, right=["Conf."]),
        *(plain(note, "italic") for note in notes(question)),
    )
    hints = _hints(
        (f"1-{len(rows)}", "choose"),
        ("n", "none"),
        ("/", "search"),
        ("s", "skip"),
        ("u", "undo"),
        ("q", "quit"),
    )
    return Group(
        Panel(body, title=plain(f"{question['table']}, {remaining} left"), title_align="left"), hints
    )


def _found(query: str, attributes: Sequence[Json], entity: str) -> list[Json]:
    """Names and labels count most, then descriptions. The table's own entity has a head start."""
    words = utils.default_process(query)

    def rank(attribute: Json) -> float:
        names = (
            attribute["name"],
            f"{attribute['entity']}.{attribute['name']}",
            *attribute["labels"].values(),
        )
        score = max(fuzz.WRatio(words, utils.default_process(name)) for name in names)
        described = 80 * (words in utils.default_process(attribute["description"]))
        return -max(score, described) - (HEAD_START if attribute["entity"] == entity else 0)

    return sorted(attributes, key=rank)[:RESULTS_SHOWN]


def _search_panel(column: str, query: str, found: Sequence[Json], cursor: int) -> Group:
    lines = []
    for place, attribute in enumerate(found):
        name = f"{'>' if place == cursor else ' '} {attribute['entity']}.{attribute['name']}"
        line = plain(name, "bold" if place == cursor else "").append(
            plain(f"  {attribute['description']}", "dim")
        )
        line.no_wrap, line.overflow = True, "ellipsis"
        lines.append(line)
    panel = Panel(Group(plain(f"/{query}_", "cyan"), *lines), title=plain(column), title_align="left")
    return Group(panel, _hints(("Up/Down", "move"), ("Enter", "choose"), ("Esc", "back")))


async def search(question: Json, attributes: Sequence[Json], keys: Queue[str], screen: Live) -> Json | None:
    """The attribute that the user picks, if any."""
    query, cursor = "", 0
    while True:
        found = _found(query, attributes, question["candidates"][0]["entity"])
        cursor %= len(found)
        screen.update(_search_panel(question["column"], query, found, cursor), refresh=True)
        key = await keys.get()
        if key in ENTER:
            return found[cursor]
        if key in STOP:
            keys.put_nowait(key)
        if key in (Keys.Escape, *STOP):
            return None
        if key in (Keys.Up, Keys.Down):
            cursor += 1 if key == Keys.Down else -1
        elif key == Keys.Backspace:
            query, cursor = query[:-1], 0
        elif len(key) == 1:
            query, cursor = query + key, 0
