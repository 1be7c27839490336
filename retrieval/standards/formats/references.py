"""Where a JSON Schema's `$ref` leads. Only files under the roots are read, and nothing is fetched."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from referencing import Anchor, Registry, Specification
from referencing.exceptions import Unresolvable

from retrieval.standards.formats.document import list_in, mapping_in, text_in
from retrieval.standards.formats.sources import Sources

if TYPE_CHECKING:
    from referencing._core import Resolver

# GitHub serves a repository's current files both raw and as the owner's pages. A tag may hold other ones.
_RAW_ON_GITHUB = re.compile(
    r"^https://raw\.githubusercontent\.com/([^/]+)/([^/]+)/(?:refs/heads/)?(?:main|master|gh-pages|HEAD)/"
)
_NO_TARGET = (Unresolvable, ValueError, TypeError)  # the last two, for a pointer into a list or text


class _NotAtHand(Exception):
    """Why a reference to another file cannot be followed, and the way out."""


def _as_https(url: str) -> str:
    """Publishers move from http to https without changing their ids."""
    return f"https://{url.removeprefix('http://')}" if url.startswith("http://") else url


def _published_at(url: str) -> str:
    """Equal for the addresses of one file."""
    return _RAW_ON_GITHUB.sub(
        lambda found: f"https://{found[1].lower()}.github.io/{found[2]}/", _as_https(url)
    )


def _stated_id(schema: Any) -> str:
    return text_in(mapping_in(schema).get("$id") or mapping_in(schema).get("id"))


def _address_of(schema: Any) -> str | None:
    """The URL that a schema's id gives it, if any."""
    address = _as_https(_stated_id(schema).partition("#")[0])
    try:
        urlsplit(address)
    except ValueError:  # the `id` of an example record can be any text
        return None
    return address or None


def _anchors_in(specification: Specification[Any], schema: Any) -> list[Anchor[Any]]:
    names = [text_in(mapping_in(schema).get("$anchor")), _stated_id(schema).partition("#")[2]]
    resource = specification.create_resource(schema)
    return [Anchor(name, resource) for name in names if name]  # type: ignore[call-arg]


def _objects_in(schema: Any) -> Iterator[dict[str, Any]]:
    for value in mapping_in(schema).values():
        yield from (item for item in list_in(value) or [value] if isinstance(item, dict))


# The library's own drafts fail on a null where an object belongs, and do not search OpenAPI's `components`.
_AS_PUBLISHED: Specification[Any] = Specification(  # type: ignore[call-arg]  # mypy misses its constructors
    name="any draft, as published",
    id_of=_address_of,
    subresources_of=_objects_in,
    anchors_in=_anchors_in,
    maybe_in_subresource=lambda segments, resolver, subresource: resolver.in_subresource(subresource),
)


class Node(NamedTuple):
    """A schema, and what its references are relative to."""

    schema: dict[str, Any]
    file: Path
    resolver: "Resolver[Any]"  # knows the ids and anchors of this file only

    def at(self, value: Any) -> "Node":
        """The node of a schema that lies within this one."""
        resolver = self.resolver.in_subresource(_AS_PUBLISHED.create_resource(value))
        return Node(mapping_in(value), self.file, resolver)

    def lookup(self, reference: str) -> "Node":
        """The node in this file that a reference names. Raises `Unresolvable` if there is none."""
        found = self.resolver.lookup(_as_https(reference))
        return Node(mapping_in(found.contents), self.file, found.resolver)


class References:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._roots: dict[Path, Node] = {}
        self._targets: dict[int, Node | None] = {}  # by the identity of the schema that refers

    def root(self, file: Path) -> Node:
        """The node of a file's whole document."""
        if file not in self._roots:
            document = self._sources.document(file)
            registry = Registry[Any]().with_resource("", _AS_PUBLISHED.create_resource(document)).crawl()
            self._roots[file] = Node({}, file, registry.resolver()).at(document)
        return self._roots[file]

    def follow(self, node: Node, reference: str) -> Node | None:
        """What the `$ref` of `node` names. If that is not to be had, None, and a note says so."""
        key = id(node.schema)
        if key not in self._targets:
            self._targets[key] = None
            note = f"Unresolved $ref {reference}: what it defines is missing."
            try:
                self._targets[key] = self._target(node, reference)
            except _NotAtHand as cause:
                self._sources.note(f"{note} {cause}")
            except _NO_TARGET:
                self._sources.note(note)
        return self._targets[key]

    def _target(self, node: Node, reference: str) -> Node:
        location, _, fragment = reference.partition("#")
        try:
            return node.lookup(reference)
        except Unresolvable:
            if not location:
                raise
        other = self._other_file(node, location)
        try:
            return other.lookup(f"#{fragment}")
        except _NO_TARGET:
            raise _NotAtHand(f"{other.file.name} has no #{fragment}. It may be of another version.") from None

    def _other_file(self, node: Node, location: str) -> Node:
        """The root of the file at a relative path, or of the local copy of a remote one."""
        base = _address_of(self.root(node.file).schema) or ""
        parts = urlsplit(location)
        is_remote = bool(parts.scheme or parts.netloc or (location.startswith("/") and "://" in base))
        name = unquote(parts.path).rpartition("/")[2] if is_remote else unquote(location)
        file = self._sources.beside(node.file, name) if name.strip(".") else None
        if file is None:
            raise _NotAtHand("Nothing is fetched: save its file beside the schema.")
        root = self.root(file)
        # Many remote schemas are called schema.json, so a local copy must not claim to be another one.
        claimed = _address_of(root.schema)
        is_that_one = claimed and _published_at(claimed) == _published_at(urljoin(base, location))
        if is_remote and not is_that_one:
            if file == node.file:
                raise _NotAtHand(
                    f"This file is named {name} too. Save that one under another name, and refer to it."
                )
            if claimed:
                raise _NotAtHand(
                    f"{name} is beside the schema, but its $id is {claimed}. Make the two URLs agree."
                )
        if file != node.file:
            self._sources.referred.add(file)
        return root
