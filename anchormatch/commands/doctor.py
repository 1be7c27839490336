"""anchormatch doctor"""

import asyncio
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mcp import Client, MCPError, StdioServerParameters

from anchormatch.hosts import PLACES, configuration, server_command
from anchormatch.replies import first_cause
from anchormatch.session import Session
from anchormatch.terminal import console, grid, plain, print_json
from server.health import Finding, findings
from server.services import default_roots
from tabular.errors import InputError

STYLES = {"ok": "green", "off": "yellow", "failed": "bold red"}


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


async def _try_server(command: list[str]) -> Finding:
    """Starts it as a host would. This also prepares the encoder, so that a host's first call is quick."""
    parameters = StdioServerParameters(command=command[0], args=command[1:], env=dict(os.environ))
    try:
        async with Client(parameters) as client:
            tools = (await client.list_tools()).tools
            answer = await Session(client).call(
                "suggest_matches", standard="swmm", columns=["관경"], table="doctor"
            )
    except (InputError, OSError, MCPError, ExceptionGroup) as error:
        return Finding("failed", str(first_cause(error)))
    best = answer["columns"][0]["candidates"][0]["attribute"]
    return Finding("ok", f"{len(tools)} tools; it takes 관경 for {best}")


def run(args: Namespace) -> int:
    roots = [root.expanduser().resolve() for root in args.root or default_roots()]
    command = server_command(roots)
    found = findings(roots) | {"Server": asyncio.run(_try_server(command))}
    texts = {host: configuration(host, command) for host in ([args.host] if args.host else PLACES)}
    if args.json:
        checks = [{"check": name, **finding._asdict()} for name, finding in found.items()]
        print_json({"checks": checks, "command": command, "configuration": texts})
    else:
        rows = ([name, plain(status, STYLES[status]), detail] for name, (status, detail) in found.items())
        console.print(grid(["Check", "Status", "Detail"], rows))
        for text in dict.fromkeys(texts.values()):
            console.print(
                f"\n{'; '.join(PLACES[host] for host in texts if texts[host] == text)}:", style="bold"
            )
            for line in text.split("\n"):
                console.print(plain(line), soft_wrap=True)
    return int(any(finding.status == "failed" for finding in found.values()))
