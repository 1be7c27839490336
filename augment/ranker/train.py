"""From folders of cases to a ranker and its cross-validated figures."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from itertools import compress
from pathlib import Path
from random import Random
from typing import NamedTuple

from augment.encoder.adapt import train_adapter
from augment.encoder.settings import SHIPPED
from augment.observed import as_written
from augment.ranker.examples import examples_of
from augment.ranker.networks import train_ranker
from augment.ranker.sources import Source, is_published, load_sources
from augment.ranker.states import State, states_of
from augment.rewordings import training_anchors
from eval.cases import Case
from eval.metrics import TOP_K, Figures, score
from retrieval.answer import Answer
from retrieval.deciding.knowledge import Knowledge
from retrieval.encoding.bases import DEFAULT_BASE, base_named
from retrieval.encoding.encoder import Encoder, load_encoder
from retrieval.folders import built_once, cache_folder
from retrieval.progress import Progress
from retrieval.ranking.weights import Weights
from retrieval.standards.formats.builtin import builtin_names
from retrieval.standards.model import Standard
from retrieval.table import Options
from retrieval.workspace.loading import ADAPTER_FILE


class Trained(NamedTuple):
    weights: Weights
    figures: dict[str, Figures]  # each case answered by networks and anchors that never met its family


def blind_encoder(standard: Standard, progress: Progress) -> Encoder:
    """Adapted as the shipped one is, but on no name from a labelled table, so those stay unseen. Cached."""
    written = as_written(standard)
    anchors = training_anchors(written)
    identity = sha256(f"{anchors} {SHIPPED} {base_named(DEFAULT_BASE)}".encode()).hexdigest()[:16]

    def train_into(folder: Path) -> None:
        (folder / ADAPTER_FILE).write_bytes(train_adapter(written, anchors, SHIPPED, progress))

    folder = built_once(cache_folder() / "blind" / identity, train_into)
    return load_encoder(adapter=(folder / ADAPTER_FILE).read_bytes(), progress=progress)


def train(folders: Sequence[Path], seed: int, progress: Progress) -> Trained:
    sources = load_sources(folders)
    general, random = load_encoder(progress=progress), Random(seed)
    states: list[State] = []
    for done, source in enumerate(sources):
        progress("Indexing standards", done, len(sources))
        is_builtin = source.standard.name in builtin_names()
        states += states_of(
            source, general, blind_encoder(source.standard, progress) if is_builtin else None, random
        )
    weights = train_ranker(list(examples_of(states, random)), seed, progress)
    progress("Cross-validating", 0, None)
    return Trained(weights, cross_validated(weights, states))


def cross_validated(weights: Weights, states: Sequence[State]) -> dict[str, Figures]:
    answered: dict[str, list[tuple[Case, Answer, Answer]]] = defaultdict(list)
    for state in states:
        for case in state.cases if state.is_usual else ():
            knowledge = Knowledge(state.prepared, weights.member(state.source.fold_of(case)))
            told, untold = (knowledge.answer(case.as_table(given), Options(TOP_K)) for given in (True, False))
            case, told, untold = _judgeable(state.source, case, told, untold)
            group = f"{case.standard}, {'published' if is_published(case) else 'model-written'}"
            answered[group].append((case, told, untold))
            if case.language == "ko" and case.standard in builtin_names():
                answered[f"{group}, Korean"].append((case, told, untold))
    return {group: score(*zip(*rows, strict=True)) for group, rows in sorted(answered.items())}


def _judgeable(source: Source, case: Case, told: Answer, untold: Answer) -> tuple[Case, Answer, Answer]:
    """Without the columns that are labelled null, and answered with what their labeller did not know of."""
    firsts = [column.candidates[0] for column in told.columns]
    judged = [
        bool(column.gold) or (first.entity, first.attribute) not in source.unlabelled
        for column, first in zip(case.columns, firsts, strict=True)
    ]
    told, untold = (
        answer.model_copy(update={"columns": list(compress(answer.columns, judged))})
        for answer in (told, untold)
    )
    return case.model_copy(update={"columns": tuple(compress(case.columns, judged))}), told, untold
