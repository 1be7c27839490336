import json
from datetime import datetime

import pytest
import xlsxwriter
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tabular.errors import InputError


def test_shapes_and_materials_are_looked_up_beside_their_text(run):
    text = "s,m\n원형,흄관\nCIRC,PVC\n round ,concrete\nBox,0.015\nUNK,XXX\nN/A,PVC (Polyvinyl Chloride)\n"
    result = run(text, {"s": "Shape", "m": "Roughness"})
    assert result["Shape"] == ["CIRCULAR"] * 3 + ["RECT_CLOSED", None, None]
    assert result.numbers("Roughness") == [0.013, 0.01, 0.013, 0.015, None, 0.01]
    assert result["Roughness_original"][:2] == ["흄관", "PVC"]
    assert [(code.text, code.row) for code in result.report.unknown_codes] == [("UNK", 5), ("XXX", 5)]
    assert result.applied("Shape").sentinels == {"N/A": 1}


def test_a_near_miss_is_suggested_but_not_applied(convert):
    result = convert("m", ["Concreet", "PVC (lined brick)", "2"], "Roughness", key="Name")
    assert result["Roughness"] == [None] * 3
    assert result.report.unknown_codes[0].suggestions[0].value == "0.013"


@pytest.mark.parametrize("key", ["m", "Roughness", None])
def test_the_caller_supplies_codes(convert, key):
    table = {"XXX": "Concrete", "2": 0.02, "PVC": 0.009, "ZZ": None}
    result = convert("m", ["xxx", "2", "PVC", "ZZ"], "Roughness", codes={key: table} if key else table)
    assert result.numbers("Roughness") == [0.013, 0.02, 0.009, None]
    assert not result.report.unknown_codes


@pytest.mark.parametrize(
    ("attribute", "value"), [("Shape", "SQUIRCLE"), ("Roughness", 13), ("FlapGate", "perhaps")]
)
def test_a_code_must_give_a_value_of_the_attribute(convert, attribute, value):
    with pytest.raises(InputError, match=str(value)):
        convert("m", ["Q"], attribute, codes={"m": {"Q": value}})


def test_yes_and_no(convert):
    cells = ["Y", "no", "유", "무", "TRUE", "0", "1.0", "O", "X", "ja", "maybe"]
    expected = ["true", "false", "true", "false", "true", "false", "true", "true", "false", "true", None]
    assert convert("f", cells, "FlapGate")["FlapGate"] == expected
    assert convert("f", ["X", ""], "FlapGate", key="Name")["FlapGate"] == [None, None]


def test_boxes_in_metres_among_pipes_in_millimetres(convert):
    cells = ["450", "2.0x1.5", "2@1.5x1.5", "3.0×2.0×3련", "2@1.2", "600", "2x600"]
    result = convert("관경(mm)", cells, "Diameter")
    assert result.numbers("Diameter") == [0.45, 1.5, 1.5, 2, 1.2, 0.6, None]
    assert result.numbers("Width") == [None, 2, 1.5, 3, None, None, None]
    assert result["Barrels"] == [None, "1", "2", "3", "2", None, None]
    assert result["Diameter_original"] == cells


def test_sizes_of_both_units_in_one_column(convert):
    result = convert(
        "규격", ["D600", "2@800", "2.0x1.5", "1500x1200", "B2.5xH2.0", "2000*1000mm"], "Diameter"
    )
    assert result.numbers("Diameter") == [0.6, 0.8, 1.5, 1.2, 2, 1]
    assert result.numbers("Width") == [None, None, 2, 1.5, 2.5, 2]


def test_a_column_of_its_own_outranks_the_part_of_a_size(run):
    result = run("d,n\n1500x1350,3\n2@900x600,\n", {"d": "Diameter", "n": "Barrels"})
    assert result["Barrels"] == ["3", "2"] and result.numbers("Width") == [1.5, 0.9]


def test_sentinels_are_judged_per_attribute(run):
    text = "n,d,z\n-1,-1,-1\n007,0,0\n1,-99,-99\n0,300,-9999\n1.0,#VALUE!,#N/A\n1e5,9999,-2.5\n"
    result = run(text, {"n": "FromNode", "d": "Diameter", "z": "InletElevation"})
    assert result["FromNode"] == [None, "007", "1", "0", "1.0", "1e5"]
    assert result.numbers("Diameter") == [None, None, None, 0.3, None, None]
    assert result.numbers("InletElevation") == [-1, 0, None, None, None, -2.5]
    assert result.applied("Diameter").sentinels == {"-1": 1, "0": 1, "-99": 1, "#VALUE!": 1, "9999": 1}
    assert not result.report.problems


def test_a_level_of_zero_is_missing_far_inland(convert):
    assert convert("z (m)", ["319.6", "0", "321"], "InletElevation").numbers("InletElevation") == [
        319.6,
        None,
        321,
    ]


def test_minus_99_is_a_longitude_among_its_like(convert):
    assert convert("lon", ["-99.1", "-99", "-9999"], "X").numbers("X") == [-99.1, -99, None]


def test_ids_that_passed_through_floats_join_again(convert):
    assert convert("n", ["12.0", "", "-1.0", "7.0"], "ToNode")["ToNode"] == ["12", None, None, "7"]


def test_bad_values_are_reported_with_row_and_text(run):
    result = run("Pipes\nid,d\na,300\n\nb,about 450\nc,450000\nd,40\ne,300\nf,300\n", {"d": "Diameter"})
    assert result.numbers("Diameter") == [0.3, None, None, 0.04, 0.3, 0.3]
    found = [(each.row, each.line, each.text, each.kept) for each in result.report.problems]
    assert found == [(2, 5, "about 450", False), (3, 6, "450000", False), (4, 7, "40", True)]


def test_many_problems_go_to_a_file(convert, tmp_path):
    report = convert("d (mm)", ["300"] * 50 + [f"={n}+1" for n in range(45)], "Diameter").report
    listed = (tmp_path / report.problems_file).read_text().splitlines()
    assert report.problem_count == 45 == len(listed) - 1 > len(report.problems)
    assert "'=44+1" in listed[-1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("id;L (m)\na;12,5\nb;1.234,5\nc;1.200\n", [12.5, 1234.5, 1200]),
        ("id;L (m)\na;12,345\nb;7,250\n", [12.345, 7.25]),
        ("id;L (m)\na;12.345\nb;7.250\n", [12.345, 7.25]),
        ("z;L (m)\n1,5;1.200\n2;450\n", [1200, 450]),
        ('z,L (m)\n1.5,"1,200"\n', [1200]),
        ("id;L (m)\na;1\u00a0234,5\nb;1'234.5\n", [1234.5, 1234.5]),
        ("id;L (m)\na;12,5\nb;12.5\nc;1,234\n", [12.5, 12.5, None]),
    ],
)
def test_decimal_marks(run, text, expected):
    assert run(text, {"L": "Length"}).numbers("Length") == expected


def test_a_decimal_mark_in_doubt_is_asked_for(convert):
    with pytest.raises(InputError, match=r"1,234.*decimal"):
        convert("L (m)", ["1,234"], "Length")
    assert convert("L (m)", ["1,234"], "Length", decimal=",").numbers("Length") == [1.234]


DATES = {"standard": "building-energy", "entity": "Building"}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["01/02/2024", "13/02/2024 08:05"], ["2024-02-01", "2024-02-13T08:05:00"]),
        (["01/02/2024", "2/13/2024 1:05 PM"], ["2024-01-02", "2024-02-13T13:05:00"]),
        (["01.02.2024", "2024. 1. 2."], ["2024-02-01", "2024-01-02"]),
        (["2024년 1월 2일 오후 3:00", "45293.5"], ["2024-01-02T15:00:00", "2024-01-02T12:00:00"]),
        (["20240102", "202401022400", "1998"], ["2024-01-02", "2024-01-03T00:00:00", "1998"]),
        (["470707200000", "76204800000"], ["1984-12-01T00:00:00Z", "1972-06-01T00:00:00Z"]),
        (["2 Jan 2024", "March 5th, 2024"], ["2024-01-02", "2024-03-05"]),
        (["2024-01-02 10:00+0900"], ["2024-01-02T10:00:00+09:00"]),
        (["2024-02-30", "0000-00-00", "2024-02-29", "2024-03-01"], [None, None, "2024-02-29", "2024-03-01"]),
    ],
)  # fmt: skip
def test_dates_come_out_as_iso(convert, cells, expected):
    assert convert("made", cells, "dateCreated", **DATES)["dateCreated"] == expected


def test_the_order_of_dates_is_asked_for(convert):
    with pytest.raises(InputError, match=r"01/02/2024.*date_order"):
        convert("made", ["01/02/2024"], "dateCreated", **DATES)
    assert convert("made", ["01/02/2024"], "dateCreated", date_order="mdy", **DATES)["dateCreated"] == [
        "2024-01-02"
    ]


def test_what_first_appears_far_down_a_file_is_still_planned_for(run, monkeypatch):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 100_000)
    text = "id,d,z,m\n" + "pipe-000001,300,,0.013\n" * 30_000 + "last,2@1500x1200,12.5,PVC\n"
    result = run(text, {"d": "Diameter", "z": "InletElevation", "m": "Roughness"})
    last = result.table.frame.row(-1, named=True)
    assert (last["Width"], last["InletElevation"], last["Roughness_original"]) == ("1.5", "12.5", "PVC")
    assert result.report.rows == 30_001 == result.applied("Diameter").written


junk = st.one_of(
    st.text("0123456789.,-x@ m%/:", max_size=9),
    st.text(st.characters(exclude_categories=["Cs"]), max_size=4),
    st.sampled_from(
        ["300", "0", "-99", "1e308", "inf", "2@0x0", "PVC", "Y", "12 in", "5 dB", "2024-01-02", "9" * 30]
    ),
)


@pytest.mark.parametrize("standard", ["swmm", "building-energy"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(cells=st.lists(junk, min_size=1, max_size=6), data=st.data())
def test_every_cell_is_written_or_accounted_for(run, tmp_path, standards, standard, cells, data):
    entity = data.draw(st.sampled_from(standards(standard).entities))
    attribute = data.draw(st.sampled_from(list(entity.by_path)))
    (tmp_path / "in.jsonl").write_text("\n".join(json.dumps({"c": cell, "k": "a"}) for cell in cells))
    options = {"standard": standard, "entity": entity.name, "decimal": ".", "date_order": "dmy"}
    key = next(name for name in ("Name", "name", "id", "description") if name in entity.by_path)
    mapping = {"c": attribute, "k": None if attribute == key else key}
    try:
        result = run(None, mapping, path="in.jsonl", output="o.parquet", unit_system="us", **options)
    except InputError as error:
        assert "`units`" in str(error) or (attribute == key and "no column gave a value" in str(error))
        return
    assert result.table.frame.height == len(cells)
    if "c" in result.held:
        assert result["c"] == cells
    else:
        item = result.applied(attribute)
        counted = item.written + item.sentinel_count + item.unknown + item.failed
        assert counted == sum(bool(cell.replace("\0", "").strip()) for cell in cells)


@pytest.mark.parametrize(("others", "level"), [(["20.5", "21"], None), (["980.5", "1004"], 999)])
def test_999_is_a_level_only_among_its_like(convert, others, level):
    result = convert("invert (m)", ["999", *others], "InletElevation")
    assert result.numbers("InletElevation") == [level, *map(float, others)]


def test_an_hourly_series_has_one_format_at_midnight_too(run, tmp_path):
    times = [datetime(2024, 1, 13, 23), datetime(2024, 1, 14), datetime(2024, 1, 14, 1)]
    with xlsxwriter.Workbook(tmp_path / "in.xlsx", {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["at", *times])
        sheet.write_column(0, 1, ["carried", *times])
    options = {"mapping": {"at": "dateObserved"}, "standard": "building-energy", "entity": "WeatherObserved"}
    typed = run(path="in.xlsx", **options)
    written = run("\n".join(["at", *(f"{time:%d/%m/%Y %H:%M}" for time in times)]), **options)
    expected = [time.isoformat() for time in times]
    assert typed["dateObserved"] == typed["carried"] == written["dateObserved"] == expected


def test_codes_for_a_column_that_is_not_applied_are_not_passed_over_in_silence(run):
    options = {"codes": {"mat": {"CSB": "Concrete"}}, "entity": "Conduit"}
    assert any(
        "`codes` names 'mat'" in note
        for note in run("id,mat\nP1,CSB\n", {"id": "Name"}, **options).report.notes
    )
    assert run("id,mat\nP1,CSB\n", {"mat": "Roughness"}, **options).report.notes == []


def test_minus_one_may_be_true_so_it_is_asked_about(convert, tmp_path):
    (tmp_path / "s.yaml").write_text("name: s\nattributes:\n  - {name: active, type: boolean}\n")
    report = convert("a", ["-1", "0"], "active", standard=str(tmp_path / "s.yaml")).report
    assert [code.text for code in report.unknown_codes] == ["-1"]
