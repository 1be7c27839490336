"""What each MCP host needs in order to start this installation's server, or to reach a team's."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

PLACES = {
    "claude-desktop": "Claude Desktop, in claude_desktop_config.json",
    "cursor": "Cursor, in .cursor/mcp.json",
    "vscode": "VS Code, in .vscode/mcp.json",
    "claude-code": "Claude Code, at a terminal",
}
# Hosts pass a server little but HOME and PATH, so a setting that is not here would silently not apply.
_PATHS = ("ANCHORMATCH_HOME", "ANCHORMATCH_CACHE", "ANCHORMATCH_RANKER", "HF_HOME", "HF_HUB_CACHE",
          "XDG_DATA_HOME", "XDG_CACHE_HOME")  # fmt: skip
_WORDS = ("ANCHORMATCH_USER", "ANCHORMATCH_LLM_MODEL", "ANCHORMATCH_WITHHOLD_VALUES")
_URLS = ("ANCHORMATCH_DATABASE_URL", "ANCHORMATCH_CHROMA_URL", "ANCHORMATCH_WIKIPEDIA_URL", "OPENAI_BASE_URL")
_SECRETS = ("OPENAI_API_KEY", "ANCHORMATCH_LLM_KEY")
# A host, a port and one short name, as in /v1. Anything more may be a password or a key.
_HARMLESS_URL = re.compile(r"[\w+]+://[\w.-]*(:\d{1,5})?(/\w{0,16})?")
TOKEN = "ANCHORMATCH_TOKEN"


def placeholder(setting: str) -> str:
    return f"<{setting}>"


def server_command(roots: Sequence[Path]) -> list[str]:
    """With absolute paths, since hosts have neither the shell's PATH nor its working folder."""
    program = shutil.which("anchormatch", path=sysconfig.get_path("scripts")) or Path(sys.argv[0]).absolute()
    return [str(program), "serve", *(part for root in roots for part in ("--root", str(root)))]


def server_settings() -> dict[str, str]:
    """The server's settings in this environment, with a placeholder for each that may hold a secret."""
    names = (*_PATHS, *_WORDS, *_URLS, *_SECRETS)
    return {name: _to_print(name, value) for name in names if (value := os.environ.get(name))}


def _to_print(name: str, value: str) -> str:
    if name in _PATHS:
        return str(Path(value).expanduser().absolute())
    is_harmless = name in _WORDS or (name in _URLS and _HARMLESS_URL.fullmatch(value))
    return value if is_harmless else placeholder(name)


def configuration(host: str, command: Sequence[str], settings: Mapping[str, str]) -> str:
    """For a server that the host starts itself."""
    if host == "claude-code":
        options = [part for name, value in settings.items() for part in ("--env", f"{name}={value}")]
        return _command_line(["claude", "mcp", "add", "anchormatch", *options, "--", *command])
    return _file(
        host, {"command": command[0], "args": command[1:], **({"env": settings} if settings else {})}
    )


def team_configuration(host: str, url: str) -> str:
    """For a team's server at `url`, with a placeholder for its token."""
    bearer = f"Bearer {placeholder(TOKEN)}"
    if host == "claude-code":
        options = ["--transport", "http", "anchormatch", url, "--header", f"Authorization: {bearer}"]
        return _command_line(["claude", "mcp", "add", *options])
    if host == "claude-desktop":  # its file can only start a program, so npm's mcp-remote relays the calls
        plain_http = ["--allow-http"] if url.startswith("http://") else []
        arguments = ["-y", "mcp-remote", url, *plain_http, "--header", "Authorization:${BEARER}"]
        return _file(host, {"command": "npx", "args": arguments, "env": {"BEARER": bearer}})
    return _file(host, {"type": "http", "url": url, "headers": {"Authorization": bearer}})


def _command_line(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _file(host: str, entry: dict[str, Any]) -> str:
    section = "servers" if host == "vscode" else "mcpServers"
    return json.dumps({section: {"anchormatch": entry}}, indent=2, ensure_ascii=False)
