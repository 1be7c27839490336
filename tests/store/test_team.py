"""Two replicas on one PostgreSQL database and one Chroma server."""

import asyncio
import os
import subprocess
from contextlib import ExitStack

import pytest
from mcp import Client

from anchormatch.hosts import server_command
from anchormatch.session import Session


@pytest.fixture
def replicas(database_url, chroma_url, tmp_path, free_port, wait_for):
    with ExitStack() as stack:
        started = []
        for name in "ab":
            port = free_port()
            settings = {
                "ANCHORMATCH_HOME": str(tmp_path / name),
                "ANCHORMATCH_DATABASE_URL": database_url,
                "ANCHORMATCH_CHROMA_URL": chroma_url,
            }
            command = [*server_command([tmp_path]), "--http", "--port", str(port)]
            process = stack.enter_context(subprocess.Popen(command, env=os.environ | settings))
            stack.callback(process.kill)
            wait_for(port, process)
            process.url = f"http://127.0.0.1:{port}/mcp"
            started.append(process)
        yield started


async def ask(replica, tool, **arguments):
    async with Client(replica.url, validate_tool_results=False) as client:
        return await Session(client).call(tool, **arguments)


def decided(column):
    decisions = [{"column": column, "attribute": "Diameter"}]
    return {"standard": "swmm", "entity": "Conduit", "table": "mains", "decisions": decisions}


def test_an_embedded_store_moves_to_replicas_of_which_one_dies(call, replicas, tmp_path):
    call("record_decisions", **decided("XQ_7"), by="Ada")
    call("augment_standard", standard="swmm", paraphrases={"Diameter": ["pipe diameter inside"]}, tau=0)
    call("add_standard", definition={"attributes": ["head", "flow"]}, name="pumps")
    call("transfer", direction="export", path="team.jsonl")
    questions = [
        {"standard": "swmm", "table": "mains", "columns": ["XQ_7", "pipe diameter inside", "연장"]},
        {"standard": "pumps", "columns": ["Flow rate"]},
    ]
    embedded = [call("suggest_matches", **question) for question in questions]
    survivor, victim = replicas
    acknowledged = []

    async def write(replica, name):
        for number in range(6):
            await ask(replica, "record_decisions", **decided(f"{name}{number}"))
            acknowledged.append(f"{name}{number}")
            if f"{name}{number}" == "c2":
                victim.kill()

    async def team():
        await ask(survivor, "transfer", direction="import", path="team.jsonl")
        for question, expected in zip(questions, embedded, strict=True):
            answers = await asyncio.gather(
                *(ask(replica, "suggest_matches", **question) for replica in replicas)
            )
            assert answers == [expected, expected]
        writers = map(write, [survivor, survivor, victim, victim], "abcd")
        outcomes = await asyncio.gather(*writers, return_exceptions=True)
        assert outcomes[:2] == [None, None] and outcomes[2] and "c2" in acknowledged
        return await ask(survivor, "suggest_matches", standard="swmm", table="mains", columns=acknowledged)

    assert all(column["settled_by"] for column in asyncio.run(team())["columns"])
    assert not [path for name in ("log.sqlite3", "chroma") for path in tmp_path.glob(f"[ab]/{name}")]
