"""Values that are no known code are matched by their words and their meaning."""

import json
from collections import Counter
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from harmonize.codes.codebook import Codebook, code_key
from harmonize.codes.inference import CodeSources, infer_codes
from retrieval.encoding import encoder
from retrieval.standards.model import Attribute, Entity


def answers(name, codes, texts, encode=None, **more):
    """Each text's decision and first suggestion."""
    attribute = Attribute(name=name, values=codes, **more)
    codebook, entity = Codebook(attribute), Entity(name="t", attributes=[attribute])
    infer_codes(
        codebook, name, entity, name, texts, CodeSources(encode or encoder.load_encoder().encode, True)
    )
    return {
        text: ("match", codebook.given[code_key(text)])
        if code_key(text) in codebook.given
        else (codebook.decision(text), codebook.suggestions(text)[0].value)
        for text in texts
        if codebook.known(text) is None
    }


def matches(*arguments, **more):
    found = answers(*arguments, **more)
    return {text: value for text, (decision, value) in found.items() if decision == "match"}


@pytest.mark.parametrize(("half", "first_line"), [("steering", 0), ("held out", 2)])
def test_no_wrong_code_is_applied_and_many_right_ones_are(half, first_line):
    lines = Path(__file__).with_name("code_cases.txt").read_text("utf-8").splitlines()
    lines = [line for line in lines if not line.startswith("#")]
    counts, wrong = Counter(), []
    for heading, values in zip(lines[first_line::4], lines[first_line + 1 :: 4], strict=True):
        name, codes = heading.split(": ")
        right = dict(value.rsplit("=", 1) for value in values.split("; "))
        for text, (decision, value) in answers(name, codes.split("; "), list(right)).items():
            counts["with a code" if right[text] else "without"] += 1
            counts[decision, value == right[text]] += 1
            wrong += [(text, value)] * (decision == "match" and value != right[text])
    print(half, dict(counts))
    assert not wrong
    assert counts["match", True] > 0.45 * counts["with a code"]


@pytest.mark.parametrize("name", ["rating", "x"])
def test_one_value_is_enough_where_the_rest_names_a_kind(name):
    assert matches(name, ["gold", "silver"], ["Gold Circle of Quality"]) == {"Gold Circle of Quality": "gold"}
    assert not matches(
        name, ["gold", "silver"], ["Gold leaf", "Rose Gold", "Not Gold Tier", "Gold or Silver"]
    )


@pytest.mark.parametrize("name", ["주차장유형", "parking_type"])
def test_the_attributes_name_tells_what_words_are_idle(name):
    assert matches(name, ["노상", "노외", "부설"], ["노상 주차장", "노상"]) == {"노상 주차장": "노상"}


@given(
    st.sampled_from(["active", "paid", "smoker", "residential", "approved", "insured", "verified"]),
    st.sampled_from(
        ["not {}", "non-{}", "non{}", "un{}", "in{}", "never {}", "no longer {}", "{}: no", "{} 2"]
    ),
    st.sampled_from(["", " status", " account"]),
)
def test_a_code_that_is_denied_or_numbered_is_not_that_code(code, pattern, frame):
    texts = [pattern.format(each) + frame for each in (code, "archived")]
    assert not matches("status", [code, "archived", "draft"], texts)


def test_yes_or_no_takes_only_words_for_them():
    texts = ["да", "нет", "No answer", "Female", "On hold", "not installed"]
    assert matches("lit", [], texts, type="boolean") == {"да": True, "нет": False}


def test_words_alone_need_no_model():
    def refuse(texts):
        raise AssertionError(texts)

    found = answers("stage", ["Stage I", "Stage II"], ["stage 1", "Stage II", "XQZ", "N/A", "2"], refuse)
    assert found["stage 1"] == ("match", "Stage I") and found["2"] == ("review", "Stage II")


@pytest.fixture
def convert(call, tmp_path):
    standard = {
        "name": "homes",
        "attributes": [{"name": "use", "values": ["vacant", "rented", "gold", "silver"]}],
    }
    (tmp_path / "homes.json").write_text(json.dumps(standard))

    def convert(cells, **options):
        (tmp_path / "in.csv").write_text("\n".join(["use,n", *(f"{cell},1" for cell in cells)]), "utf-8")
        options = {"mapping": {"use": "use", "n": None}, "output": "out.csv"} | options
        report = call("harmonize", path="in.csv", standard="homes.json", overwrite=True, **options)
        return report, pl.read_csv(tmp_path / options["output"], infer_schema=False)["use"].to_list()

    return convert


def test_a_match_is_applied_and_reported_and_a_review_only_suggested(convert):
    report, values = convert(["Gold Tier", "GOLD TIER", "Gold Tier", "Rental", "not vacant"])
    assert values == ["gold", "gold", "gold", None, None]
    assert [(c["text"], c["value"], c["count"]) for c in report["matched_codes"]] == [
        ("Gold Tier", "gold", 2),
        ("GOLD TIER", "gold", 1),
    ]
    rental, denied = report["unknown_codes"]
    assert (rental["decision"], rental["suggestions"][0]["value"]) == ("review", "rented")
    assert denied["decision"] == "no_match"
    assert convert(["Gold Tier", "gold"], codes={"use": {"gold tier": "silver"}})[1] == ["silver", "gold"]


def test_a_replay_holds_the_codes_and_matches_no_others(convert, monkeypatch):
    assert convert(["empty", "Gold Tier"])[1] == ["vacant", "gold"]
    monkeypatch.setattr(encoder, "load_encoder", None)
    cells = ["Gold Tier", "empty", "Silver Tier", "Rental"]
    assert convert(cells, replay="out.csv.mapping.json", output="b.csv", mapping={})[1] == [
        "gold",
        "vacant",
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("late", "last_two"), [("Silver Tier", ["vacant", "silver"]), ("vacant", [None, "vacant"])]
)
def test_the_order_of_rows_decides_nothing(convert, late, last_two):
    cells = [*["empty"] * 300_000, late]
    assert convert(cells)[1][-2:] == convert(cells[::-1])[1][1::-1] == last_two


def test_a_denied_code_is_its_twin_only_where_nothing_lies_between():
    texts = ["Not active", "non-active", "not inactive", "not yet active"]
    assert matches("status", ["active", "inactive"], texts) == dict.fromkeys(texts[:2], "inactive")
    assert not matches("mood", ["satisfied", "neutral", "dissatisfied"], ["not satisfied"])
    assert not matches("hazard", ["inflammable", "toxic"], ["not flammable"])
