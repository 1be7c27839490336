"""The rules that matching and harmonizing propose."""

from collections.abc import Iterable, Mapping
from typing import Any

from anchormatch.api.frozen import Result
from anchormatch.api.markup import grid


class ProposedRule(Result):
    """Arguments for `harmonize` that the table seems to need."""

    source: str = ""
    reason: str
    rules: Mapping[str, str] = {}
    unpivot: Mapping[str, Any] | None = None
    automatic: bool = False  # applied unasked, as there is no doubt
    for_one_file: bool = False  # of a folder

    @property
    def arguments(self) -> dict[str, Any]:
        """To accept it: `harmonize(table, standard, **proposed.arguments)`."""
        shaping = {"rules": dict(self.rules)} | ({"unpivot": dict(self.unpivot)} if self.unpivot else {})
        return {"files": {self.source: shaping}} if self.for_one_file else shaping


def proposals_grid(proposed: Iterable[ProposedRule]) -> str:
    rows = [[each.reason, str(each.arguments)] for each in proposed if not each.automatic]
    return grid("Proposed rules", ["For", "Arguments"], rows)
