"""Finds a table's own layer or sheet, where a city keeps its whole network in one file."""

import re
from collections.abc import Mapping
from pathlib import Path

from flood.study import TableKind
from tabular.errors import OpenQuestions, Question
from tabular.formats import open_sheets
from tabular.gis import layer_names

_WORDS: dict[TableKind, str] = {
    "conduits": r"pipe|main|conduit|link|haltung|leiding|tron[cç]on|관거|관로|管",
    "junctions": r"man.?hole|junction|node|pits?$|chamber|sch[aä]cht|regard|맨홀|人孔",
    "outfalls": r"outfall|outlet|discharge|ausl[aä]|토구",
    "storage": r"storage|tank|pond|becken|저류",
    "pumps": r"pump|펌프",
    "weirs": r"weir|wehr|위어",
    "orifices": r"orifice|drossel|오리피스",
    "catchments": r"catchment|einzug|유역",
}
_LONGEST_LIST = 500  # characters


def choose_sheets(paths: Mapping[TableKind, Path], given: Mapping[TableKind, str]) -> dict[TableKind, str]:
    """The `given` ones, and for the other tables the only one whose name says so. Else it asks."""
    chosen, questions = dict(given), []
    for kind, path in paths.items():
        is_shared = list(paths.values()).count(path) > 1
        names = [] if kind in given else _names(path, is_shared)
        if len(names) < 2:
            continue
        fitting = [name for name in names if re.search(_WORDS[kind], name, re.I)]
        if len(fitting) == 1:
            chosen[kind] = fitting[0]
        else:
            listed = ", ".join(names)[:_LONGEST_LIST]
            text = f"{path.name} holds several tables. Give `sheets` {kind}=NAME, with one of {listed}"
            questions.append(Question(text, "sheets", choices=tuple(names), source=kind))
    if questions:
        raise OpenQuestions(questions)
    return chosen


def _names(path: Path, is_shared: bool) -> list[str]:
    """A workbook that is given for one table alone is read at its first sheet, as everywhere."""
    if path.suffix.lower() in (".gpkg", ".zip"):
        return layer_names(path)
    return [name for name in open_sheets(path) if name] if is_shared else []
