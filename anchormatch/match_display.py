"""Fetching and drawing an answer of suggest_matches."""

from collections.abc import Iterator
from typing import Any

from rich.text import Text

from anchormatch.commands.shaping_options import options_for
from anchormatch.replies import joined_matches
from anchormatch.session import Json, Session
from anchormatch.terminal import console, grid, plain
from server.reply import in_hundredths

STYLES = {"match": "green", "review": "yellow", "no_match": "dim"}
WORTH_SHOWING = 0.05  # the least score of an alternative that is shown unasked


async def whole_answer(session: Session, **arguments: Any) -> Json:
    """One table's answer, with its pages joined."""
    return joined_matches(await session.pages("suggest_matches", **arguments))


def target(candidate: Json, entity: str | None) -> str:
    """The attribute, with its entity unless that is the table's."""
    prefix = "" if candidate["entity"] == entity else f"{candidate['entity']}."
    return f"{prefix}{candidate['attribute']}"


def notes(column: Json) -> Iterator[str]:
    if settled := column["settled_by"]:
        yield f"Settled by {settled['by']} on {settled['at'][:10]} (entry {settled['id']})."
    if followed := column.get("follows"):
        where = followed["table"] or "an unnamed table"
        yield f"As {followed['by']} decided in {where}, which has this header (entry {followed['id']})."
    for other in column["conflicts"]:
        choice = f"chose {other['attribute']}" if other["attribute"] else "left it unmapped"
        yield f"{other['by']} {choice} in {other['table'] or 'an unnamed table'} (entry {other['id']})."
    if proposal := column.get("proposal"):
        reason = f": {proposal['reason']}" if proposal["reason"] else ""
        proposed = proposal["attribute"] or "no attribute"
        yield f"{proposal['by']} proposed {proposed} ({proposal['outcome']}{reason})."
    if column["rivals"]:
        yield f"Vies with {', '.join(column['rivals'])}"
    if doubt := column.get("doubt"):  # an older team server has none
        yield doubt


def _why(candidate: Json, explain: bool) -> Text:
    why = plain(candidate["anchor"]).append(f" {candidate['origin']} {candidate['cosine']:.2f}", "dim")
    return (
        why.append("\n").append(plain(candidate["evidence"], "dim"))
        if explain and candidate["evidence"]
        else why
    )


def _rows(column: Json, entity: str | None, explain: bool) -> Iterator[list[object]]:
    decision, candidates = column["decision"], column["candidates"]
    name = plain(column["column"], "dim" if decision == "no_match" else "bold")
    start: list[object] = [name, plain(decision.replace("_", " "), STYLES[decision])]
    if not explain:
        others = [c for c in candidates[1:] if decision == "review" and c["confidence"] >= WORTH_SHOWING]
        candidates = [] if decision == "no_match" else [*candidates[:1], *others]
    if not candidates:
        yield [*start, "", "", ""]
    for rank, candidate in enumerate(candidates):
        style = "dim" if rank else STYLES[decision]
        cells = [
            plain(target(candidate, entity), style),
            plain(in_hundredths(candidate["confidence"]), style),
        ]
        yield [*(["", ""] if rank else start), *cells, _why(candidate, explain)]
    for note in notes(column):
        yield ["", "", "", "", plain(note, "italic")]


def draw_answer(file: str, standard: str, answer: Json, explain: bool = False) -> None:
    entities = answer["entities"]
    rivals = [entity for entity in entities[1:] if entity["score"] >= WORTH_SHOWING]
    fits = ", ".join(f"{entity['entity']} {entity['score']:.2f}" for entity in entities[:1] + rivals)
    fit = plain(f"{standard}: {fits or 'fits no entity'}", "cyan")
    console.print(Text.assemble(plain(file, "bold"), "  ", fit))
    for note in answer["notes"]:
        console.print(plain(note, "yellow"))
    best = entities[0]["entity"] if entities else None
    rows = (row for column in answer["columns"] for row in _rows(column, best, explain))
    console.print(grid(["Column", "Decision", "Attribute", "Conf.", "Nearest anchor"], rows, right=["Conf."]))
    counts = (plain(f"{answer['decisions'].get(d, 0)} {d.replace('_', ' ')}", s) for d, s in STYLES.items())
    console.print(Text(", ").join(counts))
    for each in answer.get("proposed_rules", ()):
        console.print(plain(f"To harmonize, for {each['reason']}:"), soft_wrap=True)
        console.print(plain(f"  {options_for(each)}"), soft_wrap=True)
