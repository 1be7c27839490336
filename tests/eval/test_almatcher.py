import json

import numpy as np
import pytest

from eval.cases import Case
from eval.matchers import matcher_named
from eval.matchers.active import Stop, learn, oversampled
from retrieval.table import Column, Table

ANAGRAMS = {"rewop": "power", "egatlov": "voltage", "sserdda": "address", "eowrp": "power", "zzz": None}
CASE = {"id": "a", "entity": "Meter", "columns": [{"name": n, "gold": g} for n, g in ANAGRAMS.items()]}
MEMBERS = "edit-distance/none+jaccard/none"


@pytest.fixture(scope="module")
def pairs():
    """Rare matches, in one corner."""
    features = np.random.default_rng(0).random((3_000, 2), np.float32)
    return features, features.min(axis=1) > 0.85


def test_oversampling_levels_the_classes_with_copies_of_the_given_rows_only(pairs):
    rows = np.arange(500)
    sampled = oversampled(rows, pairs[1], np.random.default_rng(0))
    assert pairs[1][sampled].mean() == 0.5
    assert set(sampled) == set(rows)


def test_the_loop_spends_its_budget_near_the_boundary_and_never_on_validation_rows(pairs):
    features, labels = pairs
    learned = learn(features, labels, Stop(labels=120), seed=0)
    assert len(set(learned.asked)) == len(learned.asked) == 120
    assert not set(learned.asked) & set(learned.validation)
    assert labels[learned.asked[10:]].mean() > 5 * labels.mean()
    assert learned.accuracies[-1] > max(0.95, learned.accuracies[0])
    assert learn(features, labels, Stop(labels=120), seed=0).asked.tolist() == learned.asked.tolist()


def test_the_loop_stops_at_a_validation_accuracy(pairs):
    learned = learn(*pairs, Stop(labels=2_000, accuracy=0.97), seed=0)
    assert learned.accuracies[-1] >= 0.97 > max(learned.accuracies[:-1], default=0)
    assert len(learned.asked) < 500


def test_it_learns_from_recorded_decisions(call, best, standard):
    decisions = [{"column": column, "attribute": attribute} for column, attribute in ANAGRAMS.items()]
    call("record_decisions", standard=standard, entity="Meter", table="a", decisions=decisions)
    anagram, stranger = best(f"almatcher:{MEMBERS}", "getalov", "qqq")
    assert anagram[0] == "voltage" and anagram[1] > 0.5 > stranger[1]


def test_it_learns_from_cases_within_a_budget(engine, standard):
    index = engine.index(standard)
    matcher = matcher_named(f"almatcher/labels=15:{MEMBERS}", engine.workspace, training=[Case(**CASE)])
    assert len(matcher.learned(index).asked) == 15
    [column] = engine.suggest(standard, Table((Column("getalov"),), entity="Meter"), matcher=matcher).columns
    assert column.candidates[0].attribute == "voltage"


def test_evaluate_tells_when_it_was_trained_on_the_cases(call, standard, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(CASE))
    reply = call(
        "evaluate",
        standard=standard,
        cases="a.json",
        training_cases="a.json",
        matchers=[f"almatcher:{MEMBERS}"],
    )
    assert reply["training_fit"] and reply["results"][0]["f1"] == 1
