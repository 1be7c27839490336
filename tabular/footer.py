"""Tells the footnotes that close a table from records that only look like them."""

import re
from collections.abc import Sequence

from tabular.header import Row, filled_cells

FOOTER_ROWS = 20  # the last rows, which are looked at

# `# 12` and `* P9` could be ids, so these two marks need words after them.
_FOOTNOTE = re.compile(
    r"(?i)※|```|[*#] \S*[^\W\d]\S* +\S*[^\W\d]{2}|(?:source|notes?|quelle|bron|자료|출처|주|注|出典) ?\d?[:)]"
    r"|\(\d+ rows?(?: affected)?\)$|page \d+ of \d+$|(?:generated|printed|exported)(?::| on | at | by ).*\d"
)


def footer_length(rows: Sequence[Row]) -> int:
    """How many of a table's last rows are footnotes."""
    for count, index in enumerate(reversed(range(1, len(rows)))):
        if not _is_footnote(rows[index], rows[:index]):
            return count
    return max(len(rows) - 1, 0)


def _is_footnote(row: Row, above: Sequence[Row]) -> bool:
    """A lone remark at the table's left edge, under records that have several cells and no such remark."""
    (position, text), *rest = filled_cells(row).items() or [(0, "")]
    if rest or not _FOOTNOTE.match(text):
        return False
    records = [cells for cells in map(filled_cells, above) if len(cells) > 1]
    return bool(records) and not any(
        min(cells) < position or _FOOTNOTE.match(cells.get(position, "")) for cells in records
    )
