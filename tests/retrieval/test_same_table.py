"""A decision settles its own table: that name, that sheet and that header."""

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from retrieval.review.same_table import header_sketch, same_header
from tabular.errors import InputError

FEW = ["MH_ID", "RIM", "ZQ7", "OWNER"]
MANY = [*FEW, *(f"extra{number}" for number in range(10))]
WIDE = [*FEW, *(f"extra{number}" for number in range(200))]


def decide(call, attribute="PondedArea", entity="Junction", **table):
    decisions = [{"column": "ZQ7", "attribute": attribute}]
    return call("record_decisions", standard="swmm", entity=entity, decisions=decisions, **table)


def settled(call, **table):
    columns = call("suggest_matches", standard="swmm", **table, top_k=1)["columns"]
    cited = next(column for column in columns if column["column"] == "ZQ7").get("settled_by")
    return cited and cited["attribute"]


@pytest.fixture
def book(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "town.xlsx") as workbook:
        for name in ("north", "south"):
            sheet = workbook.add_worksheet(name)
            for row, cells in enumerate([FEW, ["M1", 10.5, 3, "city"], ["M2", 11.5, 4, "city"]]):
                sheet.write_row(row, 0, cells)
    return "town.xlsx"


@pytest.mark.parametrize(("decided", "asked"), [(FEW, MANY), (MANY, FEW), (WIDE[:30], WIDE)])
def test_a_part_of_a_header_is_another_table(call, decided, asked):
    decide(call, table="manholes", columns=decided)
    assert settled(call, table="manholes", columns=asked) is None
    assert settled(call, table="manholes", columns=[*reversed(decided), "new"]) == "PondedArea"


@given(st.integers(1, 400), st.integers(0, 1000))
def test_headers_of_any_width_are_compared_whole(width, seed):
    names = [f"{seed} {number}" for number in range(3 * width)]
    part, whole = header_sketch(names[:width]), header_sketch(names)
    assert same_header(part, header_sketch(name.upper() for name in reversed(names[:width])))
    assert not same_header(part, whole) and not same_header(whole, part)


def test_each_sheet_has_its_own_decisions(call, book):
    decide(call, path=book)  # the first sheet
    assert settled(call, path=book, sheet="NORTH") == settled(call, path=book, sheet="1") == "PondedArea"
    assert settled(call, table="town", columns=FEW) == "PondedArea"
    assert settled(call, path=book, sheet="south") is None
    south = call("suggest_matches", standard="swmm", path=book, sheet="south")["columns"][FEW.index("ZQ7")]
    assert south["follows"]["attribute"] == "PondedArea"  # as any table with this header does
    decide(call, "MaxDepth", path=book, sheet="south")
    assert [settled(call, path=book, sheet=name) for name in ("north", "south")] == ["PondedArea", "MaxDepth"]
    assert settled(call, table="town", columns=FEW) is None


def test_a_decision_by_name_takes_the_sheet_that_was_reviewed(call, book):
    settled(call, path=book, sheet="south")
    decide(call, table="town")
    assert [settled(call, path=book, sheet=name) for name in ("north", "south")] == [None, "PondedArea"]
    with pytest.raises(InputError, match=r"north, south\. Give `sheet`"):
        decide(call, "MaxDepth", table="town")
    decide(call, "MaxDepth", table="town", sheet="north")
    assert [settled(call, path=book, sheet=name) for name in ("north", "south")] == ["MaxDepth", "PondedArea"]


def test_asking_for_its_entity_brings_no_overruled_decision_back(call):
    decide(call, table="t", columns=FEW)
    decide(call, "Length", "Conduit", table="t", columns=FEW)
    assert settled(call, table="t", columns=FEW, entity="Junction") is None
    assert settled(call, table="t", columns=FEW) == "Length"
