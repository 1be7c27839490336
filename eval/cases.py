"""Labelled tables, and what counts as a right answer for them."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import from_json

from retrieval.standards.model import Text, Texts
from retrieval.table import Column, Table
from tabular.errors import InputError
from tabular.invalid import describe_faults
from tabular.protected import protect

BUILTIN_CASES = Path(__file__).with_name("cases")
_ATTRIBUTE_HEADINGS = {"attribute", "gold", "target", "answer", "match", "속성"}


class CaseColumn(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str
    samples: Texts = ()
    description: Text = ""
    gold: Annotated[str | None, BeforeValidator(lambda value: value or None)] = Field(
        description="The right attribute, or null for none. `Entity.attribute` where a table spans entities"
    )
    also: tuple[str | None, ...] = Field(default=(), description="Accepted too; null accepts abstaining")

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
    labels: Text = Field(default="", description="Who labelled it")
    family: Text = Field(default="", description="Shared by tables that share column names")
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

    @property
    def labelled_entities(self) -> set[str]:
        named = (column.gold.partition(".")[0] for column in self.columns if column.gold)
        return self.right_entities.union(named if self.spans_entities else ())

    def split_label(self, label: str) -> tuple[str, str]:
        """The entity and the attribute that a label names."""
        if not self.spans_entities:
            return self.entity or "", label
        entity, _, attribute = label.partition(".")
        return entity, attribute

    def as_table(self, entity_given: bool, names_only: bool = False) -> Table:
        """The question. A table that spans entities has no one entity to give."""
        columns = tuple(
            Column(column.name) if names_only else Column(column.name, column.samples, column.description)
            for column in self.columns
        )
        return Table(columns, self.table, self.entity if entity_given and not self.spans_entities else None)

    def is_right(self, column: CaseColumn, entity: str, attribute: str) -> bool:
        """A nested part counts as its attribute."""
        if self.spans_entities:
            attribute = f"{entity}.{attribute}"
        elif entity not in self.right_entities:
            return False
        return any(label and f"{attribute}.".startswith(f"{label}.") for label in (column.gold, *column.also))


def load_cases(path: Path, allowed: Callable[[Path], Path] = Path) -> list[Case]:
    """From a folder of JSON files, a JSON file of one case or a list, or a table of column and attribute.

    Each file of a folder passes through `allowed`, since it may be a link that leads elsewhere.
    """
    if not path.is_dir():
        protect(path)
        return _from_json(path) if path.suffix.lower() == ".json" else [_from_table(path)]
    files = sorted(path.glob("*.json"))
    if not files:
        raise InputError(f"{path} holds no .json case. Name a folder of cases, or one file.")
    protect(*files)
    return [case for file in files for case in _from_json(allowed(file))]


def _from_json(path: Path) -> list[Case]:
    from tabular.text import read_text

    try:
        found: Any = from_json(read_text(path))
        cases = [Case.model_validate(item) for item in (found if isinstance(found, list) else [found])]
    except ValidationError as error:
        raise InputError(f"{path.name} is not a case. {describe_faults(error)}.") from None
    except ValueError as error:
        raise InputError(f"{path.name} is not valid JSON: {error}.") from None
    for case in cases:
        case.id = case.id or path.stem
        case.family = case.family or case.id
    return cases


def _from_table(path: Path) -> Case:
    from tabular.read import read_table

    frame = read_table(path).frame
    gold = [name for name in frame.columns if name.strip().lower() in _ATTRIBUTE_HEADINGS]
    names = [name for name in frame.columns if name not in gold]
    if len(names) > 1:
        names = [name for name in names if name.strip().lower() == "column"]
    # Without the heading, a first label would be taken for a header and lost.
    if len(names) != 1 or len(gold) != 1:
        raise InputError(f"{path.name} must have two columns, under the headings column and attribute.")
    pairs = zip(frame[names[0]], frame[gold[0]], strict=True)
    columns = tuple(CaseColumn(name=name, gold=(label or "").strip()) for name, label in pairs if name)
    if not columns:
        raise InputError(f"{path.name} has no labels. Add a row for each column of your table.")
    return Case(table=path.stem, columns=columns)
