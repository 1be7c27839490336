"""Starts the contestants, and sets up what they need in the cache folder, once."""

import json
import shutil
import sys
import sysconfig
import venv
from pathlib import Path

from eval.benchmark.processes import Command, Failed, Host, Rival, run
from eval.benchmark.tables import FreshTables
from retrieval.encoding.bases import MINILM
from retrieval.folders import built_once, cache_folder, locked
from retrieval.standards.anchors import anchors_of
from retrieval.standards.formats.builtin import builtin_standard
from retrieval.standards.model import Standard

# Apart, since bdi-kit pins an older Valentine.
PEERS = {"magneto": "bdi-kit==0.11.0", "coma": "valentine==1.0.1"}
_RIVALS: Command = ["-P", Path(__file__).with_name("rivals.py")]
_EMPTY_SERVER = "from mcp.server.mcpserver import MCPServer; MCPServer('empty').run()"
_QUIET = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "HF_HUB_DISABLE_TELEMETRY": "1"}
OFFLINE = _QUIET | {"HF_HUB_OFFLINE": "1"}  # the script is not made to wait for the hub


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Stage:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.kept = cache_folder() / "benchmark"
        self.kept.mkdir(parents=True, exist_ok=True)
        self._tables: dict[str, FreshTables] = {}
        program = shutil.which("anchormatch", path=sysconfig.get_path("scripts"))
        if program is None:
            raise Failed("anchormatch is not installed in this Python's environment.")
        self.program = program

    def tables(self, standard: str) -> FreshTables:
        if standard not in self._tables:
            self._tables[standard] = FreshTables(builtin_standard(standard))
        return self._tables[standard]

    def environment(self, home: Path | None = None) -> dict[str, str]:
        """The user's store is not touched."""
        return {"ANCHORMATCH_HOME": str(home or self.scratch / "home")}

    def server(self, home: Path | None = None) -> Host:
        return Host(
            [self.program, "serve", "--root", self.scratch, "--root", self.kept], self.environment(home)
        )

    def empty_server(self) -> Host:
        return Host([sys.executable, "-P", "-c", _EMPTY_SERVER], {})

    def prepare(self, standard: str) -> Path:
        """The rivals' folder for a standard."""
        known = builtin_standard(standard)

        def build(folder: Path) -> None:
            say(f"Encoding the anchors of {standard} for the script, once")
            (folder / "standard.json").write_text(json.dumps(_for_rivals(known)), "utf-8")
            run([sys.executable, *_RIVALS, "prepare", folder], _QUIET)

        return built_once(self.kept / f"{standard}-{known.digest}", build)

    def script(self, standard: str) -> Rival:
        return Rival([sys.executable, *_RIVALS, "serve", "script", self.prepare(standard)], OFFLINE)

    def script_on_file(self, standard: str, file: Path) -> Command:
        return [sys.executable, *_RIVALS, "match", file, self.prepare(standard)]

    def peer(self, name: str, standard: str) -> Rival:
        return Rival([self._python_of(PEERS[name]), *_RIVALS, "serve", name, self.prepare(standard)], _QUIET)

    def _python_of(self, requirement: str) -> Path:
        folder = self.kept / requirement.replace("==", "-")
        paths = sysconfig.get_paths("venv", {"base": str(folder), "platbase": str(folder)})
        python = Path(paths["scripts"], "python")
        with locked(folder):
            if not (folder / "ready").exists():
                say(f"Installing {requirement} into {folder}, once")
                venv.create(folder, clear=True, with_pip=True)
                # It falls back on this environment's packages, so it shares our torch and fetches no CUDA.
                Path(paths["purelib"], "fallback.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
                run([python, "-m", "pip", "install", "--quiet", requirement])
                (folder / "ready").touch()
        return python


def _for_rivals(standard: Standard) -> dict[str, object]:
    anchors = [anchor for anchor in anchors_of(standard) if anchor.attribute]
    attributes = {path: found for entity in standard.entities for path, found in entity.by_path.items()}
    return {
        "model": standard.encoder or MINILM,
        "anchors": [anchor.text for anchor in anchors],
        "attribute_of_anchor": [anchor.attribute for anchor in anchors],
        # The peers match two tables, so the standard becomes one.
        "values": {path: a.values or a.range or [a.description] for path, a in attributes.items()},
    }
