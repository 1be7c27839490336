"""Real exports become output that their published schemas accept, in one call after a look at the table."""

import json
import shutil

import frictionless
import jsonschema
import pytest
from referencing import Registry, Resource
from referencing.jsonschema import DRAFT202012

PLACE = {"location": "point('-105.17', '39.74')"}
METER = PLACE | {"phaseType": "'singlePhase'"}
US_DATES = {"date_order": "mdy", "timezone": "-07:00", "unit_system": "metric"}
COST = {"consumptionPoint": "'office'"}
USED, PAID = "energyConsumedAndCost.energyConsumed", "energyConsumedAndCost.totalCost"
# Each with what only its owner knows, its number of entities, and some values of the first and the last.
EXPORTS = {
    "files/energy/ausgrid_wide.csv": (
        {
            "entity": "ACMeasurement",
            "unpivot": {"columns": ["0.0..23.5"], "names_to": "slot", "values_to": "load"},
            "mapping": {"load": "totalActivePower"},
            "units": {"load": "kW"},
            "rules": METER | {"dateObserved": "CAST(date AS TIMESTAMP) + slot * INTERVAL '1 hour'"},
            "timezone": "+10:00",
        },
        199 * 48,
        {"totalActivePower": 392, "dateObserved": "2011-07-01T00:00:00+10:00"},
    ),
    "files/energy/bill_elec.csv": (
        {
            "mapping": {"kWh Total": f"{USED}.value", "Total Current Charges ($)": f"{PAID}.value"},
            "rules": COST | {f"{USED}.measurementUnit": "'KWH'", f"{PAID}.currency": "'USD'"},
        },
        133,
        {
            "month": "01",
            "year": "2015",
            "energyConsumedAndCost": [
                {
                    "energyConsumed": {"measurementUnit": "KWH", "value": 281890},
                    "totalCost": {"currency": "USD", "value": 26351.19},
                }
            ],
        },
    ),
    "files/energy/bill_gas.csv": (
        {
            "mapping": {"Total Energy Charges ($)": f"{PAID}.value"},
            "rules": COST
            | {f"{USED}.value": 'round("Usage (Mcf)" * 28.3168, 1)', f"{USED}.measurementUnit": "'MTQ'"}
            | {"year": 'year("Bill Month")', "month": 'month("Bill Month")'},
            "units": {f"{USED}.value": "m3"},
        },
        124,
        {"month": "12", "year": "2015"},
    ),
    "files/energy/nrel_RSF_II.csv": (
        US_DATES
        | {
            "mapping": {
                "column_1": "dateObserved",
                "ambient_temp__1053": "WeatherObserved.temperature",
                "wind_speed__1051": "WeatherObserved.windSpeed",
                "ac_power_kw_1137": "ACMeasurement.totalActivePower",
            },
            "rules": METER,
        },
        2 * 199,
        {"temperature": -9.039494, "dateObserved": "2022-01-02T00:00:00-07:00"},
    ),
    "files/energy/serf_east_15min_ac_power.csv": (
        {
            "entity": "ACMeasurement",
            "mapping": {"measured_on": "dateObserved", "ac_power": "totalActivePower"},
            "units": {"ac_power": "W"},
            "rules": METER,
        },
        199,
        {"totalActivePower": -2.8601, "dateObserved": "2016-07-01T00:00:00-07:00"},
    ),
    "files/energy/snow_data.csv": (
        US_DATES
        | {
            "mapping": {
                "Timestamp": "dateObserved",
                "Ambient Temp [C]": "WeatherObserved.temperature",
                "INV1 AC Power [kW]": "ACMeasurement.totalActivePower",
                "INV1 CB2 Current [A]": None,  # direct current
            },
            "rules": METER,
        },
        2 * 199,
        {"temperature": -8.526217},
    ),
    "faults/tables/date-and-time/in.csv": (
        {"entity": "ACMeasurement", "rules": METER, "timezone": "America/Denver"},
        3,
        {"dateObservedTo": "2013-04-01T00:59:00-06:00"},
    ),
}


def key_values(entity):
    """The form that the published schemas describe."""
    members = {name: value for name, value in entity.items() if name != "@context"}
    return {
        name: each.get("value", each.get("object")) if isinstance(each, dict) else each
        for name, each in members.items()
    }


def test_energy_exports_become_valid_ngsi_ld(call, shared, tmp_path):
    folder = shared / "standards" / "json-schema"

    def published(name):
        return json.loads((folder / name.rpartition("/")[2]).read_text("utf-8"))

    registry = Registry(retrieve=lambda url: Resource(published(url), DRAFT202012))
    for file, (arguments, count, values) in EXPORTS.items():
        path = shutil.copy(shared / file, tmp_path)
        options = {"standard": "building-energy", "output": f"{path}.jsonld", "strict": True}
        reply = call("harmonize", path=path, **options, **arguments)
        with open(reply["output"], encoding="utf-8") as written:  # noqa: PTH123
            records = list(map(key_values, json.load(written)))
        assert reply["valid_rows"] == len({record["id"] for record in records}) == count, file
        assert {name: records[0].get(name) for name in values} == values, file
        for record in records[:: count // 10 + 1]:
            schema = published(f"{record['type']}.schema.json")
            checker = jsonschema.FormatChecker()
            jsonschema.Draft202012Validator(schema, registry=registry, format_checker=checker).validate(
                record
            )


@pytest.mark.parametrize(
    ("file", "rule", "point"),
    [
        ("in.csv", "point(Xlongitude, Ylatitude)", "[6.92641,43.59413]"),
        (
            "latlon.csv",
            "point(split_part(geo_point_borne, ',', 2), split_part(geo_point_borne, ',', 1))",
            "[3.085165,50.68644]",
        ),
    ],
)
def test_charging_stations_become_valid_by_their_table_schema(run, shared, tmp_path, file, rule, point):
    schema = json.loads((shared / "standards" / "frictionless" / "irve.json").read_text("utf-8"))
    schema = {"fields": schema["fields"]}
    (tmp_path / "irve.json").write_text(json.dumps(schema))
    shutil.copy(shared / "faults" / "tables" / "geopoint" / file, tmp_path)
    options = {"path": file, "standard": str(tmp_path / "irve.json"), "exact": True}
    missing = run(rules={"coordonneesXY": rule}, dry_run=True, **options).report.missing_required
    by_type = {"boolean": "false", "integer": "2", "number": "22", "date": "2018-03-31"}
    constants = {"contact_operateur": "a@b.example", "horaires": "24/7"}
    constants |= dict.fromkeys(["id_station_itinerance", "id_pdc_itinerance"], "Non concerné")
    for field in schema["fields"]:
        allowed = field["constraints"].get("enum", [by_type.get(field["type"], "unknown")])
        constants.setdefault(field["name"], allowed[0])
    rules = {name: f"'{constants[name]}'" for name in missing} | {"coordonneesXY": rule}
    result = run(rules=rules, strict=True, **options)
    resource = frictionless.Resource("out.csv", basepath=str(tmp_path), schema=frictionless.Schema(schema))
    assert result["coordonneesXY"][0] == point and resource.validate().valid
