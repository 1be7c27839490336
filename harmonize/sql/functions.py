"""The functions that an expression may call. Any other is refused."""

import hashlib
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

import polars as pl

from harmonize.converter import only
from harmonize.sql.calendar import MONTHS, SECONDS, TRUNCATIONS, Moments, is_iso, moments_of, unit_meant
from harmonize.sql.syntax import Mistake, Node
from harmonize.times.clocks import joined
from tabular.coordinates import LIMITS, POINT, Axis, parse_angle
from tabular.frames import as_text
from tabular.numbers import plain_spelling

# What an argument is read as. A `word` and a `count` are constants, and arrive as `str` and `int`.
Kind = Literal["text", "number", "whole", "date", "word", "count"]

LARGEST_COUNT = 200
_ANY_NUMBER = 1_000  # of arguments


class Function(NamedTuple):
    kinds: tuple[Kind, ...]  # the last one repeats, up to `most`
    compute: Callable[..., pl.Series]
    least: int
    most: int
    size: Callable[..., int] | None = None  # a bound on the result's bytes, where it can outgrow its input
    failure: str = ""  # why it may give nothing for arguments that have values
    gives_date: bool = False


def _of_polars(call: str) -> Callable[..., pl.Series]:
    """A function that polars' SQL has. The arguments are never spliced in as the caller wrote them."""

    def compute(*arguments: pl.Series | str | int) -> pl.Series:
        columns = {f"c{at}": each for at, each in enumerate(arguments) if isinstance(each, pl.Series)}
        written = [
            f"c{at}" if isinstance(each, pl.Series) else text_literal(each) if isinstance(each, str) else each
            for at, each in enumerate(arguments)
        ]
        return (
            pl.DataFrame(columns).select(pl.sql_expr(f"{call}({', '.join(map(str, written))})")).to_series()
        )

    return compute


def text_literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def bytes_in(*columns: pl.Series) -> int:
    return sum(int(column.str.len_bytes().cast(pl.Int64).sum()) for column in columns)


def _concat_ws(separator: str, *parts: pl.Series) -> pl.Series:
    filled = [pl.lit(part.replace("", None)) for part in parts]
    return pl.select(pl.concat_str(filled, separator=separator, ignore_nulls=True)).to_series()


def _substr(texts: pl.Series, start: pl.Series, length: pl.Series | None = None) -> pl.Series:
    """A start below zero counts from the end."""
    from_end = (texts.str.len_chars().cast(pl.Int64) + start + 1).zip_with(start < 0, start)
    return _of_polars("substr")(texts, from_end, *([] if length is None else [length.clip(0)]))


def _pad(side: str) -> Callable[..., pl.Series]:
    """Unlike in most databases, a longer text is not cut: that would turn the id 1234 into 123."""
    return lambda texts, width, filler=" ": getattr(texts.str, side)(max(width, 0), filler)


def _replace_size(texts: pl.Series, old: str, new: str, is_literal: bool = True) -> int:
    matches = int(texts.str.count_matches(old, literal=is_literal).cast(pl.Int64).sum())
    groups = 0 if is_literal else new.count("$") + new.count("\\")
    return bytes_in(texts) * (1 + groups) + matches * len(new.encode())


def _regexp_extract(texts: pl.Series, pattern: str, *group: int) -> pl.Series:
    """NULL where nothing is found. An empty text would pass `coalesce`, and `lpad` would make zeros of it."""
    return _of_polars("regexp_extract")(texts, pattern, *group).replace("", None)


def _regexp_replace(texts: pl.Series, pattern: str, new: str, flags: str = "") -> pl.Series:
    return _of_polars("regexp_replace")(texts, pattern, new, *filter(None, [flags]))


def _round(numbers: pl.Series, decimals: int = 0) -> pl.Series:
    scale = 10.0**decimals
    # The first rounding undoes the binary error by which 1.005 lies below the half.
    return (numbers * scale).round(9).round(0, mode="half_away_from_zero") / scale


def _unit(word: str) -> str:
    if unit := unit_meant(word):
        return unit
    raise Mistake(f"{word[:30]!r} is none of {', '.join(TRUNCATIONS)}")


def _date_trunc(word: str, moments: Moments) -> pl.Series:
    unit = _unit(word)
    cut = moments._replace(at=moments.at.dt.truncate(TRUNCATIONS[unit]))
    return (cut if SECONDS.get(unit, SECONDS["day"]) < SECONDS["day"] else cut.as_days()).iso()


def _date_diff(word: str, start: Moments, end: Moments) -> pl.Series:
    """Months and years are those of the calendar. Shorter units give the exact time between."""
    unit = _unit(word)
    if unit in SECONDS:
        return end.seconds_after(start) / SECONDS[unit]
    first, last = (each.at.dt.year() * MONTHS["year"] + each.at.dt.month() - 1 for each in (start, end))
    return last // MONTHS[unit] - first // MONTHS[unit]


def _make_date(year: pl.Series, month: pl.Series, day: pl.Series) -> pl.Series:
    texts = as_text(year) + "-" + as_text(month).str.zfill(2) + "-" + as_text(day).str.zfill(2)
    return moments_of(only(texts, texts.str.contains(r"^\d{4}-\d\d-\d\d$"))).iso()


def _make_timestamp(*parts: pl.Series) -> pl.Series:
    hour, minute, second = (as_text(part).str.replace(r"^\d\b", "0$0") for part in parts[3:])
    texts = _make_date(*parts[:3]) + "T" + hour + ":" + minute + ":" + second
    return moments_of(only(texts, is_iso(texts))).iso()


def _md5(texts: pl.Series) -> pl.Series:
    digests = (text and hashlib.md5(text.encode(), usedforsecurity=False).hexdigest() for text in texts)
    return pl.Series(list(digests), dtype=pl.String)


def _strptime(texts: pl.Series, form: str) -> pl.Series:
    at = texts.str.to_datetime(form, time_unit="us", strict=False)
    has_time = pl.repeat(any(field in form for field in ("%H", "%I", "%T", "%R")), at.len(), eager=True)
    zone = pl.repeat("Z" if getattr(at.dtype, "time_zone", None) else "", at.len(), eager=True)
    return Moments(at.dt.replace_time_zone(None), has_time, zone).iso()


def _degrees(texts: pl.Series, axis: Axis) -> pl.Series:
    values = texts.cast(pl.Float64, strict=False)
    others = texts.filter(values.is_null()).drop_nulls().unique()
    if others.len():
        angles = (parse_angle(plain_spelling(text)) for text in others)
        found = [angle.degrees if angle and angle.axis in (None, axis) else None for angle in angles]
        values = values.fill_null(
            texts.replace_strict(others, pl.Series(found, dtype=pl.Float64), default=None)
        )
    return only(values, values.abs() <= LIMITS[axis])


def _point(longitudes: pl.Series, latitudes: pl.Series) -> pl.Series:
    return "[" + as_text(_degrees(longitudes, "x")) + "," + as_text(_degrees(latitudes, "y")) + "]"


def _coordinate(axis: Axis) -> Callable[[pl.Series], pl.Series]:
    return lambda points: points.str.extract_groups(POINT.pattern).struct.field(axis).cast(pl.Float64)


def _function(kinds: str, compute: Callable[..., pl.Series], **more: Any) -> Function:
    """In `kinds`, a `?` marks an argument that may be left out, and a `*` one that may be repeated."""
    words: list[Any] = [word.rstrip("?*") for word in kinds.split()]
    most = _ANY_NUMBER if "*" in kinds else len(words)
    return Function(tuple(words), compute, len(words) - kinds.count("?"), most, **more)


def _part(name: str) -> Function:
    return _function("date", lambda moments: getattr(moments.at.dt, name)().cast(pl.Float64))


_NO_RESULT, _NO_POINT = "it has no result", "not a point in [lon,lat], WKT or GeoJSON"
_FROM_POLARS = {
    "upper": "text", "lower": "text", "initcap": "text", "length": "text", "reverse": "text",
    "left": "text whole", "right": "text whole", "split_part": "text word count", "strpos": "text word",
    "starts_with": "text word", "ends_with": "text word", "regexp_like": "text word word?",
    "abs": "number", "floor": "number", "ceil": "number",
    "sign": "number", "least": "number number*", "greatest": "number number*", "sin": "number",
    "cos": "number", "tan": "number", "atan2": "number number", "radians": "number", "degrees": "number",
}  # fmt: skip
_PARTIAL = {"sqrt": "number", "ln": "number", "log10": "number", "exp": "number", "power": "number number"}

FUNCTIONS: dict[str, Function] = {
    **{name: _function(kinds, _of_polars(name)) for name, kinds in _FROM_POLARS.items()},
    **{name: _function(kinds, _of_polars(name), failure=_NO_RESULT) for name, kinds in _PARTIAL.items()},
    **{name: _part(name) for name in ("year", "quarter", "month", "week", "day", "hour", "minute", "second")},
    "concat": _function("text*", lambda *parts: _concat_ws("", *parts)),
    "concat_ws": _function(
        "word text*", _concat_ws, size=lambda gap, *parts: len(gap.encode()) * len(parts) * parts[0].len()
    ),
    "substr": _function("text whole whole?", _substr),
    "contains": _function("text word", lambda texts, part: texts.str.contains(part, literal=True)),
    "trim": _function("text word?", lambda texts, those=None: texts.str.strip_chars(those)),
    "ltrim": _function("text word?", lambda texts, those=None: texts.str.strip_chars_start(those)),
    "rtrim": _function("text word?", lambda texts, those=None: texts.str.strip_chars_end(those)),
    "lpad": _function("text count word?", _pad("pad_start")),
    "rpad": _function("text count word?", _pad("pad_end")),
    "replace": _function("text word word", _of_polars("replace"), size=_replace_size),
    "regexp_extract": _function("text word count?", _regexp_extract),
    "regexp_replace": _function(
        "text word word word?",
        _regexp_replace,
        size=lambda texts, old, new, flags="": _replace_size(
            texts, f"(?{flags.replace('g', '') or 'u'}){old}", new, is_literal=False
        ),
    ),
    "md5": _function("text", _md5),
    "round": _function("number count?", _round),
    "trunc": _function("number", lambda numbers: numbers.abs().floor() * numbers.sign() + 0.0),
    "pi": _function("", lambda: pl.select(pl.sql_expr("pi()")).to_series()),
    "date": _function("date", lambda moments: moments.as_days().iso(), gives_date=True),
    "timestamp": _function("text text", joined, gives_date=True),
    "make_date": _function("number number number", _make_date, failure="no such day", gives_date=True),
    "make_timestamp": _function("number " * 6, _make_timestamp, failure="no such time", gives_date=True),
    "date_trunc": _function("word date", _date_trunc, gives_date=True),
    "date_diff": _function("word date date", _date_diff),
    "last_day": _function("date", lambda moments: moments.at.dt.month_end().dt.date(), gives_date=True),
    "strptime": _function("text word", _strptime, failure="not a date of that form", gives_date=True),
    "strftime": _function(
        "date word",
        lambda moments, form: moments.at.dt.to_string(form),
        size=lambda moments, form: moments.at.len() * len(form) * len("Wednesday, 30"),
    ),
    "point": _function("text text", _point, failure="not a longitude and a latitude"),
    "longitude": _function("text", _coordinate("x"), failure=_NO_POINT),
    "latitude": _function("text", _coordinate("y"), failure=_NO_POINT),
}
OTHER_NAMES = {
    "substring": "substr", "len": "length", "char_length": "length", "instr": "strpos", "btrim": "trim",
    "ceiling": "ceil", "pow": "power", "regexp_matches": "regexp_like", "regexp_substr": "regexp_extract",
    "ifnull": "coalesce", "nvl": "coalesce", "iif": "if", "datediff": "date_diff", "st_point": "point",
    "st_x": "longitude", "st_y": "latitude",
}  # fmt: skip
# What to write for the functions of other dialects.
INSTEAD = {
    name: advice
    for names, advice in {
        "to_date to_timestamp str_to_date parse_date parse_datetime": "strptime(text, '%d/%m/%Y %H:%M')",
        "to_char date_format format_date": "strftime(day, '%Y-%m')",
        "dateadd date_add date_sub timestampadd to_hours to_minutes": "day + n * INTERVAL '1 hour'",
        "datetime": "timestamp(day, time)",
        "printf format": "lpad(n, 2, '0') and ||",
        "log": "ln or log10",
    }.items()
    for name in names.split()
}


def function_name(node: Node) -> str:
    return OTHER_NAMES.get(node.name.lower(), node.name.lower())
