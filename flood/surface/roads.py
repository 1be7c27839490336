"""Reads the roads: their lines, their names, and which are bridges or tunnels."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from flood.network.layers import Layer, read_overlay
from flood.network.plane import Plane
from flood.surface.terrain import Grid
from tabular.errors import InputError
from tabular.names import name_key

_SURROUNDINGS = 3000.0  # m of road kept around the map
# Headers and cells, as `name_key` spells them.
_NAME_HEADERS = [
    re.compile(r"(full|street|road|st|rd|str)(full)?(name?|nm)|도로명|rn|道路名称?|路線名"),
    re.compile(r"name|nom|naam|nombre|street|road|stra(ss|ß)e(nname)?|straat(naam)?|명칭|이름"),
    re.compile(r".*(name|명)"),
]
_BRIDGE = re.compile(
    r"(is)?(bridge|overpass|viaduct|flyover)|교량(여부|유무)?|고가(도로|차도)?|육교|brücke|brug|pont"
)
_TUNNEL = re.compile(r"(is)?(tunnel|underpass)|(터널|지하차도|지하도)(여부|유무)?")
_NO = re.compile(
    r"|no?|f(alse)?|0(\.0)?|none|null|n/?a|-|x|unknown|buildingpassage|무|부|없음|아니[오요]|nein|nee|non"
)
_STOREY_HEADERS = ("layer", "level", "zlevel", "zlev")
_MAX_STOREY = 5


class Roads(NamedTuple):
    """Arrays with an item for each line."""

    lines: Any
    names: Any  # "" for a road that has none
    storeys: Any  # 0 on the ground, more above it and less below. Roads cross without meeting if these differ
    bridges: Any
    tunnels: Any

    @classmethod
    def plain(cls, lines: list[Any]) -> "Roads":
        """Nameless roads on the ground."""
        nothing = np.zeros(len(lines), int)
        return cls(
            np.array(lines, object), np.full(len(lines), "", object), nothing, nothing > 0, nothing > 0
        )


def read_roads(path: Path, plane: Plane, ground: Grid) -> Roads:
    area = shapely.box(*ground.bounds).buffer(_SURROUNDINGS, join_style="mitre")
    layer = read_overlay(path, plane, area.centroid.coords[0])
    is_line = shapely.get_dimensions(layer.geometry) == 1
    if not is_line.any():
        raise InputError(f"{path.name} holds no lines. Give the roads' centre lines.")
    clipped = shapely.clip_by_rect(np.where(is_line, layer.geometry, None), *area.bounds)
    lines, rows = shapely.get_parts(clipped, return_index=True)
    has_length = shapely.length(lines) > 0
    if not has_length.any():
        raise InputError(
            f"No road of {path.name} is within {_SURROUNDINGS:g} m of the network. Check its CRS."
        )
    bridges, tunnels = _marked(layer, _BRIDGE), _marked(layer, _TUNNEL)
    stated = _stated_storeys(layer)
    storeys = np.where(stated != 0, stated, bridges.astype(int) - tunnels)
    columns = _names(layer), storeys, bridges & ~tunnels, tunnels
    return Roads(lines[has_length], *(column[rows[has_length]] for column in columns))


def _names(layer: Layer) -> Any:
    columns = (c for header in _NAME_HEADERS for c in layer.frame.columns if header.fullmatch(name_key(c)))
    names = next((texts for column in columns if any(texts := layer.texts(column))), [""] * len(layer))
    return np.array([" ".join(name.split()) for name in names], object)


def _marked(layer: Layer, word: re.Pattern[str]) -> Any:
    """The rows that say yes in a column headed by `word`, or that have it for a cell, as under `type`."""
    marked = np.zeros(len(layer), bool)
    for column in layer.frame.columns:
        if any(header.fullmatch(name_key(column)) for header in _NAME_HEADERS):
            continue  # a street may be called Viaduct
        texts = layer.texts(column)
        keys = {text: name_key(text) for text in set(texts)}
        marks = {text for text, key in keys.items() if word.fullmatch(key)}
        noes = {text for text, key in keys.items() if _NO.fullmatch(key)}
        # With no plain no, as in the codes 1 and 2, every road would be lifted out of the water.
        if noes and word.fullmatch(name_key(column)):
            marks = keys.keys() - noes
        marked |= [text in marks for text in texts]
    return marked


def _stated_storeys(layer: Layer) -> Any:
    """A column such as OpenStreetMap's `layer`. One with few roads at 0 means something else."""
    spellings = {text: n for n in range(-_MAX_STOREY, _MAX_STOREY + 1) for text in (f"{n}", f"{n}.0")}
    for header in _STOREY_HEADERS:
        texts = layer.texts(header)
        storeys = np.array([spellings.get(text, 0) for text in texts])
        on_ground = sum(not text or spellings.get(text) == 0 for text in texts)
        if storeys.any() and 2 * on_ground >= len(texts):
            return storeys
    return np.zeros(len(layer), int)
