"""What an SQL CHECK says of a column, as an attribute's constraints."""

import re
from collections.abc import Iterator

from sqlglot import exp

from retrieval.standards.formats.sources import Draft
from retrieval.standards.formats.vocabulary import number_in, whole_match

_BOUNDS: dict[type[exp.Expr], str] = {
    exp.GTE: "minimum",
    exp.GT: "exclusive_minimum",
    exp.LTE: "maximum",
    exp.LT: "exclusive_maximum",
}
_MIRRORED: dict[type[exp.Expr], type[exp.Expr]] = {
    exp.GTE: exp.LTE,
    exp.GT: exp.LT,
    exp.LTE: exp.GTE,
    exp.LT: exp.GT,
    exp.EQ: exp.EQ,
}
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def conditions_of(check: exp.Expr) -> Iterator[exp.Expr]:
    """The conditions that must all hold. `x IS NULL OR` is dropped, as a null passes any CHECK."""
    check = _bare(check)
    if isinstance(check, exp.And):
        for condition in check.flatten():
            yield from conditions_of(condition)
    elif isinstance(check, exp.Between):
        yield exp.GTE(this=check.this.copy(), expression=check.args["low"].copy())
        yield exp.LTE(this=check.this.copy(), expression=check.args["high"].copy())
    elif isinstance(check, exp.Or) and _column_name(check):
        others = [each for each in check.flatten() if not _is_null_test(each)]
        yield from conditions_of(others[0]) if len(others) == 1 else [check]
    else:
        yield check


def constraints_in(condition: exp.Expr) -> tuple[str, Draft]:
    """The one column that a condition is about, and its constraints. Empty where it is not understood."""
    if members := _members(condition):
        return _column_name(condition), {"values": members}
    if not isinstance(condition, exp.Binary):
        return "", {}
    kind: type[exp.Expr] = type(condition)
    subject, value = _bare(condition.this), _constant(condition.expression)
    if value is None and kind in _MIRRORED:
        kind, subject, value = _MIRRORED[kind], _bare(condition.expression), _constant(condition.this)
    if value is None or condition.args.get("negate"):
        return "", {}
    if isinstance(subject, exp.Length) and isinstance(_bare(subject.this), exp.Column):
        return _column_name(subject), _lengths(kind, number_in(value))
    return (subject.name, _limits(kind, value)) if isinstance(subject, exp.Column) else ("", {})


def _limits(kind: type[exp.Expr], value: str) -> Draft:
    if kind is exp.RegexpLike:
        return {"pattern": value}
    if kind is exp.Like:
        wildcards = {"%": r"[\s\S]*", "_": r"[\s\S]"}
        return {"pattern": whole_match("".join(wildcards.get(each) or re.escape(each) for each in value))}
    if kind is exp.NEQ and not value:
        return {"min_length": 1}
    if kind in (exp.GTE, exp.LTE) and _ISO_DAY.fullmatch(value):
        return {"earliest" if kind is exp.GTE else "latest": value}
    number = number_in(value)
    return {_BOUNDS[kind]: number} if kind in _BOUNDS and number is not None else {}


def _lengths(kind: type[exp.Expr], length: float | None) -> Draft:
    if length is None:
        return {}
    by_kind: dict[type[exp.Expr], Draft] = {
        exp.EQ: {"min_length": length, "max_length": length},
        exp.GTE: {"min_length": length},
        exp.GT: {"min_length": length + 1},
        exp.LTE: {"max_length": length},
        exp.LT: {"max_length": length - 1},
    }
    return by_kind.get(kind, {})


def _members(condition: exp.Expr) -> list[str]:
    """The values in `x IN (…)`, in `x = 'a' OR x = 'b'`, and in PostgreSQL's `x = ANY (ARRAY[…])`."""
    if isinstance(condition, exp.Or) and _column_name(condition):
        lists = [_members(_bare(each)) for each in condition.flatten() if not _is_null_test(each)]
        return [member for each in lists for member in each] if all(lists) else []
    if not isinstance(condition, exp.In | exp.EQ) or not isinstance(_bare(condition.this), exp.Column):
        return []
    listed = condition.expressions or [condition.expression]
    if isinstance(condition.expression, exp.Any):
        listed = _bare(condition.expression.this).expressions
    members = [_constant(each) for each in listed if each]
    return [] if None in members else [str(member) for member in members]


def _bare(node: exp.Expr) -> exp.Expr:
    """Without the brackets and casts that a dump adds."""
    while isinstance(node, exp.Paren | exp.Cast):
        node = node.this
    return node


def _constant(node: exp.Expr) -> str | None:
    node = _bare(node)
    if isinstance(node, exp.Neg) and (size := _constant(node.this)):
        return f"-{size}"
    return node.name if isinstance(node, exp.Literal | exp.National) else None


def _is_null_test(node: exp.Expr) -> bool:
    node = _bare(node)
    return isinstance(node, exp.Is) and isinstance(node.expression, exp.Null) and not node.args.get("negate")


def _column_name(node: exp.Expr) -> str:
    """Empty unless it names exactly one."""
    names = {column.name for column in node.find_all(exp.Column)}
    return names.pop() if len(names) == 1 else ""
