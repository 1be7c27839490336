"""Next month's file gets the decided answers, if its header is distinctive and its values bear them out."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrieval.review.like_values import bear_out, impression_of
from retrieval.review.same_header import is_distinctive
from retrieval.standards.model import Attribute
from retrieval.table import Column, Table

JANUARY = {
    "KNR": ["A17", "A18", "B2"],
    "ZQ7": ["101.5", "102.25", "99.8"],
    "DEPTH": ["98.1", "99.4", "97.2"],
    "RIM_ELEV": ["3", "4", "5"],
}
FEBRUARY = JANUARY | {"KNR": ["C1", "C2"], "ZQ7": ["88,5", "n/a", "-9999", "91,25"], "DEPTH": ["85.2", "87"]}
CHOICES = {"KNR": "Name", "ZQ7": "RimElevation", "DEPTH": "InvertElevation", "RIM_ELEV": None}


def table(name, values, **fields):
    return Table(tuple(Column(column, tuple(cells)) for column, cells in values.items()), name, **fields)


def decide(engine, name="january", values=JANUARY, choices=CHOICES):
    return engine.record("swmm", "Junction", name, list(choices.items()), "kim", table(name, values))


def answers(engine, values, **fields):
    return {
        each.column: each for each in engine.suggest("swmm", table("export (2)", values, **fields)).columns
    }


def matches(engine, values):
    found = answers(engine, values)
    return {name: each.candidates[0].attribute for name, each in found.items() if each.decision == "match"}


@pytest.mark.parametrize("decided", [JANUARY, dict.fromkeys(JANUARY, ())], ids=["with values", "without"])
def test_next_months_file_follows_and_is_not_settled(engine, decided):
    before = matches(engine, FEBRUARY)
    entries = decide(engine, values=decided)
    found = answers(engine, FEBRUARY | {"NEW": ["x"]})
    assert matches(engine, FEBRUARY) == {column: name for column, name in CHOICES.items() if name} != before
    assert found["RIM_ELEV"].decision == "no_match"
    assert [found[column].follows.id for column in CHOICES] == [entry.id for entry in entries]
    assert not any(each.settled_by or each.candidates[0].confidence == 1 for each in found.values())

    changed = answers(engine, FEBRUARY | {"ZQ7": ["north yard", "depot"]})
    assert changed["ZQ7"].decision != "match" and changed["DEPTH"].follows
    engine.workspace.log.undo(batch=entries[0].batch)
    assert matches(engine, FEBRUARY) == before


def test_values_decide_how_far_a_header_is_followed(engine):
    decide(engine)
    assert "DEPTH" not in matches(engine, FEBRUARY | {"DEPTH": ["0.85", "1.2", "2.4"], "ZQ7": ["a", "b"]})
    assert "ZQ7" not in matches(engine, FEBRUARY | {"ZQ7": ["0.85", "1.2", "2.4"]})
    assert matches(engine, FEBRUARY | {"ZQ7": []})["ZQ7"] == "RimElevation"
    shifted = dict(zip(JANUARY, [["5", "6"], ["A1", "A2"], ["2024-01-05"], ["3", "4"]], strict=True))
    assert not any(each.follows for each in answers(engine, shifted).values())
    bare = answers(engine, dict.fromkeys(JANUARY, ()))["DEPTH"]
    assert (bare.decision, bare.candidates[0].attribute, bare.follows) == ("review", "InvertElevation", None)


def test_the_same_header_outweighs_another_but_not_itself(engine):
    decide(engine)
    decide(engine, "other city", {"NODE": ["1"], "DEPTH": ["2.5"]}, {"DEPTH": "MaxDepth"})
    assert matches(engine, FEBRUARY)["DEPTH"] == "InvertElevation"
    assert answers(engine, FEBRUARY, entity="Conduit")["DEPTH"].follows is None
    decide(engine, "march", choices={"DEPTH": "MaxDepth"})
    found = answers(engine, FEBRUARY)
    assert found["DEPTH"].decision == "review" and found["ZQ7"].decision == "match"


def test_a_proposal_is_held_to_the_followed_decision(engine):
    decide(engine)
    found = answers(engine, FEBRUARY, proposals=(("ZQ7", "RimElevation"), ("DEPTH", "MaxDepth")))
    assert (found["ZQ7"].decision, found["ZQ7"].proposal.outcome) == ("match", "confirmed")
    assert (found["DEPTH"].decision, found["DEPTH"].proposal.outcome) == ("review", "refused")


def test_a_common_header_is_not_followed(engine):
    values = {"timestamp": ["2024-01-01 00:00"], "value": ["101.5", "102.5"]}
    for month in ("january", "february", "march"):
        decide(engine, month, values, {"value": "RimElevation"})
        assert answers(engine, values, entity="Junction")["value"].decision != "match"


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("timestamp,value", False),
        ("Date,Time,Value,Unit,Quality,Status,ID", False),
        ("Datum,Uhrzeit,Wert,Einheit", False),
        ("일시,측정값,단위", False),
        ("time_stamp,sensor_id,reading_value,kWh", False),
        ("column_1,column_2,column_3,column_4,column_5", False),
        ("A,B,C,D,E,F,G,H", False),
        ("ts,P1,P2,P3,P4", False),
        ("id,name,address,city,country", False),
        ("timestamp,AC_PWR", False),
        ("timestamp,AC_PWR,DC_VOLT", True),
        ("time,voltage,current,frequency", True),
        ("LIFNR,NAME1,ORT01", True),
        ("관리번호,시점관저고,관경", True),
    ],
)
def test_distinctive_headers(untaught, header, expected):
    assert is_distinctive(list(map(untaught.index("swmm").normalise, header.split(",")))) == expected


@given(st.lists(st.text(max_size=12) | st.floats().map(str) | st.dates().map(str), max_size=20))
def test_any_values_bear_out_their_own_impression(cells):
    attribute = Attribute(name="depth", type="number", unit="m", range=(0, 30))
    impression = impression_of(cells, attribute)
    assert bear_out(cells, attribute, impression) is (True if impression else None)
