"""Turns a short typed function into an MCP tool."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, get_type_hints

from mcp import types
from mcp.server.mcpserver.utilities.func_metadata import FuncMetadata, func_metadata
from pydantic import BaseModel, ConfigDict, Field, ValidationError, WithJsonSchema

from retrieval.per_call import one_call
from server.call import Call
from server.limits import MAX_NAME
from server.pages import TOOL_UI
from server.reply import Reply, size, where_to_look
from server.schemas import argument_schema, reply_schema
from tabular.errors import InputError, unknown_name
from tabular.invalid import describe_faults
from tabular.protected import protecting_inputs
from tabular.withheld import withholding_values, without_cells

Name = Annotated[str, Field(max_length=MAX_NAME)]
StandardName = Annotated[Name, Field(description="`swmm`, `building-energy`, an added name, or a file")]
Offset = Annotated[int, Field(ge=0)]
Author = Annotated[Name | None, Field(description="Who to record")]
# For an argument whose description gives its shape in fewer words than a schema would. It is still checked.
AN_OBJECT = WithJsonSchema({"type": "object"})


class Arguments(BaseModel):
    """A group of arguments. A tool's parameter of this type appears as its fields, and arrives as one object.

    So an argument that several tools share, or that is only handed on, is declared once.
    """

    model_config = ConfigDict(extra="forbid")


def _fields_as_parameters(group: type[Arguments]) -> list[inspect.Parameter]:
    annotations = get_type_hints(group, include_extras=True)
    return [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            annotation=annotations[name],
            default=inspect.Parameter.empty if field.is_required() else field.default,
        )
        for name, field in group.model_fields.items()
    ]


@dataclass
class Tool:
    function: Callable[..., Reply]
    annotations: types.ToolAnnotations

    @cached_property
    def _groups(self) -> dict[str, type[Arguments]]:
        return {
            name: parameter.annotation
            for name, parameter in inspect.signature(self.function).parameters.items()
            if isinstance(parameter.annotation, type) and issubclass(parameter.annotation, Arguments)
        }

    @cached_property
    def _metadata(self) -> FuncMetadata:
        """Of the function as callers see it: without `call`, and with each group's fields in its place."""
        parameters: list[inspect.Parameter] = []
        for name, parameter in inspect.signature(self.function).parameters.items():
            if name in self._groups:
                parameters += _fields_as_parameters(self._groups[name])
            else:
                parameters.append(parameter.replace(kind=parameter.KEYWORD_ONLY))

        def flat() -> None: ...

        flat.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return func_metadata(flat, skip_names=["call"], structured_output=False)

    @property
    def reply_type(self) -> type[Reply]:
        annotation: type[Reply] = inspect.signature(self.function, eval_str=True).return_annotation
        return annotation

    @cached_property
    def definition(self) -> types.Tool:
        ui = TOOL_UI.get(self.function.__name__)
        return types.Tool(
            name=self.function.__name__,
            title=self.annotations.title,
            description=inspect.getdoc(self.function),
            input_schema=argument_schema(self._metadata.arg_model),
            output_schema=reply_schema(self.reply_type),
            annotations=self.annotations,
            _meta={"ui": ui} if ui else None,
        )

    def run(self, call: Call, arguments: dict[str, Any]) -> types.CallToolResult:
        checked = self._checked(arguments)
        for name, group in self._groups.items():
            checked[name] = group.model_construct(
                **{field: checked.pop(field) for field in group.model_fields}
            )
        with protecting_inputs(call.inputs), one_call():
            reply = self._withheld(call, checked) if call.withholds_values else self.function(call, **checked)
        text = reply.text()
        if size(reply, text, call.is_whole) > call.form.limit:
            raise InputError(
                f"The work was done, but its reply is over the limit of {call.form.limit:,} bytes. "
                f"Ask for less at a time. It begins:\n{text[:2_000]}"
            )
        return reply.result(call.is_whole)

    def _withheld(self, call: Call, arguments: dict[str, Any]) -> Reply:
        """The function's reply or error, with no cell in it."""
        with withholding_values() as withheld:
            try:
                reply = without_cells(self.function(call, **arguments))
            except InputError as error:
                if withheld.is_anything:
                    error.add_note(where_to_look())
                raise
        if withheld.is_anything:
            reply.note_withholding()
        return reply

    def _checked(self, arguments: dict[str, Any]) -> dict[str, Any]:
        known = self._metadata.arg_model.model_fields
        for name in arguments:
            # Ignoring it would turn `dry_rn=true` into a write.
            if name not in known:
                raise unknown_name("argument", name, known)
        try:
            return self._metadata.validate_arguments(arguments)
        except ValidationError as error:
            raise InputError(f"Invalid arguments. {describe_faults(error)}.") from None


def tool(
    title: str, *, read_only: bool = False, destructive: bool = False, open_world: bool = False
) -> Callable[[Callable[..., Reply]], Tool]:
    """The function takes `call: Call` first and runs on a worker thread. Its docstring describes the tool.

    It is `destructive` if any argument lets it replace a file, and `open_world` if any asks another service.
    """
    annotations = types.ToolAnnotations(
        title=title, read_only_hint=read_only, destructive_hint=destructive, open_world_hint=open_world
    )
    return lambda function: Tool(function, annotations)
