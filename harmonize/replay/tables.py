"""Which of a mapping file's tables a new file follows, when none has its name."""

import re
from collections.abc import Mapping, Sequence

from harmonize.replay.mapping_file import SavedColumn, SavedTable
from harmonize.request import Code
from tabular.calendar_words import month_named
from tabular.errors import InputError
from tabular.names import name_key
from tabular.source import Source

_DATE = re.compile(r"(?<!\d)(?:19|20)\d\d(?:[-_.]?\d\d){0,2}(?!\d)")
# What like files differ in by the chance of their rows.
_INCIDENTAL = {"typical", "proposed_by", "keeps_original", "codes"}


def likest(tables: Sequence[SavedTable], source: Source) -> SavedTable:
    """The one with most of its columns, and then with its name but for a date. Raises if several differ."""
    keys = set(map(name_key, source.columns))
    shared = [len(keys.intersection(map(name_key, table.columns))) for table in tables]
    best = [table for table, count in zip(tables, shared, strict=True) if count == max(shared)]
    best = [table for table in best if _undated(table.source) == _undated(source.name)] or best
    if found := _as_one(best) if max(shared) else best[0]:
        return found
    raise InputError(
        f"{source.name} fits the mappings of {' and '.join(table.source for table in best[:3])} alike. "
        "Give it the name of one, or change `source` in the mapping file."
    )


def _undated(name: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", _DATE.sub(" ", name).casefold()) if not month_named(word)]


def _as_one(tables: Sequence[SavedTable]) -> SavedTable | None:
    """The first with the codes of all, if they convert alike."""
    merged = tables[0].model_copy(deep=True)
    for table in tables[1:]:
        if _recipe(table) != _recipe(merged):
            return None
        for key, column in _applied(table).items():
            ours = _applied(merged)[key]
            if _disagree(ours.codes, column.codes):
                return None
            ours.codes |= {text: code for text, code in column.codes.items() if ours.codes.get(text) is None}
            ours.keeps_original |= column.keeps_original
    return merged


def _applied(table: SavedTable) -> dict[tuple[str, str], SavedColumn]:
    groups: dict[str, Mapping[str, SavedColumn | None]] = {"column": table.columns, "rule": table.rules}
    return {(kind, name): item for kind, group in groups.items() for name, item in group.items() if item}


def _recipe(table: SavedTable) -> tuple[object, ...]:
    columns = {key: column.model_dump(exclude=_INCIDENTAL) for key, column in _applied(table).items()}
    return columns, table.shaping, table.habits


def _disagree(ours: dict[str, Code], theirs: dict[str, Code]) -> bool:
    return any(code is not None and ours.get(text) not in (None, code) for text, code in theirs.items())
