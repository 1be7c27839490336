import pytest

import anchormatch

VISITS = """
name: clinic
entities:
  - name: Visit
    attributes:
      - {name: id, type: identifier}
      - {name: day, type: date}
      - {name: seen_at, type: datetime}
      - {name: weight, type: number, unit: kg}
      - {name: children, type: integer}
      - {name: insured, type: boolean}
"""


@pytest.fixture(scope="module")
def clinic(tmp_path_factory):
    """A small standard with an attribute of each type, in a folder of its own."""
    path = tmp_path_factory.mktemp("standard") / "clinic.yaml"
    path.write_text(VISITS)
    return path


@pytest.fixture(scope="module")
def _module_home(tmp_path_factory):
    yield tmp_path_factory.mktemp("home")
    anchormatch.close()


@pytest.fixture
def one_server(home, _module_home, monkeypatch):
    """A module's tests share a home, since each new one would start a new server."""
    monkeypatch.setenv("ANCHORMATCH_HOME", str(_module_home))
