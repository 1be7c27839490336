"""A labelled table as other callers would bring it, and as real tables too seldom are to teach the ranker."""

from collections.abc import Iterator, Sequence
from random import Random

from eval.cases import Case, CaseColumn
from retrieval.ranking.values import SHAPES, kind_of, measured_part, profile_of
from retrieval.standards.model import Standard

_MOST_COLUMNS = 128
_FEW = (1, 1, 2, 3, 5, 8)
_LIE_RATE = 0.35
_TOY_IDS = (("A", "B", "C"), ("1", "2", "3"), ("N1", "N2", "N3"), ("007", "008"), ("up", "mid", "out"))


def changed(case: Case, columns: Sequence[CaseColumn], **fields: object) -> Case:
    own = {name: getattr(case, name) for name in Case.model_fields}
    return Case.model_validate({**own, "columns": columns[:_MOST_COLUMNS], **fields})


def variants_of(case: Case, standard: Standard, random: Random) -> Iterator[tuple[Case, float]]:
    """Each with its weight, the case itself first."""
    columns = list(case.columns[:_MOST_COLUMNS])
    kinds = [_kind(case, column, standard) for column in columns]
    yield changed(case, columns), 1.0
    if any(column.samples or column.description for column in columns):
        bare = [column.model_copy(update={"samples": (), "description": ""}) for column in columns]
        yield changed(case, bare, table=random.choice(["", case.table])), 0.5
    else:
        yield changed(case, columns, table=""), 0.1
    for _ in range(2):
        few = [
            columns[at]
            for at in sorted(random.sample(range(len(columns)), min(len(columns), random.choice(_FEW))))
        ]
        if any(column.gold for column in few) or not case.spans_entities:
            yield changed(case, few, table=""), 0.3
    if not case.spans_entities and (tidy := _tidied(columns, kinds, random)):
        yield changed(case, tidy, table=random.choice(["", case.table])), 0.3
    if (lying := _with_lies(columns, kinds, random)) != columns:
        yield changed(case, lying), 0.25


def _kind(case: Case, column: CaseColumn, standard: Standard) -> str:
    entity, _, name = (column.gold or "").rpartition(".")
    owner = standard.by_name.get(entity or case.entity or "")
    return kind_of(measured_part(owner.by_path[name])) if owner and name in owner.by_path else ""


def _tidied(columns: list[CaseColumn], kinds: list[str], random: Random) -> list[CaseColumn]:
    """A table made by hand: a row or three of the matching columns, many under the standard's names."""
    rows, ids = random.randint(1, 3), random.choice(_TOY_IDS)
    tidy: dict[str, CaseColumn] = {}
    for column, kind in zip(columns, kinds, strict=True):
        if column.gold and column.needs_answer:
            samples = ids if kind == "identifier" and column.samples else column.samples
            name = column.gold if random.random() < 0.5 else column.name
            tidy.setdefault(column.gold, column.model_copy(update={"name": name, "samples": samples[:rows]}))
    return random.sample(list(tidy.values()), min(len(tidy), 10))


def _share(column: CaseColumn, *shapes: str) -> float:
    features = profile_of(column.samples).features
    return sum(features[1 + SHAPES.index(shape)] for shape in shapes)


def _with_lies(columns: list[CaseColumn], kinds: list[str], random: Random) -> list[CaseColumn]:
    """Some measured columns get dates or words for values."""
    donors = [c for c in columns if not c.gold and _share(c, "date", "word", "phrase", "yes_no") > 0.9]
    return [
        column.model_copy(update={"samples": random.choice(donors).samples, "gold": None, "also": ()})
        if donors
        and kind in ("number", "integer")
        and _share(column, "decimal", "integer") > 0.9
        and random.random() < _LIE_RATE
        else column
        for column, kind in zip(columns, kinds, strict=True)
    ]


def stranger(foreign: Case, native: Case, random: Random) -> Case:
    """A table from another field, in which a name or two, such as `length`, happen to be the standard's."""
    columns = list(foreign.columns[: random.choice([6, 10, 30])])
    plain = [
        c for c in native.columns if c.gold and c.name.isascii() and c.name.isalpha() and len(c.name) < 9
    ]
    for column in random.sample(plain, min(len(plain), random.randint(0, 2))):
        columns.insert(random.randrange(len(columns)), column)
    unlabelled = [column.model_copy(update={"gold": None, "also": ()}) for column in columns]
    return changed(foreign, unlabelled, entity=None, also_entities=(), family=native.family)
