"""Checks of the places and services that a server needs."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile
from typing import Literal, NamedTuple

import numpy as np

from augment.paraphrases.language_model import endpoint_from
from retrieval.folders import cache_folder, home_folder
from retrieval.standards.anchors import Anchor
from retrieval.workspace.workspace import Workspace
from server.services import Services
from tabular.errors import InputError
from tabular.extras import EXTRAS, how_to_install, is_installed


class Finding(NamedTuple):
    status: Literal["ok", "off", "failed"]  # `off` is an optional part that is not set up
    detail: str


def _folder(folder: Path) -> Finding:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryFile(dir=folder, buffering=0) as file:
        file.write(b"0")
    return Finding("ok", f"{folder}, {shutil.disk_usage(folder).free / 1e9:.1f} GB free")


def _roots(roots: list[Path]) -> Finding:
    if missing := [root for root in roots if not root.is_dir()]:
        return Finding("failed", f"{missing[0]} is not a folder")
    return Finding("ok", ", ".join(map(str, roots))) if roots else Finding("off", "no files: give --root DIR")


def _log(workspace: Workspace) -> Finding:
    return Finding("ok", f"{workspace.log.head()} entries in {workspace.log.database.description}")


def _anchor_store(workspace: Workspace) -> Finding:
    probe = Anchor("probe", "name", "probe", ())
    workspace.anchor_store(shipped=False).vectors("doctor", [probe], lambda _: np.ones((1, 4), np.float32))
    return Finding("ok", "a Chroma server" if os.environ.get("ANCHORMATCH_CHROMA_URL") else "embedded Chroma")


def _language_model() -> Finding:
    if endpoint := endpoint_from(os.environ):
        return Finding("ok", f"{endpoint.model} at {endpoint.host} (not contacted)")
    return Finding("off", "only for generating paraphrases: set OPENAI_API_KEY or OPENAI_BASE_URL")


def _extra(name: str) -> Finding:
    return Finding("ok", "installed") if is_installed(name) else Finding("off", how_to_install(name))


def _tried(check: Callable[[], Finding]) -> Finding:
    try:
        return check()
    except (InputError, OSError) as error:
        return Finding("failed", str(error))


def findings(roots: list[Path]) -> dict[str, Finding]:
    services = Services(roots)
    return {
        "Home": _tried(lambda: _folder(home_folder())),
        "Cache": _tried(lambda: _folder(cache_folder())),
        "Roots": _roots(roots),
        "Log": _tried(lambda: _log(services.workspace)),
        "Anchor store": _tried(lambda: _anchor_store(services.workspace)),
        "Language model": _tried(_language_model),
        **{f"Extra: {name}": _extra(name) for name in EXTRAS},
    }
