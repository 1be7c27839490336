"""Tells which steps of an expression give dates, and adds intervals to them."""

from typing import TYPE_CHECKING

import polars as pl
from sqlglot import exp

from harmonize.sql.calendar import SECONDS, amounts_in, unit_meant
from harmonize.sql.functions import FUNCTIONS, function_name
from harmonize.sql.syntax import Node, mistake

if TYPE_CHECKING:
    from harmonize.sql.evaluation import Evaluation


def date_arithmetic(work: "Evaluation", node: Node, rows: pl.Series) -> pl.Series:
    date, other = node.this, node.expression
    if isinstance(node, exp.Add) and (is_interval(date) or (is_dated(other) and not is_dated(date))):
        date, other = other, date
    if isinstance(node, exp.Add) and is_dated(other):
        raise mistake(node, "two dates cannot be added. For a day and a time, use timestamp(day, time)")
    moments = work.date(date, rows)
    if not is_dated(node):
        return moments.seconds_after(work.date(other, rows)) / SECONDS["day"]
    has_values, shifted = moments.at.is_not_null(), moments
    for amounts, unit in _amounts(work, other.unnest(), rows):
        shifted = shifted.shifted(amounts if isinstance(node, exp.Add) else -amounts, unit)
        has_values = has_values & amounts.is_not_null()
    results = shifted.iso()
    if results.has_nulls():
        work.flaw(rows & has_values & results.is_null(), moments.iso(), "no date lies that far from it")
    return results


def _amounts(work: "Evaluation", node: Node, rows: pl.Series) -> list[tuple[pl.Series, str]]:
    """An interval's parts, each with its unit. A bare number is one of days."""
    if not is_interval(node):
        return [(work.operand(node, rows), "day")]
    if isinstance(node, exp.Mul):
        interval, times = sorted([node.this, node.expression], key=is_interval, reverse=True)
        factors = work.operand(times, rows)
        return [(each * factors, unit) for each, unit in _amounts(work, interval.unnest(), rows)]
    if node.this and (unit := unit_meant(node.text("unit"))):
        return [(work.operand(node.this, rows), unit)]
    if node.this and node.this.is_string and not node.args.get("unit") and (parts := amounts_in(node.name)):
        return [(work.constant(amount), unit) for amount, unit in parts]
    raise mistake(node, "write an interval as INTERVAL '90 minutes', or as hours * INTERVAL '1 hour'")


def is_interval(node: Node) -> bool:
    node = node.unnest()
    is_multiple = isinstance(node, exp.Mul) and (is_interval(node.this) or is_interval(node.expression))
    return is_multiple or isinstance(node, exp.Interval)


def is_dated(node: Node) -> bool:
    """Whether it gives dates, whatever the cells hold."""
    node = node.unnest()
    if isinstance(node, exp.Cast):
        return node.to.is_type("date", "datetime", "timestamp", "timestamptz", "timestampntz")
    if isinstance(node, exp.Anonymous):
        function = FUNCTIONS.get(function_name(node))
        return bool(function and function.gives_date)
    if not isinstance(node, exp.Add | exp.Sub):
        return False
    if is_interval(node.this) or is_interval(node.expression):
        return True
    left, right = is_dated(node.this), is_dated(node.expression)
    return left != right if isinstance(node, exp.Add) else left and not right
