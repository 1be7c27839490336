"""Which column gives which attribute: by the caller's word, a replayed file, or a sure match."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from harmonize.choosing.checked_proposals import proposer_of, refusal_in, why_unsure
from harmonize.proposed.model import ProposedRule
from harmonize.replay.mapping_file import SavedColumn, SavedTable
from harmonize.report import Basis, Held
from harmonize.units.stated import is_map_length, wrong_quantity
from retrieval.answer import Answer, ColumnAnswer
from retrieval.standards.model import Attribute, Entity
from tabular.date_grammar import is_time_of_day
from tabular.errors import InputError
from tabular.headings import parse_heading
from tabular.names import NameFinder, find_name, name_key, only_one
from tabular.sample import Sample

CLEAR_MARGIN = 0.1  # of confidence, between a winner and the next rival
_PARTS_NAMED = 12


class Rule(NamedTuple):
    text: str
    columns: tuple[str, ...]  # that it reads
    has_own_unit: bool  # nothing that the table says of units holds for its result
    value_columns: tuple[str, ...]  # those that it does not only test


@dataclass
class Choice:
    column: str
    attribute: str
    basis: Basis
    confidence: float | None = None
    saved: SavedColumn | None = None
    proposed_by: str | None = None
    rule: Rule | None = None  # whose result the column is

    @property
    def has_own_unit(self) -> bool:
        return bool(self.rule and self.rule.has_own_unit)


@dataclass
class Choices:
    source: str
    chosen: list[Choice] = field(default_factory=list)
    held: list[Held] = field(default_factory=list)
    refused: list[Held] = field(default_factory=list)  # proposals, whose attribute may not even exist
    decided: set[str] = field(default_factory=set)  # columns, those left unmapped on purpose too
    changes: list[str] = field(default_factory=list)
    proposed: list[ProposedRule] = field(default_factory=list)
    declined: set[str] = field(default_factory=set)  # attributes whose proposed rule was turned down
    made: set[str] = field(default_factory=set)  # the columns that rules have added, which are never carried
    # Of a replay: the unmapped columns that its run carried along, in order, each with its name now if any.
    carried: dict[str, str | None] | None = None

    @property
    def for_review(self) -> list[Held]:
        """But for the matcher's guesses at an attribute that the caller has filled otherwise."""
        guessed = {name for each in self.proposed if each.automatic for name in each.rules}
        given = {each.attribute for each in self.chosen if each.basis in ("mapping", "rule")} - guessed
        return self.refused + [
            held
            for held in self.held
            if held.attribute not in given or held.proposed_by or held.confidence is None
        ]

    def copy(self) -> "Choices":
        """For a plan, which may hold columns back and note changes."""
        return replace(self, chosen=list(self.chosen), held=list(self.held), changes=list(self.changes))

    def hold(self, choice: Choice, reason: str) -> None:
        self.chosen = [other for other in self.chosen if other is not choice]
        self.held.append(
            Held(
                source=self.source,
                column=choice.column,
                attribute=choice.attribute,
                confidence=choice.confidence,
                proposed_by=choice.proposed_by,
                reason=reason,
            )
        )

    def hold_column(self, column: str, reason: str) -> None:
        self.hold(next(choice for choice in self.chosen if choice.column == column), reason)

    def holder(self, attribute: str) -> Choice | None:
        return next((choice for choice in self.chosen if choice.attribute == attribute), None)

    def _add(self, choice: Choice) -> None:
        if other := self.holder(choice.attribute):
            raise InputError(
                f"{self.source}: both {other.column!r} and {choice.column!r} are mapped to "
                f"{choice.attribute}. Map one of them to null."
            )
        self.chosen.append(choice)

    def take_mapping(self, mapping: Mapping[str, str | None], entity: Entity) -> None:
        """`mapping` is by the table's own spelling of its columns."""
        self.decided |= mapping.keys()
        for column, attribute in mapping.items():
            if attribute:
                self._add(Choice(column, attribute_path(entity, attribute), "mapping"))

    def take_rule(self, choice: Choice) -> None:
        """It takes the place of any column that has its attribute, which is then carried along."""
        read = choice.rule.columns if choice.rule else ()
        if holder := self.holder(choice.attribute):
            self.hold(holder, "a rule gives it")
        self.held = [
            held for held in self.held if held.column not in read or held.attribute != choice.attribute
        ]
        self.chosen.append(choice)

    def take_saved(self, saved: SavedTable, columns: Sequence[str], entity: Entity) -> None:
        finder = NameFinder(columns)
        found = {name: column for name in saved.columns if (column := finder.find(name))}
        for name, item in saved.columns.items():
            if name not in found:
                was = f", which gave {item.attribute}," if item else ""
                self.changes.append(f"{self.source}: the column {name!r}{was} is gone.")
            elif item:
                path = attribute_path(entity, item.attribute)
                self._replay(Choice(found[name], path, "replay", saved=item, proposed_by=item.proposed_by))
        new = set(columns) - set(found.values()) - self.decided
        fate = " It is left out; to carry it along, give it null in `mapping`." * saved.fixes_columns
        self.changes += [
            f"{self.source}: the column {name!r} is new.{fate}" for name in columns if name in new
        ]
        if saved.fixes_columns:
            earlier = [name for name, item in saved.columns.items() if name in found or not item]
            self.carried = {name: found.get(name) for name in earlier}
            added = self.decided.difference(found.values())
            self.carried |= {name: name for name in columns if name in added}
        self.decided |= set(columns)

    def _replay(self, choice: Choice) -> None:
        holder = self.holder(choice.attribute)
        if holder and holder.column == choice.column:
            holder.saved = choice.saved
        elif choice.column not in self.decided and not (holder and holder.basis == "mapping"):
            self._add(choice)

    def take_answer(self, answer: Answer, sample: Sample, entity: Entity) -> None:
        rivals: dict[str, list[tuple[Choice, tuple[bool, ...]]]] = {}
        for item, values in zip(answer.columns, sample.samples, strict=True):
            if item.column in self.decided:
                continue
            if refusal := refusal_in(item, entity.name, self.source):
                self.refused.append(refusal)
            if choice := self._sure_match(item, values, entity):
                is_decided = bool(item.settled_by), bool(item.follows)
                merits = (bool(values), *is_decided, not is_map_length(item.column))
                rivals.setdefault(choice.attribute, []).append((choice, merits))
        for group in rivals.values():
            group.sort(key=lambda rival: (rival[1], rival[0].confidence), reverse=True)
            self._take_winner(group)

    def _sure_match(self, item: ColumnAnswer, values: Sequence[str], entity: Entity) -> Choice | None:
        best = next((each for each in item.candidates if each.entity == entity.name), None)
        if item.decision == "no_match" or best is None:
            return None
        choice = Choice(
            item.column, best.attribute, "match", best.confidence, proposed_by=proposer_of(item, best)
        )
        attribute = entity.by_path[best.attribute]
        if mismatch := wrong_quantity(item.column, attribute):
            self.hold(choice, mismatch)
        elif attribute.kind in ("date", "datetime") and 2 * sum(map(is_time_of_day, values)) > len(values):
            self.hold(choice, "it has times of day without a date")  # so it is no rival of their dates
        elif _is_one_text_for_parts(attribute, values) and not item.settled_by:
            parts = ", ".join(f"{best.attribute}.{part.name}" for part in attribute.parts[:_PARTS_NAMED])
            self.hold(choice, f"{best.attribute} has parts. Map it to the one that it holds: {parts}")
        elif item.decision == "review" or best is not item.candidates[0]:
            self.hold(choice, why_unsure(item, best))
        elif holder := self.holder(best.attribute):
            self.hold(choice, f"{holder.column!r} was mapped to it")
        else:
            return choice
        return None

    def _take_winner(self, group: list[tuple[Choice, tuple[bool, ...]]]) -> None:
        (first, merits), *rest = group
        lead = (first.confidence or 0) - (rest[0][0].confidence or 0) if rest else 1
        if lead >= CLEAR_MARGIN or merits > rest[0][1]:
            self.chosen.append(first)
            for choice, _ in rest:
                self.hold(choice, f"{first.column!r} is the better rival")
        else:
            names = " and ".join(repr(choice.column) for choice, _ in group[:4])
            for choice, _ in group:
                self.hold(choice, f"{names} are rivals, with no clear winner")


def _is_one_text_for_parts(attribute: Attribute, values: Sequence[str]) -> bool:
    """A quantity, such as the current of three phases, has a value of its own. So has a cell of JSON."""
    is_json = any(value.lstrip().startswith(("{", "[")) for value in values)
    return bool(attribute.parts) and not (attribute.is_numeric or is_json)


def attribute_path(entity: Entity, name: str) -> str:
    """`Conduit.Diameter` will do for `Diameter`."""
    return entity.path(name if name in entity.by_path else name.removeprefix(f"{entity.name}."))


def meant_column(name: str, columns: Collection[str]) -> str | None:
    """As `find_name`, also where a second header row gave the column a unit or a group."""
    if found := find_name(name, columns):
        return found
    key, noted = name_key(name), [each for each in columns if each.endswith(")")]
    found = only_one([each for each in noted if name_key(each.rpartition(" (")[0]) == key])
    return found or only_one([each for each in noted if name_key(parse_heading(each).name) == key])


def meant_columns(names: Iterable[str], columns: Iterable[str]) -> dict[str, str]:
    """`meant_column` of each name that has one."""
    known = dict.fromkeys(columns)
    return {name: column for name in names if (column := meant_column(name, known))}
