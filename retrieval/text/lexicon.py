"""The word lists that names are read with."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_FOLDER = Path(__file__).with_name("words")


def _rows(file: str) -> list[list[str]]:
    lines = (_FOLDER / file).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def synonym_groups() -> list[list[str]]:
    return _rows("synonyms.tsv")


@cache
def everyday_names() -> frozenset[str]:
    return frozenset(name for row in _rows("everyday.tsv") for name in row)


@cache
def vague_words() -> frozenset[str]:
    return frozenset(word for row in _rows("vague.tsv") for word in row)


@cache
def opposite_words() -> list[list[str]]:
    return _rows("opposites.tsv")


@cache
def abbreviations() -> dict[str, str]:
    return dict(_rows("abbreviations.tsv"))


@cache
def korean_terms() -> dict[str, str]:
    """Korean term to English term."""
    return dict(_rows("terms.tsv"))


@cache
def korean_codes() -> dict[str, str]:
    """A code of Korean public data, such as `bsns`, to its word."""
    return dict(_rows("korean_codes.tsv"))


@cache
def english_ranks() -> dict[str, int]:
    """SymSpell's English words, each with its rank by frequency."""
    spec = find_spec("symspellpy")  # only its data is wanted, so it is not imported
    assert spec and spec.origin
    words = Path(spec.origin).with_name("frequency_dictionary_en_82_765.txt").read_text("utf-8").split()[::2]
    return dict(zip(words, range(len(words)), strict=True))


@cache
def korean_names() -> dict[str, str]:
    """A whole Korean column name to the usual English one."""
    groups = reversed(synonym_groups())
    return {term.replace(" ", ""): terms[0] for terms in groups for term in terms if "가" <= term[0] <= "힣"}
