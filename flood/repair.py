"""From harmonized tables to a network that SWMM can run, with every change noted."""

from pathlib import Path
from typing import NamedTuple

from flood.network.connect import connect
from flood.network.doubts import discard_doubtful_levels
from flood.network.elements import Network, Node, some
from flood.network.levels import complete_inverts, complete_rims
from flood.network.outfalls import (
    add_inflows,
    add_outfall_nodes,
    mark_dead_ends,
    name_outfalls,
    settle_outfalls,
)
from flood.network.plane import Plane
from flood.network.sections import complete_sections
from flood.network.tables import read_network
from flood.study import Study
from flood.surface.terrain import Grid, read_geotiff
from tabular.errors import InputError
from tabular.withheld import shown


class Repaired(NamedTuple):
    network: Network
    plane: Plane
    terrain: Grid | None
    dead_ends: list[Node]
    closed: set[Node]  # the nodes that reach no outfall


def repair(study: Study) -> Repaired:
    network, plane = read_network(study)
    if isinstance(study.outfalls, Path):
        add_outfall_nodes(network, study.outfalls, plane)
    connect(network, study.assumptions.snap_tolerance)
    complete_sections(network)
    discard_doubtful_levels(network)
    name_outfalls(network, study.outfalls, plane)
    add_inflows(network, study.inflows)
    complete_inverts(network)
    settle_outfalls(network, study.edge_outfalls)
    if not network.is_drawn:
        _check_nothing_needs_a_map(study, network)
    terrain = read_geotiff(study.terrain, network, plane) if study.terrain else None
    complete_rims(network, terrain.level if terrain else None)
    tailwater, highest = study.assumptions.tailwater, max(node.rim or 0 for node in network.nodes)
    if tailwater is not None and tailwater > highest:
        raise InputError(
            f"A tailwater of {tailwater:g} m is above every rim (the highest is {shown(f'{highest:g}')} m). "
            "Give it in metres, on the datum of the network's levels."
        )
    dead_ends, closed = mark_dead_ends(network)
    if dead_ends:
        network.warnings.append(
            f"Water backs up at {some(node.name for node in dead_ends)}: no pipe leaves, and the data do not "
            "end there. If it does leave, name them in `outfalls`; until then flooding there is overstated."
        )
    return Repaired(network, plane, terrain, dead_ends, closed)


def _check_nothing_needs_a_map(study: Study, network: Network) -> None:
    layers = ("catchments", "terrain", "roads", "buildings", "parcels", "shelters", "cctv", "starts")
    if given := [name for name in layers if getattr(study, name)]:
        raise InputError(
            f"The network has no coordinates, so `{given[0]}` cannot be laid over it. "
            "Give the junctions X and Y, or the conduits lines."
        )
    network.warnings.append("The network has no coordinates, so there is no map. Give the junctions X and Y.")
