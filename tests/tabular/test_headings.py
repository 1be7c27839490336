import random
import subprocess
import sys
import time

import pytest

from tabular.conversion import unit_named
from tabular.heading_notes import measure_named
from tabular.headings import parse_heading
from tabular.types import type_meant
from tabular.units import COUNT, all_units


@pytest.mark.parametrize(
    ("header", "zone", "form"),
    [
        ("Timestamp (UTC)", "UTC", ""),
        ("DateUTC", "UTC", ""),
        ("Time, GMT-05:00", "GMT-05:00", ""),
        ("time [Europe/Berlin]", "Europe/Berlin", ""),
        ("Time (+09:00)", "+09:00", ""),
        ("Date (dd/mm/yyyy, EST)", "EST", "dd/mm/yyyy"),
        ("Time (HH:MM)", "", "HH:MM"),
        ("date_yyyymmdd", "", "yyyymmdd"),
        ("LAST_TEST", "", ""),
    ],
)
def test_zones_and_formats(header, zone, form):
    heading = parse_heading(header)
    assert (heading.zone, heading.format, heading.unit, heading.leftover) == (zone, form, None, [])


def test_every_part_of_a_note_is_kept():
    heading = parse_heading("Energy (AC, 1000 kWh, blorp)")
    assert (heading.measure.symbol, heading.qualifiers, heading.leftover) == ("1000 kWh", ["AC"], ["blorp"])


def test_a_saved_unit_reads_back_as_itself():
    for unit in (*all_units(), COUNT, unit_named("$"), unit_named("EUR/MWh")):
        for multiplier in (1, 0.1, 1000, 1e6):
            scaled = unit.times(multiplier)
            assert measure_named(scaled.symbol, unit) == scaled


def test_any_header_is_read_without_an_error():
    pieces = "( ) [ ] , : / _ - . x × ^ * 1 0 10 000 1e 99 k m M W h in per of $ € % ° 천 kWh ft UTC dd ³ '"
    pieces, rng = [*pieces.split(), " ", " "], random.Random(17)
    expected = [None, COUNT, *map(unit_named, ["m", "USD", "degC"])]
    for _ in range(3_000):
        header = "".join(rng.choices(pieces, k=rng.randrange(12)))
        assert parse_heading(header, rng.choice(expected)).multiplier > 0, header


def test_matching_reads_headers_without_pint():
    code = (
        "import sys; from tabular.headings import parse_heading;"
        "[parse_heading(h) for h in ('a (blorp)', 'b (kBtu/ft2)', 'c_kw', 'd (1000 gal)', 'e (°F)')];"
        "sys.exit('pint' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("float8", "number"),
        ("xsd:double", "number"),
        ("Floating point", "number"),
        ("int4", "integer"),
        ("xsd:dateTime", "datetime"),
        ("character varying(5)", "string"),
        ("text[]", "array"),
        ("Interval", ""),
    ],
)
def test_types(name, meant):
    assert type_meant(name) == meant


@pytest.mark.parametrize("piece", ["mm", "m ", "(m ", "kw_", "a/", "1", "in ", "1,000", "m2"])
def test_a_repetitive_header_is_read_quickly(piece):
    metre = unit_named("m")
    parse_heading("a (blorp)", metre)  # loads pint
    start = time.process_time()
    for length in (24, 60, 78, 480):
        parse_heading(f"a ({piece * (length // len(piece))}x)", metre)
    assert time.process_time() - start < 2


@pytest.mark.parametrize(
    ("header", "symbol"),
    [("$/kWh", None), ("price ct/kWh", None), ("price $/ kWh", None), ("kWh", "kWh"), ("kWh/m2", "kWh/m^2")],
)
def test_the_end_of_a_unit_is_not_taken_for_a_suffix(header, symbol):
    heading = parse_heading(header)
    assert (heading.name, heading.unit and heading.unit.symbol) == (header, symbol)
