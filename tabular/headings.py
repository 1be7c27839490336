"""One grammar for headers: a name, notes in brackets or after a last comma, and units among the words.

What bears on the values and is not understood is kept as `leftover`, never dropped.
"""

import re
from collections.abc import Collection, Iterator

from tabular.heading_names import read_name, take_suffix
from tabular.heading_notes import FACTOR, PER, Heading, blanked, parse_note
from tabular.numbers import plain_spelling
from tabular.units import Unit

__all__ = ["Heading", "bears_on_scale", "parse_heading"]

_BRACKETED = re.compile(r"[(\[{<]((?:[^()\[\]{}<>]|\([^()]{1,12}\)){1,80})[)\]}>]")
_TRAILING = re.compile(r"(?::|,(?!\d{3})(?<!\d,(?=\d))| / )((?:[^:,()\[\]]|(?<=\d),(?=\d)){1,24})$")
_SCALING = re.compile(rf"(?i)[x×*] ?\d|scale|factor|(?:{FACTOR})$")
_LONGEST_HEADER = 500  # characters; a longer one is prose


def parse_heading(header: str, expected: Unit | None = None, usual: Collection[Unit] = ()) -> Heading:
    """Reads a column's header: `Energy (1000 kWh, AC)`, `Diam_mm`, `Time (UTC)`, `Date (dd/mm/yyyy)`.

    With the unit that is `expected` of the column, it reads more, and may load pint: any unit, anywhere in
    the name, and words such as the `in` of `Diam_in` where they spell one of the column's `usual` units.
    """
    text = plain_spelling(header)
    heading = Heading(text)
    if len(text) > _LONGEST_HEADER:
        return heading
    rest, unread, after_unit = text, [], ""
    for found in _notes_in(text):
        note = parse_note(found[1], expected)
        is_read = note.has_scale or note.zone or note.format or not note.leftover
        if found.re is _TRAILING and not (is_read and (note.has_scale or not note.leftover)):
            continue  # a comma or a colon in a name
        rest = blanked(rest, found)
        if (note.is_plain and not heading.unit) or (note.format and note == Heading(format=note.format)):
            heading.name = blanked(heading.name, found)
        if note.measure:
            after_unit = rest[found.end() :].strip()
        if is_read:
            heading.add(note, found[1])
        else:
            unread.append(found[1])
    if not heading.measure:
        take_suffix(heading, reads_unit=expected is None)
    read_name(heading, rest, expected, usual)
    # Beside a unit, other words are part of the name. Brackets alone may hold a unit that is not known.
    heading.leftover += [note for note in unread if not heading.measure or bears_on_scale(note)]
    if PER.match(after_unit):
        heading.leftover.append(after_unit)
    heading.name = " ".join(heading.name.split())
    return heading


def bears_on_scale(text: str) -> bool:
    """Whether words that were not understood look like a divisor or a factor."""
    return bool(PER.match(text) or _SCALING.match(text))


def _notes_in(text: str) -> Iterator[re.Match[str]]:
    """The last first. Brackets that make up the whole header are its name."""
    if trailing := _TRAILING.search(text, 1):
        yield trailing
    yield from (found for found in reversed(list(_BRACKETED.finditer(text))) if found[0] != text)
