"""anchormatch review"""

from argparse import ArgumentParser, Namespace
from asyncio import Queue
from collections import defaultdict
from typing import NamedTuple

from rich.live import Live

from anchormatch.arguments import add_author_argument, add_table_arguments, sample_of_file, table_argument
from anchormatch.keyboard import STOP, keyboard
from anchormatch.review_screen import question_panel, search
from anchormatch.session import Json, Session
from anchormatch.terminal import console, messages, plain, print_json


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument("--all", action="store_true", help="ask about match and no_match columns too")
    parser.add_argument("--web", action="store_true", help="review on one page, in a browser")
    add_author_argument(parser)


class Step(NamedTuple):
    question: Json
    recorded: Json | None  # None for a skip


class Review:
    """Each answer is recorded as it is given, so that a stop at any point loses nothing."""

    def __init__(self, args: Namespace, session: Session) -> None:
        self.steps: list[Step] = []
        self.remaining = 0
        self._args = args
        self._session = session
        self._tables = [table_argument(file, args)[0] for file in args.files]
        self._attributes: list[Json] = []
        self._out = messages if args.json else console

    async def start(self) -> None:
        question = await self._next()  # before Ctrl-C becomes a key, since a first call can be long
        with keyboard() as keys:
            await self._ask_all(question, keys)

    async def _ask_all(self, question: Json | None, keys: Queue[str]) -> None:
        while question:
            with Live(console=self._out, transient=True, auto_refresh=False) as screen:
                key, choice = await self._choice(question, keys, screen)
            if key in ("q", *STOP):
                return
            if key == "u":
                question = await self._undo()
                continue
            self.steps.append(Step(question, await self._record(question, choice) if choice else None))
            question = await self._next()

    async def _next(self) -> Json | None:
        skip = defaultdict(list)
        for question, recorded in self.steps:
            if not recorded:
                skip[question["table_index"]].append(question["column"])
        reply = await self._session.call(
            "next_questions",
            standard=self._args.standard,
            tables=self._tables,
            count=1,
            only_review=not self._args.all,
            skip=skip,
        )
        if not self.remaining and not self.steps:  # every reply repeats them
            for note in reply["notes"]:
                messages.print(plain(note))
        self.remaining = reply["remaining"]
        return next(iter(reply["questions"]), None)

    async def _choice(self, question: Json, keys: Queue[str], screen: Live) -> tuple[str, Json | None]:
        """The key that ends this question, with the entity and attribute that it chose."""
        candidates = {str(number): candidate for number, candidate in enumerate(question["candidates"], 1)}
        while True:
            screen.update(question_panel(question, self.remaining), refresh=True)
            key = (await keys.get()).lower()
            if key in candidates:
                return key, candidates[key]
            if key == "n":
                return key, {"entity": self._args.entity, "attribute": None}
            if key == "/" and (found := await search(question, await self._all_attributes(), keys, screen)):
                return key, {"entity": found["entity"], "attribute": found["name"]}
            if key in ("s", "q", *STOP) or (key == "u" and self.steps):
                return key, None

    async def _all_attributes(self) -> list[Json]:
        if not self._attributes:
            pages = await self._session.pages(
                "list_standards", standard=self._args.standard, entity=self._args.entity, attributes=True
            )
            self._attributes = [i for page in pages for i in page["items"] if i["kind"] == "attribute"]
        return self._attributes

    async def _record(self, question: Json, choice: Json) -> Json:
        reply = await self._session.call(
            "record_decisions",
            **self._tables[question["table_index"]] | {"entity": choice["entity"]},
            standard=self._args.standard,
            decisions=[{"id": question["id"], "attribute": choice["attribute"]}],
            by=self._args.by,
        )
        target = f"{choice['entity']}.{choice['attribute']}" if choice["attribute"] else "unmapped"
        self._out.print(plain(f"{question['table']}: {question['column']} -> {target}", "green"))
        recorded: Json = reply["recorded"][0]
        return recorded

    async def _undo(self) -> Json:
        """The question of the last step, to ask again."""
        question, recorded = self.steps.pop()
        if recorded:
            await self._session.call("undo", ids=[recorded["id"]], by=self._args.by)
            self._out.print(plain(f"{question['table']}: {question['column']} undone", "yellow"))
        await self._next()
        return question


async def _review_on_the_web(args: Namespace, session: Session) -> None:
    from anchormatch.review_web import review_in_browser

    tables = [table_argument(file, args)[0] for file in args.files]
    # A file or standard that cannot be used is refused here, before a browser opens.
    for file in () if args.url else args.files[1:]:
        sample_of_file(file, args)
    await session.call("next_questions", standard=args.standard, tables=tables[:1], count=1)
    summary = await review_in_browser(
        session, {"standard": args.standard, "tables": tables, "author": args.by}
    )
    if args.json:
        print_json({"summary": summary})
    else:
        for line in summary.splitlines():
            console.print(plain(line))


async def run(args: Namespace, session: Session) -> None:
    if args.web:
        await _review_on_the_web(args, session)
        return
    review = Review(args, session)
    await review.start()
    recorded = [step.recorded for step in review.steps if step.recorded]
    left = review.remaining + len(review.steps) - len(recorded)
    if args.json:
        print_json({"recorded": recorded, "remaining": left})
        return
    console.print(f"{len(recorded)} recorded, {left} left to review.")
    if recorded:
        console.print(f"`anchormatch undo {recorded[-1]['id']}` takes the last one back.", style="dim")
    elif not left and not args.all:
        console.print("--all asks about the other columns too.", style="dim")
