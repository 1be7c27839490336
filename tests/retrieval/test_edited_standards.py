"""Decisions follow an edit of their standard, or the reply says which could not."""

import json

import pytest

from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots

HEAD = {"name": "Head", "description": "The height that it lifts water."}
FLOW = {"name": "Flow", "description": "The water that it moves in a second."}
CURRENT = {"name": "Current", "description": "What its motor draws.", "parts": ["L1", "L2"]}
OTHERS = ["Tag", "Maker", "Model", "Speed", "Site"]
ATTRIBUTES = [HEAD, FLOW, CURRENT, *OTHERS]
MORE = [f"Extra{number}" for number in range(30)]


def notes_on_edits(reply):
    return " ".join(note for note in reply["notes"] if "untaught" not in note)


def pump(attributes=ATTRIBUTES, name="Pump", **keys):
    return {"name": name, "attributes": attributes, **keys}


def replaced(old, new):
    return pump([new if attribute == old else attribute for attribute in ATTRIBUTES])


@pytest.fixture(params=["pumps.json", "pumps"])
def station(request, call, tmp_path):
    """A table and its standard, which is used by its path or added."""
    (tmp_path / "station.csv").write_text("c1,c2,Head\nP1,12,3\nP2,15,4\n")
    question = {"standard": request.param, "path": "station.csv"}

    class Station:
        def define(self, *entities):
            (tmp_path / "pumps.json").write_text(json.dumps({"entities": entities}))
            if request.param == "pumps":
                call("add_standard", path="pumps.json", replace=True)

        def decide(self, attribute, column="c2"):
            decisions = [{"column": column, "attribute": attribute}]
            return call("record_decisions", **question, decisions=decisions)["recorded"][0]["id"]

        def column(self, name="c2"):
            reply = call("suggest_matches", **question, top_k=1)
            self.notes = notes_on_edits(reply)
            return next(column for column in reply["columns"] if column["column"] == name)

        def settled(self):
            cited = self.column().get("settled_by")
            return cited and f"{cited['entity']}.{cited['attribute']}"

        def harmonize(self):
            return call("harmonize", **question, dry_run=True, mapping={"c1": "Tag"})

    station = Station()
    station.define(pump())
    return station


FOLLOWED = {
    "letter case": ("Tag", replaced("Tag", "TAG"), "Pump.TAG"),
    "same description": ("Head", replaced(HEAD, HEAD | {"name": "Lift"}), "Pump.Lift"),
    "alias": ("Tag", replaced("Tag", {"name": "Code", "aliases": ["tag"]}), "Pump.Code"),
    "a part's parent": ("Current.L2", replaced(CURRENT, CURRENT | {"name": "Amps"}), "Pump.Amps.L2"),
    "the only entity": ("Head", pump(name="Unit"), "Unit.Head"),
    "growth": ("Head", pump([*ATTRIBUTES, *MORE]), "Pump.Head"),
    "growth under a new name": ("Head", pump([*ATTRIBUTES, *MORE], "Unit"), "Unit.Head"),
    "shrinking": ("Head", pump([HEAD]), "Pump.Head"),
}


@pytest.mark.parametrize("edit", FOLLOWED)
def test_a_decision_follows(station, edit):
    chosen, edited, expected = FOLLOWED[edit]
    station.decide(chosen)
    station.define(edited)
    assert (station.settled(), station.notes) == (expected, "")
    station.decide(None, "c1")  # which stores the new version's outline
    assert (station.settled(), station.notes) == (expected, "")


@pytest.mark.parametrize("new", [HEAD | {"name": "Lift"}, {"name": "Lift", "aliases": ["Head"]}, "Colour"])
def test_a_paraphrase_follows_or_is_named(call, tmp_path, new):
    (tmp_path / "s.json").write_text(json.dumps(pump()))
    taught = call("augment_standard", standard="s.json", paraphrases={"Head": ["the head value"]}, tau=0)
    assert not taught["dropped"]
    (tmp_path / "s.json").write_text(json.dumps(replaced(HEAD, new)))
    reply = call("suggest_matches", standard="s.json", columns=["the head value"], top_k=1)
    best, is_gone = reply["columns"][0]["candidates"][0], new == "Colour"
    assert ("Pump.Head" in " ".join(reply["notes"])) == is_gone
    assert is_gone or (best["attribute"], best["origin"]) == ("Lift", "paraphrase")


def test_a_decision_that_cannot_follow_is_named_until_it_is_moved(station):
    entry = station.decide("Speed")
    station.define(replaced("Speed", "Colour"))
    assert station.settled() is None
    for notes in station.notes, " ".join(station.harmonize()["notes"]):
        assert f"{entry} (c2 of station is Pump.Speed)" in notes and "`aliases`" in notes
    station.decide("Colour")
    assert (station.settled(), station.notes) == ("Pump.Colour", "")


@pytest.mark.parametrize("flow", [FLOW | {"name": "Discharge"}, "Colour"])
def test_an_overruled_decision_stays_overruled(station, flow):
    station.decide("Head", "Head")
    entry = station.decide("Flow", "Head")
    station.define(replaced(FLOW, flow))
    column = station.column("Head")
    assert (column.get("settled_by"), column["decision"]) == (None, "review")
    assert column["conflicts"][0]["id"] == entry and f"{entry} (Head of station" in station.notes


def test_a_twin_that_remains_is_no_new_name(station):
    station.define(
        pump([HEAD, HEAD | {"name": "Suction"}, *OTHERS]), pump(OTHERS, "Fan"), pump(OTHERS, "Van")
    )
    station.decide("Pump.Head")
    station.decide("Fan.Tag", "c1")
    station.define(pump([HEAD | {"name": "Suction"}, *OTHERS]), pump(OTHERS, "Van"))
    assert not station.settled() and not station.column("c1").get("settled_by")
    assert "Pump.Head" in station.notes and "Fan.Tag" in station.notes


def test_one_of_several_entities_is_known_by_its_attributes(station):
    station.define(pump(), pump(["Tag", "Bore"], "Valve"))
    station.decide("Pump.Tag")
    station.define(pump(["Tag", "Bore"], "Valve"), pump(name="Unit"))
    assert station.settled() == "Unit.Tag"


def decided_on_file(call, tmp_path, document):
    (tmp_path / "s.json").write_text(json.dumps(document))
    question = {"standard": "s.json", "table": "t", "columns": ["c1", "c2"]}
    call("record_decisions", **question, decisions=[{"column": "c2", "attribute": "Head"}])

    def after(edited):
        (tmp_path / "s.json").write_text(json.dumps(edited))
        reply = call("suggest_matches", **question)
        return bool(reply["columns"][1].get("settled_by")), notes_on_edits(reply)

    return after


@pytest.mark.parametrize("edited", [pump(name="Unit"), pump([*ATTRIBUTES, *(f"x{n}" for n in range(500))])])
def test_a_file_keeps_its_name_in_the_log_and_in_a_colleague_s(call, tmp_path, edited):
    after = decided_on_file(call, tmp_path, pump())
    assert after(edited)[0]
    call("record_decisions", standard="s.json", table="u", decisions=[{"column": "q", "attribute": "Flow"}])
    call("transfer", direction="export", path="team.jsonl")
    from retrieval.workspace.transfer import import_log

    colleague = Workspace(Roots([tmp_path]), tmp_path / "colleague")
    import_log(colleague, tmp_path / "team.jsonl")
    assert len(colleague.log.entries(colleague.standard("s.json").name)) == 2


def test_a_rewritten_file_says_how_to_take_the_decisions_over(call, tmp_path):
    after = decided_on_file(call, tmp_path, pump())
    rewritten = pump([HEAD, *MORE])
    settled, notes = after(rewritten)
    assert not settled and "name=Pump and `replace`" in notes
    call("add_standard", path="s.json", name="Pump", replace=True)
    assert after(rewritten) == (True, "")
