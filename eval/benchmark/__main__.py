"""Times anchormatch beside a bare sentence-transformers script, Magneto and COMA."""

import json
import os
import platform
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from eval.benchmark import new_standard, rows, store_rows
from eval.benchmark.processes import Failed
from eval.benchmark.rows import Line
from eval.benchmark.stage import Stage, say

ROWS: dict[str, Callable[[Stage, int], Iterator[Line]]] = {
    "warm": rows.warm,
    "magneto": rows.magneto,
    "coma": rows.coma,
    "first-answer": rows.first_answer,
    "tool-list": rows.tool_list,
    "bulk": rows.bulk,
    "energy": rows.energy,
    "memory": rows.memory,
    "large": rows.large,
    "command": rows.command,
    "one-more": store_rows.one_more,
    "restart": store_rows.restart,
    "questions": store_rows.questions,
    "new-standard": new_standard.first_call,
}


def _amount(value: float, unit: str) -> str:
    if unit == "s":
        return f"{1000 * value:.0f} ms" if value < 1 else f"{value:.2f} s"
    return f"{value:.0f} MB" if unit == "MB" else f"{value:.2f} {unit}"


def markdown(lines: Sequence[Line]) -> str:
    table = ["| Work | Against | Ours | Theirs | Ratio | Target | Met |", "|---|---|--:|--:|--:|--:|---|"]
    for line in lines:
        cells = [
            line.work,
            line.against,
            _amount(line.ours, line.unit),
            _amount(line.theirs, line.unit),
            f"{line.ratio:.2f} {'of theirs' if line.at_most else 'times as fast'}",
            "" if line.target is None else f"{'at most' if line.at_most else 'at least'} {line.target:g}",
            {True: "yes", False: "no", None: ""}[line.met],
        ]
        table.append(f"| {' | '.join(cells)} |")
    return "\n".join(table)


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m eval.benchmark", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--rounds", type=int, default=3, help="quick rows run a multiple of it (default: 3)")
    parser.add_argument("--json", action="store_true", help="print JSON in place of a table")
    args = parser.parse_args(argv)
    if not set(args.rows) <= set(ROWS) or not 1 <= args.rounds <= 10:
        parser.error(f"the rows are {', '.join(ROWS)}, and --rounds is from 1 to 10")

    busy = psutil.cpu_percent(0.5)
    lines: list[Line] = []
    failed = False
    with TemporaryDirectory() as scratch:
        stage = Stage(Path(scratch))
        for name in dict.fromkeys(args.rows or ROWS):
            start = perf_counter()
            try:
                lines += ROWS[name](stage, args.rounds)
                say(f"{name}: done in {perf_counter() - start:.0f} s")
            except Failed as error:
                failed = True
                say(f"{name} failed. {error}")
    machine = (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}; {busy:.0f}% busy before the run"
    )
    if args.json:
        results = [line._asdict() | {"ratio": line.ratio, "met": line.met} for line in lines]
        print(json.dumps({"machine": machine, "rows": results}, indent=1))
    else:
        print(f"{markdown(lines)}\n\n{machine}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
