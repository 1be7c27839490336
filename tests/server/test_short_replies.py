"""Replies as a host gets them, which are shorter than the command's."""

import asyncio
import json

import pytest
from mcp import Client

from server.app import WHOLE_REPLY_KEY, Server
from server.reply import in_hundredths
from server.services import Services

NAMES = """OBJECTID PIPE_ID FROM_MH TO_MH DIAMETER MATERIAL LENGTH_M UP_INVERT DN_INVERT SHAPE SLOPE DEPTH
    INSTALL_YEAR OWNER STATUS STREET WARD BASIN DRAWING_NO PROJECT CONTRACTOR WARRANTY_END LINED LINING_DATE
    CONDITION LAST_CCTV LAST_CLEANED CRITICALITY REPLACE_COST SERVICE_LIFE ACCURACY SOURCE COMMENTS CREATED_BY
    SIZE2 CREATED_ON EDITED_BY EDITED_ON GLOBALID MAP_SHEET EASEMENT FUNDING LEGACY_CODE"""
TABLE = {"standard": "swmm", "path": "mains.csv"}
KNOWN = {"DIAMETER": "450", "MATERIAL": "PVC", "LENGTH_M": "42.5", "UP_INVERT": "21.3", "DN_INVERT": "20.9"}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("root")
    rows = [[KNOWN.get(name, f"{name[:2]}-{row}") for name in NAMES.split()] for row in range(5)]
    (folder / "mains.csv").write_text("\n".join(map(",".join, [NAMES.split(), *rows])))
    (folder / "fields.csv").write_text("Field name,Description,Data type\nbore,Inner diameter,number\n")
    services = Services([folder], own_home=folder / ".home")

    async def ask(tool, meta=None, **arguments):
        async with Client(Server(services)) as client:  # which checks the reply against the output schema
            while (result := await client.call_tool(tool, arguments, meta=meta)).structured_content.get(
                "pending"
            ):
                pass
            return result.structured_content, result.content[0].text

    return lambda *given, **arguments: asyncio.run(ask(*given, **arguments))


def test_43_columns_take_under_8000_bytes_and_keep_what_is_needed(ask):
    short, text = ask("suggest_matches", **TABLE)
    whole, _ = ask("suggest_matches", {WHOLE_REPLY_KEY: True}, **TABLE)
    assert len(short["columns"]) == 43 and len(json.dumps(short)) < 8_000
    assert short["decisions"].keys() == {"match", "review", "no_match"}
    assert short.keys() == whole.keys() and short["entities"] == whole["entities"]
    needed = {
        "match": ["anchor", "origin", "cosine", "confidence"],
        "review": ["confidence", "evidence"],
        "no_match": [],
    }
    for column, full in zip(short["columns"], whole["columns"], strict=True):
        assert (column["column"], column["decision"]) == (full["column"], full["decision"])
        assert all(column.values()) and len(full["candidates"]) == 3
        for field in ["entity", "attribute", *needed[column["decision"]]]:
            assert column["candidates"][0][field] == full["candidates"][0][field]
        if column["decision"] == "review":
            assert column["values"] and full["doubt"].startswith(column["doubt"])
            assert column["doubt"] in text and column["candidates"][0]["evidence"] in text


def test_top_k_gives_everything(ask):
    asked, _ = ask("suggest_matches", **TABLE, top_k=3)
    assert asked == ask("suggest_matches", {WHOLE_REPLY_KEY: True}, **TABLE)[0]


def test_many_doubts_shorten_the_other_columns_but_keep_their_evidence(ask):
    short, _ = ask("suggest_matches", **TABLE, match_threshold=1, review_threshold=0.01)
    doubtful = [column for column in short["columns"] if column["decision"] == "review"]
    assert len(doubtful) > 10
    assert all(candidate["evidence"] for column in doubtful for candidate in column["candidates"])


def test_long_names_cost_the_hints_and_not_the_evidence(ask):
    columns = [*KNOWN, *(f"{name}_AS_RECORDED_IN_THE_LEGACY_ASSET_REGISTER" for name in NAMES.split()[12:])]
    short, _ = ask(
        "suggest_matches", standard="swmm", columns=columns, match_threshold=0.9, review_threshold=0.001
    )
    firsts = [(column["decision"], column["candidates"][0]) for column in short["columns"]]
    assert {"anchor" in first for decision, first in firsts if decision == "match"} == {False}
    assert {bool(first["evidence"]) for decision, first in firsts if decision == "review"} == {True}


def test_no_guess_reads_as_certain():
    assert list(map(in_hundredths, [0.5, 0.996, 0.999, 1])) == ["0.50", "0.99", "0.99", "1.00"]


def test_only_a_standards_listing_says_that_it_is_a_dictionary(ask):
    assert "data dictionary" in ask("list_standards", standard="fields.csv")[1]
    assert "data dictionary" not in ask("suggest_matches", standard="fields.csv", columns=["bore"])[1]


def test_a_settled_column_says_by_whom(ask):
    table = {"standard": "swmm", "entity": "Conduit", "table": "small", "columns": ["Q7", "DIA"]}
    ask("record_decisions", **table, decisions=[{"column": "Q7", "attribute": None}], by="ada")
    settled = ask("suggest_matches", **table)[0]["columns"][0]["settled_by"]
    assert (settled["by"], settled["attribute"]) == ("ada", None)


def test_other_replies_lose_only_empty_fields_of_their_items(ask):
    arguments = TABLE | {"dry_run": True, "unit_system": "metric"}
    short, _ = ask("harmonize", **arguments)
    whole, _ = ask("harmonize", {WHOLE_REPLY_KEY: True}, **arguments)
    assert short.keys() == whole.keys() and short["preview"] == whole["preview"]
    assert short["applied"] == [{k: v for k, v in item.items() if v} for item in whole["applied"]] != []
