import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from augment.recipes import PAPER_EXAMPLES
from eval.cases import BUILTIN_CASES, load_cases
from eval.labels import builtin_cases
from eval.metrics import TOP_K, score
from retrieval.matcher import COSINE
from retrieval.progress import no_progress
from retrieval.table import Column, Options, Table

PIPES = ["PIPE_ID", "US_NODE", "DS_NODE", "DIAMETER", "LENGTH", "MATERIAL", "OWNER", "INSTALL_DATE"]


def firsts(answer):
    return [column.candidates[0].attribute for column in answer.columns]


def figures(engine, standard, cases, matcher=None):
    told, untold = (
        [engine.suggest(standard, case.as_table(given), Options(TOP_K), matcher) for case in cases]
        for given in (True, False)
    )
    return score(cases, told, untold)


@pytest.mark.parametrize("matcher", [None, COSINE])
def test_the_papers_examples_come_first(untaught, matcher):
    table = Table(tuple(map(Column, PAPER_EXAMPLES)), entity="Conduit")
    assert firsts(untaught.suggest("swmm", table, matcher=matcher)) == list(PAPER_EXAMPLES.values())


def test_a_plain_table_is_matched_and_the_rest_left_alone(untaught, ask):
    answer = ask(untaught, PIPES)
    assert answer.entities[0].entity == "Conduit"
    assert firsts(answer)[:6] == ["Name", "FromNode", "ToNode", "Diameter", "Length", "Roughness"]
    assert [column.decision for column in answer.columns] == ["match"] * 6 + ["no_match"] * 2
    assert all(candidate.evidence for column in answer.columns for candidate in column.candidates)


@pytest.mark.parametrize("name", ["뚜껑재질", "뚜껑구경", "Diameter_unit", "OUTSIDE_DIAMETER", "FromStreet"])
def test_near_misses_are_left_alone(untaught, ask, name):
    assert ask(untaught, [*PIPES, name], entity="Conduit").columns[-1].decision == "no_match"


@pytest.mark.parametrize(
    ("name", "honest", "lying"),
    [
        ("Shape", ["Circular", "Box"], ["LINESTRING (1 2, 3 4)", "LINESTRING (3 4, 5 6)"]),
        ("Diameter", ["300", "450", "600"], ["2019-03-04", "2020-11-30", "2021-01-01"]),
        ("Length", ["12.5", "80.1", "33"], ["Yes", "No"]),
    ],
)
def test_values_overrule_a_name(untaught, ask, name, honest, lying):
    believed, doubted = (
        ask(untaught, {name: values}, entity="Conduit").columns[0] for values in (honest, lying)
    )
    assert believed.decision == "match" != doubted.decision
    assert (
        "values"
        in next(c.evidence for c in doubted.candidates if c.attribute == name).partition("Against")[2]
    )


def test_values_reveal_what_a_vague_name_holds(untaught, ask):
    materials, uses = (
        ask(untaught, {"PIPETYPE": values}, entity="Conduit").columns[0]
        for values in (["PVC", "Concrete", "HDPE"], ["Trunk", "Lateral", "Overflow"])
    )
    assert materials.candidates[0].attribute == "Roughness"
    assert materials.candidates[0].confidence > uses.candidates[0].confidence + 0.2


def test_a_velocity_is_never_a_sure_flow(untaught, ask):
    (column,) = ask(untaught, ["청천시 유속(m/s)"], entity="Conduit").columns
    assert (column.candidates[0].attribute, column.unit) == ("InitialFlow", "m/s")
    assert column.decision != "match" and "another quantity" in column.candidates[0].evidence


def test_rivals_name_each_other(untaught, ask):
    one, other = ask(untaught, ["Length", "Pipe length", "Diameter"], entity="Conduit").columns[:2]
    assert (one.rivals, other.rivals) == (["Pipe length"], ["Length"])


def test_a_phase_is_chosen_only_where_the_name_gives_one(untaught, ask):
    answer = ask(
        untaught,
        ["Current L1", "Phase 2 current", "Current C", "Current"],
        "building-energy",
        entity="ACMeasurement",
    )
    assert firsts(answer) == ["current.L1", "current.L2", "current.L3", "current"]


@pytest.mark.parametrize("standard", ["swmm", "building-energy"])
def test_a_table_from_another_field_gets_no_match(untaught, ask, standard):
    answer = ask(untaught, ["isbn", "author", "page count", "publisher", "genre"], standard, "books")
    assert "match" not in {column.decision for column in answer.columns}
    assert all(entity.score < 0.5 for entity in answer.entities)


def test_thresholds_can_be_set(untaught, ask):
    answer = ask(untaught, PIPES, match_threshold=1.0, review_threshold=0.0)
    assert {column.decision for column in answer.columns} == {"review"}


def test_a_users_standard_of_bare_names_works_at_once(untaught, ask, tmp_path):
    names = ["email", "phone_number", "postal_code", "birth_date"]
    assert (
        firsts(ask(untaught, ["E-Mail", "전화번호", "POSTCODE", "DOB"], bare_standard(tmp_path, names)))
        == names
    )


def test_a_wide_table_keeps_its_order(untaught, ask):
    names = [f"note {number}" for number in range(300)]
    names[7], names[290] = "Diameter", "Length"
    answer = ask(untaught, names, entity="Conduit")
    assert [column.column for column in answer.columns] == names
    assert (firsts(answer)[7], firsts(answer)[290]) == ("Diameter", "Length")


@pytest.mark.parametrize("tables", [1, 12])
def test_the_order_of_the_columns_changes_no_answer(untaught, ask, tables):
    cases = load_cases(BUILTIN_CASES / "building-energy")[:tables]
    columns = {column.name: column.samples for case in cases for column in case.columns}
    assert tables == 1 or len(columns) > 128  # more than are compared at once
    shuffled = dict(Random(0).sample(list(columns.items()), len(columns)))
    before, after = (
        {
            each.column: (each.decision, each.candidates[0].entity, each.candidates[0].attribute)
            for each in ask(untaught, order, "building-energy").columns
            if each.decision != "no_match"
        }
        for order in (columns, shuffled)
    )
    assert before and before == after


@settings(max_examples=40)
@given(
    st.dictionaries(
        st.text(max_size=20),
        st.lists(st.text(max_size=12) | st.floats().map(str), max_size=4),
        min_size=1,
        max_size=5,
    )
)
def test_any_table_gets_a_well_formed_answer_whatever_top_k(untaught, ask, columns):
    short, long = (ask(untaught, columns, top_k=top_k) for top_k in (1, 6))
    for one, many in zip(short.columns, long.columns, strict=True):
        confidences = [candidate.confidence for candidate in many.candidates]
        assert confidences == sorted(confidences, reverse=True) and 0 <= confidences[-1] <= confidences[0] < 1
        assert one.decision == many.decision
        assert one.candidates[0].confidence == many.candidates[0].confidence


@pytest.mark.parametrize(("standard", "hit1", "f1"), [("swmm", 0.93, 0.88), ("building-energy", 0.88, 0.85)])
def test_accuracy_on_tables_that_fed_nothing(untaught, standard, hit1, f1):
    found = figures(untaught, standard, builtin_cases(untaught.workspace.standard(standard)))
    assert found.hit1 >= hit1 and found.f1 >= f1 and found.auto_precision >= 0.97


def test_accuracy_on_a_standard_that_fed_nothing(shared, home):
    from retrieval.engine import Engine
    from retrieval.workspace.workspace import Workspace
    from tabular.roots import Roots

    engine = Engine(Workspace(Roots([shared]), home))
    found = figures(engine, str(shared / "standards/gdc.json"), load_cases(shared / "cases/gdc"))
    assert found.mrr >= 0.75 and found.auto_precision >= 0.88


def bare_standard(folder, names):
    file = folder / "own.json"
    entities = [{"name": "Record", "attributes": [{"name": name} for name in names]}]
    file.write_text(json.dumps({"name": "own", "entities": entities}))
    return str(file)


def test_everyday_synonyms_and_abbreviations_reach_a_bare_standard(untaught, ask, tmp_path):
    names = ["first_name", "postal_code", "country", "qty", "price", "nickname"]
    assert (
        firsts(ask(untaught, ["Vorname", "PLZ", "Pays", "quantity"], bare_standard(tmp_path, names)))
        == names[:4]
    )


def test_a_bare_korean_standard_tells_like_names_apart(untaught, ask, tmp_path):
    standard = bare_standard(tmp_path, ["성명", "전화번호", "주소", "생년월일", "이메일"])
    answer = ask(untaught, ["email", "birth_date", "팩스번호"], standard)
    assert firsts(answer)[:2] == ["이메일", "생년월일"] and answer.columns[2].decision != "match"


@pytest.mark.parametrize("ids", [["A", "B", "C"], ["1"], ["007", "008"]])
def test_the_standards_own_names_match_in_a_tiny_table(untaught, ask, ids):
    columns = dict.fromkeys(["Name", "FromNode", "ToNode"], ids) | {"Diameter": ["450"], "Length": ["30"]}
    answer = ask(untaught, columns)
    assert firsts(answer) == list(columns) and {column.decision for column in answer.columns} == {"match"}


def test_a_length_in_a_table_of_orders_is_no_sure_pipe_length(untaught, ask):
    answer = ask(untaught, ["order_id", "customer", "length", "price"], table="orders")
    assert "match" not in {column.decision for column in answer.columns}


def test_an_empty_column_is_no_rival(untaught, ask):
    filled = {"GIS_ID": ["P1", "P2"], "DIAMETER": ["300"], "LENGTH": ["12.5"]}
    empty, rival = (ask(untaught, filled | {"ASSET_ID": values}).columns[0] for values in ([], ["A1", "A2"]))
    assert empty.decision == "match" and empty.candidates[0].confidence > rival.candidates[0].confidence


def test_several_tables_get_the_answers_that_each_gets_alone(untaught, engine):
    tables = [case.as_table(False) for case in builtin_cases(engine.workspace.standard("swmm"))]
    together = untaught.suggest_each("swmm", tables, Options(), None, no_progress)
    assert list(together) == [engine.suggest("swmm", table) for table in tables]


def test_a_blank_name_matches_nothing(untaught, ask):
    assert ask(untaught, ["🚰", "RIM"], entity="Junction").columns[0].decision == "no_match"


def test_top_k_is_filled_beyond_the_shortlists(untaught, ask):
    attributes = [each.name for each in untaught.workspace.standard("swmm").entity("Conduit").attributes]
    (given,) = ask(untaught, ["DIAMETER"], entity="Conduit", top_k=50).columns
    assert sorted(each.attribute for each in given.candidates) == sorted(attributes)
    assert given.candidates[0].attribute == "Diameter"
    for column in ask(untaught, PIPES, top_k=50).columns:
        assert len({(each.entity, each.attribute) for each in column.candidates}) == 50
