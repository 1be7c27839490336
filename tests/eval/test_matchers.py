import os

import nltk
import pytest
from gensim.models import FastText, Word2Vec
from gensim.models.fasttext import save_facebook_model
from hypothesis import given
from hypothesis import strategies as st

from eval.matchers import wordnet
from eval.matchers.preprocess import STEPS, preprocess
from eval.matchers.strings import overlap
from retrieval.encoding.bases import MINILM
from tabular import extras
from tabular.errors import InputError

TOPICS = [["power", "wattage", "kilowatt", "load"], ["address", "street", "postcode", "town"]]
SENTENCES = [[*topic[turn:], *topic[:turn]] for topic in TOPICS for turn in range(4)] * 60
TRAINING = {"vector_size": 16, "min_count": 1, "workers": 1, "seed": 1, "sample": 0, "epochs": 10, "sg": 1}


@pytest.mark.parametrize(
    ("text", "steps", "expected"),
    [
        ("Energy_Source (kW)", ["symbols"], ("Energy Source kW",)),
        ("energySource", ["compounds"], ("energy Source",)),
        ("floorheight", ["compounds"], ("floor height",)),
        ("Temperatur avg", ["spelling"], ("Temperature avg",)),
        ("Energy_Source", ["case"], ("energy_source",)),
        ("energy Source", ["tokens"], ("energy", "Source")),
        ("heated floors", ["stemming"], ("heat floor",)),
        ("Heated_floorHeigth 관경", STEPS, ("heat", "floor", "height", "관경")),
    ],
)
def test_each_preprocessing_step(text, steps, expected):
    assert preprocess(text, frozenset(steps)) == expected


@given(st.text(max_size=30), st.frozensets(st.sampled_from(STEPS)))
def test_preprocessing_takes_any_text_and_makes_no_empty_token(text, steps):
    phrase = preprocess(text, steps)
    assert all(phrase) if "tokens" in steps else len(phrase) == 1


@given(*[st.lists(st.sets(st.sampled_from("abcde")), min_size=1, max_size=4)] * 2)
def test_overlap_is_jaccards_index(left, right):
    expected = [len(a & b) / max(len(a | b), 1) for a in left for b in right]
    assert overlap(left, right).ravel().tolist() == pytest.approx(expected)


def test_spelling_matchers_and_their_steps(best):
    assert best("edit-distance", "Energy_Source", "powers") == [("energySource", 1), ("power", 0.8333)]
    assert best("edit-distance/none", "Energy_Source") == [("energySource", 0.8462)]
    assert best("edit-distance/stemming", "powers") == [("power", 1)]
    assert best("jaccard/case", "REWOP") == [("power", 1)]
    assert best("jaccard/compounds,case,tokens", "height") == [("floorHeight", 0.5)]


def test_dictionary_rules(best):
    assert best("dictionary", "POWER", "peak power", "zzz")[:2] == [("power", 1), ("power", 0.5556)]


def test_maximum_minimum_and_mean(best):
    scores = [best(f"{rule}:edit-distance/none+jaccard/none", "powerr") for rule in ("max", "min", "mean")]
    assert scores == [[("power", 1)], [("power", 0.8333)], [("power", 0.9167)]]


def test_a_sentence_encoder_matches_by_meaning(best):
    found = best(f"sbert:{MINILM}", "tensión eléctrica (voltaje)", "street and town")
    assert [attribute for attribute, _ in found] == ["voltage", "address"]
    assert best(f"bert:{MINILM}", "street and town") == found[1:]


@pytest.fixture(scope="module")
def word2vec():
    return Word2Vec(SENTENCES, **TRAINING)


@pytest.mark.parametrize(
    ("kind", "file", "form"),
    [
        ("word2vec", "v.txt", {}),
        ("word2vec", "v.bin.gz", {"binary": True}),
        ("glove", "v.txt", {"write_header": False}),
    ],
)
def test_word_vectors_from_a_file(best, word2vec, tmp_path, kind, file, form):
    word2vec.wv.save_word2vec_format(str(tmp_path / file), **form)
    wattage, street, unknown = best(f"{kind}:{file}", "Wattage", "street_town", "wattagexx")
    assert wattage == ("power", pytest.approx(word2vec.wv.similarity("wattage", "power"), abs=1e-4))
    assert street[0] == "address"
    assert unknown[1] == 0


def test_a_changed_vector_file_is_read_again(best, tmp_path):
    for stamp, nearest in enumerate(["power", "voltage"], 1):
        (tmp_path / "v.txt").write_text(f"juice 1 0\n{nearest} 1 0\n")
        os.utime(tmp_path / "v.txt", (stamp, stamp))
        assert best("glove:v.txt", "juice") == [(nearest, 1)]


def test_fasttext_has_vectors_for_unknown_words(best, tmp_path):
    model = FastText(SENTENCES, bucket=5_000, **TRAINING)
    save_facebook_model(model, str(tmp_path / "v.bin"))
    expected = pytest.approx(model.wv.similarity("streetxx", "address"), abs=1e-4)
    assert best("fasttext/tokens:v.bin", "streetxx") == [("address", expected)]


@pytest.mark.parametrize("kind", ["word2vec", "glove", "fasttext"])
def test_a_pickle_is_refused(best, word2vec, tmp_path, kind):
    word2vec.wv.save(str(tmp_path / "v.model"))
    with pytest.raises(InputError, match="never loaded"):
        best(f"{kind}:v.model", "power")


def test_files_and_models_come_only_from_under_the_roots(best, tmp_path_factory, monkeypatch):
    outside = tmp_path_factory.mktemp("outside")
    (outside / "v.txt").write_text("power 1 0\n")
    (outside / "models/mine").mkdir(parents=True)
    monkeypatch.chdir(outside)
    for name in (f"glove:{outside / 'v.txt'}", f"sbert:{outside / 'models'}", "sbert:models/mine"):
        with pytest.raises(InputError, match=r"outside the roots|does not exist"):
            best(name, "power")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("jacard", "Nearest: jaccard"),
        ("jaccard/stem", "Nearest: stemming"),
        ("jaccard:file", "takes no file"),
        ("cosine/case", "takes no options"),
        ("glove", "glove:FILE"),
        ("mean:jaccard+fasttext", "fasttext:FILE"),
        ("mean:jaccard+ranker", "cannot be combined"),
        ("almatcher/labels=many:jaccard", "option labels: .* valid integer"),
        ("almatcher:jaccard", "Record decisions"),
    ],
)
def test_a_matcher_that_cannot_run_says_why(best, name, message):
    with pytest.raises(InputError, match=message):
        best(name, "power")


def test_a_missing_library_names_the_extra(best, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    with pytest.raises(InputError, match=r"needs gensim.*\[baselines\]"):
        best("glove:v.txt", "power")


def test_missing_wordnet_says_how_to_get_it(best, monkeypatch):
    from nltk.corpus import LazyCorpusLoader, WordNetCorpusReader

    monkeypatch.setattr(nltk.data, "path", [])
    monkeypatch.setattr("nltk.corpus.wordnet", LazyCorpusLoader("wordnet", WordNetCorpusReader, None))
    with pytest.raises(InputError, match=r"nltk\.downloader wordnet"):
        best("wordnet", "power")


def test_wordnet_gives_nltks_path_similarity(best):
    try:
        wordnet.wordnet_measure()
    except InputError:
        pytest.skip("WordNet is not installed")
    from nltk.corpus import wordnet as corpus

    for one, other in [("wattage", "power"), ("street", "address"), ("heated", "cool"), ("dog", "voltage")]:
        pairs = ((a, b) for a in corpus.synsets(one) for b in corpus.synsets(other))
        expected = max(a.path_similarity(b, simulate_root=False) or 0 for a, b in pairs)
        assert wordnet.word_similarity(one, other) == expected
    assert best("wordnet", "emf", "qqq") == [("voltage", 1), ("energySource", 0)]
