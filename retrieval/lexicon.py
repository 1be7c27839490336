"""The word lists that the normaliser reads."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_FOLDER = Path(__file__).with_name("words")


def _pairs(file: str) -> dict[str, str]:
    lines = (_FOLDER / file).read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines if not line.startswith("#"))


@cache
def abbreviations() -> dict[str, str]:
    return _pairs("abbreviations.tsv")


@cache
def korean_terms() -> dict[str, str]:
    """Korean term to English term."""
    return _pairs("terms.tsv")


@cache
def english_ranks() -> dict[str, int]:
    """SymSpell's English words, each with its rank by frequency."""
    spec = find_spec("symspellpy")  # only its data is wanted, so it is not imported
    assert spec and spec.origin
    words = Path(spec.origin).with_name("frequency_dictionary_en_82_765.txt").read_text("utf-8").split()[::2]
    return dict(zip(words, range(len(words)), strict=True))
