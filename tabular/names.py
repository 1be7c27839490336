"""When two spellings name the same column, attribute or sheet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable

_GAPS = re.compile(r"[\s_]+")


def caseless(name: str) -> str:
    """A name, whatever its letter case and Unicode form. Stored decisions hold hashes of this."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, Unicode form, spaces and underscores."""
    return _GAPS.sub("", caseless(name))


class NameFinder:
    """Finds how a list of names, such as a header, spells a name that someone typed or stored."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_key: dict[str, list[str]] = defaultdict(list)
        for name in dict.fromkeys(names):
            self._by_key[name_key(name)].append(name)

    def find(self, wanted: str) -> str | None:
        """The one name that is spelt most like `wanted`, or None.

        Case and gaps count only where they tell two names apart, such as `d` and `D`.
        """
        alike = self._by_key.get(name_key(wanted), [])
        if wanted in alike:
            return wanted
        if len(alike) > 1:
            alike = [name for name in alike if caseless(name) == caseless(wanted)]
        return only_one(alike)


def only_one(names: Collection[str]) -> str | None:
    """The name, if there is exactly one."""
    return next(iter(names)) if len(names) == 1 else None


def find_name(wanted: str, names: Collection[str]) -> str | None:
    """`NameFinder.find`, for a single look-up."""
    return wanted if wanted in names else NameFinder(names).find(wanted)
