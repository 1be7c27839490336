"""The `anchormatch` command. Exit codes: 0 done, 1 failed or refused, 2 wrong usage, 130 interrupted."""

import atexit
import gc
import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Awaitable, Callable, Sequence
from importlib import import_module
from inspect import iscoroutinefunction
from typing import Any

from server import VERSION

# Each command is a module in anchormatch/commands, with `add_arguments(parser)` and `run`.
# `async def run(args, session)` calls tools, and gets --json and --url; `def run(args)` works alone.
COMMANDS = {
    "demo": "See it work on two small tables",
    "match": "Suggest matches for the columns of tables",
    "review": "Settle the doubtful columns, one key each",
    "harmonize": "Convert a table to a standard's names, units and codes",
    "flood": "Simulate a flood from sewer tables, map it and find evacuation routes",
    "standards": "List standards, entities and attributes",
    "augment": "Teach a standard what real tables call its attributes",
    "evaluate": "Measure accuracy on labelled tables, and compare matchers",
    "adapt": "Train an encoder for a standard",
    "train": "Train the ranker on folders of labelled cases",
    "doctor": "Check the set-up and print a host's configuration",
    "add": "Add your own standard under a name",
    "draft": "Draft a standard from a folder of like tables",
    "history": "List decisions and past answers, or see why a mapping was made",
    "undo": "Take back decisions, paraphrases or an added standard",
    "export": "Write decisions, anchors and standards to a file for git",
    "import": "Read such a file",
    "serve": "Run the MCP server",
}
_OBJECTS_OF_A_START, _OBJECTS_BETWEEN_COLLECTIONS = 500_000, 100_000


def parse(argv: Sequence[str]) -> Namespace:
    parser = ArgumentParser(prog="anchormatch", description="Match table columns to a standard.")
    parser.add_argument("--version", action="version", version=f"anchormatch {VERSION}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary}.", allow_abbrev=False)
        if name in argv[:1]:  # only the chosen command's module is imported
            module = import_module(f"anchormatch.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
            if iscoroutinefunction(module.run):
                command.add_argument("--json", action="store_true", help="print JSON in place of tables")
                command.add_argument("--url", help="use a shared server, with the token in ANCHORMATCH_TOKEN")
    return parser.parse_args(argv)


async def _connected(run: Callable[[Namespace, Any], Awaitable[int | None]], args: Namespace) -> int | None:
    from anchormatch.session import connect

    async with connect(args) as session:
        return await run(args, session)


def _run(args: Namespace) -> int:
    if not iscoroutinefunction(args.run):
        return args.run(args) or 0
    import asyncio

    return asyncio.run(_connected(args.run, args)) or 0


def _skip_first_collection(*_: object) -> None:
    """Moves all objects to the oldest generation unexamined. A full collection still finds them there."""
    gc.callbacks.remove(_skip_first_collection)
    gc.freeze()
    gc.unfreeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def tune_process() -> None:
    """For a process that is all ours, before its heavy imports."""
    # Starting makes many objects and no garbage, so they are not searched for any, then or at exit.
    gc.set_threshold(_OBJECTS_OF_A_START)
    gc.callbacks.append(_skip_first_collection)
    atexit.register(gc.callbacks.clear)  # or the collection at exit would thaw what is frozen for it
    atexit.register(gc.freeze)
    # Our matrices are small, and BLAS's idle threads would spin on the cores that the encoder needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main(argv: Sequence[str] | None = None) -> int:
    tune_process()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a legacy console may lack Hangul
    try:
        try:
            return _run(parse(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()  # here, where a closed pipe is caught
    except KeyboardInterrupt:
        os._exit(130)  # at once: a worker thread may be waiting on the network, and the store is safe
    except Exception as error:
        from anchormatch.errors import Error
        from anchormatch.replies import first_cause
        from anchormatch.terminal import complain
        from tabular.errors import InputError

        cause = first_cause(error)
        if not isinstance(cause, Error | InputError | OSError):
            raise
        if isinstance(cause, BrokenPipeError):  # as under `| head`. Python flushes once more at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            complain(str(cause))
        return 1
