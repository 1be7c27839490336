"""Real server processes: side by side, killed, and on a bad disk."""

import itertools
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from tabular.errors import InputError

KILLS = int(os.environ.get("ANCHORMATCH_TEST_KILLS", "4"))


def each(action, items):
    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(action, items))


def stored(workspace, kind, field):
    return [getattr(e.record, field) for e in workspace.log.entries("swmm") if e.record.kind == kind]


def test_eight_servers_lose_nothing_and_see_each_other(start, workspace):
    servers = [start() for _ in range(8)]
    columns = [f"code {number}-{turn}" for number in range(8) for turn in range(3)]
    before = each(lambda server: server.suggest("mains", *columns), servers)
    assert not any(column["settled_by"] for column in before[0]["columns"])

    def write(number):
        for turn in range(3):
            servers[number].decide("mains", f"code {number}-{turn}")
        return servers[number].teach(f"pipe diameter {'abcdefgh'[number] * 3}")

    taught = [text for texts in each(write, range(8)) for text in texts]
    answers = each(
        lambda server: (server.suggest("mains", *columns), server.suggest("new", *taught)), servers
    )
    assert answers == [answers[0]] * 8
    of_decided, of_taught = answers[0]
    assert all(column["settled_by"] for column in of_decided["columns"])
    assert [column["candidates"][0]["anchor"] for column in of_taught["columns"]] == taught != []
    assert sorted(stored(workspace, "decision", "column")) == columns
    assert len(workspace.audit.calls()) == 24


def test_a_killed_server_loses_nothing_that_it_acknowledged(start, workspace):
    chance, serial = random.Random(1), itertools.count()
    decided, taught = [], []

    def write(server):
        number = next(serial)
        server.decide("mains", f"a{number}", f"b{number}")
        decided.extend([f"a{number}", f"b{number}"])
        word = "".join(chance.choices("bcdfghklmnprstvz", k=5))  # numbers would make duplicates
        taught.extend(server.teach(f"pipe diameter {word}"))

    upcoming = start()
    for _ in range(KILLS):
        server, upcoming = upcoming, start()
        write(server)  # so that the kill falls among writes, and not in the start-up
        threading.Timer(chance.uniform(0, 0.6), server.process.kill).start()
        with suppress(OSError):
            while True:
                write(server)
        server.process.wait()
    print(f"{KILLS} kills; acknowledged: {len(decided)} decisions, {len(taught)} anchors")
    assert len(taught) > KILLS / 2
    columns = stored(workspace, "decision", "column")
    assert set(decided) <= set(columns) and set(taught) <= set(stored(workspace, "paraphrase", "text"))
    assert set(Counter(name[1:] for name in columns).values()) == {2}
    settled, anchored = upcoming.suggest("mains", decided[-1], taught[-1])["columns"]
    assert settled["settled_by"] and anchored["candidates"][0]["anchor"] == taught[-1]


# A server spends most of a write in matching. This spends all its time in the log.
WRITER = """
import itertools, sys
from retrieval.store.records import Decision
from retrieval.workspace.workspace import Workspace
log = Workspace(None).log
for number in itertools.count():
    name = f"{sys.argv[1]}-{number}"
    decision = Decision(entity="e", table="t", column=name, attribute=None, action="unmapped")
    log.append("swmm", [decision] * 5, None)
    print(name, flush=True)
"""


def test_a_kill_inside_a_transaction_leaves_whole_batches(workspace, home):
    chance, acknowledged = random.Random(2), []
    for round_ in range(2 * KILLS):
        with subprocess.Popen(
            [sys.executable, "-c", WRITER, str(round_)], stdout=subprocess.PIPE, text=True
        ) as writer:
            acknowledged.append(writer.stdout.readline())
            threading.Timer(chance.uniform(0, 0.03), writer.kill).start()
            acknowledged += writer.stdout
    counts = Counter(stored(workspace, "decision", "column"))
    assert set(counts.values()) == {5}
    assert {line[:-1] for line in acknowledged if line.endswith("\n")} <= set(counts)
    with closing(sqlite3.connect(home / "log.sqlite3")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_damaged_chroma_is_rebuilt_from_the_log(start, home):
    first = start()
    first.decide("mains", "XQ_7")
    [text] = first.teach("pipe diameter inside")
    answer = first.suggest("other", "XQ_7", text)
    files = [path for path in (home / "chroma").glob("*/**/*") if path.is_file() and path.name != "seal.json"]
    assert files
    for path in files:
        path.write_bytes(random.Random(3).randbytes(path.stat().st_size))
    shutil.rmtree(home / "snapshots")  # with which Chroma would not be needed
    assert start().suggest("other", "XQ_7", text) == answer
    assert all(path.read_bytes().startswith(b"SQLite") for path in (home / "chroma").glob("*/chroma.sqlite3"))


def test_a_full_disk_is_a_clear_error_and_passes(start, workspace):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("a running process's file size cannot be limited here")
    server = start()
    server.suggest("mains", "bore")

    def room(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    room(0)
    assert server.suggest("mains", "관경")["columns"]
    with pytest.raises(InputError, match=r"Cannot write .*log.sqlite3.*Free some space"):
        server.decide("mains", "refused")
    room(50_000)  # enough for the log, and not for Chroma
    server.decide("mains", "kept")
    [text] = server.teach("pipe diameter inside")
    room(0)
    settled, taught = server.suggest("mains", "kept", text)["columns"]
    assert settled["settled_by"] and taught["candidates"][0]["anchor"] == text
    room(resource.RLIM_INFINITY)
    assert server.suggest("mains", "kept", text)["columns"] == [settled, taught]
    assert stored(workspace, "decision", "column") == ["kept"]


NO_NETWORK = """
import os, sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto") and os.name != "nt":
        os._exit(9)
sys.addaudithook(refuse)
"""


def test_with_the_model_cached_nothing_uses_the_network(start, tmp_path):
    (tmp_path / "pumps.json").write_text(
        '{"properties": {"head": {"$ref": "https://schemas.invalid/h.json"}}}'
    )
    (tmp_path / "mains.csv").write_text("관경\n450\n600\n", "utf-8")
    online = start()
    online.suggest("mains", "관경")
    online.suggest("pumps", "head", standard="pumps.json")
    server = start(NO_NETWORK)
    server.decide("mains", "관경")
    assert server.teach("pipe diameter inside")
    assert server.call("suggest_matches", standard="swmm", path="mains.csv")["columns"][0]["settled_by"]
    server.call("add_standard", path="pumps.json", name="own")
    assert server.suggest("t", "head", standard="own")["columns"][0]["candidates"][0]["attribute"] == "head"
    server.call("harmonize", path="mains.csv", standard="swmm", entity="Conduit", output="out.csv",
                mapping={"관경": "Diameter"}, units={"관경": "mm"})  # fmt: skip
    assert server.call("transfer", direction="export", path="team.jsonl")["added"]["decision"] == 1


def test_a_newer_store_is_refused_untouched(start, workspace, home, decision):
    workspace.log.append("swmm", [decision("bore")], None)
    with workspace.log.database.session(write=True) as session:
        session.run("UPDATE anchormatch_version SET version = 3")
    before = {path: path.read_bytes() for path in home.rglob("*")}
    server = start()
    for use in server.suggest, server.decide:
        with pytest.raises(InputError, match="Upgrade anchormatch"):
            use("mains", "bore")
    assert {path: path.read_bytes() for path in home.rglob("*")} == before
