"""The ground that drains to each manhole."""

from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
import shapely

from flood.network.elements import Directory, Network, Node, id_key, some
from flood.network.layers import Layer, read_layer, read_overlay
from flood.network.measures import says_something
from flood.network.outfalls import centre_of
from flood.network.plane import Plane
from flood.study import Assumptions
from tabular.errors import InputError, unknown_value

_MAX_OUTLET_DISTANCE = 500  # m from a polygon to the nearest manhole
# Each attribute's field, and the most that it can be.
_GROUND_FIELDS = {
    "Imperviousness": ("imperviousness", 100),
    "Width": ("width", 1e6),
    "Slope": ("slope", 1000),
    "ImperviousRoughness": ("paved_roughness", 1),
    "PerviousRoughness": ("unpaved_roughness", 1),
    "ImperviousStorage": ("paved_storage", 1000),
    "PerviousStorage": ("unpaved_storage", 1000),
    "MaxInfiltration": ("max_infiltration", 10_000),
    "MinInfiltration": ("min_infiltration", 10_000),
    "InfiltrationDecay": ("decay", 1000),
}


@dataclass(frozen=True)
class Ground:
    """How a catchment sheds rain. The defaults are usual for a town."""

    imperviousness: float  # %
    width: float | None = None  # m
    slope: float | None = None  # %
    paved_roughness: float = 0.015
    unpaved_roughness: float = 0.2
    paved_storage: float = 1.5  # mm
    unpaved_storage: float = 5
    max_infiltration: float = 75  # mm/h
    min_infiltration: float = 6
    decay: float = 4  # per hour


@dataclass(eq=False)
class Catchment:
    node: Node  # that its water reaches in the end
    area: float  # m²
    ground: Ground
    outline: Any = None  # None where it has no coordinates
    name: str = ""
    onto: "Catchment | None" = None  # that its water crosses first


def mean_imperviousness(catchments: list[Catchment]) -> float:
    paved = sum(each.area * each.ground.imperviousness for each in catchments)
    return round(paved / (sum(each.area for each in catchments) or 1), 1)


def nearest_ground(network: Network, assumptions: Assumptions) -> list[Catchment]:
    """Each point within the catchment distance of a pipe drains to its nearest manhole."""
    reach, ground = assumptions.catchment_distance, Ground(assumptions.imperviousness)
    pipes = [pipe for pipe in network.pipes if pipe.runs_by_gravity] or network.pipes
    if not network.is_drawn or network.is_schematic:
        areas = dict.fromkeys(_inlets(network), 0.0)
        for pipe in pipes:
            inlets = [end.node for end in pipe.ends if end.node in areas]
            for node in inlets:
                areas[node] += 2 * pipe.length * reach / len(inlets)
        return [Catchment(node, area, ground) for node, area in areas.items() if area]
    strips = shapely.STRtree(shapely.buffer([pipe.line for pipe in pipes], reach, quad_segs=6))
    catchments = []
    for node, cell in _cells(_inlets(network), shapely.box(*shapely.total_bounds(strips.geometries))):
        outline = shapely.union_all(strips.geometries[strips.query(cell)]).intersection(cell)
        if outline.area >= 1:
            catchments.append(Catchment(node, outline.area, ground, outline))
    return catchments


def read_catchments(path: Path, network: Network, plane: Plane, assumptions: Assumptions) -> list[Catchment]:
    """A row drains to its `Outlet`; else to the manholes in its polygon, or to the nearest one."""
    layer = read_layer(path, None)
    has_polygons = network.is_drawn and (shapely.area(layer.geometry) > 0).any()
    if has_polygons:
        layer = read_overlay(path, plane, centre_of(network))
    elif not (layer.header("Area") and layer.header("Outlet")):
        raise InputError(
            f"{path.name} needs polygons over a network with coordinates, or the columns Outlet and Area. "
            "Name them in `mapping`, as in catchments:COLUMN=Area."
        )
    network.warnings += layer.notes
    outlines = shapely.make_valid(layer.geometry) if has_polygons else np.full(len(layer), None)
    names, nodes, inlets = layer.texts("Name"), _outlet_nodes(layer, network), _inlets(network)
    tree = shapely.STRtree([node.xy and shapely.Point(node.xy) for node in inlets])
    rows = zip(
        names, nodes, _areas(layer, outlines, network), _grounds(layer, assumptions), outlines, strict=True
    )
    made: list[list[Catchment]] = []
    for name, node, area, ground, outline in rows:
        if not area:
            made.append([])
        elif node:
            made.append([Catchment(node, area, ground, outline, name)])
        else:
            shares = _shares(outline, inlets, tree)
            made.append([_part(Catchment(node, area, ground, outline, name), part) for node, part in shares])
    _chain(layer, made, network)
    if unused := [f"row {row}" for row, parts in enumerate(made, 1) if not parts]:
        if len(unused) == len(made):
            raise InputError(f"No row of {path.name} has an area, and an outlet or a manhole near it.")
        network.warnings.append(f"Left out of {path.name}, being empty or far from any pipe: {some(unused)}.")
    return [catchment for parts in made for catchment in parts]


def _grounds(layer: Layer, assumptions: Assumptions) -> list[Ground]:
    stated: list[dict[str, Any]] = [{} for _ in range(len(layer))]
    for attribute, (name, most) in _GROUND_FIELDS.items():
        for row, text, value in zip(stated, layer.texts(attribute), layer.numbers(attribute), strict=True):
            if value is not None and 0 <= value <= most:
                row[name] = value
            elif says_something(text):
                unit = " in percent," * (attribute in ("Imperviousness", "Slope"))
                raise InputError(f"{attribute} in {layer.name} must be a number{unit} from 0 to {most:g}.")
    return [replace(Ground(assumptions.imperviousness), **row) for row in stated]


def _areas(layer: Layer, outlines: Any, network: Network) -> list[float]:
    """In m². A stated area holds, unless polygons that are to scale show the whole column to be wrong."""
    drawn = np.nan_to_num(shapely.area(outlines)).tolist()
    stated = [max(area or 0.0, 0.0) for area in layer.numbers("Area")]
    ratios = [area / measured for area, measured in zip(stated, drawn, strict=True) if area and measured]
    if ratios and not network.is_schematic:
        ratio = median(ratios)
        if not 0.8 < ratio < 1.25 and median(abs(each / ratio - 1) for each in ratios) < 0.05:
            network.warnings.append(
                f"Area in {layer.name} is {ratio:.3g} times the polygons', which were used."
            )
            return list(drawn)
    return [area or measured for area, measured in zip(stated, drawn, strict=True)]


def _outlet_nodes(layer: Layer, network: Network) -> list[Node | None]:
    """The node that each row's water reaches, through any other rows. None if it names no outlet."""
    directory, outlets = Directory(network.nodes), layer.texts("Outlet")
    rows = {id_key(name): row for row, name in enumerate(layer.texts("Name")) if name}
    left_out = Directory(network.left_out)
    nodes: list[Node | None] = []
    for outlet in outlets:
        crossed = set()
        while not directory.get(outlet) and id_key(outlet) in rows and id_key(outlet) not in crossed:
            crossed.add(id_key(outlet))
            outlet = outlets[rows[id_key(outlet)]]
        if outlet and not (directory.get(outlet) or left_out.get(outlet)):
            raise unknown_value(f"Outlet in {layer.name}:", outlet, (node.name for node in network.nodes))
        nodes.append(directory.get(outlet))
    return nodes


def _chain(layer: Layer, made: list[list[Catchment]], network: Network) -> None:
    """Leads each catchment whose outlet is another onto it."""
    directory = Directory(network.nodes)
    whole = {id_key(parts[0].name): parts[0] for parts in made if len(parts) == 1 and parts[0].name}
    for parts, outlet in zip(made, layer.texts("Outlet"), strict=True):
        if len(parts) == 1 and not directory.get(outlet):
            parts[0].onto = whole.get(id_key(outlet))


def _shares(outline: Any, inlets: list[Node], tree: Any) -> list[tuple[Node, Any]]:
    """The manholes in a polygon, or else the nearest, each with its part."""
    if outline is None or not outline.area:
        return []
    found = tree.query(outline, predicate="intersects")
    if not len(found):
        found = tree.query_nearest(outline, _MAX_OUTLET_DISTANCE, all_matches=False)
    cells = _cells([inlets[i] for i in sorted(found)], outline.envelope) if len(found) else []
    return [(node, part) for node, cell in cells if (part := cell.intersection(outline)).area >= 1]


def _part(whole: Catchment, outline: Any) -> Catchment:
    share, width = outline.area / whole.outline.area, whole.ground.width
    ground = replace(whole.ground, width=width and width * share)
    return replace(whole, area=whole.area * share, ground=ground, outline=outline)


def _inlets(network: Network) -> list[Node]:
    return [node for node in network.nodes if not (node.outfall or node.is_sealed)]


def _cells(nodes: list[Node], extent: Any) -> list[tuple[Node, Any]]:
    """Each node with the part of `extent` that is nearest to it."""
    spots = {tuple(np.round(node.xy or (), 1)): node for node in nodes}  # the diagram allows no twins
    if len(spots) == 1:
        return [(nodes[0], extent)]
    diagram = shapely.voronoi_polygons(shapely.multipoints(list(spots)), extend_to=extent, ordered=True)
    return list(zip(spots.values(), shapely.make_valid(shapely.get_parts(diagram)), strict=True))
