import importlib.util
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from eval.cases import Case
from eval.metrics import score
from retrieval.answer import Answer, Candidate, ColumnAnswer, EntityScore


def answered(decision, *paths, confidence=0.9):
    candidates = [
        Candidate(entity=e, attribute=a, confidence=confidence, cosine=1, anchor="", origin="name")
        for e, a in (path.split(".", 1) for path in paths)
    ]
    return ColumnAnswer(column="c", decision=decision, candidates=candidates)


def answer(columns, entities="E"):
    return Answer(
        entities=[EntityScore(entity=e, score=1) for e in entities], columns=columns, fingerprint=""
    )


def test_figures_of_a_worked_example():
    labels = [("a", []), ("b", []), ("c", [None]), (None, []), (None, []), ("d", [])]
    columns = [{"name": f"c{n}", "gold": gold, "also": also} for n, (gold, also) in enumerate(labels)]
    told = [
        answered("match", "E.a.part", confidence=0.99),
        answered("review", "E.a", "E.b", confidence=0.5),
        answered("no_match", "E.c", confidence=0.2),
        answered("match", "E.a", confidence=0.95),
        answered("no_match", "E.a", confidence=0.1),
        answered("no_match", "F.d", confidence=0.1),
    ]
    figures = score([Case(id="t", entity="E", columns=columns)], [answer(told)], [answer(told, "FE")])

    assert (figures.n, figures.hit1, figures.hit3, figures.mrr) == (4, 0.5, 0.75, 2.5 / 4)
    assert (figures.precision, figures.recall, figures.f1) == pytest.approx((1 / 3, 1 / 3, 1 / 3))
    assert (figures.auto_precision, figures.entity_mrr, figures.best_f1) == (0.5, 0.5, 0.5)
    assert [(miss.column, miss.rank) for miss in figures.misses] == [("c3", None), ("c1", 2), ("c5", None)]
    assert (figures.calibration[-1].columns, figures.calibration[-1].right) == (2, 0.5)
    wilson = binomtest(3, 4).proportion_ci(method="wilson")
    assert figures.intervals["hit3"] == pytest.approx(tuple(wilson), abs=1e-4)


@pytest.fixture(scope="module")
def reference(shared):
    spec = importlib.util.spec_from_file_location("score", shared / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@st.composite
def labelled_and_answered(draw):
    label = st.sampled_from(draw(st.sampled_from([[None, "a", "ab"], [None, "E.a", "F.a", "F.ab"]])))
    labels = draw(st.lists(st.tuples(label, st.lists(label, max_size=2)), min_size=1, max_size=6))
    columns = [{"name": "c", "gold": gold, "also": also} for gold, also in labels]
    case = Case(entity="E", also_entities=draw(st.sampled_from([[], ["F"]])), columns=columns)
    candidates = st.lists(st.sampled_from(["E.a", "E.ab", "F.a", "F.ab", "E.a.part", "G.a"]), unique=True)
    decision = st.sampled_from(["match", "review", "no_match"])
    told, untold = (
        answer([answered(draw(decision), *draw(candidates)) for _ in columns], draw(st.permutations("EFGHI")))
        for _ in range(2)
    )
    return case, told, untold


@given(st.lists(labelled_and_answered(), min_size=1, max_size=3))
def test_any_answers_score_as_the_reference_scores_them(reference, drawn):
    sides = list(zip(*drawn, strict=True))
    cases, told, untold = ([json.loads(item.model_dump_json()) for item in side] for side in sides)
    expected = reference.attribute_figures(cases, told) | {
        "entity_mrr": reference.entity_mrr(cases, untold),
        "f1_entity_unknown": reference.attribute_figures(cases, untold)["f1"],
    }
    assert score(*sides).model_dump(include=set(expected)) == pytest.approx(expected)
