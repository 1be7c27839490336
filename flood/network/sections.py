"""Completes each pipe's length, shape, size and roughness."""

import math
from collections.abc import Callable
from statistics import median, median_high, mode
from typing import TypeVar

from flood.network.elements import Meetings, Network, Pipe, some
from flood.network.plane import FOOT, is_near
from flood.study import MayBeRaw
from tabular.errors import InputError

# SWMM's shapes. Those that need a width have its usual ratio to the height.
SHAPES: dict[str, float | None] = {
    **dict.fromkeys(["CIRCULAR", "EGG", "HORSESHOE", "GOTHIC", "CATENARY"]),
    **dict.fromkeys(["SEMIELLIPTICAL", "BASKETHANDLE", "SEMICIRCULAR"]),
    **dict.fromkeys(["RECT_CLOSED", "RECT_OPEN", "TRAPEZOIDAL"], 1.0),
    **dict.fromkeys(["TRIANGULAR", "PARABOLIC"], 2.0),
    "HORIZ_ELLIPSE": 1.56,
    "VERT_ELLIPSE": 0.64,
    "ARCH": 1.6,
}
DEFAULT_ROUGHNESS = 0.013
MIN_SIZED_SHARE = 0.5
_MIN_LENGTH = 0.1
T = TypeVar("T")


def complete_sections(network: Network) -> None:
    if not network.pipes:
        raise InputError("No pipe joins two different nodes. Check the columns FromNode and ToNode.")
    meetings = network.meetings()
    _lengths(network)
    _sizes(network, meetings)
    _shapes(network, meetings)
    _roughness(network, meetings)


def _lengths(network: Network) -> None:
    drawn = {pipe: pipe.line.length for pipe in network.pipes if pipe.line is not None}
    ratios = [pipe.length / span for pipe, span in drawn.items() if pipe.length and span > 1]
    ratio = median(ratios) if ratios else 1.0
    if is_near(ratio, 1 / FOOT) or (len(ratios) >= 5 and not 0.5 < ratio < 2.5):
        raise MayBeRaw(
            f"The conduits are not harmonized, or `crs` is wrong: Length is typically {ratio:.3g} times the "
            "drawn length. Run harmonize on them, and name Length's unit in `units`."
        )
    # Lengths that a GIS measured in Web Mercator are all too long by one factor.
    if len(ratios) >= 5 and ratio > 1.1 and median(abs(r / ratio - 1) for r in ratios) < 0.01:
        network.warnings.append(
            f"Every Length is {ratio:.2f} times the drawn length, which was used instead."
        )
        for pipe, span in drawn.items():
            pipe.length = span
    stated = [pipe.length for pipe in network.pipes if pipe.length]
    if not drawn:
        _require(network, lambda pipe: pipe.length, "Length, and there are no coordinates to measure one")
    elif not stated:
        network.warnings.append("No pipe has a Length; all were measured on the drawing.")
    typical = median(stated) if stated else 0.0
    for pipe in network.pipes:
        span = drawn.get(pipe, 0.0)
        if not pipe.length:
            pipe.length = span if pipe in drawn else typical
            if stated:
                source = "as drawn" if pipe in drawn else "the network's median"
                network.note("length_estimated", pipe, f"{pipe.length:.1f} m, {source}")
        elif span > 1 and abs(pipe.length - span) > 20 and not 1 / 3 < pipe.length / span / ratio < 5:
            network.note("length_estimated", pipe, f"{span:.1f} m as drawn, not {pipe.length:g} m")
            pipe.length = span
        pipe.length = max(pipe.length, _MIN_LENGTH)


def _require(network: Network, value: Callable[[Pipe], float], what: str) -> None:
    lacking = [pipe.name for pipe in network.pipes if not value(pipe)]
    if len(lacking) > (1 - MIN_SIZED_SHARE) * len(network.pipes):
        raise MayBeRaw(
            f"Too little data to simulate: {len(lacking):,} of {len(network.pipes):,} pipes have no {what}. "
            f"At least half need one. Check the mapping, or fill in {some(lacking)}."
        )


def _sizes(network: Network, meetings: Meetings) -> None:
    for pipe in network.pipes:
        if pipe.width and not pipe.height:
            pipe.height = pipe.width / (SHAPES.get(pipe.shape) or 1)
            network.note("size_estimated", pipe, f"height {pipe.height:.3g} m, from its width")
    _require(network, lambda pipe: pipe.height, "Diameter")

    def choose(pipe: Pipe, beside: dict[Pipe, float]) -> float:
        # Sewers grow downstream: a pipe is as large as the largest that feeds it, or else as the next.
        above = [height for other, height in beside.items() if other.outlet.node is pipe.inlet.node]
        below = [height for other, height in beside.items() if other.inlet.node is pipe.outlet.node]
        return max(above) if above else min(below or beside.values())

    known = {pipe: pipe.height for pipe in network.pipes if pipe.height}
    for pipe, height, source in _from_neighbours(
        network, meetings, known, choose, median_high(known.values())
    ):
        pipe.height = height
        network.note("size_estimated", pipe, f"{height:.3g} m, {source}")


def _shapes(network: Network, meetings: Meetings) -> None:
    known = {pipe: pipe.shape for pipe in network.pipes if pipe.shape}
    if not known:
        network.warnings.append("No pipe has a Shape; each is taken as round, or a box if its Width differs.")
    for pipe, shape, source in _from_neighbours(network, meetings, known, _likest, "CIRCULAR"):
        if pipe.width and not math.isclose(pipe.width, pipe.height) and not SHAPES[shape]:
            shape, source = "RECT_CLOSED", "since its width and height differ"
        elif not pipe.width and SHAPES[shape] and not _size_matches(pipe, shape, meetings):
            shape, source = "CIRCULAR", "since it has no width"
        pipe.shape = shape
        if known:
            network.note("shape_estimated", pipe, f"{shape}, {source}")
    for pipe in network.pipes:
        if (ratio := SHAPES[pipe.shape]) and not pipe.width:
            widths = [other.width for other in _size_matches(pipe, pipe.shape, meetings)]
            pipe.width = max(widths, default=0) or ratio * pipe.height
            network.note("size_estimated", pipe, f"width {pipe.width:.3g} m")
        if pipe.sediment > 0.95 * pipe.height:
            network.note("value_ignored", pipe, f"SedimentHeight {pipe.sediment:g} m fills it; 95% was taken")
            pipe.sediment = 0.95 * pipe.height


def _size_matches(pipe: Pipe, shape: str, meetings: Meetings) -> list[Pipe]:
    beside = (other for end in pipe.ends for other, _ in meetings[end.node])
    return [other for other in beside if other.shape == shape and other.height == pipe.height]


def _roughness(network: Network, meetings: Meetings) -> None:
    known = {pipe: pipe.roughness for pipe in network.pipes if pipe.roughness}
    if not known:
        network.warnings.append(f"No pipe has a Roughness; n = {DEFAULT_ROUGHNESS} was taken for all.")
    usual = mode(known.values() or [DEFAULT_ROUGHNESS])
    for pipe, roughness, source in _from_neighbours(network, meetings, known, _likest, usual):
        pipe.roughness = roughness
        if known:
            network.note("roughness_estimated", pipe, f"n = {roughness:g}, {source}")


def _likest(pipe: Pipe, beside: dict[Pipe, T]) -> T:
    """A trunk is built like the trunk that it continues, not like the branch that joins it."""
    return beside[min(beside, key=lambda other: abs(other.height - pipe.height))]


def _from_neighbours(
    network: Network,
    meetings: Meetings,
    known: dict[Pipe, T],
    choose: Callable[[Pipe, dict[Pipe, T]], T],
    usual: T,
) -> list[tuple[Pipe, T, str]]:
    """A value for each pipe that lacks one, passed on from the nearest pipes that have one."""
    values = dict(known)
    front = list(known)
    while front:
        beside = (other for pipe in front for end in pipe.ends for other, _ in meetings[end.node])
        wave = {}
        for pipe in dict.fromkeys(other for other in beside if other not in values):
            near = {p: values[p] for end in pipe.ends for p, _ in meetings[end.node] if p in values}
            wave[pipe] = choose(pipe, near)
        values |= wave
        front = list(wave)
    return [
        (pipe, values.get(pipe, usual), "from its neighbours" if pipe in values else "usual in this network")
        for pipe in network.pipes
        if pipe not in known
    ]
