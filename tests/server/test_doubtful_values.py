"""The values that suggest_matches shows of doubtful columns."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import anchormatch
from retrieval.answer import Candidate, ColumnAnswer
from retrieval.table import Column
from retrieval.workspace.workspace import Workspace
from server.doubtful import with_values
from server.tools.suggest import Suggestions
from tabular.roots import Roots

SAMPLES = {"DIAMETER": ["450", "600"], "F7": ["N/A", "0.0137", "0.0137", "0.0151", "0.0112", "0.0124"]}
ASK = {"standard": "swmm", "entity": "Conduit", "columns": list(SAMPLES), "samples": SAMPLES}


def shown(samples, decision="review", confidence=0.5, is_untaught=False):
    first = Candidate(entity="E", attribute="a", confidence=confidence, cosine=0, anchor="", origin="name")
    answer = ColumnAnswer(column="c", decision=decision, candidates=[first])
    return with_values(answer, Column("c", tuple(samples)), is_untaught).values


def test_a_review_shows_three_values_that_the_audit_log_lacks(call):
    reply = call("suggest_matches", **ASK, proposals={"F7": "Roughness"}, match_threshold=0.95)
    assert [(column["decision"], column["values"]) for column in reply["columns"]] == [
        ("match", []),
        ("review", ["0.0137", "0.0151", "0.0112"]),
    ]
    assert "(values: '0.0137', '0.0151', '0.0112')" in Suggestions(**reply).text()
    (logged,) = Workspace(Roots([])).audit.calls()
    assert "0.0151" not in logged.answer.model_dump_json()


@pytest.mark.parametrize(
    ("decision", "confidence", "is_untaught", "is_shown"),
    [
        ("no_match", 0.12, False, True),
        ("no_match", 0.02, False, False),
        ("no_match", 0.02, True, True),
        ("match", 0.95, True, False),
    ],
)
def test_which_columns_are_doubtful(decision, confidence, is_untaught, is_shown):
    assert shown(["x"], decision, confidence, is_untaught) == ["x"] * is_shown


def test_an_untaught_standard_shows_values_until_a_person_settles_the_column(call):
    call("add_standard", definition={"name": "shop", "attributes": [{"name": "price"}, {"name": "colour"}]})
    table = {"standard": "shop", "table": "t", "columns": ["ZZQ"], "samples": {"ZZQ": ["k-1"]}}
    assert call("suggest_matches", **table, review_threshold=1)["columns"][0]["values"] == ["k-1"]
    call("record_decisions", **table, decisions=[{"column": "ZZQ", "attribute": None}])
    assert call("suggest_matches", **table, review_threshold=1)["columns"][0]["values"] == []


@given(st.lists(st.text(max_size=60) | st.sampled_from(["", " a", "a\n", "x" * 50, "x" * 51]), max_size=8))
def test_values_are_few_short_distinct_and_on_one_line(samples):
    values = shown(samples)
    assert len(set(values)) == len(values) <= 3
    assert all(0 < len(value) <= 40 and len(value.splitlines()) == 1 for value in values)


def test_the_api_has_them(tmp_path):
    (tmp_path / "pipes.csv").write_text("DIAMETER,F7\n450,0.013\n600,0.015\n")
    try:
        matches = anchormatch.match(tmp_path / "pipes.csv", match_threshold=1, review_threshold=0)
    finally:
        anchormatch.close()
    assert matches["F7"].values == ("0.013", "0.015")
