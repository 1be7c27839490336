"""Works an expression out on one batch, a step at a time, so that each step can be checked.

Cells are text until a step needs a number or a date. A cell that is neither spoils its row's result, which
is then empty and reported: it is never taken for NULL.
"""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import polars as pl
from sqlglot import exp

from harmonize.converter import only
from harmonize.sql.calendar import Moments, moments_of
from harmonize.sql.conditions import compare, condition
from harmonize.sql.dated import date_arithmetic, is_dated
from harmonize.sql.functions import (
    FUNCTIONS,
    INSTEAD,
    LARGEST_COUNT,
    Kind,
    bytes_in,
    function_name,
)
from harmonize.sql.readers import EXACT_BELOW, Read, Reader
from harmonize.sql.syntax import Mistake, Node, mistake
from tabular.cells import BOOLEANS, NEGATIVE_FILLERS
from tabular.errors import unknown_name
from tabular.frames import as_full_text, column_of, repeated, trimmed
from tabular.real_numbers import figures_of
from tabular.source import IS_NUMBER
from tabular.withheld import shown

# The text that one step may give: so many bytes a row, and so many times the cells that were read.
ROW_ALLOWANCE, GROWTH_ALLOWANCE = 1_000, 4

_CAUSE_SHOWN = 200  # characters
_SURE_DIGITS = 15  # of a float
_MOST_DECIMALS = 22  # up to which a power of ten is exact
_FILLERS = [float(filler) for filler in NEGATIVE_FILLERS if filler <= -999]
_ARITHMETIC: dict[type, Callable[[pl.Series, pl.Series], pl.Series]] = {
    exp.Add: operator.add,
    exp.Sub: operator.sub,
    exp.Mul: operator.mul,
    exp.Div: operator.truediv,
    exp.Mod: lambda left, right: left.abs() % right.abs() * left.sign(),
}
_CHOOSING = {"coalesce": (1, None), "nullif": (2, 2), "if": (3, 3), "mod": (2, 2)}  # least and most arguments


class Evaluation:
    """Each step takes `rows`: those in which its value counts, as a branch of a CASE does not in all."""

    def __init__(
        self, batch: pl.DataFrame, columns: Iterable[str], reader_of: Callable[[Node], Reader]
    ) -> None:
        self._batch, self._reader_of = batch, reader_of
        self._cells = {name: _tidy(column_of(batch, name)) for name in columns}
        texts = [cells for cells in self._cells.values() if cells.dtype == pl.String]
        self._allowance = ROW_ALLOWANCE * batch.height + GROWTH_ALLOWANCE * bytes_in(*texts)
        self.every_row, self.no_row = self.constant(True), self.constant(False)
        self.flawed_texts = self.flaws = self.constant(None, pl.String())

    def constant(self, value: str | float | bool | None, dtype: pl.DataType | None = None) -> pl.Series:
        return repeated(value, dtype, self._batch.height)

    def flaw(self, rows: pl.Series, values: pl.Series, reason: str) -> None:
        if rows.any():
            is_first = rows.fill_null(False) & self.flaws.is_null()
            self.flawed_texts = as_full_text(values).zip_with(is_first, self.flawed_texts)
            self.flaws = self.constant(reason).zip_with(is_first, self.flaws)

    def _afford(self, node: Node, size: int) -> None:
        if size > self._allowance:
            raise mistake(
                node,
                f"it makes too much text. The limit is {ROW_ALLOWANCE:,} bytes a row, beyond "
                f"{GROWTH_ALLOWANCE} times the cells that it reads",
            )

    def value(self, node: Node, rows: pl.Series) -> pl.Series:
        try:
            return self._step(node.unnest(), rows).alias("")
        except (pl.exceptions.PolarsError, ValueError) as error:
            cause = " ".join(str(error).partition("\n\n")[0].split())[:_CAUSE_SHOWN]
            raise mistake(node, shown(cause, "it cannot be worked out")) from None

    def _step(self, node: Node, rows: pl.Series) -> pl.Series:
        match node:
            case exp.Column():
                return self._cells[node.name]
            case exp.Literal():
                return self.constant(node.name if _stays_text(node) else float(node.name))
            case exp.Boolean():
                return self.constant(node.this)
            case exp.Null():
                return self.constant(None, pl.Null())
            case exp.DPipe():
                left, right = self.text(node.this, rows), self.text(node.expression, rows)
                self._afford(node, bytes_in(left, right))
                return left + right
            case exp.Neg():
                return 0 - self._number(node.this, rows)
            case exp.Add() | exp.Sub() if any(map(is_dated, (node, node.this, node.expression))):
                return date_arithmetic(self, node, rows)
            case exp.Add() | exp.Sub() | exp.Mul() | exp.Div() | exp.Mod():
                return self._arithmetic(type(node), node.this, node.expression, rows)
            case exp.Cast():
                return self._cast(node, rows)
            case exp.Case():
                return self._case(node, rows)
            case exp.Anonymous():
                return self._call(node, rows)
            case exp.Interval():
                raise mistake(node, "an interval must be added to a date, or taken from one")
        truths = condition(self, node, rows)
        return ~truths if node.args.get("negate") else truths

    def text(self, node: Node, rows: pl.Series) -> pl.Series:
        return as_full_text(self.value(node, rows))

    def truth(self, node: Node, rows: pl.Series) -> pl.Series:
        values = self.value(node, rows)
        if values.dtype not in (pl.Boolean, pl.Null) and not isinstance(node.unnest(), exp.Column):
            raise mistake(node, "a condition is needed, such as a comparison")
        return self.as_truths(values, rows)

    def as_truths(self, values: pl.Series, rows: pl.Series) -> pl.Series:
        if values.dtype == pl.Boolean:
            return values
        texts = as_full_text(values).str.to_lowercase()
        truths = texts.replace_strict(BOOLEANS, default=None, return_dtype=pl.Boolean)
        self.flaw(rows & texts.is_not_null() & truths.is_null(), values, "neither true nor false")
        return truths

    def _number(self, node: Node, rows: pl.Series) -> pl.Series:
        return self.as_numbers(node, self.value(node, rows), rows)

    def as_numbers(self, node: Node, values: pl.Series, rows: pl.Series) -> pl.Series:
        if values.dtype.is_numeric() or values.dtype in (pl.Null, pl.Boolean):
            return values.cast(pl.Float64).fill_nan(None)
        node, texts = node.unnest(), as_full_text(values)
        if isinstance(node, exp.Column) and IS_NUMBER + node.name in self._batch:
            texts = only(_tidy(figures_of(self._batch, node.name)), texts.is_not_null())
        return self._checked(self._reader_of(node).numbers(texts), values, rows, "not a plain number")

    def as_dates(self, node: Node, values: pl.Series, rows: pl.Series) -> Moments:
        texts = as_full_text(values)
        if not is_dated(node):
            texts = self._checked(self._reader_of(node).dates(texts), values, rows, "not a date")
        return moments_of(texts)

    def date(self, node: Node, rows: pl.Series) -> Moments:
        return self.as_dates(node, self.value(node, rows), rows)

    def _checked(self, read: Read, values: pl.Series, rows: pl.Series, reason: str) -> pl.Series:
        self.flaw(rows & read.has_failed, values, reason)
        return read.values

    def operand(self, node: Node, rows: pl.Series) -> pl.Series:
        """A number to compute with. Once scaled or added to, -9999 could never be told from a real value."""
        if node.is_string and not any(map(str.isdecimal, node.name)):
            raise mistake(node, "a number is needed. Texts are joined with ||")
        numbers = self._number(node, rows)
        if node.find(exp.Column) and type(node.unnest()) not in _ARITHMETIC:
            self.flaw(rows & numbers.is_in(_FILLERS), numbers, "it may stand for no value")
        return numbers

    def _arithmetic(self, kind: type, left: Node, right: Node, rows: pl.Series) -> pl.Series:
        a, b = self.operand(left, rows), self.operand(right, rows)
        results = _ARITHMETIC[kind](a, b)
        self.flaw(rows & ~results.is_finite(), b, "a division by zero, or too large a number")
        results = only(results, results.is_finite())
        sizes = results.abs() if kind in (exp.Mul, exp.Div) else a.abs() + b.abs()
        return _without_noise(results, sizes)

    def _cast(self, node: exp.Cast, rows: pl.Series) -> pl.Series:
        values, to = self.value(node.this, rows), node.to
        rows = self.no_row if isinstance(node, exp.TryCast) else rows
        if to.is_type(*exp.DataType.TEXT_TYPES):
            return as_full_text(values)
        if to.is_type("boolean"):
            return self.as_truths(values, rows)
        if to.is_type(*exp.DataType.INTEGER_TYPES):
            return FUNCTIONS["trunc"].compute(self.as_numbers(node.this, values, rows))
        if to.is_type(*exp.DataType.REAL_TYPES):
            numbers = self.as_numbers(node.this, values, rows)
            decimals = [self._count(each.this) for each in to.expressions[1:2]]
            return FUNCTIONS["round"].compute(numbers, *decimals) if decimals else numbers
        if is_dated(node):
            moments = self.as_dates(node.this, values, rows)
            return (moments.as_days() if to.is_type("date") else moments.with_time()).iso()
        if to.is_type("time", "interval"):
            raise mistake(to, "write timestamp(day, time), or day + hours * INTERVAL '1 hour'")
        raise mistake(to, "the types are TEXT, INTEGER, DOUBLE, DECIMAL, BOOLEAN, DATE and TIMESTAMP")

    def _case(self, node: Node, rows: pl.Series) -> pl.Series:
        subject = None if node.this is None else self.value(node.this, rows)
        results, undecided = self.constant(None, pl.Null()), self.every_row
        for branch in node.args["ifs"]:
            if subject is None:
                holds = self.truth(branch.this, rows & undecided)
            else:
                holds = compare(self, exp.EQ, node.this, subject, branch.this, rows & undecided)
            holds = undecided & holds.fill_null(False)
            results = _either(holds, self.value(branch.args["true"], rows & holds), results)
            undecided = undecided & ~holds
        default = node.args.get("default")
        return _either(undecided, self.value(default, rows & undecided), results) if default else results

    def _choose(self, name: str, arguments: list[Node], rows: pl.Series) -> pl.Series:
        """The functions that take their arguments as they come, and not always all of them."""
        if name == "mod":
            return self._arithmetic(exp.Mod, arguments[0], arguments[1], rows)
        if name == "if":
            holds = self.truth(arguments[0], rows).fill_null(False)
            return _either(
                holds, self.value(arguments[1], rows & holds), self.value(arguments[2], rows & ~holds)
            )
        results = self.value(arguments[0], rows)
        if name == "nullif":
            return only(
                results, ~compare(self, exp.EQ, arguments[0], results, arguments[1], rows).fill_null(False)
            )
        for argument in arguments[1:]:
            results = _either(results.is_null(), self.value(argument, rows & results.is_null()), results)
        return results

    def _call(self, node: Node, rows: pl.Series) -> pl.Series:
        name, given = function_name(node), node.expressions
        if name in INSTEAD:
            raise mistake(node, f"there is no {name} here. Use {INSTEAD[name]}")
        if name not in FUNCTIONS and name not in _CHOOSING:
            raise Mistake(str(unknown_name("function", name, [*FUNCTIONS, *_CHOOSING])).rstrip("."))
        least, most = _CHOOSING.get(name) or (FUNCTIONS[name].least, FUNCTIONS[name].most)
        if not least <= len(given) <= (len(given) if most is None else most):
            kinds = f" ({', '.join(FUNCTIONS[name].kinds)})" if name in FUNCTIONS else ""
            count = (
                least if least == most else f"at least {least}" if len(given) < least else f"at most {most}"
            )
            noun = "argument" if (least if len(given) < least else most) == 1 else "arguments"
            raise mistake(node, f"{name} takes {count} {noun}{kinds}, and has {len(given)}")
        if name in _CHOOSING:
            return self._choose(name, given, rows)
        function, arguments, size = FUNCTIONS[name], list[Any](), 0
        for place, argument in enumerate(given):
            kind = function.kinds[min(place, len(function.kinds) - 1)]
            arguments.append(self._argument(kind, argument, rows))
            size += bytes_in(arguments[-1]) if kind == "text" else 0
            self._afford(node, size)
        if function.size:
            self._afford(node, function.size(*arguments))
        results = function.compute(*arguments)
        if results.dtype.is_numeric():
            results = results.cast(pl.Float64) + self.constant(0.0)
            results = only(results, results.is_finite())
        if function.failure and results.has_nulls():
            texts = [as_full_text(each) for each in arguments if isinstance(each, pl.Series)]
            listed = pl.select(pl.concat_str(map(pl.lit, texts), separator=", ")).to_series()
            self.flaw(rows & listed.is_not_null() & results.is_null(), listed, function.failure)
        if name == "timestamp":  # it has only joined the two texts
            return self._checked(self._reader_of(node).dates(results), results, rows, "not a date and a time")
        return as_full_text(results) if function.gives_date else results

    def written(self, node: Node) -> pl.Series:
        """The texts that a reader of `node` gets."""
        if isinstance(node, exp.Anonymous) and function_name(node) == "timestamp":
            return FUNCTIONS["timestamp"].compute(
                *(self.text(each, self.no_row) for each in node.expressions)
            )
        return self.text(node, self.no_row)

    def _argument(self, kind: Kind, node: Node, rows: pl.Series) -> Any:
        readers: Mapping[Kind, Callable[[], Any]] = {
            "text": lambda: self.text(node, rows),
            "number": lambda: self.operand(node, rows),
            "whole": lambda: self._number(node, rows).cast(pl.Int32, strict=False).cast(pl.Int64),
            "date": lambda: self.date(node, rows),
            "word": lambda: self.word(node),
            "count": lambda: self._count(node),
        }
        return readers[kind]()

    def word(self, node: Node) -> str:
        if not isinstance(node, exp.Literal):
            raise mistake(node, "a constant in 'single quotes' is needed")
        return node.name

    def _count(self, node: Node) -> int:
        if not (re.fullmatch(r"-?\d{1,9}", node.sql()) and abs(int(node.sql())) <= LARGEST_COUNT):
            raise mistake(node, f"a whole number of up to {LARGEST_COUNT} is needed")
        return int(node.sql())


def _tidy(cells: pl.Series) -> pl.Series:
    """Text without the spaces around it, and NULL for an empty cell. Numbers and truths keep their type."""
    if cells.dtype.is_numeric() or cells.dtype == pl.Boolean:
        return cells.fill_nan(None) if cells.dtype.is_float() else cells
    texts = trimmed(as_full_text(cells))
    return only(texts, texts != "")


def _either(condition: pl.Series, chosen: pl.Series, other: pl.Series) -> pl.Series:
    dtypes = {chosen.dtype, other.dtype} - {pl.Null()}
    if len(dtypes) > 1 and not all(dtype.is_numeric() for dtype in dtypes):
        return as_full_text(chosen).zip_with(condition, as_full_text(other))
    dtype = pl.Float64() if len(dtypes) > 1 else next(iter(dtypes), pl.Null())
    return chosen if dtype == pl.Null else chosen.cast(dtype).zip_with(condition, other.cast(dtype))


def _without_noise(numbers: pl.Series, sizes: pl.Series) -> pl.Series:
    """0.1 + 0.2 is 0.3. `sizes` are those of the numbers whose rounding errors went into them."""
    decimals = (_SURE_DIGITS - 1 - sizes.log10().floor()).fill_nan(0)
    scales = 10.0 ** decimals.clip(0, _MOST_DECIMALS)
    return ((numbers * scales).round() / scales).zip_with(decimals <= _MOST_DECIMALS, numbers) + 0.0


def _stays_text(constant: exp.Literal) -> bool:
    """A float would lose the last digits of a long id, and the zero of a postcode such as 02134."""
    if not constant.name.isdecimal() or constant.is_string:
        return constant.is_string
    is_compared = isinstance(constant.parent, exp.Predicate) or (
        isinstance(constant.parent, exp.If) and constant.arg_key == "this"
    )
    is_padded = constant.name.startswith("0") and len(constant.name) > 1
    return float(constant.name) >= EXACT_BELOW or (is_padded and not is_compared)
