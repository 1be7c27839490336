"""`rules`, `where`, `unpivot`, `join` and `timezone` in a run, and in its replay."""

import json
import random
import shutil
from functools import partial

import pytest

from harmonize.shaping import Join, Shaping, Unpivot
from tabular.errors import InputError

READINGS = {
    "name": "readings",
    "attributes": [
        {"name": "meter", "type": "string"},
        {"name": "site", "type": "string"},
        {"name": "time", "type": "datetime"},
        {"name": "energy", "type": "number", "unit": "kWh"},
        {"name": "state", "type": "string", "values": ["on", "off"]},
    ],
}


@pytest.fixture
def readings(run, tmp_path):
    (tmp_path / "readings.json").write_text(json.dumps(READINGS))
    return lambda *arguments, **options: run(*arguments, standard=str(tmp_path / "readings.json"), **options)


def test_a_result_is_converted_as_a_column_would_be(run):
    rules = {"Name": "'P' || id", "Diameter": "split_part(\"size (mm)\", '/', 1)", "Roughness": "'PVC'"}
    result = run("id,size (mm)\n07,450/a\n08,600/b\n09,wide\n", rules=rules)
    assert result["Name"] == ["P07", "P08", "P09"]
    assert result.numbers("Diameter") == [0.45, 0.6, None]
    assert result.numbers("Roughness") == [0.01] * 3
    assert [(each.row, each.text) for each in result.report.problems] == [(3, "wide")]
    assert result.report.carried == ["id", "size (mm)"]


def test_a_computed_result_does_not_take_its_columns_unit(readings):
    table = "a (Wh),b (Wh)\n1500,500\n"
    assert readings(table, rules={"energy": '"a (Wh)" + "b (Wh)"'}).numbers("energy") == [2]
    assert readings(table, rules={"energy": '"a (Wh)" / 1000'}, units={"energy": "kWh"}).numbers(
        "energy"
    ) == [1.5]


def test_columns_in_different_units_are_not_added(readings):
    with pytest.raises(InputError, match="mixes columns in Wh and kWh"):
        readings("a (Wh),b (kWh)\n1500,5\n", rules={"energy": "a + b"}, units={"energy": "kWh"})


def test_cells_that_a_pattern_misses_are_counted(readings):
    result = readings("id,at\na,no. 5\nb,PO Box\nc,\n", rules={"site": "regexp_extract(\"at\", '\\d+')"})
    assert result["site"] == ["5", None, None]
    assert "The rule for site gave nothing for 1 cell of 'at', such as 'PO Box'." in result.report.notes


def test_a_rule_and_a_column_for_one_attribute_are_refused(run):
    with pytest.raises(InputError, match="Keep one"):
        run("id\n1\n", {"id": "Name"}, rules={"Name": "'x'"})


def test_where_keeps_rows_and_problems_keep_the_files_row_numbers(readings):
    table = "status,kWh\nretired,9\nok,2\n,3\nok,4\nok,lots\n"
    result = readings(table, {"kWh": "energy"}, where="status <> 'retired'")
    assert result.numbers("energy") == [2, 3, 4, None]
    assert [(each.row, each.line) for each in result.report.problems] == [(5, 6)]
    assert "`where` kept 4 of 5 rows." in result.report.notes
    with pytest.raises(InputError, match="in row 5, for 'lots'"):
        readings(table, {"kWh": "energy"}, where="kWh > 1")


def test_unpivot_gives_each_cell_once_in_its_headers_unit(readings):
    draw = random.Random(5)
    cells = [[draw.choice([None, draw.randrange(1, 900)]) for _ in range(3)] for _ in range(40)]
    lines = [",".join([f"s{at}", *(str(cell or "") for cell in row)]) for at, row in enumerate(cells)]
    result = readings(
        "\n".join(["site,A (kWh),B (MWh),C (kWh)", *lines]),
        {"site": "site", "which": "meter", "used": "energy"},
        unpivot=Unpivot(columns=["A..C"], names_to="which", values_to="used"),
    )
    scaled = [cell and cell * scale for row in cells for cell, scale in zip(row, (1, 1000, 1), strict=True)]
    assert result.numbers("energy") == scaled
    assert result["site"] == [f"s{at}" for at in range(40) for _ in range(3)]


@pytest.mark.parametrize(
    ("stored", "first", "later"),
    [
        (["2021", "2022"], "2021,2022", "2021,2022,2023"),
        (["2021..2023"], "2021,2022,2023", "2022,2023,2024"),
        (["1 Jan 2024..2 Jan 2024"], "1 Jan 2024,2 Jan 2024", "1 Feb 2024,2 Feb 2024,3 Feb 2024"),
        (["Use Jan..Use Feb"], "Use Jan,Use Feb", "Use Mar,Use Apr"),
        (["Gym", "Hall", "Pool"], "Gym,Hall,Pool", "Gym,Pool"),
    ],
)
def test_a_replayed_unpivot_follows_its_headers(readings, stored, first, later):
    def table(headers):
        return f"site,1999,{headers},Total\ns,0,{','.join('7' for _ in headers.split(','))},9"

    unpivot = Unpivot(columns=stored)
    readings(table(first), {"site": "site", "name": "meter", "value": None}, unpivot=unpivot)
    result = readings(table(later), replay="out.csv.mapping.json", output="later.csv")
    assert result["meter"] == later.split(",")
    assert list(result.table.frame.columns) == ["meter", "site", "1999", "Total", "value"]
    assert result.report.changes and all("`unpivot`" in change for change in result.report.changes)


def test_a_skipped_or_repeated_hour_is_reported(readings):
    table = "d,t\n2024-03-31,01:30\n2024-03-31,02:30\n2024-10-27,02:30\n2024-10-27,03:30\n"
    result = readings(table, rules={"time": "timestamp(d, t)"}, timezone="Europe/Berlin")
    assert [text[len("2024-03-31T") :] for text in result["time"]] == [
        "01:30:00+01:00", "02:30:00", "02:30:00", "03:30:00+01:00",
    ]  # fmt: skip
    assert [each.row for each in result.report.problems] == [2, 3]


def test_each_file_of_a_folder_has_its_own_and_a_replay_keeps_them(readings, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.csv").write_text("id,at,kWh\nm1,2024-07-01 10:00,1\nm2,2024-07-01 10:00,0\n")
    (tmp_path / "in/b.csv").write_text("at,m3,m4\n2024-07-01 10:00,3,4\n")
    (tmp_path / "in/sites.csv").write_text("key,town\nm1,Bonn\n")
    files = {
        "a.csv": Shaping(
            where="kWh > 0", join=[Join(path="in/sites.csv", on={"id": "key"})], rules={"site": "town"}
        ),
        "b.csv": Shaping(
            unpivot=Unpivot(columns=["m3", "m4"], names_to="id", values_to="kWh"), timezone="Asia/Seoul"
        ),
    }
    mapping = {"id": "meter", "at": "time", "kWh": "energy"}
    result = readings(
        None, mapping, path="in", files=files, rules={"site": "'Seoul'"}, timezone="Europe/Berlin"
    )
    assert result["meter"] == ["m1", "m3", "m4"]
    assert result["site"] == ["Bonn", "Seoul", "Seoul"]
    assert [text[-6:] for text in result["time"]] == ["+02:00", "+09:00", "+09:00"]
    readings(path="in", replay="out.csv.mapping.json", output="again.csv")
    assert (tmp_path / "again.csv").read_bytes() == (tmp_path / "out.csv").read_bytes()
    with pytest.raises(InputError, match=r"file in `files`: 'c\.csv'"):
        readings(None, mapping, path="in", files={"c.csv": Shaping()})


def test_a_mapping_file_works_in_another_folder(run, tmp_path):
    (tmp_path / "mine/tables").mkdir(parents=True)
    (tmp_path / "mine/readings.json").write_text(json.dumps(READINGS))
    (tmp_path / "mine/tables/sites.csv").write_text("id,town\nm1,Bonn\n")
    join = [Join(path="mine/tables/sites.csv", on={"id": "id"})]
    standard = str(tmp_path / "mine/readings.json")
    run("id\nm1\n", {"town": "site"}, join=join, standard=standard, output="mine/out.csv")
    assert str(tmp_path) not in (tmp_path / "mine/out.csv.mapping.json").read_text()
    shutil.move(tmp_path / "mine", tmp_path / "theirs")
    (tmp_path / "theirs/tables/sites.csv").write_text("id,town\nm1,Ulm\n")
    assert run(standard=None, replay="theirs/out.csv.mapping.json")["site"] == ["Ulm"]


def test_a_joined_table_must_lie_under_a_root(readings, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "sites.csv"
    outside.write_text("id,town\nm1,Bonn\n")
    with pytest.raises(InputError, match="outside"):
        readings("id\nm1\n", {"town": "site"}, join=[Join(path=str(outside), on={"id": "id"})])


def test_a_replay_gives_the_same_columns_every_month(readings):
    rules = {"time": "day + INTERVAL '1 hour'"}
    first = readings("id,day,note,old\nm1,13/01/2024,a,b\n", {"id": "meter"}, rules=rules)
    replay = {"replay": "out.csv.mapping.json", "output": "next.csv"}
    second = readings("new,note,day,id\nx,c,01/02/2024,m2\n", **replay)
    assert second.table.frame.columns == first.table.frame.columns
    assert (second["time"], second["old"]) == (["2024-02-01T01:00:00"], [None])
    assert len(second.report.changes) == 2
    with pytest.raises(InputError, match=r"rule for time: .*'day'"):
        readings("id,note\nm3,d\n", **replay)
    assert "time" not in readings(rules={"time": None}, **replay).table.frame.columns


def test_a_rule_can_be_written_into_a_mapping_file(readings, tmp_path):
    readings("id\nm1\n", {"id": "meter"})
    file = tmp_path / "out.csv.mapping.json"
    document = json.loads(file.read_text())
    document["tables"][0]["rules"] = {"site": "upper(id)"}
    file.write_text(json.dumps(document))
    assert readings(replay=file.name)["site"] == ["M1"]


def test_a_replay_adds_no_column_of_originals_and_lists_what_it_emptied(run, tmp_path):
    first = run("id,n\na,0.013\n", {"id": "Name", "n": "Roughness"})
    later = run("id,n\na,0.013\nb,PVC\nc,ZZTOP\n", replay="out.csv.mapping.json", output="next.csv")
    assert later.table.frame.columns == first.table.frame.columns
    assert later.numbers("Roughness") == [0.013, 0.01, None]
    assert "ZZTOP" in (tmp_path / "next.csv.problems.csv").read_text("utf-8-sig")
    assert "`keeps_original`" in later.report.changes[0]


def test_next_months_folder_has_other_names_and_the_same_columns(readings, tmp_path):
    def folder(name, files):
        (tmp_path / name).mkdir()
        for file, text in files.items():
            (tmp_path / name / file).write_text(text)
        return name

    january = {"bonn_2024-01.csv": "kWh\n1\n", "ulm_2024-01.csv": "kWh\n2\n", "x.csv": "id,note\nm,n\n"}
    files = {f"{town}_2024-01.csv": Shaping(rules={"site": f"'{town}'"}) for town in ("bonn", "ulm")}
    first = readings(None, {"kWh": "energy", "id": "meter"}, path=folder("jan", january), files=files)
    replay = {"replay": "out.csv.mapping.json", "output": "next.csv"}
    later = readings(path=folder("feb", {"ulm_2024-02.csv": "kWh\n3\n"}), **replay)
    assert later.table.frame.columns == first.table.frame.columns
    assert (later["site"], later["meter"]) == (["ulm"], [None])
    assert later.report.changes == ["The folder had 3 tables, and now has 1."]
    with pytest.raises(InputError, match="alike"):
        readings(path=folder("mar", {"kiel_2024-03.csv": "kWh\n3\n"}), **replay)

    readings(None, {"kWh": "energy"}, path=folder("like", {"a.csv": "kWh\n1\n", "b.csv": "kWh\n2\n"}))
    assert readings(path="mar", **replay).numbers("energy") == [3]


def test_an_attributes_name_is_not_the_unit_of_its_rule(run, tmp_path):
    attribute = {"name": "energy_kwh", "type": "number", "unit": "kWh"}
    (tmp_path / "s.json").write_text(json.dumps({"name": "s", "attributes": [attribute]}))
    convert = partial(run, "a (Wh)\n1500\n", standard=str(tmp_path / "s.json"))
    assert convert(rules={"energy_kwh": 'trim("a (Wh)")'}).numbers("energy_kwh") == [1.5]
    with pytest.raises(InputError, match="`units`"):
        convert(rules={"energy_kwh": '"a (Wh)" * 2'})


@pytest.mark.parametrize("rule", ["coalesce(a, b)", "CASE WHEN a > 0 THEN a ELSE b END", "greatest(a, b)"])
def test_a_rule_may_not_pick_among_units(readings, rule):
    with pytest.raises(InputError, match=r"mixes columns in k?Wh and k?Wh"):
        readings("a (Wh),b (kWh)\n1000,5\n,7", rules={"energy": rule}, units={"energy": "kWh"})


def test_a_rule_may_pick_among_units_that_it_states(readings):
    rule = "coalesce(a || ' Wh', b || ' kWh')"
    assert readings("a (Wh),b (kWh)\n1000,5\n,7", rules={"energy": rule}).numbers("energy") == [1, 7]


def test_a_replayed_rule_stops_where_its_columns_have_another_unit(readings):
    rules = {"energy": "a + b"}
    readings("a (Wh),b (Wh),c\n1000,500,x", rules=rules)
    later = partial(readings, "a (kWh),b (kWh),c\n1,0.5,x", replay="out.csv.mapping.json", output="later.csv")
    with pytest.raises(InputError, match=r"read 'a \(Wh\)', and would now read 'a \(kWh\)'"):
        later()
    assert later(rules=rules).numbers("energy") == [1.5]


MARKED = 'id,kWh,at\n1,1.200,01/02/2024 10:00\n2,"3,5",25/02/2024 10:00\n'


@pytest.mark.parametrize("rule", [None, "kWh", "kWh + 0"])
@pytest.mark.parametrize("is_joined", [False, True])
def test_rows_that_are_passed_over_still_show_a_columns_habits(readings, tmp_path, rule, is_joined):
    (tmp_path / "all.csv").write_text(MARKED)
    options = {"join": [Join(path="all.csv", on={"id": "id"})]} if is_joined else {"where": "id = 1"}
    result = readings(
        "id,other\n1,2.5\n" if is_joined else MARKED,
        {"at": "time"} | ({} if rule else {"kWh": "energy"}),
        rules={"energy": rule},
        units={"energy": "kWh"},
        **options,
    )
    assert (result.numbers("energy"), result["time"]) == ([1200], ["2024-02-01T10:00:00"])


def test_each_file_may_have_its_own_conventions(readings, tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("de.csv", "us.csv"):
        (tmp_path / "in" / name).write_text("at,used\n01/02/2024,1.250\n")
    files = {"de.csv": Shaping(decimal=",", date_order="dmy", units={"used": "MWh"})}
    options = {"path": "in", "date_order": "mdy", "units": {"used": "kWh"}}
    result = readings(None, {"at": "time", "used": "energy"}, files=files, **options)
    assert (result.numbers("energy"), result["time"]) == ([1_250_000, 1.25], ["2024-02-01", "2024-01-02"])
    readings(path="in", replay="out.csv.mapping.json", output="again.csv")
    assert (tmp_path / "again.csv").read_bytes() == (tmp_path / "out.csv").read_bytes()
    with pytest.raises(InputError, match="column in `units`: 'usde'"):
        readings(None, {"used": "energy"}, files={"de.csv": Shaping(units={"usde": "MWh"})}, **options)


@pytest.mark.parametrize("rule", [None, "kWh", "kWh * 1"])
@pytest.mark.parametrize(("mark", "value"), [(",", 24_500), (".", 24.5)])
def test_a_given_decimal_mark_is_replayed(readings, rule, mark, value):
    mapping = {} if rule else {"kWh": "energy"}
    readings(
        "id;kWh\na;24.500\nb;300\n", mapping, rules={"energy": rule}, units={"energy": "kWh"}, decimal=mark
    )
    for earlier, later in (("out.csv", "second.csv"), ("second.csv", "third.csv")):
        assert readings(replay=f"{earlier}.mapping.json", output=later).numbers("energy") == [value, 300]


@pytest.mark.parametrize("decision", ["match", "review"])
@pytest.mark.parametrize("given", [{"mapping": {"town": "site"}}, {"rules": {"site": "upper(town)"}}])
def test_a_guess_at_an_attribute_that_the_caller_has_filled_is_not_listed(readings, decision, given):
    verdicts = {"place": (decision, "site", 0.9), "no": ("review", "meter", 0.5)}
    result = readings("town,place,no\nBonn,yard,m1\n", verdicts=verdicts, entity="readings", **given)
    assert list(result.held) == ["no"]
