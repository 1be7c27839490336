"""One flat table that fills several entities: each one's share of the request, and one report of them all."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from harmonize.choosing.choices import CLEAR_MARGIN, Choice, Choices
from harmonize.report import EntitySummary, Report
from harmonize.request import Request
from retrieval.standards.model import Entity, Standard
from tabular.errors import InputError, unknown_name

MAX_ENTITIES = 20
_SUMMED = ("rows", "valid_rows", "invalid_rows", "problem_count", "apostrophes")
_BY_ATTRIBUTE = ("applied", "review", "violations", "matched_codes", "unknown_codes")
_JOINED = ("problems", "changes", "notes", "preview")


def several_entities(request: Request, standard: Standard) -> list[Entity]:
    """Those in `entities`, or else in labels such as `Order.id`. Empty where the table is to fill one."""
    if request.entities and request.entity:
        raise InputError("Give `entity` or `entities`, and not both.")
    entities = list(map(standard.entity, request.entities))
    if not (entities or request.entity):
        labels = filter(None, (*request.mapping.values(), *request.rules))
        entities = [found[0] for found in map(standard.qualified, labels) if found]
    entities = list({entity.name: entity for entity in entities}.values())
    if len(entities) > MAX_ENTITIES:
        raise InputError(f"A table can fill {MAX_ENTITIES} entities at most. Give fewer in one run.")
    return entities if len(entities) > 1 or request.entities else []


def share_of(entity: Entity, entities: Sequence[Entity], request: Request) -> Request:
    """With the mapping and rules that are meant for it. A bare attribute is meant for all that have it."""

    def is_meant(label: str) -> bool:
        takers = [
            each for each in entities if each.has(label) or each.has(label.removeprefix(f"{each.name}."))
        ]
        if not takers:
            labels = (f"{each.name}.{path}" for each in entities for path in each.by_path)
            raise unknown_name("attribute", label, labels)
        return any(each is entity for each in takers)

    def own(rules: Mapping[str, str | None]) -> dict[str, str | None]:
        return {label: rule for label, rule in rules.items() if is_meant(label)}

    return request._replace(
        entity=entity.name,
        entities=[each.name for each in entities],
        exact=True,
        mapping={column: label for column, label in request.mapping.items() if not label or is_meant(label)},
        rules=own(request.rules),
        files={
            name: each.model_copy(update={"rules": own(each.rules)}) for name, each in request.files.items()
        },
    )


def output_of(entity: Entity, output: Path) -> Path:
    name = re.sub(r"[^\w-]+", "_", entity.name)
    return output.with_name(f"{output.stem}.{name}{output.suffix}")


def key_attributes(entity: Entity) -> set[str]:
    """Those that tell its rows apart, alone or together."""
    keys = {path for path, attribute in entity.by_path.items() if attribute.unique or path == "id"}
    return keys.union(*entity.unique_together)


def settle_rivals(tables: Iterable[tuple[Entity, Choices]]) -> None:
    """Holds back each match of a column that another entity has a better claim to."""
    claims: defaultdict[tuple[str, str], list[tuple[Entity, Choices, Choice]]] = defaultdict(list)
    for entity, choices in tables:
        for choice in choices.chosen:
            claims[choices.source, choice.column].append((entity, choices, choice))
    for group in claims.values():
        for entity, choices, choice in group:
            rivals = [
                f"{other.name}.{theirs.attribute}"
                for other, _, theirs in group
                if choice.basis == "match" and other is not entity
                if not _can_share((entity, choice.attribute), (other, theirs.attribute))
                if theirs.basis != "match"
                or (choice.confidence or 0) - (theirs.confidence or 0) < CLEAR_MARGIN
            ]
            if rivals:
                choices.hold(choice, f"it may be {rivals[0]} instead")


def _can_share(*claims: tuple[Entity, str]) -> bool:
    """One time or place can hold for both, and one entity can refer to the other's key."""
    ours, theirs = (entity.by_path[path] for entity, path in claims)
    if ours.name == theirs.name and ours.kind in ("date", "datetime", "geometry"):
        return True
    is_key = [path in key_attributes(entity) for entity, path in claims]
    referring, referred = (ours, claims[1][0]) if is_key[1] else (theirs, claims[0][0])
    return sum(is_key) == 1 and referred.name.casefold().removesuffix("s") in referring.name.casefold()


def combined(reports: Sequence[Report]) -> Report:
    """Attributes go by `Entity.attribute`. The files of each entity are under `entities`."""
    fields: dict[str, Any] = {name: sum(getattr(each, name) for each in reports) for name in _SUMMED}
    for name in _JOINED:
        fields[name] = list(chain.from_iterable(getattr(each, name) for each in reports))
    for name in _BY_ATTRIBUTE:
        fields[name] = [
            item.model_copy(update={"attribute": f"{report.entity}.{item.attribute}"})
            for report in reports
            for item in getattr(report, name)
        ]
    fields["proposed_rules"] = [
        each.of_entity(report.entity) for report in reports for each in report.proposed_rules
    ]
    for name in ("missing_required", "unfilled"):
        fields[name] = [f"{report.entity}.{path}" for report in reports for path in getattr(report, name)]
    for name in ("notes", "changes"):
        fields[name] = list(dict.fromkeys(fields[name]))
    taken = {(item.source, item.column) for item in fields["applied"]}
    fields["review"] = [held for held in fields["review"] if (held.source, held.column) not in taken]
    fields["left_out"] = [
        name for name in reports[0].left_out if all(name in each.left_out for each in reports)
    ]
    fields["entities"] = [EntitySummary(**dict(each)) for each in reports]
    fields["entity"] = ", ".join(each.entity for each in reports)
    for name in ("problems_file", "invalid_file"):
        fields[name] = next(filter(None, (getattr(each, name) for each in reports)), None)
    return reports[0].model_copy(update=fields)
