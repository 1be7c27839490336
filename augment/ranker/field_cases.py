"""Makes a standard and labelled tables out of each field of work in the model-written corpus."""

from random import Random
from typing import NamedTuple

from augment.encoder.bend import bend
from augment.fields import Field, FieldAttribute, FieldEntity
from eval.cases import Case, CaseColumn
from retrieval.standards.model import AnchorGroup, Attribute, Entity, Standard

LABELS = "model-written and model-labelled"
_TABLES_AN_ENTITY, _JOINS_A_FIELD = 14, 8
_TYPES = {"id": "identifier", "text": "string", "code": "enum"}  # the others keep their names
# What a table is written in. The other languages share the rest.
_LANGUAGE_SHARES = {"en": 0.42, "code": 0.06, "ko": 0.05, "kr": 0.07}
_SHARES_UNDER_OWN_NAME = (0, 0, 0.15, 0.3, 0.6, 0.9)  # real tables often share names with their standard
_ABROAD = 0.3  # and so much less often in another language
_SHARES_OF_OTHERS = (0, 0.2, 0.4, 0.7, 1)
_BENT, _WITH_VALUES, _WITH_DESCRIPTIONS = 0.15, 0.45, 0.15
_WITH_REPEATS = 0.35  # tables that hold an attribute twice, as real ones do: raw and tidied, or in parts
_ALIASES = 7


def standard_of(field: Field) -> Standard:
    entities = []
    for entity in field.entities:
        attributes = tuple(
            Attribute(name=each.name, description=each.description, type=_TYPES.get(each.type, each.type))
            for each in entity.attributes
        )
        entities.append(Entity(name=entity.name, description=entity.description, attributes=attributes))
    return Standard(name=field.name, entities=tuple(entities))


def lesson_of(field: Field) -> list[AnchorGroup]:
    """What an assistant might teach: some headers and decoys, but not the very values of the tables."""
    random = Random(field.name)
    groups = []
    for entity in field.entities:
        groups.append(AnchorGroup(entities=(entity.name,), decoys=tuple(entity.others)[::2]))
        for each in entity.attributes:
            aliases = random.sample(each.every_header, min(_ALIASES, len(each.every_header)))
            groups.append(AnchorGroup(entities=(entity.name,), attribute=each.name, aliases=tuple(aliases)))
    return groups


def cases_of(field: Field) -> list[Case]:
    random = Random(field.name)
    cases = [
        Case(
            id=f"{field.name} {entity.name} {number}",
            standard=field.name,
            labels=LABELS,
            entity=entity.name,
            table=random.choice(["", "", entity.name, bend(entity.name, random)]),
            columns=_columns(entity, _Style.drawn(entity, random), random),
        )
        for entity in field.entities
        for number in range(_TABLES_AN_ENTITY)
    ]
    joins = _JOINS_A_FIELD if len(field.entities) > 1 else 0
    return cases + [_joined(field, number, random) for number in range(joins)]


def _joined(field: Field, number: int, random: Random) -> Case:
    """A table that holds two entities side by side, as a query's result does."""
    first, second = random.sample(field.entities, 2)
    style = _Style.drawn(first, random)
    columns = {
        column.name: column.model_copy(update={"gold": column.gold and f"{entity.name}.{column.gold}"})
        for entity in (first, second)
        for column in _columns(entity, style, random)
    }
    return Case(
        id=f"{field.name} joined {number}",
        standard=field.name,
        labels=LABELS,
        entity=first.name,
        also_entities=(second.name,),
        columns=tuple(columns.values()),
    )


class _Style(NamedTuple):
    """How one table is written."""

    language: str
    under_own_name: float  # the share of its columns that have their attribute's name
    has_values: bool
    is_described: bool

    @classmethod
    def drawn(cls, entity: FieldEntity, random: Random) -> "_Style":
        language = _language(entity, random)
        under_own_name = random.choice(_SHARES_UNDER_OWN_NAME) * (1 if language == "en" else _ABROAD)
        return cls(
            language, under_own_name, random.random() < _WITH_VALUES, random.random() < _WITH_DESCRIPTIONS
        )


def _language(entity: FieldEntity, random: Random) -> str:
    chance = random.random()
    for language, share in _LANGUAGE_SHARES.items():
        if (chance := chance - share) < 0:
            return language
    return random.choice(list(random.choice(entity.attributes).headers))


def _columns(entity: FieldEntity, style: _Style, random: Random) -> tuple[CaseColumn, ...]:
    language, under_own_name, has_values, is_described = style
    written = [each for each in entity.attributes if each.headers.get(language)] or entity.attributes

    def column(attribute: FieldAttribute) -> CaseColumn:
        name = random.choice(attribute.headers.get(language) or attribute.every_header)
        if random.random() < under_own_name:
            name = bend(attribute.name, random) if random.random() < 0.5 else attribute.name
        elif random.random() < _BENT:
            name = bend(name, random)
        phrases = [header for header in attribute.every_header if " " in header and header != name]
        return CaseColumn(
            name=name,
            gold=attribute.name,
            samples=tuple(attribute.examples) if has_values else (),
            description=random.choice(phrases) if is_described and phrases else "",
        )

    columns = list(map(column, random.sample(written, random.randint(min(3, len(written)), len(written)))))
    if random.random() < _WITH_REPEATS:
        columns += map(column, random.choices(written, k=random.randint(1, 5)))
    others = [other for other, examples in entity.others.items() if examples or not has_values]
    for other in random.sample(others, round(random.choice(_SHARES_OF_OTHERS) * len(others))):
        samples = tuple(entity.others[other]) if has_values else ()
        columns.append(CaseColumn(name=other, gold=None, samples=samples, description=other * is_described))
    random.shuffle(columns)
    return tuple({column.name: column for column in columns}.values())
