"""simulate_flood: sewer tables through SWMM to flood maps and evacuation routes."""

import base64
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args

from mcp import types
from pydantic import Field

from flood.report import Report, Scenario
from flood.study import Assumptions, Spot, Study, TableKind
from harmonize.shaping import Joins
from server.call import Call
from server.reply import Reply, size, where_to_look
from server.tool import AN_OBJECT, Name, Tool, tool
from tabular.errors import unknown_name
from tabular.extras import require_extra

_USUAL = Assumptions()
_NODES_SHOWN = 50
_OTHERS_SHOWN = 500
_LEAN_BYTES = 16_000  # for a model, which has the report for the rest
_SPARE_BYTES = 500  # of the reply's limit
T = TypeVar("T")

Finite = Annotated[float, Field(allow_inf_nan=False)]
Table = Name | None
Code = Name | float | None
Places = Name | Annotated[list[Annotated[Spot, AN_OBJECT]], Field(max_length=1000)] | None


class Simulated(Report, Reply):
    omitted: dict[str, int] = Field({}, description="How many items each list lost; `report` has them all")

    def text(self) -> str:
        network, assumed = self.network, self.assumptions
        repairs = ", ".join(f"{count} {kind}" for kind, count in self.repair_counts.items())
        lines = [table.sentence() for table in self.harmonized]
        lines += [line for scenario in self.scenarios for line in _lines(scenario)]
        lines += [
            f"{network.conduits:,} conduits and {len(network.outfalls) + self.omitted.get('outfalls', 0):,} "
            f"outfalls drain {network.catchment_area:,g} ha, assumed {assumed.sentence()}.",
            f"Repairs and estimates, listed in {self.report}: {repairs or 'none'}.",
            *(f"Warning: {warning}" for warning in self.warnings),
            *([f"Map: {self.map}"] if self.map else []),
            self.caveat,
        ]
        return "\n".join(lines)

    def note_withholding(self) -> None:
        self.warnings.append(where_to_look(self.map, self.report))


def _lines(scenario: Scenario) -> list[str]:
    worst = ", ".join(f"{node.id} {node.volume:,.0f} m³" for node in scenario.flooded_nodes[:3])
    series = "Series peaking at " * (scenario.name == "series")
    return [
        f"{series}{scenario.rainfall:g} mm/h for {scenario.duration} min: {scenario.headline()}. "
        f"Continuity error {scenario.continuity_error:.2f}%.",
        *([f"  Most at {worst}."] if worst else []),
        *(
            f"  Dead end {end.id}, {end.volume:,.0f} m³: look at {end.where}."
            for end in scenario.dead_ends[:3]
        ),
        *(
            [f"  Flooded shelters: {', '.join(scenario.flooded_shelters)}."]
            if scenario.flooded_shelters
            else []
        ),
        *(f"  {route.start}: {route.advice}" for route in scenario.routes),
    ]


def _within_cap(reply: Simulated, limit: int) -> Simulated:
    """The files are written by now, so the longest lists are cut rather than the reply refused."""
    lists: list[tuple[str, list[Any]]] = [("repairs", reply.repairs), ("model_ids", reply.model_ids)]
    lists += [("outfalls", reply.network.outfalls), ("dead_ends", reply.network.dead_ends)]
    for scenario in reply.scenarios:
        names = ("flooded_nodes", "dead_ends", "flooded_shelters", "routes")
        lists += [(name, getattr(scenario, name)) for name in names]

    def cut(name: str, items: list[Any], kept: int) -> None:
        if len(items) > kept:
            reply.omitted[name] = reply.omitted.get(name, 0) + len(items) - kept
            del items[kept:]

    for name, items in lists:
        cut(name, items, _NODES_SHOWN if name in ("flooded_nodes", "model_ids") else _OTHERS_SHOWN)
    while size(reply, reply.text()) > limit - _SPARE_BYTES and any(items for _, items in lists):
        name, items = max(lists, key=lambda each: len(repr(each[1])))
        cut(name, items, len(items) * 3 // 4)
    return reply


class _WithPicture(Tool):
    """Adds the map of the worst scenario to the reply."""

    def run(self, call: Call, arguments: dict[str, Any]) -> types.CallToolResult:
        result = super().run(call, arguments)
        worst = max(result.structured_content["scenarios"], key=lambda each: each["flood_volume"])
        if worst["png"] and not call.withholds_values:  # it shows ids and places
            data = base64.b64encode(Path(worst["png"]).read_bytes()).decode()
            result.content.append(types.ImageContent(data=data, mime_type="image/png"))
        return result


def _with_picture(plain: Tool) -> Tool:
    return _WithPicture(plain.function, plain.annotations)


def _as(field: str) -> Any:
    """The description and limits of one of the assumptions."""
    return Assumptions.model_fields[field]


@_with_picture
@tool("Simulate a flood, map it and find evacuation routes", destructive=True)
def simulate_flood(
    call: Call,
    conduits: Annotated[Name, Field(description="The pipes, raw or harmonized, or a SWMM .inp")],
    output: Annotated[Name, Field(description="A folder")],
    junctions: Annotated[Table, Field(description="The manholes")] = None,
    storage: Table = None,
    pumps: Table = None,
    weirs: Table = None,
    orifices: Table = None,
    cover: Annotated[Finite | None, _as("cover")] = None,
    rainfall: Annotated[
        list[Finite] | None, Field(description="Steady storms in mm/h. Default: 50, 105, 150")
    ] = None,
    series: Annotated[
        Name | Annotated[list[Finite], Field(min_length=1)] | None,
        Field(description="mm/h for each `series_step`, or a table of time and rain"),
    ] = None,
    series_step: Annotated[int, Field(ge=1, le=1440, description="Minutes")] = 10,
    duration: Annotated[int, _as("duration")] = _USUAL.duration,
    imperviousness: Annotated[Finite, _as("imperviousness")] = _USUAL.imperviousness,
    outfalls: Annotated[Name | list[Name | int] | None, Field(description="Node ids, or a file")] = None,
    edge_outfalls: Annotated[bool, Field(description="Let water out at the data's edge")] = True,
    tailwater: Annotated[Finite | None, _as("tailwater")] = None,
    inflows: Annotated[dict[Name, Finite] | None, Field(description="Node id to a steady m³/s")] = None,
    catchments: Annotated[
        Name | None, Field(description="Polygons, or rows with an outlet and an area")
    ] = None,
    catchment_distance: Annotated[Finite, _as("catchment_distance")] = _USUAL.catchment_distance,
    snap_tolerance: Annotated[Finite, _as("snap_tolerance")] = _USUAL.snap_tolerance,
    terrain: Annotated[Name | None, Field(description="A GeoTIFF in metres")] = None,
    roads: Name | None = None,
    buildings: Name | None = None,
    parcels: Name | None = None,
    shelters: Annotated[
        Places, Field(description="A file, or [{name, x, y}]; so are cctv and starts")
    ] = None,
    cctv: Places = None,
    starts: Places = None,
    safe_depth: Annotated[Finite, _as("safe_depth")] = _USUAL.safe_depth,
    crs: Name | None = None,
    title: Name = "",
    overwrite: bool = False,
    harmonize: Annotated[
        Literal["if_needed", "always"], Field(description="Needed unless a mapping file lies beside a table")
    ] = "if_needed",
    mapping: Annotated[
        Annotated[dict[str, dict[str, Name | None]], AN_OBJECT] | None,
        Field(description='As in harmonize, by table: {"conduits": {...}}; so are units, join and sheets'),
    ] = None,
    units: Annotated[dict[str, dict[str, Name]], AN_OBJECT] | None = None,
    join: Annotated[dict[str, Joins], AN_OBJECT] | None = None,
    sheets: Annotated[dict[str, Name], AN_OBJECT] | None = None,
    codes: Annotated[dict[str, dict[str, Code] | Code], AN_OBJECT] | None = None,
    unit_system: Literal["metric", "us"] | None = None,
) -> Simulated:
    """Run a sewer network through EPA SWMM at several rainfalls, map the flood, and route people to shelter.

    Raw tables are harmonized and repaired, and an error lists all that they lack. `output` gets each storm's
    .inp, PNG and GeoJSON, an HTML map and a report. Routes need `roads`, `shelters` and `starts`. Tell the
    user the warnings, dead ends and assumptions, and that this is a screening estimate, not a 2D model.
    """
    require_extra("flood", "Flood simulation")
    from flood.raw.table import matching_by
    from flood.raw.workflow import RawTables, simulate_raw

    def file(value: str | T) -> Path | T:
        return call.roots.readable(value) if isinstance(value, str) else value

    study = Study(
        call.roots.readable(conduits),
        file(junctions),
        call.roots.writable(output),
        rainfall,
        file(series),
        series_step,
        Assumptions(
            imperviousness=imperviousness,
            duration=duration,
            catchment_distance=catchment_distance,
            snap_tolerance=snap_tolerance,
            tailwater=tailwater,
            cover=cover,
            safe_depth=safe_depth,
        ),
        outfalls=file(outfalls) if isinstance(outfalls, str) else [str(name) for name in outfalls or ()],
        edge_outfalls=edge_outfalls,
        inflows=inflows or {},
        storage=file(storage),
        pumps=file(pumps),
        weirs=file(weirs),
        orifices=file(orifices),
        catchments=file(catchments),
        terrain=file(terrain),
        roads=file(roads),
        buildings=file(buildings),
        parcels=file(parcels),
        shelters=file(shelters or ()),
        cctv=file(cctv or ()),
        starts=file(starts or ()),
        crs=crs,
        title=title,
        overwrite=overwrite,
    )
    joins = {
        table: [each.model_copy(update={"path": str(call.roots.readable(each.path))}) for each in wanted]
        for table, wanted in _by_table(join, "join").items()
    }
    by_table = _by_table(mapping, "mapping"), _by_table(units, "units")
    raw = RawTables(
        harmonize == "always", *by_table, unit_system, codes or {}, joins, _by_table(sheets, "sheets")
    )
    matching = matching_by(call.workspace, lambda: call.engine, call.progress, call.loading)
    report = simulate_raw(study, raw, matching, call.progress)
    return _within_cap(Simulated(**dict(report)), call.reply_limit if call.is_whole else _LEAN_BYTES)


def _by_table(said: dict[str, T] | None, argument: str) -> dict[TableKind, T]:
    kinds: tuple[TableKind, ...] = get_args(TableKind)
    for name in said or {}:
        if name not in kinds:
            raise unknown_name(f"table in `{argument}`:", name, kinds)
    return {kind: said[kind] for kind in kinds if said and kind in said}
