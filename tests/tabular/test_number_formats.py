import random
from datetime import datetime
from decimal import Decimal

import pytest
import xlsxwriter
import xlwt

from tabular.formats import open_table
from tabular.sample import sample_table
from tabular.source import ReadOptions

CASES = [
    ("0%", 0.85, "85%"),
    ("0.0%", 0.07, "7%"),
    ("0%", 0.12345, "12.345%"),
    ("0.0%;[Red](0.0%)", -0.5, "-50%"),
    ('0"%"', 85, "85%"),
    ('0.0" kW"', 12.55, "12.55 kW"),
    ("General\\ \\m\\m", 300, "300 mm"),
    ('0.0" <&>"', 1, "1 <&>"),
    ('#,##0.0," kW"', 12500, "12.5 kW"),
    ('0.0,,"M"', 1200000, "1200000"),
    ("#,##0,", 12500, "12500 shown as 12.5"),
    ('[>=1000]0.0," kW";0" W"', 2500, "2.5 kW"),
    ('[>=1000]0.0," kW";0" W"', 250, "250 W"),
    ('"$"#,##0.00_);\\("$"#,##0.00\\)', -1234.5, "-$1234.5"),
    ("#,##0.00\\ [$€-407]", 3.5, "3.5 €"),
    ('_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', 0, "$0"),
    ('_-* #,##0_-;\\-* #,##0_-;_-* "-"_-;_-@_-', -1234, "-1234"),
    ('0.00" N";0.00" S"', -33.86, "33.86 S"),
    ("#,##0;△#,##0", -5, "-5"),
    ("00000", 501, "00501"),
    ("000\\-0000", 123456, "012-3456"),
    ("\\(000\\)\\ 000\\-0000", 3125550100, "(312) 555-0100"),
    ('"P-"000', 7, "P-007"),
    ("0.00E+00", 1500, "1500"),
    ('# ?/8\\"', 1.5, '1.5"'),
    ("0.00", 1.2345, "1.2345"),
    ("[h]:mm", 26.5 / 24, "26:30:00"),
    ("yyyy\\-mm\\-dd", 45306, "2024-01-15"),
]


def save(path, cells, from_1904=False):
    """A column of ids, and one of (format, value)."""
    if path.suffix == ".xls":
        book = xlwt.Workbook()
        book.dates_1904 = from_1904
        sheet = book.add_sheet("a")
        for row, (code, value) in enumerate([("General", "value"), *cells]):
            sheet.write(row, 1, f"P{row}" if row else "id")
            sheet.write(row, 2, value, xlwt.easyxf(num_format_str=code))
        book.save(path)
        return path
    with xlsxwriter.Workbook(path, {"date_1904": from_1904}) as book:
        sheet = book.add_worksheet()
        for row, (code, value) in enumerate([("General", "value"), *cells]):
            sheet.write(row, 1, f"P{row}" if row else "id")
            sheet.write(row, 2, value, book.add_format({"num_format": code}))
    return path


@pytest.fixture(params=["a.xlsx", "a.xls"])
def file(request, tmp_path):
    return tmp_path / request.param


def test_a_cell_keeps_what_its_format_says_and_all_its_digits(read_both_ways, file):
    table, _ = read_both_ways(save(file, [(code, value) for code, value, _ in CASES]))
    assert [text for _, text in table[1:]] == [text for _, _, text in CASES]


def test_every_percentage_of_a_long_sheet_is_exact(read_whole, tmp_path, monkeypatch):
    monkeypatch.setattr("tabular.xlsx.MB", 999)  # so that cells lie across the ends of blocks
    chance = random.Random(1)
    percents = [Decimal(chance.randint(-99999, 99999)).scaleb(-chance.randint(0, 4)) for _ in range(1500)]
    table, _ = read_whole(save(tmp_path / "a.xlsx", [("0%", float(each / 100)) for each in percents]))
    assert [text for _, text in table[1:]] == [f"{each.normalize():f}%" for each in percents]


def test_a_formula_s_result_is_formatted_and_text_is_not(read_both_ways, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet, percent = book.add_worksheet(), book.add_format({"num_format": "0%"})
        sheet.write_column(0, 0, ["share", "n/a", True], percent)
        sheet.write_formula(3, 0, "=1/4", percent, 0.25)
    assert read_both_ways(tmp_path / "a.xlsx")[0] == [("share",), ("n/a",), ("true",), ("25%",)]


def test_the_built_in_dates_of_east_asian_excel(read_both_ways, tmp_path):
    table, _ = read_both_ways(save(tmp_path / "a.xlsx", [(31, 45306), (57, 45307)]))
    assert [text for _, text in table[1:]] == ["2024-01-15", "2024-01-16"]


def test_a_workbook_says_when_its_days_count_from_1904(file):
    source = open_table(save(file, [("yyyy-mm-dd", 43844)], from_1904=True), ReadOptions())
    assert (source.head, source.epoch) == ([["P1", "2024-01-15"]], datetime(1904, 1, 1))
    assert open_table(save(file, [("0", 1)]), ReadOptions()).epoch is None


def test_matching_is_warned_of_ids_that_excel_rounded(file):
    sample = sample_table(save(file, [("0", 1.23456789012345e18)]))
    assert sample.samples[1] == ["1234567890123450000"] and "Excel rounds" in sample.notes[0]
    assert not sample_table(save(file, [("@", "1234567890123456789")])).notes
