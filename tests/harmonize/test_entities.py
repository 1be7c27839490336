"""One flat table that fills several entities."""

import io
import json

import polars as pl
import pytest

import anchormatch
from anchormatch.main import main
from tabular.errors import InputError

SHOP = """
CREATE TABLE customers (id int PRIMARY KEY, name text NOT NULL);
CREATE TABLE orders (id text PRIMARY KEY, customer_id int, name text, placed date NOT NULL);
"""
FLAT = "Order,Day,Cust,Name,Remark\nA,2024-01-02,1,Kim,x\nB,2024-01-03,1,Kim,y\nC,2024-01-04,,,z\n"
MAPPING = {"Order": "orders.id", "Day": "placed", "Cust": "customers.id", "Name": "customers.name"}
RULES = {"orders.customer_id": '"Cust"'}


@pytest.fixture
def shop(run, tmp_path):
    (tmp_path / "shop.sql").write_text(SHOP)

    def shop(text=FLAT, **options):
        return run(text, MAPPING, standard=str(tmp_path / "shop.sql"), rules=RULES, **options).report

    return shop


def tables(report):
    return {each.entity: pl.read_csv(each.output).rows() for each in report.entities}


def test_each_entity_gets_its_file_without_repeats_and_a_replay_does_the_same(shop, run):
    report = shop()
    assert tables(report) == {
        "orders": [
            ("A", 1, None, "2024-01-02"),
            ("B", 1, None, "2024-01-03"),
            ("C", None, None, "2024-01-04"),
        ],
        "customers": [(1, "Kim")],
    }
    assert (report.valid_rows, report.invalid_rows, report.left_out) == (4, 0, ["Remark"])
    again = run(None, replay=report.mapping_file, standard=None, output="next.csv").report
    assert tables(again) == tables(report) and not again.changes


def test_one_key_with_two_names_is_invalid_and_strict_writes_no_entity(shop, tmp_path):
    text = FLAT + "D,2024-01-05,1,Lee,w\n"
    with pytest.raises(InputError, match="constraints of 'customers' are broken"):
        shop(text, strict=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "shop.sql"]
    assert [(each.attribute, each.row) for each in shop(text).violations] == [("customers.id", 4)]


def test_a_match_yields_to_another_entity_but_a_foreign_key_is_shared(run, tmp_path):
    (tmp_path / "shop.sql").write_text(SHOP)
    verdicts = {"Name": ("match", "name", 0.9), "Cust": ("match", "customer_id", 0.9)}
    report = run(FLAT, MAPPING, standard=str(tmp_path / "shop.sql"), verdicts=verdicts).report
    assert tables(report)["orders"][0] == ("A", 1, None, "2024-01-02")


def test_ngsi_ld_holds_them_all_in_one_file(shop, tmp_path):
    shop(output="out.jsonld")
    ids = [
        each["id"].removeprefix("urn:ngsi-ld:") for each in json.loads((tmp_path / "out.jsonld").read_text())
    ]
    assert ids == ["orders:A", "orders:B", "orders:C", "customers:1"]
    assert sorted(path.name for path in tmp_path.glob("out*")) == ["out.jsonld", "out.jsonld.mapping.json"]


def test_the_command_and_the_python_api(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shop.sql").write_text(SHOP)
    (tmp_path / "in.csv").write_text("Order,Day\nA,2024-01-02\nA,2024-01-03\n")
    command = ["harmonize", "in.csv", "-s", "shop.sql", "-o", "out.csv", "-m", "Order=id", "-m", "Day=placed"]
    assert main([*command, "--strict"]) and "--split-invalid" in capsys.readouterr().err
    assert not main([*command, "--exact", "--split-invalid"])
    assert "1 invalid" in capsys.readouterr().out and (tmp_path / "out.csv.invalid.csv").exists()

    table = pl.read_csv(io.StringIO(FLAT + "D,2024-01-05,1,Lee,w\n")).drop("Remark")
    result = anchormatch.harmonize(table, "shop.sql", mapping=MAPPING, rules=RULES, split_invalid=True)
    assert result.frames["customers"].rows() == [(1, "Kim")]
    assert result.frames["orders"]["placed"].dtype == pl.Date
    assert [row["name"] for row in result.invalid] == ["Lee"]


def test_a_proposed_rule_names_its_entity(run, tmp_path):
    (tmp_path / "two.sql").write_text("CREATE TABLE a (n int, start date); CREATE TABLE b (m int);")
    options = {"standard": str(tmp_path / "two.sql"), "dry_run": True}
    report = run("n,m,Year,Month,Day\n1,2,2024,2,9", {"n": "a.n", "m": "b.m"}, **options).report
    assert [list(each.rules) for each in report.proposed_rules] == [["a.start"]]
