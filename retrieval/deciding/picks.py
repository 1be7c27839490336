"""Each column's best few attributes, across the entities in question."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from retrieval.arrays import Floats
from retrieval.deciding.explanations import Features, dispute_in, reasons
from retrieval.deciding.misnomers import exceeds_degrees, wrong_contact
from retrieval.deciding.parts import best_part
from retrieval.deciding.thresholds import DOUBTED
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.ranker import Ranking
from retrieval.review.correction import NO_OUTCOME, Candidates
from retrieval.standards.model import Attribute
from retrieval.table import Column, Table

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
    prior: float  # the confidence before decisions or a proposal changed it
    in_favour: list[str] = field(default_factory=list)
    against: list[str] = field(default_factory=list)
    chance_within: float = 1.0  # given the entity
    features: Features = field(default_factory=dict)
    dispute: str = ""  # what keeps it from being a `match`
    objection: str = ""  # what refuses a proposal of it, however sure the ranker is

    def hold_back(self) -> None:
        """Keeps it from being a `match`."""
        self.confidence = min(self.confidence, DOUBTED)


def across_entities(chances_within: Floats, belonging: Floats, entity_chances: Floats) -> Floats:
    """Each candidate's chance. A column falls to a lesser entity only as far as likelier ones leave it."""
    chances: Floats = chances_within * belonging[..., None]
    claims = chances.sum(-1)
    favoured = claims.copy()
    favoured[:, entity_chances.argmax()] *= _FAVOUR
    likeliest_first = np.argsort(-favoured, kind="stable")
    unmatched = np.maximum(1 - np.take_along_axis(claims, likeliest_first, 1), _LEAST_LEFT)
    left_over = np.ones_like(claims)
    np.put_along_axis(left_over, likeliest_first[:, 1:], np.cumprod(unmatched, axis=1)[:, :-1], 1)
    chances *= left_over[..., None]
    return chances


def best_picks(
    standard: PreparedStandard,
    table: Table,
    ranking: Ranking,
    candidates: Candidates,
    count: int,
    wanted: Sequence[list[int]],
) -> list[list[Pick]]:
    """Up to `count` for each column, and the outcomes `wanted` for it. Best first, each with its reasons."""
    picked = _likeliest(standard, ranking, candidates, count, wanted)
    weakest_first = sorted(picked, key=lambda pair: pair[1].confidence)
    leaders = {pick.outcome: (table.columns[column].name, pick.confidence) for column, pick in weakest_first}
    by_column: list[list[Pick]] = [[] for _ in table.columns]
    for column, pick in picked:
        if pick.confidence >= _WORTH_A_PART:
            name, vector = ranking.pairs.names[column], ranking.pairs.vectors[column]
            pick.target = best_part(standard.index, pick.target, name, vector)
        if pick.features:
            _explain(pick, *leaders[pick.outcome], is_first_column=column == 0)
        _check_values(pick, table.columns[column], standard.index.targets[pick.target].attribute)
        by_column[column].append(pick)
    for own, vector in zip(by_column, ranking.pairs.vectors, strict=True):
        if len(own) < count:
            own += _unranked(standard, table.entity, vector, own, count - len(own))
    return by_column


def _unranked(
    standard: PreparedStandard, entity: str | None, vector: Floats, taken: list[Pick], count: int
) -> list[Pick]:
    """For a caller who wants more than the shortlists hold: other attributes, the nearest first."""
    outcomes = standard.outcomes
    is_left = np.ones(outcomes.attribute_count, bool)
    if entity:
        is_left = outcomes.entity_of == outcomes.entities.index(entity)
    is_left[[pick.outcome for pick in taken]] = False
    left = np.flatnonzero(is_left)
    nearest = left[np.argsort(-(outcomes.centres[left] @ vector), kind="stable")[:count]]
    return [Pick(outcomes.targets[outcome], outcome, 0.0, 0.0) for outcome in nearest.tolist()]


def _likeliest(
    standard: PreparedStandard,
    ranking: Ranking,
    candidates: Candidates,
    count: int,
    wanted: Sequence[list[int]],
) -> list[tuple[int, Pick]]:
    """Each column's likeliest candidates, with the column's number."""
    confidences = across_entities(candidates.chances, candidates.belonging, ranking.entity_chances)
    confidences[candidates.outcomes == NO_OUTCOME] = -1
    priors = across_entities(candidates.priors, ranking.belonging, ranking.entity_chances)
    best_first = np.argsort(-confidences.reshape(len(confidences), -1), kind="stable")[:, :count]
    lasting = ranking.pairs.lasting
    positions_in_all, shortlist_length = confidences.shape[-1], ranking.pairs.outcomes.shape[-1]
    picked = []
    for column, numbers in enumerate(best_first.tolist()):
        if wanted[column]:
            found = np.flatnonzero(np.isin(candidates.outcomes[column], wanted[column])).tolist()
            numbers += [number for number in found if number not in numbers]
        for number in numbers:
            contender, position = divmod(number, positions_in_all)
            at = column, contender, position
            if (outcome := candidates.outcomes.item(at)) == NO_OUTCOME:
                break
            pick = Pick(standard.outcomes.targets[outcome], outcome, confidences.item(at), priors.item(at))
            pick.chance_within = candidates.chances.item(at)
            if position < shortlist_length:  # one that decisions recalled has no features
                pick.features = dict(zip(lasting.names, lasting.array[at].tolist(), strict=True))
            picked.append((column, pick))
    return picked


def _explain(pick: Pick, leading_column: str, lead: float, is_first_column: bool) -> None:
    """`lead` is the confidence of the column that is surest of the same attribute."""
    is_outdone = lead > _LIKELY and _HOPELESS < pick.confidence < lead - _CLEARLY_BEHIND
    pick.in_favour, pick.against = reasons(pick.features, leading_column if is_outdone else None)
    if pick.confidence > _LIKELY and not pick.in_favour:
        pick.in_favour.append("no other attribute fits as well")
    pick.dispute = dispute_in(pick.features, is_first_column)
    if pick.dispute:
        pick.hold_back()


def _check_values(pick: Pick, column: Column, attribute: Attribute) -> None:
    """The ranker trusts an equal name where the type fits, so what the values plainly are is checked here."""
    if contacts := wrong_contact(column, attribute):
        pick.dispute, pick.objection = f"values that are {contacts}", f"the values are {contacts}"
    elif exceeds_degrees(column, attribute):
        pick.dispute = "values too large for degrees"
    else:
        return
    pick.against.append(pick.dispute)
    pick.hold_back()
