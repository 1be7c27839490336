"""Homes with many decisions, made up from the built-in cases and written straight to the log."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from random import Random

from eval.labels import builtin_cases
from retrieval.review.correction import SUGGESTIONS_KEPT
from retrieval.review.same_table import header_sketch
from retrieval.standards.model import Standard
from retrieval.store.database import database_at
from retrieval.store.log import Log, Row, timestamp
from retrieval.store.records import Decision, Entry, Suggested
from retrieval.text.lexicon import english_ranks

_WORDS = 5_000
_RECURRING = 0.5  # the share of names that stay as their case has them. The rest get a word
_START = datetime(2020, 1, 1, tzinfo=UTC)


def made_up_decisions(standard: Standard, seed: int = 0) -> Iterator[Decision]:
    """Without end, a whole table at a time. The choices are the cases' labels."""
    random, words = Random(seed), list(english_ranks())[:_WORDS]
    cases = [case for case in builtin_cases(standard) if case.entity]
    for number in count():
        case = random.choice(cases)
        entity = standard.entity(str(case.entity))
        choices = {
            column.name
            if random.random() < _RECURRING
            else f"{random.choice(words)}_{column.name}": column.gold
            for column in case.columns
            if column.gold is None or column.gold in entity.by_path
        }
        header, paths = header_sketch(choices), list(entity.by_path)
        for column, attribute in choices.items():
            others = random.sample(paths, min(SUGGESTIONS_KEPT, len(paths)))
            offered = list(dict.fromkeys(filter(None, [attribute, *others])))[:SUGGESTIONS_KEPT]
            yield Decision(
                entity=entity.name,
                table=f"{case.table} {number}",
                column=column,
                attribute=attribute,
                action="accept" if attribute else "unmapped",
                suggested=[
                    Suggested(entity=entity.name, attribute=path, prior=round(random.random() / rank**3, 4))
                    for rank, path in enumerate(offered, 1)
                ],
                header=header,
            )


def fill_home(home: Path, standard: Standard, decisions: int) -> None:
    entries = (
        Entry(0, 0, standard.name, "benchmark", timestamp(_START + timedelta(seconds=number)), decision)
        for number, decision in enumerate(islice(made_up_decisions(standard), decisions))
    )
    Log(database_at(home, None)).extend(lambda _: list(map(Row.of, entries)))
