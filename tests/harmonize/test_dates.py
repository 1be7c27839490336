import random
from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import polars as pl
import pytest
import xlsxwriter

from tabular.errors import InputError, OpenQuestions

STANDARD = """name: log
attributes:
  - {name: at, type: datetime}
  - {name: day, type: date}
  - {name: period_end, type: datetime}
  - {name: birth_date, type: date}
  - {name: expiry, type: date}
"""
SOON = (date.today().year + 20) % 100  # two digits that could be of this century or the last


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    path = tmp_path_factory.mktemp("log") / "log.yaml"
    path.write_text(STANDARD)
    return str(path)


@pytest.fixture
def dates(convert, log):
    def dates(cells, header="when", attribute="at", **options):
        return convert(header, cells, attribute, standard=log, **options)[attribute]

    return dates


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("11/13/2024 12:30 AM EST", "2024-11-13T00:30:00-05:00"),
        ("07-May-22 12:15:00 PM CDT", "2022-05-07T12:15:00-05:00"),
        ("07-MAY-22 01.15.00.250000 PM", "2022-05-07T13:15:00.25"),
        ("Tue Jan  2 15:04:05 PST 2024", "2024-01-02T15:04:05-08:00"),
        ("Tue, 02 Jan 2024 15:04:05 GMT", "2024-01-02T15:04:05Z"),
        ("Tue Jan 02 2024 15:04:05 GMT+0100 (Central European Standard Time)", "2024-01-02T15:04:05+01:00"),
        ("10/Oct/2000:13:55:36 -0700", "2000-10-10T13:55:36-07:00"),
        ("2024-07-02 15:04 Europe/Berlin", "2024-07-02T15:04:00+02:00"),
        ("2024-07-02T15:04:05+05:45[Asia/Kathmandu]", "2024-07-02T15:04:05+05:45"),
        ("2024-07-02 15:04 UTC+9", "2024-07-02T15:04:00+09:00"),
        ("2024-07-02 15:04 ET", "2024-07-02T15:04:00-04:00"),
        ("2024-07-02T01:00:00-02:00", "2024-07-02T01:00:00-02:00"),
        ("20240702T150405Z", "2024-07-02T15:04:05Z"),
        ("Dienstag, 2. Juli 2024 um 15:04 Uhr", "2024-07-02T15:04:00"),
        ("mardi 2 juillet 2024 à 15h04", "2024-07-02T15:04:00"),
        ("2 de julio de 2024", "2024-07-02"),
        ("2 июля 2024 г.", "2024-07-02"),
        ("2024. 7. 2. (화) 오후 3시 4분", "2024-07-02T15:04:00"),
        ("2024年7月2日 15時04分05秒", "2024-07-02T15:04:05"),
        ("3:04 PM, July 2, 2024", "2024-07-02T15:04:00"),
        ("July 2nd, 2024 at 3pm", "2024-07-02T15:00:00"),
        ("2024-07-02 00:00", "2024-07-02T00:00:00"),
        ("July 2024", "2024-07"),
        ("1719932645000000", "2024-07-02T15:04:05Z"),
    ],
)
def test_forms_that_leave_no_doubt(dates, text, expected):
    assert dates([text]) == [expected]


@pytest.mark.parametrize(
    ("header", "offset"),
    [
        ("Timestamp (UTC)", "Z"),
        ("DateUTC", "Z"),
        ("time_kst", "+09:00"),
        ("Date Time, GMT-05:00", "-05:00"),
        ("MTU (CET/CEST)", "+02:00"),
        ("Time (Eastern Time)", "-04:00"),
        ("Time (SAST)", "+02:00"),
        ("Time [America/Denver]", "-06:00"),
        ("Time (local time)", ""),
        ("EST_ARRIVAL", ""),
    ],
)
def test_a_headers_zone_is_that_of_times_that_state_none(dates, header, offset):
    cells = ["2024-07-02 10:00", "2024-07-02T10:00+03:00", "2024-07-02"]
    assert dates(cells, header) == ["2024-07-02T10:00:00" + offset, "2024-07-02T10:00:00+03:00", "2024-07-02"]


@pytest.mark.parametrize(
    ("header", "cells", "answer", "first"),
    [
        ("t", ["2024-01-02 10:00 CST"], {"timezone": "Asia/Shanghai"}, "2024-01-02T10:00:00+08:00"),
        ("t", ["2024-01-02 10:00 IST"], {"timezone": "Asia/Kolkata"}, "2024-01-02T10:00:00+05:30"),
        ("t (CST)", ["2024-07-02 10:00"], {"timezone": "America/Chicago"}, "2024-07-02T10:00:00-06:00"),
        ("t (UTC+5.5)", ["2024-07-02 10:00"], {"timezone": "+05:30"}, "2024-07-02T10:00:00+05:30"),
        ("t (Lima time)", ["2024-07-02 10:00"], {"timezone": "America/Lima"}, "2024-07-02T10:00:00-05:00"),
        ("t", ["2024-01-02 04:00-05:00"], {"timezone": "UTC"}, "2024-01-02T04:00:00Z"),
        ("t", ["2024-01-02 04:00-05:00"], {"timezone": "US/Eastern"}, "2024-01-02T04:00:00-05:00"),
        ("t", ["03/04/2024", "25.03.2024"], {"date_order": "mdy"}, "2024-03-04"),
        ("t", ["03/04/2024", "25/03/2024", "03/26/2024"], {"date_order": "dmy"}, "2024-04-03"),
        ("t", [f"25/03/{SOON}"], {"latest_year": 1999}, f"19{SOON}-03-25"),
    ],
)
def test_a_doubt_is_a_question_whose_answer_is_replayed(dates, header, cells, answer, first):
    with pytest.raises(OpenQuestions) as asked:
        dates(cells, header)
    assert [question.argument for question in asked.value.questions] == list(answer)
    answered = dates(cells, header, **answer)
    assert answered[0] == first and None not in answered
    if len(cells) < 3:  # a column that mixes its orders is asked about each time
        assert dates(cells, header, replay="out.csv.mapping.json") == answered


def test_an_abbreviation_is_settled_by_its_partner_and_never_by_an_unrelated_zone(dates):
    assert dates(["2024-01-02 10:00 CST", "2024-07-02 10:00 CDT"])[0] == "2024-01-02T10:00:00-06:00"
    with pytest.raises(OpenQuestions, match="CST"):
        dates(["2024-01-02 10:00 CST"], timezone="Europe/Berlin")
    with pytest.raises(InputError, match="Europe/Berlin"):
        dates(["2024-01-02 10:00"], timezone="Berlin")


def test_a_time_at_which_the_clocks_changed_gets_no_offset(convert, log):
    cells = ["2024-10-27 01:30", "2024-10-27 02:30", "2024-10-27 03:30"]
    result = convert("t", cells, "at", standard=log, timezone="Europe/Berlin")
    assert [text[19:] for text in result["at"]] == ["+02:00", "", "+01:00"]
    assert [(problem.row, problem.kept) for problem in result.report.problems] == [(2, True)]


@pytest.mark.parametrize(
    ("cells", "starts", "ends"),
    [
        (["01:00-02:00", "02:00-03:00"], ["01T01:00", "01T02:00"], ["01T02:00", "01T03:00"]),
        (["04:00-05:00", "23:00-00:00"], ["01T04:00", "01T23:00"], ["01T05:00", "02T00:00"]),
        (["11:00-1:00 PM", "01:00 ~ 01:15"], ["01T11:00", "01T01:00"], ["01T13:00", "01T01:15"]),
        (["23:00 - 2024-03-02 00:00"], ["01T23:00"], ["02T00:00"]),
    ],
)
def test_a_range_gives_the_end_that_the_attribute_names(convert, log, cells, starts, ends):
    cells = [f"2024-03-01 {text}" for text in cells]
    for attribute, times in {"at": starts, "period_end": ends}.items():
        result = convert("t", cells, attribute, standard=log)
        assert result[attribute] == [f"2024-03-{time}:00" for time in times]
        assert result[f"{attribute}_original"] == cells


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["2024:01:31 15:00:00", "2024-01-31-15.00.00.000000"], ["2024-01-31T15:00:00"] * 2),
        (["/Date(86400000)/", "/Date(86400000+0100)/"], ["1970-01-02T00:00:00Z"] * 2),
        (["31012024", "1022024", "20122024"], ["2024-01-31", "2024-02-01", "2024-12-20"]),
        (["2024-01-31", "0001-01-01 00:00:00", "1899-12-30 12:15:00"], ["2024-01-31", None, None]),
        (["31/01/2024", "31/01/2567"], ["2024-01-31", None]),
    ],
)
def test_what_programs_write(convert, log, cells, expected):
    assert convert("when", cells, "at", standard=log)["at"] == expected


@pytest.mark.parametrize(
    ("header", "rows", "expected"),
    [
        ("Date,Time", "4/13/2024,1:05 PM\n4/1/2024,", ["2024-04-13T13:05:00", "2024-04-01"]),
        ("Datum,Uhrzeit", "31.01.2024,24:00", ["2024-02-01T00:00:00"]),
        ("start_date,StartTime", "2024-01-31 00:00:00,1899-12-30 12:15:00", ["2024-01-31T12:15:00"]),
        ("Date,Time", "2024-01-31,12:15 EST\n" * 600, ["2024-01-31T12:15:00-05:00"] * 600),
    ],
    ids=["short", "german", "access", "long"],
)
def test_a_date_and_its_time_are_joined_and_replayed(run, log, header, rows, expected):
    day, clock = header.split(",")
    result = run(
        f"{header}\n{rows}", verdicts=dict.fromkeys([day, clock], ("match", "at", 0.99)), standard=log
    )
    assert result["at"] == expected and clock in result.report.carried and not result.held
    options = {"standard": log, "replay": result.report.mapping_file, "output": "again.csv"}
    assert run(**options)["at"] == expected
    with pytest.raises(OpenQuestions, match="had its time of day"):
        run(f"{day},other\n{rows}", **options)


def test_a_time_that_is_left_unmapped_is_not_joined(run, log):
    assert run("Date,Time\n2024-01-31,12:15\n", {"Date": "at", "Time": None}, standard=log)["at"] == [
        "2024-01-31"
    ]


def test_a_time_is_not_joined_once_its_rule_is_turned_down(run, log):
    result = run("Date,Time\n2024-01-31,12:15\n", {"Date": "at"}, rules={"at": None}, standard=log)
    assert result["at"] == ["2024-01-31"]
    assert run(standard=log, replay=result.report.mapping_file, output="again.csv")["at"] == ["2024-01-31"]


def test_nanoseconds_are_not_lost(convert, log):
    cells = ["2024-01-31T15:00:00.123456789Z"]
    assert convert("when", cells, "at", standard=log)["at_original"] == cells


def test_an_offset_without_seconds_is_no_range(dates):
    found = dates([f"2024-03-01 0{hour}:00-05:00" for hour in (4, 9)])
    assert found == ["2024-03-01T04:00:00-05:00", "2024-03-01T09:00:00-05:00"]
    for times in (["08:00-12:00", "09:00-12:00"], ["22:00-06:00"]):
        with pytest.raises(OpenQuestions, match="second time or in an offset"):
            dates([f"2024-03-01 {text}" for text in times])


def test_a_header_gives_the_order_unless_the_values_refute_it(dates):
    assert dates(["01/02/2024"], "Date (mm/dd/yyyy)", date_order="dmy") == ["2024-01-02"]
    assert dates(["01/02/2024", "13/02/2024"], "Date (mm/dd/yyyy)") == ["2024-02-01", "2024-02-13"]
    assert dates(["10224", "130224"], "date_ddmmyy") == ["2024-02-01", "2024-02-13"]
    assert dates(["01.02.24"], "Datum (TT.MM.JJ)") == ["2024-02-01"]
    assert dates(["24-Feb-01"], "Date (yy-mmm-dd)") == ["2024-02-01"]


def test_the_century_follows_what_the_date_is_of(dates):
    assert dates([f"25/03/{SOON}", "25/03/05"], attribute="birth_date") == [f"19{SOON}-03-25", "2005-03-25"]
    assert dates([f"25/03/{SOON}"], "DOB", "day") == [f"19{SOON}-03-25"]
    assert dates([f"25/03/{SOON}"], attribute="expiry") == [f"20{SOON}-03-25"]
    assert dates(["25/03/98"]) == ["1998-03-25"]


def test_each_type_gets_its_own_precision(run, convert, log, tmp_path):
    result = convert("t", ["2022-01-12 15:16:35", "2022-01-13"], "day", standard=log)
    assert (result["day"], result["day_original"][0]) == (["2022-01-12", "2022-01-13"], "2022-01-12 15:16:35")
    assert convert("t", ["2022-01-12 23:16 CST"], "day", standard=log)["day"] == ["2022-01-12"]
    pl.DataFrame({name: [datetime(2024, 1, 2)] for name in "abc"}).write_parquet(tmp_path / "in.parquet")
    result = run(None, {"a": "at", "b": "day"}, path="in.parquet", standard=log)
    assert result.table.frame.rows() == [("2024-01-02T00:00:00", "2024-01-02", "2024-01-02T00:00:00")]


@pytest.mark.parametrize(("is_1904", "expected"), [(True, "2024-01-16"), (False, "2020-01-15")])
def test_a_count_of_days_starts_at_its_workbooks_epoch(run, log, tmp_path, is_1904, expected):
    with xlsxwriter.Workbook(tmp_path / "in.xlsx", {"date_1904": is_1904}) as book:
        book.add_worksheet().write_column(0, 0, ["t", 43845])
    assert run(None, {"t": "at"}, path="in.xlsx", standard=log)["at"] == [expected]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("start", ["00:00", "1:00 PM"]),
        ("Time (s)", ["45000", "45001"]),
        ("year", ["2010-11", "2011-12"]),
        ("d", ["201012", "200112"]),
    ],
)
def test_what_is_no_date_is_carried_along(run, log, header, cells):
    text = f"date,{header}\n" + "".join(f"2024-01-02,{cell}\n" for cell in cells)
    result = run(text, {"date": "day", header: "at"}, standard=log)
    assert result[header] == cells and list(result.held) == [header]


FORMS = (
    "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M", "%Y/%m/%d %H:%M:%S", "%d/%m/%Y %H:%M", "%m/%d/%Y %I:%M %p",
    "%d.%m.%Y %H:%M:%S", "%d-%b-%y %I:%M:%S %p", "%a, %d %b %Y %H:%M:%S", "%B %d, %Y %I:%M %p",
    "%m/%d/%y %H:%M", "%Y년 %m월 %d일 %H시 %M분", "%d-%m-%Y %H:%M",
)  # fmt: skip
ZONES = (
    "America/New_York", "America/Los_Angeles", "America/Chicago", "Europe/Berlin", "Europe/London",
    "Asia/Seoul", "Asia/Shanghai", "Asia/Kolkata", "Australia/Adelaide", "America/St_Johns",
)  # fmt: skip
OF_TWO_MEANINGS = {"CST", "IST", "BST"}


def written_column(chance, count):
    """A header, its cells, the true moments, and whether a person could doubt them."""
    form, zone = chance.choice(FORMS), ZoneInfo(chance.choice(ZONES))
    where = chance.choice(["nowhere", "offset", "abbreviation", "header", "header's offset", "UTC"])
    if where == "header's offset":
        zone = timezone(timedelta(minutes=chance.choice([-480, -210, 60, 330, 540])))
    start = datetime(2008, 1, 1, tzinfo=UTC)
    moments = [start + timedelta(minutes=chance.randrange(8_000_000)) for _ in range(count)]
    moments = [moment.astimezone(UTC if where == "UTC" else zone) for moment in moments]
    ending = {"offset": chance.choice([" %z", "%z"]), "abbreviation": " %Z"}.get(where, "")
    cells = [moment.strftime(form + ending) for moment in moments]
    header = {"header": f"Time ({zone})", "header's offset": f"Time, {zone}", "UTC": "time_utc"}.get(
        where, "t"
    )
    is_doubtful = form[:2] in ("%d", "%m") and "b" not in form and all(each.day <= 12 for each in moments)
    is_doubtful |= where == "abbreviation" and {each.tzname() for each in moments} <= OF_TWO_MEANINGS
    if where == "nowhere":
        moments = [moment.replace(tzinfo=None) for moment in moments]
    return header, cells, moments, is_doubtful


def outcome_of(dates, cells, header):
    try:
        return dict(zip(cells, dates(cells, header), strict=True))
    except OpenQuestions:
        return None


def test_known_moments_come_out_true_or_are_refused_in_any_order_of_rows(dates):
    chance, undoubted, converted = random.Random(13), 0, 0
    for _ in range(60):
        header, cells, moments, is_doubtful = written_column(chance, chance.choice([1, 2, 5, 20, 20, 500]))
        found = outcome_of(dates, cells, header)
        for cell, moment in zip(cells, moments, strict=True) if found else ():
            truth = {moment.isoformat().replace("+00:00", end) for end in ("Z", "+00:00")}
            if moment.utcoffset() != moment.replace(fold=1 - moment.fold).utcoffset():
                truth.add(moment.replace(tzinfo=None).isoformat())
            assert found[cell] in truth, (header, cell)
        assert outcome_of(dates, chance.sample(cells, len(cells)), header) == found
        undoubted += not is_doubtful
        converted += bool(found) and not is_doubtful
    assert converted >= 0.95 * undoubted > 45


@pytest.mark.parametrize(
    ("usual", "odd", "expected"),
    [
        ("01/02/2024 {}", "13/02/2024 10:00", "2024-02-01T00:00:00"),
        ("01/02/2024 {}", "02/13/2024 10:00", "2024-01-02T00:00:00"),
        ("2024-02-01 {} CST", "2024-07-01 10:00 CDT", "2024-02-01T00:00:00-06:00"),
        ("13/02/2024 {}", "01/02/2024 10:00\n02/13/2024 10:00", None),
        ("2024-02-01 {}", "2024-02-01 10:00 IST", None),
    ],
)
def test_one_telling_row_counts_wherever_it_is(dates, monkeypatch, usual, odd, expected):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 40_000)
    cells = [usual.format(f"{datetime.min + timedelta(seconds=count):%H:%M:%S}") for count in range(4_000)]
    for rows in (cells + odd.split("\n"), odd.split("\n") + cells):
        found = outcome_of(dates, rows, "t")
        assert (found and found[cells[0]]) == expected


def test_plain_numbers_are_named_as_the_cause(into):
    assert into("When", ["12", "250"], attribute={"type": "date"}) is None
    assert "a plain number, and not a date" in into.reason
