"""The texts that a lesson offers, each placed on its attribute. A bad one is dropped, and the rest go on."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from augment.paraphrases.reasons import Reason
from retrieval.standards.labels import Labels, without_rare
from retrieval.standards.model import Entity, Standard
from retrieval.store.kinds import TextKind
from tabular.errors import InputError, unknown_name

LONGEST_TEXT = 200  # characters
_CHOICES_SHOWN = 5
_UNKNOWN_NAMES_EXPLAINED = 100  # finding the nearest names is slow


class Subject(NamedTuple):
    """An attribute to teach."""

    entity: Entity
    path: str

    def __str__(self) -> str:
        return f"{self.entity.name}.{self.path}"


class Offer(NamedTuple):
    """One text, and what has been found of it so far."""

    kind: TextKind
    entity: str  # empty for a decoy of every entity
    attribute: str  # empty for a decoy
    text: str
    prompt: str = ""  # that a language model wrote it for
    cosine: float | None = None  # of a paraphrase
    reason: Reason | None = None  # why it is dropped
    detail: str = ""


class Subjects:
    """The attributes of a standard, or of one of its entities, by `attribute` or `Entity.attribute`."""

    def __init__(self, standard: Standard, entity: str | None) -> None:
        self._standard, self._labels = standard, Labels(standard, entity)
        self._entities = {each.name: each for each in self._labels.entities}
        self.every = [Subject(each, path) for each in self._labels.entities for path in each.by_path]

    def named(self, name: str) -> list[Subject]:
        """Those that a name can mean. Its very spelling comes before another, and rare entities yield."""
        alike = {owner: path for owner, path in self._labels.find(name) if owner in self._entities}
        owners = without_rare(self._standard, [each for each in alike if alike[each] == name] or list(alike))
        return [Subject(self._entities[owner], alike[owner]) for owner in owners]

    def one(self, name: str) -> Subject:
        found = self.named(name)
        if len(found) != 1:
            raise self.fault_of(name)
        return found[0]

    def fault_of(self, name: str) -> InputError:
        """What is wrong with a name that means no attribute, or several."""
        if found := self.named(name):
            choices = ", ".join(map(str, found[:_CHOICES_SHOWN]))
            return InputError(
                f"{name!r} names several attributes. Give `entity`, or write one of: {choices}."
            )
        return unknown_name("attribute", name, dict.fromkeys(subject.path for subject in self.every))


def offers_for(kind: TextKind, entity: str, attribute: str, texts: object, prompt: str = "") -> list[Offer]:
    """An offer for each of `texts`, which may be anything that JSON holds. A lone text is a list of one."""
    offers = []
    for value in texts if isinstance(texts, list | tuple) else [texts]:
        text = as_text(value)
        reason: Reason | None = None
        if isinstance(value, list | tuple | Mapping):
            reason = "not_text"
        elif not text:
            reason = "empty"
        elif len(text) > LONGEST_TEXT:
            reason = "too_long"
        offers.append(Offer(kind, entity, attribute, text[:LONGEST_TEXT], prompt, reason=reason))
    return offers


def as_text(value: object) -> str:
    """On one line, and without what cannot be stored: NUL and lone surrogates."""
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return " ".join(text.replace("\0", " ").encode(errors="replace").decode().split())


def placed_offers(subjects: Subjects, kind: TextKind, texts_by_name: Mapping[str, object]) -> Iterator[Offer]:
    """The offers of one kind, given by their attributes' names."""
    faults = 0
    for name, texts in texts_by_name.items():
        found = subjects.named(name)
        if len(found) == 1:
            yield from offers_for(kind, found[0].entity.name, found[0].path, texts)
            continue
        faults += 1
        reason: Reason = "ambiguous_attribute" if found else "unknown_attribute"
        detail = as_text(str(subjects.fault_of(name))) if faults <= _UNKNOWN_NAMES_EXPLAINED else ""
        for offer in offers_for(kind, "", as_text(name)[:LONGEST_TEXT], texts):
            yield offer._replace(reason=reason, detail=detail)


def check_within(offers: Iterable[Offer], allowed: Sequence[Subject]) -> None:
    """Refuses a text for an attribute that `attributes` leaves out."""
    places = {(subject.entity.name, subject.path) for subject in allowed}
    for offer in offers:
        if offer.entity and offer.attribute and (offer.entity, offer.attribute) not in places:
            raise InputError(
                f"There are texts for {offer.entity}.{offer.attribute}, which is not in `attributes`. "
                "Leave `attributes` out."
            )
