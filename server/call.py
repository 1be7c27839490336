"""One running tool call: what it works with, and how it reports progress."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import wait
from typing import TYPE_CHECKING, Any

from server.limits import MAX_REPLY_BYTES
from server.services import Services

if TYPE_CHECKING:
    from retrieval.engine import Engine
    from retrieval.ranking.index import Index
    from retrieval.workspace.workspace import Workspace
    from tabular.roots import Roots

Report = Callable[[float, float | None, str], Coroutine[Any, Any, None]]
PROGRESS_INTERVAL = 0.1  # seconds
_ROOM_FOR_STAND_INS = 4  # one part in so many of a reply, since they are longer than short cells


class Abandoned(Exception):
    """Stops the work of a call that nobody waits for."""


class Call:
    """Made on the event loop, used on a worker thread."""

    def __init__(self, services: Services, report: Report, reply_limit: int = MAX_REPLY_BYTES) -> None:
        self.host_limit = reply_limit  # bytes
        self.withholds_values = services.withholds_values
        self.reply_limit = reply_limit  # what a tool may fill
        if self.withholds_values:
            self.reply_limit -= reply_limit // _ROOM_FOR_STAND_INS
        self.abandoned = False
        self._services = services
        self._report = report
        self._loop = asyncio.get_running_loop()
        self._stage = ""
        self._earlier = self._sent = self._sent_at = 0.0

    @property
    def engine(self) -> "Engine":
        return self._services.engine

    @property
    def workspace(self) -> "Workspace":
        return self._services.workspace

    @property
    def roots(self) -> "Roots":
        return self.workspace.roots

    def index(self, standard: str) -> "Index":
        return self.engine.index(standard, self.loading)

    def progress(self, message: str, done: float, total: float | None) -> None:
        if self.abandoned:
            raise Abandoned
        self.loading(message, done, total)

    def loading(self, message: str, done: float, total: float | None) -> None:
        """Progress that never cancels: a first download may outlast a host's patience, and is still needed.

        Each stage counts on from the last, since the protocol wants a figure that only rises.
        """
        if self.abandoned:
            return
        if message != self._stage:
            self._stage, self._earlier = message, self._sent + 0.001
        elif self._earlier + done <= self._sent or time.monotonic() < self._sent_at + PROGRESS_INTERVAL:
            return
        self._sent, self._sent_at = self._earlier + done, time.monotonic()
        report = self._report(self._sent, None if total is None else self._earlier + total, message)
        # Waits so that it precedes the reply, but briefly: the caller may hold a lock that others want.
        wait([asyncio.run_coroutine_threadsafe(report, self._loop)], PROGRESS_INTERVAL)
