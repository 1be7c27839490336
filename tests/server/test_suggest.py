import json
import time

import pytest

from server.limits import MAX_COLUMNS, MAX_NAME, MAX_SAMPLES
from tabular.errors import InputError

PIPES = ["관로번호", "관경", "연장", "재질", "설치년도"]
MANHOLES = ["MH_ID", "RIM_ELEV", "INVERT_ELEV", "OWNER"]


def firsts(reply):
    return {column["column"]: column["candidates"][0]["attribute"] for column in reply["columns"]}


def pages(call, **arguments):
    found = [call("suggest_matches", **arguments)]
    while found[-1]["next_offset"]:
        found.append(call("suggest_matches", **arguments, offset=found[-1]["next_offset"]))
    return found


def test_one_item_for_each_column_in_order_with_duplicates_and_blanks(call):
    columns = ["관경", "", "연장", "관경", "?!"]
    reply = call("suggest_matches", standard="swmm", columns=columns, entity="conduit", top_k=2)
    assert [column["column"] for column in reply["columns"]] == columns
    assert all(len(column["candidates"]) == 2 for column in reply["columns"])
    assert firsts(reply)["관경"] == "Diameter"
    assert reply["next_offset"] is None


def test_a_cp949_file_gives_the_answer_of_its_names_and_values(call, tmp_path):
    rows = [PIPES, ["P1", "450", "42.5", "흄관", "1994"], ["P2", "600", "38.0", "PVC", "2011"]]
    (tmp_path / "관로.csv").write_text("\n".join(map(",".join, rows)), "cp949")
    samples = {name: values for name, *values in zip(*rows, strict=True)}
    inline = call("suggest_matches", standard="swmm", columns=PIPES, samples=samples, table="관로")
    from_file = call("suggest_matches", standard="swmm", path="관로.csv")
    assert from_file | {"notes": []} == inline and "cp949" in from_file["notes"][0]
    assert inline["entities"][0]["entity"] == "Conduit"


def test_samples_may_be_numbers_and_nulls(call):
    def ask(values):
        return call("suggest_matches", standard="swmm", columns=["DIA"], samples={"DIA": values})

    assert ask([450, None, 0.6]) == ask(["450", "0.6"])


def test_a_description_explains_a_cryptic_name(call):
    ask = {"standard": "swmm", "entity": "Conduit", "columns": ["F17"]}
    reply = call("suggest_matches", **ask, descriptions={"F17": "Manning roughness coefficient of the pipe"})
    assert firsts(reply) == {"F17": "Roughness"}


def test_several_tables_get_the_answers_they_get_alone(call):
    tables = [{"columns": PIPES, "table": "pipes"}, {"columns": MANHOLES, "table": "manholes"}]
    alone = [call("suggest_matches", standard="swmm", **table) for table in tables]
    together = call("suggest_matches", standard="swmm", tables=tables)
    assert together["columns"] == alone[0]["columns"] + alone[1]["columns"]
    spans = [(t["table"], t["entities"][0]["entity"], t["start"], t["count"]) for t in together["tables"]]
    assert spans == [("pipes", "Conduit", 0, 5), ("manholes", "Junction", 5, 4)]


def test_pages_join_into_the_answer_that_output_holds(call, tmp_path):
    tables = [{"columns": [f"{name} {n}" for name in PIPES for n in range(size)]} for size in (1, 20, 2)]
    ask = {"standard": "swmm", "tables": tables, "top_k": 10}
    paged = pages(call, **ask)
    summary = call("suggest_matches", **ask, output="all.json")
    whole = json.loads((tmp_path / "all.json").read_text("utf-8"))
    assert len(paged) > 2
    assert [column for page in paged for column in page["columns"]] == whole["columns"]
    assert summary["columns"] == []
    assert sum(summary["decisions"].values()) == len(whole["columns"]) == 115


def test_the_longest_names_and_most_candidates_still_fit_in_pages(call):
    columns = ["관경" + "·" * (MAX_NAME - 6) + f"{n:04}" for n in range(40)]
    paged = pages(call, standard="swmm", columns=columns, top_k=50, table="표" * MAX_NAME)
    assert [column["column"] for page in paged for column in page["columns"]] == columns


def test_output_for_very_many_tables_still_gets_a_reply(call, tmp_path):
    tables = [{"columns": ["관경"], "table": "표" * MAX_NAME}] * 30
    assert call("suggest_matches", standard="swmm", tables=tables, output="all.json")["output"]
    assert len(json.loads((tmp_path / "all.json").read_text("utf-8"))["tables"]) == 30


def test_output_replaces_a_file_only_when_told_to(call, tmp_path):
    (tmp_path / "mine.json").write_text("precious")
    ask = {"standard": "swmm", "columns": PIPES, "output": "mine.json"}
    with pytest.raises(InputError, match="exists"):
        call("suggest_matches", **ask)
    assert (tmp_path / "mine.json").read_text() == "precious"
    call("suggest_matches", **ask, overwrite=True)
    assert firsts(json.loads((tmp_path / "mine.json").read_text("utf-8")))["연장"] == "Length"


def test_thresholds_move_decisions(call):
    ask = {"standard": "swmm", "columns": PIPES}
    assert call("suggest_matches", **ask, match_threshold=0, review_threshold=0)["decisions"] == {"match": 5}
    assert "no_match" not in call("suggest_matches", **ask, review_threshold=0)["decisions"]


def test_the_cosine_matcher_ranks_by_cosine(call):
    ask = {"standard": "swmm", "columns": PIPES, "entity": "Conduit"}
    reply = call("suggest_matches", **ask, matcher="cosine")
    for column in reply["columns"]:
        cosines = [candidate["cosine"] for candidate in column["candidates"]]
        assert cosines == sorted(cosines, reverse=True)
    assert reply["columns"] != call("suggest_matches", **ask)["columns"]


def test_a_paged_call_is_audited_once_and_without_its_values(call, home):
    from retrieval.workspace.workspace import Workspace
    from tabular.roots import Roots

    columns = [f"depth {n}" for n in range(60)]
    paged = pages(call, standard="swmm", columns=columns, samples={"depth 0": ["7.654321"]}, top_k=10)
    (logged,) = Workspace(Roots([])).audit.calls()
    assert len(paged) > 1
    assert logged.answer.fingerprint == paged[0]["fingerprint"]
    assert "7.654321" not in logged.answer.model_dump_json()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"standard": "swm"}, "Unknown standard.*swmm"),
        ({"entity": "Conduits"}, "Unknown entity.*Conduit"),
        ({"matcher": "cosin"}, "cosine"),
        ({"topk": 5}, "Unknown argument 'topk'. Nearest: top_k"),
        ({"columns": []}, "Give either"),
        ({"path": "pipes.csv"}, "Give either"),
        ({"columns": None, "path": "../outside.csv"}, "outside the roots"),
        ({"output": "../outside.json"}, "outside the roots"),
        ({"output": "answer.csv"}, "must end in .json"),
        ({"samples": {"관겅": ["1"]}}, "Unknown column"),
        ({"tables": [{"columns": ["a"]}]}, "inside each table"),
        ({"columns": None, "tables": [{"colums": ["a"]}]}, "tables.0.colums"),
        ({"offset": 5}, "only 5 columns"),
        ({"top_k": 0}, "top_k"),
        ({"match_threshold": 0.2, "review_threshold": 0.6}, "cannot be above"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, arguments, message):
    with pytest.raises(InputError, match=message):
        call("suggest_matches", **{"standard": "swmm", "columns": PIPES} | arguments)


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        ({"columns": ["a"] * (MAX_COLUMNS + 1)}, "20000"),
        ({"tables": [{"columns": ["a"] * MAX_COLUMNS}] * 2}, "20,000"),
        ({"columns": ["a" * (MAX_NAME + 1)]}, "1000"),
        ({"columns": ["a"], "samples": {"a": [1] * (MAX_SAMPLES + 1)}}, "10000"),
        ({"columns": ["a"] * MAX_COLUMNS, "top_k": 50}, "500,000"),
    ],
)
def test_input_past_a_limit_is_refused_quickly(call, arguments, limit):
    start = time.process_time()
    with pytest.raises(InputError, match=limit) as refusal:
        call("suggest_matches", standard="swmm", **arguments)
    assert time.process_time() - start < 3
    assert len(str(refusal.value)) < 300


def test_numbers_as_names_and_objects_as_values_are_read_as_their_text(call):
    point = {"type": "Point", "coordinates": [127.1, 37.5]}
    given = call("suggest_matches", standard="swmm", columns=[2020, "at"], samples={"at": [point]})
    texts = {"columns": ["2020", "at"], "samples": {"at": [json.dumps(point)]}}
    assert given == call("suggest_matches", standard="swmm", **texts)


def test_nothing_under_the_review_threshold_is_a_match(call):
    reply = call("suggest_matches", standard="swmm", columns=["PIPE_DIAMETER", "LENGTH"], review_threshold=1)
    assert reply["decisions"] == {"no_match": 2}
