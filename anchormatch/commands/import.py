"""anchormatch import"""

from argparse import Namespace

from anchormatch.commands.export import add_arguments, transfer
from anchormatch.session import Session

__all__ = ["add_arguments", "run"]


async def run(args: Namespace, session: Session) -> None:
    await transfer("import", args, session)
