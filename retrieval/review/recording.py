"""Turns a person's choices into decisions, beside what had been suggested."""

from collections import Counter
from collections.abc import Mapping, Sequence

from retrieval.answer import Answer, Candidate
from retrieval.review.correction import SUGGESTIONS_KEPT
from retrieval.review.like_values import impression_of
from retrieval.review.same_table import header_sketch, table_key
from retrieval.standards.labels import Labels, Meanings, plain_entities, without_rare
from retrieval.standards.model import Standard
from retrieval.store.audit import Audit, Call
from retrieval.store.records import Decision, Suggested
from retrieval.table import Table
from tabular.errors import InputError
from tabular.names import NameFinder, caseless

Choice = tuple[str, str | None]  # a column, and its attribute or None
_CALLS_SEARCHED = 50
_LEAST_FIT = 0.05  # an entity's chance below this is too rough to divide by


def reviewed(audit: Audit, standard: str, table: Table, choices: Sequence[Choice]) -> Call | None:
    """The latest call about a table of this name and sheet with the chosen columns, if the audit has one.

    A call whose answer was of the table's entity comes before a later one that was not.
    """
    recent = _recent_calls(audit, standard, table.name)
    latest = None
    for call in recent:
        if _is_about(call, table, choices):
            if not table.entity or table.entity in [ranked.entity for ranked in call.answer.entities[:1]]:
                latest = call
                break
            latest = latest or call
    if latest and not table.sheet and latest.sheet:
        # With no decision between two sheets' answers, either may be the one that was reviewed.
        unreviewed = (call for call in recent if call.head == latest.head)
        sheets = {call.sheet for call in unreviewed if _is_about(call, table, choices)} - {""}
        if len(sheets) > 1:
            raise InputError(
                f"Several sheets of {table.name} have these columns: {', '.join(sorted(sheets))[:300]}. "
                "Give `sheet`."
            )
    return latest


def _recent_calls(audit: Audit, standard: str, table: str) -> list[Call]:
    """Those about a table of this name, in any spelling. Newest first."""
    try:
        calls = {
            *audit.calls(standard, table, limit=_CALLS_SEARCHED),
            *audit.calls(standard, limit=_CALLS_SEARCHED),
        }
    except InputError:  # which must not stop a decision from being recorded
        return []
    return sorted((call for call in calls if table_key(call.table) == table_key(table)), reverse=True)


def _is_about(call: Call, table: Table, choices: Sequence[Choice]) -> bool:
    """Whether a call had all the chosen columns, and was not about another sheet."""
    if table.sheet and caseless(call.sheet) not in ("", caseless(table.sheet)):
        return False
    find = NameFinder(column.column for column in call.answer.columns).find
    return all(find(column) is not None for column, _ in choices)


def decisions_from(
    standard: Standard, table: Table, choices: Sequence[Choice], shown: Answer, whole_header: bool
) -> list[Decision]:
    """A decision for each chosen column of `table`.

    `shown` is the answer that was reviewed. It holds every chosen column, and with `whole_header` all others.
    """
    answers = {answer.column: answer for answer in shown.columns}
    find = NameFinder(answers).find
    fits = {ranked.entity: ranked.score for ranked in shown.entities}
    header = header_sketch(answers) if whole_header else []
    samples = {column.name: column.samples for column in table.columns}
    decisions: dict[str, Decision] = {}
    fitting = plain_entities(fits)
    meanings = _meanings(standard, table.entity, choices, fitting)
    # What the person said of the other columns counts for more than the ranker's view of the table.
    said = Counter(meant[0][0] for meant in meanings if len(meant) == 1)
    likely = [*(name for name, _ in said.most_common()), *fitting]
    for (given, _), meant in zip(choices, meanings, strict=True):
        column = given if (found := find(given)) is None else found
        candidates = answers[column].candidates
        owner, path = _likeliest(meant, likely, next(iter(fits), candidates[0].entity))
        agrees = (candidates[0].entity, candidates[0].attribute) == (owner, path)
        decision = Decision(
            entity=owner,
            table=table.name,
            column=column,
            attribute=path,
            action="unmapped" if path is None else "accept" if agrees else "correct",
            suggested=[_suggested(candidate, fits) for candidate in candidates[:SUGGESTIONS_KEPT]],
            header=header,
            sheet=table.sheet,
            values=impression_of(samples.get(column, ()), standard.by_name[owner].by_path.get(path or "")),
        )
        other = decisions.setdefault(column, decision)
        if (other.entity, other.attribute) != (owner, path):
            raise InputError(f"Column {column!r} is decided twice, in different ways. Give it one decision.")
    return list(decisions.values())


def _meanings(
    standard: Standard, entity: str | None, choices: Sequence[Choice], fitting: Sequence[str]
) -> list[Meanings]:
    """For each choice. An entity is evident if the table fits it, or if some choice can mean no other."""
    labels = Labels(standard, entity)
    paths = {label: dict(labels.meanings(label)) for label in dict.fromkeys(label for _, label in choices)}
    evident = {*fitting, *(owner for meant in paths.values() if len(meant) == 1 for owner in meant)}
    meanings = {
        label: [(owner, meant[owner]) for owner in without_rare(standard, list(meant), evident)]
        for label, meant in paths.items()
    }
    return [meanings[label] for _, label in choices]


def _suggested(candidate: Candidate, fits: Mapping[str, float]) -> Suggested:
    """A candidate with the ranker's chance for it given its entity. `fits` are the entities' chances."""
    uncorrected = candidate.confidence if candidate.prior is None else candidate.prior
    given_entity = uncorrected / max(fits.get(candidate.entity, 1.0), _LEAST_FIT)
    prior = round(min(1.0, given_entity), 4)
    return Suggested(entity=candidate.entity, attribute=candidate.attribute, prior=prior)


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
