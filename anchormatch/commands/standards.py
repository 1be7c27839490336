"""anchormatch standards"""

from argparse import ArgumentParser, Namespace
from itertools import groupby

from anchormatch.session import Json, Session
from anchormatch.terminal import console, grid, plain, print_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("standard", nargs="?", help="a standard's name or file, to list its entities")
    parser.add_argument("entity", nargs="?", help="one of its entities, to list its attributes")


def _draw(kind: str, items: list[Json]) -> None:
    if kind == "attribute":
        rows = [[plain(i["name"], "bold"), i["type"], i["unit"], i["description"]] for i in items]
        console.print(grid(["Attribute", "Type", "Unit", "Description"], rows))
    else:
        size = "Entities" if kind == "standard" else "Attributes"
        rows = [[plain(i["name"], "bold cyan"), i["size"], i["description"]] for i in items]
        console.print(grid([kind.title(), size, "Description"], rows, right=[size]))
    console.print()


async def run(args: Namespace, session: Session) -> None:
    pages = await session.pages("list_standards", standard=args.standard, entity=args.entity)
    items = [item for page in pages for item in page["items"]]
    if args.json:
        print_json({"items": items, "notes": pages[0]["notes"]})
        return
    for kind, group in groupby(items, lambda item: item["kind"]):
        _draw(kind, list(group))
    for note in pages[0]["notes"]:
        console.print(plain(note, "yellow"))
