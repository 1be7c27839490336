"""A standard from a file in any format, or from a folder of them."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from retrieval.standards.formats.checks import HUB_NAME, standard_from
from retrieval.standards.formats.dbt import dbt_draft, is_dbt
from retrieval.standards.formats.document import SUFFIXES, list_in, mapping_in, text_in
from retrieval.standards.formats.frictionless import frictionless_draft
from retrieval.standards.formats.json_schema import KEYWORDS, json_schema_draft
from retrieval.standards.formats.limits import MAX_NOTES
from retrieval.standards.formats.native import native_draft
from retrieval.standards.formats.sources import Draft, Layout, Sources, Stamp, stamp_of, stem_of
from retrieval.standards.model import Standard
from tabular.errors import InputError
from tabular.roots import Roots

_IN_FOLDERS = (*SUFFIXES, ".sql", ".csv", ".tsv", ".xlsx", ".xls", ".parquet")
_NOTE_LENGTH = 400


class Loaded(NamedTuple):
    standard: Standard
    stamps: dict[Path, Stamp]

    def is_current(self) -> bool:
        return all(stamp_of(path) == stamp for path, stamp in self.stamps.items())


def load_standard(path: Path, roots: Roots, layout: Layout | None = None) -> Loaded:
    """`path` must have passed `roots`. Whatever it refers to is checked here."""
    sources = Sources(roots)
    sources.watch(path)
    try:
        draft = _folder(path, layout, sources) if path.is_dir() else _file(path, layout, sources)
        if draft.get("entities") == []:
            raise InputError(" ".join(["It defines no attributes.", *_notes(sources)]))
        if encoder := text_in(draft.get("encoder")):
            local = path.parent / encoder
            if stamp_of(local) or not HUB_NAME.fullmatch(encoder):
                draft["encoder"] = str(roots.readable(local))
        return Loaded(standard_from(draft | {"notes": _notes(sources)}), sources.stamps)
    except InputError as error:
        raise InputError(f"Cannot use {path.name} as a standard: {error}") from None


def load_inline(document: dict[str, Any], name: str | None) -> Standard:
    """Read as a file in a folder of its own, so that it can refer to no other."""
    name = name or text_in(document.get("name") or document.get("title"))
    if not name:
        raise InputError("Give the standard a `name`.")
    with TemporaryDirectory() as folder:
        path = Path(folder, re.sub(r"[^\w -]", "_", name[:60]) + ".json").resolve()
        path.write_text(json.dumps(document), "utf-8")
        return load_standard(path, Roots([path.parent])).standard.renamed(name)


def _notes(sources: Sources) -> list[str]:
    notes = [note[:_NOTE_LENGTH].encode(errors="replace").decode() for note in sources.notes]
    rest = len(notes) - MAX_NOTES
    return notes[:MAX_NOTES] + [f"There are {rest} more notes."] * (rest > 0)


def _file(path: Path, layout: Layout | None, sources: Sources) -> Draft:
    if path.suffix.lower() in (".sql", ".ddl"):
        from retrieval.standards.formats.sql import sql_draft

        return sql_draft(sources.watch(path), sources)
    if path.suffix.lower() not in SUFFIXES:
        from retrieval.standards.formats.tables import table_draft

        return table_draft(sources.watch(path), layout, sources)
    document = sources.document(path)
    if isinstance(document, list):
        document = {"attributes": document}
    if isinstance(document, dict):
        if "entities" in document or "attributes" in document:
            return native_draft(document, stem_of(path), sources)
        if document.keys() & {"fields", "resources"} or _has_fields(document.get("schema")):
            return frictionless_draft(document, path, sources)
        if is_dbt(document):
            return dbt_draft(document, path, sources)
        if document.keys() & KEYWORDS:
            return json_schema_draft(path, sources)
    raise InputError(
        f"{path.name} is not a standard. It needs `entities` or `attributes` (our format), "
        "`properties` (JSON Schema), `fields` (Frictionless) or `models` (dbt)."
    )


def _has_fields(schema: Any) -> bool:
    return isinstance(schema, str) or "fields" in mapping_in(schema)


def _folder(folder: Path, layout: Layout | None, sources: Sources) -> Draft:
    if package := sources.beside(folder / "datapackage.json", "datapackage.json"):
        return _file(package, layout, sources)
    names = sorted(
        p.name for p in folder.iterdir() if p.suffix.lower() in _IN_FOLDERS and p.name[0] not in ".~"
    )
    files = filter(None, (sources.beside(folder / name, name) for name in names))
    drafts = {file: _file(file, layout, sources) for file in files}
    # A file that only lends definitions to the others describes no table.
    kept = [
        draft
        for file, draft in drafts.items()
        if file not in sources.referred or mapping_in(sources.document(file)).keys() & {"properties", "allOf"}
    ]
    lists = {
        key: [item for draft in kept for item in list_in(draft.get(key))] for key in ("entities", "anchors")
    }
    return {"name": folder.name, **lists}
