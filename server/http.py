"""The server over stateless Streamable HTTP, for a team."""

import hmac
import socket
import sys
from collections.abc import Sequence
from ipaddress import ip_address

import uvicorn
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from server.app import Server
from server.limits import MAX_REQUEST_BYTES
from tabular.errors import InputError

SHORTEST_TOKEN = 16
GRACE = 5  # seconds for running calls, on shutdown


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _check_token(hosts: Sequence[str], token: str) -> None:
    if (token or not all(map(_is_loopback, hosts))) and len(token) < SHORTEST_TOKEN:
        raise InputError(
            f"Set ANCHORMATCH_TOKEN to a secret of at least {SHORTEST_TOKEN} characters. "
            "Only a server on loopback can do without one."
        )


def _requiring(token: str, app: ASGIApp) -> ASGIApp:
    refusal = PlainTextResponse("A valid bearer token is needed.", 401, {"WWW-Authenticate": "Bearer"})

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not hmac.compare_digest(given.encode("latin-1"), token.encode()):
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guarded


def _security(hosts: Sequence[str]) -> TransportSecuritySettings:
    names = [_in_url(host) for host in (*hosts, "localhost", "127.0.0.1", "::1")]
    allowed = [*names, *(f"{name}:*" for name in names)]
    origins = [f"{scheme}://{host}" for scheme in ("http", "https") for host in allowed]
    return TransportSecuritySettings(allowed_hosts=allowed, allowed_origins=origins)


def serve_http(server: Server, host: str, port: int, public_names: Sequence[str], token: str) -> None:
    """`public_names` are the other names that clients reach it by, such as a proxy's."""
    hosts = [host, *public_names]
    _check_token(hosts, token)
    if host in ("0.0.0.0", "::", "") and not public_names:
        raise InputError("Give each name or address that clients will use for this server with --allow-host.")
    app: ASGIApp = server.streamable_http_app(
        stateless_http=True, max_request_body_size=MAX_REQUEST_BYTES, transport_security=_security(hosts)
    )
    app = server.requests.watching(app)
    config = uvicorn.Config(
        _requiring(token, app) if token else app, log_level="warning", timeout_graceful_shutdown=GRACE
    )
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.create_server((host, port), family=family) as listener:
        # Or each small write of a reply waits 40 ms for the last one's acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print(
            f"Serving on http://{_in_url(host)}:{listener.getsockname()[1]}/mcp", file=sys.stderr, flush=True
        )
        uvicorn.Server(config).run([listener])
