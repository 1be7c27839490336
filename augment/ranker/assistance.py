"""What an assistant adds: a lesson for a standard, and descriptions and proposals for its tables.

Each is a model-written file, named after the standard, in `lessons/`, `descriptions/` or `proposals/`.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from augment.ranker.variants import changed
from eval.cases import Case
from retrieval.standards.labels import meanings_of
from retrieval.standards.model import AnchorGroup, Standard

ByCase = Mapping[str, Mapping[str, Any]]  # by a case's id and a column's name


def read_named(roots: Iterable[Path], folder: str, standard: str) -> Any:
    """The JSON in the first of the roots' `folder`s that has a file for the standard. Empty if none has."""
    files = (root / folder / f"{standard}.json" for root in roots)
    return next((json.loads(file.read_text("utf-8")) for file in files if file.exists()), {})


def lesson_for(standard: Standard, roots: Iterable[Path]) -> list[AnchorGroup]:
    """The file holds the arguments of one augment_standard call. No text is filtered here."""
    lesson = read_named(roots, "lessons", standard.name)
    groups = [AnchorGroup(decoys=lesson.pop("decoys"))] if "decoys" in lesson else []
    for kind, by_label in lesson.items():
        for label, texts in by_label.items():
            for entity, path in meanings_of(standard, None, label):
                groups.append(AnchorGroup(entities=(entity,), attribute=path, **{kind: texts}))
    return groups


def described(cases: Sequence[Case], standard: str, roots: Iterable[Path]) -> list[Case]:
    """Those of the cases that there are descriptions for, with them."""
    descriptions: ByCase = read_named(roots, "descriptions", standard)
    return [
        changed(
            case,
            [
                each.model_copy(update={"description": descriptions[case.id][each.name]})
                for each in case.columns
            ],
        )
        for case in cases
        if case.id in descriptions
    ]


def proposals_for(standard: str, roots: Iterable[Path]) -> ByCase:
    proposals: ByCase = read_named(roots, "proposals", standard)
    return proposals
