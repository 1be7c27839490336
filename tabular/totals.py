"""Tells totals and subtotals from records that only look like them: a total adds up."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from tabular.cells import NO_VALUE
from tabular.header import Header, Row, filled_cells, is_value
from tabular.source import LINE, NumberedRow

if TYPE_CHECKING:
    import numpy as np
    import polars as pl
    from numpy.typing import NDArray

    # For some records: the sum of each column, how many numbers it has, and how many records there are.
    # Each column is there twice, read with a decimal point and with a decimal comma.
    Tally = NDArray[np.float64]

# In lower case, and in the syntax that Python and polars share.
_NEVER_A_RECORD = (
    "sub[- ]?tot(?:als?|aal|ale)|grand ?total|sous[- ]total|zwischensumme|gesamtsumme|소 *계|小 *[計计]"
)
_SUM = "tot(?:als?|aal|ale|aux)|summ?[ae]?|gesamt|insgesamt|ergebnis|razem|celkem|итого|всего"
_SUM += "|[합총] *계|총 *합|계|요약|[合総总][計计]|集計|汇总|計"
_MEAN = "average|avg|mean|mittelwert|moyenne|평 *균|平均"
_ANY_WORD = rf"\b(?:{_NEVER_A_RECORD}|{_SUM}|{_MEAN})\b|[소합]계|[小合][計计]"
_HAS_WORD = re.compile(_ANY_WORD)
_NEGATIVE = r"^[^0-9]*[-−–(]|^[^-−–]*[0-9][-−–]$"  # -$20, (20.00) and 20.00-
_NUMBER = r"([0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]+)?)"
_MARKS = ".,"
_ROUNDING = 1e-3  # a sheet sums its cells before it rounds them
_LABEL_COLUMNS = 3  # a total has its label in so many first columns, or first columns of text
_MOSTLY = 0.6  # of the first rows

Wording = Literal["sure", "plain", "among others", "none"]  # Subtotal; Total; Total north; an empty cell


class _Claim(NamedTuple):
    """A row that may be a total."""

    line: int
    row: Row
    label: str
    wording: Wording
    stated: dict[int, str]  # its numbers, by position
    is_sparse: bool  # it leaves empty what records fill
    is_label_first: bool
    has_remark: bool  # a text after its numbers

    @property
    def is_beyond_doubt(self) -> bool:
        """A subtotal that is out of date is no record either."""
        return self.wording == "sure" and self.is_sparse and not self.has_remark

    @property
    def may_lead(self) -> bool:
        """Whether it may stand above its parts. In a full row, `Total` may be a category as `Male` is."""
        is_set_apart = self.is_sparse or (self.wording == "plain" and self.is_label_first)
        return self.wording == "sure" or (self.wording != "none" and is_set_apart)


class Verdict(NamedTuple):
    left_out: list[NumberedRow]
    doubted: list[NumberedRow]  # called a total, and kept


def _may_have_word(cells: "pl.Series") -> bool:
    """Word boundaries slow a search down fivefold outside ASCII, so this one does without."""
    return bool(cells.str.contains("(?i)" + _ANY_WORD.replace(r"\b", "")).any())


class Totals:
    def __init__(self, header: Header, head: Sequence[Row]) -> None:
        """`head` holds the first rows under the header, each of its width."""
        self._head, self._numeric = head, header.numeric
        positions = range(len(header.names))
        self._texts = sorted(set(positions).difference(header.numeric))
        first = {*positions[:_LABEL_COLUMNS], *self._texts[:_LABEL_COLUMNS]}
        self._labelled = sorted(first) if header.numeric else []

    @cached_property
    def _usually_filled(self) -> set[int]:
        records = (
            row for row in self._head if not any(_HAS_WORD.search(row[at].lower()) for at in self._labelled)
        )
        columns = enumerate(zip(*records, strict=True))
        return {at for at, cells in columns if sum(map(bool, cells)) >= _MOSTLY * len(cells)}

    @cached_property
    def _may_lack_label(self) -> bool:
        return any(at > 0 for at in self._numeric) and 0 in self._usually_filled

    def are_in_head(self) -> bool:
        """Whether any of the first rows may be a total. It needs no polars."""
        labels = {row[at] for row in self._head for at in self._labelled}
        if not all(row[0] for row in self._head) or _HAS_WORD.search("\n".join(labels).lower()):
            return any(self._claim(0, row) for row in self._head)
        return False

    def are_in(self, frame: "pl.DataFrame") -> bool:
        return bool(self._claims(frame))

    def _claims(self, frame: "pl.DataFrame") -> list[_Claim]:
        import polars as pl

        from tabular.frames import numbered_rows

        texts = [at for at in self._labelled if frame.dtypes[at] == pl.String]
        suspects = [at for at in texts if _may_have_word(frame.to_series(at).alias(""))]
        signs = [pl.nth(at).str.contains(f"(?i){_ANY_WORD}") for at in suspects]
        if frame.to_series(0).has_nulls() and self._may_lack_label:
            signs.append(pl.all_horizontal(pl.nth(sorted({0, *self._texts})).is_null()))
        rows = numbered_rows(frame.filter(pl.any_horizontal(signs))) if signs else []
        return [claim for line, row in rows if (claim := self._claim(line, row))]

    def _claim(self, line: int, row: Row) -> _Claim | None:
        place = next((at for at in self._labelled if _HAS_WORD.search(row[at].lower())), -1)
        if place < 0 and (row[0] or not self._may_lack_label or any(row[at] for at in self._texts)):
            return None
        cells = {at: cell for at, cell in filled_cells(row).items() if cell.casefold() not in NO_VALUE}
        stated = {at: cells[at] for at in self._numeric if at > place and is_value(cells.get(at, ""))}
        if not stated:
            return None
        label = cells.get(place, "").lower().strip(":*()[] ")
        wording = _wording(label)
        is_sparse = not self._usually_filled <= cells.keys()
        has_remark = any(at > min(stated) and at not in stated for at in cells)
        if has_remark and wording in ("among others", "none"):
            return None
        return _Claim(line, row, label, wording, stated, is_sparse, place == min(cells), has_remark)

    def verdict(self, frames: Iterable["pl.DataFrame"]) -> Verdict:
        """Which rows of a whole table are totals: of a run of records just above them, or just below."""
        import numpy as np

        claims, before, own, everything = self._tallied(frames)
        next_alike: dict[str, Tally] = {}
        runs_below = []
        for index in reversed(range(len(claims))):
            following = before[index + 1] if index + 1 < len(claims) else everything
            label = claims[index].label
            runs_below.append((following, next_alike.get(label, everything), everything))
            next_alike[label] = before[index]
        runs_below.reverse()

        verdict = Verdict([], [])
        nothing = records_kept = np.zeros_like(everything)
        starts = [nothing]  # of the runs that are open, the shortest first: a group, a group of groups
        for claim, above, numbers, ends in zip(claims, before, own, runs_below, strict=True):
            here = above + records_kept
            runs = enumerate([*starts, nothing])
            level = next((at for at, start in runs if self._adds_up(claim, numbers, here - start)), None)
            leads = claim.may_lead and any(self._adds_up(claim, numbers, end - above) for end in ends)
            if level is not None or leads or claim.is_beyond_doubt:
                verdict.left_out.append((claim.line, claim.row))
                starts[: (level or 0) + 1] = [here] * ((level or 0) + 1)
            elif claim.wording in ("sure", "plain"):
                verdict.doubted.append((claim.line, claim.row))
                starts[0] = here
            else:
                records_kept = records_kept + numbers
        return verdict

    def _tallied(
        self, frames: Iterable["pl.DataFrame"]
    ) -> tuple[list[_Claim], list["Tally"], list["Tally"], "Tally"]:
        """The claims; for each, the tally of the records before it and its own; and that of all records."""
        import numpy as np

        claims: list[_Claim] = []
        before: list[Tally] = []
        own: list[Tally] = []
        running = np.zeros((3, len(self._numeric), len(_MARKS)))
        for frame in filter(len, frames):
            found = self._claims(frame)
            places = np.searchsorted(frame[LINE].to_numpy(), [claim.line for claim in found])
            columns = [[_numbers(frame.to_series(at), mark) for mark in _MARKS] for at in self._numeric]
            numbers = np.array(columns).transpose(2, 0, 1)
            start = 0
            for place in places:
                running = running + _tally(numbers[start:place])
                before.append(running)
                own.append(_tally(numbers[place : place + 1]))
                start = place + 1
            running = running + _tally(numbers[start:])
            claims += found
        return claims, before, own, running

    def _adds_up(self, claim: _Claim, own: "Tally", run: "Tally") -> bool:
        """Whether each of its numbers is a sum, a count or a mean of a run, and one what the label says."""
        if claim.has_remark and claim.wording != "sure":
            return False
        is_set_apart = claim.wording == "sure" or (claim.is_sparse and claim.wording != "none")
        fewest = 1 if is_set_apart else 2
        is_mean = bool(re.search(_MEAN, claim.label))
        explained, borne_out = set(), False
        for column, at in enumerate(self._numeric):
            for reading, mark in enumerate(_MARKS if at in claim.stated else ""):
                number, is_number, _ = own[:, column, reading].tolist()
                total, values, count = run[:, column, reading].tolist()
                if not is_number:
                    continue
                half_digit = 10 ** -len(claim.stated[at].partition(mark)[2]) / 2
                slack = max(min(half_digit, abs(number) / 100), abs(number) * _ROUNDING)
                matches_sum = abs(number - total) <= slack
                matches_mean = values and abs(number - total / values) <= slack
                if matches_sum or matches_mean or number == count:
                    explained.add(at)
                if values >= fewest and total and (matches_mean if is_mean else matches_sum):
                    borne_out = True
        return borne_out and explained == claim.stated.keys()


def _wording(label: str) -> Wording:
    if re.search(_NEVER_A_RECORD, label):
        return "sure"
    if re.fullmatch(f"{_SUM}|{_MEAN}", label):
        return "plain"
    return "among others" if label else "none"


def _tally(numbers: "NDArray[np.float64]") -> "Tally":
    import numpy as np

    values = np.isfinite(numbers)
    sums = numbers.sum(axis=0, where=values)
    return np.stack([sums, values.sum(axis=0), np.full_like(sums, len(numbers))])


def _numbers(series: "pl.Series", decimal: str) -> "NDArray[np.float64]":
    """Each cell's first number, or NaN. 85% is 0.85, and (20) is -20."""
    from tabular.frames import as_text

    if not series.dtype.is_numeric():
        grouping = "[ '\xa0,]" if decimal == "." else "[ '\xa0.]"
        texts = as_text(series).str.replace_all(grouping, "").str.replace(",", ".", literal=True)
        in_percent = texts.str.strip_suffix(")").str.ends_with("%").cast(float)
        signs = 1 - 2 * texts.str.contains(_NEGATIVE).cast(float)
        series = signs * texts.str.extract(_NUMBER).cast(float) / 100**in_percent
    return series.cast(float).to_numpy()
