"""The rules that a table seems to need for an entity."""

from collections.abc import Iterator, Sequence
from itertools import chain

from harmonize.proposed import people, places, times, wide
from harmonize.proposed.model import ProposedRule, View
from retrieval.answer import Answer
from retrieval.standards.model import Standard
from retrieval.table import Table

MOST_PROPOSED = 10
_RECOGNISERS = (
    wide.wide_table,
    times.day_and_time,
    times.year_month_and_day,
    times.months,
    times.intervals,
    places.to_point,
    places.from_point,
    people.names,
    people.addresses,
)


def propose(view: View, unpivoted: tuple[str, Sequence[str]] | None = None) -> list[ProposedRule]:
    """`unpivoted` is the column that holds a wide table's headers, and all of those.

    No rule is proposed for an attribute that a column outside of it surely gives. Two for one attribute
    are both in doubt.
    """
    first: Iterator[ProposedRule] = wide.day_and_slot(view, *unpivoted) if unpivoted else iter(())
    holders = {attribute: column for column, attribute in view.sure.items()}
    found: list[ProposedRule] = []
    for each in chain(first, *(recognise(view) for recognise in _RECOGNISERS)):
        if not each.unpivot:
            each.rules = {
                path: rule for path, rule in each.rules.items() if holders.get(path) in (None, *each.columns)
            }
        rivals = [other for other in found if other.rules.keys() & each.rules.keys()]
        if any(set(each.columns) == set(other.columns) for other in rivals):
            continue
        for rival in rivals:
            rival.automatic = each.automatic = False
        if each.rules or each.unpivot:
            found.append(each)
        if len(found) == MOST_PROPOSED:
            break
    return found


def matches_in(answer: Answer, entity: str, decisions: Sequence[str]) -> dict[str, str]:
    """Column to attribute, for the columns that got one of `decisions` for the entity."""
    return {
        item.column: best.attribute
        for item in answer.columns
        if item.decision in decisions
        for best in item.candidates[:1]
        if best.entity == entity
    }


def propose_for(table: Table, answer: Answer, standard: Standard) -> list[ProposedRule]:
    """As `propose`, for a table that has been matched."""
    entity = table.entity or next((score.entity for score in answer.entities), None)
    found = standard.entity(entity) if entity else None
    view = View(
        {column.name: column.samples for column in table.columns},
        found.by_path if found else {},
        matches_in(answer, found.name if found else "", ["match"]),
        matches_in(answer, found.name if found else "", ["match", "review"]),
    )
    return [each.model_copy(update={"source": table.name}) for each in propose(view)]
