"""A table's columns as the features read them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from retrieval.arrays import Ints
from retrieval.ranking.index import Index
from retrieval.ranking.values import Profile, profile_of
from retrieval.table import Column
from retrieval.text.names import Name

_FILE_NAME_PARTS = re.compile(r"^.*[/\\]|\.[A-Za-z]{2,7}$|\d{3,}")
_LONGEST_HEADER = 60  # characters


class ReadColumns(NamedTuple):
    """Each column is read by its name. After them all, those with a description are read by that too.

    So whatever is measured of a name is measured of a description alike. The lists go by reading.
    """

    headers: list[str]  # as given
    names: list[Name]  # a column without one goes by what its values plainly are, such as `date`
    unnamed: list[bool]
    profiles: list[Profile]
    width: int  # how many columns there are
    described: Ints  # the column of each reading after the first `width`
    title: Name | None  # the table's name, where it helps to choose the entity

    @property
    def owners(self) -> Ints:
        """Each reading's column."""
        return np.concatenate([np.arange(self.width), self.described])


def read_columns(index: Index, columns: Sequence[Column], title: Name | None) -> ReadColumns:
    names = [index.normalise(column.name) for column in columns]
    profiles = [profile_of(column.samples) for column in columns]
    descriptions = {
        at: description
        for at, column in enumerate(columns)
        if column.description and (description := _as_name(index, column.description)).key
    }
    named = [
        name if name.key else index.normalise(profile.content)
        for name, profile in zip(names, profiles, strict=True)
    ]
    return ReadColumns(
        headers=[*(column.name for column in columns), *(columns[at].description for at in descriptions)],
        names=[*named, *descriptions.values()],
        unnamed=[not name.key for name in (*names, *descriptions.values())],
        profiles=[*profiles, *(profiles[at] for at in descriptions)],
        width=len(columns),
        described=np.array(list(descriptions), np.intp),
        title=title,
    )


def _as_name(index: Index, description: str) -> Name:
    """A few words may hold a unit or an abbreviation, as a header does. A sentence is read as written."""
    if len(description) <= _LONGEST_HEADER:
        return index.normalise(description)
    sentence = index.normalise.prose(description)
    return sentence._replace(key="".join(sentence.words))


def title_of(index: Index, table_name: str) -> Name | None:
    """A table's name without its folder, extension and serial numbers."""
    title = index.normalise(_FILE_NAME_PARTS.sub(" ", table_name))
    return title if title.text else None
