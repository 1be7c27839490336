"""Parses an expression, and refuses all but the listed parts of SQL. None of them reads outside its row."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, ClassVar

from sqlglot import Token, Tokenizer, TokenType, exp
from sqlglot.dialects import Dialect
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.parser import Parser

from tabular.errors import InputError

MAX_LENGTH = 4_000  # characters
MAX_DEPTH = 100
MAX_BRACKETS = 30  # within each other; CASE and END are a pair too
_MAX_MOVES = 20_000  # of the parser, which backtracks exponentially on the likes of date(date(date(...)))
_SHOWN = 60  # characters

Node = exp.Expr

_ALLOWED = (
    exp.Column, exp.Identifier, exp.Literal, exp.Null, exp.Boolean, exp.Paren, exp.Anonymous,
    exp.DPipe, exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg, exp.Interval, exp.Var,
    exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.Is, exp.In, exp.Between, exp.Like, exp.ILike,
    exp.And, exp.Or, exp.Not, exp.Case, exp.If, exp.Cast, exp.TryCast, exp.DataType, exp.DataTypeParam,
)  # fmt: skip
_NESTING = {TokenType.L_PAREN: 1, TokenType.R_PAREN: -1, TokenType.CASE: 1, TokenType.END: -1}
_BARE_DATE = re.compile(r"(?:[12]\d{3}([-/])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2(?:19|20)\d\d)(?![\d.])")
_WITH_KEYWORDS = ("CAST", "TRY_CAST", "EXTRACT", "POSITION", "SUBSTRING", "TRIM")


class Mistake(InputError):
    """What is wrong with a part of an expression. Whoever catches it says which expression that is."""


def mistake(node: Node, text: str) -> Mistake:
    return Mistake(f"at «{node.sql()[:_SHOWN]}», {text}")


class _Tokenizer(Tokenizer):
    IDENTIFIERS: ClassVar = ['"', "`"]
    KEYWORDS: ClassVar = {**Tokenizer.KEYWORDS, "~": TokenType.RLIKE, "//": TokenType.DIV}


class _Parser(Parser):
    """Leaves each function as it was written, so that our own table of them is the only one."""

    FUNCTIONS: ClassVar[dict[str, Callable[..., Any]]] = {}
    FUNCTION_PARSERS: ClassVar = {name: Parser.FUNCTION_PARSERS[name] for name in _WITH_KEYWORDS}
    NO_PAREN_FUNCTION_PARSERS: ClassVar = {"CASE": Parser.NO_PAREN_FUNCTION_PARSERS["CASE"]}
    _moves = 0

    def _advance(self, times: int = 1) -> None:
        self._moves += 1
        if self._moves > _MAX_MOVES:
            raise Mistake("it is nested too deeply")
        super()._advance(times)


def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise Mistake(
            f"it has {len(text):,} characters; the limit is {MAX_LENGTH:,}. For a long list, use `join`"
        )
    too_deep = Mistake(f"it is nested too deeply, or chains over {MAX_DEPTH} steps")
    try:
        tree = _tree_of(text)
    except RecursionError:
        raise too_deep from None
    if any(node.depth > MAX_DEPTH for node in tree.walk()):
        raise too_deep
    if query := tree.find(exp.Query):
        raise mistake(query, "a query is refused: an expression reads only its own row. Use `join`")
    for node in reversed(list(tree.walk())):
        if call := _as_call(node):
            tree = call if node is tree else tree
            node.replace(call)
    if zoned := tree.find(exp.AtTimeZone):
        raise mistake(zoned, "give the zone in `timezone`")
    for node in tree.walk():
        if type(node) not in _ALLOWED or (isinstance(node, exp.In) and not node.expressions):
            raise mistake(node, "this part of SQL is not supported")
    return tree


def _tree_of(text: str) -> Node:
    dialect = Dialect()
    try:
        tokens = _Tokenizer(dialect).tokenize(text)
    except SqlglotError:
        raise Mistake("a quote or a comment is opened and never closed") from None
    if not tokens:
        raise Mistake("it is empty")
    if max(accumulate(_NESTING.get(token.token_type, 0) for token in tokens)) > MAX_BRACKETS:
        raise Mistake(f"it is nested too deeply; the limit is {MAX_BRACKETS} brackets")
    _refuse_bare_dates(tokens, text)
    try:
        tree, *more = _Parser(dialect=dialect).parse_into(exp.Condition, tokens, text)
    except ParseError as error:
        raise Mistake(_syntax_error(error, text)) from None
    if more or tree is None:
        raise Mistake("it must be one expression, without `;`")
    return tree


def _refuse_bare_dates(tokens: Sequence[Token], text: str) -> None:
    """Without quotes, 2024-01-05 would be worked out to 2018."""
    for token in tokens:
        if token.token_type == TokenType.NUMBER and (found := _BARE_DATE.match(text, token.start)):
            raise Mistake(f"at «{found[0]}», a date goes in 'single quotes'. For arithmetic, add spaces")


def _syntax_error(error: ParseError, text: str) -> str:
    found = error.errors[0] if error.errors else {}
    word, description = found.get("highlight") or "", str(found.get("description"))
    if word.upper() in ("SELECT", "WITH", "FROM"):
        return f"at «{word}», a query is refused: an expression reads only its own row. Use `join`"
    before = (found.get("start_context") or "")[-_SHOWN:]
    if description.startswith("Required keyword"):
        cause = "something is missing after it"
    elif description.startswith("Expect"):
        cause = description.partition(" but got")[0].replace("Expect", "expect")
    else:
        cause = "this was not expected. Put a column's name in \"double quotes\", and text in 'single' ones"
    return f"at {before}«{word[:_SHOWN]}», {cause}"


def _as_call(node: Node) -> Node | None:
    """The plain call that means the same as one with keywords, such as `extract(year FROM day)`."""
    parts: list[Node | None]
    if isinstance(node, exp.Extract):
        name, parts = node.name, [node.expression]
    elif isinstance(node, exp.Anonymous) and node.name.lower() == "date_part" and node.expressions:
        name, parts = node.expressions[0].name, node.expressions[1:]
    elif isinstance(node, exp.RegexpLike):
        name, parts = "regexp_like", [node.this, node.expression]
    elif isinstance(node, exp.IntDiv):
        name, parts = "trunc", [exp.Div(this=node.this, expression=node.expression)]
    elif isinstance(node, exp.StrPosition):
        name, parts = "strpos", [node.this, node.args.get("substr"), node.args.get("position")]
    elif isinstance(node, exp.Substring):
        name, parts = "substr", [node.this, node.args.get("start"), node.args.get("length")]
    elif isinstance(node, exp.Trim):
        name = {"LEADING": "ltrim", "TRAILING": "rtrim"}.get(node.args.get("position") or "", "trim")
        parts = [node.this, node.args.get("expression")]
    else:
        return None
    return exp.Anonymous(this=name, expressions=[part for part in parts if part is not None])
