"""The sewer network while it is read and repaired. Everything is in metres."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from flood.network.kinds import LinkKind, NodeKind, Service
from flood.report import Element, OutfallReason, Repair
from tabular.withheld import quoted_cell

XY = tuple[float, float]
Curve = list[tuple[float, float]]


@dataclass(slots=True)
class Tank:
    """Its surface at a depth is on `curve`, or else `coefficient * depth ** exponent + area`."""

    area: float = 0.0
    coefficient: float = 0.0
    exponent: float = 0.0
    curve: Curve = field(default_factory=list)
    volume: float = 0.0  # gives `area`, once the depth is known
    is_guessed: bool = False

    @property
    def is_sized(self) -> bool:
        return bool(self.area or self.coefficient or self.curve or self.volume) and not self.is_guessed


@dataclass(slots=True)
class Structure:
    """What a link is that is no pipe. 0 stands for unknown. Its crest or sill is the link's inlet level."""

    kind: Literal["pump", "weir", "orifice", "outlet"]
    form: str = ""  # SWMM's word for a weir's type or an orifice's place
    shape: str = ""
    height: float = 0.0
    width: float = 0.0
    coefficient: float = 0.0
    sill: float | None = None
    capacity: float = 0.0
    curve: Curve = field(default_factory=list)  # a pump's flow by head if it falls, and else by depth
    startup_depth: float = 0.0
    shutoff_depth: float = 0.0
    xy: XY | None = None  # where its table has a point, and no line


@dataclass(eq=False, slots=True)
class Node:
    element: ClassVar[Element] = "junction"
    name: str
    xy: XY | None = None
    origin: Literal["table", "end", "tee"] = "table"
    invert: float | None = None
    rim: float | None = None
    depth: float | None = None
    initial_depth: float = 0.0
    surcharge_depth: float = 0.0
    ponded_area: float = 0.0
    inflow: float = 0.0
    outfall: OutfallReason | None = None
    kind: NodeKind | None = None  # as its table's words have it
    tank: Tank | None = None
    stage: float | None = None  # of the water that an outfall discharges into
    flap_gate: bool = False
    is_sealed: bool = False  # buried or under pressure: it takes no rain and does not overflow


@dataclass(eq=False, slots=True)
class End:
    label: str  # the node's id as the conduit table gives it
    level: float | None
    joined: Node | None = None
    offset: float | None = None  # above the node's floor
    ground: float | None = None
    kind: NodeKind | None = None  # of its node, as the conduit table has it

    @property
    def node(self) -> Node:
        assert self.joined is not None
        return self.joined


@dataclass(eq=False, slots=True)
class Pipe:
    element: ClassVar[Element] = "conduit"
    name: str
    inlet: End
    outlet: End
    line: Any = None  # a LineString from inlet to outlet
    length: float = 0.0  # 0 stands for unknown, in this and the next four
    shape: str = ""
    height: float = 0.0
    width: float = 0.0
    roughness: float = 0.0
    barrels: int = 1
    sediment: float = 0.0
    initial_flow: float = 0.0
    maximum_flow: float = 0.0
    seepage: float = 0.0
    flap_gate: bool = False
    entry_loss: float = 0.0
    exit_loss: float = 0.0
    side_slope: float | None = None
    kind: LinkKind | None = None  # as its table's words have it
    service: Service | None = None
    is_disused: bool = False  # abandoned, removed or proposed
    structure: Structure | None = None  # with one, the section above means nothing

    @property
    def runs_by_gravity(self) -> bool:
        """Only then do its levels say which way it runs."""
        return self.structure is None and self.kind != "force main"

    @property
    def fall(self) -> float:
        return (self.inlet.level or 0) - (self.outlet.level or 0)

    @property
    def ends(self) -> tuple[End, End]:
        return self.inlet, self.outlet

    def opposite(self, end: End) -> End:
        return self.outlet if end is self.inlet else self.inlet

    def side(self, end: End) -> str:
        return "inlet" if end is self.inlet else "outlet"

    def tip(self, end: End) -> XY:
        x, y = self.line.coords[0 if end is self.inlet else -1]
        return x, y

    def reverse(self) -> None:
        self.inlet, self.outlet = self.outlet, self.inlet
        if self.line is not None:
            self.line = self.line.reverse()


Meetings = dict[Node, list[tuple[Pipe, End]]]


@dataclass
class Network:
    nodes: list[Node] = field(default_factory=list)
    pipes: list[Pipe] = field(default_factory=list)
    repairs: list[tuple[Repair, Node | Pipe]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    left_out: list[Node] = field(default_factory=list)  # their rims still tell the ground's level
    has_node_table: bool = True
    has_lines: bool = True  # in its table of conduits
    is_schematic: bool = False  # its drawing is not to scale

    def note(self, kind: str, part: Node | Pipe, detail: str) -> None:
        self.repairs.append((Repair(kind=kind, element=part.element, id=part.name, detail=detail), part))

    @property
    def conduits(self) -> list[Pipe]:
        """The links that are no pump, weir or orifice."""
        return [pipe for pipe in self.pipes if pipe.structure is None]

    @property
    def is_drawn(self) -> bool:
        return all(node.xy for node in self.nodes)

    def meetings(self) -> Meetings:
        """The pipe ends at each node."""
        found: Meetings = defaultdict(list)
        for pipe in self.pipes:
            for end in pipe.ends:
                if end.joined:
                    found[end.joined].append((pipe, end))
        return found

    def sinks(self) -> list[Node]:
        feeding = {pipe.inlet.node for pipe in self.pipes}
        return [node for node in self.nodes if node not in feeding]

    def parts(self) -> list[list[Node]]:
        """The nodes of each connected piece."""
        number = {node: i for i, node in enumerate(self.nodes)}
        links = np.array([[number[end.node] for end in pipe.ends] for pipe in self.pipes]).reshape(-1, 2)
        graph = coo_array((np.ones(len(links)), tuple(links.T)), shape=(len(number), len(number)))
        pieces = defaultdict(list)
        for node, label in zip(self.nodes, connected_components(graph, directed=False)[1], strict=True):
            pieces[label].append(node)
        return list(pieces.values())

    def drop_pipes(self, pipes: Iterable[Pipe], why: str) -> None:
        dropped = dict.fromkeys(pipes)
        for pipe in dropped:
            self.note("left_out", pipe, why)
        self.pipes = [pipe for pipe in self.pipes if pipe not in dropped]

    def drop_unconnected_nodes(self) -> None:
        meetings = self.meetings()
        for node in self.nodes:
            if node not in meetings and node.origin == "table":
                self.note("left_out", node, "no pipe reaches it")
                self.left_out.append(node)
        self.nodes = [node for node in self.nodes if node in meetings]


class Names:
    """Hands out names that are not yet taken, whatever their letter case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._next = dict.fromkeys((name.upper() for name in taken), 2)

    def fresh(self, wanted: str) -> str:
        name, key = wanted, wanted.upper()
        while name.upper() in self._next:
            name = f"{wanted}_{self._next[key]}"
            self._next[key] += 1
        self._next[name.upper()] = 2
        return name


class Directory:
    """Finds a node by an id that may differ in letter case, or have passed through a number: 007, 7, 7.0."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self._exact = {node.name: node for node in nodes}
        self._loose = {id_key(name): node for name, node in self._exact.items()}

    def get(self, name: str) -> Node | None:
        return self._exact.get(name) or self._loose.get(id_key(name))


def id_key(name: str) -> str:
    key = " ".join(name.split()).casefold().removesuffix(".0")
    return key.lstrip("0") or "0" if key.isdigit() else key


def some(names: Iterable[str], count: int = 5) -> str:
    """The first few of `names`, for a message."""
    names = list(names)
    more = f" and {len(names) - count:,} more" if len(names) > count else ""
    return ", ".join(quoted_cell(name, 60) for name in names[:count]) + more
