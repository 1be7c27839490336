"""Records decisions that cite the answer which a person saw, by its id or by a column's."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from retrieval.answer import Answer
from retrieval.review.recording import Choice
from retrieval.review.same_table import table_key
from retrieval.store.given_answers import GivenAnswer, GivenAnswers
from retrieval.table import Column, Table
from tabular.errors import InputError, unknown_name
from tabular.names import NameFinder


class CitedChoice(NamedTuple):
    answer: str  # its id
    column: str | int  # a name, or a number from 1
    attribute: str | None


class Reviewed(NamedTuple):
    table: Table
    given: GivenAnswer
    choices: list[Choice]


def choice_by_id(column_id: str, attribute: str | None) -> CitedChoice:
    answer, _, number = column_id.partition(".")
    if not number.isdecimal():
        raise InputError(f"{column_id[:40]!r} is no column's `id`. Give a column's name as `column`.")
    return CitedChoice(answer, int(number), attribute)


def cited_reviews(
    answers: GivenAnswers, standard: str, choices: Sequence[CitedChoice], told: Table
) -> list[Reviewed]:
    """The choices, grouped by the answer that they cite. `told` is whatever the caller says of the table."""
    by_answer = defaultdict(list)
    for choice in choices:
        by_answer[choice.answer].append(choice)
    reviews = []
    for answer_id, group in by_answer.items():
        given = answers.find(standard, answer_id)
        reviews.append(Reviewed(_table_of(given, told), given, _by_name(group, given.answer)))
    return reviews


def _table_of(given: GivenAnswer, told: Table) -> Table:
    """The answer's own table, with the values that `told` has."""
    names = [column.column for column in given.answer.columns]
    has_other_name = given.table and told.name and table_key(told.name) != table_key(given.table)
    if has_other_name or (told.columns and [column.name for column in told.columns] != names):
        raise InputError(
            f"Answer {given.answer.id} is about {given.table or 'a table'}, which has another name or header "
            "than the table given. Cite an answer about this one, or leave the table out."
        )
    columns = told.columns or tuple(map(Column, names))
    return Table(columns, given.table or told.name, told.entity, given.sheet or told.sheet)


def _by_name(choices: Sequence[CitedChoice], answer: Answer) -> list[Choice]:
    names = [column.column for column in answer.columns]
    find = NameFinder(names).find
    named = []
    for _, column, attribute in choices:
        if isinstance(column, int):
            if not 1 <= column <= len(names):
                raise InputError(f"Answer {answer.id} has {len(names)} columns, and no column {column}.")
            name = names[column - 1]
        elif (found := find(column)) is None:
            raise unknown_name("column", column, names)
        else:
            name = found
        named.append((name, attribute))
    return named
