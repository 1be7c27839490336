"""In a large folder, a table takes its neighbours' matches only where nothing speaks of others."""

import polars as pl
import pytest

from harmonize.choosing.like_tables import WITNESSES, LikeTables
from retrieval.answer import Answer, Candidate, ColumnAnswer
from retrieval.table import Column, Table

SURE = {"size": ("match", "Diameter", 0.99), "kind": ("match", "Roughness", 0.99)}


def table(number, sizes=("300", "450"), kinds=("PVC", "Concrete"), **fields):
    columns = (Column("id", (f"P{number}",)), Column("size", sizes), Column("kind", kinds))
    return Table(columns, **{"name": f"pipes_{number}", "entity": "Conduit"} | fields)


def answer_with(verdicts):
    unsaid = {"entity": "Conduit", "cosine": 0, "anchor": "", "origin": "name"}
    columns = [
        ColumnAnswer(
            column=column,
            decision=decision,
            candidates=[Candidate(attribute=name, confidence=chance, **unsaid)],
        )
        for column, (decision, name, chance) in verdicts.items()
    ]
    return Answer(entities=[], columns=columns, fingerprint="")


def is_matched(last, verdicts=lambda number: SURE, earlier=(), **fields):
    """Whether the matcher is asked about `last`, after as many others as it takes to spare one."""
    tables, asked = LikeTables(), []

    def match(given):
        asked.append(given)
        return answer_with(verdicts(len(asked)))

    for each in [*(earlier or (table(number, **fields) for number in range(WITNESSES))), last]:
        tables.answer(each, match)
    assert bool(tables.notes) == (last not in asked)
    return last in asked


def test_a_like_table_is_spared():
    assert not is_matched(table(99, sizes=("450", "600"), kinds=("PVC",), name="north"))


@pytest.mark.parametrize(
    "unlike",
    [{"sizes": ("0.3", "0.45")}, {"sizes": ("12", "18")}, {"sizes": ()}, {"kinds": ("Storm", "Sanitary")}],
    ids=["decimals", "smaller", "empty", "other codes"],
)
def test_other_values_are_matched(unlike):
    assert is_matched(table(99, **unlike))


def test_a_name_counts_where_it_may_tell_the_entity():
    assert not is_matched(table(99, entity=None), entity=None)
    assert is_matched(table(99, entity=None, name="culverts"), entity=None)


def test_none_is_spared_after_a_disagreement_or_among_rivals():
    assert is_matched(
        table(99), lambda number: SURE | {"size": ("review", "Diameter", 0.7)} if number == 3 else SURE
    )
    assert is_matched(table(99), lambda number: SURE | {"id": ("match", "Diameter", 0.96)})


@pytest.mark.parametrize("verdict", [("match", "Diameter", 0.91), ("review", "Diameter", 0.89)])
def test_none_is_spared_after_a_close_call(verdict):
    assert is_matched(table(99), lambda number: SURE | {"size": verdict})


def test_new_words_are_matched_unless_their_column_is_of_no_account():
    towns = ("Oslo", "Rome", "Paris", "Lyon", "Porto", "Graz", "Bern", "Cork", "Gent", "Linz")
    earlier = [table(number, kinds=(town,)) for number, town in enumerate(towns)]
    last = table(99, kinds=("Norway",))
    assert is_matched(last, earlier=earlier)
    assert not is_matched(last, lambda number: SURE | {"kind": ("no_match", "Shape", 0.1)}, earlier)


def test_a_decision_on_one_table_still_settles_it(call, tmp_path):
    (tmp_path / "in").mkdir()
    names = [f"pipes_{number:02}" for number in range(WITNESSES + 2)]
    for name in names:
        (tmp_path / "in" / f"{name}.csv").write_text(f"pipe_id,length (m)\nP{name[-2:]},52.5\n")
    asked = {"standard": "swmm", "entity": "Conduit", "output": "out.csv", "overwrite": True}
    mapping = {"pipe_id": "Name", "length (m)": None}
    call("harmonize", path=f"in/{names[-1]}.csv", mapping=mapping, remember=True, **asked)

    report = call("harmonize", path="in", mapping={"pipe_id": "Name"}, **asked)
    assert any(note.startswith("1 of the tables took") for note in report["notes"])
    assert names[-1] + ".csv" not in [each["source"] for each in report["review"]]
    assert pl.read_csv(report["output"])["length (m)"][-1] == 52.5
