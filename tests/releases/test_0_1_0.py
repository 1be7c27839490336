"""What users stored with 0.1.0 opens whole, and behaves as it did.

That release wrote the files in 0.1.0/, and gave the replies in its expected.json. Never write them anew.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from retrieval.encoding.encoder import load_encoder
from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots

RELEASE = Path(__file__).with_name("0.1.0")
EXPECTED = json.loads((RELEASE / "expected.json").read_text("utf-8"))
NUMBERING = ("id", "batch")  # which an import gives anew


@pytest.fixture(autouse=True)
def files(tmp_path):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def old_home(home):
    shutil.copytree(RELEASE / "home", home, dirs_exist_ok=True)


def same_fields(items, expected, ignoring=()):
    """Later versions may add fields to a reply."""
    assert len(items) == len(expected)
    for item, old in zip(items, expected, strict=True):
        kept = {key: value for key, value in old.items() if key not in ignoring}
        assert {key: item.get(key) for key in kept} == kept


def settled(call, **question):
    columns = call("suggest_matches", **question, top_k=1)["columns"]
    return {column["column"]: column for column in columns if column.get("settled_by")}


def check_settled(call, ignoring=()):
    for case in EXPECTED["settled"]:
        columns = settled(call, **case["question"])
        assert list(columns) == list(case["settled"])
        same_fields([c["settled_by"] for c in columns.values()], list(case["settled"].values()), ignoring)
        for name, cited in case["settled"].items():
            assert columns[name]["decision"] == ("match" if cited["attribute"] else "no_match")
            assert cited["attribute"] in (None, columns[name]["candidates"][0]["attribute"])


def test_the_history_of_a_home_is_whole(call, old_home):
    same_fields(call("history")["changes"], EXPECTED["changes"])
    same_fields(call("history", of="answers")["answers"], EXPECTED["answers"])
    same_fields(call("history", answer_id=1)["reasons"], EXPECTED["reasons"])


def test_decisions_settle_their_tables(call, old_home):
    check_settled(call)
    assert settled(call, standard="pumps", table="station", columns=["c2", "x", "y", "z"]) == {}


def test_kept_paraphrases_are_anchors_and_dropped_ones_are_not(call, old_home):
    kept, dropped = "pumping head", "colour of the door"
    reply = call("suggest_matches", standard="pumps", columns=[kept, dropped], matcher="cosine", top_k=1)
    first, second = (column["candidates"][0] for column in reply["columns"])
    assert (first["attribute"], first["anchor"], first["origin"]) == ("Head", kept, "paraphrase")
    assert second["anchor"] != dropped


def test_old_entries_can_be_undone_restored_and_added_to(call, old_home):
    def attributes():
        columns = settled(call, standard="pumps", path="station.csv")
        return [columns[name]["settled_by"]["attribute"] for name in ("c2", "remark", "q")]

    assert attributes() == ["Head", None, "Flow"]
    overruling = next(change for change in EXPECTED["changes"] if change["by"] == "grace")
    old_undo = next(change for change in EXPECTED["changes"] if change["kind"] == "undo")
    call("undo", ids=[overruling["id"], old_undo["id"]])
    new = [{"column": "q", "attribute": "Head"}]
    call("record_decisions", standard="pumps", path="station.csv", decisions=new)
    assert attributes() == ["Flow", "Tag", "Head"]


def test_an_export_imports_whole(call):
    call("transfer", direction="import", path="export.jsonl")
    changes = call("history")["changes"]
    same_fields(changes, EXPECTED["changes"], ignoring=(*NUMBERING, "summary"))
    check_settled(call, ignoring=NUMBERING)


@pytest.mark.parametrize("direction", ["import", "export"])
def test_a_home_and_its_export_hold_the_same(call, old_home, tmp_path, direction):
    reply = call("transfer", direction=direction, path="export.jsonl")
    assert (reply["added"], reply["present"]) == ({}, len(EXPECTED["changes"]))
    before, after = ((folder / "export.jsonl").read_bytes().splitlines() for folder in (RELEASE, tmp_path))
    assert after[1:] == before[1:]


def test_a_standard_s_file_reads_as_the_copy_in_the_log(old_home, tmp_path):
    workspace = Workspace(Roots([tmp_path]))
    from_file, added = workspace.standard("pumps.yaml"), workspace.standard("pumps")
    assert (from_file.name, from_file.entities, from_file.anchors) == ("pumps", added.entities, added.anchors)
    pump = added.entity("Pump")
    head = pump.by_path["Head"]
    assert (head.unit, head.range, head.aliases, head.missing) == ("m", (1, 200), ("TDH",), ("-1",))
    assert pump.by_path["Duty"].codes == {"STANDBY": ("spare", "예비")}
    assert pump.has("Current.L2")


def test_a_mapping_file_replays_to_the_same_output(call, old_home, tmp_path):
    call("undo", ids=[change["id"] for change in EXPECTED["changes"] if change["kind"] == "decision"])
    call("harmonize", path="station.csv", replay="pumps.csv.mapping.json", output="again.csv")
    assert (tmp_path / "again.csv").read_bytes() == (RELEASE / "pumps.csv").read_bytes()


def test_an_adapter_gives_the_same_vectors():
    saved = np.array(list(EXPECTED["vectors"].values()), float)
    saved /= np.linalg.norm(saved, axis=1, keepdims=True)
    encoder = load_encoder(adapter=(RELEASE / "adapter.safetensors").read_bytes())
    cosines = (encoder.encode(list(EXPECTED["vectors"])) * saved).sum(axis=1)
    assert cosines.min() > 0.995  # processors and exports round differently


def test_the_adapter_in_a_log_is_the_one_in_use(call, old_home):
    def cosine():
        reply = call("suggest_matches", standard="valves.yaml", columns=["opening"], matcher="cosine")
        return {c["attribute"]: c["cosine"] for c in reply["columns"][0]["candidates"]}["Bore"]

    adapted = cosine()
    call("undo", ids=[change["id"] for change in EXPECTED["changes"] if change["kind"] == "encoder"])
    assert abs(cosine() - adapted) > 0.05


def test_a_decision_on_a_new_sheet_leaves_the_old_one_standing(call, old_home):
    book = {"standard": "pumps", "path": "districts.xlsx"}
    call("record_decisions", **book, sheet="south", decisions=[{"column": "k1", "attribute": "Flow"}])
    chosen = [
        settled(call, **book, sheet=name)["k1"]["settled_by"]["attribute"] for name in ("north", "south")
    ]
    assert chosen == ["Head", "Flow"]


def test_a_log_and_an_export_keep_format_1_until_an_entry_needs_more(call, old_home, tmp_path):
    def formats(**table):
        call(
            "record_decisions", standard="swmm", **table, decisions=[{"column": "k1", "attribute": "Length"}]
        )
        call("transfer", direction="export", path="export.jsonl")
        with Workspace(Roots([])).log.database.session(write=False) as session:
            [(of_log,)] = session.run("SELECT version FROM anchormatch_version")
        first_line = (tmp_path / "export.jsonl").read_text("utf-8").partition("\n")[0]
        return of_log, json.loads(first_line)["anchormatch_export"]

    assert formats(table="t", columns=["k1"]) == (1, 1)
    assert formats(path="districts.xlsx") == (2, 2)
