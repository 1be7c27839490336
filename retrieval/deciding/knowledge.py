"""Everything known about one standard at one moment, and the answers that follow from it."""

from collections import Counter
from hashlib import sha256

import numpy as np

from retrieval.answer import Answer, Candidate, ColumnAnswer, EntityScore, with_rivals
from retrieval.arrays import Floats
from retrieval.deciding.doubts import doubt_about
from retrieval.deciding.explanations import sentence
from retrieval.deciding.picks import Pick, best_picks
from retrieval.deciding.precedents import Precedents
from retrieval.deciding.proposals import Proposals, conclude
from retrieval.deciding.thresholds import (
    CONTESTED_MATCH_THRESHOLD,
    DOUBTED,
    MATCH_THRESHOLD,
    NEARLY_SURE,
    decide,
    review_threshold,
)
from retrieval.progress import Progress, no_progress
from retrieval.ranking.comparison import PreparedStandard
from retrieval.ranking.ranker import Hints, Ranking, rank
from retrieval.ranking.weights import Weights
from retrieval.review.casebook import Casebook
from retrieval.review.correction import Correction, uncorrected
from retrieval.review.in_force import InForce
from retrieval.review.same_header import DecidedHeaders, Precedent
from retrieval.review.settled import Decided, Decisions
from retrieval.table import Options, Table
from retrieval.text.names import Name

_PLAUSIBLE_ENTITY = 0.1
_ENTITIES_SHOWN = 3
_PICKS_WEIGHED = 3  # doubts look past the first candidate, and must not depend on how many are asked for


class Knowledge:
    def __init__(
        self,
        prepared: PreparedStandard,
        weights: Weights,
        in_force: InForce | None = None,
        earlier: "Knowledge | None" = None,
    ) -> None:
        """`earlier` is what was known before the latest entries. It only saves work."""
        self.prepared, self.index, self.weights = prepared, prepared.index, weights
        self.decisions: Casebook = Casebook(
            prepared, in_force or InForce(), earlier.decisions if earlier else None
        )
        identity = " ".join([self.index.fingerprint, weights.identity, self.decisions.digest])
        self.fingerprint = sha256(identity.encode()).hexdigest()[:16]

    def answer(self, table: Table, options: Options, progress: Progress = no_progress) -> Answer:
        decisions = self.decisions.on(table)
        settling, stranded = decisions.settling(table), decisions.stranded_on(table)
        by_name = Precedents(self.prepared, decisions)
        proposals = Proposals(self.prepared, by_name, table)
        headers = DecidedHeaders(self.index, decisions.standing)
        precedents = headers.precedents(table, leaving=settling.keys() | stranded.keys())
        hints = Hints(self._entity_floors(table, decisions, settling, precedents), proposals.wanted())
        ranking = rank(self.prepared, self.weights, table, hints, progress)
        candidates = uncorrected(ranking)
        if correction := self.decisions.correction(decisions):
            candidates = correction.correct(ranking)
            ranking = ranking._replace(entity_chances=correction.entity_chances(ranking))
        count = max(options.top_k, _PICKS_WEIGHED)
        picks = best_picks(self.prepared, table, ranking, candidates, count, hints.wanted)
        columns = []
        for column, name, own_picks in zip(table.columns, ranking.pairs.names, picks, strict=True):
            decided = settling.get(column.name), precedents.get(column.name)
            answer = self._held_to_decisions(by_name, column.name, name, own_picks, *decided)
            proposals.check(answer, own_picks, name.key)
            if column.name in stranded:
                _reopen(answer, own_picks[0], stranded[column.name])
            columns.append(answer)
        self._decide(columns, [own[0] for own in picks], options)
        self._add_candidates(
            columns, [own[: options.top_k] for own in picks], ranking.pairs.vectors, correction
        )
        for answer, own_picks in zip(with_rivals(columns), picks, strict=True):
            if answer.decision == "review":
                answer.doubt = doubt_about(answer, own_picks, self.index.targets)
        entities = self._entities(table, ranking, columns)
        return Answer(entities=entities, columns=columns, fingerprint=self.fingerprint)

    def _entity_floors(
        self,
        table: Table,
        decisions: Decisions,
        settling: dict[str, Decided],
        precedents: dict[str, Precedent],
    ) -> Floats:
        """For each entity, the least chance that decisions on this table, its header or its names give it."""
        entities, standing = self.prepared.outcomes.entities, decisions.standing_by_key
        floors = np.zeros(len(entities), np.float32)
        for column in table.columns if standing else ():
            elsewhere = standing.get(self.decisions.normalise(column.name).key, ())
            for entity in {each.decision.entity for each in elsewhere if each.decision.attribute}:
                floors[entities.index(entity)] += DOUBTED / len(table.columns)
        followed = (each.decided for each in precedents.values() if each.values == "alike")
        for decided in (*settling.values(), *followed):
            if decided.decision.attribute:
                floors[entities.index(decided.decision.entity)] = 1
        return floors

    def _held_to_decisions(
        self,
        by_name: Precedents,
        column: str,
        name: Name,
        picks: list[Pick],
        settled: Decided | None,
        precedent: Precedent | None,
    ) -> ColumnAnswer:
        """A column's answer, as yet undecided unless it is settled. The picks are changed to agree."""
        unit = name.unit.symbol if name.unit else None
        answer = ColumnAnswer(column=column, decision="no_match", candidates=[], unit=unit)
        if settled:
            answer.conflicts = by_name.settle(picks, settled)
            answer.decision = "match" if settled.decision.attribute else "no_match"
            answer.settled_by = settled.citation()
        elif precedent and precedent.values == "alike":
            by_name.follow(picks, precedent.decided)
            answer.follows = precedent.decided.citation()
        else:
            picks[0].confidence = min(picks[0].confidence, NEARLY_SURE)
            answer.conflicts = by_name.weigh(picks, name)
            if precedent:
                by_name.weigh_unproven(picks, precedent)
        return answer

    def _decide(self, columns: list[ColumnAnswer], firsts: list[Pick], options: Options) -> None:
        """Gives each open column its decision, by its first pick."""
        claims = Counter(first.target for first in firsts if first.confidence >= MATCH_THRESHOLD)
        lowest = review_threshold(self.index.encoder.adapted)
        for answer, first in zip(columns, firsts, strict=True):
            if not answer.settled_by:
                sure = CONTESTED_MATCH_THRESHOLD if claims[first.target] > 1 else MATCH_THRESHOLD
                answer.decision = decide(round(first.confidence, 3), options, sure, lowest)
            conclude(answer)

    def _add_candidates(
        self,
        columns: list[ColumnAnswer],
        picks: list[list[Pick]],
        vectors: Floats,
        correction: Correction | None,
    ) -> None:
        picked = [(row, pick) for row, own in enumerate(picks) for pick in own]
        nearest = self.index.nearest_anchors(vectors, [(row, pick.target) for row, pick in picked])
        for (row, pick), own_anchor in zip(picked, nearest, strict=True):
            confirmed = correction.nearest_confirmed(pick.outcome, vectors[row]) if correction else None
            anchor, cosine = confirmed if confirmed and confirmed[1] >= own_anchor[1] else own_anchor
            entity, path, _ = self.index.targets[pick.target]
            candidate = Candidate(
                entity=entity,
                attribute=path,
                confidence=round(pick.confidence, 3),
                cosine=cosine,
                anchor=anchor.text,
                origin=anchor.shown_origin,
                evidence=sentence(pick.in_favour, pick.against),
                prior=round(pick.prior, 4) if correction or columns[row].proposal else None,
            )
            columns[row].candidates.append(candidate)

    def _entities(self, table: Table, ranking: Ranking, columns: list[ColumnAnswer]) -> list[EntityScore]:
        names, chances = self.prepared.outcomes.entities, ranking.entity_chances
        is_plausible = table.entity or (len(names) > 1 and chances.max() >= _PLAUSIBLE_ENTITY)
        if not is_plausible and all(column.decision == "no_match" for column in columns):
            return []
        return [
            EntityScore(entity=names[ranking.pairs.contenders[at]], score=round(float(chances[at]), 3))
            for at in np.argsort(-chances, kind="stable")[:_ENTITIES_SHOWN]
        ]


def _reopen(answer: ColumnAnswer, first: Pick, stranded: Decided) -> None:
    """What a person chose is gone, and they may well have passed over the ranker's choice."""
    first.hold_back()
    first.against.append(f"decision {stranded.entry.id} chose what the standard no longer has")
    answer.conflicts.insert(0, stranded.citation())
