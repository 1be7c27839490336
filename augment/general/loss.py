"""The contrastive loss: each text must be nearer to its own meaning's other texts than to any else."""

from collections import defaultdict
from collections.abc import Sequence

import torch

from augment.general.batches import Text

_SCALE = 20.0
_NEVER = -1e4


def contrastive_loss(vectors: torch.Tensor, texts: Sequence[Text]) -> torch.Tensor:
    device = vectors.device
    meanings = [id(text.meaning or text) for text in texts]
    same_meaning = _equal_pairs(meanings, device)
    same_table = _equal_pairs([text.table for text in texts], device)
    same_text = _equal_pairs([text.text for text in texts], device)
    positive = same_meaning & ~same_text
    cosines = vectors @ vectors.T

    # Many tables have a city or a price. Another table's column is no negative if it shares a header
    # with ours, or if it is nearer than any of our own texts and so probably means the same.
    nearest_own = cosines.detach().masked_fill(~positive, -1).amax(1, keepdim=True).clamp(min=0.75)
    probably_same = ~same_table & (_share_a_header(texts, device) | (cosines.detach() > nearest_own))
    negative = ~same_meaning & ~same_text & ~probably_same

    logits = _SCALE * cosines
    rivals = logits.masked_fill(~negative, _NEVER).logsumexp(1, keepdim=True)
    losses = torch.nn.functional.softplus(rivals - logits) * positive
    counts = positive.sum(1)
    return (losses.sum(1)[counts > 0] / counts[counts > 0]).mean()


def _equal_pairs(values: Sequence[object], device: torch.device) -> torch.Tensor:
    numbers: dict[object, int] = {}
    numbered = torch.tensor([numbers.setdefault(value, len(numbers)) for value in values], device=device)
    return numbered[:, None] == numbered


def _share_a_header(texts: Sequence[Text], device: torch.device) -> torch.Tensor:
    rows_with = defaultdict(list)
    for row, text in enumerate(texts):
        headers = [text.meaning.name, *text.meaning.headers] if text.meaning else []
        for header in {text.text, *(header.lower().replace("_", " ") for header in headers)}:
            rows_with[header].append(row)
    shared = [rows for rows in rows_with.values() if texts[rows[0]].table != texts[rows[-1]].table]
    incidence = torch.zeros(len(shared), len(texts), device=device)
    for number, rows in enumerate(shared):
        incidence[number, rows] = 1
    return incidence.T @ incidence > 0
