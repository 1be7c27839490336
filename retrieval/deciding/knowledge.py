"""Everything known about one standard at one moment, and the answers that follow from it."""

from collections.abc import Callable, Sequence
from hashlib import sha256

import numpy as np

from retrieval.answer import Answer, Candidate, Citation, ColumnAnswer, EntityScore, decide, with_rivals
from retrieval.arrays import Floats
from retrieval.deciding.explanations import VALUE_DOUBTS, sentence
from retrieval.deciding.picks import DOUBTED, Pick, best_picks
from retrieval.progress import Progress, no_progress
from retrieval.ranking.network import Weights
from retrieval.ranking.ranker import UNFILLED, Ranking, rank
from retrieval.ranking.signals import Signals
from retrieval.review.correction import NONE, Corrected, Correction
from retrieval.review.settled import Decided, Decisions, table_key
from retrieval.standards.anchors import Anchor
from retrieval.store.records import Entry
from retrieval.table import Options, Table

MATCH_THRESHOLD = 0.95
REVIEW_THRESHOLD = 0.35
_FITTING = 0.1
_ENTITIES_SHOWN = 3
_MOST_CONFLICTS = 3
_NEARLY_SURE = 0.999  # only a person's decision is 1


def _latest_cited(conflicting: list[Decided]) -> list[Citation]:
    return [decided.citation() for decided in reversed(conflicting[-_MOST_CONFLICTS:])]


class Knowledge:
    def __init__(
        self,
        signals: Signals,
        weights: Weights,
        entries: Sequence[Entry] = (),
        vectors_of: Callable[[list[Anchor]], Floats] | None = None,
    ) -> None:
        self.signals, self.index, self.weights = signals, signals.index, weights
        self.decisions = Decisions(self.index, entries)
        standing = self.decisions.standing
        self._confirmed = anchors = [decided.anchor() for decided in standing]
        self._confirmed_by_slot: dict[int, list[int]] = {}
        for row, decided in enumerate(standing):
            self._confirmed_by_slot.setdefault(self._slot_of(decided), []).append(row)
        self._correction = None
        if standing:
            vectors = vectors_of(anchors) if vectors_of else self.index.embed([a.text for a in anchors])
            self._correction = Correction(signals, standing, vectors)
        parts = [
            self.index.fingerprint,
            weights.identity,
            *(one.decision.model_dump_json() for one in standing),
        ]
        self.fingerprint = sha256(" ".join(parts).encode()).hexdigest()[:16]

    def answer(self, table: Table, options: Options, progress: Progress = no_progress) -> Answer:
        slots = self.signals.slots
        settling = self.decisions.settling(table)
        ranking = rank(self.signals, self.weights, table, self._vouched(table, settling), progress)
        first = ranking.first
        listed = np.where(first.logits > UNFILLED, first.slots, NONE)
        found = Corrected(listed, ranking.shares, ranking.shares)
        if self._correction:
            found = self._correction(first.names, first.vectors, first.entities, listed, ranking.shares)
        # The doubts below look past the first candidate, and must not depend on how many are asked for.
        picks = best_picks(self.index, slots, table, ranking, found, max(options.top_k, 3))

        columns = []
        for column, name, own in zip(table.columns, first.names, picks, strict=True):
            unit = name.unit.symbol if name.unit else None
            answer = ColumnAnswer(column=column.name, decision="no_match", candidates=[], unit=unit)
            if settled := settling.get(column.name):
                self._settle(answer, own, settled)
            else:
                self._doubt(answer, own, name.key)
                answer.decision = decide(
                    round(own[0].confidence, 3), options, MATCH_THRESHOLD, REVIEW_THRESHOLD
                )
            del own[options.top_k :]
            columns.append(answer)
        self._add_candidates(columns, picks, first.vectors)
        entities = self._entities(table, ranking, columns)
        return Answer(entities=entities, columns=with_rivals(columns), fingerprint=self.fingerprint)

    def _vouched(self, table: Table, settling: dict[str, Decided]) -> Floats:
        """For each entity, the least chance that decisions on this table, or on its names, give it."""
        entities, standing = self.signals.slots.entities, self.decisions.standing_by_key
        floors = np.zeros(len(entities), np.float32)
        for column in table.columns if standing else ():
            elsewhere = standing.get(self.index.normalise(column.name).key, ())
            for entity in {decision.entity for _, decision, _ in elsewhere if decision.attribute}:
                floors[entities.index(entity)] += DOUBTED / len(table.columns)
        floors[[entities.index(d.entity) for _, d, _ in settling.values() if d.attribute]] = 1
        return floors

    def _slot_of(self, decided: Decided) -> int:
        return self.signals.slots.of(decided.decision.entity, decided.decision.attribute or "")

    def _agrees(self, decided: Decided, entity: str, path: str | None) -> bool:
        """An attribute agrees with its parts, but one part does not with another."""
        shorter, longer = sorted((f"{decided.decision.attribute}.", f"{path}."), key=len)
        return self._slot_of(decided) == self.signals.slots.of(entity, path or "") and longer.startswith(
            shorter
        )

    def _settle(self, answer: ColumnAnswer, picks: list[Pick], settled: Decided) -> None:
        _, decision, key = settled
        slot = self._slot_of(settled)
        prior = next((pick.prior for pick in picks if pick.slot == slot), 0.0)
        picks[:] = [pick for pick in picks if pick.slot != slot]
        for pick in picks:
            pick.confidence = 0.0
            pick.against.append("a person decided otherwise")
        if decision.attribute:
            target = self.index.target_at[decision.entity, decision.attribute]
            picks.insert(0, Pick(target, slot, 1.0, prior, [f"decision {settled.entry.id} on this table"]))
            answer.decision = "match"
        answer.settled_by = settled.citation()
        others = [
            d
            for d in self.decisions.by_key[key]
            if d.decision.entity == decision.entity
            and not self._agrees(d, decision.entity, decision.attribute)
        ]
        answer.conflicts = _latest_cited(others)

    def _doubt(self, answer: ColumnAnswer, picks: list[Pick], key: str) -> None:
        """A decision on another table is evidence, not law: alone or disputed, it makes no `match`."""
        first = picks[0]
        first.confidence = min(first.confidence, _NEARLY_SURE)
        entity, path, _ = self.index.targets[first.target]
        same_name = [d for d in self.decisions.standing_by_key.get(key, ()) if d.decision.entity == entity]
        agreed = [d.decision for d in same_name if self._agrees(d, entity, path)]
        agreeing = {table_key(decision.table) for decision in agreed}
        others = [d for d in same_name if not self._agrees(d, entity, path)]
        chosen = {decision.attribute or "" for decision in agreed}
        # The correction knows only attributes, so a decided part is carried over here.
        if len(chosen) == 1 and len(part := chosen.pop()) > len(path):
            first.target = self.index.target_at[entity, part]
            if len(agreeing) < 2:
                first.confidence = min(first.confidence, DOUBTED)
        if first.confidence < REVIEW_THRESHOLD:
            others = [d for d in others if d.decision.attribute]
        answer.conflicts = _latest_cited(others)
        if agreeing:
            first.in_favour.append(f"confirmed in {len(agreeing)} other table{'s' * (len(agreeing) > 1)}")
        if others:
            first.against.append("decided otherwise in another table")
        overrules = any(pick.prior >= REVIEW_THRESHOLD for pick in picks[1:])
        suspect = any(doubt in first.against for doubt in VALUE_DOUBTS)
        if others or (first.prior < 0.5 and (len(agreeing) < 2 or overrules or suspect)):
            first.confidence = min(first.confidence, DOUBTED)

    def _add_candidates(self, columns: list[ColumnAnswer], picks: list[list[Pick]], vectors: Floats) -> None:
        flat = [(row, pick) for row, own in enumerate(picks) for pick in own]
        nearest = self.index.nearest_anchors(vectors, [(row, pick.target) for row, pick in flat])
        for (row, pick), (anchor, cosine) in zip(flat, nearest, strict=True):
            if self._correction and (rows := self._confirmed_by_slot.get(pick.slot)):
                cosines = self._correction.vectors[rows] @ vectors[row]
                if (best := min(1.0, round(float(cosines.max()), 3))) >= cosine:
                    anchor, cosine = self._confirmed[rows[cosines.argmax()]], best
            entity, path, _ = self.index.targets[pick.target]
            candidate = Candidate(
                entity=entity,
                attribute=path,
                confidence=round(pick.confidence, 3),
                cosine=cosine,
                anchor=anchor.text,
                origin=anchor.shown_origin,
                evidence=sentence(pick.in_favour, pick.against),
                prior=round(pick.prior, 4) if self._correction else None,
            )
            columns[row].candidates.append(candidate)

    def _entities(self, table: Table, ranking: Ranking, columns: list[ColumnAnswer]) -> list[EntityScore]:
        names = self.signals.slots.entities
        plausible = table.entity or (len(names) > 1 and ranking.fits.max() >= _FITTING)
        if not plausible and all(column.decision == "no_match" for column in columns):
            return []
        return [
            EntityScore(entity=names[ranking.first.entities[at]], score=round(float(ranking.fits[at]), 3))
            for at in np.argsort(-ranking.fits, kind="stable")[:_ENTITIES_SHOWN]
        ]
