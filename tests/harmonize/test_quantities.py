"""Known quantities in random units, multipliers and locales give the truth or a refusal, and nothing else."""

import json
import random

import pytest

from tabular.errors import InputError

# Each attribute's unit, with spellings of others and their sizes in it. The sizes are from NIST SP 811.
UNITS = {
    "kWh": {"kWh": 1, "Wh": 1e-3, "MWh": 1e3, "GWh": 1e6, "MJ": 1 / 3.6, "GJ": 1e3 / 3.6, "MMBtu": 293.0711,
            "kBtu": 0.2930711, "therms": 29.30711, "mWh": 1e-6},
    "W": {"W": 1, "kW": 1e3, "MW": 1e6, "mW": 1e-3, "watts": 1, "Btu/h": 0.2930711},
    "m^3": {"m3": 1, "m³": 1, "gal": 3.785412e-3, "kgal": 3.785412, "CCF": 2.831685, "HCF": 2.831685,
            "litres": 1e-3, "ft3": 0.02831685, "acre-feet": 1233.489, "cubic feet": 0.02831685},
    "m": {"m": 1, "mm": 1e-3, "cm": 1e-2, "km": 1e3, "ft": 0.3048, "inches": 0.0254, "yd": 0.9144,
          "miles": 1609.344},
    "t": {"kg": 1e-3, "tonnes": 1, "lbs": 4.535924e-4, "short tons": 0.9071847},
    "m/s": {"m/s": 1, "km/h": 1 / 3.6, "mph": 0.44704, "knots": 0.5144444, "ft/s": 0.3048},
    "L/s": {"L/s": 1, "m3/h": 1 / 3.6, "gpm": 0.0630902, "cfs": 28.31685,
            "MGD": 43.81264, "gal/day": 4.381264e-5},
    "kWh/m^2": {"kWh/m²": 1, "kBtu/ft2": 3.154591, "MJ/m2": 1 / 3.6},
    "USD": {"USD": 1, "US$": 1},
}  # fmt: skip
MULTIPLIERS = {"1000 {}": 1e3, "1,000 {}": 1e3, "thousand {}": 1e3, "thousands of {}": 1e3, "x1000 {}": 1e3,
               "10³ {}": 1e3, "10^6 {}": 1e6, "million {}": 1e6, "0.1 {}": 0.1, "tenths of {}": 0.1,
               "천 {}": 1e3, "{}, in thousands": 1e3, "100 {}": 100,
               "{} x 1000": 1e3, "'000 {}": 1e3, "Mio. {}": 1e6}  # fmt: skip
QUALIFIED = ["{}", "{}", "AC {}", "{}, avg", "{} net", "in {}", "max {}", "unit: {}"]
HEADERS = ["Value ({})", "Value [{}]", "Value, {}", "측정값({})", "Value ({}) site 2"]
LOCALES = [(",", "."), (".", ","), (" ", ","), ("\u00a0", ","), ("'", "."), ("", "."), ("", ",")]
NONSENSE = ["{} per head", "{}/xyz", "blorp {}", "{} x 10", "15 {}", "{} or lb", "zz", "{} ÷ 4"]
TYPES = [
    "number",
    "float8",
    "xsd:double",
    "Continuous",
    "DECIMAL(10,2)",
    "string",
    "",
    "Fixed point",
    "timedelta",
]


def written(value, locale):
    return f"{value:,.2f}".translate({ord(","): locale[0], ord("."): locale[1]})


def random_case(rng):
    target = rng.choice(list(UNITS))
    unit, size = rng.choice(list(UNITS[target].items()))
    if rng.random() < 0.4:
        pattern, multiplier = rng.choice(list(MULTIPLIERS.items()))
        unit, size = pattern.format(unit), size * multiplier
    values = [round(10 ** rng.uniform(0, 5), 2) for _ in range(4)]
    locale = rng.choice(LOCALES)
    cells = [written(value, locale) for value in values]
    attribute = {"unit": target, "type": rng.choice(TYPES)}
    options = {"attribute": attribute, "unit_system": rng.choice([None, "us", "metric"])}
    return unit, cells, [value * size for value in values], options


def test_a_stated_unit_gives_the_truth(into):
    rng, refused = random.Random(13), []
    for _ in range(200):
        unit, cells, truth, options = random_case(rng)
        place = rng.choice(["header", "header", "name", "cells", "column"])
        header, others = "Value", None
        if place == "header":
            form = rng.choice(HEADERS)
            header = form.format(unit if "," in form or " " in unit else rng.choice(QUALIFIED).format(unit))
        elif place == "name" and " " not in unit:
            header = rng.choice(["value_{}", "Value {}", "Value in {}", "value_{}_avg"]).format(unit)
        elif place == "cells" and " " not in unit:
            cells = [f"{cell} {unit}" for cell in cells]
        else:
            others = {"Value unit": [unit] * len(cells)}
        numbers = into(header, cells, others=others, **options)
        if numbers is None or None in numbers:
            refused.append((header, cells[0], unit, into.reason))
        for number, true in zip(numbers or (), truth, strict=False):
            assert number is None or number == pytest.approx(true, rel=1e-5), (header, cells, unit, options)
    assert len(refused) <= 200 * 0.02, refused


def test_what_is_not_understood_is_never_applied(into):
    rng = random.Random(14)
    for _ in range(80):
        unit, cells, _, options = random_case(rng)
        header = f"Value ({rng.choice(NONSENSE).format(unit)})"
        assert into(header, cells, **options) is None, header


@pytest.mark.parametrize(
    ("header", "cells", "unit", "expected"),
    [
        ("Power_mW", ["250"], "W", [0.25]),
        ("POWER_MW", ["2"], "kW", [2000]),
        ("capacity_mw", ["2"], "MW", [2]),
        ("ac_power_kw_1137", ["2"], "W", [2000]),
        ("inv2_ac_power_w__1047", ["2000"], "kW", [2]),
        ("kW demand", ["2"], "W", [2000]),
        ("P/kW", ["2"], "W", [2000]),
        ("ENERGYKWH", ["2"], "Wh", [2000]),
        ("wind_km_h", ["36"], "m/s", [10]),
        ("eui_kbtu_per_sqft", ["1"], "kWh/m2", [3.154591]),
        ("water_1000_gal", ["12"], "m3", [45.42494]),
        ("사용량(천㎥)", ["12"], "m3", [12000]),
        ("TG (0.1 °C)", ["215"], "K", [294.65]),
        ("Temp (tenths of °F)", ["500"], "degC", [10]),
        ("Temp (ºF)", ["50"], "degC", [10]),
        ("Temp, °F (LGR S/N: 20441187)", ["50"], "degC", [10]),
        ("Voltage_BN_kV", ["2"], "V", [2000]),
        ("PressurehPa", ["1016"], "kPa", [101.6]),
        ("Precipitationmm", ["5"], "cm", [0.5]),
        ("flow_m3h", ["36"], "L/s", [10]),
        ("revenue_kusd", ["12"], "USD", [12000]),
        ("Temp (min) (°F)", ["50"], "degC", [10]),
        ("Duration (min)", ["90"], "h", [1.5]),
        ("Revenue ($000)", ["12", "$13"], "USD", [12000, 13000]),
        ("Revenue (k€)", ["12"], "EUR", [12000]),
        ("매출(백만원)", ["12"], "천원", [12000]),
        ("revenue_usd_m", ["12"], "USD", [12e6]),
        ("Amount", ["$1.2M", "USD 5", "-$3", "€4"], "USD", [1.2e6, 5, -3, None]),
        ("Price (€/MWh)", ["120"], "EUR/kWh", [0.12]),
        ("Energy (kWh)", ["1.2k", "3 million", "5 MWh", "2 kW"], "kWh", [1200, 3e6, 5000, None]),
        ("Turbidity (NTU)", ["4"], "NTU", [4]),
        ("Population (thousands)", ["1.5"], "", [1500]),
        ("인구(천명)", ["1.5"], "", [1500]),
        ("Deaths per million", ["1.5"], "", [1.5]),
        ("Cases (per 1000)", ["1.5"], "", [1.5]),
        ("Speed", ["36 km/h", "20 m/s"], "", [36, 72]),
        ("Amount", ["12,34,567.5"], "INR", [1234567.5]),
    ],
)
def test_spellings(into, header, cells, unit, expected):
    for system in (None, "us"):
        numbers = into(header, cells, attribute={"unit": unit}, unit_system=system)
        assert numbers == [value and pytest.approx(value, rel=1e-6) for value in expected], into.reason


@pytest.mark.parametrize(
    ("header", "cells", "unit"),
    [
        ("Amount (EUR)", ["120.5"], "USD"),
        ("amount_cad", ["120.5"], "USD"),
        ("Amount", ["€120", "99"], "USD"),
        ("power_mw", ["250"], "W"),
        ("PowerkW", ["250"], "W"),
        ("water_af", ["10"], "m3"),
        ("length_mi", ["10"], "m"),
        ("Water (units)", ["10"], "m3"),
        ("AMOUNTEUR", ["10"], "USD"),
        ("Gas (MBtu)", ["10"], "kWh"),
        ("Water (Mgal)", ["10"], "m3"),
        ("Water (Mm3)", ["10"], "m3"),
        ("Weight (tons)", ["10"], "kg"),
        ("Energy (thousands)", ["10"], "kWh"),
        ("Energy (kWh) per m2", ["10"], "kWh"),
        ("energy_kwh_m2", ["10"], "kWh"),
        ("temp_c_x10", ["215"], "degC"),
        ("Signal (dBm)", ["10"], "W"),
        ("Q (kvar)", ["10"], "VA"),
        ("Output (1000 tons)", ["10"], ""),
        ("Reading (x10)", ["10"], ""),
    ],
)
def test_refusals(into, header, cells, unit):
    for system in (None, "us"):
        assert into(header, cells, attribute={"unit": unit}, unit_system=system) is None


def test_the_caller_answers_with_any_unit_of_the_grammar(into):
    options = {"attribute": {"unit": "m3"}, "units": {"q": "1000 gal"}}
    assert into("Water (blorp)", ["12"], **options) == pytest.approx([45.42494])
    assert into("Water (blorp)", ["12"], attribute={"unit": "m3"}, replay=into.result.report.mapping_file,
                output="again.csv") == pytest.approx([45.42494])  # fmt: skip


def test_a_stated_unit_is_not_exchanged_for_one_that_fits_the_range(into):
    attribute = {"unit": "W", "range": [0, 1000]}
    assert into("P (kW)", ["500", "600"], attribute=attribute, unit_system="us") in (None, [None, None])


def test_titles_and_currency_columns(into):
    won, dollars = {"attribute": {"unit": "KRW"}}, {"attribute": {"unit": "USD"}}
    assert into("금액", ["12", "13"], title="결산 (단위: 천원, %)\n", **won) == [12000, 13000]
    assert into("금액", ["12", "13"], title="결산 (단위: 천원)\n", **dollars) is None
    assert into("Amount", ["12", "13"], others={"Currency": ["USD", "EUR"]}, **dollars) == [12, None]
    assert into("Amount", ["12"], others={"Currency": ["EUR"]}, **dollars) is None


def test_no_unit_is_no_unit(run, tmp_path):
    (tmp_path / "own.csv").write_text("attribute,type,unit\nremark,text,N/A\n")
    assert run("a\ncalm\n", {"a": "remark"}, standard=str(tmp_path / "own.csv"))["remark"] == ["calm"]


def test_a_unit_in_an_attributes_name_is_its_unit(into):
    assert into("Energy (MWh)", ["2"], attribute={"name": "energy_kwh"}) == [2000]
    assert into("People (thousands)", ["2"], attribute={"name": "people (thousands)"}) == [2]


@pytest.mark.parametrize(
    ("second", "expected"),
    [("Wind (mph)", [2, 4.4704]), ("Wind", None), ("Wind (kg)", None), ("Wind (bft)", None)],
)
@pytest.mark.parametrize("kind", ["number", ""])
def test_merged_files_get_one_unit_or_a_question(run, tmp_path, second, expected, kind):
    (tmp_path / "own.json").write_text(json.dumps({"attributes": [{"name": "wind", "type": kind}]}))
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.csv").write_text("id,Wind (m/s)\na,2\n")
    (tmp_path / "in" / "b.csv").write_text(f"id,{second}\nb,10\n")
    options = {"path": "in", "standard": str(tmp_path / "own.json")}
    mapping = {"Wind (m/s)": "wind", second: "wind"}
    if expected:
        assert run(None, mapping, **options).numbers("wind") == expected
    else:
        with pytest.raises(InputError, match="gives wind no unit"):
            run(None, mapping, **options)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["120", "250", "999"], [120, 250, 999]),
        (["12", "25", "9999"], [12, 25, 9999]),
        (["12", "25", "-99"], [12, 25, -99]),
        (["12", "25", "-9999"], [12, 25, None]),
        (["-1200", "25", "-999"], [-1200, 25, -999]),
        ([*map(str, range(30)), "9999"], [*range(30), None]),
    ],
)
def test_a_sentinel_needs_strong_evidence(into, cells, expected):
    assert into("P (W)", cells, attribute={"unit": "W"}) == expected


def test_or_the_standards_word(into):
    assert into("P (W)", ["120", "999"], attribute={"unit": "W", "missing": ["999"]}) == [120, None]


MANY = 6_000


@pytest.mark.parametrize(
    ("header", "common", "rare", "attribute"),
    [
        ("L (m)", ["17"], ["1,5", "1,234"], {"unit": "m"}),
        ("L (m)", ["17"], ["1,5", "1.234"], {"unit": "m"}),
        ("L (m)", ["1.234"], ["1.234,5"], {"unit": "m"}),
        ("L (m)", ["1.5", "1.234"], ["2,5"], {"unit": "m"}),
        ("P (W)", ["12", "-999"], ["-950"], {"unit": "W"}),
        ("P (W)", ["12", "9999"], list(map(str, range(30))), {"unit": "W"}),
        ("L", ["17"], ["3 ft"], {"unit": "m"}),
        ("share", ["0.5", "1"], ["40"], {"range": [0, 1]}),
        ("n", ["5"], ["2 km", "3 m"], {}),
    ],
)
def test_the_order_of_rows_changes_no_value(into, monkeypatch, header, common, rare, attribute):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 40_000)
    cells = common * (MANY // len(common)) + rare
    results = []
    for order in (cells, cells[::-1], random.Random(15).sample(cells, len(cells))):
        numbers = into(header, order, attribute=attribute, unit_system="metric")
        results.append(numbers and set(zip(order, numbers, strict=True)))
    assert results[0] == results[1] == results[2]
    if rare == ["1,5", "1,234"]:
        assert ("1,234", 1.234) in results[0]


def test_a_unit_column_that_starts_empty_is_still_read(into, monkeypatch):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 40_000)
    options = {"others": {"L unit": [""] * MANY + ["ft"]}, "attribute": {"unit": "m"}}
    assert into("L (m)", ["10"] * (MANY + 1), **options)[-1] == 3.048


def test_sorted_diameters_are_judged_as_a_whole(convert, monkeypatch):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 30_000)
    cells = ["12"] * MANY + ["300", "450"] * MANY
    up, down = (convert("d", order, "Diameter").numbers("Diameter") for order in (cells, cells[::-1]))
    assert up == down[::-1] and up[-1] == 0.45


@pytest.mark.parametrize(
    ("unit", "system", "expected"),
    [("km/h", "us", 16.09344), ("ft/s", "metric", 32.8084), ("m^3/s", "us", 0.2831685)],
)
def test_a_unit_system_means_its_unit_for_the_same_use(into, unit, system, expected):
    assert into("q", ["10"], attribute={"unit": unit}, unit_system=system) == [pytest.approx(expected)]


def test_bare_amounts_are_not_said_to_prove_their_currency(into):
    assert into("cost", ["1500"], attribute={"unit": "USD"}) == [1500]
    assert into.result.applied("q").unit_reason == "no other currency is named"
