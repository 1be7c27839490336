"""What the words that name an attribute or a column say about its values. wording.tsv lists them."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from retrieval.standards.model import Attribute

Sense = Literal[
    "past",
    "future",
    "end",
    "start",
    "day",
    "clock",
    "no_clock",
    "interval",
    "usage",
    "total",
    "either",
    "statistic",
    "length",
    "zone",
    "year",
    "month",
    "day_of_month",
    "minute",
    "moment",
    "point",
    "axis",
    "given_name",
    "family_name",
    "full_name",
    "address",
    "no_address",
    "street",
    "house_number",
    "postcode",
    "city",
    "meter",
]

_NAMES_KEPT = 8_192  # each column's name is asked about many senses
_ANSWERS_KEPT = 16_384  # an entity's attributes are asked about again for each table
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+")


@lru_cache(_ANSWERS_KEPT)
def says(sense: Sense, *texts: str) -> bool:
    """Whether any of the texts has a word of that sense."""
    return bool(_pattern(sense).search(_words(*texts)))


def words_without(sense: Sense, text: str, *others: Sense) -> list[str]:
    """A text's words and figures, less the words of those senses."""
    words = _words(text)
    for each in (sense, *others):
        words = _pattern(each).sub("", words)
    return words.split() + re.findall(r"\d+", text)


@lru_cache(_NAMES_KEPT)
def _words(*texts: str) -> str:
    return " ".join(word.casefold() for text in texts for word in _WORD.findall(text))


def texts_of(attribute: Attribute) -> list[str]:
    return [attribute.name, attribute.description, *attribute.labels.values()]


@cache
def _pattern(sense: Sense) -> re.Pattern[str]:
    lines = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()
    (words,) = (line.partition("\t")[2] for line in lines if line.startswith(f"{sense}\t"))
    entries = (word.replace("*", r"\w*") for word in words.split(", "))
    return re.compile(rf"\b(?:{'|'.join(entries)})\b")
