"""A small correction over the shipped ranker, refitted from a team's decisions and from nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from retrieval.arrays import Floats, Ints
from retrieval.ranking.network import chances
from retrieval.ranking.ranker import UNFILLED
from retrieval.ranking.signals import Signals
from retrieval.review.settled import Decided, table_key
from retrieval.text.names import Name

# Each feature's weight before any fit, and how firmly the fit is held to it.
_WEIGHTS = {
    "prior": (0.0, 100.0),
    "bias": (0.0, 20.0),
    "same name agrees": (1.5, 2.0),
    "same name disagrees": (-2.5, 2.0),
    "like name agrees": (2.0, 2.0),
    "like name disagrees": (-1.5, 2.0),
    "doubt lifted by the same name": (1.0, 100.0),
    "doubt lifted by a like name": (0.7, 20.0),
    "attribute in use": (0.5, 3.0),
    "attribute refused": (-0.3, 3.0),
}
_START, _FIRMNESS = np.array(list(_WEIGHTS.values())).T
_NEIGHBOURS = 8  # the decisions on the likest names, which alone vote
_RECALLED = 3  # how many of those may add their attribute to a shortlist
_FITTED_ON = 1000  # the latest decisions
_COLUMNS_AT_ONCE = 256
_CHANCE_IN_USE = 0.002  # an attribute that the team has chosen before is never out of the question
_UNLIKE = 0.5
SUGGESTIONS_KEPT = 10
NONE = -1


class Corrected(NamedTuple):
    """By column, entity and place: the shortlist, then the attributes that decisions recall (or NONE)."""

    slots: Ints
    priors: Floats
    shares: Floats


def likeness(
    ours: Sequence[Name], our_vectors: Floats, theirs: Sequence[Name], their_vectors: Floats
) -> Floats:
    """How far an answer about one name carries to another: 1 for the same name, 0 for unlike ones."""
    keys = [name.key for name in ours], [name.key for name in theirs]
    spelling = process.cdist(*keys, scorer=fuzz.ratio, dtype=np.float32) / 100
    blend = (0.6 * (our_vectors @ their_vectors.T) + 0.4 * spelling - _UNLIKE) / (1 - _UNLIKE)
    # Blank names and emoji all come out as nothing, which makes them no more alike.
    named = np.outer(list(map(bool, keys[0])), list(map(bool, keys[1])))
    return np.asarray(np.where(spelling == 1, 1, blend.clip(0, 0.99)) * named, np.float32)


class Correction:
    def __init__(self, signals: Signals, decided: Sequence[Decided], vectors: Floats) -> None:
        self.decided, self.vectors = decided, vectors
        self._slots = slots = signals.slots
        self._names = [signals.index.normalise(one.decision.column) for one in decided]
        # A decision speaks for the attribute of that name in any entity, but against others in its own alone.
        numbers: dict[str, int] = {}
        self._label_of_slot = np.array(
            [*(numbers.setdefault(a.name, len(numbers)) for a in slots.attributes), NONE]
        )
        self._entities = np.array([slots.entities.index(one.decision.entity) for one in decided])
        chosen = [slots.of(d.entity, d.attribute) if d.attribute else NONE for _, d, _ in decided]
        self._labels = self._label_of_slot[chosen]
        self._tables = np.unique([table_key(one.decision.table) for one in decided], return_inverse=True)[1]

        suggested = np.full((len(decided), 1, SUGGESTIONS_KEPT), NONE)
        priors = np.zeros(suggested.shape, np.float32)
        for row, (_, decision, _) in enumerate(decided):
            known = [
                s
                for s in decision.suggested
                if s.entity == decision.entity and (s.entity, s.attribute) in signals.index.target_at
            ]
            for place, suggestion in enumerate(known[:SUGGESTIONS_KEPT]):
                suggested[row, 0, place] = slots.of(suggestion.entity, suggestion.attribute)
                priors[row, 0, place] = suggestion.prior
        first = self._label_of_slot[suggested[:, 0, 0]]
        self._refused = np.where((first != self._labels) & (priors[:, 0, 0] > 0.1), first, NONE)
        self._weights = self._fit(suggested[-_FITTED_ON:], priors[-_FITTED_ON:])

    def __call__(
        self, names: Sequence[Name], vectors: Floats, entities: Ints, slots: Ints, shares: Floats
    ) -> Corrected:
        parts = []
        for start in range(0, len(names), _COLUMNS_AT_ONCE):
            rows = slice(start, start + _COLUMNS_AT_ONCE)
            alike = likeness(names[rows], vectors[rows], self._names, self.vectors)
            asked = np.tile(entities, (len(alike), 1))
            listed, priors, logits, features = self._features(alike, asked, slots[rows], shares[rows], None)
            parts.append((listed, priors, chances((logits + features @ self._weights).astype(np.float32))))
        return Corrected(*map(np.concatenate, zip(*parts, strict=True)))

    def _features(
        self, alike: Floats, entities: Ints, slots: Ints, shares: Floats, hidden: NDArray[np.bool_] | None
    ) -> tuple[Ints, Floats, Floats, Floats]:
        """`hidden` are, for each column, the decisions that it may not see."""
        if hidden is not None:
            alike = np.where(hidden, 0, alike)
        # Of equals, the latest come first.
        nearest = alike.shape[1] - 1 - np.argsort(-alike[:, ::-1], kind="stable")[:, :_NEIGHBOURS]
        strength = np.take_along_axis(alike, nearest, 1)
        recalled = self._recalled(nearest, strength, entities, slots)
        slots = np.concatenate([slots, recalled], -1)
        priors = np.concatenate([shares, np.zeros(recalled.shape, np.float32)], -1)

        labels = self._label_of_slot[slots]
        agrees = labels[..., None] == self._labels[nearest][:, None, None]
        disagrees = ~agrees & (entities[..., None] == self._entities[nearest][:, None])[:, :, None]
        same, like = (strength == 1)[:, None, None], (strength**2 * (strength < 1))[:, None, None]
        same_for, same_against = (np.log2(1 + (votes & same).sum(-1)) for votes in (agrees, disagrees))
        like_for, like_against = ((votes * like).max(-1) for votes in (agrees, disagrees))

        def uses(by_decision: Ints) -> Floats:
            counts = np.bincount(by_decision + 1, minlength=len(self._label_of_slot) + 1)[labels + 1]
            if hidden is not None:
                counts = counts - ((labels[..., None] == by_decision) & hidden[:, None, None]).sum(-1)
            return np.asarray(np.log1p(np.minimum(counts, 4)), np.float32)

        in_use = uses(self._labels)
        unmatched = np.maximum(1 - priors.sum(-1, keepdims=True), 1e-3)
        logits = np.log((priors + np.where(in_use > 0, _CHANCE_IN_USE, 1e-7)) / unmatched)
        doubt = np.maximum(-logits, 0)
        features = [
            *(logits, np.ones_like(logits), same_for, same_against, like_for, like_against),
            *(
                doubt * (same_for > 0),
                doubt * like_for * (same_for == 0),
                in_use,
                uses(self._refused),
            ),
        ]
        usable = slots != NONE
        return slots, priors, np.where(usable, logits, UNFILLED), np.stack(features, -1) * usable[..., None]

    def _recalled(self, nearest: Ints, strength: Floats, entities: Ints, slots: Ints) -> Ints:
        recalled = np.full((*entities.shape, _RECALLED), NONE)
        for column, place in zip(*np.nonzero(strength[:, :_RECALLED] > 0.3), strict=True):
            _, decision, _ = self.decided[nearest[column, place]]
            if decision.attribute:
                name = self._slots.attributes[self._slots.of(decision.entity, decision.attribute)].name
                for at, entity in enumerate(entities[column]):
                    slot = self._slots.at.get((self._slots.entities[entity], name), NONE)
                    if slot not in slots[column, at] and slot not in recalled[column, at]:
                        recalled[column, at, place] = slot
        return recalled

    def _fit(self, suggested: Ints, shares: Floats) -> NDArray[np.float64]:
        """Newton's method on a softmax regression. Each decision is predicted from other tables'."""
        rows = slice(-len(suggested), None)
        alike = likeness(self._names[rows], self.vectors[rows], self._names, self.vectors)
        hidden = self._tables[rows, None] == self._tables
        slots, _, logits, features = self._features(
            alike, self._entities[rows, None], suggested, shares, hidden
        )
        right = (self._label_of_slot[slots] == self._labels[rows, None, None]) & (slots != NONE)
        right, logits, features = right[:, 0], logits[:, 0], features[:, 0].astype(np.float64)
        # An answer that was on no list says nothing about how to order one.
        telling = right.any(1) | (self._labels[rows] == NONE)
        right, logits, features = right[telling], logits[telling], features[telling]
        weights = _START.copy()
        for _ in range(20):
            predicted = chances(logits + features @ weights)
            weighted = features * predicted[..., None]
            gradient = np.einsum("ck,ckf->f", predicted - right, features) + _FIRMNESS * (weights - _START)
            curvature = np.tensordot(weighted, features, ((0, 1), (0, 1))) - weighted.sum(1).T @ weighted.sum(
                1
            )
            weights -= 0.5 * np.linalg.solve(curvature + np.diag(_FIRMNESS), gradient).clip(-1, 1)
        return np.asarray(weights.round(3))
