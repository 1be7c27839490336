import asyncio
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is absent")
    return folder


@pytest.fixture(scope="module")
def browser():
    """Chromium. Not for a whole session, since `asyncio.run` fails while Playwright is open."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real user's state."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ANCHORMATCH_HOME", str(folder))
    return folder


@pytest.fixture
def call(tmp_path, home):
    """Calls a tool through an MCP client, on a server whose root is tmp_path. A refusal is an InputError."""
    from mcp import Client

    from anchormatch.session import Session
    from server.app import Server
    from server.services import Services
    from tabular.errors import InputError

    services = Services([tmp_path])

    async def ask(tool, arguments):
        async with Client(Server(services)) as client:
            try:
                return await Session(client).call(tool, **arguments)
            except InputError as error:
                return error

    def call(tool, **arguments):
        reply = asyncio.run(ask(tool, arguments))
        if isinstance(reply, InputError):
            raise reply
        return reply

    return call
