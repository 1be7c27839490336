"""The review page and the flood map in Chromium: inside the app-bridge host, and as a web page."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client

from harmonize.reviewing import sitting
from harmonize.run import harmonize
from server.app import Server
from server.services import Services

NODE = Path(__file__).with_name("node")
EXAMPLES = Path(__file__).parents[2] / "examples"
HOSTILE = "<img src=x onerror=alert(1)></script>"
SURVEY = {
    "name": "survey",
    "attributes": [
        {"name": "id", "type": "identifier", "required": True, "unique": True},
        {"name": "owner", "type": "string", "required": True},
        {"name": "weight", "type": "number", "unit": "kg", "range": [0, 100]},
        {"name": "day", "type": "date"},
        {"name": "colour", "values": ["red", "green"]},
        {"name": "remark", "type": "string", "labels": {"ko": "비고"}},
    ],
}
TABLE = f"""id,weight,day,colour,칸7,{HOSTILE}
A1,73.5,01/02/2024,red,가나,{HOSTILE}
A2,20,03/04/2024,Zq,다라,x
A2,31,05/06/2024,green,마바,y
"""
ABOUT = {"standard": "survey.json", "path": "in.csv"}
SUBJECT = {"standard": "survey.json", "table": {"path": "in.csv"}}
PARTS = ("wheel", "door", "axle", "seat", "lamp", "panel")


class Review:
    """The page as a person uses it. `view` is its frame, and `tab` has the keyboard."""

    def __init__(self, tab, view):
        self.tab, self.view = tab, view

    def wait(self):
        self.view.wait_for_selector("body.ready[aria-busy=false]")
        return self

    def row(self, name):
        exactly = re.compile(f"^{re.escape(name)}$")
        return self.view.locator(".row").filter(has=self.view.locator(".name", has_text=exactly))

    def status(self, name):
        return self.row(name).get_attribute("data-status")

    def press(self, *keys):
        for key in keys:
            self.tab.keyboard.press(key)
        self.wait()

    def enter(self, text):
        self.tab.keyboard.insert_text(text)
        self.press("Enter")

    def go_to(self, name):
        self.press("f")
        self.enter(name)

    def map(self, name, words):
        self.go_to(name)
        self.press("/")
        self.enter(words)
        self.view.wait_for_selector("input.search", state="detached")
        self.wait()

    def text(self, selector):
        return self.view.inner_text(selector)

    def write(self):
        self.press("w")
        self.view.wait_for_selector("#result:visible, #complaint:visible")
        self.wait()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "survey.json").write_text(json.dumps(SURVEY))
    (tmp_path / "in.csv").write_text(TABLE, "utf-8")
    return tmp_path


@pytest.fixture
def tab(browser):
    """It fails the test if a script does, or if a dialog opens."""
    with browser.new_context(viewport={"width": 720, "height": 900}) as context:
        context.set_default_timeout(40_000)
        tab, faults = context.new_page(), []
        for event in ("pageerror", "dialog"):
            tab.on(event, lambda fault: faults.append(fault))
        yield tab
        assert not faults


@pytest.fixture(scope="module")
def host_script():
    bundler = NODE / "node_modules/.bin/rolldown"
    if not bundler.exists():
        pytest.skip("run `npm install` in tests/server/node")
    command = [bundler, "host.js", "--format", "iife", "--platform", "browser", "--minify"]
    return subprocess.run(command, cwd=NODE, capture_output=True, encoding="utf-8", check=True).stdout


class Host:
    """Calls a tool as a model would, and shows the page that the tool names."""

    def __init__(self, tab, script, portal, client):
        self._tab, self._script, self._portal, self._client = tab, script, portal, client
        tab.expose_function("askServer", lambda name, arguments: self.ask(name, **arguments))

    def ask(self, tool, **arguments):
        result = self._portal.call(self._client.call_tool, tool, arguments)
        return result.model_dump(mode="json", by_alias=True, exclude_none=True)

    def show(self, tool, arguments, **context):
        listed = self._portal.call(self._client.list_tools).tools
        uri = next(each.meta["ui"]["resourceUri"] for each in listed if each.name == tool)
        (page,) = self._portal.call(self._client.read_resource, uri).contents
        assert page.mime_type == "text/html;profile=mcp-app"
        self._tab.goto("about:blank")
        self._tab.evaluate(self._script)
        shown = {"html": page.text, "input": arguments, "result": self.ask(tool, **arguments)}
        self._tab.evaluate("(shown) => showApp(shown)", shown | {"context": context})
        return self._tab.frames[1]

    def review(self, arguments=ABOUT, **context):
        review = Review(self._tab, self.show("suggest_matches", arguments, **context)).wait()
        review.view.click(".row")
        return review

    def settled(self):
        columns = self.ask("suggest_matches", **ABOUT)["structuredContent"]["columns"]
        return {c["column"]: c["settled_by"].get("attribute") for c in columns if c.get("settled_by")}


@pytest.fixture
def start_host(tab, host_script, folder):
    with ExitStack() as stack:

        def start(**settings):
            portal = stack.enter_context(start_blocking_portal())  # Playwright has this thread's event loop
            client = Client(Server(Services([folder], **settings)))
            return Host(
                tab, host_script, portal, stack.enter_context(portal.wrap_async_context_manager(client))
            )

        yield start


def test_a_whole_review_by_keyboard_in_a_host(start_host, folder, tab):
    host = start_host()
    review = host.review(ABOUT | {"descriptions": {"칸7": "a note"}, "proposals": {"칸7": "remark"}})
    assert "owner" in review.text(".required")
    assert review.row(HOSTILE).count() == 1 and review.view.locator("img").count() == 0
    review.go_to("칸7")
    assert "Assistant proposed remark" in review.text("#detail") and "가나" in review.text("#detail")

    review.map("칸7", "비고")
    review.go_to("img")
    review.press("n")
    assert host.settled() == {"칸7": "remark", HOSTILE: None}
    review.press("u")
    assert host.settled() == {"칸7": "remark"} and review.status(HOSTILE) != "unmapped"

    for name in ("id", "weight", "day", "colour"):
        review.map(name, name)
    assert [review.status(name) for name in ("id", "weight", "day", "colour")] == [
        "decided",
        *["stopped"] * 3,
    ]
    review.write()
    assert "Nothing was written" in review.text("#complaint")

    review.go_to("weight")
    review.view.focus(".question input")
    review.enter("parsecs a day")
    assert review.view.is_visible("#complaint") and review.status("weight") == "stopped"
    review.view.fill(".question input", "lb")
    review.press("Enter")
    assert "33.339 kg" in review.text(".examples")
    review.go_to("day")
    review.press("e", "Enter")  # the day first
    assert "2024-02-01" in review.text(".examples")
    review.go_to("colour")
    review.view.focus(".codes input")
    review.enter("green")
    assert review.status("colour") == "decided"

    review.view.focus(".required .chip")
    review.press("Enter")
    if not review.view.is_visible("textarea"):  # some column has a slight chance
        review.press("r")
    review.enter("'the city'")
    assert not review.view.is_visible(".required")

    review.write()
    assert re.search(r"3 rows .* [12] invalid", review.text("#result .headline"))
    assert "id" in review.text(".findings")
    first, second, _ = csv.DictReader((folder / "in-harmonized.csv").read_text("utf-8-sig").splitlines())
    assert (first["owner"], first["day"], first["remark"]) == ("the city", "2024-02-01", "가나")
    assert (float(second["weight"]), second["colour"]) == (pytest.approx(9.07, abs=0.01), "green")

    told = tab.evaluate("modelContext")
    assert '"칸7" -> remark' in told and "in-harmonized.csv" in told and "Zq" not in told
    again = host.ask("harmonize", **json.loads(told.rpartition(" with ")[2]), output="again.csv")
    assert not again["isError"]
    assert (folder / "again.csv").read_bytes() == (folder / "in-harmonized.csv").read_bytes()
    review.view.click("#done")
    tab.wait_for_function("() => window.userMessage?.includes('5 decided')")

    reopened = host.review()
    assert [reopened.status(name) for name in ("weight", "day", "colour", "Rule")] == ["decided"] * 4


def test_a_proposed_rule_is_edited_and_a_wrong_one_refused(start_host, folder):
    names = [{"name": name, "type": "string"} for name in ("first_name", "last_name")]
    (folder / "survey.json").write_text(json.dumps({"name": "people", "attributes": names}))
    (folder / "in.csv").write_text("Full name,n\nAda Lovelace,1\nAlan Turing,2\nGrace Hopper,3\n")
    review = start_host().review()
    review.row("Proposed rule").click()
    assert "Lovelace" in review.text("#detail")  # before it is accepted
    review.view.fill("textarea[name=last_name]", 'upper("Nome")')
    review.press("Enter")
    assert "Nome" in review.text("#complaint") and review.row("Rule").count() == 0
    review.view.fill("textarea[name=last_name]", "upper(split_part(\"Full name\", ' ', 2))")
    review.press("Enter")
    assert "Ada" in review.text("#list") and "LOVELACE" in review.text("#list")
    assert review.status("Full name") in ("joined", "none")  # it is not asked about again
    review.press("Escape", "u")
    assert review.row("Proposed rule").count() == 1


def test_500_columns_fit_a_narrow_dark_chat_and_the_sure_ones_go_at_once(start_host, tab):
    columns = [*(f"측정 항목 {number}" for number in range(497)), "id", "weight", "colour"]
    table = {"standard": "survey.json", "columns": columns, "samples": {"colour": ["red", "green"]}}
    tab.set_viewport_size({"width": 380, "height": 900})
    host = start_host()
    review = host.review(table, theme="dark", containerDimensions={"maxHeight": 600, "width": 380})
    statuses = review.view.eval_on_selector_all(".row", "(rows) => rows.map((row) => row.dataset.status)")
    assert len(statuses) == 500 and statuses == sorted(statuses, key=["doubtful", "sure", "none"].index)
    tab.wait_for_function("() => document.querySelector('iframe').style.height === '600px'")
    assert review.view.evaluate("document.documentElement.scrollWidth") <= 380
    assert review.view.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(27, 29, 33)"
    assert not review.view.is_visible("#write")  # there is no file
    assert "100%" not in review.text("#list")  # nobody has decided anything
    review.press("a")
    changes = host.ask("history")["structuredContent"]["changes"]
    assert len(changes) == statuses.count("sure") > 0 and len({each["batch"] for each in changes}) == 1


def test_a_server_that_withholds_values_gives_the_page_none(start_host):
    host = start_host(withholds_values=True)
    review = host.review()
    review.map("colour", "colour")
    assert "withholds cell values" in review.text("#bars")
    assert not re.search("Zq|가나|73.5", review.text("body"))


def test_a_review_that_overflows_a_reply_comes_in_pieces(start_host, folder, monkeypatch):
    names = [f"{side} {part} weight" for side in ("left", "right", "upper", "lower") for part in PARTS]
    attributes = [{"name": name, "type": "number", "unit": "kg"} for name in names]
    (folder / "survey.json").write_text(json.dumps({"name": "wide", "attributes": attributes}))
    rows = [[f"{name} (g)" for name in names], ["1500"] * len(names), ["2500"] * len(names)]
    (folder / "in.csv").write_text("\n".join(map(",".join, rows)))
    monkeypatch.setattr(Server, "_large_reply_limit", 9_000)
    host = start_host()
    decisions = [{"column": f"{name} (g)", "attribute": name} for name in names]
    host.ask("record_decisions", **ABOUT, decisions=decisions)
    first = host.ask("page_read", request={"subject": SUBJECT})["structuredContent"]
    assert first["next_finding"] == len(first["overview"]["preview"]["outcomes"]) < len(names)

    results = host.review().view.locator(".row .result").all_inner_texts()
    assert len(results) == len(names) and all("1.5" in result for result in results)


def test_a_review_is_worked_out_again_only_after_a_change(start_host, folder, monkeypatch):
    host, runs = start_host(), []
    monkeypatch.setattr(sitting, "harmonize", lambda *given: runs.append(given) or harmonize(*given))

    def shown():
        reply = host.ask("page_read", request={"subject": SUBJECT})["structuredContent"]
        codes = [code["text"] for code in reply["overview"]["preview"]["unknown_codes"]]
        return reply["columns"][3]["values"], codes

    assert shown() == (["red", "Zq", "green"], ["Zq"])
    runs.clear()
    assert shown() == (["red", "Zq", "green"], ["Zq"]) and not runs
    (folder / "in.csv").write_text(TABLE.replace("Zq", "Qz"), "utf-8")
    assert shown() == (["red", "Qz", "green"], ["Qz"])
    code = {"column": "colour", "attribute": "colour", "text": "Qz", "value": "red"}
    host.ask("page_save", request={"subject": SUBJECT, "codes": [code]})
    assert shown() == (["red", "Qz", "green"], [])


def test_the_pages_tools_keep_to_the_roots(start_host, folder):
    host = start_host()
    subject = {"standard": "survey.json", "table": {"path": str(EXAMPLES / "trees.csv")}}
    (folder / "other.html").write_text(
        '<title>a</title><script id="content" type="application/json">1</script>'
    )
    requests = {"root": {"subject": subject}, "no map": {"map": "other.html"}}
    for message, request in requests.items():
        result = host.ask("page_read", request=request)
        assert result["isError"] and message in result["content"][0]["text"]


def test_the_flood_map_in_a_host(start_host, folder, tab):
    pytest.importorskip("pyswmm")
    (folder / "pipes.csv").write_text(
        "Name,FromNode,ToNode,Diameter,Length,InletElevation,OutletElevation\n"
        "P1,맨홀,B,0.1,50,10.0,9.5\nP2,B,C,0.1,50,9.5,9.0\n",
        "utf-8",
    )
    (folder / "manholes.csv").write_text(
        "Name,X,Y,InvertElevation,RimElevation\n"
        "맨홀,200000,550000,10.0,12.0\nB,200050,550000,9.5,11.5\nC,200050,550050,9.0,11.0\n",
        "utf-8",
    )
    study = {"conduits": "pipes.csv", "junctions": "manholes.csv", "crs": "EPSG:5186", "rainfall": [150]}
    view = start_host().show("simulate_flood", study | {"output": "maps", "title": HOSTILE})
    view.wait_for_selector("#scale")
    assert view.inner_text("h1") == HOSTILE and "150 mm/h" in view.inner_text("#storms")
    view.fill("#search", "맨홀")
    view.click("#ranking button")
    assert "맨홀" in view.inner_text("#card")
    tab.wait_for_function("() => document.querySelector('iframe').offsetHeight > 400")


@pytest.fixture
def command(folder):
    """`anchormatch review --web`, with the `link` that it prints."""
    program = [sys.executable, "-c", "import sys; from anchormatch.main import main; sys.exit(main())"]
    arguments = ["review", "in.csv", "-s", "survey.json", "--web", "--by", "ada"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    settings = os.environ | {"BROWSER": shutil.which("true")}
    with subprocess.Popen([*program, *arguments], cwd=folder, env=settings, **pipes) as process:
        try:
            process.link = next(line for line in process.stderr if "Review at" in line).split()[-1]
            yield process
        finally:
            process.kill()


def test_the_web_page_serves_one_tab_on_loopback(command, tab):
    origin, _, token = command.link.partition("/#")
    assert origin.startswith("http://127.0.0.1:")

    def post(path, secret, body=None, **headers):
        headers = {"origin": origin, "authorization": f"Bearer {secret}"} | headers
        return httpx.post(origin + path, json=body or {}, headers=headers, trust_env=False).status_code

    assert post("/open", token, origin="http://example.test") == 403
    assert post("/open", token, host="example.test") == 421
    assert post("/open", "wrong") == post("/opening", token) == 401

    requested = []
    tab.on("request", lambda request: requested.append(request.url))
    tab.set_viewport_size({"width": 1200, "height": 800})
    tab.goto(command.link)
    review = Review(tab, tab).wait()
    secret = tab.evaluate("sessionStorage.secret")
    assert token not in tab.url and post("/open", token) == 401
    assert post("/call", secret, {"name": "transfer", "arguments": {}}) == 404
    assert post("/call", secret, {"name": 1}) == 400

    review.go_to("칸7")
    tab.dispatch_event("body", "keydown", {"key": "ㅜ", "code": "KeyN"})  # N, on a Korean keyboard
    review.wait()
    tab.reload()
    review.wait().go_to("칸7")
    assert "ada left it unmapped" in review.text("#side")
    assert all(url.startswith(origin) for url in requested)

    tab.click("#done")
    assert '"칸7" -> unmapped' in command.communicate(timeout=60)[0] and command.returncode == 0
