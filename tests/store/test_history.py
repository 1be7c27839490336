import json

import pytest

from anchormatch.main import main
from tabular.errors import InputError


def decide(call, *columns, table="mains"):
    decisions = [{"column": column, "attribute": "Thickness"} for column in columns]
    return call(
        "record_decisions", standard="swmm", entity="Conduit", table=table, decisions=decisions, by="Ada"
    )


def test_why_a_mapping_was_made_and_what_changed_since(call):
    question = {"standard": "swmm", "table": "mains", "columns": ["관경", "연장"]}
    first = call("suggest_matches", **question)
    [entry] = decide(call, "관경")["recorded"]
    call("suggest_matches", **question)
    call("suggest_matches", **question | {"columns": ["관경", "another table of that name"]})

    *_, oldest = call("history", of="answers", column="연장")["answers"]
    assert (oldest["fingerprint"], oldest["reason"]["attribute"]) == (first["fingerprint"], "Conduit.Length")
    told = call("history", answer_id=oldest["answer_id"], column="관경")
    [reason] = told["reasons"]
    assert reason["attribute"] == "Conduit.Diameter"
    assert first["columns"][0]["candidates"][0]["evidence"] in reason["why"]
    assert reason["later"] == f"match Conduit.Thickness, by decision {entry['id']}"
    assert [(change["id"], change["by"]) for change in told["changes"]] == [(entry["id"], "Ada")]


def test_no_cell_value_is_kept(call, workspace, tmp_path):
    (tmp_path / "mains.csv").write_text("owner,관경\nZanzibar,987654\nZanzibar Ltd,987655\n", "utf-8")
    call("suggest_matches", standard="swmm", path="mains.csv")
    call(
        "record_decisions",
        standard="swmm",
        path="mains.csv",
        decisions=[{"column": "관경", "attribute": "Diameter"}],
    )
    kept = "".join(
        [past.answer.model_dump_json() for past in workspace.audit.calls()]
        + [r.body for r in workspace.log.rows()]
    )
    assert "owner" in kept and "Zanzibar" not in kept and "98765" not in kept


def test_changes_are_listed_undone_and_restored(call):
    decide(call, "x", table="other")
    batch = decide(call, "a", "b")["batch"]
    undone = call("undo", batch=batch)
    assert (undone["count"], call("undo", batch=batch)["batch"]) == (2, None)
    call("undo", batch=undone["batch"])
    changes = call("history", standard="swmm", table="mains", column="A")["changes"]
    summaries = [(change["summary"].partition(" is ")[0], change["undone"]) for change in changes]
    assert summaries == [
        ("restores 2: a of mains", False),
        ("undoes 2: a of mains", True),
        ("a of mains", False),
    ]
    with pytest.raises(InputError, match="`ids` or the `batch`"):
        call("undo")


def test_a_long_history_comes_in_pages(workspace, decision, capsys):
    workspace.log.append("swmm", [decision(f"{'관' * 300}{n}") for n in range(150)], None)
    assert main(["history", "--json", "--limit", "140"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [change["id"] for change in listed["changes"]] == list(range(150, 10, -1))


def test_the_commands(tmp_path, tmp_path_factory, monkeypatch, capsys):
    schema, export = tmp_path / "pump.json", str(tmp_path / "team.jsonl")
    schema.write_text('{"properties": {"head": {"$ref": "https://schemas.invalid/[red]h.json"}}}')

    def run(*arguments, code=0):
        assert main(arguments) == code
        return "".join(capsys.readouterr())

    assert "Unresolved $ref https://schemas.invalid/[red]h.json" in run("add", str(schema))
    assert "built-in" in run("add", str(schema), "--name", "swmm", code=1)
    assert "Exported 1 standard" in run("export", export)
    monkeypatch.setenv("ANCHORMATCH_HOME", str(tmp_path_factory.mktemp("colleague")))
    assert "Imported 1 standard" in run("import", export)
    assert "nothing new" in run("import", export)
    assert "head" in run("standards", "pump")
    assert "Undid 1" in run("undo", "--batch", "1")
    assert "Unknown standard" in run("standards", "pump", code=1)
    assert "undoes" in run("history", "--standard", "pump")
