"""Converts a column in two tiers: ordinary cells all at once, and each distinct other text in Python."""

import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from harmonize.codes.codebook import Codebook, Value, code_key
from retrieval.standards.model import Attribute
from tabular.frames import are_few, as_text, column_of, is_filled, nulls
from tabular.real_numbers import as_written, figures_of

# `unplanned` is a cell of a kind that the survey did not meet, and `matched` a code that nobody gave.
Status = Literal["ok", "matched", "sentinel", "unknown", "doubtful", "failed", "unplanned"]

Places = NDArray[np.integer]

_TEXTS_COUNTED = 1_000
_FEW = 100
_CACHED = 100_000
_JOINER = "\x1f"


class Outcome(NamedTuple):
    value: Value = None
    status: Status = "ok"
    reason: str = ""
    parts: Mapping[str, float] = {}  # what the cell gives to other attributes


SENTINEL = Outcome(status="sentinel", reason="stands for no value")
_UNKNOWN = Outcome(status="unknown", reason="an unknown code")


class Unplanned(Exception):
    """The plan must be made again, from a survey of all rows."""


@dataclass
class Objection(Exception):
    """The column must not be copied into its attribute."""

    reason: str
    geometry_is_better: bool = False


class Converted(NamedTuple):
    values: pl.Series
    parts: dict[str, pl.Series]
    problems: pl.DataFrame | None  # index, text, reason, kept


class Converter(ABC):
    dtype: pl.DataType = pl.String()
    reads_numbers = False

    def __init__(self, column: str, attribute: Attribute, codebook: Codebook) -> None:
        self.column, self.attribute, self.codebook = column, attribute, codebook
        self.companion: str | None = None  # a column that is read along with this one
        self.parts: dict[str, pl.DataType] = {}
        self.keeps_original = bool(codebook.given)
        self.may_add_column = (
            True  # false with `exact`, and in a replay whose run wrote no column of originals
        )
        self.written = self.failed = self.unknown_count = 0
        self.parts_written: Counter[str] = Counter()
        self.sentinels: Counter[str] = Counter()
        self.unknown: Counter[str] = Counter()
        self.matched: Counter[str] = Counter()
        self.first_rows: dict[str, int] = {}  # of the unknown texts
        self._outcomes: dict[str, Outcome] = {}
        self._texts: pl.Enum | None = None  # of the last batch

    @property
    def writes_original(self) -> bool:
        return self.keeps_original and self.may_add_column

    def ordinary(self, series: pl.Series) -> pl.Series | None:
        """The values of the cells that need no closer look, and null for the others."""
        return None

    @abstractmethod
    def cell(self, text: str, companion: str = "") -> Outcome:
        """`text` is stripped, and not empty."""

    def convert(self, batch: pl.DataFrame, rows_before: int, may_replan: bool) -> Converted:
        series = (figures_of if self.reads_numbers else column_of)(batch, self.column)
        values = None if self.codebook.given or series.is_empty() else self.ordinary(series)
        if values is None:
            values = nulls(self.dtype, series.len())
        parts = {name: nulls(dtype, series.len()) for name, dtype in self.parts.items()}
        problems = None
        if values.null_count() > series.null_count():
            where = (is_filled(series) & ~is_filled(values)).nonzero()[0]
            keys = _texts_at(series, where)
            if self.companion:
                keys += _JOINER + _texts_at(column_of(batch, self.companion), where)
            distinct, index = self._numbered(keys)
            outcomes = [self._cached(key) for key in distinct]
            if may_replan and any(map(self._is_unplanned, distinct, outcomes)):
                raise Unplanned
            values = _filled(values, where, index, [outcome.value for outcome in outcomes])
            for name, part in parts.items():
                parts[name] = _filled(part, where, index, [outcome.parts.get(name) for outcome in outcomes])
            if any(outcome.status != "ok" for outcome in outcomes):
                problems = self._tally(where, index, distinct, outcomes, rows_before)
        self.written += values.count()
        for name, part in parts.items():
            self.parts_written[name] += part.count()
        return Converted(values, parts, problems)

    def _is_unplanned(self, key: str, outcome: Outcome) -> bool:
        is_unknown = outcome.status == "unknown"
        return outcome.status == "unplanned" or self.codebook.is_surprised_by(key, is_unknown)

    def _numbered(self, keys: pl.Series) -> tuple[list[str], Places]:
        """Texts that include all of `keys`, and each key's place. The last batch's few texts usually do."""
        if self._texts is None and are_few(keys.len()):
            places: dict[str, int] = {}
            numbers = np.array([places.setdefault(key, len(places)) for key in keys.to_list()])
            return list(places), numbers
        texts = self._texts
        index = keys.cast(texts, strict=False) if texts and len(texts.categories) <= _FEW else None
        if texts is None or index is None or index.has_nulls():
            texts = self._texts = pl.Enum(keys.unique(maintain_order=True))
            index = keys.cast(texts)
        return texts.categories.to_list(), index.to_physical().to_numpy()

    def _cached(self, key: str) -> Outcome:
        if key not in self._outcomes:
            if len(self._outcomes) > _CACHED:
                self._outcomes.clear()
            text, companion = self._split(key)
            self._outcomes[key] = self.outcome(text.replace("\0", "").strip(), companion.strip())
        return self._outcomes[key]

    def _split(self, key: str) -> tuple[str, str]:
        text, _, companion = key.rpartition(_JOINER) if self.companion else (key, "", "")
        return text, companion

    def outcome(self, text: str, companion: str = "") -> Outcome:
        if not text:
            return Outcome()
        if self.codebook.given and (key := code_key(text)) in self.codebook.given:
            if key in self.codebook.matched:
                return Outcome(self.codebook.given[key], "matched")
            return SENTINEL if self.codebook.given[key] is None else Outcome(self.codebook.given[key])
        return self.cell(text, companion)

    def _tally(
        self, where: Places, places: Places, keys: list[str], outcomes: list[Outcome], rows_before: int
    ) -> pl.DataFrame | None:
        """`where` holds the cells' rows, and `places` their places in `keys` and `outcomes`."""
        texts = [self._split(key)[0] for key in keys]
        texts = list(map(as_written, texts)) if self.reads_numbers else texts
        for at, count in enumerate(np.bincount(places).tolist()):
            if not count or outcomes[at].status == "ok":
                continue
            text, status = unicodedata.normalize("NFC", texts[at]).strip(), outcomes[at].status
            if status == "sentinel" and (text in self.sentinels or len(self.sentinels) < _TEXTS_COUNTED):
                self.sentinels[text] += count
            elif status == "matched" and (text in self.matched or len(self.matched) < _TEXTS_COUNTED):
                self.matched[text] += count
            elif status == "unknown":
                self.unknown_count += count
                if text in self.unknown or len(self.unknown) < _TEXTS_COUNTED:
                    self.unknown[text] += count
                    if text not in self.first_rows:
                        self.first_rows[text] = rows_before + int(where[np.argmax(places == at)]) + 1
            elif status in ("failed", "unplanned"):
                self.failed += count
        # What the output has as its original text need not be listed.
        unlisted = ["", SENTINEL.reason] if self.writes_original else [""]
        if not self.may_add_column:
            outcomes = [_UNKNOWN if each.status == "unknown" else each for each in outcomes]
        if all(outcome.reason in unlisted for outcome in outcomes):
            return None
        rows = [
            (text, each.reason, each.status == "doubtful") for text, each in zip(texts, outcomes, strict=True)
        ]
        is_listed = np.array([each.reason not in unlisted for each in outcomes])[places]
        distinct = pl.DataFrame(rows, ["text", "reason", "kept"], orient="row")
        details: pl.DataFrame = distinct[places[is_listed]]
        return details.hstack([pl.Series("index", where[is_listed].astype(np.uint32))])


def _texts_at(series: pl.Series, where: Places) -> pl.Series:
    texts = as_text(series if len(where) == series.len() else series[where])
    return texts.fill_null("") if texts.has_nulls() else texts


def _filled(series: pl.Series, where: Places, index: Places, distinct: list[Value]) -> pl.Series:
    if are_few(len(index)):
        found = pl.Series("", [distinct[at] for at in index.tolist()], series.dtype, strict=False)
    else:
        found = pl.Series("", distinct, series.dtype, strict=False)[index]
    return found if len(where) == series.len() else series.scatter(where, found)


def only(values: pl.Series, keep: pl.Series) -> pl.Series:
    """Null wherever `keep` is false."""
    return values if keep.all() else values.zip_with(keep.fill_null(False), nulls(values.dtype, values.len()))
