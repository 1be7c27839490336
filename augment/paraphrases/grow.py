"""Has a language model write a lesson. It sees the standard's own words, never a user's table."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import prompts
from augment.paraphrases.language_model import PARALLEL_REQUESTS, LanguageModel
from augment.paraphrases.model_replies import names_in, object_in
from augment.paraphrases.offers import Offer, Subject, offers_for
from retrieval.progress import Progress
from retrieval.standards.model import Entity
from retrieval.store.kinds import TextKind
from tabular.errors import InputError

ALIASES = 10  # for each attribute
EXAMPLES = 4
DECOYS = 60  # for a whole standard
FEWEST_DECOYS = 10  # for each entity
_DESCRIPTION_LENGTH = 500
_SIBLINGS_SHOWN = 40
_KEYS: dict[TextKind, str] = {
    "paraphrase": "paraphrases",
    "alias": "aliases",
    "example": "examples",
    "decoy": "decoys",
}


class Request(NamedTuple):
    """What the model is asked for one attribute."""

    subject: Subject
    paraphrases: int
    language: str | None
    decoys: int  # for the attribute's entity


class Generated(NamedTuple):
    offers: list[Offer]
    refused: list[str]  # attributes that the model wrote nothing for
    done: int  # the leading requests that have an answer
    failure: InputError | None


def requests_for(
    subjects: Sequence[Subject], count: int, language: str | None, with_decoys: bool
) -> list[Request]:
    """A request for each subject. The first of each entity asks for its decoys too."""
    lacking_decoys = {subject.entity.name for subject in subjects} if with_decoys else set()
    share = max(FEWEST_DECOYS, DECOYS // max(len(lacking_decoys), 1))
    requests = []
    for subject in subjects:
        requests.append(
            Request(subject, count, language, share if subject.entity.name in lacking_decoys else 0)
        )
        lacking_decoys.discard(subject.entity.name)
    return requests


def generate(model: LanguageModel, requests: Sequence[Request], progress: Progress) -> Generated:
    """Stops asking at the first failure, and keeps every answer that came."""
    failures: list[InputError] = []

    def ask(request: Request) -> list[Offer] | None:
        try:
            return None if failures else _answer(model, request)
        except InputError as failure:
            failures.append(failure)
            return None

    answers: list[list[Offer] | None] = []
    with ThreadPoolExecutor(PARALLEL_REQUESTS) as pool:
        progress("Asking the language model", 0, len(requests))
        for answer in pool.map(ask, requests):
            answers.append(answer)
            progress("Asking the language model", len(answers), len(requests))
    offers = [offer for answer in answers for offer in answer or ()]
    refused = [
        str(request.subject)
        for request, answer in zip(requests, answers, strict=True)
        if answer is not None and not any(offer.attribute for offer in answer)
    ]
    return Generated(offers, refused, [*answers, None].index(None), failures[0] if failures else None)


def _answer(model: LanguageModel, request: Request) -> list[Offer]:
    entity, path = request.subject
    prompt = _attribute_prompt(request)
    reply = model.ask(prompt)
    written = object_in(reply)
    if written is None:  # a small model may answer with a plain list, which then all meets the filter
        written = {"paraphrases": names_in(reply)}
    offers = [
        *offers_for(
            "paraphrase", entity.name, path, _texts(written, "paraphrase", request.paraphrases), prompt
        ),
        *offers_for("alias", entity.name, path, _texts(written, "alias", ALIASES)),
        *offers_for("example", entity.name, path, _texts(written, "example", EXAMPLES)),
    ]
    if request.decoys:
        prompt = prompts.fill(
            "decoys", entity=entity.name, names=", ".join(entity.by_path), count=request.decoys
        )
        written = object_in(model.ask(prompt)) or {}
        offers += offers_for("decoy", entity.name, "", _texts(written, "decoy", request.decoys))
    return offers


def _texts(written: Mapping[str, object], kind: TextKind, most: int) -> list[object]:
    texts = written.get(_KEYS[kind])
    return texts[:most] if isinstance(texts, list) else []


def _attribute_prompt(request: Request) -> str:
    entity, path = request.subject
    attribute = entity.by_path[path]
    return prompts.fill(
        "paraphrase",
        entity=entity.name,
        names=", ".join(dict.fromkeys([path, *attribute.labels.values()])),
        description=attribute.description[:_DESCRIPTION_LENGTH] or "as its name says",
        siblings=", ".join(_likest_siblings(entity, path)) or "none",
        count=request.paraphrases,
        language=request.language or "the languages of the names above",
        aliases=ALIASES,
        examples=EXAMPLES,
    )


def _likest_siblings(entity: Entity, path: str) -> list[str]:
    from rapidfuzz import process, utils

    others = [other for other in entity.by_path if other != path]
    likest = process.extract(path, others, processor=utils.default_process, limit=_SIBLINGS_SHOWN)
    return [name for name, _, _ in likest]
