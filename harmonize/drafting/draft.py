"""From a folder of like tables to a standard's file, for a person to edit."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

import yaml

from harmonize.drafting.attributes import attributes_of
from harmonize.drafting.columns import Holdings, holdings_in
from harmonize.drafting.grouping import by_meaning, by_name
from harmonize.inputs import table_files
from retrieval.encoding.encoder import load_encoder
from retrieval.progress import Progress
from retrieval.standards.formats.checks import standard_from
from retrieval.standards.formats.sources import Draft
from tabular.atomic import atomic_write
from tabular.formats import open_table
from tabular.roots import Roots
from tabular.source import ReadOptions

_PREFACE = """\
# A draft, to edit. Add descriptions, which help matching most.
# `aliases` are the headers that were taken for one attribute. Move any that mean something else.
# `values` are all that the tables had. Delete a list where others may come, or those will be left empty.
"""
_SHARED_BY_LIKE_TABLES = 0.25  # the least share of the attributes that are in more than one


class Drafted(NamedTuple):
    attributes: int
    groups: dict[str, list[str]]  # the headers of each attribute that has several
    notes: list[str]


def draft_standard(
    path: Path,
    output: Path,
    name: str | None,
    roots: Roots,
    overwrite: bool,
    progress: Progress,
    loading: Progress,
) -> Drafted:
    """Writes to `output` a standard of one entity for the tables in `path`, a folder or a single table."""
    files, notes = table_files(path, roots, None, ()) if path.is_dir() else ({path.name: path}, [])
    named, headers = by_name(_read(files, progress))
    groups = by_meaning(named, headers, load_encoder(progress=loading), progress)
    attributes, name = attributes_of(groups), name or path.stem
    standard_from({"name": name, "entities": [{"name": name, "attributes": list(map(dict, attributes))}]})
    spread = [len(group.tables) for group in groups]
    with atomic_write(output, overwrite) as file:
        file.write_text(yaml_text(name, attributes, spread, len(files)), "utf-8")
    if len(files) > 1 and sum(count > 1 for count in spread) < _SHARED_BY_LIKE_TABLES * len(groups):
        notes.append("The tables have few columns in common. If they are of several kinds, draft each apart.")
    several = {
        attribute["name"]: list(group.headers)
        for attribute, group in zip(attributes, groups, strict=True)
        if len(group.headers) > 1
    }
    return Drafted(len(attributes), several, notes)


def _read(files: Mapping[str, Path], progress: Progress) -> Iterator[dict[str, Holdings]]:
    for done, file in enumerate(files.values()):
        progress("Reading tables", done, len(files))
        yield holdings_in(open_table(file, ReadOptions()))


def yaml_text(name: str, attributes: Sequence[Draft], spread: Sequence[int], tables: int) -> str:
    """The file's text. `spread` says, for each attribute, how many of the `tables` have it."""
    parts = [_PREFACE, yaml.safe_dump({"name": name}, allow_unicode=True), "attributes:\n"]
    for attribute, count in zip(attributes, spread, strict=True):
        entry = {"name": attribute["name"], "description": ""} | attribute
        parts.append(f"  # In {count} of {tables} tables\n" * (count < tables))
        parts.append(indent(yaml.dump([entry], Dumper=_Dumper, allow_unicode=True, sort_keys=False), "  "))
    return "".join(parts)


class _Dumper(yaml.SafeDumper):
    """Writes a list of texts on one line, as people do, and escapes what cannot be seen."""


def _as_list(dumper: yaml.SafeDumper, items: list[object]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=isinstance(items[0], str))


def _as_text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, None if text.isprintable() else '"')


_Dumper.add_representer(list, _as_list)
_Dumper.add_representer(str, _as_text)
