"""`building-energy` against the schemas that FIWARE publishes."""

import json
import math
import re

import pytest

from harmonize.units.stated import target_unit
from retrieval.standards.formats.builtin import builtin_standard
from tabular.errors import InputError
from tabular.heading_notes import measure_named

ENERGY = {"standard": "building-energy"}
# The schemas' spellings that are no unit's, and their plain slips: a power factor in volts.
SPELLINGS = {"Liters per square meter": "mm", "ºK": "K", "ºm3": "m3", "kilograms per square meter": "kg/m2"}
SLIPS = {
    "ACMeasurement.apparentPower",
    "ThreePhaseAcMeasurement.totalApparentEnergyExport",
    "InverterDevice.powerFactorAC",
}


def resolved(schema, file):
    while "$ref" in schema:
        address, _, pointer = schema["$ref"].partition("#")
        file = file.with_name(address.rpartition("/")[2] or file.name)
        schema = json.loads(file.read_text()) if file.exists() else {}
        for key in filter(None, pointer.split("/")):
            schema = schema.get(key, {})
    return schema, file


def properties(schema, file, prefix=""):
    schema, file = resolved(schema, file)
    for part in schema.get("allOf", []):
        yield from properties(part, file, prefix)
    for name, child in schema.get("properties", {}).items():
        yield prefix + name, resolved(child, file)[0]
        if not prefix:
            yield from properties(child, file, f"{name}.")


@pytest.fixture(scope="module")
def published(shared):
    """Each numeric attribute with its entity, its path and its published schema."""
    found = []
    for entity in builtin_standard("building-energy").entities:
        file = shared / "standards" / "json-schema" / f"{entity.name}.schema.json"
        for path, schema in properties(json.loads(file.read_text()), file):
            if path in entity.by_path and entity.by_path[path].is_numeric:
                found.append((entity.name, path, entity.by_path[path], schema))
    assert len(found) > 350
    return found


def test_units_are_the_published_ones(published):
    differences = []
    for entity, path, attribute, schema in published:
        stated = re.findall(r"Units: ?'([^']*)'", schema.get("description", ""))
        if stated and " to " not in stated[-1] and f"{entity}.{path}" not in SLIPS:
            text = re.sub(r" \(.*|[. ]+$", "", SPELLINGS.get(stated[-1], stated[-1]))
            if measure_named(text) is None or measure_named(text) != target_unit(attribute):
                differences.append((entity, path, attribute.unit, text))
    assert differences == []


def test_no_value_outside_the_published_bounds_passes_unreported(published):
    differences = []
    for entity, path, attribute, schema in published:
        low, high = attribute.range or (-math.inf, math.inf)
        low = low if attribute.minimum is None else attribute.minimum
        if low < schema.get("minimum", -math.inf) or high > schema.get("maximum", math.inf):
            differences.append((entity, path, low, high, schema.get("minimum"), schema.get("maximum")))
    assert differences == []


def test_every_published_fraction_is_written_as_one(published, convert):
    fractions = [(entity, path) for entity, path, _, schema in published if schema.get("maximum") == 1]
    assert len(fractions) > 30
    for entity, path in fractions:
        result = convert("v (%)", ["82", "40", "250"], path, entity=entity, **ENERGY)
        assert result.numbers(path) == [0.82, 0.4, None], (entity, path)


@pytest.mark.parametrize(
    ("header", "cells", "entity", "attribute", "expected"),
    [
        ("Humidity", ["82", "40"], "WeatherObserved", "relativeHumidity", [0.82, 0.4]),
        ("Humidity", ["0.82", "1"], "WeatherObserved", "relativeHumidity", [0.82, 1]),
        ("Humidity", ["85%", "0.4"], "WeatherObserved", "relativeHumidity", [0.85, 0.4]),
        ("Humidity", ["0.82", "0.4"], "IndoorEnvironmentObserved", "relativeHumidity", [82, 40]),
        ("THD", ["0.4", "0.9", "3.1"], "ACMeasurement", "thdVoltage.L1", [0.004, 0.009, 0.031]),
        ("SoC", ["85%", "99%"], "StorageBatteryMeasurement", "stateOfCharge", [0.85, 0.99]),
        ("Wind (°)", ["280", "90"], "AirQualityObserved", "windDirection", [-80, 90]),
        ("Q (kvar)", ["1.5"], "ACMeasurement", "totalReactivePower", [1500]),
        ("Rain (L/m²)", ["1.5"], "WeatherObserved", "precipitation", [1.5]),
    ],
)
def test_values(convert, header, cells, entity, attribute, expected):
    result = convert(header, cells, attribute, entity=entity, **ENERGY)
    assert result.numbers(attribute) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("header", "entity", "attribute"),
    [("THD", "ACMeasurement", "thdVoltage.L1"), ("RH (%)", "WeatherObserved", "relativeHumidity")],
)
def test_a_fraction_or_a_small_percentage_is_asked_about(convert, header, entity, attribute):
    with pytest.raises(InputError, match="`units`"):
        convert(header, ["0.8", "0.6"], attribute, entity=entity, unit_system="metric", **ENERGY)


def test_a_real_value_below_a_published_minimum_is_kept_and_reported(convert):
    result = convert("T (°C)", ["-5", "20"], "temperature", entity="PhotovoltaicMeasurement", **ENERGY)
    assert result.numbers("temperature") == [-5, 20]
    assert [(each.text, each.kept) for each in result.report.problems] == [("-5", True)]


def first_format(tmp_path, entity, columns):
    record = {"format": 1, "standard": "building-energy", "standard_digest": "old", "fingerprint": "old"}
    record |= {"entity": entity, "tables": [{"source": "in.csv", "columns": columns}]}
    (tmp_path / "old.json").write_text(json.dumps(record))
    return {"replay": "old.json", "standard": None}


def test_an_old_mapping_file_says_which_values_have_changed(run, tmp_path):
    columns = {
        "soc": {"attribute": "stateOfCharge", "unit": "percent", "typical": 82},
        "q": {"attribute": "reactivePower", "unit": "V*A", "typical": 1500},
    }
    result = run("soc,q\n82,1500\n", **first_format(tmp_path, "StorageBatteryMeasurement", columns))
    assert (result.numbers("stateOfCharge"), result.numbers("reactivePower")) == ([0.82], [1.5])
    assert any("stateOfCharge is now written as a fraction" in each for each in result.report.changes)
    again = run("soc,q\n82,1500\n", replay=result.report.mapping_file, standard=None, output="again.csv")
    assert again.table.frame.equals(result.table.frame) and not again.report.changes


def test_an_old_mapping_file_that_misread_a_header_is_not_followed(run, tmp_path):
    columns = {"Water (1000 gal)": {"attribute": "waterConsumption", "unit": "gallon", "typical": 12}}
    with pytest.raises(InputError, match="1000 gallon by its header, but in gallon"):
        run("Water (1000 gal)\n12\n", **first_format(tmp_path, "WaterConsumptionObserved", columns))
