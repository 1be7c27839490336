import json
from pathlib import Path

import pytest

from anchormatch.main import main
from augment.observed import as_written, observed_groups
from augment.ranker.examples import FOLDS, fold_of, settings_of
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
    folders = [str(TRAINING / "cases" / name) for name in names]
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
    assert len({fold_of(case) for case in cases}) > 1
    settings = list(settings_of(standard, cases, load_encoder(), load_encoder()))
    for prepared, asked, _ in settings:
        assert not {anchor.text for anchor in prepared.index.anchors} & {case.id for case in asked}
    assert any(anchor.source for setting in settings[-FOLDS:] for anchor in setting.prepared.index.anchors)


@pytest.mark.parametrize("name", ["swmm", "building-energy"])
def test_observed_names_are_up_to_date_and_hold_no_test_table(name):
    standard = builtin_standard(name)
    assert observed_groups(standard, load_cases(TRAINING / "cases" / name)) == []
    sources = {group.source for group in standard.anchors}
    assert len(sources) > 1 and {group.source for group in as_written(standard).anchors} == {""}
    assert not sources & {case.family for case in load_cases(TRAINING.parent / "eval" / "cases" / name)}
