from pathlib import Path

from eval.cases import load_cases
from eval.curves import curves, split
from retrieval.engine import Engine
from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots


def test_answers_cut_the_errors_on_tables_that_nobody_reviewed(shared, home):
    knowledge = Engine(Workspace(Roots([shared]), home)).knowledge(str(shared / "standards/gdc.json"))
    found = curves(knowledge, load_cases(shared / "cases/gdc"), seeds=1, most=25)
    (start,), (ours,), (random,) = found["ours", 0], found["ours", 25], found["random", 25]
    assert ours["errors"] < start["errors"] and ours["errors"] <= random["errors"]


def test_a_family_stays_on_one_side():
    cases = load_cases(Path(__file__).parents[2] / "training/cases/swmm")
    reviewed, unseen = split(cases, seed=1)
    assert len(reviewed) + len(unseen) == len(cases) and unseen
    assert not {case.family for case in reviewed} & {case.family for case in unseen}
