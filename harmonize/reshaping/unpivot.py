"""Turns a wide table, with a column for each hour, year or meter, into a row for each of their cells."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
import polars as pl

from harmonize.choosing.choices import meant_column
from harmonize.reshaping.like_headers import are_alike, stem_of
from harmonize.reshaping.marks import numbered_batches
from harmonize.shaping import RUN, Unpivot
from tabular.errors import InputError, unknown_name
from tabular.frames import as_text, columns_of
from tabular.headings import parse_heading
from tabular.names import find_name, name_key
from tabular.source import BATCH_ROWS, IS_NUMBER, Source

_NAMES_SHOWN = 300  # characters


def unpivoted(source: Source, unpivot: Unpivot) -> Source:
    """A record's cells follow each other, empty ones too. Their headers' units go into a unit column."""
    wide = wide_columns(unpivot.columns, source)
    gone = {*wide, *(IS_NUMBER + name for name in wide)}
    kept = [name for name in source.columns if name not in gone]
    units = list(map(_unit_of, wide))
    by_header = {unpivot.names_to: pl.Series(wide)}
    added = [unpivot.names_to, unpivot.values_to]
    if any(units):
        added.append(f"{unpivot.values_to}_unit")
        by_header[added[-1]] = pl.Series(units, dtype=pl.String)
    _check_free(added, kept)

    def batches() -> Iterator[pl.DataFrame]:
        for batch in numbered_batches(source):
            for part in batch.iter_slices(BATCH_ROWS // len(wide)) if batch.height else [batch]:
                read = columns_of(part)
                records, headers = np.divmod(np.arange(part.height * len(wide)), len(wide))
                made = {name: column.gather(records) for name, column in read.items() if name not in gone}
                made |= {name: column.gather(headers) for name, column in by_header.items()}
                for name, column in _stacked(read, wide, unpivot.values_to).items():
                    made[name] = column.gather(headers * part.height + records)
                yield pl.DataFrame(made)

    return replace(source, columns=kept + added, batches=batches, head=None)


def followed(stored: Unpivot, kept: Collection[str], source: Source) -> tuple[Unpivot, list[str]]:
    """A replayed `unpivot` for this table's headers, which move on with the calendar, and what has changed.

    `kept` are the columns that its run did not unpivot. Any other that is like a stored one is unpivoted.
    """
    named, found = list[str](), set[str]()
    for item in stored.columns:
        is_run = RUN in item and not find_name(item, source.columns)
        named += filter(None, item.split(RUN, 1)) if is_run else [item]
        with suppress(InputError):
            found.update(wide_columns([item], source))
    kinds = {stem_of(name): name for name in named}.values()
    kept_keys = set(map(name_key, kept))
    wide = [
        column
        for column in source.columns
        if column in found
        or (name_key(column) not in kept_keys and any(are_alike(column, name) for name in kinds))
    ]
    new = [column for column in wide if column not in found]
    gone = [name for name in named if not meant_column(name, source.columns)]
    if not wide or not (new or gone):
        return stored, []
    changes = [
        f"{source.name}: `unpivot` {verb} {', '.join(map(repr, names))[:_NAMES_SHOWN]}."
        for verb, names in (("also takes the like columns", new), ("no longer finds", gone))
        if names
    ]
    return stored.model_copy(update={"columns": wide}), changes


def wide_columns(wanted: Sequence[str], source: Source) -> list[str]:
    """As the table spells them, with each `first..last` written out."""
    places = {name: place for place, name in enumerate(source.columns)}

    def place_of(name: str) -> int:
        if found := meant_column(name, source.columns):
            return places[found]
        raise unknown_name(f"column of {source.name} in `unpivot`:", name, source.columns)

    columns = []
    for name in wanted:
        first, sign, last = name.partition(RUN)
        if sign and not find_name(name, source.columns):
            start, end = sorted([place_of(first), place_of(last) if last else len(places) - 1])
            columns += source.columns[start : end + 1]
        else:
            columns.append(source.columns[place_of(name)])
    return list(dict.fromkeys(columns))


def _unit_of(header: str) -> str | None:
    """Words that are not understood stay with it, so that they stop a cell as they would a column."""
    heading = parse_heading(header)
    if not heading.has_scale:
        return None
    scale = heading.measure.symbol if heading.measure else f"{heading.multiplier:.15g}"
    return " ".join([scale, *heading.leftover])


def _check_free(added: Sequence[str], kept: Sequence[str]) -> None:
    taken = set(map(name_key, kept))
    for name in added:
        if name_key(name) in taken:
            raise InputError(
                f"`unpivot` would make a second column {name!r}. Choose other names for its two."
            )
        taken.add(name_key(name))


def _stacked(read: dict[str, pl.Series], wide: Sequence[str], name: str) -> dict[str, pl.Series]:
    """The wide columns end to end and, if numbers become text among them, which cells those are."""
    columns = [read[each] for each in wide]
    dtypes = {column.dtype for column in columns} - {pl.Null()}
    has_marks = any(IS_NUMBER + each in read for each in wide)
    if len(dtypes) <= 1 and not has_marks:
        return {name: pl.concat([column.cast(next(iter(dtypes), pl.String())) for column in columns])}
    marks = [
        read.get(IS_NUMBER + each, column.is_not_null() & column.dtype.is_numeric())
        for each, column in zip(wide, columns, strict=True)
    ]
    return {name: pl.concat(map(as_text, columns)), IS_NUMBER + name: pl.concat(marks)}
