"""A small correction over the shipped ranker, refitted from a team's decisions and from nothing else."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from retrieval.arrays import Flags, Floats, Ints
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.network import chances
from retrieval.ranking.ranker import PADDING_LOGIT, Ranking
from retrieval.review.entity_use import EntityUse
from retrieval.review.likeness import likeness
from retrieval.review.same_table import table_key
from retrieval.review.settled import Decided
from retrieval.review.votes import VOTE_FEATURES, Votes
from retrieval.standards.anchors import Anchor

SUGGESTIONS_KEPT = 10
NO_OUTCOME = -1
VOTERS = 8  # the decisions on the likest names, which alone vote
_RECALLED = 3  # how many of those may add their attribute to a shortlist
_ALIKE_TO_RECALL = 0.3
_COLUMNS_AT_ONCE = 256
_CHANCE_IN_USE = 0.002  # an attribute that the team has chosen before is never out of the question
_LEAST_CHANCE, _LEAST_UNMATCHED = 1e-7, 1e-3  # keep the logits finite
_SERIOUS_SUGGESTION = 0.1  # turning down a weaker one says nothing about its attribute
_NEWTON_STEPS, _STEP_LENGTH = 20, 0.5
STARTING_WEIGHTS: Floats = np.array([feature.start for feature in VOTE_FEATURES])


class Candidates(NamedTuple):
    """By column, entity and candidate: the shortlist, then the attributes that decisions recall."""

    outcomes: Ints  # NO_OUTCOME for padding
    priors: Floats  # the ranker's chances, given the entity
    chances: Floats
    belonging: Floats  # by column and entity, as decisions correct it


def uncorrected(ranking: Ranking) -> Candidates:
    outcomes = np.where(ranking.pairs.logits > PADDING_LOGIT, ranking.pairs.outcomes, NO_OUTCOME)
    return Candidates(outcomes, ranking.chances_within, ranking.chances_within, ranking.belonging)


class _Ballot(NamedTuple):
    """Some columns' candidates, ready to be weighed."""

    outcomes: Ints
    priors: Floats
    logits: Floats
    features: Floats


class Correction:
    def __init__(self, standard: PreparedStandard, decided: Sequence[Decided], weights: Floats) -> None:
        """`decided` are the voters, and `weights` those of the features, as `fit` gives them."""
        self._decided, self._weights = decided, weights
        self._decisions = [each.decision for each in decided]
        self._outcomes = outcomes = standard.outcomes
        self._target_at = standard.index.target_at
        self._names = [each.name for each in decided]
        self._vectors = standard.index.encode([name.text for name in self._names])
        # A decision speaks for the attribute of that name in any entity, but against others in its own alone.
        # So attributes of one name share a label. NO_OUTCOME, as an index, finds the last item.
        labels: dict[str, int] = {}
        by_attribute = [labels.setdefault(attribute.name, len(labels)) for attribute in outcomes.attributes]
        self._label_of = np.array([*by_attribute, NO_OUTCOME])

        # These go by decision.
        self._entities = np.array([outcomes.entities.index(each.entity) for each in self._decisions])
        chosen = [outcomes.of(d.entity, d.attribute) if d.attribute else NO_OUTCOME for d in self._decisions]
        self._chosen_outcomes = np.array(chosen)
        self._chosen = self._label_of[chosen]
        suggested, priors = self._suggestions(1)
        first, first_prior = self._label_of[suggested[:, 0]], priors[:, 0]
        self._refused = np.where(
            (first != self._chosen) & (first_prior > _SERIOUS_SUGGESTION), first, NO_OUTCOME
        )
        self._entity_use = EntityUse(outcomes.entities, self._decisions)

    def correct(self, ranking: Ranking) -> Candidates:
        pairs, shortlisted = ranking.pairs, uncorrected(ranking)
        parts = []
        for start in range(0, len(pairs.names), _COLUMNS_AT_ONCE):
            rows = slice(start, start + _COLUMNS_AT_ONCE)
            alike = likeness(pairs.names[rows], pairs.vectors[rows], self._names, self._vectors)
            entities = np.tile(pairs.contenders, (len(alike), 1))
            ballot = self._ballot(alike, entities, shortlisted.outcomes[rows], shortlisted.priors[rows])
            logits = ballot.logits + ballot.features @ self._weights
            belonging = ranking.belonging[rows]
            if len(pairs.contenders) > 1:
                belonging = self._entity_use.of_columns(belonging, pairs.contenders, alike)
            parts.append(
                Candidates(ballot.outcomes, ballot.priors, chances(logits.astype(np.float32)), belonging)
            )
        return Candidates(*map(np.concatenate, zip(*parts, strict=True)))

    def entity_chances(self, ranking: Ranking) -> Floats:
        """By contender."""
        return self._entity_use.of_table(ranking.entity_chances, ranking.pairs.contenders)

    def nearest_confirmed(self, outcome: int, vector: Floats) -> tuple[Anchor, float] | None:
        """Of the names that the voters confirmed for an attribute, the nearest and its cosine."""
        rows = np.flatnonzero(self._chosen_outcomes == outcome)
        if not len(rows):
            return None
        cosines = self._vectors[rows] @ vector
        return self._decided[rows[cosines.argmax()]].anchor(), min(1.0, round(float(cosines.max()), 3))

    def _suggestions(self, count: int) -> tuple[Ints, Floats]:
        """What the ranker had suggested within the decided entity, and how surely, by decision and rank."""
        outcomes = np.full((len(self._decisions), count), NO_OUTCOME)
        priors = np.zeros(outcomes.shape, np.float32)
        for row, decision in enumerate(self._decisions):
            known = (
                each
                for each in decision.suggested
                if each.entity == decision.entity and (each.entity, each.attribute) in self._target_at
            )
            for rank, suggestion in enumerate(islice(known, count)):
                outcomes[row, rank] = self._outcomes.of(suggestion.entity, suggestion.attribute)
                priors[row, rank] = suggestion.prior
        return outcomes, priors

    def _ballot(
        self, alike: Floats, entities: Ints, outcomes: Ints, priors: Floats, hidden: Flags | None = None
    ) -> _Ballot:
        """`alike` and `hidden` go by column and decision. A hidden decision has no say on that column."""
        if hidden is not None:
            alike = np.where(hidden, 0, alike)
        latest_first = alike[:, ::-1]  # so that of equals the latest vote
        voters = alike.shape[1] - 1 - np.argsort(-latest_first, kind="stable")[:, :VOTERS]
        voter_likeness = np.take_along_axis(alike, voters, 1)
        recalled = self._recalled(voters, voter_likeness, entities, outcomes)
        outcomes = np.concatenate([outcomes, recalled], -1)
        priors = np.concatenate([priors, np.zeros(recalled.shape, np.float32)], -1)

        labels = self._label_of[outcomes]
        agrees = labels[..., None] == self._chosen[voters][:, None, None]
        same_entity = entities[..., None] == self._entities[voters][:, None]
        times_chosen = self._times(self._chosen, labels, hidden)
        unmatched = np.maximum(1 - priors.sum(-1, keepdims=True), _LEAST_UNMATCHED)
        votes = Votes(
            logits=np.log((priors + np.where(times_chosen > 0, _CHANCE_IN_USE, _LEAST_CHANCE)) / unmatched),
            likeness=voter_likeness[:, None, None],
            agrees=agrees,
            disagrees=~agrees & same_entity[:, :, None],
            times_chosen=times_chosen,
            times_refused=self._times(self._refused, labels, hidden),
        )
        is_real = outcomes != NO_OUTCOME
        features = np.stack([feature.measure(votes) for feature in VOTE_FEATURES], -1) * is_real[..., None]
        return _Ballot(outcomes, priors, np.where(is_real, votes.logits, PADDING_LOGIT), features)

    def _times(self, label_by_decision: Ints, labels: Ints, hidden: Flags | None) -> Floats:
        """How many decisions have each of `labels`."""
        counts = np.bincount(label_by_decision + 1, minlength=len(self._label_of) + 1)[labels + 1]
        if hidden is not None:
            counts = counts - ((labels[..., None] == label_by_decision) & hidden[:, None, None]).sum(-1)
        return np.asarray(counts, np.float32)

    def _recalled(self, voters: Ints, voter_likeness: Floats, entities: Ints, shortlisted: Ints) -> Ints:
        """The attributes that like names were given and that the shortlist lacks."""
        outcomes = self._outcomes
        recalled = np.full((*entities.shape, _RECALLED), NO_OUTCOME)
        for column, voter in np.argwhere(voter_likeness[:, :_RECALLED] > _ALIKE_TO_RECALL):
            decision = self._decisions[voters[column, voter]]
            if not decision.attribute:
                continue
            name = outcomes.attributes[outcomes.of(decision.entity, decision.attribute)].name
            for contender, entity in enumerate(entities[column]):
                outcome = outcomes.numbers.get((outcomes.entities[entity], name), NO_OUTCOME)
                if (
                    outcome not in shortlisted[column, contender]
                    and outcome not in recalled[column, contender]
                ):
                    recalled[column, contender, voter] = outcome
        return recalled

    def fit(self) -> Floats:
        """The features' weights that best predict each voter from other tables' decisions alone."""
        suggested, priors = self._suggestions(SUGGESTIONS_KEPT)
        alike = likeness(self._names, self._vectors, self._names, self._vectors)
        tables = np.unique([table_key(each.table) for each in self._decisions], return_inverse=True)[1]
        same_table = tables[:, None] == tables
        ballot = self._ballot(alike, self._entities[:, None], suggested[:, None], priors[:, None], same_table)
        outcomes, chosen = ballot.outcomes[:, 0], self._chosen
        is_right = (self._label_of[outcomes] == chosen[:, None]) & (outcomes != NO_OUTCOME)
        # An answer that was on no list says nothing about how to order one.
        telling = is_right.any(1) | (chosen == NO_OUTCOME)
        return _fit_softmax(ballot.logits[telling, 0], ballot.features[telling, 0], is_right[telling])


def _fit_softmax(logits: Floats, features: Floats, is_right: Flags) -> Floats:
    """Newton's method on a softmax regression, held towards each feature's starting weight."""
    start = STARTING_WEIGHTS
    firmness = np.array([feature.firmness for feature in VOTE_FEATURES])
    features, weights = features.astype(np.float64), start.copy()
    for _ in range(_NEWTON_STEPS):
        predicted = chances(logits + features @ weights)
        gradient = np.einsum("ck,ckf->f", predicted - is_right, features) + firmness * (weights - start)
        weighted = features * predicted[..., None]
        second_moments = np.tensordot(weighted, features, ((0, 1), (0, 1)))
        means = weighted.sum(1)
        curvature = second_moments - means.T @ means + np.diag(firmness)
        weights -= _STEP_LENGTH * np.linalg.solve(curvature, gradient).clip(-1, 1)
    return np.asarray(weights.round(3))
