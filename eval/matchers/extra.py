"""The libraries that only the baselines use."""

from importlib.util import find_spec

from tabular.errors import InputError


def require(module: str, user: str) -> None:
    if find_spec(module) is None:
        raise InputError(f"{user} needs {module}. In anchormatch's checkout, run: pip install '.[baselines]'")
