"""The server as a host sees it: a process that speaks JSON-RPC."""

import asyncio
import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from mcp import Client

from anchormatch.hosts import server_command
from server.app import TOOLS, Server
from server.call import Abandoned, Call
from server.limits import MAX_REQUEST_BYTES
from server.pages import PAGE_TOOLS
from server.services import Services, default_roots
from tabular.errors import InputError

WRITING = {"output", "by"}  # arguments


@contextmanager
def host(cwd, stderr=None, **settings):
    """Yields a function that sends a request and returns its reply. Any other output fails to parse."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": stderr}
    with subprocess.Popen(server_command([]), cwd=cwd, env=os.environ | settings, **pipes) as process:

        def request(method, **params):
            message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            process.stdin.write(f"{json.dumps(message)}\n".encode())
            process.stdin.flush()
            return next(reply for reply in map(json.loads, process.stdout) if "id" in reply)

        client = {"name": "test", "version": "1"}
        request("initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=client)
        process.stdin.write(b'{"jsonrpc": "2.0", "method": "notifications/initialized"}\n')
        yield request
        assert process.communicate(timeout=30)[0] == b""
        assert process.returncode == 0


def test_the_tool_list_is_complete_and_loads_nothing_heavy(tmp_path):
    with (tmp_path / "imports").open("w") as log, host(tmp_path, log, PYTHONPROFILEIMPORTTIME="1") as request:
        tools = request("tools/list")["result"]["tools"]
    assert [tool["name"] for tool in tools] == list(TOOLS)
    for tool in tools:
        assert tool["name"] in PAGE_TOOLS or 100 < len(tool["description"].encode()) < 2048
        assert (tool.get("_meta") == {"ui": {"visibility": ["app"]}}) == (tool["name"] in PAGE_TOOLS)
        assert tool["inputSchema"]["additionalProperties"] is False
        assert tool["outputSchema"]["type"] == "object"
        assert tool["annotations"].keys() >= {"readOnlyHint", "destructiveHint", "openWorldHint"}
        assert tool["annotations"]["destructiveHint"] == ("overwrite" in tool["inputSchema"]["properties"])
        assert not (
            tool["annotations"]["readOnlyHint"] and tool["inputSchema"]["properties"].keys() & WRITING
        )
    imported = {line.split("|")[-1].strip() for line in (tmp_path / "imports").read_text().splitlines()}
    assert "mcp" in imported
    assert not imported & {"numpy", "onnxruntime", "polars", "chromadb", "torch", "openai", "pint", "yaml"}


def test_the_working_folder_is_the_root_and_matching_needs_no_torch(tmp_path, call):
    call("suggest_matches", standard="swmm", columns=["관경"])  # fills the cache
    (tmp_path / "pipes.csv").write_text("관경,연장\n450,42.5\n", "utf-8")
    arguments = {"standard": "swmm", "path": "pipes.csv"}
    with (tmp_path / "imports").open("w") as log, host(tmp_path, log, PYTHONPROFILEIMPORTTIME="1") as request:
        result = request("tools/call", name="suggest_matches", arguments=arguments)["result"]
    assert "Conduit.Diameter" in result["content"][0]["text"]
    assert result["structuredContent"]["columns"][1]["candidates"][0]["attribute"] == "Length"
    imported = {line.split("|")[-1].strip() for line in (tmp_path / "imports").read_text().splitlines()}
    assert "onnxruntime" in imported
    assert "torch" not in imported


def test_started_in_the_home_folder_it_reads_no_files(tmp_path):
    (tmp_path / "pipes.csv").write_text("DIA\n450\n")
    with host(tmp_path, HOME=str(tmp_path), USERPROFILE=str(tmp_path)) as request:
        arguments = {"standard": "swmm", "path": "pipes.csv"}
        result = request("tools/call", name="suggest_matches", arguments=arguments)["result"]
    assert result["isError"]
    assert "--root" in result["content"][0]["text"]


def test_the_top_folder_is_no_root(monkeypatch, tmp_path):
    monkeypatch.chdir(Path(tmp_path.anchor))
    assert default_roots() == []


def test_an_oversized_request_is_refused_and_the_next_is_served(tmp_path):
    with host(tmp_path) as request:
        arguments = {"standard": "swmm", "columns": ["a"], "samples": {"a": ["x" * MAX_REQUEST_BYTES]}}
        refusal = request("tools/call", name="suggest_matches", arguments=arguments)
        assert refusal["id"] == 1
        assert "32 MiB" in json.dumps(refusal)
        assert "result" in request("tools/list")


def test_half_an_emoji_does_not_spoil_a_request(tmp_path):
    with host(tmp_path) as request:
        reply = request("tools/call", name="list_standards", arguments={"standard": "\ud83d🚰\\ud83d"})
    assert repr("\ufffd🚰\\ud83d") in reply["result"]["content"][0]["text"]


def test_an_error_that_quotes_half_an_emoji_leaves_the_server_running(tmp_path):
    (tmp_path / "s.json").write_text(json.dumps({"attributes": ["a\ud83d", "b"]}))
    with host(tmp_path) as request:
        assert request("tools/call", name="list_standards", arguments={"standard": "s.json"})["result"][
            "isError"
        ]
        assert "result" in request("tools/list")


def test_the_prompt_names_only_tools_that_exist():
    async def prompt(**arguments):
        async with Client(Server(Services([]))) as client:
            return (await client.get_prompt("match_and_review", arguments)).messages[0].content.text

    assert "$관로.csv to the standard swmm" in asyncio.run(prompt(table="$관로.csv", standard="swmm"))
    text = asyncio.run(prompt(table="birds.csv"))
    assert "swmm" not in text
    named = {word.strip(".,;)") for word in text.split() if "_" in word and "`" not in word} - {"next_offset"}
    assert len(named) >= 4
    assert named <= TOOLS.keys()


def test_progress_only_rises_across_stages():
    sent = []

    async def report(done, total, message):
        sent.append((done, total, message))

    async def work():
        call = Call(Services([]))
        call.listeners.append(report)
        for stage in [("Download", 0, None), ("Encode", 90, 100), ("Match", 0, 2), ("Write", 1, 2)]:
            await asyncio.to_thread(call.progress, *stage)

    asyncio.run(work())
    figures = [done for done, _, _ in sent]
    assert len(figures) == 4
    assert figures == sorted(set(figures))
    assert all(total is None or done <= total for done, total, _ in sent)


def test_an_abandoned_call_stops_its_own_work_but_finishes_the_index(tmp_path):
    (tmp_path / "trees.json").write_text(
        '{"name": "t", "entities": [{"name": "T", "attributes": [{"name": "a"}]}]}'
    )

    async def work():
        call = Call(Services([tmp_path]))
        call.abandoned = True
        assert [target.path for target in call.index("trees.json").targets] == ["a"]
        with pytest.raises(Abandoned):
            call.progress("Matching", 1, 2)

    asyncio.run(work())


def test_standards_entities_and_attributes_are_listed(call):
    assert {"swmm", "building-energy"} <= {item["name"] for item in call("list_standards")["items"]}
    entities = call("list_standards", standard="building-energy")["items"]
    assert [item["kind"] for item in entities] == ["entity"] * 28
    conduit = {
        item["name"]: item for item in call("list_standards", standard="swmm", entity="Conduit")["items"]
    }
    assert conduit["Diameter"]["unit"] == "m"
    with pytest.raises(InputError, match="Nearest: Junction"):
        call("list_standards", standard="swmm", entity="Junctions")


def test_a_long_listing_comes_in_pages(call):
    items, offset, count = [], 0, 0
    while offset is not None:
        page = call("list_standards", standard="building-energy", attributes=True, offset=offset)
        items, offset, count = items + page["items"], page["next_offset"], count + 1
    assert count > 1
    assert len(items) == sum(item["size"] + 1 for item in items if item["kind"] == "entity")
