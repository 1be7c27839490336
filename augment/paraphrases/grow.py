"""Has a language model write the texts for some attributes."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

from augment.paraphrases.language_model import Paraphraser, prompt_for
from augment.paraphrases.offers import Offer, Subject, offers_for
from retrieval.progress import Progress
from tabular.errors import InputError

PARALLEL_REQUESTS = 4


class Generated(NamedTuple):
    offers: list[Offer]
    refused: list[str]  # attributes that the model wrote nothing for
    done: int  # the leading subjects that have an answer
    failure: InputError | None


def generate(
    model: Paraphraser, subjects: Sequence[Subject], count: int, language: str | None, progress: Progress
) -> Generated:
    """Stops asking at the first failure, and keeps every answer that came."""
    failures: list[InputError] = []

    def ask(subject: Subject) -> list[Offer] | None:
        prompt = prompt_for(*subject, count, language)
        if failures:
            return None
        try:
            texts = model.ask(prompt, count)
        except InputError as failure:
            failures.append(failure)
            return None
        return offers_for("paraphrase", subject.entity.name, subject.path, texts, prompt)

    answers: list[list[Offer] | None] = []
    with closing(model), ThreadPoolExecutor(PARALLEL_REQUESTS) as pool:
        progress("Asking for paraphrases", 0, len(subjects))
        for answer in pool.map(ask, subjects):
            answers.append(answer)
            progress("Asking for paraphrases", len(answers), len(subjects))
    offers = [offer for answer in answers for offer in answer or ()]
    refused = [str(subject) for subject, answer in zip(subjects, answers, strict=True) if answer == []]
    return Generated(offers, refused, [*answers, None].index(None), failures[0] if failures else None)
