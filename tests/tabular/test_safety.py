import json
import shutil
import socket
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import numpy as np
import pyogrio.raw
import pytest
import shapely
import xlsxwriter

from tabular.atomic import atomic_write
from tabular.errors import InputError
from tabular.read import read_table
from tabular.roots import Roots
from tabular.sample import sample_table

READERS = pytest.mark.parametrize("reader", [read_table, sample_table])


@pytest.fixture
def root(tmp_path):
    (tmp_path / "root").mkdir()
    (tmp_path / "secret.csv").write_text("key,value\n1,secret\n")
    return tmp_path / "root"


@pytest.fixture
def url():
    """A listener of our own, which must never be called."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/x"
        with pytest.raises(BlockingIOError):
            listener.accept()


def write_layer(path, text="ours"):
    point = shapely.to_wkb(shapely.points([(1, 2)]))
    pyogrio.raw.write(path, point, [np.array([text], object)], ["a"], geometry_type="Point", crs="EPSG:5186")


def test_no_path_leaves_the_roots(root, url):
    (root / "link.csv").symlink_to(root.parent / "secret.csv")
    (root / "dangling.csv").symlink_to(root.parent / "new.csv")
    (root / "up").symlink_to(root.parent)
    for path in [
        "../secret.csv",
        root.parent / "secret.csv",
        "link.csv",
        "dangling.csv",
        "up/x.csv",
        f"{root}2/a",
        url,
        "a\0",
    ]:
        for check in (Roots([root]).readable, Roots([root]).writable):
            with pytest.raises(InputError, match=r"outside the roots|URL|usable"):
                check(path)
    assert Roots([root]).writable("new/a.csv") == root / "new" / "a.csv"
    with pytest.raises(InputError, match="--root"):
        Roots([]).readable("a.csv")


def test_a_failed_write_leaves_the_old_file(root):
    (root / "a").write_text("old")
    with pytest.raises(InputError, match="No space"), atomic_write(root / "a", overwrite=True) as temporary:
        temporary.write_text("half")
        raise OSError(28, "No space left on device")
    assert [(path.name, path.read_text()) for path in root.iterdir()] == [("a", "old")]


@READERS
@pytest.mark.parametrize("suffix", ["vrt", "csv", "geojson", "shp", "gpkg", "zip", "xlsx", "parquet"])
def test_a_vrt_is_not_followed_under_any_name(root, url, reader, suffix):
    write_layer(root / "a.shp")
    sources = (root.parent / "secret.csv", f"/vsicurl/{url}.csv")
    layers = "".join(
        f'<OGRVRTLayer name="secret"><SrcDataSource>{s}</SrcDataSource></OGRVRTLayer>' for s in sources
    )
    (root / f"a.{suffix}").write_text(f"<OGRVRTDataSource>{layers}</OGRVRTDataSource>")
    with pytest.raises(InputError, match=r"VRT|format"):
        reader(root / f"a.{suffix}")


@pytest.mark.parametrize("form", ["link", "url", "name", "init"])
def test_a_linked_crs_is_not_fetched(root, url, form):
    properties = {
        "link": {"href": url},
        "url": {"url": url},
        "name": {"name": url},
        "init": {"name": f"+init={root}/x:1"},
    }
    feature = {
        "type": "Feature",
        "properties": {"a": 1},
        "geometry": {"type": "Point", "coordinates": [1, 2]},
    }
    crs = {"type": form, "properties": properties[form]}
    (root / "a.geojson").write_text(
        json.dumps({"type": "FeatureCollection", "crs": crs, "features": [feature]})
    )
    with pytest.raises(InputError, match="coordinate system"):
        read_table(root / "a.geojson")


@READERS
@pytest.mark.parametrize("suffix", ["dbf", "prj", "cpg", "shx"])
def test_a_sidecar_cannot_lead_outside(root, reader, suffix):
    write_layer(root / "a.shp")
    shutil.move(root / f"a.{suffix}", root.parent / "outside")
    (root / f"a.{suffix}").symlink_to(root.parent / "outside")
    with pytest.raises(InputError, match="outside"):
        reader(root / "a.shp")


@pytest.mark.parametrize("suffix", ["shp", "gpkg"])
def test_an_exclamation_mark_in_a_path_is_no_archive(root, suffix):
    outside = root.parent / f"b.{suffix}"
    write_layer(outside, "secret")
    write_layer(root / f"b.{suffix}")
    inside = root / "x!" / outside.relative_to(outside.anchor)
    inside.parent.mkdir(parents=True)
    for part in root.glob("b.*"):
        shutil.move(part, inside.parent)
    assert read_table(inside).frame.rows() == [("ours",)]


@READERS
@pytest.mark.parametrize(
    ("kind", "sql"),
    [
        ("table", "CREATE VIRTUAL TABLE x USING VirtualOGR('../secret.csv')"),
        ("table", "CREATE/**/VIRTUAL TABLE x USING VirtualText('../secret.csv' /* USING rtree( */)"),
        ("view", "CREATE VIEW x AS SELECT ogr_datasource_load_layers('../secret.csv')"),
        (
            "view",
            "CREATE VIEW x AS WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n) SELECT i FROM n",
        ),
    ],
)
def test_a_geopackage_cannot_reach_other_files(root, reader, kind, sql):
    write_layer(root / "a.gpkg")
    with closing(sqlite3.connect(root / "a.gpkg")) as database, database:
        database.execute("PRAGMA writable_schema = ON")
        database.execute("INSERT INTO sqlite_master VALUES (?, 'x', 'x', 0, ?)", (kind, sql))
    with pytest.raises(InputError, match="could reach"):
        reader(root / "a.gpkg")


def test_a_zip_writes_nothing_where_its_names_say(root):
    write_layer(root / "a.shp")
    with zipfile.ZipFile(root / "a.zip", "w") as archive:
        for suffix in ("shp", "shx", "dbf"):
            archive.writestr(f"../../{root}/escaped.{suffix}", (root / f"a.{suffix}").read_bytes())
    assert read_table(root / "a.zip").frame.rows() == [("ours",)]
    assert not list(root.glob("escaped*"))


def workbook(path, *cells):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for cell in ("A1", *cells):
            sheet.write(cell, "x")


def oversized_files(root):
    workbook(root / "corners.xlsx", "XFD1048576")
    for name, member in {"bomb.xlsx": "xl/sharedStrings2.xml", "bomb.zip": "a.shp"}.items():
        workbook(root / name)
        with zipfile.ZipFile(root / name, "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(member, bytes(80 << 20))
    (root / "wide.csv").write_text("a," * 100_000)
    (root / "hollow.csv").write_text(",".join(f"c{n}" for n in range(4_000)) + "\na" * 1_000_000)
    (root / "line.csv").write_text("a" * (17 << 20))
    (root / "name.csv").write_text("a" * 2_000 + ",b\n1,2\n")
    (root / "deep.json").write_text("[" * 100_000)
    (root / "nested.jsonl").write_text('{"a":' * 50 + "1" + "}" * 50)
    (root / "keys.jsonl").write_text("".join(f'{{"k{n}":1}}\n' for n in range(20_000)))
    return sorted(root.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory with setrlimit")
def test_what_is_past_a_limit_is_refused_quickly_in_little_memory(root):
    code = """
import pathlib, resource, sys
from tabular.errors import InputError
from tabular.read import read_table
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
for name in sys.argv[1:]:
    try:
        print(read_table(pathlib.Path(name)).frame.shape)
    except InputError as error:
        print(error)
"""
    files = oversized_files(root)
    done = subprocess.run([sys.executable, "-c", code, *files], capture_output=True, text=True, check=True)
    for file, line in zip(files, done.stdout.splitlines(), strict=True):
        assert line.startswith(file.name) and ("limit" in line or "too deeply" in line)


@READERS
@pytest.mark.parametrize("name", ["a.xlsx", "a.gpkg", "a.shp", "a.parquet", "a.zip"])
def test_a_damaged_file_gets_a_message(root, reader, name):
    if name.endswith(("gpkg", "shp")):
        write_layer(root / name)
    elif name.endswith("parquet"):
        read_table(root.parent / "secret.csv").frame.write_parquet(root / name)
    else:
        workbook(root / name)
    (root / name).write_bytes((root / name).read_bytes()[:90])
    with pytest.raises(InputError, match=name):
        reader(root / name)
