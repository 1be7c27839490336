"""How cosine ranking changes with τ and with the number of paraphrases."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ValidationError

from eval.evaluate import Trial
from eval.metrics import score
from eval.results import Sweep, SweepPoint
from retrieval.anchors import Anchor
from retrieval.encoder import Encoder, Floats
from retrieval.index import Index
from retrieval.matcher import COSINE
from retrieval.pool import Pool
from retrieval.question import Column
from retrieval.records import Entry, Paraphrase
from retrieval.standard import Standard
from tabular.errors import InputError
from tabular.text import read_text

HELD_OUT = Path(__file__).with_name("paraphrases")
TAUS = (None, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)
COUNTS = (0, 1, 3, 5, 10, 20, 50)


class _Item(BaseModel):
    entity: str
    attribute: str
    text: str


class _File(BaseModel):
    items: list[_Item]


def paraphrases_in(path: Path, standard: Standard) -> list[Anchor]:
    try:
        items = _File.model_validate_json(read_text(path)).items
    except ValidationError:
        raise InputError(f'{path.name} must hold {{"items": [{{"entity", "attribute", "text"}}]}}.') from None
    placed = ((item, standard.entity(item.entity)) for item in items)
    return [Anchor(item.text, "paraphrase", e.path(item.attribute), (e.name,)) for item, e in placed]


def held_out_paraphrases(standard: Standard) -> list[Anchor]:
    files = {file.stem: file for file in HELD_OUT.glob("*.json")}
    if standard.name not in files:
        raise InputError(f"Held-out paraphrases exist for {' and '.join(sorted(files))} only. Name a file.")
    return paraphrases_in(files[standard.name], standard)


def own_paraphrases(index: Index, entries: Sequence[Entry]) -> list[Anchor]:
    """The standard's paraphrases, with the logged ones that τ dropped."""
    dropped = [
        Anchor(record.text, "paraphrase", record.attribute, (record.entity,))
        for record in (entry.record for entry in entries)
        if isinstance(record, Paraphrase)
        and record.reason == "below_tau"
        and (record.entity, record.attribute) in index.target_at
    ]
    return list(dict.fromkeys([*(a for a in index.anchors if a.origin == "paraphrase"), *dropped]))


class _Candidates:
    """The names and every paraphrase, encoded once for all points of a sweep."""

    def __init__(self, index: Index, encoder: Encoder, paraphrases: Sequence[Anchor]) -> None:
        self.index = index
        self.names = index.rows[index.name_rows]
        # A fixed shuffle, so that the first few of an attribute are not all in one language.
        self.paraphrases = sorted(paraphrases, key=lambda anchor: sha256(anchor.text.encode()).digest())

        def embed(texts: tuple[str, ...]) -> Floats:
            return encoder.encode([index.normalise(text).text for text in texts])

        vectors = embed(tuple(anchor.text for anchor in (*self.names, *self.paraphrases)))
        self.cosines = lru_cache(None)(lambda texts: embed(texts) @ vectors.T)
        first = len(self.names)
        to_names = self.pool(())(vectors[first:] @ vectors[:first].T)
        self.closeness = [
            row[index.targets_of(anchor)].max()
            for anchor, row in zip(self.paraphrases, to_names, strict=True)
        ]

    def pool(self, kept: Sequence[bool]) -> Pool:
        chosen = zip((*self.names, *self.paraphrases), (*[True] * len(self.names), *kept), strict=False)
        slots = [tuple(self.index.targets_of(anchor)) if keep else () for anchor, keep in chosen]
        return Pool(slots, len(self.index.targets))

    def selections(self, sweep: Sweep) -> Iterator[tuple[float | None, list[bool]]]:
        """Each value of the sweep, with the paraphrases that it keeps."""
        if sweep == "tau":
            yield from ((tau, [tau is None or c >= tau for c in self.closeness]) for tau in TAUS)
            return
        seen: Counter[int] = Counter()
        places = []
        for anchor in self.paraphrases:
            targets = self.index.targets_of(anchor)
            seen.update(targets)
            places.append(max(seen[target] for target in targets))
        yield from ((n, [place <= n for place in places]) for n in COUNTS if n < max(places))
        yield None, [True] * len(places)


@dataclass(frozen=True)
class _Selection:
    candidates: _Candidates
    pool: Pool
    name: str = "sweep"
    review_threshold: float = COSINE.review_threshold

    def scores(self, index: Index, columns: Sequence[Column]) -> Floats:
        return np.clip(self.pool(self.candidates.cosines(tuple(column.name for column in columns))), 0, 1)


def run_sweeps(
    trial: Trial, sweeps: Sequence[Sweep], paraphrases: Sequence[Anchor], encoder: Encoder | None = None
) -> list[SweepPoint]:
    """By cosine to the names and the chosen paraphrases, entity given. Nothing is stored."""
    if not paraphrases:
        raise InputError("There are no paraphrases to sweep. Add some with augment_standard first.")
    index = trial.engine.index(trial.standard, trial.progress)
    trial.progress("Encoding the paraphrases", 0, None)
    candidates = _Candidates(index, encoder or index.encoder, paraphrases)
    selections = [(sweep, *each) for sweep in dict.fromkeys(sweeps) for each in candidates.selections(sweep)]
    points = []
    for done, (sweep, value, kept) in enumerate(selections):
        trial.progress("Sweeping", done, len(selections))
        matcher = _Selection(candidates, candidates.pool(kept))
        told = [trial.ask(case.as_table(entity_given=True, names_only=True), matcher) for case in trial.cases]
        figures = score(trial.cases, told, told).model_dump(include={"hit1", "hit3", "hit5", "mrr"})
        points.append(SweepPoint(sweep=sweep, value=value, paraphrases=sum(kept), **figures))
    return points
