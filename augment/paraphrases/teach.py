"""The whole of augmenting: texts are taken or generated, filtered, and logged with their verdicts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from augment.paraphrases.grow import Generated, Offer, Subject, filtered, generate, subjects_in
from augment.paraphrases.language_model import Paraphraser, endpoint_from
from augment.paraphrases.tau_filter import default_tau
from retrieval.engine import Engine
from retrieval.progress import Progress
from retrieval.review.renames import Renames
from retrieval.standards.model import Standard
from retrieval.store.records import Paraphrase
from tabular.errors import InputError

# One call asks for no more, so that it ends before a host gives up and its whole result fits in a reply.
GENERATED_A_CALL = 120
ATTRIBUTES_A_CALL = 40
NO_MODEL = (
    "No paraphrases were given and no language model is set up. Either pass `paraphrases` as "
    '{"attribute": ["text", ...]} (at a terminal, --add or --from), or set OPENAI_API_KEY for the server '
    "(for any compatible model, OPENAI_BASE_URL and ANCHORMATCH_LLM_MODEL)."
)


@dataclass(frozen=True)
class Lesson:
    """What to teach a standard. The fields are augment_standard's arguments."""

    standard: str
    entity: str | None
    attributes: Sequence[str] | None
    paraphrases: Mapping[str, Sequence[str]] | None  # None asks the language model
    count: int
    language: str | None
    model: str | None
    tau: float | None
    dry_run: bool
    timeout: float
    offset: int
    by: str | None


class Taught(NamedTuple):
    records: list[Paraphrase]  # every text, kept or not
    refused: list[str]  # attributes that the model wrote nothing for
    tau: float
    model: str
    batch: int | None  # None if nothing was saved
    next_offset: int | None  # where to go on generating


class GenerationStopped(InputError):
    """The language model failed. What it had written is saved as `batch`, and `offset` goes on from there."""

    def __init__(self, cause: InputError, saved: int, batch: int | None, offset: int) -> None:
        if batch is not None:
            so_far = f"The {saved} paraphrases written so far are saved as batch {batch}."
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
    subjects = subjects_in(standard, lesson.entity, lesson.attributes or None)
    if lesson.paraphrases is None:
        endpoint = endpoint_from(settings, lesson.model)
        if endpoint is None:
            raise InputError(NO_MODEL)
        index = engine.index(lesson.standard, loading)  # first, so that its failure wastes no requests
        page = subjects[lesson.offset :][: min(ATTRIBUTES_A_CALL, GENERATED_A_CALL // lesson.count)]
        model = Paraphraser(endpoint, lesson.timeout)
        generated, writer = generate(model, page, lesson.count, lesson.language, progress), endpoint.model
    else:
        offers = _given_offers(standard, lesson.entity, lesson.paraphrases, subjects)
        index = engine.index(lesson.standard, loading)
        generated, writer = Generated(offers, len(subjects), None), lesson.model or "caller"

    tau = default_tau(index) if lesson.tau is None else lesson.tau
    records = filtered(index, generated.offers, tau, writer)
    if not engine.workspace.is_builtin(standard):
        renames = Renames(standard)
        records = [record if record.reason else renames.marked(record) for record in records]
    entries = [] if lesson.dry_run else engine.workspace.log.append(standard.name, records, lesson.by)
    batch = entries[0].batch if entries else None
    reached = lesson.offset + generated.done
    if generated.failure:
        raise GenerationStopped(generated.failure, len(records), batch, reached)
    refused = [str(offer.subject) for offer in generated.offers if offer.prompt and not offer.texts]
    return Taught(records, refused, tau, writer, batch, reached if reached < len(subjects) else None)


def _given_offers(
    standard: Standard, entity: str | None, paraphrases: Mapping[str, Sequence[str]], allowed: list[Subject]
) -> list[Offer]:
    subjects = subjects_in(standard, entity, list(paraphrases))
    if strays := set(map(str, subjects)).difference(map(str, allowed)):
        raise InputError(
            f"`paraphrases` has {min(strays)}, which is not in `attributes`. Leave `attributes` out."
        )
    return list(map(Offer, subjects, paraphrases.values()))
