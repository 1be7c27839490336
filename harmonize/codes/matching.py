"""Matches a column's unknown values to a code list, by their words and by their meaning.

The encoder puts `not vacant` beside `vacant`, and `hypotension` beside `hypertension`. So it makes a match
only where a value and a code share no words, and the words decide the rest.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Prefix

from harmonize.codes.codebook import SUGGESTIONS, CodeAnswer
from harmonize.codes.lists import CodeList, Framed, Spelling
from harmonize.codes.words import (
    Words,
    has_twin,
    is_letter,
    is_marked,
    is_unspaced,
    lexicon,
    side_of,
    undenied,
    words_of,
)
from harmonize.report import Suggestion
from retrieval.arrays import Floats
from retrieval.text.opposites import are_opposed, sides_of

Encode = Callable[[Sequence[str]], Floats]

LONGEST_VALUE = 100  # characters; a longer cell is prose
_MOST_ENCODED = 1_500  # spellings. Of a longer list, only those that are spelt most like a value
_LONGEST_ABBREVIATION = 4  # capitals, in which the encoder finds no meaning
# Cosines under the general encoder, and leads over the next code.
_SURE, _SURE_LEAD = 0.8, 0.2
_PLAUSIBLE, _PLAUSIBLE_LEAD = 0.55, 0.05
_NAMES_THE_KIND = 0.6  # between the words round a code and the name of its column or attribute
_ENDINGS = {"", "s", "es", "e", "ee", "d", "ed", "a", "o", "as", "os", "n", "en"}
_SHARED_STEM = 4  # letters


def _match(spelling: Spelling, reason: str, score: float = 1.0) -> CodeAnswer:
    return CodeAnswer(
        "match", [Suggestion(value=spelling.value, spelling=spelling.text, score=score)], reason
    )


def _review(spelling: Spelling) -> CodeAnswer:
    return _match(spelling, "", _PLAUSIBLE)._replace(decision="review")


def _matched(answers: Mapping[str, CodeAnswer]) -> set[str]:
    return {answer.suggestions[0].value for answer in answers.values() if answer.decision == "match"}


def _plain(text: str) -> str:
    return " ".join(text.replace("_", " ").lower().split())


def _has_meaning(text: str) -> bool:
    is_abbreviation = text.isascii() and text.isupper() and len(text) <= _LONGEST_ABBREVIATION
    return not is_abbreviation and any(
        word.isalpha() and (len(word) > 2 or is_unspaced(word)) for word in words_of(text)
    )


class CodeMatcher:
    """For one column, since its values are evidence about each other."""

    def __init__(
        self, spellings: Mapping[str, str], context: Sequence[str], encode: Encode, trusts_meaning: bool
    ) -> None:
        """Without `trusts_meaning` the encoder only suggests, as one must that has other thresholds."""
        self._codes = CodeList(spellings, context)
        self._context, self._encode = context, encode
        self._trusts_meaning = trusts_meaning and len(spellings) <= _MOST_ENCODED

    def answers(self, unknown: Sequence[str], present: set[str]) -> dict[str, CodeAnswer]:
        """An answer for each `unknown` text. `present` are the codes that the column also has as they are."""
        read = {text: self._codes.read(text) for text in sorted(unknown)}
        answers = self._by_words(read)
        rest = {text: words for text, words in read.items() if text not in answers}
        answers |= self._by_frames(rest, present | _matched(answers))
        if meaningful := [text for text in read if text not in answers and _has_meaning(text)]:
            answers |= self._by_meaning(meaningful, present | _matched(answers))
        return {text: answers.get(text) or self._by_initial(words) for text, words in read.items()}

    def _by_words(self, read: Mapping[str, Words]) -> dict[str, CodeAnswer]:
        sides = {text: side_of(self._codes.core(words)) for text, words in read.items()}
        answers = {}
        for text, words in read.items():
            side = sides[text]
            if not any(map(str.isalpha, text)) and len(words) == 1:
                continue  # a bare number is its own system's code, whatever it looks like
            if spelling := self._codes.with_same_words(words) or self._codes.denying(words):
                answers[text] = _match(spelling, "the same words")
            elif side and (spelling := self._codes.on_side(side)):
                # M is male beside F, but may be `mujer` beside H.
                if not is_letter(text) or has_twin(side, sides.values()):
                    answers[text] = _match(spelling, "a usual word for it")
            elif spelling := self._codes.misspelt_as(words):
                answers[text] = _match(spelling, "a slip of one letter")
        return answers

    def _by_initial(self, words: Words) -> CodeAnswer:
        """`Pend` may be `pending`, and `2` may be `Stage II`."""
        found = [
            each
            for each in self._codes.spellings
            if len(words) == 1
            and (each.text.lower().startswith(words[0]) or self._codes.core(each.words) == words)
        ]
        if len({spelling.value for spelling in found}) != 1:
            return CodeAnswer("no_match", [])
        return _review(found[0])

    def _by_frames(self, read: Mapping[str, Words], present: set[str]) -> dict[str, CodeAnswer]:
        """For the values that have a code among their words. `Gold plated` and `Rose gold` are not gold."""
        framed = {text: found for text, words in read.items() if (found := self._codes.framed_in(words))}
        values_in_frame: dict[tuple[Words, Words], set[str]] = defaultdict(set)
        for found in framed.values():
            values_in_frame[found.before, found.after].add(found.spelling.value)
        # Words before a code tend to alter it, unless the whole column has them.
        is_uniform = len(values_in_frame) == 1 and not present
        answers = {}
        for text, found in framed.items():
            is_shared = len(values_in_frame[found.before, found.after]) > 1
            # A column that has the bare code too may mean something by the difference.
            is_idle = found.spelling.value not in present and (is_uniform or not found.before)
            if (is_shared and is_idle) or self._names_the_kind(found):
                answers[text] = _match(found.spelling, "the code, with words that leave it alone")
            else:
                answers[text] = _review(found.spelling)
        return answers

    def _by_meaning(self, texts: Sequence[str], present: set[str]) -> dict[str, CodeAnswer]:
        nearest = self._nearest(texts)
        answers, taken = {}, set(present)
        # Two values of a column seldom mean the same, so a code goes to the nearest one only.
        for text in sorted(texts, key=lambda text: -nearest[text][0].score):
            best, *others = suggestions = nearest[text]
            lead = best.score - (others[0].score if others else _PLAUSIBLE)
            is_sure = self._trusts_meaning and best.score >= _SURE and lead >= _SURE_LEAD
            if best.score < _PLAUSIBLE or lead < _PLAUSIBLE_LEAD or self._contradicts(text, best.spelling):
                answers[text] = CodeAnswer("no_match", suggestions)
            elif is_sure and best.value not in taken and not self._share_a_part(text, best.spelling):
                taken.add(best.value)
                answers[text] = CodeAnswer("match", suggestions, "the same meaning")
            else:
                answers[text] = CodeAnswer("review", suggestions)
        return answers

    def _cosines(self, ours: Sequence[str], theirs: Sequence[str]) -> Floats:
        return self._encode(list(map(_plain, ours))) @ self._encode(list(map(_plain, theirs))).T

    def _nearest(self, texts: Sequence[str]) -> dict[str, list[Suggestion]]:
        """Each text's nearest few codes."""
        spellings = self._codes.spellings
        if len(spellings) > _MOST_ENCODED:
            written = [spelling.text for spelling in spellings]
            likest = (
                process.extract(
                    text, written, scorer=fuzz.token_set_ratio, processor=_plain, limit=SUGGESTIONS
                )
                for text in texts
            )
            spellings = [spellings[at] for at in sorted({at for found in likest for _, _, at in found})]
        nearest = {}
        for text, cosines in zip(texts, self._cosines(texts, [each.text for each in spellings]), strict=True):
            by_value: dict[str, Suggestion] = {}
            for at in np.argsort(-cosines, kind="stable").tolist():
                spelling, score = spellings[at], round(float(cosines[at]), 2)
                by_value.setdefault(
                    spelling.value, Suggestion(value=spelling.value, spelling=spelling.text, score=score)
                )
                if len(by_value) == SUGGESTIONS:
                    break
            nearest[text] = list(by_value.values())
        return nearest

    def _names_the_kind(self, found: Framed) -> bool:
        """Whether the words after a code only say what it is a code of, as `lot` does for a car park."""
        if self._codes.core(found.before) or not found.after:
            return False
        if found.after[-1] in lexicon().kinds:
            return True
        cosines = self._cosines([" ".join(found.after)], self._context)
        return self._trusts_meaning and bool(cosines.max() >= _NAMES_THE_KIND)

    def _contradicts(self, text: str, code: str) -> bool:
        """Whether one denies, counts or alters what the other does not, or they are opposites."""
        ours, theirs = words_of(text), words_of(code)
        if _marks(ours) != _marks(theirs) or are_opposed(sides_of(ours), sides_of(theirs)):
            return True
        if side_of(ours) and side_of(theirs):
            return side_of(ours) != side_of(theirs)
        for one, other in ((text, code), (code, text)):
            cosines = self._cosines([one, *undenied(_plain(one))], [other])
            if cosines.argmax():
                return True
        return False

    def _share_a_part(self, text: str, code: str) -> bool:
        """Whether their nearness may come from what they share, while the rest sets them apart."""
        ours, theirs = self._codes.read(text), words_of(code)
        if len(ours) == len(theirs) and all(map(_is_inflection, ours, theirs)):
            return False
        return any(_overlap(word, other) for word in ours for other in theirs)


def _marks(words: Words) -> list[str]:
    return [word for word in words if is_marked(word)]


def _is_inflection(word: str, other: str) -> bool:
    stem = Prefix.similarity(word, other)
    return word == other or (stem >= _SHARED_STEM and {word[stem:], other[stem:]} <= _ENDINGS)


def _overlap(word: str, other: str) -> bool:
    """`stepfather` and `father`, or `hypertension` and `hypotension`."""
    if is_unspaced(word):
        return bool(set(word) & set(other))
    return word in other or other in word or word[-_SHARED_STEM:] == other[-_SHARED_STEM:]
