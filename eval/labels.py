"""Checks cases against a standard, so that a mistyped label is an error and not a miss."""

from collections.abc import Sequence

from eval.cases import BUILTIN_CASES, Case, load_cases
from retrieval.standards.labels import Labels, without_rare
from retrieval.standards.model import Entity, Standard
from tabular.errors import InputError, unknown_name


def builtin_cases(standard: Standard) -> list[Case]:
    sets = {folder.name: folder for folder in BUILTIN_CASES.iterdir()}
    if standard.name not in sets:
        raise InputError(f"There are built-in cases for {' and '.join(sorted(sets))} only. Give `cases`.")
    return load_cases(sets[standard.name])


def checked(cases: Sequence[Case], standard: Standard, entity: str | None = None) -> list[Case]:
    """The cases in the standard's own spelling. `entity` holds for those that name none."""
    if not any(column.gold for case in cases for column in case.columns):
        raise InputError("No column of the cases has a right attribute, so there is nothing to measure.")
    labels, result = Labels(standard), []
    for number, case in enumerate(cases, 1):
        named = case.model_copy(update={"id": case.id or f"case {number}", "entity": case.entity or entity})
        try:
            result.append(_checked(named, standard, labels))
        except InputError as error:
            raise InputError(f"In {named.id[:80]}: {error}") from None
    return result


def _checked(case: Case, standard: Standard, labels: Labels) -> Case:
    golds = [column.gold for column in case.columns if column.gold]
    spans = any(standard.qualified(gold) for gold in golds)
    own = [standard.entity(name) for name in (case.entity, *case.also_entities) if name]
    if golds and not (own or spans):
        own = [_only_entity(golds, standard, labels)]

    def spelt(label: str | None) -> str | None:
        if not label:
            return None
        entity, path = standard.qualified(label) or _within(label, own)
        return f"{entity.name}.{entity.path(path)}" if spans else entity.path(path)

    columns = []
    for column in case.columns:
        try:
            columns.append(
                column.model_copy(update={"gold": spelt(column.gold), "also": tuple(map(spelt, column.also))})
            )
        except InputError as error:
            raise InputError(f"the label of column {column.name[:80]!r} is wrong. {error}") from None
    names = tuple(entity.name for entity in own)
    case = case.model_copy(
        update={"columns": tuple(columns), "entity": next(iter(names), None), "also_entities": names[1:]}
    )
    case.spans_entities = spans  # a dot alone does not tell: `activePower.L1` names no entity
    return case


def _within(label: str, entities: Sequence[Entity]) -> tuple[Entity, str]:
    if not entities:
        raise InputError(f"Write {label[:80]!r} as Entity.attribute, like the others, or give `entity`.")
    return next((entity for entity in entities if entity.has(label)), entities[0]), label


def _only_entity(golds: Sequence[str], standard: Standard, labels: Labels) -> Entity:
    fitting = list(standard.by_name)
    for gold in golds:
        owners = dict(labels.find(gold))
        if not owners:
            paths = {path: None for entity in standard.entities for path in entity.by_path}
            raise unknown_name("attribute among the labels,", gold, paths)
        fitting = [name for name in fitting if name in owners]
    fitting = without_rare(standard, fitting)
    if len(fitting) != 1:
        found = " and ".join(fitting[:5]) or "no one entity"
        raise InputError(f"the labels fit {found}. Give `entity`, or write labels as Entity.attribute.")
    return standard.by_name[fitting[0]]
