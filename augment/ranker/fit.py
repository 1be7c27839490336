"""Fits one member of a network's ensemble with torch."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from retrieval.arrays import Floats, Ints
from retrieval.ranking.features.feature import Measured
from retrieval.ranking.network import Network

_BATCH = 256
_TOLERATED = 0.65  # how far an answer that is merely accepted counts as right


class Lists(NamedTuple):
    """Shortlists to rank, by list and place. The labels have a further place, for "no attribute"."""

    names: tuple[str, ...]  # of the features
    features: Floats
    offsets: Floats  # added to the logits
    accepted: NDArray[np.bool_]
    gold: NDArray[np.bool_]
    weights: Floats
    folds: Ints


class Shape(NamedTuple):
    hidden: tuple[int, int]
    epochs: int
    dropout: float


def _fit(
    features: Measured,
    rows: Ints,
    shape: Shape,
    seed: int,
    loss: Callable[[torch.Tensor, torch.Tensor], torch.Tensor],
) -> Network:
    torch.manual_seed(seed)
    x = torch.from_numpy(features.array)
    sample = x[rows[:: 1 + len(rows) // 5000]].reshape(-1, x.shape[-1])
    mean, spread = sample.mean(0), sample.std(0).clamp(min=0.1)
    sizes = (x.shape[-1], *shape.hidden, 1)
    first, second, last = layers = [torch.nn.Linear(wide, narrow) for wide, narrow in pairwise(sizes)]
    optimizer = torch.optim.AdamW(
        [w for layer in layers for w in layer.parameters()], weight_decay=0.1, fused=True
    )
    batches = [
        batch
        for _ in range(shape.epochs)
        for batch in torch.split(torch.from_numpy(rows)[torch.randperm(len(rows))], _BATCH)
    ]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=len(batches), pct_start=0.1)
    for batch in batches:
        inputs = (x[batch] - mean) / spread
        # One mask for all of a list's places: cheap, and the places stay comparable.
        kept = torch.rand(len(batch), *[1] * (x.dim() - 2), x.shape[-1]) >= shape.dropout
        logits = last(second(first(inputs * (kept / (1 - shape.dropout))).relu()).relu())[..., 0]
        optimizer.zero_grad()
        torch.autograd.backward(loss(logits, batch))
        optimizer.step()
        schedule.step()
    with torch.no_grad():  # the scaling is folded into the first layer
        first.weight.div_(spread)
        first.bias.sub_(first.weight @ mean)
        return Network(
            features.names,
            [layer.weight.T[None].numpy().copy() for layer in layers],
            [layer.bias[None, None].numpy().copy() for layer in layers],
        )


def fit_ranking(lists: Lists, rows: Ints, shape: Shape, seed: int) -> Network:
    offsets, accepted, gold, weights = map(
        torch.from_numpy, (lists.offsets, lists.accepted, lists.gold, lists.weights)
    )

    def loss(logits: torch.Tensor, batch: torch.Tensor) -> torch.Tensor:
        chances = torch.nn.functional.pad(logits + offsets[batch], (0, 1)).log_softmax(1)
        tolerant, strict = (
            chances.masked_fill(~labels[batch], -1e4).logsumexp(1) for labels in (accepted, gold)
        )
        return -(weights[batch] * (_TOLERATED * tolerant + (1 - _TOLERATED) * strict)).mean()

    return _fit(Measured(lists.names, lists.features), rows, shape, seed, loss)


def fit_yes_or_no(
    features: Measured, labels: Floats, weights: Floats, rows: Ints, shape: Shape, seed: int
) -> Network:
    truth, weight = torch.from_numpy(labels), torch.from_numpy(weights)

    def loss(logits: torch.Tensor, batch: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.binary_cross_entropy_with_logits(logits, truth[batch], weight[batch])

    return _fit(features, rows, shape, seed, loss)


def ensemble(members: list[Network]) -> Network:
    weights = [np.concatenate(layer) for layer in zip(*(member.weights for member in members), strict=True)]
    biases = [np.concatenate(layer) for layer in zip(*(member.biases for member in members), strict=True)]
    return Network(members[0].inputs, weights, biases)
