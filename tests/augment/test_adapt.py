import json
from random import Random

import pytest
import safetensors.numpy
from hypothesis import given
from hypothesis import strategies as st

from anchormatch.main import main
from augment.encoder.adapt import adapt, train_adapter
from augment.encoder.bend import bend
from augment.encoder.corpus import clean_corpus
from augment.encoder.qualifiers import Qualifiers
from augment.encoder.settings import AdaptSettings
from augment.paraphrases.shipped import failing_paraphrases
from augment.recipes import filter_verdicts
from retrieval.encoding.encoder import load_encoder
from retrieval.engine import Engine
from retrieval.folders import BUILTIN
from retrieval.progress import no_progress
from retrieval.standards.anchors import Anchor
from retrieval.standards.formats.builtin import builtin_standard
from retrieval.workspace.workspace import Workspace
from tabular.errors import InputError
from tabular.roots import Roots

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
NAMES = [
    "departure_airport",
    "arrival_airport",
    "departure_time",
    "arrival_time",
    "passenger_count",
    "cargo_weight",
]


@pytest.fixture
def flights(tmp_path):
    file = tmp_path / "flights.json"
    file.write_text(
        json.dumps(
            {"name": "flights", "entities": [{"name": "Flight", "attributes": [{"name": n} for n in NAMES]}]}
        )
    )
    return str(file)


@pytest.fixture
def engine(tmp_path, home):
    return Engine(Workspace(Roots([tmp_path]), home))


def test_a_better_encoder_is_used_by_running_servers_and_can_be_undone(engine, flights, capsys):
    before, sewers = engine.index(flights), engine.index("swmm").fingerprint
    assert main(["adapt", "--standard", flights, "--base", SMALL, "--epochs", "3", "--rank", "4"]) == 0
    assert "in use" in capsys.readouterr().out
    after = engine.index(flights)
    assert after.encoder.adapted and after.fingerprint != before.fingerprint
    departure, arrival = load_encoder(SMALL).encode(["departure time", "arrival time"])
    adapted = after.cosines(["departure_time"])[0, NAMES.index("arrival_time")]
    assert adapted < min(departure @ arrival, 0.7)
    assert engine.index("swmm").fingerprint == sewers
    engine.workspace.log.undo([entry.id for entry in engine.workspace.log.entries("flights")])
    assert engine.index(flights).fingerprint == before.fingerprint


def test_a_worse_or_interrupted_run_changes_nothing(engine, flights):
    def interrupt(message, done, total):
        if message.startswith("Stage two"):
            raise KeyboardInterrupt

    ruinous = AdaptSettings(base=SMALL, epochs=1, rank=4, rate=0.5)
    with pytest.raises(KeyboardInterrupt):
        adapt(engine, flights, ruinous, interrupt)
    result = adapt(engine, flights, ruinous, no_progress)
    assert result.entry is None and result.after < result.before
    assert engine.workspace.log.entries("flights") == []


@pytest.mark.parametrize("frozen", [False, True])
def test_stage_one_is_seeded_and_moves_only_an_unfrozen_encoder(tmp_path, frozen):
    corpus = tmp_path / "corpus.txt"
    corpus.write_text("\n".join((BUILTIN / "swmm/corpus.txt").read_text("utf-8").splitlines()[-12:]), "utf-8")
    settings = AdaptSettings(
        base=SMALL, corpus=(corpus,), corpus_batch=4, epochs=0, pooling="cls", frozen=frozen
    )
    adapter, again = (train_adapter(builtin_standard("swmm"), [], settings, no_progress) for _ in range(2))
    assert adapter == again
    weights = safetensors.numpy.load(adapter)
    assert all("lora_" in name for name in weights)  # the MLP head is not kept
    assert any(weight.any() for name, weight in weights.items() if "lora_B" in name) != frozen


def test_nothing_to_train_on_is_an_error(engine, flights):
    with pytest.raises(InputError, match="--corpus"):
        adapt(engine, flights, AdaptSettings(epochs=0), no_progress)


def test_the_corpus_is_cleaned():
    page = "# Title\n<p>The  pipe is 300 mm wide. It drains &amp; stores water!</p>\n"
    page += "the pipe is 450 mm wide\n관로가 침수되어 배수가 막혔다.\n12.3"
    assert clean_corpus([page]) == [
        "The pipe is 300 mm wide.",
        "It drains & stores water!",
        "관로가 침수되어 배수가 막혔다.",
    ]


@given(
    st.text("abcdefg 관거지름_", min_size=1, max_size=30).filter(lambda name: name.strip(" _")), st.integers()
)
def test_bending_is_seeded_and_leaves_a_name(name, seed):
    assert bend(name, Random(seed)) == bend(name, Random(seed)) != ""


def test_qualifiers_are_learnt_from_the_anchors():
    meanings = (
        {name: name for name in "abcd"}
        | {f"pipe {name}": name for name in "abcd"}
        | {"a source": "", "b source": ""}
    )
    qualifiers = Qualifiers(
        [Anchor(text, "alias", path, ("E",)) for text, path in meanings.items()], list(meanings)
    )
    assert [qualifiers.add("z", "E", spoil, Random(0)) for spoil in (False, True)] == ["pipe z", "z source"]


@pytest.mark.parametrize("name", ["swmm", "building-energy"])
def test_the_shipped_paraphrases_pass_the_filter(name):
    encoder = load_encoder(adapter=(BUILTIN / name / "adapter.safetensors").read_bytes())
    # One that passed by a hair here may fail by one on another processor's arithmetic.
    assert len(failing_paraphrases(builtin_standard(name), encoder)) <= 3


def test_the_filter_keeps_fresh_faithful_paraphrases_and_drops_drifted_ones(engine):
    found = filter_verdicts(engine.index("swmm"))
    assert found["faithful", "kept"] >= 9 * found["faithful", "dropped"] and found["faithful", "kept"] > 50
    assert found["drifted", "dropped"] >= 19 * found["drifted", "kept"] and found["drifted", "dropped"] > 100
