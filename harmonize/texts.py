"""Converters for what is not a measure: ids and free text, times of day, codes, and yes or no."""

import re
import unicodedata
from datetime import datetime
from functools import cached_property
from itertools import chain

import polars as pl

from harmonize.codes.codebook import Codebook
from harmonize.converter import SENTINEL, Converter, Outcome, only
from harmonize.numbers.sentinels import missing_texts
from retrieval.standards.model import Attribute
from tabular.cells import ERRORS, NEGATIVE_FILLERS, PLACEHOLDERS
from tabular.date_grammar import DAY, time_of_day
from tabular.dates import LONGEST
from tabular.frames import are_few, as_text
from tabular.numbers import plain_spelling

# Null is a surname and Nan a given name. Only ids are emptied for these, and only as programs spell them.
_ALSO_NAMES = frozenset(["null", "nan"])
_PROGRAMS_SPELLINGS = frozenset(["null", "NULL", "nan", "NaN"])
_NO_ID, _NO_TEXT = PLACEHOLDERS - _ALSO_NAMES, ERRORS - _ALSO_NAMES
_NO_CODE = PLACEHOLDERS | set(map(str, NEGATIVE_FILLERS))
_WHOLE_FLOAT = re.compile(r"-?(0|[1-9]\d*)\.0+")


class TextConverter(Converter):
    def __init__(self, column: str, attribute: Attribute, codebook: Codebook, texts: list[str]) -> None:
        super().__init__(column, attribute, codebook)
        is_id = attribute.kind == "identifier"
        self._missing = missing_texts(attribute, _NO_ID if is_id else _NO_TEXT)
        self._nulls = _PROGRAMS_SPELLINGS if is_id else frozenset()
        # A column of whole numbers that has passed through floats. In 1.0, 1.1, 2.0 the digits are meant.
        ids = (text for text in map(str.strip, texts) if text and not self._is_missing(text))
        self.drops_point = is_id and all(map(_WHOLE_FLOAT.fullmatch, chain([next(ids, "")], ids)))

    @cached_property
    def _odd(self) -> str:
        words = "|".join(map(pl.escape_regex, sorted(self._missing | self._nulls)))
        odd = rf"(?i)^(?:{words})?$|^\s|\s$|[\p{{M}}\x{{1100}}-\x{{11FF}}\xA0\x00]"
        return odd + r"|\.0+$" * self.drops_point

    def _is_missing(self, text: str) -> bool:
        return text.casefold() in self._missing or text in self._nulls

    def ordinary(self, series: pl.Series) -> pl.Series | None:
        texts = as_text(series)
        if are_few(texts.len()) and all(map(self._is_plain, texts.to_list())):
            return texts
        return only(texts, ~texts.str.contains(self._odd))

    def _is_plain(self, text: str | None) -> bool:
        """Whether it is surely written as it is."""
        if text is None:
            return True
        is_bare = text.isascii() and text.isprintable() and text == text.strip()
        return bool(text) and is_bare and not (self.drops_point or self._is_missing(text))

    def cell(self, text: str, companion: str = "") -> Outcome:
        text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
        text = re.sub(r"^(-?\d+)\.0+$", r"\1", text) if self.drops_point else text
        return SENTINEL if self._is_missing(text) else Outcome(text)


def holds_times(attribute: Attribute) -> bool:
    """Whether it takes times of day, and has no spelling of its own for them."""
    has_own_spelling = attribute.pattern or attribute.max_length or "%" in attribute.format
    return (attribute.kind == "time" or attribute.format in ("time", "iso-time")) and not has_own_spelling


class TimeConverter(TextConverter):
    """Writes `8:15 PM` as 20:15:00. What is more or less than a time of day stays as it is."""

    def ordinary(self, series: pl.Series) -> pl.Series | None:
        texts = as_text(series)
        return only(texts, texts.str.contains(r"^[0-9]{2}:[0-9]{2}:[0-9]{2}$"))

    def cell(self, text: str, companion: str = "") -> Outcome:
        time = time_of_day(plain_spelling(text)) if len(text) <= LONGEST else None
        if time is None or time >= DAY:
            return super().cell(text)
        return Outcome((datetime.min + time).time().isoformat())


class CodeConverter(Converter):
    def __init__(self, column: str, attribute: Attribute, codebook: Codebook) -> None:
        super().__init__(column, attribute, codebook)
        self.keeps_original = True
        self._missing = missing_texts(attribute, _NO_CODE)

    def cell(self, text: str, companion: str = "") -> Outcome:
        if (value := self.codebook.known(text)) is not None:
            return Outcome(value)
        return SENTINEL if plain_spelling(text).casefold() in self._missing else Outcome(status="unknown")


class BooleanConverter(CodeConverter):
    dtype = pl.Boolean()

    def __init__(self, column: str, attribute: Attribute, codebook: Codebook, texts: list[str]) -> None:
        super().__init__(column, attribute, codebook)
        # X is "no" beside O, but a tick where it stands alone.
        self._has_circle = any(plain_spelling(text) in ("O", "o", "○", "◯") for text in texts)
        if "-1" not in attribute.missing:
            self._missing -= {"-1"}  # it is true in Access, so it is asked about

    def cell(self, text: str, companion: str = "") -> Outcome:
        if plain_spelling(text) in ("X", "x") and self._has_circle:
            return Outcome(False)
        outcome = super().cell(text)
        return Outcome(outcome.value == "true") if outcome.value else outcome
