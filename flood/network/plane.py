"""The flat sheet, in true metres, on which all layers are laid."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from pyproj import CRS, Proj, Transformer

from tabular.errors import InputError
from tabular.geometry import parse_crs, reprojected
from tabular.withheld import shown

WGS84 = CRS.from_epsg(4326)
FOOT = 0.3048


@dataclass(frozen=True)
class Plane:
    source: CRS | None  # of the network's own coordinates
    crs: CRS | None  # None where nothing says where on Earth the network is
    scale: float = 1.0  # applied to the network's own coordinates first
    given: CRS | None = None  # what the user said of files that state none

    def lay(self, geometry: Any, crs: CRS | None) -> Any:
        """Geometries in `crs`, or in the network's own coordinates, moved onto the plane."""
        if crs is None or crs == self.source:
            geometry, crs = shapely.transform(geometry, lambda xy: xy * self.scale), self.source
        return _reproject(geometry, crs, self.crs) if crs and self.crs else geometry

    def publish(self, geometry: Any) -> Any:
        """In longitude and latitude, as GeoJSON wants, or failing that in the network's own coordinates."""
        if self.crs is None:
            return shapely.transform(geometry, lambda xy: (xy / self.scale).round(3))
        return shapely.transform(_reproject(geometry, self.crs, WGS84), lambda xy: xy.round(8))


def known_crs(text: str | None) -> CRS | None:
    """None also for a local grid, which says nothing of where on Earth it is."""
    crs = CRS(parse_crs(text)).to_2d() if text else None
    return crs if crs and (crs.is_projected or crs.is_geographic) else None


def could_be_degrees(geometry: Any) -> bool:
    xy = np.abs(shapely.get_coordinates(geometry))
    return len(xy) > 0 and bool((np.median(xy, axis=0) <= (180, 90)).all())


def choose_plane(geometry: Any, crs: CRS | None, metres_per_unit: float | None, warnings: list[str]) -> Plane:
    """`metres_per_unit` is the pipes' stated length over their drawn length. It tells the drawing's unit."""
    xy = shapely.get_coordinates(geometry)
    if not len(xy):
        return Plane(None, None)
    centre = np.median(xy, axis=0)
    if crs is None:
        spread = np.median(np.abs(xy - centre), axis=0).max()
        if not (metres_per_unit > 10_000 if metres_per_unit else spread < 0.5 and could_be_degrees(geometry)):
            return _unplaced(metres_per_unit, warnings)
        if not could_be_degrees(geometry):
            raise InputError("X and Y look like degrees in the wrong order. X is longitude, Y is latitude.")
        crs = WGS84
        warnings.append("No CRS was given; X and Y were taken as WGS 84 longitude and latitude.")
    scale = 1.0
    if not _covers(crs, centre):
        if not (is_near(metres_per_unit, FOOT) and _covers(crs, centre * FOOT)):
            place = shown(f"X {centre[0]:.7g} and Y {centre[1]:.7g}")
            raise InputError(
                f"The network, around {place}, lies outside the area of "
                f"{crs.name}. Check `crs`, and that X is the easting or longitude."
            )
        scale = FOOT
        warnings.append(f"{crs.name} is in metres, but X and Y fit it only as feet, and were read so.")
    longitude, latitude = _to_degrees(crs, centre * scale)
    if crs.is_projected and crs.axis_info[0].unit_conversion_factor == 1:
        stretch = Proj(crs).get_factors(longitude, latitude)
        if max(abs(stretch.meridional_scale - 1), abs(stretch.parallel_scale - 1)) < 0.005:
            return Plane(crs, crs, scale)
    zone = int((longitude + 180) // 6) % 60 + 1
    return Plane(crs, CRS.from_epsg((32600 if latitude >= 0 else 32700) + zone), scale)


def is_near(ratio: float | None, to: float) -> bool:
    return ratio is not None and abs(ratio / to - 1) < 0.1


def _unplaced(metres_per_unit: float | None, warnings: list[str]) -> Plane:
    # Lengths of 3.28 drawn units were left in feet, which the check of lengths refuses.
    if metres_per_unit is None or is_near(metres_per_unit, 1) or is_near(metres_per_unit, 1 / FOOT):
        scale, unit = 1.0, "metres"
    elif is_near(metres_per_unit, FOOT):
        scale, unit = FOOT, "feet, as the pipes' lengths show"
    else:
        scale, unit = metres_per_unit, f"units of {metres_per_unit:.3g} m, as the pipes' lengths show"
    warnings.append(
        f"No CRS was given; X and Y were taken as {unit}. The GeoJSON files keep those coordinates. "
        "Give `crs` to place them on Earth."
    )
    return Plane(None, None, scale)


def _to_degrees(crs: CRS, xy: Any) -> tuple[float, float]:
    longitude, latitude = Transformer.from_crs(crs, WGS84, always_xy=True).transform(*xy.tolist())
    return longitude, latitude


def _covers(crs: CRS, xy: Any) -> bool:
    longitude, latitude = _to_degrees(crs, xy)
    if not (abs(longitude) <= 360 and abs(latitude) <= 90):
        return False
    west, south, east, north = crs.area_of_use.bounds if crs.area_of_use else (-180, -90, 180, 90)
    slack = 4  # degrees: cities do use a zone beyond its border
    within = west > east or west - slack <= longitude <= east + slack
    return within and south - slack <= latitude <= north + slack


def _reproject(geometry: Any, source: CRS, target: CRS) -> Any:
    return geometry if source == target else reprojected(geometry, source.to_wkt(), target.to_wkt())
