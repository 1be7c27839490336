"""anchormatch undo"""

from argparse import ArgumentParser, Namespace

from anchormatch.commands.history import changes_grid
from anchormatch.session import Session
from anchormatch.terminal import console, print_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", type=int, metavar="ID", help="as `anchormatch history` lists them")
    parser.add_argument("--batch", type=int, help="everything that one call stored")


async def run(args: Namespace, session: Session) -> None:
    reply = await session.call("undo", ids=args.ids, batch=args.batch)
    if args.json:
        print_json(reply)
    elif reply["count"]:
        console.print(changes_grid(reply["undone"]))
        console.print(f"Undid {reply['count']:,}. `anchormatch undo --batch {reply['batch']}` reverses this.")
    else:
        console.print("These were undone already.")
