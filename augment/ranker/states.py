"""The states that a standard is in when tables are matched to it: as given, taught, bare, partial or flat."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from augment.observed import as_written, observed_groups, with_anchors
from augment.ranker.sources import FOLDS, Source, family_fold
from augment.ranker.variants import changed
from eval.cases import Case
from retrieval.encoding.encoder import Encoder
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.index import build_index
from retrieval.standards.anchors import anchors_of
from retrieval.standards.model import AnchorGroup, Attribute, Entity, Standard

_LEFT_OUT = 0.3  # of a partial standard's attributes
_FLAT_ENTITY = "Record"
_OTHER_STATE_WEIGHT = 0.5


class State(NamedTuple):
    """A standard in one state, and the cases that are asked of it."""

    source: Source
    prepared: PreparedStandard
    cases: list[Case]
    is_usual: bool  # as users meet it: a built-in standard as shipped, and any other on its first day

    @property
    def weight(self) -> float:
        return 1.0 if self.is_usual else _OTHER_STATE_WEIGHT


def states_of(source: Source, general: Encoder, adapted: Encoder | None, random: Random) -> Iterator[State]:
    """No case meets an anchor from its own family. `adapted` must not have been trained on the cases."""

    def state(standard: Standard, encoder: Encoder, cases: Sequence[Case], is_usual: bool = False) -> State:
        return State(source, PreparedStandard(build_index(standard, encoder)), list(cases), is_usual)

    cases, written = source.cases, as_written(source.standard)
    untaught = with_anchors(written, ())
    # Each unusual state gets its own share of the cases, which keeps training short.
    one_third, second_third, last_third = _dealt(cases, 3)
    if adapted is None:
        yield state(untaught, general, cases, is_usual=True)
        yield state(_bare(untaught), general, one_third)
        partial = _partial(untaught, random)
        only_mapped = all(column.gold for case in cases for column in case.columns)
        yield state(
            partial, general, [_within(case, partial) for case in (cases if only_mapped else second_third)]
        )
        yield state(untaught, general, source.described)
        yield from _taught(source, general, random)
        if len(written.entities) > 1:
            flat = [
                changed(case, case.columns, entity=_FLAT_ENTITY, also_entities=())
                for case in last_third
                if case.entity and not case.spans_entities
            ]
            yield state(_flat(untaught), general, flat)
        return

    # The states between that a user's standard passes through.
    few = [
        group.model_copy(update={"paraphrases": group.paraphrases[:3], "aliases": (), "decoys": ()})
        for group in written.anchors
    ]
    between = (with_anchors(written, few), general), (written, general), (with_anchors(written, few), adapted)
    yield state(untaught, general, one_third)
    for (standard, encoder), share in zip(between, _dealt(second_third, len(between)), strict=True):
        yield state(standard, encoder, share)
    yield state(untaught, general, source.described)
    for fold in range(FOLDS):
        seen = observed_groups(written, (case for case in cases if family_fold(case) != fold))
        asked = [case for case in cases if family_fold(case) == fold]
        shipped = state(with_anchors(written, [*written.anchors, *seen]), adapted, asked, is_usual=True)
        yield shipped
        yield shipped._replace(
            is_usual=False, cases=[case for case in source.described if family_fold(case) == fold]
        )


def taught(standard: Standard, lesson: Sequence[AnchorGroup], encoder: Encoder) -> PreparedStandard:
    """As augment_standard leaves it: the texts are anchors, and the standard itself is as it was."""
    anchors = anchors_of(with_anchors(standard, [*standard.anchors, *lesson]))
    return PreparedStandard(build_index(standard, encoder, anchors))


def _taught(source: Source, general: Encoder, random: Random) -> Iterator[State]:
    """With the whole lesson; with only its paraphrases; and with only half of the attributes."""
    standard, lesson = as_written(source.standard), source.lesson
    if not (lesson or standard.anchors):
        return
    has_paraphrases = any(group.paraphrases for group in lesson)
    first, second, _ = _dealt(source.cases, 3)
    whole = [*source.cases, *source.described[::2]] if has_paraphrases else source.cases[::2]
    yield State(source, taught(standard, lesson, general), whole, is_usual=False)
    if has_paraphrases:
        paraphrases = [group for group in lesson if group.paraphrases]
        yield State(source, taught(standard, paraphrases, general), first, is_usual=False)
        labels = sorted({group.attribute or "" for group in lesson})
        begun = random.sample(labels, len(labels) // 2)
        half = [group for group in lesson if group.attribute in begun]
        yield State(source, taught(standard, half, general), second, is_usual=False)


def _dealt(cases: list[Case], hands: int) -> list[list[Case]]:
    return [cases[hand::hands] for hand in range(hands)]


def _with_entities(standard: Standard, entities: Sequence[Entity]) -> Standard:
    return Standard(name=standard.name, entities=tuple(entities))


def _bare(standard: Standard) -> Standard:
    """Names alone, as a target table's header gives them."""
    entities = [
        Entity(name=entity.name, attributes=tuple(Attribute(name=each.name) for each in entity.attributes))
        for entity in standard.entities
    ]
    return _with_entities(standard, entities)


def _partial(standard: Standard, random: Random) -> Standard:
    """Without some attributes. Their columns then match nothing, so even mapped ones teach abstaining."""
    entities = []
    for entity in standard.entities:
        kept = tuple(each for each in entity.attributes if random.random() > _LEFT_OUT) or entity.attributes
        entities.append(Entity(name=entity.name, description=entity.description, attributes=kept))
    return _with_entities(standard, entities)


def _flat(standard: Standard) -> Standard:
    """All the attributes in one large entity, as in a list of standard terms."""
    attributes = {each.name: each for entity in standard.entities for each in entity.attributes}
    return _with_entities(standard, [Entity(name=_FLAT_ENTITY, attributes=tuple(attributes.values()))])


def _within(case: Case, standard: Standard) -> Case:
    """The case with only the labels that `standard` still has."""

    def exists(label: str | None) -> bool:
        if label is None:
            return True
        entity, path = case.split_label(label)
        return path in standard.by_name[entity].by_path

    columns = []
    for column in case.columns:
        also = tuple(filter(exists, column.also))
        columns.append(
            column.model_copy(update={"gold": column.gold if exists(column.gold) else None, "also": also})
        )
    return changed(case, columns)
