"""A command's connection to an MCP server: one in this process, or a team's by URL."""

import os
from argparse import Namespace
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from mcp import Client, types
from pydantic_core import to_jsonable_python

from client.terminal import ProgressBar
from server.app import Server
from server.services import Services, default_roots
from tabular.errors import InputError

Json = dict[str, Any]


class Session:
    def __init__(self, client: Client, remote: bool) -> None:
        self._client = client
        self.remote = remote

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
            pages.append(await self.call(tool, **arguments, offset=offset))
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
    if getattr(args, "standard", None) and (file := _resolved(Path(args.standard))).is_file():
        args.standard = str(file)
        named.append(file)
    return list(dict.fromkeys([*default_roots(), *_folders(named)]))


@asynccontextmanager
async def connect(args: Namespace) -> AsyncIterator[Session]:
    if args.url:
        from mcp.client.oauth import BearerAuth

        token = os.environ.get("ANCHORMATCH_TOKEN")
        client = Client(args.url, auth=BearerAuth(token) if token else None, keep_open_on_network_error=True)
    else:
        client = Client(Server(Services(_open_named_files(args))), validate_tool_results=False)
    async with client:
        yield Session(client, remote=bool(args.url))
