"""The unit to write an attribute in that the standard gives none: its name's, or else the column's own."""

import re

from harmonize.converter import Objection
from harmonize.mapping_file import SavedColumn
from harmonize.stated import SHORTHANDS, doubt_in, unit_in, with_zero
from retrieval.standards.model import Attribute
from tabular.conversion import conversion
from tabular.heading_notes import PER, measure_named
from tabular.heading_words import subjects
from tabular.headings import Heading, bears_on_scale, parse_heading
from tabular.units import COUNT, MONEY, RATIO, Unit

_MULTIPLES = re.compile(r"(?i)thousand|million|billion|tenths|cents|[^\d]000|천|백만|千|万")
_LETTER_NOTE = re.compile(r"[(\[](\w)[)\]]")


def unread_unit(column: str, heading: Heading, attribute: Attribute) -> str:
    """The words of a header that may be a unit, and are not understood. Such a column is copied as it is.

    Objects where they look like a multiplier: a copy of `(per 1000)` is true, but one of `(x10)` misleads.
    """
    letter = _LETTER_NOTE.search(column)
    if letter and letter[1] in (*SHORTHANDS, "k"):
        names = f"{column} {attribute.name}".casefold()
        if not (heading.unit and any(word in names for word in subjects(heading.unit.quantity))):
            raise Objection(
                f"in its header, {letter[1]!r} could be a unit or a multiplier; give it in `units`"
            )
    if not heading.leftover:
        return ""
    is_rate = any(map(PER.match, heading.leftover))
    if not is_rate and (heading.multiplier != 1 or any(map(bears_on_scale, heading.leftover))):
        raise Objection(f"in its header, {doubt_in(heading, COUNT)}; give its unit in `units`")
    understood = unit_in(heading, COUNT)
    return " ".join([*heading.leftover, understood.symbol if understood else ""]).strip()


def own_target(attribute: Attribute, own: Unit, saved: SavedColumn) -> Unit | None:
    """For a column that is in the unit `own`. None leaves its numbers as they are."""
    named = parse_heading(attribute.name)
    if not named.leftover and (target := unit_in(named, own.base if named.multiplier != 1 else COUNT)):
        return with_zero(target, attribute.name)
    if own.multiplier != 1 and _MULTIPLES.search(f"{attribute.name} {attribute.description}"):
        raise Objection(f"the column is in {own.symbol}; give {attribute.name} a `unit` in the standard")
    if own.base in (COUNT, RATIO):
        return own.base
    if attribute.codes or attribute.kind == "integer":
        if len(own.symbol) == 1:
            return None  # a letter that names the value, as in `Roughness (n)`
        if own.quantity not in ("time", MONEY):
            raise Objection(f"{attribute.name} has no unit, but the column is in {own.symbol}")
    written = measure_named(saved.to_unit) if saved.to_unit else None
    return written if written and conversion(own, written) else with_zero(own.base, attribute.name)
