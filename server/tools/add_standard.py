"""add_standard: a user's standard, kept under a name."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from server.call import Call
from server.reply import Page, Reply
from server.tool import Author, Name, tool
from tabular.atomic import file_to_write
from tabular.errors import InputError


class Joined(BaseModel):
    attribute: str
    columns: list[str]

    def line(self) -> str:
        return f"{self.attribute}: {' | '.join(self.columns)}"


class Added(Reply):
    name: str = Field(description="Give it as `standard` from now on")
    entities: int
    attributes: int
    inherited: int = Field(description="Decisions and texts carried over from its use by path")
    batch: int | None = Field(description="Give it to undo to remove it. Null if it was there already")
    notes: list[str] = Field(description="On how it was read, such as unresolved references")

    groups: list[Joined] | None = Field(default=None, description="Of a draft: the joined headers")

    def text(self) -> str:
        size = f"entities: {self.entities:,}, attributes: {self.attributes:,}"
        if self.groups is not None:
            done = f"Drafted {self.name} ({size}). Have the user check it, then give it as `standard`."
            return "\n".join([done, *map(Joined.line, self.groups), *self.notes])
        state = "was there already" if self.batch is None else f"is added, as batch {self.batch}"
        return "\n".join([f"{self.name} {state} ({size}).", *self.notes])


@tool("Add or draft a standard", destructive=True)
def add_standard(
    call: Call,
    path: Annotated[Name | None, Field(description="A file or folder")] = None,
    definition: Annotated[
        dict[str, Any] | None,
        Field(
            description="Or {name, entities: [{name, attributes: [{name, description, type, unit, values}]}]}"
        ),
    ] = None,
    name: Name | None = None,
    layout: Annotated[
        Literal["dictionary", "header"] | None,
        Field(description="Of a table: an attribute a row, or a column"),
    ] = None,
    replace: Annotated[bool, Field(description="A new version of `name`")] = False,
    by: Author = None,
    draft: Annotated[Name | None, Field(description="A .yaml to draft from the tables in `path`")] = None,
    overwrite: bool = False,
) -> Added:
    """Keep the user's standard under a name. Other tools also take its path as `standard`.

    It may be JSON Schema, Table Schema, SQL DDL, dbt YAML, a data dictionary or a target table.
    """
    from retrieval.workspace.taught import all_anchors, notes_if_untaught

    source = path or definition
    if not source or (path and definition):
        raise InputError("Give either the `path` of a standard or its `definition`.")
    if draft and not path:
        raise InputError("A `draft` is made from the tables in `path`. Give that in place of `definition`.")
    if path and draft:
        return _drafted(call, path, draft, name, overwrite)
    standard, batch, inherited = call.workspace.add_standard(
        source, name, layout=layout, replace=replace, by=by
    )
    return Added(
        name=standard.name,
        entities=len(standard.entities),
        attributes=sum(len(entity.by_path) for entity in standard.entities),
        inherited=inherited,
        batch=batch,
        notes=[
            *standard.notes,
            *notes_if_untaught(call.workspace, standard, all_anchors(call.workspace, standard)),
        ],
    )


def _drafted(call: Call, path: str, draft: str, name: str | None, overwrite: bool) -> Added:
    """Nothing is added, since a draft is to be edited first."""
    from harmonize.drafting.draft import draft_standard

    output = file_to_write(call.roots, "draft", draft, (".yaml", ".yml"), overwrite)
    assert output
    tables = call.roots.readable(path)
    drafted = draft_standard(tables, output, name, call.roots, overwrite, call.progress, call.loading)
    groups = (Joined(attribute=attribute, columns=columns) for attribute, columns in drafted.groups.items())
    return Added(
        name=str(output),
        entities=1,
        attributes=drafted.attributes,
        inherited=0,
        batch=None,
        notes=drafted.notes,
        groups=Page(call.reply_limit, notes=drafted.notes).fill(groups, Joined.line, at_least_one=False),
    )
