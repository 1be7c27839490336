from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabular.conversion import _registry, conversion, unit_named
from tabular.dates import DateDoubt, iso_date
from tabular.headings import parse_heading
from tabular.numbers import EitherMark, parse_number, parse_size, plain_spelling
from tabular.units import all_units


@given(st.integers(-(10**11), 10**11), st.integers(0, 4), st.sampled_from([",.", ".,", " ,", "'."]))
def test_a_number_survives_any_locale(digits, places, marks):
    value = digits / 10**places
    text = f"{value:,.{places}f}".translate(str.maketrans(",.", marks))
    assert parse_number(text, marks[1]).value == pytest.approx(value, rel=1e-15)


@pytest.mark.parametrize(
    "text", ["1,2,3", "12 34", "1.2.3", "--5", "300-450", "1e999", "inf", "1/2", "<5", ""]
)
def test_what_is_no_number(text):
    assert parse_number(text, ".") is None


@given(st.text("0123456789.,-+ex×@/:T() m년", max_size=24))
def test_parsers_raise_only_their_doubts(text):
    text = plain_spelling(text)
    size = parse_size(text)
    assert size is None or size.height in text
    try:
        assert (number := parse_number(text, None)) is None or number.unit in text
        assert (date := iso_date(text, None)) is None or date[:4].isdigit()
    except (EitherMark, DateDoubt):
        assert any(sign in text for sign in ".,-/ :년")


def test_the_table_of_units_agrees_with_pint():
    units = all_units()
    pairs = [(a, b) for a, b in combinations(units, 2) if a.quantity == b.quantity and conversion(a, b)]
    assert len(pairs) > 150
    for source, target in pairs:
        expected = _registry().Quantity(7.0, source.symbol).to(target.symbol).magnitude
        assert conversion(source, target)(7) == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize(
    ("source", "target"), [("m/s", "m^3/s"), ("kVA", "kW"), ("ppm", "ug/m3"), ("kN", "m/s"), ("kW", "kWh")]
)
def test_different_quantities_do_not_convert(source, target):
    assert conversion(unit_named(source), unit_named(target)) is None


def test_letter_case_tells_milli_from_mega():
    assert conversion(unit_named("mW"), unit_named("MW")).factor == pytest.approx(1e-9)
    assert parse_heading("power_mW").unit.symbol == "mW" and parse_heading("POWER_MW").unit.symbol == "MW"
