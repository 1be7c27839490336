"""Finds a column's unit among the words of its name: `Diam_in`, `kwh_per_m2`, `windspeedmph`.

Letters that may be a unit, or may be mere letters, are given as hints.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tabular.conversion import conversion, symbol_named, unit_named, unit_with_zero
from tabular.heading_notes import MONEY_MULTIPLIERS, MOST_UNIT_WORDS, PER, Heading, read_glued, read_unit
from tabular.heading_words import currency_named, is_label, is_qualifier, may_be_unit, subjects
from tabular.units import COUNT, MONEY, Unit, is_unmistakable, parse_unit, rival_unit

LONGEST_SUFFIX = 16
SURE_CURRENCIES = ("USD", "EUR", "GBP", "CHF", "JPY", "CNY", "KRW", "INR")  # others are words too: CAD, RUB

_CONSONANTS = re.compile(r"(?i)[b-df-hj-np-tv-xz]+")
# As laboratories write them. The table of units has few of these, and a name may lose their slash.
_PER_LITRE = re.compile(r"(?i)([mμunp]?(?:g|mol|eq))[/ ]([dm]?l)|(mg|mmol)(d?l)")
_SHORTEST_WORD = 3  # letters; fewer are met in any abbreviation
_SHORTEST_NAME = 4
_LONGEST_QUOTIENT = 3  # words, without `per`
_PLACES = ("length", "time", "angle", "ratio")  # amid a name they say where or when: `wind_10_m_avg`


@dataclass
class UnitFinder:
    name: str
    words: list[str]
    expected: Unit
    usual: Collection[Unit]  # that such a column may be in without saying so

    def add_to(self, heading: Heading) -> range:
        """Adds the units that the words spell, or else hints. Returns the places of the unit's words."""
        found = self._spelt_units()
        for part, span in found:
            text = " ".join(self.words[span.start : span.stop])
            heading.add(part, text)
            # `TotalkWh` and `PeakWh` cannot be told apart.
            prefix = self.words[span.start - 1][-1:] if span.start else ""
            if prefix in ("k", "m", "h") and prefix + text in self.name and parse_unit(prefix + text):
                heading.leftover.append(prefix + text)
        if found:
            return found[0][1]
        for at, word in enumerate(self.words):
            if self._is_hint(at):
                heading.hints.append(word)
            elif not (read_glued(word, None) or currency_named(word)):
                heading.add(self._run_together(word, self._ends_name(at + 1, past_subjects=False)), word)
        return range(0)

    def _spelt_units(self) -> list[tuple[Heading, range]]:
        """Those that have words of their own, the longest and last first."""
        found: list[tuple[Heading, range]] = []
        for span in self._spans():
            is_free = not any(set(span) & set(taken) for _, taken in found)
            if is_free and (part := self._read(span)):
                suits = part.measure and conversion(part.measure, self.expected)
                if suits or span.stop == len(self.words) or not (part.unit and part.unit.quantity in _PLACES):
                    found.append((part, span))
        return found

    def _spans(self) -> Iterator[range]:
        for length in range(min(len(self.words), MOST_UNIT_WORDS), 0, -1):
            for start in reversed(range(len(self.words) - length + 1)):
                yield range(start, start + length)

    def _read(self, span: range) -> Heading | None:
        """The unit that some of the words spell, if they can be trusted to."""
        own = self.words[span.start : span.stop]
        text = " ".join(own)
        if self.expected.quantity == MONEY and text.lower() in MONEY_MULTIPLIERS:
            return None  # the m of `revenue_usd_m` is no metre
        if self.expected.quantity == "pressure" and span.start and (unit := unit_with_zero(text)):
            return Heading(unit=unit)
        if (found := _PER_LITRE.fullmatch(text)) and self.expected != COUNT and not parse_unit(text):
            over, under = filter(None, found.groups())
            text = f"{over}/{under}".lower().removesuffix("l") + "L"
            return read_unit(text, self.expected) or Heading(leftover=[text])
        if len(own) > 1:
            unit = None if own[0].lower() == "in" else parse_unit(text)
            if unit is None:
                return self._quotient(own)
        elif is_unmistakable(text) or "/" in text or not text.isascii():
            return self._unmistakable(text)
        is_trusted = (unit := self._suitable(text)) and self._is_trusted(unit, text, span)
        return read_unit(text, self.expected) if is_trusted else None

    def _unmistakable(self, word: str) -> Heading | None:
        part = read_unit(word, self.expected) or read_glued(word, self.expected)
        is_quotient = "/" in word and (
            any(map(is_unmistakable, word.split("/"))) or (self.expected != COUNT and symbol_named(word))
        )
        if part is None and is_quotient:
            return Heading(leftover=[word])
        return part if part and part.unit else None

    def _is_trusted(self, unit: Unit, text: str, span: range) -> bool:
        """`Diam_in` is in inches, but `Invert_in` is at the inlet: no level is given in inches."""
        is_last, before = self._ends_name(span.stop), "".join(self.words[: span.start][-1:])
        if rival_unit(text):
            return True
        if len(text) >= _SHORTEST_WORD and not is_qualifier(text):
            # Before another word, a singular may name a thing: `Meter size`, `hind foot length`.
            is_thing = unit.quantity in ("length", "time") and not text.lower().endswith("s")
            return not is_thing or before.lower() == "in" or self._ends_name(span.stop, past_subjects=False)
        is_usual = unit in self.usual or unit == self.expected
        if not before:
            return is_usual and self._is_telling(text) and self._is_subject("".join(self.words[1:2]))
        if len(text) == 1:
            return is_last and is_usual and not is_label(before)
        is_symbol = (text == unit.symbol or self._is_subject(before)) and self.expected.quantity != "length"
        return is_last and (is_usual or (is_symbol and not is_qualifier(text)))

    def _quotient(self, words: list[str]) -> Heading | None:
        """`m_s` and `kwh_per_m2`. The `min` of `kw_min` is a minimum, as no power per minute is expected."""
        terms = [word for word in words if not PER.fullmatch(word)]
        is_whole = 1 < len(terms) <= _LONGEST_QUOTIENT and (words[0], words[-1]) == (terms[0], terms[-1])
        if not (is_whole and all(parse_unit(term) or currency_named(term) for term in terms)):
            return None
        if terms[0].lower() == "in" and len(terms) == _LONGEST_QUOTIENT:
            return None  # `in miles per hour`
        unit, under = unit_named("/".join(terms)), parse_unit(terms[-1])
        is_rate = under and under.quantity in ("time", "area", "volume") and not is_qualifier(terms[-1])
        is_sure = len(terms) < len(words) or (is_rate and is_unmistakable(terms[0]))
        return Heading(unit=unit) if unit and (is_sure or conversion(unit, self.expected)) else None

    def _is_hint(self, at: int) -> bool:
        """Whether a word that was not trusted may be the unit all the same."""
        word = self.words[at]
        is_last = at > 0 and self._ends_name(at + 1)
        if self.expected.quantity == MONEY:
            return word.lower() in MONEY_MULTIPLIERS and not any(map(currency_named, self.words))
        if may_be_unit(word, self.expected.quantity):
            return is_last or len(word) > _SHORTEST_WORD
        unit = None if word.lower() == "in" or is_qualifier(word) else self._suitable(word)
        return unit is not None and (is_last or (unit in self.usual and self._is_telling(word)))

    def _run_together(self, word: str, is_last: bool) -> Heading:
        """A unit with nothing to set it off: `ENERGYKWH`, `kwhdelivered` and `tempf`, but not `SHAFT`."""
        if self.expected.quantity == MONEY:
            return Heading(hints=[word[-3:].upper()] if word[-3:].upper() in SURE_CURRENCIES else [])
        start = word[:_SHORTEST_WORD]
        if _CONSONANTS.fullmatch(start) and is_unmistakable(start) and (unit := self._suitable(start)):
            is_whole = not word[_SHORTEST_WORD:].lower().startswith(("per", "h"))  # `kwhperday`
            return Heading(unit=unit, rival=rival_unit(start)) if is_whole else Heading(leftover=[word])
        if self._is_subject(word) or is_qualifier(word):
            return Heading()
        hints = []
        for cut in range(max(1, len(word) - LONGEST_SUFFIX), len(word)):
            stem, ending = word[:cut], word[cut:]
            if not (unit := self._suitable(ending)) or ending == "s":
                continue
            is_usual = unit in self.usual or is_unmistakable(ending)
            is_spelt = is_last and len(ending) > 1 and is_unmistakable(ending)
            if (is_usual and self._is_subject(stem)) or (is_spelt and _ends_no_word(stem, ending)):
                return Heading(unit=unit, rival=rival_unit(ending))
            is_likely = self._is_subject(stem) or (is_last and is_usual and len(stem) >= _SHORTEST_WORD)
            if is_spelt or (is_likely and len(ending) <= _SHORTEST_WORD and self._is_telling(ending)):
                hints.append(ending)
        return Heading(hints=hints[:1])

    def _suitable(self, text: str) -> Unit | None:
        unit = parse_unit(text)
        return unit if unit and conversion(unit, self.expected) else None

    def _is_telling(self, text: str) -> bool:
        """Whether a short spelling is more than a letter or a preposition: `lb`, or a temperature's F."""
        if self.expected.quantity == "temperature":
            return text.lower() != "k"
        return len(text) > 1 and text.lower() != "in"

    def _is_subject(self, text: str) -> bool:
        """Whether it ends in a word for what is measured, as `soiltemp1` does."""
        return text.lower().rstrip("0123456789").endswith(subjects(self.expected.quantity))

    def _ends_name(self, at: int, past_subjects: bool = True) -> bool:
        """Whether only numbers and qualifiers follow from here on. A subject such as `depth` is one."""
        rest = self.words[at:]
        has_subject = not past_subjects and any(map(self._is_subject, rest))
        return not has_subject and all(word.isdigit() or is_qualifier(word) for word in rest)


def _ends_no_word(stem: str, ending: str) -> bool:
    """Whether an ending is too long to be chance, or too hard to speak, as in `Precipitationmm`."""
    is_long = len(ending) >= _SHORTEST_WORD and not ending.lower().endswith(("meters", "metres"))
    is_unspeakable = len(stem) > _SHORTEST_NAME and _CONSONANTS.fullmatch(stem[-1] + ending)
    return is_long or bool(is_unspeakable)
