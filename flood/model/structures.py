"""Tanks, pumps, weirs and orifices as objects of a SWMM input file."""

from collections.abc import Iterator
from typing import Any

from swmm_api.input_file import sections as swmm

from flood.network.elements import Pipe, Structure, Tank

_PRIMING_DEPTH = 0.05  # m: a pump reaches its capacity over this depth, or it would chatter in a dry well


def tank_objects(
    tank: Tank, name: str, floor: float, depth: float, initial: float, head: float
) -> Iterator[Any]:
    """`initial` is the water's depth at the start, and `head` what the tank withstands above its top."""
    if tank.curve:
        yield swmm.Curve(f"Area_{name}", "STORAGE", [list(point) for point in tank.curve])
        yield swmm.Storage(name, floor, depth, initial, "TABULAR", data=f"Area_{name}", depth_surcharge=head)
    else:
        terms = [tank.coefficient, tank.exponent, tank.area]
        yield swmm.Storage(name, floor, depth, initial, "FUNCTIONAL", data=terms, depth_surcharge=head)


def structure_objects(link: Pipe, name: str, nodes: list[str]) -> Iterator[Any]:
    structure, sill = link.structure, link.inlet.level
    assert structure
    if structure.kind == "pump":
        yield _pump_curve(structure, f"Flow_{name}")
        status = "OFF" if structure.startup_depth else "ON"
        yield swmm.Pump(
            name, *nodes, f"Flow_{name}", status, structure.startup_depth, structure.shutoff_depth
        )
    elif structure.kind == "weir":
        shape = "TRIANGULAR" if structure.form == "V-NOTCH" else "RECT_OPEN"
        yield swmm.Weir(name, *nodes, structure.form, sill, structure.coefficient, link.flap_gate)
        yield swmm.CrossSection(name, shape, structure.height, structure.width)
    else:
        width = 0 if structure.shape == "CIRCULAR" else structure.width
        yield swmm.Orifice(name, *nodes, structure.form, sill, structure.coefficient, link.flap_gate)
        yield swmm.CrossSection(name, structure.shape, structure.height, width)


def _pump_curve(pump: Structure, name: str) -> Any:
    """A flow that falls does so with the head. Any other goes by the depth in the wet well."""
    points = pump.curve or [(0.0, 0.0), (_PRIMING_DEPTH, pump.capacity)]
    kind = "PUMP3" if points[-1][1] < points[0][1] else "PUMP4"
    return swmm.Curve(name, kind, [list(point) for point in points])
