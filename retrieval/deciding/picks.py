"""Each column's best few attributes, across the entities in question."""

from dataclasses import dataclass, field

import numpy as np

from retrieval.arrays import Floats
from retrieval.deciding.explanations import Features, dispute_in, reasons
from retrieval.deciding.parts import best_part
from retrieval.deciding.thresholds import DOUBTED
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.ranker import Ranking
from retrieval.review.correction import NO_OUTCOME, Candidates
from retrieval.table import Table

_WORTH_A_PART = 0.1  # the confidence from which a nested part is looked for
_FAVOUR = 1.25  # for the table's likeliest entity, so that near ties do not scatter its columns
_LEAST_LEFT = 1e-3  # of a column, for the lesser entities
# Another column is named as fitting better if it is likely, and this one is clearly behind but not hopeless.
_LIKELY, _CLEARLY_BEHIND, _HOPELESS = 0.5, 0.2, 0.05


@dataclass(slots=True)
class Pick:
    target: int  # the attribute or the part of it, in the index
    outcome: int
    confidence: float
    prior: float  # the confidence before recorded decisions changed it
    in_favour: list[str] = field(default_factory=list)
    against: list[str] = field(default_factory=list)
    chance_within: float = 1.0  # given the entity
    features: Features = field(default_factory=dict)
    dispute: str = ""
    is_contested: bool = False  # another column is as sure of the same attribute

    def doubt(self) -> None:
        self.confidence = min(self.confidence, DOUBTED)


def across_entities(chances_within: Floats, ranking: Ranking) -> Floats:
    """Each candidate's chance. A column falls to a lesser entity only as far as likelier ones leave it."""
    chances: Floats = chances_within * ranking.belonging[..., None]
    claims = chances.sum(-1)
    favoured = claims.copy()
    favoured[:, ranking.entity_chances.argmax()] *= _FAVOUR
    likeliest_first = np.argsort(-favoured, kind="stable")
    unmatched = np.maximum(1 - np.take_along_axis(claims, likeliest_first, 1), _LEAST_LEFT)
    left_over = np.ones_like(claims)
    np.put_along_axis(left_over, likeliest_first[:, 1:], np.cumprod(unmatched, axis=1)[:, :-1], 1)
    chances *= left_over[..., None]
    return chances


def best_picks(
    standard: PreparedStandard, table: Table, ranking: Ranking, candidates: Candidates, count: int
) -> list[list[Pick]]:
    """Up to `count` for each column, best first."""
    pairs = ranking.pairs
    confidences = across_entities(candidates.chances, ranking)
    confidences[candidates.outcomes == NO_OUTCOME] = -1
    priors = across_entities(candidates.priors, ranking)
    best_first = np.argsort(-confidences.reshape(len(confidences), -1), kind="stable")[:, :count]
    contenders, positions = np.unravel_index(best_first, confidences.shape[1:])
    columns = np.broadcast_to(np.arange(len(best_first))[:, None], best_first.shape)
    is_real = confidences[columns, contenders, positions] >= 0
    chosen = columns, contenders, positions = columns[is_real], contenders[is_real], positions[is_real]

    picks = [
        Pick(standard.outcomes.targets[outcome], outcome, confidence, prior, chance_within=within)
        for outcome, confidence, prior, within in zip(
            candidates.outcomes[chosen].tolist(),
            confidences[chosen].tolist(),
            priors[chosen].tolist(),
            candidates.chances[chosen].tolist(),
            strict=True,
        )
    ]
    picked = list(zip(columns.tolist(), picks, strict=True))
    weakest_first = sorted(picked, key=lambda pair: pair[1].confidence)
    leaders = {pick.outcome: (table.columns[column].name, pick.confidence) for column, pick in weakest_first}
    is_shortlisted = positions < pairs.outcomes.shape[-1]  # one that decisions recalled has no features
    features = pairs.lasting.array[columns, contenders, positions * is_shortlisted].tolist()

    by_column: list[list[Pick]] = [[] for _ in table.columns]
    for (column, pick), values, has_features in zip(picked, features, is_shortlisted.tolist(), strict=True):
        name = pairs.names[column]
        if pick.confidence >= _WORTH_A_PART:
            pick.target = best_part(standard.index, pick.target, name, pairs.vectors[column])
        if has_features:
            measured = dict(zip(pairs.lasting.names, values, strict=True))
            leader, lead = leaders[pick.outcome]
            is_outdone = lead > _LIKELY and _HOPELESS < pick.confidence < lead - _CLEARLY_BEHIND
            pick.in_favour, pick.against = reasons(measured, leader if is_outdone else None)
            pick.features, pick.dispute = measured, dispute_in(measured)
            if pick.dispute:
                pick.doubt()
        by_column[column].append(pick)
    return by_column
