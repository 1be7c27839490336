"""Match a table's columns to a standard, and convert the table.

    import anchormatch
    anchormatch.match(table, standard="swmm").mapping
    anchormatch.harmonize(table, standard="swmm").frame

The command imports this package too, so each name is loaded when it is first used.
"""

from importlib import import_module

TYPE_CHECKING = False  # as in typing, which takes longer to import than all of this
if TYPE_CHECKING:
    from anchormatch import errors, results
    from anchormatch.api.converting import harmonize
    from anchormatch.api.flooding import simulate_flood
    from anchormatch.api.local import close
    from anchormatch.api.matching import decide, match
    from anchormatch.api.teaching import augment, draft, undo

__all__ = [
    "augment",
    "close",
    "decide",
    "draft",
    "errors",
    "harmonize",
    "match",
    "results",
    "simulate_flood",
    "undo",
]

_FUNCTIONS = {
    "match": "matching",
    "decide": "matching",
    "harmonize": "converting",
    "augment": "teaching",
    "draft": "teaching",
    "undo": "teaching",
    "simulate_flood": "flooding",
    "close": "local",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name in _FUNCTIONS:
            return getattr(import_module(f"anchormatch.api.{_FUNCTIONS[name]}"), name)
        if name in __all__:
            return import_module(f"anchormatch.{name}")
        raise AttributeError(f"module 'anchormatch' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
