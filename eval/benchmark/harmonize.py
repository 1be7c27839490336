"""Harmonizing a large CSV file, against a bare polars read and write of the same file as text.

    python -m eval.benchmark.harmonize --rows 1000000 10000000

Each run is a fresh process. Libraries and the standard are loaded before its clock starts, and no model is.
"""

import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import polars as pl

from harmonize.request import Request
from harmonize.run import harmonize
from retrieval.answer import Answer
from retrieval.table import Table
from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots

MAPPING = {
    "PIPE_ID": "Name",
    "UP_MH": "FromNode",
    "DN_MH": "ToNode",
    "SHAPE": "Shape",
    "DIAM": "Diameter",
    "MATERIAL": "Roughness",
    "LENGTH": "Length",
    "UP_INV": "InletElevation",
    "DN_INV": "OutletElevation",
}
OTHERS = [f"FIELD_{number}" for number in range(40 - len(MAPPING))]
_CHUNK = 250_000
BARE_ROWS = 2_000_000  # the bare read holds the whole table in memory


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def write_table(path: Path, rows: int) -> None:
    """Pipes in inches and feet, so that every number is converted, with sentinels and unknown codes."""
    random = np.random.default_rng(0)
    with path.open("wb") as file:
        for start in range(0, rows, _CHUNK):
            ids = pl.int_range(start, min(rows, start + _CHUNK), eager=True).cast(pl.String)

            def pick(*texts: str, count: int = ids.len()) -> pl.Series:
                return pl.Series(texts).gather(random.integers(0, len(texts), count))

            levels = random.uniform(20, 300, ids.len()).round(2)
            columns = [
                "P" + ids,
                "MH" + ids,
                "MH1" + ids,
                pick("CIRC", "Round", "원형", "BOX"),
                pick(*["8", "12", "18", "24", "36"] * 10, "0", "-99"),
                pick("PVC", "Concrete", "흄관", "CMP", "UNK"),
                pl.Series(random.uniform(5, 400, ids.len()).round(1)),
                pl.Series(levels),
                pl.Series((levels - 0.5).round(2)),
            ]
            for number in range(len(OTHERS)):
                numbers = pl.Series(random.integers(0, 99_999, ids.len()))
                columns.append(numbers if number % 2 else pick("OPERATING", "1998-04-01", "Main Street", "N"))
            frame = pl.DataFrame(dict(zip([*MAPPING, *OTHERS], columns, strict=True)))
            frame.write_csv(file, include_header=not start)


def _cost(work: Callable[[], object]) -> Cost:
    start, cpu_start = time.perf_counter(), time.process_time()
    work()
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    if sys.platform != "linux":
        return Cost(seconds, cpu_seconds, float("nan"))
    # getrusage would count the parent's peak too.
    kilobytes = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return Cost(seconds, cpu_seconds, int(kilobytes) / 1024)


def bare(path: Path) -> Cost:
    return _cost(lambda: pl.read_csv(path, infer_schema=False).write_csv(path.with_name("out.csv")))


def harmonized(path: Path) -> Cost:
    def no_matcher(standard: str, table: Table) -> Answer:
        raise AssertionError("the mapping names every column")

    workspace = Workspace(Roots([path.parent]), path.parent / "home")
    workspace.standard("swmm")
    request = Request(path.name, "swmm", "out.csv", mapping=MAPPING | dict.fromkeys(OTHERS), overwrite=True)
    return _cost(lambda: harmonize(request, workspace.roots, workspace.standard, no_matcher))


def _in_new_process(task: Callable[[Path], Cost], path: Path) -> Cost:
    path.with_name("out.csv").unlink(missing_ok=True)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(task, path).result()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[1_000_000])
    parser.add_argument(
        "--repeats", type=int, default=3, help="medians are taken over so many runs, in turns"
    )
    args = parser.parse_args()
    for rows in args.rows:
        tasks = [harmonized, bare] if rows <= BARE_ROWS else [harmonized]
        with TemporaryDirectory() as folder:
            path = Path(folder, "pipes.csv")
            write_table(path, rows)
            print(
                f"{rows:,} rows of {len(MAPPING) + len(OTHERS)} columns, {path.stat().st_size / 1e6:,.0f} MB"
            )
            runs = [[_in_new_process(task, path) for task in tasks] for _ in range(args.repeats)]
        costs = [Cost(*map(median, zip(*turns, strict=True))) for turns in zip(*runs, strict=True)]
        for task, cost in zip(tasks, costs, strict=True):
            print("  {:10} {:6.2f} s {:6.2f} s CPU {:6.0f} MB".format(task.__name__, *cost))
        if len(costs) == 2:
            ours, theirs = costs
            print(f"  ratio      {ours[0] / theirs[0]:6.2f}   {ours[1] / theirs[1]:6.2f}")


if __name__ == "__main__":
    main()
