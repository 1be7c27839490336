"""Decides which paraphrases become anchors. Pure functions of an index."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from retrieval.arrays import Floats
from retrieval.ranking.index import Index
from retrieval.store.kinds import FilterReason
from retrieval.text.names import tokens_of

TAU = 0.70
MAX_WORDS = 6
MAX_CHARACTERS = 50
_CALIBRATION_NAMES = 500
_CALIBRATION_QUANTILE = 0.5


class Proposal(NamedTuple):
    entity: str
    attribute: str
    text: str


class Verdict(NamedTuple):
    cosine: float  # the best to a `name` anchor of the attribute
    reason: FilterReason | None  # None keeps it


def default_tau(index: Index) -> float:
    """0.70 on an adapted encoder. On another, what the names of different attributes typically score."""
    if index.encoder.adapted:
        return TAU
    rows = [row for row, anchor in enumerate(index.anchors) if anchor.origin == "name"]
    rows = rows[:: -(-len(rows) // _CALIBRATION_NAMES)]
    attributes = np.array([index.anchors[row].attribute for row in rows])
    vectors = index.vectors[rows]
    unrelated = (vectors @ vectors.T)[attributes[:, None] != attributes]
    if not unrelated.size:
        return TAU / 2
    return round(float(np.clip(np.quantile(unrelated, _CALIBRATION_QUANTILE), 0, TAU)), 2)


def judge(index: Index, proposals: Sequence[Proposal], tau: float) -> list[Verdict]:
    """A verdict for each proposal. Only `duplicate` depends on the others: the first of equals stands."""
    rows_of: dict[str, list[int]] = {proposal.entity: [] for proposal in proposals}
    for row, anchor in enumerate(index.anchors):
        for entity in rows_of.keys() & anchor.entities:
            rows_of[entity].append(row)
    anchors_of = {entity: _EntityAnchors(index, rows) for entity, rows in rows_of.items()}
    vectors = index.embed([proposal.text for proposal in proposals])
    verdicts = {}
    for at in sorted(range(len(proposals)), key=proposals.__getitem__):
        entity, attribute, text = proposals[at]
        verdicts[at] = anchors_of[entity].judge(attribute, text, vectors[at], tau)
    return [verdicts[at] for at in range(len(proposals))]


class _EntityAnchors:
    def __init__(self, index: Index, rows: list[int]) -> None:
        self._normalise = index.normalise
        self._anchors = [index.anchors[row] for row in rows]
        self._vectors = index.vectors[rows]
        self._seen = {(index.anchors[row].attribute, index.names[row].key) for row in rows}
        self._paths = np.array([anchor.attribute for anchor in self._anchors])  # empty for a decoy
        self._prefixes = np.char.add(self._paths, ".")
        self._is_name = np.array([anchor.origin == "name" for anchor in self._anchors])

    def judge(self, attribute: str, text: str, vector: Floats, tau: float) -> Verdict:
        cosines = self._vectors @ vector
        own = self._paths == attribute
        cosine = min(1.0, round(float(cosines[own & self._is_name].max()), 3))
        key = self._normalise(text).key
        if (attribute, key) in self._seen:
            return Verdict(cosine, "duplicate")
        self._seen.add((attribute, key))
        if _too_long(text, [self._anchors[row].text for row in np.flatnonzero(own & self._is_name)]):
            return Verdict(cosine, "too_long")
        if cosine < tau or not key:
            return Verdict(cosine, "below_tau")
        # An attribute and its own parts are no rivals, but two parts are.
        kin = np.char.startswith(attribute, self._prefixes) | np.char.startswith(self._paths, f"{attribute}.")
        if cosines[~own & ~kin].max(initial=-1) > cosines[own].max():
            return Verdict(cosine, "nearer_other")
        return Verdict(cosine, None)


def _too_long(text: str, names: Sequence[str]) -> bool:
    """An attribute whose own name is long may have paraphrases as long."""
    words = max(MAX_WORDS, *(len(tokens_of(name)) + 1 for name in names))
    characters = max(MAX_CHARACTERS, *(len(name) + 10 for name in names))
    return len(text.replace("_", " ").split()) > words or len(text) > characters
