"""Measures how like a text is to each attribute of an entity, by meaning, words and spelling."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from retrieval.arrays import Floats, Ints
from retrieval.ranking.index import Index
from retrieval.ranking.sparse import Vocabulary, rarity
from retrieval.ranking.spellings import Spellings
from retrieval.text.names import Name

SIMILARITIES = (
    "name",  # the best cosine to a name or a label
    "description",  # the cosine to the description, or else as above
    "distinct",  # to name and description, with what the entity's attributes have in common played down
    "nearest",  # the best cosine to a name or an anchor
    "centre",  # to the mean of all the attribute's texts
    "spelling",  # of character n-grams, with names and anchors together
    "words_explained",  # how near each word of the text comes to one of the attribute's texts
    "words_found",  # the share that is there exactly
    "words_described",  # how near each comes to one of the name or the description
    "name_covered",  # how near each word of the name comes to one of the text
    "definition_covered",  # the same, for name and description
    "definition_repeated",  # the share of these that is there exactly
    "is_described",
    "is_decoy",
    "constant",
)
# Each counts once as it is, and once more as far as the attribute has been taught.
FEATURES = (*SIMILARITIES, *(f"{name}_if_taught" for name in SIMILARITIES))

RIVALS = 9  # that are measured for each text
_HALF_TAUGHT = 3  # anchors
_FEW_ATTRIBUTES = 5  # so few say little of what an entity's attributes have in common
_SAME_WORD = 0.99  # cosine
_TEXTS_AT_ONCE = 500


class Candidate(NamedTuple):
    """An attribute that a text may mean, or a decoy."""

    path: str  # empty for a decoy
    names: list[Name]
    description: Name | None
    anchors: list[Name]  # its paraphrases and aliases


class Likeness(NamedTuple):
    """For one text: its own attribute comes first, and then its likeliest rivals."""

    candidates: Ints
    features: Floats  # by candidate and feature
    closeness: Floats  # of each candidate to the text's own attribute: about 0 if they are unrelated


def _unit(vectors: Floats) -> Floats:
    units: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return units


def _words(names: Sequence[Name | None]) -> tuple[str, ...]:
    """Never none, so that every mean and maximum over them is defined."""
    return tuple(dict.fromkeys(word for name in names if name for word in name.words)) or ("",)


def are_kin(path: str, other: str) -> bool:
    """An attribute and its own parts are no rivals, but two parts are."""
    return path.startswith(f"{other}.") or other.startswith(f"{path}.")


class _Groups:
    """Some texts of each candidate, as vectors."""

    def __init__(self, index: Index, groups: Sequence[Sequence[Name]]) -> None:
        self._vectors = index.encode([name.text for group in groups for name in group])
        self._starts = np.cumsum([0, *map(len, groups)])[:-1]
        self.sums: Floats = np.add.reduceat(self._vectors, self._starts)

    def best_cosines(self, vectors: Floats) -> Floats:
        best: Floats = np.maximum.reduceat(vectors @ self._vectors.T, self._starts, axis=1)
        return best


class _Whitening:
    """Shrinks the directions that many attributes share, so that near siblings differ by what parts them."""

    def __init__(self, vectors: Floats) -> None:
        self._mean = vectors.sum(0) / (len(vectors) + _FEW_ATTRIBUTES)
        _, spreads, self._directions = np.linalg.svd(vectors - self._mean, full_matrices=False)
        self._shrinking = 1 - 1 / np.sqrt(spreads**2 + 1)

    def __call__(self, vectors: Floats) -> Floats:
        centred = vectors - self._mean
        return _unit(centred - (centred @ self._directions.T * self._shrinking) @ self._directions)


class _WordLists:
    """Some words of each candidate. Those that few candidates have count for more."""

    def __init__(self, lists: Sequence[tuple[str, ...]]) -> None:
        self.lists = lists
        self._vocabulary = Vocabulary(lists)
        self._rarity = rarity(self._vocabulary(lists))

    def shares(self, words: Sequence[str]) -> Floats:
        weights = self._rarity[[self._vocabulary.numbers.get(word, -1) for word in words]]
        shares: Floats = weights / weights.sum()
        return shares


class Candidates:
    """The attributes and decoys of one entity."""

    def __init__(self, index: Index, candidates: Sequence[Candidate]) -> None:
        self._index, self._candidates = index, candidates
        self._place = {candidate.path: at for at, candidate in enumerate(candidates)}
        self._is_described = np.array([bool(each.description) for each in candidates], np.float32)
        self._is_decoy = np.array([not each.path for each in candidates], np.float32)
        anchor_counts = np.array([len(each.anchors) for each in candidates], np.float32)
        self._taughtness = anchor_counts / (anchor_counts + _HALF_TAUGHT)

        self._names = _Groups(index, [each.names for each in candidates])
        self._descriptions = _Groups(
            index, [[each.description] if each.description else each.names for each in candidates]
        )
        self._anchors = _Groups(index, [[*each.names, *each.anchors] for each in candidates])
        definitions = _unit(_unit(self._names.sums) + _unit(self._descriptions.sums))
        self._whiten = _Whitening(definitions[[bool(each.path) for each in candidates]])
        self._distinct = self._whiten(definitions)
        self._centres = _unit(self._anchors.sums + _unit(self._descriptions.sums))
        self._spellings = Spellings(
            [" ".join(name.key for name in (*each.names, *each.anchors)) for each in candidates]
        )
        self._name_words = _WordLists([_words(each.names) for each in candidates])
        self._definition_words = _WordLists([_words([*each.names, each.description]) for each in candidates])
        self._all_words = _WordLists(
            [_words([*each.names, each.description, *each.anchors]) for each in candidates]
        )

    def likenesses(self, texts: Sequence[Name], paths: Sequence[str]) -> list[Likeness]:
        """For each text, which is offered for the attribute at the same place in `paths`."""
        found = []
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            block = slice(start, start + _TEXTS_AT_ONCE)
            found += self._likenesses(texts[block], paths[block])
        return found

    def _likenesses(self, texts: Sequence[Name], paths: Sequence[str]) -> list[Likeness]:
        vectors = self._index.encode([text.text for text in texts])
        of_wholes = {
            "name": self._names.best_cosines(vectors),
            "description": self._descriptions.best_cosines(vectors),
            "distinct": self._whiten(vectors) @ self._distinct.T,
            "nearest": self._anchors.best_cosines(vectors),
            "centre": vectors @ self._centres.T,
            "spelling": self._spellings([text.key for text in texts]),
        }
        rough = of_wholes["distinct"] + of_wholes["nearest"] + of_wholes["centre"]
        shortlists = list(map(self._shortlist, paths, rough))
        word_vectors = _WordVectors(
            self._index, texts, self._all_words, np.unique(np.concatenate(shortlists))
        )
        found = []
        for row, (text, shortlist) in enumerate(zip(texts, shortlists, strict=True)):
            measured = {name: matrix[row, shortlist] for name, matrix in of_wholes.items()}
            measured |= self._of_words(_words([text]), shortlist, word_vectors)
            measured["is_described"] = self._is_described[shortlist]
            measured["is_decoy"] = self._is_decoy[shortlist]
            measured["constant"] = np.ones(len(shortlist), np.float32)
            plain = np.stack([measured[name] for name in SIMILARITIES], axis=1)
            features = np.hstack([plain, plain * self._taughtness[shortlist, None]])
            closeness = self._distinct[shortlist] @ self._distinct[shortlist[0]]
            found.append(Likeness(shortlist, features, closeness))
        return found

    def _shortlist(self, path: str, rough_scores: Floats) -> Ints:
        chosen = [self._place[path]]
        for at in np.argsort(-rough_scores, kind="stable"):
            if len(chosen) > RIVALS:
                break
            if at != chosen[0] and not are_kin(path, self._candidates[at].path):
                chosen.append(at)
        return np.array(chosen, np.intp)

    def _of_words(self, words: Sequence[str], shortlist: Ints, vectors: "_WordVectors") -> dict[str, Floats]:
        own = vectors.of(words)
        in_all, _ = vectors.matched(own, self._all_words, shortlist)
        in_definition, of_definition = vectors.matched(own, self._definition_words, shortlist)
        _, of_name = vectors.matched(own, self._name_words, shortlist)
        shares = self._all_words.shares(words)
        return {
            "words_explained": shares @ in_all,
            "words_found": shares @ (in_all > _SAME_WORD),
            "words_described": self._definition_words.shares(words) @ in_definition,
            "name_covered": of_name.nearly,
            "definition_covered": of_definition.nearly,
            "definition_repeated": of_definition.exactly,
        }


class _Covered(NamedTuple):
    """By candidate: how much of its list of words a text has."""

    nearly: Floats
    exactly: Floats


class _WordVectors:
    """The vectors of single words: those of some texts, and of the candidates that they are compared with."""

    def __init__(self, index: Index, texts: Sequence[Name], lists: _WordLists, candidates: Ints) -> None:
        needed = [("",), *(text.words for text in texts), *(lists.lists[at] for at in candidates)]
        self._rows = Vocabulary(needed).numbers
        self._vectors = index.encode(list(self._rows))
        self._listed: dict[tuple[_WordLists, int], tuple[list[int], Floats]] = {}

    def of(self, words: Sequence[str]) -> Floats:
        return self._vectors[[self._rows[word] for word in words]]

    def matched(self, own: Floats, lists: _WordLists, shortlist: Ints) -> tuple[Floats, _Covered]:
        """The best cosine by word of `own` and candidate, and how far `own` covers each candidate's words."""
        rows, shares = zip(*(self._rows_and_shares(lists, at) for at in shortlist.tolist()), strict=True)
        starts = np.cumsum([0, *map(len, rows)])[:-1]
        cosines = own @ self._vectors[np.concatenate(rows)].T
        best, weights = cosines.max(0), np.concatenate(shares)
        nearly = np.add.reduceat(weights * best, starts)
        exactly = np.add.reduceat(weights * (best > _SAME_WORD), starts)
        return np.maximum.reduceat(cosines, starts, axis=1), _Covered(nearly, exactly)

    def _rows_and_shares(self, lists: _WordLists, at: int) -> tuple[list[int], Floats]:
        if (lists, at) not in self._listed:
            words = lists.lists[at]
            self._listed[lists, at] = [self._rows[word] for word in words], lists.shares(words)
        return self._listed[lists, at]
