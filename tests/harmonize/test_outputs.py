"""Outputs that load: typed dates, RFC 7946, nested records and NGSI-LD."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

import fastexcel
import polars as pl
import pytest
import shapely

from harmonize.output.ngsi import CORE_CONTEXT, unit_codes
from harmonize.units.stated import target_unit
from retrieval.standards.formats.builtin import builtin_standard
from tabular.errors import InputError
from tabular.source import BATCH_ROWS

DATES = "day,local,zoned,vague\n"
DATES += "2024-01-31,2024-01-31 03:04,2024-01-31T03:04+09:00,1998\n,2024-02-01,,2024-02-01\n"
ENERGY = {"standard": "building-energy"}


@pytest.fixture
def dated(run, tmp_path):
    kinds = {"day": "date", "local": "datetime", "zoned": "datetime", "vague": "date"}
    attributes = [{"name": name, "type": kind} for name, kind in kinds.items()]
    (tmp_path / "s.json").write_text(json.dumps({"attributes": attributes}))

    def dated(output, text=DATES):
        return run(
            text, {name: name for name in kinds}, standard=str(tmp_path / "s.json"), output=output
        ).report

    return dated


def test_dates_in_parquet(dated):
    report = dated("out.parquet")
    assert pl.read_parquet(report.output).rows() == [
        (date(2024, 1, 31), datetime(2024, 1, 31, 3, 4), datetime(2024, 1, 30, 18, 4, tzinfo=UTC), "1998"),
        (None, datetime(2024, 2, 1), None, "2024-02-01"),
    ]
    assert [note.split()[0] for note in report.notes if "as text" in note] == ["vague"]


def test_a_late_time_without_an_offset_is_not_lost_in_parquet(dated):
    text = "day,local,zoned,vague\n" + "2024-01-31,,2024-01-31T03:04:00Z,\n" * BATCH_ROWS
    zoned = pl.read_parquet(dated("out.parquet", text + ",,2024-01-31 05:06,\n").output)["zoned"]
    assert (zoned[0], zoned[-1]) == ("2024-01-31T03:04:00Z", "2024-01-31T05:06:00")


def test_dates_in_a_sheet(dated):
    sheet = fastexcel.read_excel(dated("out.xlsx").output).load_sheet(0).to_polars()
    assert sheet.row(0) == (
        datetime(2024, 1, 31),
        datetime(2024, 1, 31, 3, 4),
        "2024-01-31T03:04:00+09:00",
        "1998",
    )


def test_dates_in_a_geopackage(dated):
    with closing(sqlite3.connect(dated("out.gpkg").output)) as database:
        kinds = [kind for _, _, kind, *_ in database.execute("PRAGMA table_info(out)")]
        first = database.execute("SELECT day, zoned FROM out").fetchone()
    assert kinds[1:] == ["DATE", "DATETIME", "DATETIME", "TEXT"]
    assert first == ("2024-01-31", "2024-01-31T03:04:00+09:00")


def written(result):
    with open(result.report.output, encoding="utf-8") as file:  # noqa: PTH123
        return list(map(json.loads, file)) if file.name.endswith(".jsonl") else json.load(file)


def test_geojson_is_in_degrees_and_counterclockwise(run):
    ring = "200000 600000, 200000 600100, 200100 600100, 200000 600000"
    text = f'name,geometry\nA,"POLYGON (({ring}))"\n'
    collection = written(
        run(text, {"name": "Name"}, entity="Junction", crs="EPSG:5186", output="out.geojson")
    )
    shape = shapely.geometry.shape(collection["features"][0]["geometry"])
    assert "crs" not in collection and shape.exterior.is_ccw
    assert shape.bounds[:2] == pytest.approx((127, 38))
    with pytest.raises(InputError, match="`crs`"):
        run(text, {"name": "Name"}, entity="Junction", output="out.geojson")


METERS = "meter,time,A1 (A),A2 (A),P (kW),lat,lon,city,my note,device\n"
METERS += "M 1,2024-07-01 12:00,1.5,2,3,50.1,8.6,Köln,a,7\nM2,,,,,,,,,\n"
METER = {"meter": "id", "time": "dateObserved", "A1 (A)": "current.L1", "A2 (A)": "current.L2"}
METER |= {"P (kW)": "totalActivePower", "city": "address.addressLocality", "device": "refDevice"}
POINT = {"type": "Point", "coordinates": [8.6, 50.1]}


@pytest.fixture
def meters(run):
    def meters(output, mapping=METER, **options):
        options = {"timezone": "Europe/Berlin", "rules": {"phaseType": "'threePhase'"}} | options
        return run(METERS, mapping, entity="ACMeasurement", output=output, **ENERGY, **options)

    return meters


def test_json_lines_nest_their_parts(meters):
    first, second = written(meters("out.jsonl", exact=True))
    assert first == {
        "address": {"addressLocality": "Köln"},
        "current": {"L1": 1.5, "L2": 2},
        "dateObserved": "2024-07-01T12:00:00+02:00",
        "id": "M 1",
        "location": POINT,
        "phaseType": "threePhase",
        "refDevice": ["7"],
        "totalActivePower": 3000,
        "type": "ACMeasurement",
    }
    assert second == {"id": "M2", "phaseType": "threePhase", "type": "ACMeasurement"}


def test_ngsi_ld(meters):
    result = meters("out.jsonld")
    first, _ = written(result)
    observed = {"type": "Property", "observedAt": "2024-07-01T10:00:00Z"}
    assert (first["id"], first["type"]) == ("urn:ngsi-ld:ACMeasurement:M%201", "ACMeasurement")
    assert first["location"] == {"type": "GeoProperty", "value": POINT}
    assert first["current"] == observed | {"value": {"L1": 1.5, "L2": 2}, "unitCode": "AMP"}
    assert first["totalActivePower"] == observed | {"value": 3000, "unitCode": "WTT"}
    assert first["refDevice"] == {"type": "Relationship", "object": ["urn:ngsi-ld:Device:7"]}
    assert first["my_note"] == {"type": "Property", "value": "a"}
    assert "dataModel.Energy" in first["@context"][0] and first["@context"][-1] == CORE_CONTEXT
    assert (result.report.valid_rows, result.report.invalid_rows) == (1, 1)


def test_ngsi_ld_invents_no_zone_and_makes_ids_that_repeat_from_run_to_run(meters):
    result = meters("out.jsonld", METER | {"meter": None}, timezone=None)
    entities = written(result)
    assert "observedAt" not in entities[0]["current"] and "`timezone`" in " ".join(result.report.notes)
    assert len({each["id"] for each in entities}) == 2 and not result.report.missing_required
    assert written(meters("out.jsonld", METER | {"meter": None}, timezone=None)) == entities


def test_the_geometry_and_the_place_fill_each_other(run, meters):
    assert written(meters("out.geojson"))["features"][0]["geometry"] == POINT
    text = "name,geometry\nA,POINT (200000 600000)\n"
    [record] = written(
        run(text, {"name": "id"}, entity="Pump", crs="EPSG:5186", output="out.jsonl", **ENERGY)
    )
    assert record["location"]["coordinates"] == pytest.approx([127, 38]) and "geometry" not in record


def test_every_unit_of_building_energy_has_a_code():
    attributes = (
        each for entity in builtin_standard("building-energy").entities for each in entity.by_path.values()
    )
    assert {
        unit.symbol for each in attributes if each.unit and (unit := target_unit(each))
    } <= unit_codes().keys()


def test_an_id_keeps_to_its_limits_without_its_urn(run, tmp_path):
    (tmp_path / "shop.sql").write_text("CREATE TABLE item (id varchar(4) PRIMARY KEY);")
    result = run("id,n\nA1,1\nA1234,2", {"id": "id"}, standard=str(tmp_path / "shop.sql"), output="o.jsonld")
    assert written(result)[0]["id"] == "urn:ngsi-ld:item:A1"
    assert [(each.row, each.rows, each.text) for each in result.report.violations] == [(2, 1, "A1234")]


def test_one_text_for_an_attribute_with_parts_is_asked_about(run, tmp_path):
    publisher = {"name": "publisher", "type": "object", "parts": [{"name": "name"}, {"name": "city"}]}
    (tmp_path / "books.json").write_text(json.dumps({"name": "books", "attributes": [publisher]}))
    table, mapping = "Publisher,City\nFaber,London\n", {"City": "publisher.city"}
    options = {"standard": str(tmp_path / "books.json"), "entity": "books", "output": "out.jsonl"}
    matched = run(table, mapping, verdicts={"Publisher": ("match", "publisher", 0.9)}, **options)
    assert "publisher.name, publisher.city" in matched.held["Publisher"]
    assert matched["Publisher"] == ["Faber"]
    mapped = run(table, mapping | {"Publisher": "publisher"}, **options)
    assert mapped["publisher_original"] == ["Faber"]
    assert any("publisher_original" in note and "publisher.name" in note for note in mapped.report.notes)
