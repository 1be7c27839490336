"""From a name such as `jaccard/symbols,case` or `mean:jaccard+glove:vectors.txt` to a matcher."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from eval.cases import Case
from eval.matchers import strings
from eval.matchers.active import PAPER_BUDGET, Stop
from eval.matchers.almatcher import ALMatcher, Oracle
from eval.matchers.combined import RULES, Combined
from eval.matchers.embeddings import SentenceCosine, encoder_named, word_cosine
from eval.matchers.flood import Dictionary, OriginCosine
from eval.matchers.names import NORMALISE, Measure, NameMatcher
from eval.matchers.preprocess import STEPS
from eval.matchers.wordnet import wordnet_measure
from retrieval.encoding.bases import MINILM
from retrieval.matcher import COSINE, Matcher
from retrieval.progress import Progress, no_progress
from retrieval.store.audit import RANKER
from retrieval.workspace.workspace import Workspace
from tabular.errors import InputError, unknown_name
from tabular.extras import require
from tabular.invalid import describe_faults

DEFAULT_MEMBERS = "edit-distance+jaccard+sbert"  # those that need nothing from the user

_PHRASE = ("symbols", "compounds", "spelling", "case")
_WORDS = (*_PHRASE, "tokens")
_DEFAULT_STEPS = {
    "edit-distance": _PHRASE, "jaccard": _PHRASE, "wordnet": _WORDS, "wikipedia": _PHRASE,
    "word2vec": _WORDS, "glove": _WORDS, "fasttext": _WORDS, "bert": _PHRASE, "sbert": _PHRASE,
    "labse": (NORMALISE,), "kosbert": (NORMALISE,), "general": (NORMALISE,),
}  # fmt: skip
_DEFAULT_MODELS = {
    "bert": "google-bert/bert-base-uncased",
    "sbert": "sentence-transformers/all-mpnet-base-v2",
    "labse": "sentence-transformers/LaBSE",
    "kosbert": "jhgan/ko-sroberta-multitask",
    "general": MINILM,
}
_WORD_VECTORS = ("word2vec", "glove", "fasttext")
_FIXED: dict[str, Matcher] = {
    "dictionary": Dictionary("dictionary"),
    "cosine-names": OriginCosine("cosine-names", ("name",)),
    "cosine-paraphrases": OriginCosine("cosine-paraphrases", ("name", "paraphrase")),
    "cosine": COSINE,
}
_COMBINING = (*RULES, "almatcher")
KINDS = (RANKER, *_FIXED, *_DEFAULT_STEPS, *_COMBINING)


class _Name(NamedTuple):
    """KIND[/OPTION,OPTION][:RESOURCE]"""

    whole: str
    kind: str
    options: list[str]
    resource: str


class _Learning(BaseModel):
    model_config = ConfigDict(extra="forbid")

    labels: int = Field(PAPER_BUDGET, ge=2, le=10 * PAPER_BUDGET)
    accuracy: float | None = Field(None, gt=0, le=1)
    seed: int = Field(0, ge=0, lt=2**32)


def kind_of(name: str) -> str:
    kind = name.partition(":")[0].partition("/")[0].strip().lower().replace("_", "-")
    if kind not in KINDS:
        raise unknown_name("matcher", kind, KINDS)
    return kind


def _parsed(text: str) -> _Name:
    head, _, resource = text.strip().partition(":")
    options = [option.strip().lower() for option in head.partition("/")[2].split(",") if option.strip()]
    name = _Name(text.strip(), kind_of(text), options, resource)
    if resource and name.kind not in (*_DEFAULT_MODELS, *_WORD_VECTORS, *_COMBINING):
        raise InputError(f"The {name.kind} matcher takes no file or model. Leave out the part from ':' on.")
    if options and name.kind not in (*_DEFAULT_STEPS, "almatcher"):
        raise InputError(f"The {name.kind} matcher takes no options. Leave out the part from '/' on.")
    return name


def matcher_named(
    name: str,
    workspace: Workspace,
    progress: Progress = no_progress,
    training: Sequence[Case] | None = None,
) -> Matcher | None:
    """None is the learned ranker. ALmatcher learns from `training`, or else from the recorded decisions."""
    parsed = _parsed(name)
    if parsed.kind == RANKER:
        return None
    if parsed.kind not in _COMBINING:
        return _single(parsed, workspace, progress)
    members = _members_named(parsed.resource or DEFAULT_MEMBERS, workspace, progress)
    if parsed.kind in RULES:
        return Combined(parsed.whole, parsed.kind, members)
    require("sklearn", "almatcher")
    settings = _learning(parsed.options)
    oracle = Oracle.of_cases(training) if training else Oracle.of_log(workspace.log)
    return ALMatcher(parsed.whole, members, oracle, Stop(settings.labels, settings.accuracy), settings.seed)


def _members_named(names: str, workspace: Workspace, progress: Progress = no_progress) -> tuple[Matcher, ...]:
    """The matchers in `a+b+c`."""
    members = [_parsed(name) for name in names.split("+")]
    for member in members:
        if member.kind in (RANKER, *_COMBINING):
            raise InputError(
                f"{member.kind} cannot be combined. Join single matchers, as in mean:jaccard+sbert."
            )
    return tuple(_single(member, workspace, progress) for member in members)


def _learning(options: Sequence[str]) -> _Learning:
    try:
        return _Learning.model_validate(dict(option.partition("=")[::2] for option in options))
    except ValidationError as error:
        raise InputError(
            f"almatcher's option {describe_faults(error)}. "
            "Write them as in almatcher/labels=500,accuracy=0.9,seed=1."
        ) from None


def _single(name: _Name, workspace: Workspace, progress: Progress) -> Matcher:
    if name.kind in _FIXED:
        return _FIXED[name.kind]
    steps = frozenset(name.options or _DEFAULT_STEPS[name.kind])
    known = (*STEPS, NORMALISE, "none")
    for step in steps.difference(known):
        raise unknown_name("preprocessing step", step, known)
    if "stemming" in steps:
        require("nltk", "Stemming")
    measure = _measure(name, steps, workspace, progress)
    if _DEFAULT_STEPS[name.kind] == (NORMALISE,):  # the flood paper's encoders
        return NameMatcher(name.whole, measure, steps, COSINE.review_threshold)
    return NameMatcher(name.whole, measure, steps)


def _measure(name: _Name, steps: frozenset[str], workspace: Workspace, progress: Progress) -> Measure:
    if name.kind in _DEFAULT_MODELS:
        return SentenceCosine(
            encoder_named(name.resource or _DEFAULT_MODELS[name.kind], workspace.roots, progress)
        )
    if name.kind in _WORD_VECTORS:
        return word_cosine(name.kind, name.resource, workspace.roots, progress)
    if name.kind == "wikipedia":
        from eval.matchers.wikipedia import CACHE_FOLDER, WikipediaMeasure, api_url

        # In the home, not the shared cache: the articles tell which names were asked.
        return WikipediaMeasure(api_url(), workspace.home / CACHE_FOLDER, progress)
    if name.kind == "wordnet":
        return wordnet_measure()
    if name.kind == "jaccard":
        return strings.word_jaccard if "tokens" in steps else strings.letter_jaccard
    return strings.edit_similarity
