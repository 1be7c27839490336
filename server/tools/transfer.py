"""transfer: export and import of all that users have added."""

from collections import Counter
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from retrieval.standards.notes import NOTES_SHOWN
from server.call import Call
from server.reply import Reply
from server.tool import Name, tool


class Transferred(Reply):
    path: str
    added: dict[str, int] = Field(description="Entries that were new to the other side, by kind")
    present: int = Field(description="Entries that it had already")
    batch: int | None = Field(description="Give it to undo to take an import back")
    notes: list[str]

    def text(self) -> str:
        added = ", ".join(f"{kind}: {count:,}" for kind, count in self.added.items()) or "nothing"
        batch = f" as batch {self.batch}" if self.batch else ""
        return "\n".join([f"Added{batch}: {added}. There already: {self.present:,}.", *self.notes])


@tool("Export or import decisions, anchors and standards")
def transfer(
    call: Call,
    direction: Literal["export", "import"],
    path: Annotated[Name, Field(description="A .jsonl file under a root")],
    standard: Annotated[Name | None, Field(description="Only this one. Default: all")] = None,
) -> Transferred:
    """Write decisions, paraphrases, added standards and adapted encoders to a file for git, or read one.

    Both directions only add, keep who and when, and can be repeated safely.
    """
    from retrieval.workspace.transfer import export_log, import_log

    workspace = call.workspace
    if direction == "export":
        file = call.roots.writable(path)
        done = export_log(workspace, file, workspace.log_name(standard) if standard else None)
    else:
        file = call.roots.readable(path)
        done = import_log(workspace, file, standard)
    there = "the file" if direction == "export" else "this store"
    renamed = islice(done.renamed.items(), NOTES_SHOWN)
    notes = [
        f"{name} is called {other} in {there}, to keep two standards of one name apart."
        for name, other in renamed
    ]
    if done.undone:
        notes.append(f"Entries that stay undone, as they are in {there}: {done.undone:,}.")
    return Transferred(
        path=str(file),
        added=Counter(row.kind for row in done.added if row.kind != "outline"),
        present=done.present,
        batch=done.added[0].batch if done.added and direction == "import" else None,
        notes=notes,
    )
