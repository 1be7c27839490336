import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrieval.encoding.encoder import DEFAULT_BASE, Encoder, load_encoder
from retrieval.folders import BUILTIN, cache_folder
from retrieval.ranking.pool import Pool
from tabular.errors import InputError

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


def test_a_vector_does_not_depend_on_its_batch():
    folder = cache_folder() / "encoders" / load_encoder().identity
    together = Encoder(folder, False).encode(TEXTS)
    one_by_one = Encoder(folder, False)
    assert np.array_equal(together, np.concatenate([one_by_one.encode([text]) for text in TEXTS]))
    assert np.array_equal((together @ together.T)[3], together @ together[3])


@pytest.mark.parametrize("adapter", [None, BUILTIN / "swmm" / "adapter.safetensors"])
def test_the_export_agrees_with_torch(adapter):
    from augment.encoder.trainee import Trainee
    from retrieval.encoding.torch_model import TorchEncoder, download
    from retrieval.progress import no_progress

    weights = adapter and adapter.read_bytes()
    texts = [text for text in TEXTS if 0 < len(text) < 50]
    exact = Trainee(TorchEncoder.load(download(DEFAULT_BASE, no_progress), weights)).encode_all(texts)
    assert (exact.cpu().numpy() * load_encoder(adapter=weights).encode(texts)).sum(1).min() > 0.98


def test_shipped_adapters_are_small():
    sizes = [file.stat().st_size for file in BUILTIN.glob("*/adapter.safetensors")]
    assert len(sizes) == 2 and max(sizes) < 10_000_000


def test_a_damaged_adapter_is_refused():
    with pytest.raises(InputError, match="damaged"):
        load_encoder(adapter=b"not an adapter")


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
