"""next_questions and record_decisions: the review loop."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from retrieval.answer import ColumnAnswer
from retrieval.table import Table
from server.abridging import serious
from server.call import Call
from server.limits import MAX_COLUMNS, MAX_QUESTIONS
from server.reply import Page, Reply, fitting, in_hundredths, where_to_look
from server.tables import ColumnName, TableInput, Tables, read_tables
from server.tool import Author, Name, StandardName, tool
from tabular.errors import InputError, unknown_name
from tabular.withheld import FROM_CELLS

if TYPE_CHECKING:
    from retrieval.review.citing import CitedChoice

VALUES_SHOWN = 8
NO_HEADER = (
    "No recent suggest_matches call for this table had all of these columns, so check their spelling. "
    "They settle any table of this name. To tell it from others, give its `path` or all its `columns`."
)
NO_TABLE = "These teach other tables but settle none. To settle one, give its `table`, `path` or `columns`."


class Question(ColumnAnswer):
    id: str = Field(description="For record_decisions")
    table: str
    table_index: int = Field(description="Its place in `tables`")
    samples: Annotated[list[str], FROM_CELLS]
    value: float = Field(description="How much an answer is expected to teach")


class Questions(Reply):
    questions: list[Question] = Field(description="Best first")
    remaining: int = Field(description="How many could be asked, these included")
    notes: list[str] = Field(description="On how the files were read")

    def text(self) -> str:
        lines = map(_question_line, self.questions)
        return "\n".join([f"{self.remaining} open questions.", *lines, *self.notes])

    def note_withholding(self) -> None:
        self.notes.append(where_to_look())


def _with_serious_candidates(answer: ColumnAnswer) -> ColumnAnswer:
    return answer.model_copy(update={"candidates": serious(answer.candidates)})


def _question_line(question: Question) -> str:
    choices = " or ".join(
        f"{c.entity}.{c.attribute} {in_hundredths(c.confidence)}" for c in question.candidates
    )
    values = f" (values: {', '.join(question.samples)})" if question.samples else ""
    return f"{question.table or 'Table'}: is {question.column}{values} {choices}, or none? (id {question.id})"


@tool("Get the questions most worth asking", read_only=True)
def next_questions(
    call: Call,
    standard: StandardName,
    tables: Annotated[Tables, Field(description="Each as in suggest_matches")],
    count: Annotated[int, Field(ge=1, le=MAX_QUESTIONS)] = 5,
    only_review: bool = False,
    skip: Annotated[dict[int, list[Name]] | None, Field(description="Columns, by `table_index`")] = None,
) -> Questions:
    """Pick the unsettled columns whose answers would improve matching most.

    Put them to the user, save the answers with record_decisions, and call again.
    """
    pool, notes = read_tables(call, tables)
    call.index(standard)
    ranked = call.engine.questions(standard, pool, only_review=only_review, skip=skip)
    log_name = call.workspace.standard(standard).name
    asked_about = {each.table_index: each for each in ranked[:count]}
    given = {
        index: call.engine.give(log_name, each.table, each.whole, is_audited=False)
        for index, each in asked_about.items()
    }
    questions = (
        Question(
            **dict(answer if call.is_whole else _with_serious_candidates(answer)),
            id=given[table_index].column_id(place),
            table=table.name,
            table_index=table_index,
            samples=next(list(c.samples[:VALUES_SHOWN]) for c in table.columns if c.name == answer.column),
            value=value,
        )
        for table, table_index, answer, value, _, place in ranked[:count]
    )
    shown = Page(call.reply_limit, notes=notes).fill(questions, _question_line, at_least_one=True)
    return Questions(questions=shown, remaining=len(ranked), notes=notes)


class Choice(BaseModel):
    model_config = ConfigDict(extra="forbid")

    column: ColumnName | None = None
    id: Name | None = Field(default=None, description="Or the column's id")
    attribute: Name | None = Field(description="Null leaves the column unmapped")


class Recorded(BaseModel):
    id: int
    column: str
    entity: str
    attribute: str | None
    action: Literal["accept", "correct", "unmapped"]


class Receipt(Reply):
    batch: int = Field(description="Give it to undo to take all of these back")
    count: int
    recorded: list[Recorded] = Field(description="As many as fit in a reply")
    notes: list[str]

    def text(self) -> str:
        return "\n".join(
            [
                f"Recorded {self.count} as batch {self.batch}.",
                *map(_recorded_line, self.recorded),
                *self.notes,
            ]
        )


def _recorded_line(recorded: Recorded) -> str:
    target = f"{recorded.entity}.{recorded.attribute}" if recorded.attribute else "unmapped"
    return f"{recorded.id}. {recorded.column}: {target}"


@tool("Record a person's decisions")
def record_decisions(
    call: Call,
    standard: StandardName,
    decisions: Annotated[list[Choice], Field(min_length=1, max_length=MAX_COLUMNS)],
    about: TableInput,
    answer: Annotated[Name | None, Field(description="The table's `answer` in suggest_matches")] = None,
    by: Author = None,
) -> Receipt:
    """Save what the user decided about columns: accepted, corrected or left unmapped. Never save a guess.

    From then on these columns of this table are settled, and similar names in other tables benefit.
    Cite the `answer` that the user saw, or each column's `id`. Without one, give `path` or all `columns`.
    """
    if any((choice.column is None) == (choice.id is None) for choice in decisions):
        raise InputError("Give each decision either its `column` or its `id`.")
    header = about.read(call)[0] if about.path or about.columns else None
    table = header.name if header else about.table or ""
    if answer or any(choice.id is not None for choice in decisions):
        cited = _cited(decisions, answer)
        call.index(standard)
        told = header or Table((), table, about.entity, about.sheet or "")
        entries = call.engine.record_cited(standard, cited, told, by)
    else:
        pairs = [(choice.column or "", choice.attribute) for choice in decisions]
        if header:
            _check_columns([column for column, _ in pairs], header)
        call.index(standard)
        entries = call.engine.record(standard, about.entity, table, pairs, by, header, about.sheet or "")
    recorded = (Recorded(id=entry.id, **dict(entry.record)) for entry in entries)
    notes = [] if dict(entries[0].record)["header"] else [NO_HEADER if table else NO_TABLE]
    return Receipt(
        batch=entries[0].batch,
        count=len(entries),
        recorded=fitting(recorded, _recorded_line, call.reply_limit),
        notes=notes,
    )


def _check_columns(columns: Sequence[str], header: Table) -> None:
    names = dict.fromkeys(column.name for column in header.columns)
    for column in columns:
        if column not in names:
            raise unknown_name("column", column, names)


def _cited(decisions: Sequence[Choice], answer: str | None) -> list["CitedChoice"]:
    from retrieval.review.citing import CitedChoice, choice_by_id

    cited = []
    for choice in decisions:
        if choice.id is not None:
            cited.append(choice_by_id(choice.id, choice.attribute))
        elif answer:
            cited.append(CitedChoice(answer, choice.column or "", choice.attribute))
        else:
            raise InputError(f"Beside ids, the column {choice.column!r} needs its `id` too, or `answer`.")
    return cited
