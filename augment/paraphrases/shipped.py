"""Checks a standard's own paraphrases with the τ filter."""

from augment.paraphrases.tau_filter import TAU, Proposal, Verdict, judge
from retrieval.encoding.encoder import Encoder
from retrieval.ranking.index import build_index
from retrieval.standards.anchors import anchors_of
from retrieval.standards.model import Standard

_ROUNDS = 8


def failing_paraphrases(standard: Standard, encoder: Encoder) -> list[tuple[Proposal, Verdict]]:
    """Each is judged as if newly proposed, so by an index that lacks it. Repeating an alias is no failure."""
    anchors = anchors_of(standard)
    paraphrases = [anchor for anchor in anchors if anchor.origin == "paraphrase"]
    failing = []
    for start in range(min(_ROUNDS, len(paraphrases))):
        tried = dict.fromkeys(paraphrases[start::_ROUNDS])
        index = build_index(standard, encoder, [anchor for anchor in anchors if anchor not in tried])
        proposals = [Proposal(anchor.entities[0], anchor.attribute, anchor.text) for anchor in tried]
        judged = zip(proposals, judge(index, proposals, TAU), strict=True)
        failing += [pair for pair in judged if pair[1].reason not in (None, "duplicate")]
    return failing
