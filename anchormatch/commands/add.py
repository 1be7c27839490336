"""anchormatch add"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from anchormatch.session import Session
from anchormatch.terminal import console, plain, print_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, help="JSON, YAML, JSON Schema, a data dictionary or a target table"
    )
    parser.add_argument("--name", help="what to call it (default: its own name, or its file's)")
    parser.add_argument("--layout", choices=["dictionary", "header"], help="how to read a table file")
    parser.add_argument("--replace", action="store_true", help="a new version, which keeps the decisions")


async def run(args: Namespace, session: Session) -> None:
    reply = await session.call(
        "add_standard", path=args.file, name=args.name, layout=args.layout, replace=args.replace
    )
    if args.json:
        print_json(reply)
        return
    state = "was there already" if reply["batch"] is None else "is added"
    size = f"entities: {reply['entities']:,}, attributes: {reply['attributes']:,}"
    console.print(plain(reply["name"], "bold cyan"), f"{state} ({size}).")
    if reply["inherited"]:
        console.print(f"Entries carried over from its use by path: {reply['inherited']:,}.")
    for note in reply["notes"]:
        console.print(plain(note, "yellow"), soft_wrap=True)
    if reply["batch"]:
        console.print(f"`anchormatch undo --batch {reply['batch']}` takes this back.", style="dim")
