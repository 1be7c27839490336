"""next_questions and record_decisions: the review loop."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from retrieval.answer import ColumnAnswer
from server.abridging import serious
from server.call import Call
from server.limits import MAX_COLUMNS, MAX_QUESTIONS
from server.reply import Page, Reply, fitting, where_to_look
from server.tables import ColumnName, TableInput, Tables, read_tables
from server.tool import Author, Name, StandardName, tool
from tabular.errors import unknown_name
from tabular.withheld import FROM_CELLS

VALUES_SHOWN = 8
NO_HEADER = (
    "No recent suggest_matches call for this table had all of these columns, so check their spelling. "
    "They settle any table of this name. To tell it from others, give its `path` or all its `columns`."
)
NO_TABLE = "These teach other tables but settle none. To settle one, give its `table`, `path` or `columns`."


class Question(ColumnAnswer):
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


def _question_line(question: Question) -> str:
    choices = " or ".join(f"{c.entity}.{c.attribute} {c.confidence:.2f}" for c in question.candidates)
    values = f" (values: {', '.join(question.samples)})" if question.samples else ""
    return f"{question.table or 'Table'}: is {question.column}{values} {choices}, or none?"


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
    questions = (
        Question(
            **dict(answer) | ({} if call.is_whole else {"candidates": serious(answer.candidates)}),
            table=table.name,
            table_index=table_index,
            samples=next(list(c.samples[:VALUES_SHOWN]) for c in table.columns if c.name == answer.column),
            value=value,
        )
        for table, table_index, answer, value in ranked[:count]
    )
    shown = Page(call.reply_limit, notes=notes).fill(questions, _question_line, at_least_one=True)
    return Questions(questions=shown, remaining=len(ranked), notes=notes)


class Choice(BaseModel):
    model_config = ConfigDict(extra="forbid")

    column: ColumnName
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
    by: Author = None,
) -> Receipt:
    """Save what the user decided about columns: accepted, corrected or left unmapped. Never save a guess.

    From then on these columns of this table are settled, and similar names in other tables benefit.
    `table` is the name that suggest_matches had for it. Its `path`, or all its `columns`, tells it apart
    from other tables of that name.
    """
    header = None
    if about.path or about.columns:
        header, _ = about.read(call)
        names = dict.fromkeys(column.name for column in header.columns)
        for choice in decisions:
            if choice.column not in names:
                raise unknown_name("column", choice.column, names)
    call.index(standard)
    pairs = [(choice.column, choice.attribute) for choice in decisions]
    table = header.name if header else about.table or ""
    entries = call.engine.record(standard, about.entity, table, pairs, by, header, about.sheet or "")
    recorded = (Recorded(id=entry.id, **dict(entry.record)) for entry in entries)
    notes = [] if dict(entries[0].record)["header"] else [NO_HEADER if table else NO_TABLE]
    return Receipt(
        batch=entries[0].batch,
        count=len(entries),
        recorded=fitting(recorded, _recorded_line, call.reply_limit),
        notes=notes,
    )
