"""Coordinates, points and long ids."""

import json
import random

import pytest
import shapely
import xlsxwriter

from tabular.coordinates import parse_angle
from tabular.errors import InputError
from tabular.numbers import plain_spelling

XY = {"Latitude": "Y", "Longitude": "X"}
NOTATIONS = [
    "{d}°{m}'{s}\"{side}",
    "{d}° {m}′ {s}″ {side}",
    "{side} {d}°{m}'{s}''",
    "{d} {m} {s} {side}",
    "{sign}{d}:{m}:{s}",
    "{sign}{d}°{m}'{s}\"",
    "{d}º{m}'{s}\"{side}",
    "{d}°{minutes}'{side}",
    "{degrees} {side}",
    "{degrees}°{side}",
    "{side}{degrees}",
    "{sign}{degrees}°",
    "{d}d {m}m {s}s {side}",
    "{sign}{d}도 {m}분 {s}초",
    "{d}-{m}-{s}{side}",
]


def own(tmp_path, *attributes):
    (tmp_path / "own.json").write_text(json.dumps({"attributes": attributes}))
    return str(tmp_path / "own.json")


def test_an_angle_survives_any_notation():
    rng = random.Random(16)
    for notation in NOTATIONS * 20:
        d, m, s, side = rng.randrange(90), rng.randrange(60), rng.randrange(600) / 10, rng.choice("NSEW")
        degrees, sign = d + m / 60 + s / 3600, "-" if side in "SW" else ""
        text = notation.format(d=d, m=m, s=s, side=side, sign=sign, degrees=degrees, minutes=m + s / 60)
        text = text.replace(".", rng.choice(".,"))
        assert parse_angle(plain_spelling(text)).degrees == pytest.approx(float(f"{sign}{degrees}")), text


@pytest.mark.parametrize("text", ["33°61'S", "-33 N", "N 33 S", "33.5°10'", "12 O", "1 2 3 4", "north"])
def test_what_is_no_angle(text):
    assert parse_angle(text) is None


def test_hemispheres_and_seconds(run):
    text = "Latitude;Longitude\n41.878 N;87.6298 W\n33°51'36''S;151°12'36''E\n-1.5;2\n95;3\n5 E;4\n"
    result = run(text, XY, crs="4326")
    assert result.numbers("Y") == [41.878, -33.86, -1.5, None, None]
    assert result.numbers("X") == [-87.6298, 151.21, 2, 3, 4]
    assert result.table.geometry[0] == shapely.Point(-87.6298, 41.878)
    assert [each.text for each in result.report.problems] == ["95", "5 E"]


def test_a_header_may_name_the_hemisphere(convert):
    assert convert("Longitude (°W)", ["87.63", "-87.5", "3 E"], "X").numbers("X") == [-87.63, -87.5, 3]


@pytest.mark.parametrize(
    ("row", "crs", "message"),
    [
        ("126.97,37.56", "4326", "axes look swapped"),
        ("126.97,37.56", None, "axes look swapped"),
        ("87.6 W,41.8 N", "4326", "axes look swapped"),
        ("550000,200000", "4326", "check `crs`"),
        ("37.56,126.97", "5186", "would be in degrees"),
    ],
)
def test_impossible_places_are_refused(run, row, crs, message):
    with pytest.raises(InputError, match=message):
        run(f"Latitude,Longitude\n{row}\n", XY, crs=crs)


@pytest.mark.parametrize("kind", ["number", "string", ""])
@pytest.mark.parametrize("names", [("latitude", "longitude"), ("stop_lat", "stopLon"), ("y", "x")])
def test_a_users_coordinates_become_points(run, tmp_path, names, kind):
    standard = own(tmp_path, *({"name": name, "type": kind} for name in names))
    mapping = dict(zip("ab", names, strict=True))
    result = run("a,b\n48.85,2.35\n", mapping, standard=standard, crs="4326", output="o.geojson")
    assert result.table.geometry[0] == shapely.Point(2.35, 48.85)


@pytest.mark.parametrize(
    ("cell", "kind", "is_applied"),
    [
        ("6.92641", "geopoint", False),
        ("50.68644,3.085165", "geopoint", False),
        ("POINT (3 50)", "geopoint", False),
        ("[3.085165,50.68644]", "geopoint", True),
        ("6.92641", "geometry", False),
        ('{"type":"Point","coordinates":[3,50]}', "geometry", True),
    ],
)
def test_one_coordinate_is_no_point(convert, tmp_path, cell, kind, is_applied):
    standard = own(tmp_path, {"name": "id"}, {"name": "at", "type": kind})
    result = convert("where", [cell, "n/a"], "at", key="id", standard=standard)
    assert result["at" if is_applied else "where"][0] == cell
    assert ("no point" in result.held.get("where", "")) != is_applied


def test_long_ids_keep_their_digits_and_rounded_ones_are_named(run, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "in.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["pnu", 4.11101010010001e18, 4.11101010010002e18])
    result = run(None, {"pnu": "Name"}, path="in.xlsx", entity="Junction")
    assert result["Name"] == ["4111010100100010000", "4111010100100020000"]
    assert any("Excel rounds" in note for note in result.report.notes)
    saved = run("pnu\n4.11101E+18\n", {"pnu": "Name"}, entity="Junction")
    assert any("Excel rounds" in note for note in saved.report.notes)
    assert not run("pnu\n4111010100100010000\n", {"pnu": "Name"}, entity="Junction").report.notes


def test_a_number_never_rounds_an_id(convert, tmp_path):
    result = convert(
        "n", ["1", "2", "4111010100100010001"], "n", standard=own(tmp_path, {"name": "n", "type": "number"})
    )
    assert result.numbers("n") == [1, 2, None] and "digits" in result.report.problems[0].reason
