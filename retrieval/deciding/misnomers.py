"""Finds a column whose values plainly belie its name, though their type suits the attribute."""

import re
from functools import lru_cache

from retrieval.ranking.values import profile_of
from retrieval.standards.model import Attribute
from retrieval.table import Column
from retrieval.text.names import tokens_of
from tabular.coordinates import Axis, degree_axis
from tabular.shapes import content_of, glance_at

# Contents, as `tabular.shapes` calls them, that rule each other out, with the words that ask for each.
_CONTACTS = {
    "email address": re.compile(r"\be?mail"),
    "phone number": re.compile(r"phone\b|\b(?:tel|fax|mobile)\b"),
    "url": re.compile(r"\b(?:url|uri|web ?site|home ?page|link)\b"),
}
# Words for an attribute that may take any of them: `mail_or_other`, `phone_notes`.
_LENIENT = re.compile(r"\b(?:or|notes?|comments?|body|text|message)\b")
_MOST_DEGREES: dict[Axis, float] = {"x": 360, "y": 90}  # longitudes are also counted from 0 to 360
_DEGREE_UNITS = ("", "degree", "decimal degrees")
_axis_named = lru_cache(4096)(degree_axis)


def wrong_contact(column: Column, attribute: Attribute) -> str:
    """`phone numbers`, say, where the values are that and the attribute wants e-mails. Otherwise empty."""
    wanted = _contacts_named(f"{attribute.name} {attribute.format} {attribute.content}")
    content = content_of(glance_at(column.samples)) if wanted else ""
    if content not in _CONTACTS or content in wanted:
        return ""
    return content + ("es" if content.endswith("s") else "s")


@lru_cache(4096)
def _contacts_named(text: str) -> list[str]:
    words = " ".join(tokens_of(text))
    return [] if _LENIENT.search(words) else [each for each in _CONTACTS if _CONTACTS[each].search(words)]


def exceeds_degrees(column: Column, attribute: Attribute) -> bool:
    """Whether a column that is named a latitude or a longitude, as the attribute is, holds none."""
    axis = _axis_named(attribute.name)
    if axis is None or axis != degree_axis(column.name):
        return False
    may_be_scaled = attribute.kind == "integer" or attribute.range or attribute.unit not in _DEGREE_UNITS
    if may_be_scaled or any("," in cell for cell in column.samples):  # a glance reads 51,507 as thousands
        return False
    return all(abs(quantile) > _MOST_DEGREES[axis] for quantile in profile_of(column.samples).quantiles)
