"""Each proposal is carried out as it is made, and only a sure one unasked."""

import json
import random
from datetime import datetime, timedelta

import pytest

from anchormatch.commands.shaping_options import options_for
from anchormatch.results.proposed import ProposedRule as Shown
from harmonize.shaping import Shaping
from tabular.errors import InputError

TYPES = {
    "time": "datetime", "start": "datetime", "end": "datetime", "date": "date", "start_date": "date",
    "end_date": "date", "location": "geopoint", "latitude": "number", "longitude": "number",
    "year": "integer", "month": "integer", "value": "number", "home_location": "geopoint",
}  # fmt: skip


@pytest.fixture
def accept(run, tmp_path):
    """The proposals of a dry run, and the run that accepts those that were not applied unasked."""

    def accept(table, attributes, mapping=None, **options):
        file = tmp_path / f"{attributes.replace(' ', '-')}.json"
        listed = [{"name": name, "type": TYPES.get(name, "string")} for name in attributes.split()]
        file.write_text(json.dumps({"name": "own", "attributes": [{"name": "key"}, *listed]}))
        options |= {"standard": str(file), "rules": {"key": "'k'"}}
        proposed = run(table, dry_run=True, **options).report.proposed_rules
        for each in proposed:
            if not each.automatic:
                options["rules"] |= each.rules
                options["unpivot"] = options.get("unpivot") or each.unpivot
        return proposed, run(table, mapping, **options)

    return accept


def sure(column, attribute):
    return {"verdicts": {column: ("match", attribute, 0.9)}}


# A table, the first row that it must give, whether that needs no asking, and what the matcher found.
CASES = {
    "a time": ("Date,Time\n31/01/2024,7:30 PM", {"time": "2024-01-31T19:30:00"}, True, sure("Date", "time")),
    "an unmatched date": ("Datum,Uhrzeit\n31.01.2024,19:30", {"time": "2024-01-31T19:30:00"}, False, {}),
    "a likely date, for the one moment": (
        "Date,Time\n31/01/2024,19:30",
        {"time": "2024-01-31T19:30:00"},
        True,
        {"verdicts": {"Date": ("review", "time", 0.5)}},
    ),
    "an end past midnight": (
        "Date,Start time,End time\n2024-01-31,23:00,00:30",
        {"start": "2024-01-31T23:00:00", "end": "2024-02-01T00:30:00"},
        True,
        sure("Date", "start"),
    ),
    "date and hour": ("Date,Hour\n2024-01-31,7\n2024-01-31,24", {"time": "2024-01-31T07:00:00"}, False, {}),
    "year, month, day": ("Year,Month,Day\n2024,2,29", {"date": "2024-02-29"}, True, {}),
    "in Korean": ("년,월,일\n2024,02,09", {"date": "2024-02-09"}, True, {}),
    "a month's name": ("Year,Month,Day\n2024,Feb,9", {"date": "2024-02-09"}, True, {}),
    "with an hour": ("YR,MO,DY,HR\n2024,2,9,1\n2024,2,9,24", {"time": "2024-02-09T01:00:00"}, False, {}),
    "to a point": ("Lat,Lon\n43.59,6.92", {"location": "[6.92,43.59]"}, True, {}),
    "decimal commas": ("Latitude;Longitude\n43,594;-6,926", {"location": "[-6.926,43.594]"}, True, {}),
    "west": ("Latitude (°N),Longitude (°W)\n41.8,87.6", {"location": "[-87.6,41.8]"}, True, {}),
    "from a point": ("id,at\na,POINT (6.92 43.59)", {"longitude": "6.92", "latitude": "43.59"}, True, {}),
    "a bare pair": ('id,at\na,"43.59, 6.92"', {"location": "[6.92,43.59]"}, False, {}),
    "a bare pair, east": ('id,at\na,"127.02,37.5"', {"longitude": "127.02", "latitude": "37.5"}, False, {}),
    "a full name": ("Name\nJan van der Berg", {"first_name": "Jan", "last_name": "van der Berg"}, False, {}),
    "family first": ('id,Name\na,"King, Ada"', {"first_name": "Ada", "last_name": "King"}, False, {}),
    "a Korean name": ("성명\n홍길동", {"given_name": "길동", "family_name": "홍"}, False, {}),
    "a name's parts": ("Surname,First name\nKing,Ada", {"name": "Ada King"}, False, {}),
    "an address": (
        'id,Address\na,"12 Elm St, Salem, OR 97301"',
        {"street": "12 Elm St", "city": "Salem", "zip": "97301"},
        False,
        {},
    ),
    "a German address": (
        'id,Anschrift\na,"Am Markt 3a, 01067 Dresden"',
        {"street": "Am Markt", "house_number": "3a", "postcode": "01067", "city": "Dresden"},
        False,
        {},
    ),
    "an address's parts": (
        "Straße,Hausnummer,PLZ,Ort\nAm Markt,3,01067,Dresden",
        {"address": "Am Markt 3, 01067 Dresden"},
        False,
        {},
    ),
    "a month": ("Month,n\n2024-02,1", {"start_date": "2024-02-01", "end_date": "2024-02-29"}, False, {}),
    "a named month": (
        "Period,n\nDec 2023,1", {"start": "2023-12-01T00:00:00", "end": "2024-01-01T00:00:00"}, False, {},
    ),
    "month and year": ("Bill,n\n2015-01,1", {"year": "2015", "month": "1"}, True, sure("Bill", "month")),
    "two dates": (
        "Period,n\n15/01/2024 - 14/02/2024,1",
        {"start_date": "2024-01-15", "end_date": "2024-02-14"},
        False,
        {},
    ),
    "two times": (
        "Slot,n\n2024-03-01 01:00-02:00,1\n2024-03-01 14:00-15:00,1",
        {"start": "2024-03-01T01:00:00", "end": "2024-03-01T02:00:00"},
        False,
        {},
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_the_common_cases(accept, case):
    table, expected, is_sure, options = CASES[case]
    proposed, result = accept(table, " ".join(expected), **options)
    assert [each.automatic for each in proposed] == [is_sure]
    assert {name: result[name][0] for name in expected} == expected


@pytest.mark.parametrize(
    ("table", "attributes"),
    [
        ("from_lat,from_lon,to_lat,to_lon\n43.5,6.9,44.5,7.9", "location"),
        ("pickup_lat,dropoff_lon\n43.5,6.9", "location"),
        ("office_lat,office_lon\n43.5,6.9", "location home_location"),
        ("Lat,Lon\n4359413,692641", "location"),
        ("Lat (rad),Lon (rad)\n0.7,0.1", "location"),
        ("Birth year,Birth month,Birth day\n1990,2,9", "date"),
        ("Date,Duration\n2024-01-31,01:30", "time"),
        ('id,at\na,"[43.59,6.92]"', "latitude longitude"),
    ],
)
def test_nothing_doubtful_is_applied_unasked(accept, table, attributes):
    proposed, _ = accept(table, attributes)
    assert not any(each.automatic for each in proposed)


@pytest.mark.parametrize(("table", "attributes"), [("Date,Time", "start"), ("Due date,Due time", "time")])
def test_a_date_that_is_only_likely_must_be_named_as_its_attribute(accept, table, attributes):
    verdicts = {table.split(",")[0]: ("review", attributes, 0.5)}
    proposed, _ = accept(f"{table}\n2024-01-31,19:30", attributes, verdicts=verdicts)
    assert [each.automatic for each in proposed] == [False]


def test_names_and_addresses_are_split_in_each_form_that_their_column_has(accept):
    table = """Name;Address
Dr. Mary Ann Smith Jr.;1 Main St, Apt 4, Austin, TX 73301
Kim, Min-jun;12 Oak St, Boston, MA 02134
Bob De Vries, Sr.;9 Pine Ave, Reno
Cher;"""
    _, result = accept(table, "first_name last_name street city zip")
    assert result["first_name"] == ["Mary Ann", "Min-jun", "Bob", None]
    assert result["last_name"] == ["Smith Jr.", "Kim", "De Vries, Sr.", None]
    assert result["street"] == ["1 Main St, Apt 4", "12 Oak St", "9 Pine Ave", None]
    assert result["city"] == ["Austin", "Boston", "Reno", None]
    assert result["zip"] == ["73301", "02134", None, None]


def test_a_folders_proposal_is_listed_once_or_else_names_its_file(accept, run, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.csv").write_text("Name,Date,Hour\nAda King,2024-01-31,7")
    (tmp_path / "in/b.csv").write_text("Name,n\nBo Ek,7")
    with pytest.raises(InputError, match=r"b\.csv.*Unknown column 'Date'"):
        accept(None, "first_name last_name time", path="in")
    standard = str(tmp_path / "first_name-last_name-time.json")
    proposed = run(path="in", standard=standard, rules={"key": "'k'"}, dry_run=True).report.proposed_rules
    hour, name = (Shown(**each.model_dump()).arguments for each in proposed)
    assert list(name["rules"]) == ["first_name", "last_name"]
    files = {file: Shaping(**shaping) for file, shaping in hour["files"].items()}
    result = run(path="in", standard=standard, files=files, **name)
    assert (result["time"], result["last_name"]) == (["2024-01-31T07:00:00", None], ["King", "Ek"])
    assert options_for(proposed[0].model_dump()).startswith("--for a.csv --rule")


def test_a_sure_rule_can_be_declined(accept):
    _, result = accept("Lat,Lon\n43.59,6.92", "location", {"Lat": None})
    assert "location" not in result.table.frame


@pytest.mark.parametrize(
    ("headers", "minutes", "first"),
    [
        ([f"{n / 2}" for n in range(48)], 30, 0),
        ([f"H{n:02}" for n in range(1, 25)], 60, 0),
        ([f"{n // 2 % 24}:{n % 2 * 30:02}" for n in range(1, 49)], 30, 30),
        ([f"{n}시" for n in range(24)], 60, 0),
    ],
)
def test_a_column_for_each_time_of_day_gives_an_unbroken_series(accept, headers, minutes, first):
    draw = random.Random(minutes)
    rows = {day: [draw.randrange(100, 900) for _ in headers] for day in ("2024-02-28", "2024-02-29")}
    lines = [["date", *headers], *([day, *map(str, cells)] for day, cells in rows.items())]
    _, result = accept("\n".join(map(",".join, lines)), "time value", {"value": "value"})
    moments = (
        datetime(2024, 2, 28) + timedelta(minutes=first + n * minutes) for n in range(2 * len(headers))
    )
    assert result["time"] == [each.isoformat() for each in moments]
    assert result.numbers("value") == [cell for cells in rows.values() for cell in cells]


@pytest.mark.parametrize(
    ("headers", "kind"),
    [("2021,2022,2023", "year"), ("Meter A,Meter B,Meter C", "meter"), ("Jan,Feb,Mar", "period")],
)
def test_a_column_for_each_year_meter_or_month(accept, headers, kind):
    _, result = accept(f"site,{headers}\nx,5,7,4\ny,1,8,2\n", "value", {"value": "value"})
    assert result[kind] == headers.split(",") * 2
    assert result.numbers("value") == [5, 7, 4, 1, 8, 2]


@pytest.mark.parametrize("headers", ["M-1001,M-1002,M-1003", "Library (kWh),Gym (kWh),Hall (MWh)"])
def test_meters_need_not_be_named_so(accept, headers):
    _, result = accept(f"at,{headers}\n2024-01-31 10:00,5,7,4\n", "value")
    assert result["meter"] == headers.split(",")


def test_columns_of_several_quantities_are_no_meters(accept):
    proposed, _ = accept("at,P (kW),U (V),I (A)\n2024-01-31 10:00,5,7,4\n", "value")
    assert not proposed


def test_the_year_is_taken_from_its_header(accept):
    _, result = accept("land,2019 [YR2019],2020 [YR2020],2021 [YR2021]\nx,5,7,..\ny,1,8,2\n", "year")
    assert result["year"] == ["2019", "2020", "2021"] * 2


def test_a_like_column_whose_first_cells_are_words_is_unpivoted_too(accept):
    _, result = accept("land,2019,2020,2021,2022,2023\nx,5,NA,7,4,closed\ny,1,3,8,2,6\n", "year")
    assert result["year"] == ["2019", "2020", "2021", "2022", "2023"] * 2
