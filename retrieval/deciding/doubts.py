"""Says what is in doubt about an unsure answer, and what would settle it."""

from collections.abc import Sequence

from retrieval.answer import ColumnAnswer, Proposal
from retrieval.deciding.picks import Pick
from retrieval.ranking.index import Target

_SERIOUS_RIVAL = 0.08  # the second candidate's confidence
_LIKELY_WITHIN = 0.7


def doubt_about(answer: ColumnAnswer, picks: Sequence[Pick], targets: Sequence[Target]) -> str:
    """One or two sentences about a `review`, whose candidates are `picks`."""
    first = picks[0]
    entity, attribute, _ = targets[first.target]
    if answer.proposal and (doubt := _about_proposal(answer.proposal, picks, targets)):
        return f"{doubt}. A decision would settle it."
    if answer.conflicts:
        return (
            f"Decision {answer.conflicts[0].id} chose otherwise than {attribute}. A new one would settle it."
        )
    if first.dispute:
        return f"Whether it is {attribute}, given {first.dispute}. A decision would settle it."
    second = next((targets[pick.target] for pick in picks[1:2] if pick.confidence >= _SERIOUS_RIVAL), None)
    if (second and second.entity != entity) or first.confidence < _LIKELY_WITHIN * first.chance_within:
        return f"Whether it belongs to {entity}. Giving `entity`, or a decision, would settle it."
    if second:
        question = f"Whether it is {attribute} or {second.path}"
    elif answer.rivals:
        return (
            f"Whether this column or {answer.rivals[0]} is {attribute}. A decision on either would settle it."
        )
    else:
        question = f"Whether it is {attribute} or nothing in the standard"
    return f"{question}. {_missing_evidence(first)} would settle it."


def _about_proposal(proposal: Proposal, picks: Sequence[Pick], targets: Sequence[Target]) -> str:
    """Empty where the proposal is our own choice too, so that the doubt lies elsewhere."""
    first = targets[picks[0].target].path
    if proposal.outcome == "refused":
        return f"Whether it is {first}, since the proposal was refused"
    if proposal.attribute is None:
        return f"Whether it is nothing, as proposed, or {first}"
    ours = max(picks, key=lambda pick: pick.prior)
    if ours is not picks[0] and ours.prior >= _SERIOUS_RIVAL:
        return f"Whether it is {first}, as proposed, or {targets[ours.target].path}"
    return ""


def _missing_evidence(pick: Pick) -> str:
    lacks = {
        "sample values": "has_values",
        "a description of the column": "has_prose",
        "a description of the attribute in the standard": "described",
    }
    missing = [text for text, feature in lacks.items() if pick.features and not pick.features[feature]]
    return f"{', '.join(missing[:2])} or a decision".capitalize() if missing else "A decision"
