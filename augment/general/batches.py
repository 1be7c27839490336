"""Draws the texts of each training step: a few tables, and several ways to write each of their columns."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from augment.encoder.bend import bend
from augment.general.meanings import Meaning, Siblings

Item = TypeVar("Item")

_TEXTS_A_STEP = 400
_MOST_SIBLINGS = 14
_HEADERS_A_MEANING = 3
_OTHERS_A_TABLE = 4
_BENT = 0.25  # the share of headers that are abbreviated, cut, prefixed or misspelt
_DESCRIBED = 0.45  # how often a meaning that has headers also brings a description, which costs three of them


class Source(NamedTuple):
    tables: list[Siblings]
    share: float  # of the tables that are drawn


class Text(NamedTuple):
    text: str
    table: int  # counted within the step
    meaning: Meaning | None  # None for a header that means none of its table's columns


class Batches:
    def __init__(self, sources: Sequence[Source], read_name: Callable[[str], str], random: Random) -> None:
        """`read_name` turns a raw name into what the encoder is given."""
        self._read_name, self._random = read_name, random
        self._tables = [table for source in sources for table in source.tables]
        self._running_shares: list[float] = []
        total = 0.0
        for source in sources:
            columns = sum(len(table.meanings) for table in source.tables)
            for table in source.tables:
                total += source.share * len(table.meanings) / columns
                self._running_shares.append(total)

    def draw(self) -> list[Text]:
        texts: list[Text] = []
        number = 0
        while len(texts) < _TEXTS_A_STEP:
            (table,) = self._random.choices(self._tables, cum_weights=self._running_shares)
            for meaning in self._some(table.meanings, _MOST_SIBLINGS):
                texts += [Text(text, number, meaning) for text in self._ways_to_write(meaning)]
            others = self._some(table.others, _OTHERS_A_TABLE)
            texts += [Text(self._read_name(other), number, None) for other in others]
            number += 1
        return [text for text in texts if text.text]

    def _ways_to_write(self, meaning: Meaning) -> list[str]:
        headers = self._some(meaning.headers, _HEADERS_A_MEANING)
        names = [meaning.name, *(self._maybe_bent(header) for header in headers)]
        if not headers:
            names[0] = self._maybe_bent(meaning.name)
        texts = [self._read_name(name) for name in names]
        if not headers or self._random.random() < _DESCRIBED:
            texts += [description.lower() for description in self._some(meaning.descriptions, 1)]
        return list(dict.fromkeys(texts))

    def _maybe_bent(self, name: str) -> str:
        return bend(name, self._random) if self._random.random() < _BENT else name

    def _some(self, items: Sequence[Item], most: int) -> list[Item]:
        return self._random.sample(items, min(most, len(items)))
