"""What an expression gives, and what it may not do."""

import random
import re
import sqlite3

import polars as pl
import pytest

from harmonize.request import Request
from harmonize.sql.expression import Expression
from harmonize.sql.readers import Conventions
from tabular.errors import InputError, OpenQuestions
from tabular.source import loaded_source

ROW = {"name": " Ada King ", "n": "12", "id": "007", "none": None, "day": "31/01/2024", "at": "7:30 PM"}


def worked_out(text, columns, **told):
    frame = pl.DataFrame(columns, schema=dict.fromkeys(columns, pl.String))
    conventions = Conventions(Request("in.csv", **told))
    return Expression(text, "the rule for x", loaded_source("in.csv", frame), conventions).values(frame)


def value(text):
    return worked_out(text, {name: [cell] for name, cell in ROW.items()}).values.item()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("'KR'", "KR"),
        ("split_part(\"name\", ' ', 2)", "King"),
        ("upper(left(NAME, 1)) || '-' || id", "A-007"),
        ("concat_ws(', ', name, none, id)", "Ada King, 007"),
        ("name || none", None),
        ("coalesce(none, id)", "007"),
        ("substring(name FROM 5 FOR 2)", "Ki"),
        ("regexp_extract(name, '(\\w+)$', 1)", "King"),
        ("regexp_replace(name, '(\\w+) (\\w+)', '\\2, \\1')", "King, Ada"),
        ("coalesce(lpad(regexp_extract(name, '\\d+'), 5, '0'), 'none')", "none"),
        ("lpad(n, 5, '0')", "00012"),
        ("lpad(id, 2, '0')", "007"),
        ("n * 0.1", 1.2),
        ("n / 8", 1.5),
        ("`n` // 5", 2),
        ("name ~ '^A' AND id !~ '^A'", True),
        ("md5(n)", "c20ad4d76fe97759aa27a0c99bff6710"),
        ("date_part('month', day)", 1),
        ("make_timestamp(2024, 2, n, 3, 4, 5)", "2024-02-12T03:04:05"),
        ("make_timestamp(2024, 2, n, 13, 0, 5.25)", "2024-02-12T13:00:05.250"),
        ("make_timestamp(2024, 2, n, 7.5, 0, 0)", None),
        ("round(cos(radians(n * 5)), 3)", 0.5),
        ("round(1.005, 2)", 1.01),
        ("n > 9", True),
        ("id = 7", True),
        ("id = '7'", False),
        ("none <> 'retired'", True),
        ("name NOT LIKE 'Ada%'", False),
        ("name ILIKE 'ada%' AND n NOT IN (1, 2) AND none IS NULL", True),
        ("CASE WHEN n BETWEEN 1 AND 9 THEN 'small' ELSE 'large' END", "large"),
        ("CASE id WHEN '007' THEN 1 ELSE 1 / 0 END", 1),
        ("TRY_CAST(name AS DOUBLE)", None),
        ("n::int + 1", 13),
        ('timestamp(day, "at")', "2024-01-31T19:30:00"),
        ("CAST(day AS DATE) + INTERVAL '1 month'", "2024-02-29"),
        ("day + n * INTERVAL '1 hour'", "2024-01-31T12:00:00"),
        ("day >= '2024-01-01'", True),
        ("day > '31/12/2023' AND day < '1 Feb 2024' AND day > '2024-1-9' AND day >= '2024-01'", True),
        ("day = '2024-01-31' AND day IN ('31.01.2024') AND day <> '2024-01-30'", True),
        ("name = '2024-01-31' OR none = '2024-01-31'", False),
        ("name < 'B 2024' AND n < '2024'", True),
        ("02134", "02134"),
        ("CASE n WHEN 012 THEN 007 END", "007"),
        ("n = 012 AND n + 01 = 13", True),
        ("make_date(2024, 02, 09)", "2024-02-09"),
        ("2024 - 1 - 5", 2018),
        ("CAST('Yes' AS BOOLEAN) AND NOT CAST('no' AS BOOLEAN)", True),
        ("extract(year FROM day)", 2024),
        ("date_diff('day', day, DATE '2024-02-02')", 2),
        ("make_date(2024, 2, n)", "2024-02-12"),
        ("point(n, '33°30''S')", "[12,-33.5]"),
        ("latitude('POINT (6.9 43.5)')", 43.5),
    ],
)
def test_values(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(SELECT 1)", "a query is refused"),
        ("n IN (SELECT * FROM read_csv('in.csv'))", "a query is refused"),
        ("SELECT n", "a query is refused"),
        ("read_csv('in.csv')", "function 'read_csv'"),
        ("sum(n)", "function 'sum'"),
        ("lag(n) OVER ()", "not supported"),
        ("random()", "function 'random'"),
        ("current_date", "not supported"),
        ("n; n", "one expression"),
        ("Name2", "Unknown column 'Name2'. Nearest: "),
        ("KR", "single quotes"),
        ("splitpart(name, ' ', 1)", "Nearest: split_part"),
        ("split_part(name, ' ')", "takes 3 arguments"),
        ("upper(name", "expecting )"),
        ("n +", "«+», something is missing"),
        ("'open", "never closed"),
        ("regexp_extract(name, '(')", "regex"),
        ("none = NULL", "IS NULL"),
        ("2024-01-05", "«2024-01-05», a date goes in 'single quotes'"),
        ("day > 5/1/2024", "a date goes in"),
        ("", "it is empty"),
        ("name + '-' + id", "joined with ||"),
        ("to_date(day, 'DD/MM/YYYY')", "Use strptime"),
        ("date(" * 25 + "day" + ")" * 25, "nested too deeply"),
        ("array[" * 30 + "1" + "]" * 30, "nested too deeply"),
        ("n" + " + n" * 200, "over 100 steps"),
        ("(" * 900 + "n" + ")" * 900, "nested too deeply"),
        ("'" + "x" * 5000 + "'", "the limit is 4,000"),
        ("lpad(n, 1000000000)", "up to 200"),
        ("replace(" * 9 + "name" + ", 'a', 'aaaaaaaaaa')" * 9, "too much text"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_pointed_at(text, message):
    with pytest.raises(InputError, match=f"(?s)in.csv: a mistake in the rule for x: .*{re.escape(message)}"):
        value(text)


def test_a_cell_that_cannot_be_computed_with_is_a_flaw_and_no_null():
    result = worked_out("coalesce(10 / a, 0)", {"a": ["4", "four", "0", "-9999", "N/A", None]})
    assert result.values.to_list() == [2.5, None, None, None, 0, 0]
    assert result.flawed_texts.to_list() == [None, "four", "0", "-9999", None, None]


def test_numbers_and_dates_are_read_as_their_column_writes_them():
    assert worked_out("a * 2", {"a": ["1.200", "3,5"]}).values.to_list() == [2400, 7]
    assert worked_out("month(a)", {"a": ["01/02/2024", "01/13/2024"]}).values.to_list() == [1, 1]
    with pytest.raises(OpenQuestions, match="date_order"):
        worked_out("month(a)", {"a": ["01/02/2024"]})
    assert worked_out("month(a)", {"a": ["01/02/2024"]}, date_order="dmy").values.item() == 2


def _number(draw, depth):
    if not depth:
        return draw.choice(["a", "b", str(draw.randrange(1, 9))])
    x, y = _number(draw, depth - 1), _number(draw, draw.randrange(depth))
    case = f"CASE WHEN {_condition(draw, depth - 1)} THEN {x} ELSE {y} END"
    return draw.choice(
        [f"({x} + {y})", f"({x} - {y})", f"({x} * {y})", f"abs({x})", f"coalesce({x}, {y})", case]
    )


def _condition(draw, depth):
    x, y = _number(draw, depth), _number(draw, 0)
    plain = [f"{x} < {y}", f"{x} >= {y}", f"{x} IS NULL", f"{x} IS NOT NULL", f"{x} NOT BETWEEN {y} AND 5"]
    return draw.choice(["{}", "NOT ({})", "({} AND {})", "({} OR {})"]).format(*draw.choices(plain, k=2))


def test_random_expressions_agree_with_sqlite():
    draw = random.Random(3)
    rows = [(a, b) for a in (None, -3, 0, 2, 11) for b in (None, -1, 0, 7)]
    columns = {
        name: [None if n is None else str(n) for n in cells] for name, *cells in zip("ab", *rows, strict=True)
    }
    database = sqlite3.connect(":memory:")
    database.execute("CREATE TABLE t (a, b)")
    database.executemany("INSERT INTO t VALUES (?, ?)", rows)
    for text in [_number(draw, 2) for _ in range(80)]:
        expected = [found for (found,) in database.execute(f"SELECT {text} FROM t")]
        assert worked_out(text, columns).values.cast(pl.Float64).to_list() == expected, text
    database.close()
