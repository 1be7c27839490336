"""pyproject.toml declares what the code imports, and nothing else."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tabular.extras import EXTRAS

CHECKOUT = Path(__file__).parents[2]
PYPROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
PACKAGES = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
PROVIDERS = packages_distributions()


def names(requirements):
    return {canonicalize_name(Requirement(line).name) for line in requirements}


PLAIN = names(PYPROJECT["project"]["dependencies"])
OPTIONAL = {extra: names(lines) for extra, lines in PYPROJECT["project"]["optional-dependencies"].items()}
FOR_USERS = PLAIN.union(*(declared for extra, declared in OPTIONAL.items() if extra != "dev"))
# Imported only once a caller has passed one of its frames.
THE_CALLERS_OWN = {"pandas"}


def distribution_of(module):
    return canonicalize_name(PROVIDERS.get(module, [module])[0])


def imported_modules(node):
    """Those that running it may import. What only annotations use need not be installed."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.module
    elif not (isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")):
        for child in ast.iter_child_nodes(node):
            yield from imported_modules(child)


def imported_distributions(folders):
    """Each one, with a file that imports it."""
    ours = {*PACKAGES, "tests", *sys.stdlib_module_names}
    return {
        distribution_of(top): str(file.relative_to(CHECKOUT))
        for folder in folders
        for file in (CHECKOUT / folder).rglob("*.py")
        if "node_modules" not in file.parts
        for module in imported_modules(ast.parse(file.read_text("utf-8")))
        if (top := module.partition(".")[0]) not in ours
    }


def test_the_product_imports_only_what_is_declared():
    imported = imported_distributions(PACKAGES)
    assert {name: file for name, file in imported.items() if name not in FOR_USERS | THE_CALLERS_OWN} == {}


def test_the_tests_import_only_what_is_declared():
    imported = imported_distributions(["tests"])
    assert {name: file for name, file in imported.items() if name not in FOR_USERS | OPTIONAL["dev"]} == {}


def test_users_install_only_what_is_imported():
    assert FOR_USERS - imported_distributions(PACKAGES).keys() == {"tzdata"}  # zoneinfo reads it


def test_an_error_names_an_extra_that_has_the_missing_module():
    assert EXTRAS.keys() == OPTIONAL.keys() - {"dev"}
    for extra, modules in EXTRAS.items():
        assert set(map(distribution_of, modules)) <= OPTIONAL[extra] - PLAIN
