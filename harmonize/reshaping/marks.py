"""What a reshaped table's batches carry beside their columns, so that problems point into the file."""

from collections.abc import Iterator

import polars as pl

from tabular.source import Source

ROW = "\x1frow"  # among the file's records, from 1, once rows have been dropped or repeated
FLAW = "\x1fflaw "  # before a column's name: the text that kept a row from its value, and why


def numbered_batches(source: Source) -> Iterator[pl.DataFrame]:
    """The source's batches, each with ROW."""
    count = 0
    for batch in source.batches():
        numbers = pl.int_range(count + 1, count + batch.height + 1, eager=True)
        count += batch.height
        yield batch if ROW in batch else batch.hstack([numbers.alias(ROW)])


def flaw_column(column: str, texts: pl.Series, reasons: pl.Series) -> pl.Series:
    """`reasons` is null in the rows that have no flaw."""
    return pl.DataFrame({"text": texts, "reason": reasons}).to_struct(FLAW + column)


def flaws_in(batch: pl.DataFrame) -> Iterator[tuple[str, pl.DataFrame]]:
    """Each column that has flaws, with them as a converter lists its problems."""
    for name in batch.columns:
        if name.startswith(FLAW):
            rows = batch.get_column(name).alias("").struct.unnest()
            if rows["reason"].count():
                found = rows.with_row_index().filter(pl.col("reason").is_not_null())
                yield name.removeprefix(FLAW), found.with_columns(pl.col("text").fill_null(""), kept=False)
