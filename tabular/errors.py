"""The one error that callers are meant to read."""

from collections.abc import Iterable

from rapidfuzz import process, utils


class InputError(Exception):
    """Something the user can put right. The message names the cause and the way out."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that is not among `known`, naming the nearest ones."""
    shown = name[:80]
    nearest = process.extract(shown, list(known), processor=utils.default_process, limit=5)
    return InputError(f"Unknown {kind} {shown!r}. Nearest: {', '.join(n for n, _, _ in nearest) or 'none'}.")
