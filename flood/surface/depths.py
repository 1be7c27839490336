"""Depth classes, and the outlines of the water in each."""

from typing import Any, NamedTuple

import numpy as np
import shapely
from rasterio.features import shapes
from scipy import ndimage

from flood.surface.terrain import Grid


class DepthClass(NamedTuple):
    least: float  # m
    label: str
    colour: str


# Brighter is shallower, as on the flood paper's maps.
CLASSES = (
    DepthClass(0.0, "under 0.05 m", "#fbf2c0"),
    DepthClass(0.05, "0.05–0.15 m", "#fddf75"),
    DepthClass(0.15, "0.15–0.3 m", "#fbb347"),
    DepthClass(0.3, "0.3–0.5 m", "#f2712f"),
    DepthClass(0.5, "0.5–1 m", "#d12a26"),
    DepthClass(1.0, "over 1 m", "#7a0f2b"),
)


class Patch(NamedTuple):
    """Connected cells of one class."""

    grade: int  # an index of CLASSES
    outline: Any
    area: float
    volume: float
    max_depth: float


def grades_of(depths: Grid) -> Any:
    """Each cell's index in CLASSES."""
    return np.digitize(depths.values, [each.least for each in CLASSES[1:]])


def patches(depths: Grid) -> list[Patch]:
    grades = grades_of(depths)
    found = []
    for grade in range(len(CLASSES)):
        labels, total = ndimage.label((grades == grade) & (depths.values > 0))
        if not total:
            continue
        numbers = np.arange(1, total + 1)
        volumes = ndimage.sum_labels(depths.values, labels, numbers) * depths.cell**2
        deepest = ndimage.maximum(depths.values, labels, numbers)
        for geometry, label in shapes(labels, labels > 0, transform=depths.transform):
            outline, i = shapely.geometry.shape(geometry), int(label) - 1
            found.append(Patch(grade, outline, outline.area, float(volumes[i]), float(deepest[i])))
    return found
