"""Korean names: their free spacing, and the Latin codes that public data writes them in."""

from collections.abc import Container, Iterator, Sequence
from functools import cache, lru_cache

from retrieval.text.lexicon import english_ranks, korean_codes, korean_terms

_LONGEST_TERM = 6  # syllables
_LONGEST_CODE, _LONGEST_RUN = 12, 40  # letters
_LETTERS_A_CODE = 3  # on average, for a run to be read as codes: most words can be cut into two-letter ones
_EVERYDAY_ENGLISH = 20_000  # ranks; a rarer word, such as `amt` or `ymd`, is taken for a code


@cache
def known_words() -> frozenset[str]:
    return frozenset([*korean_terms(), *korean_codes().values()])


def split_words(run: str, words: Container[str]) -> Iterator[str]:
    """Spacing is dropped and redone: `words` of two syllables or more, longest first, from the right."""
    pieces: list[str] = []
    end = unknown_end = len(run)
    while end:
        starts = range(max(0, end - _LONGEST_TERM), end - 1)
        start = next((start for start in starts if run[start:end] in words), None)
        if start is None:
            end -= 1
            continue
        pieces += [run[end:unknown_end], run[start:end]]
        end = unknown_end = start
    return filter(None, reversed([*pieces, run[:unknown_end]]))


def decoded(tokens: Sequence[str]) -> str:
    """`사업 상태 명` for `bsns sttus nm`. A name is put into Korean only if most of it can be."""
    latin = [token for token in tokens if token.isascii() and token.isalpha()]
    readings = {token: reading for token in latin if (reading := _reading(token))}
    unread = [token for token in latin if token not in readings]
    # Half of an English name in Korean would be harder to understand than all of it in English.
    if 2 * len(unread) > len(latin) or (unread and all(map(_is_english, latin))):
        return " ".join(tokens)
    words: list[str] = []
    for word in (readings.get(token, token) for token in tokens):
        if not (words and words[-1].endswith(word) and not word.isascii()):  # `tel` is 전화번호 without `no`
            words.append(word)
    return " ".join(words)


def _is_english(token: str) -> bool:
    return len(token) > _LETTERS_A_CODE and english_ranks().get(token, _EVERYDAY_ENGLISH) < _EVERYDAY_ENGLISH


@lru_cache(50_000)
def _reading(run: str) -> str:
    """The words of a code, or of the fewest codes that are run together in it. Empty if it is neither."""
    codes = korean_codes()
    if run in codes or run in english_ranks() or len(run) > _LONGEST_RUN:
        return codes.get(run, "")
    shortest: dict[int, list[str]] = {0: []}  # the best reading of so many letters
    for end in range(2, len(run) + 1):
        starts = range(max(0, end - _LONGEST_CODE), end - 1)
        ways = [
            [*shortest[at], codes[run[at:end]]] for at in starts if at in shortest and run[at:end] in codes
        ]
        if ways:
            shortest[end] = min(ways, key=len)
    words = shortest.get(len(run), [])
    return "".join(words) if len(words) * _LETTERS_A_CODE <= len(run) + 1 else ""
