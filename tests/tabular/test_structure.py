"""Tall headers, totals, second tables and short rows, in CSV files and on sheets."""

import csv
import random
import re

import pytest
import xlsxwriter

from tabular.errors import InputError
from tabular.formats import open_sheets
from tabular.read import read_table
from tabular.sample import sample_table

HEADER = "id,Dia (mm),Len (m)"
PIPES = "P1,300,45.5/P2,450,30.5"
READINGS = "2024-03-01 01:00,1,35.2,80/2024-03-01 02:00,2,34.1,82"


def grid(text):
    return [tuple(line.split(",")) if line else () for line in text.split("/")]


def save(path, rows):
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return path
    with xlsxwriter.Workbook(path, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        for index, row in enumerate(rows):
            sheet.write_row(index, 0, row)
    return path


@pytest.fixture(params=["t.csv", "t.xlsx"])
def file(request, tmp_path):
    return tmp_path / request.param


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 300)


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ("LOG,Yard,X9,77/at,n,T_Max,RH/TS,RN,degC,%/,,Max,Smp", "at,n,T_Max (degC),RH (%)"),
        ("LOG,Yard,X9,E7,v2,CPU:a,5,Day/at,n,PAR,RH/TS,RN,umol,%/,,Avg,Smp", "at,n,PAR Avg (umol),RH (%)"),
        ("at,n,T,RH/UTC,,degree_C,percent", "at (UTC),n,T (degree_C),RH (percent)"),
        (
            "at,n,T,RH/When,Count,Air,Damp/,,°C,%/date,int,float,float",
            "at When,n Count,T Air (°C),RH Damp (%)",
        ),
        ("at,n,T,RH/,,°C,%/When,Count,Air,Damp", "at When,n Count,T Air (°C),RH Damp (%)"),
        ("at,Wait,Ride,Way (km)/,min,min,km", "at,Wait (min),Ride (min),Way (km)"),
        ("at,n,T,RH/20d,5s,14n,14n", "at,n,T,RH"),
        ("at,n,T,RH//,,°C,%", "at,n,T (°C),RH (%)"),
        ("at,n,T,RH/Unit,,°C,%/Type,int,float,float", "at,n,T (°C),RH (%)"),
        ("at,n,Use,Rain/,,1000 gal,0.1 mm", "at,n,Use (1000 gal),Rain (0.1 mm)"),
        ("at,n,T,RH/(1),(2),(3),(4)", "at,n,T,RH"),
        ("at,n,Hue,Coli/,,Hazen,MPN", "at,n,Hue Hazen,Coli MPN"),
        ("at,n,T,T/,,°C,°C/,,min,max", "at,n,T min (°C),T max (°C)"),
    ],
)
def test_a_tall_header_gives_names_and_units_and_no_record(read_both_ways, file, top, names):
    assert read_both_ways(save(file, grid(f"{top}/{READINGS}")))[0] == grid(f"{names}/{READINGS}")


def test_a_first_row_of_words_that_may_be_names_is_kept_and_named(read_both_ways, file):
    rows = grid(f"{HEADER}/Outfall,crushed,buried/{PIPES}")
    table, notes = read_both_ways(save(file, rows))
    assert table == rows and "Row 2 has words" in notes


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{HEADER}/{PIPES}//id,Dia (in),Len (ft)/P3,1,2", 5),
        (f"{HEADER}/{PIPES}/id,Len (m),Dia (mm)/P3,1,2", 4),
        (f"{HEADER}/{PIPES}//Manholes/Node,Rim,Invert,Depth/M1,1,2,3", 6),
        (f"{HEADER}/{PIPES}/Node,Rim,Invert/M1,1,2", 4),
        (f"{HEADER}/{PIPES}//Code,Meaning/CO,concrete", 5),
        (f"{HEADER}/{PIPES}//In feet/{HEADER}/P3,1,2", 6),
        (f"id,dia,len/,mm,m/{PIPES}/id,dia,len/,in,ft/P3,1,2", 6),
        ("name,city/Al,Rome/Bo,Oslo/city,name/Rome,Cy", 4),
        ("id,2021,2022/a,1,2/b,3,4//id,2023,2024/a,5,6", 5),
        (f"{HEADER}/{PIPES}//Ward,2021,2022/North,1,2", 5),
        ("id,len/P1,3/P2,4//node,x,y,z/M1,1,2,3/M2,1,2,3", 5),
        ("name,city,job/Al,Rome,cook/Bo,Oslo,vet/Cy,Bern,spy//item,price,tax,n/pen,2,1,1/ink,3,1,1", 6),
    ],
)
def test_a_second_table_stops_the_reading_at_its_row(read_whole, file, text, line):
    save(file, grid(text))
    for read in (read_whole, sample_table):
        with pytest.raises(InputError, match=f"row {line}: a second table"):
            read(file)


@pytest.mark.parametrize(
    "text",
    [
        f"{HEADER}/{PIPES}//P3,unknown,buried/P4,1,2",
        f"{HEADER}/{PIPES}//Spur,about 300,/P4,1,2",
        "name,city/Al,Rome/Bo,Oslo//Cy,Bern/Di,Kyiv",
        "name,type,note/name,text,Name/type,text,Type/id,int,Key",
        "name,team,age/Al,Red,31/Bo,Red,40//Cy,Blue,/Di,Blue,35",
        "name,from,to/Al,2001,2005/Bo,1999,2010//Cy,2021,2022/Di,2003,2004",
        "item,size,n/Shirt,M,/Boot,42,3/Shoe,40,5",
        "id,floor,rooms/1,2,3/2,2,4/3,1,5",
        "n,len/1,10/2,20/,25/4,7",
        "year,sex,n/2020,Total,10/2020,M,4/2020,F,6",
        "what,n,unit/Nitrate,2,mg/Nitrite,1,mg/Total nitrogen,3,mg",
    ],
)
def test_records_that_look_like_headers_or_totals_are_kept(read_both_ways, file, text):
    assert read_both_ways(save(file, grid(text)))[0] == list(filter(None, grid(text)))


@pytest.mark.parametrize(
    ("above", "records", "below"),
    [
        ("1,2,3", PIPES, ""),
        ("", PIPES, "/(2 rows affected)"),
        ("", PIPES, "/Printed on 2024-03-01/Page 1 of 1"),
        ("", "1,300,45.5/2,450,30.5", ",,76"),
        ("", "2024-03-01,300,45.5/2024-03-02,450,30.5", ",750,76"),
    ],
)
def test_what_a_report_adds_to_its_records_is_left_out_and_noted(read_both_ways, file, above, records, below):
    rows = grid("/".join(filter(None, [HEADER, above, records, below])))
    table, notes = read_both_ways(save(file, rows))
    assert table == grid(f"{HEADER}/{records}") and re.search("skipped|left out", notes)


def test_header_rows_settles_a_doubt_and_reads_the_last_table(read_both_ways, file):
    rows = grid(f"{HEADER}/{PIPES}/Spur,crushed,buried/P3,1,2")
    with pytest.raises(InputError, match=r"`header_rows` as \[1\]"):
        read_both_ways(save(file, rows))
    assert read_both_ways(file, header_rows=(1,))[0] == rows
    assert read_both_ways(file, header_rows=(4,))[0] == rows[3:]


def test_a_header_and_title_on_every_page_are_no_records(read_both_ways, file):
    page = "Pipes/id,dia,len/,mm,m"
    table, notes = read_both_ways(save(file, grid(f"{page}/{PIPES}//{page}/P3,1,2")))
    assert table == grid(f"id,dia (mm),len (m)/{PIPES}/P3,1,2") and "repeat the header" in notes


def test_a_table_beside_the_first_is_named(read_both_ways, file):
    assert "Column 3 is empty" in read_both_ways(save(file, grid("id,len,,node,z/P1,3,,M1,4/P2,3,,,")))[1]
    assert not read_both_ways(save(file, grid("id,len,,dia,z/P1,3,,300,4/P2,3,,450,5")))[1]


def test_percentages_add_up_to_their_fraction(read_both_ways, file):
    assert len(read_both_ways(save(file, grid("id,share/a,25%/b,75%/Total,1")))[0]) == 3


def test_a_data_dictionary_may_have_sections(file):
    save(file, grid("name,type,length/a,text,5/b,text,3/total,int,8//Nodes/name,type,length/c,text,1"))
    assert [row[0] for row in open_sheets(file)[None].head] == ["a", "b", "total", "Nodes", "c"]


def test_a_subtotal_that_is_out_of_date_is_still_no_record(read_both_ways, file):
    assert read_both_ways(save(file, grid(f"{HEADER}/{PIPES}/Subtotal,,70")))[0] == grid(f"{HEADER}/{PIPES}")


@pytest.mark.parametrize("seed", range(30))
def test_totals_of_any_layout_leave_just_the_records(read_both_ways, small_blocks, file, seed):
    chance = random.Random(seed)
    label = chance.choice(
        ["Subtotal", "Total", "{} total", "Total {}", "소계", "小計", "Summe", "Sous-total"]
    )
    totals_lead, mark = chance.random() < 0.3, chance.choice(".," if file.suffix == ".csv" else ".")

    def number(tenths):
        return f"{tenths / 10:g}".replace(".", mark)

    def with_total(name, rows, tenths):
        total = [(name, "", number(tenths))]
        return total + rows if totals_lead else rows + total

    records, rows, overall = [], [], 0
    for group in range(chance.randint(2, 5)):
        lengths = [chance.randint(1, 999) for _ in range(chance.randint(1, 9))]
        part = [(f"P{group}{at}", "300", number(length)) for at, length in enumerate(lengths)]
        records += part
        rows += with_total(label.format(f"Zone {'ABCDE'[group]}"), part, sum(lengths))
        overall += sum(lengths)
    table, notes = read_both_ways(save(file, grid(HEADER) + with_total("Total", rows, overall)))
    assert table[1:] == records and "Totals are no records" in notes


@pytest.mark.parametrize("seed", range(10))
def test_a_second_table_is_found_however_far_down(read_whole, small_blocks, tmp_path, seed):
    chance = random.Random(seed)
    rows = grid(HEADER) + [(f"P{n}", "300", "1.5") for n in range(chance.randint(1000, 1100))]
    rows += [()] * chance.randint(0, 2) + grid(chance.choice(["id,Dia (in),Len (ft)", "Node,Rim,Invert"]))
    with pytest.raises(InputError, match=f"row {len(rows)}: a second table"):
        read_whole(save(tmp_path / "t.csv", rows + grid(PIPES)))


@pytest.mark.parametrize("seed", range(20))
def test_short_rows_and_no_others_are_named_with_their_cells(read_both_ways, small_blocks, tmp_path, seed):
    chance = random.Random(seed)
    remarks = ["old", "a, b", "two\nlines", '6" pipe'][: chance.randint(1, 4)]
    rows = [("id", "size", "remark", "depth")]
    rows += [(f"P{n}", "300", chance.choice(remarks), chance.choice(["", "2"])) for n in range(80)]
    short = {line: chance.randint(1, 3) for line in sorted(chance.sample(range(3, 82), chance.randint(0, 6)))}
    for line, cells in short.items():
        rows[line - 1] = rows[line - 1][:cells]
    _, notes = read_both_ways(save(tmp_path / "t.csv", [*rows, (), ("Source: the city",)]))
    assert {int(line): int(cells) for line, cells in re.findall(r"row (\d+) has (\d+)", notes)} == short


@pytest.mark.parametrize(
    "refund", ["(20.00)", "($20.00)", "$(20.00)", "-$20.00", "20.00-", "−20.00", "(20.00 €)"]
)
@pytest.mark.parametrize("is_total", [False, True])
def test_a_total_adds_up_over_any_spelling_of_a_negative(tmp_path, refund, is_total):
    amounts = ["10.00", "-45.00", "15.00", refund] if is_total else ["10.00", refund, "50.00", "40.00"]
    rows = zip(["Item", "a", "b", "c", "Total"], ["Amount", *amounts], strict=True)
    (tmp_path / "t.csv").write_text("".join(f"{name},{amount}\n" for name, amount in rows), "utf-8")
    assert read_table(tmp_path / "t.csv").frame["Item"].to_list() == ["a", "b", "c"]
