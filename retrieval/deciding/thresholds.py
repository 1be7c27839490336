"""From a confidence to one of the three decisions."""

from retrieval.answer import Verdict
from retrieval.table import Options

MATCH_THRESHOLD = 0.9
CONTESTED_MATCH_THRESHOLD = 0.95  # where several columns reach the other for one attribute
DOUBTED = 0.8  # the most confidence that a candidate may have while something disputes it
NEARLY_SURE = 0.999  # only a person's decision is 1


def review_threshold(adapted: bool) -> float:
    """A proposal is worth making from about half the F1 that can be had, which adapting raises."""
    return 0.45 if adapted else 0.3


def decide(
    confidence: float,
    options: Options,
    match_default: float,
    review_default: float,
) -> Verdict:
    """The caller's thresholds hold where `options` has them."""
    lowest = review_default if options.review_threshold is None else options.review_threshold
    sure = max(match_default, lowest) if options.match_threshold is None else options.match_threshold
    if confidence >= sure:
        return "match"
    return "review" if confidence >= lowest else "no_match"
