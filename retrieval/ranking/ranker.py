"""The learned ranker: the chance that a table is of an entity, and that a column is an attribute of it.

Five networks run in turn: on each pair alone, on a described column's two readings together, on each pair
within its table, on each entity, and on each column's belonging to an entity.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from retrieval.arrays import Floats, Ints, expit
from retrieval.progress import Progress, no_progress
from retrieval.ranking.columns import ReadColumns, title_of
from retrieval.ranking.comparison import PreparedStandard, compare
from retrieval.ranking.contenders import Contenders, choose_contenders
from retrieval.ranking.features.column_entity import column_entity_features
from retrieval.ranking.features.entity_fit import RankedTable, entity_features
from retrieval.ranking.features.feature import Measured
from retrieval.ranking.features.pairs import LASTING, PAIR_FEATURES, Pairs
from retrieval.ranking.features.readings import OF_BOTH, both_readings
from retrieval.ranking.features.table import TABLE_FEATURES, ScoredTable
from retrieval.ranking.network import Network, chances
from retrieval.ranking.shortlist import Shortlist, shortlist
from retrieval.ranking.weights import Weights
from retrieval.table import Column, Table
from retrieval.text.names import Name

PADDING_LOGIT = -50.0
_COLUMNS_AT_ONCE = 128


class Hints(NamedTuple):
    """What is known from outside the table."""

    entity_floors: Floats  # for each entity, the least chance that people's decisions give it
    wanted: list[list[int]]  # for each column, outcomes that are to be scored, though not favoured


class MeasuredColumns(NamedTuple):
    """Some of a table's columns, with their candidates' features."""

    columns: ReadColumns
    vectors: Floats  # by column
    shortlist: Shortlist
    features: Measured  # by reading, contender and candidate
    contenders: Contenders

    def score_readings(self, network: Network) -> Floats:
        return np.where(self.shortlist.is_real, network(self.features), PADDING_LOGIT)

    def both_readings(self, logits: Floats) -> tuple[Measured, Floats]:
        """For the described columns: the features of their two readings, and the mean of their `logits`."""
        by_name, by_prose = self.columns.described, np.arange(self.columns.width, len(logits))
        mean = (logits[by_name] + logits[by_prose]) / 2
        return both_readings(logits, self.features, by_name, by_prose), mean


class ScoredPairs(NamedTuple):
    """A whole table, with each column scored alone. The arrays go by column, contender and candidate."""

    names: list[Name]
    descriptions: list[str]  # as keys; empty where there is none
    vectors: Floats
    contenders: Ints
    screened: Measured | None
    admitted: int
    outcomes: Ints
    logits: Floats
    lasting: Measured

    def table_features(self) -> Measured:
        table = ScoredTable(self.names, self.descriptions, self.outcomes, self.logits, self.lasting)
        return TABLE_FEATURES.measure(table, self.outcomes.shape) + self.lasting

    def ranked(self, chances_within: Floats) -> RankedTable:
        return RankedTable(chances_within, self.outcomes, self.lasting, self.admitted)


class Ranking(NamedTuple):
    pairs: ScoredPairs
    entity_chances: Floats  # by contender
    belonging: Floats  # by column and contender
    chances_within: Floats  # by column, contender and candidate, given that the table is of that entity


def measure_columns(
    standard: PreparedStandard,
    table: Table,
    hints: Hints | None = None,
    progress: Progress = no_progress,
) -> Iterator[MeasuredColumns]:
    """The table a few columns at a time, so that memory stays flat."""
    entities = standard.outcomes.entities
    contenders = Contenders(np.array([entities.index(table.entity or entities[0])]))
    favour, wanted = (_favour(standard, hints), hints.wanted) if hints else (np.zeros(1, np.float32), [])
    whole = None  # the comparison that chose the contenders, if it was of all the columns
    if not table.entity and len(entities) > 1:
        sampled = compare(standard, _sample(table.columns), title_of(standard.index, table.name))
        contenders = choose_contenders(sampled, favour)
        whole = sampled if len(table.columns) <= _COLUMNS_AT_ONCE else None
    for start in range(0, len(table.columns), _COLUMNS_AT_ONCE):
        if start:
            progress("Ranking columns", start, len(table.columns))
        compared = whole or compare(standard, table.columns[start : start + _COLUMNS_AT_ONCE])
        candidates = shortlist(compared, contenders.entities, wanted[start : start + _COLUMNS_AT_ONCE])
        features = PAIR_FEATURES.measure(Pairs(compared, candidates), candidates.outcomes.shape)
        vectors = compared.meanings.name_vectors[: compared.columns.width]
        yield MeasuredColumns(compared.columns, vectors, candidates, features, contenders)


def _sample(columns: Sequence[Column]) -> Sequence[Column]:
    """As many as are compared at once, and the same ones whatever the columns' order."""
    if len(columns) <= _COLUMNS_AT_ONCE:
        return columns
    return sorted(columns, key=lambda column: crc32(ascii(column.name).encode()))[:_COLUMNS_AT_ONCE]


def _favour(standard: PreparedStandard, hints: Hints) -> Floats:
    """By entity: how far the hints speak for letting it contend."""
    favour = hints.entity_floors.copy()
    for outcomes in filter(None, hints.wanted):
        favour[standard.outcomes.entity_of[outcomes]] += 1 / (len(outcomes) * len(hints.wanted))
    return favour


def score_pairs(pair: Network, prose: Network, parts: Iterable[MeasuredColumns]) -> ScoredPairs:
    names: list[Name] = []
    descriptions: list[str] = []
    vectors, outcomes, logits, lasting = [], [], [], []
    for part in parts:
        columns = part.columns
        keys = dict(zip(columns.described.tolist(), columns.names[columns.width :], strict=True))
        names += columns.names[: columns.width]
        descriptions += [keys[at].key if at in keys else "" for at in range(columns.width)]
        vectors.append(part.vectors)
        outcomes.append(part.shortlist.outcomes[: columns.width])
        own_logits, own_lasting = _score_columns(pair, prose, part)
        logits.append(own_logits)
        lasting.append(own_lasting.array)
    return ScoredPairs(
        names=names,
        descriptions=descriptions,
        vectors=np.concatenate(vectors),
        contenders=part.contenders.entities,
        screened=part.contenders.screened,
        admitted=part.contenders.admitted,
        outcomes=np.concatenate(outcomes),
        logits=np.concatenate(logits),
        lasting=Measured(own_lasting.names, np.concatenate(lasting)),
    )


def _score_columns(pair: Network, prose: Network, part: MeasuredColumns) -> tuple[Floats, Measured]:
    """The logits and the lasting features, by column, contender and candidate."""
    count, described = part.columns.width, part.columns.described
    by_reading = part.score_readings(pair)
    logits = by_reading[:count].copy()
    of_both = np.zeros((*logits.shape, 1 + len(OF_BOTH)), np.float32)
    if described.size:
        features, mean = part.both_readings(by_reading)
        logits[described] = np.where(mean > PADDING_LOGIT, mean + prose(features), PADDING_LOGIT)
        of_both[described, ..., 0] = 1
        of_both[described, ..., 1:] = features.only(OF_BOTH).array
    of_name = Measured(LASTING, part.features.only(LASTING).array[:count])
    return logits, of_name + Measured(("has_prose", *OF_BOTH), of_both)


def weigh_in_table(network: Network, pairs: ScoredPairs) -> Floats:
    """Each candidate's chance within its entity, once the table's other columns are taken into account."""
    return chances(pairs.logits + network(pairs.table_features()))


def rank(
    standard: PreparedStandard, weights: Weights, table: Table, hints: Hints, progress: Progress
) -> Ranking:
    pairs = score_pairs(weights.pair, weights.prose, measure_columns(standard, table, hints, progress))
    chances_within = weigh_in_table(weights.table, pairs)
    if pairs.screened is None:
        belonging = np.ones((len(pairs.names), 1), np.float32)
        return Ranking(pairs, np.ones(1, np.float32), belonging, chances_within)
    ranked, floors = pairs.ranked(chances_within), hints.entity_floors[pairs.contenders]
    entity_chances = np.maximum(expit(weights.entity(entity_features(pairs.screened, ranked))), floors)
    belonging = expit(weights.belonging(column_entity_features(ranked, entity_chances)))
    return Ranking(pairs, entity_chances, np.maximum(belonging, floors), chances_within)
