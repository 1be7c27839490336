"""Features of a column alone: of its name, and of its values."""

import math
from functools import partial

import numpy as np

from retrieval.ranking.columns import ReadColumns
from retrieval.ranking.features.feature import Feature, FeatureSet, Values
from retrieval.text.lexicon import everyday_names
from retrieval.text.names import Name
from tabular.shapes import SHAPES, Shape

_LARGEST_MAGNITUDE = 7

COLUMN_FEATURES = FeatureSet[ReadColumns]()
feature = COLUMN_FEATURES.feature


def is_everyday(name: Name) -> bool:
    return name.key in everyday_names()


@feature()
def word_count(columns: ReadColumns) -> Values:
    """The logarithm of how many words the name has."""
    return np.log1p([len(name.words) for name in columns.names])


@feature(lasting=True)
def key_length(columns: ReadColumns) -> Values:
    """The logarithm of how many letters the name has."""
    return np.log1p([len(name.key) for name in columns.names])


@feature()
def non_latin(columns: ReadColumns) -> Values:
    """Whether the name is in another script."""
    return [not name.key.isascii() for name in columns.names]


@feature()
def has_digit(columns: ReadColumns) -> Values:
    """Whether the name has a number in it."""
    return [any(word.isdigit() for word in name.words) for name in columns.names]


@feature(lasting=True)
def english_words(columns: ReadColumns) -> Values:
    """The share of the name's words that are English, and so no code, abbreviation or other language."""
    return [name.english_share for name in columns.names]


@feature(lasting=True)
def everyday_name(columns: ReadColumns) -> Values:
    """Whether the name is one, such as `length`, that tables of any field may have."""
    return list(map(is_everyday, columns.names))


@feature(lasting=True)
def unnamed(columns: ReadColumns) -> Values:
    """Whether the column has no name."""
    return columns.unnamed


@feature()
def has_unit(columns: ReadColumns) -> Values:
    """Whether the header states a unit."""
    return [name.unit is not None for name in columns.names]


@feature()
def is_prose(columns: ReadColumns) -> Values:
    """Whether it is the column's description that is read as its name."""
    return np.arange(len(columns.names)) >= columns.width


@feature(lasting=True)
def has_values(columns: ReadColumns) -> Values:
    """Whether it has sample values."""
    return [bool(profile.cells) for profile in columns.profiles]


def _share_of(shape: Shape, columns: ReadColumns) -> Values:
    return [profile.shapes.get(shape, 0) for profile in columns.profiles]


for _shape in SHAPES:
    COLUMN_FEATURES.add(
        Feature(f"is_{_shape}", f"The values' share of {_shape}.", partial(_share_of, _shape))
    )


@feature(lasting=True)
def plain_content(columns: ReadColumns) -> Values:
    """Whether the values are plainly of one thing, such as years or e-mail addresses."""
    return [bool(profile.content) for profile in columns.profiles]


@feature()
def constant(columns: ReadColumns) -> Values:
    """Whether the values are all the same, beside columns that show that there are several rows."""
    counts = np.array([len(profile.cells) for profile in columns.profiles])
    return (counts == 1) & (counts.max() > 3)


@feature()
def value_length(columns: ReadColumns) -> Values:
    """A third of the logarithm of the mean length of the values that are no numbers."""
    lengths = [[len(cell.text) for cell in each.cells if cell.number is None] for each in columns.profiles]
    return [math.log(sum(each) / len(each)) / 3 if each else 0 for each in lengths]


@feature(lasting=True)
def blank(columns: ReadColumns) -> Values:
    """Whether the values are all zero or fillers such as -999."""
    return [
        bool(each.cells)
        and math.isnan(each.quantiles[0])
        and all(cell.number is not None for cell in each.cells)
        for each in columns.profiles
    ]


@feature()
def magnitude(columns: ReadColumns) -> Values:
    """A quarter of how many digits the middle number has."""
    middles = np.nan_to_num([profile.quantiles[1] for profile in columns.profiles])
    return np.minimum(np.log10(1 + np.abs(middles)), _LARGEST_MAGNITUDE) / 4
