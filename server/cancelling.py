"""Cancelling over stateless HTTP, for clients of the protocols before 2026.

A later client closes its request, and the SDK sees to that. An earlier one posts a notification that names
the request by an id, which every client counts from the same start. So each is given a session id to tell
it from the others. It is only a label: nothing is kept under it, and any replica serves it.
"""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from anyio import CancelScope
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SESSION_HEADER = "mcp-session-id"
_BODY_READ = 2**16  # bytes; more than a handshake or a notification holds


class RunningRequests:
    def __init__(self) -> None:
        self._scopes: dict[CancelScope, tuple[str, str]] = {}

    @contextmanager
    def cancellable(self, http: Scope | None, request_id: object) -> Iterator[None]:
        """A block that ends early if the client of this HTTP request cancels it."""
        with CancelScope() as scope:
            if http:
                self._scopes[scope] = (_client_of(http), str(request_id))
            try:
                yield
            finally:
                self._scopes.pop(scope, None)

    def _cancel(self, http: Scope, request_id: object) -> None:
        named = (_client_of(http), str(request_id))
        found = [scope for scope, request in self._scopes.items() if request == named]
        if len(found) == 1:  # of several, all but one are another client's
            found[0].cancel()

    def watching(self, app: ASGIApp) -> ASGIApp:
        """`app`, with a session id for each handshake, and acting on each cancellation that it accepts."""

        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            body = bytearray()

            async def receive_and_keep() -> Message:
                message = await receive()
                body.extend(message.get("body", b"")[: _BODY_READ - len(body)])
                return message

            async def act_and_send(message: Message) -> None:
                if message["type"] == "http.response.start":
                    match message["status"], _parsed(body):
                        case HTTPStatus.OK, {"method": "initialize"}:
                            MutableHeaders(scope=message)[_SESSION_HEADER] = secrets.token_hex()
                        case HTTPStatus.ACCEPTED, {
                            "method": "notifications/cancelled",
                            "params": {"requestId": request_id},
                        }:
                            self._cancel(scope, request_id)
                await send(message)

            await app(scope, receive_and_keep, act_and_send)

        return watched


def _client_of(http: Scope) -> str:
    """Its session id, or the address of one that sends none."""
    address, _port = http.get("client") or ("", 0)
    return Headers(scope=http).get(_SESSION_HEADER) or str(address)


def _parsed(body: bytearray) -> object:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):  # it was cut short, or is refused anyway
        return None
