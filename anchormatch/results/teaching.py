"""What teaching a standard and undoing return."""

from collections.abc import Mapping

from anchormatch.api.frozen import Result
from anchormatch.api.markup import block, grid, paragraph


class Paraphrase(Result):
    entity: str
    attribute: str
    text: str
    cosine: float
    reason: str | None = None  # why it was dropped


class Augmented(Result):
    kept: tuple[Paraphrase, ...]
    dropped: tuple[Paraphrase, ...]
    counts: Mapping[str, int]  # of `kept`, and of each reason
    omitted: int  # verdicts that did not fit in the reply of a team's server
    refused: tuple[str, ...]  # attributes that the model wrote nothing for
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
            [f"{each.entity}.{each.attribute}", each.text, f"{each.cosine:.2f}", each.reason or "kept"]
            for each in (*self.dropped, *self.kept)
        ]
        return block(paragraph(self._summary()), grid("", ["Attribute", "Text", "Cosine", "Verdict"], rows))


class Undone(Result):
    count: int
    batch: int | None  # undo it to restore them; None if all were undone already

    def __repr__(self) -> str:
        return f"<Undone: {self.count}, as batch {self.batch}>" if self.count else "<Undone already>"
