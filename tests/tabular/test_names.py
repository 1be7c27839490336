import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabular.names import find_name


@pytest.mark.parametrize(
    ("wanted", "header", "found"),
    [
        ("pipe id", ["PIPE_ID", "pipe"], "PIPE_ID"),
        ("ＤＩＡ", ["dia"], "dia"),
        ("d", ["d", "D"], "d"),
        ("Ｄ", ["d", "D"], None),
        ("A_B", ["a_b", "ab"], "a_b"),
        ("a b", ["a_b", "ab"], None),
        ("depth", ["depth2"], None),
        ("x", ["X", "X"], "X"),
    ],
)
def test_a_name_is_found_only_where_one_column_can_be_meant(wanted, header, found):
    assert find_name(wanted, header) == found


@given(st.lists(st.text("aAbB _", max_size=4), min_size=1))
def test_every_column_is_found_by_its_own_spelling(header):
    assert [find_name(name, header) for name in header] == header
