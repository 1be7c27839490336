import json
import os
import subprocess
import sys
import sysconfig
from xml.etree import ElementTree

import pytest

from anchormatch.main import main
from eval import evaluate
from eval.cases import BUILTIN_CASES, Case
from eval.exposure import exposure
from eval.labels import builtin_cases
from retrieval.ranking.index import build_index
from retrieval.standards.anchors import Anchor
from retrieval.standards.formats.builtin import builtin_standard
from tabular.errors import InputError

LABELS = {"관경": "Diameter", "PIPE_LEN": "Length", "upstream manhole": "FromNode", "inspector": None}
PIPES = {
    "table": "pipes",
    "entity": "Conduit",
    "columns": [{"name": n, "gold": g} for n, g in LABELS.items()],
}


def some_cases(tmp_path, standard):
    (tmp_path / "few").mkdir()
    for file in sorted((BUILTIN_CASES / standard).iterdir())[::6]:
        (tmp_path / "few" / file.name).write_bytes(file.read_bytes())
    return tmp_path / "few"


@pytest.fixture
def few(tmp_path):
    return some_cases(tmp_path, "swmm")


@pytest.mark.parametrize(("matcher", "flags"), [("ranker", []), ("cosine", ["--names-only"])])
def test_it_agrees_with_the_reference_scorer_run_as_a_host(call, shared, tmp_path, matcher, flags):
    standard = "building-energy"  # on swmm that scorer drops the attributes that its own labels lack
    few = some_cases(tmp_path, standard)
    path = f"{sysconfig.get_path('scripts')}{os.pathsep}{os.environ['PATH']}"
    command = [sys.executable, shared / "score.py", few, "--standard", standard, "--matcher", matcher, *flags]
    printed = subprocess.check_output(command, text=True, env=os.environ | {"PATH": path})
    expected = {name: float(value) for name, value in (pair.split("=") for pair in printed.split())}

    [result] = call("evaluate", standard=standard, cases="few", matchers=[matcher], names_only=bool(flags))[
        "results"
    ]
    assert len(expected) == 10
    assert {name: round(result[name], 3) for name in expected} == expected


def test_the_builtin_set_says_who_wrote_it(call):
    reply = call("evaluate", standard="swmm", language="de")
    assert reply["results"][0]["counts"]["tables"] == 1
    assert "model-written and model-labelled" in reply["notes"][0]
    with pytest.raises(InputError, match=r"Theirs: de, en"):
        call("evaluate", standard="swmm", language="xx")


def test_it_teaches_nothing_and_tells_of_recorded_decisions(call, engine):
    head = engine.workspace.log.head()
    assert not call("evaluate", standard="swmm", cases=[PIPES])["training_fit"]
    assert engine.workspace.log.head() == head

    decisions = [{"column": "관경", "attribute": "Diameter"}]
    call("record_decisions", standard="swmm", entity="Conduit", table="pipes", decisions=decisions)
    reply = call("evaluate", standard="swmm", cases=PIPES)
    assert reply["training_fit"]
    assert "Training fit: 1 of 1 tables carry recorded decisions." in reply["notes"]


def test_cases_that_fed_the_anchors_are_training_fit(engine):
    known = engine.index("swmm")
    cases = builtin_cases(known.standard)[:2]
    anchors = [Anchor("DN", "alias", "Diameter", ("Conduit",), cases[0].family)]
    seen = exposure(build_index(known.standard, known.encoder, anchors), [], cases, [])
    assert seen.training_fit
    assert seen.notes[0] == "Training fit: 1 of 2 tables fed the anchors."


def test_a_line_up_lists_what_it_cannot_run_but_a_named_matcher_fails(call, monkeypatch):
    monkeypatch.setitem(evaluate.LINE_UPS, "flood-paper", ("dictionary", "word2vec", "jaccard", "cosine"))
    reply = call("evaluate", standard="swmm", cases=[PIPES], matchers=["flood-paper", "jaccard/tokens"])
    assert [result["matcher"] for result in reply["results"]] == ["dictionary", "jaccard/tokens", "cosine"]
    assert [row["matcher"] for row in reply["unavailable"]] == ["word2vec"]
    with pytest.raises(InputError, match="word2vec:FILE"):
        call("evaluate", standard="swmm", cases=[PIPES], matchers=["flood-paper", "word2vec"])


def test_no_matcher_is_timed_on_names_that_an_earlier_one_encoded(engine, standard, monkeypatch):
    encoder, encoded = engine.index(standard).encoder, []
    tokenize = encoder._tokenize
    monkeypatch.setattr(encoder, "_tokenize", lambda texts: encoded.extend(texts) or tokenize(texts))
    cases = [Case(entity="Meter", columns=[{"name": "tension", "gold": "voltage"}])]
    evaluate.Trial(engine, standard, cases).compare(["cosine", "cosine-names"])
    assert encoded.count("tension") == 2


def test_no_line_up_sends_names_out():
    assert not any("wikipedia" in names for names in evaluate.LINE_UPS.values())


def test_a_sweep_runs_from_names_alone_to_every_paraphrase(call, few):
    matchers = ["cosine-names", "cosine-paraphrases"]
    reply = call("evaluate", standard="swmm", cases="few", matchers=matchers, sweep=["tau", "paraphrases"])
    taus, counts = ([p for p in reply["sweep"] if p["sweep"] == sweep] for sweep in ("tau", "paraphrases"))
    names, augmented = (result["mrr"] for result in reply["results"])

    assert (counts[0]["mrr"], counts[-1]["mrr"], taus[0]["mrr"]) == (names, augmented, augmented)
    kept = [point["paraphrases"] for point in taus]
    assert kept == sorted(kept, reverse=True) and kept[0] > kept[-1]
    attributes = sum(len(entity.attributes) for entity in builtin_standard("swmm").entities)
    assert 0 < counts[1]["paraphrases"] <= attributes  # one for each


def test_tau_drops_a_drifted_paraphrase(call, standard, tmp_path):
    items = [{"entity": "Meter", "attribute": "address", "text": "electric voltage"}]
    (tmp_path / "drifted.json").write_text(json.dumps({"items": items}))
    case = {"entity": "Meter", "columns": [{"name": "electric voltage", "gold": "voltage"}]}
    reply = call("evaluate", standard=standard, cases=case, sweep=["tau"], sweep_paraphrases="drifted.json")
    hits = {point["value"]: point["hit1"] for point in reply["sweep"]}
    assert (hits[None], hits[0.7]) == (0, 1)


def test_files_hold_the_whole_result_and_replace_nothing_unasked(call, few, tmp_path):
    ask = {"standard": "swmm", "cases": "few", "matchers": ["jaccard", "cosine"], "max_misses": 2}
    reply = call("evaluate", **ask, output="all.json", plot="all.svg")
    whole = json.loads((tmp_path / "all.json").read_bytes())
    assert len(whole["results"][0]["misses"]) == 2 + reply["misses_left_out"] > 2
    assert whole["results"][1]["misses"] and not reply["results"][1]["misses"]
    assert "jaccard" in (tmp_path / "all.svg").read_text("utf-8")
    assert ElementTree.parse(tmp_path / "all.svg").getroot().tag.endswith("svg")
    for argument, message in ({"plot": "all.svg"}, "exists"), ({"output": "../x.json"}, "outside the roots"):
        with pytest.raises(InputError, match=message):
            call("evaluate", **ask, **argument)


def test_the_command_draws_figures_and_misses_as_plain_text(tmp_path, capsys):
    (tmp_path / "labels.csv").write_text("column,attribute\ndiameter,Diameter\n[b]length,Width\n")
    assert main(["evaluate", str(tmp_path / "labels.csv"), "-m", "edit-distance"]) == 0
    drawn = capsys.readouterr().out
    assert "0.500" in drawn and "[b]length" in drawn

    (tmp_path / "labels.csv").write_text("column,attribute\ndiameter,Diametre\n")
    assert main(["evaluate", str(tmp_path / "labels.csv")]) == 1
    assert "Diameter" in capsys.readouterr().err


def test_the_default_path_and_the_sweep_import_no_heavy_library(tmp_path):
    (tmp_path / "pipes.json").write_text(json.dumps(PIPES))
    code = (
        "import sys; from anchormatch.main import main;"
        "assert not main('evaluate pipes.json -m ranker cosine dictionary --sweep tau'.split());"
        "print('heavy:', sorted({'torch', 'sklearn', 'gensim', 'nltk', 'matplotlib'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path).strip().endswith(b"heavy: []")


def test_an_inline_case_may_hold_numbers_and_its_faults_are_named_plainly(call):
    column = {"name": "관경", "samples": [300, 450.5, None]}
    reply = call("evaluate", standard="swmm", cases=[{"columns": [column | {"gold": "Diameter"}]}])
    assert '"hit1": 1.0' in json.dumps(reply)
    with pytest.raises(InputError, match=r"^Invalid arguments. cases.0.columns.0.gold: this is missing.$"):
        call("evaluate", standard="swmm", cases=[{"columns": [column]}])
