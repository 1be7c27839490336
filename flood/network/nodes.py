"""The rows of harmonized tables as nodes: junctions, tanks and outfalls."""

from flood.network.elements import Network, Node, Tank
from flood.network.identities import names_of
from flood.network.kinds import node_kind
from flood.network.layers import Layer
from flood.network.links import curve_in, kinds_in
from flood.network.measures import Measures
from flood.study import Leftovers

_NODE_FIELDS = {
    "InvertElevation": "invert",
    "RimElevation": "rim",
    "MaxDepth": "depth",
    "InitialDepth": "initial_depth",
    "SurchargeDepth": "surcharge_depth",
    "PondedArea": "ponded_area",
    "Stage": "stage",
}
_TANK_FIELDS = {
    "SurfaceArea": "area",
    "Volume": "volume",
    "AreaCoefficient": "coefficient",
    "AreaExponent": "exponent",
}


def read_nodes(layer: Layer, id_column: str | None, leftovers: Leftovers, network: Network) -> list[Node]:
    """One node for each row, not yet placed."""
    nodes = [Node(name) for name in names_of(layer, id_column, "junction")]
    measures = Measures(layer, nodes, network, leftovers.spares)
    measures.fill(nodes, _NODE_FIELDS)
    for node, kind, gate in zip(nodes, kinds_in(layer, node_kind), measures.flags("FlapGate"), strict=True):
        node.kind, node.flap_gate = kind, gate
        node.tank = Tank() if kind == "storage" else None
    return nodes


def read_tanks(layer: Layer, id_column: str | None, leftovers: Leftovers, network: Network) -> list[Node]:
    nodes = read_nodes(layer, id_column, leftovers, network)
    tanks, metres = [Tank() for _ in nodes], leftovers.length_factor
    Measures(layer, nodes, network).fill(tanks, _TANK_FIELDS)
    for node, tank, curve in zip(nodes, tanks, layer.texts("Curve"), strict=True):
        node.kind, node.tank = "storage", tank
        tank.curve = curve_in(curve, metres, metres**2)
        tank.coefficient *= metres ** (2 - tank.exponent)
    return nodes


def merge(row: Node, node: Node) -> None:
    """Gives `node` all that a tank's or an outfall's own row says of it, unless only it knows."""
    for name in (*_NODE_FIELDS.values(), "tank", "flap_gate"):
        value = getattr(row, name)
        if value or (value is not None and getattr(node, name) is None):
            setattr(node, name, value)
    if row.depth and row.rim is None:
        node.rim = None
    node.xy = node.xy or row.xy
