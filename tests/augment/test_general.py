import gzip
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from augment.fields import load_fields
from retrieval.encoding.bases import DEFAULT_BASE, GENERAL_TUNING, GRANITE, base_named, download_model
from retrieval.encoding.encoder import load_encoder
from retrieval.encoding.tuning import Tuning, read_tuning, revision_of
from retrieval.progress import no_progress

TRAINING = Path(__file__).parents[2] / "training"
NAMES = ["diam", "관경", "date of birth", "baumhoehe in m", "x"]


def test_the_corpus_is_wide_and_the_rankers_fields_are_not_in_it():
    corpus, unseen = load_fields(TRAINING / "corpus"), load_fields(TRAINING / "fields")
    attributes = [each for field in corpus for entity in field.entities for each in entity.attributes]
    assert len(corpus) >= 100 and len({language for each in attributes for language in each.headers}) >= 18
    assert unseen and not {field.name for field in corpus} & {field.name for field in unseen}


def test_training_runs_the_network_that_matching_runs():
    import torch
    from tokenizers import Tokenizer

    from augment.general.packed import PackedEncoder
    from retrieval.encoding.bert import read_bert, read_token_table

    folder, tuning = download_model(base_named(GRANITE), no_progress), read_tuning(GENERAL_TUNING)
    tokens = tuning.tuned_tokens(read_token_table(folder), 0)
    model = PackedEncoder(read_bert(folder, "cls", tuning), tokens, torch.device("cpu"))
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    trained = model([tokenizer.encode(name).ids for name in NAMES]).detach().numpy()
    assert (trained * load_encoder(DEFAULT_BASE).encode(NAMES)).sum(1).min() > 0.99
    assert (trained * load_encoder(GRANITE).encode(NAMES)).sum(1).max() < 0.9


def test_one_command_rebuilds_the_tuning(tmp_path):
    entries = [("qty", "quantity"), ("amt", "amount"), ("dob", "date of birth")]
    lines = [
        json.dumps({"table": "t", "name": n, "labels": [label], "descriptions": []}) for n, label in entries
    ]
    (tmp_path / "tiny.jsonl.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    output = tmp_path / "tuning.safetensors"
    command = [sys.executable, "-m", "augment.general", TRAINING / "fields", tmp_path, "--length", "0.001"]
    subprocess.run([*command, "--output", output], check=True)
    tuning = read_tuning(output)
    assert 0 < len(tuning.token_rows) < 5000 and all(
        change.any() for change in tuning.changes.values() if change.ndim > 1
    )


def test_a_tunings_file_keeps_its_changes_and_names_them(tmp_path):
    random = np.random.default_rng(0)
    files = []
    for number in range(2):
        change, tokens = random.normal(size=(2, 3, 8)).astype(np.float32)
        files.append(tmp_path / f"{number}.safetensors")
        files[-1].write_bytes(Tuning({"w": change}, np.array([1, 5, 9]), tokens).to_bytes())
    read = read_tuning(files[-1])
    assert read.tuned({"w": np.ones((3, 8), np.float32)})["w"] == pytest.approx(1 + change, abs=0.1)
    block = read.tuned_tokens(np.zeros((4, 8), np.float16), first_row=4)
    assert block[1] == pytest.approx(tokens[1], abs=0.1) and not block[[0, 2, 3]].any()
    assert revision_of(files[0]) != revision_of(files[1])
