"""Cosines of word vectors and of sentence encoders."""

import os
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakSet

import numpy as np

from eval.matchers.names import Phrases
from retrieval.arrays import Floats
from retrieval.encoding.encoder import Encoder, load_encoder
from retrieval.progress import Progress
from tabular.errors import InputError
from tabular.extras import require
from tabular.roots import Roots

_HUB_FILE = re.compile(r"hf://([^/]+/[^/]+)/(.+)")
_HUB_MODEL = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_FORMATS = {
    "word2vec": "word2vec's text format, or its binary format in a .bin or .bin.gz file",
    "glove": "GloVe's text format, unzipped (https://nlp.stanford.edu/projects/glove/)",
    "fasttext": "fastText's own .bin format, which holds the subwords (https://fasttext.cc)",
}
_encoders: WeakSet[Encoder] = WeakSet()


class _Cosine(ABC):
    @abstractmethod
    def embed(self, phrases: Phrases) -> Floats:
        """Unit vectors, or zeros for a phrase that has none."""

    def __call__(self, left: Phrases, right: Phrases) -> Floats:
        # In float64 and rounded, a score does not depend on the rows beside it.
        return (self.embed(left).astype(np.float64) @ _kept(self, right).T).round(6).astype(np.float32)


@lru_cache(8)
def _kept(measure: _Cosine, phrases: Phrases) -> Floats:
    return measure.embed(phrases)


@dataclass(frozen=True)
class SentenceCosine(_Cosine):
    encoder: Encoder

    def embed(self, phrases: Phrases) -> Floats:
        return self.encoder.encode([" ".join(phrase) for phrase in phrases])


def encoder_named(model: str, roots: Roots, progress: Progress) -> Encoder:
    """A hub name, or a model's folder under the roots."""
    near = [Path(), *roots.paths[:1]]
    on_hub = _HUB_MODEL.fullmatch(model) and not any(os.path.isdir(folder / model) for folder in near)  # noqa: PTH112
    encoder = load_encoder(model if on_hub else str(roots.readable(model)), progress=progress)
    _encoders.add(encoder)
    return encoder


def forget_texts(own: Encoder) -> None:
    """Empties the memory of `own` and of every matcher's encoder, so that no timing profits from the last."""
    for encoder in (own, *_encoders):
        encoder.forget()


@dataclass(frozen=True)
class WordCosine(_Cosine):
    """A phrase's vector is the mean of its known words' vectors."""

    kind: str
    path: Path
    modified: int

    def embed(self, phrases: Phrases) -> Floats:
        vectors = _loaded(self)
        summed = np.zeros((len(phrases), vectors.vector_size), np.float32)
        for row, phrase in enumerate(phrases):
            for word in (word.replace(" ", "_") for word in phrase):
                if word and word in vectors:
                    summed[row] += vectors[word]
        return np.asarray(summed / np.maximum(np.linalg.norm(summed, axis=1, keepdims=True), 1e-12))


def word_cosine(kind: str, source: str, roots: Roots, progress: Progress) -> WordCosine:
    require("gensim", f"The {kind} matcher")
    if not source:
        raise InputError(
            f"The {kind} matcher needs word vectors: name it {kind}:FILE or {kind}:hf://OWNER/REPO/FILE. "
            f"It reads {_FORMATS[kind]}."
        )
    progress(f"Loading {kind} vectors", 0, None)
    on_hub = _HUB_FILE.fullmatch(source)
    path = _downloaded(*on_hub.groups()) if on_hub else roots.readable(source)
    measure = WordCosine(kind, path, path.stat().st_mtime_ns)
    _loaded(measure)
    return measure


def _downloaded(repository: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repository, file))
    except Exception as error:  # the hub's errors share no base
        raise InputError(
            f"Could not download {file} from {repository} ({type(error).__name__}). "
            "Check both names and the connection to huggingface.co."
        ) from None


@lru_cache(3)
def _loaded(source: WordCosine) -> Any:
    from gensim.models import KeyedVectors
    from gensim.models.fasttext import load_facebook_vectors

    try:
        if source.kind == "fasttext":
            return load_facebook_vectors(str(source.path))
        vectors = KeyedVectors.load_word2vec_format(
            str(source.path), binary=".bin" in source.path.suffixes[-2:], no_header=source.kind == "glove"
        )
        if vectors.vector_size < 2 or not np.isfinite(vectors.vectors).all():
            raise ValueError
    except Exception:  # gensim's readers raise whatever a wrong file happens to cause
        raise InputError(
            f"{source.path.name} cannot be loaded. The {source.kind} matcher reads {_FORMATS[source.kind]}. "
            "Models saved by gensim's save() are pickles, and are never loaded."
        ) from None
    return vectors
