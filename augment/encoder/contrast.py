"""Stage two: contrastive training on the anchors.

A name is compared, as in matching, with every anchor of its entity, so sibling attributes and decoys are
its negatives. Those anchors' vectors come from a bank that is refreshed as training meets them.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import torch

from augment.encoder.bend import bend
from augment.encoder.qualifiers import Qualifiers
from augment.encoder.settings import AdaptSettings
from augment.encoder.trainee import Trainee
from retrieval.progress import Progress
from retrieval.standards.anchors import Anchor
from retrieval.text.names import Normaliser

_SCALE = 16.0
_MARGIN = 0.1
_NO_MATCH = 0.6  # the cosine that a true anchor must beat, and that a decoy may stay under
# These put τ = 0.70 between an attribute's paraphrases and everything else.
_NEAR_NAME, _FAR_FROM_NAME = 0.9, 0.55
_FEWEST_A_PASS = 1200  # a small standard's names come round several times, bent anew
_QUALIFIED = 0.15  # the share of names that get a harmless word, and the share that get a spoiling one
_OUTSIDE, _DECOY = -2, -1


class _Query(NamedTuple):
    text: str
    row: int  # the anchor that it was made from
    entity: str
    spoilt: bool = False


def _numbered(texts: list[str], device: torch.device) -> torch.Tensor:
    numbers: dict[str, int] = {}
    return torch.tensor([numbers.setdefault(text, len(numbers)) for text in texts], device=device)


class _Bank:
    def __init__(self, anchors: Sequence[Anchor], keys: list[str], vectors: torch.Tensor) -> None:
        self.vectors, device = vectors, vectors.device
        self.is_name = torch.tensor([anchor.origin == "name" for anchor in anchors], device=device)
        self._keys = _numbered(keys, device)
        self._wholes = _numbered([anchor.attribute.partition(".")[0] for anchor in anchors], device)
        # Names from labelled tables are filed under the whole attribute, whichever part they meant.
        self._any_part = torch.tensor([bool(anchor.source) for anchor in anchors], device=device)
        is_decoy = torch.tensor([anchor.origin == "decoy" for anchor in anchors], device=device)
        paths = _numbered([anchor.attribute for anchor in anchors], device).masked_fill(is_decoy, _DECOY)
        self._labels = {
            entity: paths.where(
                torch.tensor([entity in a.entities for a in anchors], device=device), _OUTSIDE
            )
            for entity in {entity for anchor in anchors for entity in anchor.entities}
        }

    def loss(self, vectors: torch.Tensor, queries: list[_Query]) -> torch.Tensor:
        rows = [query.row for query in queries]
        spoilt = torch.tensor([[query.spoilt] for query in queries], device=vectors.device)
        labels = torch.stack([self._labels[query.entity] for query in queries])
        own = labels[range(len(rows)), rows][:, None].masked_fill(spoilt, _DECOY)
        is_decoy = own[:, 0] == _DECOY
        inside = labels != _OUTSIDE
        kin = inside & (self._wholes == self._wholes[rows][:, None]) & ~spoilt
        alike = (labels == own) | (kin & (self._any_part | self._any_part[rows][:, None]))
        itself = (self._keys == self._keys[rows][:, None]) & ~spoilt
        # A name must find its attribute without its own anchor, unless there is no other.
        others = alike & ~itself
        positive = torch.where(others.any(1, keepdim=True), others, alike)
        negative = inside & ~alike & ~itself

        cosines = vectors @ self.vectors.T
        no_match = torch.full_like(cosines[:, 0], _SCALE * _NO_MATCH)
        pull = (_SCALE * (cosines - _MARGIN)).masked_fill(~positive, -1e4).logsumexp(1)
        push = (_SCALE * cosines).masked_fill(~negative, -1e4).logsumexp(1)
        pull = torch.where(is_decoy, pull.logaddexp(no_match), pull)
        push = torch.where(is_decoy, push, push.logaddexp(no_match))

        to_names = cosines[:, self.is_name]
        own_name = to_names.masked_fill(~alike[:, self.is_name], -1).amax(1)
        other_name = to_names.masked_fill(~(negative & ~kin)[:, self.is_name], -1).amax(1)
        near, far = ~is_decoy * (_NEAR_NAME - own_name).relu(), (other_name - _FAR_FROM_NAME).relu()
        return (torch.nn.functional.softplus(push - pull) + 4 * near + 3 * far).mean()


def train_on_anchors(
    trainee: Trainee,
    anchors: Sequence[Anchor],
    normalise: Normaliser,
    settings: AdaptSettings,
    progress: Progress,
) -> None:
    random = Random(settings.seed)
    names = [normalise(anchor.text) for anchor in anchors]
    texts = [name.text for name in names]
    bank = _Bank(anchors, [name.key for name in names], trainee.encode_all(texts))
    qualifiers = Qualifiers(anchors, texts)

    def queries_from(row: int) -> list[_Query]:
        entity, text = random.choice(anchors[row].entities), texts[row]
        chance = random.random()
        if chance < settings.bend:
            text = normalise(bend(anchors[row].text, random)).text
        elif chance < settings.bend + _QUALIFIED:
            text = qualifiers.add(text, entity, False, random) or text
        spoilt = (
            anchors[row].attribute
            and random.random() < _QUALIFIED
            and qualifiers.add(texts[row], entity, True, random)
        )
        return [_Query(text, row, entity), *([_Query(spoilt, row, entity, True)] if spoilt else [])]

    steps: list[list[_Query]] = []
    for _ in range(settings.epochs):
        rows = list(range(len(anchors))) * -(-_FEWEST_A_PASS // len(anchors))
        queries = [query for row in rows for query in queries_from(row)]
        batches = trainee.batches([query.text for query in queries], settings.batch, random)
        steps += [[queries[at] for at in batch] for batch in batches]

    optimizer = torch.optim.AdamW(trainee.weights, settings.rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.06 * len(steps)), 1 - step / len(steps))
    )
    name_rows = bank.is_name.nonzero()[:, 0].tolist()
    for done, queries in enumerate(steps, 1):
        vectors = trainee([query.text for query in queries])
        optimizer.zero_grad()
        torch.autograd.backward(bank.loss(vectors, queries))
        torch.nn.utils.clip_grad_norm_(trainee.weights, 1.0)
        optimizer.step()
        schedule.step()
        whole = [at for at, query in enumerate(queries) if not query.spoilt]
        bank.vectors[[queries[at].row for at in whole]] = vectors.detach()[whole]
        if done % (10 + len(name_rows) // 16) == 0:
            bank.vectors[name_rows] = trainee.encode_all([texts[row] for row in name_rows])
        progress("Stage two: the anchors", done, len(steps))
