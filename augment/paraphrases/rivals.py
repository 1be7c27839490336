"""Tells whether a text means the attribute that it is offered for, or rather a sibling or a decoy."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from augment.paraphrases.likeness import FEATURES, Candidate, Candidates, Likeness, are_kin
from retrieval.arrays import Floats
from retrieval.ranking.index import Index
from retrieval.standards.anchors import Anchor
from retrieval.text.names import Name

WEIGHTS_FILE = Path(__file__).with_name("likeness.json")  # written by `augment.filter_study --fit`
# How far a rival may lead, in logits. Attributes overlap, so a faithful text is often a close second.
TOLERATED_LEAD = 1.4
# Texts drift to a close sibling, and seldom further. So such a rival starts ahead, by up to this many logits.
_HEAD_START = 2.0
_RESTATES = 0.9  # the cosine from which a text only rewords another

Offered = tuple[str, Name]  # an attribute's path, and a text for it


@cache
def _weights() -> Floats:
    by_feature = json.loads(WEIGHTS_FILE.read_bytes())
    return np.array([by_feature[feature] for feature in FEATURES], np.float32)


def candidates_by_entity(
    index: Index, entities: Iterable[str], beside: Iterable[Anchor] = ()
) -> dict[str, list[Candidate]]:
    """Each entity's attributes and decoys, as the index has them, with the anchors `beside` added."""
    texts: dict[str, dict[tuple[str, str], list[Name]]] = {entity: defaultdict(list) for entity in entities}
    added = [(anchor, index.normalise(anchor.text)) for anchor in sorted(beside)]
    for anchor, name in [*zip(index.rows, index.names, strict=True), *added]:
        role = "anchor" if anchor.origin in ("paraphrase", "alias") else anchor.origin
        for entity in texts.keys() & anchor.entities:
            texts[entity][anchor.attribute, role].append(name)

    def candidates(entity: str) -> list[Candidate]:
        of = texts[entity]
        attributes = [
            Candidate(path, of[path, "name"], next(iter(of[path, "description"]), None), of[path, "anchor"])
            for path in index.standard.by_name[entity].by_path
        ]
        return [*attributes, *(Candidate("", [decoy], None, []) for decoy in of["", "decoy"])]

    return {entity: candidates(entity) for entity in texts}


def outdone(
    index: Index, candidates: Sequence[Candidate], offered: Sequence[Offered], alone: bool
) -> list[bool]:
    """For each text, whether another of an entity's `candidates` fits it better than its own attribute."""
    if not offered:
        return []
    if index.encoder.adapted:
        return _nearer_other(index, candidates, offered)
    return [bool(lead > TOLERATED_LEAD) for lead in _leads_of_rivals(index, candidates, offered, alone)]


def _leads_of_rivals(
    index: Index, candidates: Sequence[Candidate], offered: Sequence[Offered], alone: bool
) -> Floats:
    """By text: how far its best rival's score is above that of its own attribute.

    Each text is scored alone first. Those that then come top speak for their attribute as a rival, but never
    for it as a text's own attribute: texts that drifted together lend each other nothing.
    """
    paths, texts = zip(*offered, strict=True)
    likenesses = Candidates(index, candidates).likenesses(texts, paths)
    scores = [likeness.features @ _weights() for likeness in likenesses]
    leading = defaultdict(list)
    for (path, text), by_candidate in zip(offered, scores, strict=True):
        if by_candidate.argmax() == 0:
            leading[path].append(text)
    best_rivals = _best_rivals(likenesses)
    if not alone and leading and len(set(paths)) > 1:
        informed = [each._replace(anchors=[*each.anchors, *leading[each.path]]) for each in candidates]
        best_rivals = (best_rivals + _best_rivals(Candidates(index, informed).likenesses(texts, paths))) / 2
    leads: Floats = best_rivals - np.array([by_candidate[0] for by_candidate in scores], np.float32)
    leads[list(map(_restates_decoy, likenesses))] = np.inf
    return leads


def _restates_decoy(likeness: Likeness) -> bool:
    """The weights give decoys little say, since no text that they were fitted on means one."""
    cosines = likeness.features[:, FEATURES.index("nearest")]
    is_decoy = likeness.features[:, FEATURES.index("is_decoy")] > 0
    return bool(cosines[is_decoy].max(initial=-1) > max(cosines[0], _RESTATES))


def _best_rivals(likenesses: Sequence[Likeness]) -> Floats:
    """By text: the best score of any candidate but its own attribute."""
    scores = (each.features @ _weights() + _HEAD_START * each.closeness for each in likenesses)
    return np.array([by_candidate[1:].max(initial=-np.inf) for by_candidate in scores], np.float32)


def _nearer_other(index: Index, candidates: Sequence[Candidate], offered: Sequence[Offered]) -> list[bool]:
    """An adapted encoder has learnt to part the standard's attributes, so the nearest anchor decides."""
    anchors = [(each.path, name) for each in candidates for name in (*each.names, *each.anchors)]
    paths = np.array([path for path, _ in anchors])
    vectors = index.encode([name.text for _, name in anchors])
    rivals_of = {
        path: np.array([other != path and not are_kin(path, other) for other, _ in anchors])
        for path in {path for path, _ in offered}
    }
    verdicts = []
    for (path, _), vector in zip(offered, index.encode([text.text for _, text in offered]), strict=True):
        cosines = vectors @ vector
        verdicts.append(bool(cosines[rivals_of[path]].max(initial=-1) > cosines[paths == path].max()))
    return verdicts
