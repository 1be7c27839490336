"""The encoder as a torch model, for training and for exporting a base that is not shipped."""

from pathlib import Path
from typing import Any, cast

import safetensors.torch
import torch
from peft import LoraConfig, get_peft_model_state_dict, inject_adapter_in_model, set_peft_model_state_dict
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling
from transformers.utils import logging

from retrieval.encoding.adapter import LORA_SCALE, AdapterInfo, adapter_info
from retrieval.encoding.tuning import TOKEN_TABLE, Tuning


class TorchEncoder(torch.nn.Module):
    def __init__(self, folder: Path, info: AdapterInfo | None, tuning: Tuning | None = None) -> None:
        super().__init__()
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        options = {"attn_implementation": "eager", "use_safetensors": True, "dtype": torch.float32}
        model = SentenceTransformer(str(folder), device="cpu", model_kwargs=options)
        self.info = info
        self.tokenizer = model.tokenizer
        self.transformer = cast(Any, model[0].auto_model)
        self.transformer.pooler = None
        self.width: int = self.transformer.config.hidden_size
        pooling = info.pooling if info else "model"
        head = list(model)[1:] if pooling == "model" else [Pooling(self.width, pooling)]
        self.head = torch.nn.Sequential(*head)
        self.requires_grad_(False)
        if tuning:
            self._tune(tuning)
        if info and info.layers:
            self._drop_layers(info.dropped_layers())
        if info:
            linear = [
                n for n, module in self.transformer.named_modules() if isinstance(module, torch.nn.Linear)
            ]
            lora = LoraConfig(r=info.rank, lora_alpha=LORA_SCALE * info.rank, target_modules=linear)
            inject_adapter_in_model(lora, self.transformer)
        self.eval()

    def _tune(self, tuning: Tuning) -> None:
        weights = dict(self.transformer.named_parameters())
        for name, change in tuning.changes.items():
            weights[name] += torch.from_numpy(change)
        weights[TOKEN_TABLE][tuning.token_rows] += torch.from_numpy(tuning.token_changes)

    def _drop_layers(self, dropped: slice) -> None:
        config = self.transformer.config
        layers = next(
            module for module in self.transformer.modules() if isinstance(module, torch.nn.ModuleList)
        )
        del layers[dropped]
        config.num_hidden_layers = len(layers)

    @classmethod
    def load(cls, folder: Path, adapter: bytes | None, tuning: Tuning | None = None) -> "TorchEncoder":
        encoder = cls(folder, adapter_info(adapter) if adapter else None, tuning)
        if adapter:
            set_peft_model_state_dict(encoder.transformer, safetensors.torch.load(adapter))
        return encoder

    def adapter(self) -> bytes:
        assert self.info
        weights = get_peft_model_state_dict(self.transformer, save_embedding_layers=False)
        halves = {name: weight.half().cpu() for name, weight in weights.items()}
        return safetensors.torch.save(halves, {"anchormatch": self.info.model_dump_json()})

    def forward(self, tokens: torch.Tensor, mask: torch.Tensor | None = None) -> torch.Tensor:
        """Sentence vectors from token vectors."""
        hidden = self.transformer(inputs_embeds=tokens, attention_mask=mask).last_hidden_state
        mask = torch.ones_like(hidden[:, :, 0]) if mask is None else mask
        vectors: torch.Tensor = self.head({"token_embeddings": hidden, "attention_mask": mask})[
            "sentence_embedding"
        ]
        return vectors
