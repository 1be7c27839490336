"""What can be rebuilt is mended when damaged, and cleared away when unused."""

import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest

from retrieval.encoding import encoder, export, prepared
from retrieval.encoding.bases import DEFAULT_BASE, base_named
from retrieval.engine import Engine
from retrieval.folders import built_once, locked
from retrieval.store.pruning import UNUSED_DAYS, prune
from retrieval.table import Column, Table
from tabular.atomic import atomic_write

HASH = "0123456789abcdef"
DAMAGE = {
    "cut": lambda file: os.truncate(file, 3),
    "gone": lambda file: file.unlink(),
    "changed": lambda file: (file.write_text("whale"), os.utime(file, (0, 0))),
    "seal cut": lambda file: os.truncate(file.with_name(".seal.json"), 3),
    "a file for the folder": lambda file: (shutil.rmtree(file.parent), file.parent.touch()),
}


def fill(folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "data").write_text("whole")
    return folder


def age(folder, days=UNUSED_DAYS + 1):
    then = time.time() - days * 86_400
    for path in (*folder.rglob("*"), folder):
        os.utime(path, (then, then))


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_folder_is_built_again(tmp_path, damage):
    builds = []
    file = built_once(tmp_path / "kept", fill) / "data"
    DAMAGE[damage](file)
    for _ in range(2):
        built_once(tmp_path / "kept", lambda folder: builds.append(fill(folder)))
    assert (file.read_text(), len(builds)) == ("whole", 1)


def test_a_copied_cache_is_not_built_again(tmp_path):
    shutil.copytree(built_once(tmp_path / "kept", fill), tmp_path / "copy", copy_function=shutil.copyfile)
    assert (built_once(tmp_path / "copy", pytest.fail) / "data").read_text() == "whole"


@pytest.mark.parametrize("file", [prepared.MODEL_FILE, prepared.VECTORS_FILE])
def test_a_cut_encoder_without_a_seal_is_prepared_again(tmp_path, monkeypatch, file):
    expected = encoder.load_encoder().encode(["pipe diameter"])
    sound = prepared.Prepared.of(base_named(DEFAULT_BASE), None)
    monkeypatch.setenv("ANCHORMATCH_CACHE", str(tmp_path))
    copies = prepared.Prepared.of(base_named(DEFAULT_BASE), None)

    def link(*_):
        for source, copy in zip(sound, copies, strict=True):
            shutil.copytree(source, copy, copy_function=os.symlink, ignore=shutil.ignore_patterns(".*"))

    link()
    cut = next(tmp_path.rglob(file))
    with cut.open("rb") as whole:
        start = whole.read(100_000)
    cut.unlink()
    cut.write_bytes(start)
    monkeypatch.setattr(export, "export", link)
    assert np.array_equal(encoder.load_encoder().encode(["pipe diameter"]), expected)


def test_only_what_is_ours_and_unused_and_unlocked_is_pruned(tmp_path):
    home, cache = tmp_path / "home", tmp_path / "cache"
    unused = [
        *(cache / kind / HASH for kind in ("encoders", "tokens", "digests")),
        cache / f"standards/swmm-{HASH}",
        *(root / f"chroma/anchors1-swmm-{HASH}" for root in (home, cache)),
        *(root / f"snapshots/{HASH}/{HASH}" for root in (home, cache)),
    ]
    foreign = [cache / "blind" / HASH, cache / "standards/mine", home / "snapshots/2024/may"]
    marked, read, busy = (cache / "encoders" / (digit * 16) for digit in "123")
    for folder in (*unused, *foreign, marked, read, busy):
        built_once(folder, fill)
    age(tmp_path)
    built_once(marked, pytest.fail)
    os.utime(read / "data", (time.time(), 0))
    killed, building = (fill(folder.with_name(f"{folder.name}.partial-00ff")) for folder in (marked, busy))
    with locked(busy):
        prune(home, cache)
    assert [folder for folder in (*unused, killed) if folder.exists()] == []
    assert all((folder / "data").exists() for folder in (*foreign, marked, read, busy, building))
    assert not [*(cache / "tokens").iterdir(), *(cache / "snapshots").iterdir()]


def test_matching_keeps_its_own_vectors_and_prunes_the_rest(workspace, home, tmp_path):
    for name in ("used", "unused"):
        (tmp_path / f"{name}.json").write_text(f'{{"name": "{name}", "attributes": ["{name}"]}}')
        Engine(workspace).suggest(f"{name}.json", Table((Column("a"),)))
    age(home)
    Engine(workspace).suggest("used.json", Table((Column("a"),)))
    assert [folder.name.split("-")[1] for folder in home.glob("chroma/*/")] == ["used"]
    assert len(list(home.glob("snapshots/*"))) == 1


def test_a_killed_runs_draft_goes_and_a_live_ones_stays(tmp_path):
    script = (
        "import os, pathlib, sys; from tabular.atomic import atomic_write\n"
        "with atomic_write(pathlib.Path(sys.argv[1]), False) as draft:\n"
        "    draft.write_text('rows'); print(draft.parent, flush=True); input()"
    )
    command = [sys.executable, "-c", script, tmp_path / "out.csv"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as killed, subprocess.Popen(command, **pipes) as live:
        _, live_draft = (process.stdout.readline().strip() for process in (killed, live))
        killed.kill()
        killed.wait()
        elsewhere, _ = (
            fill(tmp_path / f".anchormatch-{name}") for name in ("00000000-1-abcdefgh", "old_0100")
        )
        age(tmp_path / ".anchormatch-old_0100", days=2)
        with atomic_write(tmp_path / "other.csv", False) as draft:
            draft.touch()
        assert set(map(str, tmp_path.glob(".*"))) == {live_draft, str(elsewhere)}
        live.communicate("\n")
    assert (tmp_path / "out.csv").read_text() == "rows"
