"""Numbers and times that could be read in another way are read rightly, or asked about."""

from datetime import timedelta

import polars as pl
import pytest
import xlsxwriter

from tabular.errors import OpenQuestions

STANDARD = "name: log\nattributes:\n  - {name: at, type: datetime}\n  - {name: took, type: number, unit: h}\n"
PAST_THE_SURVEY = 60_000  # rows


@pytest.fixture
def log(tmp_path):
    (tmp_path / "log.yaml").write_text(STANDARD)
    return str(tmp_path / "log.yaml")


@pytest.mark.parametrize(
    "header",
    [
        *("Population (m)", "users_k", "usersK", "Users K", "k_users", "users_k_2020", "users_2020_k"),
        *("Population, m", "pop_mn", "Pop (MM)", "revenue_mm", "Pop (mil)", "pop_b", "Pop (in k)", "GDP (T)"),
        *("Users (k, avg)", "District population (m)", "Attempts (K)", "Sales (cr)", "인구(M)"),
    ],
)
def test_what_may_be_a_multiplier_is_asked_about(into, header):
    assert into(header, ["1.5", "2"]) is None
    assert "multiplier" in into.reason


@pytest.mark.parametrize(
    "header",
    ["Depth (m)", "depth_m", "Water level (m)", "연장(m)", "Gap (mm)", "Wind (m/s)", "Plot (m²)", "Temp (K)"],
)
def test_a_unit_is_no_multiplier(into, header):
    assert into(header, ["1.5", "2"]) == [1.5, 2]


def test_units_or_the_attribute_settle_a_shorthand(into):
    assert into("users_k", ["1.5"], units={"users_k": "1000 count"}) == [1500]
    assert into("Population (m)", ["1.5"], units={"Population (m)": "count"}) == [1.5]
    assert into("Vitamin K", ["1.5"], attribute={"name": "vitamin_k"}) == [1.5]


@pytest.mark.parametrize("other", ["m3", "L", "bags"])
def test_units_of_several_kinds_hold_the_column(into, other):
    units = {"Unit": ["kg", "kg", other]}
    assert into("v", ["1", "2", "3"], others=units) is None
    assert "has both" in into.reason
    assert into("v", ["1", "2", "3"], others=units, units={"v": "count"}) == [1, 2, 3]


def test_another_kind_holds_the_column_in_cells_and_late_rows(into):
    assert into("v", ["1 kg", "2 kg", "3 m3"]) is None
    assert (
        into("v", ["1"] * (PAST_THE_SURVEY + 1), others={"Unit": ["kg"] * PAST_THE_SURVEY + ["m3"]}) is None
    )
    assert "has both" in into.reason


@pytest.mark.parametrize(
    ("header", "zone"),
    [
        ("tz_cd", "EST"),
        ("TimeZone", "Asia/Seoul"),
        ("utc_offset", "9"),
        ("where", "UTC"),
        ("tz", "Tokyo time"),
    ],
)
def test_timezone_may_not_go_against_a_column_of_zones(run, log, tmp_path, header, zone):
    text = f"when,{header}\n2024-07-01 12:00,{zone}\n"
    with pytest.raises(OpenQuestions, match=zone):
        run(text, {"when": "at"}, standard=log, timezone="America/New_York")
    assert not (tmp_path / "out.csv").exists()
    assert run(text, {"when": "at"}, standard=log)["at"] == ["2024-07-01T12:00:00"]


def test_zones_that_agree_or_are_outranked_stop_nothing(run, log):
    text = "when,tz\n2024-01-01 12:00,EST\n2024-07-01 12:00,EDT\n2024-07-01 12:00Z,Asia/Seoul\n"
    written = run(text, {"when": "at"}, standard=log, timezone="America/New_York")["at"]
    assert written == ["2024-01-01T12:00:00-05:00", "2024-07-01T12:00:00-04:00", "2024-07-01T12:00:00Z"]


@pytest.mark.parametrize("filler", ["1e20", "1.0E+20", "-1e20", "1.00000002e+20", "1e30", "1e15"])
def test_a_vast_filler_is_no_value(into, filler):
    assert into("v", ["1.5", filler, "2"]) == [1.5, None, 2]


def test_a_vast_value_among_its_like_is_kept(into):
    assert into("v", ["3e17", "1e20", "2e18"]) == [3e17, 1e20, 2e18]


@pytest.mark.parametrize("header", ["born (ms)", "born_ms", "bornMillis"])
def test_a_count_is_in_the_unit_of_its_header(convert, log, header):
    written = convert(header, ["864000000", "1706659200000"], "at", standard=log)["at"]
    assert written == ["1970-01-11T00:00:00Z", "2024-01-31T00:00:00Z"]


@pytest.mark.parametrize("rows", [2, PAST_THE_SURVEY])
def test_a_small_count_among_milliseconds_is_not_read_as_seconds(convert, log, rows):
    with pytest.raises(OpenQuestions, match="counts since 1970"):
        convert("born", ["1706659200000"] * rows + ["864000000"], "at", standard=log)


def test_durations_of_a_sheet_and_of_parquet(run, log, tmp_path):
    hours = [26.5, 0.75, 48, -1.5, 0]
    spans = [timedelta(hours=each) for each in hours]
    pl.DataFrame({"Took": spans}).write_parquet(tmp_path / "in.parquet")
    with xlsxwriter.Workbook(tmp_path / "in.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "Took")
        sheet.write_column(1, 0, [each / 24 for each in hours], book.add_format({"num_format": "[h]:mm:ss"}))
    for path in ("in.parquet", "in.xlsx"):
        assert run(None, {"Took": "took"}, path=path, standard=log).numbers("took") == hours


def test_durations_as_text(into):
    cells = ["1 day, 2:30:00", "0 days 00:45:00", "PT90M", "P1M", "-1 day, 23:00:00"]
    assert into("Took", cells, attribute={"unit": "h"}) == [26.5, 0.75, 1.5, None, None]
