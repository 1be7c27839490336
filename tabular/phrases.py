"""Wording that the reports of the server and the command share."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    """`1 row`, `1,200 rows` or `2 aliases`."""
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{count:,} {noun}{ending}"


def nearest_codes(codes: Iterable[tuple[str, str]]) -> str:
    """Each code, with the spelling that made it near where that is another."""
    return ", ".join(code if spelling == code else f"{code} ({spelling})" for code, spelling in codes)
