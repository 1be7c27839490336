"""One normaliser for column names and anchors alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from retrieval.standards.model import Standard
from retrieval.text import korean
from retrieval.text.lexicon import abbreviations, english_ranks, korean_names, korean_terms
from tabular.headings import parse_heading
from tabular.units import Unit

_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_HANGUL = re.compile("[가-힣]")
_HANGUL_GAP = re.compile(r"(?<=[가-힣])[\W_]+(?=[가-힣])")
_MARKUP = re.compile(r"<br\s*/?>|[\u200b-\u200d\ufeff\u00ad]")
_NO_NAME = re.compile(r"column_\d+|Unnamed: ?\d+")  # as our readers and pandas fill a blank header
_SIGNS = re.compile(r"[#%⌀]|(?<=[A-Za-z])\+(?!\w)|(?<=\b[A-Za-z])-(?![\w-])")
_SIGN_WORDS = {"#": " number ", "%": " percent ", "⌀": " diameter ", "+": " plus ", "-": " minus "}
_TOKEN = re.compile(r"[가-힣]+|[\u3040-\u30ff\u3400-\u9fff]+|\d+|[^\W\d_가-힣\u3040-\u30ff\u3400-\u9fff]+")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
_ACCENTS = re.compile("[\u0300-\u036f]")
_FILLERS = frozenset(["the", "of", "and", "or", "for", "by", "is", "that", "an", "at", "with", "의"])
# Any other quantity says what a column is: `Netz (W)` is a power, while `(mm)` fits a dozen attributes.
_MERE_MEASURES = frozenset(["length", "area", "ratio", "time", "angle", "concentration"])
_LONGEST_WORD = 24
_LONGEST_CODE = 6
_TAG_COST = 2.2
_LONGEST_PROSE = 240


class Name(NamedTuple):
    text: str  # for the encoder
    key: str  # for spelling: no spaces or accents
    words: tuple[str, ...]  # in English where the lexicon has them
    unit: Unit | None

    @property
    def english_share(self) -> float:
        return sum(word in english_ranks() for word in self.words) / max(len(self.words), 1)

    @property
    def initials(self) -> str:
        """`dbh` for `diameter at breast height`. Empty for a single word."""
        return "".join(word[0] for word in self.words) if len(self.words) > 1 else ""


def tokens_of(text: str) -> list[str]:
    text = _MARKUP.sub("", unicodedata.normalize("NFKC", text))
    text = _SIGNS.sub(lambda sign: _SIGN_WORDS[sign[0]], _HANGUL_GAP.sub("", text))
    return _TOKEN.findall(_CAMEL.sub(" ", text).lower())


def fold(text: str) -> str:
    """Höhe and hoehe, or diamètre and diametre, become one."""
    if text.isascii():
        return text
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text.translate(_UMLAUTS)))
    return unicodedata.normalize("NFC", bare)


def romanised(key: str) -> str:
    """`sojaeji` for 소재지, as tables write a name where they can have only Latin letters."""
    return key if key.isascii() else anyascii(key).lower()


def _romanisations(tokens: Iterable[str]) -> dict[str, str]:
    """Korean names and their words, by how they are written in Latin letters, unless that is taken."""
    runs = sorted(filter(_HANGUL.match, tokens))
    words = [*runs, *(word for run in runs for word in korean.split_words(run, korean.known_words()))]
    spellings = {romanised(word): word for word in words if len(word) > 1}
    return {latin: word for latin, word in spellings.items() if latin not in english_ranks()}


def _stem(word: str) -> str:
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] not in "sui" else word


def _is_slip(written: str, word: str) -> bool:
    """Whether a token one edit from a word misspells it. In a code, another letter is another meaning."""
    has_other_letter = len(written) == len(word) and sorted(written) != sorted(word)
    return written[0] == word[0] and not (has_other_letter and len(written) <= _LONGEST_CODE)


def content_words(tokens: Iterable[str]) -> tuple[str, ...]:
    """Tokens as they are compared word for word."""
    words: list[str] = []
    for token in tokens:
        if token.isascii():
            words.append(token)
        elif "\u3040" <= token[0] <= "\u9fff":  # Chinese and Japanese have no spaces
            words += [token[i : i + 2] for i in range(max(1, len(token) - 1))]
        else:
            words += korean_terms().get(token, fold(token)).split()
    return tuple(dict.fromkeys(_stem(word) for word in words if word not in _FILLERS))


class Normaliser:
    """Splits, expands and respells names, towards the words that one standard uses.

    A `general` encoder has not learnt the standard's abbreviations, so it gets plain English wherever the
    lexicon has it. For a standard that is written in Korean, names are put into Korean instead.
    """

    def __init__(self, standard: Standard, general: bool = False) -> None:
        attributes = [a for entity in standard.entities for a in entity.by_path.values()]
        prose = {text for a in attributes for text in (a.description, *a.labels.values())}
        for group in standard.anchors:
            prose.update(group.paraphrases, (d for d in group.decoys if " " in d and not group.source))
        self._own_words = {token for a in attributes for token in tokens_of(a.name)}
        counts = Counter(tokens_of(" 0 ".join(prose)))
        counts.update(self._own_words)
        self._general = general
        in_korean = sum(bool(_HANGUL.search(each.name + each.description)) for each in attributes)
        self._is_korean = 2 * in_korean > len(attributes)
        self._by_romanisation = _romanisations(self._own_words) if self._is_korean else {}
        self._keeps_korean = self._is_korean or (not general and any(map(_HANGUL.match, counts)))
        by_use = sorted(counts, key=lambda word: (counts[word], word))
        self._vocabulary = {fold(word): word for word in by_use if word.isalpha()}
        self._long_words = [word for word in reversed(self._vocabulary) if len(word) > 4 and word.isascii()]
        self._completions = {
            word[:end]: word for word in reversed(self._long_words) for end in range(3, len(word))
        }
        self._read = lru_cache(50_000)(self._read_token)

    def __call__(self, raw: str) -> Name:
        if _NO_NAME.fullmatch(raw) and not self._own_words.issuperset(tokens_of(raw)):
            raw = ""
        heading = parse_heading(raw)
        header, unit = heading.name, None if heading.leftover else heading.unit
        written = tokens_of(header)
        if self._is_korean:
            written = tokens_of(
                korean.decoded([self._by_romanisation.get(token, token) for token in written])
            )
        tokens = [word for token in self._rejoined(written) for word in self._read(token)]
        # A long number is a channel or a year, which tells tables apart rather than attributes.
        tokens = [t for t in tokens if not (len(t) > 3 and t.isdigit()) or t in self._own_words] or tokens
        if unit and unit.quantity not in _MERE_MEASURES:
            tokens += [word for word in unit.quantity.split() if word not in tokens]
        shown = tokens if self._keeps_korean else [korean_terms().get(token, token) for token in tokens]
        text = " ".join(shown)
        return Name(text, fold(text.replace(" ", "")), content_words(tokens), unit)

    def prose(self, sentence: str) -> Name:
        """A description needs no repair, and the encoder reads it best as written."""
        text = " ".join(sentence[:_LONGEST_PROSE].replace("_", " ").lower().split())
        tokens = tokens_of(text)
        if self._is_korean:
            tokens = [word for token in tokens for word in korean.split_words(token, korean.known_words())]
        return Name(text, "", content_words(tokens), None)

    def _rejoined(self, tokens: list[str]) -> list[str]:
        """`UpStream` is read as `UPSTREAM` is."""
        joined: list[str] = []
        for token in tokens:
            if joined and len(token) > 2 and joined[-1] + token in self._vocabulary:
                joined[-1] += token
            else:
                joined.append(token)
        return joined

    def _read_token(self, token: str) -> tuple[str, ...]:
        if _HANGUL.match(token):
            if self._is_korean:
                return tuple(korean.split_words(token, korean.known_words()))
            whole = korean_names().get(token) if self._general else None
            return tuple(whole.split() if whole else korean.split_words(token, korean_terms()))
        plain = fold(token)
        if not (plain.isascii() and plain.isalpha()) or len(plain) > 2 * _LONGEST_WORD:
            return (token,)
        if plain in abbreviations() and (self._general or token not in self._own_words):
            return tuple(abbreviations()[plain].split())
        if plain in english_ranks() or len(plain) < 4:
            return (token,)
        if plain in self._vocabulary:
            return (self._vocabulary[plain],)
        if plain in self._completions:
            return (self._vocabulary[self._completions[plain]],)
        pieces = self._split(plain)
        # Two whole words beat a respelling (`upinvert`); scraps do not (`diametr`).
        if not (len(pieces) == 2 and all(piece in self._vocabulary for piece in pieces)) and len(plain) > 4:
            near = process.extractOne(plain, self._long_words, scorer=OSA.distance, score_cutoff=1)
            if near and _is_slip(plain, near[0]):
                return (self._vocabulary[near[0]],)
        return tuple(word for piece in pieces for word in self._read(piece)) if pieces else (token,)

    def _split(self, run: str) -> list[str]:
        """The cheapest reading of run-together words, or nothing where none is convincing."""
        # Codes often carry a short tag of their own, as in STMPIPEID.
        best = {0: (0.0, list[str]())} | {
            end: (_TAG_COST, [run[:end]]) for end in (1, 2, 3) if end + 4 <= len(run)
        }
        for end in range(2, len(run) + 1):
            readings = [
                (best[start][0] + cost, [*best[start][1], run[start:end]])
                for start in range(max(0, end - _LONGEST_WORD), end - 1)
                if start in best and (cost := self._cost(run[start:end], last=end == len(run)))
            ]
            if readings:
                best[end] = min(*readings, best.get(end, readings[0]))
        cost, pieces = best.get(len(run), (0.0, []))
        if len(pieces) < 2 or cost > 0.42 * len(run) + 0.6:
            return []
        tagged = len(pieces[0]) == 1 or not self._cost(pieces[0], last=False)
        return [] if tagged and not (len(pieces[1]) > 3 and pieces[1] in self._vocabulary) else pieces

    def _cost(self, piece: str, last: bool) -> float | None:
        rank = english_ranks().get(piece, 10**6)
        if len(piece) == 2 and piece != "id":
            return 1.4 if piece in abbreviations() or rank < 100 else None
        if piece in self._vocabulary or piece in abbreviations():
            return 1.0
        if rank < (3000 if len(piece) == 3 else 30_000):
            return 1.3
        return 1.7 if last and piece in self._completions else None
