"""The rows that time anchormatch against itself as its store grows, in the server's CPU time."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from eval.benchmark.histories import fill_home
from eval.benchmark.processes import Host
from eval.benchmark.rows import WIDTH, Line, in_turns
from eval.benchmark.stage import Stage, say
from retrieval.folders import built_once
from retrieval.standards.formats.builtin import builtin_standard

FEW, MANY, VERY_MANY = 200, 10_000, 100_000  # decisions
POOL = 100  # tables
_MOST_MEGABYTES = 1000
CPU = "CPU s"


def _home_with(stage: Stage, decisions: int) -> Path:
    """A copy to write to. The original is kept."""
    standard = builtin_standard("swmm")

    def build(folder: Path) -> None:
        say(f"Storing {decisions:,} decisions, once")
        fill_home(folder, standard, decisions)

    kept = built_once(stage.kept / f"decisions-{decisions}-{standard.digest}", build)
    return Path(shutil.copytree(kept, stage.scratch / kept.name, dirs_exist_ok=True))


def cpu_for(us: Host, work: Callable[[], object]) -> float:
    before = us.cpu_seconds()
    work()
    return us.cpu_seconds() - before


def one_more(stage: Stage, rounds: int) -> Iterator[Line]:
    tables = [stage.tables("swmm").mixed_table(WIDTH) for _ in range(5 * rounds)]

    def answer_after_deciding(us: Host, number: int) -> float:
        decision = {"column": f"bore {number}", "attribute": "Diameter"}
        us.call("record_decisions", standard="swmm", entity="Conduit", table="mains", decisions=[decision])
        return cpu_for(us, lambda: us.match("swmm", [tables[number]]))

    with stage.server(_home_with(stage, MANY)) as many, stage.server(_home_with(stage, FEW)) as few:
        ours, theirs = in_turns(len(tables), *(partial(answer_after_deciding, us) for us in (many, few)))
    yield Line(f"Answer after a decision, {MANY:,} stored", f"our {FEW}", ours, theirs, 2, True, CPU)


def restart(stage: Stage, rounds: int) -> Iterator[Line]:
    tables, peaks = [stage.tables("swmm").mixed_table(WIDTH)], []

    def first_answer(home: Path, _: int) -> float:
        with stage.server(home) as us:
            us.watch_memory()
            us.match("swmm", tables)
            peaks.append(us.peak_megabytes)
            return us.cpu_seconds()

    homes = _home_with(stage, VERY_MANY), stage.scratch / "empty"
    first_answer(homes[1], 0)  # fills the caches
    peaks.clear()
    ours, theirs = in_turns(rounds, *(partial(first_answer, home) for home in homes))
    work = f"Start to first answer, {VERY_MANY:,} stored"
    yield Line(work, "our empty store", ours, theirs, 3, True, CPU)
    yield Line(f"{work}: peak memory", "the limit", max(peaks), _MOST_MEGABYTES, 1, True, "MB")


def questions(stage: Stage, rounds: int) -> Iterator[Line]:
    pools = [stage.tables("swmm").whole_tables(POOL) for _ in range(rounds)]
    with stage.server() as us:
        us.match("swmm", [stage.tables("swmm").table(WIDTH)])

        def ask(number: int) -> float:
            return cpu_for(us, lambda: us.call("next_questions", standard="swmm", tables=pools[number]))

        first, again = in_turns(rounds, ask, ask)
    yield Line(f"next_questions again, {POOL} tables", "our first call", again, first, 0.1, True, CPU)
