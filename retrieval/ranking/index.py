"""A standard's anchors with their vectors, in memory, where all are scored exactly."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from retrieval.arrays import Floats, Ints
from retrieval.encoding.encoder import Encoder
from retrieval.ranking.pool import Pool
from retrieval.standards.anchors import Anchor, anchors_of, context_of
from retrieval.standards.model import Attribute, Standard
from retrieval.text.names import Name, Normaliser

# The names and vectors of some rows, given the way to normalise one.
Source = Callable[[list[Anchor], Callable[[Anchor], Name]], tuple[list[Name], Floats]]
_SECTIONS = {"name": 0, "description": 2, "values": 3, "example": 3, "table": 4}  # the rest are in 1


class Target(NamedTuple):
    entity: str
    path: str
    attribute: Attribute


class Index:
    """Rows are in sections: names, the other anchors and decoys, descriptions, values, tables' names."""

    def __init__(
        self, standard: Standard, encoder: Encoder, anchors: Sequence[Anchor], source: Source
    ) -> None:
        self.standard = standard
        self.encoder = encoder
        self.normalise = Normaliser(standard, general=not encoder.adapted)
        self.targets = [Target(e.name, *item) for e in standard.entities for item in e.by_path.items()]
        self.target_at = {(target.entity, target.path): i for i, target in enumerate(self.targets)}
        self.rows = sorted(
            dict.fromkeys([*anchors, *context_of(standard)]),
            key=lambda row: (_SECTIONS.get(row.origin, 1), self.targets_of(row)[:1], row.entities),
        )
        ends = np.bincount([_SECTIONS.get(row.origin, 1) for row in self.rows], minlength=5).cumsum().tolist()
        self.name_rows, self.other_rows, self.description_rows, self.value_rows, self.table_rows = map(
            slice, [0, *ends], ends
        )
        self.anchors = self.rows[: self.other_rows.stop]
        self.is_observed = np.array([bool(anchor.source) for anchor in self.anchors])
        self.names, self.vectors = source(self.rows, self._name_of)
        self._row_with = {name.text: row for row, name in enumerate(self.names)}
        identity = json.dumps([standard.digest, encoder.identity, self.anchors])
        self.fingerprint = sha256(identity.encode()).hexdigest()[:16]
        self._pools: dict[frozenset[str], Pool] = {}

    def _name_of(self, row: Anchor) -> Name:
        return (
            self.normalise.prose(row.text)
            if row.origin in ("description", "values", "example")
            else self.normalise(row.text)
        )

    def targets_of(self, anchor: Anchor) -> list[int]:
        return [self.target_at[entity, anchor.attribute] for entity in anchor.entities if anchor.attribute]

    def embed(self, names: Sequence[str]) -> Floats:
        return self.encode([self.normalise(name).text for name in names])

    def encode(self, texts: Sequence[str]) -> Floats:
        """Of normalised texts. Many real names are anchors, whose vectors are at hand."""
        rows = np.array([self._row_with.get(text, -1) for text in texts], np.intp)
        vectors = self.vectors[rows]
        vectors[rows < 0] = self.encoder.encode([text for text in texts if text not in self._row_with])
        return vectors

    def cosines(self, names: Sequence[str], origins: Collection[str] | None = None) -> Floats:
        """For each name and target, the best cosine over the target's anchors."""
        chosen = frozenset(origins or ("name", "paraphrase", "alias"))
        if chosen not in self._pools:
            targets = [tuple(self.targets_of(a)) if a.origin in chosen else () for a in self.anchors]
            self._pools[chosen] = Pool(targets, len(self.targets))
        return self._pools[chosen](self.embed(names) @ self.vectors[: len(self.anchors)].T)

    @cached_property
    def rows_by_target(self) -> list[Ints]:
        rows: dict[int, list[int]] = defaultdict(list)
        for row, anchor in enumerate(self.anchors):
            for target in self.targets_of(anchor):
                rows[target].append(row)
        return [np.array(rows[target], np.intp) for target in range(len(self.targets))]

    def nearest_anchors(
        self, vectors: Floats, pairs: Sequence[tuple[int, int]]
    ) -> list[tuple[Anchor, float]]:
        """For each pair of a row of `vectors` and a target, the target's nearest anchor and its cosine."""
        pairs_of = defaultdict(list)
        for number, (_, target) in enumerate(pairs):
            pairs_of[target].append(number)
        found = {}
        for target, numbers in pairs_of.items():
            rows = self.rows_by_target[target]
            cosines = vectors[[pairs[number][0] for number in numbers]] @ self.vectors[rows].T
            nearest_rows, best_cosines = rows[cosines.argmax(1)].tolist(), cosines.max(1).tolist()
            for number, row, cosine in zip(numbers, nearest_rows, best_cosines, strict=True):
                found[number] = self.anchors[row], min(1.0, round(cosine, 3))
        return [found[number] for number in range(len(pairs))]


def build_index(standard: Standard, encoder: Encoder, anchors: Sequence[Anchor] | None = None) -> Index:
    """An index that stores nothing, for training and experiments."""

    def source(rows: list[Anchor], name_of: Callable[[Anchor], Name]) -> tuple[list[Name], Floats]:
        names = list(map(name_of, rows))
        return names, encoder.encode([name.text for name in names])

    return Index(standard, encoder, anchors_of(standard) if anchors is None else anchors, source)
