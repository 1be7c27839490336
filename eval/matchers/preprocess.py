"""The building-energy paper's preprocessing, step by step."""

import re
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from retrieval.text.lexicon import english_ranks

Phrase = tuple[str, ...]  # its words after the `tokens` step; without that step, one whole text

_SYMBOLS = re.compile(r"[\W_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])")
_ENGLISH = re.compile(r"\b[A-Za-z]{4,40}\b")  # shorter words are mostly abbreviations


@cache
def _speller() -> Any:
    from symspellpy import SymSpell

    speller = SymSpell(max_dictionary_edit_distance=1)
    speller.load_dictionary(str(files("symspellpy") / "frequency_dictionary_en_82_765.txt"), 0, 1)
    return speller


def _mend_unknown_words(text: str, mend: Callable[[str], str]) -> str:
    return _ENGLISH.sub(lambda word: word[0] if word[0].lower() in english_ranks() else mend(word[0]), text)


def _segmented(run: str) -> str:
    pieces: list[str] = _speller().word_segmentation(run, max_edit_distance=0).segmented_string.split()
    whole_words = all(len(piece) > 2 and piece.lower() in english_ranks() for piece in pieces)
    return " ".join(pieces) if whole_words else run


def _respelt(word: str) -> str:
    from symspellpy import Verbosity

    return str(_speller().lookup(word, Verbosity.TOP, include_unknown=True, transfer_casing=True)[0].term)


def _stemmed(text: str) -> str:
    from nltk.stem import PorterStemmer

    return _ENGLISH.sub(lambda word: PorterStemmer().stem(word[0], to_lowercase=False), text)


_REWRITES: dict[str, Callable[[str], str]] = {
    "symbols": lambda text: _SYMBOLS.sub(" ", text).strip(),
    "compounds": lambda text: _mend_unknown_words(_HUMP.sub(" ", text), _segmented),
    "spelling": lambda text: _mend_unknown_words(text, _respelt),
    "case": str.lower,
    "stemming": _stemmed,
}
STEPS = (*_REWRITES, "tokens")


@lru_cache(100_000)
def preprocess(text: str, steps: Collection[str]) -> Phrase:
    """The chosen steps, always in the order of STEPS."""
    for step, rewrite in _REWRITES.items():
        if step in steps:
            text = rewrite(text)
    return tuple(text.split()) if "tokens" in steps else (text,)
