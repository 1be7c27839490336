"""The first call on a standard that has never been indexed, and what it costs other calls meanwhile."""

import json
from collections.abc import Iterator
from statistics import median

from eval.benchmark.processes import Host
from eval.benchmark.rows import WIDTH, Line
from eval.benchmark.stage import Stage
from eval.benchmark.store_rows import CPU, cpu_for
from eval.benchmark.tables import described_standard

ATTRIBUTES = 2_000
_MOST_SECONDS = 22 / 3  # a third of the CPU time that 0.1.0 took, on two cores without AVX-512
_CALLS_ALONE = 10
_MOST_SLOWDOWN = 3


def first_call(stage: Stage, rounds: int) -> Iterator[Line]:
    file = stage.scratch / "described.json"
    file.write_text(json.dumps(described_standard(ATTRIBUTES)), "utf-8")
    fresh = stage.tables("swmm")

    def other_call(us: Host) -> float:
        return us.match("swmm", [fresh.table(WIDTH)])

    def indexed_alone(number: int) -> float:
        with stage.server(stage.scratch / f"alone-{number}") as us:
            other_call(us)
            return cpu_for(us, lambda: us.match(str(file), [fresh.table(WIDTH)]))

    alone, meanwhile = [], []
    for number in range(rounds):
        with stage.server(stage.scratch / f"beside-{number}") as us:
            other_call(us)
            alone += [other_call(us) for _ in range(_CALLS_ALONE)]
            arguments = {"standard": str(file), **fresh.table(WIDTH)}
            indexing = us.begin("tools/call", name="suggest_matches", arguments=arguments)
            while indexing in us.unanswered:
                meanwhile.append(other_call(us))
    work = f"First call on {ATTRIBUTES:,} described attributes"
    yield Line(work, "the limit", median(map(indexed_alone, range(rounds))), _MOST_SECONDS, 1, True, CPU)
    yield Line(f"{WIDTH} columns meanwhile", "alone", median(meanwhile), median(alone), _MOST_SLOWDOWN, True)
