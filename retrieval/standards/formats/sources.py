"""The files that one standard is read from, and what there is to say about them."""

from pathlib import Path
from typing import Any, Literal

from retrieval.standards.formats.document import read_document
from retrieval.standards.formats.limits import MAX_FILES
from tabular.errors import InputError
from tabular.protected import protect
from tabular.roots import Roots

Draft = dict[str, Any]  # a standard, entity or attribute in our own format, not yet checked
Layout = Literal["dictionary", "header"]  # of a table file
Stamp = tuple[int, int, int, int] | None


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def stem_of(path: Path) -> str:
    """`Building` for Building.schema.json, and for Building/schema.json too."""
    stem = (path.name if path.is_dir() else path.stem).removesuffix(".schema")
    return path.parent.name or stem if stem in ("schema", "datapackage") else stem


class Sources:
    def __init__(self, roots: Roots) -> None:
        self.roots = roots
        self.notes: dict[str, None] = {}
        self.referred: set[Path] = set()
        self.stamps: dict[Path, Stamp] = {}  # also of files that were looked for and are missing
        self._documents: dict[Path, Any] = {}

    def note(self, text: str) -> None:
        self.notes[text] = None

    def watch(self, path: Path) -> Path:
        if path not in self.stamps:
            if len(self.stamps) >= MAX_FILES:
                raise InputError(f"A standard may span at most {MAX_FILES:,} files. Bundle them into fewer.")
            self.stamps[path] = stamp_of(path)
            protect(path)
        return path

    def document(self, path: Path) -> Any:
        if path not in self._documents:
            self._documents[path] = read_document(self.watch(path))
        return self._documents[path]

    def beside(self, referrer: Path, reference: str) -> Path | None:
        """The file that a relative reference names, if there is one. It must lie under the roots."""
        try:
            path = self.watch(self.roots.writable(referrer.parent / reference))
        except InputError as error:
            raise InputError(f"{referrer.name} refers to {reference[:200]!r}: {error}") from None
        return path if self.stamps[path] and path.is_file() else None
