"""`anchormatch match --ask`, against a mock of an OpenAI-compatible server."""

import json

import pytest

from anchormatch.main import main

ADVICE = {
    "ZQ1": {"description": "pipe diameter", "attribute": "Diameter"},
    "owner": {"description": "owner of the pipe", "attribute": None},
    "invented": {"description": "no column", "attribute": "Length"},
}


@pytest.fixture
def match(tmp_path, capsys):
    table = tmp_path / "pipes.csv"
    table.write_text("PIPE_ID,ZQ1,OWNER\nsecret-1,375,Ada Secret\nsecret-2,450,Bo Secret\n")

    def run(*options):
        status = main(["match", str(table), "-e", "Conduit", "--json", *options])
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def test_names_are_sent_only_on_request_and_once_and_values_never(match, llm):
    llm.answer = lambda prompt: f"<think>Hm.</think>{json.dumps(ADVICE)}"
    match()
    assert llm.requests == []
    asked = match("--ask")
    (sent,) = (request["messages"][0]["content"] for request in llm.requests)
    assert "ZQ1" in sent and "Diameter" in sent
    assert not any(value in sent.lower() for value in ("secret", "375"))
    column = asked["columns"][1]
    assert column["candidates"][0]["attribute"] == "Diameter" and column["decision"] != "no_match"
    assert column["proposal"]["by"] == "gpt-4o"
    llm.answer = lambda prompt: (500, "{}")
    assert match("--ask") == asked
    assert len(llm.requests) == 1


def test_a_reply_that_cannot_be_read_is_an_error_and_is_not_stored(match, llm):
    llm.answer = lambda prompt: "I think ZQ1 is a diameter."
    assert "JSON" in match("--ask")
    llm.answer = lambda prompt: json.dumps(ADVICE)
    assert "described 2 columns" in match("--ask")["notes"][0]


def test_without_a_model_the_way_out_is_named(match):
    assert "OPENAI_BASE_URL" in match("--ask")
