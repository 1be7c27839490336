"""What the columns of a folder's tables hold: just enough of each to describe it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from harmonize.survey import survey
from tabular.cells import BOOLEANS, NO_VALUE, PLACEHOLDERS, one_line
from tabular.date_grammar import is_time_of_day, written_date
from tabular.numbers import parse_number, plain_spelling
from tabular.sample import VALUES
from tabular.source import Source
from tabular.units import Unit, parse_unit

MOST_TEXTS = 40  # distinct ones that are kept of a column. With more, it has no code list
# A leading zero or plus would be lost in a number, and so would digits past the fifteenth.
_DIGITS_THAT_NAME = re.compile(r"[0+]\d+|\d{16,}")


@dataclass
class Holdings:
    """The values of one column, or of several together."""

    types: set[str] = field(default_factory=set)  # of its cells
    units: Counter[Unit] = field(default_factory=Counter)  # that its cells state
    texts: Counter[str] = field(default_factory=Counter)  # all of them, unless there are over MOST_TEXTS
    cells: int = 0  # that are filled, counted up to a few hundred a table
    varies: bool = False  # within one table

    def add(self, other: "Holdings") -> None:
        self.types |= other.types
        self.units.update(other.units)
        self.cells += other.cells
        self.varies |= other.varies
        if len(self.texts) <= MOST_TEXTS:
            self.texts.update(other.texts)

    @property
    def samples(self) -> tuple[str, ...]:
        return tuple(self.texts)[:VALUES]


def holdings_in(source: Source) -> dict[str, Holdings]:
    """By column. Every row is read, since a code or a type that the first rows lack would lose cells."""
    seen = survey(source, source.columns, whole=True, numeric=())
    found = {}
    for column in source.columns:
        sample = _filled(seen.values[column])
        found[column] = _holdings(Counter(sample), _filled(seen.oddities[column]))
    return found


def _filled(cells: Iterable[str]) -> list[str]:
    return [text for text in map(one_line, cells) if text and text.casefold() not in PLACEHOLDERS]


def _holdings(sampled: Counter[str], rare: Sequence[str]) -> Holdings:
    """`rare` are distinct texts, among which are those that the sample missed."""
    counts = Counter(rare) | sampled
    readings = [_read(plain_spelling(text)) for text in counts if text.casefold() not in NO_VALUE]
    return Holdings(
        types={kind for kind, _ in readings},
        units=Counter(unit for _, unit in readings if unit),
        texts=Counter(dict(counts.most_common(MOST_TEXTS + 1))),
        cells=sampled.total(),
        varies=len(counts) > 1,
    )


def _read(text: str) -> tuple[str, Unit | None]:
    """A cell's type, and the unit that it states."""
    if _DIGITS_THAT_NAME.fullmatch(text):
        return "identifier", None
    number = parse_number(text, ".")
    if number and not number.unit:
        return "integer" if text.lstrip("-").isdigit() else "number", None
    if not is_time_of_day(text) and (written := written_date(text)):
        return "date" if written.clock is None else "datetime", None
    if number and (unit := parse_unit(number.unit)):
        return "number", unit
    return "boolean" if text.casefold() in BOOLEANS else "string", None
