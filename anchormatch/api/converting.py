"""`harmonize`."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from anchormatch.api.connection import Connection
from anchormatch.api.frames import DEFAULT_NAME, Frame, frame_of
from anchormatch.api.servers import File, refuse_tool_only, server_for, working_locally
from anchormatch.errors import InputError
from anchormatch.paths import with_absolute_paths
from anchormatch.remote import default_author
from anchormatch.replies import Json
from anchormatch.results import Harmonized, Matches, Report

_FILE_NAME = re.compile(r'[^/\\:*?"<>|\x00-\x1f]{1,60}')  # on every system
_NO_FILES = dict.fromkeys(("output", "mapping_file", "problems_file", "invalid_file"))


def harmonize(
    table: Any,
    standard: File | None = None,
    *,
    entity: str | None = None,
    entities: Sequence[str] | None = None,
    name: str | None = None,
    mapping: Mapping[Any, str | None] | Matches | None = None,
    descriptions: Mapping[Any, str] | None = None,
    proposals: Mapping[Any, str | None] | None = None,
    units: Mapping[Any, str] | None = None,
    unit_system: Literal["metric", "us"] | None = None,
    codes: Mapping[Any, Any] | None = None,
    remember: bool = False,
    by: str | None = None,
    rules: Mapping[str, str | None] | None = None,
    where: str | None = None,
    unpivot: Mapping[str, Any] | None = None,
    join: Sequence[Mapping[str, Any]] | None = None,
    files: Mapping[str, Mapping[str, Any]] | None = None,
    exact: bool | None = None,
    strict: bool | None = None,
    split_invalid: bool | None = None,
    output: File | None = None,
    replay: "File | Harmonized | None" = None,
    overwrite: bool = False,
    dry_run: bool = False,
    frame: bool = True,
    url: str | None = None,
    **options: Any,
) -> Harmonized:
    """Converts `table` to the names, units and codes of `standard` (by default the replayed one, or swmm).

    `table` is a path or a pandas or polars frame, and the result's `frame` is of the same kind (polars for a
    path). Columns that surely match are applied, along with `mapping`. If the table does not settle a unit or
    the like, OpenQuestions is raised. `rules` gives attributes by SQL expressions, after `unpivot`, `join`
    and `where` have reshaped the table; `files` has any of these for single files of a folder, and also
    `timezone`, `decimal`, `date_order`, `latest_year`, `units` and `unit_system`.
    With `entities`, the table fills each of those, and the result has `frames` in place of `frame`.
    `exact` gives all of the attributes and no other column. `strict` raises InputError if a row breaks the
    standard's constraints, and `split_invalid` moves such rows from the frame to the result's `invalid`.
    `output` also writes a file, and its mapping file; `frame=False` then
    saves reading the result into memory. `replay` applies a mapping file, or an earlier result, again.
    With `url`, all paths are the server's and no frame goes either way. `options` are the other arguments of
    the harmonize tool, such as `sheet` or `date_order`. With a result of `match` as `mapping`, its matches
    are applied and no other column is. They then count as your own word, and skip the checks of automatic
    matches against the values (running totals, unknown codes, a date beside a time).
    `descriptions` and `proposals` are as in `match`: a proposal is applied only if it is confirmed.
    `remember` keeps `mapping` and `codes` as the decisions of `by`, under the report's `batch`.
    """
    refuse_tool_only(options, ["path"])
    if name is not None and (isinstance(table, str | os.PathLike) or not _FILE_NAME.fullmatch(str(name))):
        raise InputError("`name` is for a frame, and must be fit for a file's name of up to 60 characters.")
    if remember and isinstance(mapping, Matches):
        raise InputError("`remember` keeps a person's word, and these are matches. Give your own as a dict.")
    if remember and name is None and not isinstance(table, str | os.PathLike):
        raise InputError("With `remember`, give the frame a `name`, which its decisions are kept under.")
    if isinstance(mapping, Matches):
        entity = entity or (None if entities else mapping.entity)
        mapping = _every_column(mapping)
    arguments = dict(
        options,
        standard=standard or (None if replay else "swmm"),
        entity=entity,
        entities=entities,
        mapping=mapping,
        descriptions=descriptions,
        proposals=proposals,
        units=units,
        unit_system=unit_system,
        codes=codes,
        remember=remember or None,
        by=(by or default_author()) if remember else None,
        rules=rules,
        where=where,
        unpivot=unpivot,
        join=join,
        files=files,
        exact=exact,
        strict=strict,
        split_invalid=split_invalid,
        output=output,
        overwrite=overwrite,
        dry_run=dry_run,
    )
    if url is not None:
        return _on_team_server(table, url, replay, arguments)
    given = frame_of(table)
    earlier = replay if isinstance(replay, Harmonized) else None
    arguments = _with_join_paths(arguments)
    paths = {"path": None if given else table, "replay": None if earlier else replay}
    if earlier:
        arguments["standard"] = standard or json.loads(earlier.recipe)["standard"]

    with working_locally(arguments | paths) as (server, arguments, folder):
        if given:
            arguments["path"] = folder / f"{name or DEFAULT_NAME}.parquet"
            given.store(server, arguments["path"])
            arguments = given.with_names(arguments)
        if earlier:
            arguments["replay"] = folder / "earlier.mapping.json"
            arguments["replay"].write_text(earlier.recipe, "utf-8")
        return _converted(server, arguments, given, folder / "result", frame and not dry_run)


def _with_join_paths(arguments: Mapping[str, Any]) -> Json:
    """With each joined table's path as a Path, which opens its folder. The server reports any fault."""
    changed = dict(arguments)
    if isinstance(joins := arguments.get("join"), list | tuple):
        changed["join"] = [
            {**join, "path": Path(join["path"])}
            if isinstance(join, Mapping) and isinstance(join.get("path"), str | os.PathLike)
            else join
            for join in joins
        ]
    if isinstance(files := arguments.get("files"), Mapping):
        changed["files"] = {
            name: _with_join_paths(each) if isinstance(each, Mapping) else each
            for name, each in files.items()
        }
    return changed


def _every_column(matches: Matches) -> dict[Any, str | None]:
    """Names the other columns too, or they would be matched anew, perhaps against a team's decision."""
    sure = {}
    for label, column in zip(matches.labels, matches.columns, strict=True):
        if column.decision == "match":
            best = column.candidates[0]
            sure[label] = f"{best.entity}.{best.attribute}"
    return dict.fromkeys(matches.labels) | sure


def _converted(
    server: Connection, arguments: Json, given: Frame | None, folder: Path, load: bool
) -> Harmonized:
    """Runs once for the user's `output` and once for the frame, since a CSV file, say, would lose types."""
    if not load:
        report = server.call("harmonize", **arguments)
        return Harmonized(Report.model_validate(report), None, _recipe_of(report))
    # Only the last run remembers, so that both are matched alike.
    written = server.call("harmonize", **arguments | {"remember": None}) if arguments["output"] else None
    for_frame: Json = {"output": folder / "table.parquet", "apostrophes": False}
    if written and not written["invalid_rows"]:  # they could be in Parquet, without the ids that NGSI-LD gets
        for_frame |= {"strict": False, "split_invalid": False}
    report = server.call("harmonize", **arguments | for_frame)
    if written and _rows_by_source(written) != _rows_by_source(report):
        raise InputError(
            f"{written['output']} is written, but the input has changed since, so there is no frame of it. "
            "Keep `output` out of the input's folder, or give frame=False."
        )
    recipe = _recipe_of(written or report)
    if given and "unpivot" in json.loads(recipe)["tables"][0]:
        given.forget_index()
    parts = report["entities"] or [report]
    frames = {
        part["entity"]: _frame_of(server, part["output"], report["carried"], given, arguments["path"])
        for part in parts
    }
    problems, invalid = (_listings(parts, key) for key in ("problems_file", "invalid_file"))
    if written and arguments["remember"]:
        written |= {
            "batch": report["batch"],
            "notes": list(dict.fromkeys([*written["notes"], *report["notes"]])),
        }
    shown = written or report | _NO_FILES | {"entities": [part | _NO_FILES for part in report["entities"]]}
    return Harmonized(Report.model_validate(shown), frames, recipe, problems, invalid)


def _frame_of(server: Connection, path: str, carried: list[str], given: Frame | None, source: Path) -> Any:
    """The Parquet file at `path`, as a frame of the kind that was `given` and is stored at `source`."""
    exported = Path(f"{path}.frame")
    unchanged = server.call(
        "export_frame",
        path=path,
        output=exported,
        form=given.form if given else "arrow",
        carried=carried,
        source=source if given else None,
    )["unchanged"]
    if given:
        return given.converted(exported, unchanged)
    from anchormatch.api.polars_frame import read_exported

    return read_exported(exported)


def _listings(parts: Sequence[Json], key: str) -> list[str]:
    return [Path(part[key]).read_bytes().decode() for part in parts if part[key]]


def _rows_by_source(report: Json) -> dict[str, int]:
    return {table["source"]: table["rows"] for table in report["tables"]}


def _recipe_of(report: Json) -> str:
    if not report["mapping_file"]:
        return ""
    return json.dumps(with_absolute_paths(Path(report["mapping_file"])), indent=2, ensure_ascii=False) + "\n"


def _on_team_server(table: Any, url: str, replay: File | Harmonized | None, arguments: Json) -> Harmonized:
    if frame_of(table, rows=0) or not (arguments["output"] or arguments["dry_run"]):
        raise InputError(
            "With `url`, harmonize converts a file on that server into an `output` there, and no frame goes "
            "either way. To convert here by the team's decisions, leave `url` out and give "
            "mapping=anchormatch.match(table, standard, url=url). Read those matches first: in `mapping` "
            "they count as your own word, and skip the checks that automatic ones get."
        )
    if isinstance(replay, Harmonized):
        replay = replay.report.mapping_file
        if not replay:
            raise InputError("With `url`, `replay` must be a mapping file on that server.")
    with server_for(url, arguments) as (server, arguments):
        return Harmonized(
            Report.model_validate(server.call("harmonize", **arguments, path=table, replay=replay))
        )
