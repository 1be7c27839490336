"""Looks columns up in another table. The first table keeps its rows: none is dropped, and none repeated."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import polars as pl

from harmonize.reshaping.marks import flaw_column
from tabular.errors import InputError, unknown_name
from tabular.frames import as_text, columns_of, trimmed
from tabular.limits import check_size
from tabular.names import find_name, name_key
from tabular.source import IS_NUMBER, Source
from tabular.withheld import shown

_KEYS_NAMED = 5
_KEY_SHOWN = 40  # characters
_BETWEEN_PARTS = "\x1f"  # of a key of several columns


def joined(source: Source, other: Source, on: Mapping[str, str]) -> Source:
    """`source` with the columns of `other`, which is held in memory. `on` pairs their key columns.

    A column whose name is taken gets the other table's before it, as in `profiles.NAME`. Keys that `other`
    lacks or repeats are noted in `source.notes` once all rows have been read.
    """
    keys = [_column(name, source) for name in on]
    other_keys = [_column(name, other) for name in on.values()]
    names = _new_names(source, other, other_keys)
    lookup = _Lookup(other, other_keys, names)
    check_size(source.name, 0, len(source.columns) + len(names))
    for note in other.notes:
        source.note(f"{other.name}: {note}")
    label = " and ".join(keys)
    flawed = next(iter(names.values()))  # a problem is listed once, under the first column that it empties
    absent = f"{other.name} has no row with this key"
    doubtful = f"{other.name} has several rows with this key, so what they disagree on is left empty"

    def batches() -> Iterator[pl.DataFrame]:
        tallies = {absent: _Tally(), doubtful: _Tally()}
        for batch in source.batches():
            wanted = _keys_of(batch, keys)
            places = lookup.places_of(wanted)
            reasons = pl.select(
                pl.when(wanted.is_not_null() & places.is_null())
                .then(pl.lit(absent))
                .when(lookup.disagrees.gather(places))
                .then(pl.lit(doubtful))
            ).to_series()
            spelt = wanted.str.replace_all(_BETWEEN_PARTS, ", ", literal=True)
            for reason, tally in tallies.items():
                tally.add(spelt.filter(reasons == reason))
            found = [column.gather(places).alias(name) for name, column in lookup.columns.items()]
            yield batch.hstack([*found, flaw_column(flawed, spelt, reasons)])
        for reason, tally in tallies.items():
            if tally.rows:
                source.note(f"{label} in {tally.rows:,} of the rows ({tally.examples}): {reason}.")

    if lookup.repeated.rows:
        source.note(f"{other.name} repeats keys ({lookup.repeated.examples}). No row was multiplied.")
    origins = source.origins | {new: (other, old) for old, new in names.items()}
    columns = [*source.columns, *names.values()]
    return replace(source, columns=columns, batches=batches, head=None, origins=origins)


class _Tally:
    """Counts keys, and keeps the first few."""

    def __init__(self) -> None:
        self.rows = 0
        self._first: list[str] = []

    def add(self, keys: pl.Series) -> None:
        self.rows += keys.len()
        if len(self._first) < _KEYS_NAMED:
            distinct = keys.unique(maintain_order=True).head(_KEYS_NAMED)
            self._first = list(dict.fromkeys([*self._first, *distinct]))[:_KEYS_NAMED]

    @property
    def examples(self) -> str:
        return shown(", ".join(repr(key[:_KEY_SHOWN].replace(_BETWEEN_PARTS, ", ")) for key in self._first))


class _Lookup:
    """A table with one row for each key. Where a key's rows disagree on a column, it has no value."""

    def __init__(self, table: Source, keys: list[str], names: Mapping[str, str]) -> None:
        frame = _whole(table)
        read = columns_of(frame)
        marks = {IS_NUMBER + old: IS_NUMBER + new for old, new in names.items() if IS_NUMBER + old in read}
        renamed = {**names, **marks}
        # By their places, since polars would read some names as patterns.
        numbered = {str(place): read[old] for place, old in enumerate(renamed)}
        rows = pl.DataFrame({"key": _keys_of(frame, keys), **numbered}).drop_nulls("key")
        self.repeated = _Tally()
        self.repeated.add(rows["key"].filter(rows["key"].is_duplicated()))
        if self.repeated.rows:
            counts = [pl.col(place).drop_nulls().n_unique().alias(f"{place} count") for place in numbered]
            firsts = [pl.col(place).drop_nulls().first() for place in numbered]
            differs = {place: pl.col(f"{place} count") > 1 for place in numbered}
            rows = (
                rows.group_by("key")
                .agg(*firsts, *counts)
                .with_columns(
                    *(pl.when(~differs[place]).then(pl.col(place)).alias(place) for place in numbered),
                    disagrees=pl.any_horizontal(pl.lit(False), *differs.values()),
                )
            )
        else:
            rows = rows.with_columns(disagrees=False)
        rows = rows.sort("key")
        self._keys, self.disagrees = rows["key"], rows["disagrees"]
        self.columns = {new: rows[place] for place, new in zip(numbered, renamed.values(), strict=True)}

    def places_of(self, keys: pl.Series) -> pl.Series:
        """Each key's row, or null. A search, as a hash join would index the whole table for every batch."""
        if self._keys.is_empty():
            return pl.Series(dtype=pl.UInt32).clear(keys.len())
        places = self._keys.search_sorted(keys.fill_null("")).clip(upper_bound=self._keys.len() - 1)
        return pl.select(pl.when(self._keys.gather(places) == keys).then(places)).to_series()


def _whole(table: Source) -> pl.DataFrame:
    batches, rows = [], 0
    for batch in table.batches():
        rows += batch.height
        check_size(table.name, rows, len(table.columns))
        batches.append(batch)
    return pl.concat(batches)


def _keys_of(batch: pl.DataFrame, columns: Iterable[str]) -> pl.Series:
    """As text, whatever their type; null where a part is empty. `12.0` is a 12 that has been a float."""
    parts = [
        trimmed(as_text(batch.get_column(name))).str.replace(r"^(-?\d+)\.0+$", "$1").replace("", None)
        for name in columns
    ]
    return pl.select(pl.concat_str(map(pl.lit, parts), separator=_BETWEEN_PARTS)).to_series()


def _column(name: str, table: Source) -> str:
    if found := find_name(name, table.columns):
        return found
    raise unknown_name(f"column of {table.name} in `join`:", name, table.columns)


def _new_names(source: Source, other: Source, keys: list[str]) -> dict[str, str]:
    taken, names = set(map(name_key, source.columns)), {}
    for column in other.columns:
        if column not in keys:
            name = column
            while name_key(name) in taken or (name != column and name in other.columns):
                name = f"{Path(other.name).stem}.{name}"
            names[column] = name
    if not names:
        raise InputError(f"{other.name} has no column but the key, so `join` has nothing to look up.")
    return names
