"""list_standards on a standard that is too large to read whole."""

import json

import pytest

from anchormatch.main import main
from tabular.errors import InputError

CODES = [f"morphology code number {n}" for n in range(3000)]
ATTRIBUTES = [
    {"name": "morphology", "type": "string", "values": CODES, "required": True},
    {"name": "weight", "type": "number", "unit": "kg", "description": "At the tumor's diagnosis."},
    {"name": "tumor_size"},
    {"name": "vital_status", "values": ["Alive", "Dead"]},
    *({"name": f"assay {n}"} for n in range(40)),
]


@pytest.fixture
def listing(call):
    call("add_standard", definition={"name": "clinic", "attributes": ATTRIBUTES})
    return lambda **arguments: call("list_standards", standard="clinic", **arguments)


def test_types_units_required_attributes_and_values_are_shown(listing):
    items = {item["name"]: item for item in listing()["items"]}
    assert (items["weight"]["type"], items["weight"]["unit"]) == ("number", "kg")
    assert [name for name, item in items.items() if item["required"]] == ["morphology"]
    assert items["vital_status"]["values"] == ["Alive", "Dead"]
    assert len(items["morphology"]["values"]) < items["morphology"]["size"] == len(CODES)


def test_all_values_of_an_attribute_come_in_pages(listing, capsys):
    assert listing(attribute="morphology")["next_offset"]
    assert main(["standards", "clinic", "--attribute", "Morphology", "--json"]) == 0
    (item,) = json.loads(capsys.readouterr().out)["items"]
    assert item["values"] == CODES


@pytest.mark.parametrize(
    ("words", "first"),
    [("Tumor", ["tumor_size", "weight"]), ("dead", ["vital_status"]), ("Gewicht", ["weight"])],
)
def test_a_search_finds_names_then_descriptions_and_values_then_meanings(listing, words, first):
    names = [item["name"] for item in listing(search=words)["items"]]
    assert names[: len(first)] == first
    assert len(names) < 15


def test_an_unknown_attribute_gets_the_nearest(listing):
    with pytest.raises(InputError, match="Nearest: morphology"):
        listing(attribute="morfology")
