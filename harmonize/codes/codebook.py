"""Codes: the spellings that a standard or a caller gives for each value."""

import math
import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from harmonize.per_attribute import per_attribute
from harmonize.report import Suggestion
from harmonize.request import Code
from retrieval.answer import Verdict
from retrieval.standards.model import Attribute
from tabular.cells import BOOLEANS, cell_text, one_line
from tabular.errors import InputError, unknown_name
from tabular.numbers import parse_number
from tabular.withheld import quoted_cell

Value = str | float | bool | None

SUGGESTIONS = 3
_KEYS_KEPT = 4_096
# Signs and digits stay, since A+ is not A- and 1.5 is not 15.
_BETWEEN_WORDS = re.compile(r"[\s_]+|(?<=[^\W\d])[-.]+(?=[^\W\d])|(?<=[^\W\d])\.$")


def _words(text: str) -> list[str]:
    return _BETWEEN_WORDS.sub(" ", unicodedata.normalize("NFKC", one_line(text)).casefold()).split()


@lru_cache(_KEYS_KEPT)
def code_key(text: str) -> str:
    return re.sub(r"^(\d+)\.0$", r"\1", "".join(_words(text)))


def _any_order(text: str) -> str:
    return " ".join(sorted(_words(re.sub(r"[(),]", " ", text))))


@per_attribute
def _spellings_of(attribute: Attribute) -> Mapping[str, str]:
    """Each with its value."""
    spellings = {text: value for value, texts in attribute.codes.items() for text in texts}
    spellings |= {value: value for value in (*attribute.codes, *attribute.values)}
    if attribute.kind == "boolean":
        spellings |= {text: cell_text(value) for text, value in BOOLEANS.items()}
        spellings |= dict.fromkeys(attribute.true_values, "true")
        spellings |= dict.fromkeys(attribute.false_values, "false")
    return spellings


@per_attribute
def _values_by_key(attribute: Attribute) -> Mapping[str, set[str]]:
    """The values that each loose spelling may stand for."""
    found: dict[str, set[str]] = {}
    for text, value in _spellings_of(attribute).items():
        found.setdefault(code_key(text), set()).add(value)
        if not re.search(r"\d", text):
            found.setdefault(_any_order(text), set()).add(value)
    return found


class CodeAnswer(NamedTuple):
    """What a text that the standard does not know was found to mean."""

    decision: Verdict
    suggestions: list[Suggestion]  # best first. Empty where only spelling could suggest one
    reason: str = ""  # for a match


class Codebook:
    def __init__(self, attribute: Attribute) -> None:
        self.attribute = attribute
        self.spellings, self._by_key = _spellings_of(attribute), _values_by_key(attribute)
        self.given: dict[str, Value] = {}  # the caller's and the matched ones, by key
        self.matched: dict[str, str] = {}  # by key: why a code that nobody gave is among them
        self.surveyed: set[str] | None = None  # the keys that matching saw, if it took place
        self._unmatched: dict[str, CodeAnswer] = {}

    def known(self, text: str) -> str | None:
        """The standard's value for a text. `PVC (Polyvinyl Chloride)` counts if its halves agree."""
        if text in self.spellings:
            return self.spellings[text]
        values = self._by_key.get(code_key(text)) or self._by_key.get(_any_order(text))
        if not values and len(text) < 200:
            # An abbreviation that follows its own meaning, as in `Steel - SP`, adds nothing.
            if spelt_out := re.fullmatch(r"(.+) - [A-Z]{2,5}", text):
                return self.known(spelt_out[1])
            parts = [
                self._by_key.get(code_key(part), set()) for part in re.split("[()]", text) if part.strip()
            ]
            values = set().union(*parts) if all(parts) else None
        return next(iter(values)) if values and len(values) == 1 else None

    def give(self, text: str, code: Code) -> None:
        """The caller's word on a text: a value of the attribute, a known spelling of one, or nothing."""
        attribute, value = self.attribute, cell_text(code)
        known = self.known(value)
        if attribute.kind == "boolean" and known:
            self.given[code_key(text)] = known == "true"
        elif not value:
            self.given[code_key(text)] = None
        elif attribute.is_numeric:
            self.given[code_key(text)] = self._number(known or value, text)
        elif known or not self.spellings:
            self.given[code_key(text)] = known or value
        else:
            raise unknown_name(f"value of {attribute.name} in `codes`:", value, set(self.spellings.values()))

    def take(self, text: str, answer: CodeAnswer) -> None:
        """A match is applied as if it were given. Any other answer is kept for the report."""
        if answer.decision == "match":
            self.give(text, answer.suggestions[0].value)
            self.matched[code_key(text)] = answer.reason
        else:
            self._unmatched[code_key(text)] = answer

    def is_surprised_by(self, text: str, is_unknown: bool) -> bool:
        """Whether matching could have gone otherwise, had it seen this text."""
        if self.surveyed is None or not (is_unknown or self.matched) or code_key(text) in self.surveyed:
            return False
        return is_unknown or self.known(text) is not None

    def decision(self, text: str) -> Verdict:
        """On a text that stayed unknown."""
        answer = self._unmatched.get(code_key(text))
        return answer.decision if answer else "no_match"

    def takes(self, code: Code) -> bool:
        try:
            Codebook(self.attribute).give("", code)
        except InputError:
            return False
        return True

    def _number(self, value: str, text: str) -> float:
        low, high = self.attribute.range or (-math.inf, math.inf)
        number = parse_number(value, ".")
        is_whole = number and (number.value.is_integer() or self.attribute.kind != "integer")
        if number is None or number.unit or not is_whole or not low <= number.value <= high:
            raise InputError(
                f"`codes` gives {value[:80]!r} for {quoted_cell(text, 80)}, but {self.attribute.name} takes "
                f"a number from {low:g} to {high:g}, or a spelling that the standard knows."
            )
        return number.value

    def suggestions(self, text: str) -> list[Suggestion]:
        nearest = process.extract(
            text[:100], list(self.spellings), scorer=fuzz.WRatio, processor=str.casefold, limit=50
        )
        answer = self._unmatched.get(code_key(text))
        best = {each.value: each for each in answer.suggestions} if answer else {}
        for spelling, score, _ in nearest:
            value = self.spellings[spelling]
            best.setdefault(value, Suggestion(value=value, spelling=spelling, score=round(score / 100, 2)))
        return list(best.values())[:SUGGESTIONS]


def codes_for(names: tuple[str, ...], codes: Mapping[str, Mapping[str, Code] | Code]) -> dict[str, Code]:
    """Those given under a column's or an attribute's name."""
    found: dict[str, Code] = {}
    for name, table in codes.items():
        if isinstance(table, Mapping) and code_key(name) in map(code_key, names):
            found |= table
    return found
