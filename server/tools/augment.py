"""augment_standard: paraphrases, aliases, examples and decoys become anchors."""

import os
from collections import Counter
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BaseModel, Field, WithJsonSchema

from augment.paraphrases.reasons import GIVEN, Reason
from retrieval.store.kinds import TextKind
from server.call import Call
from server.limits import MAX_REPLY_BYTES, MAX_TAUGHT_TEXTS
from server.reply import Page, Reply, more
from server.tool import Arguments, Author, Name, Offset, StandardName, tool
from tabular.errors import InputError

if TYPE_CHECKING:
    from augment.paraphrases.teach import Taught

# Of the kept texts that met no filter. An assistant would pay to read back what it has just written.
UNFILTERED_ECHOED = 50

# Anything is let in, so that one bad text is dropped and does not fail the call.
_TEXTS_SCHEMA = WithJsonSchema({"type": "array", "items": {"type": "string"}})
TextsByAttribute = dict[str, Annotated[Any, _TEXTS_SCHEMA]]


class Kept(BaseModel):
    kind: TextKind
    entity: str
    attribute: str
    text: str
    cosine: float | None = Field(description="A paraphrase's best to the attribute's own names")


class Dropped(Kept):
    reason: Reason
    detail: str


class Shared(BaseModel):
    entity: str
    text: str
    attributes: list[str]

    def line(self) -> str:
        return f"{self.text} is evidence for none alone of {', '.join(self.attributes)}."


class Augmented(Reply):
    kept: list[Kept]
    dropped: list[Dropped]
    shared: list[Shared] = Field(description="Kept, but claimed by several attributes")
    counts: dict[str, int] = Field(description="Of `kept` and of each reason, even if the lists were cut")
    omitted: int = Field(description="Verdicts that are not listed")
    refused: list[str] = Field(description="Attributes that the model wrote nothing for")
    tau: float
    model: str
    batch: int | None = Field(description="Give it to undo to take these back. Null if nothing was saved")
    untaught: int = Field(description="Attributes left, which list_standards(to_teach=true) gives")
    next_offset: int | None

    def text(self) -> str:
        counts = ", ".join(f"{count} {verdict}" for verdict, count in self.counts.items())
        saved = "Nothing was saved" if self.batch is None else f"Saved as batch {self.batch}"
        lines = list(map(_line, self.dropped))
        lines += map(Shared.line, self.shared)
        if self.model != GIVEN:  # nobody needs their own texts read back
            lines += map(_line, self.kept)
        if unlisted := sum(self.counts.values()) - self.counts.get("kept", 0) - len(self.dropped):
            lines.append(f"{unlisted} more dropped texts are not listed.")
        if self.refused:
            lines.append(f"The model wrote nothing for {', '.join(self.refused)}.")
        if self.untaught:
            lines.append(f"Still untaught: {self.untaught:,} attributes. See list_standards(to_teach=true).")
        return "\n".join(
            [f"{counts or 'No texts'} at tau {self.tau}. {saved}.", *lines, *more(self.next_offset)]
        )


def _line(item: Kept) -> str:
    verdict = f"{item.reason} {item.detail}".strip() if isinstance(item, Dropped) else "kept"
    return f"{item.attribute or item.kind}: {item.text[:60]} ({verdict})"


class Augmenting(Arguments):
    """Each is a field of a Lesson."""

    standard: StandardName
    entity: Name | None = None
    attributes: Annotated[
        list[Name] | None, Field(max_length=MAX_TAUGHT_TEXTS, description="To generate for")
    ] = None
    paraphrases: TextsByAttribute | None = None
    aliases: Annotated[TextsByAttribute | None, Field(description="Likely headers")] = None
    examples: Annotated[TextsByAttribute | None, Field(description="Invented cells, never a user's")] = None
    decoys: Annotated[
        Annotated[list[Any], _TEXTS_SCHEMA] | None, Field(description="Likely headers that are no attribute")
    ] = None
    count: Annotated[int, Field(ge=1, le=20, description="Paraphrases to generate")] = 3
    language: Name | None = None
    model: Name | None = None
    tau: Annotated[float | None, Field(ge=0, le=1, description="The least cosine of a paraphrase")] = None
    dry_run: bool = False
    timeout: Annotated[float, Field(gt=0, le=600)] = 120
    offset: Offset = 0
    by: Author = None


@tool("Teach a standard", open_world=True)
def augment_standard(call: Call, asked: Augmenting) -> Augmented:
    """Teach a standard, once, what real tables call its attributes. It then matches far better.

    Write about 3 paraphrases, 10 aliases and 4 examples by `attribute` or `Entity.attribute`, and 60 decoys.
    With none, the server's language model writes them.
    """
    from augment.paraphrases.teach import Lesson, teach

    lesson = Lesson(**dict(asked))
    if lesson.has_texts and not 0 < _count_texts(asked) <= MAX_TAUGHT_TEXTS:
        raise InputError(f"One call must hold between 1 and {MAX_TAUGHT_TEXTS:,} texts.")
    taught = teach(call.engine, lesson, os.environ, call.progress, call.loading)
    kept, dropped, shared = _listed(taught, call.reply_limit)
    return Augmented(
        kept=kept,
        dropped=dropped,
        shared=shared,
        counts=Counter(offer.reason or "kept" for offer in taught.offers),
        omitted=len(taught.offers) - len(kept) - len(dropped),
        refused=taught.refused,
        tau=taught.tau,
        model=taught.model,
        batch=taught.batch,
        untaught=taught.untaught,
        next_offset=taught.next_offset,
    )


def _count_texts(asked: Augmenting) -> int:
    by_attribute = (asked.paraphrases, asked.aliases, asked.examples)
    lists = [asked.decoys or [], *(texts for each in by_attribute if each for texts in each.values())]
    return sum(len(texts) if isinstance(texts, list) else 1 for texts in lists)


def _listed(taught: "Taught", limit: int) -> tuple[list[Kept], list[Dropped], list[Shared]]:
    """As many as fit, and first what a caller can act on."""
    faulty = [offer for offer in taught.offers if offer.reason not in (None, "duplicate")]
    repeated = [offer for offer in taught.offers if offer.reason == "duplicate"]
    filtered = [offer for offer in taught.offers if not offer.reason and offer.kind == "paraphrase"]
    unfiltered = [offer for offer in taught.offers if not offer.reason and offer.kind != "paraphrase"]
    if limit <= MAX_REPLY_BYTES:
        del unfiltered[UNFILTERED_ECHOED:]
    page = Page(limit, notes=taught.refused)
    dropped = page.fill((Dropped(**each._asdict()) for each in faulty), _line, at_least_one=False)
    shared = page.fill((Shared(**each._asdict()) for each in taught.shared), Shared.line, at_least_one=False)
    dropped += page.fill((Dropped(**each._asdict()) for each in repeated), _line, at_least_one=False)
    kept = page.fill((Kept(**each._asdict()) for each in filtered + unfiltered), _line, at_least_one=False)
    return kept, dropped, shared
