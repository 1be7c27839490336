"""What `simulate_flood` returns."""

from collections.abc import Mapping, Sequence
from typing import Any

from anchormatch.api.frozen import Result


class Scenario(Result):
    """One storm. Volumes are in m³."""

    name: str
    flood_volume: float
    dead_end_volume: float
    flooded_nodes: Sequence[Mapping[str, Any]]
    inp: str
    png: str | None = None


class Flood(Result):
    scenarios: Sequence[Scenario]
    warnings: Sequence[str]
    map: str | None = None
    report: str  # a JSON file with no list cut short

    def __repr__(self) -> str:
        volumes = ", ".join(f"{each.name}: {each.flood_volume:,.0f} m³" for each in self.scenarios)
        return f"<Flood: {volumes}; warnings: {len(self.warnings)}>"
