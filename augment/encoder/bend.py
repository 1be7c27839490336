"""Bends a name as real tables do: abbreviated, cut short, prefixed, reordered or misspelt."""

import re
import string
from random import Random

from retrieval.text.names import tokens_of

_DBF_NAME_BYTES = 10


def _abbreviate(words: list[str], random: Random) -> str:
    def short(word: str) -> str:
        if len(word) < 5 or not word.isascii() or random.random() < 0.3:
            return word
        return (word[0] + re.sub("[aeiou]", "", word[1:]) if random.random() < 0.3 else word)[
            : random.randint(3, 5)
        ]

    return "_".join(map(short, words))


def _cut(words: list[str], random: Random) -> str:
    whole = random.choice(["_", ""]).join(words)
    encoding = "utf-8" if whole.isascii() else "cp949"
    cut = whole.encode(encoding, "ignore")[:_DBF_NAME_BYTES].decode(encoding, "ignore")
    # What is left of a long name no longer says what it was.
    return cut if len(cut) >= 0.65 * len(whole) else whole


def _prefix(words: list[str], random: Random) -> str:
    code = "".join(random.choices(string.ascii_lowercase, k=random.randint(2, 3)))
    return "_".join([code, *words] if random.random() < 0.7 else [*words, code])


def _number(words: list[str], random: Random) -> str:
    """The low numbers, and any in a name that has one, tell ends and phases apart."""
    numbered = any(word.isdigit() for word in words)
    return "_".join(words if numbered else [*words, str(random.choice([4, 5, 6, 7, 8, 9, 10, 12, 101]))])


def _reorder(words: list[str], random: Random) -> str:
    return "_".join(words[-1:] + words[:-1] if len(words) <= 3 else words)


def _misspell(words: list[str], random: Random) -> str:
    text = " ".join(words)
    if len(text) < 6:
        return text
    at = random.randrange(1, len(text) - 1)
    return text[:at] + random.choice(["", text[at] * 2]) + text[at + 1 :]


def bend(name: str, random: Random) -> str:
    words = tokens_of(name)
    return (
        random.choice([_abbreviate, _cut, _prefix, _number, _reorder, _misspell])(words, random)
        if words
        else name
    )
