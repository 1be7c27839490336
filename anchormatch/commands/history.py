"""anchormatch history"""

from argparse import ArgumentParser, Namespace
from datetime import datetime

from rich.table import Table
from rich.text import Text

from anchormatch.session import Json, Session
from anchormatch.terminal import console, grid, plain, print_json

_LISTS = ("answers", "reasons", "changes")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("answer", nargs="?", type=int, help="an answer's id: why, and what has changed since")
    parser.add_argument("--answers", action="store_true", help="list past answers in place of changes")
    parser.add_argument("--standard", help="only this standard, by name or file")
    parser.add_argument("--table", help="only this table")
    parser.add_argument("--column", help="only this column")
    parser.add_argument("--limit", type=int, help="how many of the newest to list (default: 30)")


def _when(at: str) -> str:
    return f"{datetime.fromisoformat(at).astimezone():%Y-%m-%d %H:%M}"


def changes_grid(changes: list[Json]) -> Table:
    rows = [[c["id"], c["batch"], _when(c["at"]), c["by"], c["standard"], _summary(c)] for c in changes]
    return grid(["Id", "Batch", "When", "Who", "Standard", "What"], rows, right=["Id", "Batch"])


def _summary(change: Json) -> Text:
    return plain(f"{change['summary']} (undone)", "dim") if change["undone"] else plain(change["summary"])


def _outcome(answer: Json) -> str:
    if reason := answer["reason"]:
        attribute = "" if reason["decision"] == "no_match" else f" {reason['attribute']}"
        return f"{reason['decision']}{attribute}. {reason['why']}"
    return ", ".join(f"{count} {verdict}" for verdict, count in sorted(answer["decisions"].items()))


def _answers_grid(answers: list[Json]) -> Table:
    rows = [
        [a["answer_id"], _when(a["at"]), a["standard"], a["table"], a["fingerprint"][:8], _outcome(a)]
        for a in answers
    ]
    return grid(["Id", "When", "Standard", "Table", "Fingerprint", "Answer"], rows, right=["Id"])


def _reasons_grid(reasons: list[Json]) -> Table:
    rows = []
    for reason in reasons:
        why = plain(reason["why"])
        if reason["later"]:
            why += plain(f" Later: {reason['later']}.", "yellow")
        rows.append([plain(reason["column"], "bold"), reason["decision"], reason["attribute"], why])
    return grid(["Column", "Decision", "First candidate", "Why"], rows)


async def run(args: Namespace, session: Session) -> None:
    limit = args.limit if args.limit is not None else 10**9 if args.answer else 30
    found: Json = {name: [] for name in _LISTS} | {"next_offset": 0}
    while (offset := found["next_offset"]) is not None and (offset < limit or not offset):
        page = await session.call(
            "history",
            standard=args.standard,
            of="answers" if args.answers else "changes",
            table=args.table,
            column=args.column,
            answer_id=args.answer,
            limit=limit - offset,
            offset=offset,
        )
        found = page | {name: found[name] + page[name] for name in _LISTS}
    if args.json:
        print_json(found)
        return
    for name, draw in zip(_LISTS, (_answers_grid, _reasons_grid, changes_grid), strict=True):
        if args.answer and name == "changes":
            console.print("Changed since:" if found[name] else "Nothing was stored since.", style="bold")
        if found[name]:
            console.print(draw(found[name]), "")
    if not any(found[name] for name in _LISTS):
        console.print("Nothing yet.")
    if found["next_offset"]:
        console.print("There is more: raise --limit.", style="dim")
