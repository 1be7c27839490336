"""The review page in a browser: a server on loopback that passes one tab's calls on to the tools."""

import asyncio
import hmac
import secrets
import socket
import webbrowser
from collections.abc import Awaitable, Callable
from threading import Thread

import uvicorn
from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from anchormatch.session import Json, Session
from anchormatch.terminal import messages, plain
from server.limits import MAX_REQUEST_BYTES
from server.pages import PAGE_TOOLS, review_page

LOOPBACK = "127.0.0.1"
_TOOLS = (*PAGE_TOOLS, "list_standards", "undo", "harmonize")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
_GRACE = 5  # seconds for running calls, on shutdown


class _ToolCall(BaseModel):
    name: str
    arguments: Json


class _Ending(BaseModel):
    summary: str


class ReviewSite:
    """The link's token opens it once, for a secret that only that tab has.

    That is no cookie, since browsers send those to every port of a host.
    """

    def __init__(self, session: Session, opening: Json, port: int) -> None:
        """`opening` is what the page is to review, in the arguments of suggest_matches."""
        self._session, self._opening = session, to_jsonable_python(opening)
        self._host = f"{LOOPBACK}:{port}"
        self._token, self._secret = secrets.token_urlsafe(), secrets.token_urlsafe()
        self._is_opened = False
        self.link = f"http://{self._host}/#{self._token}"
        self.summary: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        posted = {"/open": self._open, "/opening": self._tell, "/call": self._call, "/done": self._end}
        self.app = Starlette(
            routes=[Route("/", self._page), *(Route(*each, methods=["POST"]) for each in posted.items())],
            middleware=[Middleware(BaseHTTPMiddleware, dispatch=self._guard)],
        )

    async def _guard(self, request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        try:
            response = self._refusal(request) or await answer(request)
        except ValidationError:
            response = PlainTextResponse("That is no request of the review page.", 400)
        response.headers.update(_HEADERS)
        return response

    def _refusal(self, request: Request) -> Response | None:
        if request.headers.get("host") != self._host:
            return PlainTextResponse(f"Use the address {self._host}.", 421)
        if request.method == "GET" and request.url.path == "/":
            return None  # the page holds no data
        if request.headers.get("origin") != f"http://{self._host}":
            return PlainTextResponse("Only the review page may call this server.", 403)
        is_opening = request.url.path == "/open"
        expected = f"Bearer {self._token if is_opening else self._secret}"
        given = request.headers.get("authorization", "")
        if not hmac.compare_digest(given.encode("latin-1"), expected.encode()):
            return PlainTextResponse("Open the link that `anchormatch review --web` printed.", 401)
        if int(request.headers.get("content-length", MAX_REQUEST_BYTES)) >= MAX_REQUEST_BYTES:
            return PlainTextResponse("The request is too large.", 413)
        return None

    async def _page(self, request: Request) -> Response:
        return HTMLResponse(review_page("web"))

    async def _open(self, request: Request) -> Response:
        if self._is_opened:
            advice = "A link opens once. Go back to its tab, or run the command again: no answer is lost."
            return PlainTextResponse(advice, 401)
        self._is_opened = True
        return JSONResponse({"secret": self._secret})

    async def _tell(self, request: Request) -> Response:
        return JSONResponse(self._opening)

    async def _call(self, request: Request) -> Response:
        call = _ToolCall.model_validate_json(await request.body())
        if call.name not in _TOOLS:
            return PlainTextResponse("The review page has no such tool.", 404)
        result = await self._session.result(call.name, call.arguments)
        return Response(result.model_dump_json(by_alias=True), media_type="application/json")

    async def _end(self, request: Request) -> Response:
        ending = _Ending.model_validate_json(await request.body())
        if not self.summary.done():
            self.summary.set_result(ending.summary)
        return JSONResponse({})


async def review_in_browser(session: Session, opening: Json) -> str:
    """Serves the page until its Done button is pressed, and gives its summary of the review."""
    with socket.create_server((LOOPBACK, 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        site = ReviewSite(session, opening, listener.getsockname()[1])
        config = uvicorn.Config(site.app, log_level="error", lifespan="off", timeout_graceful_shutdown=_GRACE)
        server = uvicorn.Server(config)
        site.summary.add_done_callback(lambda _: setattr(server, "should_exit", True))
        messages.print(plain(f"Review at {site.link}"), soft_wrap=True)
        messages.print("The link opens once. Answers are saved as you give them; Ctrl-C stops.", style="dim")
        Thread(target=webbrowser.open, args=[site.link], daemon=True).start()  # it may wait for the browser
        await server.serve([listener])
    return site.summary.result() if site.summary.done() else ""
