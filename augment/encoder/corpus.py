"""Cleans documents into the one-sentence-a-line corpus that SimCSE trains on."""

import html
import re
import unicodedata
from collections.abc import Iterable

_MARKUP = re.compile(
    r"<(script|style)\b[^<]*</\1>|<[^<>]*>|\]\([^()]*\)|https?://\S+|[*_`|\[\]]+", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![a-z])|(?<=。)")
_SHORTEST = 8


def clean_corpus(documents: Iterable[str]) -> list[str]:
    """Sentences without markup, headings or lines that differ only in case, digits or punctuation."""
    sentences: dict[str, str] = {}
    for document in documents:
        text = unicodedata.normalize("NFKC", html.unescape(_MARKUP.sub(" ", document)))
        for line in text.splitlines():
            for sentence in () if line.startswith("#") else _SENTENCE_END.split(" ".join(line.split())):
                letters = "".join(filter(str.isalpha, sentence.casefold()))
                if len(letters) >= _SHORTEST:
                    sentences.setdefault(letters, sentence)
    return list(sentences.values())
