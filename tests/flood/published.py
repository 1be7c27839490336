"""Published SWMM models as a city would export them: tables with other headers and units."""

import csv
from types import SimpleNamespace

from pyswmm import Nodes, Simulation
from swmm_api import SwmmInput

from flood.model.runs import FLOW_UNITS
from flood.network.plane import FOOT

_SECTIONS = (
    "OPTIONS JUNCTIONS STORAGE OUTFALLS CONDUITS PUMPS WEIRS ORIFICES XSECTIONS LOSSES CURVES COORDINATES "
    "SUBCATCHMENTS SUBAREAS INFILTRATION"
)
_SHAPES = {"CIRCULAR": "Round", "RECT_CLOSED": "Box", "RECT_OPEN": "Open channel", "TRAPEZOIDAL": "Trapezoid"}


class Export:
    """A model in feet becomes metric tables, and a metric one US tables. The headers are model-written."""

    def __init__(self, path):
        source = SwmmInput(path)
        present = {name: source[name] for name in _SECTIONS.split() if name in source}
        self.model = model = SimpleNamespace(**{name: present.get(name, {}) for name in _SECTIONS.split()})
        flow = model.OPTIONS["FLOW_UNITS"]
        if flow in ("CFS", "GPM", "MGD"):
            self.units = {"L": ("m", FOOT), "D": ("mm", 1000 * FOOT), "A": ("m2", FOOT**2), "R": ("mm", 25.4)}
            self.units |= {
                "C": ("ha", 0.40468564),
                "Q": ("L/s", 1000 * FLOW_UNITS[flow]),
                "I": ("mm/h", 25.4),
            }
        else:
            self.units = {"L": ("ft", 1 / FOOT), "D": ("in", 12 / FOOT), "A": ("ft2", FOOT**-2)}
            self.units |= {"R": ("in", 1 / 25.4), "C": ("acres", 1 / 0.40468564), "I": ("in/h", 1 / 25.4)}
            self.units |= {"Q": ("cfs", FLOW_UNITS[flow] / FOOT**3)}
        self.nodes = {**model.JUNCTIONS, **model.STORAGE, **model.OUTFALLS}
        self.links = {**model.CONDUITS, **model.PUMPS, **model.WEIRS, **model.ORIFICES}

    def write(self, folder):
        """Returns each table's path by its argument."""
        model, paths = self.model, {}
        tables = {
            "conduits": map(self._conduit, model.CONDUITS.values()),
            "junctions": map(self._junction, model.JUNCTIONS.values()),
            "outfalls": map(self._outfall, model.OUTFALLS.values()),
            "storage": map(self._tank, model.STORAGE.values()),
            "pumps": map(self._pump, model.PUMPS.values()),
            "weirs": map(self._weir, model.WEIRS.values()),
            "orifices": map(self._orifice, model.ORIFICES.values()),
            "catchments": map(self._catchment, model.SUBCATCHMENTS.values()),
        }
        for name, rows in tables.items():
            if rows := [dict(map(self._converted, row.items())) for row in rows]:
                paths[name] = folder / f"{name}.csv"
                with paths[name].open("w", encoding="utf-8", newline="") as file:
                    writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
                    writer.writeheader()
                    writer.writerows(rows)
        return paths

    def _converted(self, cell):
        """A header that ends in `|L` is of a length, and so on."""
        (header, _, quantity), value = cell[0].partition("|"), cell[1]
        if not quantity:
            return header, value
        symbol, factor = self.units[quantity]
        return f"{header} ({symbol})", round(float(value) * factor, 5)

    def _curve(self, name, quantity):
        length, other = self.units["L"], self.units[quantity]
        text = "; ".join(f"{x * length[1]:g} {y * other[1]:g}" for x, y in self.model.CURVES[name].points)
        return f"({length[0]}, {other[0]})", text

    def _place(self, node):
        spot = self.model.COORDINATES[node.name]
        return {"Bottom level|L": node.elevation, "Easting": spot.x, "Northing": spot.y}

    def _junction(self, node):
        depths = {"Structure depth|L": node.depth_max, "Surcharge head|L": node.depth_surcharge}
        return {"Structure no": node.name, **self._place(node), **depths}

    def _outfall(self, node):
        stage = {"Tailwater level|L": node.data} if node.kind == "FIXED" else {}
        return {"Outfall no": node.name, **self._place(node), **stage}

    def _tank(self, node):
        row = {"Tank no": node.name, **self._place(node), "Full depth|L": node.depth_max}
        if node.kind == "TABULAR":
            units, points = self._curve(node.data, "A")
            return row | {f"Depth-area curve {units}": points}
        coefficient, exponent, constant = node.data
        assert not exponent
        return row | {"Plan area|A": coefficient + constant}

    def _conduit(self, link):
        section, loss = self.model.XSECTIONS[link.name], self.model.LOSSES.get(link.name)
        row = {"Main no": link.name, "US structure": link.from_node, "DS structure": link.to_node}
        row |= {"Run length|L": link.length, "Mannings n": link.roughness, "Section": _SHAPES[section.shape]}
        row |= {"Pipe size|D": section.height, "Cells": section.n_barrels}
        row |= {"US offset|L": link.offset_upstream, "DS offset|L": link.offset_downstream}
        if section.shape != "CIRCULAR":
            row |= {"Base width|D": section.parameter_2, "Side slope": section.parameter_3}
        return row | ({"Entrance loss": loss.entrance, "Exit loss": loss.exit} if loss else {})

    def _pump(self, link):
        units, points = self._curve(link.curve_name, "Q")
        row = {"Pump no": link.name, "Suction node": link.from_node, "Delivery node": link.to_node}
        return row | {f"Pump curve {units}": points}

    def _weir(self, link):
        section = self.model.XSECTIONS[link.name]
        row = {"Weir no": link.name, "US structure": link.from_node, "DS structure": link.to_node}
        row |= {"Crest height|L": link.height_crest, "Crest length|L": section.parameter_2}
        coefficient = link.discharge_coefficient * self.units["L"][1] ** 0.5
        return row | {"Opening height|L": section.height, "Weir coefficient": round(coefficient, 3)}

    def _orifice(self, link):
        section = self.model.XSECTIONS[link.name]
        row = {"Orifice no": link.name, "US structure": link.from_node, "DS structure": link.to_node}
        row |= {"Opening shape": _SHAPES[section.shape], "Opening height|D": section.height}
        row |= {"Opening width|D": section.parameter_2, "Sill offset|L": link.offset}
        return row | {"Cd": link.discharge_coefficient}

    def _catchment(self, area):
        surface, soil = self.model.SUBAREAS[area.name], self.model.INFILTRATION[area.name]
        row = {"Basin no": area.name, "Drains to": area.outlet, "Basin area|C": area.area}
        row |= {"Paved (%)": area.imperviousness, "Flow width|L": area.width, "Ground slope (%)": area.slope}
        row |= {"n paved": surface.n_imperv, "n unpaved": surface.n_perv}
        row |= {"Paved depression storage|R": surface.storage_imperv}
        row |= {"Unpaved depression storage|R": surface.storage_perv, "Horton decay": soil.decay}
        return row | {"Initial infiltration|I": soil.rate_max, "Final infiltration|I": soil.rate_min}


def original_overflow(path, folder, rainfall=105):
    """The m³ by node of an hour's rain on the model itself, by code that the product does not share.

    It is routed by dynamic wave, without control rules or dry-weather flow. Snow is ignored, since SWMM reads
    unset memory for a snow pack that has no temperatures.
    """
    model = SwmmInput(path)
    is_us = model.OPTIONS["FLOW_UNITS"] in ("CFS", "GPM", "MGD")
    for section in ("CONTROLS", "DWF", "TIMESERIES", "REPORT"):
        if section in model:
            del model[section]
    model["RAINGAGES"] = "\n".join(f"{name} INTENSITY 1:00 1 TIMESERIES Storm" for name in model.RAINGAGES)
    model["TIMESERIES"] = f"Storm 0:00 {rainfall / 25.4 if is_us else rainfall}\nStorm 1:00 0"
    for name, clock in (("START", "0:00"), ("REPORT_START", "0:00"), ("END", "3:00")):
        model.OPTIONS.update({f"{name}_DATE": "01/01/2000", f"{name}_TIME": clock})
    model.OPTIONS.update(
        {
            "FLOW_ROUTING": "DYNWAVE",
            "ROUTING_STEP": 1,
            "WET_STEP": "0:00:30",
            "THREADS": 1,
            "IGNORE_SNOWMELT": "YES",
        }
    )
    model.write_file(folder / "original.inp")
    with Simulation(str(folder / "original.inp")) as simulation:
        simulation.step_advance(600)
        for _ in simulation:
            pass
        volumes = {node.nodeid: node.statistics["flooding_volume"] for node in Nodes(simulation)}
    return {name: volume * (FOOT**3 if is_us else 1) for name, volume in volumes.items() if volume}
