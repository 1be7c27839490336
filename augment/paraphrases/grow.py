"""Grows a standard's anchors: paraphrases are proposed, filtered and logged with their verdicts."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

from augment.paraphrases.language_model import Paraphraser, prompt_for
from augment.paraphrases.tau_filter import Proposal, judge
from retrieval.progress import Progress
from retrieval.ranking.index import Index
from retrieval.standards.model import Entity, Standard
from retrieval.store.records import Paraphrase
from tabular.errors import InputError, unknown_name

PARALLEL_REQUESTS = 4


class Subject(NamedTuple):
    """An attribute to paraphrase."""

    entity: Entity
    path: str

    def __str__(self) -> str:
        return f"{self.entity.name}.{self.path}"


class Offer(NamedTuple):
    subject: Subject
    texts: Sequence[str]
    prompt: str = ""


def subjects_in(standard: Standard, entity: str | None, names: Sequence[str] | None) -> list[Subject]:
    """The attributes named, each as `attribute` or `Entity.attribute`; all of them if `names` is None."""
    entities = [standard.entity(entity)] if entity else standard.entities
    every = [Subject(each, path) for each in entities for path in each.by_path]
    if names is None:
        return every
    by_name: dict[str, list[Subject]] = {}
    for subject in every:
        for name in (subject.path, str(subject)):
            by_name.setdefault(name.casefold(), []).append(subject)
    chosen = []
    for name in names:
        alike = by_name.get(name.strip().casefold(), [])
        found = [subject for subject in alike if name in (subject.path, str(subject))] or alike
        if not found:
            raise unknown_name("attribute", name, dict.fromkeys(subject.path for subject in every))
        if len(found) > 1:
            choices = ", ".join(map(str, found[:5]))
            raise InputError(f"{name!r} names several attributes. Give `entity`, or write one of: {choices}.")
        chosen.append(found[0])
    return chosen


class Generated(NamedTuple):
    offers: list[Offer]
    done: int  # the leading subjects that have an offer
    failure: InputError | None


def generate(
    model: Paraphraser, subjects: Sequence[Subject], count: int, language: str | None, progress: Progress
) -> Generated:
    """Stops asking at the first failure, and keeps every answer that came."""
    failures: list[InputError] = []

    def ask(subject: Subject) -> Offer | None:
        prompt = prompt_for(*subject, count, language)
        try:
            return None if failures else Offer(subject, model.ask(prompt, count), prompt)
        except InputError as failure:
            failures.append(failure)
            return None

    answers: list[Offer | None] = []
    with closing(model), ThreadPoolExecutor(PARALLEL_REQUESTS) as pool:
        progress("Asking for paraphrases", 0, len(subjects))
        for answer in pool.map(ask, subjects):
            answers.append(answer)
            progress("Asking for paraphrases", len(answers), len(subjects))
    offers = [answer for answer in answers if answer]
    return Generated(offers, [*answers, None].index(None), failures[0] if failures else None)


def filtered(index: Index, offers: Sequence[Offer], tau: float, model: str) -> list[Paraphrase]:
    """The log's record of every text offered, kept or not."""
    pairs = [
        (Proposal(offer.subject.entity.name, offer.subject.path, " ".join(text.split())), offer.prompt)
        for offer in offers
        for text in offer.texts
    ]
    verdicts = judge(index, [proposal for proposal, _ in pairs], tau)
    return [
        Paraphrase(**proposal._asdict(), **verdict._asdict(), tau=tau, model=model, prompt=prompt)
        for (proposal, prompt), verdict in zip(pairs, verdicts, strict=True)
    ]
