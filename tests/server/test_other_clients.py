"""MCP Inspector's command line and the TypeScript SDK call every tool, after `npm install` in ./node."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from anchormatch.hosts import server_command
from server.app import TOOLS

NODE = Path(__file__).with_name("node")
TOKEN = "a-token-for-this-test"
PIPES = """Name,FromNode,ToNode,Diameter,Length,InletElevation,OutletElevation
P1,A,B,0.3,50,10.0,9.5
P2,B,C,0.3,50,9.5,9.0
"""
MANHOLES = """Name,X,Y,InvertElevation,RimElevation
A,200000,550000,10.0,12.0
B,200050,550000,9.5,11.5
C,200050,550050,9.0,11.0
"""
SWMM = {"standard": "swmm"}
CASE = {"entity": "Conduit", "columns": [{"name": "관경", "gold": "Diameter"}]}
DECISION = {"entity": "Conduit", "table": "t", "decisions": [{"column": "Z", "attribute": None}]}
TREES = {"name": "trees", "entities": [{"name": "Tree", "attributes": [{"name": "height"}]}]}
FLOOD = {"conduits": "pipes.csv", "junctions": "manholes.csv", "crs": "EPSG:5186", "rainfall": [50]}
SUBJECT = SWMM | {"table": {"path": "pipes.csv"}}
# Each call, and a text that its structured reply holds.
CALLS = [
    ("list_standards", {}, "building-energy"),
    ("suggest_matches", SWMM | {"columns": ["관경"], "samples": {"관경": [450]}}, '"Diameter"'),
    ("next_questions", SWMM | {"tables": [{"path": "pipes.csv"}], "count": 1}, '"remaining": 7'),
    ("record_decisions", SWMM | DECISION, '"unmapped"'),
    ("augment_standard", SWMM | {"paraphrases": {"Conduit.Diameter": ["관거 지름"]}}, '"duplicate"'),
    ("evaluate", SWMM | {"cases": [CASE]}, '"hit1": 1'),
    ("add_standard", {"definition": TREES}, '"trees"'),
    ("history", SWMM, "관거 지름"),
    ("undo", {"ids": [1]}, '"count": 1'),
    ("transfer", {"direction": "export", "path": "team.jsonl"}, "team.jsonl"),
    ("harmonize", SWMM | {"path": "pipes.csv", "output": "out.csv", "unit_system": "metric"}, "out.csv"),
    ("page_save", {"request": {"subject": SUBJECT, "settings": {"unit_system": "metric"}}}, '"batch"'),
    ("page_read", {"request": {"subject": SUBJECT}}, '"metric"'),
    ("simulate_flood", FLOOD | {"output": "maps"}, '"flood_volume"'),
]


def node(*arguments):
    done = subprocess.run([shutil.which("node"), *arguments], cwd=NODE, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return json.loads(done.stdout)


def by_the_sdk(server, folder):
    return node("call.js", json.dumps(server), json.dumps([call[:2] for call in CALLS]))


def by_the_inspector(server, folder):
    (folder / "config.json").write_text(json.dumps({"mcpServers": {"anchormatch": server}}))
    program = (NODE / "node_modules/.bin/mcp-inspector").resolve()
    inspector = [program, "--cli", "--config", folder / "config.json", "--server", "anchormatch", "--method"]
    assert len(node(*inspector, "tools/list", "--strict")["tools"]) == len(TOOLS)
    return [
        node(*inspector, "tools/call", "--tool-name", name, "--tool-args-json", json.dumps(arguments))
        for name, arguments, _ in CALLS
    ]


def test_the_calls_cover_every_tool():
    assert {name for name, _, _ in CALLS} == TOOLS.keys()


@pytest.mark.skipif(not (NODE / "node_modules").is_dir(), reason="run `npm install` in tests/server/node")
@pytest.mark.parametrize("transport", ["stdio", "http"])
@pytest.mark.parametrize("client", [by_the_sdk, by_the_inspector])
def test_every_tool_answers(client, transport, tmp_path, serve_http, call):
    call(
        "suggest_matches", **SWMM, columns=["관경"]
    )  # a first download would outlast the Inspector's patience
    (tmp_path / "pipes.csv").write_text(PIPES)
    (tmp_path / "manholes.csv").write_text(MANHOLES)
    if transport == "http":
        url = serve_http(ANCHORMATCH_TOKEN=TOKEN).url
        server = {"type": "http", "url": url, "headers": {"Authorization": f"Bearer {TOKEN}"}}
    else:
        program, *arguments = server_command([tmp_path])
        settings = {
            name: value for name, value in os.environ.items() if name.startswith(("ANCHORMATCH_", "XDG_"))
        }
        server = {"command": program, "args": arguments, "env": settings}
    for (name, _, expected), result in zip(CALLS, client(server, tmp_path), strict=True):
        assert not result.get("isError"), result
        assert result["content"][0]["text"]
        assert expected in json.dumps(result["structuredContent"], ensure_ascii=False), name
