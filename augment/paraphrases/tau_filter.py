"""Decides which paraphrases become anchors. Pure functions of an index."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from augment.paraphrases.likeness import Candidate
from augment.paraphrases.rivals import candidates_by_entity, outdone
from retrieval.ranking.index import Index
from retrieval.standards.anchors import Anchor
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
    cosine: float  # the best to a name of the attribute or, on a general encoder, to its description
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


def judge(
    index: Index,
    proposals: Sequence[Proposal],
    tau: float,
    beside: Sequence[Anchor] = (),
    alone: bool = False,
) -> list[Verdict]:
    """A verdict for each proposal, whatever their order. Of equal texts, the first in the alphabet stands.

    `beside` are aliases and decoys that come with them, and count as if the index had them. With `alone`,
    no proposal speaks against another.
    """
    entities = {proposal.entity for proposal in proposals}
    known = candidates_by_entity(index, entities)
    with_beside = candidates_by_entity(index, entities, beside) if beside else known
    verdicts: dict[int, Verdict] = {}
    in_order = sorted(range(len(proposals)), key=proposals.__getitem__)
    for entity, group in groupby(in_order, lambda at: proposals[at].entity):
        places = list(group)
        verdicts.update(
            zip(places, _by_itself(index, known[entity], [proposals[at] for at in places], tau), strict=True)
        )
        passed = [at for at in places if not verdicts[at].reason]
        offered = [(proposals[at].attribute, index.normalise(proposals[at].text)) for at in passed]
        for at, is_outdone in zip(passed, outdone(index, with_beside[entity], offered, alone), strict=True):
            if is_outdone:
                verdicts[at] = verdicts[at]._replace(reason="nearer_other")
    return [verdicts[at] for at in range(len(proposals))]


def _by_itself(
    index: Index, candidates: Sequence[Candidate], proposals: Sequence[Proposal], tau: float
) -> Iterator[Verdict]:
    """The verdicts that need no look at other attributes."""
    by_path = {candidate.path: candidate for candidate in candidates}
    seen = {(each.path, name.key) for each in candidates for name in (*each.names, *each.anchors)}
    texts = [index.normalise(proposal.text) for proposal in proposals]
    vectors = index.encode([text.text for text in texts])
    for proposal, text, vector in zip(proposals, texts, vectors, strict=True):
        own = by_path[proposal.attribute]
        # A general encoder cannot read a name in code, but it can read the description.
        described = [own.description] if own.description and not index.encoder.adapted else []
        cosines = index.encode([name.text for name in (*own.names, *described)]) @ vector
        cosine = min(1.0, round(float(cosines.max()), 3))
        labels = index.standard.by_name[proposal.entity].by_path[own.path].labels.values()
        reason: FilterReason | None = None
        if (own.path, text.key) in seen:
            reason = "duplicate"
        elif _too_long(proposal.text, [own.path, *labels]):
            reason = "too_long"
        elif cosine < tau or not text.key:
            reason = "below_tau"
        if reason != "too_long":
            seen.add((own.path, text.key))
        yield Verdict(cosine, reason)


def _too_long(text: str, names: Sequence[str]) -> bool:
    """An attribute whose own name is long may have paraphrases as long."""
    words = max(MAX_WORDS, *(len(tokens_of(name)) + 1 for name in names))
    characters = max(MAX_CHARACTERS, *(len(name) + 10 for name in names))
    return len(text.replace("_", " ").split()) > words or len(text) > characters
