"""The contestants as child processes, timed from outside."""

import json
import os
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from time import perf_counter
from typing import Any

import psutil

Json = dict[str, Any]
Command = Sequence[str | Path]
_MEMORY_INTERVAL = 0.02  # seconds
_TEAM_SETTINGS = ("ANCHORMATCH_DATABASE_URL", "ANCHORMATCH_CHROMA_URL")


class Failed(Exception):
    """A contestant gave no answer."""


def _environment(settings: Mapping[str, str]) -> dict[str, str]:
    """Ours with these settings, and without any that would reach a team's store."""
    return {name: value for name, value in {**os.environ, **settings}.items() if name not in _TEAM_SETTINGS}


def run(command: Command, environment: Mapping[str, str] | None = None) -> float:
    """The seconds from its start to its exit."""
    start = perf_counter()
    done = subprocess.run(command, env=_environment(environment or {}), capture_output=True, check=False)
    if done.returncode:
        raise Failed(f"{' '.join(map(str, command))} failed: {done.stderr.decode(errors='replace')[-1000:]}")
    return perf_counter() - start


class Child(ExitStack):
    """Speaks lines of JSON."""

    def __init__(self, command: Command, environment: Mapping[str, str]) -> None:
        super().__init__()
        self._errors = self.enter_context(TemporaryFile())  # noqa: SIM115
        self._started = perf_counter()
        pipe = subprocess.PIPE
        self._process = self.enter_context(
            subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=self._errors, env=_environment(environment)
            )
        )
        self.peak_megabytes = 0.0

    def age(self) -> float:
        return perf_counter() - self._started

    def cpu_seconds(self) -> float:
        """Of all its threads, since it started."""
        times = psutil.Process(self._process.pid).cpu_times()
        return float(times.user + times.system)

    def watch_memory(self) -> None:
        """Samples the resident memory of the process and its children."""
        stop, process = Event(), psutil.Process(self._process.pid)

        def sample() -> None:
            while not stop.wait(_MEMORY_INTERVAL):
                with suppress(psutil.NoSuchProcess):
                    held = sum(
                        each.memory_info().rss for each in (process, *process.children(recursive=True))
                    )
                    self.peak_megabytes = max(self.peak_megabytes, held / 1e6)

        Thread(target=sample, daemon=True).start()
        self.callback(stop.set)

    def send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # `receive` tells why
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def receive(self) -> Json:
        assert self._process.stdout
        if line := self._process.stdout.readline():
            return dict(json.loads(line))
        self._errors.seek(0)
        raise Failed(f"It stopped: {self._errors.read().decode(errors='replace')[-1000:]}")


class Rival(Child):
    def match(self, tables: Sequence[Json]) -> float:
        """Seconds by its own clock, so it pays for no transport."""
        self.send(tables)
        reply = self.receive()
        if not reply["found"]:
            raise Failed("It found no match at all.")
        return float(reply["seconds"])


class Host(Child):
    """An MCP client over stdio, too small to weigh on the timings."""

    def __init__(self, command: Command, environment: Mapping[str, str]) -> None:
        super().__init__(command, environment)
        self._last_id = 0
        self.unanswered: set[int] = set()
        client = {"name": "benchmark", "version": "1"}
        self.request("initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=client)
        self.send({"jsonrpc": "2.0", "method": "notifications/initialized"})

    def begin(self, method: str, **params: object) -> int:
        """Sends a request without waiting. Its id is `unanswered` until `request` comes across its reply."""
        self._last_id += 1
        self.send({"jsonrpc": "2.0", "id": self._last_id, "method": method, "params": params})
        self.unanswered.add(self._last_id)
        return self._last_id

    def request(self, method: str, **params: object) -> Json:
        awaited = self.begin(method, **params)
        while awaited in self.unanswered:
            reply = self.receive()
            self.unanswered.discard(reply.get("id", 0))
        if "error" in reply or reply["result"].get("isError"):
            raise Failed(f"{method} failed: {reply}")
        return dict(reply["result"])

    def call(self, tool: str, **arguments: object) -> Json:
        """The tool's reply, once it is no longer pending."""
        while True:
            reply = self.request("tools/call", name=tool, arguments=arguments)["structuredContent"]
            if not reply.get("pending"):
                return dict(reply)

    def match(self, standard: str, tables: Sequence[Json], **options: object) -> float:
        """Seconds until the last page of the answer has been read."""
        arguments = {
            "standard": standard,
            **(tables[0] if len(tables) == 1 else {"tables": tables}),
            **options,
        }
        start, offset, answered = perf_counter(), 0, 0
        while offset is not None:
            reply = self.call("suggest_matches", **arguments, offset=offset)
            offset = reply["next_offset"]
            answered += sum(reply["decisions"].values())
        seconds = perf_counter() - start
        if answered != sum(len(table["columns"]) for table in tables):
            raise Failed(f"Only {answered} columns were answered.")
        return seconds
