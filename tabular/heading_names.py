"""What a header says outside its notes: the zone, currency and multiplier among the words of its name."""

import re
from collections.abc import Collection

from tabular.conversion import conversion, unit_named
from tabular.heading_notes import (
    FACTOR,
    FORMAT,
    MONEY_MULTIPLIERS,
    PER,
    ZONE,
    Heading,
    blanked,
    read_glued,
    read_multiplier,
)
from tabular.heading_units import LONGEST_SUFFIX, SURE_CURRENCIES, UnitFinder
from tabular.heading_words import currency_named, may_be_unit, multiplier_named
from tabular.units import MONEY, Unit, is_unmistakable, parse_unit, rival_unit

_SEPARATOR = re.compile(r"[\s_.\-]+(?:in[\s_])?|(?<=[a-z])(?=[A-Z])|(?<=[^\x00-\xff])|(?=[%°])")
_WORD = re.compile(r"(?:10\^-?\d+|\d+(?:[.,]\d+)*)(?![^\W_]|/)|[^\s_.,;:\-()\[\]]+")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_HECTO = re.compile(r"(?<=[aeiou])(?=h[A-Z])")  # `PressurehPa`, as no word ends in such an h
_FIGURE = re.compile(rf"[xX×*]?(?:{FACTOR})")
_SURE_CURRENCY = re.compile("|".join(SURE_CURRENCIES))
_COUNTERS = (10, 100)  # as likely to number a thing as to scale it: `Inverter 100 kW`


def take_suffix(heading: Heading, reads_unit: bool) -> None:
    """Takes an unmistakable unit off the end of the name, as in `Diam_mm` and `WindSpeedMPH`."""
    name = heading.name.rstrip()
    for found in _SEPARATOR.finditer(name, max(1, len(name) - LONGEST_SUFFIX)):
        before, spelling = name[: found.start()], name[found.end() :]
        if not is_unmistakable(spelling):
            continue
        _, stroke, start = before.rpartition("/")
        splits_unit = not found[0] and parse_unit(start + spelling)
        if stroke and (splits_unit or not start.strip()):
            return  # a divisor: `$/kWh` is no energy
        if splits_unit:
            spelling = name  # `kWh` is all unit, and keeps its name
        else:
            heading.name = before
        if reads_unit:
            heading.unit, heading.rival = parse_unit(spelling), rival_unit(spelling)
        return


def read_name(heading: Heading, name: str, expected: Unit | None, usual: Collection[Unit]) -> None:
    """Takes in what the name says outside its notes: `DateUTC`, `price_eur`, `water_1000_gal`."""
    if found := FORMAT.search(name):
        heading.format, name = heading.format or found[0], blanked(name, found)
    if found := ZONE.search(name):
        heading.zone, name = heading.zone or found[0], blanked(name, found)
    words = [part for word in _WORD.findall(name) for part in _parts_of(word, expected)]
    span = range(0)  # of the unit's words
    if expected is not None and not heading.measure:
        span = UnitFinder(name, words, expected, usual).add_to(heading)
        if span and PER.match(after := " ".join(words[span.stop :])):
            heading.leftover.append(after)
    for at, word in enumerate(words):
        if at not in span and not heading.unit and (money := _read_money(word, expected)):
            heading.add(money, word)
            span = range(at, at + 1)
    for at, word in enumerate(words):
        is_phase_to_neutral = word.lower() == "bn" and expected and expected.quantity == "voltage"
        if at not in span and not is_phase_to_neutral and (scale := _read_scale(words, at, span, heading)):
            heading.add(scale, word)
        # A currency does not rule out a further scale, as a unit does: `gdp_usd_mil`.
        if expected and may_be_unit(word, MONEY if expected.quantity == MONEY else ""):
            heading.leftover.append(word)


def _parts_of(word: str, expected: Unit | None) -> list[str]:
    """`powerKW`, `P/kW` and `관경mm` have two parts, and `kWh`, `mmHg` and `m3/s` have one."""
    if parse_unit(word) or currency_named(word):
        return [word]
    if _HECTO.search(word):
        return _HECTO.split(word)
    name, slash, spelling = word.partition("/")
    if name and slash and expected:
        unit = unit_named(spelling)
        is_name = not (parse_unit(name) or currency_named(name) or name.isdigit())
        is_over_unit = is_name and unit and conversion(unit, expected)
        return [*_CAMEL.split(name), spelling] if is_over_unit else [word]
    for found in _SEPARATOR.finditer(word, 1):
        if is_unmistakable(word[found.end() :]):
            return [*_CAMEL.split(word[: found.start()]), word[found.end() :]]
    return _CAMEL.split(word)


def _read_money(word: str, expected: Unit | None) -> Heading | None:
    is_expected = expected is not None and expected.quantity == MONEY
    if word.isalpha() and not is_expected and not _SURE_CURRENCY.search(word.upper()):
        return None  # as nearly every word, which is then not cut at each of its letters
    code = currency_named(word)
    money = Heading(currency=code) if code else read_glued(word, None)
    if money is None or not money.currency:
        return None
    is_sure = money.currency in SURE_CURRENCIES and money.currency in word.upper()
    return money if is_sure or not word.isalpha() or (is_expected and (code or word[1:].isupper())) else None


def _read_scale(words: list[str], at: int, unit_span: range, heading: Heading) -> Heading | None:
    """A multiplier among a name's words. `Thousand Oaks`, `per million` and `Inverter 100` have none."""
    word, before, after = words[at], " ".join(words[:at][-1:]), " ".join(words[at + 1 : at + 2])
    is_by_unit = at + 1 in unit_span or at - 1 in unit_span or (after == "of" and at + 2 in unit_span)
    if heading.currency and is_by_unit and word.lower() in MONEY_MULTIPLIERS:
        return Heading(multiplier=MONEY_MULTIPLIERS[word.lower()])
    if word in ("x", "X", "×", "*") and _FIGURE.fullmatch(after):
        return Heading(leftover=[f"{word} {after}"])
    if _FIGURE.fullmatch(word):
        multiplier = read_multiplier(word)
        is_before_unit = (
            at + 1 in unit_span or (before == "in" and not after)
        ) and multiplier not in _COUNTERS
        if multiplier and not PER.fullmatch(before) and (is_before_unit or not word[0].isdigit()):
            return Heading(multiplier=multiplier)
        is_doubtful = not word[0].isdigit() or is_by_unit or (not after and multiplier not in _COUNTERS)
        return Heading(leftover=[word]) if is_doubtful and not PER.fullmatch(before) else None
    multiplier = multiplier_named(word)
    if multiplier is None or PER.fullmatch(before):
        return Heading(leftover=[word]) if word.lower() in ("k", "m") and at + 1 in unit_span else None
    if is_by_unit or before == "in" or after == "of" or not after:
        return Heading(multiplier=multiplier)
    return Heading(leftover=[word])
