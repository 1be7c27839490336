"""`simulate_flood`."""

from pathlib import Path
from typing import Any

from anchormatch.api.servers import File, server_for
from anchormatch.results import Flood

_FILES = ("conduits", "junctions", "storage", "pumps", "weirs", "orifices", "outfalls", "catchments",
          "series", "terrain", "roads", "buildings", "parcels", "shelters", "cctv", "starts")  # fmt: skip


def simulate_flood(
    conduits: File, junctions: File | None = None, *, output: File, url: str | None = None, **options: Any
) -> Flood:
    """Runs a sewer network's tables, or a SWMM .inp, and writes its models, maps and report into `output`.

    `options` are the tool's other arguments, such as `rainfall`, `cover`, `pumps` or `mapping`.
    """
    arguments: dict[str, Any] = dict(options, conduits=conduits, junctions=junctions, output=output)
    if url is None:
        arguments |= {name: Path(arguments[name]) for name in _FILES if isinstance(arguments.get(name), str)}
        arguments["join"] = {
            table: [{**join, "path": Path(join["path"])} for join in joins]
            for table, joins in (options.get("join") or {}).items()
        }
    with server_for(url, arguments) as (server, arguments):
        return Flood.model_validate(server.call("simulate_flood", **arguments))
