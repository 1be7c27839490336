"""The statements of an SQL script that define tables. The rest of a dump is passed over unparsed."""

import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby, pairwise

from sqlglot import Token, TokenType, exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.errors import ParseError, SqlglotError

from tabular.errors import InputError

MAX_CHARACTERS = 4 << 20  # sqlglot is pure Python
_DIALECTS = ("postgres", "mysql", "tsql", "sqlite", "oracle", "bigquery", "snowflake", "duckdb", "spark")
# Commands of psql and sqlcmd, and the rows after COPY, are no SQL.
_NO_SQL = re.compile(r"(?ims)^COPY [^\n]* FROM stdin;$.*?^\\\.\s*$|^\\[^\n]*|^[ \t]*GO[ \t\r]*$")
_CREATES_TABLE = re.compile(r"CREATE (?:\w+ ){0,3}TABLE\b")
_BEARS_ON_TABLES = re.compile(r"CREATE (?:TYPE|DOMAIN|UNIQUE)\b|ALTER TABLE\b|COMMENT ON (?:TABLE|COLUMN)\b")
_OPENING_WORDS = 5

# sqlglot warns of each statement that it keeps as a `Command`. We report those that matter.
logging.getLogger("sqlglot").setLevel(logging.ERROR)


def table_statements(script: str) -> list[exp.Expr]:
    """Parsed in the first dialect that reads every CREATE TABLE. Others that fail are kept as a `Command`."""
    script = re.sub(r"\r\n?", "\n", script)
    script = _NO_SQL.sub(lambda found: ";" + "\n" * found[0].count("\n"), script)
    if len(script) > MAX_CHARACTERS:
        raise InputError(f"It has over {MAX_CHARACTERS >> 20} MB of SQL. Dump the schema without its data.")
    failures: list[tuple[int, str]] = []
    for name in _DIALECTS:
        try:
            return list(_parsed(script, Dialect.get_or_raise(name)))
        except ParseError as error:
            at = error.errors[0]
            failures.append((at["line"], f"line {at['line']} cannot be read, at {at['highlight'][:60]!r}"))
        except (SqlglotError, RecursionError):
            failures.append((0, "a quote or comment is left open, or brackets are nested too deep"))
    _, furthest = max(failures, key=lambda failure: failure[0])
    raise InputError(f"In no dialect of SQL: {furthest}. Correct it, or remove that statement.")


def _parsed(script: str, dialect: Dialect) -> Iterator[exp.Expr]:
    runs = groupby(dialect.tokenize(script), key=lambda token: token.token_type == TokenType.SEMICOLON)
    for tokens in (list(run) for is_end, run in runs if not is_end):
        opening = " ".join(token.text.upper() for token in tokens[:_OPENING_WORDS])
        if _CREATES_TABLE.match(opening):
            yield _create_table(tokens, script, dialect)
        elif _BEARS_ON_TABLES.match(opening):
            try:
                yield from filter(None, dialect.parser().parse(tokens, script))
            except ParseError:
                yield exp.Command(this="", expression=script[tokens[0].start : tokens[-1].end + 1])


def _create_table(tokens: list[Token], script: str, dialect: Dialect) -> exp.Create:
    """Storage options after the columns are where dialects differ most, so they may be left unread."""
    tokens = [token for token, after in pairwise([*tokens, tokens[0]]) if not _is_oracles_state(token, after)]
    with suppress(ParseError):
        if isinstance(statement := dialect.parser().parse(tokens, script)[0], exp.Create):
            return statement
    if isinstance(statement := dialect.parser().parse(_through_columns(tokens), script)[0], exp.Create):
        return statement
    raise ParseError.new("", line=tokens[0].line, highlight=tokens[0].text)


def _is_oracles_state(token: Token, after: Token) -> bool:
    """Oracle ends each constraint with ENABLE, which sqlglot does not know."""
    return token.token_type == TokenType.VAR and token.text == "ENABLE" and after.text in (",", ")")


def _through_columns(tokens: list[Token]) -> list[Token]:
    depth = 0
    for count, token in enumerate(tokens, 1):
        depth += (token.token_type == TokenType.L_PAREN) - (token.token_type == TokenType.R_PAREN)
        if token.token_type == TokenType.R_PAREN and not depth:
            is_last = all(later.token_type != TokenType.CREATE for later in tokens[count:])
            return tokens[:count] if is_last else tokens  # a missing semicolon must not hide a table
    return tokens
