"""Labelled tables, and what counts as a right answer for them."""

import json
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from retrieval.question import Column, Table
from retrieval.standard import Text, Texts
from tabular.errors import InputError
from tabular.text import read_text


class CaseColumn(BaseModel):
    name: str
    samples: Texts = ()
    description: Text = ""
    gold: Annotated[str | None, BeforeValidator(lambda value: value or None)] = Field(
        description="The right attribute, or null for none. `Entity.attribute` where a table spans entities"
    )
    also: tuple[str | None, ...] = Field((), description="Accepted too; null accepts abstaining")

    @property
    def needs_answer(self) -> bool:
        """Whether abstaining is wrong."""
        return self.gold is not None and None not in self.also


class Case(BaseModel):
    """One table with the right attribute for each column."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Text = ""
    table: Text = ""
    standard: Text = ""
    language: Text = ""
    labels: Text = Field("", description="Who labelled it")
    family: Text = Field("", description="Shared by tables that share column names")
    entity: str | None = None
    also_entities: Texts = ()
    columns: tuple[CaseColumn, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _fill_names(self) -> Self:
        self.id = self.id or self.table
        self.family = self.family or self.id
        return self

    @cached_property
    def spans_entities(self) -> bool:
        """Whether the labels name their own entity."""
        return any("." in (column.gold or "") for column in self.columns)

    @property
    def right_entities(self) -> set[str]:
        return {name for name in (self.entity, *self.also_entities) if name}

    def as_table(self, entity_given: bool, names_only: bool = False) -> Table:
        """The question. A table that spans entities has no one entity to give."""
        columns = tuple(
            Column(column.name) if names_only else Column(column.name, column.samples, column.description)
            for column in self.columns
        )
        return Table(columns, self.table, self.entity if entity_given and not self.spans_entities else None)

    def is_right(self, column: CaseColumn, entity: str, attribute: str) -> bool:
        """A nested part counts as its attribute."""
        accepted = (column.gold, *column.also)
        whole = attribute.partition(".")[0]
        if self.spans_entities:
            return f"{entity}.{whole}" in accepted
        return whole in accepted and entity in self.right_entities


def load_cases(path: Path) -> list[Case]:
    """From a folder of JSON files, a JSON file of one case or a list, or a table of column and attribute."""
    if not path.is_dir():
        return _from_json(path) if path.suffix.lower() == ".json" else [_from_table(path)]
    files = sorted(path.glob("*.json"))
    if not files:
        raise InputError(f"{path} holds no .json case. Name a folder of cases, or one file.")
    return [case for file in files for case in _from_json(file)]


def _from_json(path: Path) -> list[Case]:
    try:
        found: Any = json.loads(read_text(path))
        return [Case.model_validate(item) for item in (found if isinstance(found, list) else [found])]
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the top level"
        raise InputError(f"{path.name} is not a case. At {place}: {first['msg']}.") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path.name} is not valid JSON: {error}.") from None


def _from_table(path: Path) -> Case:
    from tabular.read import read_table

    frame = read_table(path).frame
    if frame.width != 2 or not frame.height:
        raise InputError(f"{path.name} needs two columns, headed column and attribute, and a row per label.")
    columns = [CaseColumn(name=name, gold=(gold or "").strip()) for name, gold in frame.rows() if name]
    return Case(table=path.stem, columns=tuple(columns))
