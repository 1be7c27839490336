"""The few pieces that load quickly cut every text as all of them do."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sentencepiece import SentencePieceProcessor

from retrieval.encoding import tokenizer
from retrieval.encoding.bases import DEFAULT_BASE, base_named
from retrieval.encoding.encoder import load_encoder
from retrieval.encoding.prepared import PIECES_FILE, Prepared
from retrieval.folders import Unwritable

WORDS = ["pipe", "Diameter", "höhe", "관경", "管底高", "φ", "№", "㎜", "™", "труба", "☃", "\u2fdf", " ", "12"]


@pytest.fixture(scope="module")
def folder():
    load_encoder()
    return Prepared.of(base_named(DEFAULT_BASE), None).tokens


def test_any_text_is_cut_as_by_all_the_pieces(folder):
    tokenize = tokenizer.load_tokenizer(folder)
    whole = SentencePieceProcessor(model_proto=(folder / PIECES_FILE).read_bytes())

    @given(st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=5).map("".join))
    @example("상류 sohlhöhe 管底高 φ")
    @example("pipe™")  # which is normalised to capitals
    def check(text):
        assert tokenize([text]) == [whole.encode(text, add_bos=True, add_eos=True)]

    check()


def test_a_read_only_cache_gives_the_same_tokens(folder, monkeypatch):
    def refuse(*_):
        raise Unwritable

    expected = tokenizer.load_tokenizer(folder)(WORDS)
    monkeypatch.setattr(tokenizer, "built_once", refuse)
    assert tokenizer.load_tokenizer(folder)(WORDS) == expected
