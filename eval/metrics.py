"""How right a set of answers is."""

from collections.abc import Sequence
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from pydantic import BaseModel, Field

from eval.cases import Case, CaseColumn
from retrieval.answer import Answer, ColumnAnswer, Verdict

TOP_K = 10  # candidates to ask for; a right answer further down counts as none
ENTITY_RANKS = 3
CALIBRATION_BINS = 10
_Z = 1.959964  # 95% of a normal distribution

Interval = tuple[float, float]


class Miss(BaseModel):
    case: str
    column: str
    gold: str | None
    decision: Verdict
    got: str | None = Field(description="The first candidate, as Entity.attribute")
    confidence: float | None
    rank: int | None = Field(description="Of the first right candidate")


class CalibrationBin(BaseModel):
    """The first candidates whose confidence lies between `low` and `high`."""

    low: float
    high: float
    columns: int
    confidence: float
    right: float


class Counts(BaseModel):
    tables: int
    columns: int
    required: int = Field(description="Columns on which abstaining is wrong")
    proposed: int = Field(description="Decided match or review")
    proposed_right: int
    auto: int = Field(description="Decided match")
    auto_right: int


class Figures(BaseModel):
    """With the entity given, but for the two figures named after it."""

    n: int = Field(description="Columns that have a right attribute; hits and mrr are over these")
    hit1: float
    hit3: float
    hit5: float
    mrr: float
    precision: float
    recall: float
    f1: float
    best_f1: float = Field(description="At the threshold that suits these very cases best: an upper bound")
    auto_precision: float
    auto_recall: float
    entity_mrr: float | None
    f1_entity_unknown: float
    counts: Counts
    intervals: dict[str, Interval] = Field(description="95%, taking columns as independent")
    calibration: list[CalibrationBin]
    misses: list[Miss] = Field(description="Wrong proposals and wrong abstentions, most confident first")


class _Judged(NamedTuple):
    case: Case
    column: CaseColumn
    answer: ColumnAnswer
    rank: int | None

    @property
    def proposed(self) -> bool:
        return self.answer.decision != "no_match"

    @property
    def confidence(self) -> float:
        return self.answer.candidates[0].confidence


class _Share(NamedTuple):
    part: float
    whole: int

    @property
    def value(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    @property
    def interval(self) -> Interval:
        """Wilson's. It is cautious for a mean of values between 0 and 1, such as MRR."""
        if not self.whole:
            return 0.0, 1.0
        centre = self.part + _Z**2 / 2
        half = _Z * sqrt(self.part * (1 - self.value) + _Z**2 / 4)
        total = self.whole + _Z**2
        return round(max(0.0, (centre - half) / total), 4), round(min(1.0, (centre + half) / total), 4)


def score(cases: Sequence[Case], told: Sequence[Answer], untold: Sequence[Answer]) -> Figures:
    """`told` answers each case with its entity given, `untold` without. Ask for TOP_K candidates."""
    judged = _judge(cases, told)
    shares, unknown = _shares(judged), _shares(_judge(cases, untold))
    entities = _entity_mrr(cases, untold)
    return Figures(
        n=shares["mrr"].whole,
        **{name: share.value for name, share in shares.items()},
        f1=_f1(shares["precision"], shares["recall"]),
        best_f1=_best_f1(judged),
        entity_mrr=entities.value if entities.whole else None,
        f1_entity_unknown=_f1(unknown["precision"], unknown["recall"]),
        counts=Counts(
            tables=len(cases),
            columns=len(judged),
            required=shares["recall"].whole,
            proposed=shares["precision"].whole,
            proposed_right=int(shares["precision"].part),
            auto=shares["auto_precision"].whole,
            auto_right=int(shares["auto_precision"].part),
        ),
        intervals={name: share.interval for name, share in (shares | {"entity_mrr": entities}).items()},
        calibration=_calibration(judged),
        misses=_misses(judged),
    )


def _judge(cases: Sequence[Case], answers: Sequence[Answer]) -> list[_Judged]:
    judged = []
    for case, answer in zip(cases, answers, strict=True):
        for column, got in zip(case.columns, answer.columns, strict=True):
            right = [case.is_right(column, c.entity, c.attribute) for c in got.candidates[:TOP_K]]
            judged.append(_Judged(case, column, got, right.index(True) + 1 if any(right) else None))
    return judged


def _share(values: Sequence[float]) -> _Share:
    return _Share(sum(values), len(values))


def _shares(judged: Sequence[_Judged]) -> dict[str, _Share]:
    ranks = [one.rank or float("inf") for one in judged if one.column.gold is not None]
    shares = {f"hit{k}": _share([rank <= k for rank in ranks]) for k in (1, 3, 5)}
    shares["mrr"] = _share([1 / rank for rank in ranks])
    for prefix, verdicts in (("", ("match", "review")), ("auto_", ("match",))):
        shares[f"{prefix}precision"] = _share([j.rank == 1 for j in judged if j.answer.decision in verdicts])
        shares[f"{prefix}recall"] = _share(
            [j.rank == 1 and j.answer.decision in verdicts for j in judged if j.column.needs_answer]
        )
    return shares


def _f1(precision: _Share, recall: _Share) -> float:
    return 2 * precision.value * recall.value / (precision.value + recall.value or 1)


def _best_f1(judged: Sequence[_Judged]) -> float:
    required = sum(one.column.needs_answer for one in judged)
    answered = sorted((one for one in judged if one.answer.candidates), key=lambda one: -one.confidence)
    best, proposed, right, found = 0.0, 0, 0, 0
    for _, tied in groupby(answered, lambda one: one.confidence):
        for one in tied:
            proposed += 1
            right += one.rank == 1
            found += one.rank == 1 and one.column.needs_answer
        best = max(best, _f1(_Share(right, proposed), _Share(found, required)))
    return best


def _entity_mrr(cases: Sequence[Case], answers: Sequence[Answer]) -> _Share:
    reciprocals = []
    for case, answer in zip(cases, answers, strict=True):
        if case.entity:
            right = [ranked.entity in case.right_entities for ranked in answer.entities[:ENTITY_RANKS]]
            reciprocals.append(1 / (right.index(True) + 1) if any(right) else 0.0)
    return _share(reciprocals)


def _calibration(judged: Sequence[_Judged]) -> list[CalibrationBin]:
    bins: dict[int, list[tuple[float, bool]]] = {}
    for one in judged:
        if one.answer.candidates:
            place = min(int(one.confidence * CALIBRATION_BINS), CALIBRATION_BINS - 1)
            bins.setdefault(place, []).append((one.confidence, one.rank == 1))
    return [
        CalibrationBin(
            low=place / CALIBRATION_BINS,
            high=(place + 1) / CALIBRATION_BINS,
            columns=len(members),
            confidence=round(_share([confidence for confidence, _ in members]).value, 4),
            right=round(_share([right for _, right in members]).value, 4),
        )
        for place, members in sorted(bins.items())
    ]


def _misses(judged: Sequence[_Judged]) -> list[Miss]:
    misses = []
    for one in judged:
        if one.rank != 1 if one.proposed else one.column.needs_answer:
            first = next(iter(one.answer.candidates), None)
            misses.append(
                Miss(
                    case=one.case.id,
                    column=one.column.name,
                    gold=one.column.gold,
                    decision=one.answer.decision,
                    got=f"{first.entity}.{first.attribute}" if first else None,
                    confidence=first.confidence if first else None,
                    rank=one.rank,
                )
            )
    return sorted(misses, key=lambda miss: -(miss.confidence or 0))
