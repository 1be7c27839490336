"""The child process, as whole programs meet it."""

import os
import signal
import subprocess
import sys
import time
from textwrap import dedent

import psutil
import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and signals")
# Converting by a full mapping loads no model, which keeps these quick.
PRELUDE = """
import os, sys, threading, time
import anchormatch, psutil

def convert(path="pipes.csv", **options):
    result = anchormatch.harmonize(path, mapping={"D": "Diameter"}, units={"D": "mm"}, **options)
    return result.report.applied[0].written

def servers():
    return [child.pid for child in psutil.Process().children()]

def once_it_is_converting(action):
    import logging
    class Handler(logging.Handler):
        def emit(self, record):
            logger.removeHandler(self)
            action()
    logger = logging.getLogger("anchormatch")
    logger.setLevel("INFO")
    logger.addHandler(Handler())
    with open("long.csv", "w") as file:
        file.write("D\\n" + "300\\n" * 1_000_000)
"""


@pytest.fixture
def program(tmp_path):
    """Runs a script beside a small table. It gives the printed words, once no process or file is left."""
    work, temporary = tmp_path / "work", tmp_path / "tmp"
    work.mkdir(), temporary.mkdir()
    (work / "pipes.csv").write_text("D\n300\n450\n")

    def left():
        commands = (process.info["cmdline"] or [""] for process in psutil.process_iter(["cmdline"]))
        return [*temporary.iterdir(), *(each for each in commands if each[-1].startswith(str(temporary)))]

    def run(script, code=0, patience=0, **settings):
        (work / "main.py").write_text(PRELUDE + dedent(script))
        done = subprocess.run(
            [sys.executable, "-W", "error::ResourceWarning", "main.py"],
            cwd=work,
            env=os.environ | {"TMPDIR": str(temporary)} | settings,
            capture_output=True,
            text=True,
            timeout=180,
        )
        assert (done.returncode, done.stderr) == (code, "")
        deadline = time.monotonic() + patience
        while left() and time.monotonic() < deadline:
            time.sleep(0.05)
        assert left() == []
        return done.stdout.split()

    run.folder = work
    return run


def test_importing_loads_nothing_and_pandas_needs_no_polars(program):
    script = """
        print(sorted(name for name in sys.modules if name.startswith(("anchormatch", "mcp", "pydantic"))))
        convert(dry_run=True)
        print("pandas" in sys.modules, "polars" in sys.modules)
        import pandas
        print(convert(pandas.read_csv("pipes.csv")), "polars" in sys.modules)
    """
    assert program(script) == ["['anchormatch']", "False", "False", "2", "False"]


def test_the_users_own_modules_hide_none_of_ours(program):
    for name in ("server", "eval", "tabular", "harmonize", "retrieval", "flood", "augment"):
        (program.folder / f"{name}.py").write_text("OWNER = 'user'")
    (program.folder / "prompts").mkdir()
    (program.folder / "prompts" / "__init__.py").write_text("OWNER = 'user'")
    script = """
        import server, tabular
        print(anchormatch.match(["pipe diameter (mm)"]).columns[0].candidates[0].attribute, convert())
        import harmonize, prompts
        print(server.OWNER, tabular.OWNER, harmonize.OWNER, prompts.OWNER)
    """
    search_path = os.pathsep.join([str(program.folder), os.environ.get("PYTHONPATH", "")])  # as IDEs set it
    assert program(script, PYTHONPATH=search_path) == ["Diameter", "2", *["user"] * 4]


def test_one_server_is_reused_until_a_setting_changes(program):
    script = """
        from concurrent.futures import ThreadPoolExecutor
        list(ThreadPoolExecutor(4).map(convert, ["pipes.csv"] * 4))
        first = servers()
        convert()
        print(len(first), servers() == first)
        os.environ["ANCHORMATCH_USER"] = "another"
        convert()
        print(len(servers()), servers() == first)
        anchormatch.close()
        print(len(servers()))
    """
    assert program(script) == ["1", "True", "1", "False", "0"]


def test_a_crash_fails_only_the_call_that_it_cuts_short(program):
    script = """
        convert()
        psutil.Process(*servers()).kill()
        print(convert())
        once_it_is_converting(psutil.Process(*servers()).kill)
        try:
            convert("long.csv", output="long.xlsx")
        except anchormatch.errors.ServerError:
            print("failed", convert(), len(servers()))
    """
    assert program(script) == ["2", "failed", "2", "1"]


def test_a_server_that_cannot_start_shows_its_log(program):
    (program.folder / "broken").mkdir()
    (program.folder / "broken" / "rapidfuzz.py").write_text("raise ImportError('half-installed')")
    script = """
        os.environ["PYTHONPATH"] = "broken"
        try:
            convert()
        except anchormatch.errors.ServerError as error:
            print("half-installed" in error.log)
    """
    assert program(script) == ["True"]


@posix_only
def test_ctrl_c_cancels_the_call_and_keeps_the_server(program):
    script = """
        import signal
        os.setpgrp()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        convert()
        first = servers()
        once_it_is_converting(lambda: os.killpg(0, signal.SIGINT))  # as a terminal does
        try:
            convert("long.csv", output="out/long.xlsx")
        except KeyboardInterrupt:
            print(convert(), servers() == first)
        while os.listdir("out"):  # a call that went on would leave its file here
            assert "long.xlsx" not in os.listdir("out")
            time.sleep(0.05)
    """
    assert program(script) == ["2", "True"]


@posix_only
def test_forked_workers_start_their_own_and_leave_the_parents_alone(program):
    script = """
        import multiprocessing, warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        def work(_=None):
            return convert(dry_run=True)
        work()
        first = servers()
        if not (pid := os.fork()):
            print(work(), len(servers()))
            sys.exit()
        os.waitpid(pid, 0)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(*pool.map(work, [1]))
        print(work(), servers() == first)
    """
    assert program(script, patience=20) == ["2", "1", "2", "2", "True"]


@posix_only
def test_a_killed_program_leaves_nothing_behind(program):
    assert program("convert(); os.kill(os.getpid(), 9)", code=-signal.SIGKILL, patience=20) == []
