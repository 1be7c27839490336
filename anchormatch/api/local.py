"""The server in a child process: started on first use, shared by all threads, and ended with the program."""

import atexit
import os
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client

from anchormatch.api.connection import Connection
from anchormatch.errors import ServerError
from anchormatch.replies import first_cause

_INSTALLATION = Path(__file__).parents[2]
_SETTINGS = ("ANCHORMATCH_", "OPENAI_", "HF_")  # how the variables that the server reads begin
_LOG_SHOWN = 4_000  # bytes


def _settings() -> dict[str, str]:
    return {name: value for name, value in os.environ.copy().items() if name.startswith(_SETTINGS)}


class _Child:
    def __init__(self) -> None:
        self.settings = _settings()
        self.users = 0
        self.has_answered = False
        self.scratch = Path(tempfile.mkdtemp(prefix="anchormatch-")).resolve()
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115 (until `close`)
        # -P keeps the working folder off the child's path, and the user's PYTHONPATH comes after ours.
        search_path = [sysconfig.get_path("stdlib"), str(_INSTALLATION), os.environ.get("PYTHONPATH")]
        own = {"PYTHONPATH": os.pathsep.join(filter(None, search_path)), "TMPDIR": str(self.scratch)}
        command = StdioServerParameters(
            command=sys.executable,
            args=["-P", "-m", "anchormatch.child", str(self.scratch)],
            env=os.environ | own,
        )
        client = Client(stdio_client(command, self._log), validate_tool_results=False)
        self.connection = Connection(client, self._lost)

    def log(self) -> str:
        """The end of what the child wrote to stderr."""
        with open(self._log.fileno(), "rb", closefd=False) as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _LOG_SHOWN))
            return file.read().decode(errors="replace")

    def _lost(self, cause: BaseException) -> ServerError:
        return ServerError(
            f"anchormatch's server process ended ({first_cause(cause)}), perhaps for lack of memory. "
            "The next call starts another."
        )

    def stop(self) -> None:
        self.connection.close()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def close(self) -> None:
        self.stop()
        self._log.close()


class _Children:
    """The current child, and earlier ones that still have calls to finish."""

    def __init__(self) -> None:
        self._inherited: list[_Child] = []
        self._own: list[_Child] = []
        self.after_fork()

    def after_fork(self) -> None:
        # The parent's are kept, never used or closed: collecting their pipes would disturb the parent.
        self._inherited += self._own
        self._own = []
        self._current: _Child | None = None
        self._lock = RLock()

    @contextmanager
    def borrowed(self) -> Iterator[_Child]:
        """A child that has the program's present settings."""
        with self._lock:
            child = self._current
            if child is None or child.connection.is_lost or child.settings != _settings():
                child = self._current = _Child()
                self._own.append(child)
            child.users += 1
        try:
            yield child
        finally:
            with self._lock:
                child.users -= 1
            self._close_unused()

    def retire(self) -> None:
        with self._lock:
            self._current = None
        self._close_unused()

    def _close_unused(self) -> None:
        with self._lock:
            for child in list(self._own):
                if not child.users and (child is not self._current or child.connection.is_lost):
                    child.close()
                    self._own.remove(child)

    def stop_all(self) -> None:
        for child in list(self._own):
            child.stop()


_children = _Children()
atexit.register(_children.stop_all)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_children.after_fork)


@contextmanager
def local_server(folders: Iterable[Path]) -> Iterator[tuple[Connection, Path]]:
    """The child's connection, and an empty folder that it can use until the block ends.

    It may use the working folder and `folders` too.
    """
    roots = [Path.cwd(), *folders]
    while True:
        with _children.borrowed() as child:
            was_running = child.has_answered
            try:
                child.connection.call("open_folders", folders=[*roots, child.scratch])
            except ServerError as error:
                if was_running and child.connection.is_lost:
                    continue  # it ended between calls, so nothing was lost
                raise _with_log(error, child) from None
            child.has_answered = True
            child.scratch.mkdir(mode=0o700, exist_ok=True)  # systems clear out old temporary folders
            folder = Path(tempfile.mkdtemp(dir=child.scratch))
            try:
                yield child.connection, folder
            except ServerError as error:
                raise _with_log(error, child) from None
            finally:
                shutil.rmtree(folder, ignore_errors=True)
            return


def _with_log(error: ServerError, child: _Child) -> ServerError:
    logged = ServerError(str(error), child.log())
    if logged.log:
        logged.add_note(f"The server's log ends:\n{logged.log}")
    return logged


def close() -> None:
    """Ends the server process and frees its memory, once running calls are done. The next call starts one."""
    _children.retire()
