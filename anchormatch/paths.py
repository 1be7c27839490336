"""The files that a user names. Their folders become the roots of a server that works for that user alone."""

from collections.abc import Iterator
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
