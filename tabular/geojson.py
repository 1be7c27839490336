"""Geometries as RFC 7946 has them: in degrees of WGS 84, with outer rings counterclockwise."""

import json
import re

import numpy as np
import polars as pl
import shapely

from tabular.coordinates import LIMITS
from tabular.errors import InputError
from tabular.geometry import WGS84, Shapes, parse_crs, reprojected

_DECIMALS = 9  # a tenth of a millimetre
_PAIR = r"^\[ ?([-+]?[\d.]+(?:e-\d+)?) ?, ?([-+]?[\d.]+(?:e-\d+)?) ?\]$"
_EWKT = re.compile(r"(?is)SRID=(\d+);(.*)")


def in_wgs84(shapes: Shapes, crs: str | None) -> Shapes:
    """None for each that is not in degrees then. Shapes in no known system can only be degrees already."""
    if crs and crs != WGS84:
        moved = reprojected(shapes, crs, WGS84)
        shapes = shapely.transform(moved, lambda points: points.round(_DECIMALS), include_z=None)
    points, owners = shapely.get_coordinates(shapes, return_index=True)
    placed = shapes.copy()
    placed[owners[~(abs(points) <= (LIMITS["x"], LIMITS["y"])).all(axis=1)]] = None
    return placed


def as_geojson(shapes: Shapes) -> pl.Series:
    return pl.Series(shapely.to_geojson(shapely.orient_polygons(shapes)).tolist(), dtype=pl.String)


def feature_geometries(shapes: Shapes, crs: str | None) -> pl.Series:
    """The GeoJSON of a table's own geometry, all of which must have a place on the globe."""
    placed = in_wgs84(shapes, crs)
    if (shapely.is_missing(placed) != shapely.is_missing(shapes)).any():
        cause = f"some do not fit {crs[:80]}" if crs else "these are not, and their system is not known"
        raise InputError(
            f"GeoJSON holds coordinates in degrees, but {cause}. Give the right `crs`, or write .gpkg."
        )
    return as_geojson(placed)


def shapes_in(cells: pl.Series) -> Shapes:
    """Of cells in [lon,lat], WKT, EWKT, GeoJSON or hex. None for each that has no place on the globe."""
    x, y = (cells.str.extract(_PAIR, group).cast(pl.Float64, strict=False) for group in (1, 2))
    is_pair = (x.is_not_null() & y.is_not_null()).to_numpy()
    shapes: Shapes = np.full(cells.len(), None)
    shapes[is_pair] = shapely.points(x.to_numpy()[is_pair], y.to_numpy()[is_pair])
    systems = np.full(cells.len(), WGS84, object)
    others = np.flatnonzero(~is_pair & cells.is_not_null().to_numpy())
    for at, text in zip(others, cells.gather(others), strict=True):
        shapes[at], systems[at] = _shape_in(text)
    for crs in set(systems):
        shapes[systems == crs] = in_wgs84(shapes[systems == crs], crs)
    return shapes


def _shape_in(text: str) -> tuple[shapely.Geometry | None, str]:
    """With its coordinate system."""
    try:
        if text.startswith("{"):
            return None if "crs" in json.loads(text) else shapely.from_geojson(text), WGS84
        if stated := _EWKT.fullmatch(text):
            return shapely.from_wkt(stated[2]), parse_crs(f"EPSG:{stated[1]}")
        shape = shapely.from_wkb(text) if text.startswith("0") else shapely.from_wkt(text)
        code = shapely.get_srid(shape)
        return shape, parse_crs(f"EPSG:{code}") if code else WGS84
    except (shapely.errors.ShapelyError, InputError, ValueError, RecursionError, NotImplementedError):
        return None, WGS84


def as_cells(shapes: Shapes, crs: str | None) -> pl.Series:
    """Texts that `shapes_in` reads: WKT, after the number of its system unless that is WGS 84."""
    prefix = ""
    if crs and crs != WGS84:
        if crs.startswith("EPSG:"):
            prefix = f"SRID={crs.removeprefix('EPSG:')};"
        else:
            shapes = reprojected(shapes, crs, WGS84)
    return prefix + pl.Series(shapely.to_wkt(shapes, rounding_precision=-1).tolist(), dtype=pl.String)
