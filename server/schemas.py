"""The JSON Schemas of a tool's arguments and reply. Every chat pays for each word of the former."""

from collections.abc import Iterator, Sequence
from typing import Any

from mcp import types
from mcp.server.mcpserver.utilities.func_metadata import UntitledJsonSchema
from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import core_schema

from server.background import Pending
from server.reply import Reply

# Limits are left out: they lie beyond what a model sends, and a refusal names the one that was passed.
_WORTH_SAYING = ("type", "enum", "description", "default", "properties", "required", "items", "anyOf",
                 "additionalProperties")  # fmt: skip


class _PortableSchema(UntitledJsonSchema):
    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        """Without `propertyNames`, on which hosts that forward schemas to Gemini fail."""
        return {key: value for key, value in super().dict_schema(schema).items() if key != "propertyNames"}


class _ArgumentSchema(_PortableSchema):
    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """An argument that may be left out is not described as nullable too."""
        inner = schema["schema"]
        if inner["type"] == "nullable" and schema.get("default", ...) is None:
            return self.generate_inner(inner["schema"])
        return super().default_schema(schema)


def argument_schema(arguments: type[BaseModel]) -> JsonSchemaValue:
    schema = arguments.model_json_schema(schema_generator=_ArgumentSchema)
    return _plain(schema, schema.get("$defs", {})) | {"additionalProperties": False}


def _plain(schema: JsonSchemaValue, definitions: JsonSchemaValue) -> JsonSchemaValue:
    """With its references written out, and nothing that goes without saying."""
    if reference := schema.get("$ref"):
        model = definitions[reference.rpartition("/")[2]]
        schema = model | {"description": ""} | schema  # a model's docstring is for its developers
    plain: dict[str, Any] = {key: schema[key] for key in _WORTH_SAYING if schema.get(key)}
    if "properties" in plain:
        plain["properties"] = {name: _plain(each, definitions) for name, each in plain["properties"].items()}
    if isinstance(values := plain.pop("additionalProperties", None), dict):
        plain["additionalProperties"] = _plain(values, definitions)
    if plain.get("type") == "array":  # some hosts refuse one without `items`
        plain["items"] = _plain(plain.get("items", {}), definitions)
    if choices := [_plain(each, definitions) for each in plain.pop("anyOf", ())]:
        are_bare = all(each.keys() == {"type"} for each in choices)
        plain |= {"type": [each["type"] for each in choices]} if are_bare else {"anyOf": choices}
    return plain


def without_repeats(tools: Sequence[types.Tool]) -> Iterator[types.Tool]:
    """An argument that several tools share is described in the first of them only."""
    described: set[tuple[str, str | None]] = set()
    for tool in tools:
        arguments = {name: dict(each) for name, each in tool.input_schema["properties"].items()}
        for name, argument in arguments.items():
            if (name, argument.get("description")) in described:
                del argument["description"]
            elif "description" in argument:
                described.add((name, argument["description"]))
        yield tool.model_copy(update={"input_schema": tool.input_schema | {"properties": arguments}})


def reply_schema(reply: type[Reply]) -> JsonSchemaValue:
    """Of the reply, or of `Pending` in its place: clients check structured content against it."""
    done, pending = (
        model.model_json_schema(schema_generator=_PortableSchema, mode="serialization")
        for model in (reply, Pending)
    )
    either = [{"required": done.pop("required", [])}, {"required": pending["required"]}]
    return done | {"properties": done["properties"] | pending["properties"], "anyOf": either}
