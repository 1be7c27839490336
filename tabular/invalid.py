"""Pydantic's validation errors, in plain words."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

_MOST_FAULTS = 5
_LONGEST_STEP = 80
_UNION_MEMBER = re.compile(r"(list|function-after)\[.*\]|constrained-str")  # pydantic's names for them
_PLAINLY = {
    "missing": "this is missing",
    "too_short": "there must be at least one",
    "tuple_type": "this must be a list",
    "model_type": "this must be an object",
    "string_type": "this must be text",
}


def describe_faults(error: ValidationError, document: Any = None) -> str:
    """One fault for each top-level field, as `place: cause; place: cause`. No value is quoted.

    Given the `document` that was validated, the items of its lists go by their names.
    """
    deepest: dict[int | str, tuple[int, str]] = {}
    for fault in error.errors(include_input=False):
        steps = [step for step in fault["loc"] if not _UNION_MEMBER.fullmatch(str(step))]
        cause = _PLAINLY.get(fault["type"], fault["msg"])
        field = steps[0] if steps else ""
        # A field of several forms fails as each of them. The form that got furthest was the one meant.
        if field not in deepest or len(steps) > deepest[field][0]:
            deepest[field] = len(steps), f"{_place(steps, document)}: {cause}" if steps else cause
    return "; ".join(text for _, text in list(deepest.values())[:_MOST_FAULTS])


def _place(steps: Sequence[int | str], document: Any) -> str:
    if document is None:
        return ".".join(str(step)[:_LONGEST_STEP] for step in steps)
    words = []
    for step in steps:
        try:
            document = document[step]
        except (LookupError, TypeError):
            document = None
        words.append(step if isinstance(step, str) else _name_of(document) or f"#{step + 1}")
    return " > ".join(word[:_LONGEST_STEP] for word in words)


def _name_of(item: Any) -> str:
    name = item.get("name") if isinstance(item, dict) else None
    return name if isinstance(name, str) else ""
