"""Runs matchers over labelled cases, through the engine that suggest_matches uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from time import perf_counter

from eval.cases import Case
from eval.matchers.catalogue import kind_of, matcher_named
from eval.matchers.embeddings import forget_texts
from eval.metrics import TOP_K, score
from eval.results import Result, Unavailable
from retrieval.answer import Answer
from retrieval.engine import Engine
from retrieval.matcher import Matcher
from retrieval.progress import Progress, no_progress
from retrieval.store.audit import RANKER
from retrieval.table import Column, Options, Table
from tabular.errors import InputError

# `wikipedia` is in neither: it sends names out, so it runs only when named.
LINE_UPS = {
    "flood-paper": (
        "dictionary", "word2vec", "labse", "kosbert", "general",
        "cosine-names", "cosine-paraphrases", "cosine", RANKER,
    ),
    "energy-paper": (
        "edit-distance", "jaccard", "wordnet", "word2vec", "glove", "fasttext", "bert", "sbert",
        "max", "min", "mean", "almatcher", RANKER,
    ),
}  # fmt: skip
_WARM_UP = Table((Column("warm up"),))


def _expanded(names: Sequence[str]) -> list[str]:
    """A line-up becomes its members. One that is also named, as with a file, takes the member's place."""
    named = [name for name in names if name not in LINE_UPS]
    kinds = {name: kind_of(name) for name in named}
    expanded = []
    for name in names:
        for member in LINE_UPS.get(name, ()):
            expanded += [own for own in named if kinds[own] == member] or [member]
    return list(dict.fromkeys(expanded + named))


@dataclass(frozen=True)
class Trial:
    """Cases that have been checked against the standard, and how to ask about them."""

    engine: Engine
    standard: str
    cases: Sequence[Case]
    names_only: bool = False
    progress: Progress = no_progress

    def compare(
        self, names: Sequence[str], training: Sequence[Case] | None = None
    ) -> tuple[list[Result], list[Unavailable]]:
        """A missing resource is an error for a named matcher, and a note for a line-up's member."""
        self.engine.index(self.standard, self.progress)
        ready: dict[str, Matcher | None] = {}
        unavailable = []
        order = _expanded(names)
        for name in sorted(order, key=lambda name: name not in names):  # errors before long downloads
            try:
                matcher = matcher_named(name, self.engine.workspace, self.progress, training)
                self.progress(f"Preparing {name}", 0, None)
                self.ask(_WARM_UP, matcher)
                ready[name] = matcher
            except InputError as error:
                if name in names:
                    raise
                unavailable.append(Unavailable(matcher=name, reason=str(error)))
        return [self.measure(name, ready[name]) for name in order if name in ready], unavailable

    def measure(self, name: str, matcher: Matcher | None) -> Result:
        forget_texts(self.engine.index(self.standard).encoder)
        told, untold, seconds = [], [], []
        for done, case in enumerate(self.cases):
            self.progress(f"Evaluating {name}", done, len(self.cases))
            unknown, given = (case.as_table(entity_given, self.names_only) for entity_given in (False, True))
            start = perf_counter()
            untold.append(self.ask(unknown, matcher))
            seconds.append(perf_counter() - start)
            told.append(self.ask(given, matcher) if given.entity else untold[-1])
        figures = score(self.cases, told, untold)
        return Result(**dict(figures), matcher=name, ms_per_table=round(1000 * median(seconds), 1))

    def ask(self, table: Table, matcher: Matcher | None) -> Answer:
        return self.engine.suggest(self.standard, table, Options(TOP_K), matcher, self.progress)
