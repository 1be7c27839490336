"""The general encoder's training loop."""

from collections.abc import Callable
from typing import NamedTuple

import torch

from augment.general.batches import Batches
from augment.general.loss import contrastive_loss
from augment.general.packed import PackedEncoder
from retrieval.encoding.tuning import TOKEN_TABLE
from retrieval.progress import Progress

_WARM_UP_STEPS = 30
_LARGEST_GRADIENT = 1.0

Tokenize = Callable[[list[str]], list[list[int]]]


class Stage(NamedTuple):
    name: str
    steps: int
    layer_rate: float
    token_rate: float  # a token's vector is seldom met, so it learns faster
    final_share: float  # of those rates, at the last step


def train_stage(
    model: PackedEncoder, tokenize: Tokenize, batches: Batches, stage: Stage, progress: Progress
) -> None:
    layers = [weight for name, weight in model.weights.items() if name.startswith("encoder.")]
    optimizers = [
        torch.optim.AdamW(layers, stage.layer_rate, betas=(0.9, 0.98), weight_decay=0, fused=True),
        torch.optim.SparseAdam([model.weights[TOKEN_TABLE]], stage.token_rate),
    ]

    def share_of_rate(step: int) -> float:
        return min((step + 1) / _WARM_UP_STEPS, 1 - (1 - stage.final_share) * step / stage.steps)

    schedules = [torch.optim.lr_scheduler.LambdaLR(optimizer, share_of_rate) for optimizer in optimizers]
    for step in range(1, stage.steps + 1):
        texts = batches.draw()
        vectors = model(tokenize([text.text for text in texts]))
        torch.autograd.backward(contrastive_loss(vectors, texts))
        torch.nn.utils.clip_grad_norm_(layers, _LARGEST_GRADIENT)
        for optimizer, schedule in zip(optimizers, schedules, strict=True):
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
        progress(stage.name, step, stage.steps)
