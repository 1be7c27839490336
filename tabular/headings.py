"""One grammar for what a header says beside its name, and a cell beside its number.

A note is the text in brackets, after a last comma or colon, or a unit that ends the name. Each of its words
is a unit, a multiplier, a currency, a qualifier, a zone or a format. The others are left over, never dropped.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from tabular.conversion import conversion, unit_named
from tabular.heading_words import currency_named, is_filler, is_qualifier, multiplier_named
from tabular.numbers import plain_spelling
from tabular.units import MONEY, Unit, is_unmistakable, parse_unit, rival_unit

_BRACKETED = re.compile(r"[(\[{<]((?:[^()\[\]{}<>]|\([^()]{1,12}\)){1,80})[)\]}>]")
_TRAILING = re.compile(r"(?:[:,]| / )([^:,()\[\]]{1,24})$")
_SEPARATOR = re.compile(r"[\s_.\-]+(?:in[\s_])?|(?<=[a-z])(?=[A-Z])|(?<=[^\x00-\xff])|(?=[%°])")
_LONGEST_SUFFIX = 16
_LONGEST_HEADER = 500  # characters; a longer one is prose
_MOST_UNIT_WORDS = 5

_FIELD = r"(?:yyyy|yy|jjjj|aaaa|mmm|mm|dd|tt|jj|hh24|hh|mi|ss)"
_FORMAT = re.compile(
    rf"(?i)(?<![a-z])(?:{_FIELD}(?:[-/.: t]*{_FIELD})+|[dm][-/.][dm][-/.]y+|iso[ -]?8601)(?![a-z])"
)
_REGIONS = "Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific|Etc|US"
_ZONE = re.compile(
    r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?:"
    r"(?i:UTC|GMT)(?: ?[-+] ?\d\d?(?::?\d\d)?)?"
    rf"|(?:{_REGIONS})(?:/[A-Z][A-Za-z_+\d-]+){{1,2}}"
    r"|(?:[ECMPAHN]|AK|A[ECW]|NZ)[SD]T|[CEW]ES?T|MES?Z|[BIJK]ST|(?:HK|SG)T|MSK"
    r"|(?i:local(?:[ _](?:standard[ _])?time)?)|LST"
    r")(?![A-Za-z])"
)
_OFFSET = re.compile(r"Z|[-+]\d\d:?\d\d")
# When or where it was measured: `at 10 m`, `@ 25 °C`, `15 min`.
_CONDITION = re.compile(r"(?i)(?:\bat |@ ?)\d[^,;]*|(?<=[,;] )\d+[ -]?min\w*$|^\d+[ -]?min\w*(?=[,; ]+\S)")
_FACTOR = (
    r"10\^-?\d\d?|1e[-+]?\d\d?|1/10+|0[.,]0*1|1(?:[,.' ]000)+|10+"  # powers of ten; 15 or 2024 is no scale
)
_TOKEN = re.compile(
    rf"(?i)(?:(?<![^\W\d])[x×*] ?)?(?<![\d.])(?:{_FACTOR})(?![\d']|s\b|[.,]\d)"
    r"|[^\s,;:_=]+?(?=[×*] ?10|[\s,;:_=]|$)"
)
_NAME_WORD = re.compile(r"\d+(?:[.,]\d+)*(?![^\W_])|[^\s_.,;:\-()\[\]]+")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_MONEY_MULTIPLIERS = {"k": 1e3, "t": 1e3, "m": 1e6, "mm": 1e6, "mn": 1e6, "b": 1e9}  # as in k€ and $M
_SUREST_FACTOR = 1000


@dataclass
class Heading:
    """What a header, or the text after a number, says."""

    name: str = ""  # without a plain unit or a format
    unit: Unit | None = None
    rival: Unit | None = None  # what else the unit's spelling may mean
    multiplier: float = 1
    currency: str = ""
    qualifiers: list[str] = field(default_factory=list)
    zone: str = ""  # as written: `UTC`, `UTC+9`, `EST`, `Europe/Berlin`, `local time`
    format: str = ""  # as written: `dd/mm/yyyy`
    leftover: list[str] = field(default_factory=list)  # what may bear on the values and was not understood

    @property
    def measure(self) -> Unit | None:
        """The unit or currency together with its multiplier."""
        unit = self.unit or (Unit(self.currency, MONEY, 1) if self.currency else None)
        return unit.times(self.multiplier) if unit else None

    @property
    def is_plain(self) -> bool:
        """Whether it states a unit and nothing more."""
        return self.unit is not None and self == Heading(self.name, self.unit, self.rival)

    def add(self, other: "Heading", text: str) -> None:
        """Takes in another note, `text`. One that gives a second unit or multiplier is left over."""
        has_two_units = self.measure and other.measure and self.measure != other.measure
        if has_two_units or 1 not in (self.multiplier, other.multiplier):
            self.leftover.append(text)
            return
        self.unit, self.rival = self.unit or other.unit, self.rival or other.rival
        self.multiplier *= other.multiplier
        self.currency = self.currency or other.currency
        self.zone, self.format = self.zone or other.zone, self.format or other.format
        self.qualifiers += other.qualifiers
        self.leftover += other.leftover


def parse_heading(header: str, expected: Unit | None = None, usual: Collection[Unit] = ()) -> Heading:
    """Reads a column's header: `Energy (1000 kWh, AC)`, `Diam_mm`, `Time (UTC)`, `Date (dd/mm/yyyy)`.

    With the unit that is `expected` of the column, it reads more, and may load pint: any unit, anywhere in
    the name, and words such as the `in` of `Diam_in` where they spell one of the column's `usual` units.
    """
    text = plain_spelling(header)
    heading = Heading(text)
    if len(text) > _LONGEST_HEADER:
        return heading
    unread: list[str] = []
    rest = text
    for found in _notes_in(text):
        note = parse_note(found[1], expected)
        if not (note.measure or note.multiplier != 1 or note.zone or note.format or found.re is _BRACKETED):
            continue  # a comma or a colon in a name
        rest = _blanked(rest, found)
        if (note.is_plain and not heading.unit) or note == Heading(format=note.format or "?"):
            heading.name = _blanked(heading.name, found)
        if note.leftover and not (note.measure or note.multiplier != 1 or note.zone or note.format):
            unread.append(found[1])
        else:
            heading.add(note, found[1])
    if not heading.unit:
        _read_suffix(heading, expected)
    _read_name(heading, rest, expected, usual)
    # Beside a unit, other brackets are part of the name. Alone, they may hold a unit that is not known.
    heading.leftover += [note for note in unread if not heading.measure or _bears_on_unit(note)]
    heading.name = " ".join(heading.name.split())
    return heading


def parse_note(text: str, expected: Unit | None = None) -> Heading:
    """Reads what stands in a header's brackets, after a cell's number, or in a column of units."""
    text = plain_spelling(text)
    note = _as_unit(text, expected)
    if note:
        return note
    note = Heading()
    if _OFFSET.fullmatch(text):
        return Heading(zone=text)
    if found := _FORMAT.search(text):
        note.format, text = found[0], _blanked(text, found)
    if found := _ZONE.search(text):
        note.zone, text = found[0], _blanked(text, found)
    note.qualifiers += _CONDITION.findall(text)
    words = _TOKEN.findall(_CONDITION.sub(" ", text))
    has_money = any(map(currency_named, words))
    while words:
        part, length = _first_part(words, expected, has_money)
        if part.multiplier != 1 and words[0][0].isdigit() and note.measure and words[0] != "000":
            part = Heading(leftover=words[:1])  # `m 100` is as likely a height as a scale
        note.add(part, " ".join(words[:length]))
        words = words[length:]
    return note


def _notes_in(text: str) -> Iterator[re.Match[str]]:
    """The last first. Brackets that make up the whole header are its name."""
    if trailing := _TRAILING.search(text, 1):
        yield trailing
    yield from (found for found in reversed(list(_BRACKETED.finditer(text))) if found[0] != text)


def _blanked(text: str, found: re.Match[str]) -> str:
    """Spaces in place of a match, so that other matches keep their places."""
    return text[: found.start()] + " " * len(found[0]) + text[found.end() :]


def _as_unit(text: str, expected: Unit | None) -> Heading | None:
    """`text` as one unit or currency, if it is one."""
    if code := currency_named(text):
        return Heading(currency=code)
    unit = parse_unit(text)
    if expected is None:
        return Heading(unit=unit, rival=rival_unit(text)) if unit else None
    if text.casefold() == expected.base_symbol.casefold() and not unit and not unit_named(text):
        return Heading(unit=expected.times(1 / expected.multiplier))  # the standard's own word, such as NTU
    if unit is None:
        # Pint takes many words for units, even u/s, so it is believed only where it makes sense.
        named = None if is_qualifier(text) or is_filler(text) or text == "1" else unit_named(text)
        is_quotient = "/" in text or " per " in text
        return Heading(unit=named) if named and (is_quotient or conversion(named, expected)) else None
    # `Temp (min)` is not in minutes, nor `연장(L)` in litres.
    is_letter = len(text) == 1 and text.isalpha() and expected.quantity in ("length", "area")
    if (is_qualifier(text) or is_letter) and not conversion(unit, expected):
        return Heading(qualifiers=[text])
    return Heading(unit=unit, rival=rival_unit(text))


def _first_part(words: list[str], expected: Unit | None, has_money: bool) -> tuple[Heading, int]:
    """What the first of a note's words say, and how many of them say it."""
    word = words[0]
    if has_money and word.lower() in _MONEY_MULTIPLIERS:
        return Heading(multiplier=_MONEY_MULTIPLIERS[word.lower()]), 1
    if multiplier := _multiplier(word):
        return Heading(multiplier=multiplier), 1
    if is_qualifier(word):
        return Heading(qualifiers=[word]), 1
    if is_filler(word) and (word.lower() != "in" or _names_measure(words[1:], expected)):
        return Heading(), 1
    for length in range(min(len(words), _MOST_UNIT_WORDS), 0, -1):
        if part := _as_unit(" ".join(words[:length]), expected):
            return part, length
    return _glued(word, expected) or Heading(leftover=[word]), 1


def _names_measure(words: list[str], expected: Unit | None) -> bool:
    """Whether these words follow the `in` of `in thousands`, rather than inches."""
    if not words:
        return False
    part = _first_part(words[:_MOST_UNIT_WORDS], expected, has_money=False)[0]
    return bool(part.measure) or part.multiplier != 1


def _multiplier(word: str) -> float | None:
    if named := multiplier_named(word):
        return named
    figure = word.lstrip("xX×* ")
    if not re.fullmatch(_FACTOR, figure, re.IGNORECASE):
        return None
    if figure.startswith("1/"):
        factor = 1 / float(figure[2:])
    elif figure.startswith("0"):
        factor = float(figure.replace(",", "."))
    else:
        factor = float(re.sub(r"[,.' ]", "", figure).replace("10^", "1e"))
    # `°C x 10` holds tenths of a degree, while `gal x 100` holds hundreds of gallons.
    return None if figure != word and 1 < factor < _SUREST_FACTOR else factor


def _glued(word: str, expected: Unit | None) -> Heading | None:
    """A multiplier and a unit or currency in one word: `천m3`, `백만원`, `kEUR`, `$000`, `$M`."""
    for cut in range(1, min(len(word), _LONGEST_SUFFIX)):
        left, right = word[:cut], word[cut:]
        for scale, money in ((left, right), (right, left)):
            multiplier = _multiplier(scale) or _MONEY_MULTIPLIERS.get(scale.lower())
            if multiplier and (code := currency_named(money)):
                return Heading(multiplier=multiplier, currency=code)
        if not left.isascii() and (multiplier := multiplier_named(left)):
            unit = _as_unit(right, expected)
            if unit:
                return replace(unit, multiplier=multiplier)
    return None


def _read_suffix(heading: Heading, expected: Unit | None) -> None:
    """Takes an unmistakable unit off the end of the name, as in `Diam_mm` and `WindSpeedMPH`."""
    name = heading.name.rstrip()
    for found in _SEPARATOR.finditer(name, max(1, len(name) - _LONGEST_SUFFIX)):
        spelling = name[found.end() :]
        if is_unmistakable(spelling):
            heading.name = name[: found.start()]
            if expected is None:  # otherwise the whole name is read, with what stands before the unit
                heading.unit, heading.rival = parse_unit(spelling), rival_unit(spelling)
                heading.name = name if heading.currency else heading.name
            return


def _read_name(heading: Heading, name: str, expected: Unit | None, usual: Collection[Unit]) -> None:
    """Takes in what the name says outside its notes: `DateUTC`, `price_eur`, `water_1000_gal`."""
    if found := _FORMAT.search(name):
        heading.format, name = heading.format or found[0], _blanked(name, found)
    if found := _ZONE.search(name):
        heading.zone, name = heading.zone or found[0], _blanked(name, found)
    words = [part for word in _NAME_WORD.findall(name) for part in _parts_of(word)]
    span = range(0)
    if expected is not None and not heading.measure:
        span = _read_unit_among(heading, words, expected, usual)
    for at, word in enumerate(words):
        if at in span:
            continue
        is_beside_unit = at + 1 in span or at - 1 in span or (not span and at == len(words) - 1)
        if part := _word_of_name(word, is_beside_unit, bool(heading.unit)):
            heading.add(part, word)
    after_unit = words[span.stop :] if span else _NAME_WORD.findall(name.rpartition("   ")[2])
    is_after_unit = bool(span) or "   " in name
    if heading.measure and is_after_unit and after_unit and _bears_on_unit(" ".join(after_unit)):
        heading.leftover.append(" ".join(after_unit))


def _parts_of(word: str) -> list[str]:
    """`TotalkWh` has no clear parts, `powerKW` and `관경mm` have two, and `kWh` and `mmHg` have one."""
    if parse_unit(word):
        return [word]
    for found in _SEPARATOR.finditer(word, 1):
        if is_unmistakable(word[found.end() :]):
            return [*_CAMEL.split(word[: found.start()]), word[found.end() :]]
    return _CAMEL.split(word)


def _read_unit_among(heading: Heading, words: list[str], expected: Unit, usual: Collection[Unit]) -> range:
    """Finds a unit among a name's words, and returns their places. One that suits `expected` comes first."""
    others: list[tuple[Heading, range]] = []
    for length in range(min(len(words), _MOST_UNIT_WORDS), 0, -1):
        for start in reversed(range(len(words) - length + 1)):
            span = range(start, start + length)
            part = _unit_of_words(words, span, expected, usual)
            if part and part.measure and conversion(part.measure, expected) and not others:
                heading.add(part, " ".join(words[start : span.stop]))
                return span
            # The metres of `wind_10_m_avg` are no unit of the wind, but the kWh of `kwh_total` are its unit.
            is_place = part and part.unit and part.unit.quantity in ("length", "time", "angle", "ratio")
            if part and (span.stop == len(words) or not is_place):
                others.append((part, span))
    for part, span in others[:1]:
        heading.add(part, " ".join(words[span.start : span.stop]))
        return span
    return range(0)


def _unit_of_words(words: list[str], span: range, expected: Unit, usual: Collection[Unit]) -> Heading | None:
    own = words[span.start : span.stop]
    if len(own) == 1 and (is_unmistakable(own[0]) or "/" in own[0]):
        return _as_unit(own[0], expected) or _glued(own[0], expected)
    # `deg_c` and `sq_ft` are spellings, and `m_s` and `kwh_per_m2` are quotients.
    terms = [word for word in own if word.lower() != "per"]
    unit = parse_unit(" ".join(own)) if len(own) == 1 or own[0].lower() != "in" else None
    if unit is None and len(terms) > 1 and own[0] == terms[0] and own[-1] == terms[-1]:
        is_quotient = all(parse_unit(term) or currency_named(term) for term in terms)
        unit = unit_named("/".join(terms)) if is_quotient else None
        if unit and (len(terms) < len(own) or is_unmistakable(terms[0])) and terms[-1].lower() != "min":
            is_rate = (under := parse_unit(terms[-1])) and under.quantity in ("time", "area", "volume")
            if is_rate or len(terms) < len(own):
                return Heading(unit=unit)
    if unit is None or not conversion(unit, expected):
        return None
    # `Diam_in` is in inches, but `Invert_in` is at the inlet: no level is given in inches.
    is_last = all(word.isdigit() or is_qualifier(word) for word in words[span.stop :])
    is_spelt_out = len(own) > 1 or len(own[0]) > 2 or own[0] == unit.symbol != own[0].upper()
    is_believed = (is_spelt_out and not is_qualifier(own[0])) or (
        unit in usual and is_last and span.start > 0
    )
    return Heading(unit=unit, rival=rival_unit(own[0])) if is_believed else None


def _word_of_name(word: str, is_beside_unit: bool, has_unit: bool) -> Heading | None:
    """A currency or a multiplier in the name itself. Mere figures there may be a channel's number."""
    if currency_named(word) and not has_unit and word.lower() not in ("won", "cad", "rub", "ron", "sar"):
        return Heading(currency=currency_named(word) or "")
    is_figure = re.fullmatch(rf"(?i)[x×*]?(?:{_FACTOR})", word)
    if not is_figure:
        multiplier = multiplier_named(word) if len(word) > 3 or is_beside_unit else None
        return Heading(multiplier=multiplier) if multiplier else None
    multiplier = _multiplier(word)
    if not word[0].isdigit():
        return Heading(multiplier=multiplier) if multiplier else Heading(leftover=[word])
    return Heading(leftover=[word]) if is_beside_unit and word != "10" else None


def _bears_on_unit(text: str) -> bool:
    return bool(re.match(r"(?i)/|(?:per|pro|par|je)\b|[x×*] ?\d|scale|factor", text))
