import asyncio
import json
import threading

import httpx2
import pytest
from mcp import Client
from mcp.client.oauth import BearerAuth

from anchormatch.main import main
from anchormatch.session import Session
from server.limits import MAX_REQUEST_BYTES

TOKEN = "a-token-for-this-test"
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


def post(url, **headers):
    accept = {"Accept": "application/json, text/event-stream"}
    return httpx2.post(url, json=PING, headers=accept | headers, trust_env=False)


async def ask(url, tool, mode="auto", **arguments):
    async with Client(url, auth=BearerAuth(TOKEN), mode=mode, validate_tool_results=False) as client:
        return await Session(client).call(tool, **arguments)


def test_token_host_origin_and_size_are_checked(serve_http):
    server = serve_http("--allow-host", "team.example", ANCHORMATCH_TOKEN=TOKEN)
    url, signed = server.url, {"Authorization": f"Bearer {TOKEN}"}
    assert url.startswith("http://127.0.0.1:")
    accepted = post(url, **signed)
    assert accepted.status_code == 200
    assert "mcp-session-id" not in accepted.headers
    assert post(url).status_code == 401
    assert post(url, Authorization=f"Bearer {TOKEN}x").status_code == 401
    assert post(url, **signed, Host="team.example", Origin="https://team.example").status_code == 200
    assert post(url, **signed, Host="other.example").status_code == 421
    assert post(url, **signed, Origin="https://other.example").status_code == 403
    too_large = httpx2.post(url, json=["x" * MAX_REQUEST_BYTES], headers=signed, trust_env=False)
    assert too_large.status_code == 413
    server.terminate()
    assert TOKEN not in server.stderr.read()


def test_loopback_needs_no_token_but_still_checks_host_and_origin(serve_http):
    url = serve_http().url
    assert post(url).status_code == 200
    assert post(url, Host="other.example").status_code == 421
    assert post(url, Origin="https://other.example").status_code == 403


@pytest.mark.parametrize(
    ("options", "token"), [(["--host", "0.0.0.0"], ""), (["--allow-host", "team.example"], ""), ([], "short")]
)
def test_it_does_not_start_beyond_loopback_without_a_good_token(options, token, monkeypatch, capsys):
    monkeypatch.setenv("ANCHORMATCH_TOKEN", token)
    monkeypatch.setattr("socket.create_server", lambda *_, **__: pytest.fail("it tried to listen"))
    assert main(["serve", "--http", *options]) == 1
    assert "ANCHORMATCH_TOKEN" in capsys.readouterr().err


def test_32_clients_get_the_answers_of_one_while_a_slow_call_waits(serve_http, llm, call):
    asked, release = threading.Event(), threading.Event()
    llm.answer = lambda prompt: (asked.set(), release.wait(120), "bore of the sewer")[-1]
    url = serve_http(ANCHORMATCH_TOKEN=TOKEN).url
    questions = [{"standard": "swmm", "columns": ["관경", f"LENGTH_{n}", f"depth {n}"]} for n in range(32)]
    expected = [call("suggest_matches", **question) for question in questions]

    async def crowd():
        slow_call = ask(url, "augment_standard", standard="swmm", attributes=["Diameter"], timeout=120)
        slow = asyncio.create_task(slow_call)
        assert await asyncio.to_thread(asked.wait, 60)
        modes = ["auto", "legacy"] * 16
        calls = (ask(url, "suggest_matches", mode, **q) for mode, q in zip(modes, questions, strict=True))
        answers = await asyncio.gather(*calls)
        assert not slow.done()
        release.set()
        assert (await slow)["batch"]
        return answers

    assert asyncio.run(crowd()) == expected


def test_the_command_matches_a_local_file_on_a_shared_server(
    serve_http, tmp_path_factory, monkeypatch, capsys
):
    file = tmp_path_factory.mktemp("elsewhere") / "pipes.csv"
    file.write_text("관경,연장\n450,42.5\n", "utf-8")
    url = serve_http(ANCHORMATCH_TOKEN=TOKEN).url
    assert main(["match", str(file), "--json"]) == 0
    local = json.loads(capsys.readouterr().out)

    monkeypatch.setenv("ANCHORMATCH_TOKEN", TOKEN)
    assert main(["match", str(file), "--json", "--url", url]) == 0
    assert json.loads(capsys.readouterr().out) == local

    assert main(["doctor", "--url", url, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)["configuration"]
    entry = json.loads(printed["vscode"])["servers"]["anchormatch"]
    assert entry == {"type": "http", "url": url, "headers": {"Authorization": "Bearer <ANCHORMATCH_TOKEN>"}}
    assert all(url in text and TOKEN not in text for text in printed.values())

    for token, address in [("the-wrong-token-here", url), ("", url), (TOKEN, f"{url}x")]:
        monkeypatch.setenv("ANCHORMATCH_TOKEN", token)
        assert main(["match", str(file), "--url", address]) == 1
        message = capsys.readouterr().err
        assert "Cannot use the server" in message
        assert not token or token not in message
        assert main(["doctor", "--url", address]) == 1
        assert "Cannot use the server" in capsys.readouterr().out


def test_a_server_that_has_gone_is_a_plain_error(serve_http, capsys):
    server = serve_http()
    server.kill()
    server.wait()
    assert main(["standards", "--url", server.url]) == 1
    assert "Cannot use the server" in capsys.readouterr().err
