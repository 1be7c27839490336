"""A standard is drafted from a folder of like tables, and serves them at once."""

from collections import Counter

import polars as pl
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from harmonize.drafting.attributes import Group, attributes_of
from harmonize.drafting.columns import holdings_in
from harmonize.drafting.draft import yaml_text
from harmonize.drafting.grouping import by_name
from retrieval.standards.formats.load import load_standard
from tabular.errors import InputError
from tabular.formats import open_table
from tabular.roots import Roots
from tabular.source import ReadOptions

ROWS = range(12)
SPECIES = ["oak", "lime", "beech"]
TABLES = {
    "north": {
        "Tree ID": [str(100 + row) for row in ROWS],
        "Species": [SPECIES[row % 3] for row in ROWS],
        "Height (m)": [f"{row + 4}.5" for row in ROWS],
        "Planting date": [f"2001-03-{row + 13}" for row in ROWS],
    },
    "east": {
        "TREE_ID": [f"00{row}" for row in ROWS],
        "species name": [SPECIES[row % 2].upper() for row in ROWS],
        "Height (m)": [str(row + 2) for row in ROWS],
        "date_planted": [f"{row + 13}/04/1999" for row in ROWS],
        "Protected": ["yes", "no"] * 6,
    },
    "south": {"tree id": ["7", "8"], "Species": ["ash", "oak"], "height_ft": ["10", "100"]},
}


def test_a_draft_groups_the_columns_and_converts_its_own_folder(call, tmp_path):
    (tmp_path / "trees").mkdir()
    for name, columns in TABLES.items():
        pl.DataFrame(columns).write_csv(tmp_path / "trees" / f"{name}.csv")
    reply = call("add_standard", path="trees", draft="trees.yaml")
    drafted = yaml.safe_load((tmp_path / "trees.yaml").read_text())["attributes"]
    assert [(each["type"], each.get("unit"), each.get("values")) for each in drafted] == [
        ("identifier", None, None),
        ("enum", None, ["ash", "beech", "lime", "oak"]),
        ("number", "m", None),
        ("date", None, None),
        ("boolean", None, None),
    ]
    assert {"attribute": "Height", "columns": ["Height (m)", "height_ft"]} in reply["groups"]
    assert call("history")["changes"] == []

    report = call("harmonize", path="trees", standard=reply["name"], output="all.parquet")
    assert len(report["applied"]) == sum(map(len, TABLES.values()))
    assert not report["unknown_codes"] and not report["problem_count"]
    assert 30.48 in pl.read_parquet(tmp_path / "all.parquet")["Height"]

    with pytest.raises(InputError, match="exists"):
        call("add_standard", path="trees", draft="trees.yaml")
    with pytest.raises(InputError, match=r"must end in \.yaml"):
        call("add_standard", path="trees", draft="trees/north.csv", overwrite=True)


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("a", ["1", "N/A", "-3"], {"type": "integer"}),
        ("a", ["1,5", "2"], {"type": "number"}),
        ("a", ["12 kg", "7 kg", "500 g"], {"type": "number", "unit": "kg"}),
        ("a", ["12 kg", "7 m"], {}),
        ("$/kWh", ["0.12"], {"type": "number", "unit": "dollar/kWh"}),
        ("kWh Total", ["12"], {"type": "number", "unit": "kWh"}),
        ("zip", ["10115", "80331"], {"type": "identifier"}),
        ("a", ["01067", "80331"], {"type": "identifier"}),
        ("a", ["2024-01-31 10:00", "2024-02-01"], {"type": "datetime"}),
        ("a", [*map(str, range(70_000)), "see note"], {}),
        ("a", [*["M", "F"] * 35_000, "X"], {"type": "enum", "values": ["F", "M", "X"]}),
        ("a", ["Leeds", "York", "Leeds"], {"type": "string"}),
        ("a", ["Leeds"] * 50, {"type": "string"}),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_only_what_every_row_bears_out_is_stated(tmp_path, header, cells, expected):
    pl.DataFrame({header: cells}).write_parquet(tmp_path / "t.parquet")
    named, _ = by_name([holdings_in(open_table(tmp_path / "t.parquet", ReadOptions()))])
    assert attributes_of(list(named.values())) == [{"name": header} | expected]


ODD = st.sampled_from(
    ["no", "null", "~", "007", "a: b", "# c", "- d", "e\nf", "[g]", "Size (m)", "Size (ft)", "Size"]
)


@given(st.lists(ODD | st.text(min_size=1, max_size=8).filter(str.strip), min_size=1, max_size=5, unique=True))
def test_any_headers_come_back_from_the_file(tmp_path_factory, headers):
    attributes = attributes_of([Group(Counter([header])) for header in headers])
    file = tmp_path_factory.getbasetemp() / "any.yaml"
    file.write_text(yaml_text("no", attributes, [1] * len(headers), 2), "utf-8")
    loaded = load_standard(file, Roots([file.parent])).standard.entities[0].attributes
    assert all(header in (each.name, *each.aliases) for header, each in zip(headers, loaded, strict=True))
