import json

import pytest

from tabular.errors import InputError

ENERGY = {"standard": "building-energy"}


@pytest.mark.parametrize(
    ("header", "cells", "attribute", "expected"),
    [
        ("관경(mm)", ["450", "1,200"], "Diameter", [0.45, 1.2]),
        ("관경(㎝)", ["150", "200"], "Diameter", [1.5, 2.0]),
        ("Diam_in", ["30", "60"], "Diameter", [0.762, 1.524]),
        ("size", ["250 mm", '12"', "0.6m"], "Diameter", [0.25, 0.3048, 0.6]),
        ("size", ["Ø300", "DN 400", "D=500"], "Diameter", [0.3, 0.4, 0.5]),
        ("size", ["300", "450", "1.5"], "Diameter", [0.3, 0.45, 1.5]),
        ("size", ["150", "150", "200"], "Diameter", [0.15, 0.15, 0.2]),
        ("size", ["0.3", "0.45"], "Diameter", [0.3, 0.45]),
        ("size", ["8", "12", "24"], "Diameter", [0.2032, 0.3048, 0.6096]),
        ("size", ["25", "40", "50"], "Diameter", [0.25, 0.4, 0.5]),
        ("Diam_m", ["450", "600"], "Diameter", [0.45, 0.6]),
        ("Diam_mm", ["0.45", "0.6"], "Diameter", [0.45, 0.6]),
        ("Diam_in", ["300", "450"], "Diameter", [0.3, 0.45]),
        ("Length_m", ["2500", "3100"], "Length", [2500, 3100]),
        ("Length (yd)", ["10"], "Length", [9.144]),
        ("Length (km)", ["0.05"], "Length", [50]),
        ("len", ["100 ft", "50"], "Length", [30.48, 15.24]),
        ("Q (cfs)", ["10"], "MaximumFlow", [0.28316846592]),
        ("Q (㎥/일)", ["8640"], "InitialFlow", [0.1]),
        ("Q", ["0", "0.0"], "InitialFlow", [0, 0]),
        ("invert (m)", ["EL.12.5", "(3.25)", "1.5-"], "InletElevation", [12.5, -3.25, -1.5]),
        ("invert (m)", ["−2", "１２", "+4", "1.2e1"], "InletElevation", [-2, 12, 4, 12]),
    ],
)  # fmt: skip
def test_units_come_from_header_cells_and_values(convert, header, cells, attribute, expected):
    assert convert(header, cells, attribute).numbers(attribute) == pytest.approx(expected, rel=1e-9)


def test_a_lying_header_is_reported(convert):
    reason = convert("Diam_m", ["450"], "Diameter").applied("Diameter").unit_reason
    assert "values" in reason and "header says m" in reason


@pytest.mark.parametrize(("sizes", "system", "level"), [("300 450", "metric", 100), ("12 18", "us", 30.48)])
def test_diameters_settle_the_levels(run, sizes, system, level):
    rows = "".join(f"{size},100,100\n" for size in sizes.split())
    result = run(f"d,z,연장(L)\n{rows}", {"d": "Diameter", "z": "InletElevation", "연장(L)": "Length"})
    assert result.numbers("InletElevation") == result.numbers("Length") == [level, level]
    assert result.report.tables[0].unit_system == system
    assert "d is in" in result.report.tables[0].unit_system_reason


@pytest.mark.parametrize(
    "text",
    ["d,z,elev_in\n30,10,9\n60,11,9\n", "d (in),z,elev_in (m)\n30,10,9\n", "d,z,elev_in\n1.5,10,9\n2,9,8\n"],
)
def test_what_nothing_settles_is_asked_once(run, tmp_path, text):
    mapping = dict(
        zip(
            text.partition("\n")[0].split(","), ["Diameter", "InletElevation", "OutletElevation"], strict=True
        )
    )
    with pytest.raises(InputError, match=r"'z'.*unit_system"):
        run(text, mapping)
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]
    assert run(text, mapping, unit_system="us").numbers("InletElevation")[0] == 3.048


def test_values_outrank_a_given_system_and_a_given_unit_outranks_them(convert):
    assert convert("d", ["450"], "Diameter", unit_system="us").numbers("Diameter") == [0.45]
    assert convert("d", ["450"], "Diameter", units={"d": "cm"}).numbers("Diameter") == [4.5]
    with pytest.raises(InputError, match="Unknown unit"):
        convert("d", ["450"], "Diameter", units={"d": "9**9**9"})


def test_a_unit_column_holds_row_by_row(run):
    result = run("d,d_unit\n30,cm\n12,in\n300,mm\n5,bananas\n", {"d": "Diameter"})
    assert result.numbers("Diameter") == [0.3, 0.3048, 0.3, None]
    assert [(problem.row, problem.text) for problem in result.report.problems] == [(4, "5")]


def test_a_bare_unit_column_goes_with_its_neighbour_only(run):
    result = run("len,d,Unit\n100,30,in\n120,60,in\n", {"d": "Diameter", "len": "Length"})
    assert result.numbers("Diameter") == [0.762, 1.524]
    assert result.numbers("Length") == [30.48, 36.576]


def test_a_title_or_a_units_row_gives_units(run):
    assert run("대장 (단위: m),\nid,z\na,3\n", {"z": "InletElevation"}).numbers("InletElevation") == [3]
    assert run("id,z\n,ft\na,10\nb,20\n", {"z": "InletElevation"}).numbers("InletElevation") == [3.048, 6.096]


@pytest.mark.parametrize("header", ["청천시 유속", "Q (m/s)", "DRY_VEL"])
def test_a_velocity_is_never_copied_into_a_flow(convert, header):
    result = convert(header, ["0.8", "1.2"], "InitialFlow", key="Name", unit_system="metric")
    assert "InitialFlow" not in result.table.frame.columns
    assert result[header] == ["0.8", "1.2"] and header in result.held


def test_a_cell_of_another_dimension_is_reported(convert):
    result = convert("Q (L/s)", ["5", "1.2 m/s"], "InitialFlow")
    assert result.numbers("InitialFlow") == [0.005, None]
    assert "m/s" in result.report.problems[0].reason


def test_an_ambiguous_side_column_is_held_without_stopping_the_run(run):
    verdicts = {"d": ("match", "Diameter", 0.99), "silt": ("match", "SedimentHeight", 0.99)}
    result = run("d,silt\n300,20\n450,50\n", verdicts=verdicts)
    assert "cm or mm" in result.held["silt"] and result["silt"] == ["20", "50"]


def lines(lengths, name="len"):
    """Each runs 0.001 degrees north from 49.27 N: 111.2 m."""
    geometry = {"type": "LineString", "coordinates": [[-122.8, 49.27], [-122.8, 49.271]]}
    features = [{"type": "Feature", "geometry": geometry, "properties": {name: n, "z": 10}} for n in lengths]
    return json.dumps({"type": "FeatureCollection", "features": features})


def test_geometry_settles_the_unit_of_lengths(run):
    result = run(lines([365, 364]), {"len": "Length", "z": "InletElevation"}, path="a.geojson")
    assert result.numbers("Length") == [111.252, 110.9472]
    assert result.numbers("InletElevation") == [3.048, 3.048]


def test_web_mercator_lengths_give_way_to_the_geometry(run):
    result = run(lines([170.6], "Shape__Length"), {"Shape__Length": "Length"}, path="a.geojson")
    assert result.numbers("Length") == pytest.approx([111.2], abs=0.1)
    assert "Mercator" in result.held["Shape__Length"]


@pytest.mark.parametrize(
    ("header", "cells", "entity", "attribute", "expected"),
    [
        ("Temp (°F)", ["32", "212.0", "68", "50"], "WeatherObserved", "temperature", [0, 100, 20, 10]),
        ("temp_f", ["50"], "WeatherObserved", "temperature", [10]),
        ("temp", ["293.15"], "WeatherObserved", "temperature", [20]),
        ("wind (km/h)", ["36"], "WeatherObserved", "windSpeed", [10]),
        ("RH", ["45", "80"], "AirQualityObserved", "relativeHumidity", [0.45, 0.8]),
        ("RH", ["0.45", "0.8"], "AirQualityObserved", "relativeHumidity", [0.45, 0.8]),
        ("RH", ["45%", "0.5 %"], "AirQualityObserved", "relativeHumidity", [0.45, 0.005]),
    ],
)
def test_other_standards(convert, header, cells, entity, attribute, expected):
    result = convert(header, cells, attribute, entity=entity, **ENERGY)
    assert result.numbers(attribute) == pytest.approx(expected, abs=1e-9)


def test_no_unit_system_tells_watts_from_kilowatts(convert):
    options = {"entity": "ThreePhaseAcMeasurement", "unit_system": "metric", **ENERGY}
    with pytest.raises(InputError, match="W or kW; give it in `units`"):
        convert("P", ["2.04"], "activePower", **options)
    assert convert("P", ["2.04"], "activePower", units={"P": "kW"}, **options).numbers("activePower") == [
        2040
    ]


def test_a_users_standard_needs_only_units(run, tmp_path):
    attributes = [
        {"name": "load", "unit": "kN"},
        {"name": "mass", "unit": "kg"},
        {"name": "power", "unit": "W"},
    ]
    file = tmp_path / "own.json"
    file.write_text(json.dumps({"name": "own", "entities": [{"name": "E", "attributes": attributes}]}))
    text, mapping = "F (lbf),w,P (kVA)\n1000,10,3\n", {"F (lbf)": "load", "w": "mass", "P (kVA)": "power"}
    with pytest.raises(InputError, match="unit_system"):
        run(text, mapping, standard=str(file))
    result = run(text, mapping, standard=str(file), unit_system="us")
    assert result.numbers("load") == pytest.approx([4.448221615])
    assert result.numbers("mass") == pytest.approx([4.5359237])
    assert "P (kVA)" in result.held
