"""The first start, against a model hub on loopback that serves a tiny model."""

import hashlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from string import ascii_lowercase

import numpy as np
import pytest
from safetensors.numpy import save

from retrieval.folders import built_once
from tabular.errors import InputError

COMMIT = "1" * 40
WIDTH = 32


def tiny_bert():
    vocabulary = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *ascii_lowercase,
        *(f"##{c}" for c in ascii_lowercase),
    ]
    config = {
        "model_type": "bert",
        "vocab_size": len(vocabulary),
        "hidden_size": WIDTH,
        "intermediate_size": WIDTH,
        "num_hidden_layers": 1,
        "num_attention_heads": 1,
    }
    words = np.random.default_rng(0).normal(size=(len(vocabulary), WIDTH)).astype(np.float32)
    return {
        "config.json": json.dumps(config).encode(),
        "vocab.txt": "\n".join(vocabulary).encode(),
        "model.safetensors": save({"embeddings.word_embeddings.weight": words}, {"format": "pt"}),
    }


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        files, path = self.server.files, self.path.partition("?")[0]
        if "/tree/" in path:
            listing = [
                {"type": "file", "path": n, "size": len(b), "oid": hashlib.sha1(b).hexdigest()}
                for n, b in files.items()
            ]
            body = json.dumps(listing).encode()
        else:
            body = (
                files.get(path.rpartition("/")[2]) or json.dumps({"id": "test/tiny", "sha": COMMIT}).encode()
            )
        self.send_response(200)
        self.send_header("Content-Length", len(body))
        self.send_header("ETag", f'"{hashlib.sha1(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        return body

    def do_GET(self):
        body = self.do_HEAD()
        if self.path.endswith(".safetensors"):
            self.server.downloads += 1
            body = body[: len(body) // 2] if self.server.broken else body
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.broken, server.downloads = tiny_bert(), False, 0
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_broken_download_and_then_two_first_starts(start, hub, tmp_path):
    (tmp_path / "pumps.json").write_text('{"encoder": "test/tiny", "attributes": ["head", "flow"]}')
    settings = {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(tmp_path / "hub"),
        "HF_HUB_CACHE": str(tmp_path / "hub" / "models"),
        "HF_HUB_OFFLINE": "0",
        "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1",
        "ANCHORMATCH_CACHE": str(tmp_path / "cache"),
    }
    servers = [start(**settings), start(**settings)]

    def ask(server):
        return server.suggest("t", "flow", standard="pumps.json")

    hub.broken = True
    with pytest.raises(InputError, match=r"Could not prepare the encoder test/tiny.*try again"):
        ask(servers[0])
    assert hub.downloads and not [path for path in (tmp_path / "cache").glob("encoders/*") if path.is_dir()]

    hub.broken, hub.downloads = False, 0
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(ask, servers)
    assert one == other and one["columns"][0]["candidates"][0]["attribute"] == "flow"
    assert hub.downloads == 1


def test_a_cache_folder_is_whole_or_absent(tmp_path):
    def fail(folder):
        (folder / "half").write_text("x")
        raise OSError(28, "No space left on device")

    (tmp_path / "model.partial-of-a-killed-run").mkdir()
    with pytest.raises(InputError, match=r"No space left.*Free some space"):
        built_once(tmp_path / "model", fail)
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]
    built = built_once(tmp_path / "model", lambda folder: (folder / "whole").write_text("x"))
    assert [path.name for path in built_once(built, fail).glob("[!.]*")] == ["whole"]
