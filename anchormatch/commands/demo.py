"""anchormatch demo"""

import asyncio
from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from anchormatch.commands.augment import draw_verdicts
from anchormatch.match_display import draw_answer, whole_answer
from anchormatch.session import Json, Session, local_session
from anchormatch.terminal import console, print_json
from server.services import Services

TABLES = Path(__file__).parents[1] / "demo"
PARAPHRASES = {
    "Diameter": ["하수관 안지름", "sewer inside diameter", "관거 지름", "관거 설치 연도"],
    "FromNode": ["manhole at the upstream end", "manhole at the downstream end"],
}


class Step(NamedTuple):
    title: str
    reply: Json
    draw: Callable[[Json], None]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON in place of tables")


async def _steps(session: Session) -> AsyncIterator[Step]:
    pipes = await whole_answer(session, standard="swmm", path="pipes.csv")
    yield Step(
        "Match a Korean sewer table to a flood model", pipes, partial(draw_answer, "pipes.csv", "swmm")
    )

    verdicts = await session.call(
        "augment_standard", standard="swmm", entity="Conduit", paraphrases=PARAPHRASES
    )
    yield Step("Offer paraphrases; the filter drops those that drift", verdicts, draw_verdicts)

    ask = {"standard": "swmm", "path": "manholes.csv"}
    draw = partial(draw_answer, "manholes.csv", "swmm")
    before = await whole_answer(session, **ask)
    yield Step("Match a table with a cryptic column", before, draw)

    decisions = [{"column": "Z2", "attribute": "InvertElevation"}]
    await session.call("record_decisions", **ask, entity="Junction", decisions=decisions, by="the demo")
    after = await whole_answer(session, **ask)
    yield Step("Say once that Z2 is the invert level", after, draw)


async def _show(home: Path, as_json: bool) -> None:
    shown = []
    async with local_session(Services([TABLES], own_home=home)) as session:
        async for title, reply, draw in _steps(session):
            shown.append({"step": title, "reply": reply})
            if not as_json:
                console.rule(f"{len(shown)}. {title}", align="left")
                draw(reply)
                console.print()
    if as_json:
        print_json(shown)
    else:
        console.print("The demo's store is its own, and is not kept. Next:")
        console.print("  anchormatch match FILE   to match a table of yours")
        console.print("  anchormatch doctor       to connect an assistant")


def run(args: Namespace) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        asyncio.run(_show(Path(home), args.json))
