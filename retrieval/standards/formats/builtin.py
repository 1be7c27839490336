"""The standards that ship with the package."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from retrieval.folders import BUILTIN, built_once, cache_folder
from retrieval.standards.model import Standard
from tabular.errors import InputError

_FILES = ("standard.yaml", "anchors.yaml", "observed.yaml")


@cache
def builtin_names() -> list[str]:
    return sorted(path.parent.name for path in BUILTIN.glob("*/standard.yaml"))


@cache
def builtin_standard(name: str) -> Standard:
    """Read from a JSON copy in the cache, which parses many times faster than the YAML."""
    sources = [path.read_bytes() for file in _FILES if (path := BUILTIN / name / file).exists()]
    digest = sha256(b"\0".join(sources)).hexdigest()[:16]

    def copy_as_json(folder: Path) -> None:
        (folder / "standard.json").write_text(json.dumps(_parse(sources), default=str), "utf-8")

    try:
        folder = built_once(cache_folder() / "standards" / f"{name}-{digest}", copy_as_json)
        return Standard.model_validate_json((folder / "standard.json").read_bytes())
    except (InputError, OSError, ValueError):  # the copy only saves time
        return Standard.model_validate(_parse(sources))


def _parse(sources: list[bytes]) -> dict[str, Any]:
    import yaml

    standard, *groups = (yaml.load(source, yaml.CSafeLoader) for source in sources)
    return {**standard, "anchors": [group for file in groups for group in file or ()]}
