"""Frames as people really have them, there and back."""

from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal
from uuid import UUID
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import anchormatch

pytestmark = pytest.mark.usefixtures("one_server")
BERLIN = ZoneInfo("Europe/Berlin")
NOON = datetime(2024, 7, 1, 12, 30)


@pytest.fixture(scope="module")
def convert(clinic):
    """Columns that are named as attributes are applied, and the others carried. Nothing is matched."""

    def convert(table, columns=None, **options):
        attributes = {"id", "day", "seen_at", "weight", "children", "insured"}
        names = table.columns if columns is None else columns
        mapping = {name: name if name in attributes else None for name in names}
        units = {"weight": "kg"} if "weight" in mapping else None
        return anchormatch.harmonize(table, clinic, **{"mapping": mapping, "units": units} | options).frame

    return convert


def test_a_file_gives_numbers_and_dates_and_ids_as_text(convert, tmp_path):
    header = "id,day,seen_at,weight,children,insured,zip"
    rows = "007,2024-07-01,2024-07-01 12:30,70.5,2,yes,01234\n010,,2024-07-02,,,no,\n"
    (tmp_path / "visits.csv").write_text(f"{header}\n{rows}")
    frame = convert(tmp_path / "visits.csv", header.split(",")).select(header.split(","))
    assert frame.rows() == [
        ("007", NOON.date(), NOON, 70.5, 2, True, "01234"),
        ("010", None, datetime(2024, 7, 2), None, None, False, None),
    ]


def test_pandas_gets_its_own_types_with_gaps(convert):
    table = {"day": ["2024-07-01", None], "children": [2.0, np.nan], "insured": [True, None], "id": [7, 8]}
    frame = convert(pd.DataFrame(table))
    assert (frame["children"].dtype, frame["insured"].dtype, frame["day"].dtype.kind) == (
        "Int64",
        "boolean",
        "M",
    )
    assert frame.loc[0, list(table)].tolist() == [pd.Timestamp(2024, 7, 1), 2, True, "7"]
    assert frame.loc[1, ["day", "children", "insured"]].isna().all()


@pytest.mark.parametrize(
    "texts", [["2024", "2024-07-01"], ["2024-07-01T12:30:00+02:00", "2024-07-01T12:30:00"], ["2024-07"]]
)
def test_dates_stay_text_where_a_type_would_add_to_them(convert, texts):
    assert convert(pl.DataFrame({"seen_at": texts}))["seen_at"].to_list() == texts


@pytest.mark.parametrize("zone", [BERLIN, UTC, timezone(timedelta(hours=-3.5)), None])
@pytest.mark.parametrize("unit", ["s", "ns"])
def test_times_keep_their_instant(convert, zone, unit):
    moments = [NOON.replace(tzinfo=zone), NOON.replace(month=1, tzinfo=zone), None]
    frame = convert(pd.DataFrame({"seen_at": pd.Series(moments).dt.as_unit(unit)}))
    assert frame["seen_at"].tolist() == [*moments[:2], pd.NaT]


WEIGHTS = [
    pd.Series([70.1, None], dtype="float32"),
    pd.Series([70.1, None], dtype="Float32"),
    pd.Series([70.1, None], dtype="category"),
    pd.Series([70.1, None], dtype="Sparse[float]"),
    pd.Series(np.array([70.1, np.nan], ">f8")),
    pd.Series(np.array([70.1, np.nan], np.longdouble)),
    pd.Series([np.float32(70.1), pd.NA], dtype=object),
    pd.Series([Decimal("70.1"), None]),
    pd.Series([70.1, "n/a"]),
    pd.Series(["70.1", None], dtype="string"),
]


@pytest.mark.parametrize("weights", WEIGHTS, ids=lambda series: str(series.dtype))
def test_a_number_is_the_same_in_any_dtype(convert, weights):
    first, second = convert(pd.DataFrame({"weight": weights}))["weight"]
    assert first == 70.1 and np.isnan(second)


def test_pandas_columns_that_are_carried_come_back_as_they_were(convert):
    table = pd.DataFrame(
        {
            "id": ["a", "b"],
            "kind": pd.Categorical(["hi", None], ["lo", "hi"], ordered=True),
            "zoned": pd.Series([NOON, None]).dt.tz_localize(BERLIN),
            "took": pd.to_timedelta([5, None], unit="s"),
            "month": pd.period_range("2024-01", periods=2, freq="M"),
            "band": pd.cut([1, 5], 2),
            "mixed": [1, "x"],
            "things": [UUID(int=1), [1, {"a": date.min}]],
            "big": pd.array([2**63 + 1, None], "UInt64"),
            "half": np.array([0.5, np.inf], "float16"),
            "wave": [1j, 2],
            "nothing": [None, None],
            "*": [b"\xff", b""],
        }
    ).set_axis(["x", "x"])
    before = table.copy(deep=True)
    frame = convert(table)
    pd.testing.assert_frame_equal(frame, before)
    frame.iloc[0, 6] = 99
    pd.testing.assert_frame_equal(table, before)


def test_polars_columns_that_are_carried_come_back_as_they_were(convert):
    table = pl.DataFrame(
        {
            "id": ["a", "b"],
            "kind": pl.Series(["hi", None], dtype=pl.Enum(["lo", "hi"])),
            "sort": pl.Series(["p", "q"], dtype=pl.Categorical),
            "zoned": [NOON.replace(tzinfo=BERLIN), None],
            "price": [Decimal("1.10"), None],
            "nested": [{"a": [1]}, None],
            "^.*$": [1.5, 2.5],
            "nothing": [None, None],
        }
    )
    assert convert(table).schema == table.schema and convert(table).equals(table)
    lazy = convert(table.lazy(), table.columns)
    assert isinstance(lazy, pl.LazyFrame) and lazy.collect().equals(table)
    things = convert(pl.DataFrame({"id": ["a"], "thing": pl.Series([UUID(int=1)], dtype=pl.Object)}))
    assert things["thing"][0] == UUID(int=1)


def test_a_named_index_is_data(convert):
    table = pd.DataFrame({"id": ["007", "008"], "weight": [70.0, 80.0]})
    pd.testing.assert_frame_equal(convert(table.set_index("id"), table.columns), table)
    both = table.set_index("id", drop=False)
    pd.testing.assert_frame_equal(convert(both), both)


@pytest.mark.parametrize("names", [["id", None], [1, None], ["id", None, None]])
def test_unnamed_levels_of_an_index_are_kept(convert, names):
    levels = [["007", "008"], [9, 4], ["b", "a"]][: len(names)]
    table = pd.DataFrame({"weight": [70.0, 80.0]}, index=pd.MultiIndex.from_arrays(levels, names=names))
    frame = convert(table)
    assert frame[str(names[0])].tolist() == levels[0]
    assert frame.index.tolist() == (levels[1] if len(names) == 2 else [(9, "b"), (4, "a")])


def test_a_frames_labels_alone_are_read_as_the_frame_is():
    labels = [0, ("Diameter", "(mm)"), "QZ\n1 ", np.nan, "note", "note"]
    table = pd.DataFrame([range(6)], columns=pd.Index(labels, tupleize_cols=False))
    anchormatch.decide(table.columns, {0: "Name", "QZ\n1 ": "Barrels"}, entity="Conduit", name="labels")
    alone, whole = (anchormatch.match(each, name="labels") for each in (labels, table))
    assert alone.labels == whole.labels
    for matches in (alone, whole):
        assert (matches.mapping[0], matches.mapping["QZ\n1 "]) == ("Name", "Barrels")


def test_labels_need_not_be_text_or_differ():
    labels = [0, ("Diameter", "(mm)"), "note", "note", " Length (m)\n", pd.NA]
    table = pd.DataFrame([["P1", 300, "a", "b", 41.5, 1]] * 2, columns=pd.Index(labels, tupleize_cols=False))
    matches = anchormatch.match(table, descriptions={0: "the pipe's id"}, entity="Conduit")
    assert [each.column for each in matches.columns] == [
        "0", "Diameter (mm)", "note", "note_2", "Length (m)", "column_6",
    ]  # fmt: skip
    assert {"Diameter", "Length"} <= set(table.rename(columns=matches.mapping).columns)
    frame = anchormatch.harmonize(
        table, mapping=matches.mapping | {0: "Name", "note": None, "note_2": None}
    ).frame
    assert frame.loc[0, ["Name", "Diameter", "note", "note_2"]].tolist() == ["P1", 0.3, "a", "b"]


@pytest.mark.parametrize("library", [pd, pl])
def test_a_frame_without_rows(convert, library):
    frame = convert(library.DataFrame({"id": ["a"], "day": [NOON], "weight": [1.0]}).head(0))
    assert list(frame.columns) == ["id", "day", "weight"] and len(frame) == 0


def test_geometry_comes_back_as_text(tmp_path):
    (tmp_path / "a.geojson").write_text(
        '{"type": "FeatureCollection", "features": [{"type": "Feature", "properties": {"n": "M1"},'
        ' "geometry": {"type": "Point", "coordinates": [127.5, 37.25]}}]}'
    )
    result = anchormatch.harmonize(tmp_path / "a.geojson", entity="Junction", mapping={"n": "Name"})
    assert result.frame["geometry"].to_list() == ["POINT (127.5 37.25)"]


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(
            st.from_regex(r"0[0-9]{1,20}[1-8]", fullmatch=True),
            st.none() | st.dates(date(1901, 1, 1), date(2199, 1, 1)),
            st.none() | st.text(max_size=5),
        ),
        min_size=1,
        max_size=5,
    )
)
def test_ids_days_and_carried_text_survive_both_libraries(convert, rows):
    schema = {"id": pl.String, "day": pl.Date, "note": pl.String}
    assert convert(pl.DataFrame(rows, schema, orient="row")).rows() == rows
    frame = convert(pd.DataFrame(rows, columns=list(schema)))
    frame = frame.assign(day=frame["day"].dt.date).astype(object)
    assert list(frame.where(frame.notna(), None).itertuples(index=False, name=None)) == rows


@pytest.mark.parametrize("real", [1.234, Decimal("1.234")])
def test_a_real_number_keeps_its_value_among_texts(convert, real):
    cells = [real, "2,5", "1.234"]
    for table in pd.DataFrame({"weight": cells}), pl.DataFrame({"weight": pl.Series(cells, dtype=pl.Object)}):
        frame = convert(table, decimal=",")
        assert (list(frame.columns), frame["weight"].to_list()) == (["weight"], [1.234, 2.5, 1234])


@pytest.mark.parametrize("library", [pd, pl])
def test_names_like_patterns_stay_names(convert, library):
    carried = {"^s.*$": [1, 2], "*": [True, False], "^.*$": [NOON, NOON], "^[$": ["a", "b"]}
    table = library.DataFrame({"^w$": ["1,5", "2"], **carried})
    frame = convert(table, mapping={"^w$": "weight"} | dict.fromkeys(carried), units={"^w$": "kg"})
    assert {name: frame[name].to_list() for name in frame.columns} == {"weight": [1.5, 2], **carried}
