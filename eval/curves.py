"""Learning curves: `python -m eval.curves CASES --standard S`. The cases' labels answer the questions.

For each seed the families are split at random. Questions come from one side, in our order and at random;
every figure is of the other side, which nobody reviews. Nothing is stored.
"""

import json
import tempfile
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from eval.cases import Case, load_cases
from eval.metrics import TOP_K, score
from retrieval.answer import Answer
from retrieval.deciding.knowledge import Knowledge
from retrieval.engine import Engine
from retrieval.matcher import rank_by_scores
from retrieval.review.in_force import InForce
from retrieval.review.next_questions import best_questions
from retrieval.review.recording import decisions_from
from retrieval.store.records import Entry
from retrieval.table import Options
from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots

CHECKPOINTS = (0, 10, 25, 50, 100, 150, 200)
_REVIEWED_SHARE = 0.75
_A_ROUND = 5  # answers between two refits
_OPTIONS = Options(TOP_K)

Measures = dict[str, float]


def split(cases: Sequence[Case], seed: int) -> tuple[list[Case], list[Case]]:
    families = sorted({case.family for case in cases})
    reviewed = Random(seed).sample(families, int(_REVIEWED_SHARE * len(families)))
    return [c for c in cases if c.family in reviewed], [c for c in cases if c.family not in reviewed]


def _answers(knowledge: Knowledge, cases: Sequence[Case]) -> list[Answer]:
    return [knowledge.answer(case.as_table(entity_given=True), _OPTIONS) for case in cases]


def reviewing(start: Knowledge, pool: Sequence[Case], random: Random | None) -> Iterator[Knowledge]:
    """What is known after each round of answers, until no question is left."""
    knowledge, entries = start, list[Entry]()
    while True:
        yield knowledge
        tables, answers = [case.as_table(entity_given=True) for case in pool], _answers(knowledge, pool)
        every = sum(len(table.columns) for table in tables)
        questions = best_questions(
            start.index, list(zip(tables, answers, strict=True)), every if random else _A_ROUND
        )
        if not questions:
            return
        for question in random.sample(questions, min(_A_ROUND, len(questions))) if random else questions:
            name = question.answer.column
            gold = next(column.gold for column in pool[question.table_index].columns if column.name == name)
            standard = start.index.standard
            (decision,) = decisions_from(standard, question.table, [(name, gold)], question.whole, True)
            entries.append(Entry(len(entries), 0, "", "", "", decision))
        knowledge = Knowledge(start.prepared, start.weights, InForce.of(entries))


def _measures(knowledge: Knowledge, cases: Sequence[Case], before: Sequence[Answer]) -> Measures:
    answers = _answers(knowledge, cases)
    counts: Counter[str] = Counter()
    for case, *both in zip(cases, before, answers, strict=True):
        decided = knowledge.decisions.on(case.as_table(entity_given=True)).by_key
        for at, column in enumerate(case.columns):
            covered = knowledge.index.normalise(column.name).key in decided
            for when, answer in zip(("errors before", "errors"), both, strict=True):
                first = answer.columns[at].candidates[0]
                wrong = column.gold is not None and not case.is_right(column, first.entity, first.attribute)
                counts.update({when: wrong, f"uncovered {when}": wrong and not covered})
    figures = score(cases, answers, answers)
    wrong_matches = figures.counts.auto - figures.counts.auto_right
    return {
        "f1": figures.f1,
        "hit1": figures.hit1,
        **counts,
        "matches": figures.counts.auto,
        "wrong matches": wrong_matches,
    }


def curves(
    start: Knowledge, cases: Sequence[Case], seeds: int, most: int
) -> dict[tuple[str, int], list[Measures]]:
    """By order of asking and number of answers, the measures for each seed."""
    found = defaultdict(list)
    for seed in range(seeds):
        pool, unseen = split(cases, seed)
        before = _answers(start, unseen)
        for order, random in (("ours", None), ("random", Random(seed))):
            for answered, knowledge in zip(
                range(0, most + 1, _A_ROUND), reviewing(start, pool, random), strict=False
            ):
                if answered in CHECKPOINTS:
                    found[order, answered].append(_measures(knowledge, unseen, before))
    return found


def almatcher_f1(engine: Engine, standard: str, cases: Sequence[Case], seeds: int, name: str) -> list[float]:
    """The building-energy paper's matcher, with its budget of pair labels, on the same splits."""
    from eval.matchers import matcher_named

    found = []
    for seed in range(seeds):
        pool, unseen = split(cases, seed)
        matcher = matcher_named(name, engine.workspace, training=pool)
        assert matcher
        answers = [
            rank_by_scores(engine.index(standard), c.as_table(True), matcher, _OPTIONS) for c in unseen
        ]
        found.append(score(unseen, answers, answers).f1)
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--standard", required=True)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--answers", type=int, default=CHECKPOINTS[-1])
    parser.add_argument("--against", help="an ALmatcher to compare with, by its name as in `evaluate`")
    parser.add_argument("--plot", type=Path)
    args = parser.parse_args()
    cases = load_cases(args.cases)
    with tempfile.TemporaryDirectory() as home:
        engine = Engine(Workspace(Roots([Path.cwd(), Path(args.standard).resolve().parent]), Path(home)))
        found = curves(engine.knowledge(args.standard), cases, args.seeds, args.answers)
        for (order, answered), rows in found.items():
            means = {name: round(fmean(row[name] for row in rows), 3) for name in rows[0]}
            spread = round(stdev(row["f1"] for row in rows), 3) if len(rows) > 1 else None
            print(
                json.dumps(
                    {"order": order, "answers": answered, "seeds": len(rows), **means, "f1 sd": spread}
                )
            )
        if args.against:
            print(
                json.dumps(
                    {
                        args.against: round(
                            fmean(almatcher_f1(engine, args.standard, cases, args.seeds, args.against)), 3
                        )
                    }
                )
            )
    if args.plot:
        _plot(found, args.cases.name, args.plot)


def _plot(found: dict[tuple[str, int], list[Measures]], title: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 2.8), layout="constrained")
    figure.suptitle(f"{title}: tables that nobody reviewed")
    for axes, measure in zip(figure.subplots(1, 2), ("f1", "hit1"), strict=True):
        for order in ("ours", "random"):
            points = [
                (n, fmean(row[measure] for row in rows)) for (o, n), rows in found.items() if o == order
            ]
            axes.plot(*zip(*points, strict=True), marker="o", label=f"{order} order".replace("ours", "our"))
        axes.set(xlabel="answers", ylabel=measure)
        axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=90)


if __name__ == "__main__":
    main()
