"""An assistant's descriptions and proposals. The matcher weighs them, whereas `mapping` is obeyed."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from harmonize.choosing.choices import meant_column
from harmonize.request import Request
from retrieval.answer import Answer, EntityScore
from retrieval.standards.labels import meanings_of
from retrieval.standards.model import Standard
from retrieval.table import Table
from tabular.errors import InputError, UnknownName, unknown_name

_ODDS_PER_PROPOSAL = 4  # how many times likelier an entity becomes by having a proposed attribute
_LEAST_SCORE = 0.02  # of an entity, before proposals: it takes three of them to overturn a sure matcher
_DECIDED, _RIVAL = 0.75, 0.3  # entities' scores


class Adviser:
    """A matcher that is told, about each table, what the request says of that table's columns."""

    def __init__(self, request: Request, standard: Standard, suggest: Callable[[Table], Answer]) -> None:
        self._request, self._standard, self._suggest = request, standard, suggest

    def check(self, headers: Sequence[Sequence[str]]) -> None:
        """Refuses advice that would be ignored. `headers` are the column names of each of the tables."""
        request = self._request
        for argument, names in {"descriptions": request.descriptions, "proposals": request.proposals}.items():
            if names and request.replay:
                raise InputError(f"A replay matches nothing, so `{argument}` is of no use. Give `mapping`.")
            for name in names:
                if not any(meant_column(name, header) for header in headers):
                    columns = dict.fromkeys(column for header in headers for column in header)
                    raise unknown_name(f"column in `{argument}`:", name, columns)

    def suggest(self, table: Table) -> Answer:
        """The answer about the table. If it names no entity, the proposals have a say in that."""
        table = self._advised(table)
        answer = self._suggest(table)
        if table.entity or not table.proposals:
            return answer
        entities = self._reweighed(answer.entities, table)
        if entities and (not _keeps_to(entities[0].entity, answer) or _ends_a_tie(entities[0], answer)):
            answer = self._suggest(table._replace(entity=entities[0].entity))
        return answer.model_copy(update={"entities": entities})

    def _advised(self, table: Table) -> Table:
        names = [column.name for column in table.columns]
        descriptions = _by_column("descriptions", self._request.descriptions, names)
        proposals = _by_column("proposals", self._request.proposals, names)
        columns = (each._replace(description=descriptions.get(each.name) or "") for each in table.columns)
        return table._replace(columns=tuple(columns), proposals=tuple(proposals.items()))

    def _reweighed(self, entities: Sequence[EntityScore], table: Table) -> list[EntityScore]:
        """The matcher's entities, and any one that has more of the proposed attributes than all others."""
        having: Counter[str] = Counter()
        for label in {label for _, label in table.proposals if label}:
            with suppress(UnknownName):
                having.update(entity for entity, _ in meanings_of(self._standard, None, label))
        most = max(having.values(), default=0)
        leaders = [entity for entity, count in having.items() if count == most]
        scores = {each.entity: each.score for each in entities}
        if len(leaders) == 1:
            scores.setdefault(leaders[0], 0)
        weights = {
            entity: max(score, _LEAST_SCORE) * _ODDS_PER_PROPOSAL ** (having[entity] - most)
            for entity, score in scores.items()
        }
        total = sum(weights.values()) or 1
        best_first = sorted(weights, key=weights.__getitem__, reverse=True)
        return [EntityScore(entity=entity, score=weights[entity] / total) for entity in best_first]


def _keeps_to(entity: str, answer: Answer) -> bool:
    """Whether the answer is already about this entity, for the table and for each proposal."""
    proposed = (column.candidates[0] for column in answer.columns if column.proposal)
    is_first = bool(answer.entities) and answer.entities[0].entity == entity
    return is_first and all(candidate.entity == entity for candidate in proposed)


def _by_column(argument: str, given: Mapping[str, str | None], names: Sequence[str]) -> dict[str, str | None]:
    """What `given` says of this table's columns, under the table's own spelling of them."""
    found: dict[str, str | None] = {}
    for name, text in given.items():
        column = meant_column(name, names)
        if column and found.setdefault(column, text or None) != (text or None):
            raise InputError(f"`{argument}` names the column {column!r} twice. Keep one.")
    return found


def _ends_a_tie(reweighed: EntityScore, answer: Answer) -> bool:
    """Whether the proposals have ruled out a rival entity, which kept the answer's columns in doubt."""
    return reweighed.score >= _DECIDED and any(each.score >= _RIVAL for each in answer.entities[1:])
