import json
from unicodedata import normalize

import pytest

from retrieval.matcher import COSINE
from retrieval.table import Column, Table
from tabular.errors import InputError

HERE = ["MH_ID", "RIM_ELEV", "DEPTH", "OWNER", "ZQ7"]
THERE = ["NODE", "COVER_LEVEL", "DEPTH", "DISTRICT", "YEAR_BUILT", "zq7"]


def table(names, name="manholes"):
    return Table(tuple(map(Column, names)), name, "Junction")


def column(engine, names, which, name="manholes"):
    return engine.suggest("swmm", table(names, name)).columns[names.index(which)]


def decide(engine, names, which, attribute, name="manholes"):
    return engine.record("swmm", "Junction", name, [(which, attribute)], "tester", table(names, name))[0]


def test_a_decision_settles_its_column_until_it_is_undone(engine):
    before = engine.suggest("swmm", table(HERE))
    entry = decide(engine, HERE, "DEPTH", "InvertElevation")
    assert (entry.record.action, entry.record.suggested[0].attribute) == ("correct", "MaxDepth")
    settled = column(engine, HERE, "DEPTH")
    first = settled.candidates[0]
    assert (settled.decision, settled.settled_by.id) == ("match", entry.id)
    assert (first.attribute, first.confidence, first.origin) == ("InvertElevation", 1, "confirmed")
    assert engine.suggest("swmm", table(HERE)).fingerprint != before.fingerprint
    engine.workspace.log.undo([entry.id])
    assert engine.suggest("swmm", table(HERE)) == before


@pytest.mark.parametrize("cities", [1, 4])
def test_other_cities_decisions_make_no_confident_error(engine, cities):
    for city in range(cities):
        decide(engine, HERE, "DEPTH", "InvertElevation", "manholes" + "s" * city)
    elsewhere = column(engine, THERE, "DEPTH")  # the same file name, but another header
    assert elsewhere.settled_by is None and elsewhere.decision == "review"
    assert {c.attribute for c in elsewhere.candidates[:2]} == {"InvertElevation", "MaxDepth"}


def test_an_unknown_code_is_proposed_after_one_table_and_sure_after_several(engine):
    assert column(engine, THERE, "zq7").decision == "no_match"
    decide(engine, HERE, "ZQ7", "PondedArea", "a")
    once = column(engine, THERE, "zq7")
    assert (once.decision, once.candidates[0].attribute) == ("review", "PondedArea")
    for name in "bc":
        decide(engine, HERE, "ZQ7", "PondedArea", name)
    assert column(engine, THERE, "zq7").decision == "match"


def test_a_like_name_benefits(engine):
    decide(engine, ["KWX_OVERSTAU"], "KWX_OVERSTAU", "SurchargeDepth", "a")
    assert column(engine, ["KWX_OVERSTAU2"], "KWX_OVERSTAU2").candidates[0].attribute == "SurchargeDepth"


def test_the_latest_decision_stands_and_the_earlier_shows(engine):
    earlier = decide(engine, HERE, "DEPTH", "InvertElevation")
    decide(engine, HERE, "DEPTH", None)
    settled = column(engine, HERE, "DEPTH")
    assert (settled.decision, settled.settled_by.attribute) == ("no_match", None)
    assert [conflict.id for conflict in settled.conflicts] == [earlier.id]


def test_a_bad_choice_stores_nothing(engine):
    with pytest.raises(InputError, match="MaxDepth"):
        engine.record("swmm", "Junction", "t", [("RIM", "RimElevation"), ("DEPTH", "MaxDept")], None)
    with pytest.raises(InputError, match="twice"):
        engine.record("swmm", "Junction", "t", [("DEPTH", "MaxDepth"), ("DEPTH", None)], None)
    assert engine.workspace.log.entries("swmm") == []


def test_questions_skip_the_settled_and_do_not_repeat_a_name(engine):
    tables = [table(["RIM_ELEV", "ELEV", "LEVEL_Z"], name) for name in "abc"]
    first, second = engine.questions("swmm", tables)[:2]
    assert first.answer.column != second.answer.column and first.value >= second.value
    decide(engine, ["RIM_ELEV", "ELEV", "LEVEL_Z"], first.answer.column, None, first.table.name)
    asked = [(question.table.name, question.answer.column) for question in engine.questions("swmm", tables)]
    assert len(set(asked)) == 8 and (first.table.name, first.answer.column) not in asked


def test_a_question_is_skipped_in_only_one_of_two_equal_tables(engine):
    twice = [table(["RIM_ELEV", "ELEV"], "a")] * 2
    questions = engine.questions("swmm", twice, skip={1: ["ELEV"]})
    asked = sorted((question.table_index, question.answer.column) for question in questions)
    assert asked == [(0, "ELEV"), (0, "RIM_ELEV"), (1, "RIM_ELEV")]


def test_columns_that_differ_only_in_case_are_decided_apart(engine):
    names = ["d", "D", "RIM"]
    decide(engine, names, "d", "MaxDepth")
    assert column(engine, names, "D").settled_by is None
    engine.record("swmm", "Junction", "manholes", [("d", "MaxDepth"), ("D", None)], None, table(names))
    assert [column(engine, names, name).decision for name in "dD"] == ["match", "no_match"]
    decide(engine, HERE, "ZQ7", "PondedArea", "b")
    assert column(engine, [name.lower() for name in HERE], "zq7", "b").settled_by


def test_a_blank_name_teaches_nothing_about_another_nameless_column(engine):
    decide(engine, ["", "RIM"], "", "PondedArea", "a")
    other = column(engine, ["🚰", "RIM"], "🚰", "b")
    assert other.candidates[0].attribute != "PondedArea" and not other.conflicts


def test_without_an_entity_the_other_decisions_tell_it(engine):
    choices = [("RIM", None), ("X", None), ("Y", None), ("MH", "name"), ("Q", "Diameter")]
    assert {entry.record.entity for entry in engine.record("swmm", None, "t", choices, None)} == {"Conduit"}
    with pytest.raises(InputError, match="Nearest: Diameter"):
        engine.record("swmm", None, "u", [("RIM", "Diamter")], None)


def test_names_with_dots_and_decomposed_hangul_can_be_chosen(engine, tmp_path):
    entities = [
        {"name": "dbo.Iris", "attributes": ["Sepal.Length", "성명"]},
        {"name": "Sepal", "attributes": ["Length"]},
    ]
    (tmp_path / "s.json").write_text(json.dumps({"entities": entities}))
    choices = [("a", "Sepal.Length"), ("b", "DBO.IRIS.sepal.length"), ("c", normalize("NFD", "성명"))]
    chosen = [
        (e.record.entity, e.record.attribute) for e in engine.record("s.json", None, "t", choices, None)
    ]
    assert chosen == [("dbo.Iris", "Sepal.Length"), ("dbo.Iris", "Sepal.Length"), ("dbo.Iris", "성명")]


def test_a_decided_part_carries_over_and_disputes_another_part(engine, tmp_path):
    attributes = [{"name": "voltage", "parts": ["L1", "L2"]}, "frequency"]
    (tmp_path / "s.json").write_text(json.dumps({"attributes": attributes}))
    engine.record("s.json", None, "a", [("voltage", "voltage.L1"), ("voltage L1", "voltage.L2")], None)
    whole, swapped = engine.suggest("s.json", Table((Column("voltage"), Column("voltage L1")), "b")).columns
    assert (whole.candidates[0].attribute, whole.decision) == ("voltage.L1", "review")
    assert swapped.decision != "match" and [c.attribute for c in swapped.conflicts] == ["voltage.L2"]


def test_a_decided_name_tells_another_tables_entity(engine):
    engine.record("swmm", "Conduit", "a", [("QQ1", "Diameter")], None)
    (answer,) = engine.suggest("swmm", Table((Column("QQ1"),), "b")).columns
    assert (answer.decision, answer.candidates[0].attribute) == ("review", "Diameter")


@pytest.mark.parametrize(("matcher", "logged_priors_kept"), [("ranker", True), (COSINE.name, False)])
def test_the_logged_matcher_says_whose_scores_are_priors(engine, matcher, logged_priors_kept):
    logged = engine.suggest("swmm", table(HERE)).model_copy(deep=True)
    logged.columns[HERE.index("DEPTH")].candidates.reverse()
    logged.fingerprint = "with-dash" if logged_priors_kept else "nodash"
    engine.workspace.audit.add("swmm", table(HERE), logged, matcher)
    (entry,) = engine.record("swmm", "Junction", "manholes", [("DEPTH", "MaxDepth")], "tester")
    assert entry.record.action == ("correct" if logged_priors_kept else "accept")


def test_decisions_teach_which_of_two_like_entities_a_team_means(engine, tmp_path):
    attributes = [{"name": name} for name in ("street", "city", "postal_code", "country")]
    entities = [{"name": name, "attributes": attributes} for name in ("Billing", "Shipping")]
    standard = tmp_path / "orders.json"
    standard.write_text(json.dumps({"name": "orders", "entities": entities}))
    asked = Table((Column("town"), Column("postcode")))

    def first_entities():
        return {each.candidates[0].entity for each in engine.suggest(str(standard), asked).columns}

    (other,) = {"Billing", "Shipping"} - first_entities()
    for number, name in enumerate(["street", "country", "street name", "country name"]):
        decided = Table((Column(name),), f"t{number}")
        choice = (name, f"{other}.{name.split()[0]}")
        engine.record(str(standard), None, decided.name, [choice], "tester", decided)
    assert first_entities() == {other}
