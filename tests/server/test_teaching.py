"""Aliases, examples and decoys: from one call to the index, the history, Chroma and an export."""

import asyncio
import json
import random

import pytest
from mcp import Client

from anchormatch.main import main
from retrieval.engine import Engine
from retrieval.store.chroma import _embedded
from retrieval.workspace.workspace import Workspace
from server.app import Server
from server.services import Services
from server.tools.augment import Augmented
from tabular.errors import InputError
from tabular.roots import Roots

TREES = {
    "name": "trees",
    "entities": [
        {"name": "Tree", "attributes": [{"name": name} for name in ("id", "height", "species", "planted")]},
        {"name": "Site", "attributes": [{"name": "id"}, {"name": "district"}]},
    ],
}
LESSON = {
    "paraphrases": {"height": ["tree height"]},
    "aliases": {"Tree.height": ["BAUMHOEHE"], "Site.id": ["STANDORTNR"]},
    "examples": {"height": [12.5, 7]},
    "decoys": ["crown width"],
}
TAUGHT = {
    ("tree height", "paraphrase", "height", ("Tree",)),
    ("BAUMHOEHE", "alias", "height", ("Tree",)),
    ("STANDORTNR", "alias", "id", ("Site",)),
    ("12.5", "example", "height", ("Tree",)),
    ("7", "example", "height", ("Tree",)),
    ("crown width", "decoy", "", ("Tree", "Site")),
}


@pytest.fixture
def teach(call):
    call("add_standard", definition=TREES)
    return lambda **arguments: call("augment_standard", standard="trees", **arguments)


def taught_rows(home=None):
    index = Engine(Workspace(Roots([]), home)).index("trees")
    return {row[:4] for row in index.rows if row.origin not in ("name", "table")}


def reasons(reply):
    return {item["text"]: item["reason"] for item in reply["dropped"]}


def test_all_four_kinds_reach_the_index_and_the_history_until_they_are_undone(teach, call):
    reply = teach(**LESSON, by="mina")
    assert reply["counts"] == {"kept": 6}
    assert taught_rows() == TAUGHT
    changes = [each for each in call("history")["changes"] if each["batch"] == reply["batch"]]
    assert {(each["kind"], each["by"]) for each in changes} == {(row[1], "mina") for row in TAUGHT}
    assert "alias 'BAUMHOEHE' for Tree.height (caller)" in [each["summary"] for each in changes]
    (column,) = call("suggest_matches", standard="trees", columns=["Baumhoehe"], top_k=1)["columns"]
    assert (column["candidates"][0]["attribute"], column["candidates"][0]["origin"]) == ("height", "alias")
    assert teach(**LESSON, dry_run=True)["counts"] == {"duplicate": 6}
    call("undo", batch=reply["batch"])
    assert taught_rows() == set()


def test_chroma_holds_each_text_with_its_origin_and_author(teach, home):
    teach(**LESSON, by="mina")
    stored = []
    for folder in filter(lambda path: path.is_dir(), (home / "chroma").iterdir()):
        with _embedded(folder) as client:
            stored += client.get_collection(folder.name).get()["metadatas"]
    by_mina = {(each["text"], each["origin"]) for each in stored if each.get("author") == "mina"}
    assert by_mina == {row[:2] for row in TAUGHT}


def test_a_lesson_from_a_file_travels_in_an_export(teach, tmp_path, monkeypatch):
    lesson, export, other_home = tmp_path / "lesson.json", tmp_path / "trees.jsonl", tmp_path / "other"
    lesson.write_text(json.dumps(LESSON))
    assert main(["augment", "-s", "trees", "--from", str(lesson)]) == 0
    assert main(["export", str(export)]) == 0
    assert json.loads(export.read_text().splitlines()[0]) == {"anchormatch_export": 2}
    monkeypatch.setenv("ANCHORMATCH_HOME", str(other_home))
    assert main(["import", str(export)]) == 0
    assert taught_rows(other_home) == TAUGHT


def test_a_bad_text_is_dropped_with_its_reason_and_the_rest_are_kept(teach):
    reply = teach(
        paraphrases={"height": [" ", "p" * 5000], "hieght": ["tallness"]},
        aliases={"height": ["HOEHE", "???", ["nested"], "Species"], "id": ["NR"], "species": "GATTUNG"},
        examples={"planted": [1987, True, None, "x" * 5000]},
        decoys=["DISTRICT", "owner\0name"],
    )
    assert reasons(reply) == {
        "": "empty",
        "p" * 200: "too_long",
        "tallness": "unknown_attribute",
        "???": "empty",
        '["nested"]': "not_text",
        "Species": "name_of_other",
        "NR": "ambiguous_attribute",
        "x" * 200: "too_long",
        "DISTRICT": "name_of_other",
    }
    details = {item["text"]: item["detail"] for item in reply["dropped"]}
    assert "Nearest: height" in details["tallness"] and "Tree.id, Site.id" in details["NR"]
    assert {row[0] for row in taught_rows()} == {"HOEHE", "GATTUNG", "1987", "true", "owner name"}


def test_an_alias_of_two_attributes_is_kept_for_both_and_named(teach):
    assert teach(aliases={"height": ["WERT"], "district": ["WERT"]})["shared"] == []
    reply = teach(aliases={"planted": ["wert"]})
    assert reply["shared"] == [{"entity": "Tree", "text": "wert", "attributes": ["height", "planted"]}]
    assert {row[2] for row in taught_rows()} == {"height", "district", "planted"}


def test_a_decoy_of_one_entity_may_be_a_name_in_another(teach):
    assert teach(entity="Tree", decoys=["district"])["counts"] == {"kept": 1}
    assert taught_rows() == {("district", "decoy", "", ("Tree",))}


def test_no_verdict_depends_on_the_order_of_the_texts(teach):
    texts = ["tree height", "Tree_Height", "TREE HEIGHT", "kind of tree", "year of planting", "species"]
    shuffler = random.Random(0)

    def verdicts():
        names = shuffler.sample(["height", "species", "planted"], 3)
        lists = [{name: shuffler.sample(texts, len(texts)) for name in names} for _ in range(2)]
        reply = teach(paraphrases=lists[0], aliases=lists[1], dry_run=True)
        return sorted(json.dumps(item) for item in reply["kept"] + reply["dropped"] + reply["shared"])

    assert verdicts() == verdicts() == verdicts()


def test_pages_to_teach_lead_from_the_weakest_attributes_to_a_taught_standard(call):
    attributes = [{"name": f"reading {n}", "description": "A gauge." if n < 55 else ""} for n in range(60)]
    added = call("add_standard", definition={"name": "gauges", "attributes": attributes})

    def notes():
        return " ".join(call("suggest_matches", standard="gauges", columns=["level"])["notes"])

    assert "to_teach" in added["notes"][0] and "to_teach" in notes()
    pages = []
    while (page := call("list_standards", standard="gauges", to_teach=True))["items"]:
        assert "augment_standard" in page["notes"][0]
        pages.append([item["name"] for item in page["items"]])
        aliases = {name: [f"{name} {side}" for side in ("left", "right", "top")] for name in pages[-1]}
        reply = call("augment_standard", standard="gauges", aliases=aliases)
        assert reply["untaught"] == 60 - sum(map(len, pages))
    assert list(map(len, pages)) == [50, 10]
    assert pages[0][:5] == [f"reading {n}" for n in range(55, 60)]
    assert "untaught" not in notes()


def test_the_prompt_gives_the_same_rules_as_the_tool(teach, call):
    async def prompt():
        async with Client(Server(Services([]))) as client:
            return await client.get_prompt("prepare_standard", {"standard": "$trees"})

    text = asyncio.run(prompt()).messages[0].content.text
    assert "$trees" in text and call("list_standards", standard="trees", to_teach=True)["notes"][0] in text


def test_the_command_has_a_model_write_all_four_kinds(teach, llm):
    def answer(prompt):
        if "Its attributes: id, height" in prompt:
            return '{"decoys": ["crown width"]}'
        if "Attribute: height" in prompt:
            return '{"paraphrases": ["tree height"], "aliases": ["BAUMHOEHE"], "examples": [7]}'
        return "{}"

    llm.answer = answer
    assert main(["augment", "-s", "trees"]) == 0
    assert {row[:2] for row in taught_rows()} == {
        ("tree height", "paraphrase"), ("BAUMHOEHE", "alias"), ("7", "example"), ("crown width", "decoy"),
    }  # fmt: skip


def test_a_taught_file_exports_as_one_that_others_give_as_standard_or_import(call, tmp_path, monkeypatch):
    source, taught, other_home = tmp_path / "trees.json", tmp_path / "taught.json", tmp_path / "other"
    source.write_text(json.dumps(TREES))
    call("augment_standard", standard=str(source), **LESSON)
    export = {"direction": "export", "standard": str(source)}
    assert call("transfer", **export, path=str(taught))["added"]["alias"] == 2
    with pytest.raises(InputError, match="overwrite"):
        call("transfer", **export, path=str(taught))
    with pytest.raises(InputError):
        call("transfer", **export, path=str(source), overwrite=True)
    assert json.loads(source.read_text()) == TREES

    by_path = Engine(Workspace(Roots([tmp_path]), other_home)).index(str(taught))
    assert {row[:4] for row in by_path.rows} >= TAUGHT
    monkeypatch.setenv("ANCHORMATCH_HOME", str(other_home))
    assert main(["import", str(taught)]) == 0
    assert taught_rows(other_home) == TAUGHT


def test_the_text_of_a_reply_names_what_was_dropped_and_not_what_was_kept(teach, call):
    reply = call("augment_standard", standard="trees", decoys=["zq_crew"], aliases={"nothing": ["zq_x"]})
    text = Augmented(**reply).text()
    assert "zq_x" in text and "1 kept" in text and "zq_crew" not in text
