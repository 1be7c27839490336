"""What the decisions on one table say about another with the same header, such as next month's file."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from retrieval.ranking.index import Index
from retrieval.review.like_values import bear_out
from retrieval.review.same_table import header_sketch, may_have, same_header
from retrieval.review.settled import Decided
from retrieval.table import Table
from retrieval.text.lexicon import english_ranks, everyday_names, vague_words
from retrieval.text.names import Name
from tabular.names import NameFinder
from tabular.units import parse_unit

# How much a name tells of where its table comes from: `city`, `voltage` or `Z1`, and `MH_RIM`.
_EVERYDAY, _PLAIN, _PARTICULAR = 1, 2, 4
_DISTINCTIVE = 6  # the sum over a header, which no single name reaches

Values = Literal["alike", "unlike", "unseen"]


class Precedent(NamedTuple):
    decided: Decided
    values: Values  # of the column that is asked about, against the decided one's


def is_distinctive(names: Sequence[Name]) -> bool:
    """Whether tables with these names come from one source. `timestamp, value` may come from any."""
    # By their words, so that `P1, P2, P3` counts once.
    weights = {_telling_words(name): _weight(name) for name in names}
    return sum(weights.values()) >= _DISTINCTIVE


def is_vague(name: Name) -> bool:
    """Whether a name such as `value` or `B` may mean another thing in every table."""
    return not _telling_words(name) or (len(name.key) == 1 and name.key.isascii())


def _telling_words(name: Name) -> tuple[str, ...]:
    return tuple(word for word in name.words if not (word.isdigit() or word in vague_words()))


def _weight(name: Name) -> int:
    words = _telling_words(name)
    if is_vague(name):
        return 0
    if everyday_names().issuperset(words) or parse_unit(name.key):
        return _EVERYDAY
    is_plain = len(words) == 1 and (
        len(words[0]) == 1 or (name.words == words and words[0] in english_ranks())
    )
    return _PLAIN if is_plain else _PARTICULAR


class DecidedHeaders:
    """The standing decisions, by the headers of their tables."""

    def __init__(self, index: Index, standing: Sequence[Decided]) -> None:
        self._index = index
        self._by_header: dict[tuple[int, ...], list[Decided]] = defaultdict(list)
        for decided in standing:
            if decided.decision.header:
                self._by_header[tuple(decided.decision.header)].append(decided)

    def precedents(self, table: Table, leaving: Collection[str]) -> dict[str, Precedent]:
        """By column, the latest decision on it under the same distinctive header, if all such agree.

        `leaving` are the columns that were decided on this very table.
        """
        agreed = {name: decided for name, decided in self._agreed(table).items() if name not in leaving}
        samples = {column.name: column.samples for column in table.columns}
        borne_out = {name: self._bear_out(samples[name], decided) for name, decided in agreed.items()}
        verdicts = list(borne_out.values())
        # Where many columns have changed, the others are no longer to be trusted by their names.
        if verdicts.count(False) > verdicts.count(True):
            return {name: Precedent(decided, "unlike") for name, decided in agreed.items()}
        unless_unlike: Values = "alike" if any(samples.values()) else "unseen"
        return {
            name: Precedent(decided, "unlike" if borne_out[name] is False else unless_unlike)
            for name, decided in agreed.items()
        }

    def _agreed(self, table: Table) -> dict[str, Decided]:
        if not self._by_header:
            return {}
        names = [column.name for column in table.columns]
        header, find = header_sketch(names), NameFinder(names).find
        by_column: dict[str, list[Decided]] = defaultdict(list)
        for sketch, decisions in self._by_header.items():
            if same_header(sketch, header) and is_distinctive(self._shared(names, sketch)):
                for decided in decisions:
                    column = find(decided.decision.column)
                    if column is not None and table.entity in (None, decided.decision.entity):
                        by_column[column].append(decided)
        return {
            column: max(decisions, key=lambda decided: (decided.entry.at, decided.entry.id))
            for column, decisions in by_column.items()
            if len(set(map(_choice, decisions))) == 1
        }

    def _shared(self, names: Sequence[str], sketch: Sequence[int]) -> list[Name]:
        return [self._index.normalise(name) for name in names if may_have(sketch, name)]

    def _bear_out(self, samples: Sequence[str], decided: Decided) -> bool | None:
        said = decided.decision
        attribute = self._index.standard.by_name[said.entity].by_path.get(said.attribute or "")
        return bear_out(samples, attribute, said.values)


def _choice(decided: Decided) -> tuple[str, str] | None:
    said = decided.decision
    return (said.entity, said.attribute) if said.attribute else None
