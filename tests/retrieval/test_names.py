import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retrieval.standards.formats.builtin import builtin_standard
from retrieval.standards.model import Standard
from retrieval.text.names import Normaliser

normalise = Normaliser(builtin_standard("swmm"))


@pytest.mark.parametrize(
    ("bent", "clean"),
    [
        (unicodedata.normalize("NFD", "관거 지름"), "관거 지름"),
        ("ＤＩＡＭＥＴＥＲ", "diameter"),
        ("upstreamInvert", "upstream invert"),
        ("UPSTREAMINVERT", "upstream invert"),
        ("UpStream_Invert", "upstream invert"),
        ("  pipe--length* ", "pipe length"),
        ("시점 관저고", "시점관저고"),
        ("시 점 관 저 고", "시점_관저고"),
        ("diamter", "diameter"),
        ("PIPE_DIA", "pipe diameter"),
        ("PIPE_MATERI", "pipe material"),
        ("STMMANHOLEID", "stm manhole id"),
        ("hoehe", "Höhe"),
        ("Date (MM/DD/YYYY)", "date"),
        ("depth_1137", "depth"),
    ],
)
def test_spellings_of_one_name_agree(bent, clean):
    assert normalise(bent).text == normalise(clean).text


@pytest.mark.parametrize(("one", "other"), [("node 1", "node 2"), ("A+", "A-"), ("inlet", "outlet")])
def test_different_names_stay_apart(one, other):
    assert normalise(one).key != normalise(other).key


@pytest.mark.parametrize("header", ["관경(mm)", "관경（㎜）", "관경 [mm]", "관경_mm", "관경mm"])
def test_a_unit_leaves_the_name_and_stays_as_evidence(header):
    name = normalise(header)
    assert (name.text, name.unit.symbol) == (normalise("관경").text, "mm")


def test_a_unit_that_names_the_quantity_stays_in_the_name():
    assert normalise("Import (kWh)").key != normalise("Import (kvarh)").key


def test_korean_is_translated_only_for_a_standard_without_any():
    english = Standard(name="s", entities=[{"name": "e", "attributes": [{"name": "phone"}]}])
    assert Normaliser(english)("전화번호").text.isascii()
    assert "번호" in normalise("관로번호").text
    assert "number" in normalise("관로번호").words


def test_an_adapted_encoder_keeps_a_standards_own_abbreviation():
    orders = Standard(name="s", entities=[{"name": "e", "attributes": [{"name": "qty"}]}])
    assert Normaliser(orders)("QTY").text == "qty"
    assert Normaliser(orders, general=True)("QTY").text == "quantity"


@given(st.text(max_size=120))
def test_any_text_reads_the_same_in_every_unicode_form(text):
    name = normalise(text)
    assert name == normalise(unicodedata.normalize("NFD", text))
    assert name.text == " ".join(name.text.split())


@given(
    st.lists(
        st.sampled_from(["pipe", "invert", "upstream", "depth", "material", "shape"]), min_size=1, max_size=3
    )
)
def test_case_and_separators_do_not_matter(words):
    forms = "_".join(words).upper(), "".join(map(str.title, words)), "-".join(words), "".join(words)
    assert {normalise(form).key for form in forms} == {"".join(words)}
