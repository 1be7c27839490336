"""The rows of the benchmark. Each times its contestants in turns, and takes medians."""

import json
from collections.abc import Callable, Iterator
from statistics import median
from time import sleep
from typing import NamedTuple

from eval.benchmark.processes import Host, Rival, run
from eval.benchmark.stage import OFFLINE, Stage, say
from eval.benchmark.tables import as_a_users, large_standard, write_csv
from retrieval.standards.formats.builtin import builtin_standard

WIDTH = 44
BULK = 5_000
LARGE = 50_000
LINEAR_SLACK = 1.2  # ten times the columns may take twelve times as long
_SETTLE = 0.1  # seconds for the last contestant's threads to stop spinning


class Line(NamedTuple):
    """With `at_most`, the ratio is ours to theirs and the target is a ceiling; else it is how much better."""

    work: str
    against: str
    ours: float
    theirs: float
    target: float | None
    at_most: bool = False
    unit: str = "s"

    @property
    def ratio(self) -> float:
        return self.ours / self.theirs if self.at_most else self.theirs / self.ours

    @property
    def met(self) -> bool | None:
        if self.target is None:
            return None
        return self.ratio <= self.target if self.at_most else self.ratio >= self.target


def in_turns(rounds: int, *contestants: Callable[[int], float]) -> list[float]:
    """Each contestant's median. They are told the round, so that they can share its input."""
    times: list[list[float]] = [[] for _ in contestants]
    for number in range(rounds):
        for own, contestant in zip(times, contestants, strict=True):
            sleep(_SETTLE)
            own.append(contestant(number))
    return [median(own) for own in times]


def _warmed(stage: Stage, standard: str, us: Host, rival: Rival | None = None, rounds: int = 2) -> None:
    for _ in range(rounds):
        tables = [stage.tables(standard).table(WIDTH)]
        us.match(standard, tables)
        if rival:
            rival.match(tables)


def _warm_table(stage: Stage, rival: Rival, rounds: int, standard: str = "swmm") -> list[float]:
    """`standard` is `swmm`, or a file with its attributes."""
    first, *tables = [[stage.tables("swmm").table(WIDTH)] for _ in range(1 + rounds)]
    with rival, stage.server() as us:
        us.match(standard, first)
        rival.match(first)
        return in_turns(rounds, lambda n: us.match(standard, tables[n]), lambda n: rival.match(tables[n]))


def warm(stage: Stage, rounds: int) -> Iterator[Line]:
    ours, theirs = _warm_table(stage, stage.script("swmm"), 5 * rounds)
    yield Line(f"{WIDTH} columns, warm", "script", ours, theirs, 4)
    file = stage.scratch / "own.json"
    file.write_text(json.dumps(as_a_users(builtin_standard("swmm"))), "utf-8")
    ours, theirs = _warm_table(stage, stage.script("swmm"), 5 * rounds, str(file))
    yield Line(f"{WIDTH} columns, warm, a user's standard", "script", ours, theirs, 4)


def magneto(stage: Stage, rounds: int) -> Iterator[Line]:
    ours, theirs = _warm_table(stage, stage.peer("magneto", "swmm"), rounds)
    yield Line(f"{WIDTH} columns, warm", "Magneto", ours, theirs, 50)


def coma(stage: Stage, rounds: int) -> Iterator[Line]:
    ours, theirs = _warm_table(stage, stage.peer("coma", "swmm"), 3 * rounds)
    yield Line(f"{WIDTH} columns, warm", "COMA", ours, theirs, None)


def _fill_caches(stage: Stage) -> None:
    stage.prepare("swmm")
    with stage.server() as us:
        _warmed(stage, "swmm", us, rounds=1)


def first_answer(stage: Stage, rounds: int) -> Iterator[Line]:
    _fill_caches(stage)
    tables = [[stage.tables("swmm").table(WIDTH)] for _ in range(rounds)]

    def ours(number: int) -> float:
        with stage.server() as us:
            us.match("swmm", tables[number])
            return us.age()

    def theirs(number: int) -> float:
        with stage.script("swmm") as script:
            script.match(tables[number])
            return script.age()

    our_time, their_time = in_turns(rounds, ours, theirs)
    yield Line("Start to first answer", "script", our_time, their_time, 6)


def tool_list(stage: Stage, rounds: int) -> Iterator[Line]:
    def listed(host: Host) -> float:
        with host:
            host.request("tools/list")
            return host.age()

    ours, theirs = in_turns(
        3 * rounds, lambda _: listed(stage.server()), lambda _: listed(stage.empty_server())
    )
    yield Line("Start to the tool list", "empty server", ours, theirs, 1.3, at_most=True)


def bulk(stage: Stage, rounds: int) -> Iterator[Line]:
    fresh = stage.tables("swmm")
    small, large = (
        [[fresh.table(width, lengthened=True)] for _ in range(rounds)] for width in (BULK // 10, BULK)
    )
    with stage.script("swmm") as script, stage.server() as us:
        _warmed(stage, "swmm", us, script)
        tenth, ours, theirs = in_turns(
            rounds,
            lambda n: us.match("swmm", small[n], output=f"small-{n}.json"),
            lambda n: us.match("swmm", large[n], output=f"large-{n}.json"),
            lambda n: script.match(large[n]),
        )
    yield Line(f"{BULK:,} columns to a file", "script", ours, theirs, 2)
    yield Line(
        f"{BULK:,} columns to a file",
        f"our {BULK // 10}, ten times",
        ours,
        10 * tenth,
        LINEAR_SLACK,
        at_most=True,
    )


def energy(stage: Stage, rounds: int) -> Iterator[Line]:
    standard = "building-energy"
    tables = [stage.tables(standard).whole_tables(25) for _ in range(rounds)]
    with stage.script(standard) as script, stage.server() as us:
        _warmed(stage, standard, us, script)
        ours, theirs = in_turns(
            rounds,
            lambda n: us.match(standard, tables[n], output=f"energy-{n}.json"),
            lambda n: script.match(tables[n]),
        )
    yield Line(f"25 tables, {standard}", "script", ours, theirs, 2)


def memory(stage: Stage, rounds: int) -> Iterator[Line]:
    _fill_caches(stage)
    with stage.server() as us, stage.script("swmm") as script:
        us.watch_memory()
        script.watch_memory()
        _warmed(stage, "swmm", us, script, 5 * rounds)
    yield Line(
        f"Peak memory, {WIDTH} columns", "script", us.peak_megabytes, script.peak_megabytes, 0.5, True, "MB"
    )


def large(stage: Stage, rounds: int) -> Iterator[Line]:
    file = stage.kept / f"large-{LARGE}.json"
    if not file.exists():
        file.write_text(json.dumps(large_standard(LARGE)), "utf-8")
    fresh = stage.tables("swmm")
    with stage.server(stage.kept / "large-home") as us:  # a home that is kept, so that it is indexed once
        say(f"{LARGE:,} attributes were ready in {us.match(str(file), [fresh.table(WIDTH)]):.0f} s")
        _warmed(stage, "swmm", us)
        ours, theirs = in_turns(
            3 * rounds,
            lambda _: us.match(str(file), [fresh.table(WIDTH)]),
            lambda _: us.match("swmm", [fresh.table(WIDTH)]),
        )
    yield Line(f"{LARGE:,} attributes, indexed", "our swmm", ours, theirs, 5, at_most=True)


def command(stage: Stage, rounds: int) -> Iterator[Line]:
    _fill_caches(stage)
    files = [write_csv(stage.tables("swmm").table(WIDTH), stage.scratch / f"{n}.csv") for n in range(rounds)]
    ours, theirs = in_turns(
        rounds,
        lambda n: run([stage.program, "match", files[n]], stage.environment()),
        lambda n: run(stage.script_on_file("swmm", files[n]), OFFLINE),
    )
    yield Line("anchormatch match FILE", "script", ours, theirs, 3)
