from copy import copy

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from augment.filter_study import measure, study_of_builtin, untaught
from augment.paraphrases.tau_filter import TAU, Proposal, default_tau, judge
from retrieval.encoding.encoder import load_encoder
from retrieval.ranking.index import build_index
from retrieval.standards.model import Standard

PHASES = [{"name": "phase one"}, {"name": "phase two"}]
TREE = [
    {"name": "trunk diameter", "labels": {"ko": "줄기 지름"}, "aliases": ["DBH"]},
    {"name": "tree height"},
    {"name": "planting year"},
    {"name": "species"},
    {"name": "voltage", "parts": PHASES},
]
ENTITIES = [
    {"name": "Tree", "attributes": TREE, "decoys": ["crown diameter"]},
    {"name": "Log", "attributes": [{"name": "stem diameter"}]},
]


@pytest.fixture(scope="module")
def index():
    return build_index(Standard(name="trees", entities=ENTITIES), load_encoder())


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("diameter of the trunk", None),
        ("stem diameter", None),  # another entity's attribute is no rival
        ("TrunkDiameter", "duplicate"),
        ("줄기지름", "duplicate"),
        ("dbh", "duplicate"),
        ("the diameter of the trunk as measured by a surveyor", "too_long"),
        ("invoice currency", "below_tau"),
        ("???", "below_tau"),
        ("height of the tree", "nearer_other"),
        ("diameter of the crown", "nearer_other"),
    ],
)
def test_each_reason(index, text, reason):
    assert judge(index, [Proposal("Tree", "trunk diameter", text)], 0.3)[0].reason == reason


def test_the_cosine_is_the_best_to_a_name_anchor_and_tau_is_inclusive(index):
    proposal = Proposal("Tree", "trunk diameter", "diameter of the trunk")
    ((cosine, _),) = judge(index, [proposal], 0)
    assert cosine == pytest.approx(index.cosines([proposal.text], ["name"])[0, 0], abs=0.001)
    assert judge(index, [proposal], cosine)[0].reason is None
    assert judge(index, [proposal], cosine + 0.001)[0].reason == "below_tau"


def test_two_parts_are_rivals_but_their_attribute_is_not(index):
    proposals = [
        Proposal("Tree", "voltage.phase one", text) for text in ("voltage of phase two", "the voltage")
    ]
    assert [verdict.reason for verdict in judge(index, proposals, 0)] == ["nearer_other", None]


def test_tau_is_calibrated_unless_the_encoder_is_adapted(index):
    assert 0 < default_tau(index) < TAU
    adapted = copy(index)
    adapted.encoder = copy(index.encoder)
    adapted.encoder.adapted = True
    assert default_tau(adapted) == TAU


@given(st.lists(st.text(max_size=30), min_size=1, max_size=5))
def test_texts_for_one_attribute_bear_on_each_other_only_as_duplicates(index, texts):
    proposals = [Proposal("Tree", "species", text) for text in texts]
    together = judge(index, proposals * 2, 0.3)
    assert all(verdict.reason in ("duplicate", "too_long") for verdict in together[len(texts) :])
    for proposal, verdict in zip(proposals, together, strict=False):
        (alone,) = judge(index, [proposal], 0.3)
        assert verdict.cosine == alone.cosine
        assert verdict.reason in (alone.reason, "duplicate")


TEXTS = ["how tall it is", "kind of tree", "Kind_Of_Tree", "year it was set", "stem thickness", "crown size"]
PROPOSALS = [Proposal("Tree", attribute["name"], text) for attribute in TREE for text in TEXTS]


@given(st.permutations(PROPOSALS))
@settings(max_examples=10)
def test_no_verdict_depends_on_the_order(index, shuffled):
    expected = dict(zip(PROPOSALS, judge(index, PROPOSALS, 0.2), strict=True))
    assert dict(zip(shuffled, judge(index, shuffled, 0.2), strict=True)) == expected


def test_texts_that_drifted_together_do_not_vouch_for_each_other(index):
    drifted = [Proposal("Tree", "trunk diameter", f"{word} of the tree") for word in ("tallness", "height")]
    drifted.append(Proposal("Tree", "trunk diameter", "how tall the tree is"))
    faithful = Proposal("Tree", "species", "kind of tree")
    reasons = [verdict.reason for verdict in judge(index, [*drifted, faithful], 0)]
    assert reasons == ["nearer_other"] * 3 + [None]


def test_a_description_speaks_for_a_name_in_code():
    attributes = [
        {"name": "LIFNR", "description": "Account number of the vendor."},
        {"name": "KUNNR", "description": "Account number of the customer."},
        {"name": "BUDAT", "description": "Posting date of the document."},
    ]
    coded = build_index(
        Standard(name="erp", entities=[{"name": "Item", "attributes": attributes}]), load_encoder()
    )
    proposals = [Proposal("Item", name, "supplier id") for name in ("LIFNR", "KUNNR")]
    assert [each.reason for each in judge(coded, proposals, default_tau(coded))] == [None, "nearer_other"]


def test_the_targets_are_met_on_a_standard_that_fed_no_weights():
    tallies = measure(untaught(study_of_builtin("building-energy")))
    for kept, dropped in tallies.values():
        assert np.mean(kept) >= 0.90
        assert np.mean(dropped) >= 0.93


def test_a_part_is_no_rival_of_the_part_that_holds_it():
    site = {"name": "site", "parts": [{"name": "position", "parts": [{"name": "latitude"}]}]}
    standard = Standard(name="sites", entities=[{"name": "Plot", "attributes": [site]}])
    proposal = Proposal("Plot", "site.position.latitude", "the site's position")
    assert judge(build_index(standard, load_encoder()), [proposal], 0)[0].reason is None
