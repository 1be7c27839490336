"""Chooses among an attribute's nested parts, such as the phases L1, L2 and L3."""

import numpy as np

from retrieval.arrays import Floats
from retrieval.ranking.index import Index
from retrieval.text.names import Name

_CLEAR_LEAD = 0.05
_NEAREST = 5  # anchors of each part whose words are compared too


def best_part(index: Index, whole: int, name: Name, vector: Floats) -> int:
    """The target of the part that the name singles out, or of the whole where it singles out none."""
    entity, path, attribute = index.targets[whole]
    if not attribute.parts:
        return whole
    words = set(name.words)

    def fit(target: int) -> float:
        rows = index.rows_by_target[target]
        rows = rows[~index.is_observed[rows]]  # those are filed under the whole, whichever part they meant
        cosines = index.vectors[rows] @ vector
        nearest = np.argsort(-cosines, kind="stable")[:_NEAREST]
        known = [index.names[row].words for row in rows[nearest].tolist()]
        overlaps = [len(words.intersection(other)) / max(len(words.union(other)), 1) for other in known]
        return float((cosines[nearest] + overlaps).max())

    parts = [index.target_at[entity, f"{path}.{part.name}"] for part in attribute.parts]
    *others, (best, part) = sorted((fit(part), part) for part in parts)
    clear = best > fit(whole) and all(best - other >= _CLEAR_LEAD for other, _ in others)
    return best_part(index, part, name, vector) if clear else whole
