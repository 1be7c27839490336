"""Sets up .venv in this checkout if it needs it, then runs the demo or the tests.

python3 run.py demo [ARGUMENTS]
python3 run.py test [PYTEST ARGUMENTS]
"""

import compileall
import os
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
TORCH = "torch==2.13.0"  # the tested release
TASKS = {
    "demo": ("flood", ["anchormatch", "demo"]),
    "test": (
        "train,flood,baselines,team,dev",
        ["python", "-m", "pytest", "-n", "auto", "--maxprocesses", "4"],
    ),
}


def set_up(extras: str) -> None:
    """Installs again only when pyproject.toml has changed."""
    project = (CHECKOUT / "pyproject.toml").read_bytes()
    installed = VENV / f"installed-{extras}.toml"
    if installed.exists() and installed.read_bytes() == project:
        return
    print(f"Installing into {VENV}. This takes a few minutes, once.", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    install = [str(SCRIPTS / "python"), "-m", "pip", "install", "-qq", "--disable-pip-version-check"]
    steps = [["--editable", f".[{extras}]"]]
    if "train" in extras.split(","):
        steps.insert(0, [TORCH])
    for packages in steps:
        if subprocess.call([*install, *packages], cwd=CHECKOUT, stdout=sys.stderr):
            sys.exit("The installation failed; pip's message is above. docs/install.md may help.")
    for marker in CHECKOUT.glob("*/py.typed"):  # as pip does, except for an editable install
        compileall.compile_dir(marker.parent, quiet=1)
    installed.write_bytes(project)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before anything checks the version)
        sys.exit("anchormatch needs Python 3.11 or newer.")
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit(__doc__)
    extras, (program, *arguments) = TASKS[sys.argv[1]]
    set_up(extras)
    environment = os.environ | {"PATH": f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"}
    return subprocess.call([str(SCRIPTS / program), *arguments, *sys.argv[2:]], cwd=CHECKOUT, env=environment)


if __name__ == "__main__":
    sys.exit(main())
