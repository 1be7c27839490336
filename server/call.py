"""One running tool call: what it works with, and how it reports progress."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import wait
from typing import TYPE_CHECKING, Any, NamedTuple

from server.limits import MAX_REPLY_BYTES
from server.services import Services
from tabular.protected import Inputs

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


class Form(NamedTuple):
    """How a caller takes its reply. The defaults are a host's."""

    limit: int = MAX_REPLY_BYTES
    is_whole: bool = False  # with every field, and not only those that a model needs


_FOR_A_HOST = Form()


class Call:
    """Made on the event loop, used on a worker thread."""

    def __init__(self, services: Services, form: Form = _FOR_A_HOST) -> None:
        self.form = form
        self.is_whole = form.is_whole  # a tool sets it too, if its arguments ask for everything
        self.withholds_values = services.withholds_values
        self.reply_limit = form.limit  # the bytes that a tool may fill
        if self.withholds_values:
            self.reply_limit -= form.limit // _ROOM_FOR_STAND_INS
        self.abandoned = False
        self.inputs = Inputs()
        self.listeners: list[Report] = []  # of the requests that wait for it
        self.latest: tuple[str, float, float | None] = ("Working", 0, None)
        self._services = services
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
        self.latest = message, done, total
        if self.abandoned:
            return
        if message != self._stage:
            self._stage, self._earlier = message, self._sent + 0.001
        elif self._earlier + done <= self._sent or time.monotonic() < self._sent_at + PROGRESS_INTERVAL:
            return
        self._sent, self._sent_at = self._earlier + done, time.monotonic()
        report = self._tell(self._sent, None if total is None else self._earlier + total, message)
        # Waits so that it precedes the reply, but briefly: the caller may hold a lock that others want.
        wait([asyncio.run_coroutine_threadsafe(report, self._loop)], PROGRESS_INTERVAL)

    async def _tell(self, done: float, total: float | None, message: str) -> None:
        for report in self.listeners.copy():
            await report(done, total, message)
