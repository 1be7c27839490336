"""From harmonized tables to a network that SWMM can run, with every change noted."""

from typing import NamedTuple

from flood.network.connect import connect
from flood.network.dead_ends import mark_dead_ends
from flood.network.doubts import discard_doubtful_levels
from flood.network.dry_pipes import drop_dry_pipes
from flood.network.elements import Network, Node, some
from flood.network.levels import complete_inverts, complete_rims, lengthen_steep_pipes, take_ground_levels
from flood.network.needs import check_needs
from flood.network.outfalls import add_inflows, name_outfalls, settle_outfalls
from flood.network.plane import Plane
from flood.network.sections import complete_sections
from flood.network.structures import (
    attach_stations,
    complete_structures,
    drive_force_mains,
    set_aside_stations,
)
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
    behind: dict[Node, Node]  # the dead end of each node from which no pipes lead to a way out


def joined_network(study: Study) -> tuple[Network, Plane]:
    """The tables' links joined to their nodes. Raises `Lacking` unless they hold enough for a model."""
    network, plane = read_network(study)
    stations = set_aside_stations(network)
    connect(network, study.assumptions.snap_tolerance)
    if not network.pipes:
        raise InputError("No pipe joins two different nodes. Check the columns FromNode and ToNode.")
    drop_dry_pipes(network)
    attach_stations(network, stations)
    take_ground_levels(network)
    check_needs(network, study)
    return network, plane


def repair(study: Study) -> Repaired:
    network, plane = joined_network(study)
    complete_sections(network)
    discard_doubtful_levels(network)
    name_outfalls(network, study.outfalls, plane)
    add_inflows(network, study.inflows)
    complete_inverts(network)
    drive_force_mains(network)
    settle_outfalls(network, study.edge_outfalls)
    terrain = terrain_under(study, network, plane)
    complete_rims(network, terrain.level if terrain else None, study.assumptions.cover)
    lengthen_steep_pipes(network)
    complete_structures(network)
    tailwater, highest = study.assumptions.tailwater, max(node.rim or 0 for node in network.nodes)
    if tailwater is not None and tailwater > highest:
        raise InputError(
            f"A tailwater of {tailwater:g} m is above every rim (the highest is {shown(f'{highest:g}')} m). "
            "Give it in metres, on the datum of the network's levels."
        )
    return with_dead_ends(network, plane, terrain)


def terrain_under(study: Study, network: Network, plane: Plane) -> Grid | None:
    if not network.is_drawn:
        _check_nothing_needs_a_map(study, network)
    return read_geotiff(study.terrain, network, plane) if study.terrain else None


def with_dead_ends(network: Network, plane: Plane, terrain: Grid | None) -> Repaired:
    dead_ends, behind = mark_dead_ends(network)
    if dead_ends:
        network.warnings.append(
            f"Water backs up at {some(node.name for node in dead_ends)}: no pipe leaves, and the data do not "
            "end there. If it does leave, name them in `outfalls`; until then flooding there is overstated."
        )
    return Repaired(network, plane, terrain, dead_ends, behind)


def _check_nothing_needs_a_map(study: Study, network: Network) -> None:
    layers = ("terrain", "roads", "buildings", "parcels", "shelters", "cctv", "starts")
    if given := [name for name in layers if getattr(study, name)]:
        raise InputError(
            f"The network has no coordinates, so `{given[0]}` cannot be laid over it. "
            "Give the junctions X and Y, or the conduits lines."
        )
    network.warnings.append("The network has no coordinates, so there is no map. Give the junctions X and Y.")
