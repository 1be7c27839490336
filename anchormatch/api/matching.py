"""`match` and `decide`."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from anchormatch.api.connection import Connection
from anchormatch.api.frames import DEFAULT_NAME, SAMPLE_ROWS, Frame, frame_of, is_header
from anchormatch.api.servers import File, server_for, working_locally
from anchormatch.errors import InputError
from anchormatch.remote import default_author
from anchormatch.replies import Json, joined_matches
from anchormatch.results import Decisions, Matches

# The tools' arguments that say how a file is read. They go to whichever server reads it.
READING = ("sheet", "encoding", "header_rows")


def match(
    table: Any,
    standard: File = "swmm",
    *,
    entity: str | None = None,
    name: str | None = None,
    descriptions: Mapping[Any, str] | None = None,
    top_k: int | None = None,
    url: str | None = None,
    **options: Any,
) -> Matches:
    """Ranks the attributes of `standard` for each column of `table`, and decides on each.

    `table` is a path, a pandas or polars frame, or a list of column names. `name` is what its decisions are
    kept under: by default the file's name. `descriptions` says in words what some columns hold. With `url`, a
    team's server answers, and is sent the names and up to 20 values a column. `options` are the other
    arguments of the suggest_matches tool, such as `sheet` or `match_threshold`.
    """
    arguments = dict(options, standard=standard, entity=entity, descriptions=descriptions, top_k=top_k)
    with _asking_about(table, name, url, arguments) as (server, arguments, frame, notes):
        reply = joined_matches(server.pages("suggest_matches", **arguments))
    reply["notes"] = notes + reply["notes"]
    return Matches.from_reply(reply, frame.labels_by_name() if frame else {})


def decide(
    table: Any,
    decisions: Mapping[Any, str | None],
    standard: File = "swmm",
    *,
    entity: str | None = None,
    name: str | None = None,
    by: str | None = None,
    url: str | None = None,
    **options: Any,
) -> Decisions:
    """Saves a person's `decisions`, as {column: attribute}, where None leaves a column unmapped.

    From then on these columns of this table are settled, and similar names in other tables benefit. The other
    arguments are those of `match`. `by` is who to record: by default the user's login.
    """
    if not hasattr(decisions, "items"):
        raise InputError("Give `decisions` as {column: attribute}, with None for a column to leave unmapped.")
    arguments = dict(options, standard=standard, entity=entity, by=by or default_author())
    with _asking_about(table, name, url, arguments) as (server, arguments, frame, _):
        choices = [
            {"column": _column_name(column, frame), "attribute": attribute}
            for column, attribute in decisions.items()
        ]
        return Decisions.model_validate(server.call("record_decisions", **arguments, decisions=choices))


def _column_name(column: Hashable, frame: Frame | None) -> Hashable:
    return frame.name_of(column) if frame else column


@contextmanager
def _asking_about(
    table: Any, name: str | None, url: str | None, arguments: Json
) -> Iterator[tuple[Connection, Json, Frame | None, list[str]]]:
    """The server to ask, `arguments` with the table among them, and the table's frame if it is one.

    Last come the notes on reading a file that the server cannot see.
    """
    frame, notes = None, []
    if is_header(table):
        arguments = arguments | {"columns": list(table)}
    elif (frame := frame_of(table, SAMPLE_ROWS)) or url is not None:
        reading = {key: arguments[key] for key in READING if key in arguments}
        header = _header_of(frame, reading) if frame else _header_of_file(table, reading)
        notes = header.pop("notes")
        arguments = {key: value for key, value in arguments.items() if key not in READING}
        arguments = frame.with_names(arguments) if frame else arguments
        arguments = header | arguments | {"samples": header["samples"] | dict(arguments.get("samples") or {})}
    else:
        arguments = arguments | {"path": table}
    with server_for(url, arguments | ({"table": name} if name else {})) as (server, arguments):
        yield server, arguments, frame, notes


def _header_of_file(path: File, reading: Json) -> Json:
    with working_locally(reading | {"path": path}) as (local, arguments, _):
        return local.call("read_header", **arguments)


def _header_of(frame: Frame, reading: Json) -> Json:
    with working_locally(reading) as (local, arguments, folder):
        path = folder / f"{DEFAULT_NAME}.parquet"
        frame.store(local, path)
        return local.call("read_header", **arguments, path=path)
