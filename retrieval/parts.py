"""Chooses among an attribute's nested parts, such as the phases L1, L2 and L3."""

import numpy as np

from retrieval.encoder import Floats
from retrieval.index import Index
from retrieval.names import Name

_CLEAR_LEAD = 0.05


def best_part(index: Index, whole: int, name: Name, vector: Floats) -> int:
    """The target of the part that the name singles out, or of the whole where it singles out none."""
    entity, path, attribute = index.targets[whole]
    if not attribute.parts:
        return whole
    words = set(name.words)

    def fit(target: int) -> float:
        # Names seen in labelled tables are filed under the whole, whichever part they meant.
        rows = [row for row in index.rows_by_target[target].tolist() if not index.anchors[row].source]
        shared = [
            len(words.intersection(known := index.names[row].words)) / len(words.union(known) or "-")
            for row in rows
        ]
        return float(np.max(index.vectors[rows] @ vector + shared))

    parts = [index.target_at[entity, f"{path}.{part.name}"] for part in attribute.parts]
    *others, (best, part) = sorted((fit(part), part) for part in parts)
    clear = best > fit(whole) and all(best - other >= _CLEAR_LEAD for other, _ in others)
    return best_part(index, part, name, vector) if clear else whole
