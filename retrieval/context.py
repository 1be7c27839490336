"""Evidence from the table's other columns: a better rival, twins such as T1 and T2, matching neighbours."""

import re
from collections.abc import Sequence

import numpy as np

from retrieval.encoder import Floats, Ints
from retrieval.names import Name
from retrieval.network import chances
from retrieval.signals import best_of_others

# The signals that outlive a pair's first scoring, for this stage and for the explanations.
KEPT = (
    *("cosine", "cosine_margin", "cosine_decoy", "spelling", "spelling_decoy", "exact", "exact_decoy"),
    *(
        "description_cosine",
        "prose_description",
        "prose_cosine",
        "codes_known",
        "type_fit",
        "range_fit_converted",
    ),
    *(
        "unit_agrees",
        "unit_conflicts",
        "has_values",
        "blank",
        "adapted",
        "anchor_count",
        "has_parts",
        "listed",
    ),
    *("wants_identifier", "wants_date", "wants_number", "wants_geometry", "shared", "entity_size"),
)
_DIGITS = re.compile(r"\d+")
_FLOOR = -15


def context_features(logits: Floats, slots: Ints, kept: Floats, names: Sequence[Name]) -> Floats:
    """By column, entity and place, as the arguments are."""
    logits = np.maximum(logits, _FLOOR)
    shares = chances(logits)
    matched = shares.sum(-1, keepdims=True)
    used, compact = np.unique(slots, return_inverse=True)
    stems: dict[str, int] = {}
    stem = np.array([stems.setdefault(_DIGITS.sub("", name.key), len(stems)) for name in names])
    stem = np.broadcast_to(stem[:, None, None], slots.shape)

    # Twins are no rivals, so a slot's best column is sought among the other stems.
    best, second = np.zeros((2, len(used)), np.float32)
    holder = np.zeros(len(used), np.intp)
    np.maximum.at(best, compact.ravel(), shares.ravel())
    leads = shares == best[compact]
    holder[compact[leads]] = stem[leads]
    holds = stem == holder[compact]
    np.maximum.at(second, compact[~holds], shares[~holds])
    rival = np.where(holds, second[compact], best[compact])

    padded = np.pad(matched, ((1, 1), (0, 0), (0, 0)), "edge")
    features = [
        logits,
        shares,
        np.log(shares),
        matched,
        best_of_others(shares, -1),
        rival,
        np.clip(np.log((shares + 1e-3) / (1.001 - shares)) - np.log((rival + 1e-3) / (1.001 - rival)), -6, 6),
        np.log1p(np.clip(np.bincount(compact.ravel(), shares.ravel())[compact] - shares, 0, 6)),
        np.bincount(stem[:, 0, 0])[stem] > 1,
        matched.mean(0),
        (padded[:-2] + padded[2:]) / 2,
        np.log(min(len(names), 60)),
    ]
    return np.concatenate([np.stack(np.broadcast_arrays(*features), -1), kept], -1, dtype=np.float32)
