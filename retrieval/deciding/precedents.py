"""Holds a column's picks to what people decided: on this very table as law, and on others as evidence."""

from retrieval.answer import Citation
from retrieval.deciding.explanations import VALUE_DOUBTS
from retrieval.deciding.picks import Pick
from retrieval.deciding.thresholds import DOUBTED, MATCH_THRESHOLD, NEARLY_SURE, review_threshold
from retrieval.ranking.comparison import PreparedStandard
from retrieval.review.same_header import Precedent, is_vague
from retrieval.review.same_table import table_key
from retrieval.review.settled import Decided, Decisions
from retrieval.text.names import Name

_MOST_CONFLICTS = 3
_LIKELY = 0.5
_FOLLOWED = 0.98  # the least confidence in a decision on the same header that the values bear out
_TABLES_TO_CONVINCE = 2  # that must agree, before decisions alone make a `match`


class Precedents:
    """Changes the picks in place. `settle` and `weigh` return the decisions that conflict with them."""

    def __init__(self, standard: PreparedStandard, decisions: Decisions) -> None:
        self._index, self._outcomes, self._decisions = standard.index, standard.outcomes, decisions
        self._proposed_from = review_threshold(standard.index.encoder.adapted)

    def outcome_of(self, decided: Decided) -> int:
        return self._outcomes.of(decided.decision.entity, decided.decision.attribute or "")

    def settle(self, picks: list[Pick], settled: Decided) -> list[Citation]:
        """Puts the decided attribute first, and every other at zero."""
        decision, outcome = settled.decision, self.outcome_of(settled)
        prior = next((pick.prior for pick in picks if pick.outcome == outcome), 0.0)
        picks[:] = [pick for pick in picks if pick.outcome != outcome]
        for pick in picks:
            pick.confidence = 0.0
            pick.against.append("a person decided otherwise")
        if decision.attribute:
            target = self._index.target_at[decision.entity, decision.attribute]
            picks.insert(0, Pick(target, outcome, 1.0, prior, [f"decision {settled.entry.id} on this table"]))
        same_name = self._decisions.by_key[settled.key]
        return _latest_cited(self._split(same_name, decision.entity, decision.attribute)[1])

    def follow(self, picks: list[Pick], decided: Decided) -> None:
        """Gives the answer of a decision on the same header. The other picks share the doubt that is left."""
        confidence, others = _FOLLOWED, picks
        if decided.decision.attribute:
            first = self._put_first(picks, decided)
            first.confidence = confidence = min(max(first.confidence, _FOLLOWED), NEARLY_SURE)
            first.dispute, others = "", picks[1:]
        for pick in others:
            pick.confidence *= 1 - confidence
            pick.against.append(f"decision {decided.entry.id} on the same header chose otherwise")

    def weigh_unproven(self, picks: list[Pick], precedent: Precedent) -> None:
        """After `weigh`, for a decision on the same header that no values bear out."""
        first, decided = picks[0], precedent.decided
        if precedent.values == "unlike" and first.outcome == self.outcome_of(decided):
            first.against.append(f"values unlike those of decision {decided.entry.id}")
            if first.prior < MATCH_THRESHOLD:
                first.dispute = "values unlike those of the decided table"
                first.hold_back()
        elif precedent.values == "unseen" and decided.decision.attribute:
            if self._put_first(picks, decided) is not first:
                for pick in picks[1:]:
                    pick.confidence = min(pick.confidence, 1 - DOUBTED)
            picks[0].confidence = max(picks[0].confidence, DOUBTED)

    def _put_first(self, picks: list[Pick], decided: Decided) -> Pick:
        """Moves the decided attribute to the front, or adds it there."""
        outcome = self.outcome_of(decided)
        target = self._index.target_at[decided.decision.entity, decided.decision.attribute or ""]
        first = next((pick for pick in picks if pick.outcome == outcome), Pick(target, outcome, 0.0, 0.0))
        first.target = target
        first.in_favour.insert(0, f"decision {decided.entry.id} on a table with the same header")
        picks[:] = [first, *(pick for pick in picks if pick is not first)]
        return first

    def weigh(self, picks: list[Pick], name: Name) -> list[Citation]:
        """A decision on another table is evidence, not law: alone or disputed, it makes no `match`."""
        first = picks[0]
        entity, path, _ = self._index.targets[first.target]
        agreeing, disagreeing = self._split(self._decisions.standing_by_key.get(name.key, []), entity, path)
        tables = len({table_key(decided.decision.table) for decided in agreeing})
        chosen = {decided.decision.attribute or "" for decided in agreeing}
        # The correction knows only attributes, so a decided part is carried over here.
        if len(chosen) == 1 and len(part := chosen.pop()) > len(path):
            first.target = self._index.target_at[entity, part]
            if tables < _TABLES_TO_CONVINCE:
                first.hold_back()
        if first.confidence < self._proposed_from:  # then leaving the column unmapped is no disagreement
            disagreeing = [decided for decided in disagreeing if decided.decision.attribute]
        if tables:
            first.in_favour.append(f"confirmed in {tables} other table{'s' * (tables > 1)}")
        if disagreeing:
            first.against.append("decided otherwise in another table")
        overrules_ranker = any(pick.prior >= self._proposed_from for pick in picks[1:])
        values_object = any(doubt in first.against for doubt in VALUE_DOUBTS)
        convinces = tables >= _TABLES_TO_CONVINCE and not (
            overrules_ranker or values_object or is_vague(name)
        )
        if disagreeing or (first.prior < _LIKELY and not convinces):
            first.hold_back()
        return _latest_cited(disagreeing)

    def against(self, name_key: str, entity: str, path: str | None) -> Citation | None:
        """The latest decision on this name, in any table, if all of them chose otherwise than `path`."""
        agreeing, disagreeing = self._split(self._decisions.standing_by_key.get(name_key, []), entity, path)
        return disagreeing[-1].citation() if disagreeing and not agreeing else None

    def _split(
        self, decisions: list[Decided], entity: str, path: str | None
    ) -> tuple[list[Decided], list[Decided]]:
        """The decisions within the entity that agree with `path`, and those that do not."""
        agreeing: list[Decided] = []
        disagreeing: list[Decided] = []
        for decided in decisions:
            if decided.decision.entity == entity:
                (agreeing if self._agrees(decided, entity, path) else disagreeing).append(decided)
        return agreeing, disagreeing

    def _agrees(self, decided: Decided, entity: str, path: str | None) -> bool:
        """An attribute agrees with its parts, but one part does not with another."""
        shorter, longer = sorted((f"{decided.decision.attribute}.", f"{path}."), key=len)
        return self.outcome_of(decided) == self._outcomes.of(entity, path or "") and longer.startswith(
            shorter
        )


def _latest_cited(conflicting: list[Decided]) -> list[Citation]:
    return [decided.citation() for decided in reversed(conflicting[-_MOST_CONFLICTS:])]
