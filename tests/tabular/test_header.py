import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabular.header import find_header, unique_names

BODY = "P1,300,10.5,9.8/P2,450,11,10.2/P3,300,12,11.4"
PLAIN = "id,dia,up,down"


def rows(text):
    return [line.split(",") for line in text.split("/")]


@pytest.mark.parametrize(
    ("top", "names"),
    [
        (PLAIN, PLAIN),
        (f"Pipe register//{PLAIN}", PLAIN),
        (f"Pipes, 2024/Exported by,Kim/Count,3/Date,2024-01-02/{PLAIN}", PLAIN),
        (f"관거 대장,,,/,,,(단위: m)/{PLAIN}", PLAIN),
        (f"기관,하수과,작성일,2024//{PLAIN},note", f"{PLAIN},note"),
        (f"Register,Register,Register,Register/{PLAIN}", PLAIN),
        (f"# exported, by hand/{PLAIN}", PLAIN),
        ("#,dia,up,down", "#,dia,up,down"),
        (",dia,up,down", ",dia,up,down"),
        ("id,2021,2022,2023", "id,2021,2022,2023"),
        ("station,0.5,1,2", "station,0.5,1,2"),
        (f"{PLAIN}/--,---,--,----", PLAIN),
        (f"{PLAIN}/,-,-,-", PLAIN),
        (f"{PLAIN}/,mm,m,m", "id,dia (mm),up (m),down (m)"),
        (f"{PLAIN}/-,(mm),[ft],[ft]", "id,dia (mm),up (ft),down (ft)"),
        ("번호,관경,관저고,/,,시점,종점", "번호,관경,관저고 시점,관저고 종점"),
        ("번호,관경,관저고,관저고/번호,관경,시점,종점", "번호,관경,관저고 시점,관저고 종점"),
        ("대장/번호,관경,관저고,/,,시점,종점/,mm,m,m", "번호,관경 (mm),관저고 시점 (m),관저고 종점 (m)"),
        ("번호,관경,관저고,/,(mm),시점,종점", "번호,관경 (mm),관저고 시점,관저고 종점"),
        ("Pipe,,Invert,/ID,Size,Upstream,Downstream", "ID,Size,Invert Upstream,Invert Downstream"),
        (",,Invert,/ID,Size,US,DS", "ID,Size,Invert US,Invert DS"),
        ("Details,,Values,/id,dia,invert1,invert2", "id,dia,invert1,invert2"),
        (f"{PLAIN}/pipe,diameter,inlet,outlet", "id pipe,dia diameter,up inlet,down outlet"),
        ("id,len,규격,/,,W,H", "id,len,규격 W,규격 H"),
        ("번호,관경,시점,종점/FTR_IDN,STD_DIP,BEG,END", "번호 FTR_IDN,관경 STD_DIP,시점 BEG,종점 END"),
    ],
)
def test_headers_as_people_lay_them_out(top, names):
    body = BODY if "note" not in names else BODY.replace("/", ",x/") + ",x"
    header = find_header(rows(f"{top}/{body}"))
    assert (header.names, header.start) == (names.split(","), len(rows(top)))


@pytest.mark.parametrize(
    "text",
    [
        f"{PLAIN}/P0,unknown,TBD,?/{BODY}",
        f"{PLAIN}/P0,large,high,low/{BODY}",
        f"{PLAIN}/P0,-,-,-/{BODY}",
        f"{PLAIN}/본선,Φ450,EL.12.5,EL.12.1/{BODY}",
        f"{PLAIN}/Outfall,crushed,buried,no access/{BODY}",
        f"id,z,z,/P0,none,see note,x/{BODY}",
        "id,material,shape/a,PVC,round/b,clay,egg",
        "id,,shape/a,PVC,round/b,clay,egg",
        "id,unit/a,m/b,ft",
        "id,d/a,300/b,x,y/c,450/d,600",
        "name/Seoul/Busan",
    ],
)
def test_no_record_is_taken_for_a_header(text):
    assert find_header(rows(text)).start == 1


def test_a_table_without_a_header_keeps_its_first_row():
    assert find_header(rows(BODY))[:2] == ([""] * 4, 0)


def test_given_rows_hold():
    assert find_header(rows(f"{PLAIN}/{BODY}"), [2]).names[0] == "P1"
    assert find_header(rows(f"{PLAIN}/{BODY}"), []).start == 0


cells = st.one_of(
    st.text(max_size=8), st.sampled_from(["", "", "1", "2024", "1,5", "mm", "-", "a", "합계", "#", "a:"])
)


@given(st.lists(st.lists(cells, max_size=6), max_size=9))
def test_any_grid_gets_a_header_within_it(grid):
    header = find_header(grid)
    assert 0 <= header.start <= len(grid) and len(header.names) <= max(map(len, grid), default=0)
    names = unique_names(header.names, "t")
    assert len(set(names)) == len(header.names) and all(names)


words = st.text("abcdefghij관경연장", min_size=4, max_size=9)


@given(
    names=st.lists(words, min_size=2, max_size=7, unique=True),
    titles=st.lists(st.one_of(words, st.just("")), max_size=4),
    data=st.data(),
)
def test_titles_never_change_a_table(names, titles, data):
    numbers = st.one_of(st.integers(-99, 9999).map(str), st.floats(0, 99).map("{:.2f}".format), st.just(""))
    record = st.tuples(st.integers(0, 99).map("P{}".format), *[numbers] * (len(names) - 1))
    body = data.draw(st.lists(record, min_size=1, max_size=6))
    header = find_header([*([title] for title in titles), names, *body])
    assert (header.names, header.start) == (names, len(titles) + 1)


def test_names_become_unique_without_taking_another_columns():
    assert unique_names(["a", "a", "a_2", "", " b\n c"], "t") == ["a", "a_3", "a_2", "column_4", "b c"]
