"""ALmatcher: a random forest over other matchers' scores."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from eval.cases import Case, CaseColumn
from eval.matchers.active import Learned, Stop, learn
from eval.matchers.combined import stacked
from retrieval.arrays import Floats
from retrieval.matcher import Matcher
from retrieval.ranking.index import Index
from retrieval.store.log import Log
from retrieval.store.records import Decision
from retrieval.table import Column


@dataclass(frozen=True)
class Oracle:
    """Where the labels come from. Equal oracles give equal labels."""

    identity: object
    cases: Callable[[str], Sequence[Case]] = field(compare=False)  # for a standard's name

    @classmethod
    def of_cases(cls, cases: Sequence[Case]) -> "Oracle":
        return cls(tuple(case.model_dump_json() for case in cases), lambda _: cases)

    @classmethod
    def of_log(cls, log: Log) -> "Oracle":
        return cls((log, log.head()), lambda standard: _decided(e.record for e in log.entries(standard)))


def _decided(records: Iterable[object]) -> list[Case]:
    """The latest decision on each column, as a case for each table and entity."""
    tables: dict[tuple[str, str], dict[str, CaseColumn]] = {}
    for record in records:
        if isinstance(record, Decision):
            gold = record.attribute and f"{record.entity}.{record.attribute}"
            tables.setdefault((record.table, record.entity), {})[record.column] = CaseColumn(
                name=record.column, gold=gold
            )
    return [Case(entity=entity, columns=tuple(found.values())) for (_, entity), found in tables.items()]


@dataclass(frozen=True)
class ALMatcher:
    name: str
    members: tuple[Matcher, ...]
    oracle: Oracle
    stop: Stop
    seed: int = 0
    review_threshold: float = 0.5  # the forest's vote

    def learned(self, index: Index) -> Learned:
        return _learned(self, index)

    def scores(self, index: Index, columns: Sequence[Column]) -> Floats:
        features = stacked(self.members, index, columns)
        votes = self.learned(index).forest.predict_proba(features.reshape(-1, len(self.members)))[:, 1]
        return np.asarray(votes.reshape(features.shape[:2]), np.float32)


@lru_cache(4)
def _learned(matcher: ALMatcher, index: Index) -> Learned:
    """Pairs each labelled column with the attributes of its table's entities.

    Other entities repeat those attributes' names, so their pairs would be equal rows with opposite labels.
    """
    features = [np.empty((0, len(matcher.members)), np.float32)]
    labels: list[bool] = []
    for case in matcher.oracle.cases(index.standard.name):
        entities = case.labelled_entities
        kept = [at for at, target in enumerate(index.targets) if target.entity in entities]
        scores = stacked(matcher.members, index, case.as_table(entity_given=False).columns)
        features.append(scores[:, kept].reshape(-1, len(matcher.members)))
        targets = [index.targets[at] for at in kept]
        labels += [case.is_right(column, t.entity, t.path) for column in case.columns for t in targets]
    return learn(np.concatenate(features), np.array(labels, bool), matcher.stop, matcher.seed)
