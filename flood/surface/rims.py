"""The ground where there is no GeoTIFF: a surface through the manholes' rims.

Along a pipe the ground runs straight from rim to rim, as its street does. Between streets it is a spline in
tension, which has no facets for water to gather on. Past the outermost streets it goes on for a short
way without rising, so that it holds no water back, and then the map ends.
"""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import shapely
from scipy import ndimage, sparse
from scipy.sparse.linalg import spsolve
from scipy.spatial import KDTree

from flood.network.elements import Network, Node
from flood.surface.terrain import (
    FINEST,
    SMOOTHING,
    Grid,
    empty_grid,
    extent_of,
    fill_from_nearest,
    near_pipes,
)

MARGIN = 60.0  # m past the outermost streets; the rims say nothing of ground further off
_SPAN = 150.0  # m: ground between streets up to twice this far apart is interpolated
_STIFFNESS = 20.0  # m for which a slope carries on past a street
_COARSENESS = 3  # the spline's cells are this many of the map's wide
_SURVEYED_REACH = 40.0  # m: a rim that was guessed is ground too, but only this far from any surveyed one
_NEIGHBOURS = 5
_STANDS_OUT = 3.0  # m from the neighbours' median


def rim_surface(network: Network) -> Grid:
    grid = empty_grid(extent_of(network, _SPAN + 2 * SMOOTHING), FINEST)
    shape = [math.ceil(count / _COARSENESS) for count in grid.values.shape]
    coarse = replace(grid, values=np.zeros(shape), cell=grid.cell * _COARSENESS)
    fixed = _mean_by_cell(coarse, *_known_ground(network, coarse.cell))
    between = _between_pipes(coarse, network) | (np.isfinite(fixed) & near_pipes(coarse, network, MARGIN))
    levels = _spline(fixed, between, _STIFFNESS / coarse.cell)
    levels = _without_invented_hollows(levels, np.isfinite(fixed))
    levels = fill_from_nearest(levels, np.isnan(levels))
    distances = ndimage.distance_transform_edt(~between) * coarse.cell

    def refined(values: Any) -> Any:
        rows, columns = grid.values.shape
        return ndimage.zoom(values, _COARSENESS, order=1, mode="nearest", grid_mode=True)[:rows, :columns]

    levels = ndimage.gaussian_filter(refined(levels), SMOOTHING / grid.cell, mode="nearest")
    distances = ndimage.gaussian_filter(refined(distances), _COARSENESS)
    levels = _with_widening_valleys(levels, distances, grid.cell)
    known = distances <= max(MARGIN, 2 * coarse.cell)
    return replace(grid, values=np.where(ndimage.binary_fill_holes(known), levels, math.nan))


def _trusted_rims(network: Network) -> dict[Node, float]:
    nodes = [*network.nodes, *network.left_out]
    rims = {node: node.rim for node in nodes if node.xy and node.rim is not None}
    # Such a "rim" is the floor of a pipe's mouth, and would cut a trench through the ground.
    rims = {node: rim for node, rim in rims.items() if not (node.outfall and rim == node.invert)} or rims
    surveyed = [node for node in rims if node.origin == "table"] or list(rims)
    tree = KDTree([node.xy for node in surveyed])
    guessed = [node for node in rims if node.origin == "end" and tree.query(node.xy)[0] > _SURVEYED_REACH]
    nodes = surveyed + guessed
    xy, levels = np.array([node.xy for node in nodes]), np.array([rims[node] for node in nodes])
    _, neighbours = KDTree(xy).query(xy, np.arange(min(_NEIGHBOURS, len(xy))) + 1)
    fits = np.abs(levels - np.median(levels[neighbours], axis=1)) < _STANDS_OUT
    # Manholes that no pipe reaches went through no check, so those that stand out are passed over.
    connected = set(network.nodes)
    return {node: rims[node] for node, fit in zip(nodes, fits, strict=True) if fit or node in connected}


def _known_ground(network: Network, step: float) -> tuple[Any, Any]:
    """Points and their levels: the rims, and one every `step` metres along each pipe between two of them."""
    rims = _trusted_rims(network)
    rims |= _levels_along_pipes(network, rims)
    points, levels = [np.array([node.xy for node in rims])], [np.array(list(rims.values()))]
    pipes = [pipe for pipe in network.pipes if all(end.node in rims for end in pipe.ends)]
    if pipes:
        lines = np.array([pipe.line for pipe in pipes])
        xy, owner = shapely.get_coordinates(shapely.segmentize(lines, step / 2), return_index=True)
        share = np.nan_to_num(shapely.line_locate_point(lines[owner], shapely.points(xy), normalized=True))
        first, last = np.array([[rims[end.node] for end in pipe.ends] for pipe in pipes])[owner].T
        points.append(xy)
        levels.append(first + (last - first) * share)
    return np.vstack(points), np.concatenate(levels)


def _levels_along_pipes(network: Network, rims: dict[Node, float]) -> dict[Node, float]:
    """The ground at tees and other nodes with no rim to trust, from the rims up and down their pipes."""
    number = {node: i for i, node in enumerate(network.nodes)}
    pairs = np.array([[number[end.node] for end in pipe.ends] for pipe in network.pipes])
    nearness = 1 / np.maximum(shapely.length([pipe.line for pipe in network.pipes]), 1)
    levels = _relax(np.array([rims.get(node, math.nan) for node in network.nodes]), pairs, nearness)
    return {node: level for node, level in zip(network.nodes, levels, strict=True) if not math.isnan(level)}


def _mean_by_cell(grid: Grid, xy: Any, levels: Any) -> Any:
    """NaN in a cell that holds no point."""
    inside = grid.covers(xy)
    cells = grid.index(xy[inside])
    totals, counts = np.zeros((2, *grid.values.shape))
    np.add.at(totals, cells, levels[inside])
    np.add.at(counts, cells, 1)
    return np.divide(totals, counts, out=np.full_like(totals, math.nan), where=counts > 0)


def _between_pipes(grid: Grid, network: Network) -> Any:
    """The cells that have a pipe on them, or pipes on either side."""
    near = ndimage.binary_fill_holes(near_pipes(grid, network, _SPAN))
    inland = ndimage.distance_transform_edt(np.pad(near, 1))[1:-1, 1:-1] * grid.cell
    return inland > _SPAN


def _spline(fixed: Any, inside: Any, stiffness: float) -> Any:
    """A smooth surface through the cells of `fixed` that are not NaN. It is NaN where not `inside`."""
    number = np.arange(fixed.size).reshape(fixed.shape)
    across = np.stack([number[:, :-1], number[:, 1:]], axis=-1)[inside[:, :-1] & inside[:, 1:]]
    down = np.stack([number[:-1], number[1:]], axis=-1)[inside[:-1] & inside[1:]]
    pairs = np.vstack([across, down])
    levels = np.where(inside, fixed, math.nan).ravel()
    return _relax(levels, pairs, np.ones(len(pairs)), stiffness).reshape(fixed.shape)


def _without_invented_hollows(levels: Any, is_surveyed: Any) -> Any:
    """Fills each hollow that has no surveyed cell in it: a spline swings low beside a steep step."""
    is_outside = np.isnan(levels)
    floor = np.where(is_outside, -math.inf, levels)
    filled = np.where(is_surveyed | is_outside, floor, math.inf)
    while True:
        lowered = np.maximum(floor, ndimage.minimum_filter(filled, 3, mode="constant", cval=-math.inf))
        if (lowered == filled).all():
            return np.where(is_outside, math.nan, filled)
        filled = lowered


def _with_widening_valleys(levels: Any, distances: Any, cell: float) -> Any:
    """Carried straight outwards, a low rim would cut a ditch through the margin, and water run deep in it.

    So with every other cell away from the streets, the ground is lowered to its lowest neighbour.
    """
    for reach in np.arange(SMOOTHING, MARGIN, 2 * cell):
        levels = np.where(distances > reach, ndimage.minimum_filter(levels, 3), levels)
    return np.where(distances > SMOOTHING, ndimage.uniform_filter(levels, 3), levels)  # with no terraces


def _relax(levels: Any, pairs: Any, weights: Any, stiffness: float = 0.0) -> Any:
    """Fills the NaNs among a graph's `levels`, in each piece of it that has any level.

    With no stiffness, each becomes the weighted mean of its neighbours. Stiffness resists bending too.
    """
    links = sparse.coo_array((weights, tuple(pairs.T)), shape=(len(levels),) * 2)
    links = (links + links.T).tocsr()
    known = ~np.isnan(levels)
    _, piece = sparse.csgraph.connected_components(links)
    sought = ~known & np.isin(piece, piece[known])
    levels = levels.copy()
    if sought.any():
        tension = sparse.csgraph.laplacian(links).tocsr()
        balance = (tension + stiffness**2 * tension @ tension)[sought]
        levels[sought] = spsolve(balance[:, sought], -balance[:, known] @ levels[known])
    return levels
