"""What the Python API returns. The fields are those of the tools' replies, and none can be changed."""

from anchormatch.results.converting import (
    Applied,
    EntitySummary,
    Harmonized,
    Held,
    MatchedCode,
    PreviewRow,
    Problem,
    Report,
    Suggestion,
    TableSummary,
    UnknownCode,
    Violation,
)
from anchormatch.results.flooding import Flood, Scenario
from anchormatch.results.matching import (
    Candidate,
    Citation,
    ColumnMatch,
    Decision,
    Decisions,
    EntityScore,
    Matches,
    Proposal,
)
from anchormatch.results.proposed import ProposedRule
from anchormatch.results.teaching import Augmented, Drafted, Paraphrase, SharedText, Undone

__all__ = [
    "Applied",
    "Augmented",
    "Candidate",
    "Citation",
    "ColumnMatch",
    "Decision",
    "Decisions",
    "Drafted",
    "EntityScore",
    "EntitySummary",
    "Flood",
    "Harmonized",
    "Held",
    "MatchedCode",
    "Matches",
    "Paraphrase",
    "PreviewRow",
    "Problem",
    "Proposal",
    "ProposedRule",
    "Report",
    "Scenario",
    "SharedText",
    "Suggestion",
    "TableSummary",
    "Undone",
    "UnknownCode",
    "Violation",
]
