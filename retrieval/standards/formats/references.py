"""Where a JSON Schema's `$ref` leads. Only files under the roots are read, and nothing is fetched."""

from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from retrieval.standards.formats.document import mapping_in, text_in
from retrieval.standards.formats.sources import Sources


class Node(NamedTuple):
    schema: dict[str, Any]
    file: Path
    resource: Any  # what `#` means here: the file's document, or the nearest schema with an `$id`

    def at(self, value: Any) -> "Node":
        schema = mapping_in(value)
        return Node(schema, self.file, schema if _id(schema).partition("#")[0] else self.resource)


def _id(schema: Any) -> str:
    return text_in(mapping_in(schema).get("$id") or mapping_in(schema).get("id"))


def _address(url: str) -> str:
    """Publishers move from http to https without changing their ids."""
    return url.removesuffix("#").rpartition("://")[2]


class References:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._named: dict[Path, dict[str, Any]] = {}
        self._targets: dict[tuple[int, str], Node | None] = {}

    def root(self, file: Path) -> Node:
        document = self._sources.document(file)
        return Node(mapping_in(document), file, document)

    def follow(self, node: Node, reference: str) -> Node | None:
        key = id(node.resource), reference
        if key not in self._targets:
            try:
                self._targets[key] = self._target(node, reference)
            except (LookupError, ValueError, TypeError):
                self._targets[key] = None
                advice = (
                    ""
                    if reference.startswith("#")
                    else " Nothing is fetched: save its file beside the schema."
                )
                self._sources.note(f"Unresolved $ref {reference}: what it defines is missing.{advice}")
        return self._targets[key]

    def _target(self, node: Node, reference: str) -> Node:
        location, _, fragment = reference.partition("#")
        if location:
            node = self._resource(node, location)
        if fragment and not fragment.startswith("/"):
            return node.at(self._names(node.file)[f"#{fragment}"])
        value = node.resource
        for step in unquote(fragment).split("/")[1:]:
            value = value[
                int(step) if isinstance(value, list) else step.replace("~1", "/").replace("~0", "~")
            ]
        return node.at(value)

    def _resource(self, node: Node, location: str) -> Node:
        address = _address(urljoin(_id(node.resource), location))
        if address in self._names(node.file):
            return node.at(self._names(node.file)[address])
        parts = urlsplit(location)
        remote = bool(
            parts.scheme or parts.netloc or (location.startswith("/") and "://" in _id(node.resource))
        )
        name = unquote(parts.path).rpartition("/")[2] if remote else unquote(location)
        file = self._sources.beside(node.file, name) if name.strip(".") else None
        if file is None:
            raise LookupError
        root = self.root(file)
        # Many remote schemas are called schema.json, so a local copy must not claim to be another one.
        if remote and (file == node.file or _address(_id(root.schema)) not in ("", address)):
            raise LookupError
        if file != node.file:
            self._sources.referred.add(file)
        return root

    def _names(self, file: Path) -> dict[str, Any]:
        """The file's schemas that have an id or an anchor."""
        if file not in self._named:
            named = self._named[file] = {}
            document = self._sources.document(file)
            pending = [document]
            while pending:
                value = pending.pop()
                if isinstance(value, list):
                    pending += value
                elif isinstance(value, dict):
                    pending += value.values()
                    if anchor := text_in(value.get("$anchor")):
                        named[f"#{anchor}"] = value
                    if own := _id(value):
                        named[own if own.startswith("#") else _address(urljoin(_id(document), own))] = value
        return self._named[file]
