"""Puts a candidate's features into words. Answers are logged, so no cell's value is ever quoted."""

import math
from collections.abc import Mapping

_WRONG_TYPE, _OUT_OF_RANGE = VALUE_DOUBTS = "values of another type", "values out of range"
VAGUELY_DESCRIBED = "only its description, which is not plain"
_CLOSE_MEANING, _SIMILAR_SPELLING, _SYNONYM, _ABBREVIATED = 0.7, 0.5, 0.7, 0.6
_FITS_DESCRIPTION, _DISTANT_MEANING = 0.6, 0.5
_UNSUITED_TYPE, _FEW_CODES, _MANY_CODES = 0.35, 0.25, 0.5
_NEAR_DECOY, _DESCRIBED_SO, _LIKE_EXAMPLES = 0.5, 0.5, 0.5
_MOSTLY_OUTSIDE = 0.0
_UNSUPPORTED, _PLAINLY_DESCRIBED = 0.1, 0.8  # chances by one reading alone

Features = Mapping[str, float]


def dispute_in(measured: Features, is_first_column: bool) -> str:
    """What keeps a candidate from being a `match`, however the networks weigh it. Otherwise empty."""
    is_index = (
        is_first_column and measured["plain_content"] and measured["wants_date"]
    )  # as pandas writes times
    is_described_so = measured["prose_own_chance"] >= _DESCRIBED_SO
    disputes = {
        "a unit of another quantity": _has_wrong_unit(measured),
        "its lack of a name": measured["unnamed"] > 0 and not (is_index or is_described_so),
        "a word of opposite meaning": _is_opposed(measured),
        "a name too short to tell": _is_a_mere_letter(measured) and not is_described_so,
        "a name that is another attribute's too": _is_shared_alias(measured) and not is_described_so,
        "a description that says something else": _is_belied(measured),
        _WRONG_TYPE: _has_wrong_type(measured) and not measured["listed"],  # those may be unknown codes
        VAGUELY_DESCRIBED: _is_vaguely_described(measured),  # last, since a proposal ends it
    }
    return next(iter(_holding(disputes)), "")


def _has_wrong_unit(measured: Features) -> bool:
    return measured["unit_conflicts"] > 0 or measured["prose_unit_conflicts"] > 0


def _is_belied(measured: Features) -> bool:
    is_distant = measured["prose_cosine"] < _DISTANT_MEANING
    return measured["has_prose"] > 0 and measured["prose_own_chance"] < _UNSUPPORTED and is_distant


def _is_vaguely_described(measured: Features) -> bool:
    rests_on_prose = measured["has_prose"] > 0 and measured["own_chance"] < _UNSUPPORTED
    return rests_on_prose and measured["prose_own_chance"] < _PLAINLY_DESCRIBED


def _is_shared_alias(measured: Features) -> bool:
    """Whether the name is an anchor of a sibling too, and no values tell the two apart."""
    is_shared = measured["exact"] > 0 and measured["exact_rival"] > 0 and not measured["exact_name"]
    return is_shared and not measured["has_values"]


def _is_a_mere_letter(measured: Features) -> bool:
    """`s` may stand for anything, unless the standard knows it."""
    letters = round(math.expm1(measured["key_length"]))
    return letters == 1 and not measured["exact"] and measured["synonym"] < _SYNONYM


def _is_opposed(measured: Features) -> bool:
    """An alias is no excuse where other entities have the attribute too, since it may be meant for theirs."""
    is_excused = measured["exact"] and not measured["shared"]
    return bool(measured["opposes_name"] or measured["opposes_description"]) and not is_excused


def objection_in(measured: Features) -> str:
    """What, in the values or the unit, rules a candidate out whoever proposes it. Otherwise empty."""
    objections = {
        "its unit measures another quantity": _has_wrong_unit(measured),
        "the values are of another type": _has_wrong_type(measured),
        "the values are out of its range": measured["range_fit_converted"] < _MOSTLY_OUTSIDE,
    }
    return next(iter(_holding(objections)), "")


def _is_mistyped(measured: Features) -> bool:
    return measured["has_values"] > 0 and measured["type_fit"] < _UNSUITED_TYPE


def _has_wrong_type(measured: Features) -> bool:
    return _is_mistyped(measured) and measured["codes_known"] < _FEW_CODES


def reasons(measured: Features, stronger_column: str | None) -> tuple[list[str], list[str]]:
    """What speaks for a candidate, and what against."""
    is_exact = measured["exact"] > 0
    is_close = measured["cosine"] >= _CLOSE_MEANING
    is_distant = measured["cosine"] < _DISTANT_MEANING and not measured["unnamed"]
    is_spelt_alike = measured["spelling"] >= _SIMILAR_SPELLING
    is_synonym = measured["synonym"] >= _SYNONYM
    is_abbreviated = min(measured["words_alike"], measured["name_alike"]) >= _ABBREVIATED
    description_fit = max(
        measured["description_cosine"] * (not measured["adapted"]), measured["prose_description_cosine"]
    )
    is_mistyped = _is_mistyped(measured)
    is_nearer_decoy = measured["cosine_decoy"] > max(measured["cosine"], _NEAR_DECOY)
    in_favour = {
        "same name as an anchor": is_exact,
        "close meaning": is_close and not is_exact,
        "related meaning": not (is_close or is_distant or is_exact or measured["unnamed"]),
        "similar spelling": is_spelt_alike and not is_exact,
        "like words": measured["words_alike"] >= _ABBREVIATED and not is_spelt_alike,
        "a usual synonym": is_synonym and not is_exact,
        "the column's description means it": measured["prose_own_chance"] >= _DESCRIBED_SO,
        "fits the description": description_fit >= _FITS_DESCRIPTION,
        "unit fits": measured["unit_agrees"] > 0,
        "values are known codes": measured["codes_known"] >= _MANY_CODES,
        "values look like it": measured["values_name"] >= _FITS_DESCRIPTION and not is_mistyped,
        "values are like its examples": measured["like_examples"] >= _LIKE_EXAMPLES,
        "values in range": measured["range_fit_converted"] > 0 and is_close,
    }
    against = {
        "the column has no name": measured["unnamed"] > 0,
        "distant meaning": is_distant and not (is_spelt_alike or is_synonym or is_abbreviated),
        "a word of opposite meaning": _is_opposed(measured),
        "another attribute is nearer": is_close and measured["cosine_margin"] < 0,
        "the name is also known to match nothing": measured["exact_decoy"] > 0,
        "nearer to names that match nothing": is_nearer_decoy and not measured["exact_decoy"],
        "unit of another quantity": _has_wrong_unit(measured),
        _WRONG_TYPE: _has_wrong_type(measured),
        _OUT_OF_RANGE: measured["range_fit_converted"] < 0,
        "values are all zero or sentinels": measured["blank"] > 0 and is_close,
        f"column {stronger_column} fits it better": stronger_column is not None,
    }
    return _holding(in_favour), _holding(against)


def _holding(statements: Mapping[str, bool]) -> list[str]:
    return [text for text, holds in statements.items() if holds]


def sentence(in_favour: list[str], against: list[str]) -> str:
    sides = {"For": in_favour, "Against": against or ([] if in_favour else ["nothing points to it"])}
    return " ".join(f"{side}: {'; '.join(texts)}." for side, texts in sides.items() if texts)
