"""JSON and YAML as plain data. Numbers stay text, so that the codes 007, 1.10 and `no` survive."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from retrieval.standards.formats.limits import MAX_EXPANDED, MAX_NESTING, VALUE_COST
from tabular.errors import InputError
from tabular.text import read_text

SUFFIXES = (".json", ".yaml", ".yml")
_TOO_DEEP = f"it is nested over {MAX_NESTING} levels deep"


def read_document(path: Path) -> Any:
    text = read_text(path)
    kind = "YAML" if path.suffix.lower() in (".yaml", ".yml") else "JSON"
    try:
        if kind == "YAML":
            return _from_yaml(text)
        _check_size(VALUE_COST * sum(map(text.count, "{[,")))
        return json.loads(
            text, object_pairs_hook=_mapping, parse_int=WholeNumber, parse_float=str, parse_constant=str
        )
    except (ValueError, RecursionError) as error:
        cause = _TOO_DEEP if isinstance(error, RecursionError) else error
        raise InputError(f"Cannot read {path.name} as {kind}: {cause}. Correct the file.") from None


def _check_size(size: int) -> None:
    if size > MAX_EXPANDED:
        raise ValueError(f"its values expand past the limit of {MAX_EXPANDED >> 20} MB")


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key[:80]!r} stands twice in one object")
    return mapping


def _from_yaml(text: str) -> Any:
    import yaml

    try:
        events = iter(yaml.parse(text, yaml.CSafeLoader))
        builder = _Builder(events)
        documents = [builder.value(next(events), 0) for e in events if isinstance(e, yaml.DocumentStartEvent)]
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).replace('in "<unicode string>", ', "at ").split())) from None
    documents = [document for document in documents if document is not None]
    if len(documents) > 1:
        raise ValueError("it holds several documents, parted by ---")
    return documents[0] if documents else None


class _Builder:
    """Builds from the parser's events. PyYAML's own loader overflows the C stack on deep nesting."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0

    def value(self, event: Any, depth: int) -> Any:
        if depth > MAX_NESTING:
            raise ValueError(_TOO_DEEP)
        kind, before = type(event).__name__, self._size
        self._size += VALUE_COST
        _check_size(self._size)
        value: Any
        if kind == "AliasEvent":
            return self._alias(event)
        if kind == "ScalarEvent":
            self._size += len(event.value)
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        else:
            value = []
            while not type(inner := next(self._events)).__name__.endswith("EndEvent"):
                value.append(self.value(inner, depth + 1))
            if kind == "MappingStartEvent":
                value = _merged(value, event.start_mark.line + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - before
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            line = event.start_mark.line + 1
            raise ValueError(f"*{event.anchor[:80]} at line {line} is undefined, or lies inside itself")
        value, size = self._anchors[event.anchor]
        self._size += size
        _check_size(self._size)
        return value


def _merged(keys_and_values: list[Any], line: int) -> dict[str, Any]:
    keys = ["null" if key is None else key for key in keys_and_values[::2]]
    try:
        if not all(isinstance(key, str) for key in keys):
            raise ValueError("a key is not text")
        mapping = _mapping(list(zip(keys, keys_and_values[1::2], strict=True)))
        bases = mapping.pop("<<", [])
        for base in bases if isinstance(bases, list) else [bases]:
            if not isinstance(base, dict):
                raise ValueError("<< must name a mapping")
            mapping = base | mapping
    except ValueError as error:
        raise ValueError(f"{error}, from line {line} on") from None
    return mapping


def mapping_in(value: Any) -> dict[str, Any]:
    """Published schemas put `true`, null and much else where an object may stand."""
    return value if isinstance(value, dict) else {}


def list_in(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


class WholeNumber(str):
    """The text of one that JSON did not quote."""


def text_in(value: Any) -> str:
    return value if isinstance(value, str) else ""


def is_true(value: Any) -> bool:
    """JSON's `true`, or YAML's, which is read as text."""
    return value is True or text_in(value).lower() in ("true", "yes")


def is_false(value: Any) -> bool:
    return value is False or text_in(value).lower() in ("false", "no")
