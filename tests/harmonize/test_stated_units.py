"""Units that are stated in passing: run together with a name, in a title, in another column, in a sum."""

import pytest

FREEZING = ["32", "50"]


@pytest.mark.parametrize(
    ("header", "cells", "attribute", "expected"),
    [
        ("tempf", FREEZING, {"unit": "degC"}, [0, 10]),
        ("soiltemp1f", FREEZING, {"unit": "degC"}, [0, 10]),
        ("F temp", FREEZING, {"unit": "degC"}, [0, 10]),
        ("mean_wind_kt", ["36"], {"unit": "km/h"}, [66.672]),
        ("SHAFT_DEPTH", ["2"], {"unit": "m"}, [2]),
        ("dailyrainin", ["2"], {"unit": "mm"}, [50.8]),
        ("kwhdelivered", ["2"], {"unit": "Wh"}, [2000]),
        ("Вес, т", ["2"], {"unit": "kg"}, [2000]),
        ("Speed in miles per hour", ["10"], {"unit": "m/s"}, [4.4704]),
        ("Importe (miles de euros)", ["2"], {"unit": "EUR"}, [2000]),
        ("Emissions (tCO2e)", ["2"], {"unit": "kg"}, [2000]),
        ("Fuel (L/100km)", ["6"], {"unit": "L/km"}, [0.06]),
        ("EUI (kWh/m²a)", ["2000"], {"unit": "MWh/m^2/year"}, [2]),
        ("Cost per kWh ($)", ["0.2"], {"unit": "USD/MWh"}, [200]),
        ("ΔT (K)", ["5"], {"unit": "degC"}, [5]),
        ("Temperature rise (°F)", ["9"], {"unit": "degC"}, [5]),
        ("T (°F)", ["9"], {"unit": "K", "name": "superheat"}, [5]),
        ("High rise temp (°F)", FREEZING, {"unit": "degC"}, [0, 10]),
        ("p_barg", ["2"], {"unit": "kPa", "name": "gauge_pressure"}, [200]),
        ("Betrag", ["5,- €", "1.200,50 €"], {"unit": "EUR"}, [5, 1200.5]),
        ("Net", ["$(1,200)", "$3,400"], {"unit": "USD"}, [-1200, 3400]),
        ("Net (USD millions)", ["3 billion", "5"], {"unit": "USD"}, [3e9, 5e6]),
        ("Height", ["5'11\"", "5 ft 4 in", "6 ft", "2 ft 600 mm"], {"unit": "inch"}, [71, 64, 72, None]),
        ("Took", ["1h 30m", "0:45:00", "2 min"], {"unit": "min"}, [90, 45, 2]),
    ],
)
def test_no_unit_system_outweighs_it(into, header, cells, attribute, expected):
    numbers = into(header, cells, attribute=attribute, unit_system="metric")
    assert numbers == [value and pytest.approx(value) for value in expected], into.reason


@pytest.mark.parametrize(
    ("header", "attribute", "cause"),
    [
        ("oatf", {"unit": "degC"}, "'f'"),
        ("Temp Room F", {"unit": "degC"}, "'F'"),
        ("hind_foot_length", {"unit": "mm"}, "'foot'"),
        ("weight_t", {"unit": "kg"}, "'t'"),
        ("tons shipped", {"unit": "kg"}, "'tons'"),
        ("Weight (gr)", {"unit": "kg"}, "'gr'"),
        ("gdp_usd_mil", {"unit": "USD"}, "'mil'"),
        ("log10_mass_kg", {"unit": "kg"}, "'log10'"),
        ("Users (k)", {}, "multiplier"),
        ("P (psig)", {"unit": "kPa"}, "atmosphere"),
        ("Gauge pressure (psi)", {"unit": "kPa", "name": "absolute_pressure"}, "atmosphere"),
        ("Price per kg (USD)", {"unit": "USD", "name": "price_per_lb"}, "per kg"),
        ("Rate per 1000", {"unit": "percent"}, "per 1,000"),
    ],
)
def test_what_may_be_a_unit_is_asked_about(into, header, attribute, cause):
    assert into(header, ["12", "40"], attribute=attribute, unit_system="metric") is None
    assert cause in into.reason and "`units`" in into.reason


def test_a_hint_stops_no_system_that_agrees_with_it(into):
    assert into("oatf", FREEZING, attribute={"unit": "degC"}, unit_system="us") == [0, 10]
    assert into("dailyrain", ["2"], attribute={"unit": "mm"}, unit_system="metric") == [2]


def test_metric_temperatures_are_not_kelvins(into):
    assert into("Air", ["10"], attribute={"unit": "degF"}, unit_system="metric") == [50]


def test_a_difference_is_replayed_as_one(into):
    assert into("Temp diff (°F)", ["9"], attribute={"unit": "degC"}) == [5]
    options = {"replay": into.result.report.mapping_file, "output": "again.csv"}
    assert into("Temp diff (°F)", ["18"], attribute={"unit": "degC"}, **options) == [10]


@pytest.mark.parametrize(
    ("title", "header", "unit", "expected"),
    [
        ("Angaben in 1.000 EUR", "Umsatz", "EUR", [2000]),
        ("Sales by region $ millions", "Sales", "USD", [2e6]),
        ("Figures in thousands", "Sales (USD)", "USD", None),
        ("Figures in thousands", "Staff", "", None),
        ("Figures in thousands of euros", "Weight (kg)", "kg", [2]),
        ("Rain in 100 towns", "Rain", "mm", [2]),
        ("Monthly rainfall (inches)", "Rain", "mm", [50.8]),
        ("Monthly rainfall (inches)", "Height", "m", None),
    ],
)
def test_titles(into, title, header, unit, expected):
    assert into(header, ["2"], title + "\n", attribute={"unit": unit}, unit_system="metric") == expected


@pytest.mark.parametrize(
    ("others", "unit", "expected"),
    [
        ({"x": ["a", "b"], "UNIT_MEASURE": ["t", "g"]}, "kg", [2000, 0.003]),
        ({"ME": ["t", "kg"]}, "kg", [2000, 3]),
        ({"State": ["MI", "IN"]}, "m", [2, 3]),
        ({"Unit": ["1000 persons", "persons"]}, "", [2000, 3]),
        ({"SCALAR_FACTOR": ["units", "thousands"]}, "USD", None),
        ({"UNIT_MULT": ["3", "6"]}, "USD", None),
        ({"UNIT_MULT": ["0", "0"]}, "USD", [2, 3]),
    ],
)
def test_columns_of_units_and_multipliers(into, others, unit, expected):
    assert into("v", ["2", "3"], others=others, attribute={"unit": unit}, unit_system="metric") == expected


@pytest.mark.parametrize(
    ("header", "cell", "unit"),
    [
        ("Glucose (mg/dL)", "99", "mmol/L"),
        ("Glucose mg/dL", "99", "mmol/L"),
        ("glucose_mg_dl", "99", "mmol/L"),
        ("Glucose", "99 mg/dL", "mmol/L"),
        ("glucose_mmol_l", "5", "mg/dL"),
        ("Hb (g/L)", "140", "mmol/L"),
        ("Dose (mmol)", "5", "mg"),
        ("Load (kN)", "5", "kg"),
    ],
)
def test_a_unit_of_another_quantity_is_said_to_need_a_rule(into, header, cell, unit):
    assert into(header, [cell], attribute={"unit": unit}) is None
    assert f"cannot be converted to {unit}".lower() in into.reason.lower()
    assert "a rule with a factor" in into.reason


@pytest.mark.parametrize(
    ("attribute", "value"),
    [({"unit": "1/min"}, 120), ({"unit": "/min"}, 120), ({"unit": "Hz"}, 2), ({"type": "integer"}, 120)],
)
def test_beats_per_minute(into, attribute, value):
    assert into("Pulse (bpm)", ["120"], attribute=attribute) == [value]
