"""From folders of cases to a ranker and its cross-validated figures."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import NamedTuple

from augment.encoder.adapt import train_adapter
from augment.encoder.settings import SHIPPED
from augment.observed import as_written
from augment.ranker.examples import Setting, fold_of, settings_of
from augment.ranker.networks import train_ranker
from augment.ranker.variants import stranger
from eval.cases import Case, load_cases
from eval.metrics import TOP_K, Figures, score
from retrieval.answer import Answer
from retrieval.deciding.knowledge import Knowledge
from retrieval.encoding.encoder import Encoder, load_encoder
from retrieval.folders import built_once, cache_folder
from retrieval.progress import Progress
from retrieval.ranking.weights import Weights
from retrieval.standards.anchors import anchors_of
from retrieval.standards.formats.builtin import builtin_names, builtin_standard
from retrieval.standards.formats.load import load_standard
from retrieval.standards.model import Standard
from retrieval.table import Options
from retrieval.workspace.loading import ADAPTER_FILE
from tabular.errors import InputError
from tabular.roots import Roots

_NATIVES_A_STRANGER = 3  # a standard's own tables for each one from another field
_FROM_EACH = 10


class Trained(NamedTuple):
    weights: Weights
    figures: dict[str, Figures]  # each case answered by networks and anchors that never met its family


def cases_by_standard(folders: Sequence[Path]) -> list[tuple[Standard, list[Case]]]:
    """A case's `standard` is a built-in one, or a file in `standards/`, two levels above its folder."""
    found: dict[str, tuple[Standard, list[Case]]] = {}
    for folder in folders:
        for case in load_cases(folder):
            if case.standard not in found:
                found[case.standard] = (
                    _standard(case.standard, folder.resolve().parent.parent / "standards"),
                    [],
                )
            found[case.standard][1].append(case)
    return list(found.values())


def _standard(name: str, folder: Path) -> Standard:
    if name in builtin_names():
        return builtin_standard(name)
    file = next((file for file in sorted(folder.glob("*.*")) if file.stem == name), None)
    if file is None:
        raise InputError(
            f"A case names the standard {name!r}, which is not built in. Put its file in {folder}."
        )
    return load_standard(file, Roots([folder])).standard


def blind_encoder(standard: Standard, progress: Progress) -> Encoder:
    """Adapted as the shipped one is, but on no name from a labelled table, so those stay unseen. Cached."""
    written = as_written(standard)
    anchors = anchors_of(written)
    identity = sha256(f"{anchors} {SHIPPED}".encode()).hexdigest()[:16]

    def train(folder: Path) -> None:
        (folder / ADAPTER_FILE).write_bytes(train_adapter(written, anchors, SHIPPED, progress))

    folder = built_once(cache_folder() / "blind" / identity, train)
    return load_encoder(adapter=(folder / ADAPTER_FILE).read_bytes(), progress=progress)


def train(folders: Sequence[Path], seed: int, progress: Progress) -> Trained:
    groups = cases_by_standard(folders)
    base = load_encoder(progress=progress)
    settings: list[Setting] = []
    strangers, random = [], Random(seed)
    for done, (standard, cases) in enumerate(groups):
        progress("Indexing standards", done, len(groups))
        adapted = blind_encoder(standard, progress) if standard.name in builtin_names() else None
        own = list(settings_of(standard, cases, base, adapted))
        settings += own
        foreign = [case for other, others in groups if other is not standard for case in others[:_FROM_EACH]]
        for prepared, natives, as_shipped in own if foreign else ():
            count = len(natives) // _NATIVES_A_STRANGER if as_shipped else 0
            made = [stranger(random.choice(foreign), random.choice(natives), random) for _ in range(count)]
            strangers.append(Setting(prepared, made, True))
    weights = train_ranker(settings, strangers, seed, progress)
    progress("Cross-validating", 0, None)
    return Trained(weights, _cross_validated(weights, settings))


def _cross_validated(weights: Weights, settings: Sequence[Setting]) -> dict[str, Figures]:
    answered: dict[str, list[tuple[Case, Answer, Answer]]] = defaultdict(list)
    for prepared, cases, as_shipped in settings:
        for case in cases if as_shipped else ():
            knowledge = Knowledge(prepared, weights.member(fold_of(case)))
            told, untold = (knowledge.answer(case.as_table(given), Options(TOP_K)) for given in (True, False))
            label = f"{case.standard}, {'model-written' if 'model-written' in case.labels else 'published'}"
            for group in (
                label,
                *([f"{label}, Korean"] if case.language == "ko" and case.standard == "swmm" else []),
            ):
                answered[group].append((case, told, untold))
    return {group: score(*zip(*rows, strict=True)) for group, rows in sorted(answered.items())}
