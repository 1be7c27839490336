"""What drafting or teaching a standard and undoing return."""

from collections.abc import Mapping

from anchormatch.api.frozen import Result
from anchormatch.api.markup import block, grid, paragraph


class Drafted(Result):
    path: str  # give it as `standard`
    attributes: int
    groups: Mapping[str, tuple[str, ...]]  # the headers of each attribute that has several
    notes: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Drafted: {self.attributes} attributes in {self.path!r}>"


class Paraphrase(Result):
    """A text that was offered, of any `kind`."""

    kind: str  # paraphrase, alias, example or decoy
    entity: str
    attribute: str
    text: str
    cosine: float | None  # of a paraphrase
    reason: str | None = None  # why it was dropped
    detail: str = ""


class SharedText(Result):
    """A kept text that several attributes claim, and so is evidence for none alone."""

    entity: str
    text: str
    attributes: tuple[str, ...]


class Augmented(Result):
    kept: tuple[Paraphrase, ...]
    dropped: tuple[Paraphrase, ...]
    shared: tuple[SharedText, ...]
    counts: Mapping[str, int]  # of `kept`, and of each reason
    omitted: int  # verdicts that did not fit in the reply of a team's server
    refused: tuple[str, ...]  # attributes that the model wrote nothing for
    untaught: int  # attributes that still have too few other names
    tau: float
    model: str
    batches: tuple[int, ...]  # for `undo`; empty if nothing was saved

    def _summary(self) -> str:
        saved = f"batch {', '.join(map(str, self.batches))}" if self.batches else "nothing saved"
        kept = self.counts.get("kept", 0)
        return f"{kept} kept, {sum(self.counts.values()) - kept} dropped, {saved}"

    def __repr__(self) -> str:
        return f"<Augmented: {self._summary()}>"

    def _repr_html_(self) -> str:
        rows = [
            [
                ".".join(filter(None, (each.entity, each.attribute))),
                each.kind,
                each.text,
                "" if each.cosine is None else f"{each.cosine:.2f}",
                each.reason or "kept",
            ]
            for each in (*self.dropped, *self.kept)
        ]
        return block(
            paragraph(self._summary()), grid("", ["Attribute", "Kind", "Text", "Cosine", "Verdict"], rows)
        )


class Undone(Result):
    count: int
    batch: int | None  # undo it to restore them; None if all were undone already

    def __repr__(self) -> str:
        return f"<Undone: {self.count}, as batch {self.batch}>" if self.count else "<Undone already>"
