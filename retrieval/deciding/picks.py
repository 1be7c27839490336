"""Each column's best few attributes, across the entities in question."""

from dataclasses import dataclass, field

import numpy as np

from retrieval.arrays import Floats
from retrieval.deciding.explanations import reasons
from retrieval.deciding.parts import best_part
from retrieval.ranking.context import KEPT
from retrieval.ranking.index import Index
from retrieval.ranking.ranker import Ranking
from retrieval.ranking.slots import Slots
from retrieval.review.correction import NONE, Corrected
from retrieval.table import Table

DOUBTED = 0.8  # the most confidence that a candidate may have while something disputes it
_WORTH_A_PART = 0.1


@dataclass(slots=True)
class Pick:
    target: int
    slot: int
    confidence: float
    prior: float
    in_favour: list[str] = field(default_factory=list)
    against: list[str] = field(default_factory=list)


def _across_entities(shares: Floats, fits: Floats) -> Floats:
    """A column falls to a lesser entity only as far as the likelier ones leave it unmatched."""
    order = np.argsort(-fits, kind="stable")
    chances = shares * fits[:, None]
    left = np.cumprod(np.maximum(1 - chances.sum(-1)[:, order], 1e-3), axis=1)
    chances[:, order[1:]] *= left[:, :-1, None]
    return chances


def best_picks(
    index: Index, slots: Slots, table: Table, ranking: Ranking, found: Corrected, count: int
) -> list[list[Pick]]:
    first = ranking.first
    confidences = np.where(found.slots == NONE, -1, _across_entities(found.shares, ranking.fits))
    order = np.argsort(-confidences.reshape(len(confidences), -1), kind="stable")[:, :count]
    entities, places = np.unravel_index(order, confidences.shape[1:])
    rows = np.broadcast_to(np.arange(len(order))[:, None], order.shape)
    real = confidences[rows, entities, places] >= 0
    at = rows, entities, places = rows[real], entities[real], places[real]
    shortlisted = places < first.slots.shape[-1]  # a recalled attribute has no signals
    signals = first.kept[rows, entities, places * shortlisted].tolist()
    chosen = list(zip(rows.tolist(), found.slots[at].tolist(), confidences[at].tolist(), strict=True))

    leaders = {slot: (confidence, row) for row, slot, confidence in sorted(chosen, key=lambda pick: pick[2])}
    picks: list[list[Pick]] = [[] for _ in table.columns]
    for (row, slot, confidence), prior, values, has_signals in zip(
        chosen,
        _across_entities(found.priors, ranking.fits)[at].tolist(),
        signals,
        shortlisted.tolist(),
        strict=True,
    ):
        pick = Pick(slots.targets[slot], slot, confidence, prior)
        if confidence >= _WORTH_A_PART:
            pick.target = best_part(index, pick.target, first.names[row], first.vectors[row])
        if has_signals:
            signal = dict(zip(KEPT, values, strict=True))
            lead, leader = leaders[slot]
            outdone = lead > 0.5 and 0.05 < confidence < lead - 0.2
            pick.in_favour, pick.against = reasons(signal, table.columns[leader].name if outdone else None)
            if signal["unit_conflicts"] or not first.names[row].key:
                pick.confidence = min(confidence, DOUBTED)
        picks[row].append(pick)
    return picks
