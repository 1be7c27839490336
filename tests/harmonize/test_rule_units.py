"""A rule's result is not taken to be in its attribute's unit while its columns state another."""

import json

import pytest

from tabular.errors import OpenQuestions

SHOP = {
    "name": "shop",
    "attributes": [
        {"name": "fee", "type": "number", "unit": "EUR"},
        {"name": "tip_eur", "type": "number"},
        {"name": "weight", "type": "number", "unit": "kg", "range": [0, 500]},
        {"name": "gross", "type": "number", "unit": "kg"},
        {"name": "glucose", "type": "number", "unit": "mmol/L"},
        {"name": "share", "type": "number", "range": [0, 1]},
    ],
}


@pytest.fixture
def shop(run, tmp_path):
    (tmp_path / "shop.json").write_text(json.dumps(SHOP))
    return lambda *arguments, **options: run(*arguments, standard=str(tmp_path / "shop.json"), **options)


@pytest.mark.parametrize(
    ("table", "attribute", "rule", "cause"),
    [
        ("id,Total ($)\na,10\n", "fee", '"Total ($)" * 2', "is in dollar"),
        ("id,total_usd\na,10\n", "fee", "total_usd + 10", "is in USD"),
        ("id,Total (kEUR)\na,10\n", "fee", '"Total (kEUR)" * 2', "is in kEUR"),
        ("id,Total (zorkmids)\na,10\n", "fee", '"Total (zorkmids)" * 2', "may be in 'zorkmids'"),
        ("total,Currency\n10,USD\n", "fee", "total * 2", "'Currency' holds 'USD'"),
        ("id,total\na,$20\n", "fee", "replace(total, '$', '')", "has cells in dollar"),
        ("Totals in thousands of euros\n\nid,total\na,10\n", "fee", "total * 2", "the title"),
        ("id,Tip ($)\na,10\n", "tip_eur", '"Tip ($)" * 2', "is in dollar"),
        ("id,Weight (lb)\na,10\n", "weight", '"Weight (lb)" * 2', "is in lb"),
        ("id,Sugar (mg/dL)\na,10\n", "glucose", '"Sugar (mg/dL)" * 2', "mg/dL"),
    ],
)
def test_it_is_asked_about_and_the_answer_is_replayed(shop, table, attribute, rule, cause):
    options = {"rules": {attribute: rule}, "unit_system": "metric"}
    with pytest.raises(OpenQuestions, match=cause) as asked:
        shop(table, **options)
    (question,) = asked.value.questions
    assert (question.argument, question.column) == ("units", attribute)
    unit = {"weight": "kg", "glucose": "mmol/L"}.get(attribute, "EUR")
    assert shop(table, units={attribute: unit}, **options).numbers(attribute) == [20]
    assert shop(replay="out.csv.mapping.json", output="again.csv").numbers(attribute) == [20]


def test_a_percentage_is_not_taken_for_a_fraction(shop):
    with pytest.raises(OpenQuestions, match="is in percent"):
        shop("id,Rate (%)\na,0.2\n", rules={"share": '"Rate (%)" * 2'})


def test_a_currency_far_down_is_seen(shop):
    table = "total,Currency\n" + "10,EUR\n" * 300_000 + "10,USD\n"
    with pytest.raises(OpenQuestions, match="USD"):
        shop(table, rules={"fee": "total * 2"})


@pytest.mark.parametrize(
    ("table", "rule"),
    [
        ("id,Total (EUR)\na,10\n", '"Total (EUR)" * 2'),
        ("total,Currency\n10,EUR\n", "total * 2"),
        ("id,total\na,10\n", "total * 2"),
        ("id,Total ($)\na,10\n", "(\"Total ($)\" * 2) || ' EUR'"),
        ("Cap ($),total\n5,10\n", 'CASE WHEN "Cap ($)" > 0 THEN total * 2 END'),
    ],
)
def test_nothing_is_asked_where_nothing_is_open(shop, table, rule):
    assert shop(table, rules={"fee": rule}).numbers("fee") == [20]


def test_the_unit_of_a_result_is_not_given_to_a_column_of_a_like_name(shop):
    rules = {"weight": '"Weight (g)" / 1000'}
    result = shop("id,Weight (g)\na,2000\n", {"Weight (g)": "gross"}, rules=rules, units={"weight": "kg"})
    assert (result.numbers("weight"), result.numbers("gross")) == ([2], [2])
