"""How the general encoder is made: published dictionaries first, and then the corpus among them."""

from collections.abc import Callable
from pathlib import Path
from random import Random

import numpy as np
import torch
from tokenizers import Tokenizer

from augment.fields import load_fields
from augment.general.batches import Batches, Source
from augment.general.meanings import corpus_siblings, dictionary_siblings
from augment.general.packed import PackedEncoder
from augment.general.training import Stage, train_stage
from retrieval.arrays import Floats
from retrieval.encoding.bases import GRANITE, base_named, download_model
from retrieval.encoding.bert import Bert, read_bert, read_token_table
from retrieval.encoding.tuning import TOKEN_TABLE, Tuning
from retrieval.progress import Progress
from retrieval.standards.model import Attribute, Entity, Standard
from retrieval.text.names import Normaliser, tokens_of
from tabular.errors import InputError
from tabular.headings import parse_heading

DICTIONARIES = Stage("Dictionaries", steps=700, layer_rate=2e-4, token_rate=3e-3, final_share=0.7)
CORPUS = Stage("Corpus", steps=1800, layer_rate=2e-4, token_rate=3e-3, final_share=0)
# How often a table is drawn from each dictionary. Any other file counts as 1.
_DICTIONARY_SHARES = {
    "common-data-model": 1.5,
    "fivetran": 2.5,
    "korean-words": 0.7,
    "nameguess": 1.5,
    "schema-org": 0.3,
    "smart-data-models": 0.6,
    "wikidata-properties": 1.3,
}
_CORPUS_SHARE = 11
_MOST_TOKENS = 32  # of a text
_CHANGE_KEPT = 0.8  # going only part of the way from the base does better on fields that training never met
_TOKENS_KEPT = 34_000  # the ones that changed most, which keeps the file under 25 MB


def dictionary_sources(folder: Path) -> list[Source]:
    files = sorted(folder.glob("*.jsonl.gz"))
    if not files:
        raise InputError(f"{folder} holds no dictionary. They are .jsonl.gz files; see docs/training.md.")
    return [
        Source(dictionary_siblings(file), _DICTIONARY_SHARES.get(file.name.split(".")[0], 1))
        for file in files
    ]


def name_reader(random: Random) -> Callable[[str], str]:
    """Reads a name in any of the ways that it may reach the encoder, since those depend on the standard."""

    def normaliser(attribute: str) -> Normaliser:
        entity = Entity(name="Record", attributes=(Attribute(name=attribute),))
        return Normaliser(Standard(name="any", entities=(entity,)), general=True)

    for_english, for_korean = normaliser("x"), normaliser("명")

    def read(name: str) -> str:
        chance = random.random()
        if chance < 0.3:
            return " ".join(tokens_of(parse_heading(name).name))
        return (for_korean if chance < 0.65 and not name.isascii() else for_english)(name).text

    return read


def tuning_of(model: PackedEncoder, bert: Bert, token_table: Floats) -> Tuning:
    trained = {
        name: weight.detach().cpu().numpy() for name, weight in model.weights.items() if weight.requires_grad
    }
    token_changes = _CHANGE_KEPT * (trained.pop(TOKEN_TABLE) - token_table)
    sizes = np.linalg.norm(token_changes, axis=1)
    rows = np.sort(np.argsort(-sizes, kind="stable")[: min(_TOKENS_KEPT, np.count_nonzero(sizes))])
    changes = {name: _CHANGE_KEPT * (weight - bert.weights[name]) for name, weight in trained.items()}
    return Tuning(changes, rows, token_changes[rows])


def train_general(corpus: Path, dictionaries: Path, length: float, progress: Progress) -> Tuning:
    """`length` scales each stage's number of steps."""
    published = dictionary_sources(dictionaries)
    written = Source(corpus_siblings(load_fields(corpus)), _CORPUS_SHARE)
    folder = download_model(base_named(GRANITE), progress)
    bert, token_table = read_bert(folder, "cls"), read_token_table(folder)
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    model = PackedEncoder(bert, token_table, device)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)

    def tokenize(texts: list[str]) -> list[list[int]]:
        return [encoding.ids for encoding in tokenizer.encode_batch(texts)]

    random = Random(0)
    for stage, sources in (DICTIONARIES, published), (CORPUS, [*published, written]):
        scaled = stage._replace(steps=max(1, round(stage.steps * length)))
        train_stage(model, tokenize, Batches(sources, name_reader(random), random), scaled, progress)
    return tuning_of(model, bert, token_table)
