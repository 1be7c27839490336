import json
import logging
import os
import time

import pytest

import anchormatch
from anchormatch.errors import GenerationStopped
from anchormatch.main import main
from retrieval.workspace.workspace import Workspace
from tabular.errors import InputError
from tabular.roots import Roots

CONDUIT = {"standard": "swmm", "entity": "Conduit"}
DIAMETER = CONDUIT | {"attributes": ["Diameter"]}
GOOD = "bore of the sewer"
KEY = "sk-a-secret-for-this-test"


def logged():
    return [entry.record for entry in Workspace(Roots([])).log.entries("swmm")]


def texts(reply):
    return {item["text"] for item in reply["kept"] + reply["dropped"]}


def test_a_kept_paraphrase_is_an_anchor_until_it_is_undone(call):
    def ask():
        return call("suggest_matches", **CONDUIT, columns=[GOOD])

    before, listing = ask(), call("list_standards", **CONDUIT)
    reply = call("augment_standard", **CONDUIT, paraphrases={"diameter": [GOOD, "관거 지름"]}, tau=0.3)
    assert [(item["attribute"], item["text"]) for item in reply["kept"]] == [("Diameter", GOOD)]
    assert [item["reason"] for item in reply["dropped"]] == ["duplicate"]
    after = ask()
    best = after["columns"][0]["candidates"][0]
    assert (best["attribute"], best["anchor"], best["origin"]) == ("Diameter", GOOD, "paraphrase")
    assert after["fingerprint"] != before["fingerprint"]
    assert call("list_standards", **CONDUIT) == listing
    again = call("augment_standard", **CONDUIT, paraphrases={"Diameter": [GOOD]}, dry_run=True)
    assert again["counts"] == {"duplicate": 1}
    call("undo", batch=reply["batch"])
    assert ask() == before


def test_a_dry_run_gives_the_same_verdicts_and_saves_nothing(call):
    ask = CONDUIT | {"paraphrases": {"Diameter": [GOOD, "banana bread"]}}
    dry = call("augment_standard", **ask, dry_run=True)
    assert logged() == []
    assert call("augment_standard", **ask) == dry | {"batch": 1}


def test_many_paraphrases_are_all_judged_though_the_reply_is_cut(call):
    offered = [f"sewer bore {n}" for n in range(600)]
    reply = call("augment_standard", **CONDUIT, paraphrases={"Diameter": offered})
    assert reply["omitted"] == 600 - len(texts(reply)) > 0
    assert sum(reply["counts"].values()) == len(logged()) == 600


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "`paraphrases`.*OPENAI_API_KEY"),
        ({"paraphrases": {"Diameter": [GOOD]}, "dry_rn": True}, "Nearest: dry_run"),
        ({"attributes": ["Lenght"]}, "Nearest: Length"),
        ({"attributes": ["Name"]}, "Conduit.Name, Junction.Name"),
        ({"paraphrases": {}}, "between 1 and"),
        ({"paraphrases": {"Diameter": [GOOD]}, "attributes": ["Length"]}, "not in `attributes`"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_saved(call, arguments, message):
    with pytest.raises(InputError, match=message):
        call("augment_standard", standard="swmm", **arguments)
    assert logged() == []


def test_generated_texts_are_logged_with_model_prompt_cosine_and_verdict(call, llm):
    llm.answer = lambda prompt: f'Here you are:\n1. "{GOOD}"\n2. 관거 지름\n3. banana bread\n4. one too many'
    reply = call("augment_standard", **DIAMETER, tau=0.3)
    (request,) = llm.requests
    prompt = request["messages"][0]["content"]
    assert "관거 지름" in prompt
    assert [(r.text, r.reason) for r in logged()] == [
        (GOOD, None), ("관거 지름", "duplicate"), ("banana bread", "below_tau"),
    ]  # fmt: skip
    assert {(r.model, r.prompt, r.tau) for r in logged()} == {("gpt-4o", prompt, 0.3)}
    assert logged()[0].cosine == reply["kept"][0]["cosine"]


def test_a_refusal_is_named_and_the_rest_go_on(call, llm):
    llm.answer = lambda prompt: None if "Attribute: Length" in prompt else GOOD
    reply = call("augment_standard", **CONDUIT, attributes=["Length", "Diameter"])
    assert reply["refused"] == ["Conduit.Length"]
    assert texts(reply) == {GOOD}


def test_a_passing_429_is_retried(call, llm):
    llm.answer = lambda prompt: (429, "{}") if len(llm.requests) < 3 else GOOD
    assert texts(call("augment_standard", **DIAMETER)) == {GOOD}


def test_a_failure_halfway_keeps_what_came_and_says_how_to_go_on(call, llm):
    ask = CONDUIT | {"attributes": ["Diameter", "Length"]}
    llm.answer = lambda prompt: (429, "{}") if "Attribute: Length" in prompt else GOOD
    with pytest.raises(InputError, match=r"429.*batch 1.*offset=1"):
        call("augment_standard", **ask)
    llm.answer = lambda prompt: "run of the sewer"
    call("augment_standard", **ask, offset=1)
    assert [record.attribute for record in logged()] == ["Diameter", "Length"]


@pytest.mark.parametrize(
    "body",
    [
        "<html>Sign in</html>",
        "{",
        "{}",
        "[]",
        '{"choices": []}',
        '{"choices": [{"message": {"content": 7}}]}',
    ],
)
def test_rubbish_in_place_of_a_completion_is_an_error(call, llm, body):
    llm.answer = lambda prompt: (200, body)
    with pytest.raises(InputError, match="sent no chat completion"):
        call("augment_standard", **DIAMETER)
    assert logged() == []


def test_rubbish_in_a_completion_is_dropped(call, llm):
    llm.answer = lambda prompt: "la " * 5000 + ", ???, I cannot help you"
    reply = call("augment_standard", **DIAMETER)
    assert (reply["kept"], len(reply["dropped"])) == ([], 3)


@pytest.mark.parametrize(
    "reply",
    [
        '<think>Is it {"paraphrases": ["width"]}, or size?</think>LESSON',
        "The user wants names, such as width.\n</think>\n\nHere:\n```json\nLESSON\n```\nAnything else?",
    ],
)
def test_a_reasoning_models_thoughts_are_no_texts_and_its_tokens_have_no_bound(call, llm, reply):
    lesson = {"paraphrases": [GOOD], "aliases": ["ROHR_DN_X"], "examples": [300, "1,200"]}
    llm.answer = lambda prompt: reply.replace("LESSON", json.dumps(lesson))
    assert texts(call("augment_standard", **DIAMETER)) == {GOOD, "ROHR_DN_X", "300", "1,200"}
    assert not llm.requests[0].keys() & {"max_tokens", "max_completion_tokens", "temperature"}


@pytest.mark.parametrize("content", [None, "<think>Let me see, width, bore"])
def test_a_model_that_only_thinks_is_an_error(call, llm, content):
    choice = {"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": content}}
    llm.answer = lambda prompt: (200, json.dumps({"choices": [choice]}))
    with pytest.raises(InputError, match="used up its tokens"):
        call("augment_standard", **DIAMETER)


def test_json_that_breaks_off_gives_no_scraps(call, llm):
    llm.answer = lambda prompt: '{"paraphrases": ["bore of the sewer"], "aliases": ["DI'
    reply = call("augment_standard", **DIAMETER)
    assert (reply["counts"], reply["refused"]) == ({}, ["Conduit.Diameter"])


def test_a_silent_model_times_out(call, llm):
    llm.answer = lambda prompt: time.sleep(5)
    with pytest.raises(InputError, match=r"no answer in 0.1 s"):
        call("augment_standard", **DIAMETER, timeout=0.1)


def test_a_whole_standard_is_generated_a_page_at_a_time(call, llm):
    attributes = [{"name": f"gauge {n}"} for n in range(26)]
    call("add_standard", definition={"name": "gauges", "attributes": attributes})
    first = call("augment_standard", standard="gauges", count=6, dry_run=True)
    last = call("augment_standard", standard="gauges", count=6, dry_run=True, offset=first["next_offset"])
    assert last["next_offset"] is None
    prompts = [request["messages"][0]["content"] for request in llm.requests]
    assert len(set(prompts)) == len(prompts)
    assert sum("Attribute: " in prompt for prompt in prompts) == 26


def fail_on_the_second_page(llm):
    """With `count` 20, a page has six attributes."""

    def answer(prompt):
        asked = sum("Attribute: " in request["messages"][0]["content"] for request in llm.requests)
        return GOOD if asked <= 6 else (401, "{}")

    llm.answer = answer


def test_the_api_tells_of_pages_that_were_saved_before_a_failure(llm, request):
    request.addfinalizer(anchormatch.close)
    fail_on_the_second_page(llm)
    with pytest.raises(GenerationStopped, match=r"Nothing more was saved.*offset=6.*batch 1") as stop:
        anchormatch.augment("swmm", count=20)
    assert (stop.value.batches, stop.value.offset) == ((1,), 6)
    assert anchormatch.undo(stop.value.batches[0]).count == 6


def test_the_command_tells_of_pages_that_were_saved_before_a_failure(llm, capsys):
    fail_on_the_second_page(llm)
    assert main(["augment", "--count", "20"]) == 1
    assert "saved as batch 1" in " ".join(capsys.readouterr().err.split())
    assert len(logged()) == 6


def test_the_openai_key_goes_to_no_other_host(call, llm, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}")
    monkeypatch.setenv("OPENAI_ORG_ID", KEY)
    monkeypatch.setenv("OPENAI_PROJECT_ID", KEY)
    call("augment_standard", **DIAMETER)
    assert KEY not in json.dumps(llm.requests[0])


def test_a_key_that_a_server_quotes_reaches_no_reply_or_log(call, llm, monkeypatch, caplog, home):
    monkeypatch.setenv("ANCHORMATCH_LLM_KEY", KEY)
    caplog.set_level(logging.INFO)
    call("augment_standard", **DIAMETER)
    llm.answer = lambda prompt: (401, json.dumps({"error": {"message": f"Wrong key {KEY}"}}))
    with pytest.raises(InputError, match=r"401.*ANCHORMATCH_LLM_KEY") as refusal:
        call("augment_standard", **DIAMETER)
    assert llm.requests[0]["headers"]["authorization"] == f"Bearer {KEY}"
    assert KEY not in str(refusal.value) + caplog.text
    assert not any(KEY.encode() in file.read_bytes() for file in home.rglob("*") if file.is_file())


@pytest.mark.skipif("ANCHORMATCH_TEST_LLM_URL" not in os.environ, reason="needs a running language model")
def test_a_real_compatible_server(call, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", os.environ["ANCHORMATCH_TEST_LLM_URL"])
    model = "HuggingFaceTB/SmolLM2-135M-Instruct"
    reply = call("augment_standard", **CONDUIT, attributes=["Diameter", "Length"], model=model, timeout=120)
    print(reply)
    assert 0 < len(logged()) == sum(reply["counts"].values()) <= 34
    assert {record.model for record in logged()} == {model}
