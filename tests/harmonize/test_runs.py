import json
import os

import pytest
import shapely

from tabular.errors import InputError

PIPES = "id,d,m,note\n007,300,PVC,=1+1\n008,450,CSB,-5\n"
MAPPING = {"id": "Name", "d": "Diameter", "m": "Roughness"}


def test_only_sure_matches_are_applied_and_the_rest_is_carried(run):
    verdicts = {"d": ("match", "Diameter", 0.99), "Length": ("review", "Length", 0.6)}
    result = run("d,Length,x\n300,40, a \n", verdicts=verdicts)
    assert result.table.frame.rows(named=True) == [{"Diameter": "0.3", "Length_unmapped": "40", "x": " a "}]
    assert list(result.held) == ["Length"]


@pytest.mark.parametrize(
    ("other", "confidence", "winner"),
    [("len2", 0.85, "len"), ("len2", 0.97, None), ("SHAPE__Length", 0.99, "len")],
)
def test_of_rivals_only_a_clear_winner_is_applied(run, other, confidence, winner):
    verdicts = {"len": ("match", "Length", 0.98), other: ("match", "Length", confidence)}
    result = run(
        f"id,len,{other}\na,10,15\n",
        {"id": "Name"},
        verdicts=verdicts,
        unit_system="metric",
        entity="Conduit",
    )
    assert [item.column for item in result.report.applied] == ["id"] + [winner] * bool(winner)
    assert set(result.held) == {"len", other} - {winner}


def test_the_callers_mapping_outranks_matches(run):
    verdicts = {"a": ("match", "Diameter", 0.99), "c": ("match", "Name", 0.99)}
    result = run("a,b,c\n300,450,x\n", {"B": "Conduit.diameter", "c": None}, verdicts=verdicts)
    assert result.table.frame.rows(named=True) == [{"Diameter": "0.45", "a": "300", "c": "x"}]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mapping": {"d": "Diameter", "note": "Diameter"}}, "'d' and 'note'.*Diameter"),
        ({"mapping": {"d": "Diamter"}}, "Diamter.*Diameter"),
        ({"mapping": {"dd": "Diameter"}}, "dd"),
        ({"mapping": MAPPING, "units": {"dd": "mm"}}, "units.*dd"),
        ({"mapping": MAPPING, "output": "in.csv"}, "is an input"),
        ({"mapping": MAPPING, "output": "out.pdf"}, "Cannot write"),
        ({"mapping": MAPPING, "output": "../out.csv"}, "outside the roots"),
    ],
)
def test_refusals_name_their_cause_and_write_nothing(run, tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        run(PIPES, **options)
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]
    assert (tmp_path / "in.csv").read_text() == PIPES


def test_an_output_needs_overwrite_and_is_never_the_input_by_another_name(run, tmp_path):
    run(PIPES, MAPPING)
    with pytest.raises(InputError, match="overwrite"):
        run(PIPES, MAPPING, overwrite=False)
    os.link(tmp_path / "in.csv", tmp_path / "twin.csv")
    with pytest.raises(InputError, match="is an input"):
        run(None, MAPPING, output="twin.csv")


def test_a_fault_far_down_leaves_the_old_output(run, tmp_path, monkeypatch):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 50_000)
    run(PIPES, MAPPING)
    before = {path.name: path.read_bytes() for path in tmp_path.glob("out*")}
    with pytest.raises(InputError, match="row 40004"):
        run(PIPES + "9,300,PVC,x\n" * 40_000 + "9,300,PVC,x,y\n", MAPPING)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir() if path.name != "in.csv"} == before


def test_a_dry_run_previews_and_writes_nothing(run, tmp_path):
    report = run(PIPES, MAPPING, dry_run=True).report
    assert report.preview[0].before == {"id": "007", "d": "300", "m": "PVC"}
    assert report.preview[0].after == {"Name": "007", "Diameter": 0.3, "Roughness": 0.01}
    assert report.rows == 2 and len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "parquet", "geojson", "gpkg"])
def test_every_output_keeps_text_geometry_and_crs(run, suffix):
    rows = "007,200000.5,550000.25,=1+1,1,2"
    mapping = {"id": "Name", "e": "X", "n": "Y"}
    result = run(f"id,e,n,^.*$,fid,name\n{rows}", mapping, output=f"o.{suffix}", crs="5186")
    assert result.table.frame.rows() == [("007", "200000.5", "550000.25", "=1+1", "1", "2")]
    point, crs = result.table.geometry[0], result.table.crs
    if suffix == "geojson":
        assert ((point.x, point.y), crs) == (pytest.approx((127, 37.55), abs=0.001), "EPSG:4326")
    else:
        assert (point, crs) == (shapely.Point(200000.5, 550000.25), "EPSG:5186")
    empty = run("id,e,n\n", mapping, output=f"o.{suffix}", crs="5186", dry_run=suffix == "geojson")
    assert empty.report.rows == 0


def test_crs_never_relabels_a_file_that_states_its_own(run):
    with pytest.raises(InputError, match="EPSG:5186"):
        run("id,geom\na,SRID=5186;POINT (1 2)\n", {"id": "Name"}, entity="Junction", crs="EPSG:4326")


def test_a_replay_repeats_the_run_and_reports_changes(run, tmp_path):
    text = "id,d,z,old\n1,30,10,a\n2,60,11,b\n"
    first = run(text, {"id": "Name", "d": "Diameter", "z": "InletElevation"}, unit_system="us")
    again = run(text, replay=first.report.mapping_file, standard=None, output="again.csv")
    assert again.table.frame.equals(first.table.frame) and not again.report.changes
    later = run(
        "D,id,new\n30,3,c\n", {"z": None}, replay=first.report.mapping_file, path="b.csv", output="later.csv"
    )
    assert later.table.frame.rows(named=True) == [{"Name": "3", "Diameter": "0.762", "old": None}]
    assert [change.split("'")[1] for change in later.report.changes] == ["z", "old", "new"]


def test_a_mapping_file_can_be_edited(run, tmp_path):
    file = tmp_path / run(PIPES, MAPPING).report.mapping_file
    saved = json.loads(file.read_text())
    columns = saved["tables"][0]["columns"]
    assert columns["m"]["codes"] == {"CSB": None, "PVC": 0.01} and columns["d"]["unit"] == "mm"
    columns["m"]["codes"]["CSB"], columns["d"]["unit"], columns["note"] = "Concrete", "cm", "ToNode"
    file.write_text(json.dumps(saved))
    result = run(PIPES, replay=file.name)
    assert (result["Roughness"], result["Diameter"]) == (["0.01", "0.013"], ["3.0", "4.5"])
    assert result["ToNode"] == ["=1+1", "-5"]
    file.write_text(json.dumps(saved | {"format": 3}))
    with pytest.raises(InputError, match="format 3"):
        run(PIPES, replay=file.name)


def test_a_replay_notices_that_the_unit_has_changed(run):
    file = run(PIPES, MAPPING).report.mapping_file
    with pytest.raises(InputError, match=r"was in mm.*0\.3"):
        run("id,d,m\n1,0.3,PVC\n", replay=file)


def test_a_folder_merges_with_each_table_in_its_own_units(run, tmp_path):
    folder = tmp_path / "cities"
    folder.mkdir()
    (folder / "seoul.csv").write_bytes(
        "관경,z,구,geom\n300,10,종로,SRID=5186;POINT (200000 600000)\n".encode("cp949")
    )
    (folder / "tulsa.csv").write_text("DIA_in,z,source,geom\n12,10,survey,SRID=4326;POINT (-96 36)\n")
    (folder / "read me.md").write_text("notes")
    mapping = {"관경": "Diameter", "DIA_in": "Diameter", "z": "InletElevation"}
    result = run(None, mapping, path="cities", output="cities/all.csv")
    assert result.table.frame.rows() == [
        ("seoul.csv", "0.3", "10.0", "종로", None),
        ("tulsa.csv", "0.3048", "3.048", None, "survey"),
    ]
    assert (
        result.table.crs == "EPSG:4326" and result.table.geometry[0].distance(shapely.Point(127, 38)) < 1e-6
    )
    again = run(None, path="cities", output="cities/all.csv", replay=result.report.mapping_file)
    assert again.table.frame.equals(result.table.frame)
    with pytest.raises(InputError, match="is an input"):
        run(None, mapping, path="cities", output="cities/seoul.csv")


def test_a_link_in_a_folder_cannot_lead_outside(run, tmp_path, tmp_path_factory):
    secret = tmp_path_factory.mktemp("outside") / "secret.csv"
    secret.write_text(PIPES)
    (tmp_path / "cities").mkdir()
    (tmp_path / "cities" / "a.csv").symlink_to(secret)
    with pytest.raises(InputError, match="outside the roots"):
        run(None, MAPPING, path="cities")
