"""An assistant's own mapping is ranked first, checked and put on record."""

import random

import pytest

from retrieval.table import Column, Options, Table

PIPES = {
    "PIPE_ID": ("P-1", "P-2", "P-3"),
    "DIAMETER": ("200", "300", "450"),
    "LENGTH": ("41.5", "62.25", "18.7"),
    "OWNER": ("City", "Private", "County"),
    "ZQ7": ("0.05", "0.1", "0.08"),
    "Flow (L/s)": ("12.5", "40.1", "7.25"),
}


def propose(engine, proposals, columns=PIPES, entity="Conduit", name="pipes.csv", standard="swmm"):
    asked = tuple(Column(*item) for item in columns.items())
    table = Table(asked, name, entity, proposals=tuple(proposals.items()))
    (answer,) = engine.suggest_and_audit(standard, [table], Options(5))
    return {column.column: column for column in answer.columns}


def test_a_proposal_that_our_evidence_bears_out_is_a_match(untaught):
    column = propose(untaught, {"DIAMETER": "diameter"})["DIAMETER"]
    assert (column.decision, column.candidates[0].attribute) == ("match", "Diameter")
    assert (column.proposal.by, column.proposal.outcome) == ("assistant", "confirmed")
    assert "proposed by assistant" in column.candidates[0].evidence


def test_one_that_we_cannot_judge_ranks_first_for_review(untaught):
    column = propose(untaught, {"ZQ7": "SedimentHeight"})["ZQ7"]
    assert (column.decision, column.candidates[0].attribute) == ("review", "SedimentHeight")
    assert column.proposal.outcome == "unconfirmed"


def test_one_against_our_own_sure_answer_is_no_match_and_names_ours(untaught):
    column = propose(untaught, {"LENGTH": "InletElevation"})["LENGTH"]
    assert [each.attribute for each in column.candidates[:2]] == ["InletElevation", "Length"]
    assert column.decision == "review"
    assert "as proposed, or Length" in column.doubt


@pytest.mark.parametrize(
    ("name", "attribute", "reason"),
    [
        ("OWNER", "Diameter", "another type"),
        ("Flow (L/s)", "Length", "unit"),
        ("DIAMETER", "Roughness", "range"),
        ("DIAMETER", "FlapGate", "range"),
    ],
)
def test_values_and_units_refuse_one(untaught, name, attribute, reason):
    own, column = propose(untaught, {})[name], propose(untaught, {name: attribute})[name]
    assert column.proposal.outcome == "refused"
    assert reason in column.proposal.reason
    assert column.candidates[0].attribute == own.candidates[0].attribute
    assert column.decision != "match"


def test_an_invented_attribute_gets_the_nearest_real_ones(untaught):
    column = propose(untaught, {"DIAMETER": "PipeBore"})["DIAMETER"]
    assert (column.proposal.outcome, column.decision) == ("refused", "review")
    assert "Diameter" in column.proposal.nearest


def test_null_proposes_no_attribute(untaught):
    columns = propose(untaught, {"OWNER": None, "DIAMETER": None})
    assert (columns["OWNER"].decision, columns["OWNER"].proposal.outcome) == ("no_match", "confirmed")
    assert columns["DIAMETER"].decision == "review"
    assert columns["LENGTH"].proposal is None


def test_a_persons_decision_outranks_one(engine):
    engine.record("swmm", "Conduit", "pipes.csv", [("ZQ7", "Thickness")], "ana")
    settled = propose(engine, {"ZQ7": "SedimentHeight"})["ZQ7"]
    assert (settled.decision, settled.candidates[0].attribute) == ("match", "Thickness")
    assert settled.proposal.outcome == "refused"
    assert propose(engine, {"ZQ7": "Thickness"})["ZQ7"].proposal.outcome == "confirmed"

    elsewhere = propose(engine, {"ZQ7": "SedimentHeight"}, name="other.csv")["ZQ7"]
    assert "a person chose Thickness" in elsewhere.proposal.reason
    assert elsewhere.decision != "match"


def test_the_audit_log_shows_who_proposed_what(engine):
    propose(engine, {"ZQ7": "SedimentHeight"})
    (call,) = engine.workspace.audit.calls("swmm")
    proposals = [column.proposal for column in call.answer.columns if column.proposal]
    assert [(each.by, each.attribute) for each in proposals] == [("assistant", "SedimentHeight")]


def test_a_part_may_be_proposed_with_its_entity_and_no_entity_given(untaught):
    columns = {"ts": ("2024-01-01 00:00",), "I_b": ("4.2", "5.1")}
    proposals = {"I_b": "ACMeasurement.current.L2"}
    first = propose(untaught, proposals, columns, None, standard="building-energy")["I_b"].candidates[0]
    assert (first.entity, first.attribute) == ("ACMeasurement", "current.L2")


def test_random_proposals_rank_first_or_are_refused_and_match_only_our_own_choice(untaught):
    attributes = list(untaught.workspace.standard("swmm").entity("Conduit").by_path)
    own, draw = propose(untaught, {}), random.Random(0)
    for _ in range(25):
        proposals = {name: draw.choice(attributes) for name in PIPES}
        for name, column in propose(untaught, proposals).items():
            first, confidences = column.candidates[0], [each.confidence for each in column.candidates]
            assert confidences == sorted(confidences, reverse=True)
            assert sum(confidences) <= 1.01
            if column.proposal.outcome != "refused":
                assert first.attribute == proposals[name]
            if column.decision == "match":
                assert first.attribute == proposals[name] == own[name].candidates[0].attribute


@pytest.mark.parametrize("word", ["null", "None", "", "N/A"])
def test_a_word_for_no_attribute_is_a_null_proposal(untaught, word):
    proposal = propose(untaught, {"OWNER": word})["OWNER"].proposal
    assert (proposal.attribute, proposal.outcome) == (None, "confirmed")


@pytest.mark.parametrize(
    ("name", "values", "attribute", "is_out"),
    [
        ("T (°F)", ("101.5", "100.9", "102.8"), "temperature", False),
        ("T (°F)", ("201.5", "200.9", "202.8"), "temperature", True),
        ("M (kg)", ("2.5", "3.1", "4.2"), "mass", False),
        ("M (kg)", ("250000", "310000", "420000"), "mass", True),
    ],
)
def test_values_are_held_to_a_range_in_the_headers_unit(engine, own, name, values, attribute, is_out):
    standard = own(
        {"name": "temperature", "type": "number", "unit": "degC", "range": [34, 43]},
        {"name": "mass", "type": "number", "unit": "g", "range": [1000, 9000]},
    )
    column = propose(engine, {name: attribute}, {name: values}, None, standard=standard)[name]
    assert ("out of range" in column.candidates[0].evidence) == is_out
