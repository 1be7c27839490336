"""Walks from starting points to the best shelter that can be reached."""

import heapq
import math
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from flood.network.layers import Place, read_overlay
from flood.network.plane import Plane
from flood.report import Route
from flood.surface.terrain import Grid
from tabular.errors import InputError

SHELTER_FLOODED_AT = 0.05  # m
MAX_WALK_TO_ROAD = 200.0  # m
_SURROUNDINGS = 3000.0  # m of road kept around the map
_PIECE = 4.0  # m: roads are cut so finely that a piece has one depth
_GAP = 3.0  # m: a road that stops this short of another joins it
_WADING = 4.0  # water just under the safe depth adds this many times its length to a route's cost


class Walk(NamedTuple):
    route: Route
    start: Place
    line: Any  # None where there is nowhere to go


def read_roads(path: Path, plane: Plane, ground: Grid) -> Any:
    area = shapely.box(*ground.bounds).buffer(_SURROUNDINGS, join_style="mitre")
    layer = read_overlay(path, plane, area.centroid.coords[0])
    lines = layer.geometry[shapely.get_dimensions(layer.geometry) == 1]
    if not len(lines):
        raise InputError(f"{path.name} holds no lines. Give the roads' centre lines.")
    lines = shapely.get_parts(shapely.clip_by_rect(lines, *area.bounds))
    lines = lines[shapely.length(lines) > 0]
    if not len(lines):
        raise InputError(
            f"No road of {path.name} is within {_SURROUNDINGS:g} m of the network. Check its CRS."
        )
    return lines


def is_flooded(shelter: Place, depths: Grid) -> bool:
    return bool(depths.at(shelter.xy) >= SHELTER_FLOODED_AT)


class Streets:
    """The roads as a graph, with a vertex for each start and shelter."""

    def __init__(self, roads: Any, starts: list[Place], shelters: list[Place]) -> None:
        lines = shapely.segmentize(shapely.get_parts(shapely.union_all(roads)), _PIECE)
        points, line_of = shapely.get_coordinates(lines, return_index=True)
        xy, vertex = np.unique(points.round(2), axis=0, return_inverse=True)
        edges = [np.column_stack([vertex[:-1], vertex[1:]])[line_of[:-1] == line_of[1:]]]
        tree = KDTree(xy)
        for loose in np.flatnonzero(np.bincount(edges[0].ravel()) == 1):
            near = tree.query_ball_point(xy[loose], math.hypot(_GAP, _PIECE / 2))
            edges.append(np.column_stack([np.full(len(near), loose), near]))
        # The way from each place to its nearest road is walked, and may be under water, like any road.
        vertices, size = [xy], len(xy)
        self._vertex: dict[Place, int] = {}
        for place in dict.fromkeys([*starts, *shelters]):
            gap, nearest = tree.query(place.xy)
            if gap <= MAX_WALK_TO_ROAD:
                path = np.linspace(place.xy, xy[nearest], math.ceil(gap / _PIECE) or 1, endpoint=False)
                chain = np.append(np.arange(size, size + len(path)), nearest)
                edges.append(np.column_stack([chain[:-1], chain[1:]]))
                vertices.append(path)
                self._vertex[place], size = size, size + len(path)
        self._xy = np.vstack(vertices)
        pairs = np.unique(np.sort(np.vstack(edges), axis=1), axis=0)
        self._edges = pairs[pairs[:, 0] != pairs[:, 1]]
        self._lengths = np.hypot(*np.subtract(*self._xy[self._edges.T]).T) + 1e-6
        self._starts, self._shelters = starts, shelters

    def off_road(self, places: list[Place]) -> list[str]:
        return [place.name for place in places if place not in self._vertex]

    def walks(self, depths: Grid, safe_depth: float) -> list[Walk]:
        at_vertex = depths.at(self._xy)
        a, b = self._xy[self._edges.T]
        on_edge = np.max([depths.at(a + (b - a) * share) for share in (0.25, 0.5, 0.75)], axis=0)
        on_edge = np.maximum(on_edge, at_vertex[self._edges].max(axis=1))
        safe = on_edge < safe_depth
        open_shelters = {
            self._vertex[place]: place
            for place in self._shelters
            if place in self._vertex and depths.at(place.xy) < min(SHELTER_FLOODED_AT, safe_depth)
        }
        costs = self._graph(self._lengths * (1 + _WADING * on_edge / safe_depth), safe)
        onward, target = np.full((2, len(self._xy)), -1)
        if open_shelters:
            _, onward, target = dijkstra(
                costs, indices=list(open_shelters), min_only=True, return_predecessors=True
            )
        water = self._graph(on_edge, on_edge > 0)

        def walk(start: Place) -> Walk:
            def refusal(why: str) -> Walk:
                return Walk(Route(start=start.name, status="no_safe_route", advice=why), start, None)

            if start not in self._vertex:
                return refusal(f"No route: the nearest road is over {MAX_WALK_TO_ROAD:g} m away.")
            path = [self._vertex[start]]
            wading = at_vertex[path[0]] >= safe_depth
            if wading and not (path := self._way_out(path[0], water, at_vertex, safe_depth, target)):
                return refusal("No safe route: no road leads out of the water. Go to an upper floor.")
            shelter = open_shelters.get(target[path[-1]])
            if not shelter and not wading:
                why = f"no road leads to a dry shelter without crossing {safe_depth:g} m of water"
                return refusal(
                    f"No safe route: {why if open_shelters else 'no shelter is dry and on a road'}."
                )
            while onward[path[-1]] >= 0:
                path.append(int(onward[path[-1]]))
            line = shapely.LineString(self._xy[[*path, path[-1]]]).simplify(0.05)
            deepest = float(water[path[:-1], path[1:]].max()) if len(path) > 1 else 0.0
            return Walk(_route(start, shelter, line.length, deepest, wading), start, line)

        return [walk(start) for start in self._starts]

    def _graph(self, weights: Any, kept: Any) -> Any:
        a, b = self._edges[kept].T
        both_ways = np.concatenate([a, b]), np.concatenate([b, a])
        return csr_array((np.tile(weights[kept], 2), both_ways), shape=(len(self._xy),) * 2)

    def _way_out(self, start: int, water: Any, at_vertex: Any, safe_depth: float, target: Any) -> list[int]:
        """The path to shallow water whose deepest point is least, and then with least wading.

        An exit with no shelter beyond it is passed over for one that has, unless that means deeper water.
        """
        queue = [(0.0, 0.0, start, start)]
        came_from: dict[int, int] = {}
        way_out, allowed = None, math.inf
        while queue and queue[0][0] <= allowed:
            deepest, waded, vertex, previous = heapq.heappop(queue)
            if vertex in came_from:
                continue
            came_from[vertex] = previous
            if at_vertex[vertex] < safe_depth:
                if way_out is None or target[vertex] >= 0:
                    way_out, allowed = vertex, deepest
                if target[vertex] >= 0:
                    break
                continue
            row = slice(water.indptr[vertex], water.indptr[vertex + 1])
            for other, depth in zip(water.indices[row].tolist(), water.data[row].tolist(), strict=True):
                effort = depth**3 * math.dist(self._xy[vertex], self._xy[other])
                heapq.heappush(queue, (max(deepest, depth), waded + effort, other, vertex))
        path = [] if way_out is None else [way_out]
        while path and path[-1] != start:
            path.append(came_from[path[-1]])
        return path[::-1]


def _route(start: Place, shelter: Place | None, length: float, deepest: float, wading: bool) -> Route:
    water = f"through water up to {deepest:.2f} m deep" if deepest >= 0.005 else "on dry roads"
    route = Route(
        start=start.name,
        status="starts_in_water" if wading else "safe",
        shelter=shelter.name if shelter else None,
        length=round(length),
        max_depth=round(deepest, 2),
        advice=f"{length:,.0f} m to {shelter.name}, {water}." if shelter else "",
    )
    if not shelter:
        route.status = "no_safe_route"
        route.advice = f"No safe route to a shelter. The shallowest way out is {length:,.0f} m, {water}."
    elif wading:
        route.advice = f"Starts in deep water. By the shallowest way out: {route.advice}"
    return route
