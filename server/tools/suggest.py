"""suggest_matches: ranked candidates for each column."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, Field

from retrieval.answer import Answer, ColumnAnswer, EntityScore, Verdict
from retrieval.question import Options, Table
from server.call import Call
from server.limits import MAX_CANDIDATES, MAX_TOP_K
from server.reply import Reply, fitting, more, next_offset, size
from server.tables import (
    Columns,
    Descriptions,
    Encoding,
    EntityName,
    Samples,
    Sheet,
    TableInput,
    TableName,
    TablePath,
    Tables,
    read_tables,
)
from server.tool import Name, Offset, StandardName, tool
from tabular.errors import InputError

if TYPE_CHECKING:
    from retrieval.matcher import Matcher

Threshold = Annotated[float | None, Field(ge=0, le=1)]
TABLES_A_PAGE = 25


class TableSpan(BaseModel):
    table: str
    entities: list[EntityScore]
    start: int = Field(description="Where its columns begin, counted over all pages")
    count: int


class Suggestions(Reply):
    entities: list[EntityScore] = Field(description="Best first. Empty if none fits, or for several tables")
    tables: list[TableSpan] = Field(description="The tables that have columns on this page")
    columns: list[ColumnAnswer] = Field(description="One for each input column, in order")
    decisions: dict[Verdict, int] = Field(description="Counts over all pages")
    offset: int
    next_offset: int | None
    output: str | None = Field(description="The file that holds the whole answer")
    fingerprint: str = Field(description="Identifies standard, anchors, encoder and ranker")

    def text(self) -> str:
        lines = [", ".join(f"{count} {decision}" for decision, count in self.decisions.items())]
        for span in self.tables:
            first = span.start - self.offset
            lines += [_heading(span), *map(_line, self.columns[max(first, 0) : first + span.count])]
        if self.output:
            lines.append(f"The whole answer is in {self.output}.")
        return "\n".join(lines + more(self.next_offset))


def _heading(span: TableSpan) -> str:
    entities = ", ".join(f"{entity.entity} {entity.score:.2f}" for entity in span.entities)
    return f"Table {span.table or '(unnamed)'}: {entities or 'fits no entity'}"


def _line(answer: ColumnAnswer) -> str:
    shown = answer.candidates[: {"match": 1, "review": 3, "no_match": 0}[answer.decision]]
    candidates = " or".join(f" {c.entity}.{c.attribute} {c.confidence:.2f}" for c in shown)
    return f"{answer.column}: {answer.decision}{candidates}{' (settled)' if answer.settled_by else ''}"


@tool("Suggest matches for a table's columns")
def suggest_matches(
    call: Call,
    standard: StandardName,
    columns: Columns = None,
    path: TablePath = None,
    samples: Samples = None,
    descriptions: Descriptions = None,
    table: TableName = None,
    entity: EntityName = None,
    tables: Annotated[Tables | None, Field(description="Several tables, in place of the above")] = None,
    top_k: Annotated[int, Field(ge=1, le=MAX_TOP_K, description="Candidates for each column")] = 3,
    matcher: Annotated[
        Name | None, Field(description="Leave out for the learned ranker. `cosine` is plain similarity")
    ] = None,
    match_threshold: Annotated[Threshold, Field(description="The least confidence for `match`")] = None,
    review_threshold: Annotated[Threshold, Field(description="The least confidence for `review`")] = None,
    offset: Offset = 0,
    output: Annotated[
        Name | None, Field(description="For bulk work: a .json file that takes the whole answer")
    ] = None,
    overwrite: Annotated[bool, Field(description="Let `output` replace any file")] = False,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> Suggestions:
    """Match a table's columns to the attributes of a standard, whatever their language or abbreviation.

    Give `path`, or `columns` with `samples` if you have values. Send all of a table's columns together,
    since they explain each other. Each column gets ranked candidates with evidence, and a decision:
    `match` (use the first candidate), `review` (ask the user, then call record_decisions) or `no_match`
    (leave it unmapped, as is right for most columns). While `next_offset` is not null, repeat the call
    with it as `offset`. It teaches the store nothing, and writes no file but `output`.
    """
    one = TableInput.model_construct(
        columns=columns, path=path, samples=samples, descriptions=descriptions, table=table,
        entity=entity, sheet=sheet, encoding=encoding,
    )  # fmt: skip
    if tables and any(value for _, value in one):
        raise InputError("With `tables`, give columns, path, samples, entity and the like inside each table.")
    asked = read_tables(call, tables or [one])
    options = Options(top_k, match_threshold, review_threshold)
    _check(asked, options, offset)
    target = _output_path(call, output, overwrite) if output else None

    answers = _answers(call, standard, asked, options, matcher, audit=offset == 0)
    whole = _joined(asked, answers)
    if target is None:
        return _page(whole, offset)
    _write(whole, target)
    return whole.model_copy(
        update={"columns": [], "tables": whole.tables[:TABLES_A_PAGE], "output": str(target)}
    )


def _check(tables: Sequence[Table], options: Options, offset: int) -> None:
    count = sum(len(table.columns) for table in tables)
    if offset >= count:
        raise InputError(f"`offset` is {offset}, but there are only {count} columns.")
    if count * options.top_k > MAX_CANDIDATES:
        raise InputError(f"One call gives at most {MAX_CANDIDATES:,} candidates. Lower `top_k`.")
    if options.match_threshold is not None and (options.review_threshold or 0) > options.match_threshold:
        raise InputError("`review_threshold` cannot be above `match_threshold`.")


def _output_path(call: Call, output: str, overwrite: bool) -> Path:
    target = call.roots.writable(output)
    if target.suffix.lower() != ".json":
        raise InputError(f"`output` is written as JSON, so its name must end in .json: {output}")
    if target.exists() and not overwrite:
        raise InputError(f"{output} exists. Choose another name, or set `overwrite`.")
    return target


def _write(whole: Suggestions, target: Path) -> None:
    from tabular.atomic import atomic_write

    with atomic_write(target, overwrite=True) as temporary:
        temporary.write_text(whole.model_dump_json(), "utf-8")


def _matcher(name: str | None) -> "Matcher | None":
    if not name:
        return None
    from eval.matchers import matcher_named

    return matcher_named(name)


def _answers(
    call: Call, standard: str, tables: Sequence[Table], options: Options, matcher: str | None, audit: bool
) -> list[Answer]:
    chosen = _matcher(matcher)
    name = call.workspace.standard(standard).name
    answers = []
    for done, table in enumerate(tables):
        if done:
            call.progress("Matching tables", done, len(tables))
        answers.append(call.engine.suggest(standard, table, options, chosen, call.progress))
        if audit:
            call.workspace.audit.add(name, table, answers[-1], chosen.name if chosen else "ranker")
    return answers


def _joined(tables: Sequence[Table], answers: Sequence[Answer]) -> Suggestions:
    starts = accumulate((len(table.columns) for table in tables), initial=0)
    columns = [column for answer in answers for column in answer.columns]
    counts = Counter(column.decision for column in columns)
    return Suggestions(
        entities=answers[0].entities if len(answers) == 1 else [],
        tables=[
            TableSpan(table=table.name, entities=answer.entities, start=start, count=len(table.columns))
            for table, answer, start in zip(tables, answers, starts, strict=False)
        ],
        columns=columns,
        decisions={"match": counts["match"], "review": counts["review"], "no_match": counts["no_match"]},
        offset=0,
        next_offset=None,
        output=None,
        fingerprint=answers[0].fingerprint,
    )


def _page(whole: Suggestions, offset: int) -> Suggestions:
    spans = [span for span in whole.tables if span.start + span.count > offset][:TABLES_A_PAGE]
    reserved = 1_000 + sum(size(span, _heading(span)) + 2 for span in [spans[0], *spans])
    columns = fitting(whole.columns[offset : spans[-1].start + spans[-1].count], _line, reserved)
    return whole.model_copy(
        update={
            "tables": [span for span in spans if span.start < offset + len(columns)],
            "columns": columns,
            "offset": offset,
            "next_offset": next_offset(offset, len(columns), len(whole.columns)),
        }
    )
