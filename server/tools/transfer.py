"""transfer: export and import of all that users have added."""

from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Literal

from pydantic import Field

from retrieval.standards.notes import NOTES_SHOWN
from server.call import Call
from server.reply import Reply
from server.tool import Name, tool


class Transferred(Reply):
    direction: Literal["export", "import"]
    path: str
    added: dict[str, int] = Field(description="Entries that were new to the other side, by kind")
    present: int = Field(description="Entries that it had already")
    batch: int | None = Field(description="Give it to undo to take an import back")
    notes: list[str]

    def text(self) -> str:
        added = ", ".join(f"{kind}: {count:,}" for kind, count in self.added.items()) or "nothing"
        done = f"Added as batch {self.batch}" if self.batch else "Added"
        if self.direction == "export":
            done = f"Wrote to {self.path}"
        return "\n".join([f"{done}: {added}. There already: {self.present:,}.", *self.notes])


@tool("Export or import decisions, anchors and standards", destructive=True)
def transfer(
    call: Call,
    direction: Literal["export", "import"],
    path: Name,
    standard: Name | None = None,
    overwrite: bool = False,
) -> Transferred:
    """Export or import decisions, taught texts, standards and encoders, as a .jsonl file. Both only add.

    A .json `path` holds one `standard` with all that it was taught, for others to use.
    """
    from retrieval.workspace.transfer import export_log, import_log, is_standard_file

    workspace = call.workspace
    file = call.roots.writable(path) if direction == "export" else call.roots.readable(path)
    if is_standard_file(file) and direction == "import":
        return _imported_standard(call, file, standard)
    if is_standard_file(file) and standard:
        return _exported_standard(call, file, standard, overwrite)
    if direction == "export":
        done = export_log(workspace, file, workspace.log_name(standard) if standard else None)
    else:
        done = import_log(workspace, file, standard)
    there = "the file" if direction == "export" else "this store"
    renamed = islice(done.renamed.items(), NOTES_SHOWN)
    notes = [
        f"{name} is called {other} in {there}, to keep two standards of one name apart."
        for name, other in renamed
    ]
    if done.undone:
        notes.append(f"Entries that stay undone, as they are in {there}: {done.undone:,}.")
    if direction == "export" and standard and standard not in workspace.standards():
        notes.append(
            "The standard itself is not in this file. A .json export holds it, with its taught texts."
        )
    return Transferred(
        direction=direction,
        path=str(file),
        added=Counter(row.kind for row in done.added if row.kind != "outline"),
        present=done.present,
        batch=done.added[0].batch if done.added and direction == "import" else None,
        notes=notes,
    )


def _exported_standard(call: Call, file: Path, standard: str, overwrite: bool) -> Transferred:
    from retrieval.workspace.transfer import export_standard

    texts = export_standard(call.workspace, file, standard, overwrite)
    added = {"standard": 1, **texts}
    note = "Others can give this file as `standard`. Decisions and an adapted encoder need a .jsonl export."
    return Transferred(direction="export", path=str(file), added=added, present=0, batch=None, notes=[note])


def _imported_standard(call: Call, file: Path, name: str | None) -> Transferred:
    standard, batch, _ = call.workspace.add_standard(str(file), name)
    return Transferred(
        direction="import",
        path=str(file),
        added={"standard": 1} if batch else {},
        present=0 if batch else 1,
        batch=batch,
        notes=[f"Give {standard.name} as `standard`."],
    )
