"""anchormatch doctor"""

import asyncio
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path

from mcp import Client, MCPError, StdioServerParameters

from anchormatch.hosts import (
    PLACES,
    TOKEN,
    configuration,
    placeholder,
    server_command,
    server_settings,
    team_configuration,
)
from anchormatch.remote import remote_client, unreachable
from anchormatch.replies import first_cause
from anchormatch.session import Session
from anchormatch.terminal import console, grid, plain, print_json
from server.health import Finding, findings
from server.services import default_roots
from tabular.errors import InputError

STYLES = {"ok": "green", "off": "yellow", "failed": "bold red"}
_ANY_TEAM = "https://<HOST>/mcp"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--root",
        type=Path,
        action="append",
        metavar="DIR",
        help="for the host's server (default: this folder)",
    )
    parser.add_argument("--for", dest="host", choices=PLACES, help="print one host's configuration only")
    parser.add_argument(
        "--url", help=f"check a team's server, with the token in {TOKEN}, and configure for it"
    )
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


async def _try_team(url: str) -> Finding:
    client = remote_client(url, "--url")
    try:
        async with client:
            standards = await Session(client).call("list_standards")
    except Exception as error:  # whatever keeps a host from using it is the finding
        cause = first_cause(error)
        return Finding("failed", str(cause if isinstance(cause, InputError) else unreachable(cause, "--url")))
    return Finding("ok", f"it has {', '.join(item['name'] for item in standards['items'])}")


def run(args: Namespace) -> int:
    hosts = [args.host] if args.host else list(PLACES)
    for_a_team = {host: team_configuration(host, args.url or _ANY_TEAM) for host in hosts}
    if args.url is None:
        roots = [root.expanduser().resolve() for root in args.root or default_roots()]
        command = server_command(roots)
        found = findings(roots) | {"Server": asyncio.run(_try_server(command))}
        settings = server_settings()
        texts = {host: configuration(host, command, settings) for host in hosts}
        to_fill = [name for name, value in settings.items() if value == placeholder(name)]
    elif args.root:
        raise InputError("A team's server has roots of its own. Leave --root out.")
    else:
        found = {"Team's server": asyncio.run(_try_team(args.url))}
        command, texts, to_fill = [], for_a_team, [TOKEN]

    if args.json:
        checks = [{"check": name, **finding._asdict()} for name, finding in found.items()]
        report = {"checks": checks, "command": command, "configuration": texts, "placeholders": to_fill}
        print_json(report | {"team_configuration": for_a_team})
    else:
        rows = ([name, plain(status, STYLES[status]), detail] for name, (status, detail) in found.items())
        console.print(grid(["Check", "Status", "Detail"], rows))
        _draw(texts)
        if to_fill:
            console.print(f"\nPut your own value in place of {', '.join(map(placeholder, to_fill))}.")
        if args.url is None:
            console.print("\nTo use a team's server instead (`doctor --url URL` checks it, for each host):")
            _draw({hosts[-1]: for_a_team[hosts[-1]]})
    return int(any(finding.status == "failed" for finding in found.values()))


def _draw(texts: Mapping[str, str]) -> None:
    """Each configuration once, under the hosts that take it."""
    for text in dict.fromkeys(texts.values()):
        console.print(f"\n{'; '.join(PLACES[host] for host in texts if texts[host] == text)}:", style="bold")
        for line in text.split("\n"):
            console.print(plain(line), soft_wrap=True)
