"""Makes a standard and labelled tables out of each field of work in the model-written corpus."""

from random import Random

from augment.encoder.bend import bend
from augment.fields import Field, FieldAttribute, FieldEntity
from eval.cases import Case, CaseColumn
from retrieval.standards.model import AnchorGroup, Attribute, Entity, Standard

LABELS = "model-written and model-labelled"
_TABLES_AN_ENTITY = 16
_TYPES = {"id": "identifier", "text": "string", "code": "enum"}  # the others keep their names
# What a table is written in. The other languages share the rest.
_LANGUAGE_SHARES = {"en": 0.42, "code": 0.06, "ko": 0.05, "kr": 0.07}
_SHARES_UNDER_OWN_NAME = (0, 0, 0.15, 0.3, 0.6)  # real tables often share names with their standard
_SHARES_OF_OTHERS = (0, 0.2, 0.4, 0.7, 1)
_BENT, _WITH_VALUES, _WITH_DESCRIPTIONS = 0.15, 0.45, 0.15
_WITH_REPEATS = 0.35  # tables that hold an attribute twice, as real ones do: raw and tidied, or in parts
_ALIASES = 6


def standard_of(field: Field) -> Standard:
    """Its `anchors` are what an assistant might teach it: some of the headers, and half of the decoys."""
    random = Random(field.name)
    entities, groups = [], []
    for entity in field.entities:
        attributes = tuple(
            Attribute(name=each.name, description=each.description, type=_TYPES.get(each.type, each.type))
            for each in entity.attributes
        )
        entities.append(Entity(name=entity.name, description=entity.description, attributes=attributes))
        groups.append(AnchorGroup(entities=(entity.name,), decoys=tuple(entity.others)[::2]))
        for each in entity.attributes:
            aliases = random.sample(each.every_header, min(_ALIASES, len(each.every_header)))
            groups.append(AnchorGroup(entities=(entity.name,), attribute=each.name, aliases=tuple(aliases)))
    return Standard(name=field.name, entities=tuple(entities), anchors=tuple(groups))


def cases_of(field: Field) -> list[Case]:
    random = Random(field.name)
    return [
        Case(
            id=f"{field.name} {entity.name} {number}",
            standard=field.name,
            labels=LABELS,
            entity=entity.name,
            table=random.choice(["", "", entity.name, bend(entity.name, random)]),
            columns=_columns(entity, random),
        )
        for entity in field.entities
        for number in range(_TABLES_AN_ENTITY)
    ]


def _language(entity: FieldEntity, random: Random) -> str:
    chance = random.random()
    for language, share in _LANGUAGE_SHARES.items():
        if (chance := chance - share) < 0:
            return language
    return random.choice(list(random.choice(entity.attributes).headers))


def _columns(entity: FieldEntity, random: Random) -> tuple[CaseColumn, ...]:
    language = _language(entity, random)
    under_own_name = random.choice(_SHARES_UNDER_OWN_NAME) * (1 if language == "en" else 0.3)
    has_values, is_described = random.random() < _WITH_VALUES, random.random() < _WITH_DESCRIPTIONS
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
