"""Whether the matchers have seen the cases before."""

from collections.abc import Sequence

from eval.cases import Case
from eval.results import Exposure
from retrieval.ranking.index import Index
from retrieval.review.same_table import table_key
from retrieval.store.records import Decision, Entry


def exposure(
    index: Index, entries: Sequence[Entry], cases: Sequence[Case], training: Sequence[Case]
) -> Exposure:
    sources = {anchor.source for anchor in index.anchors} - {""}
    decided = {
        (table_key(e.record.table), e.record.column) for e in entries if isinstance(e.record, Decision)
    }
    taught = {case.family for case in training} - {""}
    causes = {
        "fed the anchors": sum(case.family in sources for case in cases),
        "are among the training cases, or of their families": sum(case.family in taught for case in cases),
        "carry recorded decisions": sum(
            any((table_key(case.table), column.name) in decided for column in case.columns) for case in cases
        ),
    }
    notes = [f"Training fit: {n} of {len(cases)} tables {cause}." for cause, n in causes.items() if n]

    keys = [index.normalise(column.name).key for case in cases for column in case.columns if column.gold]
    known = {
        "are anchors word for word": {
            name.key for anchor, name in zip(index.anchors, index.names, strict=False) if anchor.attribute
        },
        "have a recorded decision in some table": {index.normalise(name).key for _, name in decided},
    }
    for state, names in known.items():
        if count := sum(key in names for key in keys):
            notes.append(f"{count} of the {len(keys)} names with a right attribute {state}.")
    return Exposure(training_fit=any(causes.values()), notes=notes)
