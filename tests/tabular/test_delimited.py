import csv
import io
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tabular.errors import InputError
from tabular.read import read_table
from tabular.sample import sample_table

CLEAN = "id,name,size\n007,Main St,1.5\n008,Elm,2\n"


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "t[1].csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        frame = read_table(path, **options).frame
        assert sample_table(path, **options).columns == frame.columns
        return [tuple(frame.columns), *frame.rows()]

    return read


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr("tabular.delimited.BLOCK_BYTES", 300)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", ", ")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\n\n", ",\n", "\n,,\n", "\n  \n")),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Pipes, north\nby Kim, 2024\n" + CLEAN.replace(",", ";"),
        "id,name,size\n007,Main St,1.5,\n008,Elm,2,\n",
        CLEAN.replace("008", "id,name,size\n008"),
        f"```csv\n{CLEAN}```",
        CLEAN + "Total,,3.5\n",
    ],
)
def test_other_ways_of_saving_give_the_clean_table(read, text):
    assert read(text) == [("id", "name", "size"), ("007", "Main St", "1.5"), ("008", "Elm", "2")]


PIPES = "id,node,size,remark\nP1,1,300,\nP2,2,450,old\nP3,3,300,\n"


@pytest.mark.parametrize(
    "end",
    [
        "Total,,1050,",
        '합 계,3,"1,050",\n※ 자료: 하수과,,,',
        "Sum,6,350,",
        "* sizes in mm,,,",
        "Source: the city",
    ],
)
def test_totals_that_add_up_and_footnotes_are_no_records(read, end):
    assert read(PIPES + end) == read(PIPES)


@pytest.mark.parametrize(
    "end",
    [
        "Total,4,300,",
        "SUM,6,600,",
        "계,,350,",
        "Total,,1050,new",
        "# 12,,,",
        "* P9,,,",
        ",,,Note: see P1",
        "P4,,,",
    ],
)
def test_a_record_that_only_looks_like_a_total_or_footnote_is_kept(read, end):
    assert read(PIPES + end) == [*read(PIPES), tuple(cell or None for cell in end.split(","))]


def test_a_total_is_checked_against_the_whole_file(read, small_blocks):
    table = "id;size\n" + "".join(f"P{number};1,5\n" for number in range(2000))
    assert len(read(table + "Summe;3.000,0")) == 2001
    assert len(read(table + "Summe;30,0")) == 2002


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("관경", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp949")),
        *((name, "cp949") for name in ("흄관", "똠방", "원형", "유", "㎜")),
        *(
            (name, "cp1252")
            for name in ("Größe", "Béton", "Länge", "Ø300", "°C", "Straße", "matériau", "año")
        ),
        ("👨\u200d🔧 멱뵈땔", "utf-8"),
    ],
)
def test_encodings(read, name, encoding):
    assert read(f"id,{name}\n1,2\n".encode(encoding))[0] == ("id", name)


def test_a_named_encoding(read):
    assert read("管径,n\n300,1\n".encode("shift_jis"), encoding="shift_jis")[0] == ("管径", "n")
    with pytest.raises(InputError, match="Unknown encoding"):
        read(CLEAN, encoding="zip")


def test_korean_that_starts_far_down(read, small_blocks):
    assert read(("id,m\n" + "1,PVC\n" * 3000 + "2,흄관\n").encode("cp949"))[-1] == ("2", "흄관")


def test_semicolons_outrank_decimal_commas(read):
    assert read("a;b\n1,5;2,5\n3,5;4,5\n")[1] == ("1,5", "2,5")


def test_inch_marks_are_not_quotes(read, small_blocks):
    assert read("id,d,m\n" + '1,12",PVC\n2,8",clay\n3,6,x\n' * 500)[1:] == [
        ("1", '12"', "PVC"), ("2", '8"', "clay"), ("3", "6", "x")
    ] * 500  # fmt: skip


@pytest.mark.parametrize("padding", [0, 3000])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,2,3,4\n", "4 cells"),
        ("1,2,5,\n", "4 cells"),
        ('1,"open,3\n4,5,6\n', "quote"),
        ('1,",3\n4,",6\n', "quote"),
    ],
)
def test_a_broken_row_is_named(read, small_blocks, padding, row, cause):
    with pytest.raises(InputError, match=rf"row {padding + 3}\b.*{cause}"):
        read("a,b,c\n" + "7,8,9\n" * (padding + 1) + row + "7,8,9\n")


def test_rows_that_are_all_too_long_are_not_taken_for_the_table(read):
    with pytest.raises(InputError, match="row 2"):
        read("id,length\nP1,12,5\nP2,13,5\n")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.tuples(*[st.text('ab ,;"\n관', max_size=6).map("x{}".format)] * 2), max_size=40),
    st.sampled_from(["\n", "\r\n"]),
)
def test_any_cells_survive_the_cuts_between_blocks(read, small_blocks, pairs, end):
    rows = [
        ("key", "one", "two"),
        *[("10", "20", "30")] * 30,
        *((str(n), *pair) for n, pair in enumerate(pairs)),
    ]
    text = io.StringIO()
    csv.writer(text, lineterminator=end).writerows(rows)
    assert read(text.getvalue()) == [tuple(cell or None for cell in row) for row in rows]


def test_a_sample_reads_only_the_top_and_needs_no_polars(tmp_path):
    path = tmp_path / "big.csv"
    path.write_text("a,b\n" + "1,2\n" * 100_000 + "1,2,3,4\n")
    code = "import sys,pathlib,tabular.sample as s; print(s.sample_table(pathlib.Path(sys.argv[1]))[:3], "
    code += "'polars' in sys.modules)"
    printed = subprocess.run(
        [sys.executable, "-c", code, path], capture_output=True, text=True, check=True
    ).stdout
    assert printed.strip() == "('big', ['a', 'b'], [['1'], ['2']]) False"


def test_every_shared_csv_reads_as_pythons_own_reader_has_it(shared):
    paths = sorted((shared / "networks").rglob("*.csv"))
    assert paths
    for path in paths:
        text = path.read_text("cp949" if "_win" in path.name else "utf-8-sig")
        header, *rows = csv.reader(io.StringIO(text), delimiter=";" if "hydx" in str(path) else ",")
        if "Disaster" in path.name:
            header = [header[0], *(f"2023 {name}" for name in rows.pop(0)[1:])]
        frame = read_table(path).frame
        assert frame.columns == [name.strip() for name in header]
        assert frame.fill_null("").rows() == [tuple(row) for row in rows]
