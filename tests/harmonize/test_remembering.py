"""A person's mapping and codes are kept in the same call, and serve the next file."""

import json

import polars as pl
import pytest

from retrieval.workspace.transfer import import_log
from retrieval.workspace.workspace import Workspace
from tabular.errors import InputError
from tabular.roots import Roots

TIER = {"name": "tier", "description": "Level of membership", "values": ["gold", "silver"]}
CLUB = {"name": "club", "attributes": ["member_id", TIER, {"name": "fee", "type": "number"}, "email"]}
HEADER = "MNR,KX_LVL,BTR_7,email"
MAPPING = {"MNR": "member_id", "KX_LVL": "tier", "BTR_7": "fee"}
CODES = {"KX_LVL": {"Zq top": "gold", "2": "silver", "gone": None}}


@pytest.fixture
def convert(call, tmp_path):
    (tmp_path / "club.json").write_text(json.dumps(CLUB))

    def convert(name, tiers, header=HEADER, **options):
        rows = (f"M{row},{tier},{20 + row}.5,m{row}@example.org" for row, tier in enumerate(tiers))
        (tmp_path / f"{name}.csv").write_text("\n".join([header, *rows]))
        report = call(
            "harmonize", path=f"{name}.csv", standard="club.json", output="out.csv", overwrite=True, **options
        )
        return report, report["output"] and pl.read_csv(report["output"], infer_schema=False)

    return convert


def stored(call):
    changes = reversed(call("history")["changes"])
    return [(each["by"], each["summary"].partition(", not")[0]) for each in changes if not each["undone"]]


def test_next_months_file_needs_no_arguments_until_they_are_undone(call, convert, tmp_path):
    given = {"mapping": MAPPING, "codes": CODES, "proposals": {"email": "email"}, "by": "kim"}
    assert convert("may", ["Zq top", "2"], **given)[0]["batch"] is None
    assert convert("may", ["Zq top", "2"], **given, remember=True, dry_run=True)[0]["batch"] is None
    with pytest.raises(InputError, match="bronze"):
        convert("may", ["2"], **given | {"codes": {"tier": {"2": "bronze"}}}, remember=True)
    assert stored(call) == []

    batch = convert("may", ["Zq top", "2", "Gold Tier"], **given, remember=True)[0]["batch"]
    assert stored(call) == [
        *(("kim", f"{column} of may is club.{attribute}") for column, attribute in MAPPING.items()),
        ("kim", "'Zq top' in KX_LVL of may means 'gold' for club.tier"),
        ("kim", "'2' in KX_LVL of may means 'silver' for club.tier"),
        ("kim", "'gone' in KX_LVL of may is left empty for club.tier"),
    ]
    assert convert("may", ["Zq top", "2"], **given, remember=True)[0]["batch"] is None

    report, june = convert("june (1)", ["2", "ZQ TOP", "gone"])
    assert june["tier"].to_list() == ["silver", "gold", None] and june["fee"][0] == "20.5"
    assert not report["unknown_codes"] and "confirmed by kim" in report["matched_codes"][0]["reason"]

    assert call("transfer", direction="export", path="team.jsonl")["added"] == {"decision": 3, "code": 3}
    colleague = Workspace(Roots([tmp_path]), tmp_path / "other home")
    import_log(colleague, tmp_path / "team.jsonl")
    assert [entry.record.value for entry in colleague.log.entries("club")[3:]] == ["gold", "silver", ""]

    call("undo", batch=batch)
    assert convert("june (1)", ["2", "gold"], mapping=MAPPING)[1]["tier"].to_list() == [None, "gold"]


def test_how_far_a_code_holds_in_another_column(convert):
    def elsewhere(tiers, column="grade", **options):
        mapping = {"a": None, column: "tier", "b": None, "c": None}
        report, frame = convert("other", tiers, f"a,{column},b,c", mapping=mapping, **options)
        likely = [
            (c["text"], c["suggestions"][0]["value"])
            for c in report["unknown_codes"]
            if c["decision"] == "review"
        ]
        return frame["tier"].to_list(), likely

    convert("may", ["Zq top", "2"], mapping=MAPPING, codes=CODES, remember=True)
    assert elsewhere(["Zq top", "2"]) == (["gold", None], [("2", "silver")])
    assert elsewhere(["gold"] * 300_000 + ["Zq top"])[0][-1] == "gold"
    assert elsewhere(["Zq top"], codes={"Zq top": "silver"}, remember=True)[0] == ["silver"]
    assert elsewhere(["Zq top", "gold"], "third") == ([None, "gold"], [("Zq top", "silver")])
    assert elsewhere(["Zq top"], "kx lvl")[0] == ["gold"]


def test_a_code_follows_a_rename_and_lapses_with_its_value(convert, tmp_path):
    convert("may", ["Zq top", "2"], mapping=MAPPING, codes=CODES, remember=True)
    level = TIER | {"name": "level", "values": ["gold", "bronze"]}
    (tmp_path / "club.json").write_text(json.dumps(CLUB).replace(json.dumps(TIER), json.dumps(level)))
    assert convert("june", ["Zq top", "2", "gold"])[1]["level"].to_list() == ["gold", None, "gold"]


def test_a_replayed_file_is_not_remembered_but_its_corrections_are(call, convert, tmp_path):
    convert("may", ["Gold Tier", "gold"], mapping=MAPPING, codes=CODES)
    (tmp_path / "out.csv.mapping.json").rename(tmp_path / "may.json")
    convert(
        "june",
        ["gold", "Xy"],
        replay="may.json",
        mapping={"email": None},
        codes={"Xy": "gold"},
        remember=True,
    )
    assert [summary for _, summary in stored(call)] == [
        "email of june stays unmapped",
        "'Xy' in KX_LVL of june means 'gold' for club.tier",
    ]


def test_it_says_that_units_are_not_remembered(convert):
    report, _ = convert("may", ["gold"], mapping=MAPPING, unit_system="metric", remember=True)
    assert any("not remembered" in note and "replay" in note for note in report["notes"])
