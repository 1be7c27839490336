"""The log and the audit log as people read them."""

from collections.abc import Iterable, Iterator, Sequence

from retrieval.answer import ColumnAnswer
from retrieval.review.same_table import table_key
from retrieval.store.kinds import TEXT_KINDS
from retrieval.store.log import Row, undone_in
from retrieval.store.records import ConfirmedCode, Decision, TaughtText
from retrieval.workspace.history_items import Change, Reason, outcome
from tabular.names import name_key
from tabular.withheld import quoted_cell

SUMMARY_LENGTH = 400


def changes(rows: Sequence[Row], chosen: Iterable[Row]) -> Iterator[Change]:
    """Describes `chosen`, given all the rows of their standards."""
    undone, by_uid = undone_in(rows), {row.uid: row for row in rows}
    for row in chosen:
        summary = _summary(row, by_uid)[:SUMMARY_LENGTH]
        yield Change(**row._asdict(), summary=summary, undone=row.uid in undone)


def concerning(rows: Sequence[Row], table: str | None, column: str | None) -> list[Row]:
    """The rows that people are shown. With a table or column: its decisions and codes, and their undos."""
    if table is None and column is None:
        return [row for row in rows if row.kind != "outline"]
    found: dict[str, Row] = {}
    for row in rows:
        if row.kind in ("decision", "code"):
            said = row.entry().record
            assert isinstance(said, Decision | ConfirmedCode)
            if same_table(table, said.table) and same_column(column, said.column):
                found[row.uid] = row
        elif row.kind == "undo" and row.target in found:
            found[row.uid] = row
    return list(found.values())


def same_table(wanted: str | None, table: str) -> bool:
    return wanted is None or table_key(wanted) == table_key(table)


def same_column(wanted: str | None, column: str) -> bool:
    return wanted is None or name_key(wanted) == name_key(column)


def _summary(row: Row, by_uid: dict[str, Row]) -> str:
    """One line on an entry. That of an undo tells of the entry which it takes back or restores."""
    if row.kind == "undo":
        restores = False
        while (target := by_uid.get(row.target)) and target.kind == "undo":
            row, restores = target, not restores
        what = f"{target.id}: {_summary(target, by_uid)}" if target else "an entry that is not in this log"
        return f"{'restores' if restores else 'undoes'} {what}"
    if row.kind == "decision":
        return _decided(Decision.model_validate_json(row.body))
    if row.kind == "code":
        return _coded(ConfirmedCode.model_validate_json(row.body))
    if row.kind in TEXT_KINDS:
        return _taught(TaughtText.model_validate_json(row.body))
    return "standard added" if row.kind == "standard" else "encoder adapted"


def _taught(said: TaughtText) -> str:
    place = ".".join(filter(None, (said.entity, said.attribute))) or "every entity"
    if said.cosine is None:
        return f"{said.kind} {said.text!r} for {place} ({said.model})"
    verdict = f"dropped as {said.reason}" if said.reason else "kept"
    return f"{said.text!r} for {place} {verdict} (cosine {said.cosine:.2f}, {said.model})"


def _coded(code: ConfirmedCode) -> str:
    meaning = f"means {code.value!r}" if code.value else "is left empty"
    where = f"in {code.column} of {code.table}"
    return f"{quoted_cell(code.text)} {where} {meaning} for {code.entity}.{code.attribute}"


def _decided(decision: Decision) -> str:
    result = f"is {decision.entity}.{decision.attribute}" if decision.attribute else "stays unmapped"
    where = f" of {decision.table}" if decision.table else ""
    where += f" (sheet {decision.sheet})" if decision.sheet else ""
    overruled = decision.suggested[0] if decision.suggested and decision.action == "correct" else None
    result += f", not {overruled.attribute}" if overruled else ""
    return f"{decision.column}{where} {result}" + (f" (answer {decision.answer})" if decision.answer else "")


def _first(answer: ColumnAnswer) -> str:
    """The first candidate, as entity.attribute."""
    return f"{answer.candidates[0].entity}.{answer.candidates[0].attribute}" if answer.candidates else ""


def reason_for(answer: ColumnAnswer, latest: ColumnAnswer | None = None) -> Reason:
    """Why a column got `answer`, in words, and what the `latest` answer for it says if that differs."""
    facts = []
    if cited := answer.settled_by:
        facts.append(f"Settled by decision {cited.id} ({cited.by}, {cited.at[:10]}).")
    if cited := answer.follows:
        facts.append(f"Follows decision {cited.id} ({cited.by}, {cited.at[:10]}) on the same header.")
    facts += [answer.proposal.in_words()] if answer.proposal else []
    for best in answer.candidates[:1]:
        facts.append(
            f"Confidence {best.confidence:.2f}, cosine {best.cosine:.2f} to {best.origin} {best.anchor!r}."
        )
        facts.append(best.evidence)
    for runner_up in answer.candidates[1:2]:
        facts.append(f"Next best: {runner_up.entity}.{runner_up.attribute} {runner_up.confidence:.2f}.")
    later = None
    if latest and (latest.decision, _first(latest)) != (answer.decision, _first(answer)):
        later = outcome(latest.decision, _first(latest))
        later += f", by decision {latest.settled_by.id}" if latest.settled_by else ""
    why = " ".join(filter(None, facts))
    return Reason(
        column=answer.column, decision=answer.decision, attribute=_first(answer), why=why, later=later
    )
