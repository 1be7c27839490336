"""anchormatch augment"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from rich.text import Text

from anchormatch.arguments import add_author_argument, add_standard_argument
from anchormatch.replies import joined_verdicts
from anchormatch.session import Json, Session
from anchormatch.terminal import console, grid, plain, print_json
from tabular.errors import InputError
from tabular.invalid import describe_faults
from tabular.text import read_text

ROWS_SHOWN = 200


class _Lesson(BaseModel):
    """A file of texts: the arguments of one augment_standard call."""

    model_config = ConfigDict(extra="forbid")

    paraphrases: dict[str, Any] | None = None
    aliases: dict[str, Any] | None = None
    examples: dict[str, Any] | None = None
    decoys: list[Any] | None = None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("attributes", nargs="*", metavar="ATTRIBUTE", help="to generate for (default: all)")
    add_standard_argument(parser)
    parser.add_argument("-e", "--entity", help="(default: every entity)")
    parser.add_argument("--tau", type=float, help="the least cosine (default: 0.70, or calibrated)")
    parser.add_argument("-n", "--dry-run", action="store_true", help="show the verdicts and save nothing")
    add_author_argument(parser)
    own = parser.add_argument_group("your own texts")
    own.add_argument(
        "--add", action="append", default=[], metavar="ATTRIBUTE=TEXT", help="a paraphrase; repeatable"
    )
    own.add_argument(
        "--from", dest="file", type=Path, help="a JSON file of paraphrases, aliases, examples and decoys"
    )
    model = parser.add_argument_group("a language model's", "Set OPENAI_API_KEY, or OPENAI_BASE_URL.")
    model.add_argument("--count", type=int, help="paraphrases for each attribute (default: 3)")
    model.add_argument("--language", help="such as Korean (default: those of the attribute's names)")
    model.add_argument("--model", help="(default: ANCHORMATCH_LLM_MODEL, or gpt-4o)")
    model.add_argument("--timeout", type=float, metavar="SECONDS", help="for each request (default: 120)")
    model.add_argument("--offset", type=int, metavar="N", help="go on after a failure")


def _read_lesson(file: Path) -> _Lesson:
    """The file may also hold paraphrases alone, as {"attribute": ["text", ...]}."""
    try:
        document = TypeAdapter(dict[str, Any]).validate_json(read_text(file))
        holds_only_lists = all(isinstance(texts, list) for texts in document.values())
        if holds_only_lists and document.keys() != {"decoys"}:
            return _Lesson(paraphrases=document)
        return _Lesson.model_validate(document)
    except ValidationError as error:
        raise InputError(
            f'{file} must hold JSON of the form {{"paraphrases": {{"attribute": ["text", ...]}}, '
            f'"aliases": {{...}}, "examples": {{...}}, "decoys": [...]}}. {describe_faults(error)}.'
        ) from None


def _own_texts(args: Namespace) -> Json:
    lesson = _read_lesson(args.file) if args.file else _Lesson()
    for pair in args.add:
        attribute, _, text = pair.partition("=")
        if not text:
            raise InputError(f"--add takes ATTRIBUTE=TEXT, not {pair!r}.")
        lesson.paraphrases = lesson.paraphrases or {}
        given = lesson.paraphrases.get(attribute, [])
        lesson.paraphrases[attribute] = [*given, text] if isinstance(given, list) else [given, text]
    return dict(lesson)


def _verdict_row(item: Json) -> list[str | Text]:
    verdict = ": ".join(filter(None, (item.get("reason", "kept").replace("_", " "), item.get("detail"))))
    return [
        ".".join(filter(None, (item["entity"], item["attribute"]))),
        item["kind"],
        item["text"],
        "" if item["cosine"] is None else f"{item['cosine']:.2f}",
        plain(verdict, "red" if "reason" in item else "green"),
    ]


def draw_verdicts(reply: Json) -> None:
    shown = [*reply["dropped"], *reply["kept"]][:ROWS_SHOWN]
    shown.sort(key=lambda item: (item["entity"], item["attribute"]))
    if shown:
        headings = ["Attribute", "Kind", "Text", "Cosine", "Verdict"]
        console.print(grid(headings, list(map(_verdict_row, shown)), right=["Cosine"]))
    if not_shown := sum(reply["counts"].values()) - len(shown):
        console.print(f"Verdicts not shown: {not_shown}.", style="dim")
    for each in reply["shared"][:ROWS_SHOWN]:
        claimants = ", ".join(each["attributes"])
        console.print(plain(f"{each['text']} is evidence for none alone of {claimants}.", "yellow"))
    if reply["refused"]:
        console.print(plain(f"The model wrote nothing for {', '.join(reply['refused'])}.", "yellow"))
    kept = reply["counts"].get("kept", 0)
    console.print(f"{kept} kept, {sum(reply['counts'].values()) - kept} dropped at τ = {reply['tau']:.2f}.")


async def run(args: Namespace, session: Session) -> int:
    options = (
        "standard",
        "entity",
        "tau",
        "dry_run",
        "by",
        "count",
        "language",
        "model",
        "timeout",
        "offset",
    )
    pages = await session.pages(
        "augment_standard",
        attributes=args.attributes,
        **_own_texts(args),
        **{name: getattr(args, name) for name in options},
    )
    reply = joined_verdicts(pages)
    if args.json:
        print_json(reply)
    else:
        draw_verdicts(reply)
        undo = [f"`anchormatch undo --batch {batch}`" for batch in reply["batches"]]
        console.print(f"To take them back: {', '.join(undo)}" if undo else "Nothing was saved.", style="dim")
    return 0 if reply["counts"] else 1
