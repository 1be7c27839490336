"""What a run's report says of the proposals that the matcher has checked."""

from harmonize.report import Held
from retrieval.answer import Candidate, ColumnAnswer


def proposer_of(answer: ColumnAnswer, candidate: Candidate) -> str | None:
    """Who proposed this candidate, if anyone. A proposal that stands is the first candidate."""
    proposal = answer.proposal
    if proposal and proposal.attribute and proposal.outcome != "refused":
        return proposal.by if candidate is answer.candidates[0] else None
    return None


def why_unsure(answer: ColumnAnswer, candidate: Candidate) -> str:
    """The reason for which a candidate that is no sure match is not applied."""
    proposal = answer.proposal
    if proposer := proposer_of(answer, candidate):
        return f"{proposer}'s proposal is unconfirmed. {answer.doubt or ''}".rstrip(". ")
    if proposal and not proposal.attribute:
        return f"the match is not sure, and {proposal.by} proposed no attribute"
    return "the match is not sure"


def refusal_in(answer: ColumnAnswer, entity: str, source: str) -> Held | None:
    """The column's proposal, if it was refused or is for another entity than the run's."""
    proposal, first = answer.proposal, answer.candidates[0]
    if proposal is None:
        return None
    if proposal.outcome == "refused":
        reason = proposal.in_words().removesuffix(".")
    elif proposal.attribute and first.entity != entity:
        reason = f"{proposal.by} proposed an attribute of {first.entity}, but the table is read as {entity}"
    else:
        return None
    attribute = proposal.attribute or ""
    return Held(
        source=source, column=answer.column, attribute=attribute, proposed_by=proposal.by, reason=reason
    )
