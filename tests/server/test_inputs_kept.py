"""No output replaces a file that the same call reads."""

import json

import pytest

from tabular.errors import InputError

CASE = {
    "standard": "swmm",
    "entity": "Conduit",
    "table": "t",
    "columns": [{"name": "DIA", "gold": "Diameter"}],
}
FILES = {
    "in.json": '[{"DIA": 300}]',
    "in.csv": "bore\n300\n",
    "target.csv": "bore,length\n",
    "s.json": '{"$ref": "parts.json"}',
    "parts.json": '{"properties": {"bore": {}}}',
    "cases/one.json": json.dumps(CASE),
}
CALLS = [
    ("suggest_matches", {"standard": "swmm", "path": "in.json"}, "in.json"),
    ("suggest_matches", {"standard": "swmm", "tables": [{"path": "in.json"}]}, "in.json"),
    ("suggest_matches", {"standard": "s.json", "columns": ["bore"]}, "s.json"),
    ("suggest_matches", {"standard": "s.json", "columns": ["bore"]}, "parts.json"),
    ("evaluate", {"standard": "swmm", "cases": "cases/one.json"}, "cases/one.json"),
    ("evaluate", {"standard": "swmm", "cases": "cases"}, "cases/one.json"),
    ("harmonize", {"standard": "target.csv", "path": "in.csv"}, "in.csv"),
    ("harmonize", {"standard": "target.csv", "path": "in.csv"}, "target.csv"),
]


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "cases").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)


@pytest.mark.parametrize(("tool", "arguments", "read"), CALLS)
def test_an_input_is_refused_as_output_by_any_link(call, tmp_path, tool, arguments, read):
    source = tmp_path / read
    symbolic, hard = (tmp_path / f"{name}{source.suffix}" for name in ("symbolic", "hard"))
    symbolic.symlink_to(source)
    hard.hardlink_to(source)
    for output in source, symbolic, hard:
        with pytest.raises(InputError, match="is an input"):
            call(tool, **arguments, output=str(output), overwrite=True)
        assert output.read_text() == FILES[read]


def test_what_only_an_earlier_call_read_can_be_replaced(call, tmp_path):
    call("suggest_matches", standard="swmm", path="in.json")
    call("suggest_matches", standard="swmm", columns=["DIA"], output="in.json", overwrite=True)
    assert "fingerprint" in json.loads((tmp_path / "in.json").read_text())


def test_a_replay_onto_its_own_output_keeps_the_mapping_file(call, tmp_path):
    call("harmonize", standard="target.csv", path="in.csv", output="out.csv", mapping={"bore": "bore"})
    mapping = tmp_path / "out.csv.mapping.json"
    edited = json.dumps(json.loads(mapping.read_text())).replace(
        '"attribute": "bore"', '"attribute": "length"'
    )
    mapping.write_text(edited)
    call("harmonize", path="in.csv", output="out.csv", replay=mapping.name, overwrite=True)
    assert (tmp_path / "out.csv").read_text().split() == ["length", "300"]
    assert mapping.read_text() == edited
