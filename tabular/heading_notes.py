"""The grammar of a note: what stands in a header's brackets, after a cell's number, or in a column of units.

Each word is a unit, a multiplier, a currency, a qualifier, a zone or a format. The others are left over.
"""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tabular.conversion import conversion, unit_named, unit_with_zero
from tabular.heading_words import currency_named, is_filler, is_qualifier, multiplier_named
from tabular.numbers import plain_spelling
from tabular.units import COUNT, MONEY, Unit, is_unmistakable, parse_unit, rival_unit

MOST_UNIT_WORDS = 5
_LONGEST_NOTE = 80  # characters
_LONGEST_MULTIPLIER = 8
_MOST_MULTIPLIER_WORDS = 3  # `miles de millones`
_OF_CARBON = re.compile(r"(?i)(.+)(co2(?:-?eq?)?)")

_FIELD = r"(?:yyyy|yy|jjjj|aaaa|mmm|mm|dd|tt|jj|hh24|hh|mi|ss)"
FORMAT = re.compile(
    rf"(?i)(?<![a-z])(?:{_FIELD}(?:[-/.: t]{{0,3}}{_FIELD}){{1,6}}"
    r"|[dm][-/.][dm][-/.]y+|iso[ -]?8601)(?![a-z])"
)
_REGIONS = "Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific|Etc|US"
ZONE = re.compile(
    r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?:"
    r"(?i:UTC|GMT)(?: ?[-+] ?\d\d?(?::?\d\d)?)?"
    rf"|(?:{_REGIONS})(?:/[A-Z][A-Za-z_+\d-]+){{1,2}}"
    r"|(?:[ECMPAHN]|AK|A[ECW]|NZ)[SD]T|[CEW]ES?T|MES?Z|[BIJK]ST|(?:HK|SG)T|MSK"
    r"|(?i:local(?:[ _](?:standard[ _])?time)?)|LST"
    r")(?![A-Za-z])"
)
_OFFSET = re.compile(r"Z|[-+]\d\d:?\d\d")
# When or where it was measured: `at 10 m`, `@ 25 °C`, `15 min`, `phase A`.
_CONDITION = re.compile(
    r"(?i)(?:\bat |@ ?)\d[^,;]*|(?<=[,;] )\d+[ -]?min\w*$|^\d+[ -]?min\w*(?=[,; ]+\S)|\bphase [a-c1-3]\b"
)
# Only powers of ten are scales: 15 and 2024 are not.
FACTOR = r"10\^-?\d\d?|1[eE][-+]?\d\d?|1/10+|0[.,]0*1|1(?:[,.' ]000)+|10+"
_WORD = re.compile(
    rf"(?:(?<![^\W\d])[xX×*] ?)?(?<![\d.])(?:{FACTOR})(?![\d']|s\b|[.,]\d)"
    r"|[^\s,;:_=]+?(?=[×*] ?10|[\s,;:_=]|$)"
)
PER = re.compile(r"(?i)/|(?:per|pro|par|por|je|당)\b")
# As in k€ and $M.
MONEY_MULTIPLIERS = {"k": 1e3, "t": 1e3, "m": 1e6, "mm": 1e6, "mn": 1e6, "mill": 1e6, "b": 1e9, "md": 1e9}
_SUREST_FACTOR = 1000
_PERCENTAGE = re.compile(r"0 ?(?:-|\.\.|to) ?100 ?%?")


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
    hints: list[str] = field(default_factory=list)  # what may be its unit, or mere letters: the f of `oatf`

    @property
    def measure(self) -> Unit | None:
        """The unit or currency together with its multiplier."""
        unit = self.unit or (Unit(self.currency, MONEY, 1) if self.currency else None)
        return unit.times(self.multiplier) if unit else None

    @property
    def has_scale(self) -> bool:
        return bool(self.unit or self.currency) or self.multiplier != 1

    @property
    def is_plain(self) -> bool:
        """Whether it states a unit and nothing more."""
        return self.unit is not None and self == Heading(self.name, self.unit, self.rival)

    def add(self, other: "Heading", text: str) -> None:
        """Takes in what `text` says, unless that is a second unit or multiplier: then it is left over."""
        ours, theirs = (replace(each, multiplier=1).measure for each in (self, other))
        if (ours and theirs and ours != theirs) or 1 not in (self.multiplier, other.multiplier):
            self.leftover.append(text)
            return
        self.unit, self.rival = self.unit or other.unit, self.rival or other.rival
        self.multiplier *= other.multiplier
        self.currency = self.currency or other.currency
        self.zone, self.format = self.zone or other.zone, self.format or other.format
        self.qualifiers += other.qualifiers
        self.leftover += other.leftover
        self.hints += other.hints


def parse_note(text: str, expected: Unit | None = None) -> Heading:
    """Reads a note. With the unit that is `expected`, it knows every unit and may load pint."""
    text = plain_spelling(text)
    if len(text) > _LONGEST_NOTE:
        return Heading(leftover=[text])
    if whole := read_unit(text, expected):
        return whole
    if _OFFSET.fullmatch(text):
        return Heading(zone=text)
    note = Heading()
    if found := FORMAT.search(text):
        note.format, text = found[0], blanked(text, found)
    if found := ZONE.search(text):
        note.zone, text = found[0], blanked(text, found)
    note.qualifiers += _CONDITION.findall(text)
    words = _WORD.findall(_CONDITION.sub(" ", text))
    has_money = any(map(currency_named, words))
    while words:
        part, length = _first_part(words, expected, has_money)
        is_figure = words[0][0] in "123456789" and words[0][-1] != "s"
        if is_figure and note.unit and part.multiplier >= 1:
            part = Heading(leftover=words[:1])  # `m 100` is as likely a height as a scale
        note.add(part, " ".join(words[:length]))
        words = words[length:]
    return note if note != Heading() or not text else Heading(leftover=[text])  # `(units)`


@lru_cache(maxsize=1024)
def measure_named(text: str, expected: Unit = COUNT) -> Unit | None:
    """The unit that a caller, a standard or a cell names, with its multiplier: `mm`, `1000 gal`, `k€`."""
    factor, _, symbol = text.partition(" ")
    if "_" in symbol and (multiplier := read_multiplier(factor)) and (unit := unit_named(symbol)):
        return unit.times(multiplier)  # pint's names, such as short_ton, are two words to a note
    note = parse_note(text, expected)
    if note.leftover or note.zone or note.format:
        return unit_named(text)
    return note.measure or (COUNT.times(note.multiplier) if note.has_scale else unit_named(text))


def blanked(text: str, found: re.Match[str]) -> str:
    """Spaces in place of a match, so that other matches keep their places."""
    return text[: found.start()] + " " * len(found[0]) + text[found.end() :]


def read_unit(text: str, expected: Unit | None) -> Heading | None:
    """`text` as one unit or currency, if it is one."""
    if code := currency_named(text):
        return Heading(currency=code)
    unit = parse_unit(text) or parse_unit(text.removesuffix("."))
    if expected is None:
        return Heading(unit=unit, rival=rival_unit(text)) if unit else None
    if text.casefold() == expected.base_symbol.casefold() and not unit:
        return Heading(unit=expected.base)  # the standard's own word, such as NTU
    if unit is None:
        return _beyond_the_table(text, expected)
    if not conversion(unit, expected):
        # `Temp (min)` is not in minutes, nor `연장(L)` in litres, nor `12k` in kelvins.
        is_letter = len(text) == 1 and text.isalpha() and expected.quantity in ("length", "area")
        if text == "k":
            return Heading(multiplier=MONEY_MULTIPLIERS[text])
        if is_qualifier(text) or is_letter:
            return Heading(qualifiers=[text])
    rival = rival_unit(text)
    if expected.base in (unit, rival) and rival:
        return Heading(unit=expected.base)
    return Heading(unit=unit, rival=rival)


def _beyond_the_table(text: str, expected: Unit) -> Heading | None:
    if is_qualifier(text) or is_filler(text) or text == "1":
        return None
    unit = unit_named("%" if _PERCENTAGE.fullmatch(text) else text)
    # Pint takes many words for units, so it is believed only where it makes sense.
    over, *under = PER.split(text)
    is_quotient = under and (is_unmistakable(over.strip()) or currency_named(over.strip()))
    if unit and (is_quotient or unit.zero or conversion(unit, expected)):
        return Heading(unit=unit)
    is_symbol = len(text) == 1 and text.isascii() and text.isalpha()  # as in `Diameter (D)`
    return Heading(qualifiers=[text]) if is_symbol and text.lower() not in MONEY_MULTIPLIERS else None


def _first_part(words: list[str], expected: Unit | None, has_money: bool) -> tuple[Heading, int]:
    """What the first of a note's words say, and how many of them say it."""
    word = words[0]
    if has_money and word.lower() in MONEY_MULTIPLIERS:
        return Heading(multiplier=MONEY_MULTIPLIERS[word.lower()]), 1
    for length in range(min(len(words), _MOST_MULTIPLIER_WORDS), 1, -1):
        if multiplier := multiplier_named(" ".join(words[:length])):
            return Heading(multiplier=multiplier), length
    if multiplier := read_multiplier(word):
        return Heading(multiplier=multiplier), 1
    if is_qualifier(word) and not (expected and expected.quantity == "time" and parse_unit(word)):
        return Heading(qualifiers=[word]), 1
    if is_filler(word) and (word.lower() != "in" or _begins_scale(words[1:], expected)):
        return Heading(), 1
    for length in range(min(len(words), MOST_UNIT_WORDS), 0, -1):
        # Pint would multiply by the `AC` of `kW AC`, and by the `at` of `kWh at meter`.
        text = " ".join(words[:length])
        is_one_unit = length == 1 or PER.search(text) or parse_unit(text) or currency_named(text)
        is_one_unit = is_one_unit or unit_with_zero(text)
        if is_one_unit and (part := read_unit(text, expected)):
            return part, length
    return read_glued(word, expected) or Heading(leftover=[word]), 1


def _begins_scale(words: list[str], expected: Unit | None) -> bool:
    """Whether these words follow the `in` of `in thousands`, rather than inches."""
    return bool(words) and _first_part(words[:MOST_UNIT_WORDS], expected, has_money=False)[0].has_scale


def read_multiplier(word: str) -> float | None:
    if named := multiplier_named(word):
        return named
    figure = word.lstrip("xX×* ")
    if not re.fullmatch(FACTOR, figure):
        return None
    if figure.startswith("1/"):
        factor = 1 / float(figure[2:])
    elif figure.startswith("0"):
        factor = float(figure.replace(",", "."))
    else:
        factor = float(re.sub(r"[,.' ]", "", figure).replace("10^", "1e"))
    # `°C x 10` holds tenths of a degree, while `gal x 100` holds hundreds of gallons.
    return None if figure != word and 1 < factor < _SUREST_FACTOR else factor


def read_glued(word: str, expected: Unit | None) -> Heading | None:
    """Two parts in one word: `천m3`, `백만원`, `천명`, `kEUR`, `$000`, `$M`, `tCO2e`."""
    if (found := _OF_CARBON.fullmatch(word)) and (mass := parse_unit(found[1])) and mass.quantity == "mass":
        return Heading(unit=mass, qualifiers=[found[2]])
    for cut in range(1, min(len(word), _LONGEST_MULTIPLIER)):
        left, right = word[:cut], word[cut:]
        for scale, money in ((left, right), (right, left)):
            if code := currency_named(money):
                multiplier = read_multiplier(scale) or MONEY_MULTIPLIERS.get(scale.lower())
                if multiplier:
                    return Heading(multiplier=multiplier, currency=code)
        if not left.isascii() and (multiplier := multiplier_named(left)):
            counted = Heading(qualifiers=[right]) if is_qualifier(right) else read_unit(right, expected)
            if counted:
                return replace(counted, multiplier=multiplier)
    return None
