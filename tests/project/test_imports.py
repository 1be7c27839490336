"""Each package imports only those below it."""

import ast
import tomllib
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
MAY_IMPORT = {
    "tabular": set(),
    "prompts": set(),
    "retrieval": {"tabular"},
    "flood": {"tabular"},
    "eval": {"retrieval", "tabular"},
    "harmonize": {"retrieval", "tabular"},
    "augment": {"retrieval", "prompts", "eval", "tabular"},
    "server": {"retrieval", "augment", "prompts", "eval", "tabular", "harmonize", "flood"},
    "client": {"server", "augment", "tabular"},
}


def imported_packages(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_import_directions(package):
    forbidden = MAY_IMPORT.keys() - MAY_IMPORT[package] - {package}
    files = list((CHECKOUT / package).rglob("*.py"))
    assert files
    assert [
        (file.name, name) for file in files for name in imported_packages(file) if name in forbidden
    ] == []


def test_every_shipped_package_has_a_rule():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
    assert set(project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]) == MAY_IMPORT.keys()
