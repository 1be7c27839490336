"""`match` and `decide`."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from anchormatch.api.connection import Connection
from anchormatch.api.frames import DEFAULT_NAME, SAMPLE_ROWS, Frame, Header, frame_of, is_header
from anchormatch.api.servers import File, refuse_tool_only, server_for, working_locally
from anchormatch.errors import InputError
from anchormatch.remote import default_author
from anchormatch.replies import Json, joined_matches
from anchormatch.results import Decisions, Matches

# The tools' arguments that say how a file is read. They go to whichever server reads it.
READING = ("sheet", "encoding", "header_rows")
# With one of these, the answer would be about other columns than the table's, or about none.
_TOOL_ONLY = ("path", "columns", "tables", "offset", "output")


def match(
    table: Any,
    standard: File = "swmm",
    *,
    entity: str | None = None,
    name: str | None = None,
    descriptions: Mapping[Any, str] | None = None,
    proposals: Mapping[Any, str | None] | None = None,
    top_k: int | None = None,
    url: str | None = None,
    **options: Any,
) -> Matches:
    """Ranks the attributes of `standard` for each column of `table`, and decides on each.

    `table` is a path, a pandas or polars frame, or a list of column names. `name` is what its decisions are
    kept under: by default the file's name. `descriptions` says in words what some columns hold, and
    `proposals` is a mapping from elsewhere, to be checked. With `url`, a team's server answers, and is sent
    the names and up to 20 values a column. `options` are the other arguments of the suggest_matches tool.
    """
    arguments = dict(
        options, standard=standard, entity=entity, descriptions=descriptions, proposals=proposals, top_k=top_k
    )
    with _asking_about(table, name, url, arguments) as (server, arguments, header, notes):
        reply = joined_matches(server.pages("suggest_matches", **arguments))
    reply["notes"] = notes + reply["notes"]
    return Matches.from_reply(reply, header.labels_by_name() if header else {})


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
    arguments are those of `match`. `by` is who to record: by default the user's login. `answer` cites the
    matches that were reviewed, by their `answer`.
    """
    if not hasattr(decisions, "items"):
        raise InputError("Give `decisions` as {column: attribute}, with None for a column to leave unmapped.")
    arguments = dict(options, standard=standard, entity=entity, by=by or default_author())
    with _asking_about(table, name, url, arguments) as (server, arguments, header, _):
        choices = [
            {"column": _column_name(column, header), "attribute": attribute}
            for column, attribute in decisions.items()
        ]
        return Decisions.model_validate(server.call("record_decisions", **arguments, decisions=choices))


def _column_name(column: Hashable, header: Header | None) -> Hashable:
    return header.name_of(column) if header else column


@contextmanager
def _asking_about(
    table: Any, name: str | None, url: str | None, arguments: Json
) -> Iterator[tuple[Connection, Json, Header | None, list[str]]]:
    """The server to ask, `arguments` with the table among them, and its labels unless it is a file.

    Last come the notes on reading a file that the server cannot see.
    """
    refuse_tool_only(arguments, _TOOL_ONLY)
    header: Header | None = None
    notes: list[str] = []
    if is_header(table):
        header = Header(table)
        with working_locally({}) as (local, _, _):
            header.ask_names(local)
        arguments = header.with_names(arguments) | {"columns": header.names}
    elif frame := frame_of(table, SAMPLE_ROWS):
        header = frame
        read = _header_of(frame, _reading(arguments))
        arguments, notes = _with_table_read(frame.with_names(arguments), read)
    elif url is not None:
        arguments, notes = _with_table_read(arguments, _header_of_file(table, _reading(arguments)))
    else:
        arguments = arguments | {"path": table}
    with server_for(url, arguments | ({"table": name} if name else {})) as (server, arguments):
        yield server, arguments, header, notes


def _reading(arguments: Json) -> Json:
    return {key: arguments[key] for key in READING if key in arguments}


def _with_table_read(arguments: Json, read: Json) -> tuple[Json, list[str]]:
    """`arguments` with what read_header found in place of how to read it, and its notes."""
    found = {key: value for key, value in read.items() if key != "notes"}
    others = {key: value for key, value in arguments.items() if key not in READING}
    samples = read["samples"] | dict(arguments.get("samples") or {})
    return found | others | {"samples": samples}, read["notes"]


def _header_of_file(path: File, reading: Json) -> Json:
    with working_locally(reading | {"path": path}) as (local, arguments, _):
        return local.call("read_header", **arguments)


def _header_of(frame: Frame, reading: Json) -> Json:
    with working_locally(reading) as (local, arguments, folder):
        path = folder / f"{DEFAULT_NAME}.parquet"
        frame.store(local, path)
        return local.call("read_header", **arguments, path=path)
