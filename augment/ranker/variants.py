"""A labelled table as other callers would bring it, and as real tables too seldom are to teach the ranker."""

from collections.abc import Iterator, Sequence
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from eval.cases import Case, CaseColumn
from retrieval.ranking.values import kind_of, measured_part, profile_of
from retrieval.standards.model import Standard
from retrieval.text.names import tokens_of

_MOST_COLUMNS = 128
_FEW = (1, 2, 3, 4, 6, 8)
_TIDY_WIDTHS = (3, 4, 6, 10, 10)
_LIE_RATE = 0.35
_MOSTLY = 0.9
_OPAQUE_NAMES = ("c{n}", "col_{n}", "column_{n}", "F{n:03}", "V{n}", "field{n}", "{letters}", "{letters}_{n}")
_TOY_IDS = (("A", "B", "C"), ("1", "2", "3"), ("N1", "N2", "N3"), ("007", "008"), ("up", "mid", "out"))
# For an attribute of each kind: the shapes of its honest values, and those of values that cannot be its.
_LIES = {
    "number": (("decimal", "integer"), ("date", "word", "phrase", "yes_no")),
    "integer": (("decimal", "integer"), ("date", "word", "phrase", "yes_no")),
    "boolean": (("yes_no", "integer"), ("date", "decimal", "phrase")),
    "date": (("date",), ("decimal", "yes_no", "word")),
}
# What tables put after a column's name to say something about it, and that column's values.
_COMPANIONS = {
    "unit": ("m", "kg"),
    "uom": ("EA", "ft"),
    "source": ("survey", "estimate"),
    "method": ("manual", "derived"),
    "flag": ("Y", "N"),
    "qc": ("0", "2"),
    "accuracy": ("high", "low"),
    "updated": ("2021-03-04", "2019-11-30"),
}


class _Variant(NamedTuple):
    chance: float  # that a case gets it
    weight: float  # against the case itself

    def is_drawn(self, random: Random) -> bool:
        return random.random() < self.chance


_BARE = _Variant(chance=0.6, weight=0.7)
_CUT = _Variant(chance=1, weight=0.5)
_TIDY = _Variant(chance=0.7, weight=0.5)
_TRAPPED = _Variant(chance=0.5, weight=0.4)
_RECODED = _Variant(chance=0.6, weight=0.7)
_DILUTED = _Variant(chance=0.08, weight=0.5)


def changed(case: Case, columns: Sequence[CaseColumn], **fields: object) -> Case:
    copy = case.model_copy(update={"columns": tuple(columns), **fields})
    copy.spans_entities = case.spans_entities  # even if no label is left to show it
    return copy


def variants_of(
    case: Case, standard: Standard, foreign: Sequence[Case], random: Random
) -> Iterator[tuple[Case, float]]:
    """Each with its weight, the case itself first. `foreign` are tables of other standards."""
    columns = list(case.columns[:_MOST_COLUMNS])
    kinds = [_kind(case, column, standard) for column in columns]
    yield changed(case, columns), 1.0
    if any(column.samples or column.description for column in columns) and _BARE.is_drawn(random):
        bare = [column.model_copy(update={"samples": (), "description": ""}) for column in columns]
        yield changed(case, bare, table=random.choice(["", case.table])), _BARE.weight
    few = sorted(random.sample(range(len(columns)), min(len(columns), random.choice(_FEW))))
    yield changed(case, [columns[at] for at in few], table=""), _CUT.weight
    if _TIDY.is_drawn(random) and not case.spans_entities and (tidy := _tidied(columns, kinds, random)):
        yield changed(case, tidy, table=random.choice(["", case.table])), _TIDY.weight
    if _TRAPPED.is_drawn(random):
        yield changed(case, _with_traps(columns, kinds, random)[:_MOST_COLUMNS]), _TRAPPED.weight
    if any(column.description for column in columns) and _RECODED.is_drawn(random):
        yield changed(case, _recoded(columns, random)), _RECODED.weight
    if foreign and _DILUTED.is_drawn(random):
        own = columns if case.spans_entities or random.random() < 0.5 else _tidied(columns, kinds, random)
        yield changed(case, _diluted(own, foreign, random), table=""), _DILUTED.weight


def _kind(case: Case, column: CaseColumn, standard: Standard) -> str:
    if not column.gold:
        return ""
    entity, path = case.split_label(column.gold)
    attribute = standard.by_name[entity].by_path.get(path)
    return kind_of(measured_part(attribute)) if attribute else ""


def _unlabelled(column: CaseColumn, **fields: object) -> CaseColumn:
    return column.model_copy(update={"gold": None, "also": (), **fields})


def _tidied(columns: list[CaseColumn], kinds: list[str], random: Random) -> list[CaseColumn]:
    """A table made by hand: a row or three of the matching columns, many under the standard's names."""
    rows, ids = random.randint(1, 3), random.choice(_TOY_IDS)
    tidy: dict[str, CaseColumn] = {}
    for column, kind in zip(columns, kinds, strict=True):
        if column.gold and column.needs_answer:
            samples = ids if kind == "identifier" and column.samples else column.samples
            name = column.gold if random.random() < 0.5 else column.name
            tidy.setdefault(column.gold, column.model_copy(update={"name": name, "samples": samples[:rows]}))
    return random.sample(list(tidy.values()), min(len(tidy), random.choice(_TIDY_WIDTHS)))


def _is_mostly(column: CaseColumn, shapes: Sequence[str]) -> bool:
    shares = profile_of(column.samples).shapes
    return sum(share for shape, share in shares.items() if shape in shapes) > _MOSTLY


def _with_traps(columns: list[CaseColumn], kinds: list[str], random: Random) -> list[CaseColumn]:
    """Some columns get values that belie their names, one a companion, and one loses its name."""
    trapped = list(columns)
    for at, (column, kind) in enumerate(zip(columns, kinds, strict=True)):
        if kind not in _LIES or random.random() > _LIE_RATE:
            continue
        honest, impossible = _LIES[kind]
        donors = [other for other in columns if _is_mostly(other, impossible)]
        if donors and _is_mostly(column, honest):
            name = random.choice([column.name, (column.gold or "").rpartition(".")[2]])
            trapped[at] = _unlabelled(column, name=name, samples=random.choice(donors).samples)
    if mapped := [at for at, column in enumerate(trapped) if column.gold]:
        owner = trapped[random.choice(mapped)]
        word, samples = random.choice(list(_COMPANIONS.items()))
        trapped.append(
            CaseColumn(name=f"{owner.name}_{word}", gold=None, samples=samples * bool(owner.samples))
        )
        if trapped[at := random.choice(mapped)].samples:
            trapped[at] = trapped[at].model_copy(update={"name": "", "description": ""})
    return trapped


def _recoded(columns: list[CaseColumn], random: Random) -> list[CaseColumn]:
    """Some or all of the described columns get a name that says nothing. Others may lose their words."""
    style, share = random.choice(_OPAQUE_NAMES), random.choice([0.4, 1])
    recoded = []
    for number, column in enumerate(columns, 1):
        if column.description and random.random() < share:
            letters = "".join(random.choices(ascii_uppercase, k=random.randint(3, 6)))
            recoded.append(column.model_copy(update={"name": style.format(n=number, letters=letters)}))
        else:
            recoded.append(column.model_copy(update={"description": ""}) if random.random() < 0.5 else column)
    return recoded


def _diluted(columns: list[CaseColumn], foreign: Sequence[Case], random: Random) -> list[CaseColumn]:
    """The columns among many from other fields. A plain `date` or `name` might match, so those stay out."""
    has_values = any(column.samples for column in columns)
    alike = [case for case in foreign if any(column.samples for column in case.columns) == has_values]
    others = [
        _unlabelled(column, description="")
        for case in random.choices(alike or foreign, k=random.choice([2, 5, 12]))
        for column in case.columns
        if len(tokens_of(column.name)) > 1
    ]
    diluted = [*columns, *others][:_MOST_COLUMNS]
    random.shuffle(diluted)
    return diluted


def stranger(foreign: Case, native: Case, everyday: Sequence[CaseColumn], random: Random) -> Case:
    """A table from another field, with some `everyday` names, such as `length`, of the standard's."""
    columns = list(foreign.columns[: random.choice([0, 1, 3, 6, 10, 30])])
    wordy = [column.samples for column in foreign.columns if _is_mostly(column, ("word", "phrase"))]
    has_values = any(column.samples for column in foreign.columns)
    for column in random.sample(everyday, min(len(everyday), random.randint(0 if columns else 3, 5))):
        samples = column.samples * has_values
        if wordy and not _is_mostly(column, ("decimal", "date")):
            samples = (
                samples
                if _is_mostly(column, ("integer",)) and random.random() < 0.8
                else random.choice(wordy)
            )
        columns.insert(random.randint(0, len(columns)), column.model_copy(update={"samples": samples}))
    table = random.choice(["", foreign.table])
    return changed(
        native, list(map(_unlabelled, columns or foreign.columns)), entity=None, also_entities=(), table=table
    )
