"""suggest_matches: ranked candidates for each column."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import BaseModel, Field

from harmonize.proposed.model import ProposedRule
from retrieval.answer import Candidate, EntityScore, Verdict
from retrieval.table import ASSISTANT, Options, Table
from server.abridging import abridged
from server.call import Call
from server.doubtful import BriefCandidate, ShownColumn, with_values
from server.limits import MAX_CANDIDATES, MAX_TOP_K
from server.reply import Page, Reply, in_hundredths, more, next_offset, where_to_look
from server.tables import ProposedTable, ProposedTables, read_tables
from server.tool import Name, Offset, StandardName, tool
from tabular.atomic import atomic_write, file_to_write
from tabular.errors import InputError
from tabular.withheld import restored

if TYPE_CHECKING:
    from retrieval.matcher import Matcher
    from retrieval.standards.model import Standard
    from retrieval.suggesting import Answered

USUAL_TOP_K = 3

Threshold = Annotated[float | None, Field(ge=0, le=1)]


class TableSpan(BaseModel):
    table: str
    answer: str = Field(description="Its id, for record_decisions")
    entities: list[EntityScore]
    start: int = Field(description="Where its columns begin, counted over all pages")
    count: int


class Part(NamedTuple):
    span: TableSpan
    columns: list[ShownColumn]
    fingerprint: str
    proposed_rules: list[ProposedRule]


class Suggestions(Reply):
    entities: list[EntityScore] = Field(description="Best first. Empty if none fits, or for several tables")
    tables: list[TableSpan] = Field(description="The tables that have columns on this page")
    columns: list[ShownColumn] = Field(description="One for each input column, in order")
    proposed_rules: list[ProposedRule]
    decisions: dict[Verdict, int] = Field(description="Counts on this page, or in `output`")
    offset: int
    next_offset: int | None
    output: str | None = Field(description="The file that holds the whole answer")
    notes: list[str] = Field(
        [], description="On how files were read, and decisions that a standard's edits left behind"
    )
    fingerprint: str = Field(description="Identifies standard, anchors, encoder and ranker")

    def text(self) -> str:
        lines = [", ".join(f"{count} {decision}" for decision, count in self.decisions.items())]
        for span in self.tables:
            first = span.start - self.offset
            lines += [_heading(span), *map(_line, self.columns[max(first, 0) : first + span.count])]
        lines += map(_proposal_line, self.proposed_rules)
        if self.output:
            lines.append(f"The whole answer is in {self.output}.")
        return "\n".join(lines + self.notes + more(self.next_offset))

    def note_withholding(self) -> None:
        self.notes.append(where_to_look(self.output))


def _heading(span: TableSpan) -> str:
    entities = ", ".join(f"{entity.entity} {entity.score:.2f}" for entity in span.entities)
    return f"Table {span.table or '(unnamed)'}: {entities or 'fits no entity'} (answer {span.answer})"


def _proposal_line(proposed: ProposedRule) -> str:
    return f"To harmonize {proposed.source or 'it'}, for {proposed.text()}"


def _line(answer: ShownColumn) -> str:
    """Enough to act on, for hosts that show only the text."""
    verdict = "no_match, nearest" if answer.decision == "no_match" else answer.decision
    shown = answer.candidates if answer.decision == "review" else answer.candidates[:1]
    choices = " or ".join(_choice(candidate, answer.decision == "review") for candidate in shown)
    parts = [f"{answer.column}: {verdict} {choices}", "(settled)" if answer.settled_by else answer.doubt]
    if answer.follows:
        parts.append(f"(as decided for {answer.follows.table})")
    if answer.proposal:
        parts.append(answer.proposal.in_words())
    if answer.values:
        parts.append(f"(values: {', '.join(map(repr, answer.values))})")
    return " ".join(filter(None, parts))


def _choice(candidate: Candidate | BriefCandidate, with_evidence: bool) -> str:
    confidence = "" if candidate.confidence is None else f" {in_hundredths(candidate.confidence)}"
    evidence = f" [{candidate.evidence}]" if with_evidence and candidate.evidence else ""
    return f"{candidate.entity}.{candidate.attribute}{confidence}{evidence}"


@tool("Suggest matches for a table's columns", destructive=True, open_world=True)
def suggest_matches(
    call: Call,
    standard: StandardName,
    one: ProposedTable,
    tables: Annotated[
        ProposedTables | None, Field(description="Several, each with the arguments above")
    ] = None,
    top_k: Annotated[
        int | None, Field(ge=1, le=MAX_TOP_K, description="So many candidates for every column, in full")
    ] = None,
    matcher: Annotated[Name | None, Field(description="Default: the learned ranker")] = None,
    match_threshold: Threshold = None,
    review_threshold: Threshold = None,
    offset: Offset = 0,
    output: Annotated[Name | None, Field(description="A .json file for the whole answer")] = None,
    overwrite: bool = False,
    by: Annotated[Name, Field(description="Whose the `proposals` are")] = ASSISTANT,
) -> Suggestions:
    """Match a table's columns to the attributes of a standard, whatever their language or abbreviation.

    Give `path`, or all the `columns` with `samples`. Add what you know: `descriptions` make answers far
    better, and your `proposals` rank first unless values, unit or a person's decision refuse them. Each
    column gets ranked candidates with evidence, and a decision: `match` (use the first candidate), `review`
    (ask the user, then call record_decisions) or `no_match` (nothing was recognised; propose an attribute if
    you know one). While `next_offset` is not null, repeat the call with it as `offset`. It teaches the store
    nothing, and writes no file but `output`.
    """
    from retrieval.suggesting import Inquiry, answer_tables

    if tables and any(value for _, value in one):
        raise InputError("With `tables`, give columns, path, samples, entity and the like inside each table.")
    asked, file_notes = read_tables(call, tables or [one])
    asked = [table._replace(proposed_by=by) for table in asked]
    options = Options(top_k or USUAL_TOP_K, match_threshold, review_threshold)
    _check(asked, options, offset)
    target = file_to_write(call.roots, "output", output, (".json",), overwrite)

    load_matcher = partial(_matcher, call, matcher) if matcher else None
    inquiry = Inquiry(standard, asked, options, load_matcher, 0 if target else offset)
    answers, notes = answer_tables(call.engine, inquiry, call.progress, call.loading)

    notes = [*file_notes, *notes]
    definition = call.workspace.standard(standard)
    is_whole = call.is_whole = call.is_whole or bool(top_k or target)
    parts = (_part(answered, inquiry.offset, definition, is_whole) for answered in answers)
    if target:
        return _saved(_joined(list(parts), 0, asked, notes), target, overwrite, call.reply_limit)
    return _joined(_page(parts, Page(call.reply_limit, notes=notes, is_whole=is_whole)), offset, asked, notes)


def _check(tables: Sequence[Table], options: Options, offset: int) -> None:
    count = sum(len(table.columns) for table in tables)
    if offset >= count:
        raise InputError(f"`offset` is {offset}, but there are only {count} columns.")
    if count * options.top_k > MAX_CANDIDATES:
        raise InputError(f"One call gives at most {MAX_CANDIDATES:,} candidates. Lower `top_k`.")
    if options.match_threshold is not None and (options.review_threshold or 0) > options.match_threshold:
        raise InputError("`review_threshold` cannot be above `match_threshold`.")


def _matcher(call: Call, name: str) -> "Matcher | None":
    from eval.matchers import matcher_named

    return matcher_named(name, call.workspace, call.progress)


def _part(answered: "Answered", offset: int, standard: "Standard", is_whole: bool) -> Part:
    """Without the columns before `offset`. Rules are proposed on a table's first page."""
    from harmonize.proposed.propose import propose_for

    table, start, answer, is_untaught = answered
    span = TableSpan(
        table=table.name, answer=answer.id, entities=answer.entities, start=start, count=len(table.columns)
    )
    first = max(offset - start, 0)
    pairs = enumerate(zip(answer.columns, table.columns, strict=True))
    columns = [with_values(*pair, is_untaught, answer.column_id(place)) for place, pair in pairs]
    proposed = [] if first else propose_for(table, answer, standard)
    return Part(span, (columns if is_whole else abridged(columns))[first:], answer.fingerprint, proposed)


def _saved(whole: Suggestions, target: Path, overwrite: bool, limit: int) -> Suggestions:
    """Writes the whole reply to a file, and gives the short one that names it."""
    with atomic_write(target, overwrite) as temporary:
        temporary.write_text(restored(whole).model_dump_json(), "utf-8")
    spans = Page(limit, notes=[*whole.notes, str(target)]).fill(whole.tables, _heading, at_least_one=True)
    return whole.model_copy(
        update={"columns": [], "proposed_rules": [], "tables": spans, "output": str(target)}
    )


def _joined(parts: Sequence[Part], offset: int, tables: Sequence[Table], notes: list[str]) -> Suggestions:
    columns = [column for part in parts for column in part.columns]
    return Suggestions(
        entities=parts[0].span.entities if len(tables) == 1 else [],
        tables=[part.span for part in parts],
        columns=columns,
        proposed_rules=[each for part in parts for each in part.proposed_rules],
        decisions=Counter(column.decision for column in columns),
        offset=offset,
        next_offset=next_offset(offset, len(columns), sum(len(table.columns) for table in tables)),
        output=None,
        notes=notes,
        fingerprint=parts[0].fingerprint,
    )


def _page(parts: Iterator[Part], page: Page) -> list[Part]:
    kept: list[Part] = []
    for part in parts:
        page.add(part.span, _heading(part.span))
        proposed = page.fill(part.proposed_rules, _proposal_line, at_least_one=False)
        columns = page.fill(part.columns, _line, at_least_one=not kept)
        if columns:
            kept.append(part._replace(columns=columns, proposed_rules=proposed))
        if len(columns) < len(part.columns):
            break
    return kept
