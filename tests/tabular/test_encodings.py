import random

import numpy as np
import pyogrio.raw
import pytest
import shapely

from tabular.errors import InputError

WORDS = {
    "cp949": "관경 흄관 똠방 원형 ㎜ 연장 재질 종로구 맨홀번호 설치일자 관저고 우수",
    "cp1252": "Größe Béton Länge Ø300 °C Straße matériau año m³ München Diamètre £",
    "cp1251": "Диаметр Длина бетон сталь Москва улица Материал труба чугун Номер",
    "cp1250": "Średnica Długość żeliwo Łódź Průměr Délka Plzeň materiał Győr Kraków",
    "gb18030": "管径 长度 材质 混凝土 北京市 编号 钢管 道路名称 高程 雨水",
    "cp932": "管径 延長 材質 コンクリート 東京都 番号 塩ビ マンホール 標高 汚水",
}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("encoding", WORDS)
def test_a_code_page_is_found_and_named_with_a_line_to_check(read_both_ways, tmp_path, encoding, seed):
    words = random.Random(seed).sample(WORDS[encoding].split(), 8)
    rows = [("id", "text"), ("P0", "plain"), *((f"P{n}", word) for n, word in enumerate(words, 1))]
    (tmp_path / "t.csv").write_text("\n".join(map(",".join, rows)), encoding)
    table, notes = read_both_ways(tmp_path / "t.csv")
    assert table == rows
    assert all(part in notes for part in (encoding, "line 3", f"P1,{words[0]}"))
    assert read_both_ways(tmp_path / "t.csv", encoding=encoding) == (rows, "")


@pytest.mark.parametrize("name", ["Flow (m³/s)", "Area (m²)", "Cost (£)", "T (°C)", "PM (µg/m³)"])
def test_a_sign_of_a_unit_is_no_foreign_letter(read_both_ways, tmp_path, name):
    (tmp_path / "t.csv").write_text(f"id,{name}\nP1,2\n", "cp1252")
    assert read_both_ways(tmp_path / "t.csv")[0][0] == ("id", name)


def test_a_guess_far_down_names_its_line(read_whole, tmp_path):
    (tmp_path / "t.csv").write_text("id,m\n" + "1,PVC\n" * 30_000 + "2,흄관\n", "cp949")
    assert "line 30,002" in read_whole(tmp_path / "t.csv")[1]


def test_one_bad_byte_does_not_turn_utf_8_into_a_code_page(read_whole, tmp_path):
    (tmp_path / "t.csv").write_bytes("id,m\n1,Béton\n2,Grès\n".encode() + b"3,\xe9\n")
    with pytest.raises(InputError, match="not UTF-8"):
        read_whole(tmp_path / "t.csv")


@pytest.mark.parametrize(
    ("text", "encoding", "byte", "is_guess"),
    [
        ("бетон", "cp866", 38, False),
        ("σκυρόδεμα", "cp1253", 203, False),
        ("管径", "gbk", 77, False),
        ("бетон", "utf-8", 201, False),
        ("흄관", "cp949", 87, True),
        ("бетон", "cp1251", 0, True),
    ],
)
def test_a_dbf_s_language_byte(read_both_ways, tmp_path, text, encoding, byte, is_guess):
    point, fields = shapely.to_wkb(shapely.points([(1, 2)])), [np.array([text], object)]
    options = {"geometry_type": "Point", "crs": "EPSG:4326", "encoding": encoding}
    pyogrio.raw.write(tmp_path / "a.shp", point, fields, ["name"], **options)
    (tmp_path / "a.cpg").unlink()
    dbf = bytearray((tmp_path / "a.dbf").read_bytes())
    dbf[29] = byte
    (tmp_path / "a.dbf").write_bytes(dbf)
    table, notes = read_both_ways(tmp_path / "a.shp")
    assert table[1] == (text,) and (encoding in notes) == is_guess
