"""add_standard: a user's standard, kept under a name."""

from typing import Annotated, Any, Literal

from pydantic import Field

from server.call import Call
from server.reply import Reply
from server.tool import Author, Name, tool
from tabular.errors import InputError


class Added(Reply):
    name: str = Field(description="Give it as `standard` from now on")
    entities: int
    attributes: int
    inherited: int = Field(description="Decisions and texts carried over from its use by path")
    batch: int | None = Field(description="Give it to undo to remove it. Null if it was there already")
    notes: list[str] = Field(description="On how it was read, such as unresolved references")

    def text(self) -> str:
        size = f"entities: {self.entities:,}, attributes: {self.attributes:,}"
        state = "was there already" if self.batch is None else f"is added, as batch {self.batch}"
        return "\n".join([f"{self.name} {state} ({size}).", *self.notes])


@tool("Add a standard")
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
