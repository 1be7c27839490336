"""A group of columns that mean the same, and the attribute that they make."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from harmonize.codes import code_key
from harmonize.drafting.columns import MOST_TEXTS, Holdings
from harmonize.stated import heading_of
from retrieval.standards.formats.sources import Draft
from retrieval.standards.model import Attribute
from retrieval.text.names import tokens_of
from tabular.cells import BOOLEANS
from tabular.headings import parse_heading
from tabular.names import name_key
from tabular.units import Unit

_ANY_NUMBER = Attribute(name="number", type="number")
_MOST_CODES = 12
_CELLS_A_CODE = 5  # on average, or else the values have not been seen to repeat
_LONGEST_CODE = 40  # characters
# Digits under a name that ends so are no amount.
_NAMING_WORDS = {"id", "key", "code", "no", "nr", "zip", "zipcode", "postcode", "plz", "phone", "tel", "fax"}
# The first of these that covers the types of all its cells is a group's type.
_COVERS = {
    "integer": {"integer"},
    "number": {"integer", "number"},
    "identifier": {"integer", "identifier"},
    "date": {"date"},
    "datetime": {"date", "datetime"},
    "string": {"string", "boolean"},
}


@dataclass
class Group:
    headers: Counter[str] = field(default_factory=Counter)  # each with the number of tables that have it
    tables: set[int] = field(default_factory=set)
    holdings: Holdings = field(default_factory=Holdings)

    def add(self, other: "Group") -> None:
        self.headers.update(other.headers)
        self.tables |= other.tables
        self.holdings.add(other.holdings)

    @property
    def header(self) -> str:
        """The usual spelling of the usual one."""
        uses = Counter(map(name_key, self.headers.elements()))
        return max(self.headers, key=lambda header: (uses[name_key(header)], self.headers[header]))


def attributes_of(groups: Sequence[Group]) -> list[Draft]:
    """One for each group, with only the keys that its headers and values leave no doubt about."""
    attributes = []
    for group, name in zip(groups, _names(groups), strict=True):
        kind, unit = _type(group), _unit(group)
        values = _codes(group.holdings) if kind == "string" else []
        attribute = {
            "name": name,
            "type": "number" if unit else "enum" if values else kind,
            "unit": unit and unit.symbol,
            "values": values,
            "aliases": [header for header, _ in group.headers.most_common() if header != name],
        }
        attributes.append({key: value for key, value in attribute.items() if value})
    return attributes


def _names(groups: Sequence[Group]) -> list[str]:
    """Each group's usual header. It loses its unit, unless only that tells it from another."""
    bare = [parse_heading(each.header).name if _unit(each) else each.header for each in groups]
    uses = Counter(map(name_key, bare))
    names: dict[str, None] = {}
    for group, name in zip(groups, bare, strict=True):
        name = (name if name and uses[name_key(name)] == 1 else group.header).strip()
        names[f"{name} {len(names) + 1}" if name in names else name] = None
    return list(names)


def _type(group: Group) -> str:
    """Empty where the cells are of several types, since an attribute without one keeps any text."""
    types = group.holdings.types
    truths = {BOOLEANS.get(text.casefold()) for text in group.holdings.texts}
    if "boolean" in types and truths == {True, False}:
        return "boolean"
    kind = next((kind for kind, covered in _COVERS.items() if types and types <= covered), "")
    is_naming = any(_NAMING_WORDS.intersection(tokens_of(header)[-1:]) for header in group.headers)
    if len({unit.quantity for unit in _stated_units(group)}) > 1:
        return ""
    return "identifier" if kind == "integer" and is_naming else kind


def _unit_in(header: str) -> Unit | None:
    """As harmonizing will read it."""
    heading = heading_of(header, _ANY_NUMBER)
    return None if heading.leftover or heading.rival else heading.measure


def _stated_units(group: Group) -> Counter[Unit]:
    """By headers or by cells."""
    stated = map(_unit_in, group.headers.elements())
    in_cells = (unit for unit, _ in group.holdings.units.most_common())
    return Counter(filter(None, [*stated, *in_cells]))


def _unit(group: Group) -> Unit | None:
    """The usual one, of a group that holds numbers."""
    is_quantity = _type(group) in ("integer", "number")
    return next((unit for unit, _ in _stated_units(group).most_common()), None) if is_quantity else None


def _codes(holdings: Holdings) -> list[str]:
    """The usual spelling of each value, if they are few and repeat. A table's own constant is no code."""
    spellings: dict[str, str] = {}
    cases = Counter(map(_case, holdings.texts))
    for text in sorted(holdings.texts, key=lambda text: (-cases[_case(text)], -holdings.texts[text])):
        spellings.setdefault(code_key(text), text)
    is_small = len(holdings.texts) <= MOST_TEXTS and 1 < len(spellings) <= _MOST_CODES
    repeats = holdings.varies and holdings.cells >= _CELLS_A_CODE * len(spellings)
    is_short = all(len(text) <= _LONGEST_CODE for text in spellings.values())
    return sorted(spellings.values()) if is_small and repeats and is_short else []


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()
