"""Columns that give another's unit, currency or multiplier, row by row."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from harmonize.converter import Objection, Unplanned
from harmonize.numbers.measures import MeasureConverter
from harmonize.numbers.readings import Reading, bare_values
from harmonize.survey import Survey
from harmonize.units.cases import UnitCase
from harmonize.units.stated import cell_unit, cell_units, mismatch, mixed_kinds, target_unit
from retrieval.standards.model import Attribute
from tabular.cells import NO_VALUE
from tabular.conversion import conversion
from tabular.frames import as_text
from tabular.heading_words import multiplier_named
from tabular.headings import parse_heading
from tabular.real_numbers import figures_of
from tabular.units import MONEY, UNIT_WORD, Unit, is_unmistakable, parse_unit
from tabular.withheld import quoted_cell

_CURRENCY_WORD = r"(?:currency|ccy|curr|währung|waehrung|devise|moneda|valuta|통화|通貨|币种)"
_KIND = r"(?:[\s_.]?(?:code|cd|name|label|symbol))?"
_UNIT_NAME, _CURRENCY_NAME = (
    re.compile(rf"(?i)(.*?)[\s_.(-]*{word}{_KIND}\)?|{word}[\s_.-]+(?:of[\s_])?(.+)")
    for word in (UNIT_WORD, _CURRENCY_WORD)
)
# Statistical offices keep a value's power of ten in a column of its own.
_POWER_NAME = re.compile(r"(?i)unit[\s_]?mult(?:iplier)?|power[\s_]?code(?:[\s_]code)?")
_SCALE_NAME = re.compile(r"(?i)scalar[\s_]?factor|scale|magnitude|multiplier")
_HEADERS_KEPT = 16  # a header is searched once, and not again for each of its columns
_BLANKS = NO_VALUE | {""}


class UnitColumn(NamedTuple):
    """What a column of units says."""

    unit: Unit | None = None  # if it names just one
    gaps: list[Reading] | None = None  # if it is read row by row: the numbers that it gives no unit
    doubt: str = ""


def unit_columns(column: str, columns: Sequence[str]) -> list[str]:
    """The columns that by their names may give this one's unit, currency or multiplier."""
    named = (_named_for(column, columns, pattern, is_alone=True) for pattern in (_UNIT_NAME, _CURRENCY_NAME))
    return [*filter(None, named), *_scaling(tuple(columns))]


def own_unit_column(column: str, columns: Sequence[str]) -> str | None:
    """The column of units that is named for this one, or follows it."""
    return _named_for(column, columns, _UNIT_NAME, is_alone=False)


def _may_scale(name: str) -> bool:
    return bool(_POWER_NAME.fullmatch(name) or _SCALE_NAME.fullmatch(name))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def _named_for(column: str, columns: Sequence[str], pattern: re.Pattern[str], is_alone: bool) -> str | None:
    """`Diameter_unit`; or else a bare `Unit`, if it follows the column or no other column could mean it."""
    named = _named_like(tuple(columns), pattern)
    if not named:
        return None
    own, bare = _letters(column), _letters(parse_heading(column).name)
    general = None
    for before, other, stem in named:
        if other != column:
            if stem in {own, bare} - {""} or (len(stem) > (2 if stem.isascii() else 1) and stem in own):
                return other
            if pattern is _CURRENCY_NAME or (not stem and (before == column or is_alone)):
                general = other
    return general


@lru_cache(_HEADERS_KEPT)
def _named_like(columns: tuple[str, ...], pattern: re.Pattern[str]) -> list[tuple[str, str, str]]:
    """Each column of units or currencies: the one before it, its name, and what it says that it is of."""
    return [
        (before, name, _letters(found[1] or found[2] or ""))
        for before, name in pairwise(("", *columns))
        if not _may_scale(name) and (found := pattern.fullmatch(name))
    ]


@lru_cache(_HEADERS_KEPT)
def _scaling(columns: tuple[str, ...]) -> list[str]:
    return list(filter(_may_scale, columns))


def _check_one_kind(name: str, spellings: set[str], target: Unit, attribute: Attribute) -> None:
    """Where the standard names no unit, nothing says which of several kinds is to be kept."""
    for spelling in sorted(spellings):
        unit = cell_unit(spelling, target)
        if isinstance(unit, str) or not conversion(unit, target):
            raise Objection(mixed_kinds(repr(name), target, spelling, attribute))


class UnitColumns:
    """Those of one table. `attributes` are all that its columns are mapped to."""

    def __init__(self, columns: Sequence[str], survey: Survey, attributes: list[Attribute]) -> None:
        self._columns, self._survey = list(columns), survey
        self._quantities = [unit.quantity for unit in map(target_unit, attributes) if unit]

    def spellings(self, column: str) -> set[str]:
        """What the unit column says of a column whose attribute has no unit."""
        name = self.name_of(column, None)
        return {text for text in self.texts(name) if len(text) > 1} if name else set()

    def is_absent(self, column: str, target: Unit | None) -> bool:
        return self.name_of(column, target) is None

    def multiplier_column(self) -> str | None:
        """One such as `SCALAR_FACTOR` or `UNIT_MULT`, in which some row has a multiplier."""
        for name in _scaling(tuple(self._columns)):
            if not self._survey.is_whole:
                raise Unplanned
            texts = self.texts(name) - _BLANKS
            has_power = _POWER_NAME.fullmatch(name) and any(re.fullmatch(r"-?[1-9]\d?", t) for t in texts)
            if has_power or any(map(multiplier_named, texts)):
                return name
        return None

    def take_up(self, converter: MeasureConverter, target: Unit, has_unit: bool) -> UnitColumn:
        """Has the converter read along a unit column that suits the values. `has_unit` is of its header."""
        column = converter.column
        name = self.name_of(column, target) or (None if has_unit else self._neighbour(column, target))
        if name is None:
            return UnitColumn()
        spellings = {t for t in self.texts(name) if t.casefold() not in _BLANKS and not t.isdigit()}
        if not (spellings or self._survey.is_whole):
            raise Unplanned  # it may name units further down
        units = cell_units(spellings, target)
        suitable = [unit for unit in units if conversion(unit, target)]
        # A bare `Unit` may be a flat's number, or the unit of some other column.
        is_its_own = target.quantity == MONEY or _named_for(column, [name], _UNIT_NAME, False) == name
        if units and not suitable and is_its_own:
            raise Objection(mismatch(units[0], target))
        if not suitable:
            words = sorted(text for text in spellings if is_its_own or (text.isalpha() and len(text) > 2))
            return UnitColumn(
                doubt=f"{name!r} holds {quoted_cell(words[0], 30)}" if words and not units else ""
            )
        if target_unit(converter.attribute) is None:
            _check_one_kind(name, spellings, target, converter.attribute)
        only = units[0] if len(units) == 1 else None
        cells = self._cells_by_unit(column, name, target)
        for unit in suitable:
            values = bare_values(converter.readings(cells.get(unit, [])))
            case = UnitCase(name, converter.attribute, target, values)
            if case.believes(unit) or not converter.attribute.source_units:
                converter.companion = name
                converter.known_notes |= self.texts(name)
                return UnitColumn(only, converter.readings(cells.get("", [])))
        return UnitColumn(only if is_its_own else None)

    def name_of(self, column: str, target: Unit | None) -> str | None:
        is_alone = target is not None and self._quantities.count(target.quantity) == 1
        is_money = target is not None and target.quantity == MONEY
        currency = _named_for(column, self._columns, _CURRENCY_NAME, is_alone) if is_money else None
        return currency or _named_for(column, self._columns, _UNIT_NAME, is_alone)

    def _neighbour(self, column: str, target: Unit) -> str | None:
        """The next column, whatever its name, if it holds nothing but units. CM and MI may be codes."""
        name = next(iter(self._columns[self._columns.index(column) + 1 :]), None)
        texts = [text for text in self.texts(name) if text.casefold() not in _BLANKS] if name else []
        if not any(len(text) > 1 and not text.isupper() and is_unmistakable(text) for text in texts):
            return None
        return (
            name if all((unit := parse_unit(text)) and conversion(unit, target) for text in texts) else None
        )

    def _cells_by_unit(self, column: str, name: str, target: Unit) -> dict[Unit | str, list[str]]:
        """The column's first cells, by the unit beside them; those with none are under ""."""
        cells: dict[Unit | str, list[str]] = {}
        for text, spelling in zip(self._head(column), map(str.strip, self._head(name)), strict=True):
            unit = "" if spelling.casefold() in _BLANKS else cell_unit(spelling, target)
            cells.setdefault(unit, []).append(text)
        return cells

    def texts(self, name: str) -> set[str]:
        texts = self._survey.distinct(name) if name in self._survey.values else self._head(name)
        return set(map(str.strip, texts))

    def _head(self, name: str) -> list[str]:
        return as_text(figures_of(self._survey.head, name)).fill_null("").to_list()
