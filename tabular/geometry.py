"""Geometry columns and their coordinate systems."""

import re
from functools import lru_cache
from typing import Any

import numpy as np
import polars as pl
import pyproj
import shapely
from numpy.typing import NDArray

from tabular.errors import InputError
from tabular.withheld import quoted_cell

WGS84 = "EPSG:4326"
Shapes = NDArray[np.object_]

# PROJ would open the files, or fetch the URLs, that these name.
_REFERENCE = re.compile(
    r'(?i)\b(?:init|file|model)\s*=|grids\s*=(?!@null)|PARAMETERFILE|_GRIDS|GEOIDMODEL|file"'
)
_EPSG = re.compile(r"(?i)(?:.*EPSG(?::[\d.]*:|/[\d.]+/|:|\.xml#))?(\d{4,6})")


def refuse_references(crs: str) -> None:
    if _REFERENCE.search(crs) or "\\u" in crs:  # JSON escapes could spell the same
        raise InputError(
            "The coordinate system refers to another file, which is not followed. Use an EPSG code."
        )


@lru_cache(maxsize=64)
def parse_crs(text: str) -> str:
    """An authority's code where there is one, and WKT otherwise."""
    text = text.strip()
    refuse_references(text)
    code = _EPSG.fullmatch(text) if len(text) < 100 else None
    try:
        crs = pyproj.CRS(f"EPSG:{code[1]}" if code else text)
    except pyproj.exceptions.CRSError:
        raise InputError(f"Unknown coordinate system {text[:80]!r}. Give a code such as EPSG:5186.") from None
    authority = crs.to_authority(min_confidence=90)
    if authority == ("OGC", "CRS84"):
        return WGS84
    return ":".join(authority) if authority else crs.to_wkt()


def is_geographic(crs: str) -> bool:
    return pyproj.CRS(crs).is_geographic


def shapes_of(series: pl.Series) -> Shapes:
    is_text = series.dtype == pl.String
    cells = (series.str.replace(r"(?i)^\s*SRID=\d+;", "") if is_text else series).to_numpy()
    shapes: Shapes = (shapely.from_wkt if is_text else shapely.from_wkb)(cells, on_invalid="ignore")
    broken = series.filter(pl.Series(shapely.is_missing(shapes)) & series.is_not_null())
    if broken.len():
        raise InputError(
            f"A geometry cannot be read: {quoted_cell(broken[0], 80)}. Repair it or empty the cell."
        )
    return shapes


def as_wkb(shapes: Shapes) -> pl.Series:
    return pl.Series(shapely.to_wkb(shapes, flavor="iso").tolist(), dtype=pl.Binary)


def as_wkt(series: pl.Series) -> pl.Series:
    if series.dtype == pl.String:
        return series
    return pl.Series(shapely.to_wkt(shapes_of(series), rounding_precision=-1).tolist(), dtype=pl.String)


def points_of(x: pl.Series, y: pl.Series) -> Shapes:
    points: Shapes = shapely.points(x.to_numpy(), y.to_numpy())
    points[(x.is_null() | y.is_null()).to_numpy()] = None
    return points


def coordinates_of(shapes: Shapes, axis: str) -> pl.Series:
    """The `x` or `y` of each point, and nothing for other geometries."""
    single = shapely.get_geometry(shapes, 0)
    single[shapely.is_empty(single) | (shapely.get_num_geometries(shapes) != 1)] = None
    return pl.Series((shapely.get_x if axis == "x" else shapely.get_y)(single), nan_to_null=True)


def reprojected(shapes: Shapes, crs: str, target: str) -> Shapes:
    transformer = pyproj.Transformer.from_crs(crs, target, always_xy=True)
    moved: Shapes = shapely.transform(shapes, transformer.transform, include_z=None, interleaved=False)
    return moved


def _in_degrees(shapes: Shapes, crs: str) -> tuple[Any, NDArray[np.float64], NDArray[np.intp]]:
    """The CRS's ellipsoid, the longitude and latitude of each vertex, and the shape that it is in."""
    system = pyproj.CRS(crs)
    vertices, owners = shapely.get_coordinates(shapes, return_index=True)
    if system.is_projected:
        transformer = pyproj.Transformer.from_crs(system, system.geodetic_crs, always_xy=True)
        vertices = np.column_stack(transformer.transform(vertices[:, 0], vertices[:, 1]))
    return system.get_geod(), vertices, owners


def ground_lengths(shapes: Shapes, crs: str) -> pl.Series:
    """The length of each line in metres on the ellipsoid, whatever the map's scale."""
    lines = shapes.copy()
    lines[shapely.get_dimensions(shapes) != 1] = None
    parts, wholes = shapely.get_parts(lines, return_index=True)
    ellipsoid, vertices, owners = _in_degrees(parts, crs)
    totals = np.zeros(len(shapes))
    if ellipsoid is not None and len(vertices):
        steps = ellipsoid.inv(*vertices[:-1].T, *vertices[1:].T)[2]
        joined = owners[:-1] == owners[1:]
        np.add.at(totals, wholes[owners[1:][joined]], steps[joined])
    return pl.Series(np.where(np.isfinite(totals) & (totals > 0), totals, np.nan), nan_to_null=True)


def mercator_scale(shapes: Shapes, crs: str) -> float:
    """By how much Web Mercator stretches lengths here."""
    return float(1 / np.cos(np.radians(np.median(_in_degrees(shapes, crs)[1][:, 1]))))
