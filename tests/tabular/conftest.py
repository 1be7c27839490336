import pytest

from tabular.formats import open_table
from tabular.frames import as_text
from tabular.source import ReadOptions


def _read(path, options):
    source = open_table(path, options)
    if options.sample and source.head is not None:
        rows = list(map(tuple, source.head))
    else:
        rows = [
            row
            for batch in source.batches()
            for row in zip(*(as_text(batch[name]).fill_null("") for name in source.columns), strict=True)
        ]
    return [tuple(source.columns), *rows], " ".join(sorted(source.notes))


@pytest.fixture
def read_whole():
    """A file's header and rows, and the notes on it."""
    return lambda path, **options: _read(path, ReadOptions(**options))


@pytest.fixture
def read_both_ways(read_whole):
    """As `read_whole`, for a small file, of which matching must see just what harmonizing does."""

    def read(path, **options):
        whole = read_whole(path, **options)
        assert _read(path, ReadOptions(sample=True, **options)) == whole
        return whole

    return read
