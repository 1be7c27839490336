"""Compares columns with every outcome of a standard."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from retrieval.arrays import Floats
from retrieval.ranking.columns import ReadColumns, read_columns
from retrieval.ranking.features.attributes import ATTRIBUTE_FEATURES, Attributes
from retrieval.ranking.features.meaning import MEANING_SIMILARITIES, Meanings
from retrieval.ranking.features.wording import WORDING_SIMILARITIES, Wordings
from retrieval.ranking.index import Index
from retrieval.ranking.outcomes import Outcomes
from retrieval.ranking.standard_words import StandardWords
from retrieval.table import Column
from retrieval.text.names import Name

SIMILARITIES = (*WORDING_SIMILARITIES, *MEANING_SIMILARITIES)
SCREENING = "screening"  # the name of the similarities' weighted sum, which chooses each shortlist
_beside = ThreadPoolExecutor(thread_name_prefix="meanings")


class PreparedStandard:
    """An index, and all else that the features need and that no table changes."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self.outcomes = Outcomes(index)
        self.attributes = Attributes(index, self.outcomes)
        self.attribute_features = ATTRIBUTE_FEATURES.measure(
            self.attributes, (self.outcomes.attribute_count,)
        )
        self.words = StandardWords(index, self.attributes)


class Comparison(NamedTuple):
    standard: PreparedStandard
    columns: ReadColumns
    wordings: Wordings
    meanings: Meanings
    scores: dict[str, Floats]  # each similarity that has something to go on, by reading and outcome


def compare(standard: PreparedStandard, columns: Sequence[Column], title: Name | None = None) -> Comparison:
    read = read_columns(standard.index, columns, title)
    # The encoder needs no GIL, and the words need no encoder.
    by_meaning = _beside.submit(_by_meaning, standard, read)
    wordings = Wordings(standard.words, standard.outcomes, read)
    scores = WORDING_SIMILARITIES.each(wordings)
    meanings, cosines = by_meaning.result()
    scores |= cosines
    screening = np.zeros((len(read.names), standard.outcomes.count), np.float32)
    for similarity in SIMILARITIES:
        if similarity.screening and similarity.name in scores:
            screening += similarity.screening * scores[similarity.name]
    return Comparison(standard, read, wordings, meanings, scores | {SCREENING: screening})


def _by_meaning(standard: PreparedStandard, columns: ReadColumns) -> tuple[Meanings, dict[str, Floats]]:
    meanings = Meanings(standard.index, standard.outcomes, columns)
    return meanings, MEANING_SIMILARITIES.each(meanings)
