import io
import itertools
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import ExitStack
from pathlib import Path

import pytest

from retrieval.store.records import Decision
from retrieval.workspace.workspace import Workspace
from tabular.errors import InputError
from tabular.roots import Roots


@pytest.fixture
def workspace(tmp_path):
    return Workspace(Roots([tmp_path]))


@pytest.fixture
def another(tmp_path, tmp_path_factory):
    """Makes a colleague's workspace, on the same files."""
    return lambda **urls: Workspace(Roots([tmp_path]), tmp_path_factory.mktemp("colleague"), **urls)


@pytest.fixture
def decision():
    def make(column, attribute="Diameter", entity="Conduit", table="mains"):
        action = "accept" if attribute else "unmapped"
        return Decision(entity=entity, table=table, column=column, attribute=attribute, action=action)

    return make


@pytest.fixture(scope="session")
def free_port():
    def find():
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            return probe.getsockname()[1]

    return find


@pytest.fixture(scope="session")
def wait_for():
    def wait(port, process):
        deadline = time.monotonic() + 90
        while True:
            try:
                return socket.create_connection(("127.0.0.1", port), 1).close()
            except OSError:
                assert process.poll() is None and time.monotonic() < deadline, "the server did not start"
                time.sleep(0.05)

    return wait


@pytest.fixture(scope="session")
def postgres(free_port):
    """A server of its own on loopback: its URL without a database, and a function that restarts it."""
    pytest.importorskip("psycopg")
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
    if not initdb:
        pytest.skip("PostgreSQL is not installed")
    user = {"user": "nobody"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}  # it refuses root
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, **user)

        def run(program, *arguments):
            command = [Path(initdb).with_name(program), "-D", Path(folder, "data"), *arguments]
            subprocess.run(command, check=True, cwd=folder, stdout=subprocess.DEVNULL, **user)

        run("initdb", "-U", "team", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "-l", "log", "-o", f"-p {port} -h 127.0.0.1 -k ''", "start")
        try:
            yield f"postgresql://team@127.0.0.1:{port}", lambda: run("pg_ctl", "-l", "log", "restart")
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture
def database_url(postgres):
    import psycopg

    name = f"t{uuid.uuid4().hex}"
    with psycopg.connect(f"{postgres[0]}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres[0]}/{name}"


@pytest.fixture(scope="session")
def chroma_url(tmp_path_factory, free_port, wait_for):
    folder, port = tmp_path_factory.mktemp("chroma"), free_port()
    chroma = shutil.which("chroma", path=Path(sys.executable).parent)
    command = [chroma, "run", "--path", folder, "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        try:
            wait_for(port, process)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


class StdioServer:
    """A server process, spoken to as a host does, so that it can be killed at any moment."""

    def __init__(self, process):
        self.process = process
        self._ids = itertools.count()
        self._replies = io.BufferedReader(process.stdout)
        self._greeted = False

    def _send(self, message):
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")

    def _request(self, method, **params):
        self._send({"id": next(self._ids), "method": method, "params": params})
        line = self._replies.readline()
        if not line.endswith(b"\n"):
            raise BrokenPipeError("the server died before it answered")
        return json.loads(line)["result"]

    def call(self, tool, **arguments):
        if not self._greeted:
            self._greeted = True
            client = {"name": "test", "version": "1"}
            self._request("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
            self._send({"method": "notifications/initialized"})
        result = self._request(
            "tools/call", name=tool, arguments=arguments, _meta={"anchormatch/whole": True}
        )
        if result.get("isError"):
            raise InputError(result["content"][0]["text"])
        reply = result["structuredContent"]
        return self.call(tool, **arguments) if reply.get("pending") else reply

    def decide(self, table, *columns):
        decisions = [{"column": column, "attribute": "Diameter"} for column in columns]
        return self.call(
            "record_decisions", standard="swmm", entity="Conduit", table=table, decisions=decisions
        )

    def teach(self, text):
        """Returns the texts that became anchors."""
        reply = self.call(
            "augment_standard", standard="swmm", paraphrases={"Conduit.Diameter": [text]}, tau=0
        )
        return [kept["text"] for kept in reply["kept"]]

    def suggest(self, table, *columns, standard="swmm"):
        return self.call("suggest_matches", standard=standard, table=table, columns=columns)


@pytest.fixture
def start(tmp_path):
    """Starts `anchormatch serve` on the test's home. `prelude` is Python that runs in it first."""
    with ExitStack() as stack:

        def start(prelude="", **settings):
            script = f"{prelude}\nfrom anchormatch.main import main\nmain()"
            command = [sys.executable, "-c", script, "serve", "--root", tmp_path]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
            process = stack.enter_context(subprocess.Popen(command, env=os.environ | settings, **pipes))
            stack.callback(process.kill)
            return StdioServer(process)

        yield start
