"""Everything that one user or team has: standards, the log, the anchor stores and the audit log."""

import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from retrieval.folders import cache_folder, home_folder
from retrieval.per_call import once_a_call
from retrieval.standards.formats.builtin import builtin_names, builtin_standard
from retrieval.standards.model import Standard
from retrieval.store.audit import Audit
from retrieval.store.database import database_at
from retrieval.store.given_answers import GivenAnswers
from retrieval.store.log import Log, Row
from retrieval.store.ownership import (
    family_of,
    is_edited_from,
    is_version_of,
    name_for,
    outline_of,
    sketch_digest,
)
from retrieval.store.records import AddedStandard, ConfirmedCode, Decision, Entry, Outline, TaughtText
from retrieval.store.shelf import Shelf
from tabular.errors import InputError, unknown_name
from tabular.protected import protect
from tabular.roots import Roots

if TYPE_CHECKING:
    from retrieval.standards.formats.load import Loaded
    from retrieval.standards.formats.sources import Layout
    from retrieval.store.chroma import AnchorStore

FILES_KEPT = 16


class _Catalogue(NamedTuple):
    head: int
    added: dict[str, str]  # the uid of each name's definition
    owners: dict[str, list[Outline]]


class _File(NamedTuple):
    loaded: "Loaded"
    outline: Outline
    named: dict[tuple[str, tuple[str, ...]], Standard]  # by its name in the log, and the notes on that


class _Naming(NamedTuple):
    name: str  # in the log
    outline: Outline  # to store with the next entry
    notes: tuple[str, ...]


class Addition(NamedTuple):
    standard: Standard
    batch: int | None  # None if it was there already
    inherited: int  # entries made while it was used by path, under another name


def _content(entry: Entry) -> tuple[str, str, str]:
    """What an entry and its copy under another standard's name have in common."""
    return entry.by, entry.at, entry.record.model_dump_json()


class Workspace:
    def __init__(
        self,
        roots: Roots,
        home: Path | None = None,
        database_url: str | None = None,
        chroma_url: str | None = None,
    ) -> None:
        self.roots = roots
        self.home = home or home_folder()
        database = database_at(self.home, database_url)
        self.log = Log(database)
        self.audit = Audit(self.home, self.log)
        self.answers = GivenAnswers(database if database_url else self.audit.database)
        self.reviews = Shelf(database, "anchormatch_reviews")  # the units and rules settled on the page
        self._chroma_url = chroma_url
        self._lock = threading.Lock()  # never held while loading: a large standard must not hold others up
        self._known = _Catalogue(0, {}, {})
        self._builtin: dict[str, Standard] = {}
        self._added: dict[str, tuple[str, Standard]] = {}
        self._files: dict[Path, _File] = {}

    def standards(self) -> list[str]:
        return [*builtin_names(), *sorted(self._catalogue().added)]

    def standard(self, name_or_path: str) -> Standard:
        """The standard of that name, or in that file.

        It is the same object for as long as it is unchanged, and its name is its key in the log.
        """
        if name_or_path in builtin_names():
            return self._builtin.setdefault(name_or_path, builtin_standard(name_or_path))
        key = self, self.log.head(), name_or_path
        standard, outline = once_a_call(key, lambda: self._users_standard(name_or_path))
        self.log.introduce(standard.name, outline)
        return standard

    def _users_standard(self, name_or_path: str) -> tuple[Standard, Outline | None]:
        """With the outline of its file, if it is in one."""
        if uid := self._catalogue().added.get(name_or_path):
            return self._added_standard(name_or_path, uid), None
        alike = [name for name in self.standards() if name.casefold() == name_or_path.strip().casefold()]
        if len(alike) == 1:
            return self.standard(alike[0]), None
        if not self._looks_like_path(name_or_path):
            way_out = "For one of your own, give the path of its file."
            raise unknown_name("standard", name_or_path, self.standards(), way_out)
        return self._file_standard(self.roots.readable(name_or_path))

    def log_name(self, name_or_path: str) -> str:
        """A standard's name in the log. Such a name is taken too, even that of a removed standard."""
        return name_or_path if name_or_path in self._catalogue().owners else self.standard(name_or_path).name

    def is_builtin(self, standard: Standard) -> bool:
        return standard is self._builtin.get(standard.name)

    def anchor_store(self, shipped: bool) -> "AnchorStore":
        """The user's store, or that of shipped anchors, which is in the cache as it suits every home."""
        from retrieval.store.chroma import AnchorStore

        return AnchorStore((cache_folder() if shipped else self.home) / "chroma", self._chroma_url)

    def add_standard(
        self,
        source: str | dict[str, Any],
        name: str | None = None,
        *,
        layout: "Layout | None" = None,
        replace: bool = False,
        by: str | None = None,
    ) -> Addition:
        """Copies a standard into the log, from a path or a JSON document. It needs its file no longer."""
        from retrieval.standards.formats.checks import check_name
        from retrieval.standards.formats.load import load_inline, load_standard

        if isinstance(source, str):
            file = self.roots.readable(source)
            own = load_standard(file, self.roots, layout).standard
        else:
            file, own = None, load_inline(source, name)
        standard = own.renamed((name or own.name).strip())
        name, outline, known = standard.name, outline_of(own, file), self._catalogue()
        check_name(name)
        by_path = self._naming(own, outline) if file else None
        if by_path and by_path.name == name:
            outline = by_path.outline
        if name.casefold() in builtin_names():
            raise InputError(f"{name} is a built-in standard. Give this one another `name`.")
        if name in known.added:
            if self.standard(name).digest == standard.digest:
                return Addition(standard, None, 0)
            if not replace:
                raise InputError(
                    f"There is a standard named {name} already. Give this one another `name`, "
                    "or set `replace` if it is a new version, which then keeps the decisions."
                )
        elif not replace and self._is_anothers(name, outline):
            raise InputError(
                f"The log holds entries of a different standard named {name}. Give this one another `name`, "
                "or set `replace` to let it take them over."
            )
        inherited = self._inheritance(by_path.name, name) if by_path else []
        row = self.log.define(AddedStandard(standard=standard), outline, inherited, known.added.get(name), by)
        return Addition(standard, row.batch, len(inherited))

    def _is_anothers(self, name: str, outline: Outline) -> bool:
        """Whether the log has entries under `name` that are of a different standard."""
        outlines = self._catalogue().owners.get(name, [])
        return not any(is_version_of(outline, other) for other in outlines) and bool(self.log.entries(name))

    def _inheritance(self, source: str, name: str) -> list[Row]:
        """The entries in force under `source` that `name` lacks."""
        had = set(map(_content, self.log.entries(name)))
        ids = {entry.id for entry in self.log.entries(source) if _content(entry) not in had}
        return [row for row in self.log.rows(source) if row.id in ids]

    def _catalogue(self) -> _Catalogue:
        """The names in the log, read again only when it has grown."""
        known = self._known
        if (head := self.log.head()) != known.head:
            known = self._known = _Catalogue(head, *self.log.catalogue())
        return known

    def _looks_like_path(self, text: str) -> bool:
        if Path(text).suffix or "/" in text or "\\" in text:
            return True
        return bool(text.strip() and self.roots.paths) and os.path.exists(self.roots.paths[0] / text)  # noqa: PTH110

    def _added_standard(self, name: str, uid: str) -> Standard:
        if self._added.get(name, ("",))[0] != uid:
            loaded = AddedStandard.model_validate_json(self.log.row(uid).body).standard.renamed(name)
            with self._lock:
                if self._added.get(name, ("",))[0] != uid:
                    self._added[name] = uid, loaded
        return self._added[name][1]

    def _file_standard(self, path: Path) -> tuple[Standard, Outline]:
        """The standard in a file, under its name in the log. It is read again only after an edit."""
        from retrieval.standards.formats.load import load_standard

        file = self._files.get(path)
        if file is None or not file.loaded.is_current():
            loaded = load_standard(path, self.roots)
            file = _File(
                loaded, outline_of(loaded.standard, path), {(loaded.standard.name, ()): loaded.standard}
            )
            with self._lock:
                self._files[path] = file
                if len(self._files) > FILES_KEPT:
                    del self._files[next(iter(self._files))]
        protect(*file.loaded.stamps)  # also when it was read for an earlier call
        naming = self._naming(file.loaded.standard, file.outline)
        key = naming.name, naming.notes
        if key not in file.named:
            file.named.setdefault(key, file.loaded.standard.renamed(naming.name, *naming.notes))
        return file.named[key], naming.outline

    def _naming(self, standard: Standard, outline: Outline) -> _Naming:
        """What the log calls a file's standard, which `outline` is of."""
        known, own = self._catalogue(), standard.name
        name = name_for(own, outline, known.owners, builtin_names())
        if name not in known.owners:
            for former, earlier in self._earlier_in_file(own, outline):
                if is_version_of(outline, earlier) or self._is_edited(standard, former, earlier):
                    name, outline = former, outline.model_copy(update={"succeeds": sketch_digest(earlier)})
                    break
        if name == own:
            return _Naming(name, outline, ())
        if family_of(name) != own:
            return _Naming(name, outline, (f"Its decisions stay under its earlier name, {name}.",))
        note = f"Another standard is named {own}, so this one's decisions are kept apart, under {name}."
        if own not in builtin_names():
            note = (
                f"The decisions under the name {own} do not apply, as they were made on a standard with "
                f"mostly other attributes. This one's are kept apart, under {name}. If it is a new version, "
                f"move them to it by adding this file with name={own} and `replace`."
            )
        return _Naming(name, outline, (note,))

    def _earlier_in_file(self, name: str, outline: Outline) -> Iterator[tuple[str, Outline]]:
        """Each standard in the log that was read from the same file, with its latest outline from there."""
        known = self._catalogue()
        for owner, outlines in reversed(known.owners.items()):
            in_file = [earlier for earlier in outlines if earlier.place == outline.place]
            is_named_copy = owner in known.added and owner != name
            if in_file and not is_named_copy:
                yield owner, in_file[-1]

    def _is_edited(self, standard: Standard, former: str, earlier: Outline) -> bool:
        records = (entry.record for entry in self.log.entries(former))
        entities = {
            each.entity for each in records if isinstance(each, Decision | TaughtText | ConfirmedCode)
        }
        return is_edited_from(standard, earlier, entities - {""})
