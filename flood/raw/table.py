"""A raw table, what the matcher makes of its columns, and what has been settled about them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from flood.network.layers import Layer, layer_of
from flood.network.measures import says_something
from flood.network.outliers import PLACEHOLDERS
from flood.network.plane import known_crs
from flood.study import TableKind
from harmonize.choosing.choices import attribute_path, meant_column
from harmonize.report import Report as Conversion
from harmonize.request import Request
from harmonize.reshaping.reshape import reshaped
from harmonize.shaping import Shaping
from harmonize.sql.readers import Conventions
from harmonize.units.usual import is_nominal
from harmonize.workflow import convert
from retrieval.answer import Answer
from retrieval.progress import Progress
from retrieval.standards.model import Entity, Standard, System
from retrieval.table import Column, Table
from retrieval.workspace.workspace import Workspace
from tabular.cells import FILLERS
from tabular.errors import InputError
from tabular.formats import open_table
from tabular.read import contents_of
from tabular.sample import sample_of
from tabular.source import ReadOptions
from tabular.units import Unit

if TYPE_CHECKING:
    from retrieval.engine import Engine

STANDARD = "swmm"
ENDS = ("FromNode", "ToNode")
_NOMINAL_SHARE = 0.9
ENTITIES: dict[TableKind, str] = {
    "conduits": "Conduit",
    "junctions": "Junction",
    "outfalls": "Outfall",
    "storage": "Storage",
    "pumps": "Pump",
    "weirs": "Weir",
    "orifices": "Orifice",
    "catchments": "Subcatchment",
}


class Matching(NamedTuple):
    """What a server lends the workflow."""

    standard: Standard
    suggest: Callable[[Table], Answer]
    harmonize: Callable[[Request], Conversion]


def matching_by(
    workspace: Workspace, engine: Callable[[], "Engine"], progress: Progress, loading: Progress
) -> Matching:
    """`engine` is called only if there is something to match. The arguments are those of `convert`."""

    def suggest(table: Table) -> Answer:
        engine().index(STANDARD, loading)
        return engine().suggest(STANDARD, table, progress=progress)

    harmonize = partial(convert, workspace, engine, progress=progress, loading=loading)
    return Matching(workspace.standard(STANDARD), suggest, harmonize)


class Guess(NamedTuple):
    attribute: str
    confidence: float
    is_sure: bool


@dataclass
class RawTable:
    kind: TableKind
    entity: Entity
    path: Path
    sheet: str | None  # or layer, in a file that has several
    shaping: Shaping
    layer: Layer
    guesses: dict[str, Guess]  # the matcher's first choice for each column
    given: dict[str, str | None]  # the user's mapping
    settled: dict[str, str | None] = field(default_factory=dict)  # the workflow's
    reasons: dict[str, str] = field(default_factory=dict)  # by settled column
    spares: dict[str, str] = field(default_factory=dict)  # a second column, by attribute
    left_to_others: set[str] = field(default_factory=set)  # columns of the structures among its rows

    @property
    def mapping(self) -> dict[str, str | None]:
        return self.settled | self.given

    def column_of(self, attribute: str) -> str | None:
        """The column that is given or settled for it, or else the matcher's surest."""
        mapped = (column for column, each in self.mapping.items() if each == attribute)
        sure = (column for column in self.likely(attribute) if self.guesses[column].is_sure)
        return next(mapped, None) or next(sure, None)

    def is_given(self, attribute: str) -> bool:
        return attribute in self.given.values()

    def likely(self, attribute: str, least: float = 0.4) -> list[str]:
        """The open columns that hold something and may be `attribute`, the likeliest first."""
        found = [
            column
            for column, guess in self.guesses.items()
            if guess.attribute == attribute and guess.confidence >= least and column not in self.mapping
        ]
        return sorted(filter(self.filled, found), key=lambda column: -self.guesses[column].confidence)

    def likelihoods(self, attribute: str) -> dict[str, float]:
        return {name: each.confidence for name, each in self.guesses.items() if each.attribute == attribute}

    def settle(self, column: str, attribute: str, reason: str) -> None:
        """The reason is kept only if the matcher alone would not have chosen so."""
        sure = [each for each in self.likely(attribute) if self.guesses[each].is_sure]
        self.settled[column] = attribute
        if sure != [column]:
            self.reasons[column] = reason

    def leave(self, columns: set[str]) -> None:
        self.left_to_others |= columns
        self.settled |= dict.fromkeys(columns)
        self.spares = {attribute: name for attribute, name in self.spares.items() if name not in columns}

    def filled(self, column: str, rows: Sequence[int] | None = None) -> float:
        """The share of its rows, or of `rows`, that hold more than a blank, a filler or a 0."""
        texts = self.layer.texts(column)
        texts = texts if rows is None else [texts[row] for row in rows]
        empty = "" if self.kind == "catchments" else "0."  # ground may well take in no water
        telling = {text for text in set(texts) if says_something(text) and text.strip(empty)}
        return sum(text in telling for text in texts) / (len(texts) or 1)

    def fullest_first(self, columns: list[str]) -> list[str]:
        return sorted(columns, key=lambda column: -round(self.filled(column), 1))

    def are_nominal(self, column: str, attribute: str | None, unit: Unit) -> bool:
        """Whether nearly all its values are sizes that pipes are made in, if they are in `unit`."""
        if attribute not in self.entity.by_path:
            return False
        system: System = "us" if unit.system == "us" else "metric"
        sizes = [size for size in self.numbers(column) if size > 0]
        nominal = {
            size for size in set(sizes) if is_nominal(self.entity.by_path[attribute], system, size, unit)
        }
        return sum(size in nominal for size in sizes) > _NOMINAL_SHARE * len(sizes)

    def numbers(self, column: str | None) -> Any:
        """An array with NaN for whatever is no number, or a placeholder."""
        values: list[float | None] = [None] * len(self.layer)
        with suppress(InputError):  # an open decimal mark is for harmonize to ask about
            values = self.layer.numbers(column) if column else values
        return np.array([None if each in PLACEHOLDERS or each in FILLERS else each for each in values], float)


def open_raw(
    kind: TableKind,
    path: Path,
    sheet: str | None,
    shaping: Shaping,
    mapping: Mapping[str, str | None],
    crs: str | None,
    matching: Matching,
) -> RawTable:
    """A table that has the standard's names and no others needs no matcher."""
    source = reshaped(open_table(path, ReadOptions(sheet)), shaping, Conventions(Request(str(path)), {}))
    layer = layer_of(path.name, contents_of(source), known_crs(crs))
    entity = matching.standard.entity(ENTITIES[kind])
    given = {
        meant_column(name, source.columns) or name: attribute and attribute_path(entity, attribute)
        for name, attribute in mapping.items()
    }
    if all(column in entity.by_path or column in given for column in source.columns):
        own = {column: column for column in source.columns if column not in (*given, *given.values())}
        return RawTable(kind, entity, path, sheet, shaping, layer, {}, given, dict(own))
    sample = sample_of(source)
    columns = tuple(map(Column, sample.columns, map(tuple, sample.samples)))
    answer = matching.suggest(Table(columns, sample.name, entity.name, sample.sheet))
    guesses = {
        each.column: Guess(
            each.candidates[0].attribute, each.candidates[0].confidence, each.decision == "match"
        )
        for each in answer.columns
        if each.candidates
    }
    # What a person has decided on this very table counts as given.
    for each in answer.columns:
        decision = each.settled_by
        if decision and decision.entity == entity.name and each.column not in given:
            is_overruled = decision.attribute in given.values()
            given[each.column] = None if is_overruled else decision.attribute
    return RawTable(kind, entity, path, sheet, shaping, layer, guesses, given)
