"""What a sheet's number format adds to a number: a percentage, a unit, a currency, a scale, leading zeros.

A format's rounding, grouping and colours are left out, so every digit is kept.
"""

import operator
import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from tabular.cells import FormattedFraction
from tabular.heading_notes import MONEY_MULTIPLIERS
from tabular.heading_words import currency_named, multiplier_named

_LONGEST_CODE = 255  # Excel's own limit
_TOKEN = re.compile(r'(?is)"[^"]*"|\[[^\]]*\]|[\\_*].|general|g/표준|g/標準|g/通用格式|e[-+]0+|/[?#\d]+|.')
_DIGIT = re.compile(r"(?i)[0#?]|general|g/.+")
_SILENT = re.compile(r"(?is)[_*].|e[-+]0+|/[?#\d]+|[.,]|\[[^$].*")  # padding, notation, colours, conditions
_NO_NUMBER = re.compile(r"(?i)[ymdhs@]|\[[hms]+\]")  # a date, a time or a text
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d+)?)\]")
_COMPARISONS: dict[str, Callable[[Decimal, Decimal], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_SIGNS = " \xa0+-−()▲▼△▽↑↓"  # say no more than the number's own sign
_DIGITS_A_COMMA = 3  # a comma after the last digit shows thousands
_DIGITS_A_PERCENT = 2


class _Section(NamedTuple):
    """One of a format's alternatives, which semicolons separate."""

    before: str = ""
    after: str = ""
    template: tuple[str, ...] = ()  # the digits of a code, such as 000-0000, and what stands between them
    shift: int = 0  # of the decimal point, to the right
    is_bare_scale: bool = False  # thousands are shown, and nothing says of what

    @property
    def words(self) -> str:
        return (self.before + self.after).strip()

    def text(self, number: Decimal) -> str:
        shown = abs(number).scaleb(self.shift)
        sign = "-" if number < 0 else ""
        if self.is_bare_scale:  # the header may speak of either
            return f"{_plain(number)} shown as {sign}{_plain(shown)}"
        if shown != shown.to_integral_value():
            return FormattedFraction(f"{sign}{self.before}{_plain(shown)}{self.after}")
        digits = _filled(self.template, _plain(shown)) if self.template else _plain(shown)
        return f"{sign}{self.before}{digits}{self.after}"


class NumberFormat(NamedTuple):
    sections: list[_Section | None]  # None for one that shows no digit
    conditions: list[re.Match[str] | None]

    def text(self, stored: str) -> str:
        """A cell's text, from its number as the file spells it."""
        number = Decimal(repr(float(stored)))
        if any(self.conditions):
            pairs = zip(self.sections, self.conditions, strict=True)
            met = (
                each for each, rule in pairs if not rule or _COMPARISONS[rule[1]](number, Decimal(rule[2]))
            )
            return (next(met, None) or _Section()).text(number)
        usual = self.sections[0] or _Section()
        negative = self.sections[1] if number < 0 and len(self.sections) > 1 else None
        if negative and negative.words not in ("", usual.words):  # the word is the sign, as in 33.9 S
            return negative.text(-number)
        return usual.text(number)


@lru_cache(maxsize=1024)
def parse_format(code: str) -> NumberFormat | None:
    """None for a format that says nothing of a number but how to round it, and for dates and texts."""
    if len(code) > _LONGEST_CODE:
        return None
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token)
    sections = [_section(tokens) for tokens in parts]
    if all(section in (None, _Section()) for section in sections):
        return None
    conditions = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in parts]
    return NumberFormat(sections, conditions)


def _section(tokens: list[str]) -> _Section | None:
    places = [at for at, token in enumerate(tokens) if _DIGIT.fullmatch(token)]
    if not places or any(map(_NO_NUMBER.fullmatch, tokens)):
        return None
    number, tail = tokens[places[0] : places[-1] + 1], tokens[places[-1] + 1 :]
    before, after = ("".join(map(_literal, part)) for part in (tokens[: places[0]], tail))
    is_whole = not any(token in (".", ",", "?") or token[0] == "/" for token in number)
    is_whole = is_whole and not any(token[0] in ".eE/" for token in (*tokens[: places[0]], *tail))
    template = tuple(token if token in ("0", "#") else _literal(token) for token in number)
    is_code = is_whole and (template.count("0") > 1 or bool("".join(template).strip("0#")))
    if not is_code:
        before, after = before.lstrip(_SIGNS), after.rstrip(_SIGNS)
        if currency_named(before.strip(_SIGNS)):
            before = before.strip(_SIGNS)
    commas = tail.count(",") + "".join(number).partition(".")[0].endswith(",")
    scale = _DIGITS_A_COMMA * commas
    if scale and _names_multiplier(after.strip(), 10**scale):  # 1.2 M only shortens 1200000
        after, scale = "", 0
    is_bare_scale = bool(scale) and (not after or bool(currency_named(after.strip())))
    shift = _DIGITS_A_PERCENT * tokens.count("%") - scale
    return _Section(before, after, template if is_code else (), shift, is_bare_scale)


def _literal(token: str) -> str:
    """What a token shows of itself."""
    if _SILENT.fullmatch(token) or _DIGIT.fullmatch(token):
        return ""
    if token.startswith("[$"):  # a currency and a locale, as in [$€-407]
        return token[2:-1].partition("-")[0]
    return token[1:-1] if token.startswith('"') else token[-1]


def _names_multiplier(word: str, multiplier: int) -> bool:
    return multiplier in (multiplier_named(word), MONEY_MULTIPLIERS.get(word.lower()))


def _plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _filled(template: tuple[str, ...], digits: str) -> str:
    """The digits in a code's places, from the right. Those that are left over stand first."""
    left, shown = list(digits), []
    for place in reversed(template):
        if place not in ("0", "#"):
            shown.append(place)
        elif left or place == "0":
            shown.append(left.pop() if left else "0")
    return "".join([*left, *reversed(shown)])
