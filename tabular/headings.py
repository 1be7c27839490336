"""One grammar for headers: a name, notes in brackets or after a last comma, and units among the words.

What bears on the values and is not understood is kept as `leftover`, never dropped.
"""

import re
from collections.abc import Collection, Iterator

from tabular.conversion import conversion, unit_named
from tabular.heading_notes import (
    FACTOR,
    FORMAT,
    MONEY_MULTIPLIERS,
    MOST_UNIT_WORDS,
    PER,
    ZONE,
    Heading,
    blanked,
    parse_note,
    read_glued,
    read_multiplier,
    read_unit,
)
from tabular.heading_words import currency_named, is_qualifier, may_be_unit, multiplier_named
from tabular.numbers import plain_spelling
from tabular.units import MONEY, Unit, is_unmistakable, parse_unit, rival_unit

__all__ = ["Heading", "bears_on_scale", "parse_heading"]

_BRACKETED = re.compile(r"[(\[{<]((?:[^()\[\]{}<>]|\([^()]{1,12}\)){1,80})[)\]}>]")
_TRAILING = re.compile(r"(?::|,(?!\d{3})(?<!\d,(?=\d))| / )((?:[^:,()\[\]]|(?<=\d),(?=\d)){1,24})$")
_SEPARATOR = re.compile(r"[\s_.\-]+(?:in[\s_])?|(?<=[a-z])(?=[A-Z])|(?<=[^\x00-\xff])|(?=[%°])")
_WORD = re.compile(r"(?:10\^-?\d+|\d+(?:[.,]\d+)*)(?![^\W_]|/)|[^\s_.,;:\-()\[\]]+")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_CONSONANTS = re.compile(r"(?i)[b-df-hj-np-tv-xz]+")
_HECTO = re.compile(r"(?<=[aeiou])(?=h[A-Z])")  # `PressurehPa`, as no word ends in such an h
_SHORTEST_NAME = 4
_SCALING = re.compile(rf"(?i)[x×*] ?\d|scale|factor|(?:{FACTOR})$")
_FIGURE = re.compile(rf"[xX×*]?(?:{FACTOR})")
_LONGEST_SUFFIX = 16
_LONGEST_HEADER = 500  # characters; a longer one is prose
_LONGEST_QUOTIENT = 3  # words, without `per`
_PLACES = ("length", "time", "angle", "ratio")  # amid a name they say where or when: `wind_10_m_avg`
_SURE_CURRENCIES = ("USD", "EUR", "GBP", "CHF", "JPY", "CNY", "KRW", "INR")  # others are words too: CAD, RUB


def parse_heading(header: str, expected: Unit | None = None, usual: Collection[Unit] = ()) -> Heading:
    """Reads a column's header: `Energy (1000 kWh, AC)`, `Diam_mm`, `Time (UTC)`, `Date (dd/mm/yyyy)`.

    With the unit that is `expected` of the column, it reads more, and may load pint: any unit, anywhere in
    the name, and words such as the `in` of `Diam_in` where they spell one of the column's `usual` units.
    """
    text = plain_spelling(header)
    heading = Heading(text)
    if len(text) > _LONGEST_HEADER:
        return heading
    rest, unread, after_unit = text, [], ""
    for found in _notes_in(text):
        note = parse_note(found[1], expected)
        is_read = note.has_scale or note.zone or note.format or not note.leftover
        if found.re is _TRAILING and not (is_read and (note.has_scale or not note.leftover)):
            continue  # a comma or a colon in a name
        rest = blanked(rest, found)
        if (note.is_plain and not heading.unit) or (note.format and note == Heading(format=note.format)):
            heading.name = blanked(heading.name, found)
        if note.measure:
            after_unit = rest[found.end() :].strip()
        if is_read:
            heading.add(note, found[1])
        else:
            unread.append(found[1])
    if not heading.measure:
        _take_suffix(heading, reads_unit=expected is None)
    _read_name(heading, rest, expected, usual)
    # Beside a unit, other words are part of the name. Brackets alone may hold a unit that is not known.
    heading.leftover += [note for note in unread if not heading.measure or bears_on_scale(note)]
    if PER.match(after_unit):
        heading.leftover.append(after_unit)
    heading.name = " ".join(heading.name.split())
    return heading


def bears_on_scale(text: str) -> bool:
    """Whether words that were not understood look like a divisor or a factor."""
    return bool(PER.match(text) or _SCALING.match(text))


def _notes_in(text: str) -> Iterator[re.Match[str]]:
    """The last first. Brackets that make up the whole header are its name."""
    if trailing := _TRAILING.search(text, 1):
        yield trailing
    yield from (found for found in reversed(list(_BRACKETED.finditer(text))) if found[0] != text)


def _take_suffix(heading: Heading, reads_unit: bool) -> None:
    """Takes an unmistakable unit off the end of the name, as in `Diam_mm` and `WindSpeedMPH`."""
    name = heading.name.rstrip()
    for found in _SEPARATOR.finditer(name, max(1, len(name) - _LONGEST_SUFFIX)):
        spelling = name[found.end() :]
        if is_unmistakable(spelling):
            heading.name = name[: found.start()]
            if reads_unit:
                heading.unit, heading.rival = parse_unit(spelling), rival_unit(spelling)
            return


def _read_name(heading: Heading, name: str, expected: Unit | None, usual: Collection[Unit]) -> None:
    """Takes in what the name says outside its notes: `DateUTC`, `price_eur`, `water_1000_gal`."""
    if found := FORMAT.search(name):
        heading.format, name = heading.format or found[0], blanked(name, found)
    if found := ZONE.search(name):
        heading.zone, name = heading.zone or found[0], blanked(name, found)
    words = [part for word in _WORD.findall(name) for part in _parts_of(word, expected)]
    span = range(0)  # of the unit's words
    if expected is not None and not heading.measure:
        span = _take_unit(heading, name, words, expected, usual)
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


def _take_unit(
    heading: Heading, name: str, words: list[str], expected: Unit, usual: Collection[Unit]
) -> range:
    """Finds the unit among a name's words, the longest and last first, and returns their places."""
    units: list[tuple[Heading, range]] = []
    for length in range(min(len(words), MOST_UNIT_WORDS), 0, -1):
        for start in reversed(range(len(words) - length + 1)):
            span = range(start, start + length)
            is_free = not any(set(span) & set(taken) for _, taken in units)
            if is_free and (part := _read_words(words, span, expected, usual)):
                suits = part.measure and conversion(part.measure, expected)
                if suits or span.stop == len(words) or not (part.unit and part.unit.quantity in _PLACES):
                    units.append((part, span))
    for part, span in units:
        text = " ".join(words[span.start : span.stop])
        heading.add(part, text)
        # `TotalkWh` and `PeakWh` cannot be told apart.
        prefix = words[span.start - 1][-1:] if span.start else ""
        if prefix in ("k", "m", "h") and prefix + text in name and parse_unit(prefix + text):
            heading.leftover.append(prefix + text)
    if not units and words and not read_glued(words[-1], None):
        heading.add(_read_ending(words[-1], expected), words[-1])
    return units[0][1] if units else range(0)


def _read_words(words: list[str], span: range, expected: Unit, usual: Collection[Unit]) -> Heading | None:
    """The unit that some words of a name spell, if they can be trusted to."""
    own = words[span.start : span.stop]
    text = " ".join(own)
    if expected.quantity == MONEY and text.lower() in MONEY_MULTIPLIERS:
        return None if any(map(currency_named, words)) else Heading(leftover=[text])
    if len(own) == 1 and "/" in text and not read_unit(text, expected):
        return Heading(leftover=[text]) if any(map(is_unmistakable, text.split("/"))) else None
    if len(own) == 1 and (is_unmistakable(text) or "/" in text or not text.isascii()):
        part = read_unit(text, expected) or read_glued(text, expected)
        return part if part and part.unit else None
    unit = None if len(own) > 1 and own[0].lower() == "in" else parse_unit(text)
    if unit is None and len(own) > 1:
        return _read_quotient(own, expected)
    is_last = span.start > 0 and all(word.isdigit() or is_qualifier(word) for word in words[span.stop :])
    if unit is None or not conversion(unit, expected):
        return Heading(leftover=[text]) if is_last and may_be_unit(text, expected.quantity) else None
    # `Diam_in` is in inches, but `Invert_in` is at the inlet: no level is given in inches.
    is_spelt_out = len(text) > 2 and not is_qualifier(text)
    is_exact = is_last and len(text) == 2 and text == unit.symbol and expected.quantity != "length"
    is_believed = is_spelt_out or is_exact or (is_last and (unit in usual or unit == expected))
    if is_believed or rival_unit(text):
        return read_unit(text, expected)
    return Heading(leftover=[text]) if is_last and len(text) == 2 and text.lower() != "in" else None


def _read_quotient(words: list[str], expected: Unit) -> Heading | None:
    """`m_s` and `kwh_per_m2`. The `min` of `kw_min` is a minimum, as a power per minute is not expected."""
    terms = [word for word in words if not PER.fullmatch(word)]
    is_whole = 1 < len(terms) <= _LONGEST_QUOTIENT and (words[0], words[-1]) == (terms[0], terms[-1])
    if not (is_whole and all(parse_unit(term) or currency_named(term) for term in terms)):
        return None
    unit, under = unit_named("/".join(terms)), parse_unit(terms[-1])
    is_rate = under and under.quantity in ("time", "area", "volume") and not is_qualifier(terms[-1])
    is_sure = len(terms) < len(words) or (is_rate and is_unmistakable(terms[0]))
    return Heading(unit=unit) if unit and (is_sure or conversion(unit, expected)) else None


def _read_ending(word: str, expected: Unit) -> Heading:
    """A unit that a word may end in, with nothing to set it off: `ENERGYKWH`, but not `SHAFT`."""
    if expected.quantity == MONEY and word[:-3] and word[-3:].upper() in _SURE_CURRENCIES:
        return Heading() if word[-3:].upper() == expected.base_symbol else Heading(leftover=[word[-3:]])
    for start in range(max(1, len(word) - _LONGEST_SUFFIX), len(word) - 1):
        ending = word[start:]
        unit = parse_unit(ending) if is_unmistakable(ending) else None
        if unit and conversion(unit, expected):
            # No word ends in three such consonants as `Precipitationmm` does.
            is_unspeakable = _CONSONANTS.fullmatch(word[start - 1 :]) and start > _SHORTEST_NAME
            is_long = len(ending) > 2 and not word.lower().endswith(("meters", "metres"))  # `diameters`
            is_sure = is_long or is_unspeakable
            return Heading(unit=unit, rival=rival_unit(ending)) if is_sure else Heading(leftover=[ending])
    return Heading()


def _read_money(word: str, expected: Unit | None) -> Heading | None:
    code = currency_named(word)
    money = Heading(currency=code) if code else read_glued(word, None)
    if money is None or not money.currency:
        return None
    is_sure = money.currency in _SURE_CURRENCIES and money.currency in word.upper()
    is_expected = expected is not None and expected.quantity == MONEY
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
        is_before_unit = at + 1 in unit_span and multiplier not in (10, 100)
        if multiplier and not PER.fullmatch(before) and (is_before_unit or not word[0].isdigit()):
            return Heading(multiplier=multiplier)
        is_doubtful = not word[0].isdigit() or is_by_unit or (not after and multiplier not in (10, 100))
        return Heading(leftover=[word]) if is_doubtful and not PER.fullmatch(before) else None
    multiplier = multiplier_named(word)
    if multiplier is None or PER.fullmatch(before):
        return Heading(leftover=[word]) if word.lower() in ("k", "m") and at + 1 in unit_span else None
    if is_by_unit or before == "in" or after == "of" or not after:
        return Heading(multiplier=multiplier)
    return Heading(leftover=[word])
