"""A server's messages name a tool's arguments. At a terminal, the user knows them as options."""

import re
from argparse import Namespace

_ARGUMENT = re.compile(r"`([a-z_]+)`")
# Options that take one item each.
_SHORTER = {
    "mapping": "map",
    "units": "unit",
    "sheets": "sheet",
    "rules": "rule",
    "codes": "code",
    "descriptions": "describe",
    "proposals": "propose",
}


def with_flags(message: str, args: Namespace) -> str:
    """`message`, with the command's option in place of each `argument` that has one."""

    def flag(found: re.Match[str]) -> str:
        option = _SHORTER.get(found[1], found[1])
        return f"--{option.replace('_', '-')}" if option in args else found[0]

    return _ARGUMENT.sub(flag, message)
