"""Adapts an encoder to a standard, and puts it to use if it validates at least as well as the present one."""

import base64
import zlib
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import torch

from augment.encoder.bend import bend
from augment.encoder.contrast import train_on_anchors
from augment.encoder.corpus import clean_corpus
from augment.encoder.settings import AdaptSettings
from augment.encoder.simcse import train_simcse
from augment.encoder.trainee import Trainee
from retrieval.encoding.adapter import AdapterInfo
from retrieval.encoding.bases import DEFAULT_BASE, base_named, download_model
from retrieval.encoding.encoder import Encoder, load_encoder
from retrieval.encoding.torch_model import TorchEncoder
from retrieval.engine import Engine
from retrieval.progress import Progress
from retrieval.ranking.index import build_index
from retrieval.standards.anchors import Anchor, context_of
from retrieval.standards.model import Standard
from retrieval.store.records import AdaptedEncoder
from retrieval.text.names import Normaliser
from retrieval.workspace.loading import base_of
from tabular.errors import InputError
from tabular.text import read_text

MOST_ANCHORS = 60_000
_HELD_OUT = 25  # one name in so many, chosen by its spelling, so that no run ever trains on it
_FEWEST_PROBES, _MOST_PROBES = 50, 2000


class AdaptResult(NamedTuple):
    before: float  # mean reciprocal rank of the probes
    after: float
    probes: int
    entry: int | None  # its id in the log; None if the old encoder stays


def _split(normalise: Normaliser, anchors: Sequence[Anchor]) -> tuple[list[Anchor], list[Anchor]]:
    def is_held_out(anchor: Anchor) -> bool:
        return anchor.origin != "name" and zlib.crc32(normalise(anchor.text).key.encode()) % _HELD_OUT == 0

    return [a for a in anchors if not is_held_out(a)], [a for a in anchors if is_held_out(a)]


def train_adapter(
    standard: Standard, anchors: Sequence[Anchor], settings: AdaptSettings, progress: Progress
) -> bytes:
    settings = settings.model_copy(update={"base": settings.base or DEFAULT_BASE})
    sentences = clean_corpus(map(read_text, settings.corpus))
    if settings.corpus and len(sentences) < 2:
        raise InputError("The corpus holds fewer than two sentences. Give text files of running prose.")
    if not sentences and not settings.epochs:
        raise InputError("There is nothing to train on. Give --corpus, or --epochs above 0.")
    if len(anchors) > MOST_ANCHORS:
        raise InputError(
            f"Adapting takes up to {MOST_ANCHORS:,} anchors, not {len(anchors):,}. Split the standard."
        )
    torch.manual_seed(settings.seed)
    recipe = settings.model_dump_json(exclude={"corpus"})
    base = base_named(settings.base)
    shape = settings.model_dump(include={"pooling", "rank", "layers"})
    info = AdapterInfo(base=base.name, revision=base.revision, recipe=recipe, **shape)
    try:
        trainee = Trainee(TorchEncoder(download_model(base, progress), info, base.tuning()))
    except (OSError, ValueError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(
            f"Cannot load {settings.base}: {cause} Name a model with safetensors weights."
        ) from error
    if sentences:
        train_simcse(trainee, sentences, settings, progress)
    if settings.epochs:
        normalise = Normaliser(standard)
        described = [row for row in context_of(standard) if row.origin == "description"]
        train_on_anchors(trainee, [*_split(normalise, anchors)[0], *described], normalise, settings, progress)
    return trainee.model.adapter()


def _mean_reciprocal_rank(
    standard: Standard, encoder: Encoder, anchors: list[Anchor], probes: list[Anchor]
) -> float:
    index = build_index(standard, encoder, anchors)
    entities = np.array([target.entity for target in index.targets])
    cosines = index.cosines([probe.text for probe in probes], {anchor.origin for anchor in anchors})
    ranks = [
        (row[entities == probe.entities[0]] >= row[index.targets_of(probe)[0]]).sum()
        for probe, row in zip(probes, cosines, strict=True)
    ]
    return round(float(np.mean(1 / np.array(ranks))), 4)


def adapt(engine: Engine, standard: str, settings: AdaptSettings, progress: Progress) -> AdaptResult:
    """Nothing is stored before the last step, so a failure or an interruption changes nothing."""
    knowledge = engine.knowledge(standard, progress)
    index = knowledge.index
    anchors = [*index.anchors, *(decided.anchor() for decided in knowledge.decisions.standing())]
    settings = settings.model_copy(
        update={"base": settings.base or base_of(engine.workspace, index.standard)}
    )
    adapter = train_adapter(index.standard, anchors, settings, progress)

    trained, held_out = _split(index.normalise, anchors)
    probes = [anchor for anchor in held_out if anchor.attribute]
    random = Random("validation")
    if len(probes) < _FEWEST_PROBES:
        names = [anchor for anchor in trained if anchor.origin == "name"]
        probes += [
            name._replace(text=bend(name.text, random))
            for name in random.choices(names, k=4 * _FEWEST_PROBES)
        ]
    probes = random.sample(probes, min(len(probes), _MOST_PROBES))
    encoders = index.encoder, load_encoder(adapter=adapter, progress=progress)
    progress("Validating", 0, None)
    before, after = (_mean_reciprocal_rank(index.standard, encoder, trained, probes) for encoder in encoders)
    if after < before:
        return AdaptResult(before, after, len(probes), None)
    record = AdaptedEncoder(adapter=base64.b64encode(adapter).decode())
    (entry,) = engine.workspace.log.append(index.standard.name, [record], None)
    engine.index(standard, progress)
    return AdaptResult(before, after, len(probes), entry.id)
