"""`draft`, `augment` and `undo`."""

from collections.abc import Mapping, Sequence
from typing import Any

from anchormatch.api.servers import File, server_for
from anchormatch.remote import default_author
from anchormatch.replies import joined_verdicts
from anchormatch.results import Augmented, Drafted, Undone


def draft(
    folder: File, output: File, *, name: str | None = None, overwrite: bool = False, url: str | None = None
) -> Drafted:
    """Writes to `output`, a .yaml file, a standard that groups the columns of the tables in `folder`.

    Edit the file, and give the result's `path` as `standard`.
    """
    with server_for(url, {"path": folder, "draft": output}) as (server, files):
        reply = server.call("add_standard", **files, name=name, overwrite=overwrite)
    groups = {each["attribute"]: each["columns"] for each in reply["groups"]}
    return Drafted.model_validate(reply | {"path": reply["name"], "groups": groups})


def augment(
    standard: File,
    paraphrases: Mapping[str, Sequence[str]] | None = None,
    *,
    aliases: Mapping[str, Sequence[str]] | None = None,
    examples: Mapping[str, Sequence[str | float]] | None = None,
    decoys: Sequence[str] | None = None,
    entity: str | None = None,
    dry_run: bool = False,
    by: str | None = None,
    url: str | None = None,
    **options: Any,
) -> Augmented:
    """Teaches `standard` what tables call its attributes and hold in them, given as {attribute: [texts]}.

    `examples` are invented cells, and `decoys` are headers that are no attribute. With no texts, the server's
    language model writes them. Each is kept, or dropped with a reason, and `dry_run` saves none. `options`
    are augment_standard's other arguments, such as `tau`.
    """
    texts = {"paraphrases": paraphrases, "aliases": aliases, "examples": examples, "decoys": decoys}
    arguments = dict(options, **texts, standard=standard, entity=entity, dry_run=dry_run)
    with server_for(url, arguments) as (server, arguments):
        pages = server.pages("augment_standard", **arguments, by=by or default_author())
    return Augmented.model_validate(joined_verdicts(pages))


def undo(batch: int, *, by: str | None = None, url: str | None = None) -> Undone:
    """Takes back all that one call of `decide`, `augment` or `undo` saved as `batch`."""
    with server_for(url, {}) as (server, _):
        return Undone.model_validate(server.call("undo", batch=batch, by=by or default_author()))
