"""An installed copy, away from the checkout, has all that it needs. It borrows only the dependencies."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from server import VERSION

CHECKOUT = Path(__file__).parents[2]


def output(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_demo(source, tmp_path):
    if source == "git" and not (CHECKOUT / ".git").exists():
        pytest.skip("not a git checkout")
    project = CHECKOUT if source == "wheel" else f"git+{CHECKOUT.as_uri()}"
    pip = [sys.executable, "-m", "pip"]
    output(*pip, "wheel", "--no-deps", "--no-build-isolation", project, cwd=tmp_path)
    (wheel,) = tmp_path.glob(f"anchormatch-{VERSION}-*.whl")

    venv.create(tmp_path / "env")
    paths = sysconfig.get_paths("venv", vars={"base": tmp_path / "env"})
    python, scripts = shutil.which("python", path=paths["scripts"]), paths["scripts"]
    output(*pip, "--python", python, "install", "--no-deps", "--no-compile", wheel, cwd=tmp_path)
    Path(paths["purelib"], "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    command = shutil.which("anchormatch", path=scripts)
    assert str(CHECKOUT) not in output(
        python, "-c", "import sys; print(*sys.path, sep='\\n')", cwd=tmp_path
    ).split("\n")
    steps = json.loads(output(command, "demo", "--json", cwd=tmp_path))
    assert steps[0]["reply"]["columns"][4]["candidates"][0]["attribute"] == "Diameter"
    assert "WeatherObserved" in output(command, "standards", "building-energy", cwd=tmp_path)
