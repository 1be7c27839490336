"""The MCP server."""

import json
from functools import partial
from importlib import import_module
from typing import Any

from anyio import CapacityLimiter, to_thread
from mcp import types
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import UnexpectedToolError

import prompts
from server import VERSION
from server.background import Background, Pending
from server.call import Abandoned, Call, Form
from server.cancelling import RunningRequests
from server.limits import MAX_LARGE_REPLY_BYTES, MAX_REPLY_BYTES
from server.pages import PAGE_TOOLS, apps
from server.schemas import without_repeats
from server.services import Services
from server.stdio import serve_stdio
from server.tool import Tool
from tabular.errors import InputError, unknown_name

# Each tool, and its module in server/tools. A module is imported when its tool is listed or called.
TOOLS = {
    "suggest_matches": "suggest",
    "harmonize": "harmonize",
    "list_standards": "standards",
    "next_questions": "review",
    "record_decisions": "review",
    "augment_standard": "augment",
    "evaluate": "evaluate",
    "add_standard": "add_standard",
    "history": "history",
    "undo": "history",
    "transfer": "transfer",
    "simulate_flood": "flood",
    "page_read": "page",
    "page_save": "page",
}
WORKERS = 128  # so many that slow calls leave room for quick ones
MAX_ERROR = 4_000  # characters
# Keys of `_meta`: a refusal's data, and a program's word that it takes larger replies, or every field.
ERROR_KEY = "anchormatch/error"
LARGE_REPLY_KEY = "anchormatch/large"
WHOLE_REPLY_KEY = "anchormatch/whole"
_CANCELLED = "The call was cancelled."


def match_and_review(table: str, standard: str = "") -> str:
    """Map a table (its path, or its column names) to a standard, and settle the doubtful columns together."""
    wanted = f"the standard {standard}" if standard else prompts.fill("any_standard")
    return prompts.fill("match_and_review", table=table, standard=wanted)


def prepare_standard(standard: str) -> str:
    """Teach a standard (its name, or its file's path) what real tables call its attributes."""
    return prompts.fill("prepare_standard", standard=standard, lesson=prompts.fill("lesson"))


class Server(MCPServer[None]):
    _large_reply_limit = MAX_LARGE_REPLY_BYTES

    def __init__(self, services: Services) -> None:
        super().__init__(
            "anchormatch",
            version=VERSION,
            instructions=prompts.fill("instructions"),
            log_level=None,
            subscriptions=False,
            extensions=[apps()],
        )
        self.prompt(title="Match a table and review it")(match_and_review)
        self.prompt(title="Teach a standard")(prepare_standard)
        self._services = services
        self._workers = CapacityLimiter(WORKERS)
        self._background = Background()
        self.requests = RunningRequests()

    async def run_stdio_async(self) -> None:
        await serve_stdio(self._lowlevel_server)

    async def list_tools(self) -> list[types.Tool]:
        return list(without_repeats([self._tool_named(name).definition for name in TOOLS]))

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[None, Any] | None = None
    ) -> types.CallToolResult:
        assert context is not None
        request = context.request_context
        meta = request.meta or {}
        is_for_a_program = meta.get(LARGE_REPLY_KEY) or name in PAGE_TOOLS
        limit = self._large_reply_limit if is_for_a_program else MAX_REPLY_BYTES
        call = Call(self._services, Form(limit, bool(meta.get(WHOLE_REPLY_KEY))))
        run = partial(self._run, name, call, arguments)
        work = partial(to_thread.run_sync, run, abandon_on_cancel=True, limiter=self._workers)
        with self.requests.cancellable(request.request and request.request.scope, request.request_id):
            try:
                outcome = await self._background.run(name, arguments, call, work, context.report_progress)
            except InputError as error:
                return _refusal(error)
            return outcome.result() if isinstance(outcome, Pending) else outcome
        return _refusal(InputError(_CANCELLED))

    def _tool_named(self, name: str) -> Tool:
        if name not in TOOLS:
            raise unknown_name("tool", name, TOOLS)
        found: Tool = getattr(import_module(f"server.tools.{TOOLS[name]}"), name)
        return found

    def _run(self, name: str, call: Call, arguments: dict[str, Any]) -> types.CallToolResult:
        try:
            return self._tool_named(name).run(call, arguments)
        except InputError as error:
            return _refusal(error)
        except OSError as error:
            return _refusal(InputError(str(error)))
        except Abandoned:
            return _refusal(InputError(_CANCELLED))
        except Exception as error:
            raise UnexpectedToolError(
                f"{name} failed with an unexpected {type(error).__name__}. The server's log has the details."
            ) from error


def _refusal(error: InputError) -> types.CallToolResult:
    """The message is for the model, and the data for programs.

    They are not structured content, which clients check against the schema of a tool's usual reply.
    """
    data = json.loads(_encodable(json.dumps(error.data(), ensure_ascii=False), "replace"))
    message = "\n".join([str(error)[:MAX_ERROR], *getattr(error, "__notes__", ())])
    text = types.TextContent(text=_encodable(message, "backslashreplace"))
    return types.CallToolResult(content=[text], is_error=True, _meta={ERROR_KEY: data})


def _encodable(text: str, errors: str) -> str:
    """An error may quote a lone surrogate from a file, and writing one would end the server."""
    return text.encode(errors=errors).decode()
