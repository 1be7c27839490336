"""Checks a caller's own mapping against our evidence, the values and people's decisions."""

from functools import cache
from typing import NamedTuple

import numpy as np

from retrieval.answer import Citation, ColumnAnswer, Proposal
from retrieval.deciding.explanations import VAGUELY_DESCRIBED, objection_in
from retrieval.deciding.picks import Pick
from retrieval.deciding.precedents import Precedents
from retrieval.deciding.thresholds import MATCH_THRESHOLD, NEARLY_SURE
from retrieval.ranking.comparison import PreparedStandard
from retrieval.standards.labels import meanings_of
from retrieval.table import Table
from tabular.errors import UnknownName

# How many times likelier an assistant is to propose an answer that is right than one that is wrong.
_ODDS_OF_ATTRIBUTE, _ODDS_OF_NONE = 30, 6
_EVEN = 0.5  # the confidence in a proposal that nothing supports, and nothing refutes
_NEAREST_SHOWN = 3
_WORDS_FOR_NONE = ("", "-", "null", "none", "n/a", "no_match", "no match", "unmapped")  # models write these


class _Proposed(NamedTuple):
    label: str | None  # as given
    targets: dict[int, int]  # what it may mean, by outcome: one for each entity that has such an attribute


class Proposals:
    """Those for one table."""

    def __init__(self, standard: PreparedStandard, precedents: Precedents, table: Table) -> None:
        self._index, self._outcomes, self._precedents = standard.index, standard.outcomes, precedents
        self._table = table
        resolve = cache(self._resolved)
        self._by_column = {column: resolve(label) for column, label in table.proposals}

    def _resolved(self, label: str | None) -> _Proposed:
        entity = self._table.entity
        try:
            meanings = meanings_of(self._index.standard, entity, label) if label else []
        except UnknownName:
            meanings = []
        if label is not None and not meanings and label.strip().casefold() in _WORDS_FOR_NONE:
            return _Proposed(None, {})
        keys = [(owner, path) for owner, path in meanings if path and entity in (None, owner)]
        return _Proposed(label, {self._outcomes.of(*key): self._index.target_at[key] for key in keys})

    def wanted(self) -> list[list[int]]:
        """For each column, the outcomes that have to be scored."""
        proposed = (self._by_column.get(column.name) for column in self._table.columns)
        return [list(each.targets) if each else [] for each in proposed]

    def check(self, answer: ColumnAnswer, picks: list[Pick], name_key: str) -> None:
        """Notes the column's proposal, if it has one, on `answer`, and changes `picks` to agree."""
        proposed = self._by_column.get(answer.column)
        if proposed is None:
            return
        proposal = answer.proposal = Proposal(
            attribute=proposed.label, by=self._table.proposed_by, outcome="unconfirmed"
        )
        pick, decision = self._pick_for(proposed, picks), answer.settled_by or answer.follows
        if proposed.label and pick is None:
            proposal.nearest = self._nearest(proposed.label)
            refusal = f"{self._table.entity or 'the standard'} has no such attribute"
        elif decision:
            refusal = self._overruled(decision, pick)
        else:
            refusal = self._refusal(pick, picks[0], name_key)

        if refusal:
            proposal.outcome, proposal.reason = "refused", refusal
            if not answer.settled_by:
                picks[0].hold_back()
        elif decision:
            proposal.outcome = "confirmed"
        elif pick is None:
            _discount(picks)
        else:
            if (target := proposed.targets[pick.outcome]) != self._outcomes.targets[pick.outcome]:
                pick.target = target  # a part. For the whole, the name may still single one out
            if pick.dispute == VAGUELY_DESCRIBED:
                pick.dispute = ""  # the proposal says which attribute was meant
            _promote(pick, picks, proposal.by, is_disputed=bool(pick.dispute or answer.conflicts))

    def _pick_for(self, proposed: _Proposed, picks: list[Pick]) -> Pick | None:
        """The likeliest of what the proposal may mean. One of an entity that did not contend is unscored."""
        scored = [pick for pick in picks if pick.outcome in proposed.targets]
        unscored = (Pick(target, outcome, 0.0, 0.0) for outcome, target in proposed.targets.items())
        return max(scored, key=lambda pick: pick.confidence) if scored else next(unscored, None)

    def _overruled(self, settled: Citation, pick: Pick | None) -> str:
        decided = self._outcomes.of(settled.entity, settled.attribute) if settled.attribute else None
        return "" if decided == (pick and pick.outcome) else _decided_otherwise(settled)

    def _refusal(self, pick: Pick | None, ours: Pick, name_key: str) -> str:
        entity, path, _ = self._index.targets[(pick or ours).target]
        if decision := self._precedents.against(name_key, entity, path if pick else None):
            return _decided_otherwise(decision)
        if pick and pick.objection:
            return pick.objection
        # What the ranker is sure of by itself, it is sure of having seen the values.
        is_open = pick and pick.features and pick.confidence < MATCH_THRESHOLD
        return objection_in(pick.features) if pick and is_open else ""

    def _nearest(self, label: str) -> list[str]:
        """The real attributes that are nearest in meaning."""
        targets = (
            self._index.targets[at] for at in np.argsort(-self._index.cosines([label])[0], kind="stable")
        )
        paths = (path for entity, path, _ in targets if self._table.entity in (None, entity))
        return list(dict.fromkeys(paths))[:_NEAREST_SHOWN]


def _decided_otherwise(decision: Citation) -> str:
    choice = f"chose {decision.attribute}" if decision.attribute else "left it unmapped"
    return f"a person {choice} (decision {decision.id})"


def _updated(chance: float, odds: float) -> float:
    """By Bayes' rule, after evidence that is `odds` times likelier if the thing is true."""
    return chance * odds / (chance * odds + 1 - chance)


def _promote(pick: Pick, picks: list[Pick], by: str, is_disputed: bool) -> None:
    """Puts the proposed pick first. It can become a `match` only if it was our own first too."""
    own, is_ours = pick.confidence, pick is picks[0]
    pick.confidence = min(max(_updated(own, _ODDS_OF_ATTRIBUTE), _EVEN), NEARLY_SURE)
    if is_disputed or not is_ours:
        pick.hold_back()
    pick.in_favour.insert(0, f"proposed by {by}")
    others = [other for other in picks if other is not pick]
    for other in others:
        other.confidence = min(
            other.confidence * (1 - pick.confidence) / max(1 - own, 1 - NEARLY_SURE), _EVEN
        )
    picks[:] = [pick, *others]


def _discount(picks: list[Pick]) -> None:
    """The proposal is that none of them is right."""
    matched = min(sum(pick.confidence for pick in picks), NEARLY_SURE)
    for pick in picks if matched else ():
        pick.confidence *= _updated(matched, 1 / _ODDS_OF_NONE) / matched
    picks[0].hold_back()


def conclude(answer: ColumnAnswer) -> None:
    """A proposal that stands is confirmed if the column's decision bears it out."""
    proposal = answer.proposal
    if proposal and proposal.outcome == "unconfirmed" and answer.decision != "review":
        proposal.outcome = "confirmed"
