"""Whatever a file holds, the outcome is a usable standard or an InputError."""

import csv
import io
import json
import tempfile
from contextlib import suppress
from pathlib import Path

import yaml
from hypothesis import given
from hypothesis import strategies as st

from retrieval.standards.anchors import anchors_of
from retrieval.standards.formats.load import load_standard
from retrieval.standards.model import Standard
from retrieval.store.ownership import outline_of
from tabular.errors import InputError
from tabular.roots import Roots

SEEDS = [
    {
        "name": "s",
        "encoder": "org/model",
        "anchors": [{"attribute": "a", "entities": ["e"], "aliases": ["x"]}],
        "entities": [
            {
                "name": "e",
                "labels": {"en": "E"},
                "attributes": [
                    {
                        "name": "a",
                        "type": "int",
                        "unit": "m",
                        "range": [0, 1],
                        "values": ["x"],
                        "codes": {"x": ["y"]},
                        "parts": ["b"],
                    }
                ],
            }
        ],
    },
    {
        "$id": "https://schemas.invalid/s.json",
        "title": "T",
        "allOf": [{"$ref": "#/$defs/d"}],
        "$defs": {
            "d": {
                "$anchor": "d",
                "properties": {
                    "type": {"enum": ["x"], "type": ["string"]},
                    "a": {"items": {"$ref": "#d"}, "x-ngsi": {"units": "m"}},
                    "b": {
                        "oneOf": [
                            {"const": 1, "minimum": 0, "maximum": 1, "title": "t"},
                            {"$ref": "s.json#/allOf/0"},
                        ]
                    },
                },
            }
        },
    },
    {
        "name": "p",
        "resources": [
            {
                "path": "t.csv",
                "schema": {
                    "fields": [
                        {
                            "name": "a",
                            "title": "A",
                            "categories": [{"value": 1, "label": "x"}],
                            "constraints": {"enum": [1], "minimum": 0, "maximum": 1},
                        }
                    ]
                },
            }
        ],
    },
]
KEYS = ["name", "attributes", "entities", "parts", "fields", "schema", "properties", "$ref", "$id", "items"]
ODD = [
    "format",
    "",
    " ",
    "#",
    "#/",
    "#/allOf/9",
    "..",
    "//[",
    "s.json",
    "\0",
    "\ud800",
    "nan",
    "<<",
    "a" * 300,
]
WORDS = st.sampled_from(KEYS + ODD)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | WORDS | st.text(max_size=6)
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


@st.composite
def spoilt_documents(draw):
    document = json.loads(json.dumps(draw(st.sampled_from(SEEDS))))
    for _ in range(draw(st.integers(1, 3))):
        holder, key = draw(st.sampled_from(list(slots(document))))
        holder[draw(st.just(key) | WORDS) if isinstance(holder, dict) else key] = draw(VALUES)
    return document


def load(name, content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name).resolve()
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        standard = load_standard(path, Roots([path.parent])).standard
    assert anchors_of(standard) and outline_of(standard, path).sketch
    assert Standard.model_validate_json(standard.model_dump_json()).digest == standard.digest
    return standard


def test_the_seeds_load():
    assert [load("s.json", json.dumps(seed)).name for seed in SEEDS] == ["s", "s", "p"]


@given(spoilt_documents())
def test_spoilt_documents(document):
    for name, text in ("s.json", json.dumps(document)), ("s.yaml", yaml.safe_dump(document)):
        with suppress(InputError):
            load(name, text)


@given(
    st.sampled_from(["s.json", "s.yaml", "s.csv", "s.xlsx"]), st.binary() | st.text("a:-[]{},&*!<?|\n \"'")
)
def test_rubbish(name, content):
    with suppress(InputError):
        load(name, content)


@given(st.lists(st.lists(st.text("a1=|,; \n(m)", max_size=6), max_size=6), max_size=5))
def test_dictionaries_with_any_cells(rows):
    text = io.StringIO()
    csv.writer(text).writerows([["table", "field", "values", "unit", "min", "max"], *rows])
    with suppress(InputError):
        load("s.csv", text.getvalue())


@given(st.lists(st.text(st.characters(categories=["L", "N", "P"]), min_size=1), min_size=1, unique=True))
def test_yaml_and_json_agree(names):
    expected = load("s.json", json.dumps(names))
    assert list(expected.entities[0].by_path) == names
    assert load("s.yaml", yaml.safe_dump(names)) == expected
