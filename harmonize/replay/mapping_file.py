"""The record of a run's choices, which can be edited and replayed."""

import json
import os
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from harmonize.request import Code, Request
from harmonize.shaping import Joins, Shaping, Unpivot
from retrieval.standards.model import System
from tabular.dates import Order
from tabular.errors import InputError
from tabular.invalid import describe_faults
from tabular.numbers import Mark
from tabular.text import read_text
from tabular.withheld import shown
from tabular.write import takes_records

FORMAT = 2
_OF_THE_OUTPUT = ("exact", "strict", "split_invalid")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Habit(_Strict):
    """How a column writes the numbers or dates that a rule computes with."""

    decimal: Mark | None = None
    date_order: Order | None = None
    latest_year: int | None = None


class SavedColumn(_Strict):
    attribute: str
    proposed_by: str | None = None
    rule: str | None = None  # only under `rules`
    unit: str | None = None
    to_unit: str | None = None  # that the values were written in
    size_unit: str | None = None  # of cells such as 2.0x1.5, where it differs
    typical: float | None = None  # the median value, by which a replay notices a change of unit
    decimal: Mark | None = None
    date_order: Order | None = None
    clock: str | None = None  # the column that has a date's time of day
    timezone: str | None = None
    latest_year: int | None = None
    codes: dict[str, Code] = {}  # null is a code that is still unknown; "" leaves its cells empty
    keeps_original: bool = False  # so that a month that would not need that column has it too
    _format: int = FORMAT

    @property
    def is_format_1(self) -> bool:
        """Such a file does not say in which units its run wrote."""
        return self._format == 1


class SavedTable(_Strict):
    source: str
    entity: str | None = None  # where it fills several, it is listed once for each
    sheet: str | None = None
    encoding: str | None = None
    crs: str | None = None
    header_rows: tuple[int, ...] | None = None
    unit_system: System | None = None
    unpivot: Unpivot | None = None
    join: Joins | None = None
    where: str | None = None
    columns: dict[str, SavedColumn | None]
    rules: dict[str, SavedColumn] = {}  # by attribute
    habits: dict[str, Habit] = {}
    # Attributes without a column of their own, each with the column of sizes, or null for the geometry.
    derived: dict[str, str | None] = {}

    _format: int = FORMAT

    @property
    def fixes_columns(self) -> bool:
        """Whether a replay writes just the columns that its run wrote. Format 1 carries new ones along."""
        return self._format > 1

    @property
    def shaping(self) -> Shaping:
        """But for the rules, which each have more to them."""
        return Shaping(unpivot=self.unpivot, join=self.join, where=self.where)

    @property
    def names(self) -> list[str]:
        """What a `mapping` may give up."""
        return list(dict.fromkeys([*self.columns, *self.derived]))

    @field_validator("columns", mode="before")
    @classmethod
    def _short_form(cls, columns: object) -> object:
        """People replace a null with just the attribute's name."""
        if not isinstance(columns, dict):
            return columns
        return {
            name: {"attribute": item} if isinstance(item, str) else item for name, item in columns.items()
        }

    @field_validator("rules", mode="before")
    @classmethod
    def _short_rules(cls, rules: object) -> object:
        """A rule may be just its text."""
        if not isinstance(rules, dict):
            return rules
        full = {
            name: item if isinstance(item, dict | SavedColumn) else {"rule": item}
            for name, item in rules.items()
        }
        return {
            name: {"attribute": name} | item if isinstance(item, dict) else item
            for name, item in full.items()
        }


class MappingFile(_Strict):
    format: int
    standard: str
    standard_digest: str
    fingerprint: str
    entity: str
    exact: bool = False
    strict: bool = False
    split_invalid: bool = False
    adds_attributes: bool = True  # false in a file that comes down from format 1
    tables: list[SavedTable] = Field(min_length=1)
    merged_columns: list[str] = []  # of a folder's output, which keeps them when one of its files is absent

    def model_post_init(self, context: object) -> None:
        for table in self.__dict__.get("tables", ()):  # a run's own record gets its tables last
            table._format = self.format
            for column in filter(None, table.columns.values()):
                column._format = self.format

    def completing(self, request: Request) -> Request:
        """`request`, with this file's word on what it leaves open about the output."""
        saved = {name: getattr(self, name) for name in _OF_THE_OUTPUT if getattr(request, name) is None}
        request = request._replace(**saved)
        if not (request.entity or request.entities):
            request = request._replace(entities=[each.entity for each in self.tables if each.entity])
        is_json = takes_records(Path(request.output or ""))
        keeps_columns = (self.format == 1 or not self.adds_attributes) and not (request.exact or is_json)
        return request._replace(adds_attributes=not keeps_columns)

    def of_entity(self, name: str) -> "MappingFile":
        """The part that fills one entity."""
        tables = [table for table in self.tables if (table.entity or self.entity) == name]
        if not tables:
            raise InputError(f"The replayed file fills no {name}. Harmonize that without `replay`.")
        return self.model_copy(update={"entity": name, "tables": tables})

    def with_paths(self, changed: Callable[[str], str]) -> "MappingFile":
        """A copy in which the standard's name and the paths of joined tables have been `changed`."""
        tables = [table.model_copy() for table in self.tables]
        copy = self.model_copy(update={"standard": changed(self.standard), "tables": tables})
        for table in tables:
            if table.join:
                table.join = [join.model_copy(update={"path": changed(join.path)}) for join in table.join]
        return copy

    def saved_in(self, folder: Path) -> "MappingFile":
        """With its absolute paths made relative to that folder, so that the files can move together."""

        def relative(name: str) -> str:
            if not Path(name).is_absolute() or Path(name).drive != folder.drive:
                return name
            path = Path(os.path.relpath(name, folder)).as_posix()
            return path if path.startswith("../") else f"./{path}"

        return self.with_paths(relative)

    def text(self) -> str:
        return self.model_dump_json(indent=2, exclude_defaults=True) + "\n"


def mapping_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.mapping.json")


def problems_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.problems.csv")


def invalid_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.invalid.csv")


def files_beside(output: Path) -> list[Path]:
    return [mapping_path(output), problems_path(output), invalid_path(output)]


def load_mapping(path: Path) -> MappingFile:
    try:
        document = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path.name} is not valid JSON: {error}.") from None
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{path.name} has format {version}, and this version reads {FORMAT}. Upgrade anchormatch."
        )
    try:
        found = MappingFile.model_validate(document)
    except ValidationError as error:
        raise InputError(f"{path.name} is not a mapping file. {shown(describe_faults(error))}.") from None
    if found.format == 1:
        return found
    return found.with_paths(lambda name: str(path.parent / name) if name.startswith(("./", "../")) else name)
