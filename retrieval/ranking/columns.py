"""A table's columns as the features read them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from retrieval.ranking.index import Index
from retrieval.ranking.values import Profile, profile_of
from retrieval.table import Column
from retrieval.text.names import Name

_FILE_NAME_PARTS = re.compile(r"^.*[/\\]|\.[A-Za-z]{2,7}$|\d{3,}")


class ReadColumns(NamedTuple):
    headers: list[str]  # as given
    names: list[Name]  # a column without one goes by what its values plainly are, such as `date`
    unnamed: list[bool]
    descriptions: list[Name]
    profiles: list[Profile]
    title: Name | None  # the table's name, where it helps to choose the entity


def read_columns(index: Index, columns: Sequence[Column], title: Name | None) -> ReadColumns:
    names = [index.normalise(column.name) for column in columns]
    profiles = [profile_of(column.samples) for column in columns]
    return ReadColumns(
        headers=[column.name for column in columns],
        names=[
            name if name.key else index.normalise(profile.content)
            for name, profile in zip(names, profiles, strict=True)
        ],
        unnamed=[not name.key for name in names],
        descriptions=[index.normalise.prose(column.description) for column in columns],
        profiles=profiles,
        title=title,
    )


def title_of(index: Index, table_name: str) -> Name | None:
    """A table's name without its folder, extension and serial numbers."""
    title = index.normalise(_FILE_NAME_PARTS.sub(" ", table_name))
    return title if title.text else None
