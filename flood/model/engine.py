"""Runs `model.inp` in the working folder. A program of its own, since SWMM allows one simulation a process.

It keeps the share done in `progress`, and leaves `result.json`.
"""

import json
import os
import time
from pathlib import Path

from pyswmm import Nodes, Simulation, SystemStats


def main() -> None:
    parent, reported = os.getppid(), 0.0
    with Simulation("model.inp") as simulation:
        simulation.step_advance(30)
        for _ in simulation:
            if time.monotonic() > reported + 0.2:
                if os.getppid() != parent:  # killed, so nobody waits for the result
                    return
                Path("progress").write_text(f"{simulation.percent_complete:.3f}")
                reported = time.monotonic()
        nodes = {
            node.nodeid: [stats["flooding_volume"], stats["flooding_duration"], stats["peak_flooding_rate"]]
            for node in Nodes(simulation)
            if (stats := node.statistics)["flooding_volume"] > 0
        }
        passed = {node.nodeid: node.cumulative_inflow for node in Nodes(simulation)}
        units = {"system": simulation.system_units, "flow": simulation.flow_units}
        overflowing = sum(node.flooding for node in Nodes(simulation))
        totals = SystemStats(simulation)
        routing, runoff = totals.routing_stats, totals.runoff_stats
    result = {"nodes": nodes, "passed": passed, "overflowing": overflowing, "units": units}
    result |= {"routing": routing, "runoff": runoff}
    Path("result.json").write_text(json.dumps(result))


if __name__ == "__main__":
    main()
