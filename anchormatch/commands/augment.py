"""anchormatch augment"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from anchormatch.arguments import add_author_argument, add_standard_argument
from anchormatch.replies import joined_verdicts
from anchormatch.session import Json, Session
from anchormatch.terminal import console, grid, plain, print_json
from tabular.errors import InputError
from tabular.text import read_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("attributes", nargs="*", metavar="ATTRIBUTE", help="to generate for (default: all)")
    add_standard_argument(parser)
    parser.add_argument("-e", "--entity", help="(default: every entity)")
    parser.add_argument("--tau", type=float, help="the least cosine (default: 0.70, or calibrated)")
    parser.add_argument("-n", "--dry-run", action="store_true", help="show the verdicts and save nothing")
    add_author_argument(parser)
    own = parser.add_argument_group("your own paraphrases")
    own.add_argument("--add", action="append", default=[], metavar="ATTRIBUTE=TEXT", help="repeatable")
    own.add_argument("--from", dest="file", type=Path, help='a JSON file of {"attribute": ["text", ...]}')
    model = parser.add_argument_group("a language model's", "Set OPENAI_API_KEY, or OPENAI_BASE_URL.")
    model.add_argument("--count", type=int, help="for each attribute (default: 3)")
    model.add_argument("--language", help="such as Korean (default: those of the attribute's names)")
    model.add_argument("--model", help="(default: ANCHORMATCH_LLM_MODEL, or gpt-4o)")
    model.add_argument("--timeout", type=float, metavar="SECONDS", help="for each request (default: 30)")
    model.add_argument("--offset", type=int, metavar="N", help="go on after a failure")


def _own_paraphrases(args: Namespace) -> dict[str, list[str]] | None:
    if not args.file and not args.add:
        return None
    try:
        given = TypeAdapter(dict[str, list[str]]).validate_json(read_text(args.file)) if args.file else {}
    except ValidationError:
        raise InputError(f'{args.file} must hold JSON of the form {{"attribute": ["text", ...]}}.') from None
    for pair in args.add:
        attribute, _, text = pair.partition("=")
        if not text:
            raise InputError(f"--add takes ATTRIBUTE=TEXT, not {pair!r}.")
        given.setdefault(attribute, []).append(text)
    return given


def draw_verdicts(reply: Json) -> None:
    verdicts = sorted(
        [*reply["kept"], *reply["dropped"]], key=lambda item: (item["entity"], item["attribute"])
    )
    rows = [
        [
            f"{item['entity']}.{item['attribute']}",
            item["text"],
            f"{item['cosine']:.2f}",
            plain(item.get("reason", "kept").replace("_", " "), "red" if "reason" in item else "green"),
        ]
        for item in verdicts
    ]
    if rows:
        console.print(grid(["Attribute", "Paraphrase", "Cosine", "Verdict"], rows, right=["Cosine"]))
    if reply["omitted"]:
        console.print(f"{reply['omitted']} more verdicts are not shown.", style="dim")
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
        paraphrases=_own_paraphrases(args),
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
