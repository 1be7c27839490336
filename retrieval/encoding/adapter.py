"""An adapter: LoRA weights over a base model, as one safetensors file that describes itself."""

import json
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from tabular.errors import InputError

LORA_SCALE = 2  # a layer's weight is the base's plus so many times B @ A


class AdapterInfo(BaseModel):
    format: Literal[1] = 1
    base: str
    revision: str = Field("", pattern="^[0-9a-f]*$")  # of the base that it was trained on, if recorded
    pooling: Literal["model", "mean", "cls"]  # "model" keeps the base model's own
    rank: int
    layers: int = Field(0, ge=0)  # how many of the base model's are kept; 0 for all
    recipe: str  # the settings that trained it, as JSON

    def dropped_layers(self) -> slice:
        """The first ones stay, and the last, which shapes the sentence vector. Training heals the cut."""
        return slice(self.layers - 1, -1) if self.layers else slice(0)


def damaged_adapter() -> InputError:
    return InputError(
        "The stored encoder is damaged or from a newer anchormatch. Upgrade, or undo it and adapt again."
    )


def adapter_info(adapter: bytes) -> AdapterInfo:
    header = adapter[8 : 8 + int.from_bytes(adapter[:8], "little")]
    try:
        return AdapterInfo.model_validate_json(json.loads(header)["__metadata__"]["anchormatch"])
    except (ValueError, KeyError, ValidationError) as error:
        raise damaged_adapter() from error
