"""Compares ways to adapt the swmm encoder: `python -m augment.recipes CASES [RECIPE...]`.

Each is trained and searched without the names observed in labelled tables, so any cases are unseen.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from augment.encoder.adapt import train_adapter
from augment.encoder.settings import SHIPPED
from augment.observed import as_written
from augment.paraphrases.tau_filter import TAU, Proposal, judge
from augment.ranker.train import blind_encoder
from eval.cases import Case, load_cases
from eval.metrics import TOP_K, score
from retrieval.encoding.encoder import Encoder, load_encoder
from retrieval.folders import BUILTIN
from retrieval.matcher import COSINE, rank_by_scores
from retrieval.progress import no_progress
from retrieval.ranking.index import Index, build_index
from retrieval.standards.anchors import anchors_of
from retrieval.standards.formats.builtin import builtin_standard
from retrieval.standards.model import Standard
from retrieval.table import Column, Options, Table

_CORPUS = (BUILTIN / "swmm" / "corpus.txt",)
_SHORT = 3  # epochs, to compare recipes in minutes
RECIPES: dict[str, dict[str, object]] = {
    "unadapted": {},
    "stage-one": {"corpus": _CORPUS, "epochs": 0},
    "stage-one-cls": {"corpus": _CORPUS, "epochs": 0, "pooling": "cls"},
    "short": {"epochs": _SHORT},
    "short-both-stages": {"epochs": _SHORT, "corpus": _CORPUS},
    "short-unbent": {"epochs": _SHORT, "bend": 0},
    "shipped": {},
}
PAPER_EXAMPLES = {
    "고유 식별자": "Name",
    "개별번호": "Name",
    "구조물 형태": "Shape",
    "관거형태": "Shape",
    "관경": "Diameter",
    "재질": "Roughness",
    "연장": "Length",
    "청천시 유속": "InitialFlow",
}
_PARAPHRASES = Path(__file__).parents[1] / "eval" / "paraphrases" / "swmm.json"


def _encoder(standard: Standard, recipe: str) -> Encoder:
    if recipe == "shipped":
        return blind_encoder(standard, no_progress)
    if recipe == "unadapted":
        return load_encoder()
    settings = SHIPPED.model_copy(update=RECIPES[recipe])
    return load_encoder(adapter=train_adapter(standard, anchors_of(standard), settings, no_progress))


def filter_verdicts(index: Index) -> Counter[tuple[str, str]]:
    """How many faithful and drifted test paraphrases are kept, dropped, or already anchors."""
    items = json.loads(_PARAPHRASES.read_bytes())["items"]
    verdicts = judge(
        index, [Proposal(item["entity"], item["attribute"], item["text"]) for item in items], TAU
    )
    outcomes = {None: "kept", "duplicate": "duplicate"}
    return Counter(
        ("faithful" if item["kind"] == "faithful" else "drifted", outcomes.get(verdict.reason, "dropped"))
        for item, verdict in zip(items, verdicts, strict=True)
    )


def _figures(index: Index, cases: list[Case]) -> dict[str, object]:
    answers = [rank_by_scores(index, case.as_table(True), COSINE, Options(TOP_K)) for case in cases]
    examples = rank_by_scores(
        index, Table(tuple(map(Column, PAPER_EXAMPLES)), entity="Conduit"), COSINE, Options()
    )
    ranking = score(cases, answers, answers).model_dump(include={"hit1", "hit5", "mrr", "f1"})
    return {
        **{name: round(value, 3) for name, value in ranking.items()},
        "paper's examples missed": [
            c.column for c in examples.columns if c.candidates[0].attribute != PAPER_EXAMPLES[c.column]
        ],
        **{" ".join(outcome): count for outcome, count in sorted(filter_verdicts(index).items())},
    }


if __name__ == "__main__":
    if len(sys.argv) < 2 or not RECIPES.keys() >= set(sys.argv[2:]):
        sys.exit(f"{__doc__}The recipes: {', '.join(RECIPES)}.")
    written = as_written(builtin_standard("swmm"))
    for name in sys.argv[2:] or RECIPES:
        found = _figures(build_index(written, _encoder(written, name)), load_cases(Path(sys.argv[1])))
        print(json.dumps({"recipe": name, **found}, ensure_ascii=False), flush=True)
