"""Takes converted rows the rest of the way to a writer: laid out, validated and spelt."""

import operator
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import IO

import polars as pl

from harmonize.entities import key_attributes
from harmonize.merge import Merger
from harmonize.output.cells import csv_cells
from harmonize.output.layout import Layout
from harmonize.output.ngsi import ID, NgsiEntities
from harmonize.output.records import records
from harmonize.request import Request
from harmonize.validation.repeats import Repeats
from harmonize.validation.set_aside import SetAside
from harmonize.validation.validator import Validator, invalid_rows, reasons
from retrieval.standards.model import Entity
from tabular.errors import InputError
from tabular.frames import column_of, columns_of
from tabular.phrases import counted
from tabular.source import GEOMETRY
from tabular.target import Target
from tabular.typed_dates import DateKind
from tabular.withheld import quoted_cell
from tabular.write import check_width, is_delimited, needs_geometry, takes_records

_VIOLATIONS_NAMED = 10
_UNCHECKED_SHOWN = 300  # characters


def is_ngsi(output: Path | None) -> bool:
    return bool(output and output.suffix.lower() == ".jsonld")


class Finisher:
    def __init__(
        self, entity: Entity, merger: Merger, request: Request, units: Mapping[str, str], scratch: IO[bytes]
    ) -> None:
        """`units` has the symbol of each quantity's. `scratch` takes the rows that are set aside."""
        self._entity, self._request = entity, request
        self._output = output = Path(request.output) if request.output else None
        self.layout = layout = Layout(
            entity, merger.all_columns, merger.crs, output, bool(request.exact), request.adds_attributes
        )
        if output:
            # A GeoPackage has a place of its own for the geometry, and a sheet needs one more for the CRS.
            for_geometry = -1 if needs_geometry(output) else bool(layout.crs)
            check_width(output, len(layout.columns) + for_geometry * (GEOMETRY in layout.columns))
        self._ngsi = NgsiEntities(entity, layout.filled, units, layout.crs) if is_ngsi(output) else None
        self.filled = {*layout.filled, *[ID] * bool(self._ngsi and ID in entity.by_path)}
        is_json = bool(output and takes_records(output))
        self.validator = Validator(
            entity, dict.fromkeys([*layout.columns, *self.filled]), set(layout.empty), is_json
        )
        # A flat table repeats a customer beside each order. Only a key shows that such rows are one.
        self._repeats = Repeats() if request.entities and key_attributes(entity) & {*layout.filled} else None
        self.apostrophes = 0
        self._writers_notes: dict[str, None] = {}
        attributes = {name: entity.by_path[name] for name in layout.columns if name in entity.by_path}
        self._attributes = attributes
        measures = frozenset(name for name, attribute in attributes.items() if attribute.is_numeric)
        dates: dict[str, DateKind] = {
            name: "date" if attribute.kind == "date" else "datetime"
            for name, attribute in attributes.items()
            if attribute.kind in ("date", "datetime")
        }
        self.target = Target(
            output or Path(),
            layout.crs,
            merger.geometry_name,
            texts=frozenset(attributes) - measures,
            measures=measures,
            dates=dates,
            defuses=request.apostrophes,
            note_apostrophes=self._count_apostrophes,
            note=self._writers_notes.setdefault,
        )
        self.set_aside = SetAside(scratch, self.target)

    def _count_apostrophes(self, count: int) -> None:
        self.apostrophes += count

    @property
    def notes(self) -> list[str]:
        notes = [*self.layout.notes, *(self._ngsi.notes if self._ngsi else ()), *self._writers_notes]
        if unchecked := "; ".join(self._entity.unchecked):
            notes.append(f"These constraints were not checked: {unchecked[:_UNCHECKED_SHOWN]}.")
        if self.apostrophes:
            notes.append(
                f"{self.apostrophes:,} of the cells got a leading apostrophe, so that no spreadsheet "
                "evaluates them. For a database, write .parquet, or set `apostrophes` to false "
                "(--no-apostrophes)."
            )
        return notes

    def checked(self, batch: pl.DataFrame, source: str, numbers: pl.Series) -> pl.DataFrame:
        """The rows to write. `numbers` are their places among the records of the file `source`."""
        batch = self.layout.laid_out(batch)
        if self._request.entities:
            is_new = self._is_new(batch)
            batch, numbers = batch.filter(is_new), numbers.filter(is_new)
        judged = batch
        if self._ngsi:
            batch = self._ngsi.with_uris(batch, source, numbers)
            judged = self._ngsi.as_judged(batch, judged)
        breaches = self.validator.check(judged, source, numbers)
        if breaches and self._request.split_invalid:
            invalid = invalid_rows(breaches)
            self.set_aside.add(batch.filter(invalid), numbers.filter(invalid), reasons(breaches, invalid))
            batch = batch.filter(~invalid)
        return batch

    def _is_new(self, batch: pl.DataFrame) -> pl.Series:
        """False for the rows that say nothing of this entity, or nothing new."""
        values = [each for name, each in columns_of(batch).items() if name not in self.layout.added]
        is_new = reduce(
            operator.or_, (each.is_not_null() for each in values), pl.repeat(False, batch.height, eager=True)
        )
        return is_new & ~self._repeats.among(batch.get_columns()) if self._repeats else is_new

    def spelt(self, batch: pl.DataFrame) -> pl.DataFrame:
        """What the writer takes, of rows that have been `checked`."""
        if self._ngsi:
            return self._ngsi.entities(batch)
        if self._output and takes_records(self._output):
            return records(batch, self._entity, self.target.crs, self.target.geometry)
        if not (self._output and is_delimited(self._output)):
            return batch
        given = {name: column_of(batch, name) for name in self._attributes}
        spelt = {name: csv_cells(given[name], attribute) for name, attribute in self._attributes.items()}
        is_same = all(spelt[name] is given[name] for name in given)
        return batch if is_same else pl.DataFrame(columns_of(batch) | spelt)

    def check_strictly(self) -> None:
        """After the last batch."""
        validator = self.validator
        if not (self._request.strict and validator.invalid):
            return
        lines = [
            f"Nothing was written, because the constraints of {self._entity.name!r} are broken in "
            f"{validator.invalid:,} of {counted(validator.valid + validator.invalid, 'row')}:"
        ]
        for each in validator.violations[:_VIOLATIONS_NAMED]:
            example = f": {quoted_cell(each.text)}" if each.text else ""
            lines.append(f"- {each.summary()}{example}.")
        lines.append(
            "Mend them, or leave out `strict`. `split_invalid` then puts them in a file of their own."
        )
        raise InputError("\n".join(lines))
