"""The repaired network as a SWMM input file."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

import shapely
from swmm_api import SwmmInput
from swmm_api.input_file import sections as swmm

from flood.model.catchments import Catchment
from flood.model.storms import Storm
from flood.network.elements import Meetings, Names, Network, Node, Pipe
from flood.network.levels import floor_of
from flood.network.sections import SHAPES
from flood.study import Assumptions

DRAIN_MINUTES = 120  # simulated after the rain stops
_START = datetime(2000, 1, 1)
_SEALED = 100.0  # m of head that a buried tee withstands
_MANHOLE_AREA = 1.167  # m², SWMM's default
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


class Model:
    def __init__(self, network: Network, catchments: list[Catchment], assumptions: Assumptions) -> None:
        self.ids = model_ids(network.nodes) | model_ids(network.pipes)
        self._assumptions = assumptions
        self._ponding = any(node.ponded_area for node in network.nodes)
        self._inp = SwmmInput()
        meetings, names = network.meetings(), Names()
        self._add(part for node in network.nodes for part in self._node(node))
        self._add(part for pipe in network.pipes for part in self._pipe(pipe))
        for catchment in catchments:
            self._add(self._catchment(catchment, names.fresh(f"S_{self.ids[catchment.outlet]}"), meetings))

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
            MIN_SURFAREA=round(_MANHOLE_AREA * min(step / 2, 1), 3),
            MAX_TRIALS=12,
            THREADS=1,
        )
        gage = swmm.RainGage("Rain", "INTENSITY", _clock(storm.step), 1.0, "TIMESERIES", timeseries="Storm")
        inp.add_obj(gage)
        # As text, since swmm-api's time series object changes the process's locale.
        rain = enumerate([*storm.intensities, 0])
        inp["TIMESERIES"] = "\n".join(f"Storm {_clock(i * storm.step)} {rate:g}" for i, rate in rain)
        return str(inp.to_string()).lstrip() + "\n"

    def _add(self, objects: Iterable[Any]) -> None:
        for item in objects:
            self._inp.add_obj(item)

    def _node(self, node: Node) -> Iterator[Any]:
        name, floor, tailwater = self.ids[node], floor_of(node), self._assumptions.tailwater
        if not node.outfall:
            depth = round((node.rim or 0) - floor, 4)
            head = _SEALED if node.origin == "tee" else node.surcharge_depth
            yield swmm.Junction(name, floor, depth, min(node.initial_depth, depth), head, node.ponded_area)
        elif tailwater is not None and tailwater > floor:
            yield swmm.Outfall(name, floor, "FIXED", data=float(tailwater))
        else:
            yield swmm.Outfall(name, floor, "FREE")
        if node.inflow:
            yield swmm.Inflow(name, base_value=node.inflow)
        if node.xy:
            yield swmm.Coordinate(name, *(round(value, 3) for value in node.xy))

    def _pipe(self, pipe: Pipe) -> Iterator[Any]:
        name, shape, height, lift = self.ids[pipe], pipe.shape, pipe.height, 0.0
        second = pipe.width if SHAPES[shape] else 0
        if pipe.sediment and shape == "CIRCULAR":
            shape, second = "FILLED_CIRCULAR", pipe.sediment
        elif pipe.sediment:  # SWMM has no other silted section, so the floor rises instead
            height, lift = height - pipe.sediment, pipe.sediment
        bank = 1 if shape == "TRAPEZOIDAL" else 0  # the standard has no side slope
        nodes = (self.ids[end.node] for end in pipe.ends)
        levels = ((end.level or 0) + lift for end in pipe.ends)
        flows = pipe.initial_flow, pipe.maximum_flow
        yield swmm.Conduit(name, *nodes, pipe.length, pipe.roughness, *levels, *flows)
        yield swmm.CrossSection(name, shape, height, second, bank, bank, pipe.barrels)
        if pipe.flap_gate or pipe.seepage:
            yield swmm.Loss(name, has_flap_gate=pipe.flap_gate, seepage_rate=pipe.seepage)
        if pipe.inlet.node.xy and len(pipe.line.coords) > 2:
            yield swmm.Vertices(name, shapely.get_coordinates(pipe.line)[1:-1].round(3).tolist())

    def _catchment(self, catchment: Catchment, name: str, meetings: Meetings) -> Iterator[Any]:
        node, area = catchment.outlet, catchment.area
        slopes = [
            abs(node.rim - other.rim) / pipe.length
            for pipe, end in meetings[node]
            if node.rim is not None and (other := pipe.opposite(end).node).rim is not None
        ]
        slope = round(min(max(100 * sum(slopes) / len(slopes), 0.5), 10), 2) if slopes else 1.0
        width = round(math.sqrt(area), 1)
        yield swmm.SubCatchment(
            name, "Rain", self.ids[node], area / 1e4, catchment.imperviousness, width, slope
        )
        yield swmm.SubArea(name, n_imperv=0.015, n_perv=0.2, storage_imperv=1.5, storage_perv=5, pct_zero=25)
        yield swmm.InfiltrationHorton(name, rate_max=75, rate_min=6, decay=4, time_dry=7, volume_max=0)
        if catchment.outline is not None:
            largest = max(shapely.get_parts(catchment.outline), key=lambda part: part.area)
            ring = shapely.get_exterior_ring(largest.simplify(1))
            if ring is not None:
                yield swmm.Polygon(name, shapely.get_coordinates(ring)[:-1].round(1).tolist())


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"
