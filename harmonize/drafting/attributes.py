"""A group of columns that mean the same, and the attribute that they make."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from harmonize.codes.codebook import code_key
from harmonize.drafting.columns import MOST_TEXTS, Holdings
from harmonize.units.stated import heading_of
from retrieval.standards.formats.sources import Draft
from retrieval.standards.model import Attribute
from retrieval.text.names import tokens_of
from tabular.cells import BOOLEANS
from tabular.headings import parse_heading
from tabular.names import name_key
from tabular.units import Unit

_ANY_NUMBER = Attribute(name="number", type="number")
_HEADERS_HELD = 4_096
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


class _Outline(NamedTuple):
    """All of a group's attribute that other groups have no say in."""

    header: str
    bare_name: str  # that header without its unit
    kind: str
    unit: Unit | None
    values: list[str]


@dataclass
class Group:
    headers: Counter[str] = field(default_factory=Counter)  # each with the number of tables that have it
    tables: set[int] = field(default_factory=set)
    holdings: Holdings = field(default_factory=Holdings)
    _outline: _Outline | None = field(default=None, repr=False, compare=False)

    def add(self, other: "Group") -> None:
        self.headers.update(other.headers)
        self.tables |= other.tables
        self.holdings.add(other.holdings)
        self._outline = None

    @property
    def outline(self) -> _Outline:
        """Kept until the group grows, since it is asked for again with every table."""
        self._outline = self._outline or _outline_of(self)
        return self._outline

    @property
    def header(self) -> str:
        """The usual spelling of the usual one."""
        uses = Counter(map(name_key, self.headers.elements()))
        return max(self.headers, key=lambda header: (uses[name_key(header)], self.headers[header]))


def attributes_of(groups: Sequence[Group]) -> list[Draft]:
    """One for each group, with only the keys that its headers and values leave no doubt about."""
    attributes = []
    for group, name in zip(groups, _names(groups), strict=True):
        _, _, kind, unit, values = group.outline
        attribute = {
            "name": name,
            "type": "number" if unit else "enum" if values else kind,
            "unit": unit and unit.symbol,
            "values": values,
            "aliases": [header for header, _ in group.headers.most_common() if header != name],
        }
        attributes.append({key: value for key, value in attribute.items() if value})
    return attributes


def _outline_of(group: Group) -> _Outline:
    header, units = group.header, _stated_units(group)
    kind = _type(group, units)
    unit = units.most_common(1)[0][0] if units and kind in ("integer", "number") else None
    bare_name = parse_heading(header).name if unit else header
    return _Outline(header, bare_name, kind, unit, _codes(group.holdings) if kind == "string" else [])


def _names(groups: Sequence[Group]) -> list[str]:
    """Each group's usual header. It loses its unit, unless only that tells it from another."""
    bare = [group.outline.bare_name for group in groups]
    uses = Counter(map(name_key, bare))
    names: dict[str, None] = {}
    for group, name in zip(groups, bare, strict=True):
        name = (name if name and uses[name_key(name)] == 1 else group.outline.header).strip()
        names[f"{name} {len(names) + 1}" if name in names else name] = None
    return list(names)


def _type(group: Group, units: Counter[Unit]) -> str:
    """Empty where the cells are of several types, since an attribute without one keeps any text."""
    types = group.holdings.types
    truths = {BOOLEANS.get(text.casefold()) for text in group.holdings.texts}
    if "boolean" in types and truths == {True, False}:
        return "boolean"
    kind = next((kind for kind, covered in _COVERS.items() if types and types <= covered), "")
    is_naming = any(_NAMING_WORDS.intersection(tokens_of(header)[-1:]) for header in group.headers)
    if len({unit.quantity for unit in units}) > 1:
        return ""
    return "identifier" if kind == "integer" and is_naming else kind


@lru_cache(_HEADERS_HELD)
def _unit_in(header: str) -> Unit | None:
    """As harmonizing will read it."""
    heading = heading_of(header, _ANY_NUMBER)
    return None if heading.leftover or heading.rival else heading.measure


def _stated_units(group: Group) -> Counter[Unit]:
    """By headers or by cells."""
    stated = map(_unit_in, group.headers.elements())
    in_cells = (unit for unit, _ in group.holdings.units.most_common())
    return Counter(filter(None, [*stated, *in_cells]))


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
