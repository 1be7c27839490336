"""Orders open columns by how much an answer about each would teach."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from retrieval.answer import Answer, ColumnAnswer
from retrieval.ranking.index import Index
from retrieval.review.likeness import likeness
from retrieval.table import Table

_WEIGHED = 1500  # the most doubtful columns, which are compared with each other


class Question(NamedTuple):
    table: Table
    table_index: int  # its place among those asked about, since two tables may be equal
    answer: ColumnAnswer
    value: float  # the doubt that an answer removes, here and in columns of like name
    whole: Answer  # about its table
    place: int  # among that answer's columns


def _doubt(answer: ColumnAnswer) -> float:
    """The chance that the likelier of "the first candidate" and "nothing" is wrong, and more for rivals."""
    first = answer.candidates[0].confidence
    some = min(1.0, sum(candidate.confidence for candidate in answer.candidates))
    return 1 - max(first, 1 - some) + 2 * (some - first)


def best_questions(index: Index, answered: Sequence[tuple[Table, Answer]], count: int) -> list[Question]:
    """Each question takes its look-alikes' doubt with it, so that the next is about something else."""
    pool = [
        Question(table, table_index, column, round(_doubt(column), 3), answer, place)
        for table_index, (table, answer) in enumerate(answered)
        for place, column in enumerate(answer.columns)
        if not column.settled_by
    ]
    pool.sort(key=lambda question: -question.value)
    weighed = pool[:_WEIGHED]
    if not weighed:
        return []
    columns = [question.answer.column for question in weighed]
    names, vectors = list(map(index.normalise, columns)), index.embed(columns)
    carries = likeness(names, vectors, names, vectors).astype(np.float64) ** 2
    np.fill_diagonal(carries, 1)
    doubts = np.array([question.value for question in weighed])
    gains = carries @ doubts
    chosen = []
    for _ in range(min(count, len(weighed))):
        best = int(gains.round(6).argmax())
        chosen.append(weighed[best]._replace(value=round(abs(float(gains[best])), 3)))
        alike = np.flatnonzero(carries[best])
        removed = doubts[alike] * carries[best, alike]
        doubts[alike] -= removed
        gains -= removed @ carries[alike]
        gains[best] = -np.inf
    return [*chosen, *pool[_WEIGHED:]][:count]
