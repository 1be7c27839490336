"""Learns from a standard's own anchors which added words keep a name's meaning, and which spoil it.

Where `invert` is an anchor, `pipe invert` is one too and `invert source` is a decoy, `pipe` and `source`
can be put on other anchors to make further examples of each kind.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from retrieval.standards.anchors import Anchor

_FEWEST_ATTRIBUTES = {"keeps": 4, "spoils": 2}  # fewer, and the word may have a meaning of its own
_AGREEMENT = 0.9


class _Qualifier(NamedTuple):
    word: str
    leads: bool


class Qualifiers:
    def __init__(self, anchors: Sequence[Anchor], texts: Sequence[str]) -> None:
        meanings = {
            (entity, text): anchor.attribute.partition(".")[0]
            for anchor, text in zip(anchors, texts, strict=True)
            for entity in anchor.entities
        }
        effects: dict[tuple[str, _Qualifier], list[tuple[str, str]]] = defaultdict(list)
        for (entity, text), meaning in meanings.items():
            for leads, (word, _, rest) in ((True, text.partition(" ")), (False, text.rpartition(" ")[::-1])):
                if word.isalpha() and (before := meanings.get((entity, rest))):
                    effect = "keeps" if meaning == before else "changes" if meaning else "spoils"
                    effects[entity, _Qualifier(word, leads)].append((effect, before))
        self._known: dict[tuple[str, str, bool], list[_Qualifier]] = defaultdict(list)
        for (entity, qualifier), uses in effects.items():
            for effect, fewest in _FEWEST_ATTRIBUTES.items():
                attributes = [attribute for had, attribute in uses if had == effect]
                if len(set(attributes)) >= fewest and len(attributes) >= _AGREEMENT * len(uses):
                    self._known[entity, effect, qualifier.word.isascii()].append(qualifier)

    def add(self, text: str, entity: str, spoil: bool, random: Random) -> str | None:
        """The text with a further word in its own script, if the entity has one of that effect."""
        known = self._known.get((entity, "spoils" if spoil else "keeps", text.isascii()))
        if not known or (qualifier := random.choice(known)).word in text:
            return None
        return f"{qualifier.word} {text}" if qualifier.leads else f"{text} {qualifier.word}"
