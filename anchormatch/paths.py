"""The files that a user names. Their folders become the roots of a server that works for that user alone."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any


def resolved(value: Any) -> Any:
    """`value` with every Path in it made absolute."""
    if isinstance(value, dict):
        return {key: resolved(item) for key, item in value.items()}
    if isinstance(value, list):
        return [resolved(item) for item in value]
    return value.expanduser().resolve() if isinstance(value, Path) else value


def folders_in(value: Any) -> Iterator[Path]:
    """The nearest existing folder of every absolute Path in `value`."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from folders_in(item)
    elif isinstance(value, Path):
        yield next(folder for folder in (value, *value.parents) if folder.is_dir())


def standard_file(standard: str) -> Path | None:
    """The file or folder that `standard` names, or None if it is a name."""
    is_name = Path(standard).stem == standard  # even if a folder here is called `swmm`
    file: Path = resolved(Path(standard))
    return file if not is_name and file.exists() else None


def with_absolute_paths(mapping_file: Path) -> Any:
    """A mapping file's content, in which the paths that start at its own folder hold anywhere."""
    document = json.loads(mapping_file.read_bytes())
    for holder, key in _path_fields(document) if document["format"] > 1 else ():
        if holder[key].startswith(("./", "../")):
            holder[key] = str(resolved(mapping_file.parent / holder[key]))
    return document


def files_replayed(replay: object) -> list[Path]:
    """The standard and the joined tables that a mapping file names. The server reports a faulty one."""
    if isinstance(replay, Path) and replay.is_file():
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            fields = _path_fields(with_absolute_paths(replay))
            return [file for holder, key in fields if (file := standard_file(holder[key]))]
    return []


def _path_fields(document: Any) -> list[tuple[Any, str]]:
    joins = [join for table in document["tables"] for join in table.get("join") or ()]
    return [(document, "standard"), *((join, "path") for join in joins)]
