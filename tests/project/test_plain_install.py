"""What an install without the `train` extra does, in processes that cannot import it."""

import base64
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import safetensors.numpy

from retrieval.encoding.adapter import adapter_info
from retrieval.encoding.bases import SHIPPED_BASES, base_named, download_model, download_weights
from retrieval.folders import BUILTIN
from retrieval.progress import no_progress
from retrieval.store.records import AdaptedEncoder
from retrieval.workspace.workspace import Workspace
from tabular.roots import Roots

CHECKOUT = Path(__file__).parents[2]
OTHER_BASE = "sentence-transformers/all-MiniLM-L6-v2"
# Python runs this first in every process, children included.
WITHOUT_TORCH_OR_NETWORK = """
import os, sys
sys.modules.update(dict.fromkeys(["torch", "transformers", "sentence_transformers", "peft"]))

def watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect") and "127.0.0.1" not in str(arguments):
        os.write(2, f"The network was used: {arguments}".encode())
        os._exit(99)

sys.addaudithook(watch)
"""


@pytest.fixture
def anchormatch(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text(WITHOUT_TORCH_OR_NETWORK)
    (tmp_path / "pumps.csv").write_text("volume_flow,maker\n1.5,Acme\n")

    def run(*arguments):
        command = "import sys; from anchormatch.main import main; sys.exit(main())"
        settings = {
            "PYTHONPATH": os.pathsep.join(map(str, [tmp_path / "site", CHECKOUT])),
            "ANCHORMATCH_CACHE": str(tmp_path / "cache"),
            "COLUMNS": "400",
        }
        return subprocess.run(
            [sys.executable, "-c", command, *arguments],
            cwd=tmp_path,
            env=os.environ | settings,
            capture_output=True,
            encoding="utf-8",
        )

    return run


def write_standard(folder, **settings):
    (folder / "pumps.json").write_text(json.dumps({"attributes": ["flow rate", "manufacturer"], **settings}))


def matched(anchormatch):
    done = anchormatch("match", "pumps.csv", "--standard", "pumps.json", "--json")
    assert done.returncode == 0, done.stderr
    reply = json.loads(done.stdout)
    assert [column["candidates"][0]["attribute"] for column in reply["columns"]] == [
        "flow rate",
        "manufacturer",
    ]
    return reply["fingerprint"]


@pytest.mark.parametrize("base", SHIPPED_BASES)
def test_a_shipped_base_and_an_adapter_stored_on_it_match(base, anchormatch, tmp_path, home):
    download_weights(base_named(base), no_progress)
    write_standard(tmp_path, encoder=base)
    plain = matched(anchormatch)

    shipped = (BUILTIN / "swmm" / "adapter.safetensors").read_bytes()
    first_layer = {name: value for name, value in safetensors.numpy.load(shipped).items() if ".0." in name}
    info = adapter_info(shipped).model_copy(update={"base": base, "revision": "", "layers": 0})
    adapter = safetensors.numpy.save(first_layer, {"anchormatch": info.model_dump_json()})
    workspace = Workspace(Roots([tmp_path]), home)
    record = AdaptedEncoder(adapter=base64.b64encode(adapter).decode())
    workspace.log.append(workspace.standard("pumps.json").name, [record], None)

    assert matched(anchormatch) != plain
    assert len(list((tmp_path / "cache").rglob("model.onnx"))) == 2
    assert len(list((tmp_path / "cache").rglob("tokens.npy"))) == 1


@pytest.mark.parametrize(
    "arguments",
    [
        "adapt --standard swmm",
        "train . --output ranker.safetensors",
        "match pumps.csv --standard pumps.json",
    ],
)
def test_what_needs_torch_names_the_extra(arguments, anchormatch, tmp_path):
    download_model(base_named(OTHER_BASE), no_progress)
    write_standard(tmp_path, encoder=OTHER_BASE)
    done = anchormatch(*arguments.split())
    assert done.returncode and 'pip install ".[train]"' in done.stderr and "Traceback" not in done.stderr
