"""What is refused, and from where on. docs/files.md lists the same figures."""

from tabular.errors import InputError

MB = 1 << 20
MAX_COLUMNS = 5_000
MAX_NAME = 1_000  # characters in a column's name
MAX_RECORD_BYTES = 16 * MB  # one row or feature
MAX_NESTING = 32  # levels of JSON objects
MAX_CELLS = 100_000_000  # of a table that is held in memory
MAX_TEXT_BYTES = 64 * MB  # a standard, a mapping file
MAX_LOADED_BYTES = 2048 * MB  # a file that is not streamed, or an archive once unpacked
MAX_EXPANSION = 200  # of an archive, unpacked over packed
MAX_FILES = 1_000  # in a folder or an archive


def check_size(name: str, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(f"{name} has {columns:,} columns; the limit is {MAX_COLUMNS:,}. Split the table.")
    if rows * columns > MAX_CELLS:
        raise InputError(
            f"{name} spans {rows:,} rows of {columns:,} columns; the limit in memory is {MAX_CELLS:,} cells. "
            "Split it. To harmonize it whole, save it as CSV or Parquet, which are streamed."
        )


def check_bytes(name: str, size: int) -> None:
    if size > MAX_LOADED_BYTES:
        raise InputError(
            f"{name} holds {size // MB:,} MB; the limit for its format is {MAX_LOADED_BYTES // MB:,} MB. "
            "Split it, or save it as CSV or Parquet."
        )
