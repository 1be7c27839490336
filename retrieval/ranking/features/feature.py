"""A feature, a set of them, and their measured values."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np

from retrieval.arrays import Floats

# An array, a list or a single number, that broadcasts to all that is measured.
Values = Any
Subject = TypeVar("Subject")
Measure = Callable[[Subject], Values | None]  # None: there is nothing to go on, which counts as zero


@dataclass(frozen=True)
class Feature(Generic[Subject]):
    name: str
    meaning: str
    measure: Measure[Subject]
    screening: float = 0.0  # its weight in the quick sum that chooses what the networks get to see
    lasting: bool = False  # whether the table's network and the explanations see it too
    against_decoys: bool = False  # whether the entity's decoys are scored by it too


class Measured:
    """The values of some features. The array's last axis goes by `names`."""

    def __init__(self, names: Sequence[str], array: Floats) -> None:
        self.names, self.array = tuple(names), array

    def __getitem__(self, name: str) -> Floats:
        return self.array[..., self.names.index(name)]

    def only(self, names: Sequence[str]) -> "Measured":
        return Measured(names, self.array[..., [self.names.index(name) for name in names]])

    def __add__(self, other: "Measured") -> "Measured":
        return Measured(self.names + other.names, np.concatenate([self.array, other.array], -1))


class FeatureSet(Generic[Subject]):
    def __init__(self) -> None:
        self._features: list[Feature[Subject]] = []

    def __iter__(self) -> Iterator[Feature[Subject]]:
        return iter(self._features)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(feature.name for feature in self)

    def add(self, feature: Feature[Subject]) -> None:
        assert feature.name not in self.names, f"two features are named {feature.name}"
        self._features.append(feature)

    def feature(
        self, *, screening: float = 0.0, lasting: bool = False, against_decoys: bool = False
    ) -> Callable[[Measure[Subject]], Measure[Subject]]:
        """Adds the decorated function, under its own name and with its docstring as the meaning."""

        def add(measure: Measure[Subject]) -> Measure[Subject]:
            meaning = measure.__doc__ or ""
            self.add(Feature(measure.__name__, meaning, measure, screening, lasting, against_decoys))
            return measure

        return add

    def each(self, subject: Subject) -> dict[str, Floats]:
        """The values by name, without the features that have nothing to go on."""
        values = {feature.name: feature.measure(subject) for feature in self}
        return {name: np.asarray(value, np.float32) for name, value in values.items() if value is not None}

    def measure(self, subject: Subject, shape: tuple[int, ...]) -> Measured:
        """Every feature's values, each broadcast to `shape`."""
        array = np.zeros((len(self._features), *shape), np.float32)
        for row, feature in enumerate(self):
            if (values := feature.measure(subject)) is not None:
                array[row] = values
        return Measured(self.names, np.moveaxis(array, 0, -1))


def best_of_others(values: Floats, axis: int) -> Floats:
    """For each element the largest of the others along an axis, or zero if it is alone."""
    best = values.max(axis, keepdims=True)
    is_best = values == best
    is_tied = is_best.sum(axis, keepdims=True) > 1
    second = np.where(is_best, -np.inf, values).max(axis, keepdims=True)
    second = np.where(is_tied, best, np.where(np.isfinite(second), second, 0))
    return np.where(is_best, second, best)
