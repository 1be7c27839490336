"""anchormatch draft"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from anchormatch.session import Session
from anchormatch.terminal import console, grid, plain, print_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="like tables, such as one export from each supplier")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the .yaml file to write")
    parser.add_argument("--name", help="what to call the standard (default: as the folder)")
    parser.add_argument("--overwrite", action="store_true", help="replace the output")


async def run(args: Namespace, session: Session) -> None:
    reply = await session.call(
        "add_standard", path=args.folder, draft=args.output, name=args.name, overwrite=args.overwrite
    )
    if args.json:
        print_json(reply)
        return
    if groups := reply["groups"]:
        console.print(
            grid(
                ["Attribute", "Columns"],
                [[each["attribute"], " | ".join(each["columns"])] for each in groups],
            )
        )
    for note in reply["notes"]:
        console.print(plain(note, "yellow"), soft_wrap=True)
    done = f"Wrote {reply['name']} (attributes: {reply['attributes']:,}). Edit it, and give it as --standard."
    console.print(plain(done), soft_wrap=True)
