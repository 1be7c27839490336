"""Finds the columns that hold a city's own ids."""

import re
from collections.abc import Collection, Mapping, Sequence

from flood.network.elements import id_key
from flood.network.kinds import side_of
from flood.network.layers import Layer
from flood.network.measures import PLAUSIBLE
from tabular.cells import FILLER_TEXTS, NO_VALUE

# Ids that stand for "none" unless a manhole really has them.
NO_ID = NO_VALUE | FILLER_TEXTS | {""}
_ID_HEADER = re.compile(
    r"id[en]?$|^id|(no|nr|num|number|name|code|ref|tag|label|key)$|번호|명칭|番号|编号", re.I
)
# A GIS numbers its rows anew with each export, so nobody knows a pipe by these.
_ROW_NUMBER = re.compile(r"(esri_?)?(object|o|f|g|row|ogc_f|feature)_?id(_?\d+)?|index", re.I)
_MACHINE_ID = re.compile(r"(global_?id|guid|uuid)(_?\d+)?", re.I)
_FORMER_ID = re.compile(r"legacy|old|former|prev", re.I)
_LEAST_DISTINCT = 0.8  # of a column's ids


def id_columns(layer: Layer, likelihoods: Mapping[str, float], taken: Collection[str] = ()) -> list[str]:
    """The columns that tell most rows apart, the city's own first. `likelihoods` are the matcher's."""
    merits = {}
    for column in layer.frame.columns:
        is_likely = likelihoods.get(column, 0) >= 0.5
        if column in taken or column in PLAUSIBLE or not (is_likely or _ID_HEADER.search(column)):
            continue
        ids = ids_in(layer, column)
        if side_of(column) or 2 * len(ids) < len(layer) or len(set(ids)) < _LEAST_DISTINCT * len(ids):
            continue
        is_own = not (_ROW_NUMBER.fullmatch(column) or _MACHINE_ID.fullmatch(column))
        is_full = len(ids) >= 0.9 * len(layer)
        merits[column] = (
            is_own and (is_likely or is_full),
            not _MACHINE_ID.fullmatch(column),
            not _FORMER_ID.search(column),
            is_likely,
            round(len(set(ids)) / len(layer), 1),
            likelihoods.get(column, 0),
        )
    return sorted(merits, key=merits.__getitem__, reverse=True)


def names_of(layer: Layer, column: str | None, element: str, stand_ins: Sequence[str] = ()) -> list[str]:
    """Each row's id. A row with none goes by its next best id, its stand-in, or else its number."""
    names = layer.texts(column) if column else [""] * len(layer)
    if not all(names):
        for other in id_columns(layer, {}, [column or ""]):
            prefix = f"{other}-" if any(names) else ""
            texts = layer.texts(other)
            names = [name or (text and prefix + text) for name, text in zip(names, texts, strict=True)]
    taken = set(names)
    for row, stand_in in enumerate(stand_ins):
        if not names[row] and stand_in not in taken:  # twin pipes must not pass for a repeated row
            names[row] = stand_in
            taken.add(stand_in)
    return [name or f"{element}-row-{row}" for row, name in enumerate(names, 1)]


def joining_column(layer: Layer, wanted: Collection[str], preferred: str | None) -> str | None:
    """The column that holds the ids that links give for their ends. `preferred` wins a near tie."""
    columns = (column for column in layer.frame.columns if column not in PLAUSIBLE)
    hits = {column: len(set(ids_in(layer, column)).intersection(wanted)) for column in columns}
    best = max(hits, key=lambda column: (hits[column], not _ROW_NUMBER.fullmatch(column)), default=None)
    if best is None or 2 * hits[best] <= min(len(wanted), len(layer)):
        return preferred
    return preferred if 2 * hits.get(preferred or "", 0) > hits[best] else best


def ids_in(layer: Layer, column: str) -> list[str]:
    """In the form in which they are compared, and without those that stand for none."""
    return [key for key in map(id_key, layer.texts(column)) if key not in NO_ID]
