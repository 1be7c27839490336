"""Decisions that cite an answer by its id."""

import asyncio

import pytest
from mcp import Client

from retrieval.store.database import Sqlite
from retrieval.store.shelf import Shelf
from server.app import Server
from server.services import Services
from tabular.errors import InputError

MANHOLES = {"table": "assets", "columns": ["MH_ID", "RIM_ELEV", "Z2", "DEPTH"]}
PIPES = {"table": "assets", "columns": ["PIPE_ID", "PIPE_DIA", "PIPE_LENGTH", "MATERIAL", "DEPTH"]}


def settled(call, table):
    columns = call("suggest_matches", standard="swmm", **table)["columns"]
    return [column["column"] for column in columns if column.get("settled_by")]


def answer_to(call, table):
    return call("suggest_matches", standard="swmm", **table)["tables"][0]["answer"]


def test_a_decision_goes_to_the_cited_table_and_not_the_latest_of_its_name(call):
    answer = answer_to(call, MANHOLES)
    assert answer == answer_to(call, MANHOLES) != answer_to(call, PIPES)
    decisions = [{"column": "DEPTH", "attribute": "Junction.MaxDepth"}]
    assert not call("record_decisions", standard="swmm", answer=answer, decisions=decisions)["notes"]
    assert (settled(call, MANHOLES), settled(call, PIPES)) == (["DEPTH"], [])
    assert answer in call("history")["changes"][0]["summary"]


def test_the_ids_of_questions_on_two_tables_make_one_batch(call):
    questions = call("next_questions", standard="swmm", tables=[MANHOLES, PIPES], count=9)["questions"]
    decisions = [{"id": each["id"], "attribute": None} for each in questions if each["column"] == "DEPTH"]
    receipt = call("record_decisions", standard="swmm", decisions=decisions)
    assert settled(call, MANHOLES) == settled(call, PIPES) == ["DEPTH"]
    call("undo", batch=receipt["batch"])
    assert settled(call, MANHOLES) == settled(call, PIPES) == []


def test_a_bad_citation_records_nothing(call):
    answer = answer_to(call, MANHOLES)
    good = {"id": f"{answer}.1", "attribute": None}
    faults = [
        ({"id": "0123456789ab.1"}, {}, "No answer"),
        ({"id": "\0.1"}, {}, "No answer"),
        ({"id": f"{answer}.5"}, {}, "no column 5"),
        ({"id": f"{answer}.0"}, {}, "no column 0"),
        ({"id": "Z2"}, {}, "no column's `id`"),
        ({"column": "Z2"}, {}, "needs its `id`"),
        ({"column": "Z3"}, {"answer": answer}, "Nearest: Z2"),
        ({}, {}, "either"),
        (good, PIPES, "another name or header"),
        (good, {"table": "other"}, "another name or header"),
        (good, {"standard": "building-energy"}, "about the standard swmm"),
    ]
    for choice, more, message in faults:
        arguments = {"standard": "swmm", "decisions": [good, choice | {"attribute": None}]} | more
        with pytest.raises(InputError, match=message):
            call("record_decisions", **arguments)
    assert not call("history")["changes"]


def test_one_replica_takes_the_id_that_another_gave(database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("ANCHORMATCH_DATABASE_URL", database_url)

    def ask(replica, tool, **arguments):
        async def call():
            async with Client(Server(Services([]))) as client:
                return await client.call_tool(tool, {"standard": "swmm", **arguments})

        monkeypatch.setenv("ANCHORMATCH_HOME", str(tmp_path / replica))
        return asyncio.run(call()).structured_content

    column = ask("a", "suggest_matches", top_k=3, **MANHOLES)["columns"][1]
    receipt = ask("b", "record_decisions", decisions=[{"id": column["id"], "attribute": "Junction.MaxDepth"}])
    assert not receipt["notes"]  # the header is known
    assert [(each["column"], each["action"]) for each in receipt["recorded"]] == [("RIM_ELEV", "correct")]
    assert ask("a", "suggest_matches", **MANHOLES)["columns"][1]["settled_by"]


def test_a_full_shelf_drops_what_was_put_longest_ago(tmp_path):
    shelf = Shelf(Sqlite(tmp_path / "shelf.sqlite3"), "texts", max_bytes=300)
    assert shelf.get("a") is None
    for key, text in ("a1", "b2", "a3", "c4", "d5"):
        shelf.put(key, text)
    assert [shelf.get(key) for key in "abcd"] == ["3", None, "4", "5"]
