"""From a confidence to one of the three decisions."""

from retrieval.answer import Verdict
from retrieval.table import Options

MATCH_THRESHOLD = 0.95
REVIEW_THRESHOLD = 0.35
DOUBTED = 0.8  # the most confidence that a candidate may have while something disputes it
NEARLY_SURE = 0.999  # only a person's decision is 1


def decide(
    confidence: float,
    options: Options,
    match_default: float = MATCH_THRESHOLD,
    review_default: float = REVIEW_THRESHOLD,
) -> Verdict:
    """The caller's thresholds hold where `options` has them."""
    lowest = review_default if options.review_threshold is None else options.review_threshold
    sure = max(match_default, lowest) if options.match_threshold is None else options.match_threshold
    if confidence >= sure:
        return "match"
    return "review" if confidence >= lowest else "no_match"
