"""The labelled tables that a ranker is trained on, with their standards and folds."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from augment.fields import load_fields
from augment.ranker.assistance import described, lesson_for, read_named
from augment.ranker.field_cases import cases_of, lesson_of, standard_of
from eval.cases import Case, load_cases
from eval.labels import checked
from retrieval.standards.formats.builtin import builtin_names, builtin_standard
from retrieval.standards.formats.load import load_standard
from retrieval.standards.labels import meanings_of
from retrieval.standards.model import AnchorGroup, Standard
from tabular.errors import InputError
from tabular.roots import Roots

FOLDS = 5
_MOST_COLUMNS = 2000  # of one standard's folder, so that no standard drowns the others


class Source(NamedTuple):
    standard: Standard
    cases: list[Case]
    fold: int | None = None  # of all its cases, so that the standard is left out whole; else by family
    lesson: Sequence[AnchorGroup] = ()  # what an assistant would teach the standard
    described: Sequence[Case] = ()  # some of the cases, with an assistant's words on each column
    unlabelled: Sequence[tuple[str, str | None]] = ()  # attributes that the labellers did not know of

    def fold_of(self, case: Case) -> int:
        return family_fold(case) if self.fold is None else self.fold


def family_fold(case: Case) -> int:
    return zlib.crc32(case.family.encode()) % FOLDS


def is_published(case: Case) -> bool:
    return "model-written" not in case.labels


def load_sources(folders: Sequence[Path], more_roots: Sequence[Path] = ()) -> list[Source]:
    """A folder holds cases, or fields of the corpus.

    A case's `standard` is a built-in one, or a file in `standards/`, two levels above its folder.
    What an assistant adds is looked for beside the `standards/` of every folder, and in `more_roots`.
    """
    sources: dict[str, Source] = {}
    for folder in folders:
        if any(folder.glob("*.txt")) and not any(folder.glob("*.json")):
            sources |= {
                each.name: Source(standard_of(each), cases_of(each), lesson=lesson_of(each))
                for each in load_fields(folder)
            }
            continue
        for case in _some(load_cases(folder)):
            if case.standard not in sources:
                sources[case.standard] = Source(_standard(case.standard, folder.resolve().parents[1]), [])
            sources[case.standard].cases.append(case)
    roots = dict.fromkeys([*(folder.resolve().parents[1] for folder in folders), *more_roots])
    return _with_folds([_completed(source, list(roots)) for source in sources.values()])


def _completed(source: Source, roots: list[Path]) -> Source:
    standard, cases = source.standard, checked(source.cases, source.standard)
    lesson = source.lesson or lesson_for(standard, roots)
    labels = read_named(roots, "unlabelled", standard.name)
    return Source(
        standard,
        cases,
        lesson=lesson,
        described=described(cases, standard.name, roots),
        unlabelled=[key for label in labels for key in meanings_of(standard, None, label)],
    )


def _some(cases: list[Case]) -> list[Case]:
    if cases[0].standard in builtin_names():
        return cases
    columns = sum(len(case.columns) for case in cases)
    return Random(0).sample(cases, max(1, len(cases) * _MOST_COLUMNS // max(columns, _MOST_COLUMNS)))


def _standard(name: str, root: Path) -> Standard:
    if name in builtin_names():
        return builtin_standard(name)
    folder = root / "standards"
    file = next((file for file in sorted(folder.glob("*.*")) if file.stem == name), None)
    if file is None:
        raise InputError(
            f"A case names the standard {name!r}, which is not built in. Put its file in {folder}."
        )
    return load_standard(file, Roots([folder])).standard


def _with_folds(sources: list[Source]) -> list[Source]:
    """Given standards enough, each of a user's kind goes whole into one fold, the published ones in turn."""
    own = [source for source in sources if source.standard.name not in builtin_names()]
    if len(own) < 2 * FOLDS:
        return sources
    own.sort(key=lambda source: (is_published(source.cases[0]), source.standard.name))
    whole = [source._replace(fold=number % FOLDS) for number, source in enumerate(own)]
    return [*(source for source in sources if source.standard.name in builtin_names()), *whole]
