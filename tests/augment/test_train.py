import json
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest
import safetensors.numpy

from anchormatch.main import main
from augment.observed import as_written, observed_groups
from augment.ranker.sources import FOLDS, Source, family_fold, load_sources
from augment.ranker.states import states_of
from eval.cases import Case, load_cases
from retrieval.encoding.encoder import load_encoder
from retrieval.engine import Engine
from retrieval.standards.formats.builtin import builtin_standard
from retrieval.standards.model import Standard
from retrieval.table import Column, Table
from retrieval.workspace.workspace import Workspace
from tabular.errors import InputError
from tabular.roots import Roots

TRAINING = Path(__file__).parents[2] / "training"


def first_answer(home):
    table = Table((Column("E-Mail"),))
    return Engine(Workspace(Roots([TRAINING]), home)).suggest("standards/contacts.json", table)


@pytest.mark.parametrize(
    "names", [["contacts", "product-catalogue", "university"], ["contacts", "product-catalogue"]]
)
def test_one_command_trains_a_ranker_that_can_be_used(tmp_path, home, monkeypatch, names):
    shipped = first_answer(home)
    weights, figures = tmp_path / "ranker.safetensors", tmp_path / "figures.json"
    shutil.copytree(TRAINING / "standards", tmp_path / "standards")
    for name in names:  # lessons and descriptions multiply the work, so only the first standard brings them
        shutil.copytree(TRAINING / "cases" / name, tmp_path / "cases" / name)
    for kind in ("lessons", "descriptions"):
        (tmp_path / kind).mkdir()
        shutil.copy(TRAINING / kind / f"{names[0]}.json", tmp_path / kind)
    folders = [str(tmp_path / "cases" / name) for name in names]
    assert main(["train", *folders, "--output", str(weights), "--figures", str(figures)]) == 0
    assert json.loads(figures.read_bytes())["contacts, model-written"]["hit3"] > 0.6
    monkeypatch.setenv("ANCHORMATCH_RANKER", str(weights))
    trained = first_answer(home)
    assert trained.fingerprint != shipped.fingerprint
    assert trained.columns[0].candidates[0].attribute == shipped.columns[0].candidates[0].attribute


def test_weights_that_are_none_are_refused(tmp_path, home, monkeypatch):
    (tmp_path / "junk").write_bytes(b"junk")
    monkeypatch.setenv("ANCHORMATCH_RANKER", str(tmp_path / "junk"))
    with pytest.raises(InputError, match="anchormatch train"):
        first_answer(home)


def test_no_case_meets_its_own_familys_anchors():
    standard = Standard(name="s", entities=[{"name": "E", "attributes": [{"name": "a"}]}])
    cases = [
        Case(id=word, entity="E", columns=[{"name": word, "gold": "a"}])
        for word in ["one", "two", "six", "ten", "red", "oak"]
    ]
    assert len({family_fold(case) for case in cases}) > 1
    states = list(states_of(Source(standard, cases), load_encoder(), load_encoder(), Random(0)))
    for _, prepared, asked, _ in states:
        assert not {anchor.text for anchor in prepared.index.anchors} & {case.id for case in asked}
    assert any(anchor.source for state in states[-FOLDS:] for anchor in state.prepared.index.anchors)


@pytest.mark.parametrize("name", ["swmm", "building-energy"])
def test_observed_names_are_up_to_date_and_hold_no_test_table(name):
    standard = builtin_standard(name)
    assert observed_groups(standard, load_cases(TRAINING / "cases" / name)) == []
    sources = {group.source for group in standard.anchors}
    assert len(sources) > 1 and {group.source for group in as_written(standard).anchors} == {""}
    assert not sources & {case.family for case in load_cases(TRAINING.parent / "eval" / "cases" / name)}


def test_among_many_standards_each_is_left_out_whole():
    sources = load_sources([TRAINING / "fields"])
    assert all(len({source.fold_of(case) for case in source.cases}) == 1 for source in sources)
    assert {source.fold for source in sources} == set(range(FOLDS))


def test_a_label_may_name_a_nested_part(tmp_path):
    current = {"name": "current", "parts": [{"name": "L1"}, {"name": "L2"}]}
    standard = {
        "name": "meter",
        "entities": [{"name": "Meter", "attributes": [current, {"name": "voltage"}]}],
    }
    columns = [
        {"name": "I1", "gold": "current.L1"},
        {"name": "U", "gold": "voltage"},
        {"name": "x", "gold": None},
    ]
    cases = [{"id": f"t{n}", "standard": "meter", "entity": "Meter", "columns": columns} for n in range(12)]
    for file, content in ("standards/meter.json", standard), ("cases/meter/all.json", cases):
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).write_text(json.dumps(content))
    figures = tmp_path / "figures.json"
    arguments = ["--output", str(tmp_path / "ranker.safetensors"), "--figures", str(figures)]
    assert main(["train", str(tmp_path / "cases/meter"), *arguments]) == 0
    assert json.loads(figures.read_bytes())["meter, published"]["n"] == 24


def test_a_ranker_of_the_first_release_is_refused_with_the_way_out(tmp_path, home, monkeypatch):
    safetensors.numpy.save_file({"format": np.array([1], np.int32)}, tmp_path / "old.safetensors")
    monkeypatch.setenv("ANCHORMATCH_RANKER", str(tmp_path / "old.safetensors"))
    with pytest.raises(InputError, match=r"another version.*from the same cases"):
        first_answer(home)
