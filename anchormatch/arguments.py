"""The arguments that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from anchormatch.remote import default_author
from anchormatch.session import Json
from server.tables import Reading

if TYPE_CHECKING:
    from tabular.sample import Sample


def pair(text: str) -> tuple[str, str]:
    name, sign, value = text.rpartition("=")
    if not (name and sign):
        raise ArgumentTypeError(f"{text!r} is not of the form NAME=VALUE")
    return name, value


def described_column(text: str) -> tuple[str, str]:
    """Split at the first sign, since a description may hold more: `SEX=1=male, 2=female`."""
    column, sign, description = text.partition("=")
    if not (column and sign):
        raise ArgumentTypeError(f"{text!r} is not of the form COLUMN=TEXT")
    return column, description


def add_advice_arguments(parser: ArgumentParser) -> None:
    add = partial(parser.add_argument, action="append", default=[])
    add("--describe", type=described_column, metavar="COLUMN=TEXT", help="what a column means, in any words")
    add("--propose", type=pair, metavar="COLUMN=ATTRIBUTE", help="a guess to check; COLUMN= proposes none")


def advice_arguments(args: Namespace) -> Json:
    """`descriptions` and `proposals` for a tool."""
    proposals = {column: attribute or None for column, attribute in args.propose}
    return {"descriptions": dict(args.describe), "proposals": proposals}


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


def sample_of_file(file: Path, args: Namespace) -> "Sample":
    """The file's column names and a few values, read by the command itself."""
    from tabular.roots import Roots

    file = file.expanduser().resolve()
    return _reading(args).sample_of(Roots([file.parent]).readable(file))


def _reading(args: Namespace) -> Reading:
    return Reading(**{name: getattr(args, name) for name in Reading.model_fields})


def table_argument(file: Path, args: Namespace) -> tuple[Json, list[str]]:
    """A shared server cannot see the file, so it is sent the names and a few values.

    The file is then read here, and the notes on that come second.
    """
    if not args.url:
        return {"path": file, "entity": args.entity, **dict(_reading(args))}, []
    sample = sample_of_file(file, args)
    samples = dict(zip(sample.columns, sample.samples, strict=True))
    return {
        "columns": sample.columns,
        "samples": samples,
        "table": sample.name,
        "entity": args.entity,
        "sheet": sample.sheet or None,
    }, list(sample.notes)


def codes_by_column(pairs: list[tuple[str, str]]) -> Json:
    """The values of --code, as the tools take them."""
    codes: Json = {}
    for name, value in pairs:
        column, _, text = name.rpartition(":")
        (codes.setdefault(column, {}) if column else codes)[text] = value or None
    return codes
