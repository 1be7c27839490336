"""Each package imports only those below it, and so does each room within a package."""

import ast
import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
MAY_IMPORT = {
    "tabular": set(),
    "prompts": set(),
    "retrieval": {"tabular"},
    "flood": {"harmonize", "retrieval", "tabular"},
    "harmonize": {"retrieval", "tabular"},
    "eval": {"harmonize", "retrieval", "tabular"},
    "augment": {"retrieval", "prompts", "eval", "tabular"},
    "server": {"retrieval", "augment", "prompts", "eval", "tabular", "harmonize", "flood"},
    "anchormatch": {"server", "augment", "tabular"},
}
# A package's modules and subpackages, lowest first. Each imports only from earlier lines.
FLOORS = {
    "retrieval": [
        "arrays folders per_call progress table",
        "standards",
        "answer text encoding",
        "ranking store",
        "review",
        "deciding workspace",
        "matcher",
        "engine",
        "suggesting",
    ],
    "flood": ["study", "report", "network", "surface model", "repair", "maps", "simulate", "raw"],
    "augment": [
        "fields observed paraphrases encoder rewordings",
        "general ranker",
        "filter_study rebuild recipes",
    ],
}


def imported_modules(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import, which this check cannot follow"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def sources(package):
    files = sorted((CHECKOUT / package).rglob("*.py"))
    assert files
    return files


def room_of(file, package):
    return file.relative_to(CHECKOUT / package).parts[0].removesuffix(".py")


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_directions_between_packages(package):
    forbidden = MAY_IMPORT.keys() - MAY_IMPORT[package] - {package}
    assert [
        (file.name, module[0])
        for file in sources(package)
        for module in imported_modules(file)
        if module[0] in forbidden
    ] == []


@pytest.mark.parametrize("package", FLOORS)
def test_directions_within_a_package(package):
    floor = {room: level for level, rooms in enumerate(FLOORS[package]) for room in rooms.split()}
    assert {room_of(file, package) for file in sources(package)} == {*floor, "__init__"}
    upwards = {
        (room, module[1])
        for file in sources(package)
        if (room := room_of(file, package)) != "__init__"
        for module in imported_modules(file)
        if module[0] == package and module[1] != room and floor[module[1]] >= floor[room]
    }
    assert upwards == set()


def test_only_the_workflow_from_raw_tables_ties_flood_to_matching():
    assert {
        room_of(file, "flood")
        for file in sources("flood")
        for module in imported_modules(file)
        if module[0] in ("harmonize", "retrieval")
    } == {"raw"}


def test_the_python_api_imports_no_name_that_a_user_may_have_taken():
    """It runs in the user's process, beside the user's own `server.py` or `prompts/`."""
    package = CHECKOUT / "anchormatch"
    waiting, seen = [package / "__init__.py", *sources("anchormatch/api")], set()
    while waiting:
        if (file := waiting.pop()) not in seen:
            seen.add(file)
            for top, *rest in imported_modules(file):
                assert top == "anchormatch" or top not in MAY_IMPORT, f"{file.name} imports {top}"
                if top == "anchormatch" and (module := package / f"{rest[0]}.py").exists():
                    waiting.append(module)
    assert package / "replies.py" in seen


def test_the_rules_allow_no_circle():
    assert set(TopologicalSorter(MAY_IMPORT).static_order()) == MAY_IMPORT.keys()


def test_every_shipped_package_has_a_rule():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
    assert set(project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]) == MAY_IMPORT.keys()
