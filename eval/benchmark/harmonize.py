"""Harmonizing and validating a large CSV file, against a polars script that does the same, and a mere copy.

    python -m eval.benchmark.harmonize --rows 1000000 10000000
    python -m eval.benchmark.harmonize --columns 5000 --files 1000

Each run is a fresh process. Libraries and the standard are loaded before its clock starts, and no model is.
`--columns` and `--files` time a wide table and a folder of small ones instead: see harmonize_shapes.py.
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

import numpy as np
import polars as pl

from eval.benchmark.harmonize_shapes import Cost, print_shapes
from harmonize.request import Request
from harmonize.run import harmonize
from retrieval.answer import Answer
from retrieval.standards.model import Standard
from retrieval.table import Table
from retrieval.workspace.workspace import Workspace
from tabular.limits import MAX_COLUMNS, MAX_FILES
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
CONSTRAINTS: dict[str, dict[str, object]] = {
    "Name": {"required": True, "unique": True, "pattern": r"^P\d+$"},
    "FromNode": {"required": True, "max_length": 12},
    "ToNode": {"required": True, "max_length": 12},
    "Diameter": {"required": True, "exclusive_minimum": 0},
}
_SHAPES = {"CIRC": "CIRCULAR", "Round": "CIRCULAR", "원형": "CIRCULAR", "BOX": "RECT_CLOSED"}
_ROUGHNESS = {"PVC": 0.01, "Concrete": 0.013, "흄관": 0.013, "CMP": 0.024}
_INCH, _FOOT = 0.0254, 0.3048
_CHUNK = 250_000
BARE_ROWS = 2_000_000  # polars alone holds the whole table in memory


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


def _cost(work: Callable[[], int | None]) -> Cost:
    start, cpu_start = time.perf_counter(), time.process_time()
    valid_rows = work()
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    if sys.platform != "linux":
        return Cost(seconds, cpu_seconds, float("nan"), valid_rows)
    # getrusage would count the parent's peak too.
    kilobytes = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return Cost(seconds, cpu_seconds, int(kilobytes) / 1024, valid_rows)


def copy(path: Path) -> Cost:
    return _cost(lambda: pl.read_csv(path, infer_schema=False).write_csv(path.with_name("out.csv")))


def script(path: Path) -> Cost:
    """What a person who knows this table's units, codes and sentinels would write."""

    def metres(column: str, factor: float) -> pl.Expr:
        return (pl.col(column).cast(pl.Float64, strict=False) * factor).round(9).alias(MAPPING[column])

    def work() -> int:
        name, nodes = pl.col("Name"), pl.col("FromNode", "ToNode")
        frame = pl.read_csv(path, infer_schema=False).select(
            *(pl.col(column).str.strip_chars().alias(MAPPING[column]) for column in list(MAPPING)[:3]),
            pl.col("SHAPE").replace_strict(_SHAPES, default=None).alias("Shape"),
            pl.col("SHAPE").alias("Shape_original"),
            pl.when(~pl.col("DIAM").is_in(["0", "-99"])).then(metres("DIAM", _INCH)),
            pl.col("MATERIAL").replace_strict(_ROUGHNESS, default=None).alias("Roughness"),
            pl.col("MATERIAL").alias("Roughness_original"),
            *(metres(column, _FOOT) for column in ("LENGTH", "UP_INV", "DN_INV")),
            *OTHERS,
        )
        is_valid = pl.all_horizontal(
            name.is_first_distinct(),
            name.str.contains(r"^P\d+$"),
            nodes.str.len_chars() <= 12,
            pl.col("Diameter") > 0,
        )
        frame.write_csv(path.with_name("out.csv"))
        return int(frame.select(is_valid.sum()).item())

    return _cost(work)


def _constrained(swmm: Standard) -> Standard:
    conduit = swmm.entity("Conduit").model_dump()
    conduit["attributes"] = [each | CONSTRAINTS.get(each["name"], {}) for each in conduit["attributes"]]
    return Standard.model_validate({"name": "swmm", "entities": [conduit]})


def harmonized(path: Path) -> Cost:
    def no_matcher(standard: str, table: Table) -> Answer:
        raise AssertionError("the mapping names every column")

    workspace = Workspace(Roots([path.parent]), path.parent / "home")
    standard = _constrained(workspace.standard("swmm"))
    request = Request(path.name, "swmm", "out.csv", mapping=MAPPING | dict.fromkeys(OTHERS), overwrite=True)
    return _cost(lambda: harmonize(request, workspace.roots, lambda name: standard, no_matcher).valid_rows)


def _in_new_process(task: Callable[[Path], Cost], path: Path) -> Cost:
    path.with_name("out.csv").unlink(missing_ok=True)
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(task, path).result()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[])
    parser.add_argument("--columns", type=int, nargs="+", default=[], help="of a wide table")
    parser.add_argument("--files", type=int, nargs="+", default=[], help="of a folder to merge")
    parser.add_argument(
        "--repeats", type=int, default=3, help="medians are taken over so many runs, in turns"
    )
    args = parser.parse_args()
    if not (args.rows or args.columns or args.files):
        args.rows, args.columns, args.files = [1_000_000], [MAX_COLUMNS], [MAX_FILES]
    print_shapes(args.columns, args.files, args.repeats)
    for rows in args.rows:
        tasks = [harmonized, script, copy] if rows <= BARE_ROWS else [harmonized]
        with TemporaryDirectory() as folder:
            path = Path(folder, "pipes.csv")
            write_table(path, rows)
            print(
                f"{rows:,} rows of {len(MAPPING) + len(OTHERS)} columns, {path.stat().st_size / 1e6:,.0f} MB"
            )
            runs = [[_in_new_process(task, path) for task in tasks] for _ in range(args.repeats)]
        if len({cost.valid_rows for cost in runs[0]} - {None}) > 1:
            sys.exit("The script and harmonize count different numbers of valid rows.")
        ours = None
        for task, turns in zip(tasks, zip(*runs, strict=True), strict=True):
            seconds, cpu, megabytes = map(median, zip(*(cost[:3] for cost in turns), strict=True))
            ratios = f"   ours is {ours[0] / seconds:.2f} times, {ours[1] / cpu:.2f} in CPU" if ours else ""
            print(f"  {task.__name__:10} {seconds:6.2f} s {cpu:6.2f} s CPU {megabytes:6.0f} MB{ratios}")
            ours = ours or (seconds, cpu)


if __name__ == "__main__":
    main()
