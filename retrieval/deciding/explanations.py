"""Puts a candidate's signals into words. Answers are logged, so no cell's value is ever quoted."""

from collections.abc import Mapping

_WRONG_TYPE, _OUT_OF_RANGE = VALUE_DOUBTS = "values of another type", "values out of range"


def reasons(signal: Mapping[str, float], stronger_column: str | None) -> tuple[list[str], list[str]]:
    """What speaks for a candidate, and what against."""
    likeness, decoy = signal["cosine"], signal["cosine_decoy"]
    typed = signal["has_values"] > 0
    in_favour = {
        "same name as an anchor": signal["exact"] > 0,
        "close meaning": not signal["exact"] and likeness >= 0.7,
        "similar spelling": not signal["exact"] and signal["spelling"] >= 0.5,
        "a usual synonym": not signal["exact"] and signal["synonym"] >= 0.7,
        "fits the description": max(
            signal["description_cosine"] * (not signal["adapted"]), signal["prose_description"]
        )
        >= 0.6,
        "unit fits": signal["unit_agrees"] > 0,
        "values are known codes": signal["codes_known"] >= 0.5,
        "values in range": signal["range_fit_converted"] > 0 and likeness >= 0.7,
    }
    against = {
        "distant meaning": likeness < 0.7 and signal["spelling"] < 0.5 and signal["synonym"] < 0.7,
        "another attribute is nearer": likeness >= 0.7 and signal["cosine_margin"] < 0,
        "the name is also known to match nothing": signal["exact_decoy"] > 0,
        "nearer to names that match nothing": not signal["exact_decoy"] and decoy > max(likeness, 0.5),
        "unit of another quantity": signal["unit_conflicts"] > 0,
        _WRONG_TYPE: typed and signal["type_fit"] < 0.35 and signal["codes_known"] < 0.25,
        _OUT_OF_RANGE: signal["range_fit_converted"] < 0,
        "values are all zero or sentinels": signal["blank"] > 0 and likeness >= 0.7,
        f"column {stronger_column} fits it better": stronger_column is not None,
    }
    return [text for text, holds in in_favour.items() if holds], [
        text for text, holds in against.items() if holds
    ]


def sentence(in_favour: list[str], against: list[str]) -> str:
    sides = {"For": in_favour, "Against": against or ([] if in_favour else ["nothing points to it"])}
    return " ".join(f"{side}: {'; '.join(texts)}." for side, texts in sides.items() if texts)
