"""Features of an attribute alone. They are measured once for a standard."""

from collections import Counter
from functools import partial

import numpy as np

from retrieval.ranking.features.feature import Feature, FeatureSet, Values
from retrieval.ranking.index import Index
from retrieval.ranking.outcomes import Outcomes
from retrieval.ranking.values import KINDS, SUITS, in_si, kind_of, measured_part, range_of, usual_factors
from retrieval.text.opposites import sides_of
from tabular.shapes import SHAPES, glance_at, shape_shares
from tabular.units import parse_unit

_MOST_FACTORS = 6
_LASTING_KINDS = ("identifier", "date", "number", "geometry")


class Attributes:
    """What each attribute is called and what its values should be. Every array goes by attribute."""

    def __init__(self, index: Index, outcomes: Outcomes) -> None:
        self.outcomes = outcomes
        self.definitions = outcomes.attributes
        name_rows = zip(index.rows[index.name_rows], index.names, strict=False)
        normalised = {row.text: name for row, name in name_rows}
        self.names = [normalised.get(each.name) or index.normalise(each.name) for each in self.definitions]
        self.texts = np.array([name.text for name in self.names], object)
        # In `order.order_date` only `date` says anything.
        self.entity_words = [set(index.normalise(entity).words) for entity in outcomes.entities]
        self.telling_words = [
            [word for word in name.words if word not in self.entity_words[entity]] or name.words
            for name, entity in zip(self.names, outcomes.entity_of, strict=True)
        ]
        self.name_sides = [sides_of(name.words) for name in self.names]
        described_rows = zip(
            outcomes.of_row[index.description_rows], index.names[index.description_rows], strict=True
        )
        self.all_sides = list(self.name_sides)  # with the description's
        for described, description in described_rows:
            for outcome in described:
                self.all_sides[outcome] = self.all_sides[outcome] | sides_of(description.words)

        examples: list[list[str]] = [[] for _ in self.definitions]
        for row, exemplified in zip(
            index.rows[index.value_rows], outcomes.of_row[index.value_rows], strict=True
        ):
            for outcome in exemplified if row.origin == "example" else ():
                examples[outcome].append(row.text)
        self.examples = list(map(glance_at, examples))
        shares = map(shape_shares, self.examples)
        self.example_shapes = np.array(
            [[each.get(shape, 0) for shape in SHAPES] for each in shares], np.float32
        )

        measured = [measured_part(attribute) for attribute in self.definitions]
        self.kinds = np.array([kind_of(attribute) for attribute in measured])
        self.suited_shapes = np.array([SUITS[kind] for kind in self.kinds], np.float32)
        self.ranges = np.array([range_of(attribute) for attribute in measured])
        units = {text: parse_unit(text) for text in {attribute.unit for attribute in measured}}
        factors = {text: np.resize(usual_factors(unit), _MOST_FACTORS) for text, unit in units.items()}
        self.unit_factors = np.array([factors[attribute.unit] for attribute in measured])
        self.si_ranges = np.array([in_si(range_of(each), units[each.unit]) for each in measured])
        self.quantities = np.array([unit.quantity if (unit := units[each.unit]) else "" for each in measured])


ATTRIBUTE_FEATURES = FeatureSet[Attributes]()
feature = ATTRIBUTE_FEATURES.feature


def _is_of_kind(kind: str, attributes: Attributes) -> Values:
    return attributes.kinds == kind


for _kind in KINDS:
    ATTRIBUTE_FEATURES.add(
        Feature(
            f"wants_{_kind}",
            f"Whether its values are of the kind {_kind}.",
            partial(_is_of_kind, _kind),
            lasting=_kind in _LASTING_KINDS,
        )
    )


@feature(lasting=True)
def anchor_count(attributes: Attributes) -> Values:
    """The logarithm of how many anchors it has."""
    outcomes = attributes.outcomes
    return np.log(outcomes.anchor_counts[: outcomes.attribute_count])


@feature(lasting=True)
def shared(attributes: Attributes) -> Values:
    """The share of the entities that also have an attribute of this name."""
    uses = Counter(attribute.name for attribute in attributes.definitions)
    entities = len(attributes.outcomes.entities)
    return [(uses[attribute.name] - 1) / entities for attribute in attributes.definitions]


@feature(lasting=True)
def described(attributes: Attributes) -> Values:
    """Whether it has a description."""
    return [bool(attribute.description) for attribute in attributes.definitions]


@feature(lasting=True)
def listed(attributes: Attributes) -> Values:
    """Whether it has a list of values or codes."""
    return [bool(attribute.values or attribute.codes) for attribute in attributes.definitions]


@feature(lasting=True)
def has_examples(attributes: Attributes) -> Values:
    """Whether it has example values."""
    return [bool(cells) for cells in attributes.examples]


@feature()
def ranged(attributes: Attributes) -> Values:
    """Whether it has a plausible range."""
    return np.isfinite(attributes.ranges[:, 0])


@feature(lasting=True)
def has_parts(attributes: Attributes) -> Values:
    """Whether it has nested parts."""
    return [bool(attribute.parts) for attribute in attributes.definitions]


@feature()
def repeats_entity(attributes: Attributes) -> Values:
    """Whether its name repeats a word of its entity's."""
    pairs = zip(attributes.telling_words, attributes.names, strict=True)
    return [len(telling) < len(name.words) for telling, name in pairs]


@feature()
def name_length(attributes: Attributes) -> Values:
    """The logarithm of how many words its name has beside the entity's."""
    return np.log1p([len(words) for words in attributes.telling_words])


@feature()
def name_in_english(attributes: Attributes) -> Values:
    """The share of its name's words that are English."""
    return [name.english_share for name in attributes.names]


@feature()
def comes_first(attributes: Attributes) -> Values:
    """Whether it is its entity's first attribute, which is often the key."""
    outcomes = attributes.outcomes
    return np.isin(np.arange(outcomes.attribute_count), outcomes.entity_starts)
