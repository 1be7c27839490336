"""Converters for what is not a measure: ids and free text, codes, yes or no, and dates."""

import re
import unicodedata

import polars as pl

from harmonize.codes import Codebook
from harmonize.converter import SENTINEL, Converter, Outcome, only
from retrieval.standards.model import Attribute
from tabular.cells import ERRORS, FILLER_TEXTS, NEGATIVE_FILLERS, NO_VALUE, PLACEHOLDERS
from tabular.dates import EitherOrder, Order, is_compact, iso_date, possible_orders
from tabular.frames import as_text
from tabular.numbers import plain_spelling

_MIDNIGHT = "T00:00:00"
_TIMED = re.compile(r"\d:\d|^(?:\d{5}|\d{10,14})$")  # a clock, a sheet's serial number, or 202401020000
_TIMES = ("", "T%H:%M:%S", " %H:%M:%S", " %H:%M", "T%H:%M", "T%H:%M:%SZ")
_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%Y")


def _missing(attribute: Attribute, words: frozenset[str]) -> frozenset[str]:
    return words | {text.casefold() for text in attribute.missing}


class TextConverter(Converter):
    def __init__(self, column: str, attribute: Attribute, codebook: Codebook, texts: list[str]) -> None:
        super().__init__(column, attribute, codebook)
        is_id = attribute.kind == "identifier"
        self._missing = _missing(attribute, PLACEHOLDERS if is_id else ERRORS)
        # A column of whole numbers that has passed through floats. In 1.0, 1.1, 2.0 the digits are meant.
        ids = [text.strip() for text in texts if text.strip().casefold() not in self._missing | {""}]
        self.drops_point = (
            is_id and bool(ids) and all(re.fullmatch(r"-?(0|[1-9]\d*)\.0+", text) for text in ids)
        )
        words = "|".join(map(pl.escape_regex, sorted(self._missing)))
        self._odd = rf"(?i)^(?:{words})?$|^\s|\s$|[\p{{M}}\x{{1100}}-\x{{11FF}}\xA0\x00]"
        self._odd += r"|\.0+$" * self.drops_point

    def ordinary(self, series: pl.Series) -> pl.Series | None:
        texts = as_text(series)
        return only(texts, ~texts.str.contains(self._odd))

    def cell(self, text: str, companion: str = "") -> Outcome:
        text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
        text = re.sub(r"^(-?\d+)\.0+$", r"\1", text) if self.drops_point else text
        return SENTINEL if text.casefold() in self._missing else Outcome(text)


class CodeConverter(Converter):
    def __init__(self, column: str, attribute: Attribute, codebook: Codebook) -> None:
        super().__init__(column, attribute, codebook)
        self.keeps_original = True
        self._missing = _missing(attribute, PLACEHOLDERS | set(map(str, NEGATIVE_FILLERS)))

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

    def cell(self, text: str, companion: str = "") -> Outcome:
        if plain_spelling(text) in ("X", "x") and self._has_circle:
            return Outcome(False)
        outcome = super().cell(text)
        return Outcome(outcome.value == "true") if outcome.value else outcome


class DateConverter(Converter):
    def __init__(
        self,
        column: str,
        attribute: Attribute,
        codebook: Codebook,
        texts: list[str],
        orders: list[Order | None],
    ) -> None:
        """`orders` are the caller's, which holds, and a replayed one, which holds if the dates allow it."""
        super().__init__(column, attribute, codebook)
        texts = list(map(plain_spelling, texts))
        given, saved = orders
        possible = possible_orders(texts)
        self.order = given or (possible[0] if len(possible) == 1 else saved if saved in possible else None)
        self._compact = is_compact(texts)
        self._missing = _missing(attribute, NO_VALUE | FILLER_TEXTS)
        self._has_times = False
        outcomes = [self.outcome(text) for text in texts if text]
        # Midnight among other hours keeps its time, or no reader would find one format for the column.
        self._has_times = any("T" in str(outcome.value or "") for outcome in outcomes)
        pairs = zip(filter(None, texts), outcomes, strict=True)
        self.doubt = next((text for text, outcome in pairs if outcome.status == "unplanned"), None)
        self._format = None if self.doubt else self._usual_format(texts[:200])

    def _usual_format(self, texts: list[str]) -> str | None:
        """One that polars reads just as `cell` does."""
        series = pl.Series(texts, dtype=pl.String)
        days = {"dmy": ("%m/%d/%Y",), "mdy": ("%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y")}
        ruled_out = days.get(self.order or "", ("%m/%d/%Y", "%d/%m/%Y", "%d-%m-%Y"))
        for pattern in (day + time for day in _DAYS if day not in ruled_out for time in _TIMES):
            dates = self._formatted(series, pattern)
            pairs = zip(texts, dates.to_list(), strict=True)
            if 2 * dates.count() > len(texts) and all(d is None or d == self.cell(t).value for t, d in pairs):
                return pattern
        return None

    def ordinary(self, series: pl.Series) -> pl.Series | None:
        return self._formatted(as_text(series), self._format) if self._format else None

    def cell(self, text: str, companion: str = "") -> Outcome:
        text = plain_spelling(text)
        if text.casefold() in self._missing or re.match(r"0000\D?00|9999\D?(12|99)|1899-12-30$", text):
            return SENTINEL
        try:
            date = iso_date(text, self.order, self._compact)
        except EitherOrder:
            return Outcome(None, "unplanned", "day and month could be either way round; give `date_order`")
        if not date:
            return Outcome(None, "failed", "not a date")
        is_midnight = self._has_times and "T" not in date and _TIMED.search(text)
        return Outcome(date + _MIDNIGHT if is_midnight else date)

    def _formatted(self, texts: pl.Series, pattern: str) -> pl.Series:
        local = texts.str.strip_suffix("Z") if "Z" in pattern else texts
        moments = local.str.to_datetime(pattern.removesuffix("Z"), time_unit="us", strict=False)
        dates = only(moments, moments.dt.year().is_between(1900, 2200)).dt.to_string("%Y-%m-%dT%H:%M:%S")
        if "Z" in pattern:
            return only(dates + "Z", texts.str.ends_with("Z"))
        return dates if self._has_times and "%H" in pattern else dates.str.strip_suffix(_MIDNIGHT)
