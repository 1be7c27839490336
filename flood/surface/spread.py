"""Spreads overflow over the ground, conserving its volume.

Water runs downhill to all lower neighbours, leaves a sheet on each cell that it crosses, and fills each
hollow to the brim before it spills on. What reaches the edge of the grid is counted and leaves.
"""

import heapq
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np

from flood.network.elements import XY
from flood.surface.terrain import Grid

SHEET = 0.1  # m: what kerbs and unevenness hold back on level ground; less on a slope
_THINNEST = 0.02
# Running water is deeper than the sheet where Manning's equation says so, for a street of this kind.
_STREET_N = 0.03
_STREET_WIDTH = 10.0  # m
_LEVEL_SLOPE = 0.005
_DROP = 1e-7  # m on one cell: too little to pass on


@dataclass(eq=False)
class _Pool:
    level: float  # of its surface, less the sheet
    cells: list[int]
    shore: list[tuple[float, float, int]] = field(default_factory=list)  # a heap: ground, distance, cell


class _Flood:
    """Amounts of water are in metres over one cell. The grid is flat-indexed, with a border that drains."""

    def __init__(self, ground: Grid, seconds: float) -> None:
        padded = np.pad(ground.values.round(6), 1, constant_values=math.nan)
        padded[np.isnan(padded)] = -math.inf
        self.width = width = padded.shape[1]
        self.ground: list[float] = padded.ravel().tolist()
        side, corner = ground.cell, ground.cell * math.sqrt(2)
        self.around = [(step, side) for step in (-width, -1, 1, width)]
        self.around += [(step, corner) for step in (-width - 1, -width + 1, width - 1, width + 1)]
        self.to_discharge = ground.cell**2 / seconds / max(ground.cell, _STREET_WIDTH)
        self.held: dict[int, float] = {}
        self.passed: dict[int, float] = {}
        self.pools: dict[int, _Pool] = {}
        self.arriving: dict[int, float] = {}
        self.queue: list[tuple[float, int]] = []  # highest first, so a cell gathers its water before it flows
        self.lost = 0.0

    def surface(self, cell: int) -> float:
        pool = self.pools.get(cell)
        return pool.level if pool else self.ground[cell]

    def send(self, cell: int, amount: float) -> None:
        if self.ground[cell] == -math.inf:
            self.lost += amount
            return
        if pool := self.pools.get(cell):
            cell = pool.cells[0]
        if cell not in self.arriving:
            heapq.heappush(self.queue, (-self.surface(cell), cell))
        self.arriving[cell] = self.arriving.get(cell, 0.0) + amount

    def settle(self, heartbeat: Callable[[], None]) -> None:
        for turn in count():
            if not self.queue:
                return
            if turn % 20_000 == 0:
                heartbeat()
            cell = heapq.heappop(self.queue)[1]
            amount = self.arriving.pop(cell)
            if cell in self.pools:
                self._fill(self.pools[cell], amount)
            else:
                self._cross(cell, amount)

    def _cross(self, cell: int, amount: float) -> None:
        here = self.ground[cell]
        falls = [(cell + step, (here - self.surface(cell + step)) / run) for step, run in self.around]
        lower = [(other, slope) for other, slope in falls if slope > 0]
        if not lower:
            pool = _Pool(here, [])
            self._fill(pool, self._absorb(pool, cell, amount))
            return
        steepest = max(_LEVEL_SLOPE, *(slope for _, slope in lower))
        sheet = max(SHEET * _LEVEL_SLOPE / steepest, _THINNEST)
        self.passed[cell] = passed = self.passed.get(cell, 0.0) + amount
        running = (_STREET_N * passed * self.to_discharge / math.sqrt(steepest)) ** 0.6
        held = self.held.get(cell, 0.0)
        kept = amount if amount < _DROP else min(amount, max(max(sheet, running) - held, 0.0))
        self.held[cell] = held + kept
        if amount > kept and steepest == math.inf:
            self.lost += amount - kept
        elif amount > kept:
            share = (amount - kept) / sum(slope for _, slope in lower)
            for other, slope in lower:
                self.send(other, share * slope)

    def _absorb(self, pool: _Pool, cell: int, amount: float) -> float:
        """Adds a cell at the pool's own level, and returns what is left once it has its sheet."""
        amount += self.held.get(cell, 0.0)
        self.held[cell] = min(amount, SHEET)
        self.pools[cell] = pool
        pool.cells.append(cell)
        origin = divmod(pool.cells[0], self.width)
        for step, _ in self.around:
            if self.pools.get(other := cell + step) is not pool:
                distance = math.dist(origin, divmod(other, self.width))  # level ground fills in a circle
                heapq.heappush(pool.shore, (self.ground[other], distance, other))
        return amount - self.held[cell]

    def _fill(self, pool: _Pool, amount: float) -> None:
        last = pool.cells[-1]
        amount += self.held[last]  # the last cell to join may lack some of its sheet
        self.held[last] = min(amount, SHEET)
        amount -= self.held[last]
        while amount > 0:
            ground, _, cell = pool.shore[0]
            other = self.pools.get(cell)
            if other is pool:
                heapq.heappop(pool.shore)
            elif (brim := self.surface(cell)) < pool.level:
                self.send(cell, amount)
                return
            elif ground > pool.level:
                room = (ground - pool.level) * len(pool.cells)
                pool.level = ground if amount >= room else pool.level + amount / len(pool.cells)
                amount -= room
            elif other:
                amount += (brim - pool.level) * len(other.cells)
                pool = self._merge(pool, other)
            else:
                heapq.heappop(pool.shore)
                amount = self._absorb(pool, cell, amount)

    def _merge(self, pool: _Pool, other: _Pool) -> _Pool:
        small, large = sorted((pool, other), key=lambda each: len(each.cells))
        large.level = pool.level
        large.cells += small.cells
        self.pools.update(dict.fromkeys(small.cells, large))
        for entry in small.shore:
            heapq.heappush(large.shore, entry)
        return large


def spread(
    ground: Grid, sources: Iterable[tuple[XY, float]], seconds: float, heartbeat: Callable[[], None]
) -> tuple[Grid, float]:
    """The depths after each source has given its m³ over `seconds`, and the m³ that left the grid."""
    flood, area = _Flood(ground, seconds), ground.cell**2
    for xy, volume in sources:
        row, column = ground.index(xy)
        flood.send(int((row + 1) * flood.width + column + 1), volume / area)
    flood.settle(heartbeat)
    depths = np.zeros(len(flood.ground))
    for cell, held in flood.held.items():
        depths[cell] = held + flood.surface(cell) - flood.ground[cell]
    return replace(ground, values=depths.reshape(-1, flood.width)[1:-1, 1:-1]), flood.lost * area
