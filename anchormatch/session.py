"""A command's connection to an MCP server: one in this process, or a team's by URL."""

import os
from argparse import Namespace
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any

from mcp import Client, MCPError, types
from pydantic_core import to_jsonable_python

from anchormatch.terminal import ProgressBar
from server.app import Server
from server.services import Services, default_roots
from tabular.errors import InputError

Json = dict[str, Any]


class Session:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def call(self, tool: str, **arguments: Any) -> Json:
        """A tool's structured reply. Arguments that are None are left out; a refusal is an InputError."""
        given = to_jsonable_python({name: value for name, value in arguments.items() if value is not None})
        with ProgressBar() as bar:

            async def report(progress: float, total: float | None, message: str | None) -> None:
                bar.show(message or "", progress, total)

            result = await self._client.call_tool(tool, given, progress_callback=report)
        if result.is_error:
            raise InputError(" ".join(c.text for c in result.content if isinstance(c, types.TextContent)))
        reply: Json = result.structured_content
        return reply

    async def pages(self, tool: str, **arguments: Any) -> list[Json]:
        pages = [await self.call(tool, **arguments)]
        while offset := pages[-1]["next_offset"]:
            pages.append(await self.call(tool, **arguments | {"offset": offset}))
        return pages


def _resolved(value: Any) -> Any:
    if isinstance(value, list):
        return [_resolved(item) for item in value]
    return value.expanduser().resolve() if isinstance(value, Path) else value


def _folders(value: Any) -> Iterator[Path]:
    if isinstance(value, list):
        for item in value:
            yield from _folders(item)
    elif isinstance(value, Path):
        yield next(folder for folder in (value, *value.parents) if folder.is_dir())


def _open_named_files(args: Namespace) -> list[Path]:
    """Make the command's paths absolute. Their folders are its roots, since the user named them."""
    for name, value in vars(args).items():
        setattr(args, name, _resolved(value))
    named = list(vars(args).values())
    standard = getattr(args, "standard", None) or ""
    is_name = Path(standard).stem == standard  # even if a folder here is called `swmm`
    if not is_name and (file := _resolved(Path(standard))).exists():
        args.standard = str(file)
        named.append(file)
    return list(dict.fromkeys([*default_roots(), *_folders(named)]))


@asynccontextmanager
async def local_session(services: Services) -> AsyncIterator[Session]:
    async with Client(Server(services), validate_tool_results=False) as client:
        yield Session(client)


@asynccontextmanager
async def _remote_session(url: str) -> AsyncIterator[Session]:
    import httpx2
    from mcp.client.oauth import BearerAuth, OAuthError

    if not url.startswith(("http://", "https://")):
        raise InputError("--url must be a server's address, such as http://127.0.0.1:8000/mcp.")
    token = os.environ.get("ANCHORMATCH_TOKEN", "").strip()
    # The user named both the address and its token, so plain HTTP inside a network is their choice.
    auth = BearerAuth(token, allow_insecure_http=True)
    try:
        async with Client(url, auth=auth, keep_open_on_network_error=True) as client:
            yield Session(client)
    except* (MCPError, OAuthError, httpx2.HTTPError, httpx2.InvalidURL) as errors:
        advice = "Check that --url is right and ends in /mcp, and that ANCHORMATCH_TOKEN is the server's."
        raise InputError(f"Cannot use the server: {str(first_cause(errors)).rstrip('.')}. {advice}") from None


def connect(args: Namespace) -> AbstractAsyncContextManager[Session]:
    return _remote_session(args.url) if args.url else local_session(Services(_open_named_files(args)))


def first_cause(error: BaseException) -> BaseException:
    return first_cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
