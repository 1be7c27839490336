"""Calls that outlast a host's patience, and cancelling. A mock language model decides how long they take."""

import asyncio
import threading
import time
from contextlib import closing

import httpx2
import pytest
from mcp import Client

from anchormatch.api.connection import Connection
from anchormatch.errors import ServerError
from anchormatch.session import Session
from server.app import Server
from server.services import Services

TEACH = {"standard": "swmm", "entity": "Conduit", "attributes": ["Diameter"]}
TABLE = {"standard": "swmm", "path": "t.csv", "entity": "Conduit"}
LONG = 120  # seconds, which nothing here should reach


class Gate:
    """Holds some work up until it is opened."""

    def __init__(self):
        self.reached, self.opened, self.count = threading.Event(), threading.Event(), 0

    def wait(self):
        self.count += 1
        self.reached.set()
        assert self.opened.wait(LONG)


@pytest.fixture
def gate(llm):
    gate = Gate()
    llm.answer = lambda prompt: gate.wait() or "bore of the sewer"
    yield gate
    gate.opened.set()


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    folder = tmp_path_factory.mktemp("root")
    return Services([folder], own_home=folder / ".home")


@pytest.fixture
def server(services, monkeypatch):
    monkeypatch.setattr("server.background.PATIENCE", 0.05)
    return Server(services)


async def finished(client, tool, arguments):
    while (result := await client.call_tool(tool, arguments)).structured_content.get("pending"):
        pass
    return result.structured_content


async def until(condition):
    async with asyncio.timeout(LONG):
        while not condition():
            await asyncio.sleep(0.01)


def jobs(server):
    return [job for alike in server._background._jobs.values() for job in alike]


def test_a_long_call_is_pending_and_the_same_call_gets_its_one_result(server, gate):
    async def converse():
        async with Client(server) as client:  # which checks each reply against the tool's output schema
            while not gate.reached.is_set():
                await client.call_tool("augment_standard", TEACH)
            result = await client.call_tool("augment_standard", dict(reversed(TEACH.items())))
            reply = result.structured_content
            assert (reply["pending"], reply["stage"], reply["total"]) == (
                True,
                "Asking the language model",
                1,
            )
            assert "Repeat this call" in result.content[0].text
            gate.opened.set()
            await until(jobs(server)[0].task.done)  # with nobody waiting
            assert "kept" in (await client.call_tool("augment_standard", TEACH)).structured_content
            assert (gate.count, jobs(server)) == (1, [])
            await finished(client, "augment_standard", TEACH)
            assert gate.count == 2

    asyncio.run(converse())


def test_the_command_and_the_api_wait(server, gate):
    def open_later():
        gate.reached.wait(LONG)
        time.sleep(0.3)
        gate.opened.set()

    async def as_the_command():
        async with Client(server) as client:
            return await Session(client).call("augment_standard", **TEACH)

    def as_the_api():
        with closing(Connection(Client(server), ServerError)) as connection:
            return connection.call("augment_standard", **TEACH)

    for count, ask in enumerate([lambda: asyncio.run(as_the_command()), as_the_api], 1):
        gate.reached.clear()
        gate.opened.clear()
        threading.Thread(target=open_later).start()
        assert "kept" in ask() and gate.count == count


def test_cancelling_the_wait_stops_the_work(server, services, gate, monkeypatch):
    async def converse():
        async with Client(server) as client:
            while not gate.reached.is_set():
                await client.call_tool("augment_standard", TEACH | {"attributes": ["Width"]})
            (job,) = jobs(server)
            monkeypatch.setattr("server.background.PATIENCE", LONG)
            waiting = asyncio.create_task(
                client.call_tool("augment_standard", TEACH | {"attributes": ["Width"]})
            )
            await until(lambda: job.call.listeners)
            waiting.cancel()
            await until(lambda: not jobs(server))
            gate.opened.set()
            return await job.task

    head = services.workspace.log.head()
    assert "cancelled" in asyncio.run(converse()).content[0].text
    assert services.workspace.log.head() == head


@pytest.fixture
def slow_matching(services, monkeypatch):
    """Holds suggest_matches up once it has its answer, and gives the table that it reads."""
    from server.tools import suggest

    gate, joined = Gate(), suggest._joined
    monkeypatch.setattr(suggest, "_joined", lambda *given: gate.wait() or joined(*given))
    file = services.workspace.roots.paths[0] / "t.csv"
    file.write_text("DIA,F7\n450,3\n")
    yield gate, file
    gate.opened.set()


@pytest.mark.parametrize("change", ["the file", "the file meanwhile", "a decision"])
def test_a_result_that_has_waited_is_not_given_once_it_is_outdated(server, slow_matching, change):
    gate, file = slow_matching

    async def converse():
        async with Client(server) as client:
            while not gate.reached.is_set() or not jobs(server):
                await client.call_tool("suggest_matches", TABLE)
            if change == "the file meanwhile":
                file.write_text("DIAMETER,F7\n450,3\n")
                refusal = await client.call_tool("suggest_matches", TABLE)
                assert refusal.is_error and "t.csv changed" in refusal.content[0].text
            gate.opened.set()
            await until(lambda: all(job.task.done() for job in jobs(server)))
            if change == "a decision":
                decisions = [{"column": "F7", "attribute": "Barrels"}]
                await finished(client, "record_decisions", TABLE | {"decisions": decisions})
            else:
                file.write_text("DIAMETER,F7\n450,3\n")
            return (await finished(client, "suggest_matches", TABLE))["columns"]

    first, second = asyncio.run(converse())
    assert second["settled_by"] if change == "a decision" else first["column"] == "DIAMETER"


def test_cancelling_over_http_stops_that_clients_call_alone(serve_http, gate):
    url = serve_http().url

    def teaching(attribute):
        return {"name": "augment_standard", "arguments": TEACH | {"attributes": [attribute], "by": attribute}}

    async def earlier_client(http):
        """A client that keeps its request open when it cancels, and counts its requests as others do."""
        headers = {"Accept": "application/json, text/event-stream"}

        def post(method, params, **more):
            message = {"jsonrpc": "2.0", "method": method, "params": params, **more}
            return http.post(url, json=message, headers=headers)

        about = {"name": "test", "version": "1"}
        hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": about}
        headers["Mcp-Session-Id"] = (await post("initialize", hello, id=0)).headers["Mcp-Session-Id"]
        return post

    async def converse():
        async with httpx2.AsyncClient(trust_env=False, timeout=LONG) as http, Client(url) as later:
            await Session(later).call("suggest_matches", standard="swmm", columns=["a"])  # loads the index
            leaving, staying = await earlier_client(http), await earlier_client(http)
            left = asyncio.create_task(leaving("tools/call", teaching("Width"), id=1))
            stayed = asyncio.create_task(staying("tools/call", teaching("Diameter"), id=1))
            closed = asyncio.create_task(later.call_tool(**teaching("Length")))
            await until(lambda: gate.count == 3)
            closed.cancel()
            await leaving("notifications/cancelled", {"requestId": 1})
            assert "was cancelled" in (await left).text
            await Session(later).call("history")
            gate.opened.set()
            assert "Saved as batch" in (await stayed).text
            return (await Session(later).call("history"))["changes"]

    assert {change["by"] for change in asyncio.run(converse())} == {"Diameter"}
