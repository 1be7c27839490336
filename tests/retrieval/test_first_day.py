"""A user's own standard, with no anchors, and tables that are not tidy."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrieval.ranking.features.attributes import ATTRIBUTE_FEATURES
from retrieval.ranking.features.column_entity import COLUMN_ENTITY
from retrieval.ranking.features.entity_fit import ENTITY_FIT
from retrieval.ranking.features.entity_screening import ENTITY_SCREENING
from retrieval.ranking.features.pairs import PAIR_FEATURES
from retrieval.ranking.features.table import TABLE_FEATURES
from retrieval.ranking.weights import load_weights
from retrieval.text.korean import decoded
from retrieval.text.opposites import are_opposed, sides_of
from tabular.shapes import content_of, glance_at

FILLER = [
    f"{subject}_{aspect}"
    for subject in [
        "sorbet",
        "quartz",
        "falcon",
        "tariff",
        "violin",
        "glacier",
        "saffron",
        "walrus",
        "origami",
        "lantern",
        "pylon",
        "cobalt",
        "yarn",
    ]
    for aspect in ["grade", "batch", "score", "notes", "rank", "hue", "tier", "phase", "quota", "mode"]
]


def outcomes(answer):
    return {column.column: (column.decision, column.candidates[0].attribute) for column in answer.columns}


def test_every_feature_says_what_it_measures_and_the_shipped_ranker_uses_it():
    sets = PAIR_FEATURES, TABLE_FEATURES, ATTRIBUTE_FEATURES, ENTITY_SCREENING, ENTITY_FIT, COLUMN_ENTITY
    features = [feature for each in sets for feature in each]
    assert [feature.name for feature in features if not feature.meaning] == []
    used = {name for network in load_weights()[:5] for name in network.inputs}
    assert {feature.name for feature in features} <= used


def test_abbreviations_and_other_languages_reach_plain_names(engine, ask, own):
    names = {
        "Kundennr": "customer_id",
        "dt_naissance": "birth_date",
        "ZAHLBETRAG": "payment_amount",
        "wojewodztwo": "province",
        "emplr_nm": "employer",
        "担当者": "contact_person",
    }
    answer = ask(engine, list(names), own(*sorted(names.values()), "payment_date", "country", "order_id"))
    assert [attribute for _, attribute in outcomes(answer).values()] == list(names.values())


def test_korean_codes_are_read_for_a_korean_standard(engine, ask, own):
    names = {
        "fcltyNm": "시설명",
        "RDNMADR": "소재지도로명주소",
        "mngInsttTelno": "관리기관전화번호",
        "SOJAEJI": "소재지",
    }
    answer = ask(
        engine, list(names), own(*names.values(), "관리기관명", "소재지지번주소", "시설유형", "설치일자")
    )
    assert [attribute for _, attribute in outcomes(answer).values()] == list(names.values())


@pytest.mark.parametrize(
    ("tokens", "read"),
    [
        ("bsns sttus nm", "사업 상태 명"),
        ("tel no", "전화번호"),
        ("favourite colour name", "favourite colour name"),
    ],
)
def test_only_a_name_of_codes_is_put_into_korean(tokens, read):
    assert decoded(tokens.split()) == read


@pytest.mark.parametrize("others", [0, 46, 130])
def test_a_wide_table_does_not_crush_plain_answers(engine, ask, own, others):
    standard = own("company", "city", "notice_date", "employees", "county", "layoff_type")
    found = outcomes(ask(engine, ["Company Name", "city", "notice_date", *FILLER[:others]], standard))
    assert found["Company Name"][0] != "no_match" and found["Company Name"][1] == "company"
    assert (found["city"], found["notice_date"]) == (("match", "city"), ("match", "notice_date"))


def test_exact_names_outlast_many_strange_columns(untaught, ask):
    names = ["Name", "FromNode", "ToNode", "Diameter", "Length", "Roughness"]
    found = outcomes(ask(untaught, [*names, *FILLER]))
    assert all(found[name][0] != "no_match" and found[name][1] == name for name in names)
    assert {found[name][0] for name in FILLER} == {"no_match"}


def test_more_rows_of_the_same_do_not_change_a_decision(untaught, ask):
    rows = {
        "timestamp": ["2024-01-15 10:00", "2024-01-15 11:00", "2024-01-15 12:00"],
        "temperature (°C)": ["3.5", "4.1", "5.0"],
        "wind speed (m/s)": ["2.2", "3.0", "2.7"],
    }
    one, three = (
        outcomes(ask(untaught, {name: values[:count] for name, values in rows.items()}, "building-energy"))
        for count in (1, 3)
    )
    assert one == three and three["wind speed (m/s)"] == ("match", "windSpeed")


def test_a_column_of_units_is_no_rival(untaught, ask):
    columns = {
        "Length": ["12.5", "40"],
        "Length_unit": ["m"],
        "DIAMETER": ["200", "300"],
        "ASSET_ID": ["P1", "P2"],
    }
    found = outcomes(ask(untaught, columns, entity="Conduit"))
    assert found.pop("Length_unit")[0] == "no_match"
    assert list(found.values()) == [("match", "Length"), ("match", "Diameter"), ("match", "Name")]


@pytest.mark.parametrize(
    "columns",
    [
        ["name", "length", "width", "material"],
        {
            "name": ["Oak table", "Shelf"],
            "length": ["180", "90"],
            "width": ["90", "30"],
            "material": ["oak", "steel"],
        },
        {
            "name": ["Queen bed", "Cot"],
            "shape": ["rectangular", "oval"],
            "length": ["2.0", "1.2"],
            "price": ["499", "80"],
        },
    ],
)
def test_furniture_is_no_sewer(untaught, ask, columns):
    assert "match" not in {column.decision for column in ask(untaught, columns).columns}


def test_values_tell_what_an_unnamed_column_holds(engine, ask, own):
    standard = own("full_name", "email", "birth_date", "country", "salary")
    columns = {"column_1": ["ana@example.org", "bo@example.com"], "Unnamed: 2": ["Peru", "Norway", "Kenya"]}
    found = outcomes(ask(engine, columns, standard))
    assert [attribute for _, attribute in found.values()] == ["email", "country"]
    assert "match" not in {decision for decision, _ in found.values()}


def test_an_equal_name_is_no_proof_against_the_values(engine, ask, own):
    standard = own({"name": "citation", "type": "boolean"}, {"name": "issued_on", "type": "date"}, "driver")
    found = outcomes(ask(engine, {"CITATION DATE": ["2021-03-04", "2022-11-30"]}, standard))
    assert found["CITATION DATE"][1] == "issued_on"


def test_a_code_is_not_respelt_as_a_siblings_name(engine, ask, own):
    standard = own(
        {"name": "telex_number", "description": "Telex number, with its answerback."},
        {"name": "fax_number", "description": "Fax number."},
        {"name": "telephone_number", "description": "First telephone number."},
        "city",
    )
    (answer,) = ask(engine, {"TELFX": ["+49 6227 757575", "(312) 555-0101"]}, standard).columns
    first = answer.candidates[0].attribute
    assert first != "telex_number"
    assert first == "fax_number" or answer.decision != "match"


def test_a_target_table_lends_a_profile_and_no_cell(engine, ask, tmp_path):
    target = tmp_path / "target.csv"
    target.write_text("F1,F2,F3\nzoe@example.org,2020-01-31,12.75\nyan@example.org,2021-06-30,3.5\n")
    columns = {"c": ["1999-12-31", "2003-04-05"], "d": ["ana@example.com", "bo@example.com"]}
    assert [attribute for _, attribute in outcomes(ask(engine, columns, str(target))).values()] == [
        "F2",
        "F1",
    ]
    stored = engine.workspace.add_standard(str(target)).standard.model_dump_json()
    assert not any(cell in stored for cell in ("zoe", "2020", "12.75"))


@pytest.mark.parametrize(
    ("column", "attribute"),
    [
        (
            "Cumulative energy (kWh)",
            {"name": "energy", "unit": "kWh", "description": "Used in the interval."},
        ),
        ("Colebrook-White roughness", {"name": "roughness", "description": "Manning's n."}),
        ("Gross weight", {"name": "net_weight"}),
        ("ambient_temp", {"name": "temperature", "description": "Of the module's back."}),
    ],
)
def test_a_word_of_opposite_meaning_makes_no_match(engine, ask, own, column, attribute):
    (answer,) = ask(engine, [column], own(attribute, "timestamp")).columns
    (candidate,) = (each for each in answer.candidates if each.attribute == attribute["name"])
    assert answer.decision != "match" and "opposite" in candidate.evidence


@given(st.sets(st.sampled_from(["gross", "net", "min", "max", "average", "weight"])), st.randoms())
def test_opposition_is_mutual_and_no_name_opposes_itself(words, random):
    ours, theirs = sides_of(sorted(words)), sides_of(random.sample(["gross", "net", "max", "start"], 2))
    assert are_opposed(ours, theirs) == are_opposed(theirs, ours) and not are_opposed(ours, ours)


def test_an_unsure_answer_says_what_would_settle_it(engine, ask, own):
    standard = own("left_wheel", "right_wheel", "title")
    unsure, sure = ask(engine, ["wheel", "title"], standard, review_threshold=0.1).columns
    assert all(words in unsure.doubt for words in ("left_wheel", "right_wheel", "Sample values"))
    assert (sure.decision, sure.doubt) == ("match", None)


@pytest.mark.parametrize(
    ("cells", "content"),
    [
        (["A@b.org", "c@d.kr", "n/a"], "email address"),
        (["1998", "2011"], "year"),
        (["1998", "350", "12"], ""),
        (["37.566535", "-122.419416"], "latitude or longitude"),
        (["2024-01-15T10:00:00", "15 Jan 2024"], "date"),
        (["02-555-0100", "(312) 555-0101"], "phone number"),
    ],
)
def test_what_cells_plainly_hold(cells, content):
    assert content_of(glance_at(cells)) == content


def test_a_single_letter_is_no_sure_abbreviation(engine, ask, own):
    standard = own({"name": "stems", "type": "integer"}, "species", "height", "x")
    found = outcomes(
        ask(engine, {"s": ["1", "2", "3"], "species": ["oak", "elm"], "x": ["4.5", "7.25"]}, standard)
    )
    assert found["s"][0] != "match" and found["x"] == ("match", "x")


def test_a_table_that_joins_two_entities_keeps_its_plain_answers(engine, ask, tmp_path):
    entities = {
        "Horse": ["passport_number", "breed", "foaling_date", "withers_height", "stable"],
        "Race": ["racecourse", "distance_furlongs", "going", "prize_money", "finishing_position"],
    }
    listed = [
        {"name": name, "attributes": [{"name": each} for each in own]} for name, own in entities.items()
    ]
    (tmp_path / "turf.json").write_text(json.dumps({"name": "turf", "entities": listed}))
    names = [name for own in entities.values() for name in own]
    found = outcomes(ask(engine, names, str(tmp_path / "turf.json")))
    assert [attribute for _, attribute in found.values()] == names
    assert "no_match" not in {decision for decision, _ in found.values()}
