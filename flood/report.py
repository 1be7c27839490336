"""What a study found."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from flood.study import Assumptions, TableKind
from tabular.withheld import FROM_CELLS

CAVEAT = "A screening estimate, not a 2D hydraulic model."

Element = Literal["conduit", "junction"]
OutfallReason = Literal["named", "typed", "edge"]


class Repair(BaseModel):
    kind: str
    element: Element
    id: str
    detail: str
    at_stake: float = Field(default=0, description="Roughly the m³ of the worst storm that it can move")


class ModelId(BaseModel):
    element: Element
    id: str
    model_id: str


class Outfall(BaseModel):
    id: Annotated[str, FROM_CELLS]
    reason: OutfallReason = Field(description="The user named it, its type says so, or the data end there")


class FloodedNode(BaseModel):
    id: Annotated[str, FROM_CELLS]
    volume: float = Field(description="m³")
    duration: float = Field(description="minutes")
    peak_rate: float = Field(description="m³/s")


class DeadEnd(BaseModel):
    id: Annotated[str, FROM_CELLS]
    volume: float = Field(description="m³ that overflowed behind it")
    where: Annotated[str, FROM_CELLS] = Field(description="Where to look for the missing way out")


class Route(BaseModel):
    start: Annotated[str, FROM_CELLS]
    status: Literal["safe", "not_modelled", "starts_in_water", "no_safe_route"]
    shelter: Annotated[str | None, FROM_CELLS] = None
    length: float | None = Field(default=None, description="m")
    max_depth: float | None = Field(default=None, description="m")
    advice: Annotated[str, FROM_CELLS]


class Inundation(BaseModel):
    area: float = Field(description="m²")
    max_depth: float = Field(description="m")
    volume_on_map: float = Field(description="m³")
    volume_off_map: float = Field(description="m³ that ran over the map's edge; the two sum to flood_volume")


class Scenario(BaseModel):
    name: str
    rainfall: float = Field(description="mm/h; the peak of a series")
    duration: int = Field(description="minutes of rain")
    flood_volume: float = Field(description="m³ that overflowed")
    dead_end_volume: float = Field(description="The part of it, in m³, from pipes that reach no outfall")
    dead_ends: list[DeadEnd] = Field(default=[], description="Those that overflow, largest first")
    continuity_error: float = Field(description="SWMM's flow routing error, in percent")
    runoff_error: float = Field(description="SWMM's runoff error, in percent")
    routing_step: float = Field(description="seconds")
    inflow_volume: float = Field(description="m³ that entered the network")
    outflow_volume: float = Field(description="m³ that left by the outfalls")
    flooded_node_count: int
    flooded_nodes: list[FloodedNode] = Field(description="Largest first")
    inundation: Inundation | None = None
    flooded_shelters: Annotated[list[str], FROM_CELLS] = []
    routes: list[Route] = []
    inp: str
    png: str | None = None
    geojson: str | None = None

    def headline(self) -> str:
        count = self.flooded_node_count
        if not count:
            return "No overflow"
        text = f"{self.flood_volume:,.0f} m³ overflows at {count:,} node{'s' * (count > 1)}"
        if self.dead_end_volume >= 1:
            text += f" ({self.dead_end_volume:,.0f} m³ of it behind dead ends, which may be gaps in the data)"
        if water := self.inundation:
            text += f", covering {water.area / 1e4:,.2f} ha up to {water.max_depth:.2f} m deep"
            if water.volume_off_map >= 1:
                text += f"; {water.volume_off_map:,.0f} m³ runs off the map"
        return text


class NetworkSummary(BaseModel):
    conduits: int
    junctions: int
    structures: dict[str, int] = Field(default={}, description="Tanks, pumps, weirs and orifices")
    length: float = Field(description="m")
    catchment_area: float = Field(description="hectares")
    outfalls: list[Outfall]
    dead_ends: Annotated[list[str], FROM_CELLS] = Field(
        description="Sinks that are no outfall, where water backs up"
    )
    crs: str | None = Field(description="Of the coordinates in the .inp files")


class UsedColumn(BaseModel):
    column: str
    attribute: str
    unit: str | None
    reason: str = Field(default="", description="Where the network, and not the matcher alone, chose it")


class HarmonizedTable(BaseModel):
    table: TableKind
    output: str
    applied: list[UsedColumn]
    unsure: dict[str, str] = Field(description="Unused columns, each with the attribute that it may be")
    notes: list[str] = Field(default=[], description="On how it was read and converted")

    def sentence(self) -> str:
        applied = (
            f"{each.column} → {each.attribute}" + (f" ({each.unit})" if each.unit else "")
            for each in self.applied
        )
        sentences = [f"Harmonized the {self.table}: {', '.join(applied) or 'no column'}.", *self.notes]
        if self.unsure:
            pairs = (f"{self.table}:{column}={attribute}" for column, attribute in self.unsure.items())
            sentences.append(f"Unused until `mapping` names them: {', '.join(pairs)}.")
        return " ".join(sentences)


class Report(BaseModel):
    version: int = 1
    caveat: str = CAVEAT
    scenarios: list[Scenario]
    assumptions: Assumptions
    harmonized: list[HarmonizedTable] = Field(default=[], description="The tables that came raw")
    warnings: list[str]
    network: NetworkSummary
    repair_counts: dict[str, int]
    repairs: Annotated[list[Repair], FROM_CELLS] = Field(description="Most at stake first")
    model_ids: Annotated[list[ModelId], FROM_CELLS] = Field(
        description="Ids that SWMM cannot take, and their names in the .inp"
    )
    map: str | None = Field(description="The HTML map")
    report: str = Field(description="A JSON file with all of this, and no list cut short")
