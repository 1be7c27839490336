"""Fits a network's ensemble with torch: one member for each fold, which that member never sees."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from torch.nn import functional

from augment.ranker.sources import FOLDS
from retrieval.arrays import Flags, Floats, Ints
from retrieval.ranking.network import Network

_BATCH = 256
_PEAK_RATE, _WEIGHT_DECAY = 5e-3, 0.1
_TOLERATED = 0.65  # how far an answer that is merely accepted counts as right
_SECOND_BEST = 0.8  # the confidence that such an answer deserves: OBJECTID beside PIPE_ID is no sure match
_ORDERING = 0.7
_ROWS_FOR_SCALING = 5000
_LEAST_SPREAD = 0.1
_NEVER = -1e4
_TINY = 1e-6


class Lists(NamedTuple):
    """Shortlists to rank, by list and candidate. The labels have a further, last one for "no attribute"."""

    features: Floats
    weights: Floats
    folds: Ints
    offsets: Floats  # added to the logits
    accepted: Flags
    gold: Flags


class Claims(NamedTuple):
    """Things that are true or false."""

    features: Floats
    weights: Floats
    folds: Ints
    ceilings: Floats  # the network's chance is multiplied by this
    truths: Floats  # from 0 for false to 1 for true


Rows = TypeVar("Rows", Lists, Claims)
Loss = Callable[[torch.Tensor, torch.Tensor], torch.Tensor]  # from a batch's logits and rows, by row


class Recipe(NamedTuple):
    hidden: tuple[int, int]
    epochs: int
    dropout: float


def joined(parts: Sequence[Rows]) -> Rows:
    return type(parts[0])._make(map(np.concatenate, zip(*parts, strict=True)))


def ranking_loss(lists: Lists, calibrating: float) -> Loss:
    """Rewards a right answer, and its place among the candidates.

    `calibrating` is the weight of a third term: how true the first candidate's confidence is.
    """
    offsets, accepted, gold = map(torch.from_numpy, (lists.offsets, lists.accepted, lists.gold))

    def loss(logits: torch.Tensor, rows: torch.Tensor) -> torch.Tensor:
        scores, is_accepted, is_gold = logits + offsets[rows], accepted[rows], gold[rows]
        log_chances = functional.pad(scores, (0, 1)).log_softmax(1)  # "no attribute" comes last
        missing_accepted, missing_gold = _missing(log_chances, is_accepted), _missing(log_chances, is_gold)
        wrong_answer = _TOLERATED * missing_accepted + (1 - _TOLERATED) * missing_gold
        # Order matters even where no candidate is likely, since people read on down the list.
        has_attribute = ~is_gold[:, -1]
        wrong_order = _missing(scores.log_softmax(1), is_accepted[:, :-1]) * has_attribute
        log_confidence, first = log_chances[:, :-1].max(1, keepdim=True)
        truth = torch.maximum(is_gold.float(), _SECOND_BEST * is_accepted).gather(1, first)
        wrong_confidence = _surprise(log_confidence.exp(), truth)[:, 0]
        return wrong_answer + _ORDERING * wrong_order + calibrating * wrong_confidence

    return loss


def _missing(log_chances: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    """The negative logarithm of the chance that one of the `wanted` is chosen."""
    return -log_chances.masked_fill(~wanted, _NEVER).logsumexp(1)


def claim_loss(claims: Claims) -> Loss:
    ceilings, truths = torch.from_numpy(claims.ceilings), torch.from_numpy(claims.truths)
    return lambda logits, rows: _surprise(logits.sigmoid() * ceilings[rows], truths[rows])


def _surprise(chances: torch.Tensor, truths: torch.Tensor) -> torch.Tensor:
    if_true, if_false = (chances + _TINY).log(), ((1 - chances).clamp(min=0) + _TINY).log()
    return -(truths * if_true + (1 - truths) * if_false)


def fit_ensemble(
    names: tuple[str, ...], data: Lists | Claims, loss: Loss, recipe: Recipe, seed: int
) -> Network:
    members = [
        _fit(data, np.flatnonzero(data.folds != fold), loss, recipe, seed + fold) for fold in range(FOLDS)
    ]
    by_layer = list(zip(*members, strict=True))
    with torch.no_grad():
        weights = [np.stack([layer.weight.T.numpy() for layer in layers]) for layers in by_layer]
        biases = [np.stack([layer.bias[None].numpy() for layer in layers]) for layers in by_layer]
    return Network(names, weights, biases)


def _fit(data: Lists | Claims, rows: Ints, loss: Loss, recipe: Recipe, seed: int) -> list[torch.nn.Linear]:
    torch.manual_seed(seed)
    features, row_weights = torch.from_numpy(data.features), torch.from_numpy(data.weights)
    width = features.shape[-1]
    sample = features[rows[:: 1 + len(rows) // _ROWS_FOR_SCALING]].reshape(-1, width).float()
    mean, spread = sample.mean(0), sample.std(0).clamp(min=_LEAST_SPREAD)
    first, second, last = layers = [torch.nn.Linear(*sizes) for sizes in pairwise((width, *recipe.hidden, 1))]
    parameters = [parameter for layer in layers for parameter in layer.parameters()]
    optimizer = torch.optim.AdamW(parameters, weight_decay=_WEIGHT_DECAY, fused=True)
    shuffles = (torch.from_numpy(rows)[torch.randperm(len(rows))] for _ in range(recipe.epochs))
    batches = [batch for shuffled in shuffles for batch in torch.split(shuffled, _BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _PEAK_RATE, len(batches) + 1, pct_start=0.1)
    for batch in batches:
        # One mask for all of a list's candidates: cheap, and they stay comparable.
        kept = torch.rand(len(batch), *[1] * (features.dim() - 2), width) >= recipe.dropout
        inputs = features[batch].float().sub_(mean).mul_(kept / (1 - recipe.dropout) / spread)
        logits = last(second(first(inputs).relu_()).relu_())[..., 0]
        optimizer.zero_grad()
        torch.autograd.backward((row_weights[batch] * loss(logits, batch)).mean())
        optimizer.step()
        schedule.step()
    with torch.no_grad():  # the scaling is folded into the first layer
        first.weight.div_(spread)
        first.bias.sub_(first.weight @ mean)
    return layers
