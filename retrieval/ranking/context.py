"""Evidence from the table's other columns: a better rival, twins such as T1 and T2, matching neighbours."""

import re
from collections.abc import Sequence

import numpy as np

from retrieval.arrays import Floats, Ints
from retrieval.ranking.network import chances
from retrieval.ranking.signals import best_of_others
from retrieval.text.names import Name

# The signals that outlive a pair's first scoring, for this stage and for the explanations.
KEPT = (
    *(
        "cosine",
        "cosine_margin",
        "cosine_decoy",
        "spelling",
        "name_spelling",
        "synonym",
        "spelling_decoy",
        "exact",
        "exact_decoy",
    ),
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


def _best_rival(values: Floats, slots: Ints, stems: Ints) -> Floats:
    """For each pair, the slot's highest value in a column of another stem: twins are no rivals."""
    best, second = np.zeros((2, slots.max() + 1), np.float32)
    holder = np.zeros(len(best), np.intp)
    np.maximum.at(best, slots.ravel(), values.ravel())
    leads = values == best[slots]
    holder[slots[leads]] = stems[leads]
    holds = stems == holder[slots]
    np.maximum.at(second, slots[~holds], values[~holds])
    return np.asarray(np.where(holds, second[slots], best[slots]), np.float32)


def context_features(logits: Floats, slots: Ints, kept: Floats, names: Sequence[Name]) -> Floats:
    """By column, entity and place, as the arguments are."""
    logits = np.maximum(logits, _FLOOR).astype(np.float32)
    shares = chances(logits)
    matched = shares.sum(-1, keepdims=True)
    numbers: dict[str, int] = {}
    stems = np.array([numbers.setdefault(_DIGITS.sub("", name.key), len(numbers)) for name in names])
    spread = np.broadcast_to(stems[:, None, None], slots.shape)
    # Where most columns have values, one without any is empty, and so no rival.
    filled = kept[:, :1, :1, KEPT.index("has_values")]
    contends = filled if filled.mean() > 0.5 else np.ones_like(filled)
    plainness = shares * kept[..., KEPT.index("name_spelling")]
    rival, rival_logit, rival_plainness = (
        _best_rival(values * contends, slots, spread) for values in (shares, logits, plainness)
    )
    padded = np.concatenate([matched[:1], matched, matched[-1:]])
    features = [
        logits,
        shares,
        np.log(shares),
        matched,
        best_of_others(shares, -1),
        rival,
        rival * shares,
        shares * np.clip(rival_logit - logits, 0, 4),
        shares * (rival_plainness - plainness),
        np.log1p(np.clip(np.bincount(slots.ravel(), (shares * contends).ravel())[slots] - shares, 0, 6)),
        (np.bincount(stems)[stems] > 1)[:, None, None],
        matched.mean(0),
        (padded[:-2] + padded[2:]) / 2,
        np.log(min(len(names), 60)),
    ]
    return np.concatenate([np.stack(np.broadcast_arrays(*features), -1, dtype=np.float32), kept], -1)
