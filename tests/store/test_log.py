import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest

from retrieval.answer import Answer, ColumnAnswer
from retrieval.store.audit import Audit
from retrieval.table import Column, Table
from tabular.errors import InputError


@pytest.fixture(params=["sqlite", "postgresql"])
def log(request, another):
    url = request.getfixturevalue("database_url") if request.param == "postgresql" else None
    return another(database_url=url).log


def columns(log):
    return [entry.record.column for entry in log.entries("swmm")]


def test_entries_come_back_as_written(log, decision):
    assert (log.head(), log.entries("swmm")) == (0, [])
    written = log.append("swmm", [decision("관경 50%?"), decision("a\0'b", None)], "민지")
    log.append("other", [decision("x")], None)
    assert log.entries("swmm") == written
    assert [(e.id, e.batch, e.by) for e in written] == [(1, 1, "민지"), (2, 1, "민지")]


def test_an_undo_is_an_entry_that_can_be_undone(log, decision):
    log.append("swmm", [decision("a"), decision("b")], None)
    log.append("swmm", [decision("c")], None)
    undos = log.undo(batch=1)
    assert (columns(log), log.head()) == (["c"], 5)
    assert log.undo(ids=[1]) == []
    log.undo(ids=[undos[1].id])
    assert columns(log) == ["b", "c"]
    with pytest.raises(InputError, match="no entry 99"):
        log.undo(ids=[3, 99])
    assert columns(log) == ["b", "c"]


def test_first_writers_at_once_lose_nothing(log, decision):
    with ThreadPoolExecutor(8) as pool:
        written = list(pool.map(lambda n: log.append("swmm", [decision(f"c{n}")], None)[0], range(40)))
    assert log.entries("swmm") == sorted(written)


def test_a_newer_log_is_refused(log, decision):
    log.append("swmm", [decision("a")], None)
    with log.database.session(write=True) as session:
        session.run("UPDATE anchormatch_version SET version = 3")
    for use in log.head, lambda: log.append("swmm", [decision("b")], None), lambda: log.undo(batch=1):
        with pytest.raises(InputError, match=r"format 3.*Upgrade"):
            use()
    with log.database.session(write=False) as session:
        assert session.run("SELECT COUNT(*) FROM anchormatch_log") == [(1,)]


def test_reading_leaves_a_home_empty(workspace, home):
    assert workspace.standards() == ["building-energy", "swmm"]
    assert workspace.log.entries("swmm") == workspace.audit.calls() == list(home.iterdir()) == []


def test_a_damaged_log_is_named_and_kept(workspace, home, decision):
    (home / "log.sqlite3").write_bytes(b"rubbish" * 999)
    with pytest.raises(InputError, match=r"damaged.*backup"):
        workspace.log.append("swmm", [decision("a")], None)
    assert (home / "log.sqlite3").read_bytes() == b"rubbish" * 999


def test_a_restart_of_postgresql_goes_unnoticed(another, database_url, postgres, decision):
    log = another(database_url=database_url).log
    log.append("swmm", [decision("a")], None)
    postgres[1]()
    log.append("swmm", [decision("b")], None)
    assert columns(log) == ["a", "b"]


@pytest.mark.parametrize("password", ["s3cret", "s3@cret", "s3/cret", "s3%cret", "s3 cret"])
def test_no_error_quotes_the_password(another, free_port, password):
    pytest.importorskip("psycopg")
    url = f"postgresql://team:{password}@127.0.0.1:{free_port()}/db?hostaddr=127.0.0.1"
    with pytest.raises(InputError, match="URL") as caught:
        another(database_url=url).log.head()
    assert "s3" not in str(caught.value) and "cret" not in str(caught.value)


def asked(name):
    answer = Answer(
        entities=[], columns=[ColumnAnswer(column=name, decision="no_match", candidates=[])], fingerprint="f"
    )
    return Table((Column(name, ("private",)),), "mains"), answer


def test_the_audit_log_drops_its_oldest_calls(workspace, home):
    audit = Audit(home, workspace.log, max_bytes=20_000)
    for number in range(500):
        audit.add("swmm", *asked(f"c{number}"), "ranker")
    assert audit.calls("swmm", "mains")[0].answer == asked("c499")[1]
    assert audit.calls("swmm", "other") == []
    assert 20 < len(audit.calls()) < 100
    assert audit.path.stat().st_size < 60_000


def test_a_damaged_audit_log_stops_nothing_and_starts_again(workspace):
    workspace.audit.path.write_bytes(b"rubbish" * 999)
    for name in "ab":
        workspace.audit.add("swmm", *asked(name), "ranker")
    assert workspace.audit.calls("swmm", "mains")[0].answer == asked("b")[1]


def test_a_busy_audit_log_holds_no_answer_up(workspace, caplog):
    workspace.audit.add("swmm", *asked("a"), "ranker")
    holder = sqlite3.connect(workspace.audit.path)
    holder.execute("BEGIN EXCLUSIVE")
    workspace.audit.add("swmm", *asked("b"), "ranker")
    holder.close()
    assert "left out of the audit log" in caplog.text
