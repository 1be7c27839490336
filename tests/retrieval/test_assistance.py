"""What an assistant's descriptions, aliases, examples and decoys do to the answers."""

import json

import pytest

from retrieval.table import Column, Table

STAFF = "employee_id", "family_name", "given_name", "hire_date", "annual_salary", "department", "manager_id"


def firsts(answer):
    return [column.candidates[0].attribute for column in answer.columns]


def described(engine, standard, descriptions):
    columns = tuple(Column(name, description=text) for name, text in descriptions.items())
    return engine.suggest(standard, Table(columns))


@pytest.fixture
def taught(tmp_path):
    def write(attributes, *anchors):
        entity = {"name": "Record", "attributes": [{"name": name} for name in attributes]}
        groups = [{"entities": ["Record"], **group} for group in anchors]
        file = tmp_path / "taught.json"
        file.write_text(json.dumps({"name": "taught", "entities": [entity], "anchors": groups}))
        return str(file)

    return write


@pytest.mark.parametrize(
    "descriptions",
    [
        ["surname of the employee", "date of hiring", "yearly salary"],
        ["Nachname", "Einstellungsdatum", "Jahresgehalt"],
        ["성씨", "입사 일자", "연봉"],
    ],
)
def test_a_description_in_any_language_carries_a_name_that_says_nothing(engine, own, descriptions):
    answer = described(engine, own(*STAFF), dict(zip(["QX1", "F017", "zzk"], descriptions, strict=True)))
    assert firsts(answer) == ["family_name", "hire_date", "annual_salary"]
    assert all(column.decision != "no_match" for column in answer.columns[1:])


def test_a_description_that_belies_the_name_makes_no_match_of_it(engine, own):
    plain, belied = (
        described(engine, own(*STAFF), {"dept": text, "hire_date": ""}).columns[0]
        for text in ("department of the employee", "amount of money owed to the bank")
    )
    assert (plain.decision, plain.candidates[0].attribute) == ("match", "department")
    assert belied.decision != "match"


def test_a_description_that_is_half_understood_makes_no_wrong_match(engine, own):
    (column,) = described(engine, own(*STAFF), {"a": "직원의 성씨"}).columns
    assert column.decision != "match" or column.candidates[0].attribute == "family_name"


def test_describing_one_column_leaves_the_first_candidates_of_the_others(engine, own):
    standard, others = own(*STAFF), {"surname": "", "salary": ""}
    bare, helped = (described(engine, standard, {"QX1": text, **others}) for text in ("", "date of hiring"))
    assert firsts(bare)[1:] == firsts(helped)[1:] == ["family_name", "annual_salary"]


def test_an_alias_makes_a_match_of_a_code(engine, ask, taught):
    standard = taught(STAFF, {"attribute": "department", "aliases": ["ORGEH"]})
    answer = ask(engine, ["ORGEH", "hire_date"], standard)
    assert (answer.columns[0].decision, firsts(answer)[0]) == ("match", "department")


def test_an_alias_of_two_attributes_is_a_match_for_neither(engine, ask, taught):
    claims = ({"attribute": name, "aliases": ["PERNR"]} for name in ("employee_id", "manager_id"))
    column = ask(engine, ["PERNR", "hire_date"], taught(STAFF, *claims)).columns[0]
    assert column.decision != "match"
    assert {each.attribute for each in column.candidates[:2]} == {"employee_id", "manager_id"}


def test_an_alias_does_not_take_another_attributes_name(engine, ask, taught):
    standard = taught(STAFF, {"attribute": "manager_id", "aliases": ["employee_id"]})
    assert firsts(ask(engine, ["employee_id", "hire_date"], standard))[0] == "employee_id"


def test_examples_tell_columns_apart_by_their_values(engine, ask, taught):
    standard = taught(
        ["ref_a", "ref_b", "title"],
        {"attribute": "ref_a", "examples": ["AB-1234", "CD-9876", "XY-0001"]},
        {"attribute": "ref_b", "examples": ["20.115.7", "31.002.9", "18.440.1"]},
    )
    for cells, attribute in (["QR-5521", "LM-7730"], "ref_a"), (["44.901.3", "12.377.8"], "ref_b"):
        assert firsts(ask(engine, {"ref": cells}, standard)) == [attribute]


def test_a_decoy_keeps_a_near_miss_out(engine, ask, taught):
    standard = taught(STAFF, {"decoys": ["previous salary", "rehire date"]})
    assert {column.decision for column in ask(engine, ["rehire_date"], standard).columns} == {"no_match"}
