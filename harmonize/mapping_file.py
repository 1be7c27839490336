"""The record of a run's choices, which can be edited and replayed."""

import json
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from harmonize.request import Code
from retrieval.standards.model import System
from tabular.dates import Order
from tabular.errors import InputError
from tabular.invalid import describe_faults
from tabular.numbers import Mark
from tabular.text import read_text
from tabular.withheld import shown

FORMAT = 2


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SavedColumn(_Strict):
    attribute: str
    proposed_by: str | None = None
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
    _format: int = FORMAT

    @property
    def is_format_1(self) -> bool:
        """Such a file does not say in which units its run wrote."""
        return self._format == 1


class SavedTable(_Strict):
    source: str
    sheet: str | None = None
    encoding: str | None = None
    crs: str | None = None
    header_rows: tuple[int, ...] | None = None
    unit_system: System | None = None
    columns: dict[str, SavedColumn | None]
    # Attributes without a column of their own, each with the column of sizes, or null for the geometry.
    derived: dict[str, str | None] = {}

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


class MappingFile(_Strict):
    format: int
    standard: str
    standard_digest: str
    fingerprint: str
    entity: str
    tables: list[SavedTable] = Field(min_length=1)

    def model_post_init(self, context: object) -> None:
        for table in self.__dict__.get("tables", ()):  # a run's own record gets its tables last
            for column in filter(None, table.columns.values()):
                column._format = self.format

    def text(self) -> str:
        return self.model_dump_json(indent=2, exclude_defaults=True) + "\n"


def mapping_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.mapping.json")


def problems_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.problems.csv")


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
        return MappingFile.model_validate(document)
    except ValidationError as error:
        raise InputError(f"{path.name} is not a mapping file. {shown(describe_faults(error))}.") from None
