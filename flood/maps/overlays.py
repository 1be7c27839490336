"""Buildings and parcels: outlines that are drawn on the map, and do not change the flood."""

from pathlib import Path
from typing import Any, NamedTuple

import shapely

from flood.network.layers import place_names, read_overlay
from flood.network.plane import Plane
from flood.surface.terrain import Grid
from tabular.errors import InputError

_SURROUNDINGS = 300.0  # m around the ground


class Outline(NamedTuple):
    name: str  # may be empty
    shape: Any


def read_outlines(path: Path | None, plane: Plane, ground: Grid, warnings: list[str]) -> list[Outline]:
    """The polygons of `path` that lie on or around `ground`. Closed lines count too, as CAD has them."""
    if path is None:
        return []
    area = shapely.box(*ground.bounds).buffer(_SURROUNDINGS, join_style="mitre")
    layer = read_overlay(path, plane, area.centroid.coords[0])
    warnings += layer.notes
    shapes = layer.geometry.copy()
    is_line = shapely.get_dimensions(shapes) == 1
    shapes[is_line] = shapely.build_area(shapes[is_line])
    is_invalid = ~shapely.is_valid(shapes)
    shapes[is_invalid] = shapely.make_valid(shapes[is_invalid], method="structure", keep_collapsed=False)
    has_area = shapely.area(shapes) > 0
    if not has_area.any():
        raise InputError(f"{path.name} holds no polygons. Give the outlines of the buildings or parcels.")
    shown = has_area & shapely.intersects(area, shapes)
    if not shown.any():
        raise InputError(f"Nothing in {path.name} lies on the map. Check its CRS.")
    if unusable := int((~has_area).sum()):
        warnings.append(
            f"{unusable:,} rows of {path.name} have no outline near the network, and are not drawn."
        )
    rows = zip(place_names(layer), shapes, shown, strict=True)
    return [Outline(" ".join(name.split()), shape) for name, shape, is_shown in rows if is_shown]
