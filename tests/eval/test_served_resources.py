"""Matchers whose resource is on a server, against local mocks."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import pytest
from huggingface_hub import constants

from eval.matchers.wikipedia import URL_VARIABLE
from tabular.errors import InputError


def article(title, extract, *links):
    return {"title": title, "extract": extract, "links": [{"ns": 0, "title": link} for link in links]}


VOLTAGE = article("Voltage", "Difference between potentials.", "Volt")
ARTICLES = {
    "voltage": VOLTAGE,
    "tension": VOLTAGE,  # a redirect
    "power": article("Power", "Energy over time.", "Watt", "Joule", "Work"),
    "load": article("Load", "Something consuming.", "Watt", "Joule", "Circuit"),
}
VECTORS = b"juice 1 0\npower 1 0\n"


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.reply(200 if self.path == "/lab/words/resolve/main/v.txt" else 404, VECTORS)

    def do_GET(self):
        if "titles=" not in self.path:
            self.do_HEAD()
            self.wfile.write(VECTORS)
            return
        [title] = parse_qs(urlsplit(self.path).query)["titles"]
        self.server.asked.append(title)
        page = ARTICLES.get(title, {"title": title, "missing": True})
        status, body = self.server.fault or (200, json.dumps({"query": {"pages": [page]}}).encode())
        self.reply(status, body)
        self.wfile.write(body)

    def reply(self, status, body):
        self.send_response(status)
        for header in {"Content-Length": len(body), "ETag": "abc", "X-Repo-Commit": "1" * 40}.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def mock(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.fault, server.url = [], None, f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv(URL_VARIABLE, f"{server.url}/w/api.php")
        yield server
        server.shutdown()


def test_wikipedia_compares_articles_and_asks_once(best, mock):
    found = best("wikipedia", "Tension", "load", "no such thing")
    assert found == [("voltage", 1), ("power", 0.5), ("energySource", 0)]
    assert len(mock.asked) == len(set(mock.asked))

    mock.asked.clear()
    best("wikipedia/case", "load", "a|b")
    assert "load" not in mock.asked and "a b" in mock.asked


def test_wikipedia_is_asked_only_when_named(best, mock):
    best("max:jaccard+edit-distance", "load")
    best(None, "load")
    assert mock.asked == []


@pytest.mark.parametrize("fault", [(429, b"slow down"), (200, b"<html>"), (200, b'{"error": {}}')])
def test_a_wikipedia_failure_is_an_error_and_is_not_cached(best, mock, fault):
    mock.fault = fault
    with pytest.raises(InputError, match=URL_VARIABLE):
        best("wikipedia", "tension")
    mock.fault = None
    assert best("wikipedia", "tension") == [("voltage", 1)]


def test_word_vectors_by_hub_name(best, mock, monkeypatch, tmp_path):
    best("jaccard", "juice")  # the standard's encoder comes from the real cache
    template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, mock.url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "ENDPOINT", mock.url)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    assert best("glove:hf://lab/words/v.txt", "juice") == [("power", 1)]
    with pytest.raises(InputError, match=r"Could not download other\.txt from lab/words"):
        best("glove:hf://lab/words/other.txt", "juice")
