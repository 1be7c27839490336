"""What a caller asks to have done to a table before it is converted. The mapping file stores the same."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from retrieval.standards.model import System
from tabular.dates import Order
from tabular.numbers import Mark

MAX_JOINS = 10
RUN = ".."  # between the first and the last of neighbouring columns; the last may be left out

Label = Annotated[str, Field(min_length=1, pattern=r"^[^\x00-\x1f]*$")]
Year = Annotated[int, Field(ge=1000, le=9999)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Unpivot(_Strict):
    columns: list[str] = Field(min_length=1, description="`first..last` is a run of them")
    names_to: Label = "name"
    values_to: Label = "value"


class Join(_Strict):
    path: str
    on: dict[str, str] = Field(min_length=1, description="This table's column to that one's")
    sheet: str | None = None


Joins = Annotated[list[Join], Field(max_length=MAX_JOINS)]


class Shaping(_Strict):
    rules: dict[str, str | None] = {}  # by attribute; None takes a rule back
    where: str | None = None  # empty takes it back
    unpivot: Unpivot | None = None
    join: Joins | None = None
    timezone: str | None = None
    decimal: Mark | None = None
    date_order: Order | None = None
    latest_year: Year | None = None
    units: dict[str, str] = {}
    unit_system: System | None = None

    @property
    def conventions(self) -> dict[str, Any]:
        """How the table writes its values, as the fields of a request."""
        return self.model_dump(exclude={"rules", "where", "unpivot", "join"})

    def over(self, other: "Shaping") -> "Shaping":
        """`other`, but for what this one says."""
        said = {name: value for name, value in self if value is not None}
        return other.model_copy(
            update=said | {"rules": other.rules | self.rules, "units": other.units | self.units}
        )
