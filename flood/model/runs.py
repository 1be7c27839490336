"""Runs the scenarios side by side, and again with a finer step where water went missing."""

import json
import math
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from flood.model.inp import Runnable
from flood.model.storms import Storm
from flood.network.elements import Node, some
from flood.network.plane import FOOT
from flood.study import Progress
from tabular.errors import InputError
from tabular.withheld import shown

ROUTING_STEPS = (2.0, 0.5, 0.1)  # seconds
RERUN_ABOVE = 2.0  # percent
REFUSE_ABOVE = 5.0
_TRACE = 0.01  # m³ of overflow: numerical noise
_INFLOWS = ("wet_weather_inflow", "dry_weather_inflow", "groundwater_inflow", "II_inflow", "external_inflow")
# SWMM's flow units, in m³/s.
FLOW_UNITS = {"CMS": 1, "LPS": 0.001, "MLD": 1 / 86.4, "CFS": FOOT**3, "GPM": 6.30902e-5, "MGD": 0.0438126}


class Overflow(NamedTuple):
    node: Node
    volume: float  # m³
    minutes: float
    peak_rate: float  # m³/s


class Run(NamedTuple):
    storm: Storm
    step: float
    inp: str
    overflows: list[Overflow]  # largest first
    still_overflowing: bool
    inflow: float
    outflow: float
    routing_error: float
    runoff_error: float
    unstable: list[str]  # the nodes that lose most water
    passed: dict[Node, float]  # the m³ that reached each node

    @property
    def error(self) -> float:
        errors = abs(self.routing_error), abs(self.runoff_error)
        return max(errors) if math.isfinite(sum(errors)) else math.inf


class _Job:
    def __init__(self, model: Runnable, storm: Storm, step: float, cleanup: ExitStack) -> None:
        self.storm, self.step, self._model = storm, step, model
        self._inp = model.text(storm, step)
        # Relative names in a folder of its own: the engine cannot open every path that Python can.
        self._folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="anchormatch-swmm-")))
        (self._folder / "model.inp").write_text(self._inp, "utf-8")
        with (self._folder / "log").open("wb") as log:
            command = [sys.executable, "-P", str(Path(__file__).with_name("engine.py"))]
            self.process = subprocess.Popen(
                command, cwd=self._folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        cleanup.callback(self.process.wait)
        cleanup.callback(self.process.kill)
        self._done = 0.0

    def done(self) -> float:
        with suppress(OSError, ValueError):  # not there yet, or half written
            self._done = float((self._folder / "progress").read_text())
        return self._done

    def result(self) -> Run:
        report = "".join(path.read_text("utf-8", "replace") for path in self._folder.glob("model.rpt"))
        if self.process.returncode:
            log = (self._folder / "log").read_text("ascii", "replace")
            faults = re.findall(r"ERROR \d+.*", report)[:5] or [log[-500:] or "its process was ended"]
            raise InputError(f"SWMM could not run {self.storm.label}: {shown(' '.join(faults))}")
        result = json.loads((self._folder / "result.json").read_text())
        nodes = {name: part for part, name in self._model.ids.items() if isinstance(part, Node)}
        cubic, flow = FOOT**3 if result["units"]["system"] == "US" else 1, FLOW_UNITS[result["units"]["flow"]]
        overflows = [
            Overflow(nodes[name], volume * cubic, 60 * hours, peak * flow)
            for name, (volume, hours, peak) in result["nodes"].items()
            if volume * cubic >= _TRACE
        ]
        routing = result["routing"]
        return Run(
            self.storm,
            self.step,
            self._inp,
            sorted(overflows, key=lambda overflow: (-overflow.volume, overflow.node.name)),
            still_overflowing=result["overflowing"] * flow > 0.001,
            inflow=cubic * sum(routing[kind] for kind in _INFLOWS),
            outflow=cubic * routing["outflow"],
            routing_error=routing["routing_error"],
            runoff_error=result["runoff"]["routing_error"],
            unstable=[nodes[n].name for n in re.findall(r"Node (\S+) \(", report) if n in nodes],
            passed={node: cubic * result["passed"][name] for name, node in nodes.items()},
        )


def run_storms(model: Runnable, storms: list[Storm], progress: Progress) -> list[Run]:
    waiting = [(storm, ROUTING_STEPS[0]) for storm in storms]
    running: list[_Job] = []
    best: dict[Storm, Run] = {}
    finished = 0
    with ExitStack() as cleanup:
        while waiting or running:
            while waiting and len(running) < max(3, os.cpu_count() or 1):
                running.append(_Job(model, *waiting.pop(0), cleanup))
            done = finished + sum(job.done() for job in running)
            progress("Running SWMM", done, finished + len(running) + len(waiting))
            time.sleep(0.05)
            for job in [job for job in running if job.process.poll() is not None]:
                running.remove(job)
                finished += 1
                run = job.result()
                best[run.storm] = min(best.get(run.storm, run), run, key=lambda each: each.error)
                finer = [step for step in ROUTING_STEPS if step < run.step]
                if run.error > RERUN_ABOVE and finer:
                    waiting.append((run.storm, finer[0]))
                elif best[run.storm].error > REFUSE_ABOVE:
                    raise _unreliable(best[run.storm])
    return [best[storm] for storm in storms]


def _unreliable(run: Run) -> InputError:
    where = f" at {some(dict.fromkeys(run.unstable))}" if run.unstable else ""
    return InputError(
        f"At {run.storm.label} SWMM's continuity error stays at {run.error:.1f}% with steps down to "
        f"{ROUTING_STEPS[-1]:g} s, and over {REFUSE_ABOVE:g}% a result cannot be trusted. Check the levels, "
        f"lengths and sizes{where}. Rain so light that it barely wets the pipes does this too."
    )
