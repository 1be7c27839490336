"""The whole of augmenting: texts are taken or generated, filtered, and logged with their verdicts."""

from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import NamedTuple

from augment.paraphrases.checks import Shared, judged
from augment.paraphrases.grow import Generated, generate, requests_for
from augment.paraphrases.language_model import LanguageModel, endpoint_from
from augment.paraphrases.offers import Offer, Subject, Subjects, check_within, offers_for, placed_offers
from augment.paraphrases.reasons import GIVEN
from augment.paraphrases.tau_filter import default_tau
from retrieval.engine import Engine
from retrieval.progress import Progress
from retrieval.review.renames import Renames
from retrieval.standards.anchors import anchors_of
from retrieval.standards.model import Standard
from retrieval.store.records import TaughtText
from retrieval.workspace.taught import untaught, weakest_first
from tabular.errors import InputError

# One call asks for no more, so that it ends before a host gives up and its whole result fits in a reply.
PARAPHRASES_A_CALL = 120
ATTRIBUTES_A_CALL = 40
NO_MODEL = (
    "No texts were given and no language model is set up. Either write `paraphrases`, `aliases`, `examples` "
    "and `decoys`, as list_standards(to_teach=true) explains (at a terminal, give --from or --add), or set "
    "OPENAI_API_KEY for the server (for any compatible model, OPENAI_BASE_URL and ANCHORMATCH_LLM_MODEL)."
)


@dataclass(frozen=True)
class Lesson:
    """What to teach a standard. The fields are augment_standard's arguments."""

    standard: str
    entity: str | None
    attributes: Sequence[str] | None
    # With none of these four, the language model is asked.
    paraphrases: Mapping[str, object] | None
    aliases: Mapping[str, object] | None
    examples: Mapping[str, object] | None
    decoys: Sequence[object] | None
    count: int
    language: str | None
    model: str | None
    tau: float | None
    dry_run: bool
    timeout: float
    offset: int
    by: str | None

    @property
    def has_texts(self) -> bool:
        return any(
            texts is not None for texts in (self.paraphrases, self.aliases, self.examples, self.decoys)
        )


class Taught(NamedTuple):
    offers: list[Offer]  # every text, kept or not
    shared: list[Shared]
    refused: list[str]  # attributes that the model wrote nothing for
    tau: float
    model: str
    batch: int | None  # None if nothing was saved
    untaught: int  # attributes that still have too few other names
    next_offset: int | None  # where to go on generating


class GenerationStopped(InputError):
    """The language model failed. What it had written is saved as `batch`, and `offset` goes on from there."""

    def __init__(self, cause: InputError, saved: int, batch: int | None, offset: int) -> None:
        if batch is not None:
            so_far = f"The {saved} texts written so far are saved as batch {batch}."
            way_on = f"{so_far} Go on with offset={offset}."
        elif offset:
            way_on = f"Nothing more was saved. Go on with offset={offset}."
        else:
            way_on = "Nothing was saved."
        super().__init__(f"{cause} {way_on}")
        self.batch, self.offset = batch, offset

    def data(self) -> dict[str, object]:
        return {"kind": "generation_stopped", "batch": self.batch, "offset": self.offset}


def teach(
    engine: Engine, lesson: Lesson, settings: Mapping[str, str], progress: Progress, loading: Progress
) -> Taught:
    """Judges the lesson's texts, or those of the model that `settings` (the environment) name, and logs them.

    `loading` hears of the encoder's preparation, which is not to be cancelled.
    """
    standard = engine.workspace.standard(lesson.standard)
    known = Subjects(standard, lesson.entity)
    subjects = list(map(known.one, lesson.attributes)) if lesson.attributes else _by_weakness(standard, known)
    if not lesson.has_texts:
        endpoint = endpoint_from(settings, lesson.model)
        if endpoint is None:
            raise InputError(NO_MODEL)
        index = engine.index(lesson.standard, loading)  # first, so that its failure wastes no requests
        requests = requests_for(subjects, lesson.count, lesson.language, with_decoys=not lesson.attributes)
        page = requests[lesson.offset :][: min(ATTRIBUTES_A_CALL, PARAPHRASES_A_CALL // lesson.count)]
        with closing(LanguageModel(endpoint, lesson.timeout)) as model:
            generated, writer = generate(model, page, progress), endpoint.model
    else:
        offers = _given_offers(standard, known, lesson)
        check_within(offers, subjects)
        index = engine.index(lesson.standard, loading)
        generated, writer = Generated(offers, [], len(subjects), None), lesson.model or GIVEN

    tau = default_tau(index) if lesson.tau is None else lesson.tau
    offers, shared = judged(index, generated.offers, tau)
    records = [] if lesson.dry_run else _records(offers, tau, writer)
    if not engine.workspace.is_builtin(standard):
        renames = Renames(standard)
        records = [record if record.reason else renames.marked(record) for record in records]
    entries = engine.workspace.log.append(standard.name, records, lesson.by)
    batch = entries[0].batch if entries else None
    reached = lesson.offset + generated.done
    if generated.failure:
        raise GenerationStopped(generated.failure, len(records), batch, reached)
    if entries:
        with suppress(InputError):  # they are saved, and the next call names the fault
            # This puts them into Chroma, while the encoder remembers their vectors.
            index = engine.index(lesson.standard, loading)
    next_offset = reached if reached < len(subjects) else None
    lacking = len(untaught(standard, index.anchors))
    return Taught(offers, shared, generated.refused, tau, writer, batch, lacking, next_offset)


def _by_weakness(standard: Standard, subjects: Subjects) -> list[Subject]:
    """By the standard's own anchors alone, so that teaching one page does not move the next."""
    rank = {place: at for at, place in enumerate(weakest_first(standard, anchors_of(standard)))}
    return sorted(subjects.every, key=lambda subject: rank[subject.entity.name, subject.path])


def _given_offers(standard: Standard, subjects: Subjects, lesson: Lesson) -> list[Offer]:
    entity = standard.entity(lesson.entity).name if lesson.entity else ""
    return [
        *placed_offers(subjects, "paraphrase", lesson.paraphrases or {}),
        *placed_offers(subjects, "alias", lesson.aliases or {}),
        *placed_offers(subjects, "example", lesson.examples or {}),
        *offers_for("decoy", entity, "", lesson.decoys or []),
    ]


def _records(offers: Sequence[Offer], tau: float, writer: str) -> list[TaughtText]:
    """What the log keeps: the kept texts, and the paraphrases that the filter measured and dropped."""
    return [
        TaughtText(**offer._asdict(), tau=None if offer.cosine is None else tau, model=writer)
        for offer in offers
        if not offer.reason or offer.cosine is not None
    ]
