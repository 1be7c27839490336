"""A command's connection to an MCP server: one in this process, or a team's by URL."""

from argparse import Namespace
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

from mcp import Client, MCPError
from mcp.types import CallToolResult
from pydantic_core import to_jsonable_python

from anchormatch.errors import Error, GenerationStopped
from anchormatch.paths import files_replayed, folders_in, resolved, standard_file
from anchormatch.remote import remote_client, unreachable
from anchormatch.replies import WHOLE_REPLY_KEY, is_pending, reply_of, stopped_after
from anchormatch.replies import Json as Json
from anchormatch.terminal import ProgressBar
from server.app import Server
from server.services import Services, default_roots
from tabular.errors import InputError

_AS_A_COMMAND: Any = {WHOLE_REPLY_KEY: True}


class Session:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def call(self, tool: str, **arguments: Any) -> Json:
        """A tool's whole reply, however long it takes. None is left out; a refusal is an InputError."""
        with _as_refusal():
            return await self._reply(tool, arguments)

    async def pages(self, tool: str, **arguments: Any) -> list[Json]:
        with _as_refusal():
            pages = [await self._reply(tool, arguments)]
            try:
                while offset := pages[-1]["next_offset"]:
                    pages.append(await self._reply(tool, arguments | {"offset": offset}))
            except GenerationStopped as error:
                raise stopped_after(pages, error) from None
        return pages

    async def result(self, tool: str, arguments: Json) -> CallToolResult:
        """A tool's result as a host would get it, be it a refusal or `pending`."""
        return await self._client.call_tool(tool, arguments)

    async def _reply(self, tool: str, arguments: Json) -> Json:
        given = to_jsonable_python({name: value for name, value in arguments.items() if value is not None})
        with ProgressBar() as bar:

            async def report(progress: float, total: float | None, message: str | None) -> None:
                bar.show(message or "", progress, total)

            while True:
                result = await self._client.call_tool(
                    tool, given, progress_callback=report, meta=_AS_A_COMMAND
                )
                if not is_pending(reply := reply_of(result)):
                    return reply


@contextmanager
def _as_refusal() -> Iterator[None]:
    """The commands know one kind of error, whether they or a server raise it."""
    try:
        yield
    except Error as error:
        raise InputError(str(error)) from error


def _open_named_files(args: Namespace) -> list[Path]:
    """Make the command's paths absolute. Their folders are its roots, since the user named them."""
    for name, value in vars(args).items():
        setattr(args, name, resolved(value))
    named = [*vars(args).values(), files_replayed(getattr(args, "replay", None))]
    if file := standard_file(getattr(args, "standard", None) or ""):
        args.standard = str(file)
        named.append(file)
    return list(dict.fromkeys([*default_roots(), *folders_in(named)]))


@asynccontextmanager
async def local_session(services: Services) -> AsyncIterator[Session]:
    async with Client(Server(services), validate_tool_results=False) as client:
        yield Session(client)


@asynccontextmanager
async def _remote_session(url: str) -> AsyncIterator[Session]:
    import httpx2
    from mcp.client.oauth import OAuthError

    try:
        async with remote_client(url, "--url") as client:
            yield Session(client)
    except* (MCPError, OAuthError, httpx2.HTTPError, httpx2.InvalidURL) as errors:
        raise unreachable(errors, "--url") from None


def connect(args: Namespace) -> AbstractAsyncContextManager[Session]:
    if args.url is None:  # an empty one is a slip, and must not mean the local store
        return local_session(Services(_open_named_files(args)))
    return _remote_session(args.url)
