"""Tells the totals and footnotes that close a table from records that only look like them."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from tabular.cells import NO_VALUE
from tabular.header import Row, is_value

if TYPE_CHECKING:
    import polars as pl

FOOTER_ROWS = 20  # the last rows, which are looked at

_TOTAL = re.compile(r"(?i)(?:grand)?totals?|sum|summe|gesamt|totaal|totale|[합총]?계|총합|[合総总][計计]")
# `# 12` and `* P9` could be ids, so these two marks need words after them.
_FOOTNOTE = re.compile(
    r"(?i)※|```|[*#] \S*[^\W\d]\S* +\S*[^\W\d]{2}|(?:source|notes?|quelle|bron|자료|출처|주|注|出典) ?\d?[:)]"
)
_NUMBER = r"(-?[0-9]*\.?[0-9]+)"
_ROUNDING = 1e-3  # a sheet sums its cells before it rounds them


def footer_length(rows: Sequence[Row]) -> int:
    """How many of a table's last rows look like totals or footnotes."""
    for count, index in enumerate(reversed(range(1, len(rows)))):
        if not (_is_footnote(rows[index], rows[:index]) or _looks_like_total(rows[index], rows[:index])):
            return count
    return max(len(rows) - 1, 0)


def _cells(row: Row) -> dict[int, str]:
    return {at: cell.strip() for at, cell in enumerate(row) if cell.strip()}


def _is_footnote(row: Row, above: Sequence[Row]) -> bool:
    """A lone remark at the table's left edge, under records that have several cells and no such remark."""
    (position, text), *rest = _cells(row).items() or [(0, "")]
    if rest or not _FOOTNOTE.match(text):
        return False
    records = [cells for cells in map(_cells, above) if len(cells) > 1]
    return bool(records) and not any(
        min(cells) < position or _FOOTNOTE.match(cells.get(position, "")) for cells in records
    )


def _looks_like_total(row: Row, above: Sequence[Row]) -> bool:
    (position, label), *rest = _cells(row).items() or [(0, "")]
    return bool(
        rest
        and _TOTAL.fullmatch(label.replace(" ", "").rstrip(":"))
        and all(is_value(cell) or cell in NO_VALUE for _, cell in rest)
        and all(other[position].strip() != label for other in above)
    )


def could_be_record(row: Row, records: Iterable["pl.DataFrame"]) -> bool:
    """Of a row that `footer_length` counted. A total must add up: each number a sum, a count or a mean."""
    import polars as pl

    if len(_cells(row)) == 1:
        return False
    stated = {at: cell for at, cell in _cells(row).items() if is_value(cell)}
    sums = {(at, mark): 0.0 for at in stated for mark in ".,"}
    filled, count = dict.fromkeys(sums, 0), 0
    for frame in records:
        count += frame.height
        for at, mark in sums:
            numbers = _numbers(frame.to_series(at), mark)
            sums[at, mark] += float(numbers.sum())
            filled[at, mark] += numbers.count()
    explained, summed = set(), set()
    for (at, mark), total in sums.items():
        number, values = _numbers(pl.Series([stated[at]]), mark)[0], filled[at, mark]
        if number is None:
            continue
        half_digit = 10 ** -len(stated[at].partition(mark)[2]) / 2
        slack = max(min(half_digit, abs(number) / 100), abs(number) * _ROUNDING)
        if values > 1 and total and abs(number - total) <= slack:
            summed.add(at)
        elif number in (count, total) or (values and abs(number - total / values) <= slack):
            explained.add(at)
    return not summed or summed | explained != stated.keys()


def _numbers(series: "pl.Series", decimal: str) -> "pl.Series":
    if series.dtype.is_numeric():
        return series.cast(float)
    grouping = "[ '," if decimal == "." else "[ '."
    texts = series.cast(str).str.replace_all(grouping + "]", "").str.replace(",", ".", literal=True)
    return texts.str.extract(f"^{_NUMBER}").cast(float)
