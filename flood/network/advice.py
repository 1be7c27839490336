"""The readers of files advise arguments that a flood does not have. This gives the way out that it has."""

_INSTEAD = {
    "Give `encoding` if": "Save the file as UTF-8 if",
    "Name its `encoding`, or save": "Save",
    "give `encoding` as utf-16-le": "save it as UTF-8",
    "Give one as `sheet`": "Save the one that is meant as a file of its own",
    "Give `sheet` for another": "To use another, make it the first",
    "give the `decimal` mark": "write them with a decimal point and no separators",
}


def reworded(message: str) -> str:
    for advice, instead in _INSTEAD.items():
        message = message.replace(advice, instead)
    return message
