"""page_read and page_save: what the pages need beyond the other tools. Hosts hide them from the model."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from harmonize.reviewing.kept import kept
from harmonize.reviewing.model import CodeChoice, Outcome, Overview, Preview, ReviewedColumn, Settings
from retrieval.table import ASSISTANT
from server.call import Call
from server.limits import MAX_COLUMNS
from server.reply import Page, Reply, next_offset, size, where_to_look
from server.tables import ProposedTable
from server.tool import Name, tool
from tabular.errors import InputError
from tabular.withheld import FROM_CELLS

if TYPE_CHECKING:
    from harmonize.reviewing.sitting import Sitting
    from tabular.sample import Sample

# A host without Apps lists these tools too, and its model would pay for every word of their schemas.
_UNDESCRIBED = WithJsonSchema({"type": "object"})
_BYTES_A_CHARACTER = 4  # at most, as JSON
_FINDINGS_SHARE = 0.75  # of the first page, which needs room for a column too


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _ReviewedTable(ProposedTable):
    def sample_of(self, path: Path) -> "Sample":
        return kept(path, self.read_options(), partial(super().sample_of, path))


class Subject(_Request):
    standard: Name
    table: _ReviewedTable
    proposed_by: Name = ASSISTANT

    def open(self, call: Call, settings: Settings | None = None) -> tuple["Sitting", list[str]]:
        """The table's review, and notes on how its file was read."""
        from harmonize.reviewing.sitting import Sitting

        table, notes = self.table.read(call)
        call.index(self.standard)
        table = table._replace(proposed_by=self.proposed_by)
        file = (self.table.path, self.table.read_options()) if self.table.path else None
        return Sitting(call.engine, self.standard, table, file, call.progress, settings), list(notes)


class Wanted(_Request):
    """A table's review, or only what `trying` some columns as attributes gives, or a flood map."""

    subject: Subject | None = None
    trying: dict[Name, Name] = {}
    map: Name | None = None
    offset: int = Field(default=0, ge=0)
    finding: int = Field(default=0, ge=0)  # a reply's `next_finding`, for more of the preview


class Shown(Reply):
    overview: Overview | None = Field(default=None, description="On the first page")
    columns: list[ReviewedColumn] = Field(default=[], description="From `offset` on")
    trials: list[Outcome] = Field(default=[], description="For `trying`")
    findings: Preview | None = Field(default=None, description="From `finding` on")
    map_text: Annotated[str, FROM_CELLS] = ""
    notes: list[str] = Field(default=[], description="On how the file was read")
    next_offset: int | None = None
    next_finding: int | None = None

    def text(self) -> str:
        return "\n".join(["Data for a page.", *self.notes])

    def note_withholding(self) -> None:
        self.notes.append(where_to_look())


@tool("Fill a page", read_only=True)
def page_read(call: Call, request: Annotated[Wanted, _UNDESCRIBED]) -> Shown:
    """Only for anchormatch's own pages."""
    call.is_whole = True
    if request.map:
        return _map_text(call, request.map, request.offset)
    if not request.subject:
        raise InputError("Give the `subject` of a review, or a `map`.")
    sitting, notes = request.subject.open(call)
    if request.trying:
        return Shown(trials=sitting.trials(request.trying))
    if request.finding:
        findings, next_finding = _findings(sitting.preview() or Preview(), request.finding, call.reply_limit)
        return Shown(findings=findings, next_finding=next_finding)
    page, reply = Page(call.reply_limit, notes=notes), Shown(notes=notes)
    if not request.offset:
        reply.overview = overview = sitting.overview()
        if overview.preview:
            room = int(call.reply_limit * _FINDINGS_SHARE) - size(overview.conversion, "")
            overview.preview, reply.next_finding = _findings(overview.preview, 0, room)
        page.add(overview, "")
    reply.columns = page.fill(sitting.columns(request.offset), lambda _: "", at_least_one=True)
    reply.next_offset = next_offset(request.offset, len(reply.columns), len(sitting.table.columns))
    return reply


def _findings(whole: Preview, start: int, limit: int) -> tuple[Preview, int | None]:
    """The preview with those of its findings from `start` on that fit, and where the others begin."""
    findings = whole.findings()
    page = Page(limit - size(whole.with_findings([]), ""))
    count = len(page.fill((item for _, item in findings[start:]), lambda _: "", at_least_one=True))
    return whole.with_findings(findings[start : start + count]), next_offset(start, count, len(findings))


def _map_text(call: Call, path: str, offset: int) -> Shown:
    """A piece of what the map's page draws, as JSON."""
    from flood.maps.template import drawn_by

    if call.withholds_values:
        raise InputError(f"The map shows ids and places. {where_to_look(path)}")
    text = drawn_by(call.roots.readable(path))
    piece = text[offset : offset + call.reply_limit // (_BYTES_A_CHARACTER + 1)]
    return Shown(map_text=piece, next_offset=next_offset(offset, len(piece), len(text)))


class ColumnChoice(_Request):
    id: Name
    attribute: Name | None


class Answers(_Request):
    """One of `decisions`, `codes` and `settings`."""

    subject: Subject
    decisions: list[ColumnChoice] = Field(default=[], max_length=MAX_COLUMNS)
    codes: list[CodeChoice] = Field(default=[], max_length=MAX_COLUMNS)
    settings: Settings | None = None
    by: Name | None = None


class Saved(Reply):
    batch: int | None = Field(description="For undo. Null for settings, which are not in the log")

    def text(self) -> str:
        return "Saved."


@tool("Save a page's answers")
def page_save(call: Call, request: Annotated[Answers, _UNDESCRIBED]) -> Saved:
    """Only for anchormatch's own pages."""
    from retrieval.review.citing import choice_by_id

    if bool(request.decisions) + bool(request.codes) + bool(request.settings) != 1:
        raise InputError("Give one of `decisions`, `codes` and `settings`.")
    subject = request.subject
    sitting, _ = subject.open(call)
    if request.settings:
        subject.open(call, request.settings)[0].save_settings(earlier=sitting)
        return Saved(batch=None)
    if request.codes:
        return Saved(batch=sitting.save_codes(request.codes, request.by)[0].batch)
    choices = [choice_by_id(each.id, each.attribute) for each in request.decisions]
    return Saved(
        batch=call.engine.record_cited(subject.standard, choices, sitting.table, request.by)[0].batch
    )
