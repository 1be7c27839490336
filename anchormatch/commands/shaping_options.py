"""The options of `anchormatch harmonize` that reshape a table, or give it rules."""

import csv
import shlex
from argparse import Action, ArgumentError, ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from anchormatch.replies import Json

_ALL = ""  # in place of a file's name


class _Gather(Action):
    """Files each option in `shapings`, under the file that the last --for named."""

    def __call__(self, parser: ArgumentParser, args: Namespace, text: Any, option: str | None = None) -> None:
        args.shapings = args.shapings or {_ALL: {}}
        shaping = next(reversed(args.shapings.values()))
        match self.dest:
            case "files":
                args.shapings[text] = args.shapings.pop(text, {})
            case "rule":
                attribute, sign, rule = text.partition("=")
                if not sign:
                    raise ArgumentError(self, f"{text!r} is not of the form ATTRIBUTE=SQL")
                shaping.setdefault("rules", {})[attribute.strip()] = rule or None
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
    parser.set_defaults(shapings=None)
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
    text = "in a folder: any of --rule to --timezone that follow hold only for this file"
    parser.add_argument("--for", dest="files", action=_Gather, metavar="FILE", help=text)


def shaping_arguments(args: Namespace) -> Json:
    """As the tool takes them."""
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
