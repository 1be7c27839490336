"""anchormatch import"""

from argparse import Namespace

from anchormatch.commands.export import add_file_arguments as add_arguments
from anchormatch.commands.export import transfer
from anchormatch.session import Session

__all__ = ["add_arguments", "run"]


async def run(args: Namespace, session: Session) -> None:
    await transfer("import", args, session)
