"""anchormatch standards"""

from argparse import ArgumentParser, Namespace
from itertools import groupby

from anchormatch.session import Json, Session
from anchormatch.terminal import console, grid, plain, print_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("standard", nargs="?", help="a standard's name or file, to list its entities")
    parser.add_argument("entity", nargs="?", help="one of its entities, to list its attributes")
    parser.add_argument("--search", metavar="WORDS", help="find attributes by their words or their meaning")
    parser.add_argument("--attribute", metavar="NAME", help="show one attribute with all its allowed values")


def _attribute_row(item: Json, with_entity: bool) -> list[object]:
    name = plain(f"{item['entity']}.{item['name']}" if with_entity else item["name"], "bold")
    if item["required"]:
        name.append(" required", "yellow")
    description = plain(item["description"])
    if item["values"]:
        left_out = item["size"] - len(item["values"])
        values = ", ".join(item["values"]) + (f" and {left_out:,} more" if left_out else "")
        description.append("\n" if item["description"] else "").append(plain(values, "dim"))
    return [name, item["type"], item["unit"], description]


def _draw(kind: str, items: list[Json], with_entity: bool) -> None:
    if kind == "attribute":
        rows = [_attribute_row(item, with_entity) for item in items]
        console.print(grid(["Attribute", "Type", "Unit", "Description"], rows))
    else:
        size = "Entities" if kind == "standard" else "Attributes"
        rows = [[plain(i["name"], "bold cyan"), i["size"], i["description"]] for i in items]
        console.print(grid([kind.title(), size, "Description"], rows, right=[size]))
    console.print()


async def run(args: Namespace, session: Session) -> None:
    pages = await session.pages(
        "list_standards",
        standard=args.standard,
        entity=args.entity,
        search=args.search,
        attribute=args.attribute,
    )
    items = [item for page in pages for item in page["items"]]
    if args.attribute:  # each page has the same item, with more of its values
        items = [items[0] | {"values": [value for item in items for value in item["values"]]}]
    if args.json:
        print_json({"items": items, "notes": pages[0]["notes"]})
        return
    for kind, group in groupby(items, lambda item: item["kind"]):
        _draw(kind, list(group), with_entity=bool(args.search or args.attribute))
    for note in pages[0]["notes"]:
        console.print(plain(note, "yellow"))
