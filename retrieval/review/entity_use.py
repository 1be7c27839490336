"""What decisions on other tables say about the entity that a column belongs to."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from retrieval.arrays import Floats, Ints, expit, logit
from retrieval.review.same_table import table_key
from retrieval.store.records import Decision

_SURPRISE_WEIGHT = 1.5
_DOUBT = 2.0  # decisions that are taken as having gone as the ranker expected, so that a few change little
_NAME_WEIGHT = 8.0  # in logits, for the same name in a standard whose tables all span entities
_LEAST_CHANCE = 1e-3


class EntityUse:
    def __init__(self, entities: Sequence[str], decisions: Sequence[Decision]) -> None:
        number = {entity: at for at, entity in enumerate(entities)}
        self._chosen = np.zeros((len(decisions), len(entities)), np.float32)  # by decision and entity
        expected = np.zeros(len(entities), np.float32)
        by_table: dict[str, list[str]] = defaultdict(list)
        for row, decision in enumerate(decisions):
            if decision.attribute:
                self._chosen[row, number[decision.entity]] = 1
                by_table[table_key(decision.table)].append(decision.entity)
                if decision.suggested and decision.suggested[0].entity in number:
                    expected[number[decision.suggested[0].entity]] += 1
        # An entity that people choose more often than the ranker offers it deserves more, and the reverse.
        self._surprise = np.log((self._chosen.sum(0) + _DOUBT) / (expected + _DOUBT))
        # Where each table is of one entity, `ID` in one says nothing about the entity of `ID` in another.
        telling = [len(set(used)) > 1 for used in by_table.values() if len(used) > 1]
        self._spanning = sum(telling) / (len(telling) + 1)

    def of_table(self, entity_chances: Floats, contenders: Ints) -> Floats:
        """The chances, by contender, that a table is of each entity, as decisions correct them."""
        return _shifted(entity_chances, _SURPRISE_WEIGHT * self._surprise[contenders])

    def of_columns(self, belonging: Floats, contenders: Ints, alike: Floats) -> Floats:
        """Likewise for `belonging`, by column and contender. `alike` goes by column and decision."""
        votes = alike**2 @ self._chosen
        shares = votes[:, contenders] / np.maximum(votes.sum(1, keepdims=True), 1)
        by_name = _NAME_WEIGHT * self._spanning * shares
        return _shifted(belonging, _SURPRISE_WEIGHT * self._surprise[contenders] + by_name)


def _shifted(chances: Floats, logits: Floats) -> Floats:
    return np.asarray(expit(logit(np.maximum(chances, _LEAST_CHANCE)) + logits), np.float32)
