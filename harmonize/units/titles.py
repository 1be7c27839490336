"""What a table's title says of units: `(단위: 천원, %)`, `in thousands of euros`, `Rainfall (inches)`."""

import re

from harmonize.units.stated import doubt_in, unit_in, words_of
from tabular.conversion import conversion
from tabular.heading_notes import Heading, parse_note
from tabular.numbers import plain_spelling
from tabular.units import COUNT, MONEY, UNIT_WORD, Unit

_LONGEST_TITLE = 1_000  # characters
_LABELLED = re.compile(rf"(?i){UNIT_WORD}\s*[:=]\s*([^)\]]{{1,60}})")
_LIST = re.compile(r",(?!\d)|;")
# A note follows a bracket, a comma or an `in`, or starts with a currency's sign.
_UNLABELLED = re.compile(
    r"(?i)(?:[(\[,;:]|\b(?:in|en) |(?<![A-Z])(?=[$€£]))(?=((?:[^()\[\],;:]|,(?=\d)){1,60}))"
)
_MOST_NOTE_WORDS = 6
_SHORTEST_WORD = 3  # letters


class Title:
    """As it bears on one column. It speaks of the whole table, so it may mean other columns."""

    def __init__(self, title: str, column: str, target: Unit | None) -> None:
        self._target = target or COUNT
        text = plain_spelling(title[:_LONGEST_TITLE])
        listed = [each for found in _LABELLED.findall(text) for each in _LIST.split(found)]
        self._sure = [parse_note(each, self._target) for each in listed]
        self._unsure: list[Heading] = []
        names_column = any(
            len(word) >= _SHORTEST_WORD and word in text.casefold() for word in words_of(column)
        )
        for phrase in () if listed else _UNLABELLED.findall(text):
            if note := self._note_opening(phrase.split()):
                is_sure = names_column or (note.multiplier != 1 and not note.unit)
                (self._sure if is_sure else self._unsure).append(note)

    def _note_opening(self, words: list[str]) -> Heading | None:
        """The phrase as a note; or its first words, if they hold a multiplier: `thousands except rates`."""
        for length in range(min(len(words), _MOST_NOTE_WORDS), 0, -1):
            note = parse_note(" ".join(words[:length]), self._target)
            is_whole = length == len(words)
            is_scale = note.multiplier != 1 and (
                note.measure or not words[0][0].isdigit()
            )  # not `in 100 towns`
            if not note.leftover and (is_scale or (is_whole and note.measure)):
                return note
        return None

    @property
    def units(self) -> list[Unit]:
        """Those of the target's kind that it states."""
        return self._of_its_kind(self._sure)

    @property
    def hints(self) -> list[str]:
        """Those that it may state of another column."""
        return [unit.symbol for unit in self._of_its_kind(self._unsure)]

    @property
    def multiplier(self) -> float:
        """One that could be meant for this column, which a caller must not drop; or else 1."""
        for note in self._sure:
            measure = note.measure
            is_money = measure and measure.quantity == self._target.quantity == MONEY
            if note.multiplier != 1 and (measure is None or is_money or self._target == COUNT):
                return note.multiplier
        return 1

    def _of_its_kind(self, notes: list[Heading]) -> list[Unit]:
        target = self._target
        units = [unit for note in notes if not doubt_in(note, target) and (unit := unit_in(note, target))]
        return list(dict.fromkeys(u for u in units if conversion(u, target) or u.quantity == target.quantity))
