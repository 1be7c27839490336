"""How an encoder is adapted."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field


class AdaptSettings(BaseModel, frozen=True):
    base: str = Field(default="", description="a model's name or folder (default: the standard's base model)")
    seed: int = Field(default=0, ge=0, description="seeds the weights, the order and the bent names")
    rank: int = Field(default=24, ge=1, le=64, description="the adapter's LoRA rank")
    layers: int = Field(default=0, ge=0, description="keep only so many layers, for speed; 0 keeps all")
    pooling: Literal["model", "mean", "cls"] = Field(default="model", description="the paper uses cls")
    corpus: tuple[Path, ...] = Field(
        default=(), description="text files for stage one, which runs only with them"
    )
    corpus_epochs: int = Field(default=1, ge=1, description="stage one: passes over the corpus")
    corpus_batch: int = Field(default=16, ge=2, description="stage one: sentences a step")
    corpus_rate: float = Field(default=2e-5, gt=0, description="stage one: learning rate")
    corpus_length: int = Field(default=300, ge=8, le=510, description="stage one: tokens a sentence")
    corpus_temperature: float = Field(default=0.07, gt=0, description="stage one: SimCSE temperature")
    frozen: bool = Field(
        default=False, description="stage one trains its MLP head alone, which is then discarded"
    )
    epochs: int = Field(default=8, ge=0, description="stage two: passes over the anchors; 0 skips it")
    batch: int = Field(default=64, ge=1, description="stage two: names a step")
    rate: float = Field(default=1e-3, gt=0, description="stage two: peak learning rate")
    bend: float = Field(default=0.4, ge=0, le=1, description="stage two: the share of names that are bent")


SHIPPED = AdaptSettings(rank=32)
