"""The MCP server."""

from importlib import import_module
from typing import Any

from anyio import CapacityLimiter, to_thread
from mcp import types
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError, UnexpectedToolError

import prompts
from server import VERSION
from server.call import Call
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
}
WORKERS = 128  # so many that slow calls leave room for quick ones
MAX_ERROR = 4_000  # characters


def _tool(name: str) -> Tool:
    found: Tool = getattr(import_module(f"server.tools.{TOOLS[name]}"), name)
    return found


def match_and_review(table: str, standard: str = "swmm") -> str:
    """Map a table (its path, or its column names) to a standard, and settle the doubtful columns together."""
    return prompts.fill("match_and_review", table=table, standard=standard)


class Server(MCPServer[None]):
    def __init__(self, services: Services) -> None:
        super().__init__(
            "anchormatch",
            version=VERSION,
            instructions=prompts.fill("instructions"),
            log_level=None,
            subscriptions=False,
        )
        self.prompt(title="Match a table and review it")(match_and_review)
        self._services = services
        self._workers = CapacityLimiter(WORKERS)

    async def run_stdio_async(self) -> None:
        await serve_stdio(self._lowlevel_server)

    async def list_tools(self) -> list[types.Tool]:
        return [_tool(name).definition for name in TOOLS]

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[None, Any] | None = None
    ) -> types.CallToolResult:
        assert context is not None
        call = Call(self._services, context.report_progress)
        try:
            return await to_thread.run_sync(
                _run, name, call, arguments, abandon_on_cancel=True, limiter=self._workers
            )
        finally:
            call.abandoned = True


def _run(name: str, call: Call, arguments: dict[str, Any]) -> types.CallToolResult:
    try:
        if name not in TOOLS:
            raise unknown_name("tool", name, TOOLS)
        return _tool(name).run(call, arguments)
    except (InputError, OSError) as error:
        # A message may quote a lone surrogate from a file, and writing one would end the server.
        raise ToolError(str(error)[:MAX_ERROR].encode(errors="backslashreplace").decode()) from None
    except Exception as error:
        raise UnexpectedToolError(
            f"{name} failed with an unexpected {type(error).__name__}. The server's log has the details."
        ) from error
