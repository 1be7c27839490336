"""A plain install in a new environment, away from the checkout, has all that it needs."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from server import VERSION

CHECKOUT = Path(__file__).parents[2]
MOST_BYTES = 1.1e9  # without bytecode
USERS_SCRIPT = """
import json
from pathlib import Path

import anchormatch

table = Path(__file__).with_name("pipes.csv")
table.write_text("PIPE_ID,Diameter (mm),Length (m)\\n007,300,41.5\\n008,450,60\\n")
mapping = anchormatch.match(table, standard="swmm").mapping
frame = anchormatch.harmonize(table, standard="swmm").frame
print(json.dumps([mapping["Diameter (mm)"], frame["Diameter"].to_list()]))
"""


class Environment:
    """A new virtual environment, with an empty cache of its own."""

    def __init__(self, folder):
        self.folder = folder
        venv.create(folder / "env")
        self.paths = sysconfig.get_paths("venv", vars={"base": folder / "env"})
        self._variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self._variables["ANCHORMATCH_CACHE"] = str(folder / "cache")

    def run(self, program, *arguments):
        """The output of one of the environment's own programs."""
        return self._output(self._program(program), *arguments)

    def install(self, project):
        """Builds the project's wheel, and installs it with its dependencies."""
        pip, wheels = [sys.executable, "-m", "pip"], self.folder / "wheels"
        shutil.rmtree(wheels, ignore_errors=True)
        self._output(*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", wheels, project)
        (wheel,) = wheels.glob(f"anchormatch-{VERSION}-*.whl")
        pip += ["--python", self._program("python")]
        self._output(*pip, "uninstall", "--yes", "anchormatch")
        self._output(
            *pip, "install", "--no-compile", wheel
        )  # compiling what is never imported takes a minute

    def _program(self, name):
        return shutil.which(name, path=self.paths["scripts"])

    def _output(self, *command):
        done = subprocess.run(
            command, cwd=self.folder, env=self._variables, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr
        return done.stdout


def check_it_works(environment):
    steps = json.loads(environment.run("anchormatch", "demo", "--json"))
    assert steps[0]["reply"]["columns"][4]["candidates"][0]["attribute"] == "Diameter"
    assert "WeatherObserved" in environment.run("anchormatch", "standards", "building-energy")
    check_the_api_works(environment)


def check_the_api_works(environment):
    """From a script, whose folder comes first on Python's path and has modules named as ours are."""
    (environment.folder / "prompts").mkdir(exist_ok=True)
    for name in ("server.py", "prompts/__init__.py"):
        (environment.folder / name).write_text(
            f"raise SystemExit('A {name} beside the script was imported.')"
        )
    (environment.folder / "script.py").write_text(USERS_SCRIPT)
    assert json.loads(environment.run("python", "script.py")) == ["Diameter", [0.3, 0.45]]


def test_a_plain_install_is_light_and_runs_the_demo_and_the_api(tmp_path):
    environment = Environment(tmp_path)
    environment.install(CHECKOUT)
    installed = Path(environment.paths["purelib"])
    assert not (installed / "torch").exists()
    assert sum(file.stat().st_size for file in installed.rglob("*")) < MOST_BYTES
    assert str(CHECKOUT) not in environment.run("python", "-c", "import sys; print(*sys.path)").split()
    check_it_works(environment)

    if (CHECKOUT / ".git").exists():  # a file that git ignores is missing only from this install
        environment.install(f"git+{CHECKOUT.as_uri()}")
        check_it_works(environment)
    shutil.rmtree(tmp_path / "env")  # pytest keeps its last runs' folders
