"""An expression that has been checked against a table, and can be worked out on its batches."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import polars as pl
from sqlglot import exp

from harmonize.choosing.choices import meant_column
from harmonize.converter import only
from harmonize.sql.evaluation import Evaluation
from harmonize.sql.functions import function_name
from harmonize.sql.readers import Conventions, Reader
from harmonize.sql.syntax import Mistake, Node, parse
from tabular.errors import InputError, unknown_name
from tabular.source import Source

_SCALING = (exp.Mul, exp.Div)
_SCALING_FUNCTIONS = ("power", "pow", "sqrt", "ln", "log10", "exp", "length", "date_diff", "datediff")
_PICKING, _JOINING = {"coalesce", "if", "least", "greatest"}, {"concat", "concat_ws"}
_CONDITIONS = (exp.Predicate, exp.Connector, exp.Not)


class Result(NamedTuple):
    values: pl.Series  # null in a row that has a flaw
    flawed_texts: pl.Series
    flaws: pl.Series  # why a row has no value, or null


class Expression:
    def __init__(self, text: str, title: str, source: Source, conventions: Conventions) -> None:
        """`title` says where it was given, as in `the rule for Length`. Raises if it has a mistake."""
        self._title, self._source, self._conventions = title, source, conventions
        self._readers: dict[int, Reader] = {}
        with self._pointing():
            self._tree = parse(unicodedata.normalize("NFC", text))
            for column in list(self._tree.find_all(exp.Column)):
                self._resolve(column)
        self.columns = _columns_in(self._tree)

    @property
    def value_columns(self) -> list[str]:
        """Those whose cells may end up in the result, and are not only tested."""
        found = self._tree.walk(prune=_is_test)
        return list(dict.fromkeys(n.name for n in found if isinstance(n, exp.Column) and not _is_test(n)))

    @property
    def mixes(self) -> bool:
        """Whether it adds cells up or picks among them, and joins on no text that could state their units."""
        steps = list(self._tree.walk(prune=_is_test))
        calls = {function_name(node) for node in steps if isinstance(node, exp.Anonymous)}
        if calls & _JOINING or any(isinstance(node, exp.DPipe) for node in steps):
            return False
        return bool(calls & _PICKING) or any(isinstance(node, exp.Add | exp.Sub | exp.Case) for node in steps)

    @property
    def rescales(self) -> bool:
        """Whether the result may be in another unit than the cells, as after `* 0.3048` or `- 273.15`."""
        for node in self._tree.walk(prune=_is_test):
            if isinstance(node, exp.Add | exp.Sub):
                is_scaling = any(side.unnest().is_number for side in (node.this, node.expression))
            else:
                is_call = isinstance(node, exp.Anonymous) and node.name.lower() in _SCALING_FUNCTIONS
                is_scaling = is_call or isinstance(node, _SCALING)
            if is_scaling and not _is_test(node):
                return True
        return False

    def values(self, batch: pl.DataFrame) -> Result:
        evaluation = self._evaluation(batch)
        with self._pointing():
            values = evaluation.value(self._tree, evaluation.every_row)
        values = values.cast(pl.String) if values.dtype == pl.Null else values
        return Result(only(values, evaluation.flaws.is_null()), evaluation.flawed_texts, evaluation.flaws)

    def truths(self, batch: pl.DataFrame) -> Result:
        evaluation = self._evaluation(batch)
        with self._pointing():
            truths = evaluation.truth(self._tree, evaluation.every_row)
        return Result(truths, evaluation.flawed_texts, evaluation.flaws)

    def _evaluation(self, batch: pl.DataFrame) -> Evaluation:
        return Evaluation(batch, self.columns, self._reader_of)

    def _reader_of(self, node: Node) -> Reader:
        if id(node) not in self._readers:
            column = next(iter(_columns_in(node)), None)
            # A constant is written as SQL has it, whatever the table's decimal mark.
            given = (
                self._conventions if column else Conventions(self._conventions.request._replace(decimal="."))
            )
            self._readers[id(node)] = Reader(
                self._source,
                column or self._title,
                lambda batch: self._evaluation(batch).written(node),
                given,
            )
        return self._readers[id(node)]

    def _resolve(self, node: exp.Column) -> None:
        """Gives the node the table's own spelling. `a.b` is one name, as nested and joined columns have."""
        name = ".".join(part.name for part in node.parts)
        column = meant_column(name, self._source.columns)
        if column is None:
            unknown = unknown_name("column", name, self._source.columns)
            raise Mistake(
                f"{unknown} Text goes in 'single quotes', and a name with spaces in \"double\" ones"
            )
        for qualifier in ("table", "db", "catalog"):
            node.set(qualifier, None)
        node.set("this", exp.to_identifier(column))

    @contextmanager
    def _pointing(self) -> Iterator[None]:
        try:
            yield
        except Mistake as found:
            raise InputError(f"{self._source.name}: a mistake in {self._title}: {found}.") from None


def _columns_in(node: Node) -> list[str]:
    return list(dict.fromkeys(column.name for column in node.find_all(exp.Column, bfs=False)))


def _is_test(node: Node) -> bool:
    is_subject = isinstance(node.parent, exp.Case | exp.If) and node.arg_key == "this"
    return is_subject or isinstance(node, _CONDITIONS)
