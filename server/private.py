"""The server behind the Python API. It works for its parent process alone, and has tools for its frames."""

import sys
from threading import Condition
from typing import Any

from mcp import types

from server.app import Server
from server.call import Call
from server.services import Services
from server.tool import Tool
from server.tools import private

_LAST_CALLS_WAIT = 1.5  # seconds; the client allows two before it kills the server


class _PrivateServer(Server):
    _large_reply_limit = sys.maxsize

    def __init__(self) -> None:
        super().__init__(Services([]))
        self._running = 0
        self._finished = Condition()

    def _tool_named(self, name: str) -> Tool:
        return private.TOOLS.get(name) or super()._tool_named(name)

    def _run(self, name: str, call: Call, arguments: dict[str, Any]) -> types.CallToolResult:
        with self._finished:
            self._running += 1
        try:
            return super()._run(name, call, arguments)
        finally:
            with self._finished:
                self._running -= 1
                self._finished.notify_all()

    def wait_for_calls(self) -> None:
        """Gives abandoned calls the time to notice, and to remove their half-written files."""
        with self._finished:
            self._finished.wait_for(lambda: not self._running, _LAST_CALLS_WAIT)


def serve_privately() -> None:
    """Serves stdio until it ends. Files are out of reach until `open_folders` is called."""
    server = _PrivateServer()
    try:
        server.run()
    finally:
        server.wait_for_calls()
