"""The ranker's view of a standard: a slot per attribute with its parts, then one per entity for decoys."""

from collections import Counter

import numpy as np

from retrieval.ranking.index import Index
from retrieval.ranking.pool import Pool
from retrieval.ranking.values import KINDS, SUITS, kind_of, measured_part, usual_factors
from retrieval.standards.anchors import Anchor
from tabular.units import parse_unit

FACTS = (
    *(f"wants_{kind}" for kind in KINDS),
    "anchor_count",
    "shared",
    "described",
    "listed",
    "ranged",
    "has_parts",
    "repeats_entity",
    "name_length",
    "comes_first",
)
_MOST_FACTORS = 6


class Slots:
    def __init__(self, index: Index) -> None:
        self.entities = [entity.name for entity in index.standard.entities]
        self.attributes = [a for entity in index.standard.entities for a in entity.attributes]
        sizes = [len(entity.attributes) for entity in index.standard.entities]
        self.bounds = np.cumsum([0, *sizes])
        self.entity_of = np.repeat(np.arange(len(sizes)), sizes)
        self.count = len(self.attributes)
        self.width = self.count + len(sizes)
        self.at = {
            (self.entities[e], a.name): i
            for i, (e, a) in enumerate(zip(self.entity_of, self.attributes, strict=True))
        }
        self.at |= {(entity, ""): self.count + i for i, entity in enumerate(self.entities)}

        self.targets = [index.target_at[place] for place in list(self.at)[: self.count]]

        self.of_row = [self._of(row) for row in index.rows]
        self.names, self.others, self.descriptions, self.values, self.tables = (
            Pool(self.of_row[rows], self.width, rows.start)
            for rows in (
                index.name_rows,
                index.other_rows,
                index.description_rows,
                index.value_rows,
                index.table_rows,
            )
        )
        self.anchors = Pool(self.of_row[: len(index.anchors)], self.width)
        self.anchor_counts = self.anchors(np.ones((1, len(index.anchors)), np.float32), np.add)[0]

        measured = [measured_part(attribute) for attribute in self.attributes]
        kinds = np.array([KINDS.index(kind_of(attribute)) for attribute in measured])
        self.suits = np.array([SUITS[kind] for kind in KINDS], np.float32)[kinds]
        self.ranges = np.array([attribute.range or (np.nan, np.nan) for attribute in measured])
        units = {text: parse_unit(text) for text in {attribute.unit for attribute in measured}}
        factors = {text: np.resize(usual_factors(unit), _MOST_FACTORS) for text, unit in units.items()}
        self.factors = np.array([factors[attribute.unit] for attribute in measured])
        self.quantities = np.array([unit.quantity if (unit := units[a.unit]) else "" for a in measured])
        spelt = {row.text: name for row, name in zip(index.rows[index.name_rows], index.names, strict=False)}
        self.own_names = [spelt.get(a.name) or index.normalise(a.name) for a in self.attributes]
        # In `order.order_date` only `date` says anything.
        titles = [set(index.normalise(entity).words) for entity in self.entities]
        self.own_words = [
            [word for word in name.words if word not in titles[entity]] or name.words
            for name, entity in zip(self.own_names, self.entity_of, strict=True)
        ]
        uses = Counter(attribute.name for attribute in self.attributes)
        self.facts = np.column_stack(
            [
                np.eye(len(KINDS))[kinds],
                np.log(self.anchor_counts[: self.count]),
                [(uses[attribute.name] - 1) / len(sizes) for attribute in self.attributes],
                [bool(attribute.description) for attribute in self.attributes],
                [bool(attribute.values or attribute.codes) for attribute in self.attributes],
                ~np.isnan(self.ranges[:, 0]),
                [bool(attribute.parts) for attribute in self.attributes],
                [
                    len(words) < len(name.words)
                    for words, name in zip(self.own_words, self.own_names, strict=True)
                ],
                np.log1p([len(words) for words in self.own_words]),
                np.isin(np.arange(self.count), self.bounds),
            ]
        ).astype(np.float32)

    def _of(self, row: Anchor) -> tuple[int, ...]:
        return tuple(self.of(entity, row.attribute) for entity in row.entities)

    def of(self, entity: str, path: str) -> int:
        while (entity, path) not in self.at:
            path = path.rpartition(".")[0]
        return self.at[entity, path]
