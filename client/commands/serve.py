"""anchormatch serve"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from server.app import Server
from server.services import Services, default_roots


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--root",
        type=Path,
        action="append",
        metavar="DIR",
        help="a folder whose files may be read and written; repeatable (default: the working folder)",
    )


def run(args: Namespace) -> None:
    Server(Services(args.root or default_roots())).run()
