"""The workspace and engine behind the tools, loaded on first use so that the handshake never waits."""

import os
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from tabular.errors import InputError

if TYPE_CHECKING:
    from retrieval.engine import Engine
    from retrieval.workspace.workspace import Workspace


def default_roots() -> list[Path]:
    """The working folder, unless it holds everything: desktop hosts start servers in / or the home folder."""
    here = Path.cwd().resolve()
    return [] if here == here.parent or Path.home().resolve().is_relative_to(here) else [here]


def _team_url(setting: str) -> str | None:
    """None if it is not set. One that was meant to be must not put a team's work into a local store."""
    url = os.environ.get(setting)
    if url is not None and (not url.strip() or url.startswith(("<", "$"))):
        raise InputError(
            f"{setting} is empty, or still a placeholder. "
            "Set it to the URL of the team's store, or remove it to use a store of your own."
        )
    return url


class Services:
    def __init__(
        self, roots: Sequence[Path], own_home: Path | None = None, withholds_values: bool = False
    ) -> None:
        """With `own_home`, neither the user's store nor a team's is touched."""
        self.withholds_values = withholds_values
        self._roots = roots
        self._home = own_home
        self._lock = Lock()
        self._workspace: Workspace | None = None
        self._engine: Engine | None = None

    @property
    def workspace(self) -> "Workspace":
        from retrieval.workspace.workspace import Workspace
        from tabular.roots import Roots

        with self._lock:
            self._workspace = self._workspace or Workspace(
                Roots(self._roots),
                self._home,
                database_url=None if self._home else _team_url("ANCHORMATCH_DATABASE_URL"),
                chroma_url=None if self._home else _team_url("ANCHORMATCH_CHROMA_URL"),
            )
            return self._workspace

    @property
    def engine(self) -> "Engine":
        from retrieval.engine import Engine

        workspace = self.workspace
        with self._lock:
            self._engine = self._engine or Engine(workspace)
            return self._engine
