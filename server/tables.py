"""The tables that a call asks about, given inline or as files."""

import json
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, WithJsonSchema

from retrieval.standards.notes import NOTE_LENGTH
from retrieval.table import Column, Table
from server.call import Call
from server.limits import MAX_COLUMNS, MAX_DESCRIPTION, MAX_NAME, MAX_SAMPLES, MAX_TABLES
from server.tool import AN_OBJECT, Arguments, Name
from tabular.errors import InputError, unknown_name

if TYPE_CHECKING:
    from tabular.sample import Sample
    from tabular.source import ReadOptions

SAMPLES_USED = 100
FILE_NOTES_SHOWN = 12
SAMPLE_LENGTH = 200  # characters

Cell = str | int | float | bool | dict[str, Any] | list[Any] | None
ColumnName = Annotated[str, Field(max_length=MAX_NAME, coerce_numbers_to_str=True)]
Columns = Annotated[list[ColumnName] | None, Field(max_length=MAX_COLUMNS)]
TablePath = Annotated[Name | None, Field(description="CSV, Excel, Parquet or GIS, under a root")]
Samples = Annotated[
    dict[str, Annotated[list[Annotated[Cell, WithJsonSchema({})]], Field(max_length=MAX_SAMPLES)]] | None,
    Field(description="5 to 20 values a column"),
]
Descriptions = Annotated[
    dict[str, Annotated[str, Field(max_length=MAX_DESCRIPTION)] | None] | None,
    Field(description="2 to 6 plain words on each column"),
]
Proposals = Annotated[
    dict[str, Name | None] | None, Field(description="Your attribute for each column, or null")
]
TableName = Annotated[Name | None, Field(description="Its name. Default: the file's")]
EntityName = Annotated[Name | None, Field(description="What the table holds, if known")]


class Reading(Arguments):
    """How to read a file, for every tool that takes a table's `path`. Each is a field of ReadOptions."""

    sheet: Name | None = None
    encoding: Name | None = None
    header_rows: Annotated[
        list[int] | None, Field(max_length=10, description="If found wrongly; [] for none")
    ] = None

    def read_options(self) -> "ReadOptions":
        from tabular.source import ReadOptions

        given: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in self
            if name in ReadOptions._fields
        }
        return ReadOptions(**given)

    def sample_of(self, path: Path) -> "Sample":
        from tabular.sample import sample_table

        return sample_table(path, **self.read_options()._asdict())


class _Header(Arguments):
    columns: Columns = None
    path: TablePath = None
    samples: Samples = None
    descriptions: Descriptions = None
    table: TableName = None
    entity: EntityName = None


class TableInput(Reading, _Header):
    def read(self, call: Call) -> tuple[Table, Sequence[str]]:
        """The table, and notes on how its file was read."""
        found = self._sample(call)
        samples, descriptions = self.samples or {}, self.descriptions or {}
        for stray in (samples.keys() | descriptions.keys()).difference(found.columns):
            raise unknown_name("column in `samples` or `descriptions`", stray, found.columns)
        columns = tuple(
            Column(column, _texts(samples.get(column, values)), descriptions.get(column) or "")
            for column, values in zip(found.columns, found.samples, strict=True)
        )
        return Table(columns, self.table or found.name, self.entity or None, found.sheet), found.notes

    def _sample(self, call: Call) -> "Sample":
        from tabular.sample import Sample

        if self.columns and not self.path:
            return Sample("", self.columns, [[] for _ in self.columns], self.sheet or "")
        if self.columns or not self.path:
            raise InputError("Give either `columns`, with at least one name, or the `path` of a table.")
        return self.sample_of(call.roots.readable(self.path))


class ProposedTable(TableInput):
    proposals: Proposals = None

    def read(self, call: Call) -> tuple[Table, Sequence[str]]:
        table, notes = super().read(call)
        names = dict.fromkeys(column.name for column in table.columns)
        proposals = {column: attribute or None for column, attribute in (self.proposals or {}).items()}
        for stray in proposals.keys() - names.keys():
            raise unknown_name("column in `proposals`", stray, names)
        return table._replace(proposals=tuple(proposals.items())), notes


ProposedTables = Annotated[
    list[Annotated[ProposedTable, AN_OBJECT]], Field(min_length=1, max_length=MAX_TABLES)
]
Tables = Annotated[list[Annotated[TableInput, AN_OBJECT]], Field(min_length=1, max_length=MAX_TABLES)]


def _text(value: Cell) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else str(value)


def _texts(values: Sequence[Cell]) -> tuple[str, ...]:
    texts = (_text(value)[:SAMPLE_LENGTH] for value in values if value is not None)
    return tuple(islice(texts, SAMPLES_USED))


def read_tables(call: Call, inputs: Sequence[TableInput]) -> tuple[list[Table], list[str]]:
    """The tables, and the first of the notes on how their files were read."""
    tables, notes, count = [], [], 0
    for given in inputs:
        table, remarks = given.read(call)
        tables.append(table)
        notes += [f"{table.name}: {remark}" if len(inputs) > 1 else remark for remark in remarks]
        count += len(table.columns)
        if count > MAX_COLUMNS:
            raise InputError(
                f"One call takes at most {MAX_COLUMNS:,} columns. Split them over several calls."
            )
    shown = [note[:NOTE_LENGTH] for note in notes[:FILE_NOTES_SHOWN]]
    if len(notes) > len(shown):
        shown.append(f"The files have {len(notes) - len(shown)} more notes. Ask about one at a time.")
    return tables, shown
