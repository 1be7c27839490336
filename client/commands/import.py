"""anchormatch import"""

from argparse import Namespace

from client.commands.export import add_arguments, transfer
from client.session import Session

__all__ = ["add_arguments", "run"]


async def run(args: Namespace, session: Session) -> None:
    await transfer("import", args, session)
