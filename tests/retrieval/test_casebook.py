"""Many decisions: which of them an answer reads, and that it is the same however the log was reached."""

import shutil
from itertools import islice
from random import Random

import pytest

from eval.benchmark.histories import made_up_decisions
from retrieval.engine import Engine
from retrieval.review import casebook
from retrieval.standards.formats.builtin import builtin_standard
from retrieval.store.log import Row
from retrieval.store.records import Decision, Entry
from retrieval.table import Column, Table

ATTRIBUTES = ["diameter", "length", "depth", "material"]
NAMES = ["DIAM", "diam", "Diam.", "LEN", "pipe len", "MH_DEPTH", "MAT_CD", "ZQ7", "관경"]


@pytest.fixture
def short_memory(monkeypatch):
    """So that a few decisions are many."""
    limits = {"RECENT": 8, "_LATEST_ON_A_NAME": 3, "_ALWAYS_REFITTED": 4, "_REFITTED_EVERY": 4}
    for name, limit in limits.items():
        monkeypatch.setattr(casebook, name, limit)


def table(names, name):
    return Table(tuple(Column(each, ("12", "15")) for each in names), name)


def decide(engine, standard, asked, **choices):
    return engine.record(standard, None, asked.name, list(choices.items()), "tester", asked)


def bury(engine, standard, *names):
    """Decides these names, and enough others that nothing earlier is recent, on further tables."""
    for number in range(casebook.RECENT):
        other = table([*names, f"other {number}"], f"later {number}")
        decide(engine, standard, other, **{column.name: None for column in other.columns})


@pytest.mark.parametrize("seed", range(2))
def test_an_engine_that_kept_up_answers_as_a_fresh_one(engine, own, short_memory, seed):
    random, standard, log = Random(seed), own(*ATTRIBUTES), engine.workspace.log
    tables = [table(random.sample(NAMES, 5), random.choice(["a", "b", "c", ""])) for _ in range(6)]
    fingerprints = set()
    for step in range(25):
        asked, event = random.choice(tables), random.random()
        if step < 3 or event < 0.6:
            columns = random.sample(asked.columns, 2)
            decide(engine, standard, asked, **{c.name: random.choice([*ATTRIBUTES, None]) for c in columns})
        elif event < 0.85:
            log.undo([random.choice([row for row in log.rows() if row.kind != "outline"]).id])
        else:  # an import brings a decision from long ago
            old = random.choice([row for row in log.rows() if row.kind == "decision"]).entry()
            log.extend(lambda _, old=old: [Row.of(old._replace(at="2020-01-01T00:00:00.000Z"))])
        fresh, asked = Engine(engine.workspace), random.choice(tables)
        assert engine.suggest(standard, asked) == fresh.suggest(standard, asked)
        assert engine.questions(standard, tables[:2]) == fresh.questions(standard, tables[:2])
        fingerprints.add(engine.suggest(standard, asked).fingerprint)
    assert len(fingerprints) > 15


def test_an_old_decision_still_settles_is_followed_and_votes(engine, own, short_memory):
    standard, january = own(*ATTRIBUTES), table(["ZQ7", "MH_RIM", "XV_2", "KT_NO"], "january")
    decide(engine, standard, january, ZQ7="length", XV_2="depth")
    (latest,) = decide(engine, standard, january, ZQ7="depth")
    bury(engine, standard, "XV_2")
    settled, _, often_decided, _ = engine.suggest(standard, january).columns
    assert settled.settled_by.id == latest.id and often_decided.settled_by.attribute == "depth"
    assert engine.suggest(standard, january._replace(name="february")).columns[0].follows.id == latest.id
    (elsewhere,) = engine.suggest(standard, table(["zq7"], "other")).columns
    assert (elsewhere.candidates[0].attribute, elsewhere.conflicts) == ("depth", [])
    assert elsewhere.candidates[0].confidence > elsewhere.candidates[0].prior


def test_an_old_decision_that_an_edit_strands_is_named(engine, own, short_memory):
    standard = own(*ATTRIBUTES)
    lost, replaced = decide(engine, standard, table(["ZQ7", "XV_2"], "old"), ZQ7="depth", XV_2="depth")
    decide(engine, standard, table(["ZQ7", "XV_2"], "old"), XV_2="length")
    bury(engine, standard)
    (note,) = engine.notes(own("diameter", "length", "material"), [])
    assert f"{lost.id} (ZQ7" in note and f"{replaced.id} (XV_2" not in note


def test_a_restored_backup_is_noticed(engine, own, home, tmp_path):
    standard, asked = own(*ATTRIBUTES), table(["ZQ7", "XV_2"], "t")
    decide(engine, standard, asked, ZQ7="depth")
    shutil.copy(home / "log.sqlite3", tmp_path / "backup")
    decide(engine, standard, asked, XV_2="length")
    assert engine.suggest(standard, asked).columns[1].settled_by
    shutil.copy(tmp_path / "backup", home / "log.sqlite3")
    assert [bool(column.settled_by) for column in engine.suggest(standard, asked).columns] == [True, False]


def test_an_answer_parses_few_decisions_and_the_next_hardly_any(engine, short_memory, monkeypatch):
    decisions = islice(made_up_decisions(builtin_standard("swmm")), 2000)
    engine.workspace.log.extend(
        lambda _: [Row.of(Entry(0, 0, "swmm", "x", "2020-01-01T00:00:00.000Z", each)) for each in decisions]
    )
    parsed, parse = [], Row.entry
    monkeypatch.setattr(Row, "entry", lambda row: parsed.append(row) or parse(row))
    asked = table(["DIAMETER", "MATERIAL"], "new")
    engine.suggest("swmm", asked)
    assert 0 < len(parsed) < 40
    parsed.clear()
    one_more = Decision(entity="Conduit", table="new", column="DIAMETER", attribute=None, action="unmapped")
    engine.workspace.log.append("swmm", [one_more], "tester")
    assert engine.suggest("swmm", asked).columns[0].settled_by and len(parsed) == 1
