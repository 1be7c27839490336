"""What a caller asks for. Light to import, so that the server can describe it without the flood extra."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from tabular.errors import OpenQuestions

# Called with a message, the work done and its total. To cancel, raise from it.
Progress = Callable[[str, float, float | None], None]

PAPER_RAINFALL = (50.0, 105.0, 150.0)

TableKind = Literal[
    "conduits", "junctions", "outfalls", "storage", "pumps", "weirs", "orifices", "catchments"
]  # fmt: skip


class Lacking(OpenQuestions):
    """The tables lack data that no model can do without. It holds all that is lacking."""


class SpareColumn(NamedTuple):
    """A second column for an attribute, which fills the rows that the first leaves empty."""

    column: str
    attribute: str
    factor: float  # to metres


class Leftovers(NamedTuple):
    """What is needed to read the columns that harmonizing leaves in a table's own units."""

    spares: Sequence[SpareColumn] = ()
    length_factor: float = 1.0  # to metres, for curves and coefficients
    flow_factor: float = 1.0  # to m³/s, for pump curves


class Spot(BaseModel):
    """A point in the network's own coordinates, or as longitude and latitude."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    name: str = ""
    x: float
    y: float


class Assumptions(BaseModel):
    """What the tables cannot say. Shown with every result."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    imperviousness: float = Field(default=70, ge=0, le=100, description="Paved share of a catchment, in %")
    duration: int = Field(default=60, ge=1, le=4320, description="Minutes of a steady storm")
    catchment_distance: float = Field(
        default=50, ge=1, le=1000, description="Ground within this many metres of a pipe drains to it"
    )
    snap_tolerance: float = Field(
        default=2, ge=0, le=50, description="A pipe end this many metres from a manhole or pipe joins it"
    )
    tailwater: float | None = Field(default=None, description="Level of the receiving water, in metres")
    cover: float | None = Field(
        default=None, gt=0, le=15, description="Metres of ground over a pipe, where no level is given"
    )
    safe_depth: float = Field(
        default=0.3, gt=0, le=2, description="Routes shun water of this depth, in metres, or more"
    )

    def sentence(self) -> str:
        outfalls = "no added tailwater" if self.tailwater is None else f"tailwater at {self.tailwater:g} m"
        cover = f", {self.cover:g} m of cover" if self.cover else ""
        return f"{self.imperviousness:g}% impervious, {outfalls}{cover}"


@dataclass(frozen=True)
class Study:
    conduits: Path  # or a SWMM model
    junctions: Path | None
    output: Path
    rainfall: Sequence[float] | None = None  # mm/h; None is PAPER_RAINFALL unless there is a series
    series: Path | Sequence[float] | None = None  # mm/h
    series_step: int = 10  # minutes
    assumptions: Assumptions = field(default_factory=Assumptions)
    outfalls: Path | Sequence[str] = ()
    edge_outfalls: bool = True
    inflows: Mapping[str, float] = field(default_factory=dict)  # m³/s by node
    storage: Path | None = None
    pumps: Path | None = None
    weirs: Path | None = None
    orifices: Path | None = None
    catchments: Path | None = None
    terrain: Path | None = None
    roads: Path | None = None
    buildings: Path | None = None
    parcels: Path | None = None
    shelters: Path | Sequence[Spot] = ()
    cctv: Path | Sequence[Spot] = ()
    starts: Path | Sequence[Spot] = ()
    crs: str | None = None  # of files that do not state their own
    title: str = ""
    overwrite: bool = False
    leftovers: Mapping[TableKind, Leftovers] = field(default_factory=dict)

    @property
    def has_model(self) -> bool:
        """Whether `conduits` is a finished SWMM model, and no table."""
        return self.conduits.suffix.lower() == ".inp"

    def leftovers_of(self, table: TableKind) -> Leftovers:
        return self.leftovers.get(table, Leftovers())
