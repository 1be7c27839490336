"""The repaired network as a SWMM input file."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any, Protocol

import shapely
from swmm_api import SwmmInput
from swmm_api.input_file import sections as swmm

from flood.model.catchments import Catchment
from flood.model.storms import Storm
from flood.model.structures import structure_objects, tank_objects
from flood.network.elements import Meetings, Names, Network, Node, Pipe
from flood.network.levels import floor_of
from flood.network.sections import SHAPES
from flood.network.structures import MANHOLE_AREA
from flood.study import Assumptions

DRAIN_MINUTES = 120  # simulated after the rain stops
_START = datetime(2000, 1, 1)
_SEALED = 100.0  # m of head that a sealed node withstands
_SAFE_ID = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.+:/#()-]{0,39}|-\d+")


def model_ids(parts: Sequence[Node | Pipe]) -> dict[Node | Pipe, str]:
    """SWMM splits at spaces and semicolons and ignores letter case, and its editor reads no UTF-8."""
    names, ids = Names(), {}
    for part in sorted(parts, key=lambda part: not _SAFE_ID.fullmatch(part.name)):
        name = part.name
        if not _SAFE_ID.fullmatch(name):
            name = re.sub(r"[^A-Za-z0-9.-]+", "_", name).strip("_.-")[:30]
            if not part.name.isascii() or not name:
                name = f"{part.element[0].upper()}_{name}".rstrip("_")
        ids[part] = names.fresh(name)
    return ids


class Runnable(Protocol):
    ids: dict[Node | Pipe, str]  # each part's name in the input file

    def text(self, storm: Storm, step: float) -> str:
        """The input file for a storm, with a routing step of at most `step` seconds."""


def rain_lines(series: str, storm: Storm, factor: float = 1.0) -> list[str]:
    """The storm as rows of a time series. `factor` is from mm/h to the model's unit."""
    rates = enumerate([*storm.intensities, 0])
    return [f"{series} {clock(i * storm.step)} {rate * factor:g}" for i, rate in rates]


class Model:
    def __init__(self, network: Network, catchments: list[Catchment], assumptions: Assumptions) -> None:
        self.ids = model_ids(network.nodes) | model_ids(network.pipes)
        self._assumptions = assumptions
        self._ponding = any(node.ponded_area for node in network.nodes)
        self._inp = SwmmInput()
        meetings = network.meetings()
        self._add(part for node in network.nodes for part in self._node(node))
        self._add(part for pipe in network.pipes for part in self._pipe(pipe))
        if not any(node.outfall for node in network.nodes):  # it ends in tanks, but SWMM insists on one
            self._add([swmm.Outfall(Names(self.ids.values()).fresh("Unused"), 0, "FREE")])
        self._catchment_ids = self._name_catchments(catchments, network)
        for catchment in catchments:
            self._add(self._catchment(catchment, meetings))

    def text(self, storm: Storm, step: float) -> str:
        end = _START + timedelta(minutes=storm.minutes + DRAIN_MINUTES)
        inp = self._inp
        inp["TITLE"] = swmm.TitleSection(
            f"{storm.label} for {storm.minutes} min, {self._assumptions.sentence()}"
        )
        inp["OPTIONS"] = swmm.OptionSection(
            FLOW_UNITS="CMS",
            INFILTRATION="HORTON",
            FLOW_ROUTING="DYNWAVE",
            LINK_OFFSETS="ELEVATION",
            ALLOW_PONDING=self._ponding,
            START_DATE=_START.date(),
            START_TIME=_START.time(),
            REPORT_START_DATE=_START.date(),
            REPORT_START_TIME=_START.time(),
            END_DATE=end.date(),
            END_TIME=end.time(),
            REPORT_STEP="00:05:00",
            WET_STEP="00:00:30",
            DRY_STEP="00:01:00",
            ROUTING_STEP=step,
            VARIABLE_STEP=0.75,
            MINIMUM_STEP=step / 4,
            # Keeps a pipe of a metre or two from setting the pace for all.
            LENGTHENING_STEP=step,
            INERTIAL_DAMPING="PARTIAL",
            NORMAL_FLOW_LIMITED="BOTH",
            SURCHARGE_METHOD="SLOT",
            MIN_SURFAREA=round(MANHOLE_AREA * min(step / 2, 1), 3),
            MAX_TRIALS=12,
            THREADS=1,
        )
        gage = swmm.RainGage("Rain", "INTENSITY", clock(storm.step), 1.0, "TIMESERIES", timeseries="Storm")
        inp.add_obj(gage)
        # As text, since swmm-api's time series object changes the process's locale.
        inp["TIMESERIES"] = "\n".join(rain_lines("Storm", storm))
        return str(inp.to_string()).lstrip() + "\n"

    def _add(self, objects: Iterable[Any]) -> None:
        for item in objects:
            self._inp.add_obj(item)

    def _node(self, node: Node) -> Iterator[Any]:
        name, floor = self.ids[node], floor_of(node)
        stage = node.stage if self._assumptions.tailwater is None else self._assumptions.tailwater
        depth = round((node.rim or 0) - floor, 4)
        initial, head = min(node.initial_depth, depth), _SEALED if node.is_sealed else node.surcharge_depth
        if node.outfall and stage is not None and stage > floor:
            yield swmm.Outfall(name, floor, "FIXED", data=float(stage), has_flap_gate=node.flap_gate)
        elif node.outfall:
            yield swmm.Outfall(name, floor, "FREE", has_flap_gate=node.flap_gate)
        elif node.tank:
            yield from tank_objects(node.tank, name, floor, depth, initial, head)
        else:
            yield swmm.Junction(name, floor, depth, initial, head, node.ponded_area)
        if node.inflow:
            yield swmm.Inflow(name, base_value=node.inflow)
        if node.xy:
            yield swmm.Coordinate(name, *(round(value, 3) for value in node.xy))

    def _pipe(self, pipe: Pipe) -> Iterator[Any]:
        name, nodes = self.ids[pipe], [self.ids[end.node] for end in pipe.ends]
        yield from structure_objects(pipe, name, nodes) if pipe.structure else self._conduit(pipe)
        if pipe.inlet.node.xy and len(pipe.line.coords) > 2:
            yield swmm.Vertices(name, shapely.get_coordinates(pipe.line)[1:-1].round(3).tolist())

    def _conduit(self, pipe: Pipe) -> Iterator[Any]:
        name, shape, height, lift = self.ids[pipe], pipe.shape, pipe.height, 0.0
        second = pipe.width if SHAPES[shape] else 0
        if pipe.sediment and shape == "CIRCULAR":
            shape, second = "FILLED_CIRCULAR", pipe.sediment
        elif pipe.sediment:  # SWMM has no other silted section, so the floor rises instead
            height, lift = height - pipe.sediment, pipe.sediment
        bank = (1 if pipe.side_slope is None else pipe.side_slope) if shape == "TRAPEZOIDAL" else 0
        nodes = (self.ids[end.node] for end in pipe.ends)
        levels = ((end.level or 0) + lift for end in pipe.ends)
        flows = pipe.initial_flow, pipe.maximum_flow
        yield swmm.Conduit(name, *nodes, pipe.length, pipe.roughness, *levels, *flows)
        yield swmm.CrossSection(name, shape, height, second, bank, bank, pipe.barrels)
        if pipe.flap_gate or pipe.seepage or pipe.entry_loss or pipe.exit_loss:
            yield swmm.Loss(name, pipe.entry_loss, pipe.exit_loss, 0, pipe.flap_gate, pipe.seepage)

    def _name_catchments(self, catchments: list[Catchment], network: Network) -> dict[Catchment, str]:
        """An outlet may be a node or a catchment, so no catchment has a node's name."""
        names = Names(self.ids[node] for node in network.nodes)
        return {
            each: names.fresh(each.name if _SAFE_ID.fullmatch(each.name) else f"S_{self.ids[each.node]}")
            for each in catchments
        }

    def _catchment(self, catchment: Catchment, meetings: Meetings) -> Iterator[Any]:
        name, area, ground = self._catchment_ids[catchment], catchment.area, catchment.ground
        outlet = self._catchment_ids[catchment.onto] if catchment.onto else self.ids[catchment.node]
        slope = _slope_around(catchment.node, meetings) if ground.slope is None else ground.slope
        width = ground.width or round(math.sqrt(area), 1)
        yield swmm.SubCatchment(name, "Rain", outlet, area / 1e4, ground.imperviousness, width, slope)
        roughness = ground.paved_roughness, ground.unpaved_roughness
        yield swmm.SubArea(name, *roughness, ground.paved_storage, ground.unpaved_storage, pct_zero=25)
        rates = ground.max_infiltration, min(ground.min_infiltration, ground.max_infiltration)
        yield swmm.InfiltrationHorton(name, *rates, decay=ground.decay, time_dry=7, volume_max=0)
        if catchment.outline is not None:
            largest = max(shapely.get_parts(catchment.outline), key=lambda part: part.area)
            ring = shapely.get_exterior_ring(largest.simplify(1))
            if ring is not None:
                yield swmm.Polygon(name, shapely.get_coordinates(ring)[:-1].round(1).tolist())


def _slope_around(node: Node, meetings: Meetings) -> float:
    """Of the ground towards the next manholes, in percent."""
    slopes = [
        abs(node.rim - other.rim) / pipe.length
        for pipe, end in meetings[node]
        if node.rim is not None and (other := pipe.opposite(end).node).rim is not None
    ]
    return round(min(max(100 * sum(slopes) / len(slopes), 0.5), 10), 2) if slopes else 1.0


def clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"
