"""The Python API's child process: `python -m anchormatch.child SCRATCH`. It ends when its input does."""

import os
import shutil
import sys
from pathlib import Path

from anchormatch.main import tune_process


def main(scratch: Path) -> None:
    tune_process()
    from server.private import serve_privately

    serve_privately()
    shutil.rmtree(scratch, ignore_errors=True)  # the parent may have been killed before it could
    os._exit(0)  # at once: a worker thread may be waiting on the network, and the store is safe


if __name__ == "__main__":
    main(Path(sys.argv[1]))
