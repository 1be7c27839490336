import random

import polars as pl
import pytest

from harmonize.reshaping.joins import joined
from harmonize.reshaping.marks import flaws_in
from tabular.errors import InputError
from tabular.source import loaded_source


def look_up(left, right, on):
    source = joined(
        loaded_source("a.csv", pl.DataFrame(left)), loaded_source("b.csv", pl.DataFrame(right)), on
    )
    return pl.concat(source.batches()), source.notes


def test_missing_and_repeated_keys_are_reported_and_multiply_no_row():
    frame, notes = look_up(
        {"k": ["1", " 2", "3", "4.0", None], "name": list("abcde")},
        {"K": [1, 2, 2, 4, 4, None], "name": list("uvvxxz"), "*": list("pqrssz")},
        {"k": "k"},
    )
    assert frame["name"].to_list() == list("abcde")
    assert frame["b.name"].to_list() == ["u", "v", None, "x", None]
    assert frame.get_column("*").to_list() == ["p", None, None, "s", None]
    ((_, flaws),) = flaws_in(frame)
    assert flaws["text"].to_list() == ["2", "3"]
    assert "repeats keys ('2', '4')" in notes[0]
    assert "('3'): b.csv has no row" in notes[1]
    assert "('2'): b.csv has several rows" in notes[2]


def test_a_key_of_two_columns_agrees_with_a_dictionary():
    draw = random.Random(1)
    pairs = [(str(draw.randrange(15)), str(draw.randrange(15))) for _ in range(300)]
    known = {pair: str(draw.random()) for pair in pairs[:100]}
    frame, _ = look_up(
        dict(zip("ab", zip(*pairs, strict=True), strict=True)),
        {"x": [a for a, _ in known], "y": [b for _, b in known], "v": list(known.values())},
        {"a": "x", "b": "y"},
    )
    assert frame["v"].to_list() == [known.get(pair) for pair in pairs]


def test_an_empty_lookup_and_an_unknown_key():
    frame, _ = look_up({"k": ["1", "2"]}, {"k": [], "v": []}, {"k": "k"})
    assert frame["v"].to_list() == [None, None]
    with pytest.raises(InputError, match=r"column of b\.csv in `join`: 'kk'\. Nearest: k"):
        look_up({"k": ["1"]}, {"k": ["1"], "v": ["2"]}, {"k": "kk"})
