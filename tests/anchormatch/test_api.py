"""Matching, deciding, augmenting and harmonizing through `import anchormatch`."""

import asyncio
import json
import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import polars as pl
import pytest

import anchormatch
from anchormatch import errors, results
from anchormatch.api import connection, frames, matching
from harmonize import report as server_report
from retrieval import answer
from server.doubtful import ShownColumn
from server.limits import MAX_REQUEST_BYTES
from server.tables import Reading
from server.tools.harmonize import Harmonized
from tabular.source import SAMPLE_ROWS

pytestmark = pytest.mark.usefixtures("one_server")
PIPES = {"PIPE_ID": ["007", "008"], "Diameter (mm)": [300, 450], "Length (m)": [41.5, 60.0], "QZ": [3, 4]}


@pytest.fixture
def pipes(tmp_path):
    pl.DataFrame(PIPES).write_csv(tmp_path / "pipes.csv")
    return tmp_path / "pipes.csv"


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(examples) >= 4
    exec("\n".join(examples), {})


def test_a_path_and_each_kind_of_frame_get_the_same_answer(pipes):
    tables = [pipes, str(pipes), pd.DataFrame(PIPES), pl.DataFrame(PIPES), pl.LazyFrame(PIPES)]
    first, *others = (anchormatch.match(table, name="same").columns for table in tables)
    assert first[1].candidates[0].attribute == "Diameter"
    assert [each[:2] for each in others] == [first[:2]] * 4
    for header in (list(PIPES), pd.DataFrame(PIPES).columns):
        matches = anchormatch.match(header, entity="Conduit")
        assert matches.mapping["Diameter (mm)"] == "Diameter"
        assert [each.column for each in matches] == list(PIPES) and "QZ" in matches and "Q" not in matches


def test_a_decision_on_a_frame_holds_for_harmonize_until_it_is_undone():
    frame = pd.DataFrame(PIPES).rename(columns={"QZ": 17})
    saved = anchormatch.decide(frame, {17: "Barrels"}, name="decided", by="ada")
    assert anchormatch.match(frame, name="decided")[17].settled_by.by == "ada"
    assert anchormatch.match(frame, name="decided").mapping[17] == "Barrels"
    assert anchormatch.harmonize(frame, name="decided").frame["Barrels"].tolist() == [3, 4]
    assert anchormatch.undo(saved.batch).count == 1
    assert anchormatch.match(frame, name="decided")[17].settled_by is None


def test_kept_paraphrases_become_anchors(clinic):
    taught = anchormatch.augment(clinic, {"weight": ["body weight", "Weight"]})
    assert [each.text for each in taught.kept] == ["body weight"]
    assert [each.reason for each in taught.dropped] == ["duplicate"]
    assert anchormatch.match(["body weight"], clinic).columns[0].candidates[0].origin == "paraphrase"
    anchormatch.undo(*taught.batches)


def test_no_list_is_cut_to_a_hosts_size():
    names = [f"remark {number} {'x' * 200}" for number in range(400)]
    frame = pl.DataFrame(dict.fromkeys(names, "a") | {"D": 0.3})
    report = anchormatch.harmonize(frame, mapping=dict.fromkeys(names) | {"D": "Diameter"}).report
    assert list(report.carried) == names


def test_every_emptied_cell_is_in_the_result():
    cells = ["0.3"] * 50 + ["=big"] * 40 + ["-9999"]
    result = anchormatch.harmonize(pl.DataFrame({"D (m)": cells}), mapping={"D (m)": "Diameter"})
    assert result.frame["Diameter"].null_count() == 41
    assert [(each.row, each.text) for each in result.problems] == list(enumerate(cells, 1))[50:]


def test_output_and_replay(pipes, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = anchormatch.harmonize("pipes.csv", output="out/pipes.csv", mapping={"QZ": "Barrels"})
    assert first.frame["Name"].to_list() == ["007", "008"]
    assert (
        pl.read_csv("out/pipes.csv")["Diameter"].to_list() == first.frame["Diameter"].to_list() == [0.3, 0.45]
    )
    for replay in (first, first.report.mapping_file):
        again = anchormatch.harmonize(pl.DataFrame(PIPES), replay=replay)
        assert again.frame.equals(first.frame)
        assert {each.basis for each in again.report.applied} == {"replay"}
        assert (again.report.output, again.report.mapping_file) == (None, None)
    with pytest.raises(errors.InputError, match="overwrite"):
        anchormatch.harmonize(pipes, output="out/pipes.csv")
    for result in (
        anchormatch.harmonize(pipes, dry_run=True),
        anchormatch.harmonize(pipes, output="big.parquet", frame=False),
    ):
        with pytest.raises(errors.InputError, match="no frame"):
            result.frame  # noqa: B018
    assert sorted(path.name for path in tmp_path.glob("*.*")) == [
        "big.parquet", "big.parquet.mapping.json", "pipes.csv",
    ]  # fmt: skip


def test_a_replay_finds_its_standard_in_a_new_process(clinic, tmp_path):
    table = pl.DataFrame({"g": [70_000]})
    first = anchormatch.harmonize(table, clinic, mapping={"g": "weight"}, units={"g": "g"})
    (tmp_path / "saved.json").write_text(first.recipe)
    anchormatch.close()
    assert anchormatch.harmonize(table, replay=tmp_path / "saved.json").frame["weight"].to_list() == [70]


def test_errors_carry_their_data_even_between_processes(clinic):
    with pytest.raises(errors.UnknownName) as misspelt:
        anchormatch.match(["a"], "swm")
    table = pl.DataFrame({"d": ["01/02/2024", "03/04/2024"]})
    with pytest.raises(errors.OpenQuestions) as unsettled:
        anchormatch.harmonize(table, clinic, mapping={"d": "day"})
    name, questions = pickle.loads(pickle.dumps([misspelt.value, unsettled.value]))
    assert (name.what, name.name, name.nearest[0]) == ("standard", "swm", "swmm")
    assert str(name).startswith("Unknown standard 'swm'")
    (question,) = questions.questions
    answered = {question.argument: question.choices[0]}
    assert question.column == "d"
    assert (
        anchormatch.harmonize(table, clinic, mapping={"d": "day"}, **answered).frame["day"].dtype == pl.Date
    )


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ({"a": [1]}, {}, "not a dict"),
        (pd.Series([1]), {}, "not a Series"),
        (None, {}, "not a NoneType"),
        (pd.DataFrame(), {}, "no columns"),
        ("missing.csv", {}, "does not exist"),
        ("nul\0.csv", {}, "cannot be used"),
        (pd.DataFrame({"a": pd.Series(["\udc80"], dtype=object)}), {}, "decoded wrongly"),
        (pd.DataFrame({"\udc80": [1]}), {}, "cannot be sent"),
        (pl.DataFrame(PIPES), {"dry_rn": True}, "Unknown argument"),
        (pl.DataFrame(PIPES), {"entity": object()}, "cannot be sent"),
        (pl.DataFrame(PIPES), {"url": ""}, "url"),
        (pl.DataFrame(PIPES), {"path": "other.csv"}, "Leave `path` out"),
    ],
)
@pytest.mark.parametrize("function", ["match", "harmonize"])
def test_bad_input_gets_an_error_that_names_it(function, table, options, message):
    with pytest.raises(errors.InputError, match=message):
        getattr(anchormatch, function)(table, **options)


@pytest.mark.parametrize("options", [{"offset": 2}, {"output": "answer.json"}])
def test_match_gives_no_part_of_an_answer_as_the_whole(options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(errors.InputError, match=f"Leave `{next(iter(options))}` out"):
        anchormatch.match(pl.DataFrame(PIPES), **options)


def test_rows_are_not_taken_for_column_names():
    with pytest.raises(errors.InputError, match="Put rows in"):
        anchormatch.match([{"id": "007"}, {"id": "008"}])


def test_a_name_that_cannot_apply_is_refused(pipes):
    for url in (None, ""):
        with pytest.raises(errors.InputError, match="`name` is for a frame"):
            anchormatch.harmonize(pipes, name="north", url=url)


def test_results_are_immutable_short_and_escaped():
    tag = "<img src=x onerror=alert(1)>"
    frame = pd.DataFrame(PIPES | {tag: [tag, "-9999"]})
    matches = anchormatch.match(frame)
    harmonized = anchormatch.harmonize(frame, mapping={tag: "InletElevation"}, unit_system="metric")
    decided = anchormatch.decide(frame, {tag: None}, name="escaped")
    taught = anchormatch.augment("swmm", {"Conduit.Diameter": [tag]}, dry_run=True)
    for result in (matches, matches[tag], harmonized, harmonized.report, decided, taught):
        assert "&lt;img" in result._repr_html_() and "<img" not in result._repr_html_()
        assert len(repr(result)) < 120 and str(result) == repr(result)
        assert repr(pickle.loads(pickle.dumps(result))) == repr(result)
    with pytest.raises(ValueError, match="frozen"):
        matches.columns[0].decision = "review"
    with pytest.raises(AttributeError):
        harmonized.report = None
    with pytest.raises(TypeError):
        harmonized.report.applied[0].sentinels["x"] = 1
    assert len(matches) == frame.shape[1]
    assert "Carried along unchanged: QZ" in harmonized._repr_html_()
    matches.mapping.clear()
    assert matches.mapping and isinstance(matches.columns[0].candidates, tuple)
    assert json.loads(harmonized.report.model_dump_json())["rows"] == 2


def test_calls_work_in_an_event_loop_and_from_threads():
    def diameter(millimetres):
        frame = pd.DataFrame(PIPES | {"Diameter (mm)": [millimetres, 450]})
        return anchormatch.harmonize(frame).frame["Diameter"][0]

    async def in_a_notebook():
        return diameter(300)

    assert asyncio.run(in_a_notebook()) == 0.3
    sizes = range(200, 1000, 100)
    with ThreadPoolExecutor(len(sizes)) as threads:
        assert list(threads.map(diameter, sizes)) == [size / 1000 for size in sizes]


def test_what_the_api_cannot_import_agrees_with_the_server():
    assert frames.SAMPLE_ROWS == SAMPLE_ROWS
    assert connection.MAX_ARGUMENT_BYTES < MAX_REQUEST_BYTES
    assert Reading.model_fields.keys() <= set(matching.READING)
    twins = {results.ColumnMatch: ShownColumn, results.Report: Harmonized} | {
        getattr(results, name): getattr(module, name)
        for module, names in (
            (answer, "Candidate Citation EntityScore"),
            (server_report, "Violation EntitySummary"),
            (
                server_report,
                "Applied Held MatchedCode UnknownCode Suggestion Problem PreviewRow TableSummary",
            ),
        )
        for name in names.split()
    }
    for ours, servers in twins.items():
        assert ours.model_fields.keys() <= servers.model_fields.keys()


def test_harmonize_remembers_only_a_persons_word(tmp_path, clinic):
    visits = pl.DataFrame({"VNR": ["a1", "a2"], "KZ_7": ["Zq", "no"]})
    given = {"mapping": {"KZ_7": "insured"}, "codes": {"Zq": True}, "remember": True}
    with pytest.raises(errors.InputError, match="`name`"):
        anchormatch.harmonize(visits, clinic, **given)
    with pytest.raises(errors.InputError, match="person's word"):
        anchormatch.harmonize(
            visits, clinic, name="may", mapping=anchormatch.match(visits, clinic), remember=True
        )
    report = anchormatch.harmonize(visits, clinic, name="may", output=tmp_path / "may.csv", **given).report
    assert anchormatch.harmonize(visits, clinic, name="june").frame["insured"].to_list() == [True, False]
    assert anchormatch.undo(report.batch).count == 2


def test_a_drafted_standard_matches_its_table(pipes, tmp_path):
    drafted = anchormatch.draft(str(pipes.parent), str(tmp_path / "new" / "pipes.yaml"))
    assert anchormatch.match(pipes, drafted.path).mapping["Diameter (mm)"] == "Diameter"
