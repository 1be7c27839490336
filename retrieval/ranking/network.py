"""The ranker's small neural networks, as numpy runs them."""

from typing import NamedTuple

import numpy as np

from retrieval.arrays import Floats
from retrieval.ranking.features.feature import Measured

_HIGHEST_LOGIT = 60  # its exponential still fits a float32


class Network(NamedTuple):
    """An ensemble of perceptrons. Each layer has a weight and a bias, whose first axis is the member."""

    inputs: tuple[str, ...]  # the features that it was trained on; any other counts for nothing
    weights: list[Floats]
    biases: list[Floats]

    def __call__(self, features: Measured) -> Floats:
        """The members' mean logit for each thing that was measured."""
        if features.names != self.inputs:
            features = features.only(self.inputs)
        activations = features.array.reshape(-1, len(self.inputs)) @ self.weights[0]
        activations += self.biases[0]
        for weight, bias in zip(self.weights[1:], self.biases[1:], strict=True):
            activations = np.maximum(activations, 0, out=activations) @ weight
            activations += bias
        logits: Floats = activations.mean(0).reshape(features.array.shape[:-1])
        return logits

    def member(self, number: int) -> "Network":
        one = slice(number, number + 1)
        return Network(self.inputs, [w[one] for w in self.weights], [b[one] for b in self.biases])


def chances(logits: Floats) -> Floats:
    """Softmax over the last axis and a further outcome, "none of these", whose logit is zero."""
    odds = np.exp(np.minimum(logits, _HIGHEST_LOGIT))
    shares: Floats = odds / (1 + odds.sum(-1, keepdims=True))
    return shares
