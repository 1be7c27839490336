import json
import sys

import pytest

from eval.benchmark.__main__ import main, markdown
from eval.benchmark.processes import Failed, Rival
from eval.benchmark.rows import Line
from eval.benchmark.stage import Stage
from eval.benchmark.tables import FreshTables, described_standard, large_standard
from retrieval.standards.anchors import anchors_of
from retrieval.standards.formats.builtin import builtin_standard
from retrieval.standards.model import Standard


def test_no_name_comes_twice_and_none_is_an_anchor():
    standard = builtin_standard("swmm")
    fresh = FreshTables(standard)
    tables = [fresh.table(44), fresh.table(5_000, lengthened=True), *fresh.whole_tables(25)]
    names = [name.lower() for table in tables for name in table["columns"]]
    assert [len(table["columns"]) for table in tables[:2]] == [44, 5_000]
    assert all(tables[0]["samples"].values())
    assert len(set(names)) == len(names)
    assert not set(names) & {anchor.text.lower() for anchor in anchors_of(standard)}


def test_a_standard_whose_cases_have_no_samples_gives_tables_too():
    assert len(FreshTables(builtin_standard("building-energy")).table(44)["columns"]) == 44


def test_the_large_standard_has_as_many_distinct_attributes_as_it_says():
    standard = Standard(**large_standard(3_000))
    assert len({path for entity in standard.entities for path in entity.by_path}) == 3_000


def test_the_described_standard_has_distinct_descriptions_of_usual_lengths():
    attributes = [
        each for entity in Standard(**described_standard(300)).entities for each in entity.attributes
    ]
    assert len({attribute.description for attribute in attributes}) == 300
    assert {len(attribute.description.split()) for attribute in attributes} == set(range(8, 21))


def test_a_target_can_be_missed_in_either_direction():
    lines = [Line("a", "x", 1, 3, 2), Line("b", "x", 2, 3, 2), Line("c", "x", 2, 1, 1.3, at_most=True)]
    assert [line.met for line in lines] == [True, False, False]
    assert (
        markdown(lines).splitlines()[3]
        == "| b | x | 2.00 s | 3.00 s | 1.50 times as fast | at least 2 | no |"
    )


def test_a_contestant_that_dies_or_refuses_is_a_failure_not_a_time(tmp_path):
    with (
        Rival([sys.executable, "-c", "input(); exit('no model')"], {}) as rival,
        pytest.raises(Failed, match="no model"),
    ):
        rival.match([])
    with Stage(tmp_path).server() as us, pytest.raises(Failed, match="Unknown standard"):
        us.match("nonesuch", [{"columns": ["a"]}])


def test_a_row_runs_against_real_processes(capsys):
    assert main(["tool-list", "--rounds", "1", "--json"]) == 0
    [row] = json.loads(capsys.readouterr().out)["rows"]
    assert row["against"] == "empty server" and 0.2 < row["ratio"] < 10
