"""What a caller asks to have done to a table before it is converted. The mapping file stores the same."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

MAX_JOINS = 10
RUN = ".."  # between the first and the last of neighbouring columns; the last may be left out

Label = Annotated[str, Field(min_length=1, pattern=r"^[^\x00-\x1f]*$")]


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

    def over(self, other: "Shaping") -> "Shaping":
        """`other`, but for what this one says."""
        said = {name: value for name, value in self if value is not None}
        return other.model_copy(update=said | {"rules": other.rules | self.rules})
