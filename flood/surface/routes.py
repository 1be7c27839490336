"""Walks from starting points to the best shelter that can be reached."""

import heapq
import math
from typing import Any, NamedTuple

import numpy as np
import shapely
from scipy.sparse.csgraph import dijkstra

from flood.network.layers import Place
from flood.report import Route
from flood.surface.streets import MAX_WALK_TO_ROAD, Streets
from flood.surface.terrain import Grid

SHELTER_FLOODED_AT = 0.05  # m
_WADING = 4.0  # water just under the safe depth adds this many times its length to a route's cost
_DAMP = 0.005  # m: less rounds to no water


class Walk(NamedTuple):
    route: Route
    start: Place
    line: Any  # None where there is nowhere to go


def is_flooded(shelter: Place, depths: Grid, safe_depth: float) -> bool:
    return bool(depths.at(shelter.xy) >= min(SHELTER_FLOODED_AT, safe_depth))


class Router:
    """Finds the ways through one storm's water. `modelled` is true where `depths` can be believed."""

    def __init__(
        self, streets: Streets, shelters: list[Place], depths: Grid, modelled: Grid, safe_depth: float
    ) -> None:
        self._streets, self._safe_depth = streets, safe_depth
        self._at_vertex, on_edge = streets.depths(depths)
        self._open = {
            streets.doors[place]: place
            for place in shelters
            if place in streets.doors and not is_flooded(place, depths, safe_depth)
        }
        unknown = streets.not_modelled(modelled)
        # Where nothing is known, the water may be as deep as any that a route goes through.
        risk = np.where(unknown, 1, on_edge / safe_depth)
        costs = streets.graph(streets.lengths * (1 + _WADING * risk), on_edge < safe_depth)
        self._onward, self._target = np.full((2, len(streets.xy)), -1)
        if self._open:
            _, self._onward, self._target = dijkstra(
                costs, indices=list(self._open), min_only=True, return_predecessors=True
            )
        self._water = streets.graph(on_edge, on_edge > 0)
        self._unknown = streets.graph(streets.lengths, unknown)

    def walk(self, start: Place) -> Walk:
        if start not in self._streets.doors:
            return _refusal(start, f"the nearest road is over {MAX_WALK_TO_ROAD:g} m away.")
        path = [self._streets.doors[start]]
        wading = self._at_vertex[path[0]] >= self._safe_depth
        if wading and not (path := self._way_out(path[0])):
            return _refusal(start, "no road leads out of the water. Go to an upper floor.")
        shelter = self._open.get(self._target[path[-1]])
        if not shelter and not wading:
            why = f"no road leads to a dry shelter without crossing {self._safe_depth:g} m of water."
            return _refusal(start, why if self._open else "no shelter is dry and on a road.")
        while self._onward[path[-1]] >= 0:
            path.append(int(self._onward[path[-1]]))
        path.append(path[-1])  # so that a start at its shelter's door has a step too
        steps = path[:-1], path[1:]
        line = shapely.LineString(self._streets.xy[path]).simplify(0.05)
        deepest, unknown = float(self._water[steps].max()), float(self._unknown[steps].sum())
        return Walk(_route(start, shelter, line.length, deepest, unknown, wading), start, line)

    def _way_out(self, start: int) -> list[int]:
        """The path to shallow water whose deepest point is least, and then with least wading.

        An exit with no shelter beyond it is passed over for one that has, unless that means deeper water.
        """
        water, xy = self._water, self._streets.xy
        queue = [(0.0, 0.0, start, start)]
        came_from: dict[int, int] = {}
        way_out, allowed = None, math.inf
        while queue and queue[0][0] <= allowed:
            deepest, waded, vertex, previous = heapq.heappop(queue)
            if vertex in came_from:
                continue
            came_from[vertex] = previous
            if self._at_vertex[vertex] < self._safe_depth:
                if way_out is None or self._target[vertex] >= 0:
                    way_out, allowed = vertex, deepest
                if self._target[vertex] >= 0:
                    break
                continue
            row = slice(water.indptr[vertex], water.indptr[vertex + 1])
            for other, depth in zip(water.indices[row].tolist(), water.data[row].tolist(), strict=True):
                effort = depth**3 * math.dist(xy[vertex], xy[other])
                heapq.heappush(queue, (max(deepest, depth), waded + effort, other, vertex))
        path = [] if way_out is None else [way_out]
        while path and path[-1] != start:
            path.append(came_from[path[-1]])
        return path[::-1]


def _refusal(start: Place, why: str) -> Walk:
    return Walk(Route(start=start.name, status="no_safe_route", advice=f"No safe route: {why}"), start, None)


def _route(
    start: Place, shelter: Place | None, length: float, deepest: float, unknown: float, wading: bool
) -> Route:
    """`unknown` is how many metres of `length` are not modelled."""
    way = f"{length:,.0f} m to {shelter.name}" if shelter else f"{length:,.0f} m"
    if deepest >= _DAMP:
        way += f", through water up to {deepest:.2f} m deep"
    elif not unknown:
        way += ", on dry roads"
    if unknown:
        way += f"; {max(unknown, 1):,.0f} m of it is not modelled, and may be flooded"
    route = Route(
        start=start.name,
        status="safe",
        shelter=shelter.name if shelter else None,
        length=round(length),
        max_depth=round(deepest, 2),
        advice=f"Safe: {way}.",
    )
    if not shelter:
        route.status = "no_safe_route"
        route.advice = f"No safe route to a shelter. The shallowest way out is {way}."
    elif wading:
        route.status = "starts_in_water"
        route.advice = f"Unsafe: starts in deep water. By the shallowest way out, {way}."
    elif unknown:
        route.status = "not_modelled"
        route.advice = f"Not modelled: {way}."
    return route
