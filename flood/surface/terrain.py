"""The ground, as a grid, and how a GeoTIFF is read into one."""

import math
import warnings
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
import shapely
from rasterio.enums import Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.transform import Affine
from rasterio.vrt import WarpedVRT
from scipy import ndimage

from flood.network.elements import XY, Network
from flood.network.plane import FOOT, Plane, is_near
from tabular.errors import InputError

MAX_CELLS = 1_000_000
FINEST = 3.0  # m
_GEOTIFF_MARGIN = 400.0
_GAP_FILLED = 30.0  # m from a pipe; further off, ground that a GeoTIFF lacks is off the map
SMOOTHING = 8.0  # m
_UNPLACED = "EPSG:3857"  # any CRS serves to resample a grid whose own is unknown


@dataclass(frozen=True)
class Grid:
    values: Any  # rows run from north to south; NaN is ground off the map
    west: float
    north: float
    cell: float

    @property
    def transform(self) -> Affine:
        return Affine(self.cell, 0, self.west, 0, -self.cell, self.north)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        rows, columns = self.values.shape
        return self.west, self.north - rows * self.cell, self.west + columns * self.cell, self.north

    def centres(self) -> tuple[Any, Any]:
        """The x of each column and the y of each row."""
        rows, columns = self.values.shape
        return self.west + (np.arange(columns) + 0.5) * self.cell, self.north - (
            np.arange(rows) + 0.5
        ) * self.cell

    def index(self, xy: Any) -> tuple[Any, Any]:
        """The row and column of the cell at, or nearest to, each point."""
        x, y = np.asarray(xy, dtype=float).T
        rows, columns = self.values.shape
        row = np.clip((self.north - y) // self.cell, 0, rows - 1)
        return row.astype(int), np.clip((x - self.west) // self.cell, 0, columns - 1).astype(int)

    def at(self, xy: Any) -> Any:
        """The values at points, and 0 off the grid."""
        return np.where(self.covers(xy), self.values[self.index(xy)], 0.0)

    def covers(self, xy: Any) -> Any:
        x, y = np.asarray(xy, dtype=float).T
        west, south, east, north = self.bounds
        inside = (west <= x) & (x <= east) & (south <= y) & (y <= north)
        return inside & ~np.isnan(self.values[self.index(xy)])

    def level(self, xy: XY) -> float:
        return float(self.values[self.index(xy)])


def near_pipes(grid: Grid, network: Network, distance: float) -> Any:
    """Which cells lie within `distance` of a pipe."""
    pipes = shapely.segmentize([pipe.line for pipe in network.pipes], distance / 4)
    unseen = np.ones(grid.values.shape, bool)
    unseen[grid.index(shapely.get_coordinates(pipes))] = False
    return ndimage.distance_transform_edt(unseen) * grid.cell <= distance + grid.cell


def fill_from_nearest(values: Any, holes: Any) -> Any:
    nearest = ndimage.distance_transform_edt(holes, return_distances=False, return_indices=True)
    return values[tuple(nearest)]


def read_geotiff(path: Path, network: Network, plane: Plane) -> Grid:
    try:
        # GeoTIFF alone, and no side files: other formats can point to files outside the roots.
        with (
            warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
            rasterio.Env(GDAL_DISABLE_READDIR_ON_OPEN="EMPTY_DIR"),
            rasterio.open(path, driver="GTiff") as source,
        ):
            grid, resolution = _resample(source, path.name, network, plane)
            in_whole_metres = "int" in source.dtypes[0] and source.scales[0] == 1
    except RasterioError as error:
        raise InputError(f"Cannot read {path.name} as a GeoTIFF: {error}") from None
    holes = ~((grid.values > -450) & (grid.values < 9000))
    covered = ~holes[grid.index([node.xy for node in network.nodes])]
    if covered.mean() < 0.5:
        raise _misses(path.name)
    if not covered.all():
        network.warnings.append(
            f"{path.name} has no level at {(~covered).sum():,} nodes; the nearest was taken."
        )
    values = fill_from_nearest(grid.values, holes)
    if in_whole_metres:  # or water would stand on terraces that are not there
        values = ndimage.gaussian_filter(values, max(resolution, SMOOTHING) / grid.cell, mode="nearest")
        network.warnings.append(f"{path.name} is in whole metres, so depths under a metre are rough.")
    known = ndimage.binary_fill_holes(~holes | near_pipes(grid, network, _GAP_FILLED))
    return _on_the_rims_datum(replace(grid, values=np.where(known, values, math.nan)), path.name, network)


def _misses(name: str) -> InputError:
    return InputError(f"{name} covers under half of the network. Check its CRS, or leave `terrain` out.")


def _resample(source: Any, name: str, network: Network, plane: Plane) -> tuple[Grid, float]:
    if source.transform.is_identity or source.count > 2:
        raise InputError(f"{name} is a picture, not a georeferenced grid of ground levels.")
    target = plane.crs.to_wkt() if plane.crs else _UNPLACED
    placing = {"src_crs": source.crs}
    if plane.crs is None or source.crs is None:  # so it is in the network's own coordinates
        own = plane.source.to_wkt() if plane.source else _UNPLACED
        placing = {"src_crs": own, "src_transform": Affine.scale(plane.scale) * source.transform}
    with WarpedVRT(source, crs=target, **placing) as whole:
        covered, resolution = shapely.box(*whole.bounds), min(whole.res)
    extent = extent_of(network, _GEOTIFF_MARGIN).intersection(covered).union(extent_of(network, 10))
    if not covered.intersects(extent_of(network, 10)):
        raise _misses(name)
    grid = empty_grid(extent, min(max(resolution, 2.0), FINEST))
    height, width = grid.values.shape
    with WarpedVRT(
        source,
        crs=target,
        transform=grid.transform,
        width=width,
        height=height,
        dtype="float64",
        nodata=math.nan,
        resampling=Resampling.bilinear,
        **placing,
    ) as view:
        return replace(grid, values=view.read(1) * source.scales[0] + source.offsets[0]), resolution


def _on_the_rims_datum(grid: Grid, name: str, network: Network) -> Grid:
    pairs = [(node.rim, grid.level(node.xy)) for node in network.nodes if node.rim is not None and node.xy]
    if not pairs:
        return grid
    rims, ground = np.array(pairs).T
    offset = float(np.median(rims - ground))
    if abs(offset) <= 2:
        return grid
    if np.median(rims) and is_near(float(np.median(ground) / np.median(rims)), 1 / FOOT):
        raise InputError(f"The levels in {name} are 3.28 times the rims'. Convert it from feet to metres.")
    network.warnings.append(f"{name} was shifted by {offset:+.1f} m to meet the rims. Check its datum.")
    return replace(grid, values=grid.values + offset)


def extent_of(network: Network, margin: float) -> Any:
    bounds = shapely.total_bounds([pipe.line for pipe in network.pipes])
    return shapely.box(*(bounds + margin * np.array([-1, -1, 1, 1])))


def empty_grid(extent: Any, finest: float) -> Grid:
    west, south, east, north = extent.bounds
    cell = max(finest, math.ceil(2 * math.sqrt((east - west) * (north - south) / MAX_CELLS)) / 2)
    shape = math.ceil((north - south) / cell), math.ceil((east - west) / cell)
    return Grid(np.zeros(shape), west, north, cell)
