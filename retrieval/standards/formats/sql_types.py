"""What an SQL type says of a column, as an attribute's type and constraints."""

from collections.abc import Mapping

from sqlglot import exp

from retrieval.standards.formats.sources import Draft
from tabular.types import type_meant

_INTEGER_BITS = {"SMALLINT": 16, "SMALLSERIAL": 16, "MEDIUMINT": 24, "INT": 32, "SERIAL": 32}
_UNSIGNED_BITS = {"UTINYINT": 8, "USMALLINT": 16, "UMEDIUMINT": 24, "UINT": 32}
_TEXTS = ("CHAR", "NCHAR", "VARCHAR", "NVARCHAR", "BPCHAR")
_MOST_DIGITS = 15  # that a float holds


def typed(kind: exp.DataType, enums: Mapping[str, list[str]]) -> Draft:
    """`enums` has the values of the script's own types, by their names in lower case."""
    name = kind.this.name if isinstance(kind.this, exp.DType) else "INTERVAL"
    sizes = [int(each.name) for each in kind.expressions if each.name.isdecimal()]
    if name == "ARRAY" and kind.expressions:
        item = typed(kind.expressions[0], enums)
        return item | {"type": "array", "items": item["type"]}
    if name == "ENUM":
        return {"type": "enum", "values": [each.name for each in kind.expressions]}
    if name == "USERDEFINED":
        own = kind.sql().rpartition(".")[2].strip('"').lower()
        return {"type": "enum", "values": enums[own]} if own in enums else {"type": own}
    if name == "TINYINT" and sizes == [1]:  # MySQL's BOOLEAN
        return {"type": "boolean", "true_values": ["1"], "false_values": ["0"]}
    if name in _TEXTS and sizes:
        return {"type": "string", "max_length": sizes[0]}
    if name == "DECIMAL" and sizes:
        return _decimal(*sizes[:2])
    if bits := _INTEGER_BITS.get(name):
        return {"type": "integer", "minimum": -(2 ** (bits - 1)), "maximum": 2 ** (bits - 1) - 1}
    if bits := _UNSIGNED_BITS.get(name):
        return {"type": "integer", "minimum": 0, "maximum": 2**bits - 1}
    if name == "TINYINT":  # signed in MySQL, and unsigned in SQL Server
        return {"type": "integer", "minimum": -128, "maximum": 255}
    ours = "object" if name == "STRUCT" else type_meant(name) or name.lower()
    is_unsigned = name.startswith("U") and ours in ("integer", "number")
    return {"type": ours, "minimum": 0} if is_unsigned else {"type": ours}


def _decimal(digits: int, decimals: int = 0) -> Draft:
    draft: Draft = {"type": "number" if decimals else "integer"}
    if digits - decimals <= _MOST_DIGITS:
        limit = 10 ** (digits - decimals)
        draft |= {"exclusive_minimum": -limit, "exclusive_maximum": limit}
    return draft
