"""anchormatch match"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from client.session import Session
from client.terminal import console, grid, plain, print_json


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a CSV, Excel, Parquet or GIS file")
    parser.add_argument("--standard", default="swmm", help="a standard's name or file (default: swmm)")


async def run(args: Namespace, session: Session) -> None:
    pages = await session.pages("suggest_matches", standard=args.standard, path=args.file)
    columns = [column for page in pages for column in page["columns"]]
    if args.json:
        print_json(pages[0] | {"columns": columns, "next_offset": None})
        return
    console.print(plain(args.file.name, "bold"))
    rows = [(c["column"], c["decision"], c["candidates"][0]["attribute"]) for c in columns]
    console.print(grid(["Column", "Decision", "Attribute"], rows))
