"""Chooses the server of a call, and puts the call's files in that server's terms."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from anchormatch.api.connection import Connection
from anchormatch.api.local import local_server
from anchormatch.errors import InputError
from anchormatch.paths import files_replayed, folders_in, resolved, standard_file
from anchormatch.remote import remote_client, unreachable
from anchormatch.replies import Json

File = str | os.PathLike[str]
_FILE_ARGUMENTS = ("path", "output", "replay", "root", "draft")


@contextmanager
def server_for(url: str | None, arguments: Json) -> Iterator[tuple[Connection, Json]]:
    """The team's server at `url`, or without one the local child, and `arguments` as it needs them."""
    if url is None:
        with working_locally(arguments) as (connection, local_arguments, _):
            yield connection, local_arguments
    else:
        with closing(Connection(remote_client(url, "`url`"), partial(unreachable, option="`url`"))) as team:
            yield team, arguments


@contextmanager
def working_locally(arguments: Json) -> Iterator[tuple[Connection, Json, Path]]:
    """The local child, `arguments` with absolute paths that it may use, and a temporary folder."""
    try:
        absolute = resolved({name: _as_path(name, value) for name, value in arguments.items()})
        folders = list(folders_in([absolute, files_replayed(absolute.get("replay"))]))
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"A path cannot be used: {str(error)[:200]}") from None
    absolute.pop("root", None)
    with local_server(folders) as (connection, folder):
        yield connection, absolute, folder


def refuse_tool_only(arguments: Json, names: Iterable[str]) -> None:
    """Refuses the arguments of a tool that its function has no use for."""
    for name in names:
        if name in arguments:
            raise InputError(f"Leave `{name}` out: this function answers for all of `table`, in its result.")


def _as_path(argument: str, value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return Path(value)
    if not isinstance(value, str) or "://" in value:  # the server explains that it reads no URL
        return value
    if argument == "standard":
        return standard_file(value) or value
    return Path(value) if value and argument in _FILE_ARGUMENTS else value
