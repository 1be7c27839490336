"""dbt's schema.yml: each model, seed, snapshot and source table with columns is an entity."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from retrieval.standards.formats.checks import check_count
from retrieval.standards.formats.document import is_false, is_true, list_in, mapping_in, text_in
from retrieval.standards.formats.keys import add_key
from retrieval.standards.formats.sources import Draft, Sources, stem_of
from retrieval.standards.formats.vocabulary import bounds, number_in, stated
from tabular.text import read_text

_SECTIONS = ("models", "seeds", "snapshots", "sources")
_DOC_CALL = re.compile(r"""\{\{-?\s*doc\(\s*['"](\w+)['"]\s*\)\s*-?\}\}""")
_DOC_START = re.compile(r"\{%-?\s*docs\s+(\w+)\s*-?%\}")
_DOC_END = re.compile(r"\{%-?\s*enddocs")
_RANGES = ("accepted_range", "expect_column_values_to_be_between")
_COMBINATIONS = ("unique_combination_of_columns", "expect_compound_columns_to_be_unique")


def is_dbt(document: Draft) -> bool:
    """Table Schemas have `sources` too, but with no `tables`."""
    return any("name" in table for table in _tables(document))


def dbt_draft(document: Draft, path: Path, sources: Sources) -> Draft:
    reader = _Reader(path, sources)
    entities = []
    for table in _tables(document):
        if list_in(table.get("columns")):
            entities.append(reader.entity(table))
        else:
            sources.note(f"{table.get('name')} was left out, as it lists no columns.")
    return {"name": stem_of(path), "entities": entities}


def _tables(document: Draft) -> Iterator[Draft]:
    for section in _SECTIONS:
        for item in map(mapping_in, list_in(document.get(section))):
            yield from map(mapping_in, list_in(item.get("tables"))) if section == "sources" else [item]


class _Reader:
    def __init__(self, path: Path, sources: Sources) -> None:
        self._path, self._sources = path, sources
        self._docs: dict[str, str] | None = None

    def entity(self, table: Draft) -> Draft:
        columns = [mapping_in(column) or {"name": column} for column in table["columns"]]
        check_count(len(columns))
        entity: Draft = {"name": table.get("name"), "description": self._description(table), "unchecked": []}
        entity["attributes"] = [self._attribute(column) for column in columns]
        by_name = {str(attribute["name"]).lower(): attribute for attribute in entity["attributes"]}
        for holder in (*columns, table):
            for test, arguments in _tests(holder):
                named = _columns_named(arguments) if holder is table else [holder.get("name")]
                members = [by_name.get(str(name).lower(), {}) for name in named]
                is_partial = "where" in arguments or "row_condition" in arguments
                if is_partial or not (members and all(members) and _apply(test, arguments, members, entity)):
                    entity["unchecked"].append(f"{test} of {', '.join(map(str, named))}" if named else test)
        return entity

    def _attribute(self, column: Draft) -> Draft:
        meta = mapping_in(column.get("meta")) | mapping_in(mapping_in(column.get("config")).get("meta"))
        return {
            "name": column.get("name"),
            "description": self._description(column),
            "type": text_in(column.get("data_type")),
            "unit": text_in(meta.get("unit") or meta.get("units")),
        }

    def _description(self, holder: Draft) -> str:
        return _DOC_CALL.sub(lambda call: self._doc(call[1]), text_in(holder.get("description"))).strip()

    def _doc(self, name: str) -> str:
        if self._docs is None:
            self._docs = dict(self._doc_blocks())
        if name not in self._docs:
            self._sources.note("Some doc() blocks were not found. Only the .md files beside it are read.")
        return self._docs.get(name, "")

    def _doc_blocks(self) -> Iterator[tuple[str, str]]:
        for neighbour in sorted(self._path.parent.glob("*.md")):
            if file := self._sources.beside(self._path, neighbour.name):
                _, *pieces = _DOC_START.split(read_text(file))
                for name, text in zip(pieces[::2], pieces[1::2], strict=True):
                    yield name, _DOC_END.split(text)[0].strip()


def _tests(holder: Draft) -> Iterator[tuple[str, Draft]]:
    """Each test or contract constraint that can fail a build, without its package, and its arguments."""
    for test in list_in(holder.get("data_tests")) + list_in(holder.get("tests")):
        name: Any
        name, given = next(iter(mapping_in(test).items()), (test, {}))
        if "test_name" in mapping_in(test):
            name, given = test["test_name"], test
        arguments = mapping_in(given)
        arguments = arguments | mapping_in(arguments.get("arguments")) | mapping_in(arguments.get("config"))
        if text_in(arguments.get("severity")).lower() != "warn" and not is_false(arguments.get("enabled")):
            yield str(name).rpartition(".")[2], arguments
    for constraint in map(mapping_in, list_in(holder.get("constraints"))):
        yield text_in(constraint.get("type")), constraint


def _columns_named(arguments: Draft) -> list[Any]:
    lists = (list_in(arguments.get(key)) for key in ("combination_of_columns", "column_list", "columns"))
    return next(filter(None, lists), [arguments["column_name"]] if "column_name" in arguments else [])


def _apply(test: str, arguments: Draft, attributes: list[Draft], entity: Draft) -> bool:
    """Puts a test on its attributes, and says whether it is one that we can check."""
    if test in ("unique", "primary_key", *_COMBINATIONS):
        add_key(entity, [attribute["name"] for attribute in attributes], is_primary=test == "primary_key")
        return True
    constraints = stated(_constraints(test, arguments))
    for attribute in attributes:
        attribute |= constraints
    return bool(constraints)


def _constraints(test: str, arguments: Draft) -> Draft:
    low, high = (number_in(arguments.get(key)) for key in ("min_value", "max_value"))
    if test in ("not_null", "expect_column_values_to_not_be_null"):
        return {"required": True}
    if test in ("accepted_values", "expect_column_values_to_be_in_set"):
        return {"values": list_in(arguments.get("values") or arguments.get("value_set"))}
    if test == "expect_column_values_to_match_regex":
        return {"pattern": text_in(arguments.get("regex"))}
    if test == "expect_column_value_lengths_to_be_between":
        return {"min_length": low, "max_length": high}
    if test in _RANGES and (is_false(arguments.get("inclusive")) or is_true(arguments.get("strictly"))):
        return {"exclusive_minimum": low, "exclusive_maximum": high, "range": bounds(low, high)}
    return {"minimum": low, "maximum": high, "range": bounds(low, high)} if test in _RANGES else {}
