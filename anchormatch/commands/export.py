"""anchormatch export"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from anchormatch.session import Session
from anchormatch.terminal import console, plain, print_json
from tabular.phrases import counted


def add_file_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, help="a .jsonl file, or .json for one standard and its taught texts"
    )
    parser.add_argument("--standard", help="only this standard (default: all)")


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)
    parser.add_argument("--overwrite", action="store_true", help="let a .json export replace a file")


async def transfer(direction: str, args: Namespace, session: Session, overwrite: bool = False) -> None:
    reply = await session.call(
        "transfer", direction=direction, path=args.file, standard=args.standard, overwrite=overwrite or None
    )
    if args.json:
        print_json(reply)
        return
    added = ", ".join(counted(count, kind) for kind, count in reply["added"].items())
    done = (
        f"Exported {added or 'nothing new'} to"
        if direction == "export"
        else f"Imported {added or 'nothing new'} from"
    )
    present = f" ({reply['present']:,} there already)" if reply["present"] else ""
    console.print(plain(f"{done} {reply['path']}{present}."), soft_wrap=True)
    for note in reply["notes"]:
        console.print(plain(note, "yellow"))
    if reply["batch"]:
        console.print(f"`anchormatch undo --batch {reply['batch']}` takes this back.", style="dim")


async def run(args: Namespace, session: Session) -> None:
    await transfer("export", args, session, args.overwrite)
