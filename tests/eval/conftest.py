import json

import pytest

from retrieval.engine import Engine
from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots

ENTITIES = {
    "Meter": ["energySource", "floorHeight", "power", "voltage", "serialNumber", "address"],
    "Car": ["wheel", "engine", "colour", "address"],
}


@pytest.fixture
def standard(tmp_path):
    entities = [{"name": e, "attributes": [{"name": n} for n in names]} for e, names in ENTITIES.items()]
    path = tmp_path / "things.json"
    path.write_text(json.dumps({"name": "things", "entities": entities}), "utf-8")
    return str(path)


@pytest.fixture
def engine(tmp_path, home):
    return Engine(Workspace(Roots([tmp_path]), home))


@pytest.fixture
def best(call, standard):
    """A matcher's first attribute and its score, by column."""

    def best(matcher, *columns):
        reply = call("suggest_matches", standard=standard, entity="Meter", columns=columns, matcher=matcher)
        return [(c["candidates"][0]["attribute"], c["candidates"][0]["confidence"]) for c in reply["columns"]]

    return best
