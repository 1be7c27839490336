"""MCP's stdio transport, with a bound on the size of a request."""

import json
import re
import sys
from collections.abc import AsyncIterator
from typing import Any, cast

from anyio import AsyncFile, to_thread
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server
from mcp.shared.message import SessionMessage

from server.limits import MAX_REQUEST_BYTES

_EDGE = 200  # bytes
# Clients write a request's id before its parameters, or last.
_ID = rb'"id"\s*:\s*(-?\d+|"[\w.:-]*")'
_ID_FIRST, _ID_LAST = re.compile(rb"^\s*\{[^{]*?" + _ID), re.compile(_ID + rb"[^}]*\}\s*$")
_ESCAPE = re.compile(rb"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)", re.IGNORECASE)


def _text(line: bytes) -> str:
    """JavaScript leaves half an emoji where it cuts a value short, and the JSON parser would refuse it."""
    return _ESCAPE.sub(lambda found: rb"\ufffd" if found[1] else found[0], line).decode(errors="replace")


def _skip_request(start: bytes) -> int | str | None:
    """Reads past the rest of a line without keeping it, and finds the request's id."""
    end = start[-_EDGE:]
    while not end.endswith(b"\n") and (more := sys.stdin.buffer.readline(2**20)):
        end = (end + more)[-_EDGE:]
    found = _ID_FIRST.search(start[:_EDGE]) or _ID_LAST.search(end)
    return json.loads(found[1]) if found else None


async def serve_stdio(server: Server[Any]) -> None:
    async def requests() -> AsyncIterator[str]:
        read_line = sys.stdin.buffer.readline
        while line := await to_thread.run_sync(read_line, MAX_REQUEST_BYTES + 1, abandon_on_cancel=True):
            if len(line) <= MAX_REQUEST_BYTES:
                yield _text(line)
                continue
            message = f"A request may hold {MAX_REQUEST_BYTES >> 20} MiB. Send less, or give a file's path."
            error = types.ErrorData(code=types.INVALID_REQUEST, message=message)
            request_id = await to_thread.run_sync(_skip_request, line)
            await replies.send(SessionMessage(types.JSONRPCError(jsonrpc="2.0", id=request_id, error=error)))

    # The transport only iterates over the file that it is given.
    async with stdio_server(stdin=cast(AsyncFile[str], requests())) as (incoming, replies):
        await server.run(incoming, replies, server.create_initialization_options())
