"""anchormatch doctor"""

import asyncio
import os
import shutil
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from mcp import Client, MCPError, StdioServerParameters

from augment.paraphrase_model import endpoint_from
from client.hosts import PLACES, configuration, server_command
from client.session import Session, first_cause
from client.terminal import console, grid, plain, print_json
from retrieval.folders import cache_folder, home_folder
from server.services import Services, default_roots
from tabular.errors import InputError

STYLES = {"ok": "green", "off": "yellow", "failed": "bold red"}
EXTRAS = {"flood": "pyswmm", "baselines": "gensim", "team": "psycopg"}


class Finding(NamedTuple):
    status: str  # `off` is an optional part that is not set up
    detail: str


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--root",
        type=Path,
        action="append",
        metavar="DIR",
        help="for the host's server (default: this folder)",
    )
    parser.add_argument("--for", dest="host", choices=PLACES, help="print one host's configuration only")
    parser.add_argument("--json", action="store_true", help="print JSON in place of tables")


def _folder(folder: Path) -> Finding:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryFile(dir=folder, buffering=0) as file:
        file.write(b"0")
    return Finding("ok", f"{folder}, {shutil.disk_usage(folder).free / 1e9:.1f} GB free")


def _roots(roots: list[Path]) -> Finding:
    if missing := [root for root in roots if not root.is_dir()]:
        return Finding("failed", f"{missing[0]} is not a folder")
    return Finding("ok", ", ".join(map(str, roots))) if roots else Finding("off", "no files: give --root DIR")


def _log() -> Finding:
    log = Services([]).workspace.log
    return Finding("ok", f"{log.head()} entries in {log.database.place}")


def _anchor_store() -> Finding:
    import numpy as np

    from retrieval.anchors import Anchor

    store = Services([]).workspace.anchor_store(shipped=False)
    store.vectors("doctor", [Anchor("probe", "name", "probe", ())], lambda _: np.ones((1, 4), np.float32))
    return Finding("ok", "a Chroma server" if os.environ.get("ANCHORMATCH_CHROMA_URL") else "embedded Chroma")


async def _server(command: list[str]) -> Finding:
    """Starts it as a host would. This also prepares the encoder, so that a host's first call is quick."""
    parameters = StdioServerParameters(command=command[0], args=command[1:], env=dict(os.environ))
    async with Client(parameters) as client:
        tools = (await client.list_tools()).tools
        answer = await Session(client).call(
            "suggest_matches", standard="swmm", columns=["관경"], table="doctor"
        )
    best = answer["columns"][0]["candidates"][0]["attribute"]
    return Finding("ok" if best == "Diameter" else "failed", f"{len(tools)} tools; 관경 is {best}")


def _language_model() -> Finding:
    if endpoint := endpoint_from(os.environ):
        return Finding("ok", f"{endpoint.model} at {endpoint.host} (not contacted)")
    return Finding("off", "only generating paraphrases needs one: set OPENAI_API_KEY or OPENAI_BASE_URL")


def _extra(name: str, module: str) -> Finding:
    if find_spec(module):
        return Finding("ok", "installed")
    return Finding("off", f'in the checkout, pip install ".[{name}]"')


def _tried(check: Callable[[], Finding]) -> Finding:
    try:
        return check()
    except (InputError, OSError, MCPError, ExceptionGroup) as error:
        return Finding("failed", str(first_cause(error)))


def run(args: Namespace) -> int:
    roots = [root.expanduser().resolve() for root in args.root or default_roots()]
    command = server_command(roots)
    findings = {
        "Home": _tried(lambda: _folder(home_folder())),
        "Cache": _tried(lambda: _folder(cache_folder())),
        "Roots": _roots(roots),
        "Log": _tried(_log),
        "Anchor store": _tried(_anchor_store),
        "Server": _tried(lambda: asyncio.run(_server(command))),
        "Language model": _tried(_language_model),
        **{f"Extra: {name}": _extra(name, module) for name, module in EXTRAS.items()},
    }
    texts = {host: configuration(host, command) for host in ([args.host] if args.host else PLACES)}
    if args.json:
        checks = [{"check": name, **finding._asdict()} for name, finding in findings.items()]
        print_json({"checks": checks, "command": command, "configuration": texts})
    else:
        rows = ([name, plain(status, STYLES[status]), detail] for name, (status, detail) in findings.items())
        console.print(grid(["Check", "Status", "Detail"], rows))
        for text in dict.fromkeys(texts.values()):
            console.print(
                f"\n{'; '.join(PLACES[host] for host in texts if texts[host] == text)}:", style="bold"
            )
            for line in text.split("\n"):
                console.print(plain(line), soft_wrap=True)
    return int(any(finding.status == "failed" for finding in findings.values()))
