"""Keeps the rows in which a condition holds."""

from collections.abc import Iterator
from dataclasses import replace

import polars as pl

from harmonize.reshaping.marks import ROW, numbered_batches
from harmonize.sql.expression import Expression
from harmonize.sql.readers import Conventions
from tabular.errors import InputError
from tabular.phrases import counted
from tabular.source import SAMPLE_ROWS, Source
from tabular.withheld import quoted_cell


def filtered(source: Source, condition: str, conventions: Conventions) -> Source:
    """Stops at a row that the condition cannot be worked out for, rather than guess whether to keep it."""
    expression = Expression(condition, "`where`", source, conventions)

    def batches() -> Iterator[pl.DataFrame]:
        read = kept = undecided = 0
        waiting: pl.DataFrame | None = None
        for batch in numbered_batches(source):
            holds, texts, flaws = expression.truths(batch)
            for at in flaws.is_not_null().arg_true().head(1):
                raise InputError(
                    f"{source.name}: `where` cannot be worked out in row {batch[ROW][at]:,}, for "
                    f"{quoted_cell(texts[at] or '')}: {flaws[at]}. Test for such cells first, or use "
                    "TRY_CAST to take them as NULL."
                )
            rows = batch.filter(holds.fill_null(False))
            read, kept, undecided = read + batch.height, kept + rows.height, undecided + holds.null_count()
            waiting = rows if waiting is None else pl.concat([waiting, rows], rechunk=True)
            if waiting.height >= SAMPLE_ROWS:  # the first batch is what matching sees
                yield waiting
                waiting = None
        empty = f" In {undecided:,} of the others, a number or date that it tests is empty." * bool(undecided)
        source.note(f"`where` kept {kept:,} of {counted(read, 'row')}.{empty}")
        if waiting is not None:
            yield waiting

    origins = {name: (source, name) for name in source.columns} | source.origins
    return replace(source, batches=batches, head=None, origins=origins)
