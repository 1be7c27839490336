"""Everything that one user or team has: standards, the log, the anchor stores and the audit log."""

from pathlib import Path
from typing import TYPE_CHECKING

from retrieval.audit import Audit
from retrieval.database import database_at
from retrieval.folders import cache_folder, home_folder
from retrieval.formats.builtin import builtin_names, builtin_standard
from retrieval.log import Log
from retrieval.standard import Standard
from tabular.errors import unknown_name
from tabular.roots import Roots
from tabular.text import read_text

if TYPE_CHECKING:
    from retrieval.vectors import AnchorStore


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
        self.log = Log(database_at(self.home, database_url))
        self.audit = Audit(self.home, self.log)
        self._chroma_url = chroma_url
        self._files: dict[tuple[Path, int], Standard] = {}

    def standards(self) -> list[str]:
        return builtin_names()

    def standard(self, name_or_path: str) -> Standard:
        if name_or_path in builtin_names():
            return builtin_standard(name_or_path)
        if not Path(name_or_path).suffix:
            raise unknown_name("standard", name_or_path, self.standards())
        path = self.roots.readable(name_or_path)
        key = path, path.stat().st_mtime_ns
        if key not in self._files:
            import yaml

            self._files[key] = Standard.model_validate(yaml.load(read_text(path), yaml.CSafeLoader))
        return self._files[key]

    def is_builtin(self, standard: Standard) -> bool:
        return standard.name in builtin_names() and standard is builtin_standard(standard.name)

    def anchor_store(self, shipped: bool) -> "AnchorStore":
        """Shipped anchors are the same for every home, so they are kept in the cache."""
        from retrieval.vectors import AnchorStore

        return AnchorStore((cache_folder() if shipped else self.home) / "chroma", self._chroma_url)
