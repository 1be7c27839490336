"""Aliases, examples and decoys: from one call to the index, the history, Chroma and an export."""

import json
import random

import pytest

from anchormatch.main import main
from retrieval.engine import Engine
from retrieval.store.chroma import _embedded
from retrieval.workspace.workspace import Workspace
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
