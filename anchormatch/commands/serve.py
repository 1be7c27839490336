"""anchormatch serve"""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from server.app import Server
from server.services import Services, default_roots
from tabular.errors import InputError

LOOPBACK = "127.0.0.1"
PORT = 8000
WITHHOLD_SETTING = "ANCHORMATCH_WITHHOLD_VALUES"
_OFF = ("", "0", "false", "no", "off")  # anything else withholds, so that a slip shows nothing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--root",
        type=Path,
        action="append",
        metavar="DIR",
        help="a folder whose files may be read and written; repeatable (default: the working folder)",
    )
    parser.add_argument(
        "--withhold-values",
        action="store_true",
        help=f"put no cell of a table into any reply or error (or set {WITHHOLD_SETTING}=1)",
    )
    http = parser.add_argument_group(
        "for a team", "Clients send the token in ANCHORMATCH_TOKEN, if it is set."
    )
    http.add_argument("--http", action="store_true", help="serve Streamable HTTP in place of stdio")
    http.add_argument("--host", help=f"the address to listen on (default: {LOOPBACK}); others need a token")
    http.add_argument("--port", type=int, help=f"(default: {PORT}; 0 takes a free one)")
    http.add_argument(
        "--allow-host", action="append", metavar="NAME", help="a name that clients use for it; repeatable"
    )


def run(args: Namespace) -> None:
    for root in args.root or ():
        if not root.expanduser().is_dir():
            raise InputError(f"--root {root} is not a folder.")
    withholds = args.withhold_values or os.environ.get(WITHHOLD_SETTING, "").strip().casefold() not in _OFF
    server = Server(Services(args.root or default_roots(), withholds_values=withholds))
    if args.http:
        from server.http import serve_http

        port = PORT if args.port is None else args.port
        if port not in range(2**16):
            raise InputError("--port must be between 0 and 65535.")
        token = os.environ.get("ANCHORMATCH_TOKEN", "").strip()
        serve_http(server, args.host or LOOPBACK, port, args.allow_host or [], token)
    elif args.host or args.allow_host or args.port is not None:
        raise InputError("--host, --port and --allow-host go with --http.")
    else:
        server.run()
