"""The array types that matching passes around, and the step between chances and logits."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]


# scipy.special has these two, and takes longer to import than a table takes to match.
def expit(logits: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -logits)))


def logit(chances: Floats) -> Floats:
    with np.errstate(divide="ignore"):  # certainty is infinite
        return np.asarray(np.log(chances / (1 - chances)))
