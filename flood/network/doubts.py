"""Finds recorded levels that cannot be right: wrong columns, swaps, and levels that contradict each other."""

from statistics import median

from flood.network.elements import End, Meetings, Network, Node, Pipe
from flood.network.outliers import discard_chasms, discard_end, discard_outliers, discard_placeholders
from tabular.errors import InputError

_Ends = list[tuple[Pipe, End]]


def discard_doubtful_levels(network: Network) -> None:
    meetings = network.meetings()
    discard_placeholders(network, meetings)
    _check_columns_agree(network)
    discard_outliers(network, meetings)
    for node in network.nodes:
        _unswap_manhole(node, meetings[node], network)
    for pipe in network.conduits:
        _unswap_pipe(pipe, network, meetings)
    for node in network.nodes:
        _reconcile(node, meetings[node], network)
    discard_chasms(network, meetings)


def _check_columns_agree(network: Network) -> None:
    """One odd level is a slip. When most are odd, a column was mapped or converted wrongly."""
    cure = "Check the mapping and the units, and that these columns hold levels rather than depths."
    depths = [n.rim - n.invert for n in network.nodes if n.rim is not None and n.invert is not None]
    if depths and not 0 < median(depths) < 25:
        raise InputError(f"RimElevation is typically {median(depths):.3g} m above InvertElevation. {cure}")
    ends = [(end.level, end.node) for pipe in network.pipes for end in pipe.ends if end.level is not None]
    drops = [level - node.invert for level, node in ends if node.invert is not None]
    if drops and abs(median(drops)) > 3:
        raise InputError(
            f"InletElevation and OutletElevation are typically {median(drops):+.3g} m from the manholes' "
            f"InvertElevation. {cure}"
        )
    covers = [node.rim - level for level, node in ends if node.rim is not None]
    if covers and not 0 < median(covers) < 25:
        raise InputError(
            f"RimElevation is typically {median(covers):.3g} m above InletElevation and "
            f"OutletElevation. {cure}"
        )


def _unswap_manhole(node: Node, ends: _Ends, network: Network) -> None:
    if node.rim is None or node.invert is None or node.rim > node.invert:
        return
    lowest = min((end.level for _, end in ends if end.level is not None), default=node.rim)
    if (
        node.rim < node.invert
        and abs(lowest - node.rim) < abs(lowest - node.invert)
        and lowest > node.rim - 1
    ):
        node.rim, node.invert = node.invert, node.rim
        network.note("levels_swapped", node, f"rim is now {node.rim:g} m and invert {node.invert:g} m")
    elif lowest < node.rim - 0.3:
        network.note("value_ignored", node, f"invert {node.invert:g} m is not below its rim")
        node.invert = None
    else:
        network.note("value_ignored", node, f"rim {node.rim:g} m is not above its invert")
        node.rim = None


def _unswap_pipe(pipe: Pipe, network: Network, meetings: Meetings) -> None:
    """As recorded an end lies under its manhole's floor; the other way round, the levels fit."""
    top, bottom = pipe.inlet.level, pipe.outlet.level
    upper, lower = pipe.inlet.node.invert, pipe.outlet.node.invert
    if upper is None and lower is None:  # then the pipes that it meets stand in, if they do at both ends
        floors = [
            min(
                (other.level for _, other in meetings[end.node] if other is not end and other.level),
                default=None,
            )
            for end in pipe.ends
        ]
        upper, lower = (None, None) if None in (*floors, top, bottom) else floors

    def least_height(first: float | None, second: float | None) -> float | None:
        pairs = ((first, upper), (second, lower))
        return min((a - b for a, b in pairs if a is not None and b is not None), default=None)

    recorded, swapped = least_height(top, bottom), least_height(bottom, top)
    if recorded is None or swapped is None or recorded > -0.1 or abs(swapped) > 0.03:
        return
    pipe.inlet.level, pipe.outlet.level = bottom, top
    if pipe.runs_by_gravity and (bottom or upper or 0) < (top or lower or 0):  # so the ids were backwards
        pipe.reverse()
        network.note("reversed", pipe, f"its levels show that it runs to {pipe.outlet.node.name}")
    else:
        network.note(
            "levels_swapped", pipe, "its inlet and outlet levels fit its manholes the other way round"
        )


def _reconcile(node: Node, ends: _Ends, network: Network) -> None:
    """A pipe cannot meet a manhole above its rim, or far under its floor. The odd one out goes."""
    levels = [end.level for _, end in ends if end.level is not None]
    for pipe, end in ends:
        if end.level is None:
            continue
        if node.rim is not None and end.level >= node.rim:
            if (node.invert is not None and node.invert < node.rim) or min(levels) < node.rim:
                discard_end(pipe, end, f"is above the rim of {node.name}", network)
            else:
                network.note("value_ignored", node, f"rim {node.rim:g} m is below its pipes")
                node.rim = None
        elif node.invert is not None and end.level < node.invert - 3 and max(levels) > node.invert - 0.5:
            discard_end(pipe, end, f"is far below the floor of {node.name}", network)
