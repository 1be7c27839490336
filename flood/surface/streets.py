"""The roads as a graph to walk on, in which a bridge does not meet the road below it."""

import math
from typing import Any

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.spatial import KDTree

from flood.network.layers import Place
from flood.surface.roads import Roads
from flood.surface.terrain import Grid

MAX_WALK_TO_ROAD = 200.0  # m
_PIECE = 4.0  # m: roads are cut so finely that a piece has one depth
_GAP = 3.0  # m: a road that stops this short of another joins it
_ALONG_A_PIECE = (0.25, 0.5, 0.75)
_STOREY, _BRIDGE, _TUNNEL = range(3)  # the columns of a road's or a vertex's kind


class Streets:
    """`xy` holds the vertices, and `doors` the vertex of each place that is near a road.

    `unmarked_bridges` counts the crossings that only the drawing shows to be no junction.
    """

    def __init__(self, roads: Roads, places: list[Place]) -> None:
        lines, kinds, self.unmarked_bridges = _split_at_junctions(roads)
        self.xy, self._kinds, self._edges = _vertices_and_edges(lines, kinds)
        drawn_count = len(self.xy)
        self._cut_into_pieces()
        self._join_loose_ends(drawn_count)
        self.doors: dict[Place, int] = {}
        self._add_doors(places)
        pairs = np.unique(np.sort(self._edges, axis=1), axis=0)
        self._edges = pairs[pairs[:, 0] != pairs[:, 1]]
        self.lengths = self._edge_lengths() + 1e-6  # a sparse graph has no edge of length 0

    def graph(self, weights: Any, kept: Any) -> Any:
        """The `kept` edges, both ways, as a sparse matrix of their `weights`."""
        a, b = self._edges[kept].T
        both_ways = np.concatenate([a, b]), np.concatenate([b, a])
        return csr_array((np.tile(weights[kept], 2), both_ways), shape=(len(self.xy),) * 2)

    def depths(self, water: Grid) -> tuple[Any, Any]:
        """The depth at each vertex, and the deepest on each edge. A bridge is wet only at its ends."""
        on_deck = self._kinds[:, _BRIDGE] > 0
        at_vertex = np.where(on_deck, 0, water.at(self.xy))
        between = np.max([water.at(points) for points in self._along_edges()], axis=0)
        between[on_deck[self._edges].any(axis=1)] = 0
        return at_vertex, np.maximum(between, at_vertex[self._edges].max(axis=1))

    def not_modelled(self, modelled: Grid) -> Any:
        """The edges that leave the modelled ground, or go under it."""
        unknown = (modelled.at(self.xy) == 0) | (self._kinds[:, _TUNNEL] > 0)
        return unknown[self._edges].any(axis=1)

    def _along_edges(self) -> list[Any]:
        a, b = self.xy[self._edges.T]
        return [a + (b - a) * share for share in _ALONG_A_PIECE]

    def _edge_lengths(self) -> Any:
        a, b = self.xy[self._edges.T]
        return np.hypot(*(b - a).T)

    def _cut_into_pieces(self) -> None:
        """The new vertices belong to one edge each, even where two fall on the same spot."""
        counts = np.maximum(np.ceil(self._edge_lengths() / _PIECE), 1).astype(int)
        edge = np.repeat(np.arange(len(counts)), counts)
        step = np.arange(len(edge)) - np.repeat(np.cumsum(counts) - counts, counts)
        first, last = self._edges[edge].T
        is_new = step > 0
        starts = np.where(is_new, len(self.xy) + np.cumsum(is_new) - 1, first)
        ends = np.where(step == counts[edge] - 1, last, np.roll(starts, -1))
        xy = self.xy[first] + (self.xy[last] - self.xy[first]) * (step / counts[edge])[:, None]
        self.xy = np.vstack([self.xy, xy[is_new]])
        self._kinds = np.vstack([self._kinds, self._kinds[first[is_new]]])
        self._edges = np.column_stack([starts, ends])

    def _join_loose_ends(self, drawn_count: int) -> None:
        """An end joins what it shares a drawn vertex with, or else what is near and at its height."""
        tree, storeys = KDTree(self.xy), self._kinds[:, _STOREY]
        is_loose = np.bincount(self._edges.ravel(), minlength=len(self.xy)) == 1
        edges = [self._edges]
        for end in np.flatnonzero(is_loose):
            near = np.array(tree.query_ball_point(self.xy[end], math.hypot(_GAP, _PIECE / 2)))
            joined = near[(near != end) & (near < drawn_count) & (self.xy[near] == self.xy[end]).all(axis=1)]
            if storeys[end] == 0 or not len(joined):
                reachable = (storeys[near] == storeys[end]) | (storeys[near] == 0) | is_loose[near]
                joined = np.append(joined, near[reachable])
            edges.append(np.column_stack([np.full(len(joined), end), joined]))
        self._edges = np.vstack(edges)

    def _add_doors(self, places: list[Place]) -> None:
        """The way from each place to its nearest road is walked, and may be under water, like any road."""
        on_ground = np.flatnonzero(self._kinds[:, _STOREY] == 0)
        if not len(on_ground):
            return
        tree = KDTree(self.xy[on_ground])
        vertices, edges, size = [self.xy], [self._edges], len(self.xy)
        for place in dict.fromkeys(places):
            gap, found = tree.query(place.xy)
            if gap > MAX_WALK_TO_ROAD:
                continue
            nearest = on_ground[found]
            path = np.linspace(place.xy, self.xy[nearest], math.ceil(gap / _PIECE) or 1, endpoint=False)
            chain = np.append(np.arange(size, size + len(path)), nearest)
            edges.append(np.column_stack([chain[:-1], chain[1:]]))
            vertices.append(path)
            self.doors[place], size = size, size + len(path)
        self._kinds = np.pad(self._kinds, [(0, size - len(self.xy)), (0, 0)])
        self.xy, self._edges = np.vstack(vertices), np.vstack(edges)


def _split_at_junctions(roads: Roads) -> tuple[Any, Any, int]:
    """Lines that share a vertex wherever one can turn, their kinds, and the number of unmarked bridges.

    A surveyed layer has a vertex at each junction, so where two of its lines cross without one, one passes
    over the other. A sketch has few such vertices, and its crossings are junctions.
    """
    kinds = np.column_stack([roads.storeys, roads.bridges, roads.tunnels]).astype(int)
    on_ground = roads.storeys == 0
    drawn = roads.lines[on_ground]
    split = shapely.get_parts(shapely.union_all(drawn))
    arms_as_drawn, arms_if_split = _arms(drawn), _arms(split)
    shared = (arms_as_drawn >= 3).sum()
    if shared > (arms_if_split >= 3).sum() - shared:
        crossings = (arms_if_split >= 4).sum() - (arms_as_drawn >= 4).sum()
        return roads.lines, kinds, max(int(crossings), 0)
    kinds = np.vstack([np.zeros((len(split), kinds.shape[1]), int), kinds[~on_ground]])
    return np.concatenate([split, roads.lines[~on_ground]]), kinds, 0


def _arms(lines: Any) -> Any:
    """How many ways lead from each vertex."""
    _, _, edges = _vertices_and_edges(lines, np.zeros((len(lines), 1), int))
    return np.bincount(edges.ravel())


def _vertices_and_edges(lines: Any, kinds: Any) -> tuple[Any, Any, Any]:
    """The vertices' positions and kinds, and the pairs of them that are joined. Each storey has its own."""
    points, line_of = shapely.get_coordinates(lines, return_index=True)
    keys = np.column_stack([points.round(2), kinds[line_of, _STOREY]])
    vertices, first, vertex = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    edges = np.column_stack([vertex[:-1], vertex[1:]])[line_of[:-1] == line_of[1:]]
    edges = np.unique(np.sort(edges, axis=1), axis=0)
    return vertices[:, :2], kinds[line_of[first]], edges[edges[:, 0] != edges[:, 1]]
