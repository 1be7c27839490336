"""Stage two: contrastive training on the anchors.

A name is compared, as in matching, with every anchor of its entity, so sibling attributes and decoys are
its negatives. Those anchors' vectors come from a bank that is refreshed as training meets them.
"""

from collections.abc import Sequence
from random import Random

import torch

from augment.bend import bend
from augment.settings import AdaptSettings
from augment.trainee import Trainee
from retrieval.anchors import Anchor
from retrieval.names import Normaliser
from retrieval.question import Progress

_SCALE = 16.0
_MARGIN = 0.1
_NO_MATCH = 0.6  # the cosine that a true anchor must beat, and that a decoy may stay under
# These put τ = 0.70 between an attribute's paraphrases and everything else.
_NEAR_NAME, _FAR_FROM_NAME = 0.88, 0.5
_FEWEST_A_PASS = 1200  # a small standard's names come round several times, bent anew
_OUTSIDE, _DECOY = -2, -1


class _Bank:
    def __init__(self, anchors: Sequence[Anchor], keys: list[str], vectors: torch.Tensor) -> None:
        self.vectors = vectors
        self.entities = {
            name: i for i, name in enumerate(dict.fromkeys(e for a in anchors for e in a.entities))
        }
        paths = _numbered([anchor.attribute for anchor in anchors])
        parents = _numbered([anchor.attribute.partition(".")[0] for anchor in anchors])
        is_decoy = torch.tensor([anchor.origin == "decoy" for anchor in anchors])
        within = torch.zeros(len(self.entities), len(anchors), dtype=torch.bool)
        for row, anchor in enumerate(anchors):
            within[[self.entities[name] for name in anchor.entities], row] = True
        self.keys = _numbered(keys).to(vectors.device)
        self.parents = parents.to(vectors.device)
        self.labels = torch.where(within, paths.masked_fill(is_decoy, _DECOY), _OUTSIDE).to(vectors.device)
        self.is_name = torch.tensor([anchor.origin == "name" for anchor in anchors], device=vectors.device)

    def loss(
        self, queries: torch.Tensor, rows: list[int], entities: list[int], faithful: list[bool]
    ) -> torch.Tensor:
        labels = self.labels[entities]
        own = self.labels[entities, rows][:, None]
        is_decoy = own[:, 0] == _DECOY
        inside, alike = labels != _OUTSIDE, labels == own
        itself = self.keys == self.keys[rows][:, None]
        # A name must find its attribute without its own anchor, unless there is no other.
        others = alike & ~itself
        positive = torch.where(others.any(1, keepdim=True), others, alike)
        negative = inside & ~alike & ~itself

        cosines = queries @ self.vectors.T
        no_match = torch.full_like(cosines[:, 0], _SCALE * _NO_MATCH)
        pull = (_SCALE * (cosines - _MARGIN)).masked_fill(~positive, -1e4).logsumexp(1)
        push = (_SCALE * cosines).masked_fill(~negative, -1e4).logsumexp(1)
        pull = torch.where(is_decoy, pull.logaddexp(no_match), pull)
        push = torch.where(is_decoy, push, push.logaddexp(no_match))
        ranking = torch.nn.functional.softplus(push - pull)

        kin = self.parents == self.parents[rows][:, None]
        own_name = cosines.masked_fill(~(alike & self.is_name), -1).amax(1)
        other_name = cosines.masked_fill(~(negative & self.is_name & ~kin), -1).amax(1)
        near = torch.tensor(faithful, device=queries.device) * (_NEAR_NAME - own_name).relu()
        return (ranking + 3 * near + 2 * (other_name - _FAR_FROM_NAME).relu()).mean()


def _numbered(texts: list[str]) -> torch.Tensor:
    numbers: dict[str, int] = {}
    return torch.tensor([numbers.setdefault(text, len(numbers)) for text in texts])


def train_on_anchors(
    trainee: Trainee,
    anchors: Sequence[Anchor],
    normalise: Normaliser,
    settings: AdaptSettings,
    progress: Progress,
) -> None:
    random = Random(settings.seed)
    names = [normalise(anchor.text) for anchor in anchors]
    bank = _Bank(anchors, [name.key for name in names], trainee.encode_all([name.text for name in names]))
    rows = list(range(len(anchors))) * -(-_FEWEST_A_PASS // len(anchors))
    total = settings.epochs * -(-len(rows) // settings.batch)
    optimizer = torch.optim.AdamW(trainee.weights, settings.rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (0.06 * total), 1 - step / total)
    )
    name_rows = bank.is_name.nonzero()[:, 0].tolist()
    for _ in range(settings.epochs):
        texts = [
            normalise(bend(anchors[row].text, random)).text
            if random.random() < settings.bend
            else names[row].text
            for row in rows
        ]
        for batch in trainee.batches(texts, settings.batch, random):
            chosen = [rows[i] for i in batch]
            queries = trainee([texts[i] for i in batch])
            entities = [bank.entities[random.choice(anchors[row].entities)] for row in chosen]
            faithful = [anchors[row].origin in ("name", "paraphrase") for row in chosen]
            optimizer.zero_grad()
            torch.autograd.backward(bank.loss(queries, chosen, entities, faithful))
            torch.nn.utils.clip_grad_norm_(trainee.weights, 1.0)
            optimizer.step()
            schedule.step()
            bank.vectors[chosen] = queries.detach()
            if schedule.last_epoch % (10 + len(name_rows) // 16) == 0:
                bank.vectors[name_rows] = trainee.encode_all([names[row].text for row in name_rows])
            progress("Stage two: the anchors", schedule.last_epoch, total)
