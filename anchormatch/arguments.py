"""The arguments that several commands share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from anchormatch.remote import default_author
from anchormatch.session import Json
from server.tables import Reading


def add_standard_argument(parser: ArgumentParser) -> None:
    parser.add_argument("-s", "--standard", default="swmm", help="a standard's name or file (default: swmm)")


def add_author_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--by", metavar="NAME", default=default_author(), help="who to record (default: you)")


def add_table_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help="CSV, Excel, Parquet or GIS")
    add_standard_argument(parser)
    parser.add_argument("-e", "--entity", help="the entity that the tables hold (default: found for each)")
    add_reading_arguments(parser)


def add_reading_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--sheet", help="a workbook's sheet, or a GIS file's layer")
    parser.add_argument("--encoding", help="such as cp1251, if it is guessed wrongly")
    parser.add_argument(
        "--header-rows", type=int, nargs="*", metavar="N", help="the header's rows; none for no header"
    )


def table_argument(file: Path, args: Namespace) -> tuple[Json, list[str]]:
    """A shared server cannot see the file, so it is sent the names and a few values.

    The file is then read here, and the notes on that come second.
    """
    reading = Reading(**{name: getattr(args, name) for name in Reading.model_fields})
    if not args.url:
        return {"path": file, "entity": args.entity, **dict(reading)}, []
    from tabular.roots import Roots

    file = file.expanduser().resolve()
    sample = reading.sample_of(Roots([file.parent]).readable(file))
    samples = dict(zip(sample.columns, sample.samples, strict=True))
    return {
        "columns": sample.columns,
        "samples": samples,
        "table": sample.name,
        "entity": args.entity,
        "sheet": sample.sheet or None,
    }, list(sample.notes)
