"""Measures what an assistant's lesson, descriptions and proposals add, on standards left out of training.

python -m augment.ranker.assisted CASES... --trained-on FOLDERS...
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from augment.ranker.assistance import proposals_for
from augment.ranker.sources import Source, load_sources
from augment.ranker.states import taught
from eval.cases import Case
from eval.metrics import TOP_K, Figures, score
from retrieval.answer import Answer
from retrieval.deciding.knowledge import Knowledge
from retrieval.encoding.encoder import load_encoder
from retrieval.ranking.weights import Weights, load_weights
from retrieval.standards.model import Entity
from retrieval.table import Options

Proposals = Mapping[str, Mapping[str, str | None]]  # by case and column
SHOWN = ("hit1", "hit5", "f1", "auto_precision", "auto_recall")
_WRONG_EVERY = 3


def assisted_figures(source: Source, weights: Weights, proposals: Proposals) -> Iterator[tuple[str, Figures]]:
    """For each kind of help, with the entity given."""
    encoder, standard = load_encoder(), source.standard
    untaught = Knowledge(taught(standard, (), encoder), weights)
    with_lesson = Knowledge(taught(standard, source.lesson, encoder), weights)
    spoilt = {case.id: _spoilt(case, proposals, standard.entity(case.entity or "")) for case in source.cases}
    yield "no help", _scored(untaught, source.cases, {})
    yield "a lesson", _scored(with_lesson, source.cases, {})
    yield "descriptions", _scored(untaught, source.described, {})
    yield "descriptions and proposals", _scored(untaught, source.described, proposals)
    yield "every third proposal wrong", _scored(untaught, source.described, spoilt)


def _scored(knowledge: Knowledge, cases: Sequence[Case], proposals: Proposals) -> Figures:
    answers: list[Answer] = []
    for case in cases:
        table = case.as_table(entity_given=True)._replace(proposals=tuple(proposals.get(case.id, {}).items()))
        answers.append(knowledge.answer(table, Options(TOP_K)))
    return score(cases, answers, answers)


def _spoilt(case: Case, proposals: Proposals, entity: Entity) -> dict[str, str | None]:
    """Every third column is given an attribute, at random, that is not among its right answers."""
    random, spoilt = Random(case.id), dict(proposals[case.id])
    for column in case.columns[random.randrange(_WRONG_EVERY) :: _WRONG_EVERY]:
        wrong = [path for path in entity.by_path if path not in (column.gold, *column.also)]
        spoilt[column.name] = random.choice(wrong)
    return spoilt


def measure(
    cases: Sequence[Path], trained_on: Sequence[Path], weights: Weights
) -> dict[str, dict[str, Figures]]:
    """By kind of help and standard. One that fed the ranker gets only the networks that never saw it."""
    folds = {source.standard.name: source.fold for source in load_sources(trained_on)}
    roots = [folder.resolve().parents[1] for folder in trained_on]
    figures: dict[str, dict[str, Figures]] = {}
    for source in load_sources(cases, roots):
        name = source.standard.name
        blind = weights if (fold := folds.get(name)) is None else weights.member(fold)
        for help_given, own in assisted_figures(source, blind, proposals_for(name, roots)):
            figures.setdefault(help_given, {})[name] = own
    return figures


def report(figures: Mapping[str, Mapping[str, Figures]]) -> Iterator[str]:
    yield f"{'':28}" + "".join(f"{name:>16}" for name in SHOWN)
    for help_given, by_standard in figures.items():
        rows = {f"  {name}": [getattr(own, shown) for shown in SHOWN] for name, own in by_standard.items()}
        means = list(map(fmean, zip(*rows.values(), strict=True)))
        for title, row in {help_given: means, **rows}.items():
            yield f"{title:28}" + "".join(f"{figure:16.3f}" for figure in row)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path, help="a folder for each standard")
    parser.add_argument("--trained-on", nargs="+", type=Path, required=True, help="as given to `train`")
    arguments = parser.parse_args()
    print(*report(measure(arguments.cases, arguments.trained_on, load_weights())), sep="\n")
