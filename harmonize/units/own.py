"""The unit to write an attribute in that the standard gives none: its name's, or else the column's own."""

import re

from harmonize.converter import Objection
from harmonize.replay.mapping_file import SavedColumn
from harmonize.units.stated import doubt_in, unit_in, with_zero, words_of
from harmonize.wording import says, texts_of
from retrieval.standards.model import Attribute
from tabular.conversion import conversion
from tabular.heading_notes import PER, measure_named
from tabular.heading_words import is_label, subjects
from tabular.headings import Heading, bears_on_scale, parse_heading
from tabular.units import COUNT, MONEY, RATIO, Unit, parse_unit

_MULTIPLES = re.compile(r"(?i)thousand|million|billion|tenths|cents|[^\d]000|천|백만|千|万")
# Short for a thousand, a million and so on, unless part of a unit (m/s, m²), a figure (10 m) or `(mm)`.
_SHORTHAND = re.compile(
    r"(?:(?<![^\W_])(?<![/'’])(?<!(?<!\d{3})\d )|(?<=[a-z]{2})(?=[A-Z]))(?!(?<=[(\[])mm[)\]])"
    r"(?i:[kmb]|mm|mn|mill?|mi[oa]|bill?(?=[.)\]])|bil|bln|mld|md|tn|trn|cr|lacs?|(?-i:T)(?=[)\]]))"
    r"(?![^\W_]|[/^]|-[^\W\d])"
)


def unread_unit(column: str, heading: Heading, attribute: Attribute) -> str:
    """The words of a header that may be a unit, and are not understood. Such a column is copied as it is.

    Objects where they look like a multiplier: a copy of `(per 1000)` is true, but one of `(x10)` misleads.
    """
    if word := _shorthand_in(column, heading, attribute):
        raise Objection(
            f"in its header, {word!r} could be a unit or a multiplier; give it in `units`, "
            "as in `1000 count`, or `count` to copy the numbers as they are"
        )
    if not heading.leftover:
        return ""
    is_rate = any(map(PER.match, heading.leftover))
    if not is_rate and (heading.multiplier != 1 or any(map(bears_on_scale, heading.leftover))):
        raise Objection(f"in its header, {doubt_in(heading, COUNT)}; give its unit in `units`")
    understood = unit_in(heading, COUNT)
    return " ".join([*heading.leftover, understood.symbol if understood else ""]).strip()


def _shorthand_in(column: str, heading: Heading, attribute: Attribute) -> str | None:
    """A word that may be a multiplier and was not read as one: `Population (m)`, but not `Depth (m)`."""
    if heading.multiplier != 1 or _SHORTHAND.fullmatch(column):  # alone, it is the column's name
        return None
    for found in _SHORTHAND.finditer(column):
        word, before = found[0], words_of(column[: found.start()])
        if heading.unit and heading.unit == parse_unit(word):
            is_explained = _is_measured_in(heading.unit, column, attribute)
        else:
            is_name = not before and word.lower() in ("m", "b")
            is_label_letter = len(word) == 1 and any(map(is_label, before[-1:])) and column[-1] not in ")]"
            is_explained = bool(heading.unit) or is_name or is_label_letter
        if not (is_explained or word.casefold() in words_of(attribute.name)):
            return word
    return None


def _is_measured_in(unit: Unit, column: str, attribute: Attribute) -> bool:
    """Whether the names speak of what the unit measures."""
    named = parse_heading(attribute.name).unit
    if named and named.quantity == unit.quantity:
        return True
    if unit.quantity == "length" and says("length", column, *texts_of(attribute)):
        return True
    return any(word in subjects(unit.quantity) for word in words_of(f"{column} {attribute.name}"))


def named_unit(attribute: Attribute, multiplied: Unit) -> Unit | None:
    """The one in its name, as in `fee_eur`. A multiplier alone is one of `multiplied`."""
    named = parse_heading(attribute.name)
    unit = None if named.leftover else unit_in(named, multiplied if named.multiplier != 1 else COUNT)
    return unit and with_zero(unit, attribute.name)


def own_target(attribute: Attribute, own: Unit, saved: SavedColumn) -> Unit | None:
    """For a column that is in the unit `own`. None leaves its numbers as they are."""
    if target := named_unit(attribute, own.base):
        return target
    if own.multiplier != 1 and _MULTIPLES.search(f"{attribute.name} {attribute.description}"):
        raise Objection(f"the column is in {own.symbol}; give {attribute.name} a `unit` in the standard")
    if own.base in (COUNT, RATIO):
        return own.base
    if attribute.codes or attribute.kind == "integer":
        if len(own.symbol) == 1:
            return None  # a letter that names the value, as in `Roughness (n)`
        if own.quantity not in ("time", "frequency", MONEY):
            raise Objection(f"{attribute.name} has no unit, but the column is in {own.symbol}")
    written = measure_named(saved.to_unit) if saved.to_unit else None
    return written if written and conversion(own, written) else with_zero(own.base, attribute.name)
