"""ONNX Runtime reads its switch as it is imported, and without it leaves a device id in the user's folder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
WATCH = """
import os, sys

def watch(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"))

sys.addaudithook(watch)
"""


@pytest.mark.parametrize(
    "first",
    [
        "import retrieval.encoding.encoder",
        "import retrieval.store.chroma, chromadb, onnxruntime",
        "import eval.matchers.embeddings",
        "from server.services import Services; Services([]).engine",
    ],
)
def test_telemetry_is_off_before_onnxruntime_is_imported(first, tmp_path):
    user = tmp_path / "user"
    user.mkdir()
    settings = {"HOME": str(user), "XDG_CACHE_HOME": str(user), "ORT_DISABLE_TELEMETRY": "0"}
    command = [sys.executable, "-c", WATCH + first]
    done = subprocess.run(command, cwd=CHECKOUT, env=os.environ | settings, capture_output=True, text=True)
    assert done.stdout.split() == ["1"], done.stderr
    assert list(user.rglob("*")) == []
