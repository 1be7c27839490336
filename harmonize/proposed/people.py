"""Rules between a name or an address and its parts. None is ever sure: people write them in too many ways."""

import re
from collections.abc import Iterable, Iterator, Mapping

from harmonize.proposed.model import ProposedRule, View, quoted
from harmonize.wording import Sense, says, words_without
from tabular.names import only_one

_NAME_PARTS: tuple[Sense, ...] = ("given_name", "family_name")
_ADDRESS_PARTS: tuple[Sense, ...] = ("house_number", "street", "postcode", "city")
_TITLE = r"(?:(?:Mrs?|Ms|Miss|Dr|Prof|Herr|Frau|Mme)\.? +)*"
_PARTICLE = r"(?:(?:[Vv][ao]n|[Dd]e[lnr]?|[Ll][ae]|[Dd][aiu]) )*"
_SUFFIX = r"(?:,? [JS]r\.?| II+| IV)?"
# Each way to write one: a pattern with a group for each part.
_NAMES = {
    r"^([가-힣]) ?([가-힣]{1,2})$": ("family_name", "given_name"),
    rf"^{_TITLE}([^,\d]+?) +({_PARTICLE}[^ ,\d]+{_SUFFIX})$": ("given_name", "family_name"),
    r"^([^,\d]+), *([^,\d]+)$": ("family_name", "given_name"),
}
_NUMBER, _STREET = r"(\d+[-/\d]*[A-Za-z]?)", r"([^,]*[^,\d ][^,]*?)"
_ADDRESSES = {
    rf"^{_NUMBER},? +(.*[^,\d ].*), *([^,]+?),? +[A-Z]{{2}},? +(\d{{5}}(?:-\d{{4}})?)$": (
        "house_number", "street", "city", "postcode",
    ),
    rf"^{_NUMBER},? +{_STREET},? +(\d{{4,5}}) +([^,]+)$": ("house_number", "street", "postcode", "city"),
    rf"^{_STREET} +{_NUMBER},? +(\d{{4,5}}) +([^,]+)$": ("street", "house_number", "postcode", "city"),
    rf"^{_NUMBER},? +{_STREET}, *([^,\d]+)$": ("house_number", "street", "city"),
    rf"^{_NUMBER},? +{_STREET}$": ("house_number", "street"),
    rf"^{_STREET} +{_NUMBER}$": ("street", "house_number"),
}  # fmt: skip
_LONGEST = 120  # characters of a text that is tried


def _parts(names: Iterable[tuple[str, str]], senses: tuple[Sense, ...]) -> dict[str, str]:
    """By sense, the one key whose name says it. A name counts for the first of `senses` that it says."""
    found: dict[str, list[str]] = {}
    for key, name in names:
        for sense in [sense for sense in senses if says(sense, name)][:1]:
            found.setdefault(sense, []).append(key)
    return {sense: keys[0] for sense, keys in found.items() if len(keys) == 1}


def _columns(view: View) -> list[tuple[str, str]]:
    return [(name, name) for name in view.samples]


def _attributes(view: View) -> list[tuple[str, str]]:
    return [(path, each.name) for path, each in view.attributes.items() if not each.parts]


def _split(
    view: View, wholes: list[str], targets: dict[str, str], forms: Mapping[str, tuple[str, ...]], reason: str
) -> Iterator[ProposedRule]:
    """For the first of `wholes` that is mostly in the `forms`. Each form that it shows gets a branch."""

    def form_of(text: str) -> str | None:
        return next((form for form in forms if len(text) < _LONGEST and re.search(form, text)), None)

    for column in (name for name in wholes if view.mostly(name, form_of)):
        shown = set(map(form_of, view.samples[column]))
        branches: dict[str, list[str]] = {}
        for form in (form for form in forms if form in shown):
            for sense, part in _extracts(column, form, forms[form], "house_number" in targets).items():
                branches.setdefault(sense, []).append(part)
        rules = {
            targets[sense]: parts[0] if len(parts) == 1 else f"coalesce({', '.join(parts)})"
            for sense, parts in branches.items()
            if sense in targets
        }
        if len(rules) > 1:
            yield ProposedRule(reason=reason, rules=rules, columns=(column,))
            return


def _extracts(column: str, form: str, senses: tuple[str, ...], has_number: bool) -> dict[str, str]:
    """By sense, what takes that part out of the column. It is NULL for a text in another form."""
    parts = {
        sense: f"regexp_extract({quoted(column)}, '{form}', {group})" for group, sense in enumerate(senses, 1)
    }
    if "house_number" in parts and not has_number:  # then the street has it
        parts["street"] = " || ' ' || ".join(parts[sense] for sense in senses[:2])
    return parts


def names(view: View) -> Iterator[ProposedRule]:
    targets = _parts(_attributes(view), _NAME_PARTS)
    named = [path for path, name in _attributes(view) if says("full_name", name)]
    if not (targets or named):
        return
    columns = _parts(_columns(view), _NAME_PARTS)
    if not columns and len(targets) == len(_NAME_PARTS):
        wholes = [name for name in view.samples if says("full_name", name)]
        wholes.sort(key=lambda name: len(words_without("full_name", name)))
        yield from _split(view, wholes, targets, _NAMES, "the parts of a full name")
    elif len(columns) == len(_NAME_PARTS) and not targets:
        bare = [path for path in named if not words_without("full_name", path)]
        if whole := only_one(named) or only_one(bare):
            parts = tuple(columns[sense] for sense in _NAME_PARTS)
            yield ProposedRule(
                reason="a full name from its parts", rules={whole: _joined(" ", parts)}, columns=parts
            )


def addresses(view: View) -> Iterator[ProposedRule]:
    targets = _parts(_attributes(view), _ADDRESS_PARTS)
    named = [path for path, name in _attributes(view) if _is_address(name)]
    if not (targets or named):
        return
    columns = _parts(_columns(view), _ADDRESS_PARTS)
    if "street" not in columns or "house_number" not in columns:
        wholes = [name for name in view.samples if _is_address(name) or name == columns.get("street")]
        lacking = {
            sense: path for sense, path in targets.items() if sense == "street" or sense not in columns
        }
        yield from _split(view, wholes, lacking, _ADDRESSES, "the parts of an address")
    if "street" not in columns:
        return
    whole = None if "street" in targets else only_one(named)
    lacking_senses = [sense for sense in columns if sense == "street" or sense not in targets]
    line = [columns[sense] for sense in lacking_senses if sense in ("house_number", "street")]  # as ordered
    town = [columns[sense] for sense in lacking_senses if whole and sense in ("postcode", "city")]
    target = whole or targets.get("street")
    if target and len(line + town) > 1:
        lines = [_joined(" ", each) for each in (line, town) if each]
        rule = f"concat_ws(', ', {', '.join(lines)})" if town else lines[0]
        yield ProposedRule(reason="an address from its parts", rules={target: rule}, columns=(*line, *town))


def _is_address(name: str) -> bool:
    return says("address", name) and not any(says(sense, name) for sense in ("no_address", *_ADDRESS_PARTS))


def _joined(gap: str, columns: Iterable[str]) -> str:
    first, *others = map(quoted, columns)
    return f"concat_ws('{gap}', {', '.join([first, *others])})" if others else first
