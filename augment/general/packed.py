"""A BERT-like encoder in torch that spends nothing on padding, which is half of a batch of column names."""

from collections.abc import Sequence
from itertools import groupby

import torch
from torch.nn import functional

from retrieval.arrays import Floats
from retrieval.encoding.bert import Bert
from retrieval.encoding.tuning import TOKEN_TABLE


class PackedEncoder:
    """Gives a text its first token's vector. The weights go by the names that transformers has for them."""

    def __init__(self, bert: Bert, token_table: Floats, device: torch.device) -> None:
        self.weights = {
            name: torch.tensor(array, device=device, requires_grad=name.startswith((TOKEN_TABLE, "encoder.")))
            for name, array in (bert.weights | {TOKEN_TABLE: token_table}).items()
        }
        self._bert, self._device = bert, device
        self._bfloat16 = device.type != "cpu" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))

    def __call__(self, texts: Sequence[Sequence[int]]) -> torch.Tensor:
        """Unit vectors, from each text's token ids."""
        order = sorted(range(len(texts)), key=lambda row: len(texts[row]))
        lengths = [len(texts[row]) for row in order]
        # Texts of one length lie side by side, so attention needs no mask.
        blocks = [(len(list(group)), length) for length, group in groupby(lengths)]
        ids = self._tensor([token for row in order for token in texts[row]])
        positions = self._tensor([position for length in lengths for position in range(length)])
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._bfloat16):
            hidden = self._embed(ids, positions)
            for layer in range(self._bert.layer_count):
                is_last = layer == self._bert.layer_count - 1
                hidden = self._layer(
                    f"encoder.layer.{layer}.", hidden, blocks, positions == 0 if is_last else None
                )
        return functional.normalize(hidden.float(), dim=1)[self._tensor(order).argsort()]

    def _tensor(self, numbers: list[int]) -> torch.Tensor:
        return torch.tensor(numbers, device=self._device)

    def _embed(self, ids: torch.Tensor, positions: torch.Tensor) -> torch.Tensor:
        tokens = functional.embedding(ids, self.weights[TOKEN_TABLE], sparse=True)
        offsets = self.weights["embeddings.position_embeddings.weight"][positions + self._bert.first_position]
        segment = self.weights["embeddings.token_type_embeddings.weight"][0]
        return self._norm("embeddings.LayerNorm", tokens + offsets + segment)

    def _layer(
        self, prefix: str, hidden: torch.Tensor, blocks: list[tuple[int, int]], wanted: torch.Tensor | None
    ) -> torch.Tensor:
        """One transformer layer. With `wanted`, only those tokens go on past attention."""
        attended = self._attend(f"{prefix}attention.self.", hidden, blocks)
        if wanted is not None:
            hidden, attended = hidden[wanted], attended[wanted]
        mixed = self._linear(f"{prefix}attention.output.dense", attended)
        hidden = self._norm(f"{prefix}attention.output.LayerNorm", hidden + mixed)
        widened = functional.gelu(self._linear(f"{prefix}intermediate.dense", hidden))
        return self._norm(
            f"{prefix}output.LayerNorm", hidden + self._linear(f"{prefix}output.dense", widened)
        )

    def _attend(self, prefix: str, hidden: torch.Tensor, blocks: list[tuple[int, int]]) -> torch.Tensor:
        projected = torch.stack(
            [self._linear(prefix + part, hidden) for part in ("query", "key", "value")], 1
        )
        attended = []
        sizes = [count * length for count, length in blocks]
        for block, (count, length) in zip(torch.split(projected, sizes), blocks, strict=True):
            query, key, value = (
                block.view(count, length, 3, self._bert.head_count, -1).permute(2, 0, 3, 1, 4).float()
            )
            with torch.autocast(self._device.type, enabled=False):  # tiny bfloat16 products are slow
                scores = query @ key.transpose(-1, -2) / query.shape[-1] ** 0.5
                by_head = scores.softmax(-1) @ value
            attended.append(by_head.transpose(1, 2).reshape(count * length, -1))
        return torch.cat(attended)

    def _linear(self, name: str, inputs: torch.Tensor) -> torch.Tensor:
        return functional.linear(inputs, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def _norm(self, name: str, inputs: torch.Tensor) -> torch.Tensor:
        scale, shift = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return functional.layer_norm(inputs, scale.shape, scale, shift, self._bert.epsilon)
