"""Turns a person's choices into decisions, beside what had been suggested."""

from collections.abc import Sequence

from retrieval.answer import Answer
from retrieval.correction import SUGGESTIONS_KEPT
from retrieval.decisions import header_sketch, spelt
from retrieval.records import Decision, Suggested
from retrieval.standard import Standard
from tabular.errors import InputError

Choice = tuple[str, str | None]  # a column, and its attribute or None


def decisions_from(
    standard: Standard,
    entity: str | None,
    table: str,
    choices: Sequence[Choice],
    shown: Answer,
    whole_header: bool,
) -> list[Decision]:
    """`shown` is the answer that was reviewed. It holds every chosen column."""
    answers = {spelt(answer.column): answer for answer in shown.columns}
    fits = {ranked.entity: ranked.score for ranked in shown.entities}
    header = header_sketch(answer.column for answer in shown.columns) if whole_header else []
    decisions: dict[str, Decision] = {}
    for column, attribute in choices:
        candidates = answers[spelt(column)].candidates
        owner, path = _located(standard, entity, attribute, [*fits, *(c.entity for c in candidates)])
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
        other = decisions.setdefault(spelt(column), decision)
        if (other.entity, other.attribute) != (owner, path):
            raise InputError(f"Column {column!r} is decided twice, in different ways. Give it one decision.")
    return list(decisions.values())


def _located(
    standard: Standard, entity: str | None, attribute: str | None, likely: list[str]
) -> tuple[str, str | None]:
    """The entity and path that a choice names. `Entity.attribute` may be used with or without `entity`."""
    if attribute is None:
        return entity or likely[0], None
    prefix, _, rest = attribute.partition(".")
    if prefix in standard.by_name and rest in standard.by_name[prefix].by_path:
        return prefix, rest
    if not entity:
        owners = [e.name for e in standard.entities if attribute.casefold() in map(str.casefold, e.by_path)]
        if len(owners) > 1 and likely[0] not in owners:
            raise InputError(
                f"{attribute!r} is in several entities ({', '.join(owners[:5])}). Give `entity`."
            )
        entity = owners[0] if len(owners) == 1 else likely[0]
    return entity, standard.entity(entity).path(attribute)
