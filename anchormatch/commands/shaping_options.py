"""The options of `anchormatch harmonize` that may hold for one file: rules, reshaping and conventions."""

import csv
import shlex
from argparse import Action, ArgumentError, ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from anchormatch.arguments import pair
from anchormatch.replies import Json
from tabular.errors import InputError

_ALL = ""  # in place of a file's name
# These are about the run and its output, so nobody takes them to be about one table.
_OF_THE_RUN = {
    "path", "output", "standard", "replay", "dry_run", "overwrite", "remember", "exact", "strict",
    "split_invalid", "apostrophes", "json", "url", "shapings",
}  # fmt: skip


class _Gather(Action):
    """Files each option in `shapings`, under the file that the last --for named."""

    def __call__(self, parser: ArgumentParser, args: Namespace, text: Any, option: str | None = None) -> None:
        args.shapings = args.shapings or {_ALL: {}}
        shaping = next(reversed(args.shapings.values()))
        match self.dest:
            case "files":
                args.before_files = args.before_files or dict(vars(args))
                args.shapings[text] = args.shapings.pop(text, {})
            case "rule":
                attribute, sign, rule = text.partition("=")
                if not sign:
                    raise ArgumentError(self, f"{text!r} is not of the form ATTRIBUTE=SQL")
                shaping.setdefault("rules", {})[attribute.strip()] = rule or None
            case "unit":
                shaping.setdefault("units", {}).update([text])
            case "unpivot":
                shaping.setdefault("unpivot", {}).setdefault("columns", []).extend(
                    next(csv.reader([text]), [])
                )
            case "names_to" | "values_to":
                shaping.setdefault("unpivot", {})[self.dest] = text
            case "join":
                shaping.setdefault("join", []).append({"path": Path(text), "on": {}})
            case "on":
                if "join" not in shaping:
                    raise ArgumentError(self, "give --join FILE before it")
                own, _, other = text.partition("=")
                shaping["join"][-1]["on"][own] = other or own
            case "where" if shaping.get("where"):
                shaping["where"] = f"({shaping['where']}) AND ({text})"
            case _:
                shaping[self.dest] = text


def add_shaping_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(shapings=None, before_files=None)
    for flag, metavar, text in [
        ("--rule", "ATTRIBUTE=SQL", "make an attribute of columns or a constant; ATTRIBUTE= takes one back"),
        ("--where", "SQL", "keep the rows in which it holds"),
        ("--unpivot", "COLUMNS", "make rows of these columns: A,B,C or FIRST..LAST"),
        ("--names-to", "NAME", "the column for their headers (default: name)"),
        ("--values-to", "NAME", "the column for their cells (default: value)"),
        ("--join", "FILE", "look columns up in this table"),
        ("--on", "COLUMN[=ITS_COLUMN]", "the key of the last --join"),
        ("--timezone", "ZONE", "of times that state none, such as Europe/Berlin"),
    ]:
        parser.add_argument(flag, action=_Gather, metavar=metavar, help=text)
    add = partial(parser.add_argument, action=_Gather)
    add("-u", "--unit", type=pair, metavar="COLUMN=UNIT", help="the unit that a column is in")
    add("--unit-system", choices=["metric", "us"], help="for columns whose unit nothing shows")
    add("--decimal", choices=[".", ","], metavar="MARK", help="the decimal mark, . or ,")
    add("--date-order", choices=["dmy", "mdy", "ymd"], help="for dates such as 01/02/2024")
    add("--latest-year", type=int, metavar="YEAR", help="the latest that a year of two digits may stand for")
    text = "in a folder: any of --rule to --latest-year that follow hold only for this file"
    add("--for", dest="files", metavar="FILE", help=text)


def shaping_arguments(args: Namespace) -> Json:
    """As the tool takes them."""
    for name, earlier in (args.before_files or {}).items():
        if name not in {*_OF_THE_RUN, "before_files"} and getattr(args, name) != earlier:
            raise InputError(
                f"--{name.replace('_', '-')} cannot hold for one file alone. Put it before the first --for "
                "to apply it to all the files, or convert that file separately."
            )
    files = dict(args.shapings or {})
    return {**files.pop(_ALL, {}), "files": files or None}


def options_for(proposed: Json) -> str:
    """A proposed rule as it would be typed in a POSIX shell."""
    return shlex.join(_words(proposed))


def _words(proposed: Json) -> Iterator[str]:
    if proposed.get("for_one_file"):
        yield from ("--for", proposed["source"])
    if unpivot := proposed["unpivot"]:
        columns = [
            '"' + name.replace('"', '""') + '"' if "," in name else name for name in unpivot["columns"]
        ]
        yield from ("--unpivot", ",".join(columns))
        yield from ("--names-to", unpivot["names_to"], "--values-to", unpivot["values_to"])
    for attribute, rule in proposed["rules"].items():
        yield from ("--rule", f"{attribute}={rule}")
