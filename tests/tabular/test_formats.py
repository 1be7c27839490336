import csv
import json
import zipfile
from datetime import datetime

import fastexcel
import numpy as np
import polars as pl
import pyogrio.raw
import pytest
import shapely
import xlsxwriter

from tabular.errors import InputError
from tabular.formats import open_sheets
from tabular.read import read_table
from tabular.sample import sample_table
from tabular.source import GEOMETRY
from tabular.write import Target, writer_for


def contents(path, **options):
    frame = read_table(path, **options).frame
    assert sample_table(path, **options).columns == frame.columns
    return [tuple(frame.columns), *frame.rows()]


def test_a_workbook_as_an_office_keeps_it(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet("표지").write_column(0, 0, ["하수도 대장", "2024"])
        sheet = book.add_worksheet("관거")
        sheet.merge_range("B2:F2", "관거 조서")
        for cells, text in {
            "B4:B5": "구",
            "C4:C5": "번호",
            "D4:E4": "관저고",
            "F4:F5": "설치일",
            "B6:B7": "종로",
        }.items():
            sheet.merge_range(cells, text)
        sheet.write_row("D5", ["시점", "종점"])
        sheet.write_row("C6", ["007", 1e-12, 12.5])
        sheet.write_row("C7", [8, 11])
        sheet.write_formula("E7", "=1/0", None, "#DIV/0!")
        sheet.write_datetime("F6", datetime(2024, 1, 2), book.add_format({"num_format": "yyyy-mm-dd"}))
        book.add_worksheet("맨홀").write_row(0, 0, ["id", "z"])
    assert contents(tmp_path / "a.xlsx") == [
        ("구", "번호", "관저고 시점", "관저고 종점", "설치일"),
        ("종로", "007", "1e-12", "12.5", "2024-01-02"),
        ("종로", "8", "11", "#DIV/0!", None),
    ]
    assert list(open_sheets(tmp_path / "a.xlsx")) == ["표지", "관거", "맨홀"]
    assert (
        contents(tmp_path / "a.xlsx", sheet="맨홀")
        == contents(tmp_path / "a.xlsx", sheet="3")
        == [("id", "z")]
    )
    with pytest.raises(InputError, match="표지, 관거, 맨홀"):
        read_table(tmp_path / "a.xlsx", sheet="pipes")


def test_a_long_sheet_is_sampled_from_its_top(tmp_path):
    pl.DataFrame({"id": range(3000), "late": [None] * 2999 + ["x"]}).write_excel(tmp_path / "a.xlsx")
    assert sample_table(tmp_path / "a.xlsx").samples == [[str(n) for n in range(20)], []]
    assert contents(tmp_path / "a.xlsx")[-1] == ("2999", "x")


@pytest.mark.parametrize("form", ["{}\n{}\n", "[{},{}]", '{{"count":2,"data":[{},{}]}}'])
def test_json_records_keep_their_text(tmp_path, form):
    records = (
        '{"id":"007","n":1,"at":{"city":"서울"},"big":12345678901234567891}',
        '{"id":8,"n":2.5,"tags":["a"],"x":NaN}',
    )
    (tmp_path / "a.json").write_text(form.format(*records), "utf-8")
    assert contents(tmp_path / "a.json") == [
        ("id", "n", "at.city", "big", "tags", "x"),
        ("007", "1", "서울", "12345678901234567891", None, None),
        ("8", "2.5", None, None, '["a"]', None),
    ]


def test_json_of_many_blocks_on_one_line(tmp_path):
    records = [{"id": n, "name": "관거" * 20, "z": n / 4 if n > 26_000 else n} for n in range(30_000)]
    (tmp_path / "a.json").write_text(json.dumps(records, ensure_ascii=False), "cp949")
    frame = read_table(tmp_path / "a.json").frame
    assert frame.height == 30_000 and frame.row(-1) == ("29999", "관거" * 20, "7499.75")


def test_a_line_may_have_a_column_named_features(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"id":1,"features":[2]}\n')
    assert contents(tmp_path / "a.jsonl") == [("id", "features"), ("1", "[2]")]


def test_json_that_is_cut_off_is_refused(tmp_path):
    (tmp_path / "a.geojson").write_text('{"type":"FeatureCollection","features":[\n{"type":"Feature"},\n')
    with pytest.raises(InputError, match="line 3"):
        read_table(tmp_path / "a.geojson")


@pytest.mark.parametrize(
    ("x", "member", "crs"),
    [(127, None, "EPSG:4326"), (200_000, None, None), (200_000, "urn:ogc:def:crs:EPSG::5186", "EPSG:5186")],
)
def test_geojson_states_its_crs_or_is_in_degrees(tmp_path, x, member, crs):
    feature = {
        "type": "Feature",
        "id": "MH1",
        "properties": {},
        "geometry": {"type": "Point", "coordinates": [x, 37, 5]},
    }
    document = {"features": [feature], "crs": member and {"type": "name", "properties": {"name": member}}}
    (tmp_path / "a.geojson").write_text(json.dumps(document))
    table = read_table(tmp_path / "a.geojson")
    assert (table.frame.rows(), table.geometry[0], table.crs) == ([("MH1",)], shapely.Point(x, 37, 5), crs)


def test_every_shared_geojson_reads_as_json_has_it(shared):
    paths = sorted((shared / "networks").rglob("*.geojson"))
    assert paths
    for path in paths:
        features = json.loads(path.read_text("utf-8"))["features"]
        table = read_table(path)
        for row, feature in zip(table.frame.rows(named=True), features, strict=True):
            assert row.keys() == feature["properties"].keys()
            for key, value in feature["properties"].items():
                assert (row[key] if value is None else type(value)(row[key])) == value
        assert list(table.geometry) == [shapely.geometry.shape(feature["geometry"]) for feature in features]


def write_layer(path, names=("관경", "material"), **options):
    points = shapely.to_wkb(shapely.points([(1, 2), (3, 4)]))
    fields = [np.array([2**60 + 1 if path.suffix == ".gpkg" else 300, 0]), np.array(["흄관", None], object)]
    masks = [np.array([False, True]), None]
    pyogrio.raw.write(path, points, fields, names, masks, geometry_type="Point", crs="EPSG:5186", **options)


@pytest.mark.parametrize("encoding", ["cp949", "utf-8"])
@pytest.mark.parametrize("has_cpg", [True, False])
def test_a_korean_shapefile_with_a_name_cut_inside_a_syllable(tmp_path, encoding, has_cpg):
    write_layer(tmp_path / "a.shp", ("관경", "XXXXXXXXXX"), encoding=encoding)
    if not has_cpg:
        (tmp_path / "a.cpg").unlink()
    name = "A관거재질명칭".encode(encoding)[:10] if encoding == "cp949" else "관거재질".encode()[:10]
    (tmp_path / "a.dbf").write_bytes((tmp_path / "a.dbf").read_bytes().replace(b"X" * 10, name))
    expected = [("관경", name.decode(encoding, "ignore")), ("300", "흄관"), (None, None)]
    assert contents(tmp_path / "a.shp") == expected
    with zipfile.ZipFile(tmp_path / "packed.zip", "w") as archive:
        for part in tmp_path.glob("a.*"):
            archive.write(part, f"data/{part.name.upper()}")
    assert contents(tmp_path / "packed.zip") == expected
    assert read_table(tmp_path / "packed.zip").crs == "EPSG:5186"


def test_the_other_tables_in_a_shapefile_s_zip_are_named(tmp_path):
    write_layer(tmp_path / "a.shp", ("size", "material"))
    with zipfile.ZipFile(tmp_path / "packed.zip", "w") as archive:
        for part in tmp_path.glob("a.*"):
            archive.write(part, part.name)
        for name in ("codes.DBF", "more/nodes.csv", "readme.txt", "__MACOSX/._nodes.csv"):
            archive.writestr(name, "")
    [note] = read_table(tmp_path / "packed.zip").notes
    assert note.endswith("other tables: codes.DBF, more/nodes.csv.")


def test_a_geopackage_asks_which_layer_and_keeps_long_ids(tmp_path):
    for layer in ("pipes", "manholes"):
        write_layer(tmp_path / "a.gpkg", layer=layer)
    with pytest.raises(InputError, match="pipes, manholes"):
        read_table(tmp_path / "a.gpkg")
    assert contents(tmp_path / "a.gpkg", sheet="PIPES")[1:] == [(str(2**60 + 1), "흄관"), (None, None)]


def test_parquet_types_become_plain_text(tmp_path):
    frame = pl.DataFrame(
        {"id": [1.0, None], "at": [datetime(2024, 1, 2, 3), datetime(2024, 1, 2)], "*": [[1], []]}
    )
    frame.write_parquet(tmp_path / "a[1].parquet".replace("[1]", ""))
    assert contents(tmp_path / "a.parquet")[1:] == [
        ("1", "2024-01-02T03:00:00", "[1]"),
        (None, "2024-01-02T00:00:00", "[]"),
    ]


TEXTS = ["=1+1", "@SUM(A1)", "+82-2-123", "-5", "-", "007", "<r><t>x</t></r>", "{=A1}", "http://a.example"]


def write(path, frame, **target):
    writer_for(path)(iter([frame.head(2), frame.slice(2)]), Target(path, **target))


def test_a_spreadsheet_runs_nothing_and_negative_numbers_stay_numbers(tmp_path):
    frame = pl.DataFrame({"=name": TEXTS, "z": [-1.5] * len(TEXTS), "raw": ["-5"] * len(TEXTS)})
    write(tmp_path / "a.csv", frame)
    write(tmp_path / "a.xlsx", frame)
    with (tmp_path / "a.csv").open(newline="") as file:
        rows = list(csv.reader(file))
    assert [row[0] for row in rows[:6]] == ["'=name", "'=1+1", "'@SUM(A1)", "'+82-2-123", "-5", "-"]
    assert rows[1][1:] == ["-1.5", "-5"]
    assert b"<f>" not in zipfile.ZipFile(tmp_path / "a.xlsx").read("xl/worksheets/sheet1.xml")
    sheet = fastexcel.read_excel(tmp_path / "a.xlsx").load_sheet(0).to_polars()
    assert sheet.rows() == [(text, -1.5, -5) for text in TEXTS]
    assert contents(tmp_path / "a.csv") == [("=name", "z", "raw"), *((text, "-1.5", "-5") for text in TEXTS)]


@pytest.mark.parametrize(("suffix", "crs"), [("geojson", "EPSG:4326"), ("gpkg", "EPSG:5186")])
def test_gdal_reads_what_is_written(tmp_path, suffix, crs):
    shapes = [shapely.LineString([(0.1, 2), (3, 4.123456789012)]), None, shapely.Point(1, 2)]
    frame = pl.DataFrame(
        {"n": [1, None, 3], "ok": [True, None, False], GEOMETRY: list(shapely.to_wkb(shapes))}
    )
    write(tmp_path / f"a.{suffix}", frame, crs=crs)
    meta, _, wkb, _ = pyogrio.raw.read(tmp_path / f"a.{suffix}")
    assert (meta["crs"], list(shapely.from_wkb(wkb))) == (crs, shapes)
    assert contents(tmp_path / f"a.{suffix}")[1:] == [("1", "true"), (None, None), ("3", "false")]


def test_a_geopackage_s_times_keep_their_offsets(tmp_path):
    moments = np.array(["2024-01-02T09:00", "2024-07-02T09:00", "NaT"], "datetime64[ms]")
    offsets = {"zoned": np.array([136, 80, 0])}  # GDAL's quarters of an hour, from 100
    fields, names = [moments, moments, moments.astype("datetime64[D]")], ["zoned", "local", "day"]
    pyogrio.raw.write(tmp_path / "a.gpkg", None, fields, names, gdal_tz_offsets=offsets)
    assert contents(tmp_path / "a.gpkg")[1:] == [
        ("2024-01-02T09:00:00+09:00", "2024-01-02T09:00:00", "2024-01-02"),
        ("2024-07-02T09:00:00-05:00", "2024-07-02T09:00:00", "2024-07-02"),
        (None, None, None),
    ]


def test_other_sheets_are_named_hidden_ones_too(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        for name in ("north", "south", "old"):
            book.add_worksheet(name).write_column(0, 0, ["id", "P1"])
        book.get_worksheet_by_name("old").hide()
    assert "south, old (hidden)" in sample_table(tmp_path / "a.xlsx").notes[0]
    assert not sample_table(tmp_path / "a.xlsx", sheet="south").notes


def test_json_with_several_lists_asks_which(tmp_path):
    (tmp_path / "a.json").write_text('{"pipes": [{"id": 1}], "nodes": [{"z": 2}]}')
    with pytest.raises(InputError, match="pipes, nodes"):
        read_table(tmp_path / "a.json")
    assert contents(tmp_path / "a.json", sheet="nodes") == [("z",), ("2",)]


def test_parquet_texts_that_are_stored_as_bytes(tmp_path):
    pl.DataFrame({"text": ["관".encode(), None], "blob": [b"\xff", b"a"]}).write_parquet(
        tmp_path / "a.parquet"
    )
    assert contents(tmp_path / "a.parquet")[1:] == [("관", "ff"), (None, "61")]


def test_geometry_that_cannot_be_read_is_not_dropped(tmp_path):
    geo = json.dumps({"primary_column": "geom", "columns": {"geom": {"encoding": "point"}}})
    pl.DataFrame({"geom": [{"x": 1.0, "y": 2.0}]}).write_parquet(
        tmp_path / "a.parquet", metadata={"geo": geo}
    )
    with pytest.raises(InputError, match="WKB"):
        read_table(tmp_path / "a.parquet")
