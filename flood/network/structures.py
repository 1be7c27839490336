"""Completes tanks, pumps, weirs, orifices and force mains, with a stated and cautious value for each gap."""

import math
from collections import defaultdict
from dataclasses import replace

import shapely

from flood.network.elements import Directory, End, Meetings, Names, Network, Node, Pipe, Structure, some
from flood.network.levels import floor_of

MANHOLE_AREA = 1.167  # m², SWMM's default
_PUMPED_VELOCITY = 1.0  # m/s: the low end of what mains are designed for
_FASTEST_PUMPED = 10.0  # m/s
_SMALLEST_PIPE = 0.15  # m: stands in where no pipe is near
_WEIR_COEFFICIENT = 1.7  # √m/s, of a broad crest: the lowest in use
_NOTCH_COEFFICIENT = 1.38
_ORIFICE_COEFFICIENT = 0.61  # of a sharp edge
_STATION_REACH = 15.0  # m from a point to the node that it means


def set_aside_stations(network: Network) -> list[Pipe]:
    """Takes out the structures that have no line and do not name both their nodes, to be attached later."""
    stations = [
        link
        for link in network.pipes
        if link.structure and link.line is None and not all(end.label for end in link.ends)
    ]
    network.pipes = [link for link in network.pipes if link not in stations]
    return stations


def attach_stations(network: Network, stations: list[Pipe]) -> None:
    """A pump at one node empties it: into the pipe that leaves it, or else out of the network.

    A tank that no link names likewise goes to the node in it.
    """
    directory, meetings = Directory(network.nodes), network.meetings()
    placed = [node for node in network.nodes if node.xy]
    tree = shapely.STRtree([shapely.Point(node.xy) for node in placed])
    names, outlets, lost = Names(node.name for node in network.nodes), dict[Node, Node](), []

    def nearest(xy: tuple[float, float] | None) -> Node | None:
        found = tree.query_nearest(shapely.Point(xy), _STATION_REACH) if xy else []
        return placed[found[0]] if len(found) else None

    for link in stations:
        assert link.structure
        well = directory.get(link.inlet.label) or nearest(link.structure.xy) or directory.get(link.name)
        if well is None or link.structure.kind != "pump":
            lost.append(link.name)
            network.note("left_out", link, "nothing says which nodes it joins")
            continue
        if well not in outlets:
            outlets[well] = _delivery_node(well, names.fresh(f"{well.name}.pumped"), network, meetings)
        link.inlet, link.outlet = End("", None, well), End("", None, outlets[well])
        if well.xy:
            link.line = shapely.LineString([well.xy, (well.xy[0] + 0.01, well.xy[1])])
        network.pipes.append(link)
    for row in network.left_out:
        if row.tank and row.tank.is_sized and (node := nearest(row.xy)) and not node.tank:
            node.tank = row.tank
            network.note("snapped", node, f"it is taken as the tank {row.name}, which no pipe names")
    if lost:
        network.warnings.append(f"Left out, since nothing says which nodes they join: {some(lost)}.")


def _delivery_node(well: Node, name: str, network: Network, meetings: Meetings) -> Node:
    leaving = [pipe for pipe, end in meetings[well] if end is pipe.inlet and pipe.structure is None]
    node = Node(name, well.xy, "end", well.invert, well.rim, is_sealed=True)
    network.nodes.append(node)
    if leaving:
        main = min(leaving, key=lambda pipe: (pipe.kind != "force main", pipe.height))
        main.inlet.joined, main.kind = node, "force main"
        network.note("node_created", node, f"between the pumps of {well.name} and {main.name}")
    else:
        node.outfall = "typed"
        network.note("node_created", node, f"an outfall for the pumps of {well.name}, which no pipe leaves")
    return node


def drive_force_mains(network: Network) -> None:
    """Seals the nodes along a force main. One that no pump feeds gets its first pipe as a pump."""
    for node, ends in network.meetings().items():
        leaving = [pipe for pipe, end in ends if end is pipe.inlet and pipe.kind == "force main"]
        arriving = [pipe for pipe, end in ends if end is pipe.outlet]
        if leaving and arriving and not any(pipe.runs_by_gravity for pipe, _ in ends):
            node.is_sealed = True
        elif not any(pipe.structure for pipe in arriving):
            for main in leaving:
                main.structure = Structure("pump", height=main.height, capacity=main.maximum_flow)
                main.height = 0.0


def complete_structures(network: Network) -> None:
    meetings, guessed = network.meetings(), defaultdict(list)
    parts: list[Node | Pipe] = [*network.nodes, *network.pipes]
    for part in parts:
        if isinstance(part, Node):
            kind, guesses = "tank", _complete_tank(part)
        elif part.structure:
            kind = part.structure.kind
            guesses = _COMPLETERS[kind](part, part.structure, meetings)
        else:
            continue
        if guesses:
            network.note("structure_estimated", part, "; ".join(guesses))
            guessed[kind].append(part.name)
    for kind, names in guessed.items():
        argument = "storage" if kind == "tank" else f"{kind}s"
        network.warnings.append(
            f"Cautious values stand in for what is not known of the {kind} {some(names)}, so flooding "
            f"there may be overstated. The repairs list them. Give the real ones in `{argument}`."
        )
    unknown = [
        n.name
        for n in network.nodes
        if n.kind == "structure" and not any(p.structure for p, _ in meetings[n])
    ]
    if unknown:
        network.warnings.append(
            f"Typed as a pump, weir or control, but simulated as a plain manhole: {some(unknown)}. "
            "Give `pumps`, `weirs` or `orifices`."
        )


def _complete_tank(node: Node) -> list[str]:
    tank = node.tank
    if tank is None or node.outfall:
        return []
    if not tank.is_sized:
        node.tank = replace(tank, area=MANHOLE_AREA, is_guessed=True)
        return ["it has no size, so it holds no more than a manhole"]
    if not (tank.area or tank.coefficient or tank.curve):
        tank.area = tank.volume / max((node.rim or 0) - floor_of(node), 0.1)
    return []


def _complete_pump(link: Pipe, pump: Structure, meetings: Meetings) -> list[str]:
    guesses = []
    bore = pump.height or _size_beside(link.outlet.node, meetings) or _size_beside(link.inlet.node, meetings)
    section = math.pi / 4 * (bore or _SMALLEST_PIPE) ** 2
    peak = max((flow for _, flow in pump.curve), default=0.0)
    if peak and pump.capacity:  # which settles the unit of the curve's flows
        pump.curve = [(x, flow * pump.capacity / peak) for x, flow in pump.curve]
    elif peak > _FASTEST_PUMPED * section:
        pump.curve = []
        guesses.append("its curve was ignored, since its pipe could not carry those flows")
    if not (pump.curve or pump.capacity):
        pump.capacity = _PUMPED_VELOCITY * section
        guesses.append(f"{pump.capacity:.3g} m³/s, which is {_PUMPED_VELOCITY:g} m/s in its pipe")
    if pump.startup_depth and pump.shutoff_depth >= pump.startup_depth:
        guesses.append("it runs whenever there is water, since it would stop above where it starts")
        pump.startup_depth = pump.shutoff_depth = 0.0
    return guesses


def _complete_weir(link: Pipe, weir: Structure, meetings: Meetings) -> list[str]:
    node, guesses = link.inlet.node, []
    floor, bore = floor_of(node), _size_beside(node, meetings) or _SMALLEST_PIPE
    if not _set_sill(link, weir, floor + bore):
        guesses.append(f"its crest is at {link.inlet.level:.2f} m, the crown of the pipe beside it")
    if not weir.width:
        weir.width = bore
        guesses.append(f"it is {bore:.3g} m wide, as the pipe beside it")
    weir.form = weir.form if weir.form in ("SIDEFLOW", "V-NOTCH") else "TRANSVERSE"
    weir.height = weir.height or max((node.rim or floor) - (link.inlet.level or 0), bore)
    usual = _NOTCH_COEFFICIENT if weir.form == "V-NOTCH" else _WEIR_COEFFICIENT
    if weir.coefficient <= 1:  # none, or a pure number that corrects the usual one
        weir.coefficient = usual * (weir.coefficient or 1)
    return guesses


def _complete_orifice(link: Pipe, orifice: Structure, meetings: Meetings) -> list[str]:
    guesses = []
    _set_sill(link, orifice, floor_of(link.inlet.node))
    if not (orifice.height or orifice.width):
        sizes = (_size_beside(end.node, meetings) for end in link.ends)
        orifice.height = min(filter(None, sizes), default=_SMALLEST_PIPE) / 2
        guesses.append(f"{orifice.height:.3g} m across, half of the smallest pipe beside it")
    orifice.height = orifice.height or orifice.width
    if orifice.shape not in ("CIRCULAR", "RECT_CLOSED"):
        orifice.shape = "RECT_CLOSED" if orifice.width not in (0, orifice.height) else "CIRCULAR"
    orifice.width = orifice.width or orifice.height
    orifice.form = "BOTTOM" if orifice.form == "BOTTOM" else "SIDE"
    orifice.coefficient = orifice.coefficient or _ORIFICE_COEFFICIENT
    return guesses


def _set_sill(link: Pipe, structure: Structure, otherwise: float) -> bool:
    """Sets the link's inlet level. Returns whether its table gave one that fits its node."""
    node, offset = link.inlet.node, link.inlet.offset
    floor = floor_of(node)
    stated = [structure.sill, None if offset is None else floor + offset]
    fitting = [
        level for level in stated if level is not None and floor - 1 <= level <= (node.rim or floor) + 5
    ]
    link.inlet.level = max(next(iter(fitting), otherwise), floor)
    return bool(fitting)


def _size_beside(node: Node, meetings: Meetings) -> float:
    """The height of the smallest pipe that leaves `node`, or else that reaches it. 0 if there is none."""
    pipes = [(end is pipe.outlet, pipe.height) for pipe, end in meetings[node] if pipe.structure is None]
    return min(pipes, default=(False, 0.0))[1]


_COMPLETERS = {"pump": _complete_pump, "weir": _complete_weir, "orifice": _complete_orifice}
