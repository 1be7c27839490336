"""The constraints of a standard, as each of its formats states them."""

import json

import pytest

from retrieval.standards.formats.builtin import builtin_standard
from retrieval.standards.formats.load import load_standard
from retrieval.standards.model import CONSTRAINT_FIELDS, Attribute
from retrieval.store.records import AddedStandard, format_of
from tabular.errors import InputError
from tabular.roots import Roots


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        path = tmp_path.resolve() / name
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return load_standard(path, Roots([path.parent])).standard

    return read


def constraints(standard, entity=0):
    keys = CONSTRAINT_FIELDS | {"format", "minimum"}
    attributes = standard.entities[entity].by_path
    return {path: each.model_dump(include=keys, exclude_defaults=True) for path, each in attributes.items()}


def test_json_schema(read):
    standard = read(
        "s.json",
        {
            "required": ["code", "note"],
            "additionalProperties": False,
            "anyOf": [{"required": ["low"]}, {"required": ["old"]}],
            "if": {"required": ["low"]},
            "then": {"required": ["mail"], "properties": {"mail": {"maxLength": 1}}},
            "properties": {
                "code": {"type": "string", "pattern": "^A", "allOf": [{"maxLength": 9}, {"maxLength": 4}]},
                "note": {"anyOf": [{"type": "string", "minLength": 2}, {"type": "null"}]},
                "mail": {"type": "string", "format": "email"},
                "low": {"type": "number", "exclusiveMinimum": 0},
                "old": {"type": "number", "maximum": 5, "exclusiveMaximum": True},
                "tags": {"type": "array", "maxItems": 2, "items": {"type": "integer", "minimum": 0}},
                "key": {"type": "string", "anyOf": [{"pattern": "^x"}, {"format": "uri"}]},
                "site": {"required": ["city"], "properties": {"city": {}}},
            },
        },
    )
    assert constraints(standard) == {
        "code": {"required": True, "pattern": "^A", "max_length": 4},
        "note": {"keeps_null": True, "min_length": 2},
        "mail": {"format": "email"},
        "low": {"exclusive_minimum": 0},
        "old": {"exclusive_maximum": 5},
        "tags": {"items": "integer", "max_items": 2, "minimum": 0},
        "key": {"any_of": ({"pattern": "^x"}, {"format": "uri"})},
        "site": {},
        "site.city": {"required": True},
    }
    [entity] = standard.entities
    assert (entity.closed, entity.required_any, entity.unchecked) == (True, (("low",), ("old",)), ("if",))


def test_table_schema(read):
    fields = [
        {"name": "a", "constraints": {"pattern": "x|y", "unique": True}},
        {"name": "b", "type": "boolean", "trueValues": ["oui"], "falseValues": ["non"]},
        {"name": "c", "type": "date", "format": "%d/%m/%Y", "constraints": {"minimum": "02/01/2020"}},
    ]
    standard = read("s.json", {"fields": fields, "primaryKey": ["b", "c"], "missingValues": ["NA"]})
    assert constraints(standard) == {
        "a": {"pattern": "^(?:x|y)$", "unique": True, "empty_as": "NA"},
        "b": {"required": True, "true_values": ("oui",), "false_values": ("non",), "empty_as": "NA"},
        "c": {"required": True, "format": "%d/%m/%Y", "earliest": "2020-01-02T00:00:00", "empty_as": "NA"},
    }
    assert standard.entities[0].unique_together == (("b", "c"),)


def test_dictionary(read):
    text = (
        "Column name,Type,Nullable,PK,Min,Max length\nid,text,,Y,,8\nbore,number,NO,,0,\nnote,text,YES,,,\n"
    )
    assert constraints(read("s.csv", text)) == {
        "id": {"required": True, "unique": True, "max_length": 8},
        "bore": {"required": True, "minimum": 0},
        "note": {},
    }


def test_our_format(read):
    text = "required: [a]\nattributes:\n- a\n- {name: b, required: true, unique: no, max_length: 3}\n"
    assert constraints(read("s.yaml", text)) == {
        "a": {"required": True},
        "b": {"required": True, "max_length": 3},
    }


@pytest.mark.parametrize("slip", ["required: [bb]", "unique_together: [[a, bb]]"])
def test_a_constraint_on_no_attribute_is_refused(read, slip):
    with pytest.raises(InputError, match="bb"):
        read("s.yaml", f"{slip}\nattributes: [a, b]")


def test_a_standard_without_constraints_is_stored_as_before(read):
    def stored_format(standard):
        return format_of("standard", AddedStandard(standard=standard).model_dump_json())

    assert not CONSTRAINT_FIELDS & Attribute(name="a").model_dump().keys()
    assert stored_format(read("s.yaml", "attributes: [{name: a, parts: [b]}]")) == 1
    assert stored_format(read("s.yaml", "attributes: [{name: a, parts: [{name: b, unique: true}]}]")) == 2


def test_building_energy_demands_what_fiware_does(shared):
    folder = (shared / "standards" / "json-schema").resolve()
    for entity in builtin_standard("building-energy").entities:
        [published] = load_standard(folder / f"{entity.name}.schema.json", Roots([folder])).standard.entities
        for path, ours in entity.by_path.items():
            theirs = published.by_path[path]
            assert (path, ours.required, ours.pattern) == (path, theirs.required, theirs.pattern)
            assert ours.is_list == theirs.is_list or path == "seeAlso"  # which may be either
            if not ours.parts:
                assert (path, ours.minimum, ours.maximum) == (path, theirs.minimum, theirs.maximum)
