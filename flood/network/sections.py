"""Completes each pipe's length, shape, size and roughness."""

import math
from bisect import bisect
from statistics import median, median_high

from flood.network.elements import Meetings, Network, Pipe
from flood.network.plane import FOOT, is_near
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
_EGG_HEIGHT = 1.5  # times its width
_NARROWEST_BOX = 0.6  # m: two sizes under this are a slip, unless a shape explains them
_LOWEST_BOX = 0.3  # m: likewise
_MIN_LENGTH = 0.1
_ENOUGH_LENGTHS = 5  # to judge a drawing by
_AGREEING_RATIOS = 1.05  # the largest over the least
_AGREEING_SHARE = 0.3  # of the pipes


def complete_sections(network: Network) -> None:
    _lengths(network)
    meetings = network.meetings()
    _shapes(network)
    _heights(network, meetings)
    _widths(network, meetings)
    _roughness(network)


def _lengths(network: Network) -> None:
    """A stated length holds, unless a drawing that is otherwise to scale plainly contradicts it."""
    conduits = network.conduits
    drawn = {pipe: pipe.line.length for pipe in network.pipes if pipe.line is not None}
    is_to_scale = _check_scale(network, drawn)
    stated = [pipe.length for pipe in conduits if pipe.length]
    if drawn and not stated:
        network.warnings.append("No pipe has a Length; all were measured on the drawing.")
    typical = median(stated) if stated else 0.0
    for pipe in conduits:
        span = drawn.get(pipe, 0.0)
        if not pipe.length:
            pipe.length = span if pipe in drawn else typical
            if stated:
                source = "as drawn" if pipe in drawn else "the network's median"
                network.note("length_estimated", pipe, f"{pipe.length:.1f} m, {source}")
        elif is_to_scale and span > 1 and abs(pipe.length - span) > 20 and not 1 / 3 < pipe.length / span < 3:
            network.note("length_estimated", pipe, f"{span:.1f} m as drawn, not {pipe.length:g} m")
            pipe.length = span
    for pipe in network.pipes:
        pipe.length = max(pipe.length or drawn.get(pipe, 0.0), _MIN_LENGTH)


def judge_drawing(network: Network) -> float | None:
    """The ratio of stated to drawn length on which many pipes agree. If none do, the drawing is a sketch."""
    drawn = [pipe for pipe in network.conduits if pipe.length and pipe.line is not None]
    ratios = sorted(pipe.length / pipe.line.length for pipe in drawn if pipe.line.length > 1)
    if not ratios:
        return None
    counts = [bisect(ratios, ratio * _AGREEING_RATIOS) - place for place, ratio in enumerate(ratios)]
    first, count = counts.index(max(counts)), max(counts)
    if count >= max(_AGREEING_SHARE * len(ratios), min(len(ratios), _ENOUGH_LENGTHS)):
        return float(median(ratios[first : first + count]))
    # Lengths that were paced out, or rounded, still lie about the drawn ones.
    if 2 * sum(0.8 < ratio < 1.25 for ratio in ratios) > len(ratios):
        return 1.0
    # No sketch has so many lines of just the stated length. The others then state a whole run's.
    exact = sum(1 / _AGREEING_RATIOS < ratio < _AGREEING_RATIOS for ratio in ratios)
    if network.has_lines and exact >= max(_AGREEING_SHARE / 3 * len(ratios), 4 * _ENOUGH_LENGTHS):
        return 1.0
    if len(ratios) >= _ENOUGH_LENGTHS:
        network.is_schematic = True
        network.warnings.append(
            "The drawing is not to scale. The stated lengths were used, and the map is only a sketch."
        )
    return None


def _check_scale(network: Network, drawn: dict[Pipe, float]) -> bool:
    """Whether enough stated lengths bear the drawing out."""
    ratio = judge_drawing(network)
    if ratio is None:
        return False
    ratios = [pipe.length / span for pipe, span in drawn.items() if pipe.length and span]
    are_enough = len(ratios) >= _ENOUGH_LENGTHS
    if is_near(ratio, 1 / FOOT) or (are_enough and not 0.5 < ratio < 2.5):
        raise InputError(
            f"Length is typically {ratio:.3g} times the drawn length. Name its unit in `units`, "
            "or check `crs`."
        )
    # Lengths that a GIS measured in Web Mercator are all too long by one factor.
    is_stretched = ratio > 1.1 and median(abs(each / ratio - 1) for each in ratios) < 0.01
    are_of_runs = ratio == 1 and median(ratios) > 1.25
    if are_enough and (is_stretched or are_of_runs):
        network.warnings.append(
            f"Length is typically {median(ratios):.2f} times the drawn length, which was used instead."
        )
        for pipe, span in drawn.items():
            pipe.length = span
    return are_enough


def _shapes(network: Network) -> None:
    """A pipe is round unless its own row says otherwise."""
    conduits = network.conduits
    # Where most rows are silent, silence means round.
    is_usually_stated = 2 * sum(bool(pipe.shape) for pipe in conduits) > len(conduits)
    if not is_usually_stated:
        network.warnings.append("A pipe with no Shape is taken as round, or as a box if its Width differs.")
    for pipe in conduits:
        is_oblong = pipe.width and pipe.height and not math.isclose(pipe.width, pipe.height, rel_tol=0.05)
        if not pipe.shape and is_oblong and (pipe.width < _NARROWEST_BOX or pipe.height < _LOWEST_BOX):
            pipe.shape, pipe.height = "CIRCULAR", min(pipe.height, pipe.width)
            network.note(
                "size_estimated", pipe, f"round and {pipe.height:.3g} m, the lesser of its two sizes"
            )
        elif not pipe.shape and is_oblong:
            pipe.shape = "RECT_CLOSED"
            network.note("shape_estimated", pipe, "a box, since its width and height differ")
        elif not pipe.shape:
            pipe.shape = "CIRCULAR"
            if is_usually_stated:
                network.note("shape_estimated", pipe, "round, since its row says nothing else")
        elif pipe.shape.endswith("_ELLIPSE") and is_oblong:
            # SWMM takes the area from the shorter axis alone, so the wrong one doubles a pipe.
            pipe.shape = "HORIZ_ELLIPSE" if pipe.width > pipe.height else "VERT_ELLIPSE"


def _heights(network: Network, meetings: Meetings) -> None:
    for pipe in network.conduits:
        if pipe.width and not pipe.height:
            pipe.height = pipe.width * (_EGG_HEIGHT if pipe.shape == "EGG" else 1 / (SHAPES[pipe.shape] or 1))
            if pipe.shape != "CIRCULAR":
                network.note("size_estimated", pipe, f"height {pipe.height:.3g} m, from its width")
    front = [pipe for pipe in network.conduits if pipe.height]
    usual = median_high([pipe.height for pipe in front] or [0.0])
    while front:  # sizes pass outwards from the pipes that have one
        beside = (other for pipe in front for other in _neighbours(pipe, meetings) if not other.height)
        wave = {pipe: _height_between(pipe, meetings) for pipe in dict.fromkeys(beside)}
        for pipe, height in wave.items():
            pipe.height = height
            network.note("size_estimated", pipe, f"{height:.3g} m, from its neighbours")
        front = list(wave)
    for pipe in network.conduits:
        if not pipe.height:
            pipe.height = usual
            network.note("size_estimated", pipe, f"{usual:.3g} m, usual in this network")


def _height_between(pipe: Pipe, meetings: Meetings) -> float:
    """Sewers grow downstream: a pipe is as large as the largest that feeds it, or else as the next."""
    sized = [other for other in _neighbours(pipe, meetings) if other.height]
    above = [other.height for other in sized if other.outlet.node is pipe.inlet.node]
    below = [other.height for other in sized if other.inlet.node is pipe.outlet.node]
    return max(above) if above else min(below or [other.height for other in sized])


def _neighbours(pipe: Pipe, meetings: Meetings) -> list[Pipe]:
    """The conduits at its two nodes, itself among them."""
    return [other for end in pipe.ends for other, _ in meetings[end.node] if other.structure is None]


def _widths(network: Network, meetings: Meetings) -> None:
    for pipe in network.conduits:
        if (ratio := SHAPES[pipe.shape]) and not pipe.width:
            beside = _neighbours(pipe, meetings)
            widths = [
                other.width for other in beside if (other.shape, other.height) == (pipe.shape, pipe.height)
            ]
            pipe.width = max(widths) or ratio * pipe.height
            network.note("size_estimated", pipe, f"width {pipe.width:.3g} m")
        if pipe.sediment > 0.95 * pipe.height:
            network.note("value_ignored", pipe, f"SedimentHeight {pipe.sediment:g} m fills it; 95% was taken")
            pipe.sediment = 0.95 * pipe.height


def _roughness(network: Network) -> None:
    """A neighbour's material says nothing of this pipe's, so the usual design value stands in."""
    any_known = any(pipe.roughness for pipe in network.conduits)
    if not any_known:
        network.warnings.append(f"No pipe has a Roughness; n = {DEFAULT_ROUGHNESS} was taken for all.")
    for pipe in network.conduits:
        if not pipe.roughness:
            pipe.roughness = DEFAULT_ROUGHNESS
            if any_known:
                network.note("roughness_estimated", pipe, f"n = {DEFAULT_ROUGHNESS}, as for concrete")
