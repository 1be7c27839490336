"""An attribute's code list, and what the words of a value say about it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from harmonize.codes.words import (
    NOT,
    Words,
    has_twin,
    is_letter,
    is_marked,
    is_unspaced,
    lexicon,
    parted,
    side_of,
    words_of,
)
from retrieval.text.lexicon import english_ranks
from retrieval.text.opposites import Side

_SHORTEST_MISSPELT = 7  # letters
_PLAIN_DENIALS = ("in", "im", "il", "ir")  # but no `dis`: who is not satisfied may be neutral
_TWIN_EDITS = 2  # within which a second code leaves a slip of the pen in doubt


class Spelling(NamedTuple):
    text: str
    value: str  # the code that it spells
    words: Words


class Framed(NamedTuple):
    """A code with further words round it, as in `Gold Circle of Quality`."""

    spelling: Spelling
    before: Words
    after: Words


def _in_any_order(words: Words) -> Words:
    """Unless the order tells something: what is denied, or which number comes first."""
    is_ordered = sum(map(is_marked, words)) > 1 or (len(words) > 2 and NOT in words)
    return words if is_ordered else tuple(sorted(words))


def _sole(found: Iterable[Spelling]) -> Spelling | None:
    """One of them, if all spell the same code."""
    spellings = list(found)
    return spellings[0] if len({spelling.value for spelling in spellings}) == 1 else None


class CodeList:
    def __init__(self, spellings: Mapping[str, str], context: Iterable[str]) -> None:
        """`spellings` gives each text's code. `context` names the column, its attribute and its entity."""
        self.spellings = [Spelling(text, value, words_of(text)) for text, value in spellings.items()]
        self._context = {word for text in context for word in words_of(text)}
        self._values_with: dict[str, set[str]] = defaultdict(set)
        self._by_words: dict[Words, list[Spelling]] = defaultdict(list)
        self._by_side: dict[Side | None, list[Spelling]] = defaultdict(list)
        for spelling in self.spellings:
            self._by_words[_in_any_order(spelling.words)].append(spelling)
            self._by_side[side_of(spelling.words)].append(spelling)
            for word in spelling.words:
                self._values_with[word].add(spelling.value)
        self._value_count = len(set(spellings.values()))
        self._by_core: dict[Words, list[Spelling]] = defaultdict(list)
        for spelling in self.spellings:
            self._by_core[_in_any_order(self.core(spelling.words))].append(spelling)
        self._joined = ["".join(spelling.words) for spelling in self.spellings]

    def read(self, text: str) -> Words:
        return parted(words_of(text), self._values_with, self._context)

    def _is_idle(self, word: str) -> bool:
        """Whether a word tells no code from another: all have it, or it names what they are codes of."""
        if word in self._values_with:
            return len(self._values_with[word]) == self._value_count > 1 and not is_marked(word)
        if word in lexicon().kinds:
            return True
        is_in_compound = is_unspaced(word) and len(word) > 1 and any(word in each for each in self._context)
        return (word in self._context or is_in_compound) and not is_marked(word)

    def core(self, words: Words) -> Words:
        return tuple(word for word in words if not self._is_idle(word))

    def with_same_words(self, words: Words) -> Spelling | None:
        """`Stage II` for `stage 2`; also `high` for `High priority`, or `Stage III` for `III`."""
        if same := self._by_words.get(_in_any_order(words)):
            return _sole(same) if words else None
        core = self.core(words)
        alike = self._by_core.get(_in_any_order(core), []) if core else []
        # Grade 2 is not Stage 2.
        return _sole(each for each in alike if {*words} <= {*each.words} or {*each.words} <= {*words})

    def denying(self, words: Words) -> Spelling | None:
        """`inactive` for `not active`. That `active` is a code too shows that the prefix denies it."""
        if len(words) != 2 or words[0] != NOT or words[1:] not in self._by_words:
            return None
        denials = ((prefix + words[1],) for prefix in _PLAIN_DENIALS)
        return _sole(each for denial in denials for each in self._by_words.get(denial, ()))

    def on_side(self, side: Side) -> Spelling | None:
        """The code that is this one of some twins. `F` is only that beside another of them."""
        found = self._by_side.get(side, ())
        return _sole(each for each in found if not is_letter(each.text) or has_twin(side, self._by_side))

    def misspelt_as(self, words: Words) -> Spelling | None:
        """The code from which a letter is lost, doubled or swapped. Another letter makes another word."""
        joined = "".join(words)
        if len(joined) < _SHORTEST_MISSPELT or not joined.isalpha() or is_unspaced(joined):
            return None
        near = process.extract(joined, self._joined, scorer=OSA.distance, score_cutoff=_TWIN_EDITS)
        spelling = _sole(self.spellings[at] for _, _, at in near)
        if not spelling or near[0][1] != 1 or len(words) != len(spelling.words):
            return None
        differing = [pair for pair in zip(words, spelling.words, strict=True) if pair[0] != pair[1]]
        return spelling if all(_is_typing_error(*pair) for pair in differing) else None

    def framed_in(self, words: Words) -> Framed | None:
        """The one code among the words, if nothing round it denies, counts, alters or names another."""
        spans = ((start, end) for start in range(len(words)) for end in range(len(words), start, -1))
        for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
            if found := self._by_words.get(_in_any_order(words[start:end])):
                spelling, around = _sole(found), self.core(words[:start] + words[end:])
                if not spelling or any(is_marked(word) or word in self._values_with for word in around):
                    return None
                # `No answer` is not `No`, nor is `A lot` an `A`.
                is_telling = not all(map(is_marked, spelling.words))
                return Framed(spelling, words[:start], words[end:]) if is_telling else None
        return None


def _is_typing_error(written: str, meant: str) -> bool:
    """A swapped, lost or doubled letter. Stricter than for names, as a match changes the cell."""
    if written in english_ranks() or len(meant) < _SHORTEST_MISSPELT or written[:2] != meant[:2]:
        return False
    if len(written) > len(meant):
        return set(written) == set(meant)
    return len(written) < len(meant) or sorted(written) == sorted(meant)
