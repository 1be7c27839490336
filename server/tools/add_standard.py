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

    groups: list[Joined] | None = Field(None, description="Of a draft: the headers that were joined")

    def text(self) -> str:
        size = f"entities: {self.entities:,}, attributes: {self.attributes:,}"
        if self.groups is not None:
            done = f"Drafted {self.name} ({size}). Have the user check it, then give it as `standard`."
            return "\n".join([done, *map(Joined.line, self.groups), *self.notes])
        state = "was there already" if self.batch is None else f"is added, as batch {self.batch}"
        return "\n".join([f"{self.name} {state} ({size}).", *self.notes])


@tool("Add or draft a standard")
def add_standard(
    call: Call,
    path: Annotated[Name | None, Field(description="A file, or a folder of them, under a root")] = None,
    definition: Annotated[
        dict[str, Any] | None, Field(description="In place of `path`: the JSON itself")
    ] = None,
    name: Annotated[Name | None, Field(description="Default: the standard's own, or its file's")] = None,
    layout: Annotated[
        Literal["dictionary", "header"] | None,
        Field(description="Whether a table file lists one attribute a row, or is the target table itself"),
    ] = None,
    replace: Annotated[bool, Field(description="A new version of `name`, which keeps its decisions")] = False,
    by: Author = None,
    draft: Annotated[
        Name | None,
        Field(description="A .yaml file: drafts a standard there from the tables in `path`"),
    ] = None,
    overwrite: bool = False,
) -> Added:
    """Keep the user's own standard under a name. Other tools also take a file's path as `standard`, at once.

    It may be JSON Schema, Frictionless Table Schema, a CSV or Excel data dictionary, a target table's header,
    or JSON or YAML like {"name", "entities": [{"name", "attributes": [{"name", "description", "type",
    "unit", "values", "aliases"}]}]}, where only names are required. Descriptions help most.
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
