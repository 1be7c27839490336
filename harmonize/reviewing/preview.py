"""Dry runs that go on past open questions, so that every other column still shows its result."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice

from harmonize.proposed.model import ProposedRule
from harmonize.report import Applied, Report
from harmonize.request import Request
from harmonize.reviewing.model import Asked, Example, Outcome, Preview
from retrieval.standards.model import Attribute, Entity
from tabular.cells import cell_text
from tabular.errors import InputError, OpenQuestions, Question

DryRun = Callable[[Request], Report]
Show = Callable[[Request], Preview]

_EXAMPLES = 4
_EXAMPLE_LENGTH = 80  # characters
_CODES_LISTED = 300
_ROUNDS = 4  # of setting columns aside


def preview(request: Request, entity: Entity, dry_run: DryRun) -> Preview:
    """What `request` would do. A refusal is its `error`."""
    try:
        report, questions = _past_questions(request, dry_run)
    except InputError as error:
        return Preview(error=str(error))
    asked = [Asked(**each._asdict()) for each in questions]
    if report is None:
        return Preview(questions=asked)
    outcomes = [
        Outcome(column=each.column, attribute=each.attribute, applied=each, examples=_examples(each, report))
        for each in report.applied
    ]
    outcomes += [
        Outcome(column=held.column, attribute=held.attribute, obstacle=held.reason) for held in report.review
    ]
    coded = {code.attribute for code in report.unknown_codes} | {c.attribute for c in report.matched_codes}
    return Preview(
        rows=report.rows,
        is_partial=bool(request.first_rows and report.rows >= request.first_rows),
        outcomes=outcomes,
        questions=asked,
        proposed_rules=report.proposed_rules,
        unknown_codes=report.unknown_codes,
        matched_codes=report.matched_codes,
        code_lists={name: _code_list(entity.by_path[name]) for name in sorted(coded)},
        problems=report.problems,
        missing_required=report.missing_required,
    )


def trials(request: Request, entity: Entity, show: Show, tried: Mapping[str, str]) -> list[Outcome]:
    """What would become of each `tried` column, if it were given its attribute in place of any other."""
    if not tried:
        return []
    wanted = set(tried.values())
    mapping = {column: None if name in wanted else name for column, name in request.mapping.items()}
    rules = {name: rule for name, rule in request.rules.items() if name not in wanted or not rule}
    # Turning down a datetime's rule would show a day without the time that it is going to get.
    declined = dict.fromkeys(wanted - {each.name for each in entity.attributes if each.kind == "datetime"})
    request = request._replace(mapping=mapping | dict(tried), rules=rules | declined)
    shown = show(request)
    found = {(each.column, each.attribute): each for each in reversed(shown.outcomes)}
    asked = {question.column: question.text for question in shown.questions}
    return [
        Outcome(column=column, attribute=name, obstacle=asked.get(column, shown.error))
        if column in asked or (column, name) not in found
        else found[column, name]
        for column, name in tried.items()
    ]


def rule_trials(request: Request, show: Show, proposed: Sequence[ProposedRule]) -> list[Outcome]:
    """What the `proposed` rules that wait for a person would give. An unpivot is not tried."""
    waiting = [each for each in proposed if not (each.automatic or each.unpivot)]
    rules = {name: rule for each in waiting for name, rule in each.rules.items()}
    if not rules:
        return []
    mapping = {column: name for column, name in request.mapping.items() if name not in rules}
    shown = show(request._replace(mapping=mapping, rules={**request.rules, **rules}))
    return [each for each in shown.outcomes if each.attribute in rules and each.applied and each.applied.rule]


def _past_questions(request: Request, dry_run: DryRun) -> tuple[Report | None, list[Question]]:
    """The report without the columns that are asked about, if that gives one, and the questions."""
    questions: dict[Question, None] = {}
    for _ in range(_ROUNDS):
        try:
            return dry_run(request), list(questions)
        except OpenQuestions as stopped:
            is_empty = any(each.argument == "mapping" and not each.column for each in stopped.questions)
            asked = [each for each in stopped.questions if not is_empty or each.argument == "codes"]
            questions |= dict.fromkeys(asked)
            aside = _set_aside(request, asked)
            if aside == request:
                break
            request = aside
        except InputError:
            if not questions:
                raise
            break  # as when a question is about a rule's result, which is no column to set aside
    return None, list(questions)


def _set_aside(request: Request, questions: Sequence[Question]) -> Request:
    columns = dict.fromkeys(each.column for each in questions if each.column)
    return request._replace(mapping={**request.mapping, **columns})


def _examples(applied: Applied, report: Report) -> list[Example]:
    """The first distinct cells, each beside its result. A rule's results stand alone."""
    pairs = dict.fromkeys(
        (row.before.get(applied.column) or "", cell_text(row.after.get(applied.attribute)))
        for row in report.preview
    )
    return [
        Example(before=before[:_EXAMPLE_LENGTH], after=after[:_EXAMPLE_LENGTH] or None)
        for before, after in islice(filter(any, pairs), _EXAMPLES)
    ]


def _code_list(attribute: Attribute) -> list[str]:
    """What a person may choose for a code. A number, such as a roughness, goes by its first spelling."""
    if attribute.kind == "boolean":
        return ["true", "false"]
    coded = (
        texts[0] if texts and attribute.is_numeric else value for value, texts in attribute.codes.items()
    )
    return list(dict.fromkeys([*attribute.values, *coded]))[:_CODES_LISTED]
