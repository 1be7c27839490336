"""Matchers that only score pairs, and the papers' way to turn such scores into an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from retrieval.answer import Answer, Candidate, ColumnAnswer, EntityScore, with_rivals
from retrieval.arrays import Floats
from retrieval.deciding.thresholds import decide
from retrieval.ranking.index import Index
from retrieval.table import Column, Options, Table

# The building-energy paper's rule for entities.
_WEAKEST_COLUMN = 0.3
_WEAKEST_ENTITY = 0.1
_ENTITIES_KEPT = 3
_COLUMNS_AT_ONCE = 512
_NEVER = 2.0  # a plain score is no probability, so it gives `match` only at a threshold that the caller sets


class Matcher(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def review_threshold(self) -> float: ...

    def __hash__(self) -> int: ...

    def scores(self, index: Index, columns: Sequence[Column]) -> Floats:
        """From 0 to 1, by column and target."""


@dataclass(frozen=True)
class Cosine:
    """The flood paper's ranking: the cosine to an attribute's nearest anchor."""

    name: str = "cosine"
    review_threshold: float = 0.7

    def scores(self, index: Index, columns: Sequence[Column]) -> Floats:
        return index.cosines([column.name for column in columns]).clip(0, 1)


COSINE = Cosine()


def rank_by_scores(index: Index, table: Table, matcher: Matcher, options: Options) -> Answer:
    chunks = [
        table.columns[at : at + _COLUMNS_AT_ONCE] for at in range(0, len(table.columns), _COLUMNS_AT_ONCE)
    ]
    scores = np.concatenate([matcher.scores(index, chunk) for chunk in chunks]).round(4)
    names = [entity.name for entity in index.standard.entities]
    bounds = np.cumsum([0, *(len(entity.by_path) for entity in index.standard.entities)])
    best = np.maximum.reduceat(scores, bounds[:-1], axis=1)
    fits = np.where(best < _WEAKEST_COLUMN, 0, best).mean(0)
    kept = (
        [names.index(table.entity)]
        if table.entity
        else np.argsort(-fits, kind="stable")[:_ENTITIES_KEPT].tolist()
    )
    fitting = [entity for entity in kept if table.entity or fits[entity] >= _WEAKEST_ENTITY]

    targets = np.concatenate([np.arange(bounds[entity], bounds[entity + 1]) for entity in fitting or kept])
    ranked = targets[np.argsort(-scores[:, targets], kind="stable")[:, : options.top_k]].tolist()
    pairs = [(column, target) for column, row in enumerate(ranked) for target in row]
    nearest = iter(index.nearest_anchors(index.embed([column.name for column in table.columns]), pairs))
    columns = []
    for column, row, own_scores in zip(table.columns, ranked, scores, strict=True):
        candidates = [
            Candidate(
                entity=index.targets[target].entity,
                attribute=index.targets[target].path,
                confidence=round(float(own_scores[target]), 4),
                cosine=cosine,
                anchor=anchor.text,
                origin=anchor.shown_origin,
            )
            for target, (anchor, cosine) in zip(row, nearest, strict=False)
        ]
        name = index.normalise(column.name)
        confidence = candidates[0].confidence if fitting and name.key else 0.0
        decision = decide(confidence, options, _NEVER, matcher.review_threshold)
        unit = name.unit.symbol if name.unit else None
        columns.append(ColumnAnswer(column=column.name, decision=decision, candidates=candidates, unit=unit))
    entities = [EntityScore(entity=names[entity], score=round(float(fits[entity]), 3)) for entity in fitting]
    return Answer(
        entities=entities, columns=with_rivals(columns), fingerprint=f"{index.fingerprint}-{matcher.name}"
    )
