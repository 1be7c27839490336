"""Applies `unpivot`, `join` and `where` to a table, in that order."""

from pathlib import Path

from harmonize.reshaping.joins import joined
from harmonize.reshaping.unpivot import unpivoted
from harmonize.shaping import Shaping
from harmonize.sql.readers import Conventions
from tabular.formats import open_table
from tabular.source import ReadOptions, Source


def reshaped(source: Source, shaping: Shaping, conventions: Conventions) -> Source:
    """The paths of the joins must have been admitted by `Roots.readable`."""
    if shaping.unpivot:
        source = unpivoted(source, shaping.unpivot)
    for join in shaping.join or ():
        source = joined(source, open_table(Path(join.path), ReadOptions(join.sheet)), join.on)
    if shaping.where:
        from harmonize.reshaping.where import filtered  # sqlglot takes a while to import

        source = filtered(source, shaping.where, conventions)
    return source
