"""A table with its geometry: the network's own, or one that is laid over it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl
import shapely
from pyproj import CRS

from flood.network.advice import reworded
from flood.network.elements import XY, some
from flood.network.plane import WGS84, Plane, could_be_degrees, known_crs
from flood.study import Spot
from tabular.errors import InputError
from tabular.frames import column_of
from tabular.names import NameFinder
from tabular.numbers import EitherMark, bare_number, marks_in, plain_spelling
from tabular.read import Contents, read_table

MAX_ROWS = 500_000
FAR = 100_000  # m from the network: a wrong CRS or a placeholder, not a place
_AXES = [("X", "Y"), ("lon", "lat"), ("lng", "lat"), ("longitude", "latitude"), ("경도", "위도"),
         ("X좌표", "Y좌표"), ("easting", "northing")]  # fmt: skip
DBF_NAME_LENGTH = 10
_NAME_ENDINGS = ("name", "이름", "명칭", "명", "label", "id", "번호")


@dataclass
class Layer:
    name: str
    frame: pl.DataFrame
    geometry: Any  # an array with None for a row that has none
    crs: CRS | None
    notes: Sequence[str] = ()  # on how the file was read, each after its name
    is_harmonized: bool = False  # then WIDTH is a column that was carried along, and is not Width

    def header(self, wanted: str) -> str | None:
        """The column called `wanted`, in any letter case, or cut to a shapefile's ten letters."""
        if wanted in self.frame.columns:
            return wanted
        if self.is_harmonized:
            return next((name for name in self.frame.columns if name == wanted[:DBF_NAME_LENGTH]), None)
        columns = NameFinder(self.frame.columns)
        return columns.find(wanted) or columns.find(wanted[:DBF_NAME_LENGTH])

    def texts(self, column: str) -> list[str]:
        header = self.header(column)
        if not header:
            return [""] * len(self)
        return column_of(self.frame, header).fill_null("").str.strip_chars().to_list()

    def numbers(self, column: str) -> list[float | None]:
        texts = self.texts(column)
        has_commas = any("," in text for text in texts)
        decimal = marks_in(map(plain_spelling, texts)).decimal if has_commas else "."
        try:
            return [bare_number(text, decimal) for text in texts]
        except EitherMark:
            raise InputError(
                f"Is the comma in column {column[:40]!r} of {self.name} a decimal mark? "
                "Write its numbers with a decimal point and no separators."
            ) from None

    def __len__(self) -> int:
        return len(self.geometry)


class Place(NamedTuple):
    name: str
    xy: XY


def read_layer(path: Path, default_crs: CRS | None) -> Layer:
    layer = layer_of(path.name, read_table(path), default_crs)
    layer.is_harmonized = path.with_name(f"{path.name}.mapping.json").exists()
    return layer


def layer_of(name: str, contents: Contents, default_crs: CRS | None) -> Layer:
    frame, geometry, stated, notes = contents
    rows = frame.height if geometry is None else len(geometry)
    if not 0 < rows <= MAX_ROWS:
        raise InputError(f"{name} has {rows:,} rows. Give between 1 and {MAX_ROWS:,}.")
    layer = Layer(name, frame, np.full(rows, None), known_crs(stated))
    layer.notes = [f"{name}: {reworded(note)}" for note in notes]
    if geometry is None or shapely.is_missing(geometry).all():
        geometry = _points_in_columns(layer)
    layer.geometry = np.where(shapely.is_empty(geometry), None, shapely.force_2d(geometry))
    degrees = could_be_degrees(layer.geometry)
    # GeoJSON claims WGS 84 whatever it holds.
    if layer.crs is None or (layer.crs.is_geographic and not degrees):
        layer.crs = default_crs
    return layer


def read_overlay(path: Path, plane: Plane, centre: XY) -> Layer:
    """A layer moved onto the network's plane. Rows far from the network lose their geometry."""
    layer = read_layer(path, None)
    if shapely.is_missing(layer.geometry).all():
        raise InputError(f"{path.name} has no geometry. Give a GIS file, or columns X and Y.")
    layer.geometry = _beside(layer.name, layer.geometry, layer.crs, plane, centre)
    return layer


def read_places(
    source: Path | Sequence[Spot], kind: str, plane: Plane, centre: XY, warnings: list[str]
) -> list[Place]:
    if isinstance(source, Path):
        layer = read_overlay(source, plane, centre)
        geometry, names = layer.geometry, place_names(layer)
        warnings += layer.notes
    elif source:
        points = shapely.points([(spot.x, spot.y) for spot in source])
        geometry, names = _beside(f"The {kind} list", points, None, plane, centre), [s.name for s in source]
    else:
        return []
    names = [" ".join(name.split()) or f"{kind} {row}" for row, name in enumerate(names, 1)]
    points = shapely.point_on_surface(geometry)
    if lost := [name for name, point in zip(names, points, strict=True) if point is None]:
        warnings.append(f"Left off the map, having no position near the network: {kind} {some(lost)}.")
    return [Place(name, (p.x, p.y)) for name, p in zip(names, points, strict=True) if p is not None]


def within_reach(geometry: Any, centre: XY) -> Any:
    """`geometry` with None for whatever strays far from `centre`."""
    offsets = np.abs(shapely.bounds(geometry) - np.tile(centre, 2))
    return np.where((offsets < FAR).all(axis=1), geometry, None)


def _beside(name: str, geometry: Any, crs: CRS | None, plane: Plane, centre: XY) -> Any:
    """A layer with no CRS is in whichever puts it near the network: its own, the user's, or degrees."""
    for candidate in [crs] if crs else [None, plane.given, WGS84]:
        laid = within_reach(plane.lay(geometry, candidate), centre)
        if not shapely.is_missing(laid).all():
            return laid
    cure = "Check its CRS, and that X is the easting." if plane.crs else "The network has no CRS: give `crs`."
    raise InputError(f"{name} lies more than {FAR // 1000} km from the network. {cure}")


def _points_in_columns(layer: Layer) -> Any:
    for x, y in _AXES:
        if layer.header(x) and layer.header(y):
            xy = np.array([layer.numbers(x), layer.numbers(y)], dtype=float).T
            return np.where(np.isnan(xy).any(axis=1), None, shapely.points(xy))
    return layer.geometry


def place_names(layer: Layer) -> list[str]:
    columns = layer.frame.columns
    named = [c for ending in _NAME_ENDINGS for c in columns if c.casefold().endswith(ending)]
    worded = (c for c in columns if not any(map(bare_number, layer.texts(c))))
    return layer.texts(layer.header("Name") or next(iter(named), None) or next(worded, "Name"))
