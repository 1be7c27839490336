"""The folders under which files may be read and written."""

import os
from collections.abc import Sequence
from pathlib import Path

from tabular.errors import InputError
from tabular.protected import protect


class Roots:
    """With no folders, file access is off. Relative paths start at the first folder."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = tuple(Path(path).expanduser().resolve() for path in paths)

    def readable(self, path: str | Path) -> Path:
        """An existing file or folder, with its links resolved. The present call may not replace it."""
        real = self._inside(path)
        if not os.path.exists(real):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            raise InputError(f"{_shown(path)} does not exist. Relative paths start at {self.paths[0]}.")
        if not (real.is_file() or real.is_dir()):
            raise InputError(f"{_shown(path)} is neither a file nor a folder.")
        protect(real)
        return real

    def writable(self, path: str | Path) -> Path:
        """A place for a file or folder, with its links resolved. It need not exist."""
        return self._inside(path)

    def _inside(self, path: str | Path) -> Path:
        if not self.paths:
            raise InputError("File access is off. Start the server with --root FOLDER to turn it on.")
        if "://" in str(path):
            raise InputError(f"{_shown(path)} is a URL. Download the file into {self.paths[0]} first.")
        try:
            joined = self.paths[0] / Path(path).expanduser()
            # On Windows, merely resolving \\host\share opens a connection to that host.
            remote = joined.drive.startswith("\\\\") and all(joined.drive != p.drive for p in self.paths)
            real = joined if remote else joined.resolve()
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(f"{_shown(path)} is not a usable path: {error}") from error
        if not any(real.is_relative_to(root) for root in self.paths):
            allowed = ", ".join(map(str, self.paths))
            raise InputError(
                f"{_shown(path)} lies outside the roots ({allowed}). Move it there, or add a --root."
            )
        return real


def _shown(path: str | Path) -> str:
    return repr(str(path)[:200])
