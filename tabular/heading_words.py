"""The words that stand beside a unit: multipliers, currencies and qualifiers, from heading_words.tsv."""

from functools import cache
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
    return _words(kind).get(text.lower()) or _words(kind).get(text.lower().removesuffix("."))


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


def may_be_unit(text: str, quantity: str) -> bool:
    """Whether a word such as `tons` or `af` may be a unit of the quantity, though of no certain size."""
    return (text.lower(), quantity) in _rows("unclear")
