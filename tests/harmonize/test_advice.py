"""Descriptions and proposals in harmonize, with the real matcher."""

import json

import pytest

from anchormatch.main import main
from tabular.errors import InputError
from tabular.read import read_table

PIPES = "PIPE_ID,DIAMETER_MM,F7,OWNER\nP1,450,0.013,city\nP2,600,0.015,county\nP3,300,0.012,city\n"
ROUGHNESS = {"F7": "Manning roughness coefficient"}


@pytest.fixture
def harmonize(call, tmp_path):
    def harmonize(text=PIPES, **arguments):
        (tmp_path / "in.csv").write_text(text)
        defaults = {"path": "in.csv", "standard": "swmm", "output": "out.csv", "overwrite": True}
        return call("harmonize", **defaults | arguments)

    return harmonize


def applied(reply):
    return {item["column"]: (item["attribute"], item["proposed_by"]) for item in reply["applied"]}


def reason(reply, column, attribute):
    (held,) = (item for item in reply["review"] if (item["column"], item["attribute"]) == (column, attribute))
    assert held["proposed_by"] == "assistant"
    return held["reason"]


def test_a_confirmed_proposal_is_applied_and_stays_the_assistants_in_a_replay(harmonize, tmp_path):
    assert "F7" not in applied(harmonize())
    reply = harmonize(descriptions=ROUGHNESS, proposals={"f7": "Roughness"})
    assert applied(reply)["F7"] == ("Roughness", "assistant")
    assert applied(reply)["DIAMETER_MM"] == ("Diameter", None)
    assert read_table(tmp_path / "out.csv").frame["Roughness"].to_list() == ["0.013", "0.015", "0.012"]
    saved = json.loads((tmp_path / "out.csv.mapping.json").read_text())["tables"][0]["columns"]
    assert saved["F7"]["proposed_by"] == "assistant"
    replay = {"replay": "out.csv.mapping.json", "output": "next.csv"}
    assert applied(harmonize(**replay)) == applied(reply)
    assert applied(harmonize(**replay, mapping={"F7": "Roughness"}))["F7"] == ("Roughness", None)
    with pytest.raises(InputError, match="A replay matches nothing"):
        harmonize(**replay, proposals={"F7": "Roughness"})


@pytest.mark.parametrize(
    ("column", "attribute", "why"),
    [
        ("OWNER", "ToNode", "unconfirmed"),
        ("OWNER", "Length", "refused: the values are of another type"),
        ("DIAMETER_MM", "PipeDiameter", "no such attribute; nearest are Diameter"),
        ("DIAMETER_MM", "Junction.RimElevation", "Conduit has no such attribute"),
    ],
)
def test_other_proposals_are_listed_and_not_applied(harmonize, column, attribute, why):
    reply = harmonize(proposals={column: attribute})
    assert reply["entity"] == "Conduit" and column in reply["carried"]
    assert why in reason(reply, column, attribute)


def test_a_null_proposal_holds_a_match_back(harmonize):
    reply = harmonize(proposals={"DIAMETER_MM": None})
    assert "DIAMETER_MM" not in applied(reply)
    assert any("proposed no attribute" in held["reason"] for held in reply["review"])


def test_all_rows_must_bear_a_confirmed_proposal_out(harmonize):
    rows = [f"P{n},450,{0.011 + n % 30 / 10_000:.4f}" for n in range(40)]
    rows += [f"Q{n},600,see drawing {n}" for n in range(60)]
    text = "\n".join(["PIPE_ID,DIAMETER_MM,F7", *rows])
    reply = harmonize(text, descriptions=ROUGHNESS, proposals={"F7": "Roughness"})
    assert "60 of its 100 values" in reason(reply, "F7", "Roughness")


def test_a_persons_word_outranks_a_proposal(harmonize, call):
    reply = harmonize(mapping={"F7": "Roughness"}, proposals={"F7": "Length"})
    assert applied(reply)["F7"] == ("Roughness", None)
    decisions = [{"column": "F7", "attribute": "Conduit.Roughness"}]
    call("record_decisions", standard="swmm", path="in.csv", decisions=decisions)
    reply = harmonize(proposals={"F7": "Length"})
    assert applied(reply)["F7"] == ("Roughness", None)
    assert "a person chose Roughness" in reason(reply, "F7", "Length")


@pytest.mark.parametrize(("attribute", "entity"), [("wage", "Employee"), ("credit_limit", "Customer")])
def test_proposals_choose_between_entities_that_fit_alike(harmonize, call, attribute, entity):
    own = {"Employee": "wage", "Customer": "credit_limit"}
    entities = [
        {"name": name, "attributes": [{"name": each} for each in ("surname", "email", own[name])]}
        for name in own
    ]
    call("add_standard", definition={"name": "firm", "entities": entities})
    reply = harmonize("surname,email,F3\nLee,a@b.org,3100\n", standard="firm", proposals={"F3": attribute})
    assert reply["entity"] == entity and "email" in applied(reply)


def test_a_name_need_only_be_in_one_of_several_files(call, tmp_path, monkeypatch, capsys):
    (tmp_path / "all").mkdir()
    (tmp_path / "all/a.csv").write_text(PIPES)
    (tmp_path / "all/b.csv").write_text("PIPE_ID,DIAMETER_MM\nP8,450\n")
    monkeypatch.chdir(tmp_path)
    advice = ["--describe", "F7=Manning roughness coefficient, n=0.013", "--propose", "F7=Roughness"]
    assert not main(["harmonize", "all", "-n", *advice])
    assert "proposed by" in capsys.readouterr().out
    assert not main(["match", "all/a.csv", "all/b.csv", "--json", *advice])
    assert json.loads(capsys.readouterr().out)[0]["columns"][2]["proposal"]["outcome"] == "confirmed"
    for command in (["harmonize", "all", "-n"], ["match", "all/a.csv", "all/b.csv"]):
        assert main([*command, "--propose", "F77=Roughness"]) == 1
        assert "Nearest: F7" in capsys.readouterr().err
