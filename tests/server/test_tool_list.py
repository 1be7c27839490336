"""What a model is told of the tools, in every chat."""

import asyncio
import json

import pytest
from jsonschema import Draft202012Validator

from server.app import Server
from server.services import Services
from tabular.errors import InputError


@pytest.fixture(scope="module")
def tools():
    return {tool.name: tool for tool in asyncio.run(Server(Services([])).list_tools())}


def test_descriptions_and_input_schemas_take_under_18000_bytes(tools):
    sizes = {name: len(f"{t.description}{json.dumps(t.input_schema)}".encode()) for name, t in tools.items()}
    assert sum(sizes.values()) < 18_000, sizes


def test_the_schemas_are_valid_and_use_nothing_that_hosts_fail_on(tools):
    for tool in tools.values():
        Draft202012Validator.check_schema(tool.input_schema)
        Draft202012Validator.check_schema(tool.output_schema)
        assert "propertyNames" not in tool.model_dump_json()
        assert "$ref" not in json.dumps(tool.input_schema)


def test_a_host_that_checks_arguments_lets_each_shape_through(tools):
    table = {"columns": ["a"], "samples": {"a": [1, "x", None]}, "proposals": {"a": None}}
    reshaping = {"unpivot": {"columns": ["a..z"]}, "join": [{"path": "b.csv", "on": {"a": "b"}}]}
    calls = [
        ("suggest_matches", {"standard": "swmm", **table}),
        ("suggest_matches", {"standard": "swmm", "tables": [table]}),
        ("harmonize", {"path": "a.csv", "mapping": {"a": None}, "codes": {"a": {"x": 0.5}}, **reshaping}),
        ("record_decisions", {"standard": "swmm", "decisions": [{"column": "a", "attribute": None}]}),
    ]
    for name, arguments in calls:
        validator = Draft202012Validator(tools[name].input_schema)
        assert validator.is_valid(arguments)
        assert not validator.is_valid(arguments | {"dry_rn": True})


def test_what_the_schemas_leave_out_is_still_checked_and_named(call):
    with pytest.raises(InputError, match=r"top_k.*50"):
        call("suggest_matches", standard="swmm", columns=["a"], top_k=51)
    with pytest.raises(InputError, match="colums"):
        call("suggest_matches", standard="swmm", tables=[{"colums": ["a"]}])
