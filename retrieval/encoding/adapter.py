"""An adapter: LoRA weights over a base model, as one safetensors file that describes itself."""

import json
from typing import Literal

from pydantic import BaseModel, ValidationError

from tabular.errors import InputError


class AdapterInfo(BaseModel):
    format: Literal[1] = 1
    base: str
    pooling: Literal["model", "mean", "cls"]  # "model" keeps the base model's own
    rank: int
    layers: int = 0  # how many of the base model's are kept; 0 for all
    recipe: str  # the settings that trained it, as JSON


def adapter_info(adapter: bytes) -> AdapterInfo:
    header = adapter[8 : 8 + int.from_bytes(adapter[:8], "little")]
    try:
        return AdapterInfo.model_validate_json(json.loads(header)["__metadata__"]["anchormatch"])
    except (ValueError, KeyError, ValidationError) as error:
        raise InputError(
            "The stored encoder is damaged or from a newer anchormatch. Upgrade, or undo it and adapt again."
        ) from error
