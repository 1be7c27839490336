"""augment_standard: paraphrases that pass the τ filter become anchors."""

import os
from collections import Counter
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from server.call import Call
from server.limits import MAX_NAME, MAX_PARAPHRASES
from server.reply import Page, Reply, more
from server.tool import Arguments, Author, Name, Offset, StandardName, tool
from tabular.errors import InputError

if TYPE_CHECKING:
    from retrieval.store.records import Paraphrase

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]


class Kept(BaseModel):
    entity: str
    attribute: str
    text: str
    cosine: float = Field(description="The best to the attribute's own names")


class Dropped(Kept):
    reason: Literal["duplicate", "too_long", "below_tau", "nearer_other"]


class Augmented(Reply):
    kept: list[Kept]
    dropped: list[Dropped]
    counts: dict[str, int] = Field(description="Of `kept` and of each reason, even if the lists were cut")
    omitted: int = Field(description="Verdicts that did not fit in this reply")
    refused: list[str] = Field(description="Attributes that the model wrote nothing for")
    tau: float
    model: str
    batch: int | None = Field(description="Give it to undo to take these back. Null if nothing was saved")
    next_offset: int | None

    def text(self) -> str:
        counts = ", ".join(f"{count} {verdict}" for verdict, count in self.counts.items())
        saved = "Nothing was saved" if self.batch is None else f"Saved as batch {self.batch}"
        lines = list(map(_line, [*self.kept, *self.dropped]))
        if self.omitted:
            lines.append(f"{self.omitted} more verdicts did not fit in this reply.")
        if self.refused:
            lines.append(f"The model wrote nothing for {', '.join(self.refused)}.")
        return "\n".join(
            [f"{counts or 'No paraphrases'} at tau {self.tau}. {saved}.", *lines, *more(self.next_offset)]
        )


def _line(item: Kept) -> str:
    return f"{item.attribute}: {item.text[:60]} ({getattr(item, 'reason', 'kept')})"


class Augmenting(Arguments):
    """Each is a field of a Lesson."""

    standard: StandardName
    entity: Annotated[Name | None, Field(description="Default: every entity")] = None
    attributes: Annotated[
        list[Name] | None, Field(max_length=MAX_PARAPHRASES, description="To generate for. Default: all")
    ] = None
    paraphrases: Annotated[
        dict[Name, list[Text]] | None,
        Field(description="Your own texts for each attribute; no model is asked"),
    ] = None
    count: Annotated[int, Field(ge=1, le=20, description="To generate for each attribute")] = 3
    language: Annotated[Name | None, Field(description="To generate in. Default: the attribute's")] = None
    model: Annotated[Name | None, Field(description="Default: the server's setting, or gpt-4o")] = None
    tau: Annotated[
        float | None,
        Field(
            ge=0, le=1, description="The least cosine. Default: 0.70 on an adapted encoder, else calibrated"
        ),
    ] = None
    dry_run: Annotated[bool, Field(description="Show the verdicts and save nothing")] = False
    timeout: Annotated[float, Field(gt=0, le=600, description="Seconds for each request to the model")] = 30
    offset: Offset = 0
    by: Author = None


@tool("Add paraphrases to a standard's anchors", open_world=True)
def augment_standard(call: Call, asked: Augmenting) -> Augmented:
    """Teach a standard other names for its attributes, so that more columns find them.

    Write `paraphrases` yourself: short, like column headers, in the users' languages, adding no concept.
    Without them the server's language model writes some. Each text is dropped if it is a `duplicate`,
    `too_long`, too far from the attribute's name (`below_tau`) or `nearer_other` attributes. The rest
    become anchors; the standard itself never changes, and undo takes a batch back. For a code such as
    STD_DIP that a user has confirmed, use record_decisions.
    """
    from augment.paraphrases.teach import Lesson, teach

    given = asked.paraphrases
    if given is not None and not 0 < sum(map(len, given.values())) <= MAX_PARAPHRASES:
        raise InputError(f"`paraphrases` must hold between 1 and {MAX_PARAPHRASES:,} texts.")
    taught = teach(call.engine, Lesson(**dict(asked)), os.environ, call.progress, call.loading)
    kept, dropped = _listed(taught.records, call.reply_limit)
    return Augmented(
        kept=kept,
        dropped=dropped,
        counts=Counter(record.reason or "kept" for record in taught.records),
        omitted=len(taught.records) - len(kept) - len(dropped),
        refused=taught.refused,
        tau=taught.tau,
        model=taught.model,
        batch=taught.batch,
        next_offset=taught.next_offset,
    )


def _listed(records: "list[Paraphrase]", limit: int) -> tuple[list[Kept], list[Dropped]]:
    """As many as fit, the dropped ones first: they are what a caller can act on."""
    page = Page(limit)
    dropped = page.fill((Dropped(**dict(r)) for r in records if r.reason), _line, at_least_one=False)
    return page.fill((Kept(**dict(r)) for r in records if not r.reason), _line, at_least_one=False), dropped
