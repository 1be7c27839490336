"""Parquet and GeoParquet."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import polars as pl

from tabular.errors import InputError
from tabular.frames import columns_of
from tabular.limits import MAX_CELLS, check_size
from tabular.real_numbers import unique_marked_names
from tabular.source import BATCH_ROWS, GEOMETRY, GEOMETRY_NAME, IS_NUMBER, SAMPLE_ROWS, ReadOptions, Source
from tabular.withheld import shown

_MOST_CELLS_A_BYTE = 1_000


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        raise InputError(
            f"{path.name} is damaged or is not Parquet ({shown(error)}). Export it again."
        ) from error


def open_parquet(path: Path, options: ReadOptions) -> Source:
    def scan() -> pl.LazyFrame:
        rows = SAMPLE_ROWS if options.sample else None
        return pl.scan_parquet(path, glob=False, hive_partitioning=False, n_rows=rows)

    with _reading(path), path.open("rb") as file:
        schema = scan().collect_schema()
        stored = schema.names()
        check_size(path.name, 0, len(stored))
        cells = scan().select(pl.len()).collect().item() * len(stored)
        geometry, crs = _geometry(path.name, pl.read_parquet_metadata(file).get("geo"), stored)
        first = columns_of(scan().head(SAMPLE_ROWS if pl.Binary in schema.dtypes() else 0).collect())
        texts = {name for name, each in first.items() if name != geometry and _is_text(each)}
    if cells > max(MAX_CELLS, _MOST_CELLS_A_BYTE * path.stat().st_size):
        raise InputError(f"{path.name} would unpack to over {_MOST_CELLS_A_BYTE:,} cells a byte, the limit.")
    unique = unique_marked_names(stored, path.name)
    names = [GEOMETRY if old == geometry else new for old, new in zip(stored, unique, strict=True)]

    def renamed(frame: pl.DataFrame) -> pl.DataFrame:
        readable = []
        for name, each in columns_of(frame).items():
            plain = each.ext.storage() if each.dtype.is_extension() else each
            readable.append(plain.cast(pl.String) if name in texts else plain)
        return pl.DataFrame(dict(zip(names, readable, strict=True)))

    def batches() -> Iterator[pl.DataFrame]:
        with _reading(path):
            yield from map(
                renamed, scan().collect_batches(chunk_size=BATCH_ROWS) if cells else [scan().collect()]
            )

    return Source(
        path.name,
        [name for name in names if name != GEOMETRY and not name.startswith(IS_NUMBER)],
        batches,
        geometry=geometry and GEOMETRY_NAME,
        crs=crs,
    )


def _is_text(series: pl.Series) -> bool:
    """Hive, Impala and older Spark store texts as plain bytes."""
    if series.dtype != pl.Binary:
        return False
    try:
        return series.count() > 0 and not series.cast(pl.String).str.contains(r"[\x00-\x08]").any()
    except pl.exceptions.PolarsError:
        return False


def _geometry(file: str, metadata: str | None, columns: list[str]) -> tuple[str | None, str | None]:
    try:
        geo = json.loads(metadata or "")
        name = geo["primary_column"]
        column = geo["columns"][name]
        if name not in columns:
            return None, None
        if column["encoding"] != "WKB":
            raise InputError(
                f"{file} holds its geometry as GeoArrow. Save it with the geometry encoding WKB."
            )
    except (ValueError, KeyError, TypeError):
        return None, None
    crs = column.get("crs", "OGC:CRS84")
    return name, json.dumps(crs, ensure_ascii=False) if isinstance(crs, dict) else crs
