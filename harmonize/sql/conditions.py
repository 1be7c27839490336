"""The steps of an expression that are true or false."""

import operator
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import polars as pl
from sqlglot import exp

from harmonize.converter import only
from harmonize.sql.calendar import is_iso, moments_of
from harmonize.sql.dated import is_dated
from harmonize.sql.syntax import Node, mistake
from tabular.dates import DateDoubt, iso_date
from tabular.frames import as_full_text
from tabular.numbers import plain_spelling

if TYPE_CHECKING:
    from harmonize.sql.evaluation import Evaluation

_FULL_YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
_COMPARISONS: dict[type, Callable[[Any, Any], pl.Series]] = {
    exp.EQ: operator.eq,
    exp.NEQ: operator.ne,
    exp.LT: operator.lt,
    exp.LTE: operator.le,
    exp.GT: operator.gt,
    exp.GTE: operator.ge,
}


def condition(work: "Evaluation", node: Node, rows: pl.Series) -> pl.Series:
    match node:
        case exp.Not():
            return ~work.truth(node.this, rows)
        case exp.And():
            left = work.truth(node.this, rows)
            return left & work.truth(node.expression, rows & left.fill_null(True))
        case exp.Or():
            left = work.truth(node.this, rows)
            return left | work.truth(node.expression, rows & ~left.fill_null(False))
        case exp.Is() if isinstance(node.expression, exp.Null):
            return work.value(node.this, rows).is_null()
        case exp.Is() if isinstance(node.expression, exp.Boolean):
            return work.truth(node.this, rows).eq_missing(bool(node.expression.this))
        case exp.Between() if not node.args.get("symmetric"):
            subject = work.value(node.this, rows)
            above = compare(work, exp.GTE, node.this, subject, node.args["low"], rows)
            return above & compare(work, exp.LTE, node.this, subject, node.args["high"], rows)
        case exp.In():
            subject, found = work.value(node.this, rows), work.no_row
            for item in node.expressions:
                found = found | compare(work, exp.EQ, node.this, subject, item, rows)
            return found
        case exp.Like() | exp.ILike():
            parts = re.split("([%_])", work.word(node.expression))
            pattern = "".join({"%": ".*", "_": "."}.get(part, pl.escape_regex(part)) for part in parts)
            flags = "is" if isinstance(node, exp.ILike) else "s"
            return work.text(node.this, rows).fill_null("").str.contains(f"(?{flags})^{pattern}$")
        case _ if type(node) in _COMPARISONS:
            return compare(work, type(node), node.this, work.value(node.this, rows), node.expression, rows)
    raise mistake(node, "this part of SQL is not supported")


def compare(
    work: "Evaluation", kind: type, left: Node, lefts: pl.Series, right: Node, rows: pl.Series
) -> pl.Series:
    """As dates or numbers if a side is one. Among texts, an empty cell is the empty text."""
    holds, rights = _COMPARISONS[kind], work.value(right, rows)
    sides = ((left, lefts), (right, rights))
    is_order = kind not in (exp.EQ, exp.NEQ)
    words = pl.Series([node.name for node, _ in sides if node.is_string], dtype=pl.String)
    if pl.Null in (lefts.dtype, rights.dtype):
        raise mistake(left.parent or left, "nothing equals NULL. Write IS NULL or IS NOT NULL")
    if is_dated(left) or is_dated(right) or (is_order and any(map(_spells_date, words))):
        first, second = (work.as_dates(node, values, rows) for node, values in sides)
        return holds(first.seconds_after(second), 0)
    if pl.Boolean in (lefts.dtype, rights.dtype):
        return holds(*(work.as_truths(values, rows) for _, values in sides))
    texts = [as_full_text(values) for _, values in sides]
    if not is_order:
        is_same = texts[0].fill_null("") == texts[1].fill_null("")
        if any(values.dtype.is_numeric() and not isinstance(node, exp.Column) for node, values in sides):
            a, b = (work.as_numbers(node, values, work.no_row) for node, values in sides)
            is_same = (a == b).fill_null(False)
        elif any(_spells_date(word, if_open=False) for word in words):
            first, second = (work.as_dates(node, values, work.no_row) for node, values in sides)
            is_same |= (first.seconds_after(second) == 0).fill_null(False)
        return is_same if kind is exp.EQ else ~is_same
    if words.cast(pl.Float64, strict=False).has_nulls():
        return holds(*texts)
    # As text, 9 would come after 10. Only ISO dates are in order as they are written.
    are_iso = (is_iso(texts[0]).fill_null(True) & is_iso(texts[1]).fill_null(True)).fill_null(False)
    a, b = (work.as_numbers(node, only(values, ~are_iso), rows) for node, values in sides)
    dates = [only(each, are_iso) for each in texts]
    if not all(each.count() for each in dates):
        return holds(a, b)
    first, second = map(moments_of, dates)
    return holds(first.seconds_after(second), 0).zip_with(are_iso, holds(a, b))


def _spells_date(constant: str, if_open: bool = True) -> bool:
    """Whether it is a day or a month with its year. `if_open` is the answer for the likes of 01/02/2024."""
    if not _FULL_YEAR.search(constant) or _NUMBER.fullmatch(constant):
        return False
    try:
        return "-" in (iso_date(plain_spelling(constant)) or "")
    except DateDoubt:
        return if_open
