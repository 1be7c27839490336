"""Gives every offered text its verdict. Paraphrases meet the τ filter; the others only must not clash."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from augment.paraphrases.offers import Offer
from augment.paraphrases.tau_filter import Proposal, judge
from retrieval.ranking.index import Index
from retrieval.standards.anchors import Anchor
from retrieval.store.kinds import TEXT_KINDS


class Shared(NamedTuple):
    """A kept text that several attributes of an entity claim, and so is evidence for none alone."""

    entity: str
    text: str
    attributes: list[str]


class Judged(NamedTuple):
    offers: list[Offer]  # in the order given
    shared: list[Shared]


def judged(index: Index, offers: Sequence[Offer], tau: float) -> Judged:
    """The offers with their verdicts, none of which depends on the order of the offers."""
    claims = _Claims(index)
    verdicts = _filtered(index, offers, tau, claims)
    # Of equal texts a kept paraphrase stands, and otherwise the first in the alphabet.
    order = sorted(range(len(offers)), key=lambda at: (TEXT_KINDS.index(offers[at].kind), offers[at].text))
    for at in order:
        if not verdicts[at].reason:
            verdicts[at] = claims.admitted(verdicts[at])
    return Judged(verdicts, claims.shared())


def _filtered(index: Index, offers: Sequence[Offer], tau: float, claims: "_Claims") -> list[Offer]:
    """The offers, with the filter's verdict on each paraphrase."""
    verdicts, every_entity = list(offers), tuple(index.standard.by_name)
    places = [at for at, offer in enumerate(offers) if offer.kind == "paraphrase" and not offer.reason]
    proposals = [Proposal(offers[at].entity, offers[at].attribute, offers[at].text) for at in places]
    beside = [
        Anchor(offer.text, offer.kind, offer.attribute, (offer.entity,) if offer.entity else every_entity)
        for offer in offers
        if offer.kind in ("alias", "decoy") and not offer.reason and not claims.checked(offer).reason
    ]
    for at, verdict in zip(places, judge(index, proposals, tau, beside), strict=True):
        verdicts[at] = offers[at]._replace(cosine=verdict.cosine, reason=verdict.reason)
    return verdicts


class _Claims:
    """Which attributes have each text, by entity and normalised text. A decoy's attribute is empty."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._named: dict[tuple[str, str], str] = {}
        self._claimants: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._newly_claimed: dict[tuple[str, str], str] = {}
        for anchor, name in zip(index.anchors, index.names, strict=False):
            for entity in anchor.entities:
                self._claimants[entity, name.key].add(anchor.attribute)
                if anchor.origin == "name":
                    self._named.setdefault((entity, name.key), anchor.attribute)
        self._examples = {
            (entity, row.attribute, row.text)
            for row in index.rows[index.value_rows]
            if row.origin == "example"
            for entity in row.entities
        }

    def admitted(self, offer: Offer) -> Offer:
        """The offer, with a reason if it clashes. Otherwise it is counted as a claim from now on."""
        if offer.kind == "example":
            return self._admitted_example(offer)
        offer = self.checked(offer)
        if not offer.reason:
            for place in self._places(offer):
                self._claimants[place].add(offer.attribute)
                if offer.attribute:
                    self._newly_claimed.setdefault(place, offer.text)
        return offer

    def checked(self, offer: Offer) -> Offer:
        """A paraphrase, alias or decoy, with a reason if it clashes with the claims so far."""
        places = self._places(offer)
        if not all(key for _, key in places):
            return offer._replace(reason="empty", detail="It has no word to match by.")
        if all(offer.attribute in self._claimants.get(place, ()) for place in places):
            return offer._replace(reason="duplicate")
        for place in places:
            if place in self._named and offer.kind != "paraphrase":
                return offer._replace(reason="name_of_other", detail=f"{place[0]}.{self._named[place]}")
        return offer

    def _places(self, offer: Offer) -> list[tuple[str, str]]:
        key = self._index.normalise(offer.text).key
        entities = [offer.entity] if offer.entity else self._index.standard.by_name
        return [(entity, key) for entity in entities]

    def _admitted_example(self, offer: Offer) -> Offer:
        example = (offer.entity, offer.attribute, offer.text)
        if example in self._examples:
            return offer._replace(reason="duplicate")
        self._examples.add(example)
        return offer

    def shared(self) -> list[Shared]:
        """Of the texts admitted here."""
        claims = (
            Shared(entity, text, sorted(self._claimants[entity, key] - {""}))
            for (entity, key), text in self._newly_claimed.items()
        )
        return sorted(claim for claim in claims if len(claim.attributes) > 1)
