"""The encoder while it is trained."""

from collections.abc import Sequence
from random import Random

import torch
from torch.nn.functional import normalize

from retrieval.encoding.torch_model import TorchEncoder


class Trainee:
    def __init__(self, model: TorchEncoder) -> None:
        self.device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self.model = model.to(self.device)
        self.weights = [weight for weight in model.parameters() if weight.requires_grad]
        on_cpu = self.device.type == "cpu"
        self._bfloat16 = on_cpu and bool(torch.cpu.get_capabilities().get("avx512_bf16"))

    def __call__(self, texts: Sequence[str], max_tokens: int = 48) -> torch.Tensor:
        batch = self.model.tokenizer(
            list(texts), padding=True, truncation=True, max_length=max_tokens, return_tensors="pt"
        ).to(self.device)
        tokens = self.model.transformer.get_input_embeddings()(batch["input_ids"])
        with torch.autocast("cpu", torch.bfloat16, enabled=self._bfloat16):
            vectors = self.model(tokens, batch["attention_mask"])
        return normalize(vectors.float(), dim=1)

    def batches(self, texts: Sequence[str], size: int, random: Random) -> list[list[int]]:
        """Shuffled batches of rows, each of like length so that little is spent on padding."""
        lengths = [len(ids) + random.random() for ids in self.model.tokenizer(list(texts))["input_ids"]]
        rows = sorted(range(len(texts)), key=lengths.__getitem__)
        batches = [rows[start : start + size] for start in range(0, len(rows), size)]
        random.shuffle(batches)
        return batches

    @torch.no_grad()
    def encode_all(self, texts: Sequence[str]) -> torch.Tensor:
        batches = self.batches(texts, 128, Random(0))
        vectors = torch.cat([self([texts[row] for row in rows]) for rows in batches])
        return vectors[torch.tensor([row for rows in batches for row in rows]).argsort()]
