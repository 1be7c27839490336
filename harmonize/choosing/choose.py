"""Puts a table's rules among its choices: the caller's, the replayed ones, and those that leave no doubt."""

from collections.abc import Mapping, Sequence

from harmonize.choosing.choices import Choices, attribute_path, meant_column, meant_columns
from harmonize.inputs import Chooser, Input
from harmonize.proposed.model import ProposedRule, View
from harmonize.proposed.propose import propose
from harmonize.reshaping.unpivot import wide_columns
from harmonize.rules import with_rules
from retrieval.standards.model import Entity
from tabular.errors import InputError
from tabular.headings import parse_heading
from tabular.names import find_name
from tabular.sample import Sample

_MANY_COLUMNS = 8
_WGS_84 = (None, "EPSG:4326", "OGC:CRS84")


def choose(given: Input, chooser: Chooser, entity: Entity) -> tuple[Input, Choices]:
    """The input with a column for each rule's result, and what gives each attribute."""
    asked = {attribute_path(entity, name): rule for name, rule in given.shaping.rules.items()}
    mapped = {attribute_path(entity, name) for name in given.request.mapping.values() if name}
    saved = (
        {attribute_path(entity, name): each for name, each in given.saved.rules.items()}
        if given.saved
        else {}
    )
    replayed = {name: each.rule for name, each in saved.items() if name not in mapped}
    rules = {name: rule for name, rule in (replayed | asked).items() if rule}

    choices = chooser.choices(given, entity, ruled=rules.keys())
    choices.declined = {name for name, rule in asked.items() if not rule}
    if not given.saved:
        choices.proposed = _proposed(given, chooser.sample(given.source), choices, entity, asked)
    # Taken one by one, the columns of a wide table match all sorts of attributes a little.
    wide = {
        column for each in choices.proposed if len(each.columns) > _MANY_COLUMNS for column in each.columns
    }
    choices.held = [held for held in choices.held if held.column not in wide or held.proposed_by]
    guessed = {
        name: rule
        for each in choices.proposed
        if each.automatic and not each.is_clock
        for name, rule in each.rules.items()
    }
    source, made = with_rules(given.source, rules | guessed, entity, given.conventions)
    for choice in made:
        earlier = saved.get(choice.attribute)
        if given.saved and choice.rule and earlier and earlier.rule == choice.rule.text:
            renoted = _with_other_notes(choice.rule.columns, list(given.saved.columns))
            if not renoted:
                choice.saved = earlier
            elif choice.attribute not in asked:
                raise InputError(
                    f"{source.name}: the replayed rule for {choice.attribute} read {renoted[0]!r}, and would "
                    f"now read {renoted[1]!r}. Check that it still holds, and give it again in `rules`."
                )
        choices.take_rule(choice)
    choices.made = set(source.columns).difference(given.source.columns)
    return given._replace(source=source), choices


def _with_other_notes(read: Sequence[str], stored: Sequence[str]) -> tuple[str, str] | None:
    """A stored column and the one now `read` in its place, if they differ as `a (Wh)` and `a (kWh)` do."""
    for column in read:
        if not find_name(column, stored) and (earlier := meant_column(parse_heading(column).name, stored)):
            return earlier, column
    return None


def _proposed(
    given: Input, sample: Sample, choices: Choices, entity: Entity, asked: Mapping[str, str | None]
) -> list[ProposedRule]:
    source, unpivot = given.source, given.shaping.unpivot
    sure = {choice.column: choice.attribute for choice in choices.chosen}
    view = View(
        dict(zip(sample.columns, sample.samples, strict=True)),
        entity.by_path,
        sure,
        {held.column: held.attribute for held in choices.held} | sure,
        has_own_places=bool(source.geometry) or source.crs not in _WGS_84,
    )
    headers = (unpivot.names_to, wide_columns(unpivot.columns, given.as_read)) if unpivot else None
    mapping = given.request.mapping
    left_out = set(meant_columns((name for name in mapping if not mapping[name]), source.columns).values())
    proposed = []
    for each in propose(view, headers):
        each.source = source.name
        each.rules = {name: rule for name, rule in each.rules.items() if name not in asked}
        each.automatic &= left_out.isdisjoint(each.columns)
        if each.rules or (each.unpivot and not unpivot):
            proposed.append(each)
    return proposed
