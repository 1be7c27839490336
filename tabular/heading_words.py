"""The words that stand beside a unit: multipliers, currencies and qualifiers, from heading_words.tsv."""

from functools import cache
from itertools import pairwise
from pathlib import Path


@cache
def _rows(kind: str) -> list[tuple[str, str]]:
    """Each spelling of one kind of word, with its meaning."""
    lines = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()[1:]
    rows = (line.split("\t") for line in lines)
    return [(text, meaning) for own, meaning, texts in rows if own == kind for text in texts.split(",")]


@cache
def _words(kind: str) -> dict[str, str]:
    return dict(_rows(kind))


def _meaning(kind: str, text: str) -> str | None:
    words, word = _words(kind), text.lower()
    return words.get(word) or words.get(word.removesuffix("."))


def multiplier_named(text: str) -> float | None:
    meaning = _meaning("multiplier", text)
    return float(meaning) if meaning else None


def currency_named(text: str) -> str | None:
    """The ISO code; or `dollar` or `yen_or_yuan`, for a sign that several currencies share."""
    return text if text in currencies() else _meaning("currency", text)


@cache
def currencies() -> frozenset[str]:
    return frozenset(_words("currency").values())


def is_qualifier(text: str) -> bool:
    """Whether a word, such as `AC` or `mean`, says which value it is and leaves its scale alone."""
    return _meaning("qualifier", text) is not None


def is_filler(text: str) -> bool:
    return text.lower() in _words("filler")


def is_counted(text: str) -> bool:
    """Whether a word, such as `persons` or `pcs`, names what is counted."""
    return _meaning("qualifier", text) == "counted"


def is_label(text: str) -> bool:
    """Whether a letter after this word, as in `Room F`, may be a name."""
    return text.lower() in _words("label")


def is_ambiguous(text: str) -> bool:
    """Whether pint reads a word in one way, and people in others: MBtu is a thousand Btu or a million."""
    return text.lower() in _words("ambiguous")


def may_be_unit(text: str, quantity: str) -> bool:
    """Whether a word such as `tons` or `af` may be a unit of the quantity, though of no certain size."""
    return text.lower() in _unclear_units(quantity)


@cache
def _unclear_units(quantity: str) -> frozenset[str]:
    return frozenset(text for text, meaning in _rows("unclear") if meaning in (quantity, "any"))


@cache
def subjects(quantity: str) -> tuple[str, ...]:
    """The words for what is measured in a quantity, such as `temp` and `dewpt`."""
    return tuple(text for text, meaning in _rows("subject") if meaning == quantity)


def names_difference(words: list[str]) -> bool:
    """Whether a name's words speak of a difference: `delta T` and `temp rise` do, `high rise temp` not."""
    pairs = map(" ".join, pairwise(words))
    is_last = bool(words) and _meaning("difference", words[-1]) is not None
    return is_last or any(_meaning("difference", text) == "anywhere" for text in (*words, *pairs))


def zero_named(words: list[str]) -> str:
    """`gauge` or `absolute`, if a name's words say what a pressure is counted from."""
    return next(filter(None, (_meaning("zero", word) for word in words)), "")
