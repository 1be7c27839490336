"""The JSON Schemas of a tool's arguments and reply."""

from mcp.server.mcpserver.utilities.func_metadata import UntitledJsonSchema
from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import core_schema

from server.background import Pending
from server.reply import Reply


class _PortableSchema(UntitledJsonSchema):
    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        """Without `propertyNames`, on which hosts that forward schemas to Gemini fail."""
        return {key: value for key, value in super().dict_schema(schema).items() if key != "propertyNames"}


class _ArgumentSchema(_PortableSchema):
    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """An argument that may be left out is not described as nullable too: a model reads every word."""
        inner = schema["schema"]
        if inner["type"] == "nullable" and schema.get("default", ...) is None:
            return self.generate_inner(inner["schema"])
        return super().default_schema(schema)


def argument_schema(arguments: type[BaseModel]) -> JsonSchemaValue:
    schema = arguments.model_json_schema(schema_generator=_ArgumentSchema)
    del schema["title"]
    return schema | {"additionalProperties": False}


def reply_schema(reply: type[Reply]) -> JsonSchemaValue:
    """Of the reply, or of `Pending` in its place: clients check structured content against it."""
    done, pending = (
        model.model_json_schema(schema_generator=_PortableSchema, mode="serialization")
        for model in (reply, Pending)
    )
    either = [{"required": done.pop("required", [])}, {"required": pending["required"]}]
    return done | {"properties": done["properties"] | pending["properties"], "anyOf": either}
