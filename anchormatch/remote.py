"""Reaching a team's server, for the command and the Python API alike."""

import os

from mcp import Client

from anchormatch.errors import InputError, ServerError
from anchormatch.replies import first_cause


def remote_client(url: str, option: str) -> Client:
    """A client with the token in ANCHORMATCH_TOKEN. `option` is what the user calls the address."""
    from mcp.client.oauth import BearerAuth

    if not str(url).startswith(("http://", "https://")):
        raise InputError(f"{option} must be a server's address, such as http://127.0.0.1:8000/mcp.")
    token = os.environ.get("ANCHORMATCH_TOKEN", "").strip()
    # The user named both the address and its token, so plain HTTP inside a network is their choice.
    auth = BearerAuth(token, allow_insecure_http=True)
    return Client(str(url), auth=auth, keep_open_on_network_error=True)


def unreachable(cause: BaseException, option: str) -> ServerError:
    advice = f"Check that {option} is right and ends in /mcp, and that ANCHORMATCH_TOKEN is the server's."
    return ServerError(f"Cannot use the server: {str(first_cause(cause)).rstrip('.')}. {advice}")


def default_author() -> str | None:
    """Found on the client's side, since a shared server would record its own user."""
    return next(filter(None, map(os.environ.get, ("ANCHORMATCH_USER", "USER", "USERNAME"))), None)
