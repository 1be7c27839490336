"""Base models: which ones are shipped, which weights a name stands for, and where their files are."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any, Literal, NamedTuple

from retrieval.encoding.tuning import Tuning, read_tuning, revision_of
from retrieval.folders import built_once, cache_folder
from retrieval.progress import Progress, no_progress
from tabular.errors import InputError

Pooling = Literal["mean", "cls"]


class ShippedBase(NamedTuple):
    revision: str
    pooling: Pooling
    tunes: str = ""  # the published base that this one is made from
    tuning: Path | None = None


MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
GRANITE = "ibm-granite/granite-embedding-107m-multilingual"
# Users' adapters are trained over these weights, so a release never changes them. Better ones get a new name.
DEFAULT_BASE = "anchormatch/columns-1"
GENERAL_TUNING = Path(__file__).with_name("columns-1.safetensors")
# These are prepared without torch. All are BERT networks over XLM-RoBERTa's word pieces.
SHIPPED_BASES = {
    MINILM: ShippedBase("e8f8c211226b894fcb81acc59f3b34ba3efd5f42", "mean"),
    GRANITE: ShippedBase("d6cffd338414d6a1c1f5decfad5fec62eebc90d5", "cls"),
    DEFAULT_BASE: ShippedBase(revision_of(GENERAL_TUNING), "cls", GRANITE, GENERAL_TUNING),
}
CONFIG_FILE, PIECES_FILE, WEIGHTS_FILE = "config.json", "sentencepiece.bpe.model", "model.safetensors"
# Weights come as safetensors only: no pickles, no code.
_MODEL_FILES = ["*.json", "*.model", "vocab.txt", "merges.txt", "*.safetensors"]
_OTHER_RUNTIMES = ["onnx/*", "openvino/*"]


class Base(NamedTuple):
    name: str  # on the hub, or a folder
    revision: str  # the hub's commit, or a digest of the folder's files

    @property
    def is_shipped(self) -> bool:
        return self.name in SHIPPED_BASES and self.revision == SHIPPED_BASES[self.name].revision

    @property
    def published(self) -> "Base":
        """What is downloaded: the base itself, or the one that it tunes."""
        tunes = SHIPPED_BASES[self.name].tunes if self.is_shipped else ""
        return base_named(tunes) if tunes else self

    def tuning(self) -> Tuning | None:
        file = SHIPPED_BASES[self.name].tuning if self.is_shipped else None
        return read_tuning(file) if file else None


def base_named(name: str, revision: str = "") -> Base:
    """The weights that `name` stands for. `revision` is that of an adapter's training, where it is known.

    Only a hub model that is neither shipped nor downloaded makes this use the network.
    """
    if name in SHIPPED_BASES:
        return Base(name, revision or SHIPPED_BASES[name].revision)
    if not _is_folder(name):
        return Base(name, revision or _hub_revision(name))
    base = Base(name, _folder_digest(Path(name)))
    if revision and revision != base.revision:
        raise InputError(
            f"The model in {name} has changed since the encoder was adapted from it. Put the old files back, "
            "or find the adapted encoder with `anchormatch history`, undo it and adapt again."
        )
    return base


def download_weights(base: Base, progress: Progress) -> Path:
    """The folder with the three files from which a shipped base is prepared."""
    from huggingface_hub import hf_hub_download

    base = base.published
    bar = _progress_bar(base.name, progress)
    with _hub_errors(base.name):
        for file in (CONFIG_FILE, PIECES_FILE, WEIGHTS_FILE):
            path = hf_hub_download(base.name, file, revision=base.revision, tqdm_class=bar)
    return Path(path).parent


def download_model(base: Base, progress: Progress) -> Path:
    """The folder with all that sentence-transformers reads."""
    from huggingface_hub import snapshot_download

    base = base.published
    if _is_folder(base.name):
        return Path(base.name)
    with _hub_errors(base.name):
        folder = snapshot_download(
            base.name,
            revision=base.revision,
            allow_patterns=_MODEL_FILES,
            ignore_patterns=_OTHER_RUNTIMES,
            tqdm_class=_progress_bar(base.name, progress),
        )
    return Path(folder)


def not_prepared(name: str, cause: str) -> InputError:
    return InputError(
        f"Could not prepare the encoder {name}: {cause} "
        "Check the model's name, the connection to huggingface.co and the free disk space, and try again. "
        "docs/install.md covers proxies and machines without a network."
    )


def one_line(error: Exception) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"


def _is_folder(name: str) -> bool:
    return name not in SHIPPED_BASES and os.path.isdir(name)  # noqa: PTH112 (Path's raises for a long name)


def _hub_revision(name: str) -> str:
    """The commit that Hugging Face's cache holds, else the latest."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    bar = _progress_bar(name, no_progress)
    with _hub_errors(name):
        cached = try_to_load_from_cache(name, CONFIG_FILE)
        config = cached if isinstance(cached, str) else hf_hub_download(name, CONFIG_FILE, tqdm_class=bar)
    return Path(config).parent.name


def _folder_digest(folder: Path) -> str:
    """Follows the files' contents, which are read again only when a size or a time has changed."""
    # A model's modules are one folder down. Trainers leave checkpoints there too, which are not the model.
    patterns = [*_MODEL_FILES, *(f"[0-9]*/{pattern}" for pattern in _MODEL_FILES)]
    files = sorted(file for pattern in patterns for file in folder.glob(pattern) if file.is_file())
    stamps = [
        (str(file.absolute()), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        for file, status in zip(files, map(Path.stat, files), strict=True)
    ]

    def write_digest(target: Path) -> None:
        whole = sha256()
        for file in files:
            whole.update(file.relative_to(folder).as_posix().encode())
            try:
                with file.open("rb") as content:
                    whole.update(file_digest(content, "sha256").digest())
            except OSError as error:
                raise InputError(f"Cannot read {file}: {error.strerror}. Check its permissions.") from error
        (target / "digest").write_text(whole.hexdigest(), "ascii")

    remembered = cache_folder() / "digests" / sha256(repr(stamps).encode()).hexdigest()[:16]
    return (built_once(remembered, write_digest) / "digest").read_text("ascii")


@contextmanager
def _hub_errors(name: str) -> Iterator[None]:
    from huggingface_hub import logging

    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    try:
        yield
    except Exception as error:  # the hub's errors and its transports' share no base
        raise not_prepared(name, one_line(error)) from error


def _progress_bar(name: str, progress: Progress) -> Any:
    """A tqdm class that draws nothing, and tells `progress` of the bytes downloaded."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **settings: Any) -> None:
            settings.update(file=io.StringIO(), disable=False, mininterval=0.5)
            super().__init__(*args, **settings)

        def display(self, *_: Any, **__: Any) -> None:
            if self.unit == "B" and self.total:
                progress(f"Downloading {name}", self.n, self.total)

    return Bar
