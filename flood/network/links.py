"""The rows of harmonized tables as links: conduits, pumps, weirs and orifices."""

import math
import re
from collections.abc import Callable
from typing import Any, Literal, TypeVar

import shapely

from flood.network.elements import Curve, End, Network, Pipe, Structure, some
from flood.network.identities import names_of
from flood.network.kinds import is_disused, link_kind, node_kind, service_columns, service_of, type_columns
from flood.network.layers import Layer
from flood.network.measures import Measures, says_something
from flood.network.sections import SHAPES
from flood.study import Leftovers
from tabular.errors import InputError
from tabular.numbers import plain_spelling

_CONDUIT_FIELDS = {
    "Length": "length",
    "Diameter": "height",
    "Width": "width",
    "Roughness": "roughness",
    "SedimentHeight": "sediment",
    "InitialFlow": "initial_flow",
    "MaximumFlow": "maximum_flow",
    "SeepageLossRate": "seepage",
    "EntryLoss": "entry_loss",
    "ExitLoss": "exit_loss",
    "SideSlope": "side_slope",
}
_STRUCTURE_FIELDS = {
    "pump": {"Capacity": "capacity", "StartupDepth": "startup_depth", "ShutoffDepth": "shutoff_depth"},
    "weir": {"Height": "height", "Width": "width", "CrestElevation": "sill"},
    "orifice": {"Diameter": "height", "Width": "width", "InletElevation": "sill"},
}
_FORMS = {
    "SIDEFLOW": r"side.?(flow|weir)|^side$|lateral|횡월류|측면",
    "V-NOTCH": r"notch|triang|삼각",
    "BOTTOM": r"bottom|floor|바닥|저면",
}
_HEIGHT = re.compile(r"height|hgt|rise|_vel$|_h$|h[oö]+h?[eg]|haut|높이|세로|高", re.I)
_WIDTH = re.compile(r"width|span|breite|larg|폭|가로|幅", re.I)
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?", re.I)
T = TypeVar("T")

StructureKind = Literal["pump", "weir", "orifice"]


def read_conduits(layer: Layer, leftovers: Leftovers, network: Network) -> list[Pipe]:
    """One link for each row. Those that a type column calls a pump, weir or orifice become one."""
    pipes = _links(layer, "conduit")
    measures = Measures(layer, pipes, network, leftovers.spares)
    measures.fill(pipes, _CONDUIT_FIELDS)
    for side in ("inlet", "outlet"):
        ends, prefix = [getattr(pipe, side) for pipe in pipes], side.capitalize()
        fields = {"Elevation": "level", "Offset": "offset", "GroundElevation": "ground"}
        measures.fill(ends, {prefix + attribute: name for attribute, name in fields.items()})
        for end, kind_of_node in zip(ends, kinds_in(layer, node_kind, side), strict=True):
            end.kind = kind_of_node
    columns = (
        layer.texts("Shape"),
        kinds_in(layer, link_kind),
        measures.of("Barrels"),
        measures.flags("FlapGate"),
        kinds_in(layer, is_disused),
        _meanings_in(layer, service_of, service_columns(layer.frame.columns)),
    )
    for pipe, shape, kind, barrels, gate, disused, service in zip(pipes, *columns, strict=True):
        pipe.shape, pipe.kind, pipe.barrels = _swmm_shape(shape), kind, round(barrels or 1)
        pipe.flap_gate, pipe.is_disused, pipe.service = gate, bool(disused), service
        if kind == "pump" or kind == "weir" or kind == "orifice":
            _make_structure(pipe, kind)
    if second := next((spare.column for spare in leftovers.spares if spare.attribute == "Diameter"), None):
        _take_second_sizes(pipes, measures.spare("Diameter"), second)
    _check_shapes(layer)
    return pipes


def _take_second_sizes(pipes: list[Pipe], sizes: list[float | None], header: str) -> None:
    """Beside a column of heights, a diameter is the width of a box or an arch, unless it has its own."""
    for pipe, size in zip(pipes, sizes, strict=True):
        if not size or pipe.shape == "CIRCULAR":
            continue
        if _HEIGHT.search(header):
            pipe.width, pipe.height = pipe.width or (pipe.height if pipe.height != size else 0.0), size
        elif _WIDTH.search(header):
            pipe.width = pipe.width or size


def read_structures(layer: Layer, kind: StructureKind, leftovers: Leftovers, network: Network) -> list[Pipe]:
    links = _links(layer, kind)
    structures = [Structure(kind) for _ in links]
    measures = Measures(layer, links, network)
    measures.fill(structures, _STRUCTURE_FIELDS[kind] | {"DischargeCoefficient": "coefficient"})
    measures.fill([link.inlet for link in links], dict.fromkeys(["CrestHeight", "InletOffset"], "offset"))
    forms = layer.texts("WeirType" if kind == "weir" else "OrificeType")
    columns = forms, layer.texts("Shape"), layer.texts("Curve"), measures.flags("FlapGate")
    for link, structure, form, shape, curve, gate in zip(links, structures, *columns, strict=True):
        link.structure, link.flap_gate, structure.shape = structure, gate, _swmm_shape(shape)
        structure.form = next((name for name, words in _FORMS.items() if re.search(words, form, re.I)), "")
        structure.curve = curve_in(curve, leftovers.length_factor, leftovers.flow_factor)
        if kind == "weir":  # its coefficient is in √length per second
            structure.coefficient *= math.sqrt(leftovers.length_factor)
    return links


def kinds_in(layer: Layer, meaning: Callable[[str], T | None], side: str | None = None) -> list[T | None]:
    """What the first of each row's type columns that says anything means."""
    return _meanings_in(layer, meaning, type_columns(layer.frame.columns, side))


def _meanings_in(layer: Layer, meaning: Callable[[str], T | None], columns: list[str]) -> list[T | None]:
    kinds: list[T | None] = [None] * len(layer)
    for column in columns:
        texts = layer.texts(column)
        meanings = {text: meaning(text) for text in set(texts)}
        kinds = [kind or meanings[text] for kind, text in zip(kinds, texts, strict=True)]
    return kinds


def curve_in(text: str, x_factor: float, y_factor: float) -> Curve:
    """The pairs of a text such as `0 140; 5 140`. Empty unless they are pairs whose first numbers rise."""
    numbers = [float(number) for number in _NUMBER.findall(text)]
    xs, ys = numbers[::2], numbers[1::2]
    is_curve = len(xs) == len(ys) > 1 and xs == sorted(set(xs)) and min(numbers) >= 0 and 0 < max(ys) < 1e12
    if not is_curve or re.search(r"[^\W\d]", _NUMBER.sub("", text)):
        return []
    return [(x * x_factor, y * y_factor) for x, y in zip(xs, ys, strict=True)]


def one_line(geometry: Any) -> Any:
    """A row's geometry as one LineString, or None if it is no line."""
    if geometry is None or shapely.get_dimensions(geometry) != 1 or geometry.length == 0:
        return None
    if geometry.geom_type == "LineString":
        return geometry
    merged = shapely.line_merge(geometry, directed=True)
    if merged.geom_type != "LineString":
        merged = shapely.line_merge(geometry)
    return shapely.linestrings(
        shapely.get_coordinates(merged if merged.geom_type == "LineString" else geometry)
    )


def _links(layer: Layer, element: str) -> list[Pipe]:
    starts, finishes = layer.texts("FromNode"), layer.texts("ToNode")
    by_ends = ["-".join(ends) if all(ends) else "" for ends in zip(starts, finishes, strict=True)]
    rows = zip(names_of(layer, layer.header("Name"), element, by_ends), starts, finishes, strict=True)
    return [Pipe(name, End(start, None), End(finish, None)) for name, start, finish in rows]


def _make_structure(pipe: Pipe, kind: StructureKind) -> None:
    """What a conduit's columns say of a structure moves to it."""
    pipe.structure = Structure(kind, shape=pipe.shape, height=pipe.height, width=pipe.width)
    pipe.structure.sill, pipe.structure.capacity = pipe.inlet.level, pipe.maximum_flow
    pipe.inlet.level = pipe.outlet.level = None
    pipe.height = pipe.width = pipe.length = 0.0


def _check_shapes(layer: Layer) -> None:
    shapes = [text for text in layer.texts("Shape") if says_something(text) and not link_kind(text)]
    foreign = [text for text in shapes if not _swmm_shape(text)]
    if len(foreign) > len(shapes) / 2:
        raise InputError(
            f"{layer.name} is not harmonized: Shape holds {some(dict.fromkeys(foreign))}, not SWMM's "
            "names such as CIRCULAR and RECT_CLOSED. Explain those values in `codes`."
        )


def _swmm_shape(text: str) -> str:
    name = plain_spelling(text).rstrip(".").upper().replace(" ", "_")
    return name if name in SHAPES else ""
