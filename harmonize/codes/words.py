"""Reads a cell or a code as words, with its signs, numbers and denials in one spelling."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from retrieval.text.lexicon import english_ranks
from retrieval.text.names import fold
from retrieval.text.opposites import Side
from tabular.cells import one_line

Words = tuple[str, ...]

NOT = "not"
_UNSPACED = "가-힣\u3040-\u30ff\u3400-\u9fff"
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_NUMERALS = "一二三四五六七八九十"
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_TOKEN = re.compile(
    rf"""\d+(?:[.,]\d+)*
    | [{_NUMERALS}]+ | (?:(?![{_NUMERALS}])[{_UNSPACED}])+
    | [^\W\d_{_UNSPACED}]+
    | (?<=\w)-(?!\s*\w) | (?<![\w\s])-(?=\d) | (?<=\w)\s-$ | ^-  # a minus, and no hyphen
    | [^\w\s.,:;()\[\]'’"“”·–—-]""",
    re.VERBOSE,
)
_REWRITTEN = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in {
        "−": "-",
        r"(?<=\w)['’]s\b": "",
        r"(?<=\d)(?:st|nd|rd|th)\b": "",
        r"(?<=\d) to (?=\d)": " ",
        r"\b(?:less|fewer) than\b": "<",
        r"\b(?:more|greater) than\b": ">",
        r"(?<=\d) (?:and|or) (?:over|above|older|more)\b": "+",
        r"\bnot an? (?=\w)": "not ",
        r"\bsingle(?=[ _-]\w)": "1",
    }.items()
]
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii"
_ROMAN_NUMBERS = {numeral: str(number) for number, numeral in enumerate(_ROMAN.split(), 1)}
_DENIED = re.compile(r"(?:non|un)([a-z]{4,})")
_SHORTEST_PLURAL = 4  # letters
_SHORTEST_COMPOUNDED = 4


class Lexicon(NamedTuple):
    """The lines of `words.tsv`, by their roles."""

    fillers: frozenset[str]
    kinds: frozenset[str]
    changing: frozenset[str]
    prefixes: Words
    spellings: dict[str, str]
    sides: dict[str, Side]


def _singular(word: str) -> str:
    is_plural = len(word) >= _SHORTEST_PLURAL and word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return word[:-1] if is_plural and word[:-1] in english_ranks() else word


@cache
def lexicon() -> Lexicon:
    lines: dict[str, list[list[str]]] = {}
    for line in Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            role, *fields = fold(line).split("\t")
            lines.setdefault(role, []).append(fields)

    def listed(role: str) -> list[str]:
        return [_singular(word) for (words,) in lines[role] for word in words.split()]

    spellings = {word: words.split()[0] for (words,) in lines["same"] for word in words.split()}
    spellings |= dict.fromkeys(listed("not"), NOT)
    sides = {
        spellings.get(word, _singular(word)): (line, side)
        for line, fields in enumerate(lines["sides"])
        for side, words in enumerate(fields)
        for word in words.split()
    }
    fillers, kinds, changing = (frozenset(listed(role)) for role in ("filler", "kind", "changing"))
    return Lexicon(fillers, kinds, changing, tuple(listed("prefix")), spellings, sides)


def is_unspaced(word: str) -> bool:
    """Whether it is in a script that may run its words together: Korean, Japanese or Chinese."""
    return bool(_IS_UNSPACED.match(word))


def words_of(text: str) -> Words:
    """`('stage', '2')` for `Stage II`, `('a', '+')` for `A positive`, `('not', 'paid')` for `unpaid`."""
    text = _CAMEL.sub(" ", unicodedata.normalize("NFKC", one_line(text)))
    for pattern, replacement in _REWRITTEN:
        text = pattern.sub(replacement, text)
    tokens = [token.strip() for token in _TOKEN.findall(text)]
    words: list[str] = []
    for token in tokens:
        word = fold(token.lower())
        # A letter alone is as likely a code of its own as a numeral.
        if word in _ROMAN_NUMBERS and (len(tokens) > 1 or len(word) > 1):
            words.append(_ROMAN_NUMBERS[word])
        elif (denied := _DENIED.fullmatch(word)) and denied[1] in english_ranks():
            words += [NOT, _singular(denied[1])]
        elif word not in lexicon().fillers or token.isupper() or len(tokens) == 1:
            words.append(lexicon().spellings.get(word, _singular(word)))
    return tuple(words)


def parted(words: Words, code_words: Collection[str], known_ends: Collection[str]) -> Words:
    """With compounds cut after a code's word that begins them: `노외주차장`, or `Gasheizung`.

    In a script with spaces, the rest must be one of `known_ends`, or `hydrogen` would be a kind of `hydro`.
    """

    def pieces(word: str) -> Iterator[str]:
        for end in range(len(word), 1, -1):
            rest = word[end:]
            is_known_end = len(rest) >= _SHORTEST_COMPOUNDED and rest in known_ends
            if word[:end] in code_words and (not rest or is_unspaced(word) or is_known_end):
                yield word[:end]
                yield from pieces(rest) if rest else ()
                return
        yield word

    return tuple(piece for word in words for piece in pieces(word))


def is_marked(word: str) -> bool:
    """Whether it cannot be passed over: a denial, a number, a sign, a letter or a word such as `former`."""
    if is_unspaced(word):
        changing = (each for each in lexicon().changing if is_unspaced(each))
        return any(each in word if len(each) > 1 else each in (word[0], word[-1]) for each in changing) or (
            word in lexicon().prefixes or word[0] in _NUMERALS
        )
    return word == NOT or len(word) == 1 or not word.isalpha() or word in lexicon().changing


def side_of(words: Words) -> Side | None:
    """Which of some near twins the words are, such as the `female` of `male` and `female`."""
    return lexicon().sides.get("unknown" if words == (NOT, "known") else " ".join(words))


def has_twin(side: Side, others: Iterable[Side | None]) -> bool:
    return any(other and other[0] == side[0] and other != side for other in others)


def is_letter(text: str) -> bool:
    return len(text) == 1 and not is_unspaced(text)


def undenied(text: str) -> list[str]:
    """What a text would be without a prefix that may deny it: `aktiv` for `inaktiv`."""
    words = text.split()
    return [
        " ".join([*words[:at], word.removeprefix(prefix), *words[at + 1 :]])
        for at, word in enumerate(words)
        for prefix in lexicon().prefixes
        if word.startswith(prefix) and len(word) - len(prefix) >= (1 if is_unspaced(word) else 4)
    ]
