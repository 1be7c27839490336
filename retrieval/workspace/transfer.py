"""The log as a file that a team can keep in git: JSON Lines, one entry a line, oldest first."""

import json
from base64 import b64decode
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from retrieval.encoding.adapter import adapter_info
from retrieval.folders import cache_folder, locked
from retrieval.standards.formats.builtin import builtin_names, builtin_standard
from retrieval.standards.formats.checks import HUB_NAME, check_name, check_standard
from retrieval.store.kinds import TEXT_KINDS
from retrieval.store.log import (
    MAX_AUTHOR_LENGTH,
    VERSION,
    Row,
    format_needed,
    outlines_in,
    timestamp,
    undone_in,
)
from retrieval.store.ownership import family_of, name_for
from retrieval.store.records import (
    AdaptedEncoder,
    AddedStandard,
    ConfirmedCode,
    Decision,
    Outline,
    TaughtText,
    Undo,
)
from retrieval.workspace.taught import added_anchors, with_taught
from retrieval.workspace.workspace import Workspace
from tabular.atomic import atomic_write
from tabular.errors import InputError
from tabular.invalid import describe_faults

MAX_BYTES = 1 << 30
CLOCK_SLACK = timedelta(days=1)
_MARK = "anchormatch_export"
_LONGEST_VERSION_LINE = 1000  # bytes
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)

Stored = AddedStandard | TaughtText | Decision | ConfirmedCode | AdaptedEncoder | Undo | Outline


class _Line(BaseModel):
    at: AwareDatetime
    by: str = Field(min_length=1, max_length=MAX_AUTHOR_LENGTH, pattern=r"^[^\x00]*$")
    standard: str
    record: Annotated[Stored, Field(discriminator="kind")]
    uid: str = Field(pattern=r"^[\w-]{1,64}$")


class Transfer(NamedTuple):
    added: list[Row]
    present: int  # entries that the other side had already
    undone: int  # of those, the ones that only the other side has undone
    renamed: dict[str, str]  # standards that go by another name there


def export_log(workspace: Workspace, path: Path, standard: str | None = None) -> Transfer:
    """Writes the log, or one standard's part of it, to `path`.

    An export that is there already is added to, since it may hold what only a colleague has.
    """
    rows = workspace.log.rows(standard)
    with locked(cache_folder() / "export"):
        there = read_export(path) if path.exists() else []
        transfer = _reconcile(rows, there)
        merged = sorted([*there, *transfer.added], key=lambda row: row.at)
        with (
            atomic_write(path, overwrite=True) as draft,
            draft.open("w", encoding="utf-8", newline="\n") as file,
        ):
            file.write(json.dumps({_MARK: format_needed(merged)}) + "\n")
            file.writelines(map(_line, merged))
    return transfer


def export_standard(workspace: Workspace, path: Path, standard: str, overwrite: bool) -> Counter[str]:
    """Writes a standard with all that it was taught as a standard's file, and counts those texts by kind."""
    definition = workspace.standard(standard)
    if workspace.is_builtin(definition):
        raise InputError(f"{definition.name} is built in. Export what it was taught to a .jsonl file.")
    added = added_anchors(definition, workspace.log.entries(definition.name, TEXT_KINDS))
    taught = with_taught(definition, added).renamed(family_of(definition.name))
    document = {"format": taught.format, **taught.model_dump(mode="json", exclude_defaults=True)}
    with atomic_write(path, overwrite) as draft:
        draft.write_text(json.dumps(document, ensure_ascii=False, indent=1) + "\n", "utf-8")
    return Counter(anchor.origin for anchor in added)


def is_standard_file(path: Path) -> bool:
    """Whether a file to export or import is a standard's and not the log's, which may have any name."""
    if path.suffix.lower() != ".json":
        return False
    if not path.is_file():
        return True
    with path.open("rb") as file:
        first_line = file.readline(_LONGEST_VERSION_LINE)
    return not _version(first_line.removeprefix(BOM_UTF8).strip())


def import_log(workspace: Workspace, path: Path, standard: str | None = None) -> Transfer:
    """Adds an export's new entries to the log: all as one batch, or none. They keep their author and time."""
    rows = read_export(path)
    if standard is not None:
        names = {row.standard for row in rows}
        if standard not in names:
            raise InputError(f"{path.name} has nothing on {standard}, only on: {', '.join(sorted(names))}.")
        rows = [row for row in rows if row.standard == standard]
    for row in rows:
        if row.kind == "encoder":
            base = _base_of(AdaptedEncoder.model_validate_json(row.body))
            if not HUB_NAME.fullmatch(base):
                workspace.roots.writable(base)  # a folder, which must lie under the roots
    transfers = []

    def newcomers(there: list[Row]) -> list[Row]:
        transfers.append(_reconcile(rows, there))
        return transfers[0].added

    added = workspace.log.extend(newcomers)
    return transfers[0]._replace(added=added)


def _reconcile(rows: Sequence[Row], there: Sequence[Row]) -> Transfer:
    """What `rows` add to `there`."""
    known = {row.uid: row for row in there}
    for row in rows:
        if row.uid in known:
            _check_same(row, known[row.uid])
    names = {row.standard: known[row.uid].standard for row in rows if row.uid in known}
    owners = outlines_in(there)
    for name, outlines in outlines_in(rows).items():
        if name not in names:
            names[name] = name_for(name, outlines[-1], owners, builtin_names())
            owners.setdefault(names[name], []).extend(outlines)
    added = [
        row._replace(standard=names.get(row.standard, row.standard)) for row in rows if row.uid not in known
    ]
    undone = undone_in(sorted([*there, *added], key=lambda row: row.at)) - undone_in(rows)
    return Transfer(
        added,
        sum(row.uid in known and row.kind != "outline" for row in rows),
        sum(row.uid in undone for row in rows),
        {name: other for name, other in names.items() if name != other},
    )


def _check_same(row: Row, other: Row) -> None:
    same_record = row.body == other.body or _parsed(row).record == _parsed(other).record
    if (row.by, row.at) != (other.by, other.at) or not same_record:
        raise InputError(
            f"The entry {row.uid} exists in two versions, so its line was edited. Restore the line, and "
            "make the change by undoing the entry and recording a new one."
        )


def _line(row: Row) -> str:
    """A row as an export has it. Its body is JSON already, and goes in as it is."""
    start = json.dumps(
        {"at": row.at, "by": row.by, "standard": row.standard}, ensure_ascii=False, separators=(",", ":")
    )
    return f'{start[:-1]},"record":{row.body},"uid":"{row.uid}"}}\n'


def _parsed(row: Row) -> _Line:
    return _Line.model_validate_json(_line(row))


def read_export(path: Path) -> list[Row]:
    """An export's rows, checked, oldest first. Lines may stand twice and in any order, as git merges them."""
    rows: dict[str, Row] = {}
    for number, text in _entry_lines(path):
        try:
            row = _checked(_Line.model_validate_json(text))
            _check_same(row, rows.setdefault(row.uid, row))
        except ValidationError as error:
            cause = describe_faults(error)
            if text.startswith((b"<<<<<<<", b"=======", b">>>>>>>")):
                cause = "git left a conflict mark. Keep the lines of both sides"
            raise InputError(f"{path.name}, line {number}: {cause}. Nothing was changed.") from None
        except InputError as error:
            raise InputError(f"{path.name}, line {number}: {error} Nothing was changed.") from None
    for row in rows.values():
        if row.kind == "undo" and row.target in rows and rows[row.target].at >= row.at:
            raise InputError(f"{path.name}: the undo {row.uid} is dated before its target. Restore its line.")
    return sorted(rows.values(), key=lambda row: row.at)


def _entry_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    """Each line that holds an entry, with its number."""
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path.name} must be a file of at most {MAX_BYTES >> 30} GB.")
    versioned = False
    with path.open("rb") as file:
        for number, raw in enumerate(file, 1):
            text = raw.removeprefix(BOM_UTF8).strip()
            if version := _version(text):
                if version not in range(1, VERSION + 1):
                    raise InputError(
                        f"{path.name} has format {version}, and this anchormatch reads up to format "
                        f"{VERSION}. It was left untouched. Upgrade anchormatch."
                    )
                versioned = True
            elif text and not versioned:
                raise InputError(f"{path.name} is not an anchormatch export in UTF-8. Name another file.")
            elif text:
                yield number, text


def _version(text: bytes) -> Any:
    """The format that a line states, or None if it is another kind of line."""
    if len(text) > _LONGEST_VERSION_LINE or _MARK.encode() not in text:
        return None
    try:
        return json.loads(text)[_MARK]
    except (ValueError, LookupError, TypeError):
        return None


def _checked(line: _Line) -> Row:
    """The row for a line, if it is one that this store could have written itself."""
    record = line.record
    check_name(line.standard)
    if not _EARLIEST < line.at < datetime.now(UTC) + CLOCK_SLACK:
        raise InputError(f"its date, {line.at.date()}, cannot be right. Check this machine's clock.")
    if line.standard in builtin_names():
        if isinstance(record, AddedStandard | Outline):
            raise InputError(f"{line.standard} is built in and cannot be redefined.")
        if isinstance(record, Decision | TaughtText | ConfirmedCode):
            _check_names(line.standard, record)
    if isinstance(record, TaughtText) and (record.kind == "decoy") == bool(record.attribute):
        raise InputError("a decoy must have no attribute, and any other text must have one.")
    if isinstance(record, TaughtText) and record.attribute and not record.entity:
        raise InputError("its attribute has no entity.")
    if isinstance(record, AddedStandard):
        check_standard(record.standard)
    if isinstance(record, AdaptedEncoder):
        _base_of(record)
    return Row(
        0, 0, line.uid, line.standard, line.by, timestamp(line.at), record.kind, record.model_dump_json()
    )


def _check_names(standard: str, record: Decision | TaughtText | ConfirmedCode) -> None:
    """Refuses names that a built-in standard lacks, and puts the letter case of the others right."""
    if record.entity or record.attribute:  # a column may be left unmapped without an entity
        entity = builtin_standard(standard).entity(record.entity)
        record.entity = entity.name
        if record.attribute:
            record.attribute = entity.path(record.attribute)


def _base_of(encoder: AdaptedEncoder) -> str:
    """The base model of an adapter, which must be whole."""
    from safetensors import SafetensorError
    from safetensors.numpy import load

    try:
        load(adapter := b64decode(encoder.adapter, validate=True))
    except (ValueError, LookupError, SafetensorError):
        raise InputError("its adapter is not a safetensors file in base64.") from None
    return adapter_info(adapter).base
