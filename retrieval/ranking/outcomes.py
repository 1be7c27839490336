"""Numbers what a column can turn out to be: each attribute, and then for each entity "none of its own".

An attribute's nested parts count as the attribute, and an entity's decoys and table names as its "none".
"""

import numpy as np

from retrieval.arrays import Floats
from retrieval.ranking.index import Index
from retrieval.ranking.pool import Pool


class Outcomes:
    def __init__(self, index: Index) -> None:
        entities = index.standard.entities
        self.entities = [entity.name for entity in entities]
        self.attributes = [attribute for entity in entities for attribute in entity.attributes]
        self.entity_sizes = np.array([len(entity.attributes) for entity in entities])
        self.entity_starts = np.cumsum(self.entity_sizes) - self.entity_sizes
        self.entity_of = np.repeat(np.arange(len(entities)), self.entity_sizes)  # by attribute
        self.attribute_count = len(self.attributes)
        self.count = self.attribute_count + len(entities)

        named = [(entity.name, attribute.name) for entity in entities for attribute in entity.attributes]
        nones = [(entity, "") for entity in self.entities]
        self.numbers = {key: number for number, key in enumerate([*named, *nones])}
        self.targets = [index.target_at[key] for key in named]
        self.of_row = [tuple(self.of(entity, row.attribute) for entity in row.entities) for row in index.rows]

        def pool(rows: slice) -> Pool:
            return Pool(self.of_row[rows], self.count, rows.start)

        # Each turns scores against the index's rows into each outcome's best among one kind of row.
        self.over_names = pool(index.name_rows)
        self.over_anchors = pool(slice(0, len(index.anchors)))
        self.over_descriptions = pool(index.description_rows)
        self.over_values = pool(index.value_rows)
        self.over_table_names = pool(index.table_rows)
        self.anchor_counts = self.over_anchors(np.ones((1, len(index.anchors)), np.float32), np.add)[0]
        meaning = index.description_rows.stop  # the anchors and the descriptions
        sums = pool(slice(0, meaning))(index.vectors[:meaning].T, np.add).T
        self.centres = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1)  # by outcome

    def of(self, entity: str, path: str) -> int:
        """The outcome of an attribute or a part of one. An empty path is the entity's "none"."""
        while (entity, path) not in self.numbers:
            path = path.rpartition(".")[0]
        return self.numbers[entity, path]

    def nones(self, scores: Floats) -> Floats:
        """From scores by outcome on the last axis, those of the entities' "none"."""
        return scores[..., self.attribute_count :]

    def best_in_each_entity(self, scores: Floats) -> Floats:
        """From scores by column and outcome, the best attribute's by column and entity."""
        best: Floats = np.maximum.reduceat(scores[:, : self.attribute_count], self.entity_starts, axis=1)
        return best
