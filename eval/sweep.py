"""How cosine ranking changes with τ and with the number of paraphrases."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel, ValidationError

from eval.evaluate import Trial
from eval.metrics import TOP_K, score
from eval.results import Sweep, SweepPoint
from retrieval.encoding.encoder import Encoder
from retrieval.matcher import COSINE, rank_by_scores
from retrieval.ranking.index import Index, build_index
from retrieval.standards.anchors import Anchor
from retrieval.standards.model import Standard
from retrieval.store.records import Entry, TaughtText
from retrieval.table import Options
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
        if isinstance(record, TaughtText)
        and record.reason == "below_tau"
        and (record.entity, record.attribute) in index.target_at
    ]
    return list(dict.fromkeys([*(a for a in index.anchors if a.origin == "paraphrase"), *dropped]))


Selections = Iterator[tuple[float | None, list[Anchor]]]  # each value, with the paraphrases that it keeps


def _by_tau(names: Index, paraphrases: Sequence[Anchor]) -> Selections:
    cosines = names.cosines([anchor.text for anchor in paraphrases])
    scored = [(a, row[names.targets_of(a)].max()) for a, row in zip(paraphrases, cosines, strict=True)]
    for tau in TAUS:
        yield tau, [anchor for anchor, cosine in scored if tau is None or cosine >= tau]


def _by_count(paraphrases: Sequence[Anchor]) -> Selections:
    by_target = defaultdict(list)
    # A fixed shuffle, so that the first few of an attribute are not all in one language.
    for anchor in sorted(paraphrases, key=lambda anchor: sha256(anchor.text.encode()).digest()):
        for entity in anchor.entities:
            by_target[entity, anchor.attribute].append(anchor._replace(entities=(entity,)))
    most = max(map(len, by_target.values()))
    for count in (count for count in COUNTS if count < most):
        yield count, [anchor for own in by_target.values() for anchor in own[:count]]
    yield None, list(paraphrases)


def run_sweeps(
    trial: Trial, sweeps: Sequence[Sweep], paraphrases: Sequence[Anchor], encoder: Encoder | None = None
) -> list[SweepPoint]:
    """By cosine to the names and the chosen paraphrases, entity given. Nothing is stored."""
    if not paraphrases:
        raise InputError("There are no paraphrases to sweep. Add some with augment_standard first.")
    known = trial.engine.index(trial.standard, trial.progress)
    trial.progress("Encoding the paraphrases", 0, None)
    encoder = encoder or known.encoder
    names = build_index(known.standard, encoder, known.rows[known.name_rows])
    select = {"tau": _by_tau(names, paraphrases), "paraphrases": _by_count(paraphrases)}
    selections = [(sweep, *each) for sweep in dict.fromkeys(sweeps) for each in select[sweep]]
    tables = [case.as_table(entity_given=True, names_only=True) for case in trial.cases]
    points = []
    for done, (sweep, value, kept) in enumerate(selections):
        trial.progress("Sweeping", done, len(selections))
        index = build_index(known.standard, encoder, [*names.anchors, *kept])
        told = [rank_by_scores(index, table, COSINE, Options(TOP_K)) for table in tables]
        figures = score(trial.cases, told, told).model_dump(include={"hit1", "hit3", "hit5", "mrr"})
        count = sum(len(anchor.entities) for anchor in kept)
        points.append(SweepPoint(sweep=sweep, value=value, paraphrases=count, **figures))
    return points
