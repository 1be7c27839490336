"""Harmonizing a very wide table, and a folder of many small ones, through a server."""

import csv
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import psutil

from eval.benchmark.processes import Command, Host, Json
from eval.benchmark.stage import Stage
from eval.benchmark.tables import FreshTables
from retrieval.standards.formats.builtin import builtin_standard

_WIDE_ROWS, _SMALL_ROWS = 200, 20
_PIPE_COLUMNS = {
    "PIPE_ID": "Name",
    "UP_MH": "FromNode",
    "DN_MH": "ToNode",
    "SHAPE": "Shape",
    "DIAMETER (mm)": "Diameter",
    "MATERIAL": "Roughness",
    "LENGTH (m)": "Length",
    "UP_INVERT (m)": "InletElevation",
    "DN_INVERT (m)": "OutletElevation",
    "INSTALLED": None,
    "OWNER": None,
    "STREET": None,
}


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    valid_rows: int | None


def _pipe(number: int, random: Random) -> list[object]:
    level = round(random.uniform(20, 300), 2)
    return [
        f"P{number}",
        f"MH{number}",
        f"MH{number + 1}",
        random.choice(("CIRC", "Round", "BOX")),
        random.choice((200, 300, 450, 600, 900)),
        random.choice(("PVC", "Concrete", "CMP")),
        round(random.uniform(5, 120), 1),
        level,
        round(level - 0.5, 2),
        f"{random.randrange(1950, 2020)}-04-01",
        random.choice(("City", "County", "Private")),
        random.choice(("Main Street", "Mill Lane", "High Road")),
    ]


def _write(path: Path, rows: Sequence[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def wide_table(folder: Path, columns: int) -> Path:
    """Pipes, beside columns of the built-in cases under names that nothing has seen."""
    random, path = Random(0), folder / "wide.csv"
    others = FreshTables(builtin_standard("swmm")).table(columns - len(_PIPE_COLUMNS), lengthened=True)
    rows = (
        _pipe(number, random) + [random.choice(values) for values in others["samples"].values()]
        for number in range(_WIDE_ROWS)
    )
    _write(path, [[*_PIPE_COLUMNS, *others["columns"]], *rows])
    return path


def small_tables(folder: Path, files: int) -> Path:
    """A folder of one export a district: the same header, and other pipes in each."""
    random, path = Random(0), folder / "districts"
    path.mkdir()
    for file in range(files):
        pipes = (_pipe(file * _SMALL_ROWS + row, random) for row in range(_SMALL_ROWS))
        _write(path / f"pipes_{file:04}.csv", [list(_PIPE_COLUMNS), *pipes])
    return path


def _full_mapping(path: Path) -> dict[str, str | None]:
    with (next(path.iterdir()) if path.is_dir() else path).open(encoding="utf-8", newline="") as file:
        return {column: _PIPE_COLUMNS.get(column) for column in next(csv.reader(file))}


class _Harmonizer(Host):
    def harmonize(self, path: Path, output: Path, is_mapped: bool) -> Json:
        arguments: Json = {"path": str(path), "output": str(output), "standard": "swmm", "entity": "Conduit"}
        arguments |= {"unit_system": "metric", "mapping": _full_mapping(path) if is_mapped else None}
        while True:
            reply = self.request("tools/call", name="harmonize", arguments=arguments)["structuredContent"]
            if not reply.get("pending"):
                return dict(reply)

    def cpu_seconds(self) -> float:
        times = psutil.Process(self._process.pid).cpu_times()
        return float(times.user + times.system)


def served_cost(path: Path, is_mapped: bool, program: Command = ()) -> Cost:
    """Of one call on `path`, in a new server that has harmonized one small table before.

    If it `is_mapped`, the call names every column's attribute, and no model is loaded.
    `program` starts another version than the installed one.
    """
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        stage = Stage(scratch)
        command = [*(program or [stage.program]), "serve", "--root", scratch, "--root", path.parent]
        with _Harmonizer(command, stage.environment()) as server:
            server.harmonize(small_tables(scratch, 1), scratch / "first.csv", is_mapped)
            server.watch_memory()
            start, cpu_start = perf_counter(), server.cpu_seconds()
            reply = server.harmonize(path, scratch / "out.csv", is_mapped)
            seconds, cpu_seconds = perf_counter() - start, server.cpu_seconds() - cpu_start
            return Cost(seconds, cpu_seconds, server.peak_megabytes, reply.get("valid_rows"))


def print_shapes(columns: Sequence[int], files: Sequence[int], repeats: int) -> None:
    """The median costs of a wide table of each width, and of a folder of each size."""
    shapes: list[tuple[Callable[[Path, int], Path], int, str]] = []
    shapes += [(wide_table, count, f"{count:,} columns of {_WIDE_ROWS} rows") for count in columns]
    shapes += [(small_tables, count, f"{count:,} files of {_SMALL_ROWS} rows") for count in files]
    for write, count, title in shapes:
        print(title)
        with TemporaryDirectory() as folder:
            path = write(Path(folder), count)
            for name, is_mapped in {"mapped": True, "matched": False}.items():
                costs = (served_cost(path, is_mapped)[:3] for _ in range(repeats))
                seconds, cpu, megabytes = map(median, zip(*costs, strict=True))
                print(f"  {name:10} {seconds:6.2f} s {cpu:6.2f} s CPU {megabytes:6.0f} MB")
