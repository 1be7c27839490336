"""Work that outlasts a host's patience: it goes on, and the same call again waits for it."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, Literal

from anyio import to_thread
from mcp import types
from pydantic import Field

from server.call import Call, Report
from server.reply import Reply
from tabular.errors import InputError

PATIENCE = 50  # seconds; hosts give up after 60
RESULT_KEPT = 3_600  # seconds, once the work is done
# Without `output` these only answer, and a decision or a taught text outdates their answer.
_ANSWERING_TOOLS = ("suggest_matches", "next_questions")

Work = Callable[[], Coroutine[Any, Any, types.CallToolResult]]


class Pending(Reply):
    pending: Literal[True] = Field(description="The work goes on. The same call again waits for it")
    stage: str
    progress: float = Field(description="Within the stage")
    total: float | None
    seconds: int
    advice: str = "The work goes on. Repeat this call, with the same arguments, to wait for its result."

    def text(self) -> str:
        share = f", {self.progress:,.0f} of {self.total:,.0f}" if self.total else ""
        return f"Pending after {self.seconds} s: {self.stage}{share}. {self.advice}"


class _Job:
    def __init__(self, call: Call, work: Work) -> None:
        self.call = call
        self.task = asyncio.create_task(work())
        self.task.add_done_callback(self._ended)
        self.started = asyncio.get_running_loop().time()
        self.log_head: int | None = None  # when it first replied `pending`, if its answer depends on that

    def _ended(self, task: "asyncio.Task[Any]") -> None:
        self.call.abandoned = True  # the thread runs on if the task was cancelled, as at shutdown

    def pending(self) -> Pending:
        stage, done, total = self.call.latest
        seconds = round(asyncio.get_running_loop().time() - self.started)
        return Pending(pending=True, stage=stage, progress=done, total=total, seconds=seconds)


class Background:
    """The calls that have replied `pending`. Only those are joined: two quick calls alike are two calls."""

    def __init__(self) -> None:
        self._jobs: dict[str, list[_Job]] = {}

    async def run(
        self, tool: str, arguments: dict[str, Any], call: Call, work: Work, report: Report
    ) -> types.CallToolResult | Pending:
        """The result of `work` or of the same call's earlier work, or else how far that has come.

        `report` hears of its progress meanwhile. Being cancelled stops the work, unless others wait for it.
        """
        key = json.dumps([tool, arguments, call.form], sort_keys=True)
        job = await self._earlier(key) or _Job(call, work)
        job.call.listeners.append(report)
        try:
            await asyncio.wait([job.task], timeout=PATIENCE)
            if job.task.done():
                self._forget(key, job)
                return job.task.result()
            if job.call is call:
                self._keep(key, job)
                if tool in _ANSWERING_TOOLS and not arguments.get("output"):
                    job.log_head = await _log_head(call)
            return job.pending()
        except asyncio.CancelledError:
            if len(job.call.listeners) == 1:
                self._forget(key, job)
            raise
        finally:
            job.call.listeners.remove(report)

    async def _earlier(self, key: str) -> _Job | None:
        """The work to wait for, unless what it was given has changed since."""
        job = min(self._jobs.get(key, ()), key=lambda each: len(each.call.listeners), default=None)
        if job is None:
            return None
        if changed := job.call.inputs.changed():
            is_running = not job.task.done()
            self._forget(key, job)
            if is_running:  # starting again unasked would never end on a file that keeps growing
                raise InputError(f"{changed.name} changed during the work, which is stopped. Call again.")
            return None
        if job.task.done() and job.log_head is not None and job.log_head != await _log_head(job.call):
            self._forget(key, job)
            return None
        return job

    def _keep(self, key: str, job: _Job) -> None:
        self._jobs.setdefault(key, []).append(job)
        loop = asyncio.get_running_loop()
        job.task.add_done_callback(lambda _: loop.call_later(RESULT_KEPT, self._forget, key, job))

    def _forget(self, key: str, job: _Job) -> None:
        """Its work, if it still goes on, stops when it next reports progress."""
        job.call.abandoned = True
        if others := [each for each in self._jobs.pop(key, ()) if each is not job]:
            self._jobs[key] = others


async def _log_head(call: Call) -> int | None:
    with suppress(InputError):  # the work itself says what is wrong with the store
        return await to_thread.run_sync(lambda: call.workspace.log.head())
    return None
