"""Blocking calls to an MCP server, from any thread, and beside a running event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, InvalidStateError, wait
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar

import anyio
from mcp import Client, MCPError
from pydantic_core import to_json, to_jsonable_python

from anchormatch.errors import GenerationStopped, InputError, ServerError
from anchormatch.replies import LARGE_REPLY_KEY, WHOLE_REPLY_KEY, Json, is_pending, reply_of, stopped_after

MAX_ARGUMENT_BYTES = 31 * 2**20  # what leaves room for the rest of a request
_WAKE_EVERY = 0.2  # seconds; on Windows, Ctrl-C does not end a wait
_AS_A_PROGRAM: Any = {LARGE_REPLY_KEY: True, WHOLE_REPLY_KEY: True}
_progress_log = logging.getLogger("anchormatch")
T = TypeVar("T")


class Connection:
    """Holds a client open on a thread and event loop of its own. `lost` words the connection's failure."""

    def __init__(self, client: Client, lost: Callable[[BaseException], ServerError]) -> None:
        self.is_lost = False
        self._client, self._lost = client, lost
        self._loop = asyncio.new_event_loop()
        self._opened: Future[None] = Future()
        self._closing: Future[None] = Future()
        self._ended: Future[BaseException] = Future()
        # A daemon, or the interpreter would wait for it before the exit handler that ends it.
        Thread(target=self._run, name="anchormatch", daemon=True).start()

    def _run(self) -> None:
        cause: BaseException = ConnectionError("it was closed")
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._hold_until_closed())
        except BaseException as error:
            cause = error
        self._ended.set_result(cause)

    async def _hold_until_closed(self) -> None:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._hold)
            await asyncio.shield(asyncio.wrap_future(self._closing))
            tasks.cancel_scope.cancel()

    async def _hold(self) -> None:
        async with self._client:
            self._opened.set_result(None)
            await anyio.sleep_forever()

    def call(self, tool: str, **arguments: Any) -> Json:
        """A tool's reply, however long it takes. None is left out. An interrupt cancels the call."""
        given = _as_json({name: value for name, value in arguments.items() if value is not None})
        self._result_of(self._opened)
        request = self._reply(tool, given)
        try:
            running = asyncio.run_coroutine_threadsafe(request, self._loop)
        except RuntimeError as error:  # the loop has just ended
            request.close()
            raise self._failure(error) from None
        try:
            return self._result_of(running)
        except MCPError as error:
            raise self._failure(error) from None
        finally:
            running.cancel()

    async def _reply(self, tool: str, given: Json) -> Json:
        while True:
            result = await self._client.call_tool(
                tool, given, progress_callback=_log_progress, meta=_AS_A_PROGRAM
            )
            if not is_pending(reply := reply_of(result)):
                return reply

    def pages(self, tool: str, **arguments: Any) -> list[Json]:
        pages = [self.call(tool, **arguments)]
        try:
            while offset := pages[-1]["next_offset"]:
                pages.append(self.call(tool, **arguments | {"offset": offset}))
        except GenerationStopped as error:
            raise stopped_after(pages, error) from None
        return pages

    def close(self) -> None:
        """Returns when the connection, and a server that it started, have ended."""
        with suppress(InvalidStateError):  # another thread was first
            self._closing.set_result(None)
        self._ended.result()

    def _result_of(self, future: Future[T]) -> T:
        either: list[Future[Any]] = [future, self._ended]
        while not wait(either, _WAKE_EVERY, FIRST_COMPLETED).done:
            pass
        if future.cancelled() or not future.done():
            raise self._failure(self._ended.result())
        return future.result()

    def _failure(self, cause: BaseException) -> ServerError:
        self.is_lost = True
        return self._lost(cause)


async def _log_progress(progress: float, total: float | None, message: str | None) -> None:
    _progress_log.info("%s", message)


def _as_json(arguments: Json) -> Json:
    def from_numpy(value: Any) -> Any:
        if not hasattr(value, "tolist"):
            raise TypeError(f"a {type(value).__name__} is no text, number, list or dict")
        return value.tolist()

    try:
        given: Json = to_jsonable_python(arguments, fallback=from_numpy, inf_nan_mode="null")
        size = len(to_json(given))  # which also fails, as sending would, on text that is no Unicode
    except (TypeError, ValueError) as error:
        raise InputError(f"An argument cannot be sent: {error}.") from None
    if size > MAX_ARGUMENT_BYTES:
        raise InputError(f"A call's arguments may hold {MAX_ARGUMENT_BYTES >> 20} MiB. Send less at a time.")
    return given
