import pytest

from tabular.errors import InputError

TABLE = {"table": "manholes", "columns": ["MH_ID", "RIM_ELEV", "Z2", "DEPTH"], "samples": {"Z2": ["21.8"]}}


def answers(call):
    return {
        column["column"]: column for column in call("suggest_matches", standard="swmm", **TABLE)["columns"]
    }


def record(call, *pairs, **arguments):
    decisions = [{"column": column, "attribute": attribute} for column, attribute in pairs]
    given = {"standard": "swmm", "entity": "Junction", "table": "manholes", "decisions": decisions}
    return call("record_decisions", **given | arguments)


def test_decisions_settle_their_columns_until_undone(call):
    before = answers(call)
    receipt = record(call, ("RIM_ELEV", "RimElevation"), ("Z2", "PondedArea"), ("DEPTH", None), by="Kim")
    assert [item["action"] for item in receipt["recorded"]] == ["accept", "correct", "unmapped"]
    after = answers(call)
    assert (after["Z2"]["decision"], after["Z2"]["candidates"][0]["attribute"]) == ("match", "PondedArea")
    assert (after["Z2"]["settled_by"]["id"], after["Z2"]["settled_by"]["by"]) == (2, "Kim")
    assert after["DEPTH"]["decision"] == "no_match"
    call("undo", batch=receipt["batch"])
    assert answers(call) == before


def test_questions_leave_out_settled_and_skipped_columns(call):
    tables = [{"table": "pipes", "columns": ["DEPTH"]}, TABLE]
    record(call, ("MH_ID", "Name"), columns=TABLE["columns"])
    reply = call("next_questions", standard="swmm", tables=tables, count=10, skip={1: ["DEPTH"]})
    asked = {(q["table_index"], q["table"], q["column"]): q for q in reply["questions"]}
    assert asked.keys() == {(0, "pipes", "DEPTH"), (1, "manholes", "RIM_ELEV"), (1, "manholes", "Z2")}
    assert asked[1, "manholes", "Z2"]["samples"] == ["21.8"]
    first = call("next_questions", standard="swmm", tables=tables, count=1, skip={1: ["DEPTH"]})
    assert first == {"questions": reply["questions"][:1], "remaining": 3, "notes": []}


def test_questions_say_how_the_file_was_read(call, tmp_path):
    (tmp_path / "a.csv").write_text("MH_ID,Z2,DEPTH\nM1,2,3\nM2,4\nM3,5,6\n")
    reply = call("next_questions", standard="swmm", tables=[{"path": "a.csv"}])
    assert "row 3 has 2" in reply["notes"][0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"decisions": [{"column": "Z2"}]}, "decisions.0.attribute"),
        (
            {"decisions": [{"column": "Z2", "attribute": "X"}, {"column": "a", "attribute": "Rim"}]},
            "RimElevation",
        ),
        ({"columns": ["Z22"]}, "Unknown column 'Z2'"),
        ({"entity": "Junktion"}, "Nearest: Junction"),
    ],
)
def test_a_bad_decision_records_nothing(call, arguments, message):
    with pytest.raises(InputError, match=message):
        record(call, ("Z2", "InvertElevation"), **arguments)
    assert answers(call)["Z2"]["settled_by"] is None


def test_a_table_may_be_named_as_its_file_is(call):
    answers(call)
    assert record(call, ("z2", "PondedArea"), table="Manholes.CSV")["notes"] == []
    assert answers(call)["Z2"]["settled_by"]["column"] == "Z2"
    assert len(call("history", table="manholes")["changes"]) == 1
    assert len(call("history", of="answers", table="manholes.csv")["answers"]) == 2


def test_decisions_find_their_table_among_unnamed_ones(call):
    manholes, pipes = TABLE["columns"], ["PIPE_ID", "PIPE_DIA", "PIPE_LENGTH", "MATERIAL", "DEPTH"]
    for columns in (manholes, pipes, ["other"]):
        call("suggest_matches", standard="swmm", columns=columns)
    record(call, ("DEPTH", "InvertElevation"), table=None)
    assert call("suggest_matches", standard="swmm", columns=manholes)["columns"][-1]["settled_by"]
    assert not call("suggest_matches", standard="swmm", columns=pipes)["columns"][-1]["settled_by"]


def test_the_receipt_says_when_no_known_table_has_the_column(call):
    answers(call)
    assert "spelling" in record(call, ("DEPHT", "MaxDepth"))["notes"][0]
    assert "settle none" in record(call, ("DEPTH", "MaxDepth"), table=None)["notes"][0]
