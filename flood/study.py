"""What a caller asks for. Light to import, so that the server can describe it without the flood extra."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from tabular.errors import InputError

# Called with a message, the work done and its total. To cancel, raise from it.
Progress = Callable[[str, float, float | None], None]

PAPER_RAINFALL = (50.0, 105.0, 150.0)

TableKind = Literal["conduits", "junctions"]


class MayBeRaw(InputError):
    """A table lacks columns or holds values that harmonizing it may put right."""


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
    duration: int = Field(default=60, ge=1, le=4320, description="Length of a steady storm, in minutes")
    catchment_distance: float = Field(
        default=50, ge=1, le=1000, description="Ground within this many metres of a pipe drains to it"
    )
    snap_tolerance: float = Field(
        default=2, ge=0, le=50, description="A pipe end this many metres from a manhole or pipe joins it"
    )
    tailwater: float | None = Field(
        default=None, description="Level of the receiving water, in metres; by default outfalls are free"
    )
    safe_depth: float = Field(
        default=0.3, gt=0, le=2, description="Routes shun water of this depth, in metres, or more"
    )

    def sentence(self) -> str:
        outfalls = "free outfalls" if self.tailwater is None else f"tailwater at {self.tailwater:g} m"
        return f"{self.imperviousness:g}% impervious, {outfalls}"


@dataclass(frozen=True)
class Study:
    conduits: Path
    junctions: Path
    output: Path
    rainfall: Sequence[float] | None = None  # mm/h; None is PAPER_RAINFALL unless there is a series
    series: Path | Sequence[float] | None = None  # mm/h
    series_step: int = 10  # minutes
    assumptions: Assumptions = field(default_factory=Assumptions)
    outfalls: Path | Sequence[str] = ()
    edge_outfalls: bool = True
    inflows: Mapping[str, float] = field(default_factory=dict)  # m³/s by node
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
