"""A proposed rule, and what one is made from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from harmonize.shaping import Unpivot
from tabular.errors import Question

if TYPE_CHECKING:
    from retrieval.standards.model import Attribute


class ProposedRule(BaseModel):
    """Arguments for harmonize."""

    source: str = ""
    reason: str
    rules: dict[str, str] = {}
    unpivot: Unpivot | None = None
    automatic: bool = Field(default=False, description="Applied unasked, as there is no doubt")
    for_one_file: bool = False  # of a folder, so that it belongs in `files`
    columns: tuple[str, ...] = Field(default=(), exclude=True)  # that it reads
    is_clock: bool = Field(default=False, exclude=True)  # the date's own conversion does it, with no rule

    def text(self) -> str:
        parts = [f"`unpivot` {self.unpivot.model_dump_json()}"] if self.unpivot else []
        rules = "; ".join(f"{attribute} = {rule}" for attribute, rule in self.rules.items())
        parts += [f"`rules` {rules}"] if rules else []
        place = f", under {self.source} in `files`" * self.for_one_file
        return f"{self.reason}{place}: {'; '.join(parts)}"

    def of_entity(self, entity: str) -> "ProposedRule":
        """Among several entities, a bare attribute would be meant for all that have it."""
        return self.model_copy(
            update={"rules": {f"{entity}.{path}": rule for path, rule in self.rules.items()}}
        )

    def as_question(self, source: str) -> Question:
        return Question(f"proposed, for {self.text()}", "unpivot" if self.unpivot else "rules", source=source)


@dataclass
class View:
    """A table beside an entity."""

    samples: Mapping[str, Sequence[str]]  # by column, in order; distinct
    attributes: Mapping[str, "Attribute"]  # by path
    sure: Mapping[str, str]  # column to attribute
    likely: Mapping[str, str]  # the same, with the matches that need a review
    has_own_places: bool = False  # a geometry, or a coordinate system other than WGS 84

    def columns_where(self, holds: Callable[[str], object]) -> list[str]:
        """Those with values, of which most pass the test."""
        return [name for name in self.samples if self.mostly(name, holds)]

    def mostly(self, column: str, holds: Callable[[str], object]) -> bool:
        texts = self.samples[column]
        allowed = (len(texts) - 1) // 2  # that fail
        for text in texts:
            allowed -= not holds(text)
            if allowed < 0:
                return False
        return bool(texts)


def quoted(column: str) -> str:
    return '"' + column.replace('"', '""') + '"'
