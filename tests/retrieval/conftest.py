import json

import pytest

from retrieval.engine import Engine
from retrieval.table import Column, Options, Table
from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots


@pytest.fixture(scope="session")
def untaught(tmp_path_factory):
    """An engine for tests that store nothing."""
    return Engine(Workspace(Roots([tmp_path_factory.getbasetemp()]), tmp_path_factory.mktemp("home")))


@pytest.fixture
def engine(tmp_path, home):
    return Engine(Workspace(Roots([tmp_path]), home))


@pytest.fixture
def own(tmp_path):
    """Writes a standard of these attributes, each a name or a definition, and gives its path."""

    def write(*attributes):
        listed = [each if isinstance(each, dict) else {"name": each} for each in attributes]
        file = tmp_path / "own.json"
        file.write_text(json.dumps({"name": "own", "attributes": listed}))
        return str(file)

    return write


def _ask(engine, columns, standard="swmm", table="", entity=None, **options):
    samples = columns if isinstance(columns, dict) else dict.fromkeys(columns, ())
    asked = Table(tuple(Column(name, tuple(samples[name])) for name in columns), table, entity)
    return engine.suggest(standard, asked, Options(**options))


@pytest.fixture(scope="session")
def ask():
    """Columns are names, or a dict of names and sample values."""
    return _ask
