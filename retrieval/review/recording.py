"""Turns a person's choices into decisions, beside what had been suggested."""

from collections import Counter
from collections.abc import Sequence

from retrieval.answer import Answer
from retrieval.review.correction import SUGGESTIONS_KEPT
from retrieval.review.settled import header_sketch, table_key
from retrieval.standards.model import Standard
from retrieval.store.audit import Audit, Call
from retrieval.store.records import Decision, Suggested
from tabular.errors import InputError, unknown_name
from tabular.names import NameFinder

Choice = tuple[str, str | None]  # a column, and its attribute or None
_CALLS_SEARCHED = 50
_LIKELY = 0.5


def reviewed(
    audit: Audit, standard: str, entity: str | None, table: str, choices: Sequence[Choice]
) -> Call | None:
    """The latest call about a table of that name with these columns, and of that entity if one is."""
    try:
        calls = [
            *audit.calls(standard, table, limit=_CALLS_SEARCHED),
            *audit.calls(standard, limit=_CALLS_SEARCHED),
        ]
    except InputError:  # which must not stop a decision from being recorded
        return None
    of_another_entity = None
    for call in sorted({call for call in calls if table_key(call.table) == table_key(table)}, reverse=True):
        answer = call.answer
        find = NameFinder(column.column for column in answer.columns).find
        if all(find(column) is not None for column, _ in choices):
            if not entity or entity in [ranked.entity for ranked in answer.entities[:1]]:
                return call
            of_another_entity = of_another_entity or call
    return of_another_entity


def decisions_from(
    standard: Standard,
    entity: str | None,
    table: str,
    choices: Sequence[Choice],
    shown: Answer,
    whole_header: bool,
) -> list[Decision]:
    """`shown` is the answer that was reviewed. It holds every chosen column."""
    answers = {answer.column: answer for answer in shown.columns}
    find = NameFinder(answers).find
    fits = {ranked.entity: ranked.score for ranked in shown.entities}
    header = header_sketch(answer.column for answer in shown.columns) if whole_header else []
    decisions: dict[str, Decision] = {}
    meanings = [_named(standard, entity, attribute) for _, attribute in choices]
    # What the person said of the other columns counts for more than the ranker's view of the table.
    said = Counter(meant[0][0] for meant in meanings if len(meant) == 1)
    likely = [*(name for name, _ in said.most_common()), *(name for name in fits if fits[name] >= _LIKELY)]
    for (given, _), meant in zip(choices, meanings, strict=True):
        column = given if (found := find(given)) is None else found
        candidates = answers[column].candidates
        owner, path = _likeliest(meant, likely, next(iter(fits), candidates[0].entity))
        suggested = [
            # The ranker's chance given the entity, where that is known well enough to divide by.
            Suggested(
                entity=c.entity,
                attribute=c.attribute,
                prior=round(
                    min(
                        1.0,
                        (c.confidence if c.prior is None else c.prior) / max(fits.get(c.entity, 1.0), 0.05),
                    ),
                    4,
                ),
            )
            for c in candidates[:SUGGESTIONS_KEPT]
        ]
        agrees = (candidates[0].entity, candidates[0].attribute) == (owner, path)
        decision = Decision(
            entity=owner,
            table=table,
            column=column,
            attribute=path,
            action="unmapped" if path is None else "accept" if agrees else "correct",
            suggested=suggested,
            header=header,
        )
        other = decisions.setdefault(column, decision)
        if (other.entity, other.attribute) != (owner, path):
            raise InputError(f"Column {column!r} is decided twice, in different ways. Give it one decision.")
    return list(decisions.values())


def _named(standard: Standard, entity: str | None, attribute: str | None) -> list[tuple[str, str | None]]:
    """Each entity and path that a choice may mean. `Entity.attribute` holds with or without `entity`."""
    entities = [standard.entity(entity)] if entity else list(standard.entities)
    if attribute is None:
        return [(each.name, None) for each in entities]
    if qualified := standard.qualified(attribute):
        entities, attribute = [qualified[0]], qualified[1]
    owners = [each for each in entities if each.has(attribute)]
    if not owners and len(entities) > 1:
        raise unknown_name("attribute", attribute, {path: None for each in entities for path in each.by_path})
    return [(each.name, each.path(attribute)) for each in owners or entities]


def _likeliest(
    meanings: Sequence[tuple[str, str | None]], likely: Sequence[str], guess: str
) -> tuple[str, str | None]:
    """A guess at the entity will do for leaving a column unmapped, but not for giving it an attribute."""
    paths = dict(meanings)
    if len(paths) == 1:
        return meanings[0]
    if (entity := next((name for name in likely if name in paths), None)) is not None:
        return entity, paths[entity]
    if (path := meanings[0][1]) is not None:
        raise InputError(f"{path!r} is in several entities ({', '.join(list(paths)[:5])}). Give `entity`.")
    return guess, None
