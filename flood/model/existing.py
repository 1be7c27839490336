"""A finished SWMM model. It runs as its author made it, but for the rain, and is read only to be drawn."""

from datetime import datetime, timedelta

import shapely

from flood.model.catchments import Catchment, Ground
from flood.model.inp import DRAIN_MINUTES, clock, rain_lines
from flood.model.inp_text import as_text, read_sections
from flood.model.runs import ROUTING_STEPS
from flood.model.storms import Storm
from flood.network.connect import draw_the_rest
from flood.network.elements import End, Network, Node, Pipe, Structure, Tank, some
from flood.network.levels import complete_rims, floor_of
from flood.network.plane import FOOT, known_crs
from flood.network.sections import SHAPES, judge_drawing
from flood.network.tables import MAX_PIPES, Drawing, place
from flood.study import Assumptions, Study
from tabular.errors import InputError
from tabular.numbers import bare_number

_ACRE, _HECTARE, _INCH = 4046.856, 1e4, 25.4  # m², m², mm
_TO_THE_CROWN = 0.001  # m. A node with no depth reaches to its highest pipe, to which its rim is raised
_SERIES = "anchormatch_storm"
_STRUCTURES = {"PUMPS": Structure("pump"), "WEIRS": Structure("weir"), "ORIFICES": Structure("orifice"),
               "OUTLETS": Structure("outlet")}  # fmt: skip
_ABOUT_TABLES = ("junctions", "outfalls", "inflows", "storage", "pumps", "weirs", "orifices", "catchments")


class ExistingModel:
    def __init__(self, study: Study) -> None:
        _check_nothing_changes_it(study)
        self._name, self._sections = study.conduits.name, read_sections(study.conduits)
        self._options = {row[0].upper(): row[1] for row in self._rows("OPTIONS", 2)}
        self._is_us = self._options.get("FLOW_UNITS", "CFS").upper() in ("CFS", "GPM", "MGD")
        self._metres = FOOT if self._is_us else 1.0
        self._nodes = {node.name.upper(): node for node in self._read_nodes()}
        self.network = network = Network(list(self._nodes.values()), self._read_links())
        if not 0 < len(network.pipes) <= MAX_PIPES:
            raise InputError(f"{self._name} has {len(network.pipes):,} links. Give from 1 to {MAX_PIPES:,}.")
        parts: list[Node | Pipe] = [*network.nodes, *network.pipes]
        self.ids = {part: part.name for part in parts}
        self.catchments = self._read_catchments()
        self.plane = place(network, self._drawing(study.crs), study.crs)
        network.drop_unconnected_nodes()
        draw_the_rest(network)
        judge_drawing(network)
        complete_rims(network, None, None)
        network.repairs.clear()  # what was done is for the drawing, and changes nothing that runs
        self._warn()

    def text(self, storm: Storm, step: float) -> str:
        start = self._start()
        end = start + timedelta(minutes=storm.minutes + DRAIN_MINUTES)
        times = {"START": start, "REPORT_START": start, "END": end}
        options = self._options | {"FLOW_ROUTING": "DYNWAVE", "THREADS": "1", "IGNORE_QUALITY": "YES"}
        options |= {f"{name}_DATE": f"{time:%m/%d/%Y}" for name, time in times.items()}
        options |= {f"{name}_TIME": f"{time:%H:%M:%S}" for name, time in times.items()}
        options |= {"REPORT_STEP": "00:05:00", "WET_STEP": "00:00:30", "DRY_STEP": "00:01:00"}
        options |= {"ROUTING_STEP": f"{step:g}", "IGNORE_RAINFALL": "NO", "IGNORE_SNOWMELT": "YES"}
        if step < ROUTING_STEPS[0]:  # a second try. The older method of surcharge loses water at any step
            options |= {"MINIMUM_STEP": f"{step / 4:g}", "SURCHARGE_METHOD": "SLOT"}
        gauge = ["INTENSITY", clock(storm.step), "1", "TIMESERIES", _SERIES]
        rain = [line.split() for line in rain_lines(_SERIES, storm, 1 / _INCH if self._is_us else 1)]
        own_series = [row for row in self._sections["TIMESERIES"] if row[0] != _SERIES]
        changed = {
            "OPTIONS": [list(option) for option in options.items()],
            "RAINGAGES": [[row[0], *gauge] for row in self._rows("RAINGAGES", 1)],
            "TIMESERIES": own_series + rain,
        }
        return as_text({"OPTIONS": []} | self._sections | changed)

    def _start(self) -> datetime:
        """The model's own, on which its inflows and patterns depend."""
        date = self._options.get("START_DATE", "1/1/2004").replace("-", "/")
        hours, minutes, *_ = (*self._options.get("START_TIME", "0").split(":"), "0")
        try:
            return datetime.strptime(date, "%m/%d/%Y") + timedelta(hours=float(hours), minutes=float(minutes))
        except (ValueError, OverflowError):
            raise InputError(f"Write the start of {self._name} as 07/17/2024 and 14:30.") from None

    def _rows(self, section: str, least: int) -> list[list[str]]:
        rows = self._sections.get(section, [])
        if short := [row[0] for row in rows if len(row) < least]:
            raise InputError(f"In [{section}] of {self._name}, the row of {some(short)} is cut short.")
        return rows

    def _length(self, row: list[str], place: int) -> float:
        """In metres, and 0 where the row has no number there."""
        return _number(row, place) * self._metres

    def _read_nodes(self) -> list[Node]:
        nodes = []
        for section in ("JUNCTIONS", "STORAGE", "DIVIDERS", "OUTFALLS"):
            for row in self._rows(section, 2):
                node = Node(row[0].strip('"'), invert=self._length(row, 1))
                if section == "OUTFALLS":
                    node.outfall = "typed"
                elif section != "DIVIDERS":
                    node.depth = max(self._length(row, 2), _TO_THE_CROWN)
                    node.tank = Tank(area=1) if section == "STORAGE" else None  # its size stays in the file
                nodes.append(node)
        return nodes

    def _node(self, name: str) -> Node:
        if node := self._nodes.get(name.strip('"').upper()):
            return node
        raise InputError(f"{self._name} uses the node {some([name])}, and does not define it.")

    def _read_links(self) -> list[Pipe]:
        sections = {row[0].upper(): row for row in self._rows("XSECTIONS", 3)}
        are_levels = self._options.get("LINK_OFFSETS", "").upper() == "ELEVATION"
        links = []
        for section in ("CONDUITS", *_STRUCTURES):
            for row in self._rows(section, 3):
                ends = [End(node.name, node.invert, node) for node in map(self._node, row[1:3])]
                link = Pipe(row[0].strip('"'), ends[0], ends[1], structure=_STRUCTURES.get(section))
                if section == "CONDUITS":
                    link.length, link.roughness = self._length(row, 3), _number(row, 4)
                    for end, offset in zip(ends, (self._length(row, 5), self._length(row, 6)), strict=True):
                        floor = floor_of(end.node)
                        end.level = max(offset, floor) if are_levels else floor + offset
                    shape = sections.get(row[0].upper(), ["", ""])
                    link.shape, link.height = shape[1].upper(), self._length(shape, 2)
                    link.width = self._length(shape, 3) if SHAPES.get(link.shape) else 0.0
                links.append(link)
        return links

    def _read_catchments(self) -> list[Catchment]:
        """For their area and imperviousness alone."""
        unit, anywhere = _ACRE if self._is_us else _HECTARE, self.network.nodes[0]
        rows = self._rows("SUBCATCHMENTS", 5)
        return [
            Catchment(anywhere, _number(row, 3) * unit, Ground(min(_number(row, 4), 100))) for row in rows
        ]

    def _drawing(self, crs: str | None) -> Drawing:
        stated, bends = known_crs(crs), dict[str, list[tuple[float, float]]]()
        spots = {
            row[0].strip('"').upper(): (_number(row, 1), _number(row, 2))
            for row in self._rows("COORDINATES", 3)
        }
        for row in self._rows("VERTICES", 3):
            bends.setdefault(row[0].strip('"').upper(), []).append((_number(row, 1), _number(row, 2)))
        drawing: Drawing = {
            node: (shapely.Point(spots[name]), stated) for name, node in self._nodes.items() if name in spots
        }
        for link in self.network.pipes:
            first, last = (spots.get(end.label.upper()) for end in link.ends)
            if first and last:
                drawing[link] = shapely.LineString([first, *bends.get(link.name.upper(), []), last]), stated
        return drawing

    def _warn(self) -> None:
        warnings = self.network.warnings
        if not self.catchments:
            warnings.append(
                f"{self._name} has no subcatchments, so only its own inflows reach it, and no rain."
            )
        if self._options.get("FLOW_ROUTING", "").upper() != "DYNWAVE":
            warnings.append(
                f"{self._name} was routed by dynamic wave, since no other method lets water back up."
            )


def _number(row: list[str], place: int) -> float:
    return (bare_number(row[place]) if place < len(row) else None) or 0.0


def _check_nothing_changes_it(study: Study) -> None:
    usual = Assumptions()
    given = [name for name in _ABOUT_TABLES if getattr(study, name)]
    for name in ("imperviousness", "tailwater", "cover", "catchment_distance"):
        if getattr(study.assumptions, name) != getattr(usual, name):
            given.append(name)
    if given:
        raise InputError(f"{study.conduits.name} runs as it is. Leave out `{given[0]}`, or change the model.")
