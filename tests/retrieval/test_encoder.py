import json
import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import safetensors.numpy
from hypothesis import given
from hypothesis import strategies as st

from retrieval.encoding import bases, encoder
from retrieval.encoding.adapter import AdapterInfo, adapter_info
from retrieval.encoding.bases import DEFAULT_BASE, GRANITE, MINILM, base_named, download_model
from retrieval.encoding.encoder import Encoder, load_encoder
from retrieval.encoding.prepared import MODEL_FILE, Prepared
from retrieval.folders import BUILTIN
from retrieval.progress import no_progress
from retrieval.ranking.pool import Pool
from tabular.errors import InputError

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
TEXTS = [
    "관거 지름",
    "upstream invert",
    "x",
    "",
    "sohlhöhe oben",
    "上流管底高",
    "pipe length " * 40,
    "a b",
    "c d",
]


NAMES = [text for text in TEXTS if len(text) < 50] + ["Straße № 5 ☃ \U00013000", "稣 ấ"]


def adapter_of(weights, base=MINILM, **info):
    info = AdapterInfo(**{"base": base, "pooling": "model", "rank": 4, "recipe": "{}"} | info)
    return safetensors.numpy.save(weights, {"anchormatch": info.model_dump_json()})


def random_adapter(base, layers, **info):
    random = np.random.default_rng(0)
    shapes = {
        "attention.self.value": (384, 384),
        "intermediate.dense": (1536, 384),
        "output.dense": (384, 1536),
    }
    weights = {
        f"encoder.layer.{layer}.{module}.lora_{half}.weight": random.normal(0, 0.08, shape).astype(np.float16)
        for layer in range(layers)
        for module, (outputs, inputs) in shapes.items()
        for half, shape in (("A", (4, inputs)), ("B", (outputs, 4)))
    }
    return adapter_of(weights, base, layers=layers, **info)


@pytest.mark.parametrize("base", [MINILM, GRANITE])
def test_a_vector_does_not_depend_on_its_batch(base):
    together = load_encoder(base).encode(TEXTS)
    one_by_one = Encoder(Prepared.of(base_named(base), None), False)
    assert np.array_equal(together, np.concatenate([one_by_one.encode([text]) for text in TEXTS]))
    assert np.array_equal((together @ together.T)[3], together @ together[3])


def test_the_products_chosen_for_this_processor_are_the_exact_ones():
    load_encoder()
    network = Prepared.of(base_named(DEFAULT_BASE), None).network
    tokens = {"tokens": np.random.default_rng(0).normal(size=(8, 6, 384)).astype(np.float32)}
    chosen, safe = (
        encoder._session(network / MODEL_FILE, avoid_overflow).run(None, tokens)
        for avoid_overflow in (encoder._products_overflow(network), True)
    )
    assert np.array_equal(chosen, safe)


@pytest.mark.parametrize(("base", "lowest_cosine"), [(MINILM, 0.99), (GRANITE, 0.99), (SMALL, 0.98)])
def test_a_base_agrees_with_sentence_transformers(base, lowest_cosine):
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(str(download_model(base_named(base), no_progress)), device="cpu").float()
    exact = model.encode(NAMES, normalize_embeddings=True)
    assert (exact * load_encoder(base).encode(NAMES)).sum(1).min() > lowest_cosine


@pytest.mark.parametrize(
    "adapter",
    [
        pytest.param((BUILTIN / "swmm" / "adapter.safetensors").read_bytes(), id="shipped"),
        pytest.param(random_adapter(MINILM, 3, pooling="cls"), id="minilm-cls"),
        pytest.param(random_adapter(GRANITE, 6), id="granite"),
        pytest.param(random_adapter(GRANITE, 2, pooling="mean"), id="granite-cut"),
    ],
)
def test_an_adapted_base_agrees_with_sentence_transformers_and_peft(adapter):
    from augment.encoder.trainee import Trainee
    from retrieval.encoding.torch_model import TorchEncoder

    base = adapter_info(adapter).base
    model = TorchEncoder.load(
        download_model(base_named(base), no_progress), adapter, base_named(base).tuning()
    )
    exact = Trainee(model).encode_all(NAMES).cpu().numpy()
    assert (exact * load_encoder(adapter=adapter).encode(NAMES)).sum(1).min() > 0.98
    assert (exact * load_encoder(base).encode(NAMES)).sum(1).mean() < 0.95


def test_a_folder_retrained_in_place_gets_a_new_export(tmp_path, monkeypatch):
    monkeypatch.setenv("ANCHORMATCH_CACHE", str(tmp_path / "cache"))
    folder = shutil.copytree(download_model(base_named(SMALL), no_progress), tmp_path / "model")
    config = json.loads((folder / "config.json").read_bytes())
    (folder / "config.json").write_text(json.dumps(config | {"num_hidden_layers": 1}))
    before = load_encoder(str(folder))
    adapter = adapter_of({}, str(folder), revision=base_named(str(folder)).revision)

    copy = shutil.copytree(folder, tmp_path / "copy")
    assert load_encoder(str(copy)).identity == before.identity
    with monkeypatch.context() as warm:
        warm.delattr(bases, "file_digest")
        assert load_encoder(str(folder)) is before

    file = folder / "model.safetensors"
    status, weights = file.stat(), safetensors.numpy.load_file(file)
    weights["embeddings.word_embeddings.weight"] = -weights["embeddings.word_embeddings.weight"]
    file.write_bytes(safetensors.numpy.save(weights, {"format": "pt"}))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    after = load_encoder(str(folder))
    assert after.identity != before.identity
    assert (after.encode(["pipe diameter"]) * before.encode(["pipe diameter"])).sum() < 0.9
    with pytest.raises(InputError, match="has changed since the encoder was adapted"):
        load_encoder(adapter=adapter)


def test_a_cut_download_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("ANCHORMATCH_CACHE", str(tmp_path / "cache"))
    source, cut = bases.download_weights(base_named(GRANITE), no_progress), tmp_path / "granite/snapshots/1"
    cut.mkdir(parents=True)
    for name in (bases.CONFIG_FILE, bases.PIECES_FILE, bases.WEIGHTS_FILE):
        with (source / name).open("rb") as file:
            (cut / name).write_bytes(file.read(10_000_000))
    monkeypatch.setattr(bases, "download_weights", lambda *_: cut)
    with pytest.raises(InputError, match=r"damaged.*Delete .*granite,"):
        load_encoder(GRANITE)


def test_a_few_names_do_not_wait_for_a_long_job(monkeypatch):
    encoder, started, released = load_encoder(), threading.Event(), threading.Event()
    encoder.forget()
    run = encoder._session.run

    def run_long_texts_once_released(outputs, inputs):
        if inputs["tokens"].shape[1] > 20:
            started.set()
            released.wait()
            return [np.ones((len(inputs["tokens"]), encoder._width))]
        return run(outputs, inputs)

    monkeypatch.setattr(encoder._session, "run", run_long_texts_once_released)
    with ThreadPoolExecutor(2) as callers:
        try:
            callers.submit(encoder.encode, [f"{number}{' word' * 60}" for number in range(1000)])
            assert started.wait(30)
            assert len(callers.submit(encoder.encode, ["pipe diameter"]).result(30)) == 1
        finally:
            released.set()
    encoder.forget()


def test_shipped_adapters_are_small():
    sizes = [file.stat().st_size for file in BUILTIN.glob("*/adapter.safetensors")]
    assert len(sizes) == 2 and max(sizes) < 10_000_000


LORA = "encoder.layer.0.attention.self.key.lora_{}.weight".format


@pytest.mark.parametrize(
    "adapter",
    [
        b"not an adapter",
        random_adapter(MINILM, 1)[:-10],
        adapter_of({"w": np.ones(2)}),
        adapter_of({LORA("A"): np.ones((4, 384))}),
        adapter_of({LORA("A"): np.ones((4, 1)), LORA("B"): np.ones((384, 4))}),
        adapter_of({LORA("A"): np.ones((4, 384)), LORA("B"): np.full((384, 4), np.nan)}),
    ],
    ids=["text", "cut", "other tensors", "half a pair", "other shape", "not a number"],
)
def test_a_damaged_adapter_is_refused(adapter):
    with pytest.raises(InputError, match="stored encoder is damaged"):
        load_encoder(adapter=adapter)


@given(st.lists(st.sets(st.integers(0, 4)).map(sorted).map(tuple), max_size=12), st.integers(0, 3))
def test_a_pool_takes_each_slots_best_row(slots_by_row, first):
    scores = np.random.default_rng(0).uniform(-1, 1, (2, first + len(slots_by_row))).astype(np.float32)
    expected = [
        [
            max((s for s, slots in zip(row[first:], slots_by_row, strict=True) if slot in slots), default=0)
            for slot in range(5)
        ]
        for row in scores
    ]
    assert np.array_equal(Pool(slots_by_row, 5, first)(scores), expected)
