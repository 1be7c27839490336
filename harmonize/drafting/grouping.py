"""Groups the columns of several tables: by their names, and then by matching each table to the others."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from harmonize.drafting.attributes import Group, attributes_of
from harmonize.drafting.columns import Holdings
from retrieval.deciding.knowledge import Knowledge
from retrieval.encoding.encoder import Encoder
from retrieval.progress import Progress
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.index import build_index
from retrieval.ranking.weights import load_weights
from retrieval.standards.formats.checks import standard_from
from retrieval.table import Column, Options, Table
from tabular.errors import InputError
from tabular.names import name_key

MOST_HEADERS, MOST_NAMES = 200, 2_000  # different ones, since each header is matched to all the names
_JOINED_FROM = 0.6  # the confidence at which a column joins a group
_ENTITY = "table"

Header = tuple[str, ...]  # as keys of `named`


def by_name(tables: Iterable[Mapping[str, Holdings]]) -> tuple[dict[str, Group], list[Header]]:
    """A group for each column name, in any case and spacing, and the distinct headers, usual ones first."""
    named: dict[str, Group] = {}
    headers: Counter[Header] = Counter()
    for number, table in enumerate(tables):
        uses = Counter(map(name_key, table))
        keys = tuple(name_key(name) if uses[name_key(name)] == 1 else name for name in table)
        headers[keys] += 1
        for key, (name, holdings) in zip(keys, table.items(), strict=True):
            named.setdefault(key, Group()).add(Group(Counter([name]), {number}, holdings))
        if len(headers) > MOST_HEADERS or len(named) > MOST_NAMES:
            raise InputError(
                f"A draft takes at most {MOST_HEADERS} different headers and {MOST_NAMES:,} column names. "
                "Draft from a folder with fewer tables."
            )
    return named, sorted(headers, key=lambda header: (-headers[header], -len(header)))


def by_meaning(
    named: Mapping[str, Group], headers: Sequence[Header], encoder: Encoder, progress: Progress
) -> list[Group]:
    """Joins the names that mean the same. Two columns of one table are never joined."""
    groups: list[Group] = []
    placed: set[str] = set()
    for done, header in enumerate(headers):
        progress("Grouping columns", done, len(headers))
        new = [key for key in header if key not in placed]
        has_room = any(group.tables.isdisjoint(named[key].tables) for key in new for group in groups)
        for key, group in _likely_groups(header, named, groups, encoder) if has_room else ():
            if key not in placed and group.tables.isdisjoint(named[key].tables):
                group.add(named[key])
                placed.add(key)
        for key in new:
            if key not in placed:
                groups.append(Group())
                groups[-1].add(named[key])
        placed.update(new)
    return groups


def _likely_groups(
    header: Header, named: Mapping[str, Group], groups: Sequence[Group], encoder: Encoder
) -> list[tuple[str, Group]]:
    """Columns, each with a group that it may join, the surest first. The groups serve as a standard."""
    attributes = attributes_of(groups)
    group_of = {attribute["name"]: group for attribute, group in zip(attributes, groups, strict=True)}
    standard = standard_from({"name": _ENTITY, "entities": [{"name": _ENTITY, "attributes": attributes}]})
    knowledge = Knowledge(PreparedStandard(build_index(standard, encoder)), load_weights())
    columns = tuple(Column(named[key].header, named[key].holdings.samples) for key in header)
    answers = knowledge.answer(Table(columns, entity=_ENTITY), Options(top_k=1)).columns
    firsts = [(key, answer.candidates[0]) for key, answer in zip(header, answers, strict=True)]
    firsts.sort(key=lambda first: -first[1].confidence)
    return [(key, group_of[first.attribute]) for key, first in firsts if first.confidence >= _JOINED_FROM]
