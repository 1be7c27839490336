"""Where the study can say whether the ground is wet or dry."""

from dataclasses import replace
from typing import Any

import numpy as np
import shapely
from rasterio.features import rasterize, shapes

from flood.network.elements import Network, Pipe
from flood.surface.terrain import Grid

_CLEARANCE = 10.0  # m: the street of a modelled pipe is modelled, whatever was left out beside it


def left_out_pipes(network: Network) -> list[Pipe]:
    """The drawn pipes that are not in the model."""
    dropped = (part for repair, part in network.repairs if repair.kind == "left_out")
    return [part for part in dict.fromkeys(dropped) if isinstance(part, Pipe) and part.line is not None]


def left_out_districts(network: Network, reach: float) -> Any:
    """One geometry: the ground within `reach` of pipes that were left out, and of none that was modelled."""
    modelled = shapely.STRtree([pipe.line for pipe in network.pipes])
    lines = np.array([pipe.line for pipe in left_out_pipes(network)], object)
    # A repeated row, or a loop beside the network, takes no ground with it.
    middles = shapely.line_interpolate_point(lines, 0.5, normalized=True)
    lines = np.delete(lines, modelled.query(middles, predicate="dwithin", distance=reach)[0])
    districts = shapely.union_all(shapely.buffer(lines, reach, quad_segs=4))
    beside = modelled.geometries[modelled.query(districts, predicate="dwithin", distance=reach)]
    return districts.difference(shapely.union_all(shapely.buffer(beside, max(reach / 2, _CLEARANCE))))


def modelled_cells(ground: Grid, districts: Any) -> Grid:
    """True on the simulated ground, but for the districts that were left out."""
    known = ~np.isnan(ground.values)
    if not districts.is_empty:
        known &= rasterize([districts], known.shape, transform=ground.transform, dtype="uint8") == 0
    return replace(ground, values=known)


def outlines(cells: Grid) -> list[Any]:
    """The polygons that the true cells form."""
    found = shapes(cells.values.astype("uint8"), cells.values, transform=cells.transform)
    return [shapely.geometry.shape(geometry) for geometry, _ in found]
