import json
import os
import re
import subprocess
import sys
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from anchormatch.hosts import server_command


@pytest.fixture(autouse=True)
def no_language_model(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANCHORMATCH_LLM_")):
            monkeypatch.delenv(name)


class MockModel(ThreadingHTTPServer):
    """`answer(prompt)` gives a reply's text (None for a refusal), or a status and a body."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Completions)
        self.requests = []
        self.answer = lambda prompt: "bore of the sewer"


class Completions(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"headers": {k.lower(): v for k, v in self.headers.items()}, **request})
        answer = self.server.answer(request["messages"][0]["content"])
        if not isinstance(answer, tuple):
            message = {"role": "assistant", "content": answer, "refusal": None if answer else "No."}
            answer = 200, json.dumps({"choices": [{"index": 0, "message": message}]})
        status, body = answer
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if body.startswith("<") else "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def llm(monkeypatch):
    with MockModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        yield server
        server.shutdown()


@pytest.fixture
def serve_http(tmp_path):
    """Starts `anchormatch serve --http` on a free loopback port. The process has a `url`."""
    with ExitStack() as stack:

        def start(*options, **settings):
            command = [*server_command([tmp_path]), "--http", "--port", "0", *options]
            process = subprocess.Popen(command, env=os.environ | settings, stderr=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            first = process.stderr.readline()
            print(first, file=sys.stderr)
            process.url = re.fullmatch(r"Serving on (\S+)\n", first)[1]
            return process

        yield start
