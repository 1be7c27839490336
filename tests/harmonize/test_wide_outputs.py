"""Each output format's own limit on columns."""

import pytest

from harmonize.request import Request
from harmonize.run import harmonize
from tabular.errors import InputError
from tabular.roots import Roots


def table(width, prefix="c"):
    names = ["ID", *(f"{prefix}{n}" for n in range(1, width)), "geometry"]
    return f"{','.join(names)}\nP1,{'1,' * (width - 1)}POINT (1 2)\n"


def test_a_geopackage_takes_as_many_columns_as_stated(run):
    result = run(table(1_998), {"ID": "Name"}, output="out.gpkg", entity="Conduit")
    assert result.table.frame.shape == (1, 1_998)


def test_a_table_too_wide_for_a_geopackage_is_refused_before_it_is_matched(tmp_path, standards):
    (tmp_path / "in.csv").write_text(table(1_999))
    with pytest.raises(InputError, match=r"limit for \.gpkg is 1,998\. Write \.parquet"):
        harmonize(Request("in.csv", "swmm", "out.gpkg"), Roots([tmp_path]), standards, pytest.fail)


def test_exact_is_a_way_out(run):
    assert run(table(1_999), {"ID": "Name"}, output="out.gpkg", entity="Conduit", exact=True)["Name"] == [
        "P1"
    ]


def test_tables_that_are_too_wide_only_together(run, tmp_path):
    (tmp_path / "all").mkdir()
    for name in "ab":
        (tmp_path / "all" / f"{name}.csv").write_text(table(1_000, name))
    with pytest.raises(InputError, match="would have at least 2,000 columns"):
        run(None, {"ID": "Name"}, path="all", output="out.gpkg", entity="Conduit", dry_run=True)
