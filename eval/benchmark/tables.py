"""Tables to time: the built-in cases' columns, under names that nothing has seen."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import cycle, islice, zip_longest
from pathlib import Path
from random import Random

from eval.benchmark.processes import Json
from eval.cases import CaseColumn
from eval.labels import builtin_cases
from retrieval.standards.anchors import anchors_of
from retrieval.standards.model import Standard
from retrieval.text.lexicon import english_ranks
from retrieval.text.names import Normaliser, tokens_of

_LAST_DIGIT = re.compile(r"\d$")
_COMMON_WORDS = slice(200, 5_000)
_ATTRIBUTES_AN_ENTITY = 100
_DESCRIPTION_WORDS = (8, 20)
_SMALL_WORDS = ["the", "of", "a", "in", "for", "which", "is", "to", "by", "or"]


class FreshTables:
    """No name comes twice or is an anchor, even once normalised: one that would gets another word."""

    def __init__(self, standard: Standard) -> None:
        self._random = Random(0)
        self._normalise = Normaliser(standard)
        cases = builtin_cases(standard)
        columns = [column for case in cases for column in case.columns]
        self._cases = cycle(cases)
        sampled = [column for column in columns if column.samples] or columns
        self._columns = cycle(self._random.sample(sampled, len(sampled)))
        self._words = sorted({word for column in columns for word in tokens_of(column.name)})
        self._seen = {self._normalise(anchor.text).key for anchor in anchors_of(standard)}

    def table(self, width: int, lengthened: bool = False) -> Json:
        """With `lengthened`, every name gets a word, so that tables of any width have names of one length."""
        return self._fresh("table", islice(self._columns, width), lengthened)

    def mixed_table(self, width: int) -> Json:
        """Half of its names are as the cases have them, so that stored decisions bear on it."""
        table = self.table(width // 2)
        samples = table["samples"] | {each.name: each.samples for each in islice(self._columns, width // 2)}
        return table | {"columns": list(samples), "samples": samples}

    def whole_tables(self, count: int) -> list[Json]:
        return [self._fresh(case.table, case.columns, False) for case in islice(self._cases, count)]

    def _fresh(self, table: str, columns: Iterable[CaseColumn], lengthened: bool) -> Json:
        samples = {
            self._name(column.name, lengthened): list(map(self._varied, column.samples)) for column in columns
        }
        return {"table": table, "columns": list(samples), "samples": samples}

    def _name(self, stem: str, lengthened: bool) -> str:
        name = stem
        while self._normalise(name).key in self._seen or (lengthened and name == stem):
            name = f"{self._random.choice(self._words)}_{stem}"
        self._seen.add(self._normalise(name).key)
        return name

    def _varied(self, value: str) -> str:
        return _LAST_DIGIT.sub(str(self._random.randrange(1, 10)), value)


def write_csv(table: Json, path: Path) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([table["columns"], *zip_longest(*table["samples"].values())])
    return path


def as_a_users(standard: Standard) -> Json:
    """Its attributes under another name, so with no anchors and the general encoder."""
    return {"name": "own"} | standard.model_dump(mode="json", include={"entities"}, exclude_defaults=True)


def large_standard(attributes: int) -> Json:
    """Distinct names of two or three common English words."""
    random, words = Random(0), list(english_ranks())[_COMMON_WORDS]

    def names() -> Iterator[str]:
        seen = set()
        while True:
            name = "_".join(random.sample(words, random.choice((2, 3))))
            if name not in seen:
                seen.add(name)
                yield name

    fresh = names()
    entities = [
        {"name": next(fresh), "attributes": [{"name": name} for name in islice(fresh, _ATTRIBUTES_AN_ENTITY)]}
        for _ in range(attributes // _ATTRIBUTES_AN_ENTITY)
    ]
    return {"name": f"large-{attributes}", "entities": entities}


def described_standard(attributes: int) -> Json:
    """As `large_standard`, with a description of each attribute, in which every third word is a small one."""
    random, words = Random(1), list(english_ranks())[_COMMON_WORDS]
    standard = large_standard(attributes)
    for entity in standard["entities"]:
        for attribute in entity["attributes"]:
            sentence = attribute["name"].split("_")
            for place in range(len(sentence), random.randint(*_DESCRIPTION_WORDS)):
                sentence.append(random.choice(words if place % 3 else _SMALL_WORDS))
            attribute["description"] = f"{' '.join(sentence).capitalize()}."
    return standard
