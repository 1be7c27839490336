"""What the general encoder learns from: groups of sibling columns, each with the texts that mean it."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from augment.fields import Field, FieldAttribute
from retrieval.ranking.values import profile_of
from retrieval.text.names import tokens_of

_LONGEST_DESCRIPTION = 16  # words; the rest of a dictionary's entry costs time and says little


class Meaning(NamedTuple):
    """One attribute or column."""

    name: str
    headers: list[str]  # its other names
    descriptions: list[str]  # and for a column of words, a few of its values


class Siblings(NamedTuple):
    """The columns of one table, which are each other's hard negatives."""

    meanings: list[Meaning]
    others: list[str]  # headers that have none of those meanings


def corpus_siblings(fields: list[Field]) -> list[Siblings]:
    return [
        Siblings(
            [Meaning(each.name, each.every_header, _prose(each)) for each in entity.attributes],
            list(entity.others),
        )
        for field in fields
        for entity in field.entities
    ]


def _prose(attribute: FieldAttribute) -> list[str]:
    profile = profile_of(attribute.examples)
    values = [profile.text] if profile.text and not profile.content else []
    return [attribute.description, *values]


def dictionary_siblings(file: Path) -> list[Siblings]:
    """From gzipped JSON lines of `table`, `name`, `labels` and `descriptions`."""
    tables = defaultdict(list)
    for table, meaning in _distinct_entries(file):
        tables[table].append(meaning)
    return [Siblings(meanings, []) for meanings in tables.values()]


def _distinct_entries(file: Path) -> Iterator[tuple[str, Meaning]]:
    """Leaves out repeats, and the labels that only respell the name: neither teaches anything."""
    seen = set()
    for line in gzip.decompress(file.read_bytes()).splitlines():
        entry = json.loads(line)
        spelling = tokens_of(entry["name"])
        labels = [label for label in entry["labels"] if tokens_of(label) != spelling]
        descriptions = [_opening(text) for text in entry["descriptions"] if tokens_of(text) != spelling]
        identity = (*spelling, *labels[:1], *descriptions[:1])
        if spelling and (labels or descriptions) and identity not in seen:
            seen.add(identity)
            yield entry["table"], Meaning(entry["name"], labels, descriptions)


def _opening(description: str) -> str:
    first_sentence = description.partition(". ")[0]
    return " ".join(first_sentence.split()[:_LONGEST_DESCRIPTION])
