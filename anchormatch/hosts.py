"""What each MCP host needs in order to start this installation's server."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

FOLDER_SETTINGS = ("ANCHORMATCH_HOME", "ANCHORMATCH_CACHE", "HF_HOME")
PLACES = {
    "claude-desktop": "Claude Desktop, in claude_desktop_config.json",
    "cursor": "Cursor, in .cursor/mcp.json",
    "vscode": "VS Code, in .vscode/mcp.json",
    "claude-code": "Claude Code, at a terminal",
}


def server_command(roots: Sequence[Path]) -> list[str]:
    """With absolute paths, since hosts have neither the shell's PATH nor its working folder."""
    program = shutil.which("anchormatch", path=sysconfig.get_path("scripts")) or Path(sys.argv[0]).absolute()
    return [str(program), "serve", *(part for root in roots for part in ("--root", str(root)))]


def configuration(host: str, command: Sequence[str]) -> str:
    """Only folders are copied from the environment: the other settings may hold secrets."""
    settings = {
        name: str(Path(folder).expanduser().absolute())
        for name in FOLDER_SETTINGS
        if (folder := os.environ.get(name))
    }
    if host == "claude-code":
        options = [part for name, value in settings.items() for part in ("--env", f"{name}={value}")]
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        return join(["claude", "mcp", "add", "anchormatch", *options, "--", *command])
    entry = {"command": command[0], "args": command[1:], **({"env": settings} if settings else {})}
    section = "servers" if host == "vscode" else "mcpServers"
    return json.dumps({section: {"anchormatch": entry}}, indent=2, ensure_ascii=False)
