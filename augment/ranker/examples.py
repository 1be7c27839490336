"""The ranker's training examples: labelled tables, asked in many ways, of standards in many states."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from augment.ranker.sources import is_published
from augment.ranker.states import State
from augment.ranker.variants import changed, stranger, variants_of
from eval.cases import Case, CaseColumn
from retrieval.arrays import Flags, Ints
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.features.columns import is_everyday

_PUBLISHED_WEIGHT = 2.0  # real tables are fewer than model-written ones, and are what counts
_NATIVES_A_STRANGER = 3  # a standard's own tables for each one from another field
_FOREIGN_FROM_EACH = 10
_SMALL_TABLE, _FEWEST_TO_TELL = 10, 3  # columns


class Example(NamedTuple):
    prepared: PreparedStandard
    case: Case
    weight: float
    fold: int
    unlabelled: Sequence[int] = ()  # outcomes that a null label does not rule out

    def is_unknown(self, outcomes: Ints) -> Flags:
        """Whether the labels are silent on each outcome. The first axis goes by column."""
        unknown = np.isin(outcomes, self.unlabelled)
        unknown[[column.gold is not None for column in self.case.columns]] = False
        return unknown

    def is_right(self, outcomes: Ints) -> Flags:
        """Whether each outcome is an accepted answer. The first axis goes by column."""
        accepted = [self._outcomes_of((column.gold, *column.also)) for column in self.case.columns]
        return np.array([np.isin(row, right) for row, right in zip(outcomes, accepted, strict=True)])

    def is_gold(self, outcomes: Ints) -> Flags:
        golds = [self._outcomes_of((column.gold,)) for column in self.case.columns]
        return np.array([np.isin(row, gold) for row, gold in zip(outcomes, golds, strict=True)])

    def of_columns(self, numbers: Ints) -> "Example":
        """With just these columns of its case, in this order. One may come twice."""
        columns = tuple(self.case.columns[number] for number in numbers)
        return self._replace(case=changed(self.case, columns))

    def with_equal_entities(self) -> "Example":
        """A small table cut from a wider one is as much of any entity that has all of its attributes."""
        case = self.case
        golds = {column.gold for column in case.columns if column.gold}
        if case.spans_entities or len(golds) < _FEWEST_TO_TELL or len(case.columns) > _SMALL_TABLE:
            return self
        entities = self.prepared.index.standard.entities
        equal = [entity.name for entity in entities if golds <= entity.by_path.keys()]
        return self._replace(case=changed(case, case.columns, also_entities=(*case.also_entities, *equal)))

    def _outcomes_of(self, labels: Sequence[str | None]) -> list[int]:
        """A label that names no entity holds in each of the table's. A part counts as its attribute."""
        case, prepared = self.case, self.prepared
        if case.spans_entities:
            keys = [case.split_label(label) for label in labels if label]
        else:
            keys = [(entity, label) for entity in case.right_entities for label in labels if label]
        return [prepared.outcomes.of(*key) for key in keys if key in prepared.index.target_at]


def examples_of(states: Sequence[State], random: Random) -> Iterator[Example]:
    """Every case in its variants, and then tables from other fields, which fit none of the entities."""
    sources = {state.source.standard.name: state.source for state in states}
    for state in states:
        source, standard = state.source, state.prepared.index.standard
        foreign = [
            case
            for other in sources.values()
            if other is not source
            for case in other.cases[:_FOREIGN_FROM_EACH]
        ]
        unlabelled = [state.prepared.outcomes.of(entity, path or "") for entity, path in source.unlabelled]
        for case in state.cases:
            weight = state.weight * (_PUBLISHED_WEIGHT if is_published(case) else 1)
            for variant, share in variants_of(case, standard, foreign, random):
                yield Example(state.prepared, variant, weight * share, source.fold_of(case), unlabelled)
        if foreign and state.is_usual and len(standard.entities) > 1:
            for native in state.cases[::_NATIVES_A_STRANGER]:
                table = stranger(random.choice(foreign), native, _everyday(state, native), random)
                yield Example(state.prepared, table, 1.0, source.fold_of(native))


def _everyday(state: State, case: Case) -> list[CaseColumn]:
    """The case's matching columns that have an everyday name, or could have their attribute's."""
    normalise = state.prepared.index.normalise
    found = {}
    for column in case.columns:
        for name in (column.name, column.gold) if column.gold else ():
            if is_everyday(normalise(name)):
                found[column.gold] = column.model_copy(update={"name": name})
                break
    return list(found.values())
